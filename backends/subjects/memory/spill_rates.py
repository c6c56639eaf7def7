"""Turns each node's count of spilled bytes into a rate."""

from collections import deque
from collections.abc import Mapping

from ipyray.backends.subjects.memory.schema import SPILL_WINDOW

RENEWAL_PERIOD = 15.0
"""Seconds between the dashboard's renewals of a count. One step can stand for that much time."""
MAX_GAP = 120.0
"""What was spilled during a longer gap between two readings says nothing about the present."""

Reading = tuple[float, int]
"""When a count was read, and the count."""


class SpillMeter:
    def __init__(self) -> None:
        self._readings: dict[str, deque[Reading]] = {}
        """By node id: those of the last `SPILL_WINDOW`, and the one before them."""

    def rates(self, latest: Mapping[str, Reading]) -> dict[str, int]:
        """Bytes per second by node id. A node is left out until its rate can be told."""
        self._readings = {key: self._readings.get(key) or deque([x]) for key, x in latest.items()}
        rates = {}
        for node_id, readings in self._readings.items():
            _add(readings, *latest[node_id])
            seconds, grown = readings[-1][0] - readings[0][0], readings[-1][1] - readings[0][1]
            if grown:
                rates[node_id] = max(1, round(grown / max(RENEWAL_PERIOD, seconds)))
            elif seconds >= RENEWAL_PERIOD:
                rates[node_id] = 0
        return rates


def _add(readings: deque[Reading], time: float, count: int) -> None:
    last_time, last_count = readings[-1]
    if abs(time - last_time) > MAX_GAP:
        readings.clear()
    elif time <= last_time:
        return
    # The dashboard's copy of a count may be older than what the raylet itself said before.
    readings.append((time, max(count, last_count)))
    while len(readings) > 1 and readings[1][0] <= time - SPILL_WINDOW:
        readings.popleft()
