"""Who would have to go for a request to fit."""

import functools
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from ipyray.backends.insights.placing.asks import Item, Request, items_of
from ipyray.backends.insights.placing.holders import Holding, device_rooms, owner_id
from ipyray.backends.insights.placing.hosts import Host, Hosts
from ipyray.backends.insights.placing.search import (
    FEWEST_STEPS,
    Effort,
    Load,
    UndecidedError,
    place,
    possible,
)
from ipyray.backends.insights.placing.world import World
from ipyray.backends.model import Actor
from ipyray.backends.model.resource_names import DEVICE_KINDS

MAX_REMOVED = 8
"""Holders. Asking for more to go is no small change."""


def fits_without(request: Request, actor: Actor, world: World) -> bool:
    """Whether it would fit if that actor gave up its devices."""
    hosts = list(world.now.all)
    for index, host in enumerate(hosts):
        held = world.held.get(host.node_id or "", []) if host.node_id == actor.node_id else []
        for own in (holding for holding in held if holding.owner is actor):
            freed = {x: host.amount(x) + own.amounts[x] for x in DEVICE_KINDS if x in own.amounts}
            amounts = {**host.amounts, **freed}
            rooms = device_rooms(amounts, (holding for holding in held if holding is not own))
            hosts[index] = replace(host, amounts=amounts, rooms=rooms)
    return _surely_fits(items_of(request), hosts)


def _surely_fits(items: Sequence[Item], hosts: list[Host]) -> bool:
    """By a short search. One that is undecided counts as no."""
    try:
        return possible(items, Hosts(hosts), Effort(FEWEST_STEPS))
    except UndecidedError:
        return False


def in_the_way(request: Request, world: World, effort: Effort) -> list[Holding] | None:
    """Few holdings without which it would fit, on the nodes that are nearest to having room."""
    items = items_of(request)
    first, nearness = items[0], np.zeros(len(world.now.all))
    for name, many in first.amounts:  # the common case of far too much, cheaply
        lack = many * items.count(first) - world.now.total(world.now.column(name))
        if lack > MAX_REMOVED * world.largest_holdings.get(name, 0):
            return None
    for name, many in first.amounts:
        nearness -= np.minimum(world.now.column(name) / many, len(items))
    found = place(items, world.empty, effort, nearness - world.idle_share / 2)
    wanted = defaultdict(list)
    for item, spot in zip(items, found, strict=True) if found else ():
        wanted[spot.host].append(item)
    gone: dict[str, Holding] = {}
    effort.begin()
    for index, own in wanted.items():
        host = world.now.all[index]
        held = world.held.get(host.node_id or "", [])
        names = [name for name, _ in own[0].amounts]
        ended = [holding for holding in held if owner_id(holding.owner) in gone]
        fits = functools.partial(_holds, host, held, ended, own, effort)
        chosen: list[Holding] = []
        ranked = sorted(
            (x for x in held if x not in ended),
            key=lambda x: (not x.idle, [-x.amounts.get(name, 0) for name in names]),
        )
        for holding in [*ranked[: 2 * MAX_REMOVED], None]:
            if fits(chosen):
                break
            if holding is None:
                return None  # too many, or tasks hold it
            chosen.append(holding)
        for holding in chosen[:-1]:
            if fits(rest := [x for x in chosen if x is not holding]):
                chosen = rest
        gone |= {owner_id(holding.owner): holding for holding in chosen}
        if len(gone) > MAX_REMOVED:
            return None
    return list(gone.values()) or None


def _holds(
    host: Host,
    held: list[Holding],
    ended: list[Holding],
    items: list[Item],
    effort: Effort,
    more: list[Holding],
) -> bool:
    without, alike = ended + more, items.count(items[0])
    for name, many in items[0].amounts:
        if host.amounts.get(name, 0) + sum(x.amounts.get(name, 0) for x in without) < many * alike:
            return False
    return Load(_freed(host, held, without)).takes_all(items, effort)


def _freed(host: Host, held: list[Holding], without: list[Holding]) -> Host:
    amounts = dict(host.amounts)
    for holding in without:
        for name, many in holding.amounts.items():
            amounts[name] = amounts.get(name, 0) + many
    rooms = device_rooms(amounts, (x for x in held if x not in without))
    return replace(host, amounts=amounts, rooms=rooms)


def least_harmful(request: Request, world: World, gone: list[Holding]) -> list[Holding]:
    """As `in_the_way`, with none to spare, and the idle and this notebook's own before others'."""
    items, own_job = items_of(request), world.tables.cluster.own_job
    names = {name for item in set(items) for name, _ in item.amounts}

    def harm(x: Holding) -> tuple[bool, bool]:
        return not x.idle, own_job is None or x.owner.job_id != own_job

    def enough(ended: Collection[Holding]) -> bool:
        owners = {owner_id(x.owner) for x in ended}
        hosts = list(world.now.all)
        for index, host in enumerate(hosts):
            held = world.held.get(host.node_id or "", [])
            if without := [x for x in held if owner_id(x.owner) in owners]:
                hosts[index] = _freed(host, held, without)
        return _surely_fits(items, hosts)

    def pruned(ended: list[Holding]) -> list[Holding]:
        for one in sorted(ended, key=harm)[::-1]:
            if len(ended) > 1 and enough(rest := [x for x in ended if x is not one]):
                ended = rest
        return ended

    useful = (x for own in world.held.values() for x in own if not names.isdisjoint(x.amounts))
    easy = sorted((x for x in useful if not all(harm(x))), key=harm)[: 2 * MAX_REMOVED]
    chosen = pruned(list({owner_id(x.owner): x for x in [*gone, *easy]}.values()))
    return sorted(chosen if len(chosen) <= MAX_REMOVED else pruned(gone), key=harm)
