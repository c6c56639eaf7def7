"""Finds a placement for the parts of a request, proves that there is none, or gives up.

A part is what must go on one node. Equal parts only need counting. Others are placed greedily,
or else by backtracking over all placements, which raises `UndecidedError` after too many steps.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.scheduling.host import Host
from ipyray.backends.scheduling.hosts import Array, Hosts
from ipyray.backends.scheduling.requests import WHOLE, Request, RequestPart, parts_of

MAX_STEPS = 30_000
"""The limit for one search."""
MIN_STEPS = 300
"""The steps that a search still gets when earlier searches have used up the budget."""
MAX_DEPTH = 300
"""With more parts or device shares than this, there is no backtracking."""


class UndecidedError(Exception):
    """The search reached its bound."""


@dataclass
class SearchBudget:
    """The steps that are left for all searches on one state of a cluster."""

    steps_left: int = 5 * MAX_STEPS
    _stop_at: int = 0

    def start_search(self) -> None:
        self.steps_left = max(self.steps_left, MIN_STEPS)
        self._stop_at = max(0, self.steps_left - MAX_STEPS)

    def step(self) -> None:
        self.steps_left -= 1
        if self.steps_left < self._stop_at:
            raise UndecidedError


class HostCopy(NamedTuple):
    """One node: an index into `Hosts.all`, and which of that host's copies is meant."""

    host: int
    copy: int


Assignment = list[HostCopy]
"""The node of each part."""


def is_known_to_fit(request: Request, hosts: Hosts) -> bool:
    """Whether a short search finds a placement. A search that gives up counts as no."""
    try:
        return can_place(parts_of(request), hosts, SearchBudget(MIN_STEPS))
    except UndecidedError:
        return False


def can_place(parts: Sequence[RequestPart], hosts: Hosts, budget: SearchBudget) -> bool:
    if len(set(parts)) == 1 and _room_is_exact(parts[0]):
        return hosts.total(np.minimum(hosts.room(parts[0]), len(parts))) >= len(parts)
    return place(parts, hosts, budget) is not None


def place(
    parts: Sequence[RequestPart], hosts: Hosts, budget: SearchBudget, order: Array | None = None
) -> Assignment | None:
    """Prefers running hosts, then those with a lower `order`. With no `order`, more room wins."""
    counts = Counter(parts)
    rooms = {part: np.minimum(hosts.room(part), n) for part, n in counts.items()}
    if any(hosts.total(rooms[part]) < n for part, n in counts.items()):
        return None
    if len(counts) == 1 and _room_is_exact(parts[0]):
        return _place_equal_parts(len(parts), rooms[parts[0]], hosts, order)
    usable = sum(rooms.values(), np.zeros(len(hosts.all))) > 0
    for name in {name for part in counts for name, _ in part.amounts}:
        needed = sum(dict(part.amounts).get(name, 0) * n for part, n in counts.items())
        if hosts.total(hosts.column(name) * usable) < needed:
            return None
    budget.start_search()
    return _Search(parts, rooms, hosts, budget, order).run()


def _room_is_exact(part: RequestPart) -> bool:
    """Whether `Hosts.room` is exact: the part does not mix different amounts of one device."""
    for name, units in part.amounts if part.fractions else ():
        sizes = [size for kind, size in part.fractions if kind == name]
        if sizes and (len(set(sizes)) > 1 or sum(sizes) != units):
            return False
    return True


def _best_hosts(room: Array, hosts: Hosts, order: Array | None, count: int) -> Array:
    """Indices of hosts with room: the `count` best unlimited ones, then all the limited ones."""
    unlimited = np.flatnonzero((room > 0) & ~hosts.counts_to_limit)
    keys = (-room if order is None else order)[unlimited] + hosts.stage_rank[unlimited]
    if len(unlimited) > count:
        best = np.argpartition(keys, count)[:count]
        unlimited, keys = unlimited[best], keys[best]
    limited = np.flatnonzero((room > 0) & hosts.counts_to_limit)
    limited = limited[np.argsort(-room[limited], kind="stable")]
    return np.concatenate([unlimited[np.argsort(keys, kind="stable")], limited])


def _place_equal_parts(count: int, room: Array, hosts: Hosts, order: Array | None) -> Assignment:
    nodes: Assignment = []
    for index in _best_hosts(room, hosts, order, count).tolist():
        for copy in range(hosts.all[index].copies):
            nodes += [HostCopy(index, copy)] * int(room[index])
            if len(nodes) >= count:
                return nodes[:count]
    raise AssertionError("The caller has checked that there is enough room.")


