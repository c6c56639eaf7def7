"""Why a placement group waits."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.core.text import count, quantity
from ipyray.backends.scheduling import reshaping
from ipyray.backends.scheduling.blockers import fits_without_devices_of
from ipyray.backends.scheduling.fit_checker import FitResult
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.holders import owner_name
from ipyray.backends.scheduling.requests import STRATEGIES, BundleRequest, ResourceRequest
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.train.schema import TrainPhase
from ipyray.backends.subjects.waiting import resubmitting
from ipyray.backends.subjects.waiting.context import WaitContext
from ipyray.backends.subjects.waiting.schema import Demand
from ipyray.backends.subjects.waiting.timing import Arrival
from ipyray.backends.subjects.waiting.topology import within_one_domain
from ipyray.backends.subjects.waiting.wait import Wait

_WRONG_NODE = "Ray's greedy placement may have chosen a wrong node."
_SCHEDULERS_COUNT = (
    "Ray's scheduler may count less as free than the nodes do; `ray.available_resources()` "
    "gives its count."
)


class GroupWaits:
    def __init__(self, context: WaitContext) -> None:
        self._context, self._tables = context, context.tables

    def explain(self, unplaced: list[Bundle]) -> Iterator[Wait]:
        for key in dict.fromkeys(bundle.placement_group_id for bundle in unplaced):
            yield self._wait(key, self._tables[PlacementGroup][key,])

    @functools.cached_property
    def _bundle_sizes(self) -> dict[tuple[str, int], dict[str, float]]:
        """By group id and bundle index, for the groups that have an unplaced bundle."""
        groups = self._context.bundles.items()
        waiting = {key for key, bundles in groups if not all(x.node_id for x in bundles)}
        sizes: dict[tuple[str, int], dict[str, float]] = defaultdict(dict)
        for (key, index, name), row in self._tables[BundleResource].items():
            if key in waiting:
                sizes[key, index][name] = row.total
        return sizes

    def _requests(self, bundles: list[Bundle]) -> Iterator[ResourceRequest]:
        sizes = self._bundle_sizes
        wanted = ((sizes[x.placement_group_id, x.bundle_index], x.label_selector) for x in bundles)
        for (size, selector), equal in groupby(wanted):
            yield from [ResourceRequest.of(size, selector)] * len(list(equal))

    def _wait(self, key: str, group: PlacementGroup) -> Wait:
        context = self._context
        bundles = sorted(context.bundles[key], key=lambda bundle: bundle.bundle_index)
        nodes = [bundle.node_id for bundle in bundles if bundle.node_id]
        unplaced = [bundle for bundle in bundles if not bundle.node_id]
        excluded = frozenset(nodes if group.strategy == "STRICT_SPREAD" else ())
        wanted = tuple(self._requests(unplaced))
        request = BundleRequest(wanted, group.strategy or "PACK", excluded)

        if group.state == "PENDING":
            arrival = Arrival(group.created_time, is_exact=True)
            since = self._train_run_waits_since(group) or arrival.time
        else:
            demand = self._tables[Demand].get((f"{key}-{unplaced[0].bundle_index}",))
            since = demand.first_seen if demand else None
            arrival = Arrival(since, is_exact=bool(demand and demand.seen_arriving))

        result = self._check(group, request, since, arrival)
        if group.strategy not in STRATEGIES:
            packed = BundleRequest(wanted, "STRICT_PACK")
            spread = BundleRequest(wanted, "STRICT_SPREAD", frozenset(nodes))
            strict = {x.strategy: self._check(group, x, since, arrival) for x in (packed, spread)}
            result = _true_of_every_strategy(result, strict, len(wanted))
        result = context.without_early_fix(result, arrival._replace(time=since), request)
        result = self._if_reserving_twice(group, request, result)
        if group.state == "RESCHEDULING":
            lost = f"It lost a node: {len(nodes)} of {count(len(bundles), 'bundle')} are placed."
            result = result.with_text(before=lost)
            if result.fix and result.fix.request:  # the new shape would have only the lost bundles
                result = replace(result, fix=None)
        elif not group.topology:
            context.note_pool_member(group, request, result)
        if result.fix and result.fix.request:
            fix = resubmitting.for_group(result.fix, group, request, context.ownership)
            result = replace(result, fix=fix)
        return Wait(
            key,
            "group",
            owner_name(group),
            f"{request} · {group.strategy or 'strategy unknown'}",
            result,
            since,
            job_id=group.job_id,
            placement_group_id=key,
            managed_by=group.managed_by,
            requests=wanted,
        )

    def _check(
        self, group: PlacementGroup, request: BundleRequest, since: float | None, arrival: Arrival
    ) -> FitResult:
        context = self._context
        if group.topology:
            checked, result = within_one_domain(context.checker, group, request, since)
        else:
            checked, result = request, context.checker.check((request,), since)
        if result.reason is not None:
            return result
        if context.timer.is_new(arrival) or context.room_is_new(checked):
            return FitResult("starting", "There is room for it, and Ray is about to place it.")
        cause = _WRONG_NODE if result.may_be_missed else _SCHEDULERS_COUNT
        fix = reshaping.pinned(request, result.hosts) if result.may_be_missed else None
        return FitResult("unknown", f"{result.message} If this lasts, {cause}", fix=fix)

    def _train_run_waits_since(self, group: PlacementGroup) -> float | None:
        """Train gives up a waiting group every minute and asks for a new one."""
        phases = self._tables[TrainPhase].values() if group.creator_actor_id else ()
        of_run = [x for x in phases if x.run_id == group.creator_actor_id]
        last_placed = max((x.attempt for x in of_run if x.phase != "waiting"), default=0)
        return min((x.start_time for x in of_run if x.attempt > last_placed), default=None)

    def _if_reserving_twice(
        self, group: PlacementGroup, request: BundleRequest, result: FitResult
    ) -> FitResult:
        """An actor that holds devices and creates a group often means the same devices."""
        context, name = self._context, result.resource or ""
        creator = self._tables[Actor].get((group.creator_actor_id,))
        if creator is None or creator.state == "DEAD" or result.reason != "busy":
            return result
        held = context.actor_resources[creator.actor_id].get(name)
        if name not in DEVICE_KINDS or not held:
            return result
        who = owner_name(creator)
        holds = f"{who} made this group and holds {quantity(name, held)} itself"
        result = result.with_text(after=f"{holds}, so it may be reserving twice.")
        if not fits_without_devices_of(creator, (request,), context.capacity):
            return result
        option = "`num_gpus=0`" if name == "GPU" else f"no {name} in its `resources`"
        title = f"Create {who} with {option}, so that only its group holds devices"
        warning = context.ownership.note_on_owner(creator.job_id)
        return replace(result, fix=Fix(title, warning=warning))


def _true_of_every_strategy(
    result: FitResult, strict: dict[str, FitResult], num_bundles: int
) -> FitResult:
    """For a group whose strategy is unknown. `result` is for PACK, and `strict` by strategy."""
    differing = {name: x for name, x in strict.items() if x.reason != result.reason}
    if differing and result.reason != "starting":
        known = "" if result.reason == "unknown" else f"{result.message} "
        cases = " ".join(f"If it is {name}: {x.message}" for name, x in differing.items())
        message = f"{known}Its strategy is not known. {cases}"
        if result.reason == "busy":  # too little in total is a cause under any strategy
            return replace(result, message=message, fix=None)
        return FitResult("unknown", message)
    fix = result.fix
    depends_on_strategy = fix and (fix.request or (fix.removed and num_bundles > 1))
    return replace(result, fix=None) if depends_on_strategy else result
