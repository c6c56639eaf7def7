"""Sums up the unfinished tasks for `explain()`: which wait for a node, and which hold resources."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ipyray.backends.clients.task_records import TaskRecord
from ipyray.backends.core.resource_names import comparable
from ipyray.backends.core.row import Key
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.tasks.counting import TaskCounter, status_of
from ipyray.backends.subjects.tasks.schema import TaskGroup, TaskHolding, TaskQueue
from ipyray.backends.subjects.waiting.schema import PLACING_SECONDS, Demand

STANDSTILL = 60.0
"""A queue has stopped moving if no task has ended for so many seconds, nor for five medians."""
MAX_GENERATIONS = 20
MAX_PARENT_ACTORS = 1000


class QueueFinder:
    def __init__(self) -> None:
        self._tables = Tables()
        self._listed_at: dict[object, float] = {}
        """By shape, when Ray's list of waiting work last had it."""

    def note_demands(self, demands: Sequence[Demand], now: float) -> None:
        """Call it in every tick, since tasks may be read much less often."""
        kept = {shape: time for shape, time in self._listed_at.items() if now - time < 600}
        shapes = (_shape(x.resources, x.placement_group_id) for x in demands)
        self._listed_at = kept | dict.fromkeys(shapes, now)

    def tables(
        self,
        counter: TaskCounter,
        groups: Mapping[Key, TaskGroup],
        now: float,
        read_since: Mapping[str, float],
    ) -> Tables:
        """The times are those of `TaskCounter.rows`. An unchanged table stays the same object."""
        waiting: dict[Key, list[TaskRecord]] = defaultdict(list)
        running: dict[Key, list[TaskRecord]] = defaultdict(list)
        for task in counter.unfinished.values():
            # Ray takes 15 s to mark the tasks of a job that has ended.
            if task.task_type == "ACTOR_TASK" or task.job_id in counter.ended_jobs:
                continue
            group, request = counter.group_of(task), task.request
            owner = group.job_id, group.function, request.group_id
            if task.state == "PENDING_NODE_ASSIGNMENT":
                shape = *request.resources.items(), *sorted(task.label_selector.items())
                waiting[(*owner, task.actor_id, request.bundle_index, shape)].append(task)
            elif task.node_id and not task.actor_id:
                running[(*owner, task.node_id)].append(task)
        needs: dict[str, set[str]] = defaultdict(set)
        queues = [
            self._queue(key, tasks, counter, groups, needs, read_since.get(key[0], now))
            for key, tasks in waiting.items()
        ]
        made = Tables.of([*filter(None, queues), *(_holding(*x, needs) for x in running.items())])
        old = self._tables.by_name
        self._tables = Tables(
            {k: old[k] if old.get(k) == x else x for k, x in made.by_name.items()}
        )
        return self._tables

    def _queue(
        self,
        key: Key,
        tasks: list[TaskRecord],
        counter: TaskCounter,
        groups: Mapping[Key, TaskGroup],
        needs: dict[str, set[str]],
        now: float,
    ) -> TaskQueue | None:
        """It adds to `needs`, by task id, the resources for which that task's offspring wait."""
        first, queue_id, request = tasks[0], _id(key), tasks[0].request
        parent_ids = {task.parent_task_id for task in tasks}
        parents = [x for parent_id in parent_ids for x in _ancestors(parent_id, counter)]
        for parent in parents:
            needs[parent.task_id].update(request.resources)
        if first.actor_id and not (parents or first.setup):
            return None  # the actor's own row says all that there is to say
        oldest = min(task.submit_time or now for task in tasks)
        listed_at = self._listed_at.get(_shape(request.resources, request.group_id), 0)
        was, group = self._tables[TaskQueue].get((queue_id,)), groups[key[:2]]
        counted = counter.group_of(first)
        return TaskQueue(
            queue_id=queue_id,
            job_id=group.job_id,
            function=group.function,
            actor_id=first.actor_id,
            resources=dict(request.resources),
            label_selector=dict(first.label_selector),
            placement_group_id=request.group_id,
            bundle_index=request.bundle_index,
            num_waiting=len(tasks),
            since=was.since if was else min(oldest, now),
            is_standing=now - oldest > PLACING_SECONDS,
            is_unlisted=now - max(oldest, listed_at) > PLACING_SECONDS,
            has_started=bool(group.running or group.finished or group.failed),
            is_moving=now - counted.end_time < max(STANDSTILL, 5 * (group.median_seconds or 0)),
            ended_on=tuple(sorted(node for node, time in counted.last_nodes if time > oldest)),
            setup=first.setup,
            has_running_parent=bool(parents),
            parent_actor_ids=tuple(
                sorted({x.actor_id for x in parents if x.actor_id})[:MAX_PARENT_ACTORS]
            ),
        )


def _shape(resources: Mapping[str, float], group_id: str | None) -> object:
    """Without labels, which Ray's dashboard leaves out."""
    return comparable(resources), group_id


def _id(key: Key) -> str:
    return hashlib.sha256(ascii(key).encode()).hexdigest()[:16]


def _ancestors(parent_id: str | None, counter: TaskCounter) -> Iterator[TaskRecord]:
    for _ in range(MAX_GENERATIONS):
        parent = counter.unfinished.get(parent_id or "")
        if parent is None or status_of(parent) != "running":
            return
        yield parent
        parent_id = parent.parent_task_id


def _holding(key: Key, tasks: list[TaskRecord], needs: Mapping[str, set[str]]) -> TaskHolding:
    job_id, function, group_id, node_id = key
    amounts = Counter[str]()
    for task in tasks:
        amounts.update(task.request.resources)
    return TaskHolding(
        holding_id=_id(key),
        job_id=job_id,
        function=function,
        node_id=node_id,
        placement_group_id=group_id,
        num_running=len(tasks),
        resources=dict(amounts),
        children_need=tuple(
            sorted(set.intersection(*(needs.get(x.task_id, set()) for x in tasks)))
        ),
    )
