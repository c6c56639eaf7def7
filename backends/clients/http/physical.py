"""Physical use of nodes, GPUs and processes, as the dashboard's agents sample it."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.records import MissingData, converted, name_of, parsing_reply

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
    object_store_spilled: int | None = None


@dataclass(frozen=True)
class ProcessSample:
    cpu_percent: float | None
    memory_used: int | None
    gpus: list[GpuSample]


def read_physical(dashboard: DashboardClient, missing: MissingData) -> dict[str, NodeSample]:
    def sample(node: Any) -> tuple[str, NodeSample | None]:
        raylet = dict(node["raylet"])
        alive = raylet.get("state") == "ALIVE"  # a dead node keeps its last sample
        return str(raylet["nodeId"]), parse_node(node) if alive else None

    found = converted(node_summary(dashboard).nodes, sample, "nodes' samples", missing)
    return {key: x for key, x in found if x}


def parse_node(node: dict[str, Any]) -> NodeSample:
    """A node that has just joined has only the figures of its raylet."""
    total, _, _, used = node.get("mem") or [None] * 4
    raylet = node["raylet"]
    has_store = raylet.get("objectStoreAvailableMemory") or raylet.get("objectStoreUsedMemory")
    stored = _size(raylet.get("objectStoreUsedMemory")) if has_store else None
    # The dashboard leaves out a figure that is zero.
    spilled = (
        dict(raylet.get("storeStats") or {}).get("spilledBytesTotal", 0) if has_store else None
    )
    cpu = _number(node.get("cpu"))
    return NodeSample(cpu, _size(used), _size(total), stored, _gpus(node), _size(spilled))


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
    dashboard: DashboardClient, ids: Collection[str], missing: MissingData
) -> dict[str, ProcessSample]:
    actors = logical_actors(dashboard, ids).items()
    return dict(
        converted(actors, lambda x: (x[0], parse_process(x[1])), "workers' samples", missing)
    )


def logical_actors(dashboard: DashboardClient, ids: Collection[str]) -> dict[str, Any]:
    """The dashboard's records of these actors, by id. Unknown actors are left out."""
    found, wanted = dict[str, Any](), sorted(ids)
    for first in range(0, len(wanted), _IDS_PER_REQUEST):
        batch = ",".join(wanted[first : first + _IDS_PER_REQUEST])
        reply = dashboard.json("/logical/actors", ids=batch, nocache="1")
        with parsing_reply():
            found |= {key: actor for key, actor in reply["data"]["actors"].items() if actor}
    return found


def read_gcs_address(dashboard: DashboardClient) -> str | None:
    """The GCS's address inside the cluster. It appears only in the raylets' command lines."""
    nodes = node_summary(dashboard).nodes
    with parsing_reply():
        for argument in (x for node in nodes for x in node.get("cmdline") or []):
            if match := re.fullmatch(r"--gcs[-_]address=(\S+)", argument):
                return match[1]
    return None


class NodeSummary(NamedTuple):
    nodes: list[Any]
    usage_texts: dict[str, str]
    """Each node's logical use, in the words of `ray status`."""


def node_summary(dashboard: DashboardClient) -> NodeSummary:
    # Without nocache the dashboard sends its previous answer, up to 25 s old.
    reply = dashboard.json("/nodes", view="summary", nocache="1")
    with parsing_reply():
        data = reply["data"]
        return NodeSummary(list(data["summary"]), dict(data.get("nodeLogicalResources") or {}))


def _number(value: Any) -> float | None:
    """Drivers write a negative number for a figure that they cannot measure."""
    return float(value) if value is not None and 0 <= float(value) < 1e18 else None


def _size(value: Any, unit: int = 1) -> int | None:
    return None if (number := _number(value)) is None else int(number * unit)
