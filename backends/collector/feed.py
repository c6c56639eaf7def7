"""One thing that is read again and again, on a thread of its own so that it stalls no other."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from ipyray.backends.errors import IpyrayError
from ipyray.backends.model.stream import stamp

T = TypeVar("T")

STRETCH = 5
"""A call is repeated no sooner than this many times its duration."""
MAX_PAUSE = 60.0
PATIENCE = 3.0
"""Seconds after which a call that used to be quick counts as unanswered."""


def explain(error: Exception) -> str:
    if isinstance(error, IpyrayError):
        return str(error)
    # The error's own text is left out: it may quote a reply, and a reply may hold secrets.
    return (
        f"Ray's answer was not understood ({type(error).__name__}). "
        "Check that the cluster runs Ray 2.49 or later, and that ipyray is up to date."
    )


class Feed(Generic[T]):
    def __init__(self, what: str, read: Callable[[], T], every: float = 0) -> None:
        self.value: T | None = None
        """The last good reading. It stays when a later one fails."""
        self.as_of: float | None = None
        self.every = every
        self._what, self._read = what, read
        self._failure: str | None = None
        self._began = float("-inf")
        self._costs: deque[float] = deque(maxlen=2)
        self._usual = 0.0
        """How long the last good call took."""
        self._done = threading.Event()
        self._done.set()

    @property
    def busy(self) -> bool:
        return not self._done.is_set()

    @property
    def problem(self) -> str | None:
        waited = time.monotonic() - self._began
        if self.busy and (self.as_of is None or waited > max(PATIENCE, 3 * self._usual)):
            return self._failure or (
                f"Ray has not answered a request for {self._what}. "
                "The head node may be overloaded, frozen or cut off."
            )
        return self._failure

    @property
    def _cost(self) -> float:
        """The lesser of the last two, so that one hiccup slows nothing down."""
        return min(self._costs) if len(self._costs) == 2 else 0

    def start(self, *, now: bool = False) -> None:
        """Begin a reading, if one is due and none is under way."""
        pause = 0 if now else max(self.every, min(STRETCH * self._cost, MAX_PAUSE))
        if not self.busy and time.monotonic() - self._began >= 0.95 * pause:
            self._began = time.monotonic()
            self._done.clear()
            threading.Thread(target=self._run, daemon=True).start()

    def wait(self, until: float) -> None:
        self._done.wait(max(0, until - time.monotonic()))

    def _run(self) -> None:
        asked = stamp()
        try:
            self.value = self._read()
        except Exception as error:
            self._failure = explain(error)
        else:
            self.as_of, self._failure = asked, None
            self._usual = time.monotonic() - self._began
        finally:
            self._costs.append(time.monotonic() - self._began)
            self._done.set()


def read_together(feeds: Iterable[Feed[Any]], seconds: float) -> None:
    """Start those that are due, and wait a while. A late answer serves the next tick."""
    until = time.monotonic() + seconds
    idle = [feed for feed in feeds if not feed.busy]
    for feed in idle:
        feed.start()
    for feed in idle:
        feed.wait(until)
