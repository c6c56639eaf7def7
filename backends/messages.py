"""What the kernel sends to its collector process, as one line of JSON for each message."""

import json
from typing import Any

from pydantic import BaseModel, ConfigDict

from ipyray.backends.core.problems import Problem
from ipyray.backends.core.target import Target
from ipyray.backends.scheduling.specs.spec import Spec


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    def line(self) -> bytes:
        try:
            return self.model_dump_json().encode() + b"\n"
        except ValueError:  # a variable or a file name has a byte that could not be decoded
            text = json.dumps(self.model_dump(), ensure_ascii=False, separators=(",", ":"))
            return text.encode(errors="replace") + b"\n"


class Request(Message):
    """Which cluster to poll, and how. It replaces the request before it."""

    serial: int
    """A new number asks for a reading of everything at once. That reading repeats the number."""
    target: Target
    interval: float
    spec: Spec | None = None
    stall_after: float | None = None
    waiting_after: float | None = None
    idle_after: float | None = None
    insights: bool = False
    """Whether to work out the tables that only views need."""


class Query(Message):
    """A question that is asked once, such as for the end of a log."""

    query_id: int
    name: str
    arguments: dict[str, Any]


class Answer(Message):
    """The collector's reply to a query. It may come between the lines of a change."""

    answer_to: int
    value: Any = None
    problems: list[Problem] = []


ANSWER_START = b'{"answer_to":'
QUERY_START = b'{"query_id":'
