"""What is asked for, in whole units of Ray's own precision."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from ipyray.backends.model.resource_names import BYTE_RESOURCES, DEVICE_KINDS

WHOLE = 10_000
STRATEGIES = "PACK", "SPREAD", "STRICT_PACK", "STRICT_SPREAD"
NODE_ID = "ray.io/node-id"
HEAD = "node:__internal_head__"
IMPLICIT = "node:__internal_implicit_resource_"
"""Every node has one of each resource that begins so. Serve limits replicas per node with them."""

Selector = tuple[tuple[str, str], ...]


def units(resource: str, amount: float) -> int:
    return round(amount if resource in BYTE_RESOURCES else amount * WHOLE)


def plain(resource: str, many: float) -> float:
    return float(many if resource in BYTE_RESOURCES else round(many / WHOLE, 4))


@functools.lru_cache(maxsize=2**12)
def precedence(resource: str) -> tuple[int, str]:
    """Devices first and memory last: the order in which a shortage is looked for."""
    common = 2 + (resource != "CPU") if resource in ("CPU", *BYTE_RESOURCES) else 1
    return 0 if resource in DEVICE_KINDS else common, resource


class Ask(NamedTuple):
    """One bundle, actor or task."""

    amounts: tuple[tuple[str, int], ...]
    selector: Selector = ()

    @classmethod
    def of(cls, amounts: Mapping[str, float], selector: Mapping[str, str] | None = None) -> "Ask":
        ordered = ((name, units(name, amounts[name])) for name in sorted(amounts, key=precedence))
        return cls(tuple(x for x in ordered if x[1] > 0), tuple(sorted((selector or {}).items())))

    @property
    def resources(self) -> dict[str, float]:
        return {name: plain(name, many) for name, many in self.amounts}


class Gang(NamedTuple):
    """Asks that are placed together or not at all. A task or an actor is a gang of one."""

    asks: tuple[Ask, ...]
    strategy: str = "PACK"
    barred: frozenset[str] = frozenset()
    """The nodes of a STRICT_SPREAD group's bundles that are still placed."""


Request = tuple[Gang, ...]


class Item(NamedTuple):
    """What must go on one node: an ask, or a whole STRICT_PACK gang."""

    amounts: tuple[tuple[str, int], ...]
    fractions: tuple[tuple[str, int], ...]
    """The parts of `amounts` that each need room on a single device."""
    selector: Selector
    apart: int | None = None
    """Items with the same number may not share a node."""
    barred: frozenset[str] = frozenset()


@functools.lru_cache(maxsize=2**12)
def item_of(
    asks: tuple[Ask, ...], apart: int | None = None, barred: frozenset[str] = frozenset()
) -> Item:
    sums: Counter[str] = Counter()
    fractions = []
    for ask, many in Counter(asks).items():
        for name, amount in ask.amounts:
            sums[name] += amount * many
            if name in DEVICE_KINDS and amount % WHOLE:
                fractions += [(name, amount % WHOLE)] * many
    amounts = tuple(sorted(sums.items(), key=lambda pair: precedence(pair[0])))
    selector = tuple(sorted({rule for ask in asks for rule in ask.selector}))
    return Item(amounts, tuple(sorted(fractions)), selector, apart, barred)


@functools.lru_cache(maxsize=2**8)
def items_of(request: Request) -> tuple[Item, ...]:
    items = []
    for number, gang in enumerate(request):
        if gang.strategy == "STRICT_PACK":
            items.append(item_of(gang.asks))
        else:
            apart = number if gang.strategy == "STRICT_SPREAD" else None
            for ask, alike in groupby(gang.asks):
                items += [item_of((ask,), apart, gang.barred)] * len(list(alike))
    return tuple(items)


def per_ask(request: Request, per_item: Iterable[str]) -> tuple[str, ...]:
    places, found = iter(per_item), list[str]()
    for gang in request:
        together = gang.strategy == "STRICT_PACK"
        found += [next(places)] * len(gang.asks) if together else [next(places) for _ in gang.asks]
    return tuple(found)


@functools.lru_cache(maxsize=2**12)
def parse_rule(text: str) -> tuple[bool, frozenset[str]]:
    """Whether a selector's value is negated, and the values that it lists."""
    negated, text = text.startswith("!"), text.removeprefix("!")
    listed = re.fullmatch(r"in\((.*)\)", text, re.IGNORECASE | re.DOTALL)
    return negated, frozenset(x.strip() for x in (listed[1].split(",") if listed else [text]))
