"""Why an actor or a task waits inside a placement group."""

import functools
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ipyray.backends.core.resource_names import is_internal
from ipyray.backends.core.text import amount, quantity
from ipyray.backends.scheduling.fit_checker import FitResult
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.holders import Holding, owner_name
from ipyray.backends.scheduling.requests import BundleRequest, ResourceRequest
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.waiting.context import WaitContext
from ipyray.backends.subjects.waiting.schema import MAX_BLOCKERS

ROUNDING = 5e-5
"""Half of Ray's smallest amount. A smaller difference comes from rounding."""


class BundleChecker:
    def __init__(self, context: WaitContext) -> None:
        self._context, self._tables = context, context.tables

    def check(self, request: ResourceRequest, group_id: str, index: int | None) -> FitResult:
        """The reason is None if there is room. `placement` then has the nodes of those bundles."""
        group = self._tables[PlacementGroup].get((group_id,))
        of_group = self._context.bundles.get(group_id, ())
        bundles = [x for x in of_group if index in (None, x.bundle_index)]
        if group is None or not bundles:
            return FitResult("unknown", "Its group is not listed, and may have been removed.")
        name = owner_name(group)
        if not any(bundle.node_id for bundle in bundles):
            return FitResult("group_pending", f"It waits for {name}, which is not placed yet.")
        where = f"bundle {index} of {name}" if index is not None else f"the best bundle of {name}"
        needs = {k: x for k, x in request.resources.items() if not is_internal(k)}

        def too_small(reason: str, miss: _Miss, suffix: str) -> FitResult:
            resource, has = miss.resource, amount(miss.resource, miss.available)
            message = f"Needs {quantity(resource, needs[resource])}; {where} has {has}{suffix}."
            return FitResult(reason, message, resource, needs[resource], miss.available)

        if isinstance(large := _bundles_with(needs, bundles, self._size), _Miss):
            fix = self._ask_for_less(request, large.best)
            return replace(too_small("exceeds_bundle", large, ""), fix=fix)
        if not (placed := [x for x in large if x.node_id]):
            return FitResult("group_pending", f"It waits for a bundle that {name} has lost.")
        if isinstance(free := _bundles_with(needs, placed, self._left), _Miss):
            return self._with_blockers(too_small("bundle_full", free, " left"), needs, placed)
        if any(
            self._tables[BundleResource][(*x.key(), k)].used is None for x in free for k in needs
        ):
            return FitResult("unknown", f"Ray does not tell how much of {where} tasks hold.")
        nodes = tuple(dict.fromkeys(x.node_id or "" for x in free))
        return FitResult(None, f"There is room in {where}.", placement=nodes)

    @functools.cached_property
    def _actors(self) -> dict[tuple[object, ...], list[Actor]]:
        """The living actors in each bundle, by the bundle's key."""
        found: dict[tuple[object, ...], list[Actor]] = defaultdict(list)
        for actor in self._tables[Actor].values():
            if actor.node_id and actor.state != "DEAD":
                found[actor.placement_group_id, actor.bundle_index].append(actor)
        return found

    def _size(self, bundle: Bundle, resource: str) -> float:
        row = self._tables[BundleResource].get((*bundle.key(), resource))
        return row.total if row else 0

    def _beside_actors(self, bundle: Bundle, resource: str) -> float:
        held = (self._context.actor_resources[x.actor_id] for x in self._actors[bundle.key()])
        return self._size(bundle, resource) - sum(x.get(resource, 0) for x in held)

    def _left(self, bundle: Bundle, resource: str) -> float:
        if (row := self._tables[BundleResource].get((*bundle.key(), resource))) is None:
            return 0
        return self._beside_actors(bundle, resource) if row.used is None else row.total - row.used

    def _ask_for_less(self, request: ResourceRequest, bundle: Bundle) -> Fix:
        capped = {name: min(x, self._size(bundle, name)) for name, x in request.resources.items()}
        is_full = any(x > self._left(bundle, name) + ROUNDING for name, x in capped.items())
        return Fix(
            "Make the bundle larger, or ask for no more than it has",
            request=(BundleRequest((ResourceRequest.of(capped, dict(request.selector)),)),),
            warning="It would then wait for the work that is in that bundle now."
            if is_full
            else "",
        )

    def _with_blockers(
        self, result: FitResult, needs: Mapping[str, float], bundles: Sequence[Bundle]
    ) -> FitResult:
        """These bundles are large enough, but other work is in them."""
        for bundle in bundles:
            if all(self._beside_actors(bundle, k) >= x - ROUNDING for k, x in needs.items()):
                note = "Running tasks, or actors that are starting, hold the rest."
                return replace(result.with_text(after=note), by_tasks=True)
        remedies, blockers, fix = self._context.checker.remedies, list[Holding](), None
        for bundle in bundles[:MAX_BLOCKERS]:
            missing, to_end = {name: x - self._left(bundle, name) for name, x in needs.items()}, []
            for actor in self._actors[bundle.key()]:
                held = self._context.actor_resources[actor.actor_id]
                if result.resource in held:
                    blockers.append(Holding(actor, idle=False))
                if any(x > ROUNDING and name in held for name, x in missing.items()):
                    missing = {name: x - held.get(name, 0) for name, x in missing.items()}
                    to_end.append(Holding(actor, idle=False))
            makes_room = to_end and max(missing.values()) <= ROUNDING
            if fix is None and makes_room and all(map(remedies.ownership.may_end, to_end)):
                fix = remedies.advice(to_end)
        fix = fix or Fix("Give it a bundle of its own, or make this one larger")
        return replace(result, blockers=tuple(blockers[:MAX_BLOCKERS]), fix=fix)


class _Miss(NamedTuple):
    """A resource of which no bundle has enough, and the bundle that has the most."""

    resource: str
    available: float
    best: Bundle


def _bundles_with(
    needs: Mapping[str, float], bundles: list[Bundle], amount_in: Callable[[Bundle, str], float]
) -> list[Bundle] | _Miss:
    """Narrows the bundles down, resource by resource, to those that have all that is needed."""
    for resource, needed in needs.items():
        best = max(bundles, key=lambda x: amount_in(x, resource))
        if (available := round(amount_in(best, resource), 4)) < needed - ROUNDING:
            return _Miss(resource, available, best)
        bundles = [x for x in bundles if amount_in(x, resource) >= needed - ROUNDING]
    return bundles
