"""Joins a dataset's log with its job, its Train run, its actors and its failures."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.task_records import TaskRecord
from ipyray.backends.collector.subject import Tick
from ipyray.backends.core.recent import RecentDict
from ipyray.backends.subjects.data.bottleneck import kind_of
from ipyray.backends.subjects.data.executions import Execution
from ipyray.backends.subjects.data.owners import (
    LONGEST_START,
    Owner,
    Registrations,
    only_job,
    shared,
    train_run,
)
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.jobs.schema import Job

MAX_FAILURES = 20
"""Of one operator."""
SLACK = 2.0
"""Seconds by which the log's time of an event may differ from Ray's."""
LAST_MOMENTS = 10.0
"""A failure ended a dataset only if it came at most so many seconds before that end."""


class Request(NamedTuple):
    resources: Mapping[str, float]
    label_selector: Mapping[str, str]


@dataclass
class Links:
    """It is kept from tick to tick, since Ray forgets dead actors and old failures."""

    job_id: str | None = None
    run_id: str | None = None
    gone_at: float | None = None
    """When the process that ran it ended."""
    is_log_unreadable: bool = False
    is_watched: bool = False
    """Whether the end of that process would be noticed."""
    requests: dict[int, Request] = field(default_factory=dict)
    failure_ids: dict[int, tuple[str, ...]] = field(default_factory=dict)
    fatal_id: str | None = None
    traceback: str | None = None
    has_sought_traceback: bool = False


def pool_class(operator: str) -> str:
    return f"MapWorker({operator})"


class TaskRequests:
    """What the latest task of each function asked for. An operator's tasks bear its name."""

    def __init__(self) -> None:
        self.latest = RecentDict[tuple[str | None, str], TaskRecord](2000)

    def add(self, records: Iterable[TaskRecord]) -> None:
        for record in records:
            if not (record.actor_id or record.death):
                self.latest.put((record.job_id, record.function), record)


class Linker:
    """For one tick."""

    def __init__(self, tick: Tick, registrations: Registrations, tasks: TaskRequests) -> None:
        self._tick, self._registrations, self._tasks = tick, registrations, tasks

    @functools.cached_property
    def actors(self) -> dict[str | None, ActorRecord]:
        return {actor.row.actor_id: actor for actor in self._tick.actors}

    @functools.cached_property
    def _by_worker(self) -> dict[str | None, ActorRecord]:
        return {actor.worker_id: actor for actor in self._tick.actors}

    @functools.cached_property
    def _pools(self) -> dict[tuple[str | None, str], list[ActorRecord]]:
        pools = defaultdict(list)
        for actor in self._tick.actors:
            if not actor.dead and actor.row.class_name.startswith("MapWorker("):
                pools[actor.row.job_id, actor.row.class_name].append(actor)
        return pools

    @functools.cached_property
    def _failures(self) -> dict[tuple[str | None, str], list[FailureGroup]]:
        """By job, and by function or class."""
        found = defaultdict(list)
        for group in self._tick.tables[FailureGroup].values():
            name = group.name or ""
            if group.kind == "task" and name.startswith("MapWorker("):
                name = name.rpartition(".")[0]
            found[group.job_id, name].append(group)
        return found

    def update(self, links: Links, execution: Execution, utc_offset: float) -> None:
        start = execution.start - utc_offset
        ends = execution.first_report_time, execution.end and execution.end.time
        until = min(filter(None, (*ends, execution.start + LONGEST_START))) - utc_offset
        if owners := self._registrations.callers(start, until):
            links.job_id = shared(owner.job_id for owner in owners)
            if any(actors := [self.actors.get(owner.actor_id) for owner in owners]):
                links.run_id = shared(train_run(x, self._by_worker) for x in actors)
        else:
            links.job_id = links.job_id or only_job(self._tick.tables[Job].values(), start)
        if execution.end is None:
            self._note_process(links, execution, owners, start)
        if execution.is_open:
            self._note_requests(links, execution)
        self._note_failures(links, execution, utc_offset)

    def _note_process(
        self, links: Links, execution: Execution, owners: set[Owner], start: float
    ) -> None:
        links.is_watched = bool(owners) and all(
            owner.is_driver or owner.actor_id in self.actors for owner in owners
        )
        ends = [self._end_of(x, start) for x in owners or {Owner(links.job_id or "", "")}]
        node = self._tick.nodes.get(execution.node_id)
        if all(ends):
            links.gone_at = links.gone_at or max(filter(None, ends))
        elif node is None or not node.alive:
            links.gone_at = links.gone_at or (node and node.end_time) or self._tick.now
        elif links.is_watched or not execution.is_abandoned:
            links.gone_at = None

    def _end_of(self, owner: Owner, start: float) -> float | None:
        if actor := self.actors.get(owner.actor_id):
            is_restarted = actor.row.num_restarts and (actor.start_time or 0) > start
            is_gone = actor.row.state in ("DEAD", "RESTARTING") or is_restarted
            return actor.end_time or self._tick.now if is_gone else None
        job = self._tick.tables[Job].get((owner.job_id,))
        return job.end_time or self._tick.now if job and job.state == "FINISHED" else None

    def _note_requests(self, links: Links, execution: Execution) -> None:
        """What runs in a placement group does not draw on the cluster's free resources."""
        for index, step in enumerate(execution.steps):
            found: list[Request | None] = []
            if kind_of(step) == "actors":
                found = [
                    None if x.row.placement_group_id else Request(x.resources, x.row.label_selector)
                    for x in self._pools.get((links.job_id, pool_class(step.name)), ())
                ]
            elif task := self._tasks.latest.get((links.job_id, step.name)):
                request = Request(task.request.resources, task.label_selector)
                found = [None if task.request.group_id else request]
            if agreed := shared(found):
                links.requests[index] = agreed
            elif found:
                links.requests.pop(index, None)

    def _note_failures(self, links: Links, execution: Execution, utc_offset: float) -> None:
        end = execution.end
        start, until = execution.start - utc_offset, links.gone_at or self._tick.now
        until = (end.time - utc_offset if end else until) + SLACK
        fatal = []
        for index in execution.indices():
            name = execution.names[index]
            for key in (name, pool_class(name)):
                for group in self._failures.get((links.job_id, key), ()):
                    if times := [time for time in group.times if start <= time <= until]:
                        known = links.failure_ids.get(index, ())
                        if group.failure_id not in known and len(known) < MAX_FAILURES:
                            links.failure_ids[index] = (*known, group.failure_id)
                        if group.num_lost and times[-1] > until - SLACK - LAST_MOMENTS:
                            fatal.append((times[-1], group.failure_id))
        if fatal and end and end.error:
            links.fatal_id = max(fatal)[1]
