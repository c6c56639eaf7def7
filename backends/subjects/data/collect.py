"""Fills the tables of datasets and operators. Nothing is read until Ray Data has been used."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.cluster_reader import SEARCH_PERIOD
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.limits import MAX_DATASETS
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.recent import RecentDict
from ipyray.backends.core.row import Row
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.tracebacks import parse_traceback
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.autoscaler.monitor_log import head_utc_offset
from ipyray.backends.subjects.data.errors import FailedTask, read_traceback
from ipyray.backends.subjects.data.executions import PATIENCE, Execution, Executions
from ipyray.backends.subjects.data.following import Found, LogFiles, Reading, Wanted
from ipyray.backends.subjects.data.links import Linker, Links, TaskRequests
from ipyray.backends.subjects.data.owners import Owner, Registrations
from ipyray.backends.subjects.data.rows import dataset_rows, is_quiet
from ipyray.backends.subjects.data.schema import Dataset, Operator
from ipyray.backends.subjects.failures import collect as failures
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.jobs import collect as jobs
from ipyray.backends.subjects.tasks import collect as tasks
from ipyray.backends.subjects.tasks.schema import Task

STATS_ACTOR = "_StatsActor"
"""Ray Data starts it with the first dataset, on that driver's node, and never ends it."""
RUNS_DATASETS = STATS_ACTOR, "SplitCoordinator", "PushSplitCoordinator"
_ZONE_STEP = 900


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._files, self._executions = LogFiles(self.reader), Executions()
        self._registrations, self._requests = Registrations(), TaskRequests()
        self._poller = Poller("the logs of Ray Data", self._read)
        self._readings: deque[Reading] = deque()
        self._untraced: deque[tuple[Execution, FailedTask]] = deque()
        self._traced: deque[tuple[Execution, str | None]] = deque()
        self._is_used, self._searched_at = False, -math.inf
        self._nodes_to_search: deque[str] = deque()
        self._followed: dict[str, bool] = {}
        self._latest = Reading([], {}, set())
        self._utc_offsets = RecentDict[str, float](10 * MAX_DATASETS)
        """By process. One whose log has not shown its time zone is taken to be in the head's."""
        self._links: dict[Execution, Links] = {}
        self._rows: dict[Execution, list[Row]] = {}
        self._tables, self._failures = Tables(), object()
        self._gaps: list[Problem] = []

    def follow_ups(self) -> list[Poller[Any]]:
        actors = self.reader.actors.value or ()
        self._is_used = self._is_used or any(x.short_class == STATS_ACTOR for x in actors)
        is_due = self._followed or self._nodes_to_search or self._untraced or self._is_search_due()
        self._poller.every = 0 if is_due else math.inf  # it still runs when everything is read
        return [self._poller] if self._is_used else []

    def _is_search_due(self) -> bool:
        """Task records tell of a new dataset at once. This finds it if they are late or lost."""
        if clock.now() - self._searched_at < SEARCH_PERIOD:
            return False
        listed = self.other(jobs.Collector).listed
        is_running = any(job.state == "RUNNING" and not job.is_internal for job in listed)
        return is_running or self._poller.as_of is None

    def _read(self, missing: MissingData) -> None:
        node_ids = {self._nodes_to_search.popleft() for _ in range(len(self._nodes_to_search))}
        if (is_urgent := self._poller.is_urgent) or self._is_search_due():
            self._searched_at = clock.now()
            actors = (x for x in self.reader.actors.value or () if x.short_class in RUNS_DATASETS)
            node_ids |= {actor.row.node_id or "" for actor in actors}
            listed = (job for job in self.other(jobs.Collector).listed if not job.is_internal)
            node_ids |= self._nodes_at({job.driver_ip for job in listed})
        wanted = Wanted(self._one_per_folder(node_ids), self._followed)
        self._readings.append(self._files.read(wanted, missing, is_urgent=is_urgent))
        while self._untraced:
            execution, task = self._untraced.popleft()
            self._traced.append((execution, read_traceback(self.reader, task)))

    def _nodes_at(self, addresses: set[str | None]) -> set[str]:
        return {key for key, x in (self.reader.nodes.value or {}).items() if x.ip in addresses}

    def _one_per_folder(self, node_ids: set[str]) -> set[str]:
        """Nodes on one machine share their logs. The oldest living one stands for them all."""
        nodes = [x for x in (self.reader.nodes.value or {}).values() if x.alive]
        folders = {(node.ip, node.logs_dir): node.node_id for node in reversed(nodes)}
        return {folders[node.ip, node.logs_dir] for node in nodes if node.node_id in node_ids}

    def tables(self, tick: Tick) -> Tables:
        records = tick.build(self.other(tasks.Collector)).records
        new_owners = self._registrations.add(records)
        if not (self._is_used or new_owners):
            return self._tables
        self._is_used = True
        tick.build(self.other(failures.Collector))
        self._requests.add(records)
        linker = Linker(tick, self._registrations, self._requests)
        self._nodes_to_search += {x for owner in new_owners for x in self._nodes_of(owner, tick)}
        due = {x for x in self._executions.by_id.values() if x.is_open}
        for reading in [self._readings.popleft() for _ in range(len(self._readings))]:
            self._latest = reading._replace(found=[])
            self._apply(reading.found, tick)
        while self._traced:
            execution, text = self._traced.popleft()
            self._links.get(execution, Links()).traceback = text
            due.add(execution)
        failed, self._failures = self._failures, tick.tables[FailureGroup]
        has_news = bool(new_owners) or failed is not self._failures
        known = self._executions.by_id.values()
        due = {x for x in known if has_news or x in due or x not in self._rows}
        for execution in due:
            self._rows[execution] = self._rows_of(execution, linker, tick)
        if due:
            self._links = {x: self._links[x] for x in known}
            self._rows = {x: self._rows[x] for x in known}
            self._tables = _reusing(
                Tables.of(x for y in self._rows.values() for x in y), self._tables
            )
            self._gaps = list(self._find_gaps(tick))
        self._choose_files(tick)
        return self._tables

    def _nodes_of(self, owner: Owner, tick: Tick) -> set[str]:
        if owner.is_driver:
            listed = self.other(jobs.Collector).listed
            return self._nodes_at({x.driver_ip for x in listed if x.job_id == owner.job_id})
        caller = tick.tables[Actor].get((owner.actor_id,))
        attempts = (tick.tables[Task].get((owner.caller_id, attempt)) for attempt in range(4))
        return {x.node_id for x in (caller, *attempts) if x and x.node_id}

    def _apply(self, found: Iterable[Found], tick: Tick) -> None:
        for file_id, node_id, entry, is_fresh in found:
            self._executions.apply(file_id, node_id, entry)
            if is_fresh:
                offset = round((entry.time - tick.now) / _ZONE_STEP) * _ZONE_STEP
                if abs(offset) <= 14 * 3600:
                    self._utc_offsets.put(self._executions.process_of(file_id), offset)

    def _utc_offset(self, execution: Execution, tick: Tick) -> float:
        if (offset := self._utc_offsets.get(execution.process)) is not None:
            return offset
        head = next((node for node in tick.nodes.values() if node.is_head), None)
        return head_utc_offset(self.reader.connection.session, head.start_time) if head else 0

    def _rows_of(self, execution: Execution, linker: Linker, tick: Tick) -> list[Row]:
        links = self._links.setdefault(execution, Links())
        offset = self._utc_offset(execution, tick)
        linker.update(links, execution, offset)
        self._note_abandonment(execution, links)
        self._seek_traceback(execution, links, tick)
        return list(dataset_rows(execution, links, offset, tick.now))

    def _note_abandonment(self, execution: Execution, links: Links) -> None:
        """The last lines of a process may say that it finished, so its files are read once more."""
        if links.gone_at is None:
            execution.is_abandoned = False
            return
        read_at, process_of = self._latest.read_at, self._executions.process_of
        own = {file_id for file_id in read_at if process_of(file_id) == execution.process}
        execution.is_abandoned = all(read_at[file_id] > links.gone_at for file_id in own)
        links.is_log_unreadable = not own.isdisjoint(self._latest.unreadable)
        if execution.is_abandoned:
            execution.close()

    def _seek_traceback(self, execution: Execution, links: Links, tick: Tick) -> None:
        group = tick.tables[FailureGroup].get((links.fatal_id,))
        if group and group.task_id and execution.end and not links.has_sought_traceback:
            links.has_sought_traceback = True
            if group.cause == "exception" and not parse_traceback(group.text or "").place:
                function = (group.name or "").removeprefix("MapWorker(").removesuffix(").submit")
                task = FailedTask(group.task_id, function, execution.node_id, execution.end.time)
                self._untraced.append((execution, task))

    def _choose_files(self, tick: Tick) -> None:
        quiet: dict[str, bool] = {}
        for x in (x for x in self._executions.by_id.values() if x.is_open):
            is_own_quiet = is_quiet(x, self._utc_offset(x, tick), tick.now)
            quiet[x.process] = quiet.get(x.process, True) and is_own_quiet
        processes = (
            (key, self._executions.process_of(key)) for key in self._latest.read_at if quiet
        )
        self._followed = {key: quiet[process] for key, process in processes if process in quiet}

    def _find_gaps(self, tick: Tick) -> Iterator[Problem]:
        for x in (x for x in self._executions.by_id.values() if not x.seems_unstarted):
            has_finished = x.end is not None and not x.end.has_failed
            is_overdue = x.is_open and tick.now - x.start + self._utc_offset(x, tick) > PATIENCE
            lacks_rows = any(y.metrics.rows is None for z in x.reports for y in z.operators)
            if lacks_rows or (not x.has_reports and (has_finished or is_overdue)):
                yield Problem.of("data_log_not_understood")
            elif x.is_open and x.has_reports and not (x.reports or x.is_complete):
                yield Problem.of("datasets_alike")

    def sources(self, tick: Tick) -> Iterator[Source]:
        pollers, missing, notes = [self.reader.actors], [], []
        if self._is_used:
            missing = [*self._poller.failure, *self._poller.missing]
            calls = self._registrations.calls
            if self._poller.as_of is None:
                missing.append(Problem.of("still_reading"))
            elif not (missing or self._files.has_understood) and calls:
                is_late = self._poller.as_of > calls[0][0]
                missing.append(Problem.of("data_log_not_found" if is_late else "still_reading"))
            if self._executions.lacks_plans and not self._files.has_skipped:
                missing.append(Problem.of("data_plan_missing"))
            if self._files.has_skipped or self._executions.num_dropped:
                notes.append(Problem.of("old_datasets_dropped", count=MAX_DATASETS))
            if any(x.end and x.has_unsure_completions for x in self._executions.by_id.values()):
                notes.append(Problem.of("datasets_alike"))
        via, missing = f"{self.reader.via}+logs", [*missing, *self._gaps]
        return self.describe([Dataset, Operator], pollers, via=via, missing=missing, notes=notes)


def _reusing(new: Tables, old: Tables) -> Tables:
    """An unchanged table stays the same object, so that nothing is worked out from it again."""
    return Tables(
        {k: old.by_name[k] if old.by_name.get(k) == x else x for k, x in new.by_name.items()}
    )
