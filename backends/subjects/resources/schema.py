"""Resources"""

from typing import Annotated

from ipyray.backends.core.columns import (
    MEASURED,
    PRIVATE,
    Amount,
    Code,
    FreeText,
    Host,
    Id,
    Labels,
    NodeName,
    NodeTypeName,
    ResourceName,
    TextKind,
    Time,
)
from ipyray.backends.core.row import Row, table


@table(
    "resources",
    key=("resource",),
    history=("total", "used", "reserved_idle", "free", "incoming"),
    zero_when_absent=True,
    chart=True,
)
class Resource(Row):
    """How much of each resource is used, reserved but idle, free, and incoming.

    If Ray reports a negative amount, it stays as it is, and `sources` calls the figures
    inconsistent.

    #### The object store

    The GCS counts only the objects that have no other copy, so its figure falls when a store is
    full and spills. `used` is therefore the store's measured content, or the GCS's figure if that
    is higher. It is never more than `total`.

    | Node | Measured by | Age |
    |---|---|---|
    | On this machine, at the GCS's address | Its raylet, with no need for a dashboard | Up to 5 s |
    | Any other | Ray's dashboard | Up to 20 s |
    | Any other, with no dashboard | Nothing. `used` is a lower bound, and `sources` says so | |
    """

    resource: ResourceName
    """Ray's name for it. Ray's bookkeeping resources (`node:…`, `…_group_…`, `bundle`) are left
    out."""
    total: Amount
    """The amount on living nodes. It is the sum of the next three columns."""
    used: Amount
    """Held by tasks and actors. For `object_store_memory`, it is
    [what the stores hold](#the-object-store)."""
    reserved_idle: Amount
    """Reserved by placement groups, but not held by any task or actor."""
    free: Amount
    """Neither used nor reserved."""
    incoming: Amount | None
    """On nodes that are launching. Null if the type of such a node does not state the amount."""


@table(
    "node_resources",
    key=("node_id", "resource"),
    history=("total", "used", "reserved_idle", "free"),
    zero_when_absent=True,
)
class NodeResource(Row):
    """The amounts of `resources`, for each living node."""

    node_id: Id
    resource: ResourceName
    total: Amount
    used: Amount
    reserved_idle: Amount
    free: Amount


@table(
    "nodes",
    key=("node_id",),
    sort_by=("name",),
    history=(
        "cpu_percent",
        "memory_used",
        "memory_total",
        "object_store_used",
        "object_store_spilled",
        "object_store_spill_rate",
    ),
)
class Node(Row):
    """Living and dead nodes, with their physical use. Ray measures that every 5 s."""

    node_id: Id
    name: NodeName
    """ipyray's name for it: `head`, or its type and launch order, such as `h100-2`. Use `node_id`
    to join frames."""
    ip: Host | None = None
    node_type: NodeTypeName | None = None
    state: Code
    """`ALIVE`, `DRAINING`, `DEAD`, or a state that a later Ray adds."""
    is_head: bool = False
    labels: Labels = {}
    idle_since: Time | None = None
    """Since when Ray has counted the node as idle."""
    activity: tuple[FreeText, ...] = ()
    """What keeps the node busy, in Ray's words. It is empty for an idle node."""
    cpu_percent: Annotated[float | None, MEASURED] = None
    memory_used: Annotated[int | None, MEASURED] = None
    memory_total: Annotated[int | None, MEASURED] = None
    object_store_used: Annotated[int | None, MEASURED] = None
    end_time: Time | None = None
    """When Ray noticed that the node was dead."""
    end_reason: Annotated[str, TextKind(None, may_hold_secrets=True)] | None = None
    """Ray's word for why the node ended, such as `AUTOSCALER_DRAIN_PREEMPTED`."""
    object_store_spilled: Annotated[int | None, MEASURED] = None
    """The bytes that the node has spilled since it started. The figure does not fall when spilled
    objects are deleted."""
    drain_reason: FreeText | None = None
    """Why a `DRAINING` node drains, and its deadline, from the end of the GCS's log. Without that
    log there is only the deadline. The wording may change."""
    object_store_spill_rate: Annotated[int | None, MEASURED] = None
    """The bytes spilled per second, as the mean of the last 30 s. It is null for up to 15 s after
    watching begins."""
    memory_threshold: int | None = None
    """The `memory_used` at which Ray starts to kill workers, from the
    [raylet's log](memory.md#the-kill-threshold). Null if it is unknown, or if there is none."""
    has_memory_monitor: Annotated[bool | None, PRIVATE] = None
    """Whether Ray kills workers for memory at all. None if that is unknown."""


@table(
    "devices",
    key=("node_id", "kind", "device_index"),
    history=("allocated", "utilization", "memory_used", "memory_total"),
)
class Device(Row):
    """Each GPU and other accelerator.

    The name and the measured columns are null if Ray was given only some of the machine's GPUs.
    """

    node_id: Id
    kind: Code
    """`GPU`, `NPU`, `TPU`, `HPU` or `neuron_cores`."""
    device_index: int
    """Ray's index of the device on its node."""
    name: Code | None = None
    """The make and model."""
    allocated: Amount | None = None
    """The share that actors hold. Null if a task on the node may hold some of the device."""
    utilization: Annotated[float | None, MEASURED] = None
    """The measured load, in percent."""
    memory_used: Annotated[int | None, MEASURED] = None
    memory_total: Annotated[int | None, MEASURED] = None
    idle_since: Time | None = None
    """Since when an actor has been seen to hold it at a load of at most 1%."""


@table("lost_nodes", key=("node_id",), kind="insight")
class LostNode(Row):
    """A dead node that counts as lost. See `losses.py`."""

    node_id: str
    name: str
    time: float | None
    ending: str
    """Words that follow the node's name, such as "was preempted"."""


@table("spilled", key=(), kind="insight")
class Spilled(Row):
    """The bytes that the living nodes have spilled since they started."""

    size: int
    is_lower_bound: bool
    """Whether the figure of some node is unknown."""
