"""The whole answer for one request: whether it fits, and if not, why, and what would help."""

import functools
from dataclasses import dataclass, replace

import numpy as np

from ipyray.backends.insights.placing import ending, fixes
from ipyray.backends.insights.placing.asks import Request, items_of, per_ask, plain
from ipyray.backends.insights.placing.fixes import Fix
from ipyray.backends.insights.placing.greedy import ray_may_miss
from ipyray.backends.insights.placing.holders import Holding, owner_id
from ipyray.backends.insights.placing.hosts import PLENTY, Host, Hosts
from ipyray.backends.insights.placing.scaling import Autoscaler, Scaling
from ipyray.backends.insights.placing.search import Effort, Found, UndecidedError, place, possible
from ipyray.backends.insights.placing.shortage import Shortage, crowded, lacking
from ipyray.backends.insights.placing.world import World
from ipyray.backends.model import NodeResource
from ipyray.backends.model.text import listing

MAX_BLOCKERS = 8
_BARS = 3
_CARE = 4000
"""Nodes, summed over requests, for which the least harmful blockers are sought."""
_UNDECIDED = "The search for a placement reached its bound, so it is not known whether one exists."
_SHARES = (
    "Enough is free in sum, but tasks or empty bundles hold shares of devices, and Ray does not "
    "tell of which. What is left may be in pieces that are too small."
)


@dataclass(frozen=True)
class Bar:
    """How much of the limiting resource a node, a type or all of them have."""

    label: str
    free: float
    used: float = 0
    reserved_idle: float = 0


@dataclass(frozen=True)
class Answer:
    reason: str | None
    """None if it fits now."""
    message: str
    resource: str | None = None
    needed: float | None = None
    available: float | None = None
    scaling: Scaling = Scaling(None)  # noqa: RUF009
    fix: Fix | None = None
    blockers: tuple[Holding, ...] = ()
    bars: tuple[Bar, ...] = ()
    placement: tuple[str, ...] | None = None
    """For each ask, a node's id, or such as `h100 #2` for one that is not there yet."""
    hosts: tuple[Host, ...] = ()
    """For each ask, if it fits now."""
    may_be_missed: bool = False
    """Whether there is room that Ray's greedy way would not find."""


