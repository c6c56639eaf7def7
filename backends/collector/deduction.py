"""What the dashboard does not tell, where it follows from what it does. The rest stays unknown."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ipyray.backends.collector.train.sources import Run
from ipyray.backends.model import Demand
from ipyray.backends.model.actor_records import ActorRecord
from ipyray.backends.model.records import Groups, Reservation, Status, Sums, demand, summed
from ipyray.backends.model.resource_names import BYTE_RESOURCES

REPORT_AGE = 7.0
"""Seconds. A group that is younger may be missing from the text, and its forerunner still in it."""
SAME_MOMENT = 3.0
"""Seconds between a Train attempt's start and the request for its group."""


def with_details(
    status: Status, sums: Sums, groups: Groups, actors: Sequence[ActorRecord]
) -> Status:
    demands, lacks = _demands(status.demands, sums, actors)
    use = _bundle_use(sums, groups, actors)
    return replace(
        status, bundle_use=use, demands=demands, demand_lacks=status.demand_lacks + lacks
    )


def _bundle_use(
    sums: Sums, groups: Groups, actors: Sequence[ActorRecord]
) -> dict[tuple[str, int, str], float]:
    """A bundle's actors are all that use it, if they explain its node's sum."""
    seated: dict[tuple[str | None, int | None, str], float] = defaultdict(float)
    by_node: dict[tuple[str | None, str], float] = defaultdict(float)
    for actor in actors:
        row = actor.row
        if row.node_id and row.bundle_index is not None and not actor.dead:
            for name, amount in actor.resources.items():
                seated[row.placement_group_id, row.bundle_index, name] += amount
                by_node[row.node_id, name] += amount
    use, vague = {}, defaultdict(list)
    for bundle, size in groups.bundles:
        for name, total in size.items() if bundle.node_id else ():
            key = bundle.placement_group_id, bundle.bundle_index, name
            place = bundle.node_id or "", name
            explained = by_node[place] * (1.01 if name in BYTE_RESOURCES else 1) + 1e-4
            if seated[key] > total - 1e-4 or sums.in_groups.get(place, math.inf) <= explained:
                use[key] = seated[key]
            else:
                vague[place].append((key, total))
    for place, ((key, total), *others) in vague.items():
        if not others and place in sums.in_groups:  # the only one with room has the rest
            use[key] = min(total, seated[key] + sums.in_groups[place] - by_node[place])
    return use


def _demands(
    listed: Sequence[Demand], sums: Sums, actors: Sequence[ActorRecord]
) -> tuple[list[Demand], list[str]]:
    """The text has no labels and names no group. Waiting actors have both; the rest are tasks."""
    left = {row.demand_id: row.num_waiting for row in listed}
    grouped, found = Counter(sums.grouped), []
    for actor in actors:
        row = actor.row
        if row.node_id or row.state not in ("PENDING_CREATION", "RESTARTING"):
            continue
        for size in (actor.resources, {"CPU": 1} | actor.resources):
            key, inside = demand("task_or_actor", size, 1).demand_id, bool(row.placement_group_id)
            if (grouped[key] if inside else left.get(key, 0) - grouped[key]) > 0:
                left[key], grouped[key] = left[key] - 1, grouped[key] - inside
                place = row.placement_group_id, row.bundle_index
                found.append(demand("task_or_actor", size, 1, *place, row.label_selector))
                break
    rest = (x.replace(num_waiting=left[x.demand_id] - grouped[x.demand_id]) for x in listed)
    lack = f"Ray's dashboard does not tell in which groups {grouped.total():,} tasks wait."
    return summed([*found, *(x for x in rest if x.num_waiting > 0)]), [lack] * (grouped.total() > 0)


class GroupFacts:
    """Strategies, which the text has only for groups that wait, and the groups of Train runs."""

    def __init__(self) -> None:
        self._strategies: dict[str, str] = {}

    def added(self, groups: Groups, sums: Sums, runs: Iterable[Run], now: float) -> Groups:
        self._note_strategies(groups, sums, now)
        every = groups.reservations.get("", [])
        made = {run.run_id: _of_run(run, every) for run in runs}
        makers = {x.group_id: key for key, own in made.items() for x in own}
        rows = [
            row.replace(
                strategy=row.strategy or self._strategies.get(row.placement_group_id),
                creator_actor_id=row.creator_actor_id or makers.get(row.placement_group_id),
            )
            for row in groups.groups
        ]
        return Groups(rows, groups.bundles, made if every else groups.reservations)

    def _note_strategies(self, groups: Groups, sums: Sums, now: float) -> None:
        """Autoscaler v2 merges all groups of one strategy, under one of their shapes."""
        live = {row.placement_group_id: row for row in groups.groups}
        self._strategies = {key: x for key, x in self._strategies.items() if key in live}
        shapes: dict[str, Counter[object]] = defaultdict(Counter)
        for bundle, size in groups.bundles:
            if bundle.node_id is None:
                shapes[bundle.placement_group_id][_shape(size)] += 1
        lines = sums.waiting_groups
        settled = all(now - (live[key].created_time or now) > REPORT_AGE for key in shapes)
        if not settled or sum(line.many for line in lines) != len(shapes):
            return
        if len(told := {line.strategy for line in lines}) == 1:
            self._strategies |= dict.fromkeys(shapes, told.pop())
        for line in lines:
            shape: Counter[object] = Counter()
            for each, many in line.sizes:
                shape[_shape(each)] += many
            if len(alike := [key for key, own in shapes.items() if own == shape]) == 1:
                self._strategies[alike[0]] = line.strategy


def _shape(size: Mapping[str, float]) -> object:
    return frozenset((name, round(x, 4)) for name, x in size.items() if x)


def _of_run(run: Run, every: Sequence[Reservation]) -> list[Reservation]:
    """Those that its workers are in; for an attempt with none, the only one that matches it."""
    keys = {worker.row.placement_group_id for worker in run.workers.values()}
    own = [x for x in every if x.job_id == run.controller.row.job_id]
    for attempt in run.log.story.attempts:
        near = [
            x for x in own if x.size == attempt.size and abs(x.asked - attempt.start) < SAME_MOMENT
        ]
        keys |= {near[0].group_id} if len(near) == 1 and not attempt.ranks else set()
    return [x for x in own if x.group_id in keys]
