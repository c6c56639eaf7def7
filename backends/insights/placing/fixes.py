"""The smallest change that helps. Each is tried on the model before it is offered."""

import functools
import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ipyray.backends.insights.placing.asks import (
    NODE_ID,
    WHOLE,
    Ask,
    Gang,
    Request,
    items_of,
    units,
)
from ipyray.backends.insights.placing.greedy import ray_may_miss
from ipyray.backends.insights.placing.holders import owner_id
from ipyray.backends.insights.placing.hosts import Host, Hosts
from ipyray.backends.insights.placing.search import (
    Effort,
    place,
    possible,
)
from ipyray.backends.insights.placing.shortage import Shortage
from ipyray.backends.insights.placing.world import World
from ipyray.backends.model import Actor, PlacementGroup
from ipyray.backends.model.resource_names import BYTE_RESOURCES, DEVICE_KINDS
from ipyray.backends.model.text import count, listing, number, quantity


@dataclass(frozen=True)
class Fix:
    title: str
    code: str
    request: Request | None = None
    """What to ask for instead."""
    removed: tuple[str, ...] = ()
    """Or the ids of the groups and actors to end."""
    limits: Mapping[str, int] = field(default_factory=dict)
    """Or the node types' new limits,"""
    max_workers: int | None = None
    """with the cluster's."""

    def __str__(self) -> str:
        return f"{comment(self.title)}\n{self.code}".strip()


def comment(text: str) -> str:
    """A name with a line break in it must not become code."""
    return "# " + "".join(x if x.isprintable() else " " for x in text)


def owner_name(owner: PlacementGroup | Actor) -> str:
    if isinstance(owner, Actor):
        return owner.name or owner.short_class
    return owner.pool or owner.name or f"group {owner.placement_group_id[:8]}"


@functools.lru_cache(256)
def _quoted(text: str) -> str:
    """As Python reads it: JSON's escapes would make two characters of an emoji."""
    return json.dumps(text, ensure_ascii=False)


def literal(values: Mapping[str, float | str]) -> str:
    pairs = (
        (_quoted(key), _quoted(x) if isinstance(x, str) else number(x)) for key, x in values.items()
    )
    return f"{{{', '.join(f'{key}: {value}' for key, value in pairs)}}}"


def _repeated(dicts: Iterable[Iterable[tuple[str, float | str]]]) -> str:
    runs = ((literal(dict(pairs)), len(list(same))) for pairs, same in groupby(dicts))
    return " + ".join(f"[{text}]{f' * {many}' * (many > 1)}" for text, many in runs)


def as_code(gang: Gang, *, is_group: bool, name: str | None = None) -> str:
    if not is_group:
        rest, selector = gang.asks[0].resources, gang.asks[0].selector
        named = {"GPU": "num_gpus", "CPU": "num_cpus", "memory": "memory"}
        rest.setdefault("CPU", 0)
        parts = [f"{word}={number(rest.pop(key))}" for key, word in named.items() if key in rest]
        parts += [f"resources={literal(rest)}"] * bool(rest)
        parts += [f"label_selector={literal(dict(selector))}"] * bool(selector)
        return f".options({', '.join(parts)})"
    sizes = {x: tuple(Ask(x).resources.items()) for x in {ask.amounts for ask in gang.asks}}
    parts = [_repeated(sizes[ask.amounts] for ask in gang.asks), f'strategy="{gang.strategy}"']
    if any(ask.selector for ask in gang.asks):
        parts.append(f"bundle_label_selector={_repeated(ask.selector for ask in gang.asks)}")
    parts += [f"name={_quoted(name)}"] if name else []
    return f"ray.util.placement_group({', '.join(parts)})"


def as_scaling_config(gang: Gang) -> str | None:
    if len(set(gang.asks)) > 1 or gang.asks[0].selector:
        return None
    size = gang.asks[0].resources
    parts = [f"num_workers={len(gang.asks)}", *["use_gpu=True"] * ("GPU" in size)]
    parts += [f"resources_per_worker={literal(size)}", f'placement_strategy="{gang.strategy}"']
    return f"ScalingConfig({', '.join(parts)})"


