"""`Attempt`: what the log says about one attempt, joined with its placement group and workers.

A run makes a new attempt, with a new placement group and new workers, after each failure or resize.
"""

import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from ipyray.backends.clients.actor_records import ActorRecord, by_process
from ipyray.backends.clients.records import Reservation
from ipyray.backends.subjects.train.records import TrainAttemptRecord


@dataclass(frozen=True)
class Attempt:
    record: TrainAttemptRecord
    group: Reservation | None
    workers: list[ActorRecord]

    @property
    def workers_end(self) -> float | None:
        """When the last worker died, or None while any worker is alive."""
        ends = [worker.end_time for worker in self.workers if worker.end_time]
        return max(ends) if ends and len(ends) == len(self.workers) else None

    @property
    def placed(self) -> float | None:
        """When the placement group was placed, on the clock of the controller.

        The GCS has a different clock, so only the length of the wait is taken from the GCS.
        """
        group = self.group
        return self.record.start + group.placed - group.asked if group and group.placed else None

    @property
    def started(self) -> bool:
        return self.record.running is not None or bool(self.record.ranks)

    @property
    def resources(self) -> dict[str, float] | None:
        """The resources of one worker."""
        return self.group.first_bundle if self.group else self.record.resources


def match_attempts(
    records: Sequence[TrainAttemptRecord], groups: Sequence[Reservation], workers: list[ActorRecord]
) -> list[Attempt]:
    """Find the placement group and the workers of each attempt.

    Each attempt creates one group, so they are paired in order. If their numbers differ, each group
    goes to the attempt that started closest to the time when the group was requested.
    """
    by_group: dict[str | None, list[ActorRecord]] = {}
    for worker in workers:
        by_group.setdefault(worker.row.placement_group_id, []).append(worker)
    actors = by_process(workers)
    group_by_attempt: dict[int, Reservation] = dict(enumerate(groups))
    if len(groups) != len(records) and records:
        group_by_attempt, starts = {}, [record.start for record in records]
        for group in groups:
            after = min(bisect.bisect(starts, group.asked), len(starts) - 1)
            nearest = min(max(after - 1, 0), after, key=lambda i: abs(starts[i] - group.asked))
            group_by_attempt.setdefault(nearest, group)
    attempts = []
    for index, record in enumerate(records):
        its_group = group_by_attempt.get(index)
        logged_workers = [actors[r.ip, r.pid] for r in record.ranks if (r.ip, r.pid) in actors]
        group_workers = by_group.get(its_group.group_id) if its_group else None
        attempts.append(Attempt(record, its_group, group_workers or logged_workers))
    return attempts