class Judge:
    def __init__(self, world: World) -> None:
        self.world, self._autoscaler, self._effort = world, Autoscaler(world), Effort()
        self._care = _CARE
        self._answer = functools.cache(self._work_out)

    def answer(
        self, request: Request, since: float | None = None, *, is_group: bool = True
    ) -> Answer:
        if doubt := self.world.doubt:
            return Answer("unknown", f"The data is incomplete. {doubt}")
        try:
            return self._answer(request, self._autoscaler.failing(since), is_group)
        except UndecidedError:
            return Answer("unknown", _UNDECIDED)

    def _work_out(self, request: Request, failing: frozenset[str], is_group: bool) -> Answer:
        world, effort, items = self.world, self._effort, items_of(request)
        if found := place(items, world.now, effort):
            if world.surely is world.now or (found := place(items, world.surely, effort)):
                return self._fits(request, found)
            return Answer("unknown", _SHARES)
        if possible(items, world.empty, effort):
            return self._crowded(request, failing, is_group)
        if world.limits_known and not possible(items, world.at_best, effort):
            return self._never(request, is_group)
        short = lacking(request, world.empty, "no running node", "today's nodes have")
        scaling = self._autoscaler.about(request, failing, effort)
        if world.on_paper and not scaling.found:
            return self._unstated(request)
        if world.on_paper:
            have = "with its fewest nodes the cluster has"
            short = lacking(request, world.empty, "no node that is there from the start", have)
        answer = self._short("needs_node", request, short, world.empty, scaling)
        if scaling.state in ("at_max_nodes", "launch_failing"):
            fix = self._first(
                request, short, world.empty, is_group, limit=scaling.state == "at_max_nodes"
            )
            answer = replace(answer, fix=fix)
        return answer

    def _unstated(self, request: Request) -> Answer:
        """What a spec states is not enough, and what it leaves open might be."""
        world, asked = self.world, {x for item in items_of(request) for x, _ in item.amounts}
        open_ = {f"the {name} of {x.name}" for x in world.at_best.all for name in x.plenty & asked}
        open_ |= {f"the limit of {k}" for k, x in world.types.items() if x.max_nodes is None}
        short = lacking(request, world.at_most, "no node type", "at its limits the cluster has")
        what = listing(sorted(open_)) or "all labels and kinds of GPU"
        message = f"The spec does not state {what}. By what it does state: {short.message}"
        return Answer("unknown", message, short.resource)

    def _places(self, request: Request, found: Found, hosts: Hosts) -> tuple[str, ...]:
        numbers: dict[str, dict[object, int]] = {}
        names = []
        for spot in found:
            host = hosts.all[spot.host]
            own = numbers.setdefault(host.name, {})
            names.append(host.node_id or f"{host.name} #{own.setdefault(spot, len(own) + 1)}")
        return per_ask(request, names)

    def _fits(self, request: Request, found: Found) -> Answer:
        now = self.world.now
        places = self._places(request, found, now)
        by_id = {now.all[spot.host].node_id: now.all[spot.host] for spot in found}
        names = dict.fromkeys(by_id[place].name if place in by_id else place for place in places)
        message, missed = (
            f"There is room on {listing(names)}.",
            ray_may_miss(request, now, self._effort),
        )
        hosts = tuple(by_id[place] for place in places if place in by_id)
        return Answer(None, message, placement=places, hosts=hosts, may_be_missed=missed)

    def _never(self, request: Request, is_group: bool) -> Answer:
        world = self.world
        nodes, have = (
            ("no node type", "at its limits the cluster has")
            if world.scales
            else ("no node", "the cluster has")
        )
        short = lacking(request, world.at_best, nodes, have)
        counts = short.kind in ("nodes", "total", "packing")
        note = "More nodes will not help." * (world.scales and not counts)
        scaling = Scaling(None if world.scales else "no_autoscaler", note)
        fix = self._first(request, short, world.at_most, is_group, limit=counts)
        return replace(self._short("never_fits", request, short, world.at_best, scaling), fix=fix)

    def _first(
        self, request: Request, short: Shortage, hosts: Hosts, is_group: bool, *, limit: bool
    ) -> Fix | None:
        try:
            higher = fixes.higher_limit(request, self.world, self._effort) if limit else None
            return higher or fixes.reshaped(request, short, hosts, self._effort, is_group=is_group)
        except UndecidedError:
            return None

    def _crowded(self, request: Request, failing: frozenset[str], is_group: bool) -> Answer:
        world, effort = self.world, self._effort
        short = crowded(request, world.now, world.empty)
        reason, fix, gone = "busy" if short.kind == "total" else "fragmented", None, None
        try:
            scaling = self._autoscaler.about(request, failing, effort)
        except UndecidedError:
            scaling = Scaling(None)
        try:
            gone = ending.in_the_way(request, world, effort)
            if gone and (cost := max(100, len(world.nodes))) <= min(self._care, _CARE / 8):
                gone, self._care = ending.least_harmful(request, world, gone), self._care - cost
            if reason == "fragmented" and not (gone and all(x.idle for x in gone)):
                fix = fixes.reshaped(
                    request, short, world.now, effort, is_group=is_group, only_strategy=True
                )
        except UndecidedError:
            pass
        # Nothing that works is ended for the sake of what a new node would solve.
        if gone and not fix and (scaling.state != "can_launch" or all(x.idle for x in gone)):
            fix = fixes.removing([x.owner for x in gone])
        answer = self._short(reason, request, short, world.now, scaling)
        blockers = self._blockers(short, gone or [])
        if not is_group and (hint := _outside(blockers, world.tables.cluster.own_job)):
            answer = replace(answer, message=f"{answer.message} {hint}")
        return replace(answer, fix=None if scaling.state == "launching" else fix, blockers=blockers)

    def _ranked(self, short: Shortage, hosts: Hosts, limit: int) -> list[Host]:
        if short.among is None or short.resource is None:
            return []
        amounts = np.where(short.among, hosts.column(short.resource), -1)
        best = (
            np.argpartition(-amounts, limit)[:limit]
            if len(amounts) > limit
            else np.arange(len(amounts))
        )
        return [
            hosts.all[i] for i in sorted(best, key=lambda i: (-amounts[i], i)) if amounts[i] >= 0
        ]

    def _blockers(self, short: Shortage, gone: list[Holding]) -> tuple[Holding, ...]:
        """Those to end first; then others that hold the limiting resource where it is most free."""
        found = {owner_id(holding.owner): holding for holding in gone}
        for host in self._ranked(short, self.world.now, MAX_BLOCKERS):
            for holding in self.world.held.get(host.node_id or "", ()):
                if len(found) >= MAX_BLOCKERS:
                    return tuple(found.values())
                if short.resource in holding.amounts:
                    found.setdefault(owner_id(holding.owner), holding)
        return tuple(found.values())

    def _short(
        self, reason: str, request: Request, short: Shortage, hosts: Hosts, scaling: Scaling
    ) -> Answer:
        placement = (
            self._places(request, scaling.found, self.world.grown) if scaling.found else None
        )
        numbers = short.resource, short.needed, short.available
        return Answer(
            reason,
            short.message,
            *numbers,
            scaling,
            bars=self._bars(short, hosts),
            placement=placement,
        )

    def _bars(self, short: Shortage, hosts: Hosts) -> tuple[Bar, ...]:
        name, now = short.resource, hosts is self.world.now
        if name is None or short.available is None or short.among is None or short.kind == "absent":
            return ()
        if short.kind == "total" and now:
            parts = (
                self.world.in_use(name, part) @ short.among for part in ("used", "reserved_idle")
            )
            return (Bar("all nodes", short.available, *(round(float(x), 4) for x in parts)),)
        if short.kind in ("total", "packing"):
            return (
                Bar("has room for" if short.kind == "packing" else "all nodes", short.available),
            )
        bars: dict[str, Bar] = {}
        for host in self._ranked(short, hosts, _BARS if now else 24):
            row = self.world.tables[NodeResource].get((host.node_id, name)) if now else None
            label = host.name if now or not host.node_type else f"any {host.node_type}"
            if host.amount(name) < PLENTY and (row or host.amount(name) or not bars):
                held = (row.used, row.reserved_idle) if row else ()
                bars.setdefault(label, Bar(label, plain(name, host.amount(name)), *held))
        return tuple(bars.values())[:_BARS]


def _outside(blockers: tuple[Holding, ...], own_job: str | None) -> str | None:
    """Work is often started without the options of the group that was made for it."""
    for group in (x.owner for x in blockers if x.idle and own_job and x.owner.job_id == own_job):
        return f"If it is meant for {fixes.owner_name(group)}, it lacks that scheduling strategy."
    return None
