"""Waiting work"""

from dataclasses import dataclass
from typing import Annotated

from ipyray.backends.core.columns import (
    PRIVATE,
    Amount,
    Code,
    Id,
    Labels,
    ResourceName,
    TextKind,
    Time,
)
from ipyray.backends.core.row import Row, table

PLACING_SECONDS = 8.0
"""How long Ray is given to use free resources, since its readings lag by several seconds."""
MAX_BLOCKERS = 8


@table(
    "demands",
    key=("demand_id",),
    sort_by=("kind", "placement_group_id", "bundle_index"),
    browser=False,
)
class Demand(Row):
    """Work that waits for resources, with one row for each shape of request.

    From about 100 shapes on, Ray drops some and undercounts others. `sources` then says so.
    """

    demand_id: Annotated[str, TextKind("id")]
    """It stays the same while that shape waits."""
    kind: Code
    """`task_or_actor` (Ray does not tell them apart), `bundle`, or `standing_request`."""
    resources: dict[ResourceName, Amount]
    label_selector: Labels = {}
    num_waiting: int
    """How many requests have this shape."""
    placement_group_id: Id | None = None
    """With `bundle_index`, the bundle that waits, or in which tasks or actors wait."""
    bundle_index: int | None = None
    first_seen: Time | None = None
    """For a bundle, when its group was asked for. Otherwise, when ipyray first saw the shape."""
    fallbacks: Annotated[tuple[Labels, ...], PRIVATE] = ()
    """The label selectors of its `fallback_strategy`, in the order in which Ray tries them."""
    seen_arriving: Annotated[bool, PRIVATE] = False
    """Whether it began to wait while the cluster was being watched, so that its age is known."""


@table("releases", key=("node_id", "resource", "time"), frame=False, browser=False)
class Release(Row):
    """A resource came free on a node in the last `PLACING_SECONDS`, while work was waiting."""

    node_id: Id
    resource: ResourceName
    time: Time
    free_before: Amount


@table("alert_thresholds", key=(), frame=False, browser=False)
class AlertThresholds(Row):
    """The seconds after which a wait, or an idle GPU, needs attention.

    It has a row only if the user has set one. It is recorded, so a replay has the same alerts.
    """

    waiting_after: float = 60
    idle_after: float = 300


@dataclass(frozen=True)
class ShownFix:
    title: str
    code: str
    """Empty if the title is all the advice that there is."""


@dataclass(frozen=True)
class ShownBlocker:
    id: str
    name: str
    is_actor: bool
    idle: bool
    owner: str
    since: float | None
    num_tasks: int = 0
    """If it is not zero, these are running tasks: `name` is their function and `id` their job."""


@dataclass(frozen=True)
class Bar:
    """How much of the limiting resource a node, a node type or the whole cluster has."""

    label: str
    free: float
    used: float = 0
    reserved_idle: float = 0


@table("waits", key=("wait_id",), kind="insight")
class ShownWait(Row):
    """One row of `explain()`, as the Waiting view draws it."""

    wait_id: str
    kind: str
    name: str | None
    shape: str
    since: float | None
    num_waiting: int | None
    job_id: str | None
    owner: str | None
    """Such as "this notebook" or "job 02000000"."""
    placement_group_id: str | None
    actor_id: str | None
    managed_by: str | None
    is_internal: bool
    """Whether it is one of Ray's own actors."""
    expected: bool
    """Whether it is in a normal queue, as a Tune trial is behind its own sweep."""
    reason: str
    message: str
    resource: str | None
    needed: float | None
    bars: tuple[Bar, ...]
    scaling: str | None
    note: str
    """What the autoscaler does about it."""
    launched: float | None
    """Since when the nodes that it needs have been launching."""
    fix: ShownFix | None
    blockers: tuple[ShownBlocker, ...]
    title: str
    """Its name, or else the number of tasks."""
    rank: float
    """The worst wait has the lowest. A normal queue comes after all work that is held up."""
    is_hopeless: bool
    """Whether it will never start."""
    is_held_up: bool
    """False in a normal queue, and if it only waits for something else to finish."""
    is_rays_own_start: bool
    """Whether it is one of Ray's own actors and is starting. Those get no card."""
    overdue_from: float | None
    """When the autoscaler should have launched a node for it."""


@table("idles", key=("idle_id",), kind="insight")
class ShownIdle(Row):
    """One holder of `unused()`, as the Waiting view draws it."""

    idle_id: str
    name: str | None
    reason: str
    message: str
    amounts: dict[str, float]
    since: float | None
    fix: ShownFix | None
    job_id: str | None
    placement_group_id: str | None


@table("old_reasons", key=(), kind="insight")
class OldReasons(Row):
    """It has a row while `waits` and `idles` are kept from an earlier reading."""

    as_of: float


@table("backlog", key=(), kind="insight")
class Backlog(Row):
    """All waiting tasks and actors in one sentence. It has no row if none wait."""

    count: int
    scaling: str | None
    """As in `explain()`, or `not_launching` if the autoscaler could launch nodes and does not."""
    message: str


@table("unneeded_launches", key=("node_type",), kind="insight")
class UnneededLaunch(Row):
    """A node type with pending launches that no work is waiting for."""

    node_type: str
    message: str
