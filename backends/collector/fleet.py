"""Rows for node types and their instances, and the short names of nodes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ipyray.backends.collector.lives import WatchedLives, join_log
from ipyray.backends.logs.autoscaler import AutoscalerHistory
from ipyray.backends.model import (
    Instance,
    InstancePhase,
    NodeType,
    NodeTypeResource,
    Row,
    TypeTraits,
)
from ipyray.backends.model.launches import Launches, LaunchFailure, Lives, TypeSpec
from ipyray.backends.model.records import NodeRecord, Status, V1Report
from ipyray.backends.model.resource_names import is_bookkeeping
from ipyray.backends.model.spec import FOUND_AT_BOOT, undetermined


@dataclass(frozen=True)
class Fleet:
    rows: list[Row]
    nodes: dict[str, NodeRecord]
    """With the types that only the autoscaler knows."""
    names: dict[str, str]
    """By node id."""
    launching: list[tuple[int, Mapping[str, float | None] | None]]
    """For each type on its way: how many, and the resources of one as far as they are known."""

    def incoming(self, resource: str) -> float | None:
        total = 0.0
        for count, size in self.launching:
            amount = None if size is None else size.get(resource, 0)
            if amount is None:
                return None
            total += count * amount
        return total


def autoscaler_kind(
    v2: bool,
    nodes: Mapping[str, NodeRecord],
    report: V1Report | None,
    log: AutoscalerHistory | None,
) -> str:
    if log is not None and log.config is not None:
        scales = not log.config.read_only
    else:
        scales = any(node.node_type for node in nodes.values()) if v2 else report is not None
    return ("v2" if v2 else "v1") if scales else "none"


class FleetKeeper:
    def __init__(self) -> None:
        self._watched = WatchedLives()
        self._types: dict[str, str] = {}
        """By node id. Autoscaler v1 forgets the type of a node that is gone."""
        self._numbers: dict[str | None, dict[str, int]] = {}
        self._from_log = False

    def update(
        self,
        kind: str,
        nodes: Mapping[str, NodeRecord],
        status: Status,
        report: V1Report | None,
        log: AutoscalerHistory | None,
        now: float,
    ) -> Fleet:
        typed = {key: self._typed(node, report) for key, node in nodes.items()}
        self._types = {key: node.node_type for key, node in typed.items() if node.node_type}
        from_log = kind == "v2" and log is not None and bool(log.lives)
        if from_log != self._from_log:
            self._from_log, self._numbers = from_log, {}
        if from_log and log is not None:
            lives = join_log(log.lives, typed.values())
        else:
            # Autoscaler v2 counts a draining node as running.
            draining = {k for k, load in status.loads.items() if load.draining and kind != "v2"}
            launches = _launches(kind, status, report, log)
            lives = self._watched.update(typed.values(), draining, launches, now)
        specs = log.config.types if kind != "none" and log and log.config else {}
        sizes = _sizes(specs, typed)
        names = self._name(lives, {key for key, node in nodes.items() if node.is_head})
        types = list(_type_rows(lives, specs, sees_terminating=from_log or kind != "v2"))
        rows: list[Row] = [*types, *_instance_rows(lives, names)]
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
                # Where a provider fills in a type's CPUs, it fills in its GPUs too.
                unknown=undetermined(set(spec.resources), detects_gpus=not spec.resources),
            )
            for name, spec in specs.items()
        ]
        return Fleet(
            rows=rows,
            nodes=typed,
            names={x.node_id: names[k] for k, x in lives.items() if x.node_id and k in names},
            launching=[
                (row.pending, sizes.get(row.node_type or "")) for row in types if row.pending
            ],
        )

    def _typed(self, node: NodeRecord, report: V1Report | None) -> NodeRecord:
        known = node.node_type or self._types.get(node.node_id)
        if known is None and report is not None and node.alive:
            known = report.types.get(node.node_id) or report.types.get(node.ip or "")
        return node if known == node.node_type else replace(node, node_type=known)

    def _name(self, lives: Lives, heads: set[str]) -> dict[str, str]:
        """`type-3` is the third of its type to be asked for. A failed launch takes no number."""
        groups: dict[str | None, list[str]] = {}
        names = {}
        for life in sorted(lives.values(), key=lambda life: life.steps[0][1]):
            if life.node_id in heads:
                names[life.instance_id] = "head"
            elif life.state != "failed":
                groups.setdefault(life.node_type, []).append(life.instance_id)
        for node_type, members in groups.items():
            old = self._numbers.get(node_type, {})
            numbers = {key: old[key] for key in members if key in old}
            last = max([lives.dropped.get((node_type, "terminated"), 0), *numbers.values()])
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
        failures = [LaunchFailure(x.node_type or "", x.since, x.detail) for x in log.lives.values()]
        return Launches(launches.pending, failures)
    return launches


def _sizes(
    specs: Mapping[str, TypeSpec], nodes: Mapping[str, NodeRecord]
) -> dict[str, dict[str, float | None]]:
    """What the newest node of a type has; for a type with none yet, what its configuration says."""
    sizes: dict[str, dict[str, float | None]] = {
        name: {**dict.fromkeys(FOUND_AT_BOOT), **spec.resources} for name, spec in specs.items()
    }
    newest = {node.node_type: node for node in nodes.values() if node.node_type}
    for name, node in newest.items():
        sizes[name] = {
            resource: amount
            for resource, amount in node.totals.items()
            if not is_bookkeeping(resource)
        }
    return sizes


def _type_rows(
    lives: Lives, specs: Mapping[str, TypeSpec], *, sees_terminating: bool
) -> Iterator[NodeType]:
    counts = Counter((life.node_type, life.state) for life in lives.values())
    counts.update(lives.dropped)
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


def _instance_rows(lives: Lives, names: Mapping[str, str]) -> Iterator[Row]:
    for key, life in lives.items():
        yield Instance(
            instance_id=key,
            name=names.get(key),
            node_type=life.node_type,
            state=life.state,
            since=life.since,
            node_id=life.node_id,
            detail=life.detail,
        )
        ends = [*(time for _, time in life.steps[1:]), None]
        for step, ((state, start), end) in enumerate(zip(life.steps, ends, strict=True)):
            yield InstancePhase(
                instance_id=key, step=step, state=state, start_time=start, end_time=end
            )
