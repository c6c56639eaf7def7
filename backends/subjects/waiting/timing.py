"""How long to wait before a diagnosis or a fix is given.

Most waits end by themselves within seconds, and Ray's tables are not read at quite the same
moment. A verdict on such a wait would be out of date before anyone had read it.
"""

import functools
import math
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.waiting.findings import read_at
from ipyray.backends.subjects.waiting.schema import PLACING_SECONDS, Release

STANDSTILL = 10.0
"""A wait gets a fix once nobody has taken or released its resource for so many seconds."""
SHORTEST_WAIT = 3.0
"""No wait gets a fix in its first so many seconds."""
LONG_WAIT = 60.0
"""After so many seconds, a wait gets a fix even without a standstill."""


class Arrival(NamedTuple):
    """When a piece of work began to wait."""

    time: float | None
    is_exact: bool
    """False if the work was already waiting when watching began."""


class WaitTimer:
    """Answers questions about time, and notes for how long those answers stay true."""

    def __init__(self, capacity: ClusterCapacity) -> None:
        self._capacity, self._now = capacity, read_at(capacity.tables)
        self.valid_between = -math.inf, math.inf
        """The times of reading between which all results so far would stay the same."""

    def _is_before(self, time: float) -> bool:
        start, end = self.valid_between
        before = self._now < time
        self.valid_between = (start, min(end, time)) if before else (max(start, time), end)
        return before

    def is_new(self, arrival: Arrival, seconds: float = PLACING_SECONDS) -> bool:
        return arrival.is_exact and self._is_before((arrival.time or 0) + seconds)

    @functools.cached_property
    def _releases(self) -> set[tuple[str | None, str]]:
        return {(x.node_id, x.resource) for x in self._capacity.tables[Release].values()}

    def just_freed(self, node_id: str | None, resources: Collection[str]) -> bool:
        return any((node_id, name) in self._releases for name in resources)

    @functools.cached_property
    def _last_change(self) -> dict[str, float]:
        """For each resource, when it was last seen to be taken or released."""
        times: dict[str, float] = defaultdict(float)
        for holding in self._capacity.all_holdings():
            owner = holding.owner
            if isinstance(owner, Actor):
                time = owner.since or 0
            else:
                time = max(owner.created_time or 0, owner.placed_time or 0, owner.idle_since or 0)
            for name in holding.amounts:
                times[name] = max(times[name], time)
        for row in self._capacity.tables[Release].values():
            times[row.resource] = max(times[row.resource], row.time)
        return times

    def fix_is_due(self, arrival: Arrival, resources: Collection[str], *, by_tasks: bool) -> bool:
        """For work that waits behind other work. Running tasks may finish at any moment."""
        if self.is_new(arrival, SHORTEST_WAIT):
            return False
        last_change = max((self._last_change[name] for name in resources), default=0)
        due = math.inf if by_tasks else last_change + STANDSTILL
        return not self._is_before(min(due, (arrival.time or 0) + LONG_WAIT))
