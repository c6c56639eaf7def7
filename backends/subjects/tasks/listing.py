"""Keeps the rows of `tasks`: the unfinished attempts, and a bounded number of ended ones."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ipyray.backends.clients.task_records import Attempt, TaskRecord
from ipyray.backends.core.row import Key
from ipyray.backends.core.tables import Tables, TracedDict
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.tasks.schema import Task
from ipyray.backends.subjects.tasks.timing import Timing

MAX_WAITING, MAX_FINISHED, MAX_FAILED = 20_000, 50_000, 5000
MAX_FINISHED_AT_FIRST = 5000
"""Of the tasks that had finished before watching began. More would delay the first picture."""


class Update(NamedTuple):
    record: TaskRecord
    status: str
    timing: Timing
    cause: str | None = None
    failure_id: str | None = None


class TaskList:
    def __init__(self) -> None:
        self.rows: Mapping[Key, Task] = {}
        self.num_left_out = 0
        """Ended attempts that have no row."""
        self._finished: deque[Key] = deque()
        self._failed: deque[Key] = deque()
        self._waiting: set[Key] = set()
        self._unlisted: dict[Key, Update] = {}
        """The waiting attempts that are over the limit."""
        self._running: dict[Key, Timing] = {}
        self._is_first = True

    @property
    def num_unlisted(self) -> int:
        return self.num_left_out + len(self._unlisted)

    def apply(
        self,
        updates: Iterable[Update],
        gone: Iterable[Attempt],
        tables: Tables,
        now: float,
        read_since: Mapping[str, float] = {},
    ) -> None:
        """The times are those of `TaskCounter.rows`."""
        latest: dict[Key, Update] = {update.record.key: update for update in updates}
        dropped: list[Key] = list(gone)
        for key in (*latest, *dropped):
            self._waiting.discard(key)
            self._unlisted.pop(key, None)
            self._running.pop(key, None)
        ended = [key for key, update in latest.items() if update.record.has_ended]
        for key in sorted(ended, key=lambda key: latest[key].record.end_time or 0):
            (self._failed if latest[key].status == "failed" else self._finished).append(key)
        most_finished = MAX_FINISHED_AT_FIRST if self._is_first else MAX_FINISHED
        for keys, most in ((self._finished, most_finished), (self._failed, MAX_FAILED)):
            while len(keys) > most:
                dropped.append(keys.popleft())
                self.num_left_out += 1
        for key in dropped:
            latest.pop(key, None)
        self._limit_waiting(latest)
        self._is_first = False

        put = {key: _row(update, tables) for key, update in latest.items()}
        self._running |= {key: x.timing for key, x in latest.items() if x.status == "running"}
        for key, timing in self._running.items():
            row = put.get(key) or self.rows[key]
            read_at = read_since.get(row.job_id, now)
            if (is_slow := timing.is_slow(read_at - (row.start_time or read_at))) != row.is_slow:
                put[key] = row.replace(is_slow=is_slow)
        if (dropped := [key for key in dropped if key in self.rows]) or put:
            self.rows = rows = TracedDict(self.rows, [*dropped, *put])
            for key in dropped:
                rows.pop(key, None)
            rows.update(put)

    def _limit_waiting(self, latest: dict[Key, Update]) -> None:
        """Those that were submitted first are listed first."""
        new = [key for key, update in latest.items() if update.status == "waiting"]
        listed = [key for key in new if key in self.rows]
        self._waiting.update(listed)
        for key in sorted(set(new) - set(listed), key=lambda x: latest[x].record.submit_time or 0):
            self._unlisted[key] = latest.pop(key)
        for key in list(self._unlisted)[: max(0, MAX_WAITING - len(self._waiting))]:
            self._waiting.add(key)
            latest[key] = self._unlisted.pop(key)


def _row(update: Update, tables: Tables) -> Task:
    record, node_id = update.record, update.record.node_id
    if record.is_constructor and record.pid:  # Ray names no node for a constructor
        actor = tables[Actor].get((record.actor_id,))
        node_id = actor.node_id if actor and actor.pid == record.pid else None
    start, end = record.start_time, record.end_time
    return Task(
        task_id=record.task_id,
        attempt=record.attempt,
        function=record.function,
        job_id=record.job_id,
        state=record.state,
        node_id=node_id,
        pid=record.pid,
        actor_id=record.actor_id,
        parent_task_id=record.parent_task_id,
        resources=dict(record.request.resources),
        submit_time=record.submit_time,
        start_time=start,
        end_time=end,
        status=update.status,
        cause=update.cause,
        is_slow=bool(start and end and update.timing.is_slow(end - start)),
        placement_group_id=record.request.group_id,
        label_selector=dict(record.label_selector),
        failure_id=update.failure_id,
    )
