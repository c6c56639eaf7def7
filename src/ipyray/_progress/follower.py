"""Watches the cluster on a thread while a block runs, and until its last records are in."""

import threading
import time
from collections.abc import Callable

from ipyray._progress.counting import BlockCounter, Counts
from ipyray._progress.status import Status
from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import text_of
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.core.target import RAY_INIT
from ipyray.backends.monitor.locate import locate
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.subjects.tasks.schema import TaskGroup

STEP = 0.5
"""The most seconds between two looks at the cluster and the clock."""
REPORT_DELAY = 1.3
"""Seconds. Each of Ray's processes reports its tasks once a second."""
UNFINISHED_DELAY = 2.0
"""The wait is this long before it is said that tasks were left running, or that there were none."""
DEAD_ACTOR_DELAY = 3.3
"""The collector holds a task's end back for 3 s, if its worker never reports it."""
MANY_LATE = 1000
"""If so many late records come at once, their sender may have more in its queue."""
MAX_FOLLOW_UP = 90.0
"""Seconds after the block's end for which the last records are still looked for."""


class Follower:
    def __init__(self, start: float, show: Callable[[Status], None]) -> None:
        self.status = Status(start, start)
        self.is_over = threading.Event()
        """It is set once waiting any longer at the block's end would be of no use."""
        self._start, self._show = start, show
        self._end: tuple[float, str] | None = None
        self.has_user_moved_on = self._is_stopped = False
        self._wake = threading.Event()
        self._watcher: Watcher | None = None
        self._reading: Reading | None = None
        self._counter: BlockCounter | None = None
        self._job: tuple[str | None, str | None] = None, None
        """The session and the job that the counter follows."""
        self._earlier = self._counts = Counts()
        """Of the jobs that this process has left during the block, and of the present one."""
        self._read_at = self._busy_at = self._asked_at = 0.0
        threading.Thread(target=self._run, name="ipyray-progress", daemon=True).start()

    @property
    def tables(self) -> Tables:
        """The tables that were counted last."""
        return self._reading.tables if self._reading else Tables()

    def end(self, when: float, outcome: str) -> None:
        self._end = when, outcome
        self._wake.set()

    def leave(self, *, keep_looking: bool) -> None:
        """The user's code goes on from here."""
        self.has_user_moved_on, self._is_stopped = True, not keep_looking
        self._wake.set()

    def _run(self) -> None:
        try:
            while not self._is_stopped:
                self._wake.clear()
                pause = self._step()
                if pause is None:
                    break
                self._wake.wait(pause)
        except Exception as error:  # a thread's traceback would appear in the user's cell
            problem = text_of(report_error(error, "following the block's tasks"))
            self.status = self.status._replace(state="unreadable", problem=problem)
            self._show(self.status)
        finally:
            self.is_over.set()
            if self._watcher:
                self._watcher.close()

    def _step(self) -> float | None:
        """Returns the seconds until the next step, or None if this was the last."""
        ending, target = self._end, locate(Options())
        end, outcome = ending or (None, None)
        is_attached = target.origin == RAY_INIT
        if is_attached and self._watcher is None:
            self._watcher = Watcher(Options(), for_views=False)
            self._watcher.listeners.append(self._wake.set)
            self._watcher.hold(self)
        problem = self._read(self._watcher, end) if self._watcher else None
        if self.has_user_moved_on and self._counter is None and not is_attached:
            return None
        if not is_attached:
            is_client = (target.address or "").startswith("ray://")
            state = "detached" if self._watcher else "ray_client" if is_client else "no_cluster"
        elif problem:
            state = "unreadable"
        elif not self._read_at:
            state = "connecting"
        else:
            state = "current" if self._counter else "unknown_job"
        pause, is_last = STEP, False
        if end is not None:
            if self._watcher and is_attached and not problem:
                due = self._due(end)
                is_last = self._has_reading_of(self._watcher, due)
                pause = min(STEP, due - time.time()) if due > time.time() else STEP
                state = state if is_last else "late"
            is_last |= not is_attached or time.time() > end + MAX_FOLLOW_UP
        self.status = Status(
            self._start,
            end or time.time(),
            outcome,
            self._earlier.joined(self._counts),
            state,
            problem if is_attached else None,
            self._read_at,
        )
        self._show(self.status)
        if end is not None and problem:
            self.is_over.set()
        return None if is_last else pause

    def _read(self, watcher: Watcher, end: float | None) -> str | None:
        """Count the latest reading. Returns why the tasks cannot be read, if so."""
        reading = watcher.latest
        tables, cluster = reading.tables, reading.tables.cluster
        source = tables[Source].get((TaskGroup.table_name,))
        if problem := cluster.problem or (source.problem if source and source.stale else None):
            # It may be from before ray.init() was called.
            return problem if reading.serial >= watcher.supervisor.target_serial else None
        if reading is self._reading or source is None or source.as_of is None:
            return None
        if cluster.own_job and (cluster.session, cluster.own_job) != self._job:
            if self._counter and self.has_user_moved_on:
                return None
            if self._counts.groups:  # ray.shutdown() came before that job's last records
                self._earlier = self._earlier.joined(self._counts.as_lower_bounds())
            self._job = cluster.session, cluster.own_job
            self._counter = BlockCounter(cluster.own_job, self._start)
        if self._counter and cluster.session != self._job[0]:
            return None
        # The offset is in whole seconds.
        self._read_at = source.as_of - cluster.clock_offset - 0.5 * bool(cluster.clock_offset)
        self._reading = reading
        if counter := self._counter:
            counter.has_user_moved_on = self.has_user_moved_on
            counter.ledger.end = end or counter.ledger.end
            self._counts = counter.count(tables, source.as_of)
            if counter.ledger.num_late >= MANY_LATE:
                self._busy_at = self._read_at
        return None

    def _due(self, end: float) -> float:
        """The time from which on a reading has all that happened before the block ended."""
        delay, counts = REPORT_DELAY, self._counts
        if self._read_at >= end + REPORT_DELAY:
            if counts.sum("waiting", "running") or not counts.groups:
                delay = UNFINISHED_DELAY
            counter, reading = self._counter, self._reading
            if counter and reading and counter.ledger.awaits_dead_actor(reading.tables):
                delay = DEAD_ACTOR_DELAY
        return max(end + delay, self._busy_at + REPORT_DELAY)

    def _has_reading_of(self, watcher: Watcher, due: float) -> bool:
        """Once that time has come, it asks for a reading instead of waiting for the next one."""
        if self._read_at < due <= time.time() and self._asked_at < due:
            self._asked_at = time.time()
            watcher.supervisor.update_request(force=True)
        return self._read_at >= due
