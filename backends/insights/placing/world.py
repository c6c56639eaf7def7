"""A cluster as several sets of hosts: as it is, if it were empty, and as large as it can grow."""

import functools
import math
import operator
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ipyray.backends.insights.placing.asks import HEAD, IMPLICIT, NODE_ID, WHOLE, units
from ipyray.backends.insights.placing.holders import (
    Holding,
    device_rooms,
    holdings,
    scattered_rooms,
)
from ipyray.backends.insights.placing.hosts import Array, Host, Hosts
from ipyray.backends.model import (
    Node,
    NodeResource,
    NodeType,
    NodeTypeResource,
    Tables,
    TypeTraits,
)
from ipyray.backends.model.resource_names import DEVICE_KINDS
from ipyray.backends.model.spec import undetermined

_NEEDED = "node_resources", "placement_groups", "bundles", "actors"
_COUNTLESS = 10**6


class World:
    def __init__(self, tables: Tables, *, on_paper: bool = False) -> None:
        """`on_paper` is for a spec alone: its nodes are those that each type has at least."""
        self.tables, self.on_paper = tables, on_paper
        self.scales = tables.cluster.autoscaler != "none"
        self.types = {row.node_type: row for row in tables.rows(NodeType) if row.node_type}
        self._shares: dict[str, list[NodeResource]] = defaultdict(list)
        for row in tables[NodeResource].values():
            self._shares[row.node_id].append(row)
        self.unbounded, self.in_use = (
            functools.cache(self._unbounded),
            functools.cache(self._in_use),
        )
        self.without = functools.cache(self._without)
        # A draining node takes no new work.
        self.nodes = [node for node in tables.rows(Node) if node.state == "ALIVE"]
        self._heads = {node.node_type for node in self.nodes if node.is_head}
        self._heads |= {row.node_type for row in tables[TypeTraits].values() if row.is_head}

    @functools.cached_property
    def held(self) -> dict[str, list[Holding]]:
        return holdings(self.tables)

    @functools.cached_property
    def doubt(self) -> str | None:
        """Why no answer can rest on these tables."""
        if not self.on_paper and (doubt := self.tables.doubt(*_NEEDED)):
            return doubt
        rows = self.tables[NodeResource].values()
        if any(row.used < 0 or row.reserved_idle < 0 or row.free < 0 for row in rows):
            return "Ray's figures are inconsistent: a part is negative."
        if any(node.node_id not in self._shares for node in self.nodes):
            return "A node has joined, and has not reported its resources yet."
        return None

    @property
    def limits_known(self) -> bool:
        known = bool(self.types) and all(x.max_nodes is not None for x in self.types.values())
        return known or not self.scales

    def _host(self, node: Node, *, empty: bool) -> Host:
        amounts: dict[str, float] = {f"node:{node.ip}": WHOLE}
        if node.is_head:
            amounts[HEAD] = WHOLE
        held = [] if empty else self.held.get(node.node_id, [])
        names = {name for holding in held for name in holding.amounts}
        for name in [x for x in names if x in amounts or x.startswith(IMPLICIT)]:
            # Ray's figures for these are left out of the tables.
            amounts[name] = WHOLE - sum(holding.amounts.get(name, 0) for holding in held)
        for row in self._shares[node.node_id]:
            amounts[row.resource] = units(row.resource, row.total if empty else row.free)
        labels = {**node.labels, NODE_ID: node.node_id}
        rooms = device_rooms(amounts, held)
        return Host(node.name, amounts, node.node_id, node.node_type, labels=labels, rooms=rooms)

    @functools.cached_property
    def _models(self) -> dict[str, tuple[Host, Host]]:
        """One empty node of each type: what it surely has, and what it may have."""
        sizes: dict[str, dict[str, float]] = defaultdict(dict)
        for row in self.tables[NodeTypeResource].values():
            sizes[row.node_type][row.resource] = units(row.resource, row.amount)
        seen = {node.node_type: node for node in self.tables[Node].values()}
        models = {}
        for name in self.types:
            node, traits, size = seen.get(name), self.tables[TypeTraits].get((name,)), sizes[name]
            labels = {**(traits.labels if traits else {}), **(node.labels if node else {})}
            labels.pop(NODE_ID, None)
            unknown = traits.unknown if traits else undetermined(set(size), detects_gpus=not size)
            sure = Host(name, size, node_type=name, stage="new", labels=labels)
            # Labels may differ from node to node, as a zone does.
            own = [x for x in self.nodes if x.node_type == name]
            varying = {key for x in own for key in labels if x.labels.get(key) != labels[key]}
            sure = replace(sure, labels={k: x for k, x in labels.items() if k not in varying})
            plenty = frozenset(() if node else unknown)
            # Only the labels that a type states are certain: the next node may be in another zone.
            stated = traits.labels if traits else {}
            models[name] = sure, replace(sure, labels=stated, plenty=plenty, any_labels=True)
        return models

    def _at_least(self, *, hopeful: bool) -> Iterator[Host]:
        for name, row in self.types.items():
            model, is_head = (
                replace(self._models[name][hopeful], stage="running"),
                name in self._heads,
            )
            if is_head:
                yield replace(model, amounts={**model.amounts, HEAD: WHOLE})
            if (workers := (row.min_nodes or 0) - is_head) > 0:
                yield replace(model, copies=workers)

    def running(self, node_type: str) -> int:
        row = self.types[node_type]
        return (row.min_nodes or 0) if self.on_paper else row.running

    def _further(self, *, hopeful: bool, launching: bool) -> Iterator[Host]:
        for name, row in self.types.items() if self.scales else ():
            model = self._models[name][hopeful]
            most = (_COUNTLESS if hopeful else 0) if row.max_nodes is None else row.max_nodes
            copies = row.pending if launching else most - self.running(name) - row.pending
            if hopeful and not launching:  # a draining node's place comes free
                copies += sum(
                    x.state == "DRAINING" and x.node_type == name
                    for x in self.tables[Node].values()
                )
            if copies > 0:
                stage = "launching" if launching else "new"
                yield replace(
                    model,
                    stage=stage,
                    copies=min(copies, _COUNTLESS),
                    counted=hopeful or not launching,
                )

    @functools.cached_property
    def now(self) -> Hosts:
        return (
            self.empty if self.on_paper else Hosts([self._host(x, empty=False) for x in self.nodes])
        )

    @functools.cached_property
    def surely(self) -> Hosts:
        """As `now`, if shares of devices whose place Ray does not tell lie badly."""
        hosts = list(self.now.all)
        for index, host in enumerate(() if self.on_paper else hosts):
            held = self.held.get(host.node_id or "", [])
            for row in (x for x in self._shares[host.node_id or ""] if x.resource in DEVICE_KINDS):
                free, total = (units(row.resource, x) for x in (row.free, row.total))
                if (rooms := scattered_rooms(row.resource, free, total, held)) is not None:
                    hosts[index] = replace(host, rooms={**hosts[index].rooms, row.resource: rooms})
        return Hosts(hosts) if any(map(operator.is_not, hosts, self.now.all)) else self.now

    def _without(self, failing: frozenset[str]) -> Hosts:
        """As `grown`, with no further node of these types."""
        grown = self.grown
        hosts = [
            replace(x, copies=0) if x.stage != "running" and x.name in failing else x
            for x in grown.all
        ]
        return Hosts(hosts, grown.budget)

    @functools.cached_property
    def empty(self) -> Hosts:
        """In the same order as `now`."""
        if self.on_paper:
            return Hosts(list(self._at_least(hopeful=False)))
        return Hosts([self._host(node, empty=True) for node in self.nodes])

    @functools.cached_property
    def grown(self) -> Hosts:
        """What is free now, with the nodes that are launching and those that surely could be."""
        launching = self._further(hopeful=False, launching=True)
        hosts = [*self.now.all, *launching, *self._further(hopeful=False, launching=False)]
        limit = self.tables.cluster.max_workers
        nodes = sum(self.running(name) + row.pending for name, row in self.types.items())
        return Hosts(hosts, math.inf if limit is None else max(0, limit + 1 - nodes))

    def _largest(self, *, hopeful: bool) -> Hosts:
        limit = self.tables.cluster.max_workers
        here = list(self._at_least(hopeful=hopeful)) if self.on_paper else self.empty.all
        further = [
            x for now in (True, False) for x in self._further(hopeful=hopeful, launching=now)
        ]
        if limit is None or not self.scales:
            return Hosts([*here, *further])
        # Today's workers could make way for others, so all of them draw on the limit.
        hosts = [replace(host, counted=HEAD not in host.amounts) for host in (*here, *further)]
        return Hosts(hosts, max(limit, sum(x.copies for x in here if HEAD not in x.amounts)))

    @functools.cached_property
    def at_best(self) -> Hosts:
        """Empty and at its limits, with whatever is unknown taken to suffice."""
        return self._largest(hopeful=True)

    @functools.cached_property
    def at_most(self) -> Hosts:
        """Empty and at its limits, with only what is known."""
        return self._largest(hopeful=False)

    def _unbounded(self, node_type: str) -> Hosts:
        """Empty, with no limit on that type and none on the whole."""
        others = [replace(x, counted=False) if x.counted else x for x in self.at_most.all]
        others = [x for x in others if (x.name, x.stage) != (node_type, "new")]
        return Hosts([*others, replace(self._models[node_type][0], copies=_COUNTLESS)])

    def _in_use(self, resource: str, part: str) -> Array:
        rows = (self.tables[NodeResource].get((x.node_id, resource)) for x in self.now.all)
        return np.array([vars(row)[part] if row else 0 for row in rows], float)

    @functools.cached_property
    def largest_holdings(self) -> dict[str, float]:
        """The most of each resource that one owner has."""
        sums: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for holding in (holding for own in self.held.values() for holding in own):
            for name, many in holding.amounts.items():
                sums[name][id(holding.owner)] += many
        return {name: max(own.values()) for name, own in sums.items()}

    @functools.cached_property
    def idle_share(self) -> Array:
        """For each node, 1 if an empty group is on it."""
        held = (self.held.get(host.node_id or "", ()) for host in self.now.all)
        return np.array([any(holding.idle for holding in own) for own in held], float)

    @functools.cached_property
    def kinds(self) -> Hosts:
        """One empty node of each type that the autoscaler may launch, whatever its limit."""
        names = (k for k, x in self.types.items() if k not in self._heads or x.max_nodes != 1)
        return Hosts([self._models[name][0] for name in names] if self.scales else [])
