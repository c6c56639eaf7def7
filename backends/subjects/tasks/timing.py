"""How long the tasks of one function take, and how fast they end."""

import math
import random
import statistics
from array import array
from collections.abc import Collection

MAX_SAMPLES = 1000
"""Beyond this many finished tasks, the median and the 95th percentile are those of a sample."""
MAX_SECONDS = 60
"""The rate looks back over at most so many different seconds in which a task ended."""
LEAST_WINDOW = 30.0
MIN_FOR_RATE, MIN_FOR_SLOW = 3, 10
SLOW_FACTOR, SLOW_SECONDS = 5, 2.0


class Timing:
    def __init__(self) -> None:
        self.median: float | None = None
        self.p95: float | None = None
        self._durations, self._num_durations = array("d"), 0
        self._ends: dict[int, tuple[int, float]] = {}
        """By second: how many tasks ended in it, and the earliest start among them."""
        self._forgotten_until = 0.0

    def add_duration(self, seconds: float, draw: random.Random) -> None:
        self._num_durations += 1
        if len(self._durations) < MAX_SAMPLES:
            self._durations.append(seconds)
        elif (index := int(draw.random() * self._num_durations)) < MAX_SAMPLES:
            self._durations[index] = seconds

    def add_end(self, start: float, end: float) -> None:
        count, earliest = self._ends.get(int(end), (0, start))
        self._ends[int(end)] = count + 1, min(earliest, start)

    def update(self) -> None:
        """Call it after a series of additions."""
        if ordered := sorted(self._durations):
            self.median = round(statistics.median(ordered), 3)
            self.p95 = round(ordered[math.ceil(0.95 * len(ordered)) - 1], 3)
        for second in sorted(self._ends)[:-MAX_SECONDS]:
            del self._ends[second]
            self._forgotten_until = max(self._forgotten_until, second + 1)

    def per_second(self, waiting_since: float, now: float) -> float | None:
        """Tasks from before the oldest that is still unfinished may belong to an earlier run."""
        cutoff = max(self._forgotten_until, math.floor(min(waiting_since, now - LEAST_WINDOW)))
        recent = [x for second, x in self._ends.items() if second >= cutoff]
        if (count := sum(count for count, _ in recent)) < MIN_FOR_RATE:
            return None
        began = max(cutoff, min(start for _, start in recent))
        return count / (now - began) if now > began else None

    def seconds_left(self, num_left: int, rate: float, running: Collection[float]) -> float | None:
        """`running` has the seconds for which each running task has run.

        The rate says nothing of a task that may hang. So there is no estimate if every running
        task is slow, or if a slow one has run for longer than the estimate.
        """
        left = num_left / rate
        if running and (
            self.is_slow(min(running), MIN_FOR_RATE)
            or (max(running) > left and self.is_slow(max(running), MIN_FOR_RATE))
        ):
            return None
        return rounded(left)

    def is_slow(self, seconds: float, min_finished: int = MIN_FOR_SLOW) -> bool:
        if self.median is None or self.p95 is None or self._num_durations < min_finished:
            return False
        return seconds > max(SLOW_FACTOR * self.median, SLOW_SECONDS) and seconds >= self.p95 - 1e-3


def rounded(estimate: float) -> float:
    return float(f"{estimate:.2g}")
