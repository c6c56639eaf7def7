"""Read-only requests to Ray's dashboard."""

import contextlib
import email.utils
import json
import ssl
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import httpx

from ipyray.backends.errors import AuthError, OverLimitError, SourceError
from ipyray.backends.model.address import Address
from ipyray.backends.model.limits import MAX_HTTP_REPLY_BYTES, MIB
from ipyray.backends.model.load import waiting_on_ray
from ipyray.backends.model.records import name_of
from ipyray.backends.model.request import Target

CONNECT_DEADLINE = 3.0
CALL_DEADLINE = 30.0
_CHECK = "Check the address, that Ray's dashboard is running there, and any port forward."
_MODE = "/api/authentication_mode"
_LOG_IN = "Check the address, or pass the login in headers=."


class StatusError(SourceError):
    """The server answered, with a status other than 200."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class Identity(NamedTuple):
    session: str
    ray_version: str | None
    time: float | None
    """On the server's clock, to within half a second."""


class DashboardClient:
    def __init__(self, address: Address, target: Target, *, use_proxy: bool = False) -> None:
        self.address, self.secrets = address, target.secrets
        self._target = target
        self._dates: dict[str, str] = {}
        self._tokens: dict[str, str] = {}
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
        self._http.headers["Accept-Encoding"] = "gzip"  # the others can expand far more at a step

    def open(self) -> str:
        """Find out whether a token is wanted, and return the cluster's session name.

        A dashboard with authentication off refuses a token, so the first try has none.
        """
        try:
            return self.identity(CONNECT_DEADLINE).session
        except AuthError:
            if not self._wants_token():
                raise AuthError(
                    f"{self.address} refuses the request, and it is not Ray that asks for a "
                    "token. Pass a proxy's login in headers=; a dashboard with authentication "
                    "off refuses any Authorization header that reaches it."
                ) from None
            if self._target.token is None:
                raise
        # A proxy may take the first for itself, as Kubernetes' does.
        for header in ("Authorization", "X-Ray-Authorization"):
            if header not in self._http.headers:
                self._tokens[header] = f"Bearer {self._target.token}"
        return self.identity(CONNECT_DEADLINE).session

    def _wants_token(self) -> bool:
        """Ray answers this route to anyone, so a refusal of it is a proxy's."""
        try:
            mode = self.json(_MODE, CONNECT_DEADLINE)
        except AuthError:
            return False
        except StatusError as error:
            if error.status != 404:
                raise
            return False
        return isinstance(mode, dict) and mode.get("authentication_mode") not in (None, "disabled")

    def greet(self) -> Identity:
        """Ahead of each round of readings: a cluster with no token may answer now."""
        if self._tokens and not self._wants_token():
            self._tokens = {}
        return self.identity()

    def identity(self, deadline: float = CALL_DEADLINE) -> Identity:
        version = self.json("/api/version", deadline)
        if not isinstance(version, dict) or "session_name" not in version:
            raise SourceError(f"{self.address} is not a Ray dashboard. {_CHECK}")
        when = None
        with contextlib.suppress(ValueError, OverflowError):
            when = email.utils.parsedate_to_datetime(self._dates["/api/version"]).timestamp() + 0.5
        ray = name_of(str(version.get("ray_version") or ""))
        return Identity(name_of(str(version["session_name"])) or "", ray, when)

    def close(self) -> None:
        self._http.close()

    def json(self, path: str, deadline: float = CALL_DEADLINE, **query: str) -> Any:
        body = bytearray()
        for chunk in self.stream(path, deadline, **query):
            body += chunk
        try:
            return json.loads(body)
        except (ValueError, RecursionError):
            if body[:100].lstrip().startswith((b"{", b"[")):
                raise SourceError(
                    f"The reply to {path} is cut short or garbled. {_CHECK}"
                ) from None
            raise SourceError(
                f"{self.address} answered with something other than Ray's JSON, "
                f"perhaps a login page. {_LOG_IN}"
            ) from None

    def stream(
        self, path: str, deadline: float = CALL_DEADLINE, /, **query: str
    ) -> Iterator[bytes]:
        end, size = time.monotonic() + deadline, 0
        with (
            self._explained(),
            waiting_on_ray(),
            self._http.stream(
                "GET",
                path,
                params=query,
                headers={} if path == _MODE else self._tokens,
                timeout=min(deadline, CALL_DEADLINE),
            ) as reply,
        ):
            self._check(path, reply.status_code)
            self._dates[path] = reply.headers.get("Date", "")
            for chunk in reply.iter_bytes():
                if (size := size + len(chunk)) > MAX_HTTP_REPLY_BYTES:
                    limit = MAX_HTTP_REPLY_BYTES // MIB
                    raise OverLimitError(f"The reply to {path} is over the limit of {limit} MiB.")
                if time.monotonic() > end:
                    raise httpx.ReadTimeout("")
                yield chunk

    def _check(self, path: str, status: int) -> None:
        if status in (401, 403):
            raise AuthError(self._target.refusal(self.address))
        if 300 <= status < 400:
            why = "redirects, perhaps to a login page, and redirects are not followed"
            raise StatusError(f"{self.address} {why}. {_LOG_IN}", status)
        if status != 200:
            raise StatusError(f"{self.address} answered {status} to {path}. {_CHECK}", status)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError:  # another thread has closed the client
            raise SourceError(f"No answer from {self.address}. Reconnecting.") from None
        except httpx.HTTPError as error:
            text, advice = str(error).lower(), _CHECK
            if isinstance(error, httpx.TimeoutException):
                cause = "it did not finish a reply in time"
            elif "certificate" in text:
                cause, advice = "its certificate is not trusted", "Pass a CA file as verify=."
            elif "wrong_version" in text or "record layer" in text:
                cause, advice = "it does not speak TLS", 'Try "http://".'
            elif "refused" in text:
                cause = "the connection was refused"
            elif "name" in text:
                cause = "the host name is unknown"
            elif isinstance(error, httpx.ConnectError):
                cause = "no connection could be made"
            elif "complete message body" in text:
                cause = "its reply was cut short"
            else:
                cause = "it broke off, or does not speak HTTP"
                advice = f'{_CHECK} A GCS address has no "http://".'
            raise SourceError(f"No answer from {self.address}: {cause}. {advice}") from None


def _trusting(path: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=path)
    except OSError:
        raise SourceError(f"{path} holds no certificate. Pass a PEM file as verify=.") from None
