"""Fills the tables of tasks, and finds the failures of tasks and actors."""

import dataclasses
import math
import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from ipyray.backends.clients.actor_records import WORKER
from ipyray.backends.clients.gcs import tasks as gcs
from ipyray.backends.clients.http import tasks as http
from ipyray.backends.clients.records import MissingData
from ipyray.backends.clients.task_records import (
    Attempt,
    SeenTasks,
    StateFilter,
    TaskListing,
    TaskRecord,
)
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.errors import ReplacedError
from ipyray.backends.core.problems import Problem, problem_columns
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import duration
from ipyray.backends.subjects.actors import collect as actors
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.failures.actor_deaths import ActorDeaths
from ipyray.backends.subjects.failures.incidents import Incident
from ipyray.backends.subjects.failures.task_deaths import (
    needs_worker_exit,
    note_ending,
    task_incident,
)
from ipyray.backends.subjects.failures.worker_exits import WorkerExits
from ipyray.backends.subjects.jobs import collect as jobs
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.tasks.counting import TaskCounter, status_of
from ipyray.backends.subjects.tasks.listing import TaskList, Update
from ipyray.backends.subjects.tasks.queues import QueueFinder
from ipyray.backends.subjects.tasks.reading import EARLY, TaskNews, TaskReader
from ipyray.backends.subjects.tasks.schema import OTHER_FUNCTIONS, Task, TaskGroup

