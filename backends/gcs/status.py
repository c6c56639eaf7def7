"""The GCS's cluster status: what each node has free, what waits, and autoscaler v2's launches."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.protocol import Message, enum_name
from ipyray.backends.model import Demand, NodeResource
from ipyray.backends.model.launches import Launches, LaunchFailure
from ipyray.backends.model.resource_names import is_bookkeeping, plain_request, split_name

SHAPE_LIMIT = 100
"""From about this many waiting shapes on, Ray silently drops and undercounts them."""


@dataclass(frozen=True)
class NodeLoad:
    resources: list[NodeResource]
    idle_seconds: float | None
    draining: bool
    activity: tuple[str, ...]


@dataclass(frozen=True)
class Status:
    session: str
    loads: dict[str, NodeLoad]
    """Of living nodes, by node id."""
    bundle_use: dict[tuple[str, int, str], float]
    """By group, bundle index and resource."""
    demands: list[Demand]
    demands_cut: bool
    launches: Launches


def read_status(gcs: GcsClient) -> Status:
    return parse_status(gcs.call("AutoscalerStateService", "GetClusterStatus"))


def parse_status(reply: Message) -> Status:
    state = reply.cluster_resource_state
    loads = {}
    bundle_use: dict[tuple[str, int, str], float] = {}
    for node in state.node_states:
        if (status := enum_name(node, "status")) == "DEAD":
            continue
        totals, available = dict(node.total_resources), dict(node.available_resources)
        loads[node.node_id.hex()] = NodeLoad(
            resources=_split_use(node.node_id.hex(), totals, available),
            idle_seconds=node.idle_duration_ms / 1000 if status == "IDLE" else None,
            draining=status == "DRAINING",
            activity=tuple(sorted(line for line in node.node_activity if "_group_" not in line)),
        )
        for raw, total in totals.items():
            resource, group, bundle = split_name(raw)
            if group is not None and bundle is not None:
                bundle_use[group, bundle, resource] = total - available.get(raw, 0)
    standing = [r for c in state.cluster_resource_constraints for r in c.resource_requests]
    return Status(
        session=state.cluster_session_name,
        loads=loads,
        bundle_use=bundle_use,
        demands=[
            *_demands("task_or_actor", state.pending_resource_requests),
            *_demands("standing_request", standing),
        ],
        demands_cut=len(state.pending_resource_requests) >= SHAPE_LIMIT,
        launches=_launches(reply.autoscaling_state),
    )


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


def _demands(kind: str, counted: Iterable[Message]) -> list[Demand]:
    shapes: Counter[str] = Counter()
    for entry in counted:
        request = plain_request(entry.request.resources_bundle)
        shapes[json.dumps([kind, *request, _selector(entry.request)])] += entry.count
    demands = []
    for shape, count in shapes.items():
        _, resources, group, bundle, selector = json.loads(shape)
        demands.append(
            Demand(
                demand_id=hashlib.sha256(shape.encode()).hexdigest()[:16],
                kind=kind,
                resources=resources,
                label_selector=selector,
                num_waiting=count,
                placement_group_id=group,
                bundle_index=bundle,
            )
        )
    return demands


def _selector(request: Message) -> dict[str, str]:
    """The first selector, in the spelling that users write. Further ones are fallbacks."""
    selector = {}
    for first in request.label_selectors[:1]:
        for rule in first.label_constraints:
            values = ",".join(sorted(rule.label_values))
            text = values if len(rule.label_values) == 1 else f"in({values})"
            negated = enum_name(rule, "operator").endswith("NOT_IN")
            selector[rule.label_key] = f"!{text}" if negated else text
    return dict(sorted(selector.items()))


def _launches(state: Message) -> Launches:
    pending = Counter(instance.ray_node_type_name for instance in state.pending_instances)
    for request in state.pending_instance_requests:
        pending[request.ray_node_type_name] += request.count
    failures = [
        LaunchFailure(request.ray_node_type_name, request.failed_ts, request.reason or None)
        for request in state.failed_instance_requests
        for _ in range(request.count)
    ]
    return Launches(pending, failures)
