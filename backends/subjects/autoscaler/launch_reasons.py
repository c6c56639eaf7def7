"""Works out what each instance was launched for.

Ray logs the cause of a launch only if the cause is `min_workers`. Any other launch is attributed to
the work that was waiting at that moment and would fit on a node of that type.
"""

import functools
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ipyray.backends.clients.launches import TypeSpec
from ipyray.backends.clients.records import Groups, NodeRecord
from ipyray.backends.core.resource_names import IMPLICIT, is_bookkeeping
from ipyray.backends.core.text import amount, listing
from ipyray.backends.scheduling.requests import NODE_ID, parse_rule
from ipyray.backends.scheduling.specs.spec import FOUND_AT_BOOT
from ipyray.backends.subjects.autoscaler.instance_history import InstanceHistories, InstanceHistory
from ipyray.backends.subjects.placement.schema import PlacementGroup
from ipyray.backends.subjects.waiting.schema import Demand

_MAX_READING_DISTANCE = 10.0
"""A reading within this many seconds of a launch is taken to show the demand at the launch."""
_KEEP_READINGS = 60.0
"""Seconds for which readings are kept, since a launch may be read in the log only later."""


Size = Mapping[str, float | None]
"""A node type's resources. None stands for an amount that is not known."""
_Bundle = tuple[Mapping[str, float], Mapping[str, str]]
"""A bundle's resources and its label selector."""


@dataclass(frozen=True)
class WaitingWork:
    """The work that is waiting on the cluster at one moment."""

    time: float
    demands: Sequence[Demand]
    groups: Groups


class _Cause(NamedTuple):
    text: str
    resources: set[str]


class _NodeType(NamedTuple):
    size: Size
    labels: Mapping[str, str]

    def fits(self, resources: Mapping[str, float], selector: Mapping[str, str]) -> bool:
        needed = ((x, n) for x, n in resources.items() if not x.startswith(IMPLICIT))
        enough = all((has := self.size.get(x, 0)) is None or has >= n for x, n in needed)
        return enough and all(self._may_match(key, rule) for key, rule in selector.items())

    def _may_match(self, key: str, rule: str) -> bool:
        negated, values = parse_rule(rule)
        if key not in self.labels:  # a node finds most of Ray's own labels when it starts
            return negated or (key.startswith("ray.io/") and key != NODE_ID)
        return (self.labels[key] in values) != negated


class _DemandReading(NamedTuple):
    time: float
    demands: Sequence[Demand]
    unplaced: Mapping[str, PlacementGroup]


class LaunchReasons:
    """Decides each instance's reason once, even if it is None, so that it never changes."""

    def __init__(self) -> None:
        self._readings: deque[_DemandReading] = deque()
        self._decided: dict[str, str | None] = {}
        """By instance id, and also by node id, since a restarted autoscaler gives new ids."""

    def update(
        self,
        instances: InstanceHistories,
        waiting: WaitingWork,
        nodes: Mapping[str, NodeRecord],
        sizes: Mapping[str, Size],
        specs: Mapping[str, TypeSpec],
    ) -> Mapping[str, str | None]:
        """The reasons, by instance id."""
        self._remember(waiting)
        decided: dict[str, str | None] = {}
        past = _PastLaunches(waiting.groups)
        for key, instance in instances.items():
            name, requested_at = instance.node_type or "", instance.requested_at
            reason = self._decided.get(key) or self._decided.get(instance.node_id or "")
            if reason or key in self._decided:
                decided[key] = reason
            elif instance.cause is not None:
                decided[key] = instance.cause
            elif requested_at is not None and requested_at <= waiting.time and name in sizes:
                node_type = _NodeType(sizes[name], specs[name].labels if name in specs else {})
                causes = self._causes(requested_at, node_type, nodes)
                decided[key] = _describe(causes or past.causes(requested_at, node_type, instance))
            if instance.node_id and decided.get(key):
                decided[instance.node_id] = decided[key]
        self._decided = decided
        return decided

    def _remember(self, waiting: WaitingWork) -> None:
        if not self._readings or waiting.time > self._readings[-1].time:
            unplaced = {
                x.placement_group_id: x for x in waiting.groups.groups if x.state != "CREATED"
            }
            self._readings.append(_DemandReading(waiting.time, waiting.demands, unplaced))
        while waiting.time - self._readings[0].time > _KEEP_READINGS:
            self._readings.popleft()

    def _causes(
        self, requested_at: float, node_type: _NodeType, nodes: Mapping[str, NodeRecord]
    ) -> list[_Cause]:
        """Use the first reading after the launch, or else the last reading before the launch."""
        close = [x for x in self._readings if abs(x.time - requested_at) <= _MAX_READING_DISTANCE]
        after = [x for x in close if x.time >= requested_at]
        before = [x for x in close if x.time < requested_at]
        for reading in (*after[:1], *before[-1:]):
            causes = [
                *_waiting_group_causes(reading, node_type, requested_at),
                *_task_causes(reading.demands, node_type),
                *_standing_request_causes(reading.demands, node_type, nodes.values(), requested_at),
            ]
            if causes:
                return causes
        return []


