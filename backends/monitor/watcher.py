"""Keeps the latest reading and the history of a cluster, and polls it while someone needs them."""

import contextlib
import os
import threading
import time
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

from ipyray.backends.core.errors import ArgumentError, SourceError
from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import Problem, problems_in
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.monitor.history import History, Sample
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.supervisor import Supervisor

DEADLINE = 15.0
"""Seconds to wait for a first reading, or for the answer to a query."""
MAX_SILENCE = 15.0
"""Seconds, on top of two intervals, after which a collector's last reading counts as stale."""
CLOSED, PAUSED = Problem.of("closed"), Problem.of("paused")
FORKED, SILENT = Problem.of("forked"), Problem.of("collector_silent")


class Watcher:
    """The state behind a Monitor or a view. The cluster is polled while the watcher is held."""

    def __init__(
        self, options: Options, *, for_views: bool = True, supervisor: Supervisor | None = None
    ) -> None:
        self.options, self.wants_insights = options, for_views
        self.supervisor = supervisor or Supervisor.shared(options)
        self.watched: Reading | None = None
        """The latest reading, without the stale mark that pausing or closing this watcher adds."""
        self.closed = False
        self.listeners: list[Callable[[], None]] = []
        """They are called after each new reading, on the supervisor's thread."""
        self.recorder: object = None
        self.recording_trouble: Callable[[], Source | None] = lambda: None
        """Gives a further row for `sources`, if the readings cannot be written to their file."""
        self.notifying_trouble: Callable[[], Source | None] = lambda: None
        """Likewise, if notifications cannot be delivered."""
        self.before_close: Callable[[], None] | None = None
        """It is called once, while the cluster is still being polled."""
        self._latest = Reading(Tables(), time.time(), time.time())
        self._received = time.time()
        """When the latest reading arrived. The monotonic clock stops while a laptop sleeps."""
        self._history = History(options.interval)
        self.lock = self.supervisor.changed
        self._holders: set[object] = set()
        self._needed_serial = 0
        self._pid = os.getpid()

    @property
    def forked(self) -> bool:
        """A forked process has none of the threads, and must not use its parent's collector."""
        return os.getpid() != self._pid

    @property
    def latest(self) -> Reading:
        """The newest reading, marked as stale if nothing is keeping it up to date."""
        reading = self._latest
        if self.forked and not self.closed:
            return reading._replace(tables=reading.tables.stale(FORKED))
        cluster = reading.tables.cluster
        is_silent = time.time() - self._received > self._max_silence
        if is_silent and cluster.session is not None and cluster.problem is None:
            return reading._replace(tables=reading.tables.stale(SILENT))
        return reading

    @property
    def _max_silence(self) -> float:
        return MAX_SILENCE + 2 * self.options.interval

    @property
    def held(self) -> bool:
        return bool(self._holders)

    @property
    def _is_polling(self) -> bool:
        return bool(self._holders) and not self.closed and not self.forked

    def now(self) -> float:
        """The time on the clock that the tables use."""
        return time.time() + self._latest.tables.cluster.clock_offset

    def hold(self, holder: object) -> None:
        if self.forked:
            return
        with self.lock:
            if not self._holders and not self.closed:
                self._needed_serial = self.supervisor.subscribe(self, self._max_silence)
            self._holders.add(holder)

    def release(self, holder: object, *, notify: bool = True) -> None:
        """Polling ends with the last holder. The tables and their history stay."""
        if self.forked:
            return
        with self.lock:
            was_last = self._is_polling and self._holders == {holder}
            self._holders.discard(holder)
            if not was_last:
                return
            self.supervisor.unsubscribe(self)
            self._mark_stale(PAUSED)
        if notify:
            self.notify()

    def close(self) -> None:
        if self.forked:
            self._latest, self.closed = self.latest, True
            return
        with self.lock:
            before_close, self.before_close = self.before_close, None
        try:
            if before_close:
                before_close()
        finally:
            self._stop()

    def _stop(self) -> None:
        with self.lock:
            if self.closed:
                return
            thread = self.supervisor.unsubscribe(self) if self._is_polling else None
            self.closed = True
            self._mark_stale(CLOSED)
        self.notify()
        if thread is not None and thread is not threading.current_thread():
            thread.join(5)

    def settled(self, deadline: float = DEADLINE, *, nodes_are_enough: bool = False) -> Reading:
        """The latest reading, once the cluster that the options mean right now has been tried.

        In a large cluster, the nodes arrive before the other tables.
        """
        if not self._is_polling:
            return self.latest
        with self.lock:
            supervisor, first = self.supervisor, self._latest
            # An earlier failure may be over: the cluster may have come up this very second.
            has_failed = first.tables.cluster.session is None
            is_answered = first.serial == supervisor.request.serial
            serial = supervisor.update_request(force=has_failed and is_answered)
            needed = serial if has_failed else max(self._needed_serial, supervisor.target_serial)

            def is_settled() -> bool:
                latest = self._latest
                has_nodes = has_failed and latest.tables.cluster.session is not None
                return latest.serial >= needed or (nodes_are_enough and has_nodes)

            self.lock.wait_for(is_settled, deadline)
            return self.latest

    def read(self) -> Reading:
        """Like `settled`, but it raises SourceError if the cluster has never been read."""
        reading = self.settled()
        if reading.tables.cluster.session is None:
            address = self.supervisor.request.target.address
            too_slow = Problem.of("no_first_reading", address=address, seconds=DEADLINE)
            raise SourceError(*problems_in(reading.tables.cluster) or [too_slow])
        if self.forked and not self.closed:  # history and a view's frame have no `stale` column
            warnings.warn(FORKED.sentence, stacklevel=3)
        return reading

    def refresh(self) -> None:
        """Have everything read again now, and wait for that reading."""
        if self._is_polling:
            with self.lock:
                serial = self.supervisor.update_request(force=True)
                self.lock.wait_for(lambda: self._latest.serial >= serial, DEADLINE)

    def query(self, name: str, /, *, timeout: float = DEADLINE, **arguments: Any) -> Any:
        """Ask the cluster one of the questions that a subject's `queries()` declares."""
        began = time.monotonic()
        reading = self.settled(timeout)
        if not self._is_polling:
            raise SourceError(*problems_in(reading.tables.cluster) or [PAUSED])
        return self.supervisor.query(name, arguments, timeout - (time.monotonic() - began) // 1)

    def samples(self, table: str) -> list[Sample]:
        with contextlib.nullcontext() if self.forked else self.lock:
            return self._history[table].samples()

    def __reduce__(self) -> NoReturn:
        raise ArgumentError(
            "A Monitor cannot be pickled or sent to another process. Send its snapshot(), or send "
            "the cluster's address and call ipyray.watch() there."
        )

    def receive(self, tables: Tables, serial: int, time: float | None) -> None:
        known = self._latest.tables
        if tables.cluster.session is None and (time is None or known.cluster.session is not None):
            # The collector has ended, or is a new one that has never reached the cluster.
            tables = known.stale(*problems_in(tables.cluster))
        elif tables.cluster.problem and known.cluster.session is None:
            # These are another watcher's last rows. This one has never reached the cluster.
            unread = Cluster(address=tables.cluster.address, origin=tables.cluster.origin)
            tables = Tables.of([unread]).stale(*problems_in(tables.cluster))
        self._keep(tables, serial, time)
        if self._latest.tables.cluster.session is not None:
            self.watched = self._latest

    def notify(self) -> None:
        for listener in list(self.listeners):
            try:
                listener()
            except Exception as error:
                # A traceback would appear in a cell. A view that gets no updates says so itself.
                report_error(error, "passing a reading to a view or a recorder")

    def _mark_stale(self, problem: Problem) -> None:
        self._keep(self._latest.tables.stale(problem), self.supervisor.request.serial, None)

    def _keep(self, tables: Tables, serial: int, when: float | None) -> None:
        if troubles := [*filter(None, (self.recording_trouble(), self.notifying_trouble()))]:
            tables |= Tables.of([*tables[Source].values(), *troubles])
        self._history.add(tables)
        answered = when if when and tables.cluster.problem is None else self._latest.time
        self._received = time.time()
        self._latest = Reading(tables, answered, when or self.now(), serial)
        self.lock.notify_all()
