"""The GCS's cluster status: what each node has free, what waits, and autoscaler v2's launches."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import Message, as_dict, enum_name
from ipyray.backends.clients.launches import Launches, LaunchFailure, checked_launches
from ipyray.backends.clients.records import (
    MissingData,
    NodeLoad,
    Status,
    checked_amounts,
    converted,
    demand,
    label_selector,
    missing_shapes,
    summed,
)
from ipyray.backends.core.resource_names import is_bookkeeping, plain_request, split_name
from ipyray.backends.subjects.resources.schema import NodeResource
from ipyray.backends.subjects.waiting.schema import Demand


class _Figures(NamedTuple):
    amounts_hash: int
    """Of the node's total and available amounts, which would take several kB for each node."""
    shares: list[NodeResource]
    bundle_use: dict[tuple[str, int, str], float]


class StatusReader:
    def __init__(self) -> None:
        self._figures: dict[str, _Figures] = {}
        """By node id. Those of a node whose amounts have not changed are not worked out again."""

    def read(self, gcs: GcsClient, missing: MissingData) -> Status:
        return self.parse(gcs.call("AutoscalerStateService", "GetClusterStatus"), missing)

    def parse(self, reply: Message, missing: MissingData) -> Status:
        state = reply.cluster_resource_state
        living = (node for node in state.node_states if enum_name(node, "status") != "DEAD")
        found = list(converted(living, self._load, "nodes' figures", missing))
        self._figures = {key: figures for key, _, figures in found}
        bundle_use: dict[tuple[str, int, str], float] = {}
        for figures in self._figures.values():
            bundle_use.update(figures.bundle_use)
        waiting, missing_demands = state.pending_resource_requests, MissingData()
        standing = [r for c in state.cluster_resource_constraints for r in c.resource_requests]
        demands = _demands("task_or_actor", waiting, missing_demands)
        demands += _demands("standing_request", standing, missing_demands)
        missing_demands += missing_shapes(len(waiting))
        loads = {key: load for key, load, _ in found}
        return Status(
            loads,
            bundle_use,
            demands,
            missing_demands,
            _launches(reply.autoscaling_state),
            num_pending_groups=len(state.pending_gang_resource_requests),
        )

    def _load(self, node: Message) -> tuple[str, NodeLoad, _Figures]:
        key, status = node.node_id.hex(), enum_name(node, "status")
        totals, available = as_dict(node.total_resources), as_dict(node.available_resources)
        amounts_hash = hash((frozenset(totals.items()), frozenset(available.items())))
        figures = self._figures.get(key)
        if figures is None or figures.amounts_hash != amounts_hash:
            shares = _split_use(key, checked_amounts(totals), checked_amounts(available))
            figures = _Figures(amounts_hash, shares, _bundle_use(totals, available))
        load = NodeLoad(
            resources=figures.shares,
            idle_seconds=node.idle_duration_ms / 1000 if status == "IDLE" else None,
            draining=status == "DRAINING",
            activity=tuple(sorted([line for line in node.node_activity if "_group_" not in line])),
        )
        return key, load, figures


def _bundle_use(
    totals: Mapping[str, float], available: Mapping[str, float]
) -> dict[tuple[str, int, str], float]:
    use = {}
    for raw, total in totals.items():
        resource, group, bundle = split_name(raw)
        if group is not None and bundle is not None:
            use[group, bundle, resource] = total - available.get(raw, 0)
    return use


def _split_use(
    node_id: str, totals: Mapping[str, float], available: Mapping[str, float]
) -> list[NodeResource]:
    """A group takes its whole reservation from the plain name, and offers it under its own."""
    idle: dict[str, float] = defaultdict(float)
    for raw, amount in available.items():
        if (name := split_name(raw)).group is not None and name.bundle is None:
            idle[name.resource] += amount
    return [
        NodeResource(
            node_id=node_id,
            resource=resource,
            total=total,
            used=total - available.get(resource, 0) - idle[resource],
            reserved_idle=idle[resource],
            free=available.get(resource, 0),
        )
        for resource, total in totals.items()
        if not is_bookkeeping(resource)
    ]


def _demands(kind: str, counted: Iterable[Message], missing: MissingData) -> list[Demand]:
    def row(entry: Message) -> Demand:
        size, group, bundle = plain_request(entry.request.resources_bundle)
        first, *fallbacks = [*map(selector_of, entry.request.label_selectors)] or [{}]
        return demand(kind, size, entry.count, group, bundle, first, fallbacks)

    return summed(converted(counted, row, "shapes of waiting work", missing))


def selector_of(message: Message) -> dict[str, str]:
    return label_selector(
        (rule.label_key, enum_name(rule, "operator"), rule.label_values)
        for rule in message.label_constraints
    )


def _launches(state: Message) -> Launches:
    pending = Counter(instance.ray_node_type_name for instance in state.pending_instances)
    for request in state.pending_instance_requests:
        pending[request.ray_node_type_name] += request.count
    failures = (
        LaunchFailure(request.ray_node_type_name, request.failed_ts, request.reason or None)
        for request in state.failed_instance_requests
        for _ in range(request.count)
    )
    return checked_launches(pending, failures)