class _PastLaunches:
    """Explains launches from before watching began. Of that demand, Ray keeps only the groups."""

    def __init__(self, groups: Groups) -> None:
        self._groups = groups

    @functools.cached_property
    def _index(
        self,
    ) -> tuple[dict[str, list[_Bundle]], dict[str | None, dict[str, PlacementGroup]]]:
        rows = {row.placement_group_id: row for row in self._groups.groups}
        bundles: dict[str, list[_Bundle]] = defaultdict(list)
        by_node: dict[str | None, dict[str, PlacementGroup]] = defaultdict(dict)
        for bundle, resources in self._groups.bundles:
            key = bundle.placement_group_id
            bundles[key].append((resources, bundle.label_selector))
            by_node[bundle.node_id][key] = rows[key]
        return bundles, by_node

    def causes(
        self, requested_at: float, node_type: _NodeType, instance: InstanceHistory
    ) -> list[_Cause]:
        """The groups that are older than the launch, and are on its node or still wait for one."""
        bundles, by_node = self._index
        if instance.node_id is None and instance.state != "pending":
            return []
        return [
            cause
            for key, group in by_node[instance.node_id].items()
            for cause in _group_causes(group, bundles[key], node_type, requested_at)
        ]


def _waiting_group_causes(
    reading: _DemandReading, node_type: _NodeType, requested_at: float
) -> Iterator[_Cause]:
    bundles: dict[str | None, list[_Bundle]] = defaultdict(list)
    for row in reading.demands:
        if row.kind == "bundle":
            bundles[row.placement_group_id].append((row.resources, row.label_selector))
    for key, group in reading.unplaced.items():
        yield from _group_causes(group, bundles[key], node_type, requested_at)


def _group_causes(
    group: PlacementGroup, bundles: Sequence[_Bundle], node_type: _NodeType, requested_at: float
) -> Iterator[_Cause]:
    if (group.created_time or 0) > requested_at:
        return
    fitting = [resources for resources, selector in bundles if node_type.fits(resources, selector)]
    if group.strategy == "STRICT_PACK":
        total = _summed((resources, 1) for resources, _ in bundles)
        fitting = fitting if len(fitting) == len(bundles) and node_type.fits(total, {}) else []
    if fitting:
        shapes = Counter(_format_resources(resources) for resources, _ in bundles)
        sizes = listing((f"{number:,} × {shape}" for shape, number in shapes.items()), 3)
        name = group.name or group.placement_group_id[:8]
        yield _Cause(f"group {name}: {sizes}", {x for resources in fitting for x in resources})


def _task_causes(demands: Iterable[Demand], node_type: _NodeType) -> Iterator[_Cause]:
    shapes: Counter[str] = Counter()
    resources: dict[str, set[str]] = {}
    for row in demands:
        # Work inside a group waits for its bundle, and no node is launched for it.
        outside = row.kind == "task_or_actor" and row.placement_group_id is None
        if outside and node_type.fits(row.resources, row.label_selector):
            shape = _format_resources(row.resources)
            shapes[shape] += row.num_waiting
            resources[shape] = set(row.resources)
    for shape, number in shapes.most_common():
        noun = "task or actor" if number == 1 else "tasks or actors"
        yield _Cause(f"{number:,} {noun} of {shape}", resources[shape])


def _standing_request_causes(
    demands: Iterable[Demand],
    node_type: _NodeType,
    nodes: Iterable[NodeRecord],
    requested_at: float,
) -> Iterator[_Cause]:
    """Ray still lists a `request_resources()` that is met, so only an unmet one is a cause."""
    requests = [row for row in demands if row.kind == "standing_request"]
    fitting = [row for row in requests if node_type.fits(row.resources, row.label_selector)]
    if not fitting:
        return
    node_totals = [
        x.totals for x in nodes if x.start_time < requested_at < (x.end_time or requested_at + 1)
    ]
    available = _summed((totals, 1) for totals in node_totals)
    wanted = _summed((row.resources, row.num_waiting) for row in requests)
    names = {name for row in fitting for name in row.resources}
    if any(wanted[name] > available[name] for name in names) or any(
        sum(_times_it_fits(row.resources, totals) for totals in node_totals) < row.num_waiting
        for row in fitting
    ):
        yield _Cause("request_resources()", names)


def _times_it_fits(request: Mapping[str, float], totals: Mapping[str, float]) -> float:
    """How many times the request fits on an empty node."""
    each = ((totals.get(name, 0) + 1e-6) // n for name, n in request.items() if n > 0)
    return min(each, default=float("inf"))


def _summed(requests: Iterable[tuple[Mapping[str, float], int]]) -> dict[str, float]:
    total: dict[str, float] = defaultdict(float)
    for resources, number in requests:
        for name, each in resources.items():
            total[name] = round(total[name] + each * number, 4)
    return total


def _format_resources(resources: Mapping[str, float]) -> str:
    parts = (f"{x} {amount(x, n)}" for x, n in resources.items() if not is_bookkeeping(x))
    return f"{{{', '.join(parts)}}}"


def _describe(causes: Sequence[_Cause]) -> str | None:
    """Prefer work that needs GPUs or custom resources, since such work decides the node type."""
    special = [
        cause
        for cause in causes
        if any(x not in FOUND_AT_BOOT and not is_bookkeeping(x) for x in cause.resources)
    ]
    return listing((cause.text for cause in special or causes), 2, "; ") or None
