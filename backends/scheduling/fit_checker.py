"""The whole answer to one request: whether it fits, and if not, why, and what would help.

`FitChecker._check` asks the questions of `capacity.py` in turn. The first list of hosts on which
the request fits decides the reason.
"""

import contextlib
import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from typing_extensions import Self

from ipyray.backends.core.caching import cached_method
from ipyray.backends.core.resource_names import is_internal
from ipyray.backends.core.text import count, listing, quantity
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.greedy import ray_may_miss
from ipyray.backends.scheduling.holders import Holding, owner_id
from ipyray.backends.scheduling.host import UNLIMITED, Host
from ipyray.backends.scheduling.hosts import Hosts
from ipyray.backends.scheduling.node_limits import higher_limit, how_to_add_nodes
from ipyray.backends.scheduling.remedies import Remedy, RemedyFinder
from ipyray.backends.scheduling.requests import Request, from_units, parts_of, per_bundle
from ipyray.backends.scheduling.reshaping import reshaped
from ipyray.backends.scheduling.scaling import Autoscaler, Scaling
from ipyray.backends.scheduling.search import (
    Assignment,
    SearchBudget,
    UndecidedError,
    can_place,
    is_known_to_fit,
    place,
)
from ipyray.backends.scheduling.shortage import Shortage, shortage_now, shortage_on_empty
from ipyray.backends.subjects.resources.schema import NodeResource
from ipyray.backends.subjects.waiting.schema import MAX_BLOCKERS, Bar

CROWDED = "busy", "fragmented"
"""The reasons of a request that would fit on today's nodes if other work were not there."""
_MAX_BARS = 3
_NEAREST_TO_FITTING = None, *CROWDED, "needs_node", "node_draining", "unknown", "never_fits"
_AT_LIMITS = "no node type", "at its limits the cluster has"
_OLD_LIMITS = (
    "The node limits were read when the autoscaler started, and may have changed since. "
    "Pass `spec=` to judge by the present ones."
)
_UNDECIDED = "The search for a placement reached its bound, so it is not known whether one exists."
_UNKNOWN_SHARES = (
    "Enough is free in sum, but tasks or empty bundles hold shares of devices, and Ray does not "
    "report which devices. What is left may be in pieces that are too small."
)


@dataclass(frozen=True)
class FitResult:
    reason: str | None
    """The `reason` column of `explain()`. None if the request fits now."""
    message: str
    resource: str | None = None
    needed: float | None = None
    available: float | None = None
    scaling: Scaling = Scaling(None)  # noqa: RUF009
    fix: Fix | None = None
    blockers: tuple[Holding, ...] = ()
    bars: tuple[Bar, ...] = ()
    placement: tuple[str, ...] | None = None
    """For each bundle, a node's id, or a name such as `h100 #2` for a node not yet there."""
    hosts: tuple[Host, ...] = ()
    """The host of each bundle, if the request fits now."""
    may_be_missed: bool = False
    """Whether there is room that Ray's greedy placement would not find."""
    holders_to_end: tuple[Holding, ...] = ()
    """Holders without which the request would fit."""
    by_tasks: bool = False
    """Whether the request would fit once the running tasks have finished."""

    def with_text(self, before: str = "", after: str = "") -> Self:
        """The same result, with further sentences around its message."""
        return replace(self, message=" ".join(filter(None, (before, self.message, after))))


