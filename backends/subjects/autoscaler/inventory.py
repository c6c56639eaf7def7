"""Builds the rows of node types and instances, and gives each node a short name such as `gpu-3`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ipyray.backends.clients.launches import Launches, LaunchFailure, TypeSpec
from ipyray.backends.clients.records import NodeRecord, Status, V1Report
from ipyray.backends.core.resource_names import is_bookkeeping
from ipyray.backends.core.row import Row
from ipyray.backends.scheduling.specs.spec import FOUND_AT_BOOT, undetermined
from ipyray.backends.subjects.autoscaler.instance_history import InstanceHistories
from ipyray.backends.subjects.autoscaler.launch_reasons import LaunchReasons, WaitingWork
from ipyray.backends.subjects.autoscaler.monitor_log import AutoscalerHistory
from ipyray.backends.subjects.autoscaler.observed_instances import ObservedInstances, join_log
from ipyray.backends.subjects.autoscaler.schema import (
    Instance,
    InstancePhase,
    NodeType,
    NodeTypeResource,
    TypeTraits,
)


@dataclass(frozen=True)
class Inventory:
    rows: list[Row]
    nodes: dict[str, NodeRecord]
    """The nodes by id, including the node types that only the autoscaler knows."""
    names: dict[str, str]
    """The short names, by node id."""
    launching: list[tuple[int, Mapping[str, float | None] | None]]
    """For each type that is being launched: the number of nodes, and the resources of one."""

    def incoming(self, resource: str) -> float | None:
        """How much of the resource the launching nodes will add, or None if that is unknown."""
        total = 0.0
        for count, size in self.launching:
            amount = None if size is None else size.get(resource, 0)
            if amount is None:
                return None
            total += count * amount
        return total


class InventoryTracker:
    def __init__(self) -> None:
        self._observed = ObservedInstances()
        self._types: dict[str, str] = {}
        """Types by node id. Autoscaler v1 forgets the type of a node that is gone."""
        self._numbers: dict[str | None, dict[str, int]] = {}
        self._from_log = False
        self._reasons = LaunchReasons()

    def update(
        self,
        kind: str,
        nodes: Mapping[str, NodeRecord],
        status: Status,
        report: V1Report | None,
        log: AutoscalerHistory | None,
        now: float,
        waiting: WaitingWork | None = None,
    ) -> Inventory:
        specs = log.config.types if kind != "none" and log and log.config else {}
        typed_nodes = {key: self._with_type(node, report) for key, node in nodes.items()}
        self._types = {key: node.node_type for key, node in typed_nodes.items() if node.node_type}
        from_log = kind == "v2" and log is not None and bool(log.instances)
        if from_log != self._from_log:
            self._from_log, self._numbers = from_log, {}
        if from_log and log is not None:
            instances = join_log(log.instances, typed_nodes.values())
        else:
            # Autoscaler v2 counts a draining node as running.
            draining = {k for k, load in status.loads.items() if load.draining and kind != "v2"}
            launches = _launches(kind, status, report, log)
            minimums = {name: spec.min_nodes or 0 for name, spec in specs.items()}
            instances = self._observed.update(
                typed_nodes.values(), draining, launches, now, minimums
            )
        sizes = _resources_by_type(specs, typed_nodes)
        reasons: Mapping[str, str | None] = {}
        if waiting is not None and kind != "none":
            reasons = self._reasons.update(instances, waiting, typed_nodes, sizes, specs)
        names = self._short_names(instances, {key for key, node in nodes.items() if node.is_head})
        types = list(_type_rows(instances, specs, sees_terminating=from_log or kind != "v2"))
        if specs and log is not None:
            types = [
                _with_corrected_limits(row, specs, is_current=log.config_is_current)
                for row in types
            ]
        rows: list[Row] = [*types, *_instance_rows(instances, names, reasons)]
        rows += [
            NodeTypeResource(node_type=name, resource=resource, amount=amount)
            for name, size in sizes.items()
            for resource, amount in size.items()
            if amount is not None
        ]
        rows += [
            TypeTraits(
                node_type=name,
                labels=dict(spec.labels),
                # A provider that fills in a type's CPUs also fills in its GPUs.
                unknown=undetermined(set(spec.resources), detects_gpus=not spec.resources),
            )
            for name, spec in specs.items()
        ]
        return Inventory(
            rows=rows,
            nodes=typed_nodes,
            names={x.node_id: names[k] for k, x in instances.items() if x.node_id and k in names},
            launching=[
                (row.pending, sizes.get(row.node_type or "")) for row in types if row.pending
            ],
        )

    def _with_type(self, node: NodeRecord, report: V1Report | None) -> NodeRecord:
        known = node.node_type or self._types.get(node.node_id)
        if known is None and report is not None and node.alive:
            known = report.types.get(node.node_id) or report.types.get(node.ip or "")
        return node if known == node.node_type else replace(node, node_type=known)

    def _short_names(self, instances: InstanceHistories, heads: set[str]) -> dict[str, str]:
        """`gpu-3` is the third requested node of the type `gpu`. Failed launches get no number."""
        groups: dict[str | None, list[str]] = {}
        names = {}
        for instance in sorted(instances.values(), key=lambda instance: instance.steps[0][1]):
            if instance.node_id in heads:
                names[instance.instance_id] = "head"
            elif instance.state != "failed":
                groups.setdefault(instance.node_type, []).append(instance.instance_id)
        for node_type, members in groups.items():
            old = self._numbers.get(node_type, {})
            numbers = {key: old[key] for key in members if key in old}
            last = max([instances.dropped.get((node_type, "terminated"), 0), *numbers.values()])
            for key in members:
                if key not in numbers:
                    numbers[key] = last = last + 1
                names[key] = f"{node_type or 'node'}-{numbers[key]}"
            self._numbers[node_type] = numbers
        return names


def _launches(
    kind: str, status: Status, report: V1Report | None, log: AutoscalerHistory | None
) -> Launches:
    if kind == "v2":
        return status.launches
    launches = report.launches if report else Launches()
    if kind == "v1" and log is not None:  # the report keeps only the latest failure of each type
        failures = [
            LaunchFailure(x.node_type or "", x.since, x.detail) for x in log.instances.values()
        ]
        return Launches(launches.pending, failures)
    return launches


def _resources_by_type(
    specs: Mapping[str, TypeSpec], nodes: Mapping[str, NodeRecord]
) -> dict[str, dict[str, float | None]]:
    """Each type's resources, taken from its newest node, or else from the configuration."""
    sizes: dict[str, dict[str, float | None]] = {
        name: {**dict.fromkeys(FOUND_AT_BOOT), **spec.resources} for name, spec in specs.items()
    }
    newest = {node.node_type: node for node in nodes.values() if node.node_type}
    for name, node in newest.items():
        size = {x: amount for x, amount in node.totals.items() if not is_bookkeeping(x)}
        if (spec := specs.get(name)) and node.start_time < spec.resized_at:
            size = {**{x: size[x] for x in FOUND_AT_BOOT if x in size}, **spec.resources}
        sizes[name] = dict(size)
    return sizes


