"""What the explanations of groups, actors and tasks share, for one state of a cluster."""

import functools
from collections import defaultdict
from dataclasses import replace

from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fit_checker import CROWDED, FitChecker, FitResult
from ipyray.backends.scheduling.holders import Owner, owner_id
from ipyray.backends.scheduling.ownership import Ownership
from ipyray.backends.scheduling.requests import BundleRequest
from ipyray.backends.scheduling.search import is_known_to_fit
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.placement.schema import Bundle
from ipyray.backends.subjects.waiting.timing import Arrival, WaitTimer

BEHIND_OTHER_WORK = *CROWDED, "bundle_full"


class WaitContext:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.capacity = tables, ClusterCapacity(tables)
        self.checker, self.timer = FitChecker(self.capacity), WaitTimer(self.capacity)
        self.waiting_pool_members: dict[str, tuple[Owner, BundleRequest]] = {}
        """By id, the members of pools that wait for resources, and what they ask for."""
        self.bundles: dict[str, list[Bundle]] = defaultdict(list)
        """By group id."""
        for bundle in tables[Bundle].values():
            self.bundles[bundle.placement_group_id].append(bundle)

    @property
    def ownership(self) -> Ownership:
        return self.checker.remedies.ownership

    @functools.cached_property
    def actor_resources(self) -> dict[str, dict[str, float]]:
        """What each actor asks for, by the actor's id."""
        found: dict[str, dict[str, float]] = defaultdict(dict)
        for (actor_id, name), row in self.tables[ActorResource].items():
            found[actor_id][name] = row.amount
        return found

    @functools.cached_property
    def held_by_actors(self) -> dict[str, float]:
        """How much of each resource the actors that have a process hold together."""
        held: dict[str, float] = defaultdict(float)
        for actor in (x for x in self.tables[Actor].values() if x.node_id):
            for name, amount in self.actor_resources[actor.actor_id].items():
                held[name] += amount
        return held

    def without_early_fix(
        self, result: FitResult, arrival: Arrival, request: BundleRequest
    ) -> FitResult:
        """Leaves out the fix while the work in the way may still finish by itself."""
        if result.fix is None or result.reason not in BEHIND_OTHER_WORK:
            return result
        names = [result.resource] if result.resource else request.bundles[0].resources
        is_due = self.timer.fix_is_due(arrival, names, by_tasks=result.by_tasks)
        return result if is_due else replace(result, fix=None)

    def room_is_new(self, request: BundleRequest) -> bool:
        """Whether a request that fits has fitted only for the last few seconds."""
        before = self.capacity.free_before_releases
        return before is not self.capacity.free and not is_known_to_fit((request,), before)

    def note_pool_member(self, owner: Owner, request: BundleRequest, result: FitResult) -> None:
        if owner.pool and result.reason not in ("starting", "restarting", "unknown"):
            self.waiting_pool_members[owner_id(owner)] = owner, request
