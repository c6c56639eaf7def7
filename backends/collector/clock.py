"""The collector's time. It is the head's, since all of Ray's own stamps are."""

import time

from ipyray.backends.model.row import MAX_TIME

TOLERANCE = 5.0
"""Seconds. HTTP tells the time only to the second, and after some delay."""


def _steady() -> float:
    """It never jumps, and where it can, it counts on while the machine sleeps."""
    boot = getattr(time, "CLOCK_BOOTTIME", None)
    return time.monotonic() if boot is None else time.clock_gettime(boot)


class Clock:
    def __init__(self) -> None:
        self._base = time.time() - _steady()
        self._told = False

    def now(self) -> float:
        """In whole milliseconds. Further digits would be much of a recording's size."""
        if not self._told and abs(self._ahead) > TOLERANCE:
            self._base -= self._ahead  # this machine's clock has jumped, and no other is known
        return (self._base + _steady()) * 1000 // 1 / 1000

    def hear(self, head: float) -> None:
        if 0 < head < MAX_TIME:
            self._told = True
            if abs(head - self._base - _steady()) > TOLERANCE:
                here = time.time()
                self._base = (head if abs(head - here) > TOLERANCE else here) - _steady()

    @property
    def offset(self) -> int:
        """Seconds by which it is ahead of this machine's; 0 if they agree."""
        self.now()
        return round(self._ahead) if abs(self._ahead) > TOLERANCE else 0

    @property
    def _ahead(self) -> float:
        return self._base + _steady() - time.time()


clock = Clock()