JOB_AFTERMATH = 30.0
"""Seconds for which an ended job's tasks may change. Ray marks the unfinished ones after 15 s."""
LATE = 10.0
"""If the records are read less often than every so many seconds, `sources` says so."""
_HOUSEKEEPING = re.compile(
    r"\.__ray_|^IpyrayProbe\.|\.get_auto_filled_metrics$|^MapWorker\(.*\.(?:get_location|on_exit)$"
)
"""The calls with which Ray, `ResourcePool`, Tune and Ray Data only look after an actor."""


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._exits = WorkerExits(self.reader)
        self.actor_deaths = ActorDeaths(self._exits)
        self.incidents: list[Incident] = []
        """The failures of tasks and actors that this tick has found."""
        self.records: list[TaskRecord] = []
        """The attempts that are new or have changed in this tick."""
        self.retried: dict[str, tuple[str, int]] = {}
        """By task id, the status and attempt of the tasks that were just retried or failed."""
        self._reader = TaskReader(self._list_tasks, clock.now)
        self._poller = Poller("its tasks", self._read)
        self._news: deque[TaskNews] = deque()
        self._undecided: list[tuple[TaskRecord, float]] = []
        """Failed attempts whose cause is still being found, each with the time it was read."""
        self._counter, self._list, self._queues = TaskCounter(), TaskList(), QueueFinder()
        self._tables, self._read_at = Tables(), 0.0
        self._read_since: dict[str, float] = {}
        """When each job was read by itself, if that was after the last round."""
        self._as_of: float | None = None
        self._head_restarted_at = 0.0
        self._interrupted_jobs: set[str] = set()
        """Those that may have had task records which a restart of the GCS has lost."""

    def slow_pollers(self) -> list[Poller[Any]]:
        self._poller.every = math.inf if self._reader.seconds_to_wait() > EARLY else 0
        return [self._poller]

    def follow_ups(self) -> list[Poller[Any]]:
        self.actor_deaths.look_at(self.reader.actors.value or ())
        for record in (x for news in list(self._news) for x in news.records if x.death):
            if needs_worker_exit(record):
                self._exits.get(record.worker_id)
        return self._exits.pollers()

    def prepare(self, tick: Tick) -> None:
        tick.task_news = [self._news.popleft() for _ in range(len(self._news))]

    def tables(self, tick: Tick) -> Tables:
        tick.build(self.other(jobs.Collector))
        tick.build(self.other(actors.Collector))
        self.incidents, self.records, self.retried = [], [], {}
        self._queues.note_demands(tick.status.demands, tick.now)
        batches = tick.task_news
        if not (self._read_at or batches or self._poller.failure):
            return Tables()  # an actor's death is judged together with its last call
        self.records = records = [record for news in batches for record in news.records]
        for record in records:
            note_ending(record, self.actor_deaths)
        self.incidents += self.actor_deaths.new(tick)
        for news in batches:
            self._as_of = news.as_of
            if news.is_round:
                self._read_at, self._read_since = news.time, {}
            self._read_since |= dict.fromkeys(news.jobs, news.time)
        if records or self._undecided or any(news.is_round or news.jobs for news in batches):
            self._count(records, [key for news in batches for key in news.vanished], tick)
        self.actor_deaths.is_first = False
        return self._tables

    def _count(self, records: list[TaskRecord], vanished: list[Attempt], tick: Tick) -> None:
        counter, reader, listed_jobs = self._counter, self._reader, tick.tables[Job].values()
        counter.ended_jobs = {job.job_id for job in listed_jobs if job.state == "FINISHED"}
        earlier, self._undecided = self._undecided, []
        pairs = [*earlier, *((record, tick.now) for record in records)]
        updates, unlisted = [], list(vanished)
        retried = [task_id for task_id, attempt in vanished if attempt]
        for record, read_at in pairs:
            if update := self._update(record, tick.now - read_at, tick, retried):
                updates.append(update)
            else:  # it may have got a row before its actor was known to be Ray's own
                unlisted.append(record.key)
        counter.forget(vanished)
        self.retried = {key: counter.latest_attempt(key) for key in retried}
        self._interrupted_jobs = {
            job.job_id
            for since, until in reader.losses
            for job in listed_jobs
            if (job.start_time or 0) <= until and (job.end_time or math.inf) > since - JOB_AFTERMATH
        }
        incomplete = self._interrupted_jobs | reader.incomplete_jobs
        if reader.num_unread:
            incomplete |= {job.job_id for job in listed_jobs} - set(counter.ended_jobs)
        groups = counter.rows(self._read_at, incomplete, self._read_since)
        self._list.apply(updates, unlisted, tick.tables, self._read_at, self._read_since)
        self._tables = Tables({TaskGroup.table_name: groups, Task.table_name: self._list.rows})
        self._tables |= self._queues.tables(counter, groups, self._read_at, self._read_since)

    def _update(
        self, record: TaskRecord, waited: float, tick: Tick, retried: list[str]
    ) -> Update | None:
        """Count one attempt. Returns None if it gets no row in `tasks`.

        If the attempt is a retry or has failed, its task's id is added to `retried`.
        """
        status, incident = status_of(record), None
        if status == "failed":
            incident = task_incident(record, tick, self.actor_deaths, self._exits, waited)
            if incident is None:
                self._undecided.append((record, tick.now - waited))
                state = "RUNNING" if record.start_time else "SUBMITTED_TO_WORKER"
                record = dataclasses.replace(record, state=state, end_time=None, death=None)
                status = status_of(record)
            elif incident.death.is_normal:
                status, incident = "cancelled", None
        group = self._counter.add(record, status)
        is_internal = group.is_internal or _is_internal(record, tick.tables)
        group.is_internal = is_internal and group.function != OTHER_FUNCTIONS
        if record.attempt or incident:
            retried.append(record.task_id)
        if is_internal:
            return None
        if incident is None:
            return Update(record, status, group.timing)
        if not (record.is_constructor and incident.caused_by):  # that is the actor's own failure
            self.incidents.append(incident)
        failure_id = incident.caused_by or incident.failure_id
        return Update(record, status, group.timing, incident.death.cause, failure_id)

    def sources(self, tick: Tick) -> Iterator[Source]:
        yield self.source(TaskGroup.table_name)
        kept, unlisted = len(self._list.rows), self._list.num_unlisted
        cut = [Problem.of("tasks_cut", kept=kept, total=kept + unlisted)] if unlisted else []
        yield self.source(Task.table_name, missing=cut)

    def source(
        self, table: str, *, missing: Sequence[Problem] = (), notes: Sequence[Problem] = ()
    ) -> Source:
        """A round can take seconds, so only a request that has failed makes the table stale."""
        reader, failure = self._reader, self._poller.failure
        gaps = [*self._poller.missing, *missing]
        if not self._read_at:
            gaps.append(Problem.of("still_reading"))
        if reader.num_missed:
            gaps.append(Problem.of("tasks_missed", count=reader.num_missed))
        if self._interrupted_jobs:
            gaps.append(Problem.of("tasks_lost"))
        if reader.num_unread:
            gaps.append(Problem.of("tasks_unread", count=reader.num_unread))
        if reader.period > LATE:
            period = duration(round(reader.period, -1))
            notes = [*notes, Problem.of("tasks_late", count=reader.num_stored, period=period)]
        return Source(
            table=table,
            via=self.reader.via,
            as_of=self._as_of,
            complete=not gaps,
            stale=bool(failure),
            **problem_columns(failure or [*gaps, *notes]),
        )

    def _read(self, missing: MissingData) -> None:
        # With GCS fault tolerance, Ray keeps its session, and lists the earlier heads as dead.
        starts = [x.start_time for x in (self.reader.nodes.value or {}).values() if x.is_head]
        if len(starts) > 1 and max(starts) > self._head_restarted_at:
            self._head_restarted_at = max(starts)
            self._reader.note_restart(self._head_restarted_at)
        since = min(clock.now(), self._reader.as_of or math.inf) - JOB_AFTERMATH
        active = [
            job.job_id
            for job in self.other(jobs.Collector).listed
            if job.has_driver and (job.end_time or math.inf) > since
        ]
        self._news.append(self._reader.read(active, missing, is_urgent=self._poller.is_urgent))

    def _list_tasks(
        self, states: StateFilter, job: str | None, limit: int, seen: SeenTasks, gaps: MissingData
    ) -> TaskListing:
        reader = self.reader
        if reader.has_gcs:
            return gcs.list_tasks(reader.gcs(), states, job, limit, seen, gaps)
        dashboard = reader.dashboard()
        if dashboard.identity().session != reader.connection.session:
            raise ReplacedError.of("replaced", address=dashboard.address)
        return http.list_tasks(dashboard, states, job, limit, seen, gaps)


def _is_internal(record: TaskRecord, tables: Tables) -> bool:
    if (actor := record.actor_id and tables[Actor].get((record.actor_id,))) and (
        actor.is_internal or (actor.managed_by == "train" and actor.short_class == WORKER)
    ):
        return True
    job = tables[Job].get((record.job_id,))
    return bool(job and job.is_internal) or bool(_HOUSEKEEPING.search(record.function))
