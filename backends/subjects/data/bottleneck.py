"""Finds what limits a pipeline's speed, from its latest reports. In doubt, it names nothing.

Work piles up in front of a slow operator, and then in front of all before it. So the bottleneck is
the last operator that has a queue in every report, provided that it is busy all the while.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from ipyray.backends.subjects.data.log import Progress, Report, Step

REPORTS = 3
"""So many reports in a row must agree. They span 10 s."""
MIN_QUEUE = 2
"""A shorter queue is only a block on its way."""
CAPPED = "ConcurrencyCap"

_KINDS = {"TaskPoolMapOperator": "tasks", "ActorPoolMapOperator": "actors"}
Track = Sequence[Progress]
"""One operator in each of the reports."""


class Verdict(NamedTuple):
    bottleneck: int | None = None
    """A position in the plan."""
    consumer: str | None = None


def kind_of(step: Step) -> str:
    return _KINDS.get(step.ray_class, "other")


def judge(steps: Sequence[Step], reports: Sequence[Report]) -> Verdict:
    if len(reports) < REPORTS:
        return Verdict()
    tracks = list(zip(*(report.operators for report in reports[-REPORTS:]), strict=True))
    outputs = [x.metrics.queued_outputs for x in tracks[-1]]
    if min(x or 0 for x in outputs) >= MIN_QUEUE:
        is_growing = (outputs[-1] or 0) > (outputs[0] or 0)
        is_idle = not any(track[-1].tasks for track in tracks)
        return Verdict(consumer="behind" if is_growing or is_idle else None)
    found = _last_with_queue(steps, tracks)
    return Verdict(found, "waiting" if found is not None and set(outputs) == {0} else None)


def _last_with_queue(steps: Sequence[Step], tracks: Sequence[Track]) -> int | None:
    full_pool_follows = False
    for index, (step, track) in reversed(list(enumerate(zip(steps, tracks, strict=True)))):
        kind, has_queue = kind_of(step), all(map(_has_queue, track))
        if kind == "other":
            # A sort or a split collects blocks by design. One that runs tasks may be the limit.
            if has_queue and any(x.tasks for x in track):
                return None
        elif has_queue:
            if full_pool_follows and any(x.backpressure and x.policy != CAPPED for x in track):
                return None  # it may be held back for the sake of that pool
            return index if _is_limit(index, steps, tracks) else None
        elif _has_queue(track[-1]):
            return None  # its queue is new, and may yet show that it is the limit
        elif kind == "actors" and all(map(_is_busy, track)):
            if _holds_back_input(index, steps, tracks):
                return index
            full_pool_follows = True
    return None


def _has_queue(operator: Progress) -> bool:
    """Blocks that wait only until they make up a batch do not count."""
    return operator.queued >= max(MIN_QUEUE, operator.metrics.blocks_per_task or 1)


def _is_busy(operator: Progress) -> bool:
    """It has put out a block, so it is past starting, and none of its actors is without a task."""
    is_blocked = "outputs" in operator.backpressure
    return operator.done > 0 and operator.tasks >= max(1, operator.actors) and not is_blocked


def _holds_back_input(index: int, steps: Sequence[Step], tracks: Sequence[Track]) -> bool:
    """If blocks are large, those that a pool has in hand use up the memory, and no queue forms."""
    is_full = all(x.tasks > x.actors for x in tracks[index])
    stops = sum(bool(x.queued and x.backpressure and not x.tasks) for x in tracks[index - 1])
    return is_full and kind_of(steps[index - 1]) == "tasks" and 2 * stops > REPORTS


def _is_limit(index: int, steps: Sequence[Step], tracks: Sequence[Track]) -> bool:
    track, before = tracks[index], tracks[index - 1]
    if not all(map(_is_busy, track)):
        return False
    if all(x.tasks for x in before) and _is_catching_up(track):
        return False
    if kind_of(steps[index]) == "actors":
        return True
    if all(x.policy == CAPPED or x.metrics.gpus for x in track):
        return True
    # Operators that run tasks share the CPUs, and a light one may just be short of its turn.
    rivals = [x for step, x in zip(steps, tracks, strict=True) if kind_of(step) == "tasks"]
    return all(
        mine >= theirs for x in rivals for mine, theirs in zip(_load(track), _load(x), strict=True)
    )


def _load(track: Track) -> tuple[float, int]:
    work = (track[-1].metrics.work_seconds or 0) - (track[0].metrics.work_seconds or 0)
    return work, sum(x.tasks for x in track)


def _is_catching_up(track: Track) -> bool:
    """A queue that built up during a slow start shrinks steadily, although it is still fed."""
    queues, num_done = [x.queued for x in track], track[-1].done - track[0].done
    is_steady = all(later < earlier for earlier, later in itertools.pairwise(queues))
    return is_steady and queues[0] - queues[-1] > num_done / 10
