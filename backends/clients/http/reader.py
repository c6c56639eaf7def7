"""Everything that is read from the dashboard when the GCS cannot be reached."""

import functools
import math
import re
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from ipyray.backends.clients.actor_records import ActorRecord, variables_of
from ipyray.backends.clients.http.actors import ActorReader
from ipyray.backends.clients.http.client import DashboardClient, StatusError
from ipyray.backends.clients.http.groups import GroupReader
from ipyray.backends.clients.http.nodes import NodeReader, loads_of, v1_report_of
from ipyray.backends.clients.http.physical import node_summary
from ipyray.backends.clients.http.state import Given, Id, Milliseconds
from ipyray.backends.clients.http.status_text import Report, parse_report
from ipyray.backends.clients.job_names import job_name, job_user, submission_id_of
from ipyray.backends.clients.job_outcomes import is_running, outcome_of
from ipyray.backends.clients.launches import checked_launches
from ipyray.backends.clients.records import (
    ClusterInfo,
    Groups,
    MissingData,
    NodeRecord,
    Status,
    Sums,
    V1Report,
    converted,
    demand,
    missing_shapes,
    parsing_reply,
    seconds,
    summed,
)
from ipyray.backends.core.errors import ReplacedError, SourceError
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.secrets.masking import masked_command
from ipyray.backends.subjects.jobs.schema import Job

T = TypeVar("T")

MAX_REPORT_AGE = 12.0
"""Seconds without a new report. Ray's monitor writes one every 5 s under autoscaler v1 or none."""


class _Driver(Given):
    node_ip_address: str | None = None
    pid: int | None = None


class _Job(Given):
    job_id: Id = None
    submission_id: str | None = None
    status: str
    entrypoint: str | None = None
    start_time: Milliseconds = None
    end_time: Milliseconds = None
    driver_info: _Driver | None = None
    runtime_env: Any = None
    metadata: dict[str, Any] | None = None


def _checks_session(
    read: Callable[["HttpReader", MissingData], T],
) -> Callable[["HttpReader", MissingData], T]:
    """Replies do not name their cluster, so the dashboard's session is checked after each one."""

    @functools.wraps(read)
    def checked(self: "HttpReader", missing: MissingData) -> T:
        found, dashboard = read(self, missing), self._dashboard()
        if dashboard.identity().session != self._session:
            raise ReplacedError.of("replaced", address=dashboard.address)
        return found

    return checked


def _is_old(report: Report, now: float | None) -> bool:
    """The report's time has no time zone, so only its place in a quarter of an hour is compared."""
    clock = re.search(r"\d\d:(\d\d):(\d\d)", report.stamp or "")
    if clock is None or now is None:
        return False
    return (now - 60 * int(clock[1]) - int(clock[2]) + MAX_REPORT_AGE) % 900 > 2 * MAX_REPORT_AGE


