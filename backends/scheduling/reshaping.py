"""The smallest change to a request that makes it fit: smaller or fewer bundles, a looser strategy.

Each change is tried on the placement model before it is offered.
"""

import math
from collections import Counter, deque
from collections.abc import Iterator, Sequence

from ipyray.backends.core.resource_names import BYTE_RESOURCES, DEVICE_KINDS, is_internal
from ipyray.backends.core.text import count, quantity
from ipyray.backends.scheduling.fixes import Change, Fix
from ipyray.backends.scheduling.greedy import ray_may_miss
from ipyray.backends.scheduling.host import Host
from ipyray.backends.scheduling.hosts import Hosts
from ipyray.backends.scheduling.requests import (
    NODE_ID,
    WHOLE,
    BundleRequest,
    Request,
    ResourceRequest,
    parts_of,
    to_units,
)
from ipyray.backends.scheduling.search import SearchBudget, can_place
from ipyray.backends.scheduling.shortage import Shortage, shortage_on_empty

MAX_CHANGES = 3
"""A request that needs more changes than this is better written anew."""
_Step = tuple[Change, Request]
"""A change, and the request that results from it."""


def reshaped(
    request: Request, shortage: Shortage, hosts: Hosts, budget: SearchBudget, *, is_group: bool
) -> Fix | None:
    """A request that fits on these empty hosts, with as few changes as possible."""
    # Work that asked for a whole device can rarely do with a share, so shares are tried last.
    for may_share in (True,) if _has_shares(request) else (False, True):
        tried = {request}
        queue: deque[tuple[tuple[Change, ...], Request]] = deque([((), request)])
        while queue:
            changes, before = queue.popleft()
            lacking = shortage_on_empty(before, hosts) if changes else shortage
            for change, after in _next_steps(before, lacking, hosts, is_group):
                has_empty_bundle = is_group and not all(b.amounts for x in after for b in x.bundles)
                if after in tried or has_empty_bundle or (_has_shares(after) and not may_share):
                    continue
                tried.add(after)
                if fix := _fix_if_it_fits((*changes, change), after, hosts, budget):
                    return fix
                if len(changes) + 1 < MAX_CHANGES:
                    queue.append(((*changes, change), after))
    return None


def _has_shares(request: Request) -> bool:
    return any(part.fractions for part in set(parts_of(request)))


def loosened(request: Request, hosts: Hosts, budget: SearchBudget) -> Fix | None:
    """The same bundles with a strategy that is not strict, if those fit on the hosts."""
    for change, after in _looser_strategy(request):
        return _fix_if_it_fits((change,), after, hosts, budget)
    return None


def pinned(group: BundleRequest, nodes: Sequence[Host]) -> Fix:
    """The same bundles, each with a label selector for its node."""
    bundles = []
    for bundle, node in zip(group.bundles, nodes, strict=True):
        selector = dict(bundle.selector) | {NODE_ID: node.node_id or ""}
        bundles.append(bundle._replace(selector=tuple(sorted(selector.items()))))
    request = (group.with_bundles(bundles),)
    return Fix.from_changes([lambda noun, _: f"name a node for each {noun}"], request)


def _fix_if_it_fits(
    changes: Sequence[Change], request: Request, hosts: Hosts, budget: SearchBudget
) -> Fix | None:
    if not can_place(parts_of(request), hosts, budget):
        return None
    if not ray_may_miss(request, hosts, budget):
        return Fix.from_changes(changes, request)
    spread = tuple(x._replace(strategy=x.strategy.replace("PACK", "SPREAD")) for x in request)
    if "STRICT" in request[0].strategy or ray_may_miss(spread, hosts, budget):
        return None
    *first, last = changes
    why = "(Ray would not find a PACK)"
    return Fix.from_changes([*first, lambda *words: f"{last(*words)} {why}"], spread)


