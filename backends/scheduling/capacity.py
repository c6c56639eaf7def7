"""A cluster as several lists of hosts, each of which answers one question about a request.

    free                  Does it fit now?
    empty                 Would it fit on today's nodes if nothing ran on them?
    free_with_new_nodes   Would it fit beside today's work if the autoscaler added nodes?
    largest_known         Is it sure to fit on an empty cluster at its node limits?
    largest_possible      Could it fit there, if everything unknown turned out well?

The other lists are variants. Each is built on first use. `optimistic` assumes the best of unknowns.
"""

import functools
import operator
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ipyray.backends.core.caching import cached_method
from ipyray.backends.core.resource_names import BYTE_RESOURCES, DEVICE_KINDS, HEAD, IMPLICIT
from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.holders import (
    Holding,
    device_rooms,
    freed,
    holdings,
    worst_case_rooms,
)
from ipyray.backends.scheduling.host import Host
from ipyray.backends.scheduling.hosts import Array, Hosts
from ipyray.backends.scheduling.node_templates import NodeTemplate, node_templates
from ipyray.backends.scheduling.requests import NODE_ID, WHOLE, to_units
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.autoscaler.schema import NodeType, TypeTraits
from ipyray.backends.subjects.resources.schema import Node, NodeResource
from ipyray.backends.subjects.waiting.schema import Release

_REQUIRED_TABLES = "node_resources", "placement_groups", "bundles", "actors"
_UNLIMITED_NODES = 10**6


