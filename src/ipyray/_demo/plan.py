"""`Plan` describes a local cluster: its head, its node types and the job that runs on it."""

from pydantic import BaseModel

HEAD_TYPE = "head"
GIB = 2**30


class MachineType(BaseModel):
    resources: dict[str, float]
    min_nodes: int = 0
    max_nodes: int = 0
    boot_seconds: float = 0
    launch_error: str | None = None
    """If set, every launch fails with this reason."""


class Plan(BaseModel):
    name: str
    head: dict[str, float]
    types: dict[str, MachineType] = {}
    autoscaler: str = "v2"
    """`v2`, `v1` or `none`."""
    idle_seconds: float = 20
    dashboard: bool = True
    token: str | None = None
    variables: dict[str, str] = {}
    ports: list[int] = []
    """The ports of the GCS and the dashboard. By default, free ports are chosen."""
    workload: str | None = None
    """The module to run as the cluster's job."""


DEMO = Plan(
    name="demo",
    head={"CPU": 8, "memory": 32 * GIB, "simulator": 4},
    types={
        "h100": MachineType(
            resources={"CPU": 16, "GPU": 4, "memory": 128 * GIB, "accelerator_type:H100": 1},
            min_nodes=2,
            max_nodes=2,
        ),
        "a10": MachineType(
            resources={"CPU": 8, "GPU": 4, "memory": 64 * GIB, "accelerator_type:A10G": 1},
            max_nodes=2,
            boot_seconds=8,
        ),
        "l4": MachineType(
            resources={"CPU": 4, "GPU": 1, "memory": 16 * GIB, "accelerator_type:L4": 1},
            max_nodes=4,
            launch_error="no L4 machines are left in this zone",
        ),
    },
    variables={"RAY_DASHBOARD_ENABLE_PROFILING": "1"},
    workload="ipyray._demo.workload",
)

LEAN = Plan(
    name="lean demo",
    head={"CPU": 8, "GPU": 4, "memory": 32 * GIB},
    types={"a10": DEMO.types["a10"].model_copy(update={"max_nodes": 1})},
    dashboard=False,
    workload="ipyray._demo.lean_workload",
)
