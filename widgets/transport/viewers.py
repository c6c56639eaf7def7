"""Finds out whether any view is on screen, so that polling can pause when none is.

The kernel gets a browser's messages only between cells, so only its idle time counts as silence.
"""

import functools
import math
import time
from collections.abc import Callable

from IPython import get_ipython

ASK_AFTER = 20.0
"""Seconds of silence after which the browser is asked whether it shows a view."""
ANSWER_WITHIN = 5.0
GIVE_UP_AFTER = 30.0
"""Seconds of silence after which polling pauses, if that question has not been answered."""


class _Kernel:
    def __init__(self) -> None:
        self.before_cell: list[Callable[[], None]] = []
        self._running: set[str] = set()
        self._clock: tuple[float, float | None] = 0, time.monotonic()
        """The idle seconds so far, and since when the kernel has been idle again."""
        if (shell := get_ipython()) is not None:
            self._set_running("run_cell", True)  # this module is imported by a cell
            for event in ("run_cell", "execute"):  # the second covers a widget's callback
                shell.events.register(
                    f"pre_{event}", functools.partial(self._set_running, event, True)
                )
                shell.events.register(
                    f"post_{event}", functools.partial(self._set_running, event, False)
                )

    def idle_seconds(self) -> float:
        """The total time for which the kernel has run no code."""
        seconds, since = self._clock
        return seconds if since is None else seconds + time.monotonic() - since

    def _set_running(self, event: str, running: bool, *_: object) -> None:
        self._running = self._running | {event} if running else self._running - {event}
        self._clock = self.idle_seconds(), None if self._running else time.monotonic()
        if running and event == "run_cell":
            for callback in list(self.before_cell):
                callback()


kernel = _Kernel()


class ViewerTracker:
    def __init__(self) -> None:
        self._heard = kernel.idle_seconds()
        self._asked: float | None = None

    def heard(self) -> None:
        self._heard, self._asked = kernel.idle_seconds(), None

    def view_closed(self) -> None:
        """A view has left the screen, so ask at once whether another one is left."""
        self._heard = -math.inf

    def should_ask(self) -> bool:
        now = kernel.idle_seconds()
        if due := self._asked is None and now - self._heard > ASK_AFTER:
            self._asked = now
        return due

    def has_no_viewer(self) -> bool:
        """It is true only after a question went unanswered, however rarely this is called."""
        now, asked = kernel.idle_seconds(), self._asked
        return (
            asked is not None and now - asked > ANSWER_WITHIN and now - self._heard > GIVE_UP_AFTER
        )