class ClusterCapacity:
    def __init__(self, tables: Tables, *, from_spec: bool = False) -> None:
        """With `from_spec` there is no real cluster, and each type has its fewest nodes."""
        self.tables, self.from_spec = tables, from_spec
        self.autoscales = tables.cluster.autoscaler != "none"
        self.types = {row.node_type: row for row in tables.rows(NodeType) if row.node_type}
        self._resources_by_node: dict[str | None, list[NodeResource]] = defaultdict(list)
        for row in tables[NodeResource].values():
            self._resources_by_node[row.node_id].append(row)
        nodes = tables.rows(Node)
        # A draining node takes no new work.
        self.nodes = [node for node in nodes if node.state == "ALIVE"]
        self.draining = [node for node in nodes if node.state == "DRAINING"]
        self.head_types = {node.node_type for node in self.nodes if node.is_head}
        self.head_types |= {row.node_type for row in tables[TypeTraits].values() if row.is_head}

    @functools.cached_property
    def data_problem(self) -> str | None:
        """A sentence that says why no verdict can rest on these tables, if that is so."""
        if not self.from_spec and (problem := self.tables.doubt(*_REQUIRED_TABLES)):
            return problem
        rows = self.tables[NodeResource].values()
        if any(row.used < 0 or row.reserved_idle < 0 or row.free < 0 for row in rows):
            return "Ray's figures are inconsistent: a part is negative."
        if any(not self._resources_by_node[node.node_id] for node in self.nodes):
            return "A node has joined, and has not reported its resources yet."
        return None

    @property
    def limits_known(self) -> bool:
        known = bool(self.types) and all(x.max_nodes is not None for x in self.types.values())
        return known or not self.autoscales

    @property
    def limits_are_current(self) -> bool:
        """Whether the limits can prove that something never fits."""
        return not (self.autoscales and self.tables.cluster.limits_may_change)

    def node_count(self, node_type: str) -> int:
        """The nodes of that type that are running or launching."""
        row = self.types[node_type]
        return ((row.min_nodes or 0) if self.from_spec else row.running) + row.pending

    @functools.cached_property
    def holdings(self) -> dict[str, list[Holding]]:
        return holdings(self.tables)

    def all_holdings(self) -> Iterator[Holding]:
        return (holding for held in self.holdings.values() for holding in held)

    def held_on(self, node: Host | Node) -> list[Holding]:
        return self.holdings.get(node.node_id or "", [])

    @functools.cached_property
    def held_by_tasks(self) -> dict[str | None, dict[str, int]]:
        """By node id, the units in use beyond `holdings`. Starting actors count as tasks."""
        found: dict[str | None, dict[str, int]] = defaultdict(dict)
        for node in () if self.from_spec else self.nodes:
            held = self.held_on(node)
            for row in self._resources_by_node[node.node_id]:
                name = row.resource
                if row.used and name != "object_store_memory":
                    by_holders = sum(x.amounts.get(name, 0) for x in held)
                    by_tasks = to_units(name, row.total - row.free) - by_holders
                    # Ray's dashboard rounds amounts of memory.
                    if by_tasks > (row.total / 100 if name in BYTE_RESOURCES else 0):
                        found[node.node_id][name] = by_tasks
        return dict(found)

    @functools.cached_property
    def actors_may_be_starting(self) -> bool:
        """An actor that has no process yet may hold resources already, as a task would."""
        states = "PENDING_CREATION", "RESTARTING"
        return any(x.state in states and not x.node_id for x in self.tables[Actor].values())

    @cached_method()
    def reported(self, resource: str, column: str) -> Array:
        """A column of `node_resources`, such as `used`, for each host of `empty` or `free`."""
        table = self.tables[NodeResource]
        rows = (table.get((host.node_id, resource)) for host in self.empty.all)
        return np.array([getattr(row, column) if row else 0 for row in rows], float)

    def _host(self, node: Node, *, empty: bool) -> Host:
        amounts: dict[str, float] = {f"node:{node.ip}": WHOLE}
        if node.is_head:
            amounts[HEAD] = WHOLE
        held = [] if empty else self.held_on(node)
        names = {name for holding in held for name in holding.amounts}
        for name in [x for x in names if x in amounts or x.startswith(IMPLICIT)]:
            # The tables leave out Ray's figures for these resources.
            amounts[name] = WHOLE - sum(holding.amounts.get(name, 0) for holding in held)
        for row in self._resources_by_node[node.node_id]:
            amounts[row.resource] = to_units(row.resource, row.total if empty else row.free)
        labels, rooms = {**node.labels, NODE_ID: node.node_id}, device_rooms(amounts, held)
        ids = node.node_id, node.node_type
        return Host(node.name, amounts, *ids, labels=labels, device_rooms=rooms)

    @functools.cached_property
    def _templates(self) -> dict[str, NodeTemplate]:
        return node_templates(self.tables)

    def _fewest_nodes(self, *, optimistic: bool) -> Iterator[Host]:
        for name, row in self.types.items():
            host = self._templates[name].host(optimistic=optimistic)._replace(stage="running")
            workers = row.min_nodes or 0
            if name in self.head_types:
                workers -= 1
                yield host._replace(amounts={**host.amounts, HEAD: WHOLE})
            if workers > 0:
                yield host._replace(copies=workers)

    def _launching_nodes(self, *, optimistic: bool) -> Iterator[Host]:
        for name, row in self.types.items() if self.autoscales else ():
            if (copies := min(row.pending, _UNLIMITED_NODES)) > 0:
                host = self._templates[name].host(optimistic=optimistic)
                yield host._replace(stage="launching", copies=copies, counts_to_limit=optimistic)

    def _added_nodes(self, *, optimistic: bool) -> Iterator[Host]:
        """The nodes that are launching, and then those that could be launched."""
        yield from self._launching_nodes(optimistic=optimistic)
        for name, row in self.types.items() if self.autoscales else ():
            if (limit := row.max_nodes) is None:
                limit = _UNLIMITED_NODES if optimistic else 0
            copies = limit - self.node_count(name)
            if optimistic:  # a draining node will be replaceable once it is gone
                copies += sum(node.node_type == name for node in self.draining)
            if copies > 0:
                host = self._templates[name].host(optimistic=optimistic)
                yield host._replace(copies=min(copies, _UNLIMITED_NODES), counts_to_limit=True)

    @functools.cached_property
    def free(self) -> Hosts:
        if self.from_spec:
            return self.empty
        return Hosts([self._host(node, empty=False) for node in self.nodes])

    @functools.cached_property
    def free_worst_case(self) -> Hosts:
        """`free`, if the shares on unknown devices are spread over many devices."""
        hosts = list(self.free.all)
        for index, host in enumerate(() if self.from_spec else hosts):
            for row in self._resources_by_node[host.node_id]:
                if (kind := row.resource) in DEVICE_KINDS:
                    free, total = to_units(kind, row.free), to_units(kind, row.total)
                    rooms = worst_case_rooms(kind, free, total, self.held_on(host))
                    if rooms is not None:
                        all_rooms = {**hosts[index].device_rooms, kind: rooms}
                        hosts[index] = host._replace(device_rooms=all_rooms)
        return Hosts(hosts) if any(map(operator.is_not, hosts, self.free.all)) else self.free

    @functools.cached_property
    def free_before_releases(self) -> Hosts:
        """`free`, without what has become free in the last few seconds."""
        least_free: dict[str | None, dict[str, float]] = defaultdict(dict)
        for row in self.tables[Release].values():
            of_node, units = least_free[row.node_id], to_units(row.resource, row.free_before)
            of_node[row.resource] = min(units, of_node.get(row.resource, units))
        hosts = list(self.free.all)
        for index, host in enumerate(hosts):
            if earlier := least_free.get(host.node_id):
                amounts = {k: min(x, earlier.get(k, x)) for k, x in host.amounts.items()}
                rooms = device_rooms(amounts, self.held_on(host))
                hosts[index] = host._replace(amounts=amounts, device_rooms=rooms)
        return Hosts(hosts) if least_free else self.free

    @functools.cached_property
    def free_without_tasks(self) -> Hosts:
        """`free`, once the running tasks have finished."""
        hosts = list(self.free.all)
        for index, host in enumerate(hosts):
            if by_tasks := self.held_by_tasks.get(host.node_id):
                hosts[index] = freed(host, self.held_on(host), [], by_tasks)
        return Hosts(hosts)

    @functools.cached_property
    def free_with_new_nodes(self) -> Hosts:
        """`free`, with the nodes that are launching and those that are known to be allowed."""
        hosts = [*self.free.all, *self._added_nodes(optimistic=False)]
        if (max_workers := self.tables.cluster.max_workers) is None:
            return Hosts(hosts)
        workers = sum(map(self.node_count, self.types)) - 1  # without the head
        return Hosts(hosts, max(0, max_workers - workers))

    @cached_method()
    def without_new_nodes_of(self, types: frozenset[str]) -> Hosts:
        """`free_with_new_nodes`, in the same order, with no further node of these types."""
        hosts = [
            x._replace(copies=0) if x.stage != "running" and x.name in types else x
            for x in self.free_with_new_nodes.all
        ]
        return Hosts(hosts, self.free_with_new_nodes.node_limit)

    @functools.cached_property
    def empty(self) -> Hosts:
        """The hosts are in the same order as in `free`."""
        if self.from_spec:
            return Hosts(list(self._fewest_nodes(optimistic=False)))
        return Hosts([self._host(node, empty=True) for node in self.nodes])

    @functools.cached_property
    def empty_with_draining(self) -> Hosts:
        return Hosts([*self.empty.all, *(self._host(x, empty=True) for x in self.draining)])

    @functools.cached_property
    def empty_with_launching(self) -> Hosts:
        return Hosts([*self.empty.all, *self._launching_nodes(optimistic=False)])

    def _largest(self, *, optimistic: bool) -> Hosts:
        today = [*self._fewest_nodes(optimistic=optimistic)] if self.from_spec else self.empty.all
        hosts = [*today, *self._added_nodes(optimistic=optimistic)]
        if (max_workers := self.tables.cluster.max_workers) is None or not self.autoscales:
            return Hosts(hosts)
        # Today's workers could be replaced by others, so they count towards the limit too.
        hosts = [host._replace(counts_to_limit=HEAD not in host.amounts) for host in hosts]
        return Hosts(hosts, max(max_workers, sum(x.copies for x in today if HEAD not in x.amounts)))

    @functools.cached_property
    def largest_possible(self) -> Hosts:
        return self._largest(optimistic=True)

    @functools.cached_property
    def largest_known(self) -> Hosts:
        return self._largest(optimistic=False)

    @cached_method()
    def without_limit(self, node_type: str, hosts: Hosts) -> Hosts:
        """These hosts, with no limit on that type and no limit on the whole cluster."""
        others = [x for x in hosts.all if (x.name, x.stage) != (node_type, "new")]
        others = [x._replace(counts_to_limit=False) if x.counts_to_limit else x for x in others]
        return Hosts([*others, self._templates[node_type].known._replace(copies=_UNLIMITED_NODES)])

    @functools.cached_property
    def launchable_types(self) -> Hosts:
        """One empty node of each worker type that the autoscaler may launch, whatever its limit."""
        names = (k for k, x in self.types.items() if k not in self.head_types or x.max_nodes != 1)
        return Hosts([self._templates[name].known for name in names] if self.autoscales else [])
