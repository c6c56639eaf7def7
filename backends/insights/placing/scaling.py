"""What the autoscaler is doing, or could do, about a request."""

import functools
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ipyray.backends.insights.placing.asks import Request, items_of
from ipyray.backends.insights.placing.search import Effort, Found, place
from ipyray.backends.insights.placing.world import World
from ipyray.backends.model import Instance
from ipyray.backends.model.text import count, listing

RECENT = 120.0
"""Seconds before a request from which a failed launch still bears on it."""


@dataclass(frozen=True)
class Scaling:
    state: str | None
    note: str = ""
    since: float | None = None
    """When the oldest launch that would help was asked for."""
    found: Found | None = None
    """A placement on `World.grown`."""
    new_nodes: Mapping[str, int] = field(default_factory=dict)


class Autoscaler:
    def __init__(self, world: World) -> None:
        self._world = world

    @functools.cached_property
    def _launches(self) -> tuple[dict[str | None, Instance], dict[str | None, float]]:
        """For each type, its last launch if that failed, and when its oldest pending one began."""
        latest: dict[str | None, Instance] = {}
        pending: dict[str | None, float] = {}
        for one in sorted(self._world.tables[Instance].values(), key=lambda one: one.since):
            if one.state in ("running", "failed"):
                latest[one.node_type] = one
            elif one.state == "pending":
                pending.setdefault(one.node_type, one.since)
        return {name: one for name, one in latest.items() if one.state == "failed"}, pending

    def failing(self, since: float | None) -> frozenset[str]:
        """The types whose last launch failed, and not long before `since`."""
        failed = self._launches[0].items()
        return frozenset(k for k, x in failed if k and (since is None or x.since > since - RECENT))

    def about(self, request: Request, failing: frozenset[str], effort: Effort) -> Scaling:
        world, items = self._world, items_of(request)
        if not world.scales:
            return Scaling("no_autoscaler")
        fitting = np.logical_or.reduce([world.kinds.capacity(item) > 0 for item in set(items)])
        helpful = [host.name for host, fits in zip(world.kinds.all, fitting, strict=True) if fits]
        if not helpful:
            return Scaling(None)
        sound = place(items, world.without(failing), effort) if failing else None
        found, grown = sound or place(items, world.grown, effort), world.grown.all
        added = [grown[x.host] for x in set(found or ()) if grown[x.host].stage != "running"]
        new = dict(sorted(Counter(host.name for host in added if host.stage == "new").items()))
        failed, pending = self._launches
        if not sound and (hopes := sorted(failing & {host.name for host in added})):
            times = count(world.types[hopes[0]].failed_launches, "time")
            cause = f": {detail.rstrip('.')}" if (detail := failed[hopes[0]].detail) else ""
            note = f"Launching {hopes[0]} has failed {times}{cause}."
            return Scaling("launch_failing", note, None, found, new)
        coming = {name: world.types[name].pending for name in helpful if world.types[name].pending}
        if coming and (found or not world.limits_known):
            oldest = min((pending[name] for name in coming if name in pending), default=None)
            return Scaling(
                "launching", f"The autoscaler is launching {_nodes(coming)}.", oldest, found, new
            )
        if found:
            return Scaling("can_launch", f"The autoscaler can add {_nodes(new)}.", None, found, new)
        if not world.limits_known:
            return Scaling(None)
        if full := [name for name in helpful if _full(world, name)]:
            limits = listing(
                f"{name} is at its limit of {world.types[name].max_nodes}" for name in full
            )
            lead = "No node will" if full == helpful else "Not enough nodes can"
            return Scaling("at_max_nodes", f"{lead} come: {limits}.")
        limit = world.tables.cluster.max_workers
        whole = f"the cluster's limit of {count(limit or 0, 'worker')} is"
        cause = whole if world.grown.budget < len(items) else f"the limit of {listing(helpful)} is"
        return Scaling("at_max_nodes", f"Not enough nodes can come: {cause} in the way.")


def _full(world: World, name: str) -> bool:
    row = world.types[name]
    return row.max_nodes is not None and world.running(name) + row.pending >= row.max_nodes


def _nodes(counts: Mapping[str, int]) -> str:
    return listing(count(many, f"{name} node") for name, many in counts.items())
