"""Counts each task once, by its latest attempt. The counts outlast Ray's own records."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from ipyray.backends.clients.task_records import MAX_REMEMBERED, Attempt, TaskRecord
from ipyray.backends.core.recent import RecentNumbers
from ipyray.backends.core.row import Key
from ipyray.backends.subjects.tasks.schema import OTHER_FUNCTIONS, TaskGroup
from ipyray.backends.subjects.tasks.timing import Timing, rounded

MAX_GROUPS = 2000
"""Beyond this many, the groups of ended jobs are dropped, the oldest first. If there are none,
further functions are counted together."""
_ENDED = "finished", "failed", "cancelled"
_FOR_INPUTS = "waiting_for_inputs"


@dataclass(eq=False)
class Group:
    job_id: str
    function: str
    is_internal: bool = False
    counts: Counter[str] = field(default_factory=Counter)
    timing: Timing = field(default_factory=Timing)
    submit_time: float | None = None
    end_time: float = 0.0
    last_nodes: tuple[tuple[str, float], ...] = ()
    """The last two nodes on which one of its tasks ended, and when."""


def status_of(record: TaskRecord) -> str:
    """A failed attempt may still turn out to be `cancelled`."""
    if record.death and not record.actor_id:  # after sys.exit(0), ray.get raises all the same
        return "failed"
    if record.has_ended:
        return record.state.lower()
    return "running" if record.state.startswith("RUNNING") else "waiting"


class TaskCounter:
    def __init__(self) -> None:
        self.unfinished: dict[str, TaskRecord] = {}
        """By task id, the latest attempts that have not ended."""
        self.ended_jobs: Collection[str] = ()
        self._groups: dict[Key, Group] = {}
        self._ended = RecentNumbers(MAX_REMEMBERED)
        """By the hash of a task's id, its attempt and status as one small number."""
        self._changed: set[Group] = set()
        self._rows: dict[Key, TaskGroup] = {}
        self._can_drop = True
        self._draw = random.Random(0)

    def group_of(self, record: TaskRecord) -> Group:
        key = record.job_id, record.function
        if (group := self._groups.get(key)) is None:
            # Once a job has that group, a task that was counted there must be found there again.
            other = record.job_id, OTHER_FUNCTIONS
            if other in self._groups or (len(self._groups) >= MAX_GROUPS and not self._drop_one()):
                key = other
            group = self._groups.setdefault(key, Group(*key))
        return group

    def latest_attempt(self, task_id: str) -> tuple[str, int]:
        """Its status and its number. The status is empty if the task is not known."""
        if record := self.unfinished.get(task_id):
            return status_of(record), record.attempt
        ended = self._ended.get(hash(task_id))
        return ("", 0) if ended is None else (_ENDED[ended % len(_ENDED)], ended // len(_ENDED))

    def add(self, record: TaskRecord, status: str) -> Group:
        group, task_id = self.group_of(record), record.task_id
        self._changed.add(group)
        if record.submit_time:
            group.submit_time = min(record.submit_time, group.submit_time or record.submit_time)
        was, ended = self.unfinished.get(task_id), self._ended.get(hash(task_id))
        attempt = was.attempt if was else -1 if ended is None else ended // len(_ENDED)
        if record.attempt < attempt:
            return group
        if was:
            self._remove(was, group)
        elif ended is not None:
            group.counts[_ENDED[ended % len(_ENDED)]] -= 1
        group.counts[status] += 1
        group.counts["retried"] += record.attempt > 0 >= attempt
        if not record.has_ended:
            self.unfinished[task_id] = record
            group.counts[_FOR_INPUTS] += record.state == "PENDING_ARGS_AVAIL"
            return group
        self._ended.put(hash(task_id), record.attempt * len(_ENDED) + _ENDED.index(status))
        start, end = record.start_time, record.end_time or 0
        group.end_time = max(group.end_time, end)
        if record.node_id:
            others = (x for x in group.last_nodes if x[0] != record.node_id)
            group.last_nodes = (*others, (record.node_id, end))[-2:]
        if status != "cancelled":
            group.timing.add_end(start or end, end)
        if status == "finished" and start:
            group.timing.add_duration(max(0.0, end - start), self._draw)
        return group

    def forget(self, attempts: Iterable[Attempt]) -> None:
        """These have ended in an unknown way, so they are in none of the counts."""
        for task_id, attempt in attempts:
            if (record := self.unfinished.get(task_id)) and record.attempt == attempt:
                self._remove(record, group := self.group_of(record))
                group.counts["retried"] -= attempt > 0
                if attempt and (ended := self._ended.get(hash(task_id))) is not None:
                    # Its earlier attempt stands for it again.
                    group.counts[_ENDED[ended % len(_ENDED)]] += 1
                    group.counts["retried"] += ended >= len(_ENDED)
                self._changed.add(group)

    def _remove(self, record: TaskRecord, group: Group) -> None:
        del self.unfinished[record.task_id]
        group.counts[status_of(record)] -= 1
        group.counts[_FOR_INPUTS] -= record.state == "PENDING_ARGS_AVAIL"

    def _drop_one(self) -> bool:
        for key, group in self._groups.items() if self._can_drop else ():
            is_done = not (group.counts["waiting"] or group.counts["running"])
            if is_done and group.job_id in self.ended_jobs and group not in self._changed:
                del self._groups[key]
                return True
        self._can_drop = False
        return False

    def rows(
        self, now: float, incomplete_jobs: Collection[str], read_since: Mapping[str, float] = {}
    ) -> dict[Key, TaskGroup]:
        """`now` is when all records were read. `read_since` has the jobs read after that."""
        since: dict[Group, float] = {}
        starts: dict[Group, list[float]] = {}
        for record in self.unfinished.values():
            group, time = self.group_of(record), record.submit_time or now
            since[group] = min(time, since.get(group, time))
            if record.start_time:
                starts.setdefault(group, []).append(record.start_time)
        old, rows = self._rows, {}
        for key, group in self._groups.items():
            row, is_lower_bound = old.get(key), group.job_id in incomplete_jobs
            if group in self._changed:
                group.timing.update()
            is_current = row and row.is_lower_bound == is_lower_bound and group not in since
            if row is None or not is_current or group in self._changed:
                read_at = read_since.get(group.job_id, now)
                running = [read_at - start for start in starts.get(group, ())]
                made = _row(
                    group, since.get(group), running, read_at, is_lower_bound=is_lower_bound
                )
                row = row if row is not None and row == made else made
            rows[key] = row
        self._changed, self._can_drop = set(), True
        self._rows = old if rows == old else rows
        return self._rows


def _row(
    group: Group, since: float | None, running: list[float], now: float, *, is_lower_bound: bool
) -> TaskGroup:
    counts, timing = group.counts, group.timing
    row = TaskGroup(
        job_id=group.job_id,
        function=group.function,
        waiting=counts["waiting"],
        running=counts["running"],
        finished=counts["finished"],
        failed=counts["failed"],
        cancelled=counts["cancelled"],
        retried=counts["retried"],
        waiting_for_inputs=counts[_FOR_INPUTS],
        submit_time=group.submit_time,
        end_time=None if since else group.end_time or None,
        is_lower_bound=is_lower_bound,
        is_internal=group.is_internal,
    )
    if group.is_internal:  # Train polls its workers all the time, which would fill a recording
        return row.replace(end_time=None)
    row = row.replace(median_seconds=timing.median, p95_seconds=timing.p95)
    if rate := since and timing.per_second(since, now):
        left = timing.seconds_left(row.waiting + row.running, rate, running)
        return row.replace(tasks_per_minute=rounded(60 * rate), seconds_left=left)
    return row
