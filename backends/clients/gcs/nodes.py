"""The GCS's list of nodes, living and dead."""

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import Converter, Message, enum_name
from ipyray.backends.clients.records import (
    MissingData,
    NodeRecord,
    checked_amounts,
    logs_dir,
    oldest_first,
    seconds,
)
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.limits import MAX_DETAIL_CHARS


class NodeReader:
    def __init__(self) -> None:
        self._converter = Converter(lambda x: (_record(x), x.node_manager_port), "nodes")
        self.ports: dict[str, int] = {}
        """Each raylet's port, by node id."""

    def read(self, gcs: GcsClient, missing: MissingData) -> dict[str, NodeRecord]:
        infos = gcs.call("NodeInfoGcsService", "GetAllNodeInfo").node_info_list
        found = self._converter.all(infos, missing)
        self.ports = {node.node_id: port for node, port in found}
        return oldest_first(node for node, _ in found)


def read_drain_deadlines(gcs: GcsClient) -> dict[str, float | None]:
    draining = gcs.call("NodeResourceInfoGcsService", "GetDrainingNodes").draining_nodes
    times = ((x.node_id.hex(), x.draining_deadline_timestamp_ms / 1000) for x in draining)
    return {node_id: time if 0 < time < MAX_TIME else None for node_id, time in times}


def _record(info: Message) -> NodeRecord:
    state = enum_name(info, "state")
    return NodeRecord(
        node_id=info.node_id.hex(),
        ip=info.node_manager_address or None,
        node_type=info.node_type_name or None,
        cloud_id=info.instance_id or None,
        alive=state != "DEAD",
        is_head=info.is_head_node,
        labels=dict(sorted(info.labels.items())),
        totals=checked_amounts(dict(info.resources_total)),
        start_time=seconds(info.start_time_ms) or 0,
        end_time=seconds(info.end_time_ms),
        death=info.death_info.reason_message[:MAX_DETAIL_CHARS] or None,
        end_reason=enum_name(info.death_info, "reason") if info.death_info.reason else None,
        logs_dir=logs_dir(info.raylet_socket_name),
        odd_state=None if state in ("ALIVE", "DEAD") else state,
    )
