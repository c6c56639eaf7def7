"""What the autoscaler is doing, or could do, about a request."""

import functools
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import compress

from ipyray.backends.core.text import count, listing
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.requests import Request, parts_of
from ipyray.backends.scheduling.search import Assignment, SearchBudget, place
from ipyray.backends.subjects.autoscaler.schema import Instance

RECENT_FAILURE = 120.0
"""A launch that failed up to this many seconds before a request still counts for that request."""


@dataclass(frozen=True)
class Scaling:
    state: str | None
    """The `scaling` column of `explain()`."""
    note: str = ""
    since: float | None = None
    """When the oldest launch that would help was requested."""
    assignment: Assignment | None = None
    """A placement on `ClusterCapacity.free_with_new_nodes`."""
    new_nodes: Mapping[str, int] = field(default_factory=dict)

    @property
    def adds_nodes(self) -> bool:
        return self.state in ("launching", "can_launch")


class Autoscaler:
    def __init__(self, capacity: ClusterCapacity) -> None:
        self._capacity = capacity

    @functools.cached_property
    def _instances(self) -> list[Instance]:
        return sorted(self._capacity.tables[Instance].values(), key=lambda x: x.since)

    @functools.cached_property
    def _failures(self) -> dict[str | None, Instance]:
        """By node type, the last launch, if that launch failed."""
        last = {x.node_type: x for x in self._instances if x.state in ("running", "failed")}
        return {name: x for name, x in last.items() if x.state == "failed"}

    @functools.cached_property
    def _launching_since(self) -> dict[str | None, float]:
        """By node type, when the oldest pending launch began."""
        return {x.node_type: x.since for x in reversed(self._instances) if x.state == "pending"}

    def failing_types(self, since: float | None) -> frozenset[str]:
        """The types whose last launch failed, and not long before `since`."""
        earliest = float("-inf") if since is None else since - RECENT_FAILURE
        return frozenset(name for name, x in self._failures.items() if name and x.since > earliest)

    def scaling_for(
        self, request: Request, failing: frozenset[str], budget: SearchBudget
    ) -> Scaling:
        capacity, parts = self._capacity, parts_of(request)
        if not capacity.autoscales:
            return Scaling("no_autoscaler")
        types, hosts = capacity.launchable_types, capacity.free_with_new_nodes
        if not (helpful := [x.name for x in compress(types.all, types.holding_any(parts))]):
            return Scaling(None)
        reliable = place(parts, capacity.without_new_nodes_of(failing), budget) if failing else None
        assignment = reliable or place(parts, hosts, budget)
        used = [hosts.all[node.host] for node in set(assignment or ())]
        new = dict(sorted(Counter(host.name for host in used if host.stage == "new").items()))
        needed_but_failing = failing & {host.name for host in used if host.stage != "running"}
        if needed_but_failing and not reliable:
            name = min(needed_but_failing)
            times = count(capacity.types[name].failed_launches, "time")
            cause = f": {detail.rstrip('.')}" if (detail := self._failures[name].detail) else ""
            note = f"Launching {name} has failed {times}{cause}."
            return Scaling("launch_failing", note, None, assignment, new)
        pending = {name: n for name in helpful if (n := capacity.types[name].pending)}
        if pending and (assignment or not capacity.limits_known):
            oldest = min(
                (x for k, x in self._launching_since.items() if k in pending), default=None
            )
            note = f"The autoscaler is launching {_nodes(pending)}."
            return Scaling("launching", note, oldest, assignment, new)
        if assignment:
            note = f"The autoscaler can add {_nodes(new)}."
            return Scaling("can_launch", note, None, assignment, new)
        if not capacity.limits_known:
            return Scaling(None)
        return Scaling("at_max_nodes", self._limit_in_the_way(helpful, len(parts)))

    def _limit_in_the_way(self, helpful: list[str], num_parts: int) -> str:
        capacity = self._capacity
        limits = {name: capacity.types[name].max_nodes for name in helpful}
        if full := [k for k, x in limits.items() if x is not None and capacity.node_count(k) >= x]:
            causes = listing(f"{name} is at its limit of {limits[name]}" for name in full)
            return (
                f"{'No node will' if full == helpful else 'Not enough nodes can'} come: {causes}."
            )
        limit = f"the limit of {listing(helpful)}"
        if capacity.free_with_new_nodes.node_limit < num_parts:
            workers = count(capacity.tables.cluster.max_workers or 0, "worker")
            limit = f"the cluster's limit of {workers}"
        return f"Not enough nodes can come: {limit} is in the way."


def _nodes(counts: Mapping[str, int]) -> str:
    return listing(count(n, f"{name} node") for name, n in counts.items())
