"""Parses a cluster's address, in the forms that people type or paste."""

import contextlib
import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.limits import MAX_ADDRESS_CHARS
from ipyray.backends.core.secrets.passwords import MASK, credentials_end

FORMS = 'Use "head:6379" for the GCS, "http://head:8265" for the dashboard, or "auto".'
_CREDENTIALS = (
    "The address holds credentials, which ipyray does not take there. Pass Ray's token as token= "
    'or in RAY_AUTH_TOKEN, and a login as headers={"Authorization": "Basic ..."}. '
    "If the @ belongs to the path, write it as %40."
)
_SCHEME = r"(?:[A-Za-z][A-Za-z0-9+.-]*://)?"


@dataclass(frozen=True)
class Address:
    scheme: str
    """`http`, `https`, `ray`, or empty for a bare host and port."""
    host: str
    port: int | None
    path: str = ""

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        place = host if self.port is None else f"{host}:{self.port}"
        return f"{self.scheme}://{place}{self.path}" if self.scheme else place

    @property
    def is_url(self) -> bool:
        return self.scheme in ("http", "https")


def parse_address(text: str) -> Address:
    """Read an address as typed or pasted. No error repeats a password, a query or a fragment."""
    if len(text) > MAX_ADDRESS_CHARS:
        raise ArgumentError(f"The address is longer than {MAX_ADDRESS_CHARS} characters. {FORMS}")
    text = text.strip().strip("\u200b\ufeff")
    quoted = text[:1] + text[-1:] in ("''", '""', "``", "<>")
    text = text[1:-1].strip() if quoted else text
    if holds_credentials(text):
        raise ArgumentError(_CREDENTIALS)
    text = re.split("[?#]", text)[0]
    with contextlib.suppress(ValueError):
        text = f"[{ipaddress.IPv6Address(text)}]"  # with no brackets, it can have no port
    if "://" not in text and text.rstrip("/").partition(":")[2].partition("/")[2]:
        text = f"http://{text}"  # browsers hide the scheme, and only a dashboard has a path
    if (address := _split(text)) is None:
        # Text after a colon that is not a port may be a password, so it is masked.
        shown = re.sub(r"(?s):(?!//|\d{1,5}/?$).+", f":{MASK}", text)
        port = re.match(rf"{_SCHEME}[\w.-]+:(?!//)([^/]*)", text)
        has_bad_port = port and not (port[1].isdecimal() and 0 < int(port[1]) < 2**16)
        cause = " Its port must be a number from 1 to 65535." if has_bad_port else ""
        raise ArgumentError(f"{shown!r} is not a cluster address.{cause} {FORMS}")
    return address


def holds_credentials(text: str) -> bool:
    return credentials_end(re.sub(f"^{_SCHEME}", "", text)) is not None


def _split(text: str) -> Address | None:
    """Returns None for a bad address, because the errors of `urlsplit` quote their input."""
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        address = Address(parts.scheme, parts.hostname or "", parts.port, parts.path.rstrip("/"))
    except ValueError:
        return None
    if (
        address.scheme not in ("", "http", "https", "ray")
        or not re.fullmatch(r"[a-z0-9_.:%-]+", address.host)
        or not re.fullmatch(r"[!-~]*", address.path)
        or address.port == 0
        or (address.path and not address.is_url)
    ):
        return None
    return address
