"""The forms in which people name a cluster."""

import contextlib
import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from ipyray.backends.errors import ArgumentError
from ipyray.backends.model.limits import MAX_ADDRESS_CHARS

FORMS = 'Use "head:6379" for the GCS, "http://head:8265" for the dashboard, or "auto".'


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
    """Read an address as typed or pasted. A query or fragment is dropped, and never echoed."""
    if len(text) > MAX_ADDRESS_CHARS:
        raise ArgumentError(f"The address is longer than {MAX_ADDRESS_CHARS} characters. {FORMS}")
    text = text.strip().strip("\u200b\ufeff")
    quoted = text[:1] + text[-1:] in ("''", '""', "``", "<>")
    text = re.split("[?#]", text[1:-1].strip() if quoted else text)[0]
    with contextlib.suppress(ValueError):
        text = f"[{ipaddress.IPv6Address(text)}]"  # with no brackets, it can have no port
    if "://" not in text and text.rstrip("/").partition(":")[2].partition("/")[2]:
        text = f"http://{text}"  # browsers hide the scheme, and only a dashboard has a path
    if "@" in text.partition("://")[2].split("/")[0] or "@" in text.split("/")[0]:
        raise ArgumentError("The address holds credentials. Pass them as token= or headers=.")
    refusal = ArgumentError(f"{text!r} is not a cluster address. {FORMS}")
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        address = Address(parts.scheme, parts.hostname or "", parts.port, parts.path.rstrip("/"))
    except ValueError:
        raise refusal from None
    if (
        address.scheme not in ("", "http", "https", "ray")
        or not re.fullmatch(r"[a-z0-9_.:%-]+", address.host)
        or not re.fullmatch(r"[!-~]*", address.path)
        or address.port == 0
        or (address.path and not address.is_url)
    ):
        raise refusal
    return address
