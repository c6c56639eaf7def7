"""Train"""

from typing import Annotated

from ipyray.backends.core.columns import (
    PRIVATE,
    Amount,
    Code,
    CommandLine,
    ErrorText,
    FilePath,
    FreeText,
    Host,
    Id,
    JobId,
    Name,
    ResourceName,
    Time,
)
from ipyray.backends.core.row import Key, Row, table

SPENT_ON = "waiting", "starting", "running", "stopping", "failed", "other"


@table("train_runs", key=("run_id",), sort_by=("start_time",))
class TrainRun(Row):
    """The latest 200 runs of Ray Train."""

    run_id: Id
    """The actor id of the run's `TrainController`."""
    name: Name | None
    job_id: JobId | None = None
    status: Code | None
    """`INITIALIZING`, `SCHEDULING`, `RUNNING`, `RESTARTING`, `RESIZING`, `FINISHED`, `ERRORED` or
    `ABORTED`. Null if the controller's log cannot be read."""
    inferred: bool = False
    """Whether ipyray [inferred the ending](train.md#with-and-without-state-tracking)."""
    tracked: bool = False
    """Whether Train's state tracking was on."""
    start_time: Time | None
    end_time: Time | None = None
    detail: ErrorText | None = None
    """The error that ended the run, up to 50,000 characters.
    [Secrets are masked](recording.md#what-a-recording-holds)."""
    diagnosis: FreeText | None = None
    """[Why it does not start](train.md#why-it-does-not-start), or null. The wording may change."""
    entrypoint: CommandLine | None = None
    """The command line of its job."""
    log_path: FilePath | None = None
    """The controller's log, on the controller's node."""
    awaits_placement: Annotated[bool, PRIVATE] = False
    """Whether `diagnosis` ends with the reason why its placement group is not placed."""


@table("train_attempts", key=("run_id", "attempt"))
class TrainAttempt(Row):
    """Each attempt of a run to start its workers and keep them running."""

    run_id: Id
    attempt: int
    """It counts from 1."""
    status: Code | None
    """`PENDING`, `RUNNING`, `FINISHED`, `ERRORED` or `ABORTED`. An attempt that was ended for a
    resize is `FINISHED`."""
    start_time: Time
    end_time: Time | None = None
    num_workers: int | None = None
    detail: ErrorText | None = None
    """The error that ended the attempt."""
    resources: dict[ResourceName, Amount] | None = None
    """The resources of one worker."""
    lost_node_ids: tuple[Id, ...] = ()
    """The nodes of its workers that died before the attempt ended. A node that died up to a minute
    later counts too, if a worker was lost on it."""


@table("train_workers", key=("run_id", "attempt", "world_rank"))
class TrainWorker(Row):
    """The workers of each attempt."""

    run_id: Id
    attempt: int
    world_rank: int
    local_rank: int
    node_rank: int
    actor_id: Id | None = None
    node_id: Id | None = None
    node_ip: Host | None = None
    pid: int | None = None
    gpu_ids: tuple[int, ...] | None = None
    status: Code | None = None
    """The state of the worker's actor."""
    cpu_percent: float | None = None
    """Measured while the worker is alive, as is `memory_used`."""
    memory_used: int | None = None
    log_path: FilePath | None = None
    """The worker's log, on the worker's node."""
    resources: dict[ResourceName, Amount] | None = None


@table(
    "train_phases", key=("run_id", "attempt", "phase"), sort_by=("run_id", "attempt", "start_time")
)
class TrainPhase(Row):
    """The time of each attempt, split into phases.

    | Phase | Lasts until |
    |---|---|
    | `waiting` | The attempt's placement group is placed |
    | `starting` | All workers have started |
    | `running` | An error, a resize or the end of the run |
    | `stopping` | The workers are gone |
    """

    run_id: Id
    attempt: int
    phase: Code
    start_time: Time
    end_time: Time | None
    """Null while the phase lasts."""


@table("train_gpus", key=("run_id", "attempt", "world_rank", "device_index"))
class TrainGpu(Row):
    """The measured use of each worker's GPUs.

    See [how it is measured](train.md#measured-use). A dead worker keeps the last reading that this
    monitor saw.
    """

    run_id: Id
    attempt: int
    world_rank: int
    device_index: int
    """The machine's own index of the GPU."""
    name: Code | None = None
    utilization: float | None = None
    memory_used: int | None = None
    memory_total: int | None = None


@table("train_costs", key=("run_id", "spent_on"))
class TrainCost(Row):
    """Where the time and the GPU-hours of each run went."""

    run_id: Id
    spent_on: Code
    """One of [these parts](train.md#where-the-time-went)."""
    seconds: float
    gpu_hours: float | None

    def order(self) -> Key:
        return self.run_id, (*SPENT_ON, self.spent_on).index(self.spent_on)
