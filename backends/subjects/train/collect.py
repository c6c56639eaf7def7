"""Fills the tables of Train runs, from their actors, their placement groups and their logs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ipyray.backends.clients.records import Reservation
from ipyray.backends.collector.cluster_reader import REMOTE_LOG_PERIOD, current_samples
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.jobs import collect as jobs
from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.rows import run_rows
from ipyray.backends.subjects.train.runs import RUNS_KEPT, RunWatcher, WatchedRun
from ipyray.backends.subjects.train.schema import (
    TrainAttempt,
    TrainCost,
    TrainGpu,
    TrainPhase,
    TrainRun,
    TrainWorker,
)
from ipyray.backends.subjects.train.shortages import Shortages

SAME_MOMENT = 3.0
"""The most seconds between the start of an attempt and the request for its placement group."""


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._watcher = RunWatcher(self.reader.dashboard, self.reader.find_log, REMOTE_LOG_PERIOD)
        self._shortages = Shortages()

    def follow_ups(self) -> list[Poller[Any]]:
        return self._watcher.update(self.reader.actors.value or [])

    def prepare(self, tick: Tick) -> None:
        """The dashboard does not tell which actor made a placement group, so that is deduced."""
        if not (unowned := tick.groups.reservations.get("")):
            return
        made = {run.run_id: _groups_of(run, unowned) for run in self._watcher.runs.values()}
        makers = {x.group_id: run_id for run_id, reservations in made.items() for x in reservations}
        groups = [
            row.replace(creator_actor_id=makers[row.placement_group_id])
            if row.placement_group_id in makers
            else row
            for row in tick.groups.groups
        ]
        tick.groups = replace(tick.groups, groups=groups, reservations=made)

    def tables(self, tick: Tick) -> Tables:
        tick.build(self.other(jobs.Collector))
        samples = current_samples(self.reader.physical, tick.now)
        processes = current_samples(self._watcher.processes, tick.now)
        context = RunContext(tick.now, tick.tables, tick.nodes, samples, processes)
        return Tables.of(
            row
            for run_id, run in self._watcher.runs.items()
            for row in run_rows(run, tick.groups.reservations.get(run_id, []), context)
        )

    def finish(self, tables: Tables) -> Tables:
        return self._shortages.explained(tables)

    def sources(self, tick: Tick) -> Iterator[Source]:
        reader, missing = self.reader, self._missing()
        yield from self.describe(
            [TrainRun, TrainAttempt, TrainWorker, TrainPhase, TrainCost],
            [reader.actors, reader.groups],
            via=f"{reader.via}+logs",
            missing=missing,
        )
        yield from self.describe(
            [TrainGpu], [reader.actors], via="http", missing=missing or reader.physical_problems
        )

    def _missing(self) -> list[Problem]:
        watcher = self._watcher
        runs = [run for run in watcher.runs.values() if not (run.final_rows or run.tracked)]
        causes = next((run.log_problem for run in runs if run.log_problem), [])
        if watcher.logs.busy:
            causes = causes or watcher.logs.problems
        if any(run.follower and run.follower.broken for run in runs):
            causes = causes or [Problem.of("log_rotated", name="Its log")]
        if causes:
            return [Problem.of("run_details_missing"), *causes]
        if watcher.dropped_old_runs:
            return [Problem.of("old_runs_dropped", count=RUNS_KEPT)]
        causes = self.reader.dead_actors_missing
        return [Problem.of("ended_runs_missing"), *causes] if causes else []


def _groups_of(run: WatchedRun, unowned: list[Reservation]) -> list[Reservation]:
    """The groups that its workers are in. An attempt with no workers gets the only match."""
    keys = {worker.row.placement_group_id for worker in run.workers.values()}
    reservations = [x for x in unowned if x.job_id == run.controller.row.job_id]
    for attempt in run.log.record.attempts:
        matches = [
            x
            for x in reservations
            if x.size == attempt.size and abs(x.asked - attempt.start) < SAME_MOMENT
        ]
        if len(matches) == 1 and not attempt.ranks:
            keys.add(matches[0].group_id)
    return [x for x in reservations if x.group_id in keys]
