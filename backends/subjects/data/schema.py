"""Ray Data"""

from typing import Annotated

from ipyray.backends.core.columns import (
    PRIVATE,
    Amount,
    Code,
    ErrorText,
    FailureId,
    Id,
    JobId,
    Labels,
    ResourceName,
    TextKind,
    Time,
)
from ipyray.backends.core.row import Row, table

DatasetId = Annotated[str, TextKind("dataset")]
"""It begins with the dataset's name, so redaction replaces it."""
OperatorName = Annotated[str, TextKind("operator", may_hold_secrets=True)]


@table("datasets", key=("dataset_id",), sort_by=("start_time",))
class Dataset(Row):
    """Each execution of a dataset: those that run, and the latest 100 that have ended."""

    dataset_id: DatasetId
    """Ray's id, as in its log. Each execution, such as each epoch, has its own."""
    name: Annotated[str, TextKind("name")] | None = None
    """What `Dataset.set_name()` gave it. Train gives it its key in `datasets=`."""
    job_id: JobId | None = None
    """Null if it [cannot be told](data.md#where-the-figures-come-from)."""
    state: Code
    """`RUNNING`, `FINISHED`, `FAILED`, `ABORTED` if the process that ran it has gone, or `UNKNOWN`
    if its log cannot tell how it ended, or has fallen silent while that process is not known."""
    start_time: Time
    end_time: Time | None = None
    bottleneck: OperatorName | None = None
    """The operator that [limits its speed](data.md#the-bottleneck), if one clearly does. Of an
    ended dataset, it is the one that did so for most of the time."""
    seconds_left: float | None = None
    """At the recent speed. Null unless [every operator](data.md#time-left) has an estimate."""
    run_id: Id | None = None
    """The Train run that it feeds."""
    consumer: Code | None = None
    """`waiting` if the code that reads its output takes each block as soon as it is ready, and
    `behind` if blocks pile up for that code. Null if neither is clear."""
    consumer_since: Time | None = None
    """Since when that has been so."""
    progress_time: Time | None = None
    """When Ray logged the figures in `operators`. Null while they are unknown."""
    error: ErrorText | None = None
    """The first line of the error with which it failed."""
    failure_id: Annotated[FailureId | None, PRIVATE] = None
    """The failure of a task or an actor that ended it."""
    traceback: Annotated[ErrorText | None, PRIVATE] = None
    """Of that failure, if Ray's record of the task lacks it."""

    @property
    def title(self) -> str:
        return self.name or self.dataset_id

    @property
    def label(self) -> str:
        """The title, which also tells epochs apart. Ray's id ends with the earlier executions."""
        earlier = self.dataset_id.rpartition("_")[2]
        is_repeat = self.name and earlier.isdecimal() and int(earlier)
        return f"{self.name} (execution {int(earlier) + 1})" if is_repeat else self.title


@table("operators", key=("dataset_id", "operator_index"))
class Operator(Row):
    """The operators of each dataset. Ray logs their figures every 5 s.

    A figure is null if Ray has not logged it, or if it
    [could be another dataset's](data.md#several-datasets-at-once).
    """

    dataset_id: DatasetId
    operator_index: int
    """It counts from 0 in the order of the plan. Ray's `Input` placeholders are left out."""
    name: OperatorName
    """Ray's name, such as `MapBatches(Captioner)`. Fused operators are joined by `->`."""
    blocks_done: int | None = None
    blocks_total: int | None = None
    """Ray's estimate, until the operator has completed."""
    rows: int | None = None
    """The rows that it has put out. Once it has `completed`, this is the figure of
    `Dataset.stats()`. A write puts out one row for each of its tasks."""
    rows_per_second: float | None = None
    """Over the last 30 s, or longer if its blocks are slow. Null unless it runs, and for a
    write."""
    queued_blocks: int | None = None
    """The blocks that wait for it. For a read, these are the tasks that have not been started."""
    running_tasks: int | None = None
    """The tasks that it has submitted and that have not ended."""
    num_actors: int | None = None
    """The actors of its pool that are ready. It is 0 for an operator that runs tasks."""
    backpressured: bool | None = None
    """Whether Ray Data is holding it back."""
    status: Code | None = None
    """`waiting` for input, `starting` its actors, `running`, `held_back`, `bottleneck`,
    `completed`, or `stopped` with its dataset."""
    backpressure_policy: Code | None = None
    """Ray's name for what holds it back, such as `ResourceBudget`. Ray 2.49 gives none."""
    pending_actors: int | None = None
    """The actors of its pool that are starting or restarting."""
    resources: dict[ResourceName, Amount] | None = None
    """What one of its actors or tasks asks for."""
    label_selector: Annotated[Labels, PRIVATE] = {}
    kind: Annotated[Code, PRIVATE] = "other"
    """`tasks` or `actors` for an operator that maps blocks, and else `other`."""
    title: Annotated[OperatorName, PRIVATE]
    """The user's own function or class, if the operator has only one."""
    is_source: Annotated[bool, PRIVATE] = False
    is_write: Annotated[bool, PRIVATE] = False
    is_split: Annotated[bool, PRIVATE] = False
    """Whether it only deals the output to several readers."""
    is_engine: Annotated[bool, PRIVATE] = False
    """Whether it is the stage in which a batch LLM processor runs its model."""
    speed_times: Annotated[tuple[float, ...], PRIVATE] = ()
    """Up to 60 times, spread over its run."""
    speeds: Annotated[tuple[float, ...], PRIVATE] = ()
    """What `rows_per_second` was at those times."""
    failure_ids: Annotated[tuple[FailureId, ...], PRIVATE] = ()
    """The failures of its actors and tasks."""


@table("dataset_advice", key=("dataset_id",), kind="insight")
class DatasetAdvice(Row):
    """What limits or limited a dataset, and what would help."""

    dataset_id: str
    title: str
    evidence: str
    fix: str | None = None
    """A sentence. Ray does not tell an operator's other arguments, so there is no code to copy."""
    size: int | None = None
    """The number of actors or tasks that the fix proposes."""
