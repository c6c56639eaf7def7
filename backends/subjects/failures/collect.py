"""Fills the table of groups of like failures."""

from collections.abc import Iterator
from typing import Any

from ipyray.backends.clients.deaths import Death
from ipyray.backends.clients.job_failures import job_death, submission_records
from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.failures.groups import LOST, RECOVERED, RETRYING, FailureGroups
from ipyray.backends.subjects.failures.incidents import Incident
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.jobs import collect as jobs
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.tasks import collect as tasks

MAX_JOBS_PER_READING = 50
_TASK_FATES = {"finished": RECOVERED, "waiting": RETRYING, "running": RETRYING}


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._groups = FailureGroups()
        self._job_reader = Poller("why its jobs failed", self._read_jobs)
        self._job_deaths: dict[str, Death] = {}
        """By job id, those that have been read and not yet counted."""
        self._jobs_read: set[str] = set()

    def follow_ups(self) -> list[Poller[Any]]:
        return [self._job_reader] if self._unread_jobs() else []

    def tables(self, tick: Tick) -> Tables:
        found, groups = tick.build(self.other(tasks.Collector)), self._groups
        for incident in (*found.incidents, *self._job_incidents(tick)):
            # The call that a trial's death breaks off is no further trial.
            if incident.kind != "trial" or not incident.task_id or _is_own_error(incident):
                groups.add(incident)
        for task_id, (status, attempt) in found.retried.items():
            groups.note_fate(task_id, _TASK_FATES.get(status, LOST), was_retried=attempt > 0)
        for actor in found.actor_deaths.affected:
            has_failed = actor.dead and found.actor_deaths.has_failed(actor.row)
            is_back = actor.row.state in ("ALIVE", "DEAD")
            fate = LOST if has_failed else RECOVERED if is_back else RETRYING
            groups.note_fate(actor.row.actor_id, fate, was_retried=bool(actor.row.num_restarts))
        return Tables({FailureGroup.table_name: groups.rows()})

    def sources(self, tick: Tick) -> Iterator[Source]:
        notes = [] if self.reader.has_gcs else [Problem.of("worker_exits_unknown")]
        yield self.other(tasks.Collector).source("failures", notes=notes)

    def _unread_jobs(self) -> list[Job]:
        listed = self.other(jobs.Collector).listed
        return [x for x in listed if x.outcome == "failed" and x.job_id not in self._jobs_read]

    def _read_jobs(self, _: MissingData) -> None:
        reader = self.reader
        client = reader.client()
        latest = sorted(self._unread_jobs(), key=lambda job: -(job.end_time or 0))
        latest = latest[:MAX_JOBS_PER_READING]
        records = submission_records(client, [job.submission_id or "" for job in latest])
        for job in latest:
            self._job_deaths[job.job_id] = job_death(records[job.submission_id or ""])
            self._jobs_read.add(job.job_id)

    def _job_incidents(self, tick: Tick) -> Iterator[Incident]:
        for job_id in list(self._job_deaths):
            death = self._job_deaths.pop(job_id)
            if job := tick.tables[Job].get((job_id,)):
                name = job.name or job.submission_id or job_id
                yield Incident("job", name, job_id, death, job.end_time)


def _is_own_error(incident: Incident) -> bool:
    return incident.caused_by in (None, incident.origin_id)
