"""All that the dashboard can tell in the GCS's place, for one life of one cluster."""

import functools
import re
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from ipyray.backends.errors import ReplacedError, SourceError
from ipyray.backends.http.actors import ActorReader
from ipyray.backends.http.client import DashboardClient, StatusError
from ipyray.backends.http.fleet import NodeReader, loads_of, v1_report_of
from ipyray.backends.http.groups import GroupReader
from ipyray.backends.http.physical import node_summary
from ipyray.backends.http.state import Given, Id, Milliseconds
from ipyray.backends.http.status_text import Report, parse_report
from ipyray.backends.model import Job
from ipyray.backends.model.actor_records import ActorRecord, variables_of
from ipyray.backends.model.launches import Launches
from ipyray.backends.model.records import (
    About,
    Groups,
    Lacks,
    NodeRecord,
    Status,
    Sums,
    Telemetry,
    V1Report,
    converted,
    demand,
    seconds,
    shapes_lack,
    summed,
)
from ipyray.backends.model.secrets import masked_command

T = TypeVar("T")

FROZEN = 12.0
"""Seconds without a new report. Autoscaler v1, or Ray's stand-in for it, writes one every 5."""
_NO_TELEMETRY = "Ray tells of batch processors only through its GCS port. Forward that too."


class _Driver(Given):
    node_ip_address: str | None = None
    pid: int | None = None


class _Job(Given):
    job_id: Id = None
    status: str
    entrypoint: str | None = None
    start_time: Milliseconds = None
    end_time: Milliseconds = None
    driver_info: _Driver | None = None
    runtime_env: Any = None


def _of_this_cluster(
    read: Callable[["HttpReader", Lacks], T],
) -> Callable[["HttpReader", Lacks], T]:
    """No reply says whose it is, so the dashboard is asked after each."""

    @functools.wraps(read)
    def checked(self: "HttpReader", lacks: Lacks) -> T:
        found, dashboard = read(self, lacks), self._dashboard()
        if dashboard.identity().session != self._session:
            raise ReplacedError(dashboard.address)
        return found

    return checked


def _is_old(report: Report, now: float | None) -> bool:
    """Its time has no zone, so it is compared within the quarter of an hour."""
    clock = re.search(r"\d\d:(\d\d):(\d\d)", report.stamp or "")
    if clock is None or now is None:
        return False
    return (now - 60 * int(clock[1]) - int(clock[2]) + FROZEN) % 900 > 2 * FROZEN