def reshaped(
    request: Request,
    short: Shortage,
    hosts: Hosts,
    effort: Effort,
    *,
    is_group: bool,
    only_strategy: bool = False,
) -> Fix | None:
    """Another request that `hosts` hold."""
    candidates = _loosened(request) if only_strategy else _changes(request, short, hosts, is_group)
    for title, changed in candidates:
        whole = changed and all(
            x.asks and (not is_group or all(a.amounts for a in x.asks)) for x in changed
        )
        if whole and changed != request and possible(items_of(changed), hosts, effort):
            if ray_may_miss(changed, hosts, effort):
                spread = tuple(
                    x._replace(strategy=x.strategy.replace("PACK", "SPREAD")) for x in changed
                )
                if "STRICT" in changed[0].strategy or ray_may_miss(spread, hosts, effort):
                    continue
                title, changed = (
                    f"{title.replace('PACK', 'SPREAD')} (Ray would not find a PACK)",
                    spread,
                )
            lines = Counter(as_code(gang, is_group=is_group) for gang in changed)
            code = "\n".join(
                line + f"  # {many} times" * (many > 1) for line, many in lines.items()
            )
            return Fix(title, code, changed)
    return None


def _loosened(request: Request) -> Iterator[tuple[str, Request]]:
    relaxed = tuple(Gang(gang.asks, gang.strategy.removeprefix("STRICT_")) for gang in request)
    verb = "span" if request[0].strategy == "STRICT_PACK" else "share"
    yield f"Use {relaxed[0].strategy}, if its bundles may {verb} nodes", relaxed


def _with(request: Request, resource: str, most: float) -> Request:
    """No ask has more than `most` units of it."""

    def capped(ask: Ask) -> Ask:
        amounts = ((name, int(min(x, most)) if name == resource else x) for name, x in ask.amounts)
        return ask._replace(amounts=tuple(pair for pair in amounts if pair[1] > 0))

    return tuple(gang._replace(asks=tuple(map(capped, gang.asks))) for gang in request)


def _changes(
    request: Request, short: Shortage, hosts: Hosts, is_group: bool
) -> Iterator[tuple[str, Request]]:
    name, asks = short.resource, [ask for gang in request for ask in gang.asks]
    if short.kind == "selector":
        bare = (x._replace(asks=tuple(Ask(ask.amounts) for ask in x.asks)) for x in request)
        yield "Leave out the label selector", tuple(bare)
    if name and short.kind in ("address", "absent"):
        yield f"Leave out {name}, or add a node that has it", _with(request, name, 0)
    smaller = []
    if name and short.needed and short.available:
        largest = max(dict(ask.amounts).get(name, 0) for ask in asks)
        most = largest * short.available / short.needed
        step = 2**20 if name in BYTE_RESOURCES else WHOLE if most >= WHOLE else WHOLE // 100
        if most := most // step * step:
            each = quantity(name, most / units(name, 1))
            title = f"Make do with {each}{' in each bundle' * is_group}"
            smaller = [(title, _with(request, name, most))]
        if (
            is_group
            and len(request) == 1
            and short.kind == "node"
            and most >= WHOLE
            and name not in BYTE_RESOURCES
        ):
            yield from _split(request[0], name, int(most))
    # A share of a device is rarely what its user could do with.
    yield from smaller if name not in DEVICE_KINDS else ()
    yield from _loosened(request)
    if len(request) == 1 and len(set(asks)) == 1 and len(asks) > 1:
        rooms = hosts.capacity(items_of((Gang((asks[0],), request[0].strategy),))[0])
        room = rooms.max(initial=0) if request[0].strategy == "STRICT_PACK" else hosts.total(rooms)
        if 0 < room < len(asks):
            yield (
                f"Ask for {count(room, 'bundle')}",
                (request[0]._replace(asks=tuple(asks[: int(room)])),),
            )
    yield from smaller


