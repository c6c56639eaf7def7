"""One waiting group, actor or shape of task, with its explanation."""

from dataclasses import dataclass
from typing import NamedTuple

from ipyray.backends.scheduling.fit_checker import FitResult
from ipyray.backends.scheduling.requests import ResourceRequest
from ipyray.backends.subjects.tasks.schema import TaskQueue


class TaskBlocker(NamedTuple):
    function: str
    job_id: str
    num_running: int


@dataclass(frozen=True)
class Wait:
    key: str
    kind: str
    """`group`, `actor` or `task`."""
    name: str | None
    shape: str
    result: FitResult
    since: float | None = None
    num_waiting: int | None = 1
    job_id: str | None = None
    placement_group_id: str | None = None
    actor_id: str | None = None
    managed_by: str | None = None
    is_internal: bool = False
    expected: bool = False
    """Whether the work is in a normal queue, as a Tune trial is behind its own sweep."""
    requests: tuple[ResourceRequest, ...] = ()
    queue: TaskQueue | None = None
    """The records of these tasks, if they have been read."""
    has_room: bool = False
    """Whether some node has had room for one of these tasks for some seconds."""
    task_blockers: tuple[TaskBlocker, ...] = ()
