"""Tells which tasks were running at an earlier moment. Ray reports a task only afterwards."""

import copy
import heapq
import math
from collections import defaultdict

from ipyray.backends.core.row import Key
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.costs.following import Follower, Values, put
from ipyray.backends.subjects.costs.sharing import COUNTED, Claims
from ipyray.backends.subjects.tasks.schema import Task


class TaskTracker:
    """For one session. Tasks in a placement group, and actors' calls, hold nothing of their own."""

    def __init__(self) -> None:
        self._follow = Follower()
        self._time = -math.inf
        self._tasks: dict[Key, Values] = {}
        """The start, end, node, job and `COUNTED` amounts of the tasks that had not ended then."""
        self._job_ends: dict[str, float] = {}
        self._running: dict[Key, Values] = {}
        self._due: list[tuple[float, Key]] = []
        """A heap of the times at which tasks start and end."""
        self._held: dict[str, dict[tuple[str, str], float]] = defaultdict(dict)
        """By node, then by resource and job."""

    @property
    def has_news(self) -> bool:
        return bool(self._due)

    def copy(self) -> "TaskTracker":
        other = TaskTracker()
        vars(other).update({name: copy.copy(x) for name, x in vars(self).items()})
        other._held.update({node_id: dict(x) for node_id, x in self._held.items()})
        return other

    def add(self, tables: Tables, now: float) -> None:
        for key, row in self._follow.changes(tables, Task):
            was = self._tasks.get(key)
            if row is None:
                task = was and (was[0], min(was[1], now), *was[2:])
            else:
                start, end, status, node_id, job_id, resources, actor_id, group_id = row
                if actor_id or group_id or not (start and node_id):
                    continue
                end = end or (math.inf if status == "running" else now if was else start)
                amounts = map(resources.get, COUNTED)
                task = (start, end, node_id, job_id, *amounts) if was or end > self._time else None
            if task:
                self._note(key, task)

    def end_job(self, job_id: str, time: float) -> None:
        """Ray lists a job's tasks as running for 15 s after the job has ended."""
        if put(self._job_ends, job_id, time):
            for key, task in [x for x in self._tasks.items() if x[1][3] == job_id]:
                self._note(key, task)

    def _note(self, key: Key, task: Values) -> None:
        if task[0] < (job_end := self._job_ends.get(task[3], math.inf)) < task[1]:
            task = task[0], job_end, *task[2:]
        if put(self._tasks, key, task):
            for time in task[:2]:
                if time < math.inf:
                    heapq.heappush(self._due, (time, key))

    def move_to(self, time: float) -> set[str]:
        """Returns the nodes on which tasks have started or ended since the last call."""
        self._time, nodes = time, set()
        while self._due and self._due[0][0] <= time:
            key = heapq.heappop(self._due)[1]
            if (task := self._tasks.get(key)) is None:
                continue
            if was := self._running.pop(key, None):
                nodes.add(self._count(was, -1))
            if task[1] <= time:
                del self._tasks[key]
            elif task[0] <= time:
                self._running[key] = task
                nodes.add(self._count(task, 1))
        return nodes

    def claims(self, node_id: str) -> Claims:
        held = self._held.get(node_id, {}).items()
        return tuple([((resource, ("known", job_id, None)), x) for (resource, job_id), x in held])

    def _count(self, task: Values, sign: int) -> str:
        _, _, node_id, job_id, *amounts = task
        held = self._held[node_id]
        for resource, amount in zip(COUNTED, amounts, strict=True):
            if amount:
                key = resource, job_id
                put(held, key, round(held.get(key, 0) + sign * amount, 4) or None)
        return node_id  # type: ignore[no-any-return]
