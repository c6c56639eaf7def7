"""Read-only requests to Ray's dashboard."""

import contextlib
import email.utils
import re
import ssl
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import httpx

from ipyray.backends.clients.http.proxying import request_extensions, transport
from ipyray.backends.clients.records import name_of
from ipyray.backends.clients.reply_json import parse_reply
from ipyray.backends.clients.timing import waiting_on_ray
from ipyray.backends.core.address import Address
from ipyray.backends.core.errors import AuthError, CutShortError, OverLimitError, SourceError
from ipyray.backends.core.limits import LONG_TOKEN_BYTES, MAX_HTTP_REPLY_BYTES, MIB
from ipyray.backends.core.problems import CHECK_DASHBOARD, CHECK_PROXY, Problem
from ipyray.backends.core.proxies import Proxy
from ipyray.backends.core.target import Target

CONNECT_DEADLINE = 3.0
CALL_DEADLINE = 30.0
_MODE = "/api/authentication_mode"
_HEADERS_TOO_LARGE = 400, 413, 431, 494
"""What aiohttp, nginx and other servers answer to a header that is over their limit."""
_CUT_SHORT = httpx.ReadTimeout, httpx.ReadError, httpx.RemoteProtocolError


class StatusError(SourceError):
    """The server answered, with a status other than 200."""

    @property
    def status(self) -> int:
        return int(self.problems[0].values["status"])


class Identity(NamedTuple):
    session: str
    ray_version: str | None
    time: float | None
    """On the server's clock, to within half a second."""


