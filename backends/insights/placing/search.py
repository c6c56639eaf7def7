"""Find a placement, prove that there is none, or give up within a bound."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ipyray.backends.insights.placing.asks import WHOLE, Item
from ipyray.backends.insights.placing.hosts import Array, Host, Hosts
from ipyray.backends.model.resource_names import DEVICE_KINDS

MAX_STEPS = 30_000
"""For one search."""
FEWEST_STEPS = 300
"""What a search still gets when earlier ones have used up the effort."""
MAX_DEPTH = 300
"""More unlike items or fractions than this are only tried greedily."""


class UndecidedError(Exception):
    """The search reached its bound."""


@dataclass
class Effort:
    """The steps left to all searches on one state of a cluster."""

    left: int = 5 * MAX_STEPS
    _floor: int = 0

    def begin(self) -> None:
        self.left = max(self.left, FEWEST_STEPS)
        self._floor = max(0, self.left - MAX_STEPS)

    def step(self) -> None:
        self.left -= 1
        if self.left < self._floor:
            raise UndecidedError


class Spot(NamedTuple):
    host: int
    copy: int


Found = list[Spot]
"""For each item."""


def possible(items: Sequence[Item], hosts: Hosts, effort: Effort) -> bool:
    kinds = Counter(items)
    if len(kinds) == 1 and _simple(items[0]):
        return hosts.total(np.minimum(hosts.capacity(items[0]), len(items))) >= len(items)
    return place(items, hosts, effort) is not None


def place(
    items: Sequence[Item], hosts: Hosts, effort: Effort, order: Array | None = None
) -> Found | None:
    """Hosts with a lower `order` are preferred; by default running ones, then launching ones."""
    kinds = Counter(items)
    rooms = {item: np.minimum(hosts.capacity(item), many) for item, many in kinds.items()}
    if any(hosts.total(rooms[item]) < many for item, many in kinds.items()):
        return None
    if len(kinds) == 1 and _simple(items[0]):
        return _alike(len(items), rooms[items[0]], hosts, order)
    usable = sum(rooms.values(), np.zeros(len(hosts.all))) > 0
    for name in {name for item in kinds for name, _ in item.amounts}:
        need = sum(dict(item.amounts).get(name, 0) * many for item, many in kinds.items())
        if hosts.total(hosts.column(name) * usable) < need:
            return None
    effort.begin()
    return _Search(items, rooms, hosts, effort, order).run()


def _simple(item: Item) -> bool:
    """Whether `Hosts.capacity` is exact for it."""
    for name, amount in item.amounts if item.fractions else ():
        sizes = [size for kind, size in item.fractions if kind == name]
        if sizes and (len(set(sizes)) > 1 or sum(sizes) != amount):
            return False
    return True


def _best(room: Array, hosts: Hosts, order: Array | None, limit: int) -> list[int]:
    """The first `limit` hosts with room that cost nothing, then those that are counted."""
    free = np.flatnonzero((room > 0) & ~hosts.counted)
    keys = (-room if order is None else order)[free] + hosts.lateness[free]
    if len(free) > limit:
        nearest = np.argpartition(keys, limit)[:limit]
        free, keys = free[nearest], keys[nearest]
    counted = np.flatnonzero((room > 0) & hosts.counted)
    ranked = (
        free[np.argsort(keys, kind="stable")],
        counted[np.argsort(-room[counted], kind="stable")],
    )
    return [int(index) for part in ranked for index in part]


def _alike(many: int, room: Array, hosts: Hosts, order: Array | None) -> Found:
    spots: list[Spot] = []
    for index in _best(room, hosts, order, many):
        for copy in range(hosts.all[index].copies):
            spots += [Spot(index, copy)] * int(room[index])
            if len(spots) >= many:
                return spots[:many]
    raise AssertionError("the rooms were counted")


@dataclass(slots=True)
class Load:
    """One host, and the items put on it so far."""

    host: Host
    items: list[Item] = field(default_factory=list)
    used: dict[str, int] = field(default_factory=dict)

    def takes(self, item: Item, effort: Effort) -> bool:
        if any(self.used.get(name, 0) + x > self.host.amount(name) for name, x in item.amounts):
            return False
        if item.apart is not None and any(other.apart == item.apart for other in self.items):
            return False
        devices = (name for name, _ in item.amounts if name in DEVICE_KINDS)
        return all(self._devices_hold(name, item, effort) for name in devices)

    def takes_all(self, items: Sequence[Item], effort: Effort) -> bool:
        for item in items:
            if not self.takes(item, effort):
                return False
            self.add(item)
        return True

    def _devices_hold(self, kind: str, item: Item, effort: Effort) -> bool:
        parts = [size for x in (*self.items, item) for name, size in x.fractions if name == kind]
        rooms = list(self.host.rooms.get(kind, ()))
        taken = self.used.get(kind, 0) + dict(item.amounts)[kind] - sum(parts)
        spare = int((self.host.amount(kind) - sum(rooms)) // WHOLE) - taken // WHOLE
        rooms += [WHOLE] * min(spare, len(parts))
        return spare >= 0 and _packs(sorted(parts, reverse=True), rooms, effort)

    def add(self, item: Item, sign: int = 1) -> None:
        self.items = [*self.items, item] if sign > 0 else self.items[:-1]
        for name, amount in item.amounts:
            self.used[name] = self.used.get(name, 0) + sign * amount


def _packs(parts: list[int], rooms: list[int], effort: Effort) -> bool:
    """`parts` has the largest first."""
    if not parts or parts[0] == parts[-1]:
        return not parts or sum(room // parts[0] for room in rooms) >= len(parts)
    if len(parts) > MAX_DEPTH:
        raise UndecidedError
    for room in sorted({room for room in rooms if room >= parts[0]}):
        effort.step()
        rest = list(rooms)
        rest[rest.index(room)] -= parts[0]
        if _packs(parts[1:], rest, effort):
            return True
    return False


class _Search:
    def __init__(
        self,
        items: Sequence[Item],
        rooms: dict[Item, Array],
        hosts: Hosts,
        effort: Effort,
        order: Array | None,
    ) -> None:
        self._hosts, self._effort, self._items = hosts, effort, items
        self._names = sorted({name for item in rooms for name, _ in item.amounts})
        # As many hosts for each kind as there are items always suffice: one is then unused.
        limit = len(items) if all(map(_simple, rooms)) else len(hosts.all)
        indices = dict.fromkeys(
            i for room in rooms.values() for i in _best(room, hosts, order, limit)
        )
        self._spots: list[Spot] = []
        self._kinds: list[object] = []
        seen: Counter[object] = Counter()
        for index in sorted(indices, key=lambda index: hosts.lateness[index]):
            host = hosts.all[index]
            fits = tuple(room[index] > 0 for room in rooms.values())
            pieces = tuple((name, *rooms) for name, rooms in host.rooms.items())
            kind = fits, tuple(map(host.amount, self._names)), pieces, host.counted, host.stage
            for copy in range(min(host.copies, len(items) - seen[kind])):
                seen[kind] += 1
                self._spots.append(Spot(index, copy))
                self._kinds.append(kind)
        self._options = {
            item: [i for i, spot in enumerate(self._spots) if room[spot.host] > 0]
            for item, room in rooms.items()
        }
        self._order = sorted(range(len(items)), key=lambda i: size_of(items[i]), reverse=True)
        self._reset()

    def _reset(self) -> None:
        self._loads = [Load(self._hosts.all[spot.host]) for spot in self._spots]
        self._chosen: dict[int, int] = {}
        self._spent = 0

    def run(self) -> Found | None:
        if not self._greedy():
            if len(self._items) > MAX_DEPTH:
                raise UndecidedError
            self._reset()
            self._order.sort(key=lambda i: len(self._options[self._items[i]]))
            if not self._backtrack(0):
                return None
        return [self._spots[self._chosen[i]] for i in range(len(self._items))]

    def _takes(self, option: int, item: Item) -> bool:
        load = self._loads[option]
        over = load.host.counted and not load.items and self._spent >= self._hosts.budget
        return not over and load.takes(item, self._effort)

    def _put(self, position: int, option: int, sign: int = 1) -> None:
        load = self._loads[option]
        self._spent -= load.host.counted and bool(load.items)
        load.add(self._items[position], sign)
        self._spent += load.host.counted and bool(load.items)
        self._chosen[position] = option

    def _greedy(self) -> bool:
        """The largest ask takes the emptiest node, which is then filled up."""
        opened: list[int] = []
        starts: dict[Item, int] = {}
        ranked: dict[Item, list[int]] = {}
        allowed = {item: set(options) for item, options in self._options.items()}
        for position in self._order:
            item = self._items[position]
            at = starts.get(item, 0)  # a node that refused this kind once stays too full
            while at < len(opened) and not (
                opened[at] in allowed[item] and self._takes(opened[at], item)
            ):
                at += 1
            if at == len(opened):
                if item not in ranked:
                    ranked[item] = sorted(
                        self._options[item], key=lambda x: self._preference(x, item)
                    )
                unused = (x for x in ranked[item] if not self._loads[x].items)
                if (option := next((x for x in unused if self._takes(x, item)), None)) is None:
                    return False
                opened.append(option)
            starts[item] = at
            self._put(position, opened[at])
        return True

    def _preference(self, option: int, item: Item) -> tuple[float, float]:
        host = self._loads[option].host
        taken = sum(amount / (host.amount(name) or math.inf) for name, amount in item.amounts)
        return self._hosts.lateness[self._spots[option].host], taken

    def _backtrack(self, depth: int) -> bool:
        if depth == len(self._order):
            return True
        position = self._order[depth]
        item, before = self._items[position], self._order[depth - 1]
        first = self._chosen[before] if depth and self._items[before] == item else 0
        tried = set()
        for option in self._options[item]:
            if option < first:  # alike items go in rising order
                continue
            if not self._loads[option].items:  # and of alike empty hosts, one is enough
                if self._kinds[option] in tried:
                    continue
                tried.add(self._kinds[option])
            self._effort.step()
            if self._takes(option, item):
                self._put(position, option)
                if self._backtrack(depth + 1):
                    return True
                self._put(position, option, -1)
        return False


def size_of(item: Item) -> tuple[object, ...]:
    """Ray's own order: GPUs, custom resources, memory, then CPUs. Alike items stay together."""
    amounts = dict(item.amounts)
    common = [amounts.pop(name, 0) for name in ("GPU", "object_store_memory", "memory", "CPU")]
    return (
        common[0],
        sum(amounts.values()),
        common[1:],
        item[:3],
        item.apart is None,
        item.apart or 0,
    )
