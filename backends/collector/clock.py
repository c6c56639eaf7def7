"""The collector's clock. It follows the head's clock, which all of Ray's timestamps use."""

import time

from ipyray.backends.core.columns import MAX_TIME

TOLERANCE = 5.0
"""Seconds by which two clocks may differ. HTTP gives the time in whole seconds, and late."""


def _steady() -> float:
    """A clock that never jumps. On Linux it keeps counting while the machine sleeps."""
    boot = getattr(time, "CLOCK_BOOTTIME", None)
    return time.monotonic() if boot is None else time.clock_gettime(boot)


class Clock:
    def __init__(self) -> None:
        self._base = time.time() - _steady()
        self._knows_head_time = False

    def now(self) -> float:
        """Seconds, cut to milliseconds. More digits would take up much of a recording."""
        if not self._knows_head_time and abs(self._ahead) > TOLERANCE:
            self._base -= self._ahead  # this machine's clock has jumped, and the head's is unknown
        return (self._base + _steady()) * 1000 // 1 / 1000

    def set_head_time(self, head: float) -> None:
        if 0 < head < MAX_TIME:
            self._knows_head_time = True
            if abs(head - self._base - _steady()) > TOLERANCE:
                local = time.time()
                self._base = (head if abs(head - local) > TOLERANCE else local) - _steady()

    @property
    def offset(self) -> int:
        """Seconds by which this clock is ahead of the machine's clock, or 0 if they agree."""
        self.now()
        return round(self._ahead) if abs(self._ahead) > TOLERANCE else 0

    @property
    def _ahead(self) -> float:
        return self._base + _steady() - time.time()


clock = Clock()
