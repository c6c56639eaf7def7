"""What the controller's log, or Train's state tracking, says about a run.

`rows.py` joins these records with the run's actors. Times are in seconds since 1970.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from ipyray.backends.core.limits import MAX_ERROR_CHARS

ENDED = ("FINISHED", "ERRORED", "ABORTED")


def shorten_error(error: str) -> str:
    """Cut the middle out of a long error, since a traceback names its exception at the end."""
    if len(error) <= MAX_ERROR_CHARS:
        return error
    gap = f"\n… (cut to {MAX_ERROR_CHARS:,} characters) …\n"
    half = (MAX_ERROR_CHARS - len(gap)) // 2
    return error[:half] + gap + error[-half:]


class Rank(NamedTuple):
    world: int
    local: int
    node: int
    ip: str
    pid: int


@dataclass
class TrainAttemptRecord:
    start: float
    size: int | None
    """The number of workers."""
    running: float | None = None
    """When the workers had all started."""
    stopping: float | None = None
    """When Train began to stop the workers."""
    error: str | None = None
    ranks: list[Rank] = field(default_factory=list)
    resources: dict[str, float] | None = None
    """The resources of one worker."""
    resizing: bool = False


@dataclass
class TrainRunRecord:
    name: str | None = None
    start: float | None = None
    end: float | None = None
    status: str | None = None
    """None unless Train's state tracking is on."""
    detail: str | None = None
    gave_up_at: float | None = None
    """When the failure policy decided to raise the error instead of trying again."""
    attempts: list[TrainAttemptRecord] = field(default_factory=list)
    capacity_waits: list[tuple[float, float | None]] = field(default_factory=list)
    """The start and end of each period in which an elastic run had no room for `min_workers`."""
    min_workers: int | None = None

    @property
    def waits_for_capacity(self) -> bool:
        return bool(self.capacity_waits) and self.capacity_waits[-1][1] is None
