"""A time in a recording, as people name one."""

import math
import numbers
from datetime import datetime, timedelta
from typing import Any

from ipyray.backends.errors import ArgumentError
from ipyray.backends.recording.reading import utc

Moment = datetime | timedelta | str | float
_EPOCH_FROM = 1e9
_ROUNDING = 1e-6


def moment(name: str, given: object, start: float, end: float) -> float:
    """Messages name whole seconds, so a time up to a second outside counts as the edge."""
    forms = f'Pass a time such as "{utc(start)}", or seconds from the start.'
    value: Any = given
    if isinstance(given, str):
        try:
            value = datetime.fromisoformat(given.strip().replace(" UTC", "+00:00"))
        except ValueError:
            raise ArgumentError(f"{name}={given[:60]!r} is not a date and time. {forms}") from None
    if isinstance(value, datetime) and value == value:  # noqa: PLR0124 (pandas' NaT)
        if value.tzinfo is None:
            raise ArgumentError(
                f"{name}={given!r} has no time zone, and could be in UTC like the frames, or local "
                f"like the views. {forms}"
            )
        time = value.timestamp() + _ROUNDING
    elif isinstance(given, timedelta | numbers.Real) and not isinstance(given, bool):
        seconds = value.total_seconds() if isinstance(given, timedelta) else value
        origin = 0 if seconds >= _EPOCH_FROM else end if seconds < 0 else start
        time = origin + seconds if abs(seconds) < 1e18 else math.inf
    else:
        raise ArgumentError(f"{name}= cannot be a {type(given).__name__}. {forms}")
    if not start - 1 <= time <= end + 1:
        raise ArgumentError(
            f"{name}={given!r} is outside the recording, which runs from {utc(start)} to "
            f"{utc(end)} ({end - start:,.0f} s). Pass a time between them."
        )
    return min(max(float(time), start), end)
