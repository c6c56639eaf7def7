"""Physical use of nodes, GPUs and processes, as the dashboard's agents sample it."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ipyray.backends.http.client import DashboardClient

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


def read_physical(dashboard: DashboardClient) -> dict[str, NodeSample]:
    return {
        node["raylet"]["nodeId"]: parse_node(node)
        for node in _summaries(dashboard)
        if node["raylet"].get("state") == "ALIVE"  # a dead node keeps its last sample
    }


def parse_node(node: dict[str, Any]) -> NodeSample:
    """A node that has just joined has no figures but its raylet's."""
    total, _, _, used = node.get("mem") or [None] * 4
    raylet = node["raylet"]
    has_store = raylet.get("objectStoreAvailableMemory") or raylet.get("objectStoreUsedMemory")
    stored = _size(raylet.get("objectStoreUsedMemory")) if has_store else None
    return NodeSample(_number(node.get("cpu")), _size(used), _size(total), stored, _gpus(node))


def parse_process(actor: dict[str, Any]) -> ProcessSample:
    stats = actor.get("processStats") or {}
    memory = _size((stats.get("memoryInfo") or {}).get("rss"))
    return ProcessSample(_number(stats.get("cpuPercent")), memory, _gpus(actor))


def _gpus(owner: dict[str, Any]) -> list[GpuSample]:
    """Memory comes in MiB, also where Train's schema says bytes."""
    return [
        GpuSample(
            device_index=int(gpu["index"]),
            name=gpu.get("name") or None,
            utilization=_number(gpu.get("utilizationGpu")),
            memory_used=_size(gpu.get("memoryUsed"), _MIB),
            memory_total=_size(gpu.get("memoryTotal"), _MIB),
        )
        for gpu in sorted(owner.get("gpus") or [], key=lambda gpu: int(gpu["index"]))
    ]


def read_processes(dashboard: DashboardClient, ids: Collection[str]) -> dict[str, ProcessSample]:
    samples, wanted = dict[str, ProcessSample](), sorted(ids)
    for first in range(0, len(wanted), _IDS_PER_REQUEST):
        batch = ",".join(wanted[first : first + _IDS_PER_REQUEST])
        actors = dashboard.json("/logical/actors", ids=batch, nocache="1")["data"]["actors"]
        samples |= {key: parse_process(actor) for key, actor in actors.items() if actor}
    return samples


def read_gcs_address(dashboard: DashboardClient) -> str | None:
    """The GCS's address as the cluster knows it. Only the raylets' command lines tell."""
    for node in _summaries(dashboard):
        for argument in node.get("cmdline") or []:
            if match := re.fullmatch(r"--gcs[-_]address=(\S+)", argument):
                return match[1]
    return None


def _summaries(dashboard: DashboardClient) -> list[dict[str, Any]]:
    # Without nocache the dashboard sends its previous answer, up to 25 s old.
    return list(dashboard.json("/nodes", view="summary", nocache="1")["data"]["summary"])


def _number(value: Any) -> float | None:
    """Drivers write a negative number for a figure that they cannot measure."""
    return None if value is None or float(value) < 0 else float(value)


def _size(value: Any, unit: int = 1) -> int | None:
    return None if (number := _number(value)) is None else int(number * unit)
