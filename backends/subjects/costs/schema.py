"""Costs"""

from typing import Annotated, Literal

from ipyray.backends.core.columns import JobId, Name, NodeTypeName, TextKind, Time
from ipyray.backends.core.row import Row, record, table

Holder = Literal["known", "unknown", "nobody", "unwatched"]
Rates = tuple[float, ...]
"""In the order of `RATES`."""

RATES = "cpu", "gpu", "idle_gpu", "unmeasured_gpu", "node"
"""`node` is the number of nodes that an account pays for. It is 1 for time that was not watched."""
NO_RATES: Rates = (0.0,) * len(RATES)
ANY_TYPE = "*"
"""In `prices=`, it stands for every node whose type has no price of its own, or that has none."""


@record
class Cost(Row):
    """One row of `costs()`. Of the first six columns, the frame has those that `by=` selects."""

    job_id: str | None = None
    name: str | None = None
    session: str | None = None
    pool: str | None = None
    node_type: str | None = None
    user: str | None = None
    holder: str
    cpu_hours: float
    gpu_hours: float
    idle_gpu_hours: float
    unmeasured_gpu_hours: float
    cost: float | None


@table("cost_accounts", key=("account",), kind="insight")
class CostAccount(Row):
    """What one job holds in one pool on nodes of one type, or capacity that has no known holder."""

    account: int
    holder: Holder
    session: Annotated[str, TextKind("session")] | None = None
    job_id: JobId | None = None
    name: Name | None = None
    user: Annotated[str, TextKind("user")] | None = None
    pool: Name | None = None
    node_type: NodeTypeName | None = None


@table("cost_steps", key=("account", "start"), kind="insight")
class CostStep(Row):
    """What an account holds from a time on, until its next step."""

    account: int
    start: Time
    rates: tuple[float, ...]
    is_mean: bool = False
    """Whether it stands for several steps, so that a window must not begin or end inside it."""


@table("cost_span", key=(), kind="insight")
class CostSpan(Row):
    """The time that the steps cover."""

    start: Time
    end: Time | None
    """None if the last steps hold up to the latest reading."""