class DashboardClient:
    def __init__(self, address: Address, target: Target, proxy: Proxy | None = None) -> None:
        self.address, self.secrets = address, target.secrets
        self._target, self._proxy = target, proxy
        self._dates: dict[str, str] = {}
        self._tokens: dict[str, str] = {}
        verify: ssl.SSLContext | bool
        if address.scheme == "http":
            verify = False  # there is nothing to verify, and loading certificates is slow
        elif isinstance(target.verify, str):
            verify = _context_with_ca_file(target.verify)
        else:
            verify = target.verify
        # Redirects are not followed, so no header can reach another host.
        self._http = httpx.Client(
            base_url=str(address),
            headers=target.headers,
            transport=transport(verify, proxy),
            trust_env=False,
        )
        self._http.headers["Accept-Encoding"] = "gzip"  # other encodings can expand far more

    def open(self) -> str:
        """Find out whether a token is wanted, and return the cluster's session name.

        A dashboard with authentication off refuses a token, so the first try has none.
        """
        try:
            return self.identity(CONNECT_DEADLINE).session
        except AuthError:
            if not self._wants_token():
                problems = [Problem.of("login_refused", address=self.address)]
                if self._proxy:
                    problems.append(Problem.of("through_proxy", proxy=self._proxy))
                raise AuthError(*problems) from None
            if self._target.token is None:
                raise
        # A proxy may use up the first header, as Kubernetes' does.
        for header in ("Authorization", "X-Ray-Authorization"):
            if header not in self._http.headers:
                self._tokens[header] = f"Bearer {self._target.token}"
        return self.identity(CONNECT_DEADLINE).session

    def _wants_token(self) -> bool:
        """Ray answers this route to anyone, so a refusal comes from a proxy."""
        try:
            mode = self.json(_MODE, CONNECT_DEADLINE)
        except AuthError:
            return False
        except StatusError as error:
            if error.status != 404:
                raise
            return False
        return isinstance(mode, dict) and mode.get("authentication_mode") not in (None, "disabled")

    def recheck(self) -> Identity:
        """Call this before each round of readings. The cluster may no longer want a token."""
        if self._tokens and not self._wants_token():
            self._tokens = {}
        return self.identity()

    def identity(self, deadline: float = CALL_DEADLINE) -> Identity:
        version = self.json("/api/version", deadline)
        if not isinstance(version, dict) or "session_name" not in version:
            raise SourceError.of("not_a_dashboard", address=self.address)
        when = None
        with contextlib.suppress(ValueError, OverflowError):
            when = email.utils.parsedate_to_datetime(self._dates["/api/version"]).timestamp() + 0.5
        ray = name_of(str(version.get("ray_version") or ""))
        return Identity(name_of(str(version["session_name"])) or "", ray, when)

    def close(self) -> None:
        self._http.close()

    def json(self, path: str, deadline: float = CALL_DEADLINE, **query: str | list[str]) -> Any:
        body = bytearray()
        for chunk in self.stream(path, deadline, **query):
            body += chunk
        try:
            return parse_reply(body)
        except ValueError:
            if body[:100].lstrip().startswith((b"{", b"[")):
                raise SourceError.of("reply_garbled", path=path) from None
            raise SourceError.of("not_json", address=self.address) from None

    def stream(
        self,
        path: str,
        deadline: float = CALL_DEADLINE,
        also_read: int = 200,
        /,
        **query: str | list[str],
    ) -> Iterator[bytes]:
        """`also_read` is the status of an error whose text is wanted like any other reply."""
        end, size = time.monotonic() + deadline, 0
        with (
            self._translated_errors(),
            waiting_on_ray(),
            request_extensions(self._proxy, self.address.host, CONNECT_DEADLINE) as extensions,
            self._http.stream(
                "GET",
                path,
                params=query,
                headers={} if path == _MODE else self._tokens,
                timeout=min(deadline, CALL_DEADLINE),
                extensions=extensions,
            ) as reply,
        ):
            if reply.status_code != also_read:
                self._check(path, reply.status_code)
            self._dates[path] = reply.headers.get("Date", "")
            for chunk in reply.iter_bytes():
                if (size := size + len(chunk)) > MAX_HTTP_REPLY_BYTES:
                    limit = MAX_HTTP_REPLY_BYTES // MIB
                    raise OverLimitError.of("reply_too_large", path=path, mebibytes=limit)
                if time.monotonic() > end:
                    raise httpx.ReadTimeout("")
                yield chunk
            if time.monotonic() > end:  # the server may have given up, and ended the reply early
                raise httpx.ReadTimeout("")

    def _check(self, path: str, status: int) -> None:
        if status in (401, 403):
            has_two_logins = self._tokens and "Authorization" in self._http.headers
            hint = [Problem.of("login_may_reach_ray")] if has_two_logins else []
            raise AuthError(self._target.refusal(self.address), *hint)
        if status in _HEADERS_TOO_LARGE and path == "/api/version":
            if self._tokens and len(self._target.token or "") >= LONG_TOKEN_BYTES:
                raise AuthError(self._target.token_too_long(self.address))
            if sum(map(len, self._target.headers.values())) >= LONG_TOKEN_BYTES:
                raise AuthError.of("headers_too_long", address=self.address)
        if self._proxy is not None and status in (407, 502, 503, 504):
            raise StatusError(self._no_answer(_proxy_code(status), status=status))
        if status != 200:
            code = "redirected" if 300 <= status < 400 else "http_status"
            raise StatusError.of(code, address=self.address, status=status, path=path)

    def _no_answer(self, code: str, advice: str = CHECK_DASHBOARD, **values: object) -> Problem:
        place = str(self.address)
        if self._proxy is not None:
            place, advice = f"{place} through {self._proxy}", CHECK_PROXY
        return Problem.of(code, place=place, advice=advice, **values)

    @contextlib.contextmanager
    def _translated_errors(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError:
            if not self._http.is_closed:
                raise
            raise SourceError.of("reconnecting", address=self.address) from None
        except httpx.HTTPError as error:
            kind = CutShortError if isinstance(error, _CUT_SHORT) else SourceError
            raise kind(self._problem_of(error)) from None

    def _problem_of(self, error: httpx.HTTPError) -> Problem:
        text = str(error).lower()
        if isinstance(error, httpx.ProxyError):
            if "username/password" in text:
                return self._no_answer("proxy_login")
            if status := re.match(r"\d{3}", text):
                return self._no_answer(_proxy_code(int(status[0])), status=status[0])
            return self._no_answer("proxy_failed")
        if isinstance(error, httpx.TimeoutException):
            return self._no_answer("reply_timeout")
        if "certificate" in text:
            return Problem.of("untrusted_certificate", address=self.address)
        if "wrong_version" in text or "record layer" in text:
            return Problem.of("not_tls", address=self.address)
        if "refused" in text:
            return self._no_answer("connection_refused")
        if "name" in text:
            return self._no_answer("unknown_host")
        if isinstance(error, httpx.ConnectError):
            return self._no_answer("no_connection")
        if "complete message body" in text or "chunk" in text:
            return self._no_answer("reply_cut")
        return self._no_answer("not_http", f'{CHECK_DASHBOARD} A GCS address has no "http://".')


def _proxy_code(status: int) -> str:
    return "proxy_login" if status == 407 else "proxy_status"


def _context_with_ca_file(path: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=path)
    except OSError:
        raise SourceError.of("no_certificate", path=path) from None
