"""Nodes and their logical use, put together from three of the dashboard's routes."""

from collections.abc import Mapping
from typing import Any

from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.state import Given, Milliseconds, listing
from ipyray.backends.clients.http.status_text import Use, parse_use
from ipyray.backends.clients.launches import LaunchFailure, checked_launches
from ipyray.backends.clients.records import (
    MissingData,
    NodeLoad,
    NodeRecord,
    V1Report,
    checked_amounts,
    converted,
    logs_dir,
    oldest_first,
    parsing_reply,
    scales,
    seconds,
)
from ipyray.backends.core.limits import MAX_DETAIL_CHARS
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.resource_names import is_bookkeeping
from ipyray.backends.subjects.resources.schema import NodeResource

_END_REASONS = {
    "Expected termination": "EXPECTED_TERMINATION",
    "Unexpected termination": "UNEXPECTED_TERMINATION",
    "Terminated due to preemption": "AUTOSCALER_DRAIN_PREEMPTED",
    "Terminated due to idle (no Ray activity)": "AUTOSCALER_DRAIN_IDLE",
}


class _Node(Given):
    node_id: str
    node_ip: str | None = None
    is_head_node: bool = False
    state: str
    state_message: str | None = None
    resources_total: dict[str, float] | None = None
    labels: dict[str, str] | None = None
    start_time_ms: Milliseconds = None
    end_time_ms: Milliseconds = None


class _Raylet(Given):
    nodeId: str
    nodeTypeName: str | None = None
    instanceId: str | None = None
    rayletSocketName: str | None = None


class NodeReader:
    def __init__(self) -> None:
        self.known: dict[str, NodeRecord] = {}
        self._raylets: dict[str, _Raylet] = {}
        """Kept because the dashboard forgets a dead node's type."""

    def read(self, dashboard: DashboardClient, summaries: list[Any], missing: MissingData) -> None:
        raylets = converted(summaries, lambda x: _Raylet.model_validate(x["raylet"]), "nodes", [])
        for raylet in raylets:
            if raylet.nodeTypeName or raylet.nodeId not in self._raylets:
                self._raylets[raylet.nodeId] = raylet
        rows, cut = listing(dashboard, "nodes")
        missing += cut
        seen = {x.node_id: x for x in converted(rows, self._record, "nodes", missing)}
        self.known = oldest_first((self.known | seen if missing else seen).values())
        self._raylets = {key: x for key, x in self._raylets.items() if key in self.known}

    def _record(self, given: object) -> NodeRecord:
        node = _Node.model_validate(given)
        raylet = self._raylets.get(node.node_id, _Raylet(nodeId=""))
        reason, _, cause = (message := node.state_message or "").partition(": ")
        return NodeRecord(
            node_id=node.node_id,
            ip=node.node_ip or None,
            node_type=raylet.nodeTypeName or None,
            cloud_id=raylet.instanceId or None,
            alive=node.state != "DEAD",
            is_head=node.is_head_node,
            labels=dict(sorted((node.labels or {}).items())),
            totals=checked_amounts(node.resources_total or {}),
            start_time=seconds(node.start_time_ms) or 0,
            end_time=seconds(node.end_time_ms),
            death=(cause if reason in _END_REASONS else message)[:MAX_DETAIL_CHARS] or None,
            end_reason=_END_REASONS.get(reason),
            logs_dir=logs_dir(raylet.rayletSocketName or ""),
            odd_state=None if node.state in ("ALIVE", "DEAD") else node.state,
        )


def loads_of(
    nodes: Mapping[str, NodeRecord], texts: Mapping[str, str], missing: MissingData
) -> tuple[dict[str, NodeLoad], dict[tuple[str, str], float]]:
    """Each node's load, and what is used inside its groups. Autoscaler v1 may name it by IP."""
    living = [node for node in nodes.values() if node.alive]

    def text_of(node: NodeRecord) -> str | None:
        return texts.get(node.node_id) or texts.get(node.ip or "")

    def load(node: NodeRecord) -> tuple[NodeRecord, dict[str, Use], list[NodeResource]]:
        uses = parse_use(str(text_of(node)))
        resources = (x for x in uses.items() if not is_bookkeeping(x[0]))
        return node, uses, [_resource_row(node, *pair) for pair in resources]

    reported = [node for node in living if text_of(node)]
    if len(reported) < len(living):
        count = len(living) - len(reported)
        missing.append(Problem.of("figures_missing", count=count, total=len(living)))
    found = list(converted(reported, load, "nodes' figures", missing))
    grouped = {(x.node_id, k): use.in_groups for x, uses, _ in found for k, use in uses.items()}
    return {node.node_id: NodeLoad(rows) for node, _, rows in found}, grouped


def _resource_row(node: NodeRecord, resource: str, use: Use) -> NodeResource:
    """Rounded amounts are scaled to the exact total, and never made negative by their rounding."""
    total = node.totals.get(resource, use.total)
    used, idle = use.used, use.reserved - use.in_groups
    if total != use.total and used + idle > use.total * 0.999 > 0:
        used, idle = (total * part / (used + idle) for part in (used, idle))
    parts = {"used": used, "reserved_idle": idle, "free": total - used - idle}
    return NodeResource(node_id=node.node_id, resource=resource, total=total, **parts)


@parsing_reply()
def v1_report_of(status: Mapping[str, Any], pending: Mapping[str, int]) -> V1Report | None:
    """The dashboard alters names that are keys in this JSON, so `pending` comes from the text."""
    report = status.get("autoscalerReport") or {}
    if not scales(types := report.get("nodeTypeMapping") or {}):
        return None
    failures = [
        LaunchFailure(
            record["nodeType"],
            record["lastCheckedTimestamp"],
            "{category}: {description}".format_map(record["unavailableNodeInformation"]),
        )
        for record in report["nodeAvailabilitySummary"]["nodeAvailabilities"].values()
        if not record["isAvailable"]
    ]
    return V1Report(checked_launches(pending, failures), types)
