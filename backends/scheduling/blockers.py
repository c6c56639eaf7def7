"""Finds the *blockers* of a request: a few holders that would have to end for it to fit."""

import functools
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence

import numpy as np

from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.holders import Holding, device_rooms, freed, owner_id
from ipyray.backends.scheduling.host import Host
from ipyray.backends.scheduling.hosts import Hosts
from ipyray.backends.scheduling.requests import Request, RequestPart, parts_of
from ipyray.backends.scheduling.search import HostLoad, SearchBudget, is_known_to_fit, place
from ipyray.backends.subjects.actors.schema import Actor

MAX_ENDED = 8
"""A fix ends at most this many holders. Ending more would be no small change."""


def fits_without_devices_of(actor: Actor, request: Request, capacity: ClusterCapacity) -> bool:
    """Whether the request would fit if that actor gave up its devices."""
    hosts = list(capacity.free.all)
    for index, host in enumerate(hosts):
        held = capacity.held_on(host) if host.node_id == actor.node_id else []
        for holding in (x for x in held if x.owner is actor):
            kinds = (kind for kind in DEVICE_KINDS if kind in holding.amounts)
            amounts = {**host.amounts, **{x: host.amount(x) + holding.amounts[x] for x in kinds}}
            rooms = device_rooms(amounts, (x for x in held if x is not holding))
            hosts[index] = host._replace(amounts=amounts, device_rooms=rooms)
    return is_known_to_fit(request, Hosts(hosts))


class Candidates:
    """The holders of one kind, such as the empty groups, among which blockers are looked for."""

    def __init__(self, capacity: ClusterCapacity, includes: Callable[[Holding], bool]) -> None:
        self._capacity = capacity
        chosen = ((key, [*filter(includes, held)]) for key, held in capacity.holdings.items())
        self._by_node: dict[str | None, list[Holding]] = {key: x for key, x in chosen if x}

    @functools.cached_property
    def _free_without_all(self) -> Hosts:
        capacity, hosts = self._capacity, []
        for host, empty in zip(capacity.free.all, capacity.empty.all, strict=True):
            held, candidates = capacity.held_on(host), self._by_node.get(host.node_id, [])
            if len(candidates) == len(held) and host.node_id not in capacity.held_by_tasks:
                hosts.append(empty)
            else:
                hosts.append(freed(host, held, candidates) if candidates else host)
        return Hosts(hosts)

    @functools.cached_property
    def _most_per_owner(self) -> dict[str, float]:
        """For each resource, the most units that one candidate holds on all nodes together."""
        sums: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for holding in (x for candidates in self._by_node.values() for x in candidates):
            for name, units in holding.amounts.items():
                sums[name][id(holding.owner)] += units
        return {name: max(by_owner.values()) for name, by_owner in sums.items()}

    def blockers(self, request: Request, budget: SearchBudget) -> list[Holding]:
        """A few candidates without which the request would fit. Empty if there are none."""
        if not self._by_node:
            return []
        free, parts = self._capacity.free, parts_of(request)
        copies = parts.count(parts[0])
        for name, units in parts[0].amounts:  # a quick check for the common case of far too much
            missing = units * copies - free.total_amount(name)
            if missing > MAX_ENDED * self._most_per_owner.get(name, 0):
                return []
        order = np.zeros(len(free.all))  # the nodes that are nearest to having room come first
        for name, units in parts[0].amounts:
            order -= np.minimum(free.column(name) / units, len(parts))
        if not (assignment := place(parts, self._free_without_all, budget, order)):
            return []
        by_host = defaultdict(list)
        for part, node in zip(parts, assignment, strict=True):
            by_host[node.host].append(part)
        ended: dict[str, Holding] = {}
        budget.start_search()
        for index, wanted in by_host.items():
            if (chosen := self._blockers_on(free.all[index], wanted, ended, budget)) is None:
                return []
            ended |= {owner_id(holding.owner): holding for holding in chosen}
            if len(ended) > MAX_ENDED:
                return []
        return list(ended.values())

    def _blockers_on(
        self, host: Host, parts: list[RequestPart], ended_ids: Collection[str], budget: SearchBudget
    ) -> list[Holding] | None:
        """Who else must end for the parts to fit on this host. None if too many would have to."""
        held, first, copies = self._capacity.held_on(host), parts[0], parts.count(parts[0])
        already_ended = [holding for holding in held if owner_id(holding.owner) in ended_ids]

        def fits_without(more: list[Holding]) -> bool:
            ended = already_ended + more
            for name, units in first.amounts:  # sums are quicker to check than devices
                if host.amount(name) + sum(x.amounts.get(name, 0) for x in ended) < units * copies:
                    return False
            return HostLoad(freed(host, held, ended)).add_all(parts, budget)

        idle_then_largest = sorted(
            (x for x in self._by_node.get(host.node_id, ()) if x not in already_ended),
            key=lambda x: (not x.idle, [-x.amounts.get(name, 0) for name, _ in first.amounts]),
        )[: 2 * MAX_ENDED]
        chosen: list[Holding] = []
        while not fits_without(chosen):
            if not idle_then_largest:
                return None
            chosen.append(idle_then_largest.pop(0))
        for holding in chosen[-2::-1]:  # a later choice may have made an earlier one unnecessary
            if fits_without(rest := [x for x in chosen if x is not holding]):
                chosen = rest
        return chosen


def fewest_blockers(
    request: Request, capacity: ClusterCapacity, blockers: Sequence[Holding]
) -> list[Holding]:
    """Leaves out the blockers that need not end. Given a choice, it spares the working ones."""

    def fits_without(ended: Collection[Holding]) -> bool:
        owners = {owner_id(x.owner) for x in ended}
        hosts = list(capacity.free.all)
        for index, host in enumerate(hosts):
            held = capacity.held_on(host)
            if ended_here := [x for x in held if owner_id(x.owner) in owners]:
                hosts[index] = freed(host, held, ended_here)
        return is_known_to_fit(request, Hosts(hosts))

    needed = sorted(blockers, key=lambda x: not x.idle)
    for holding in needed[::-1]:
        if len(needed) > 1 and fits_without(rest := [x for x in needed if x is not holding]):
            needed = rest
    return needed
