"""The GCS's list of nodes, living and dead."""

from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.protocol import Converter, Message, enum_name
from ipyray.backends.model.limits import MAX_DETAIL_CHARS
from ipyray.backends.model.records import Lacks, NodeRecord, logs_dir, oldest_first, seconds


class NodeReader:
    def __init__(self) -> None:
        self._converter = Converter(_record, "nodes")

    def read(self, gcs: GcsClient, lacks: Lacks) -> dict[str, NodeRecord]:
        infos = gcs.call("NodeInfoGcsService", "GetAllNodeInfo").node_info_list
        return oldest_first(self._converter.all(infos, lacks))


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
        totals=dict(info.resources_total),
        start_time=seconds(info.start_time_ms) or 0,
        end_time=seconds(info.end_time_ms),
        death=info.death_info.reason_message[:MAX_DETAIL_CHARS] or None,
        end_reason=enum_name(info.death_info, "reason") if info.death_info.reason else None,
        logs_dir=logs_dir(info.raylet_socket_name),
        odd_state=None if state in ("ALIVE", "DEAD") else state,
    )
