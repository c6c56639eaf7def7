"""The query for stacks, and its answer."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import BaseModel

from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.limits import MAX_NAME_CHARS
from ipyray.backends.core.problems import Problem
from ipyray.backends.subjects.logs.handles import name_or_id

Kind = Literal["run", "actor", "task"]
_HOW_TO_NAME = {
    "run": "Pass its name, or its id from cluster.train_runs.",
    "actor": "Pass its handle, its name, or its id from cluster.actors.",
    "task": "Pass its ObjectRef, its function's name, or its id from cluster.tasks.",
}
READING_SECONDS, DUMP_SECONDS = 30, 15
"""No dump is started after the first of these times, and each dump may take the second."""
REPORT_DELAY = 1.2
"""Seconds. Ray's workers report their tasks once a second."""


@dataclass(frozen=True)
class StackRequest:
    """Its values are checked, since they come from a user or from a browser."""

    kind: Kind
    name: str

    @classmethod
    def of(cls, names: dict[Kind, str | None]) -> "StackRequest":
        given = [(kind, name_or_id(kind, name)) for kind, name in names.items() if name is not None]
        if len(given) != 1:
            raise ArgumentError("Say whose stacks to read, with one of run, actor and task.")
        return cls(*given[0])

    def __post_init__(self) -> None:
        kind, name = self.kind, self.name
        if kind not in list(_HOW_TO_NAME):
            raise ArgumentError("Only a run, an actor or a task has stacks.")
        is_text = isinstance(name, str) and 0 < len(name) <= MAX_NAME_CHARS
        if not is_text or name.encode(errors="ignore").decode() != name:
            raise ArgumentError(
                f"{kind} must be a str of 1 to {MAX_NAME_CHARS:,} Unicode characters. "
                + _HOW_TO_NAME[kind]
            )


class Frame(NamedTuple):
    function: str
    file: str
    """As py-spy gives it: the path from its top-level package."""
    line: int | None
    is_rays: bool


class Thread(NamedTuple):
    name: str
    frames: list[Frame]
    """The innermost first."""


class Process(BaseModel):
    actor_id: str | None = None
    task_id: str | None = None
    world_rank: int | None = None
    is_late: bool = False
    """Whether the other ranks of its run are waiting for it."""
    threads: list[Thread] = []


class Stacks(BaseModel):
    time: float
    """When the reading began, on the head's clock."""
    processes: list[Process]
    """Those that could be read."""
    notes: list[Problem] = []
    """Which processes are missing or cut, and why."""
