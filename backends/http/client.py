"""Read-only requests to Ray's dashboard."""

import contextlib
import json
import ssl
import time
from collections.abc import Iterator
from typing import Any

import httpx

from ipyray.backends.errors import AuthError, SourceError
from ipyray.backends.model.address import Address
from ipyray.backends.model.request import Target

CONNECT_DEADLINE = 3.0
CALL_DEADLINE = 30.0
MAX_REPLY_BYTES = 512 * 2**20
_CHECK = "Check the address, that Ray's dashboard is running there, and any port forward."


class StatusError(SourceError):
    """The server answered, with a status other than 200."""


class DashboardClient:
    def __init__(self, address: Address, target: Target, *, use_proxy: bool = False) -> None:
        self.address = address
        self._target = target
        verify: ssl.SSLContext | bool
        if address.scheme == "http":
            verify = False  # nothing to verify, so spare the loading of certificates
        elif isinstance(target.verify, str):
            verify = _trusting(target.verify)
        else:
            verify = target.verify
        # Redirects are not followed, so no header can reach another host.
        self._http = httpx.Client(
            base_url=str(address), headers=target.headers, verify=verify, trust_env=use_proxy
        )

    def open(self) -> str:
        """Find out whether a token is wanted, and return the cluster's session name.

        A dashboard with authentication off refuses a token, so the first try has none.
        """
        try:
            version = self.json("/api/version", CONNECT_DEADLINE)
        except AuthError:
            if self._target.token is None:
                raise
            taken = "Authorization" in self._http.headers  # by the user, for a proxy
            header = "X-Ray-Authorization" if taken else "Authorization"
            self._http.headers[header] = f"Bearer {self._target.token}"
            version = self.json("/api/version", CONNECT_DEADLINE)
        if not isinstance(version, dict) or "session_name" not in version:
            raise SourceError(f"{self.address} is not a Ray dashboard. {_CHECK}")
        return str(version["session_name"])

    def close(self) -> None:
        self._http.close()

    def json(self, path: str, deadline: float = CALL_DEADLINE, **query: str) -> Any:
        body = b"".join(self.stream(path, deadline, **query))
        try:
            return json.loads(body)
        except ValueError:
            raise SourceError(
                f"{self.address} answered with something other than Ray's JSON, "
                "perhaps a login page. Check the address, or pass the login in headers=."
            ) from None

    def stream(
        self, path: str, deadline: float = CALL_DEADLINE, /, **query: str
    ) -> Iterator[bytes]:
        end, size = time.monotonic() + deadline, 0
        with (
            self._explained(),
            self._http.stream(
                "GET", path, params=query, timeout=min(deadline, CALL_DEADLINE)
            ) as reply,
        ):
            if reply.status_code in (401, 403):
                raise AuthError(self._target.refusal(self.address))
            if reply.status_code != 200:
                raise StatusError(
                    f"{self.address} answered {reply.status_code} to {path}. {_CHECK}"
                )
            for chunk in reply.iter_bytes():
                if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                    raise SourceError(f"The reply to {path} is over the limit of 512 MiB.")
                if time.monotonic() > end:
                    raise httpx.ReadTimeout("")
                yield chunk

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except httpx.HTTPError as error:
            text, advice = str(error).lower(), _CHECK
            if isinstance(error, httpx.TimeoutException):
                cause = "it did not finish a reply in time"
            elif "certificate" in text:
                cause, advice = "its certificate is not trusted", "Pass a CA file as verify=."
            elif "refused" in text:
                cause = "the connection was refused"
            elif "name" in text:
                cause = "the host name is unknown"
            elif isinstance(error, httpx.ConnectError):
                cause = "no connection could be made"
            else:
                cause = "it broke off, or does not speak HTTP"
                advice = f'{_CHECK} A GCS address has no "http://".'
            raise SourceError(f"No answer from {self.address}: {cause}. {advice}") from None


def _trusting(path: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=path)
    except OSError:
        raise SourceError(f"{path} holds no certificate. Pass a PEM file as verify=.") from None
