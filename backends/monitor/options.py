"""The user's connection options, checked once."""

import contextlib
import numbers
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, TypedDict

from ipyray.backends.core.address import FORMS, parse_address
from ipyray.backends.core.arguments import Default
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.monitor.tokens import TOO_LONG, checked_token
from ipyray.backends.scheduling.specs.spec import Spec

MIN_INTERVAL, MAX_INTERVAL = 0.1, 3600
MIN_THRESHOLD, MAX_THRESHOLD = 1, 30 * 86_400


class ConnectionOptions(TypedDict, total=False):
    token: str | None
    headers: Mapping[str, str] | None
    verify: Annotated[bool | str | os.PathLike[str], Default(True)]
    dashboard_url: str | None
    spec: str | os.PathLike[str] | None
    stall_after: float | None
    waiting_after: float | None
    idle_after: float | None


class WatchOptions(ConnectionOptions, total=False):
    interval: Annotated[float, Default(1.0)]


@dataclass(frozen=True)
class Options:
    address: str | None = field(default=None, repr=False)
    """As it was typed, so it may hold a password."""
    token: str | None = field(default=None, repr=False)
    headers: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    verify: bool | str = True
    dashboard_url: str | None = None
    spec: Spec | None = None
    interval: float = 1.0
    stall_after: float | None = None
    waiting_after: float | None = None
    idle_after: float | None = None
    notify_urls: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def checked(cls, caller: str, address: object, given: Mapping[str, object]) -> "Options":
        """The address is parsed later, by `locate`, so that a view can show what is wrong."""
        if address is not None and not isinstance(address, str):
            advice = FORMS
            if hasattr(address, "address_info"):
                advice = f"After ray.init(), pass nothing. {FORMS}"
            elif hasattr(address, "address"):
                advice = f"Pass its .address. {FORMS}"
            kind = type(address).__name__
            raise ArgumentError(f"{caller}() takes an address or a Monitor, not {kind}. {advice}")
        return cls(
            address=None if address is None else address.strip(),
            token=_token(given.get("token")),
            headers=_headers(given.get("headers")),
            verify=_verify(given.get("verify", True)),
            dashboard_url=_dashboard_url(given.get("dashboard_url")),
            spec=read_spec_option(given.get("spec")),
            interval=_seconds("interval", given.get("interval", 1.0), MIN_INTERVAL, MAX_INTERVAL),
            stall_after=threshold("stall_after", given),
            waiting_after=threshold("waiting_after", given),
            idle_after=threshold("idle_after", given),
        )


def read_spec_option(path: object) -> Spec | None:
    if path is None:
        return None
    # Most users pass no spec, and loading the readers would delay their first view.
    from ipyray.backends.scheduling.specs.reading import load_spec

    return load_spec(path)


def _token(value: object) -> str | None:
    if value is None:
        return None
    token = checked_token(value if isinstance(value, str) else "", "token=")
    if token.value is None:
        problem = TOO_LONG if token.is_too_long else "must be one word of ASCII text"
        raise ArgumentError(f"token= {problem}. Pass what the head's ~/.ray/auth_token holds.")
    return token.value


def _headers(value: object) -> tuple[tuple[str, str], ...]:
    headers = {} if value is None else value
    if not isinstance(headers, Mapping) or not all(
        isinstance(name, str)
        and isinstance(text, str)
        and re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII)
        and re.fullmatch(r"[ -~]*", text.strip())
        for name, text in headers.items()
    ):
        raise ArgumentError(
            'headers= must map names to one line of ASCII text each, as in {"Cookie": "a=b"}.'
        )
    return tuple(sorted((name, text.strip()) for name, text in headers.items()))


def _verify(value: object) -> bool | str:
    if isinstance(value, bool):
        return value
    if isinstance(value, str | os.PathLike):
        with contextlib.suppress(OSError, RuntimeError):
            if (path := Path(value).expanduser()).is_file():
                return str(path.resolve())
    raise ArgumentError(f"verify={value!r} is no file. Pass True, False or the path of a CA file.")


def _dashboard_url(value: object) -> str | None:
    if value is None:
        return None
    if isinstance(value, str):
        url = parse_address(value if ":" in value else f"http://{value.strip()}")
        if not url.scheme:
            url = replace(url, scheme="http")
        if url.is_url:
            return str(url)
    raise ArgumentError('dashboard_url= must be a URL such as "http://head:8265".')


def threshold(name: str, given: Mapping[str, object]) -> float | None:
    if (value := given.get(name)) is None:
        return None
    return _seconds(name, value, MIN_THRESHOLD, MAX_THRESHOLD)


def _seconds(name: str, value: object, least: float, most: float) -> float:
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        with contextlib.suppress(OverflowError):
            if least <= float(value) <= most:
                return float(value)
    raise ArgumentError(
        f"{name}={value!r} cannot be used. Pass a number of seconds from {least} to {most}."
    )
