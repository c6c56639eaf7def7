"""Runs a collector for as long as someone holds it, and keeps the tables that it sends."""

import contextlib
import math
import os
import threading
import time
from collections.abc import Callable

from ipyray.backends.errors import SourceError
from ipyray.backends.model import Reading, Source, Tables
from ipyray.backends.model.request import Request
from ipyray.backends.model.stream import Follower, decode
from ipyray.backends.monitor.child import Child
from ipyray.backends.monitor.history import History, Sample
from ipyray.backends.monitor.locate import locate
from ipyray.backends.monitor.options import Options
from ipyray.backends.specs.merging import Merger

MODULE = "ipyray.backends.collector"
DEADLINE = 15.0
"""Seconds to wait for a first reading."""
MAX_RESTART_DELAY = 30.0
CLOSED = "This monitor is closed. Call ipyray.watch() for a new one."
PAUSED = "Paused, since no view was on screen. It resumes when one is."


class Watcher:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.latest = Reading(Tables(), time.time(), time.time())
        self.watched: Reading | None = None
        """The latest that is of a cluster, and not of this watcher's own pause or end."""
        self.closed = False
        self.listeners: list[Callable[[], None]] = []
        """Called after each new reading, on the watcher's thread."""
        self.recorder: object = None
        self.own_trouble: Callable[[], Source | None] = lambda: None
        """A row for `sources` on what is done with the readings."""
        self._history = History(options.interval)
        self._changed = threading.Condition()
        self._holders: set[object] = set()
        self._request = Request(serial=0, target=locate(options), interval=options.interval)
        self._child: Child | None = None
        self._thread: threading.Thread | None = None
        self._stop = threading.Event()
        self._pid = os.getpid()

    @property
    def forked(self) -> bool:
        """A fork has none of our threads, and the collector is not its own to ask or end."""
        return os.getpid() != self._pid

    @property
    def held(self) -> bool:
        return bool(self._holders)

    def now(self) -> float:
        """On the clock of the tables."""
        return time.time() + self.latest.tables.cluster.clock_offset

    def hold(self, holder: object) -> None:
        if self.forked:
            return
        with self._changed:
            if not self._holders and not self.closed:
                self._stop, self._child = threading.Event(), None
                self._ask(again=True)
                self._thread = threading.Thread(
                    target=self._run, args=(self._stop,), name="ipyray-monitor", daemon=True
                )
                self._thread.start()
            self._holders.add(holder)

    def release(self, holder: object) -> None:
        """The collector ends with its last holder. The tables and their history stay."""
        if self.forked:
            return
        with self._changed:
            was_held = holder in self._holders
            self._holders.discard(holder)
            if self._holders or not was_held or self.closed:
                return
            self._halt(PAUSED)
        self._tell()

    def close(self) -> None:
        if self.forked:
            return
        with self._changed:
            if self.closed:
                return
            self.closed = True
            self._halt(CLOSED)
        self._tell()
        if self._thread is not None and self._thread is not threading.current_thread():
            self._thread.join(5)

    def settled(self, deadline: float = DEADLINE, *, enough: float = math.inf) -> Reading:
        """The latest reading, once the cluster that is meant right now has been tried.

        An outline of `enough` rows will do as well.
        """
        if self.forked:
            return self.latest
        with self._changed:
            if self._holders and not self.closed:
                # An earlier failure may be over: the cluster may have come up this very second.
                failed = self.latest.tables.cluster.session is None
                serial = self._ask(again=failed and self.latest.serial == self._request.serial)
                self._changed.wait_for(
                    lambda: self.latest.serial >= serial or self.latest.tables.size >= enough,
                    deadline,
                )
            return self.latest

    def read(self) -> Reading:
        """As `settled`, but it raises if the cluster has never been read."""
        reading = self.settled()
        if reading.tables.cluster.session is None:
            raise SourceError(
                reading.tables.cluster.problem
                or f"No reading of {self._request.target.address} came within {DEADLINE:g} s. "
                "This machine or the head node may be overloaded: try again."
            )
        return reading

    def samples(self, table: str) -> list[Sample]:
        if self.forked:
            return self._history[table].samples()
        with self._changed:
            return self._history[table].samples()

    def _ask(self, *, again: bool = False) -> int:
        """Tell the collector if the target has moved. Returns the serial of the open request."""
        target = locate(self.options)
        if again or target != self._request.target:
            update = {"serial": self._request.serial + 1, "target": target}
            self._request = self._request.model_copy(update=update)
            if self._child is not None:
                self._child.send(self._request.line())
        return self._request.serial

    def _halt(self, why: str) -> None:
        self._stop.set()
        if self._child is not None:
            self._child.kill()
        self._keep(self.latest.tables.stale(why), self._request.serial)

    def _run(self, stop: threading.Event) -> None:
        delay = 0.5
        while not stop.is_set():
            began = time.monotonic()
            ending = self._collect(stop)
            with self._changed:
                if stop.is_set():
                    return
                problem = (
                    f"ipyray's collector process ended ({ending}), and is being restarted. "
                    "If this lasts, check the free memory, or reinstall ipyray."
                )
                if token := self._request.target.token:
                    problem = problem.replace(token, "…")
                self._keep(self.latest.tables.stale(problem), self._request.serial)
            self._tell()
            brief = time.monotonic() - began < MAX_RESTART_DELAY
            delay = min(2 * delay, MAX_RESTART_DELAY) if brief else 1.0
            stop.wait(delay)

    def _collect(self, stop: threading.Event) -> str:
        """One life of one child. Returns how it ended."""
        try:
            child = Child(MODULE)
        except OSError as error:
            return f"it could not start: {error.strerror}"
        fault = None
        try:
            self._follow(child, stop)
        except Exception as error:  # a thread's traceback would land in the user's cell
            fault = f"{type(error).__name__} in the monitor"
        with self._changed:
            self._child = None if self._child is child else self._child
        ending = child.finish()
        return fault or ending

    def _follow(self, child: Child, stop: threading.Event) -> None:
        with self._changed:
            if stop.is_set():
                return
            self._child = child
            child.send(self._request.line())
        follower, spec = Follower(), self.options.spec
        merger = Merger(spec) if spec else None
        for change in decode(child.lines()):
            follower.add(change)
            stream = follower.tables()
            with self._changed:
                if stop.is_set():
                    return
                tables, known = merger.merged(stream) if merger else stream, self.latest.tables
                if stream.cluster.session is None and known.cluster.session is not None:
                    # A new collector has never seen what its forerunner read.
                    tables = known.stale(stream.cluster.problem or "")
                self._keep(tables, change.serial, change.time)
                self._ask()
            self._tell()

    def _keep(self, tables: Tables, serial: int, when: float | None = None) -> None:
        if trouble := self.own_trouble():
            tables |= Tables.of([*tables[Source].values(), trouble])
        self._history.add(tables)
        answered = when if when and tables.cluster.problem is None else self.latest.time
        self.latest = Reading(tables, answered, when or self.now(), serial)
        if tables.cluster.session is not None and not self._stop.is_set():
            self.watched = self.latest
        self._changed.notify_all()

    def _tell(self) -> None:
        for listener in list(self.listeners):
            # A traceback would land in a cell. A view that gets no news says so itself.
            with contextlib.suppress(Exception):
                listener()