class HttpReader:
    def __init__(self, dashboard: Callable[[], DashboardClient], session: str) -> None:
        self._dashboard, self._session = dashboard, session
        self._nodes, self._groups, self._actors = NodeReader(), GroupReader(), ActorReader()
        self._report, self._reported = Report(), time.monotonic()
        self._report_has_changed = False
        self._v2: bool | None = None
        self._nodes_read_at = -math.inf
        self._usage_texts: dict[str, str] = {}
        self._missing_nodes: MissingData = []
        self._nodes_lock = threading.Lock()

    def session(self, missing: MissingData) -> str:
        """Most routes go on answering, from memory, for a minute after the GCS has gone."""
        dashboard = self._dashboard()
        session = dashboard.recheck().session
        try:
            list(dashboard.stream("/api/gcs_healthz"))
        except StatusError as error:
            if error.status in (500, 503):
                raise SourceError.of("gcs_down", address=dashboard.address) from None
        return session

    @_checks_session
    def about(self, missing: MissingData) -> ClusterInfo:
        if self._v2 is None:  # only v1 writes the JSON, and both write the text
            written = self._read_report().stamp is not None
            self._v2 = not self._status_json() if written else None
        return ClusterInfo(self._dashboard().identity().ray_version, None, bool(self._v2))

    @_checks_session
    def nodes(self, missing: MissingData) -> dict[str, NodeRecord]:
        self._read_nodes(missing)
        return self._nodes.known

    @_checks_session
    def status(self, missing: MissingData) -> Status:
        texts, report = self._read_nodes(missing), self._read_report()
        if report.stamp and time.monotonic() - self._reported > MAX_REPORT_AGE:
            raise SourceError.of("report_stopped", seconds=MAX_REPORT_AGE)
        if not self._report_has_changed and _is_old(report, self._dashboard().identity().time):
            missing.append(Problem.of("report_old"))
        loads, in_groups = loads_of(self._nodes.known, texts, missing)
        waiting = [
            (demand("task_or_actor", x.resources, x.num_waiting), x.in_groups)
            for x in report.waiting
        ]
        standing = summed(
            demand("standing_request", x.resources, x.num_waiting) for x in report.standing
        )
        missing_demands = missing_shapes(len(waiting))
        if report.stamp is None:
            missing_demands.append(Problem.of("report_missing"))
        if report.unread:
            missing_demands.append(Problem.of("report_unreadable", count=report.unread))
        sums = Sums(in_groups, {row.demand_id: count for row, count in waiting}, report.groups)
        demands = [*(row for row, _ in waiting), *standing]
        return Status(loads, {}, demands, missing_demands, checked_launches(report.pending), sums)

    @_checks_session
    def jobs(self, missing: MissingData) -> list[Job]:
        """The dashboard leaves out Ray's own drivers, and all but a submitted job's last one."""
        dashboard, rows = self._dashboard(), []
        reply = dashboard.json("/api/jobs/")
        with parsing_reply():
            jobs = list(reply)
        for job in converted(jobs, _Job.model_validate, "jobs", missing):
            if job.job_id is not None:
                self._actors.variables.of_jobs[job.job_id] = variables_of(job.runtime_env)
            submission_id = submission_id_of(job.submission_id, dashboard.secrets)
            driver = job.driver_info or _Driver()
            if job_id := job.job_id or submission_id:
                entrypoint = masked_command(job.entrypoint or "", dashboard.secrets)
                row = Job(
                    job_id=job_id,
                    state="RUNNING" if is_running(job.status) else "FINISHED",
                    start_time=seconds(job.start_time),
                    end_time=seconds(job.end_time),
                    entrypoint=entrypoint,
                    driver_ip=driver.node_ip_address or None,
                    driver_pid=driver.pid or None,
                    submission_id=submission_id,
                    outcome=outcome_of(job.status, submitted=submission_id is not None),
                    name=job_name(job.metadata or {}, submission_id, entrypoint),
                    user=job_user(job.metadata or {}),
                    is_pending=job.status == "PENDING",
                )
                rows.append(row)
        return rows

    @_checks_session
    def groups(self, missing: MissingData) -> Groups:
        return self._groups.read(self._dashboard(), missing)

    @_checks_session
    def actors(self, missing: MissingData) -> list[ActorRecord]:
        return self._actors.read(self._dashboard(), missing)

    @_checks_session
    def v1_report(self, missing: MissingData) -> V1Report | None:
        return v1_report_of(self._status_json(), self._read_report().pending)

    @property
    def missing_dead_actors(self) -> MissingData:
        return self._actors.missing_dead_actors

    def _read_nodes(self, missing: MissingData) -> dict[str, str]:
        """Returns each node's usage text. Two pollers share this request, as it is costly."""
        requested_at = time.monotonic()
        with self._nodes_lock:
            if self._nodes_read_at < requested_at:
                summary, gaps = node_summary(self._dashboard()), MissingData()
                self._nodes.read(self._dashboard(), summary.nodes, gaps)
                self._usage_texts, self._missing_nodes = summary.usage_texts, gaps
                self._nodes_read_at = time.monotonic()
            missing += self._missing_nodes
            return self._usage_texts

    def _read_report(self) -> Report:
        reply = self._dashboard().json("/api/cluster_status", format="1")
        with parsing_reply():
            text = str(reply["data"]["clusterStatus"])
        report = parse_report(text)
        if report.stamp != self._report.stamp:
            self._reported, self._report_has_changed = (
                time.monotonic(),
                self._report.stamp is not None,
            )
        self._report = report
        return report

    def _status_json(self) -> dict[str, Any]:
        reply = self._dashboard().json("/api/cluster_status")
        with parsing_reply():
            return dict(reply["data"]["clusterStatus"] or {})
