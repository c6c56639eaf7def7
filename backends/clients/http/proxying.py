"""Send httpx's requests through the proxy that was chosen for them, or through none."""

import contextlib
import functools
import socket
import ssl
import threading
from collections.abc import Iterator
from typing import Any

import httpx

from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.proxies import Proxy


def transport(verify: ssl.SSLContext | bool, proxy: Proxy | None) -> httpx.HTTPTransport:
    through = None if proxy is None else httpx.Proxy(proxy.url, auth=proxy.login)
    try:
        return httpx.HTTPTransport(verify=verify, proxy=through)
    except ImportError:
        raise SourceError.of("socks_not_installed", proxy=proxy) from None


def request_extensions(
    proxy: Proxy | None, host: str, deadline: float
) -> contextlib.AbstractContextManager[dict[str, Any]]:
    """The `extensions` of one request. They work around two gaps in httpx's support for proxies."""
    if proxy is not None and proxy.url.startswith("socks"):
        return _socks_handshake(deadline)
    if proxy is not None and ":" in host:
        return contextlib.nullcontext({"trace": functools.partial(_add_brackets, host.encode())})
    return contextlib.nullcontext({})


def _add_brackets(host: bytes, event: str, details: dict[str, Any]) -> None:
    """httpx tells an HTTP proxy an IPv6 address without its brackets, which no proxy can read."""
    if event == "http11.send_request_headers.started":
        request, bracketed = details["request"], b"[%b]" % host
        if request.url.target.startswith((host, b"http://" + host)):
            request.url.target = request.url.target.replace(host, bracketed, 1)
        if request.method == b"CONNECT":
            others = [header for header in request.headers if header[0] != b"Host"]
            request.headers = [(b"Host", request.url.target), *others]


@contextlib.contextmanager
def _socks_handshake(seconds: float) -> Iterator[dict[str, Any]]:
    """httpx waits for the handshake with no time limit, and passes on its SOCKS library's errors.

    A stalled `ssh -D` would cause the first, and one that cannot reach the cluster the second.
    """
    timers: list[threading.Timer] = []

    def trace(event: str, details: dict[str, Any]) -> None:
        if event == "socks.connect_tcp.complete":
            connection = details["return_value"].get_extra_info("socket")
            timers.append(threading.Timer(seconds, _shut_down, [connection]))
            timers[-1].start()
        elif event.startswith("socks.setup_socks5_connection.") and not event.endswith("started"):
            timers.pop().cancel()

    try:
        yield {"trace": trace}
    except Exception as error:
        if type(error).__module__.startswith("socksio"):
            raise httpx.ProxyError("the SOCKS handshake failed") from None
        raise


def _shut_down(connection: socket.socket) -> None:
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