def _type_rows(
    instances: InstanceHistories, specs: Mapping[str, TypeSpec], *, sees_terminating: bool
) -> Iterator[NodeType]:
    counts = Counter((instance.node_type, instance.state) for instance in instances.values())
    counts.update(instances.dropped)
    for name in {*specs, *(node_type for node_type, _ in counts)}:
        spec = specs.get(name or "")
        yield NodeType(
            node_type=name,
            pending=counts[name, "pending"],
            running=counts[name, "running"],
            terminating=counts[name, "terminating"] if sees_terminating else None,
            terminated=counts[name, "terminated"],
            failed_launches=counts[name, "failed"],
            min_nodes=spec.min_nodes if spec else None,
            max_nodes=spec.max_nodes if spec else None,
        )


def _with_corrected_limits(
    row: NodeType, specs: Mapping[str, TypeSpec], *, is_current: bool
) -> NodeType:
    """Correct a type's limits where the nodes that exist show them to be out of date."""
    num_nodes = row.running + row.pending
    if is_current and row.node_type and row.node_type not in specs and not num_nodes:
        return row.replace(min_nodes=0, max_nodes=0)  # the type is no longer in the configuration
    if not is_current and row.max_nodes is not None and num_nodes > row.max_nodes:
        return row.replace(max_nodes=None)  # the limit was raised, and the new one is unknown
    return row


def _instance_rows(
    instances: InstanceHistories, names: Mapping[str, str], reasons: Mapping[str, str | None]
) -> Iterator[Row]:
    for key, instance in instances.items():
        yield Instance(
            instance_id=key,
            name=names.get(key),
            node_type=instance.node_type,
            state=instance.state,
            since=instance.since,
            node_id=instance.node_id,
            detail=instance.detail,
            launched_for=reasons.get(key),
        )
        ends = [*(time for _, time in instance.steps[1:]), None]
        for step, ((state, start), end) in enumerate(zip(instance.steps, ends, strict=True)):
            yield InstancePhase(
                instance_id=key, step=step, state=state, start_time=start, end_time=end
            )
