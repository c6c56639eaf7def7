"""One thing that is read again and again, on a thread of its own so that it stalls no other."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from ipyray.backends.collector.clock import clock
from ipyray.backends.errors import IpyrayError
from ipyray.backends.model.load import waited
from ipyray.backends.model.records import Lacks

T = TypeVar("T")

STRETCH, FRESH = 30, 4.0
"""A reading recurs no sooner than so many times its wait on Ray, but within so many seconds."""
LEAST_STRETCH, MAX_PAUSE = 5, 60.0
"""The same, for one so costly that the data must be let grow older."""
PATIENCE = 2.5
"""Seconds after which a call that used to be quick counts as unanswered."""


def explain(error: Exception) -> str:
    if isinstance(error, IpyrayError):
        return str(error)
    if isinstance(error, MemoryError):
        return "The collector ran out of memory while reading a reply. Free some on this machine."
    # The error's own text is left out: it may quote a reply, and a reply may hold secrets.
    return (
        f"Ray's answer was not understood ({type(error).__name__}). "
        "Check that the cluster runs Ray 2.49 or later, and that ipyray is up to date."
    )


class Feed(Generic[T]):
    def __init__(self, what: str, read: Callable[[Lacks], T], every: float = 0) -> None:
        self.value: T | None = None
        """The last good reading. It stays when a later one fails."""
        self.as_of: float | None = None
        self.lacks: Lacks = []
        """What that reading left out."""
        self.error: Exception | None = None
        self.every = every
        self._what, self._read = what, read

        self._began = float("-inf")
        self._costs: deque[float] = deque(maxlen=2)
        self._usual, self._took = 0.0, math.inf
        """How long a good call takes."""
        self._done = threading.Event()
        self._done.set()

    @property
    def busy(self) -> bool:
        return not self._done.is_set()

    @property
    def problem(self) -> str | None:
        elapsed = time.monotonic() - self._began
        failure = None if self.error is None else explain(self.error)
        if self.busy and (self.as_of is None or elapsed > max(PATIENCE, 3 * self._usual)):
            return failure or (
                f"Ray has not answered a request for {self._what}. "
                "The head node may be overloaded, frozen or cut off."
            )
        return failure

    @property
    def _cost(self) -> float:
        """The lesser of the last two, so that one hiccup slows nothing down."""
        return min(self._costs) if len(self._costs) == 2 else 0

    def start(self, *, now: bool = False) -> None:
        """Begin a reading, if one is due and none is under way."""
        cost = self._cost
        eased = max(min(STRETCH * cost, FRESH), min(LEAST_STRETCH * cost, MAX_PAUSE))
        pause = 0 if now else max(self.every, eased)
        if not self.busy and time.monotonic() - self._began >= 0.95 * pause:
            self._began = time.monotonic()
            self._done.clear()
            threading.Thread(target=self._run, daemon=True).start()

    def wait(self, until: float) -> None:
        self._done.wait(max(0, until - time.monotonic()))

    def _run(self) -> None:
        asked, lacks, before = clock.now(), list[str](), waited()
        try:
            value = self._read(lacks)
        except Exception as error:
            self.error = error.with_traceback(None)  # which would keep the reply in memory
        else:
            self.value, self.lacks, self.as_of, self.error = value, lacks, asked, None
            took, self._took = self._took, time.monotonic() - self._began
            self._usual = min(took, self._took)
        finally:
            self._costs.append(waited() - before)
            self._done.set()


def read_together(feeds: Iterable[Feed[Any]], seconds: float) -> None:
    """Start those that are due, and wait a while. A late answer serves the next tick."""
    until = time.monotonic() + seconds
    idle = [feed for feed in feeds if not feed.busy]
    for feed in idle:
        feed.start()
    for feed in idle:
        feed.wait(until)
