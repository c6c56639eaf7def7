"""Follows the rows of `tasks`, and decides which tasks a block of code has started.

A task is the block's own if this process submitted it while the block ran, or if one of the block's
own tasks submitted it. Ray takes a task's submit time from the clock of the process that submitted
it, so the clocks of other machines play no part.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from ipyray.backends.core.changes import parse_json
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.tables import PackedTable, Tables, difference
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.tasks.schema import Task
from ipyray.backends.subjects.tasks.timing import Timing

OWN, OTHER, UNKNOWN = "own", "other", "unknown"
UNFINISHED = "waiting", "running"


class Entry(NamedTuple):
    """One task, as its latest attempt stands."""

    group: Key
    """The key of its row in `task_groups`."""
    origin: str
    parent_id: str | None
    actor_id: str | None
    submit_time: float | None
    """Of its first attempt. None if that was never listed."""
    attempt: int
    status: str
    waits_for_inputs: bool
    is_slow: bool
    start_time: float | None
    end_time: float | None
    failure: tuple[str | None, str] | None
    """The id and the cause of its latest failure."""


class FailureKey(NamedTuple):
    failure_id: str | None
    cause: str
    function: str
    status: str


class Ledger:
    """The counts outlast the rows, and memory is bounded by the limits of `tasks`."""

    def __init__(self, job_id: str, start: float) -> None:
        self.job_id, self.start, self.end = job_id, start, math.inf
        self.listed: dict[Key, Counter[str]] = defaultdict(Counter)
        """By group, the counts of all tasks that have had a row."""
        self.own: dict[Key, Counter[str]] = defaultdict(Counter)
        self.starts: dict[Key, dict[str, float]] = defaultdict(dict)
        """By group and task id, when the block's running tasks started."""
        self.unknown: dict[Key, Counter[str]] = defaultdict(Counter)
        self.timings: dict[Key, Timing] = defaultdict(Timing)
        self.first_submit: dict[Key, float] = {}
        self.last_end: dict[Key, float] = {}
        self.failures: Counter[FailureKey] = Counter()
        self.failed_actor_ids: set[str] = set()
        self.num_others_active = 0
        """The tasks that had not ended when the block began, and are not known to be its own."""
        self.has_own_waited = False
        self.num_late = 0
        """The rows of the last update that told of what happened before the block ended."""
        self.earliest_end: dict[str, float] = {}
        """By status, the earliest end time among the rows of the first update, of any job."""
        self._driver_id = "f" * 40 + job_id
        self._rows: Mapping[Key, Row | bytes] | None = None
        self._entries: dict[str, tuple[Any, ...]] = {}
        """Plain tuples, which Python's garbage collector does not have to visit."""
        self._undecided: set[str] = set()
        self._calls: Counter[str] = Counter()
        """By actor id, the block's calls that have not ended."""
        self._draw = random.Random(0)

    def is_own(self, task_id: str | None) -> bool:
        entry = self._entry(task_id)
        return entry is not None and entry.origin == OWN

    def awaits_dead_actor(self, tables: Tables) -> bool:
        """The last calls of a killed actor are listed as unfinished for a few seconds longer."""
        actors = _rows_of(tables, Actor)
        called = (actors.get((actor_id,)) for actor_id in self._calls)
        return any(_columns(actor)["state"] == "DEAD" for actor in called if actor is not None)

    def update(self, tables: Tables) -> None:
        rows, is_first = _rows_of(tables, Task), self._rows is None
        put, gone = difference(self._rows or {}, rows)
        self._rows, self.num_late = rows, 0
        has_changed_origin, job = False, self.job_id.encode()
        for packed in put.values():
            if not is_first and isinstance(packed, bytes) and job not in packed:
                continue
            row = _columns(packed)
            if is_first and (end := row.get("end_time")):
                status = "failed" if row.get("status") == "failed" else "finished"
                self.earliest_end[status] = min(end, self.earliest_end.get(status, end))
            # The calls of another job's actor belong to that job, whoever makes them.
            if row["job_id"] == self.job_id or row.get("parent_task_id") == self._driver_id:
                has_changed_origin |= self._add(row)
        while self._decide(list(self._entries if has_changed_origin else self._undecided)):
            pass
        for task_id, attempt in gone:
            if (entry := self._entry(task_id)) and entry.attempt == attempt:
                del self._entries[task_id]
                self._undecided.discard(task_id)
                self.starts[entry.group].pop(task_id, None)
                if entry.status in UNFINISHED:  # how it ended is not known
                    self._count(entry, -1)
                    self.num_others_active += entry.origin != OWN

    def _entry(self, task_id: str | None) -> Entry | None:
        found = self._entries.get(task_id or "")
        return None if found is None else Entry._make(found)

    def _add(self, row: Mapping[str, Any]) -> bool:
        """Returns whether the row overturns what was decided about its task.

        That happens if a worker reports a task before its owner has told when it was submitted.
        """
        task_id, attempt, status = row["task_id"], row["attempt"], row.get("status", "waiting")
        old = self._entry(task_id)
        failure = (row.get("failure_id"), row.get("cause") or "unknown")
        submit_time = old and old.submit_time if attempt else row.get("submit_time")
        if old and attempt < old.attempt:
            failure_known = old.failure or (failure if status == "failed" else None)
            new = old._replace(submit_time=submit_time, failure=failure_known)
        else:
            new = Entry(
                group=(row["job_id"], row["function"]),
                origin=old.origin if old else UNKNOWN,
                parent_id=row.get("parent_task_id"),
                actor_id=row.get("actor_id"),
                submit_time=submit_time,
                attempt=attempt,
                status=status,
                waits_for_inputs=row["state"] == "PENDING_ARGS_AVAIL",
                is_slow=status == "running" and row.get("is_slow", False),
                start_time=row.get("start_time"),
                end_time=row.get("end_time"),
                failure=failure if status == "failed" else old and old.failure,
            )
        new = new._replace(origin=self._origin(new))
        self._put(task_id, old, new)
        if new.origin == OWN:
            time = new.end_time or (None if old else new.submit_time)
            self.num_late += time is not None and time <= self.end
        return old is not None and old.origin not in (UNKNOWN, new.origin)

    def _origin(self, entry: Entry) -> str:
        if entry.parent_id == self._driver_id:
            if entry.submit_time is None:
                return UNKNOWN
            return OWN if self.start <= entry.submit_time <= self.end else OTHER
        parent = self._entry(entry.parent_id)
        return entry.origin if parent is None else parent.origin

    def _decide(self, task_ids: list[str]) -> bool:
        """Pass the origins of parents on to their children. Returns whether any changed."""
        has_changed = False
        for task_id in task_ids:
            entry = Entry._make(self._entries[task_id])
            if (origin := self._origin(entry)) != entry.origin:
                self._put(task_id, entry, entry._replace(origin=origin))
                has_changed = True
        return has_changed

    def _put(self, task_id: str, old: Entry | None, new: Entry) -> None:
        if old:
            self._count(old, -1)
        self._count(new, 1)
        self._entries[task_id] = tuple(new)
        if new.origin == OWN and new.status == "running" and new.start_time:
            self.starts[new.group][task_id] = new.start_time
        elif old:
            self.starts[old.group].pop(task_id, None)
        if new.origin == UNKNOWN and self._is_active(new):
            self._undecided.add(task_id)
        else:
            self._undecided.discard(task_id)
        if new.origin != OWN:
            return
        key, start, end = new.group, new.start_time, new.end_time
        self.has_own_waited |= new.status == "waiting"
        if new.submit_time:
            self.first_submit[key] = min(new.submit_time, self.first_submit.get(key, math.inf))
        if new.failure and new.actor_id:
            self.failed_actor_ids.add(new.actor_id)
        if end and not (old and old.origin == OWN and old.end_time == end):
            self.last_end[key] = max(end, self.last_end.get(key, end))
            if new.status != "cancelled":
                self.timings[key].add_end(start or end, end)
            if new.status == "finished" and start:
                self.timings[key].add_duration(max(0.0, end - start), self._draw)

    def _is_active(self, entry: Entry) -> bool:
        return entry.end_time is None or entry.end_time >= self.start

    def _count(self, entry: Entry, step: int) -> None:
        counters = [self.listed[entry.group]]
        if entry.origin == OWN:
            counters.append(self.own[entry.group])
            if entry.failure:
                self.failures[FailureKey(*entry.failure, entry.group[1], entry.status)] += step
            if entry.actor_id and entry.status in UNFINISHED:
                self._calls[entry.actor_id] += step
                if not self._calls[entry.actor_id]:
                    del self._calls[entry.actor_id]
        elif self._is_active(entry):
            self.num_others_active += step
            if entry.origin == UNKNOWN:
                counters.append(self.unknown[entry.group])
        for counts in counters:
            counts[entry.status] += step
            counts["retried"] += step * (entry.attempt > 0)
            counts["waiting_for_inputs"] += step * entry.waits_for_inputs
            counts["slow"] += step * entry.is_slow


def _rows_of(tables: Tables, row_type: type[Row]) -> Mapping[Key, Row | bytes]:
    """It leaves a live cluster's rows packed, so that only those that changed are parsed."""
    table = tables.by_name.get(row_type.table_name, {})
    return table.packed if isinstance(table, PackedTable) else table


def _columns(row: Row | bytes) -> dict[str, Any]:
    """A packed row may lack the columns that have their default."""
    return parse_json(row) if isinstance(row, bytes) else row.as_dict()
