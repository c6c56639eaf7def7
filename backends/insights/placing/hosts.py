"""Nodes that work could go on, with array arithmetic over all of them at once."""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ipyray.backends.insights.placing.asks import (
    IMPLICIT,
    NODE_ID,
    WHOLE,
    Item,
    Selector,
    parse_rule,
)
from ipyray.backends.model.resource_names import ACCELERATOR, DEVICE_KINDS

Array = np.ndarray[Any, Any]
PLENTY = float(2**52)
"""Stands for an unknown amount where the best case is wanted."""


@dataclass(frozen=True, slots=True)
class Host:
    name: str
    amounts: Mapping[str, float]
    """In units."""
    node_id: str | None = None
    node_type: str | None = None
    stage: str = "running"
    """Or `launching`, or `new` for nodes that could be launched."""
    copies: int = 1
    labels: Mapping[str, str] = field(default_factory=dict)
    rooms: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """What is left of each device that is partly taken. The rest of the amount is whole ones."""
    counted: bool = False
    """Whether using it draws on the budget of nodes."""
    plenty: frozenset[str] = frozenset()
    """Unknown resources that are taken to suffice."""
    any_labels: bool = False
    """Whether labels that it is not known to have are taken to match."""

    def amount(self, resource: str) -> float:
        if (known := self.amounts.get(resource)) is not None:
            return known
        if resource.startswith(IMPLICIT):
            return WHOLE
        kind = ACCELERATOR if resource.startswith(ACCELERATOR) else resource
        return PLENTY if kind in self.plenty else 0


class Hosts:
    def __init__(self, hosts: Sequence[Host], budget: float = math.inf) -> None:
        self.all, self.budget = hosts, budget
        self.copies = np.array([host.copies for host in hosts], float)
        self.counted = np.array([host.counted for host in hosts], bool)
        stages = ("running", "launching", "new")
        self.lateness = np.array([stages.index(host.stage) for host in hosts], float) * 10**9
        self._vague = [i for i, host in enumerate(hosts) if host.plenty or host.any_labels]
        self._partly_taken = any(any(host.rooms.values()) for host in hosts)
        self._having: dict[str, list[int]] = defaultdict(list)
        for index, host in enumerate(hosts):
            for name in host.amounts:
                self._having[name].append(index)
        self.column = functools.lru_cache(256)(self._column)
        self.matching = functools.lru_cache(256)(self._matching)
        self.capacity = functools.lru_cache(64)(self._capacity)
        self._times = functools.lru_cache(256)(lambda name, x: np.floor(self.column(name) / x))
        self._pieces = functools.lru_cache(256)(self._count_pieces)
        self._labelled = functools.cache(self._index_label)

    def _column(self, resource: str) -> Array:
        amounts = np.full(len(self.all), float(WHOLE * resource.startswith(IMPLICIT)))
        having = self._having.get(resource, []) + self._vague
        amounts[having] = [self.all[index].amount(resource) for index in having]
        return amounts

    def _index_label(self, key: str) -> dict[str | None, list[int]]:
        found = defaultdict(list)
        for index, host in enumerate(self.all):
            found[host.labels.get(key)].append(index)
        return found

    def _matching(self, selector: Selector) -> Array:
        allowed = np.ones(len(self.all), bool)
        for key, text in selector:
            negated, values = parse_rule(text)
            rule = np.full(len(self.all), negated)
            for value in values:
                rule[self._labelled(key).get(value, [])] = not negated
            for index in self._vague if key != NODE_ID else ():
                rule[index] |= self.all[index].any_labels and key not in self.all[index].labels
            allowed &= rule
        return allowed

    def allowed(self, item: Item) -> Array:
        barred = ((NODE_ID, f"!in({','.join(item.barred)})"),) if item.barred else ()
        return self.matching(item.selector + barred)

    def _count_pieces(self, kind: str, size: int) -> Array:
        """How many pieces of that size each host's devices have room for."""
        counts, whole = np.zeros(len(self.all)), self.column(kind).copy()
        for index in self._having.get(kind, ()):
            if rooms := self.all[index].rooms.get(kind):
                whole[index] -= sum(rooms)
                counts[index] = sum(room // size for room in rooms)
        counts += np.floor(whole / WHOLE) * (WHOLE // size)
        return counts

    def _capacity(self, item: Item) -> Array:
        """How many such items each host takes. With unlike fractions in one item, at most."""
        room = self.allowed(item) * (PLENTY if item.apart is None else 1.0)
        for name, amount in item.amounts:
            np.minimum(room, self._times(name, amount), out=room)
            if name in DEVICE_KINDS and (item.fractions or self._partly_taken):
                parts = Counter(size for kind, size in item.fractions if kind == name)
                parts[WHOLE] = (amount - sum(parts.elements())) // WHOLE
                for size, many in parts.items():
                    if many:
                        np.minimum(room, np.floor(self._pieces(name, size) / many), out=room)
        return room

    def total(self, each: Array) -> float:
        """The sum over all copies; of counted hosts, over the best that the budget allows."""
        if self.budget == math.inf:
            return float(each @ self.copies)
        counted = np.flatnonzero(self.counted & (each > 0))
        best = counted[np.argsort(-each[counted])]
        before = np.cumsum(self.copies[best]) - self.copies[best]
        taken = np.clip(self.budget - before, 0, self.copies[best])
        return float((each * ~self.counted) @ self.copies + each[best] @ taken)
