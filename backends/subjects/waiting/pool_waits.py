"""Waits that belong to a *pool*: a Serve deployment, a Tune sweep, a Train run, and the like.

If a replica waits behind the other members of its pool, ending one of those does not help. The
question is how many members fit, and the fix is the setting that says how many there are.
"""

import functools
from collections import Counter, defaultdict
from dataclasses import replace

from ipyray.backends.core.text import amount, count, listing, quantity
from ipyray.backends.scheduling.fit_checker import CROWDED, FitChecker, FitResult
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.holders import Owner, owner_id, owner_name
from ipyray.backends.scheduling.libraries import LIBRARIES, lower_to
from ipyray.backends.scheduling.node_limits import how_to_add_nodes
from ipyray.backends.scheduling.requests import (
    BundleRequest,
    ResourceRequest,
    from_units,
    parts_of,
    resource_order,
)
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.placement.schema import BundleResource, PlacementGroup
from ipyray.backends.subjects.waiting import replica_limit
from ipyray.backends.subjects.waiting.context import WaitContext
from ipyray.backends.subjects.waiting.wait import Wait

_Pool = tuple[type, str | None]
"""Whether the members are actors or groups, and the name of the pool."""


def _pool_of(owner: Owner) -> _Pool:
    return type(owner), owner.pool


def fewer_workers(checker: FitChecker, result: FitResult, request: BundleRequest) -> int | None:
    """How many Train workers fit now, if starting with those would spare other running work."""
    fits = int(checker.capacity.free.room_for(request.with_bundles(request.bundles[:1])))
    is_uniform = len(set(request.bundles)) == 1 and "STRICT" not in request.strategy
    helps = is_uniform and 0 < fits < len(request.bundles) and _takes_from_others(checker, result)
    return fits if helps else None


def _takes_from_others(checker: FitChecker, result: FitResult) -> bool:
    """Whether the result has a fix that would take something from running work."""
    abandoned = all(map(checker.remedies.ownership.is_abandoned, result.holders_to_end))
    return result.fix is not None and bool(result.fix.removed) and not abandoned