class HttpReader:
    def __init__(self, dashboard: Callable[[], DashboardClient], session: str) -> None:
        self._dashboard, self._session = dashboard, session
        self._nodes, self._groups, self._actors = NodeReader(), GroupReader(), ActorReader()
        self._report, self._reported = Report(), time.monotonic()
        self._moving = False
        """Whether the report has been seen to change."""
        self._v2: bool | None = None
        self._fleet: tuple[float, dict[str, str], Lacks] | None = None
        self._fleet_lock = threading.Lock()

    def session(self, lacks: Lacks) -> str:
        """Most routes go on answering, from memory, for a minute after the GCS has gone."""
        dashboard = self._dashboard()
        session = dashboard.greet().session
        try:
            list(dashboard.stream("/api/gcs_healthz"))
        except StatusError as error:
            if error.status in (500, 503):
                raise SourceError(
                    f"The dashboard at {dashboard.address} answers, but its GCS does not. "
                    "The head node is failing, or the cluster has ended."
                ) from None
        return session

    @_of_this_cluster
    def about(self, lacks: Lacks) -> About:
        if self._v2 is None:  # only v1 writes the JSON, and both write the text
            written = self._text().stamp is not None
            self._v2 = not self._status_json() if written else None
        return About(self._dashboard().identity().ray_version, None, bool(self._v2))

    @_of_this_cluster
    def nodes(self, lacks: Lacks) -> dict[str, NodeRecord]:
        self._read_fleet(lacks)
        return self._nodes.known

    @_of_this_cluster
    def status(self, lacks: Lacks) -> Status:
        texts, report = self._read_fleet(lacks), self._text()
        if report.stamp and time.monotonic() - self._reported > FROZEN:
            raise SourceError(
                f"Ray's monitor has written no report for over {FROZEN:g} s, and the "
                "dashboard has no other figures. See monitor.log, or forward the GCS port too."
            )
        if not self._moving and _is_old(report, self._dashboard().identity().time):
            lacks.append("The last report of Ray's monitor is old, so these figures may be too.")
        loads, in_groups = loads_of(self._nodes.known, texts, lacks)
        waiting = [(demand("task_or_actor", *x[:2]), x.in_groups) for x in report.waiting]
        standing = summed(demand("standing_request", *x[:2]) for x in report.standing)
        missing = shapes_lack(len(waiting))
        missing += ["Ray's monitor has not reported what waits."] * (report.stamp is None)
        missing += [f"{report.unread} lines on what waits make no sense."] * bool(report.unread)
        sums = Sums(in_groups, {row.demand_id: many for row, many in waiting}, report.groups)
        demands = [*(row for row, _ in waiting), *standing]
        return Status(loads, {}, demands, missing, Launches(report.pending), sums)

    @_of_this_cluster
    def jobs(self, lacks: Lacks) -> list[Job]:
        """A job that was submitted has no id until its driver joins."""
        dashboard, rows = self._dashboard(), []
        for job in converted(dashboard.json("/api/jobs/"), _Job.model_validate, "jobs", lacks):
            if job.job_id is not None:
                self._actors.variables.of_jobs[job.job_id] = variables_of(job.runtime_env)
                driver = job.driver_info or _Driver()
                row = Job(
                    job_id=job.job_id,
                    state="RUNNING" if job.status in ("PENDING", "RUNNING") else "FINISHED",
                    start_time=seconds(job.start_time),
                    end_time=seconds(job.end_time),
                    entrypoint=masked_command(job.entrypoint or "", dashboard.secrets),
                    driver_ip=driver.node_ip_address or None,
                    driver_pid=driver.pid or None,
                )
                rows.append(row)
        return rows

    @_of_this_cluster
    def groups(self, lacks: Lacks) -> Groups:
        return self._groups.read(self._dashboard(), lacks)

    @_of_this_cluster
    def actors(self, lacks: Lacks) -> list[ActorRecord]:
        return self._actors.read(self._dashboard(), lacks)

    @_of_this_cluster
    def v1_report(self, lacks: Lacks) -> V1Report | None:
        return v1_report_of(self._status_json(), self._text().pending)

    @property
    def dead_missing(self) -> str | None:
        return self._actors.dead_missing

    def llm(self, lacks: Lacks) -> Telemetry:
        return Telemetry([], _NO_TELEMETRY)

    def _read_fleet(self, lacks: Lacks) -> dict[str, str]:
        """Two feeds need it at once, and it is the dashboard's costliest reply."""
        asked = time.monotonic()
        with self._fleet_lock:
            if self._fleet is None or self._fleet[0] < asked:
                summary, own = node_summary(self._dashboard()), list[str]()
                self._nodes.read(self._dashboard(), summary["summary"], own)
                self._fleet = time.monotonic(), dict(summary.get("nodeLogicalResources") or {}), own
            lacks += self._fleet[2]
            return self._fleet[1]

    def _text(self) -> Report:
        reply = self._dashboard().json("/api/cluster_status", format="1")
        report = parse_report(str(reply["data"]["clusterStatus"]))
        if report.stamp != self._report.stamp:
            self._reported, self._moving = time.monotonic(), self._report.stamp is not None
        self._report = report
        return report

    def _status_json(self) -> dict[str, Any]:
        return dict(self._dashboard().json("/api/cluster_status")["data"]["clusterStatus"] or {})
