"""Rows for what a cluster has: resources, nodes and instances. docs/frames.md defines columns."""

from ipyray.backends.model.row import Amount, Row, Time


class Cluster(Row):
    """Which cluster the other tables describe. It has one row, and no public frame."""

    table_name = "cluster"
    key_columns = ()

    session: str | None = None
    """Ray's name for this life of the cluster; None until it has been read."""
    name: str | None = None
    ray_version: str | None = None
    address: str | None = None
    origin: str | None = None
    """Where the address came from, if the user did not pass it."""
    autoscaler: str | None = None
    """`v1`, `v2` or `none`."""
    max_workers: int | None = None
    """The autoscaler's limit on all nodes but the head."""
    own_job: str | None = None
    """The job of the process that watches, if that is a driver of this cluster."""
    clock_offset: int = 0
    """Seconds by which the tables' times are ahead of the watching machine's clock."""
    problem: str | None = None
    """Why nothing at all can be read right now."""


class Source(Row):
    table_name = "sources"
    key_columns = ("table",)

    table: str
    via: str
    as_of: Time | None
    complete: bool
    problem: str | None
    stale: bool


class Resource(Row):
    table_name = "resources"
    key_columns = ("resource",)
    history_columns = ("total", "used", "reserved_idle", "free", "incoming")

    resource: str
    total: Amount
    used: Amount
    reserved_idle: Amount
    free: Amount
    incoming: Amount | None


class NodeResource(Row):
    table_name = "node_resources"
    key_columns = ("node_id", "resource")
    history_columns = ("total", "used", "reserved_idle", "free")

    node_id: str
    resource: str
    total: Amount
    used: Amount
    reserved_idle: Amount
    free: Amount


class Node(Row):
    table_name = "nodes"
    key_columns = ("node_id",)
    order_columns = ("name",)
    history_columns = ("cpu_percent", "memory_used", "memory_total", "object_store_used")

    node_id: str
    name: str
    ip: str | None = None
    node_type: str | None = None
    state: str
    is_head: bool = False
    labels: dict[str, str] = {}
    idle_since: Time | None = None
    activity: tuple[str, ...] = ()
    cpu_percent: float | None = None
    memory_used: int | None = None
    memory_total: int | None = None
    object_store_used: int | None = None
    end_time: Time | None = None
    end_reason: str | None = None


class Device(Row):
    table_name = "devices"
    key_columns = ("node_id", "kind", "device_index")
    history_columns = ("allocated", "utilization", "memory_used", "memory_total")

    node_id: str
    kind: str
    device_index: int
    name: str | None = None
    allocated: Amount | None = None
    utilization: float | None = None
    memory_used: int | None = None
    memory_total: int | None = None
    idle_since: Time | None = None


class NodeType(Row):
    table_name = "node_types"
    key_columns = ("node_type",)
    history_columns = ("pending", "running", "terminating", "terminated", "failed_launches")

    node_type: str | None
    pending: int
    running: int
    terminating: int | None
    terminated: int
    failed_launches: int
    min_nodes: int | None = None
    max_nodes: int | None = None


class NodeTypeResource(Row):
    table_name = "node_type_resources"
    key_columns = ("node_type", "resource")

    node_type: str
    resource: str
    amount: Amount


class TypeTraits(Row):
    """What a type's configuration says beyond its resources. It has no public frame."""

    table_name = "type_traits"
    key_columns = ("node_type",)

    node_type: str
    labels: dict[str, str] = {}
    is_head: bool = False
    unknown: tuple[str, ...] = ()
    """Resources that its nodes may have, though it does not state them."""


class Instance(Row):
    table_name = "instances"
    key_columns = ("instance_id",)
    order_columns = ("node_type", "name", "since")

    instance_id: str
    name: str | None = None
    node_type: str | None
    state: str
    since: Time
    node_id: str | None = None
    detail: str | None = None


class InstancePhase(Row):
    """One stretch of an instance's life, for its lane. It has no public frame."""

    table_name = "instance_phases"
    key_columns = ("instance_id", "step")

    instance_id: str
    step: int
    state: str
    start_time: Time
    end_time: Time | None