class PoolWaits:
    def __init__(self, context: WaitContext) -> None:
        self._checker, self._capacity = context.checker, context.capacity
        self._waiting_members = waits = context.waiting_pool_members
        tables = context.tables
        actors = (
            x for x in tables[Actor].values() if x.state != "DEAD" and not x.placement_group_id
        )
        self._members: dict[_Pool, list[Owner]] = defaultdict(list)
        members: list[Owner] = [*tables[PlacementGroup].values(), *actors] if waits else []
        for member in members:
            if member.pool:
                self._members[_pool_of(member)].append(member)
        self._num_waiting = Counter(_pool_of(owner) for owner, _ in waits.values())

    def explained(self, wait: Wait) -> Wait:
        """The wait, explained in terms of its pool.

        A fix that depends on what others hold is given only if the wait already has a fix.
        """
        if wait.key not in self._waiting_members:
            return wait
        owner, request = self._waiting_members[wait.key]
        total = len(self._members[_pool_of(owner)])
        placed = total - self._num_waiting[_pool_of(owner)]
        if owner.managed_by == "tune":
            return self._tune_trial(wait, placed)
        if owner.managed_by == "train":
            return replace(wait, result=self._train_run(wait.result, owner, request))
        if wait.result.reason == "replica_limit" and (fix := wait.result.fix):
            limit = replica_limit.per_node(self._resources[wait.key]) or 0
            replicas = int(wait.result.available or 0) * limit
            title = replica_limit.advice(replicas, self._capacity, owner.pool)
            fix = self._fix(title, owner, fix.warning)
            return replace(wait, result=replace(wait.result, fix=fix))
        if owner.managed_by in LIBRARIES:
            return replace(wait, result=self._replica(wait.result, owner, request, placed, total))
        return replace(wait, result=self._framework_group(wait.result, owner, request, total))

    def _tune_trial(self, wait: Wait, running: int) -> Wait:
        if not running or wait.result.reason not in CROWDED:
            return wait
        message = (
            f"It is queued behind its own sweep, which is running {count(running, 'trial')}. "
            "That is normal: it starts when one of them ends."
        )
        result = replace(wait.result, message=message, fix=None, blockers=())
        return replace(wait, result=result, expected=True)

    def _train_run(self, result: FitResult, owner: Owner, request: BundleRequest) -> FitResult:
        if not (workers := fewer_workers(self._checker, result, request)):
            return result
        title = f"To start on what is free now, {lower_to(owner, workers)} and run it again"
        return replace(result, fix=self._fix(title, owner))

    def _replica(
        self, result: FitResult, owner: Owner, request: BundleRequest, placed: int, total: int
    ) -> FitResult:
        """For a Serve replica or a Ray Data actor. The two numbers count the pool's members."""
        if result.reason not in CROWDED or total < 2:
            return result
        if cause := self._replacement_note(owner):
            # The old members are still counted, so no number for the setting would be right.
            return replace(result.with_text(after=cause), fix=None)
        capacity, noun = self._capacity, LIBRARIES[owner.managed_by or ""].member
        limit = replica_limit.per_node(self._resources[owner_id(owner)])
        on_any_node = request._replace(excluded_nodes=frozenset())
        fitting = int(capacity.empty.room_for(on_any_node))
        if limit is not None:
            rooms = capacity.empty.room(parts_of((on_any_node,))[0])
            fitting = int(capacity.empty.total(rooms.clip(max=limit)))
        blockers = tuple(x for x in result.blockers if _pool_of(x.owner) != _pool_of(owner))
        result = replace(result, blockers=blockers)
        if not result.scaling.adds_nodes and (pipeline := self._data_pipeline(result, owner)):
            return pipeline
        if result.scaling.adds_nodes or fitting >= total:
            message = f"{placed} of {count(total, noun)} are placed. {result.message}"
            fix = result.fix
            if placed and _takes_from_others(self._checker, result):
                size = self._leaving_a_cpu(owner, request, placed)
                fix = self._fix(f"To run on what is free now, {lower_to(owner, size)}", owner)
            return replace(result, message=message, fix=fix)
        size = self._leaving_a_cpu(owner, request, fitting)
        to_add = self._resources_for(request, total - fitting) if limit is None else "nodes"
        title = f"{lower_to(owner, size)}, or add {to_add}{how_to_add_nodes(capacity)}"
        caveat = f"Other work holds some of the room, so only {placed} would run for now."
        if not placed:
            caveat = "Other work holds all of the room, so it would then still wait for that work."
        fix = self._fix(title[0].upper() + title[1:], owner, caveat if placed < size else "")
        summary = f"Only {fitting} of {count(total, noun)} fit on today's nodes."
        return replace(result.with_text(after=summary), fix=fix)

    @functools.cached_property
    def _resources(self) -> dict[str, dict[str, float]]:
        """What each actor and each group asks for in all, by its id."""
        tables = self._capacity.tables
        found: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for (key, name), share in tables[ActorResource].items():
            found[key][name] += share.amount
        for (key, _, name), size in tables[BundleResource].items():
            found[key][name] += size.total
        return found

    def _replacement_note(self, owner: Owner) -> str | None:
        """A sentence if the library is replacing some members of the pool with new ones."""
        capacity, members = self._capacity, self._members[_pool_of(owner)]
        noun = LIBRARIES[owner.managed_by or ""].member
        leaving = (x.owner for node in capacity.draining for x in capacity.held_on(node))
        if any(_pool_of(x) == _pool_of(owner) for x in leaving):
            return f"Some {noun}s of {owner.pool} are on a draining node, and need a new place."
        if any(self._resources[owner_id(x)] != self._resources[owner_id(owner)] for x in members):
            return f"The {noun}s of {owner.pool} differ in size, as they do during an update."
        return None

    def _data_pipeline(self, result: FitResult, owner: Owner) -> FitResult | None:
        """The operators of one Ray Data job run at the same time, so they have to fit together."""
        name, capacity = result.resource, self._capacity
        if owner.managed_by != "data" or name is None:
            return None
        pools = [
            (members[0], each, len(members))
            for members in self._members.values()
            if (members[0].managed_by, members[0].job_id) == ("data", owner.job_id)
            and (each := self._resources[owner_id(members[0])].get(name))
        ]
        need = sum(each * size for _, each, size in pools)
        available = from_units(name, capacity.empty.total_amount(name))
        if len(pools) < 2 or need <= available:
            return None
        names = listing(sorted(owner_name(first) for first, _, _ in pools), separator=" and ")
        message = f"The pools of {names} need {quantity(name, need)} together, "
        message += f"and today's nodes have {amount(name, available)}."
        to_add = f"{quantity(name, need - available)}{how_to_add_nodes(capacity)}"
        # One CPU stays free for the tasks that read the input.
        usable = available - 1 if name == "CPU" else available
        title = f"Add {to_add}, since not even one actor of each pool fits"
        if sum(each for _, each, _ in pools) <= usable:
            title = f"Lower the pool sizes of {names}, so that together they need at most "
            title += f"{quantity(name, usable)}, or add {to_add}"
        return replace(result, message=message, fix=self._fix(title, owner))

    def _framework_group(
        self, result: FitResult, owner: Owner, request: BundleRequest, total: int
    ) -> FitResult:
        """A pool such as verl's starts only when all of its groups are placed."""
        if result.reason not in CROWDED or total < 2 or not isinstance(owner, PlacementGroup):
            return result
        capacity, sizes = self._capacity, Counter[str]()
        for holding in capacity.all_holdings():
            if _pool_of(holding.owner) == _pool_of(owner):
                sizes.update(holding.amounts)
        siblings = [x for x in result.holders_to_end if _pool_of(x.owner) == _pool_of(owner)]
        if siblings and result.fix and result.fix.removed:
            result = replace(result, fix=None)
        waiting = [
            x for other, x in self._waiting_members.values() if _pool_of(other) == _pool_of(owner)
        ]
        each, placed = request.total_units(), total - len(waiting)
        if set(waiting) != {request} or sizes != Counter({k: x * placed for k, x in each.items()}):
            return result  # its groups differ, so their number says little
        as_a_whole = self._checker.check((request,) * total, is_group=True)
        if as_a_whole.reason not in ("never_fits", "needs_node") or as_a_whole.scaling.adds_nodes:
            return result
        hosts = capacity.largest_known if as_a_whole.reason == "never_fits" else capacity.empty
        fitting = int(hosts.room_for(request))
        message = f"Only {fitting} of the pool's {total} groups fit. {as_a_whole.message}"
        groups, to_add = count(fitting, "group"), self._resources_for(request, total - fitting)
        title = f"Give {owner_name(owner)} {groups} of this size instead of {total}"
        title += f", or add {to_add}{how_to_add_nodes(capacity)}"
        fix = self._fix(
            title,
            owner,
            self._checker.remaining_wait((request,) * (fitting - placed))
            if fitting > placed
            else "",
        )
        return replace(as_a_whole, message=message, fix=fix)

    def _leaving_a_cpu(self, owner: Owner, request: BundleRequest, size: int) -> int:
        """`size`, or less if a Ray Data pool would leave no CPU for reading its input."""
        each = sum(bundle.resources.get("CPU", 0) for bundle in request.bundles)
        if owner.managed_by != "data" or not each:
            return size
        spare = self._capacity.empty.total_amount("CPU")
        return max(1, min(size, int((from_units("CPU", spare) - 1) // each)))

    def _resources_for(self, request: BundleRequest, members: int) -> str:
        """In words, what so many more members need of the resources that run out."""
        empty, needs = self._capacity.empty, request.total_units()

        def room(name: str) -> float:
            bundles = (
                ResourceRequest(tuple(x for x in a.amounts if x[0] == name), a.selector)
                for a in request.bundles
            )
            return empty.room_for(
                BundleRequest(tuple(x for x in bundles if x.amounts), request.strategy)
            )

        total = empty.room_for(request._replace(excluded_nodes=frozenset())) + members
        short = [name for name in sorted(needs, key=resource_order) if room(name) < total] or [
            *needs
        ]
        return " and ".join(
            quantity(name, from_units(name, needs[name] * members)) for name in short
        )

    def _fix(self, title: str, owner: Owner, warning: str = "") -> Fix:
        note = self._checker.remedies.ownership.note_on_owner(owner.job_id)
        return Fix(title, warning=warning).with_warning(note)
