"""Turns each node's count of spilled bytes into a rate."""

from collections import deque
from collections.abc import Mapping

from ipyray.backends.subjects.memory.schema import SPILL_WINDOW

RENEWAL_PERIOD = 15.0
"""Seconds between the dashboard's renewals of a count. One step can stand for that much time."""


class SpillMeter:
    def __init__(self) -> None:
        self._counts: dict[str, tuple[float, deque[tuple[float, int]]]] = {}
        """By node: since when it is measured, and each new count with the time it was seen."""

    def rates(self, counts: Mapping[str, int], now: float) -> dict[str, int]:
        """Bytes per second by node id. A node is left out until its rate can be told."""
        self._counts = {key: x for key, x in self._counts.items() if key in counts}
        rates = {}
        for node_id, count in counts.items():
            began, steps = self._counts.get(node_id) or (now, deque([(now, count)]))
            self._counts[node_id] = began, steps
            # The dashboard's copy of a count may be older than what the raylet said before.
            if count > steps[-1][1]:
                steps.append((now, count))
            while len(steps) > 1 and steps[1][0] <= now - SPILL_WINDOW:
                steps.popleft()
            if grown := steps[-1][1] - steps[0][1]:
                seconds = min(SPILL_WINDOW, max(RENEWAL_PERIOD, steps[-1][0] - began))
                rates[node_id] = max(1, round(grown / seconds))
            elif now - began >= RENEWAL_PERIOD:
                rates[node_id] = 0
        return rates
