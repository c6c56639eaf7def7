"""The query for a log, and its answer."""

import numbers
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from ipyray.backends.core.arguments import hint
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.limits import MAX_LOG_LINES, MAX_NAME_CHARS
from ipyray.backends.core.problems import Problem
from ipyray.backends.subjects.logs.handles import name_or_id

Kind = Literal["actor", "task", "job", "node"]
KINDS: tuple[Kind, ...] = "actor", "task", "job", "node"
STREAMS = "stdout", "stderr"
_HOW_TO_NAME = {
    "actor": "Pass its handle, its name, or its id from cluster.actors.",
    "task": "Pass its ObjectRef, its function's name, or its id from cluster.tasks.",
    "job": 'Pass its name, its id, its submission id, or "mine".',
    "node": "Pass its name or id from cluster.nodes.",
    "file": 'Pass its name, such as "raylet.out".',
    "grep": "Pass the text that the lines must contain.",
}


@dataclass(frozen=True)
class LogRequest:
    """Its values are checked, since they come from a user or from a browser."""

    kind: Kind
    name: str
    file: str | None = None
    attempt: int | None = None
    """Of a task. By default, the latest that has started."""
    lines: int = 200
    stream: str = "stdout"
    grep: str | None = None

    @classmethod
    def of(cls, names: dict[Kind, str | None], **options: object) -> "LogRequest":
        given = [(kind, name_or_id(kind, name)) for kind, name in names.items() if name is not None]
        if len(given) != 1:
            raise ArgumentError("Say whose log to read, with one of actor, task, job and node.")
        lines = options.get("lines")
        if not isinstance(lines, bool) and isinstance(lines, numbers.Integral):
            options["lines"] = int(lines)  # it may be one of NumPy's
        return cls(*given[0], **options)  # type: ignore[arg-type]

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ArgumentError(f"That has no log. {hint('', KINDS)}")
        _check_text(self.kind, self.name)
        for name, text in {"file": self.file, "grep": self.grep}.items():
            if text is not None:
                _check_text(name, text)
        if self.file is not None and self.kind != "node":
            raise ArgumentError('file goes only with node, as in node="head", file="raylet.out".')
        if not isinstance(self.stream, str) or self.stream not in STREAMS:
            raise ArgumentError(f"There is no such stream. {hint(self.stream, STREAMS)}")
        if type(self.lines) is not int or not 1 <= self.lines <= MAX_LOG_LINES:
            raise ArgumentError(f"lines must be a whole number from 1 to {MAX_LOG_LINES:,}.")
        if self.attempt is not None and (type(self.attempt) is not int or self.attempt < 0):
            raise ArgumentError("attempt must be a whole number, counting from 0.")


def _check_text(name: str, text: object) -> None:
    if not isinstance(text, str):
        fault = f"must be a str, not {type(text).__name__}"
    elif not text and name != "grep":
        fault = "is empty"
    elif len(text) > MAX_NAME_CHARS:
        fault = f"is longer than {MAX_NAME_CHARS:,} characters"
    elif text.encode(errors="ignore").decode() != text:
        fault = "is not valid Unicode"
    else:
        return
    raise ArgumentError(f"{name} {fault}. {_HOW_TO_NAME[name]}")


class Log(BaseModel):
    text: str
    """The lines, with a newline after each one."""
    owner_id: str
    """The id of the actor, task, job or node."""
    node_id: str | None = None
    pid: int | None = None
    file: str | None = None
    is_open: bool = False
    """Whether the last line is still being written."""
    has_ended: bool = False
    """Whether its writer has ended, so that no more lines will come."""
    notes: list[Problem] = []
    """What the reader should know about these lines."""

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")[:-1]


def joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
