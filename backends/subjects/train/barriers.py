"""When each rank reached `ray.train.report`, from Ray's task records.

In every report each rank calls one method of an actor, which returns once all ranks have called
it. The functions of `ray.train.collective` use the same method.
"""

import math
import statistics
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ipyray.backends.clients.task_records import TaskRecord

FUNCTION = "SynchronizationActor.broadcast_from_rank_zero"
ROUNDS_KEPT = 12
_ENOUGH_ROUNDS = 5
_LATE_SECONDS, _LATE_SHARE = 0.1, 0.05
"""A rank is late if it follows the middle rank by this long, and by this share of the interval."""
_ALWAYS = 0.8


class Call(NamedTuple):
    arrival: float
    """On the clock of the actor that was called, which is the same for all ranks."""
    wait: float
    """The seconds until it returned, or infinity if it has not."""
    end: float | None
    """When it returned, on the caller's clock."""


def caller_of(record: TaskRecord) -> str:
    """The id of a task that an actor runs contains that actor's id."""
    return (record.parent_task_id or "")[16:]


class Barriers:
    """The latest calls of one attempt's ranks."""

    def __init__(self) -> None:
        self.lateness: dict[int, tuple[float, ...]] = {}
        """By rank, its seconds after the first rank in each round that all ranks have reached."""
        self.waiting: dict[int, float] = {}
        """By rank, the arrival of a call that has not returned."""
        self.unsure_ranks: set[int] = set()
        """The ranks that may or may not be waiting, since Ray dropped their latest call."""
        self.released: float | None = None
        """When the last call of rank 0 returned."""
        self.num_released = 0
        self._calls: dict[int, dict[str, Call]] = {}

    @property
    def are_seen(self) -> bool:
        return bool(self._calls)

    def add(self, records: Iterable[tuple[int, TaskRecord]], num_ranks: int) -> list[float]:
        """Takes new or changed records with their ranks. Returns when rank 0's calls returned."""
        released = []
        for rank, record in records:
            calls, submitted = self._calls.setdefault(rank, {}), record.submit_time
            self.unsure_ranks.discard(rank)
            if record.state == "FAILED" or submitted is None:
                calls.pop(record.task_id, None)
                continue
            end = record.end_time
            wait = math.inf if end is None else end - submitted
            calls[record.task_id] = Call(record.start_time or submitted, wait, end)
            if rank == 0 and end is not None:
                released.append(end)
        self.waiting = {}
        for rank, calls in self._calls.items():
            latest = sorted(calls.items(), key=lambda item: item[1].arrival)[-ROUNDS_KEPT - 2 :]
            self._calls[rank] = dict(latest)
            if latest and latest[-1][1].end is None:
                self.waiting[rank] = latest[-1][1].arrival
        rounds = [x for x in _rounds(self._calls) if len(x) == num_ranks][-ROUNDS_KEPT:]
        firsts = [min(arrivals.values()) for arrivals in rounds]
        self.lateness = {
            rank: tuple(round(x[rank] - first, 3) for x, first in zip(rounds, firsts, strict=True))
            for rank in (rounds[0] if rounds else ())
        }
        self.num_released += len(released)
        self.released = max([*released, self.released or 0]) or None
        return sorted(released)

    def forget(self, task_ids: set[str]) -> None:
        """Ray dropped these calls before their ends were read, so they no longer show a wait."""
        for rank, calls in self._calls.items():
            for task_id in task_ids & calls.keys():
                if calls.pop(task_id).arrival == self.waiting.get(rank):
                    del self.waiting[rank]
                    self.unsure_ranks.add(rank)


def always_late(
    lateness: Mapping[int, Sequence[float]], interval: float
) -> tuple[tuple[int, ...], float | None]:
    """The ranks that are late in nearly every round, and how long the others usually wait."""
    middles = [statistics.median_low(x) for x in zip(*lateness.values(), strict=True)]
    if len(middles) < _ENOUGH_ROUNDS:
        return (), None
    least, delays = max(_LATE_SECONDS, _LATE_SHARE * interval), {}
    for rank, seconds in sorted(lateness.items()):
        behind = [own - middle for own, middle in zip(seconds, middles, strict=True)]
        if sum(x > least for x in behind) >= _ALWAYS * len(behind):
            delays[rank] = statistics.median(behind)
    return tuple(delays), round(max(delays.values()), 2) if delays else None


def _rounds(calls: Mapping[int, Mapping[str, Call]]) -> list[dict[int, float]]:
    """Each round's arrivals by rank. No call of a round returns before the last one arrives."""
    rounds: list[dict[int, float]] = []
    over = -math.inf
    arrivals = ((x.arrival, x.wait, rank) for rank, own in calls.items() for x in own.values())
    for arrival, wait, rank in sorted(arrivals):
        if arrival > over or rank in rounds[-1]:
            rounds.append({})
            over = math.inf
        rounds[-1][rank] = arrival
        over = min(over, arrival + max(0, wait) + 0.005)  # times are rounded
    return rounds
