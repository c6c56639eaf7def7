"""Rows for what runs or waits on a cluster. docs/frames.md defines the columns."""

from ipyray.backends.model.row import Amount, Row, Time


class Job(Row):
    table_name = "jobs"
    key_columns = ("job_id",)
    order_columns = ("start_time",)

    job_id: str
    state: str
    start_time: Time | None
    end_time: Time | None
    entrypoint: str | None = None
    driver_ip: str | None = None
    driver_pid: int | None = None


class PlacementGroup(Row):
    table_name = "placement_groups"
    key_columns = ("placement_group_id",)
    order_columns = ("created_time",)

    placement_group_id: str
    name: str | None = None
    pool: str | None = None
    framework: str | None = None
    state: str
    strategy: str | None
    job_id: str | None = None
    is_detached: bool = False
    created_time: Time | None = None
    scattered: str | None = None
    doubled_up: str | None = None
    creator_actor_id: str | None = None
    idle_since: Time | None = None


class Bundle(Row):
    table_name = "bundles"
    key_columns = ("placement_group_id", "bundle_index")

    placement_group_id: str
    bundle_index: int
    node_id: str | None
    label_selector: dict[str, str] = {}
    pool_rank: int | None = None
    gpu_ids: tuple[int, ...] | None = None
    occupied: bool = False


class BundleResource(Row):
    table_name = "bundle_resources"
    key_columns = ("placement_group_id", "bundle_index", "resource")

    placement_group_id: str
    bundle_index: int
    resource: str
    total: Amount
    used: Amount | None


class Actor(Row):
    table_name = "actors"
    key_columns = ("actor_id",)
    order_columns = ("class_name", "world_rank")

    actor_id: str
    name: str | None = None
    namespace: str | None = None
    class_name: str
    state: str
    job_id: str | None = None
    node_id: str | None = None
    pid: int | None = None
    is_detached: bool = False
    placement_group_id: str | None = None
    bundle_index: int | None = None
    label_selector: dict[str, str] = {}
    gpu_ids: tuple[int, ...] = ()
    world_rank: int | None = None
    rank_source: str | None = None
    pool: str | None = None
    role: str | None = None
    borrows_device: bool = False
    visible_device: str | None = None
    since: Time | None = None
    queued_node_id: str | None = None

    @property
    def short_class(self) -> str:
        """Without the function that the class was defined in."""
        return self.class_name.rpartition("<locals>.")[2]


class ActorResource(Row):
    table_name = "actor_resources"
    key_columns = ("actor_id", "resource")

    actor_id: str
    resource: str
    amount: Amount


class Demand(Row):
    table_name = "demands"
    key_columns = ("demand_id",)
    order_columns = ("kind", "placement_group_id", "bundle_index")

    demand_id: str
    kind: str
    resources: dict[str, Amount]
    label_selector: dict[str, str] = {}
    num_waiting: int
    placement_group_id: str | None = None
    bundle_index: int | None = None
    first_seen: Time | None = None
