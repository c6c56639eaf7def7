"""Failures"""

from dataclasses import dataclass
from typing import Annotated, Literal

from ipyray.backends.core.columns import PRIVATE, Time
from ipyray.backends.core.row import Row, table

Recovery = Literal["yes", "retrying", "partly", "no", "unknown"]


@dataclass(frozen=True)
class StackFrame:
    function: str
    file: str
    line: int
    code: str | None
    is_rays: bool
    """Whether the file is one of Ray's own."""


@table("failures", key=("failure_id",), kind="insight")
class Failure(Row):
    """A group of like failures with one root cause. docs/failures.md describes the columns."""

    kind: str
    """`task`, `actor`, `job`, `node` or `train_run`."""
    name: str | None
    job_id: str | None = None
    cause: str
    error_type: str | None = None
    count: int = 1
    first_time: Time | None
    last_time: Time | None
    node_id: str | None = None
    """Null if it is unknown, or if the failures were on several nodes."""
    recovered: bool | None = None
    message: str
    traceback: str | None = None
    fix: str | None = None
    failure_id: str

    title: Annotated[str, PRIVATE]
    """One line, such as "preprocess: 37 tasks raised ValueError: bad row"."""
    note: Annotated[str | None, PRIVATE] = None
    """A second line, such as "on 3 nodes"."""
    count_text: Annotated[str, PRIVATE]
    """Such as "37 tasks" or "3 kills"."""
    recovery: Annotated[Recovery, PRIVATE] = "unknown"
    recovery_note: Annotated[str | None, PRIVATE] = None
    """Such as "None was retried"."""
    times: Annotated[tuple[float, ...], PRIVATE] = ()
    """When the latest 100 happened, the oldest first."""
    frames: Annotated[tuple[StackFrame, ...], PRIVATE] = ()
    """Of the latest traceback, the outermost first."""
    error: Annotated[str | None, PRIVATE] = None
    """The lines that follow those frames, or Ray's own report if there is no traceback."""
    affected: Annotated[tuple[str, ...], PRIVATE] = ()
    """Other work that failed because of this, such as "12 preprocess tasks, all retried"."""
    job_ids: Annotated[tuple[str, ...], PRIVATE] = ()
    """The jobs whose work it hit. A lost node has no `job_id`, and may hit several."""
    task_id: Annotated[str | None, PRIVATE] = None
    """Of the latest one, as are the next four."""
    attempt: Annotated[int | None, PRIVATE] = None
    actor_id: Annotated[str | None, PRIVATE] = None
    last_node_id: Annotated[str | None, PRIVATE] = None
    pid: Annotated[int | None, PRIVATE] = None
    run_id: Annotated[str | None, PRIVATE] = None
