"""Tasks"""

from typing import Annotated

from ipyray.backends.core.columns import (
    PRIVATE,
    Amount,
    Code,
    FailureId,
    FunctionName,
    Id,
    JobId,
    Labels,
    ResourceName,
    TextKind,
    Time,
)
from ipyray.backends.core.row import Row, table

OTHER_FUNCTIONS = "(other functions)"


@table("task_groups", key=("job_id", "function"), sort_by=("job_id", "submit_time"))
class TaskGroup(Row):
    """The progress of each function and actor method of each job.

    It counts tasks, not attempts: a task that failed once and then succeeded is `finished` and
    `retried`. Each task is in exactly one of `waiting`, `running`, `finished`, `failed` and
    `cancelled`. See [how tasks are counted](tasks.md#how-tasks-are-counted).
    """

    job_id: JobId
    function: FunctionName
    """The name that Ray shows, such as `preprocess` or `Embedder.embed`. Past 2,000 names, the
    tasks of further names are counted together as `(other functions)`."""
    waiting: int = 0
    running: int = 0
    finished: int = 0
    failed: int = 0
    retried: int = 0
    """The tasks that have had more than one attempt."""
    median_seconds: float | None = None
    """Of the running times of finished tasks, as is `p95_seconds`. Null until one has finished."""
    p95_seconds: float | None = None
    cancelled: int = 0
    """The tasks that were ended on purpose: by `ray.cancel`, with a killed actor or a removed
    placement group, or with their job."""
    tasks_per_minute: float | None = None
    """How fast its tasks have been ending lately. Null if none is left, or if too few have
    ended."""
    seconds_left: float | None = None
    """How long the tasks that are submitted already will take at that rate. Null while
    [slow tasks](tasks.md#slow-tasks) hold up the rest."""
    submit_time: Time | None = None
    """When its first task was submitted."""
    end_time: Time | None = None
    """When its last task ended. Null while any task waits or runs."""
    is_lower_bound: bool = False
    """Whether some of its tasks may be missing from the counts. `sources` says why."""
    is_internal: bool = False
    """Whether these are calls that Ray or one of its libraries makes for its own work."""
    waiting_for_inputs: Annotated[int, PRIVATE] = 0
    """Those of `waiting` that wait for the result of another task."""

    @property
    def total(self) -> int:
        return self.waiting + self.running + self.finished + self.failed + self.cancelled


@table("tasks", key=("task_id", "attempt"), sort_by=("submit_time",))
class Task(Row):
    """Each attempt of a task: the unfinished ones, and the latest that failed or finished.

    `sources` says when it is cut. Ray's own calls are not listed.
    """

    task_id: Id
    attempt: int
    """It counts from 0, as Ray's `attempt_number` does."""
    function: FunctionName
    job_id: JobId
    state: Code
    """Ray's state, such as `PENDING_NODE_ASSIGNMENT`, `RUNNING`, `FINISHED` or `FAILED`."""
    node_id: Id | None = None
    """Null until the task has a worker, as is `pid`."""
    pid: int | None = None
    actor_id: Id | None = None
    """Null unless it is a call of an actor's method or constructor."""
    parent_task_id: Id | None = None
    """The task that submitted it. For a task that a driver submitted, it is the driver's own id."""
    resources: dict[ResourceName, Amount] = {}
    submit_time: Time | None = None
    start_time: Time | None = None
    end_time: Time | None = None
    status: Code = "waiting"
    """`waiting`, `running`, `finished`, `failed` or `cancelled`, as in `task_groups`."""
    cause: Code | None = None
    """Why it failed, as in [`failures()`](failures.md#causes)."""
    is_slow: bool = False
    """Whether it is [unusually slow](tasks.md#slow-tasks) for its function."""
    placement_group_id: Id | None = None
    label_selector: Labels = {}
    failure_id: Annotated[FailureId | None, PRIVATE] = None


@table("task_totals", key=("job_id",), kind="insight")
class TaskTotal(Row):
    """What the counts of a job's groups do not tell. Ray's own calls are left out."""

    job_id: str
    seconds_left: float | None
    """Null if some function with tasks left has no estimate."""
    num_slow: int
    """The running tasks that are unusually slow."""


@table("task_queues", key=("queue_id",), frame=False, browser=False)
class TaskQueue(Row):
    """The tasks of one function and shape that wait for a node, or one actor's constructor.

    This and `TaskHolding` change far less often than `tasks`, so `explain()` reads only them.
    """

    queue_id: Annotated[str, TextKind("id")]
    job_id: JobId
    function: FunctionName
    actor_id: Id | None = None
    resources: dict[ResourceName, Amount] = {}
    label_selector: Labels = {}
    placement_group_id: Id | None = None
    bundle_index: int | None = None
    num_waiting: int
    since: Time
    """When this queue was first seen, or its oldest task was submitted if that was earlier."""
    is_standing: bool = False
    """Whether one of its tasks has waited so long that Ray's other tables must have caught up."""
    is_unlisted: bool = False
    """Whether Ray's list of waiting work has long had nothing of this shape."""
    has_started: bool = False
    """Whether any task of this function runs or has run."""
    is_moving: bool = False
    """Whether tasks of this function have been ending lately."""
    ended_on: tuple[Id, ...] = ()
    """Up to two nodes on which tasks of this function have ended while these waited."""
    setup: tuple[Code, ...] = ()
    """The fields of its runtime environment that take time to set up, such as `pip`."""
    has_running_parent: bool = False
    """Whether the task or call that submitted one of them still runs."""
    parent_actor_ids: tuple[Id, ...] = ()
    """The actors whose running calls led to them."""


@table("task_holdings", key=("holding_id",), frame=False, browser=False)
class TaskHolding(Row):
    """The running tasks of one function on one node. Actors' calls hold nothing of their own."""

    holding_id: Annotated[str, TextKind("id")]
    job_id: JobId
    function: FunctionName
    node_id: Id
    placement_group_id: Id | None = None
    num_running: int
    resources: dict[ResourceName, Amount] = {}
    """What they ask for together. A task gives up its CPUs while it is blocked in `ray.get`."""
    children_need: tuple[ResourceName, ...] = ()
    """The resources for which every one of them has work waiting that it started."""