class FitChecker:
    """Checks requests against one state of a cluster. Equal requests are worked out once."""

    def __init__(self, capacity: ClusterCapacity) -> None:
        self.capacity = capacity
        self._autoscaler, self._budget = Autoscaler(capacity), SearchBudget()

    @functools.cached_property
    def remedies(self) -> RemedyFinder:
        return RemedyFinder(self.capacity, self._budget)

    def check(
        self, request: Request, since: float | None = None, *, is_group: bool = True
    ) -> FitResult:
        """`since` is when the request was made. `is_group` is False for a task or an actor."""
        if problem := self.capacity.data_problem:
            return FitResult("unknown", f"The data is incomplete. {problem}")
        try:
            return self._check(request, self._autoscaler.failing_types(since), is_group)
        except UndecidedError:
            return FitResult("unknown", _UNDECIDED)

    def best_of(
        self, requests: Sequence[Request], since: float | None, *, is_group: bool
    ) -> tuple[int, FitResult]:
        """Of alternatives that Ray may choose from, the index and result of the nearest to fit."""
        results = []
        for request in requests:
            results.append(self.check(request, since, is_group=is_group))
            if results[-1].reason is None:
                break
        return min(
            enumerate(results),
            key=lambda x: (_NEAREST_TO_FITTING.index(x[1].reason), -(x[1].available or 0)),
        )

    def remaining_wait(self, request: Request) -> str:
        """A warning if a fix's new request, which is within the node limits, would still wait."""
        free, empty = self.capacity.free, self.capacity.empty
        if is_known_to_fit(request, free):
            return ""
        if is_known_to_fit(request, empty):
            return (
                f"It would then wait for other work. {shortage_now(request, free, empty).message}"
            )
        return "It would then wait for the autoscaler to add nodes."

    @cached_method()
    def _check(self, request: Request, failing: frozenset[str], is_group: bool) -> FitResult:
        capacity, budget, parts = self.capacity, self._budget, parts_of(request)
        if assignment := place(parts, capacity.free, budget):
            if capacity.free_worst_case is not capacity.free:
                assignment = place(parts, capacity.free_worst_case, budget)
            if not assignment:
                return FitResult("unknown", _UNKNOWN_SHARES)
            return self._fits(request, assignment)
        if can_place(parts, capacity.empty, budget):
            return self._crowded(request, failing)
        if capacity.draining and (assignment := place(parts, capacity.empty_with_draining, budget)):
            return self._draining(request, assignment, failing)
        if not capacity.limits_known or can_place(parts, capacity.largest_possible, budget):
            return self._needs_node(request, self._scaling(request, failing), is_group)
        never = self._never_fits(request, is_group)
        if capacity.limits_are_current:
            return never
        note = f"It did not fit the limits either. {never.message} {_OLD_LIMITS}"
        return replace(self._needs_node(request, Scaling(None, note), is_group), fix=never.fix)

    def _scaling(self, request: Request, failing: frozenset[str]) -> Scaling:
        scaling = self._autoscaler.scaling_for(request, failing, self._budget)
        if scaling.state == "at_max_nodes" and not self.capacity.limits_are_current:
            return replace(scaling, note=f"{scaling.note} {_OLD_LIMITS}")
        return scaling

    def _fits(self, request: Request, assignment: Assignment) -> FitResult:
        free = self.capacity.free
        placement = _placement(request, assignment, free)
        by_id = {free.all[node.host].node_id: free.all[node.host] for node in assignment}
        names = dict.fromkeys(by_id[x].name if x in by_id else x for x in placement)
        return FitResult(
            None,
            f"There is room on {listing(names)}.",
            placement=placement,
            hosts=tuple(by_id[x] for x in placement if x in by_id),
            may_be_missed=ray_may_miss(request, free, self._budget),
        )

    def _crowded(self, request: Request, failing: frozenset[str]) -> FitResult:
        capacity = self.capacity
        shortage = shortage_now(request, capacity.free, capacity.empty)
        reason = "busy" if shortage.kind == "total" else "fragmented"
        tasks_run = bool(capacity.held_by_tasks)
        by_tasks = tasks_run and is_known_to_fit(request, capacity.free_without_tasks)
        scaling, remedy = Scaling(None), Remedy()
        with contextlib.suppress(UndecidedError):
            scaling = self._scaling(request, failing)
            remedy = self.remedies.remedy(request, reason, scaling.state, by_tasks=by_tasks)
        result = self._result(reason, request, shortage, capacity.free, scaling)
        to_end = remedy.holders_to_end
        notes = self._tasks_note(shortage, by_tasks), self._draining_note(request)
        return replace(
            result,
            message=" ".join(filter(None, (result.message, *notes))),
            fix=None if scaling.state == "launching" else remedy.fix,
            # Where tasks are the cause, other holders are not to blame.
            blockers=tuple(to_end) if by_tasks else self._blockers(shortage, to_end),
            holders_to_end=tuple(to_end),
            by_tasks=by_tasks,
        )

    def _tasks_note(self, shortage: Shortage, by_tasks: bool) -> str:
        capacity, name = self.capacity, shortage.resource
        if not capacity.held_by_tasks:
            return ""
        who = "Running tasks"
        if capacity.actors_may_be_starting:
            who += ", or actors that are starting,"
        if name is None or shortage.considered is None:
            return f"{who} hold what it needs." if by_tasks else ""
        held = capacity.free_without_tasks.column(name) - capacity.free.column(name)
        units = held @ shortage.considered
        return f"{who} hold {quantity(name, from_units(name, units))}." if units else ""

    def _draining_note(self, request: Request) -> str:
        if not self.capacity.draining:
            return ""
        usable = self.capacity.empty_with_draining.holding_any(parts_of(request))
        nodes = int(usable[len(self.capacity.nodes) :].sum())
        return f"It cannot use {count(nodes, 'draining node')}." if nodes else ""

    def _blockers(self, shortage: Shortage, to_end: Sequence[Holding]) -> tuple[Holding, ...]:
        """The holders to end, then other holders of the resource on the nodes with most free."""
        found = {owner_id(holding.owner): holding for holding in to_end}
        for host in _hosts_with_most(shortage, self.capacity.free, MAX_BLOCKERS):
            for holding in self.capacity.held_on(host):
                if len(found) >= MAX_BLOCKERS:
                    return tuple(found.values())
                if shortage.resource in holding.amounts:
                    found.setdefault(owner_id(holding.owner), holding)
        return tuple(found.values())

    def _draining(
        self, request: Request, assignment: Assignment, failing: frozenset[str]
    ) -> FitResult:
        capacity, scaling, fix = self.capacity, self._scaling(request, failing), None
        needed = {capacity.empty_with_draining.all[node.host].node_id for node in assignment}
        causes = (
            ": ".join(filter(None, (f"{x.name} is draining", x.drain_reason))).rstrip(".")
            for x in capacity.draining
            if x.node_id in needed
        )
        message = "It does not fit without a draining node, and those take no new work. "
        message += f"The node {listing(causes, 3, '; ')}."
        if scaling.state == "no_autoscaler":
            fix = Fix(f"Add a node like the draining one{how_to_add_nodes(capacity)}")
        elif scaling.state == "at_max_nodes":
            note = f"{scaling.note} A place comes free when the node is gone."
            scaling = replace(scaling, note=note)
        shortage = shortage_on_empty(request, capacity.empty)
        result = self._result("node_draining", request, shortage, capacity.empty, scaling)
        return replace(result, message=message, fix=fix, bars=())

    def _needs_node(self, request: Request, scaling: Scaling, is_group: bool) -> FitResult:
        empty, words = self.capacity.empty, ("no running node", "today's nodes have")
        if self.capacity.from_spec:
            if not scaling.assignment:
                return self._spec_does_not_tell(request)
            words = "no node that is there from the start", "with its fewest nodes the cluster has"
        shortage = shortage_on_empty(request, empty, *words)
        result = self._result("needs_node", request, shortage, empty, scaling)
        if scaling.state not in ("at_max_nodes", "launch_failing"):
            return result
        at_limit = scaling.state == "at_max_nodes"
        return replace(result, fix=self._fix(request, shortage, empty, is_group, at_limit))

    def _spec_does_not_tell(self, request: Request) -> FitResult:
        """What a spec states is not enough, but what it leaves out might be."""
        capacity = self.capacity
        wanted = {name for part in parts_of(request) for name, _ in part.amounts}
        hosts = capacity.largest_possible.all
        unstated = {f"the {k} of {x.name}" for x in hosts for k in x.assumed_resources & wanted}
        unstated |= {f"the limit of {k}" for k, x in capacity.types.items() if x.max_nodes is None}
        shortage = shortage_on_empty(request, capacity.largest_known, *_AT_LIMITS)
        what = listing(sorted(unstated)) or "all labels and kinds of GPU"
        message = f"The spec does not state {what}. By what it does state: {shortage.message}"
        return FitResult("unknown", message, shortage.resource)

    def _never_fits(self, request: Request, is_group: bool) -> FitResult:
        capacity, hosts = self.capacity, self.capacity.largest_possible
        shortage = shortage_on_empty(request, hosts, *(_AT_LIMITS if capacity.autoscales else ()))
        nodes_would_help = shortage.kind in ("nodes", "total", "packing")
        fix = self._fix(request, shortage, capacity.largest_known, is_group, nodes_would_help)
        if capacity.autoscales:
            scaling = Scaling(None, "" if nodes_would_help else "More nodes will not help.")
        else:
            scaling = Scaling("no_autoscaler")
            if nodes_would_help and (how := how_to_add_nodes(capacity)):
                fix = fix.with_warning(f"Or add nodes{how}.") if fix else Fix(f"Add nodes{how}")
        return replace(self._result("never_fits", request, shortage, hosts, scaling), fix=fix)

    def _fix(
        self, request: Request, shortage: Shortage, hosts: Hosts, is_group: bool, try_limit: bool
    ) -> Fix | None:
        """A higher node limit, or else a request that fits on these empty hosts."""
        with contextlib.suppress(UndecidedError):
            if try_limit and (fix := self._higher_limit(request)):
                return fix
            if fix := reshaped(request, shortage, hosts, self._budget, is_group=is_group):
                return fix.with_warning(self.remaining_wait(fix.request or request))
        return None

    def _higher_limit(self, request: Request) -> Fix | None:
        """The limits that an empty cluster needs, with a warning if today's work needs more."""
        capacity, budget = self.capacity, self._budget
        fix = higher_limit(request, capacity, capacity.largest_known, budget)
        if fix is None or not (capacity.holdings or capacity.held_by_tasks):
            return fix
        busy = higher_limit(request, capacity, capacity.free_with_new_nodes, budget)
        if busy and (busy.limits, busy.max_workers) == (fix.limits, fix.max_workers):
            return fix
        return fix.with_warning("It would then also wait for other work to finish.")

    def _result(
        self, reason: str, request: Request, shortage: Shortage, hosts: Hosts, scaling: Scaling
    ) -> FitResult:
        placement = None
        if scaling.assignment:
            placement = _placement(request, scaling.assignment, self.capacity.free_with_new_nodes)
        if shortage.resource and is_internal(shortage.resource):
            return FitResult(reason, shortage.message, scaling=scaling, placement=placement)
        numbers = shortage.resource, shortage.needed, shortage.available
        bars = self._bars(shortage, hosts)
        return FitResult(
            reason, shortage.message, *numbers, scaling, bars=bars, placement=placement
        )

    def _bars(self, shortage: Shortage, hosts: Hosts) -> tuple[Bar, ...]:
        """The bars that the Waiting view draws for the limiting resource."""
        name, available, considered = shortage.resource, shortage.available, shortage.considered
        if name is None or available is None or considered is None or shortage.kind == "absent":
            return ()
        is_now = hosts is self.capacity.free
        if shortage.kind == "total" and is_now:
            held = (self.capacity.reported(name, x) @ considered for x in ("used", "reserved_idle"))
            return (Bar("all nodes", available, *(round(float(x), 4) for x in held)),)
        if shortage.kind in ("total", "packing"):
            return (Bar("has room for" if shortage.kind == "packing" else "all nodes", available),)
        bars: dict[str, Bar] = {}
        for host in _hosts_with_most(shortage, hosts, _MAX_BARS if is_now else 24):
            row = self.capacity.tables[NodeResource].get((host.node_id, name)) if is_now else None
            label = host.name if is_now or not host.node_type else f"any {host.node_type}"
            if host.amount(name) < UNLIMITED and (row or host.amount(name) or not bars):
                in_use = (row.used, row.reserved_idle) if row else ()
                bars.setdefault(label, Bar(label, from_units(name, host.amount(name)), *in_use))
        return tuple(bars.values())[:_MAX_BARS]


def _placement(request: Request, assignment: Assignment, hosts: Hosts) -> tuple[str, ...]:
    """The value of `FitResult.placement`."""
    numbers: dict[str, dict[object, int]] = {}
    names = []
    for node in assignment:
        host = hosts.all[node.host]
        of_type = numbers.setdefault(host.name, {})
        names.append(host.node_id or f"{host.name} #{of_type.setdefault(node, len(of_type) + 1)}")
    return per_bundle(request, names)


def _hosts_with_most(shortage: Shortage, hosts: Hosts, limit: int) -> list[Host]:
    """The considered hosts that have the most of the limiting resource."""
    if shortage.considered is None or shortage.resource is None:
        return []
    amounts = np.where(shortage.considered, hosts.column(shortage.resource), -1)
    best = np.argpartition(-amounts, limit)[:limit] if len(amounts) > limit else range(len(amounts))
    return [hosts.all[i] for i in sorted(best, key=lambda i: (-amounts[i], i)) if amounts[i] >= 0]
