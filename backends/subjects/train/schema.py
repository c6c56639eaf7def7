"""Train"""

from typing import Annotated

from ipyray.backends.core.columns import (
    MEASURED,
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
    TextKind,
    Time,
)
from ipyray.backends.core.row import Key, Row, table

SPENT_ON = "waiting", "starting", "running", "stopping", "failed", "other", "redone", "stalled"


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
    last_report_time: Time | None = None
    """When its workers last called `ray.train.report`. Null if they have not, or if that is not
    known."""
    stalled_since: Time | None = None
    """While the run is [stalled](train.md#stalls), the time of its last progress."""
    late_ranks: tuple[int, ...] = ()
    """The world ranks that the others wait for. In a stall, those that have not reached `report`
    although others have. Otherwise those that are [always late](train.md#slow-ranks)."""
    late_seconds: float | None = None
    """How long the others usually wait at each report for the ranks that are always late. Null if
    there are none, and in a stall."""
    report_interval: float | None = None
    """The usual seconds between two reports: the median of the latest ones."""
    stall_kind: Code | None = None
    """In a stall, where the ranks are. `waiting_for_ranks`: some are in `report`, and wait for
    `late_ranks`. `before_report`: none has reached it. `in_report`: all have reached it, and it has
    not returned, as when a checkpoint's upload hangs. `unknown`: Ray's task records do not tell."""
    metrics_thinned: bool = False
    """Whether `train_metrics` has only [some of its reports](train.md#long-runs)."""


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
    resumed_from: FilePath | None = None
    """The latest checkpoint of an earlier attempt, which `ray.train.get_checkpoint()` gives to this
    one. Ray does not tell whether the training function loads it."""
    resumed_from_time: Time | None = None
    """When that checkpoint was reported."""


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
    lateness: Annotated[tuple[float, ...], MEASURED] = ()
    """For each of the last 12 reports that all ranks reached, the seconds by which this rank came
    after the first one. The newest is last. It is empty if Ray's task records do not tell."""
    waiting_since: Annotated[Time | None, MEASURED] = None
    """In a stall, when this rank reached the `report` in which it waits for `late_ranks`."""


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
    saved_seconds: float | None = None
    """In the row `failed`, the part of `seconds` that was training which a checkpoint saved. Null
    in other rows, and if the run has no known checkpoint."""
    saved_gpu_hours: float | None = None
    """The same part of `gpu_hours`."""

    def order(self) -> Key:
        return self.run_id, (*SPENT_ON, self.spent_on).index(self.spent_on)


@table("train_setbacks", key=("run_id", "attempt", "start_time", "kind"))
class TrainSetback(Row):
    """The parts of the `running` phases that brought a run no further. They do not overlap."""

    run_id: Id
    attempt: int
    start_time: Time
    kind: Code
    """`stalled`, or `redone` for the training after an attempt's last checkpoint, if a failure or
    a resize led to another attempt."""
    end_time: Time | None
    """Null while a stall lasts."""
    gpu_hours: float | None
    """The GPUs that the attempt reserved, times the hours so far."""


@table("train_metrics", key=("run_id", "attempt", "report", "metric"))
class TrainMetric(Row):
    """The numbers that rank 0 passed to `ray.train.report`.

    [A long run is thinned](train.md#long-runs), and `sources` then says so.
    """

    run_id: Id
    attempt: int
    report: int
    """Train's own number for the report. It counts from 1, and goes on in later attempts."""
    metric: Annotated[str, TextKind("metric")]
    """Its key. The keys of nested dicts are joined by `/`."""
    time: Time
    value: float | None
    """Null if the value is not finite."""
    not_finite: Code | None = None
    """`nan`, `inf` or `-inf`, if that was the value."""


@table("train_checkpoints", key=("run_id", "attempt", "report"))
class TrainCheckpoint(Row):
    """The latest 1,000 checkpoints that rank 0 of each run reported.

    Train may have deleted one since, because of `num_to_keep`.
    """

    run_id: Id
    attempt: int
    report: int
    time: Time
    """When its upload had ended."""
    path: FilePath