def _next_steps(
    request: Request, shortage: Shortage, hosts: Hosts, is_group: bool
) -> Iterator[_Step]:
    """The single changes that could help with the shortage, the mildest first."""
    name = shortage.resource
    if name and is_internal(name):
        return
    if shortage.kind == "selector":
        bare = (x.with_bundles(ResourceRequest(b.amounts) for b in x.bundles) for x in request)
        yield lambda *_: "leave out the label selector", tuple(bare)
    if name and shortage.kind == "absent" and (meant := _meant_resource(name, hosts)):
        yield lambda *_: f"ask for {meant} in place of {name}", _renamed(request, name, meant)
    if name and shortage.kind in ("address", "absent"):
        yield lambda *_: f"leave out {name} (or add a node that has it)", _capped(request, name, 0)
    smaller: list[_Step] = []
    if name and shortage.needed and shortage.available:
        largest = max(dict(b.amounts).get(name, 0) for x in request for b in x.bundles)
        cap = largest * shortage.available / shortage.needed
        # A task or an actor asks for a whole CPU by default, so it would not fit in a part of one.
        splits_a_cpu = is_group and name == "CPU" and cap < WHOLE <= largest
        step = 2**20 if name in BYTE_RESOURCES else WHOLE if cap >= WHOLE else WHOLE // 100
        if cap := cap // step * step:
            text = f"ask for {quantity(name, cap / to_units(name, 1))}"
            after = _capped(request, name, cap)
            smaller.append((lambda noun, _: f"{text} in each {noun}" if is_group else text, after))
        divisible = shortage.kind == "node" and cap >= WHOLE and name not in BYTE_RESOURCES
        if is_group and len(request) == 1 and divisible and request[0].strategy != "STRICT_PACK":
            yield from _split_bundles(request[0], name, int(cap))
        if name not in DEVICE_KINDS and not splits_a_cpu:
            yield from smaller
    yield from _looser_strategy(request)
    if len(request) == 1:
        yield from _fewer_bundles(request[0], shortage, hosts)
    yield from smaller


def _looser_strategy(request: Request) -> Iterator[_Step]:
    if "STRICT" in request[0].strategy:
        looser = (BundleRequest(x.bundles, x.strategy.removeprefix("STRICT_")) for x in request)
        verb = "span" if request[0].strategy == "STRICT_PACK" else "share"
        yield lambda noun, new: f"use {new} if its {noun}s may {verb} nodes", tuple(looser)


def _meant_resource(name: str, hosts: Hosts) -> str | None:
    """Ray takes `gpu` or `num_gpus` for a custom resource, and waits for a node that has it."""
    plain = name.casefold().removeprefix("num_")
    known = sorted({x for host in hosts.all for x, units in host.amounts.items() if units})
    alike = (x for x in known if x != name and x.casefold() in (plain, plain.removesuffix("s")))
    return next(alike, None)


def _renamed(request: Request, old: str, new: str) -> Request:
    def renamed(bundle: ResourceRequest) -> ResourceRequest:
        amounts = dict(bundle.resources)
        if old in amounts:
            amounts[new] = max(amounts.pop(old), amounts.get(new, 0))
        return ResourceRequest.of(amounts, dict(bundle.selector))

    return tuple(group.with_bundles(map(renamed, group.bundles)) for group in request)


def _capped(request: Request, resource: str, cap: float) -> Request:
    """The request with at most `cap` units of the resource in each bundle."""

    def capped(bundle: ResourceRequest) -> ResourceRequest:
        amounts = ((k, int(min(x, cap)) if k == resource else x) for k, x in bundle.amounts)
        return bundle._replace(amounts=tuple(pair for pair in amounts if pair[1] > 0))

    return tuple(group.with_bundles(map(capped, group.bundles)) for group in request)


def _fewer_bundles(group: BundleRequest, shortage: Shortage, hosts: Hosts) -> Iterator[_Step]:
    """Fewer copies of the most common bundle. Other bundles, such as one for a driver, stay."""
    common, copies = Counter(group.bundles).most_common(1)[0]
    rooms = hosts.room(parts_of((group.with_bundles([common]),))[0])
    room = int(rooms.max(initial=0) if group.strategy == "STRICT_PACK" else hosts.total(rooms))
    if not room and (each := common.resources.get(shortage.resource or "")):
        # Another resource is short too. The next change deals with that one.
        room = int((shortage.available or 0) // each)
    others = len(group.bundles) - copies
    for kept in range(min(room, copies - 1), max(0, room - min(others, 4) - 1), -1):
        dropped = set([i for i, bundle in enumerate(group.bundles) if bundle == common][kept:])
        fewer = group.with_bundles(x for i, x in enumerate(group.bundles) if i not in dropped)
        yield _ask_for(len(fewer.bundles)), (fewer,)


def _ask_for(bundles: int) -> Change:
    return lambda noun, _: f"ask for {count(bundles, noun)}"


def _split_bundles(group: BundleRequest, resource: str, cap: int) -> Iterator[_Step]:
    """Cuts each bundle into equal pieces, each with a whole amount of at most `cap` units."""
    bundles: list[ResourceRequest] = []
    for bundle in group.bundles:
        units = dict(bundle.amounts).get(resource, 0)
        pieces = max(1, math.ceil(units / cap))
        if pieces > 64 or units % (pieces * WHOLE):
            return
        amounts = tuple((name, x // pieces) for name, x in bundle.amounts)
        bundles += [bundle._replace(amounts=amounts)] * pieces
    split = group.with_bundles(bundles)
    yield lambda noun, _: f"use smaller {noun}s, since one cannot span nodes", (split,)
