"""Failures"""

import builtins
from typing import Annotated, Literal

from ipyray.backends.core.columns import (
    PRIVATE,
    Code,
    ErrorText,
    FailureId,
    Id,
    JobId,
    TextKind,
    Time,
)
from ipyray.backends.core.row import Row, table
from ipyray.backends.core.tracebacks import StackFrame

Recovery = Literal["yes", "retrying", "partly", "no", "unknown"]
_BUILT_IN_ERRORS = "|".join(name for name in vars(builtins) if name.endswith("Error"))


@table("failure_groups", key=("failure_id",), frame=False, browser=False)
class FailureGroup(Row):
    """Like failures of tasks, actors or a job. `rows.py` joins these with nodes and Train runs."""

    failure_id: FailureId
    kind: Code
    """`task`, `actor`, `trial` or `job`."""
    name: Annotated[str, TextKind("function", may_hold_secrets=True)] | None
    """Null for the group into which old groups are merged, once there are too many."""
    job_id: JobId | None = None
    cause: Code
    error_type: Annotated[str, TextKind("error_type", keep=_BUILT_IN_ERRORS)] | None = None
    caused_by: FailureId | None = None
    """The group whose exception these passed on, or whose actor they were calls of."""
    managed_by: Code | None = None
    run_id: Id | None = None
    """The Train run that these actors belong to."""
    count: int = 1
    """Failed attempts. The next three count tasks or actors instead, by how they stand now."""
    num_recovered: int = 0
    num_retrying: int = 0
    num_lost: int = 0
    has_retries: bool = False
    """Whether any of them was retried or restarted."""
    first_time: Time | None = None
    last_time: Time | None = None
    times: tuple[Time, ...] = ()
    num_nodes: int = 0
    text: ErrorText | None = None
    """Ray's report of the latest one. The rest of the columns are of the latest one too."""
    task_id: Id | None = None
    attempt: int | None = None
    actor_id: Id | None = None
    node_id: Id | None = None
    pid: int | None = None


@table("failures", key=("failure_id",), kind="insight")
class Failure(Row):
    """A group of like failures with one root cause. docs/failures.md describes the columns."""

    kind: str
    """`task`, `actor`, `trial`, `job`, `node`, `train_run` or `dataset`."""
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
    dataset_id: str | None = None
    operator: str | None = None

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
