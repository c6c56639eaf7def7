"""Finds the job, the process and the Train run of a dataset. Its log names none of them.

Between logging its plan and its first report, each dataset calls `register_dataset` on Ray Data's
statistics actor. Ray's record of that call names the caller.
"""

import bisect
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from ipyray.backends.clients.actor_records import CONTROLLER, ActorRecord
from ipyray.backends.clients.task_records import TaskRecord
from ipyray.backends.core.limits import MAX_DATASETS
from ipyray.backends.subjects.jobs.schema import Job

T = TypeVar("T")

REGISTER = "_StatsActor.register_dataset"
LONGEST_START = 30.0
"""Seconds from a plan to that call, for a dataset whose first report is not known."""
_SLACK = 0.01
_NO_ACTOR = "f" * 24
_MAX_DEPTH = 5


class Owner(NamedTuple):
    job_id: str
    caller_id: str
    """The task or the driver in which the dataset runs."""

    @property
    def actor_id(self) -> str | None:
        """A task's id ends with that of its actor."""
        return None if _NO_ACTOR in self.caller_id else self.caller_id[16:] or None

    @property
    def is_driver(self) -> bool:
        return self.caller_id == f"{'f' * 40}{self.job_id}"


class Registrations:
    def __init__(self) -> None:
        self.calls: list[tuple[float, str, Owner]] = []
        """The time, the task's id and the caller, the oldest first."""

    def add(self, records: Iterable[TaskRecord]) -> set[Owner]:
        """Returns the owners of the datasets that are new."""
        new = set()
        for record in records:
            if record.function != REGISTER:
                continue
            if (time := record.submit_time) and (caller := record.parent_task_id):
                place = bisect.bisect_left(self.calls, (time, record.task_id))
                if place == len(self.calls) or self.calls[place][1] != record.task_id:
                    # The record's own job is the one that made the actor. An id ends with its job.
                    new.add(owner := Owner(caller[-8:], caller))
                    self.calls.insert(place, (time, record.task_id, owner))
        del self.calls[: -100 * MAX_DATASETS]
        return new

    def callers(self, start: float, end: float) -> set[Owner]:
        first, last = (bisect.bisect_left(self.calls, (x,)) for x in (start - _SLACK, end + _SLACK))
        return {owner for _, _, owner in self.calls[first:last]}


def shared(values: Iterable[T]) -> T | None:
    """The value that all have, if they agree."""
    listed = list(values)
    return listed[0] if listed and all(x == listed[0] for x in listed) else None


def only_job(jobs: Iterable[Job], time: float) -> str | None:
    """The job that was running at that time, if there was no other."""
    return shared(
        job.job_id
        for job in jobs
        if not job.is_internal and (job.start_time or 0) <= time <= (job.end_time or time)
    )


def train_run(actor: ActorRecord | None, by_worker: Mapping[str | None, ActorRecord]) -> str | None:
    """The run whose controller started this actor, perhaps by way of others."""
    for _ in range(_MAX_DEPTH):
        if actor is None or actor.short_class == CONTROLLER:
            break
        actor = by_worker.get(actor.owner_worker_id) if actor.owner_worker_id else None
    return actor.row.actor_id if actor and actor.short_class == CONTROLLER else None