@dataclass(slots=True)
class HostLoad:
    """One node, and the parts that have been put on it so far."""

    host: Host
    parts: list[RequestPart] = field(default_factory=list)
    used: dict[str, int] = field(default_factory=dict)

    def has_room(self, part: RequestPart, budget: SearchBudget) -> bool:
        if any(self.used.get(name, 0) + x > self.host.amount(name) for name, x in part.amounts):
            return False
        group = part.spread_group
        if group is not None and any(other.spread_group == group for other in self.parts):
            return False
        kinds = (name for name, _ in part.amounts if name in DEVICE_KINDS)
        return all(self._devices_have_room(kind, part, budget) for kind in kinds)

    def _devices_have_room(self, kind: str, part: RequestPart, budget: SearchBudget) -> bool:
        shares = [size for x in (*self.parts, part) for name, size in x.fractions if name == kind]
        rooms = list(self.host.device_rooms.get(kind, ()))
        whole_taken = (self.used.get(kind, 0) + dict(part.amounts)[kind] - sum(shares)) // WHOLE
        whole_left = int((self.host.amount(kind) - sum(rooms)) // WHOLE) - whole_taken
        rooms += [WHOLE] * min(whole_left, len(shares))
        return whole_left >= 0 and _shares_fit(sorted(shares, reverse=True), rooms, budget)

    def add_all(self, parts: Sequence[RequestPart], budget: SearchBudget) -> bool:
        """Adds parts for as long as there is room. Returns whether all were added."""
        for part in parts:
            if not self.has_room(part, budget):
                return False
            self.add(part)
        return True

    def add(self, part: RequestPart) -> None:
        self.parts.append(part)
        for name, units in part.amounts:
            self.used[name] = self.used.get(name, 0) + units

    def remove_last(self) -> None:
        for name, units in self.parts.pop().amounts:
            self.used[name] -= units


def _shares_fit(shares: list[int], rooms: list[int], budget: SearchBudget) -> bool:
    """Whether the shares, largest first, fit on devices that have `rooms` units left."""
    if not shares or shares[0] == shares[-1]:
        return not shares or sum(room // shares[0] for room in rooms) >= len(shares)
    if len(shares) > MAX_DEPTH:
        raise UndecidedError
    for room in sorted({room for room in rooms if room >= shares[0]}):
        budget.step()
        rest = list(rooms)
        rest[rest.index(room)] -= shares[0]
        if _shares_fit(shares[1:], rest, budget):
            return True
    return False


class _Search:
    """A search for parts that differ. In this class a `node` is an index into `_nodes`."""

    def __init__(
        self,
        parts: Sequence[RequestPart],
        rooms: dict[RequestPart, Array],
        hosts: Hosts,
        budget: SearchBudget,
        order: Array | None,
    ) -> None:
        self._hosts, self._budget, self._parts = hosts, budget, parts
        resources = sorted({name for part in rooms for name, _ in part.amounts})
        columns = np.array([*map(hosts.column, resources)]).reshape(-1, len(hosts.all))
        fits = np.array([*rooms.values()]) > 0
        self._nodes: list[HostCopy] = []
        self._node_classes: list[object] = []
        """Nodes of the same class are interchangeable for these parts."""
        class_sizes: Counter[object] = Counter()
        for index in self._candidate_hosts(rooms, order):
            host = hosts.all[index]
            amounts = columns[:, index].tobytes()
            devices = tuple((name, *left) for name, left in host.device_rooms.items())
            key = fits[:, index].tobytes(), amounts, devices, host.counts_to_limit, host.stage
            for copy in range(min(host.copies, len(parts) - class_sizes[key])):
                class_sizes[key] += 1
                self._nodes.append(HostCopy(index, copy))
                self._node_classes.append(key)
        indices = [node.host for node in self._nodes]
        self._fits = dict(zip(rooms, fits[:, indices], strict=True))
        """For each part, whether it would fit on each node by itself."""
        self._amounts = dict(zip(resources, columns[:, indices], strict=True))
        self._stage_rank = hosts.stage_rank[indices]
        self._part_order = sorted(range(len(parts)), key=lambda i: size_of(parts[i]), reverse=True)
        """Indices of the parts, in the order of placing."""
        self._reset()

    def _candidate_hosts(self, rooms: dict[RequestPart, Array], order: Array | None) -> list[int]:
        hosts = self._hosts
        # If each part has as many hosts as there are parts, one of those is always still empty.
        limit = len(self._parts) if all(map(_room_is_exact, rooms)) else len(hosts.all)
        candidates, is_listed = [], np.zeros(len(hosts.all), bool)
        for room in rooms.values():
            best = _best_hosts(room, hosts, order, limit)
            candidates += best[~is_listed[best]].tolist()
            is_listed[best] = True
        return sorted(candidates, key=lambda index: hosts.stage_rank[index])

    def _reset(self) -> None:
        self._loads = [HostLoad(self._hosts.all[node.host]) for node in self._nodes]
        self._chosen: dict[int, int] = {}
        """The node of each part, by the part's index."""
        self._limited_nodes_used = 0

    def run(self) -> Assignment | None:
        if not self._place_greedily():
            if len(self._parts) > MAX_DEPTH:
                raise UndecidedError
            self._reset()
            options = {part: np.flatnonzero(fits).tolist() for part, fits in self._fits.items()}
            self._part_order.sort(key=lambda i: len(options[self._parts[i]]))
            if not self._backtrack(0, options):
                return None
        return [self._nodes[self._chosen[i]] for i in range(len(self._parts))]

    def _is_empty_and_limited(self, node: int) -> bool:
        return self._loads[node].host.counts_to_limit and not self._loads[node].parts

    def _has_room(self, node: int, part: RequestPart) -> bool:
        if self._is_empty_and_limited(node) and self._limited_nodes_used >= self._hosts.node_limit:
            return False
        return self._loads[node].has_room(part, self._budget)

    def _put(self, index: int, node: int) -> None:
        self._limited_nodes_used += self._is_empty_and_limited(node)
        self._loads[node].add(self._parts[index])
        self._chosen[index] = node

    def _take_back(self, node: int) -> None:
        self._loads[node].remove_last()
        self._limited_nodes_used -= self._is_empty_and_limited(node)

    def _place_greedily(self) -> bool:
        """Each part, largest first, joins the first node in use that has room, or a new node."""
        size = len(self._nodes)
        left = {name: amounts.copy() for name, amounts in self._amounts.items()}
        has_group: dict[int | None, Array] = defaultdict(lambda: np.zeros(size, bool))
        in_use, is_empty, num_used = np.zeros(size, int), np.ones(size, bool), 0

        def candidates(part: RequestPart) -> Iterator[int]:
            # Arrays rule out most nodes at once, so that few are left for `_has_room`.
            may_fit = self._fits[part] & ~has_group[part.spread_group]
            for name, units in part.amounts:
                may_fit &= left[name] >= units
            yield from map(int, in_use[:num_used][may_fit[in_use[:num_used]]])
            ranked = self._emptiest_first(part)
            yield from map(int, ranked[is_empty[ranked]])

        previous, node, remaining = None, 0, iter(list[int]())
        for index in self._part_order:
            if (part := self._parts[index]) != previous:
                remaining = candidates(part)
            # Equal parts follow each other, and a node that refused one refuses the next too.
            if part != previous or not self._has_room(node, part):
                if (node := next((x for x in remaining if self._has_room(x, part)), -1)) < 0:
                    return False
                if is_empty[node]:
                    in_use[num_used], is_empty[node], num_used = node, False, num_used + 1
            self._put(index, node)
            previous = part
            has_group[part.spread_group][node] = part.spread_group is not None
            for name, units in part.amounts:
                left[name][node] -= units
        return True

    def _emptiest_first(self, part: RequestPart) -> Array:
        """The nodes that fit the part: by stage, and then by the share that the part would take."""
        nodes = np.flatnonzero(self._fits[part])
        shares = (units / self._amounts[name][nodes] for name, units in part.amounts)
        return nodes[np.lexsort((sum(shares, np.zeros(len(nodes))), self._stage_rank[nodes]))]

    def _backtrack(self, depth: int, options: dict[RequestPart, list[int]]) -> bool:
        if depth == len(self._part_order):
            return True
        index, previous = self._part_order[depth], self._part_order[depth - 1]
        part = self._parts[index]
        # Swapping two equal parts changes nothing, so equal parts take nodes in rising order.
        first = self._chosen[previous] if depth and self._parts[previous] == part else 0
        tried_classes = set()
        for node in options[part]:
            if node < first:
                continue
            if not self._loads[node].parts:  # one empty node of each class is enough
                if self._node_classes[node] in tried_classes:
                    continue
                tried_classes.add(self._node_classes[node])
            self._budget.step()
            if self._has_room(node, part):
                self._put(index, node)
                if self._backtrack(depth + 1, options):
                    return True
                self._take_back(node)
        return False


def size_of(part: RequestPart) -> tuple[object, ...]:
    """Ray's sort key: GPUs, custom resources, memory, then CPUs. Equal parts stay together."""
    custom = dict(part.amounts)
    gpus, *others = (custom.pop(x, 0) for x in ("GPU", "object_store_memory", "memory", "CPU"))
    group = part.spread_group
    return gpus, sum(custom.values()), others, part[:3], group is None, group or 0
