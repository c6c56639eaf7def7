"""Whether anybody is looking.

A browser's messages wait behind running code, so silence counts only while the kernel is idle.
"""

import functools
import math
import time
from collections.abc import Callable

from IPython import get_ipython

ASK_AFTER = 10.0
ANSWER_WITHIN = 5.0
GIVE_UP_AFTER = 30.0


class _Kernel:
    def __init__(self) -> None:
        self.before_cell: list[Callable[[], None]] = []
        self._running: set[str] = set()
        self._clock: tuple[float, float | None] = 0, time.monotonic()
        """The idle seconds so far, and since when the kernel has been idle again."""
        if (shell := get_ipython()) is not None:
            self._note("run_cell", True)  # this module is imported by a cell
            for work in ("run_cell", "execute"):  # the second covers a widget's callback
                shell.events.register(f"pre_{work}", functools.partial(self._note, work, True))
                shell.events.register(f"post_{work}", functools.partial(self._note, work, False))

    def idle_seconds(self) -> float:
        """A clock that stands still while code runs."""
        seconds, since = self._clock
        return seconds if since is None else seconds + time.monotonic() - since

    def _note(self, work: str, running: bool, *_: object) -> None:
        self._running = self._running | {work} if running else self._running - {work}
        self._clock = self.idle_seconds(), None if self._running else time.monotonic()
        if running and work == "run_cell":
            for callback in list(self.before_cell):
                callback()


kernel = _Kernel()


class Attendance:
    def __init__(self) -> None:
        self._heard = kernel.idle_seconds()
        self._asked: float | None = None

    def heard(self) -> None:
        self._heard, self._asked = kernel.idle_seconds(), None

    def doubt(self) -> None:
        """A view has left the screen: ask at once whether it was the last."""
        self._heard = -math.inf

    def should_ask(self) -> bool:
        now = kernel.idle_seconds()
        if due := self._asked is None and now - self._heard > ASK_AFTER:
            self._asked = now
        return due

    def deserted(self) -> bool:
        """Only after a question has gone unanswered, however rarely this is called."""
        now, asked = kernel.idle_seconds(), self._asked
        return (
            asked is not None and now - asked > ANSWER_WITHIN and now - self._heard > GIVE_UP_AFTER
        )
