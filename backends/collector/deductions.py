"""Deduces details that the dashboard leaves out. What cannot be deduced stays unknown."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.records import Groups, Status, Sums, demand, summed
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.resource_names import BYTE_RESOURCES, comparable
from ipyray.backends.subjects.waiting.schema import Demand

REPORT_AGE = 7.0
"""Seconds. The status text may not list a younger group yet, and may still list a removed one."""


def with_details(
    status: Status, sums: Sums, groups: Groups, actors: Sequence[ActorRecord]
) -> Status:
    demands, missing = _demands(status.demands, sums, actors)
    use = _bundle_use(sums, groups, actors)
    return replace(
        status, bundle_use=use, demands=demands, missing_demands=status.missing_demands + missing
    )


def _bundle_use(
    sums: Sums, groups: Groups, actors: Sequence[ActorRecord]
) -> dict[tuple[str, int, str], float]:
    """If actors account for all that a node's groups use, a bundle's use is that of its actors."""
    by_bundle: dict[tuple[str | None, int | None, str], float] = defaultdict(float)
    by_node: dict[tuple[str | None, str], float] = defaultdict(float)
    for actor in actors:
        row = actor.row
        if row.node_id and row.bundle_index is not None and not actor.dead:
            for name, amount in actor.resources.items():
                by_bundle[row.placement_group_id, row.bundle_index, name] += amount
                by_node[row.node_id, name] += amount
    use, uncertain = {}, defaultdict(list)
    for bundle, size in groups.bundles:
        for name, total in size.items() if bundle.node_id else ():
            key = bundle.placement_group_id, bundle.bundle_index, name
            place = bundle.node_id or "", name
            explained = by_node[place] * (1.01 if name in BYTE_RESOURCES else 1) + 1e-4
            if by_bundle[key] > total - 1e-4 or sums.in_groups.get(place, math.inf) <= explained:
                use[key] = by_bundle[key]
            else:
                uncertain[place].append((key, total))
    for place, ((key, total), *others) in uncertain.items():
        if not others and place in sums.in_groups:  # only one bundle has room for the rest
            use[key] = min(total, by_bundle[key] + sums.in_groups[place] - by_node[place])
    return use


def _demands(
    listed: Sequence[Demand], sums: Sums, actors: Sequence[ActorRecord]
) -> tuple[list[Demand], list[Problem]]:
    """The status text has no labels or groups, but waiting actors do. Other demands are tasks."""
    remaining = {row.demand_id: row.num_waiting for row in listed}
    grouped, found = Counter(sums.grouped), []
    for actor in actors:
        row = actor.row
        if row.node_id or row.state not in ("PENDING_CREATION", "RESTARTING"):
            continue
        for size in (actor.resources, {"CPU": 1, **actor.resources}):
            key, inside = demand("task_or_actor", size, 1).demand_id, bool(row.placement_group_id)
            if (grouped[key] if inside else remaining.get(key, 0) - grouped[key]) > 0:
                remaining[key], grouped[key] = remaining[key] - 1, grouped[key] - inside
                place = row.placement_group_id, row.bundle_index
                found.append(
                    demand("task_or_actor", size, 1, *place, row.label_selector, row.fallbacks)
                )
                break
    rest = (x.replace(num_waiting=remaining[x.demand_id] - grouped[x.demand_id]) for x in listed)
    missing = [Problem.of("task_groups_unknown", count=grouped.total())] if grouped.total() else []
    return summed([*found, *(x for x in rest if x.num_waiting > 0)]), missing


class StrategyTracker:
    """Remembers each group's strategy, which the dashboard gives only while the group waits."""

    def __init__(self) -> None:
        self._strategies: dict[str, str] = {}

    def added(self, groups: Groups, sums: Sums, now: float) -> Groups:
        self._note_strategies(groups, sums, now)
        rows = [
            row.replace(strategy=row.strategy or self._strategies.get(row.placement_group_id))
            for row in groups.groups
        ]
        return replace(groups, groups=rows)

    def _note_strategies(self, groups: Groups, sums: Sums, now: float) -> None:
        """Autoscaler v2 merges all groups of one strategy, under one of their shapes."""
        live = {row.placement_group_id: row for row in groups.groups}
        self._strategies = {key: x for key, x in self._strategies.items() if key in live}
        shapes: dict[str, Counter[object]] = defaultdict(Counter)
        for bundle, size in groups.bundles:
            if bundle.node_id is None:
                shapes[bundle.placement_group_id][comparable(size)] += 1
        lines = sums.waiting_groups
        are_listed = all(now - (live[key].created_time or now) > REPORT_AGE for key in shapes)
        if not are_listed or sum(line.num_groups for line in lines) != len(shapes):
            return
        if len(strategies := {line.strategy for line in lines}) == 1:
            self._strategies |= dict.fromkeys(shapes, strategies.pop())
        for line in lines:
            shape: Counter[object] = Counter()
            for resources, count in line.sizes:
                shape[comparable(resources)] += count
            if (
                len(matches := [key for key, group_shape in shapes.items() if group_shape == shape])
                == 1
            ):
                self._strategies[matches[0]] = line.strategy
