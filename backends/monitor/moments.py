"""Parses the ways in which a user can name a time in a recording."""

import math
import numbers
import re
from datetime import datetime, timedelta
from typing import Any

from dateutil.parser import isoparse  # Python 3.10's fromisoformat() refuses "Z" and "+0100"

from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.recording.reading import utc

Moment = datetime | timedelta | str | float
_EPOCH_FROM = 1e9
"""A number this large is seconds since 1970, and not seconds from the start."""
_ROUNDING = 1e-6
_AROUND_HEADER_TIME = re.compile(r"^Replay|·.*", re.DOTALL)
"""What a selection of a replay's whole header has besides the time."""
_SPACE_BEFORE_ZONE = re.compile(r" (?=[-+Z])")


def parse_moment(
    name: str, given: object, start: float, end: float, *, first_reading: float = math.inf
) -> float:
    """Seconds since 1970. Messages give whole seconds, so a time may be up to a second outside.

    A part of a recording may start between two readings. `first_reading` is then the earlier one.
    """
    advice = f'Pass a time such as "{utc(start)}", or seconds from the start.'
    value: Any = given
    if isinstance(given, str):
        text = " ".join(_AROUND_HEADER_TIME.sub("", given.strip()).split())
        try:
            value = isoparse(_SPACE_BEFORE_ZONE.sub("", text.replace(" UTC", "Z")))
        except (ValueError, OverflowError):
            raise ArgumentError(f"{name}={given[:60]!r} is not a date and time. {advice}") from None
    if isinstance(value, datetime) and value == value:  # noqa: PLR0124 (pandas' NaT)
        if value.tzinfo is None:
            raise ArgumentError(
                f"{name}={given!r} has no time zone, and could be in UTC like the frames, or local "
                f"like the views. {advice}"
            )
        time = value.timestamp() + _ROUNDING
    elif isinstance(given, timedelta | numbers.Real) and not isinstance(given, bool):
        seconds = value.total_seconds() if isinstance(given, timedelta) else value
        origin = 0 if seconds >= _EPOCH_FROM else end if seconds < 0 else start
        time = origin + seconds if abs(seconds) < 1e18 else math.inf
    else:
        raise ArgumentError(f"{name}= cannot be a {type(given).__name__}. {advice}")
    if not min(start - 1, first_reading - _ROUNDING) <= time <= end + 1:
        raise ArgumentError(
            f"{name}={given!r} is outside the recording, which runs from {utc(start)} to "
            f"{utc(end)} ({end - start:,.0f} s). Pass a time between them."
        )
    return min(max(float(time), start), end)
