"""What work asks for: one bundle, a group of bundles, or several groups at once.

Amounts are whole numbers of *units*, so that sums are exact. A unit is Ray's smallest amount:
0.0001 of a CPU, a GPU or a custom resource, and one byte of memory.

The search sees a request as *parts*. A part is what must go on a single node: one bundle, or all
the bundles of a STRICT_PACK group.
"""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from ipyray.backends.core.resource_names import BYTE_RESOURCES, DEVICE_KINDS, is_internal
from ipyray.backends.core.text import listing, sized

WHOLE = 10_000
"""The units in one whole CPU or GPU."""
STRATEGIES = "PACK", "SPREAD", "STRICT_PACK", "STRICT_SPREAD"
NODE_ID = "ray.io/node-id"

Selector = tuple[tuple[str, str], ...]
"""A label selector, as sorted pairs of a label and its rule."""


def to_units(resource: str, amount: float) -> int:
    return round(amount if resource in BYTE_RESOURCES else amount * WHOLE)


def from_units(resource: str, units: float) -> float:
    return float(units if resource in BYTE_RESOURCES else round(units / WHOLE, 4))


@functools.lru_cache(maxsize=2**12)
def resource_order(resource: str) -> tuple[int, str]:
    """A sort key for the order in which a shortage is looked for."""
    if resource in DEVICE_KINDS:
        return 0, resource
    if is_internal(resource):
        return 4, resource
    return (3 if resource in BYTE_RESOURCES else 2 if resource == "CPU" else 1), resource


@functools.lru_cache(maxsize=2**12)
def _amount_text(resource: str, units: int) -> str:
    return sized(resource, from_units(resource, units))


class ResourceRequest(NamedTuple):
    """What one bundle, actor or task asks for."""

    amounts: tuple[tuple[str, int], ...]
    """In units, and in `resource_order`."""
    selector: Selector = ()

    @classmethod
    def of(
        cls, amounts: Mapping[str, float], selector: Mapping[str, str] | None = None
    ) -> "ResourceRequest":
        ordered = ((x, to_units(x, amounts[x])) for x in sorted(amounts, key=resource_order))
        return cls(tuple(x for x in ordered if x[1] > 0), tuple(sorted((selector or {}).items())))

    @property
    def resources(self) -> dict[str, float]:
        return {name: from_units(name, units) for name, units in self.amounts}

    def __str__(self) -> str:
        sizes = (_amount_text(*pair) for pair in self.amounts)
        return f"{{{', '.join([*sizes, *map('='.join, self.selector)])}}}"


class BundleRequest(NamedTuple):
    """Bundles that are placed together or not at all. A task or an actor counts as one bundle."""

    bundles: tuple[ResourceRequest, ...]
    strategy: str = "PACK"
    excluded_nodes: frozenset[str] = frozenset()
    """Ids of nodes that may not be used, such as those of a STRICT_SPREAD group's other bundles."""

    def __str__(self) -> str:
        if len(self.bundles) == 1:
            return str(self.bundles[0])
        return listing((f"{n} × {bundle}" for bundle, n in Counter(self.bundles).items()), 3, " + ")

    def with_bundles(self, bundles: Iterable[ResourceRequest]) -> "BundleRequest":
        return self._replace(bundles=tuple(bundles))

    def total_units(self) -> Counter[str]:
        return Counter(dict(part_for(self.bundles).amounts))


Request = tuple[BundleRequest, ...]
"""Groups that must all fit at once, such as the groups of a pool. Most requests have one."""


class RequestPart(NamedTuple):
    """What must go on a single node."""

    amounts: tuple[tuple[str, int], ...]
    fractions: tuple[tuple[str, int], ...]
    """The shares of devices within `amounts`. Each share needs room on a single device."""
    selector: Selector
    spread_group: int | None = None
    """Parts with the same number belong to one STRICT_SPREAD group, and may not share a node."""
    excluded_nodes: frozenset[str] = frozenset()


@functools.lru_cache(maxsize=2**12)
def part_for(
    bundles: tuple[ResourceRequest, ...],
    spread_group: int | None = None,
    excluded_nodes: frozenset[str] = frozenset(),
) -> RequestPart:
    """The part that puts all of these bundles on one node."""
    sums: Counter[str] = Counter()
    fractions = []
    for bundle, copies in Counter(bundles).items():
        for name, units in bundle.amounts:
            sums[name] += units * copies
            if name in DEVICE_KINDS and units % WHOLE:
                fractions += [(name, units % WHOLE)] * copies
    amounts = tuple(sorted(sums.items(), key=lambda pair: resource_order(pair[0])))
    selector = tuple(sorted({rule for bundle in bundles for rule in bundle.selector}))
    return RequestPart(amounts, tuple(sorted(fractions)), selector, spread_group, excluded_nodes)


@functools.lru_cache(maxsize=2**8)
def parts_of(request: Request) -> tuple[RequestPart, ...]:
    parts = []
    for number, group in enumerate(request):
        if group.strategy == "STRICT_PACK":
            parts.append(part_for(group.bundles))
        else:
            spread_group = number if group.strategy == "STRICT_SPREAD" else None
            for bundle, equal in groupby(group.bundles):
                part = part_for((bundle,), spread_group, group.excluded_nodes)
                parts += [part] * len(list(equal))
    return tuple(parts)


def per_bundle(request: Request, node_of_each_part: Iterable[str]) -> tuple[str, ...]:
    """The node of each bundle of the request."""
    nodes, found = iter(node_of_each_part), list[str]()
    for group in request:
        if group.strategy == "STRICT_PACK":
            found += [next(nodes)] * len(group.bundles)
        else:
            found += [next(nodes) for _ in group.bundles]
    return tuple(found)


@functools.lru_cache(maxsize=2**12)
def parse_rule(text: str) -> tuple[bool, frozenset[str]]:
    """Whether a selector's rule, such as `!in(a,b)`, is negated, and the values that it lists.

    Ray keeps a space after a comma as part of the value.
    """
    negated, text = text.startswith("!"), text.removeprefix("!")
    listed = re.fullmatch(r"in\((.*)\)", text, re.IGNORECASE | re.DOTALL)
    return negated, frozenset(listed[1].split(",") if listed else [text])
