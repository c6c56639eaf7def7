"""Physical use of nodes, GPUs and processes, as the dashboard's agents sample it."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ipyray.backends.http.client import DashboardClient
from ipyray.backends.model.records import Lacks, converted, name_of

_MIB = 2**20
_IDS_PER_REQUEST = 150  # the dashboard refuses a request line over 8 kB


@dataclass(frozen=True)
class GpuSample:
    device_index: int
    name: str | None
    utilization: float | None
    memory_used: int | None
    memory_total: int | None


@dataclass(frozen=True)
class NodeSample:
    cpu_percent: float | None
    memory_used: int | None
    memory_total: int | None
    object_store_used: int | None
    gpus: list[GpuSample]


@dataclass(frozen=True)
class ProcessSample:
    cpu_percent: float | None
    memory_used: int | None
    gpus: list[GpuSample]


def read_physical(dashboard: DashboardClient, lacks: Lacks) -> dict[str, NodeSample]:
    def sample(node: Any) -> tuple[str, NodeSample | None]:
        raylet = dict(node["raylet"])
        alive = raylet.get("state") == "ALIVE"  # a dead node keeps its last sample
        return str(raylet["nodeId"]), parse_node(node) if alive else None

    found = converted(node_summary(dashboard)["summary"], sample, "nodes' samples", lacks)
    return {key: x for key, x in found if x}


def parse_node(node: dict[str, Any]) -> NodeSample:
    """A node that has just joined has no figures but its raylet's."""
    total, _, _, used = node.get("mem") or [None] * 4
    raylet = node["raylet"]
    has_store = raylet.get("objectStoreAvailableMemory") or raylet.get("objectStoreUsedMemory")
    stored = _size(raylet.get("objectStoreUsedMemory")) if has_store else None
    return NodeSample(_number(node.get("cpu")), _size(used), _size(total), stored, _gpus(node))


def parse_process(actor: dict[str, Any]) -> ProcessSample:
    stats = dict(dict(actor).get("processStats") or {})
    memory = _size(dict(stats.get("memoryInfo") or {}).get("rss"))
    return ProcessSample(_number(stats.get("cpuPercent")), memory, _gpus(actor))


def _gpus(owner: dict[str, Any]) -> list[GpuSample]:
    """Memory comes in MiB, also where Train's schema says bytes."""
    return [
        GpuSample(
            device_index=int(gpu["index"]),
            name=name_of(str(gpu.get("name") or "")),
            utilization=_number(gpu.get("utilizationGpu")),
            memory_used=_size(gpu.get("memoryUsed"), _MIB),
            memory_total=_size(gpu.get("memoryTotal"), _MIB),
        )
        for gpu in sorted(owner.get("gpus") or [], key=lambda gpu: int(gpu["index"]))
    ]


def read_processes(
    dashboard: DashboardClient, ids: Collection[str], lacks: Lacks
) -> dict[str, ProcessSample]:
    actors = logical_actors(dashboard, ids).items()
    return dict(converted(actors, lambda x: (x[0], parse_process(x[1])), "workers' samples", lacks))


def logical_actors(dashboard: DashboardClient, ids: Collection[str]) -> dict[str, Any]:
    """The dashboard's own record of those that it knows."""
    found, wanted = dict[str, Any](), sorted(ids)
    for first in range(0, len(wanted), _IDS_PER_REQUEST):
        batch = ",".join(wanted[first : first + _IDS_PER_REQUEST])
        actors = dashboard.json("/logical/actors", ids=batch, nocache="1")["data"]["actors"]
        found |= {key: actor for key, actor in actors.items() if actor}
    return found


def read_gcs_address(dashboard: DashboardClient) -> str | None:
    """The GCS's address as the cluster knows it. Only the raylets' command lines tell."""
    for node in node_summary(dashboard)["summary"]:
        for argument in node.get("cmdline") or []:
            if match := re.fullmatch(r"--gcs[-_]address=(\S+)", argument):
                return match[1]
    return None


def node_summary(dashboard: DashboardClient) -> dict[str, Any]:
    # Without nocache the dashboard sends its previous answer, up to 25 s old.
    return dict(dashboard.json("/nodes", view="summary", nocache="1")["data"])


def _number(value: Any) -> float | None:
    """Drivers write a negative number for a figure that they cannot measure."""
    return float(value) if value is not None and 0 <= float(value) < 1e18 else None


def _size(value: Any, unit: int = 1) -> int | None:
    return None if (number := _number(value)) is None else int(number * unit)
