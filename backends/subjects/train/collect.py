"""Fills the tables of Train runs, from their actors, their placement groups and their logs."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ipyray.backends.clients.actor_records import CONTROLLER
from ipyray.backends.clients.records import Reservation
from ipyray.backends.collector.cluster_reader import REMOTE_LOG_PERIOD, current_samples
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.caching import Memo
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.jobs import collect as jobs
from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.metrics import thin_largest
from ipyray.backends.subjects.train.report_sources import (
    cut_checkpoints,
    cut_metrics,
    unread_reports,
)
from ipyray.backends.subjects.train.report_watcher import ReportWatcher
from ipyray.backends.subjects.train.rows import run_rows
from ipyray.backends.subjects.train.runs import RUNS_KEPT, RunWatcher, WatchedRun
from ipyray.backends.subjects.train.schema import (
    TrainAttempt,
    TrainCheckpoint,
    TrainCost,
    TrainGpu,
    TrainMetric,
    TrainPhase,
    TrainRun,
    TrainSetback,
    TrainWorker,
)
from ipyray.backends.subjects.train.shortages import Shortages

SAME_MOMENT = 3.0
"""The most seconds between the start of an attempt and the request for its placement group."""
RUN_CALL, ABORT_CALL = f"{CONTROLLER}.run", f"{CONTROLLER}.abort"


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._watcher = RunWatcher(self.reader.dashboard, self.reader.find_log, REMOTE_LOG_PERIOD)
        self._shortages = Shortages()
        self._reports = ReportWatcher(self.reader.find_log, REMOTE_LOG_PERIOD)
        self._unfinished: dict[str, str | None] = {}
        """By task id, the controller of each call that runs a run and has not succeeded."""
        self._metrics = Memo[Mapping[Key, Row]]()

    def follow_ups(self) -> list[Poller[Any]]:
        pollers = self._watcher.update(self.reader.actors.value or [])
        self._reports.secrets = self.reader.connection.secrets
        return pollers + self._reports.update(self._watcher.active_runs())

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
        self._take_news(tick)
        context = RunContext(
            tick.now,
            tick.tables,
            tick.nodes,
            samples,
            processes,
            actors_read_at=tick.actors_as_of,
            stall_after=tick.stall_after,
            ray_logs_reports=_logs_reports(tick),
        )
        rows: list[Row] = []
        for run_id, run in self._watcher.runs.items():
            groups = tick.groups.reservations.get(run_id, [])
            rows += run_rows(run, groups, replace(context, tasks_read_at=run.tasks_read_at))
        return Tables.of(rows) | Tables({TrainMetric.table_name: self._metric_rows()})

    def _take_news(self, tick: Tick) -> None:
        runs = self._watcher.active_runs()
        self._reports.update(runs)
        self._reports.add_calls(tick)
        for news in tick.task_news:
            for run in runs:
                if news.is_round or run.controller.row.job_id in news.jobs:
                    run.tasks_read_at = None if news.is_cut else news.time
            for record in news.records:
                if record.function == RUN_CALL:
                    self._unfinished[record.task_id] = record.actor_id
                    if record.state == "FINISHED":
                        del self._unfinished[record.task_id]
                elif record.function == ABORT_CALL:
                    for run in runs:
                        run.was_interrupted |= run.run_id == record.actor_id
            for task_id, _ in news.vanished:
                self._unfinished.pop(task_id, None)
        controllers = set(self._unfinished.values())
        for run in runs:
            run.is_unfinished = run.run_id in controllers
            for reports in run.reports.values():
                reports.take_new(tick.now)

    def _metric_rows(self) -> Mapping[Key, Row]:
        stores = [run.metrics for run in self._watcher.runs.values()]
        thin_largest(stores)
        parts = [store.rows() for store in stores]
        versions = tuple((store, store.version) for store in stores)
        return self._metrics.of(versions, lambda: {k: x for part in parts for k, x in part.items()})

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
        runs = self._watcher.runs.values()
        unread = missing or unread_reports(runs, ray_logs_reports=_logs_reports(tick))
        for row_type, cut in (
            (TrainSetback, []),
            (TrainMetric, cut_metrics(runs)),
            (TrainCheckpoint, cut_checkpoints(runs)),
        ):
            yield from self.describe(
                [row_type], [reader.actors], via=f"{reader.via}+logs", missing=[*unread, *cut]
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


def _logs_reports(tick: Tick) -> bool:
    """Ray 2.49 writes no line for a report."""
    return not re.match(r"2\.4\d\.", tick.info.ray_version or "")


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
