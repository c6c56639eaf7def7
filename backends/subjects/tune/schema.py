"""Tune"""

from ipyray.backends.core.columns import Amount, ClassName, Code, Id, JobId, ResourceName, Time
from ipyray.backends.core.row import Row, table

COUNTS = "finished", "failed", "running", "queued"


@table("sweeps", key=("sweep_id",), sort_by=("start_time",), history=COUNTS, chart=True)
class Sweep(Row):
    """The latest 40 runs of a `Tuner`. Ray does not tell how many trials a sweep will have in all.

    See [how trials are counted](tune.md#how-trials-are-counted).
    """

    sweep_id: Id
    """It stays the same for as long as the cluster is watched."""
    name: ClassName | None = None
    """The name of the trainable function or class. Null until Ray tells it."""
    job_id: JobId | None = None
    queued: int | None = 0
    """The trials that Tune has asked resources for and has not started. More may be to come. Null
    if they cannot be told from those of another sweep."""
    running: int = 0
    """This includes the trials whose process is starting."""
    finished: int = 0
    """The trials that ended with no error, including those that a scheduler stopped or paused."""
    failed: int = 0
    """A trial that Tune retries counts once for each attempt."""
    resources: dict[ResourceName, Amount] | None = None
    """Of one trial, with the actors and groups that it creates. Null if the trials differ."""
    max_concurrent: int | None = None
    """How many trials fit at once on today's nodes, if nothing else runs there. Null if that is
    unknown, or if the sweep had ended before watching began."""
    limiting_resource: ResourceName | None = None
    """The resource that runs out at `max_concurrent`. Null if no single one does."""
    limited_by: Code | None = None
    """[Why no more trials run](tune.md#what-limits-a-sweep): `resources`, `other_work` or
    `setting`. Null if nothing is known to hold the sweep back."""
    peak_running: int = 0
    """The most trials that are known to have run at once."""
    resumed: int = 0
    """How often a trial went on from a checkpoint, and so may have been counted again."""
    unknown: int = 0
    """The trials that ended with their job, or whose ending Ray does not tell."""
    is_lower_bound: bool = False
    """Whether Ray may have dropped the records of some ended trials before they were read."""
    start_time: Time | None = None
    end_time: Time | None = None
    """When its last trial ended. Null until no trial has run or waited for 10 s."""


@table("sweep_limits", key=("sweep_id",), kind="insight")
class SweepLimit(Row):
    """How many trials of a sweep fit at once, and what keeps more from running, in words."""

    sweep_id: str
    message: str
    """Empty if that number is unknown."""
    detail: str
