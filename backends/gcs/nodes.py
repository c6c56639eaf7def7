"""The GCS's list of nodes, living and dead."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.protocol import Message, enum_name, seconds


@dataclass(frozen=True)
class NodeRecord:
    node_id: str
    ip: str | None
    node_type: str | None
    cloud_id: str | None
    alive: bool
    is_head: bool
    labels: dict[str, str]
    totals: dict[str, float]
    start_time: float
    end_time: float | None
    death: str | None
    logs_dir: str
    end_reason: str | None = None


def read_nodes(gcs: GcsClient) -> dict[str, NodeRecord]:
    """By node id, oldest first."""
    infos = gcs.call("NodeInfoGcsService", "GetAllNodeInfo").node_info_list
    records = sorted(map(_record, infos), key=lambda node: (node.start_time, node.node_id))
    return {node.node_id: node for node in records}


def _record(info: Message) -> NodeRecord:
    return NodeRecord(
        node_id=info.node_id.hex(),
        ip=info.node_manager_address or None,
        node_type=info.node_type_name or None,
        cloud_id=info.instance_id or None,
        alive=enum_name(info, "state") == "ALIVE",
        is_head=info.is_head_node,
        labels=dict(sorted(info.labels.items())),
        totals=dict(info.resources_total),
        start_time=info.start_time_ms / 1000,
        end_time=seconds(info.end_time_ms),
        death=info.death_info.reason_message or None,
        end_reason=enum_name(info.death_info, "reason") if info.death_info.reason else None,
        # Older Rays do not name their session folder, but the raylet's socket is in it.
        logs_dir=str(PurePosixPath(info.raylet_socket_name).parent.parent / "logs"),
    )
