"""Choose the proxy for an address from the usual variables, as Ray's own clients do.

Ray's HTTP client is `requests`. Its `no_proxy` takes ranges of addresses, which httpx's does not.
"""

import contextlib
import fnmatch
import ipaddress
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from ipyray.backends.core.address import Address, parse_address
from ipyray.backends.core.errors import ArgumentError, SourceError

GRPC_SWITCH = "RAY_grpc_enable_http_proxy"
_HTTP = "http_proxy", "https_proxy", "all_proxy", "no_proxy"
_VARIABLES = *_HTTP, *map(str.upper, _HTTP), "grpc_proxy", "no_grpc_proxy", GRPC_SWITCH
_SCHEMES = "http", "https", "socks5", "socks5h"
_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Proxy:
    origin: str
    """The variable that names it."""
    url: str
    """Without the login, so that it can be shown."""
    login: tuple[str, str] | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return f"the proxy {self.url} ({self.origin})"

    def url_with_login(self) -> str:
        if self.login is None:
            return self.url
        user, password = (quote(part, safe="") for part in self.login)
        return self.url.replace("://", f"://{user}:{password}@")


def proxy_variables() -> dict[str, str]:
    """The kernel reads them for each request, so a collector follows a change in a notebook."""
    values = {name: os.environ.get(name) for name in _VARIABLES}
    return {name: value.strip() for name, value in values.items() if value is not None}


def http_proxy(url: Address, variables: Mapping[str, str]) -> Proxy | None:
    if _is_excluded(url, _no_proxy(variables)):
        return None
    for name in (f"{url.scheme}_proxy", "all_proxy"):
        origin = name if name in variables else name.upper()  # lower case wins, even if empty
        if variables.get(origin):
            return _parsed(origin, variables[origin])
    return None


def grpc_proxy(address: Address, variables: Mapping[str, str]) -> Proxy | None:
    """Ray uses a proxy only if told to. gRPC reads lower-case names, for HTTP proxies only."""
    if not grpc_uses_proxies(variables):
        return None
    if _is_excluded(address, f"{_no_proxy(variables)},{variables.get('no_grpc_proxy', '')}"):
        return None
    for name in ("grpc_proxy", "https_proxy", "http_proxy"):
        if name in variables:
            usable = variables[name].lower().startswith("http://")
            return _parsed(name, variables[name]) if usable else None
    return None


def grpc_uses_proxies(variables: Mapping[str, str]) -> bool:
    return variables.get(GRPC_SWITCH, "").lower() in ("1", "true")


def is_loopback(host: str) -> bool:
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _no_proxy(variables: Mapping[str, str]) -> str:
    return variables.get("no_proxy") or variables.get("NO_PROXY", "")


def _is_excluded(address: Address, no_proxy: str) -> bool:
    """Loopback is always excluded, since through a proxy it would mean the proxy's machine."""
    host, port = address.host.rstrip("."), address.port or _DEFAULT_PORTS.get(address.scheme)
    entries = re.findall(r"[^\s,;]+", no_proxy.lower())
    return is_loopback(host) or any(_matches(entry, host, port) for entry in entries)


def _matches(entry: str, host: str, port: int | None) -> bool:
    entry = entry.rpartition("://")[2].rstrip("/")
    if with_port := re.fullmatch(r"(\[.*\]|[^:]*):([0-9]{1,5})", entry):
        if int(with_port[2]) != port:
            return False
        entry = with_port[1]
    entry = entry.replace("[", "").replace("]", "")
    with contextlib.suppress(ValueError):
        network = ipaddress.ip_network(entry, strict=False)
        return ipaddress.ip_address(host.partition("%")[0]) in network
    name = entry.strip(".")
    return fnmatch.fnmatchcase(host, name) or host.endswith(f".{name}")


def _parsed(origin: str, text: str) -> Proxy:
    """The login ends at the last `@`, so a password needs no percent-encoding."""
    found = re.match(r"([A-Za-z0-9]+)://", text)
    scheme = found[1].lower() if found else "http"
    login, at, place = text[found.end() if found else 0 :].rpartition("@")
    address = None
    with contextlib.suppress(ArgumentError):
        address = parse_address(f"http://{place}")
    if address is None or scheme not in _SCHEMES or re.search("[\ud800-\udfff]", login):
        raise SourceError.of("bad_proxy", variable=origin)
    user, _, password = login.partition(":")
    port = address.port or _DEFAULT_PORTS.get(scheme, 1080)
    url = str(Address(scheme, address.host, port))
    return Proxy(origin, url, (unquote(user), unquote(password)) if at else None)
