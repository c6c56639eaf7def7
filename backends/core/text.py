"""Amounts and lists as words, for messages and tables."""

import re
from collections.abc import Iterable
from datetime import datetime, timezone

from ipyray.backends.core.resource_names import BYTE_RESOURCES, DEVICE_KINDS, HEAD, is_internal

UNKNOWN = "?"
COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")


def number(amount: float, *, with_commas: bool = False) -> str:
    return format(amount, ",.4f" if with_commas else ".4f").rstrip("0").rstrip(".")


def amount(resource: str, value: float | None) -> str:
    if value is None:
        return UNKNOWN
    if resource not in BYTE_RESOURCES or not value:
        return number(value)
    units = ["B", "KiB", "MiB", "GiB", "TiB"]
    power = max(power for power in range(len(units)) if power == 0 or abs(value) >= 1024**power)
    return f"{number(round(value / 1024**power, 1))} {units[power]}"


def count(how_many: float, noun: str) -> str:
    return f"{number(how_many, with_commas=True)} {noun}{'' if how_many == 1 else 's'}"


def quantity(resource: str, value: float) -> str:
    """Such as `2 GPUs` or `4 GiB of memory`."""
    if is_internal(resource):
        return "the head node" if resource == HEAD else "a node within `max_replicas_per_node`"
    if resource in ("CPU", *DEVICE_KINDS) and resource.isupper():
        return count(value, resource)
    return f"{amount(resource, value)} of {resource}"


def sized(resource: str, value: float) -> str:
    """One part of a shape, such as `GPU 2`."""
    if is_internal(resource):
        return (
            "on the head node"
            if resource == HEAD
            else f"at most {round(1 / (value or 1))} per node"
        )
    return f"{resource} {amount(resource, value)}"


def duration(seconds: float) -> str:
    for limit, size, unit in ((120, 1, "s"), (7200, 60, "min"), (172_800, 3600, "h")):
        if seconds < limit:
            return f"{int(max(0, seconds) // size)} {unit}"
    return f"{int(seconds // 86_400)} days"


def exact_utc(time: float) -> str:
    """With enough digits that `snapshot(at=...)` gives the same reading back."""
    moment = datetime.fromtimestamp(time, timezone.utc)
    return f"{moment:%Y-%m-%d %H:%M:%S.%f}".removesuffix("000") + " UTC"


def listing(items: Iterable[object], limit: int = 4, separator: str = ", ") -> str:
    texts = [str(item) for item in items]
    rest = f" and {len(texts) - limit:,} more" if len(texts) > limit else ""
    return separator.join(texts[:limit]) + rest
