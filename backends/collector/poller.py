"""Reads one thing from Ray again and again. Each call has a thread, and delays no other."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from ipyray.backends.clients.records import MissingData
from ipyray.backends.clients.timing import waited
from ipyray.backends.collector.clock import clock
from ipyray.backends.core.log import logger, report_error
from ipyray.backends.core.problems import Problem, codes_of, text_of

T = TypeVar("T")

USUAL_PAUSE_FACTOR, MAX_USUAL_PAUSE = 30, 4.0
"""Wait 30 times as long as Ray took to answer, and at most 4 s, before polling again."""
LEAST_PAUSE_FACTOR, MAX_PAUSE = 5, 60.0
"""If 4 s would keep the head too busy, wait 5 times as long as Ray took, and at most 60 s."""
ANSWER_TIMEOUT = 2.5
"""Seconds after which a call that used to be quick counts as unanswered."""


class Poller(Generic[T]):
    def __init__(self, what: str, read: Callable[[MissingData], T], every: float = 0) -> None:
        """
        Args:
            what: Words that can follow "a request for", such as "its nodes".
            read: Asks Ray. It is given a list, to which it adds what it had to leave out.
            every: The fewest seconds between two calls.
        """
        self.value: T | None = None
        """The last good reading. It stays when a later one fails."""
        self.as_of: float | None = None
        self.missing: MissingData = []
        """What that reading left out."""
        self.failure: list[Problem] = []
        """Why the last call failed, if it did."""
        self.every = every
        self.is_urgent = False
        """Whether the latest call was made because somebody waits for a fresh reading."""
        self._what, self._read = what, read
        self._began = -math.inf
        self._waits: deque[float] = deque(maxlen=2)
        """How long Ray took to answer the last two calls."""
        self._usual_duration, self._last_duration = 0.0, math.inf
        self._done = threading.Event()
        self._done.set()

    @property
    def busy(self) -> bool:
        return not self._done.is_set()

    @property
    def problems(self) -> list[Problem]:
        """Why no new value is coming at present."""
        elapsed = time.monotonic() - self._began
        overdue = self.as_of is None or elapsed > max(ANSWER_TIMEOUT, 3 * self._usual_duration)
        if self.busy and overdue and not self.failure:
            return [Problem.of("unanswered", what=self._what)]
        return self.failure

    @property
    def problems_or_missing(self) -> list[Problem]:
        return self.problems or self.missing

    def start(self, *, now: bool = False) -> None:
        """Begin a call if none is under way, and if one is due or `now` is set."""
        # The shorter of the last two waits counts, so that one slow answer changes nothing.
        wait = min(self._waits) if len(self._waits) == 2 else 0
        pause = max(
            self.every,
            min(USUAL_PAUSE_FACTOR * wait, MAX_USUAL_PAUSE),
            min(LEAST_PAUSE_FACTOR * wait, MAX_PAUSE),
        )
        if not self.busy and (now or time.monotonic() - self._began >= 0.95 * pause):
            self._began, self.is_urgent = time.monotonic(), now
            self._done.clear()
            threading.Thread(target=self._run, daemon=True).start()

    def wait(self, until: float) -> None:
        self._done.wait(max(0, until - time.monotonic()))

    def _run(self) -> None:
        started_at, missing, waited_before = clock.now(), MissingData(), waited()
        failed_before = codes_of(self.failure)
        try:
            value = self._read(missing)
        except Exception as error:
            self.failure = report_error(error, f"reading {self._what}")
            if codes_of(self.failure) != failed_before:
                logger.warning("A request for %s failed: %s", self._what, text_of(self.failure))
        else:
            self.value, self.missing, self.as_of, self.failure = value, missing, started_at, []
            if failed_before:
                logger.info("A request for %s succeeded again", self._what)
            previous, self._last_duration = self._last_duration, time.monotonic() - self._began
            self._usual_duration = min(previous, self._last_duration)
        finally:
            self._waits.append(waited() - waited_before)
            self._done.set()


def poll_together(pollers: Iterable[Poller[Any]], seconds: float, *, now: bool = False) -> None:
    """Start the pollers that are due, and wait for them. A late answer is used in the next tick.

    With `now` all are started, each after any call that began earlier has ended.
    """
    until, pollers = time.monotonic() + seconds, list(pollers)
    for poller in pollers if now else ():
        if not poller.problems:
            poller.wait(until)
    idle = [poller for poller in pollers if not poller.busy]
    for poller in idle:
        poller.start(now=now)
    for poller in idle:
        poller.wait(until)
