"""A list of hosts, with NumPy arithmetic over all of them. Each array has one value per host."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from ipyray.backends.core.caching import cached_method
from ipyray.backends.core.resource_names import DEVICE_KINDS, IMPLICIT
from ipyray.backends.scheduling.host import UNLIMITED, Host
from ipyray.backends.scheduling.requests import (
    NODE_ID,
    WHOLE,
    BundleRequest,
    RequestPart,
    Selector,
    parse_rule,
    parts_of,
)

Array = np.ndarray[Any, Any]
_STAGES = "running", "launching", "new"


class Hosts:
    def __init__(self, hosts: Sequence[Host], node_limit: float = math.inf) -> None:
        """A placement may use at most `node_limit` nodes of the hosts with `counts_to_limit`."""
        self.all, self.node_limit = hosts, node_limit
        self.copies = np.array([host.copies for host in hosts], float)
        self.counts_to_limit = np.array([host.counts_to_limit for host in hosts], bool)
        self.stage_rank = np.array([_STAGES.index(host.stage) for host in hosts], float) * 10**9
        """Lowest for running nodes. It is large enough to outweigh any other preference."""
        self._assuming = [i for i, x in enumerate(hosts) if x.assumed_resources or x.any_labels]
        """Indices of the hosts for which something unknown is assumed."""
        self._sharing = [i for i, x in enumerate(hosts) if any(x.device_rooms.values())]
        """Indices of the hosts that have a partly taken device."""

    @cached_method(256)
    def column(self, resource: str) -> Array:
        """The units of that resource on each host."""
        default = WHOLE if resource.startswith(IMPLICIT) else 0
        amounts = np.array([host.amounts.get(resource, default) for host in self.all], float)
        amounts[self._assuming] = [self.all[index].amount(resource) for index in self._assuming]
        return amounts

    @cached_method(256)
    def total_amount(self, resource: str) -> float:
        return self.total(self.column(resource))

    @cached_method(256)
    def _quotient(self, resource: str, units: int) -> Array:
        return np.asarray(np.floor(self.column(resource) / units))

    @cached_method()
    def _by_label_value(self, key: str) -> dict[str | None, list[int]]:
        found = defaultdict(list)
        for index, host in enumerate(self.all):
            found[host.labels.get(key)].append(index)
        return found

    @cached_method(256)
    def matching(self, selector: Selector) -> Array:
        """Whether each host's labels match the selector."""
        allowed = np.ones(len(self.all), bool)
        for key, rule in selector:
            negated, values = parse_rule(rule)
            matches = np.full(len(self.all), negated)
            for value in values:
                matches[self._by_label_value(key).get(value, [])] = not negated
            for index in self._assuming if key != NODE_ID else ():
                matches[index] |= self.all[index].any_labels and key not in self.all[index].labels
            allowed &= matches
        return allowed

    def allowed(self, part: RequestPart) -> Array:
        """Whether the part may go on each host, whatever the host's resources."""
        excluded = ",".join(part.excluded_nodes)
        rules = ((NODE_ID, f"!in({excluded})"),) if part.excluded_nodes else ()
        return self.matching(part.selector + rules)

    @cached_method(256)
    def _share_room(self, kind: str, size: int) -> Array:
        """How many shares of that size fit on each host's devices."""
        counts, whole = np.zeros(len(self.all)), self.column(kind).copy()
        for index in self._sharing:
            if rooms := self.all[index].device_rooms.get(kind):
                whole[index] -= sum(rooms)
                counts[index] = sum(room // size for room in rooms)
        counts += np.floor(whole / WHOLE) * (WHOLE // size)
        return counts

    @cached_method(64)
    def room(self, part: RequestPart) -> Array:
        """How many such parts fit on each host. An upper bound if its device shares differ."""
        room = self.allowed(part) * (UNLIMITED if part.spread_group is None else 1.0)
        for name, units in part.amounts:
            np.minimum(room, self._quotient(name, units), out=room)
            if name in DEVICE_KINDS and (part.fractions or self._sharing):
                shares = Counter(size for kind, size in part.fractions if kind == name)
                shares[WHOLE] = (units - sum(shares.elements())) // WHOLE
                for size, needed in shares.items():
                    if needed:
                        np.minimum(room, np.floor(self._share_room(name, size) / needed), out=room)
        return room

    def holding_any(self, parts: Sequence[RequestPart]) -> Array:
        """Whether each host has room for at least one of the parts."""
        return np.asarray(np.logical_or.reduce([self.room(part) > 0 for part in set(parts)]))

    def room_for(self, group: BundleRequest) -> float:
        """How many such groups fit. It is exact if the bundles are equal, else an upper bound."""
        if group.strategy == "STRICT_SPREAD":  # bundles of different groups may share a node
            group = group._replace(strategy="SPREAD")
        return min(self.total(self.room(x)) // n for x, n in Counter(parts_of((group,))).items())

    def total(self, values: Array) -> float:
        """The sum over all nodes. Under a node limit, the nodes with the highest values count."""
        if self.node_limit == math.inf:
            return float(values @ self.copies)
        limited = np.flatnonzero(self.counts_to_limit & (values > 0))
        best = limited[np.argsort(-values[limited])]
        nodes_before = np.cumsum(self.copies[best]) - self.copies[best]
        taken = np.clip(self.node_limit - nodes_before, 0, self.copies[best])
        return float((values * ~self.counts_to_limit) @ self.copies + values[best] @ taken)
