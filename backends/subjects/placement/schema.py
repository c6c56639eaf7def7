"""Placement groups"""

from dataclasses import dataclass
from typing import Annotated

from ipyray.backends.core.columns import (
    PRIVATE,
    Amount,
    Code,
    FreeText,
    Id,
    JobId,
    Labels,
    Name,
    ResourceName,
    Time,
)
from ipyray.backends.core.row import Row, table


@table("placement_groups", key=("placement_group_id",), sort_by=("created_time",))
class PlacementGroup(Row):
    """Placement groups that have not been removed."""

    placement_group_id: Id
    name: Name | None = None
    pool: Name | None = None
    """Its [pool](pools.md#other-frameworks-pools). Null if none is recognised."""
    framework: Code | None = None
    """The framework that made the pool."""
    state: Code
    strategy: Code | None
    """Without the GCS, it is known only of groups that were seen waiting."""
    job_id: JobId | None = None
    is_detached: bool = False
    created_time: Time | None = None
    scattered: FreeText | None = None
    """A [warning](pools.md#warnings) that its pool's ranks are scattered over nodes, or null. The
    wording may change."""
    doubled_up: FreeText | None = None
    """A warning that workers of its pool share a GPU by mistake, or null. The wording may
    change."""
    creator_actor_id: Id | None = None
    """Null if a driver or a task made the group."""
    idle_since: Time | None = None
    """Since when nothing has run in it. Tasks that ran before watching began are not known."""
    managed_by: Code | None = None
    """The Ray library that creates and removes it: `serve`, `tune`, `data`, `train`, or null."""
    placed_time: Annotated[Time | None, PRIVATE] = None
    topology: Annotated[Labels, PRIVATE] = {}
    """The label of its `topology_strategy`, with the value that Ray has chosen, or else ""."""


@table("bundles", key=("placement_group_id", "bundle_index"))
class Bundle(Row):
    """Each bundle of those groups, with its node."""

    placement_group_id: Id
    bundle_index: int
    node_id: Id | None
    """Null until the bundle is placed."""
    label_selector: Labels = {}
    pool_rank: int | None = None
    """Its rank, inferred from the order of its pool. Null if ranks do not follow bundles, or if a
    group of the pool is not placed."""
    gpu_ids: tuple[int, ...] | None = None
    """Ray's indices of its GPUs. Null until actors have held them."""
    occupied: bool = False
    """Whether an actor is in it, or a task is known to hold some of it."""


@table("bundle_resources", key=("placement_group_id", "bundle_index", "resource"))
class BundleResource(Row):
    """What each bundle reserves, and how much of that is used."""

    placement_group_id: Id
    bundle_index: int
    resource: ResourceName
    total: Amount
    used: Amount | None
    """Null if Ray does not tell."""


@dataclass(slots=True)
class Share:
    """A part of one GPU, and who has it."""

    kind: str
    """`actor`, `task` or `idle`. The last means that a bundle reserves it, and nothing holds it."""
    amount: float
    group: str | None = None
    bundle: int | None = None
    actor: str | None = None


@table("gpu_cells", key=("node_id", "position"), kind="insight")
class GpuCell(Row):
    """One GPU on the bundle map, and who has which share of it."""

    node_id: str
    position: int
    """Its place among the cells of its node."""
    index: int | None
    """None if Ray does not tell which GPU it is."""
    shares: list[Share]
    floating: bool
    """Whether it stands for one share that could be on any GPU with room, and not for a GPU."""
    unsure: bool
    """Whether its free part might hold a floating share."""
