"""Fills the table of sweeps from the trials' actors, groups and task records."""

import math
from collections.abc import Iterator

from ipyray.backends.clients.actor_records import DEAD_KEPT
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.caching import Memo
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.placement import collect as placement
from ipyray.backends.subjects.tasks import collect as tasks
from ipyray.backends.subjects.tasks.schema import TaskGroup
from ipyray.backends.subjects.tune.calls import CallLog
from ipyray.backends.subjects.tune.rows import SweepRows, outcome_of
from ipyray.backends.subjects.tune.schema import Sweep
from ipyray.backends.subjects.tune.tracking import SweepTracker, TrackedSweep

SWEEPS_KEPT = 40


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._calls, self._update = CallLog(), Memo[None]()
        self._tracker, self._has_dropped = SweepTracker(self._calls), False
        self._complete_from: float | None = None
        """A sweep that started before this time may have had actors that were never listed."""

    def tables(self, tick: Tick) -> Tables:
        found = tick.build(self.other(placement.Collector)).recognition
        of_tasks, tracker = tick.build(self.other(tasks.Collector)), self._tracker
        self._calls.add(of_tasks.records)
        if self._complete_from is None and tick.actors:
            self._complete_from = tick.now if self._lacks_dead_actors(tick) else 0
        may_get_dates = bool(tracker.undated and of_tasks.records) and tick.now
        self._update.of(
            (found, may_get_dates), lambda: tracker.update(found, tick.actors, tick.now)
        )
        if not tracker.sweeps:
            return Tables()
        for sweep in tracker.sweeps:
            for key, trial in sweep.trials.items():
                self._calls.keep(key, trial.calls)
                trial.outcome = outcome_of(trial, of_tasks.actor_deaths, tick.now)
        ordered = sorted(tracker.sweeps, key=lambda x: (not x.is_active, -x.last_active))
        tracker.drop(ordered[SWEEPS_KEPT:])
        self._has_dropped |= len(ordered) > SWEEPS_KEPT
        cut_jobs = {x.job_id for x in tick.tables[TaskGroup].values() if x.is_lower_bound}
        rows = SweepRows(tick, ordered)
        return Tables.of(
            rows.row(x, is_lower_bound=x.job_id in cut_jobs or self._may_lack_actors(x))
            for x in ordered[:SWEEPS_KEPT]
        )

    def _may_lack_actors(self, sweep: TrackedSweep) -> bool:
        is_early = (sweep.start_time or math.inf) < (self._complete_from or 0)
        return is_early or (sweep.job_id, sweep.name) in self._tracker.undated

    def _lacks_dead_actors(self, tick: Tick) -> bool:
        is_full = sum(actor.dead for actor in tick.actors) >= DEAD_KEPT
        return is_full or bool(self.reader.dead_actors_missing)

    def sources(self, tick: Tick) -> Iterator[Source]:
        rows, missing = tick.tables[Sweep].values(), []
        of_tasks = self.other(tasks.Collector).source(Sweep.table_name)
        if rows and (of_tasks.stale or "still_reading" in of_tasks.problem_codes):
            missing.append(Problem.of("trial_endings_unread"))
        if any(row.is_lower_bound for row in rows):
            missing.append(Problem.of("trials_missed"))
        if self._has_dropped:
            missing.append(Problem.of("old_sweeps_dropped", count=SWEEPS_KEPT))
        return self.describe(
            [Sweep],
            [self.reader.actors, self.reader.groups],
            missing=missing,
            without_gcs="sweeps_merged" if rows else None,
        )