def _split(gang: Gang, resource: str, most: int) -> Iterator[tuple[str, Request]]:
    asks: list[Ask] = []
    for ask in gang.asks:
        parts = math.ceil(dict(ask.amounts).get(resource, 1) / most)
        if parts > 64 or any(x % (parts * WHOLE) for name, x in ask.amounts if name == resource):
            return
        asks += [ask._replace(amounts=tuple((name, x // parts) for name, x in ask.amounts))] * parts
    yield "Use smaller bundles, since one cannot span nodes", (gang._replace(asks=tuple(asks)),)


def higher_limit(request: Request, world: World, effort: Effort) -> Fix | None:
    """One type's limit, raised by as little as will do."""
    items, best = items_of(request), None
    for model in world.kinds.all if world.limits_known else ():
        if not any(world.kinds.capacity(x)[world.kinds.all.index(model)] for x in set(items)):
            continue
        hosts = world.unbounded(model.name)
        if (found := place(items, hosts, effort)) is None:
            continue
        new = Counter(
            hosts.all[x.host].name for x in set(found) if hosts.all[x.host].stage == "new"
        )
        if new[model.name] and (best is None or new.total() < best[1].total()):
            best = model.name, new
    if best is None:
        return None
    name, new = best
    row, overall = world.types[name], world.tables.cluster.max_workers
    limit = max(world.running(name) + row.pending + new[name], row.max_nodes or 0)
    workers = (
        sum(world.running(key) + x.pending for key, x in world.types.items()) - 1 + new.total()
    )
    lines = [comment(f"{name}: max_workers, or KubeRay's maxReplicas"), f"max_workers: {limit}"]
    lines *= limit != row.max_nodes
    title = count(limit, f"{name} node") if lines else count(workers, "worker")
    if overall is not None and workers > overall:
        lines += ["# At the top level", f"max_workers: {workers}"]
    return (
        Fix(
            f"Let the cluster have {title}",
            "\n".join(lines),
            limits={name: limit},
            max_workers=workers,
        )
        if lines
        else None
    )


def pinned(request: Request, nodes: Sequence[Host], *, is_group: bool) -> Fix:
    asks = (
        ask._replace(selector=((NODE_ID, node.node_id or ""),))
        for ask, node in zip(request[0].asks, nodes, strict=True)
    )
    gang = request[0]._replace(asks=tuple(asks))
    return Fix("If it goes on waiting, name the nodes", as_code(gang, is_group=is_group), (gang,))


def removal(owner: PlacementGroup | Actor) -> str:
    if isinstance(owner, PlacementGroup):
        key = f'ray.PlacementGroupID.from_hex("{owner.placement_group_id}")'
        return f"ray.util.remove_placement_group(PlacementGroup({key}))"
    if owner.name:
        return f"ray.kill(ray.get_actor({owner.name!r}, namespace={owner.namespace!r}))"
    return comment(
        f"In job {owner.job_id}: ray.kill() the {owner_name(owner)} with pid {owner.pid}"
    )


def instead_of(group: PlacementGroup, fix: Fix) -> Fix:
    """A new shape for a group that waits. A framework makes its own, and must be told."""
    if fix.request is None:
        return fix
    if group.framework == "Ray Train" and (config := as_scaling_config(fix.request[0])):
        return replace(fix, code=f"# Stop the run, and start it again with\n{config}")
    if group.framework:
        lines = [f"Have {group.framework} ask for the equal of", *fix.code.splitlines()]
        return replace(fix, code="\n".join(map(comment, lines)))
    made = as_code(fix.request[0], is_group=True, name=group.name)
    return replace(fix, code=f"{removing([group]).code}\npg = {made}")


def removing(owners: Sequence[PlacementGroup | Actor]) -> Fix:
    lines = [removal(owner) for owner in owners]
    if any(isinstance(owner, PlacementGroup) for owner in owners):
        lines.insert(0, "from ray.util.placement_group import PlacementGroup")
    names = listing(dict.fromkeys(map(owner_name, owners)))
    title = f"End {names}, if not needed any more"
    return Fix(title, "\n".join(lines), removed=tuple(map(owner_id, owners)))
