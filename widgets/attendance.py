"""Whether anybody is looking.

A browser's messages wait behind a running cell, so silence counts only while the kernel is idle.
"""

import math
import time
from collections.abc import Callable

from IPython import get_ipython

ASK_AFTER = 10.0
GIVE_UP_AFTER = 30.0


class _Kernel:
    """Made while a cell runs, so it starts out busy."""

    def __init__(self) -> None:
        self.idle_since: float | None = time.monotonic()
        self.before_cell: list[Callable[[], None]] = []
        if (shell := get_ipython()) is not None:
            self.idle_since = None
            shell.events.register("pre_run_cell", self._busy)
            shell.events.register("post_run_cell", self._idle)

    def _busy(self, *_: object) -> None:
        self.idle_since = None
        for callback in list(self.before_cell):
            callback()

    def _idle(self, *_: object) -> None:
        self.idle_since = time.monotonic()


kernel = _Kernel()


class Attendance:
    def __init__(self) -> None:
        self._heard = self._asked = time.monotonic()

    def heard(self) -> None:
        self._heard = time.monotonic()

    def doubt(self) -> None:
        """A view has left the screen: ask at once whether it was the last."""
        self._heard = self._asked = -math.inf

    def _silence(self, since: float) -> float:
        idle_since = kernel.idle_since
        if idle_since is None:
            return 0
        return math.inf if since == -math.inf else time.monotonic() - max(idle_since, since)

    def should_ask(self) -> bool:
        if due := self._silence(max(self._heard, self._asked)) > ASK_AFTER:
            self._asked = time.monotonic()
        return due

    def deserted(self) -> bool:
        """Only after a question has gone unanswered, however rarely this is called."""
        unanswered = self._asked > self._heard and self._silence(self._asked) > ASK_AFTER / 2
        return unanswered and self._silence(self._heard) > GIVE_UP_AFTER
