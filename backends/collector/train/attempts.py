"""An attempt's story, joined with its group and its workers' actors."""

import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from ipyray.backends.model.actor_records import ActorRecord, by_process
from ipyray.backends.model.records import Reservation
from ipyray.backends.model.run_story import AttemptStory


@dataclass(frozen=True)
class Attempt:
    story: AttemptStory
    group: Reservation | None
    workers: list[ActorRecord]

    @property
    def workers_end(self) -> float | None:
        ends = [worker.end_time for worker in self.workers if worker.end_time]
        return max(ends) if ends and len(ends) == len(self.workers) else None

    @property
    def placed(self) -> float | None:
        """The GCS has a clock of its own, so only the length of the wait is taken from it."""
        group = self.group
        return self.story.start + group.placed - group.asked if group and group.placed else None

    @property
    def started(self) -> bool:
        return self.story.running is not None or bool(self.story.ranks)

    @property
    def resources(self) -> dict[str, float] | None:
        """Of one worker."""
        return self.group.first_bundle if self.group else self.story.resources


def match_attempts(
    stories: Sequence[AttemptStory], groups: Sequence[Reservation], workers: list[ActorRecord]
) -> list[Attempt]:
    """Each attempt makes one group. If the counts differ, the one asked for nearest its start."""
    by_group: dict[str | None, list[ActorRecord]] = {}
    for worker in workers:
        by_group.setdefault(worker.row.placement_group_id, []).append(worker)
    actors = by_process(workers)
    mine: dict[int, Reservation] = dict(enumerate(groups))
    if len(groups) != len(stories) and stories:
        mine, starts = {}, [story.start for story in stories]
        for group in groups:
            after = min(bisect.bisect(starts, group.asked), len(starts) - 1)
            nearest = min(max(after - 1, 0), after, key=lambda i: abs(starts[i] - group.asked))
            mine.setdefault(nearest, group)
    attempts = []
    for index, story in enumerate(stories):
        own = mine.get(index)
        ranked = [actors[r.ip, r.pid] for r in story.ranks if (r.ip, r.pid) in actors]
        grouped = by_group.get(own.group_id) if own else None
        attempts.append(Attempt(story, own, grouped or ranked))
    return attempts
