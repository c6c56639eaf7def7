"""What one source tells of a Train run, before it is joined with the actor table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ipyray.backends.model.limits import MAX_ERROR_CHARS

ENDED = ("FINISHED", "ERRORED", "ABORTED")


def shortened(error: str) -> str:
    """The middle goes, since a traceback names its exception last."""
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
class AttemptStory:
    start: float
    size: int | None
    running: float | None = None
    stopping: float | None = None
    error: str | None = None
    ranks: list[Rank] = field(default_factory=list)
    resources: dict[str, float] | None = None
    """Of one worker."""
    resizing: bool = False


@dataclass
class RunStory:
    name: str | None = None
    start: float | None = None
    end: float | None = None
    status: str | None = None
    """Only Train's state tracking reports one."""
    detail: str | None = None
    gave_up: float | None = None
    """When the failure policy chose to raise."""
    attempts: list[AttemptStory] = field(default_factory=list)
    stalls: list[tuple[float, float | None]] = field(default_factory=list)
    """From when to when an elastic run made no attempt, for want of its fewest workers."""
    fewest: int | None = None
