"""`RunWatcher` finds Train runs among the actors, and polls their logs and their workers."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ipyray.backends.clients.actor_records import (
    CONTROLLER,
    STATE_ACTOR,
    WORKER,
    ActorRecord,
    by_process,
)
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.physical import GpuSample, ProcessSample, read_processes
from ipyray.backends.clients.logs.files import Fetch, LogFollower, RemoteLog, last_lines
from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.poller import Poller
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.row import Row
from ipyray.backends.subjects.train.controller_log import (
    ControllerLog,
    controller_log_name,
    worker_log_name,
)
from ipyray.backends.subjects.train.metrics import MetricStore
from ipyray.backends.subjects.train.records import TrainAttemptRecord, TrainRunRecord
from ipyray.backends.subjects.train.reports import AttemptReports
from ipyray.backends.subjects.train.tracking import read_tracked_runs
from ipyray.backends.subjects.train.worker_errors import last_error, truncated_ranks

RUNS_KEPT = 200
_MAX_WORKER_LOGS = 4
"""How many workers' logs are read for one attempt. Train quotes equal errors only once."""
_MAX_WORKER_LOG_TRIES = 3
_DEAD_LOG_RETRY = 60.0
"""Seconds between tries to read a dead controller's log, which was probably lost with its node."""


@dataclass
class WatchedRun:
    """All that has been read about one run.

    ipyray keeps its own copy, because Ray forgets dead actors and a log is lost with its node.
    """

    controller: ActorRecord
    workers: dict[str, ActorRecord] = field(default_factory=dict)
    log: ControllerLog = field(default_factory=ControllerLog)
    follower: LogFollower | None = None
    log_time: float | None = None
    """When the last successful reading of the log began."""
    log_problem: list[Problem] | None = None
    log_retry_at: float = 0
    tracked: TrainRunRecord | None = None
    deaths_seen: dict[str, float] = field(default_factory=dict)
    """By actor id, when the collector first saw that the actor was dead."""
    worker_errors: dict[int, dict[int, str | None]] = field(default_factory=dict)
    """The errors in the workers' own logs, by attempt and rank."""
    worker_log_tries: int = 0
    last_gpus: dict[str, list[GpuSample]] = field(default_factory=dict)
    """By actor id, the latest reading of each worker's GPUs."""
    reports: dict[int, AttemptReports] = field(default_factory=dict)
    """By attempt."""
    metrics: MetricStore = field(init=False)
    tasks_read_at: float | None = None
    """When all unfinished tasks of its job were last read."""
    is_unfinished: bool = False
    """Whether the task records show that the driver's call of the controller has not succeeded."""
    was_interrupted: bool = False
    """Whether the driver has asked the controller to abort. Its first call may then return too."""
    final_rows: list[Row] | None = None
    """The run's rows, once they can no longer change. The run is then not polled again."""

    def __post_init__(self) -> None:
        self.metrics = MetricStore(self.run_id)

    @property
    def run_id(self) -> str:
        return self.controller.row.actor_id

    @property
    def has_unread_reports(self) -> bool:
        found = (self.reports.get(number) for number, _, _ in self.started_attempts())
        return not all(reports and reports.is_final and not reports.has_new for reports in found)

    def started_attempts(self) -> Iterator[tuple[int, int, dict[int, ActorRecord]]]:
        """The attempts whose rank 0 is known: the number, the size and the workers by rank."""
        actors = by_process(self.workers.values())
        for number, attempt in enumerate(self.log.record.attempts, 1):
            workers = {
                x.world: actors[x.ip, x.pid] for x in attempt.ranks if (x.ip, x.pid) in actors
            }
            if 0 in workers:
                yield number, len(attempt.ranks), workers

    def attempts_with_unread_errors(self) -> list[tuple[int, TrainAttemptRecord]]:
        numbered = enumerate(self.log.record.attempts, 1)
        return [
            (number, x) for number, x in numbered if x.error and number not in self.worker_errors
        ]


class RunWatcher:
    def __init__(
        self,
        dashboard: Callable[[], DashboardClient],
        find_log: Callable[[str, str], tuple[Path | None, Fetch]],
        remote_period: float,
    ) -> None:
        self.runs: dict[str, WatchedRun] = {}
        self.dropped_old_runs = False
        self._dashboard, self._find_log, self._remote_period = dashboard, find_log, remote_period
        self.logs = Poller("Train's logs", self._read_logs)
        self.tracking = Poller("tracked Train runs", self._read_tracking, remote_period)
        self.processes = Poller("Train's workers", self._read_processes, remote_period)

    def update(self, actors: list[ActorRecord]) -> list[Poller[Any]]:
        """Update the runs from the list of actors, and return the pollers that have work to do."""
        self._update_runs(actors)
        runs = self.active_runs()
        pollers: list[Poller[Any]] = [self.logs] if runs else []
        if self._living_workers():
            pollers.append(self.processes)
        # A request for tracked runs makes the dashboard connect to the cluster as a driver, so it
        # is made only if a log cannot be read.
        tracking = any(_is_state_actor(actor) for actor in actors)
        if tracking and any(run.log_problem for run in runs):
            pollers.append(self.tracking)
        return pollers

    def _update_runs(self, actors: Iterable[ActorRecord]) -> None:
        runs = dict(self.runs)
        worker_actors = []
        for actor in actors:
            if actor.row.class_name == CONTROLLER:
                runs.setdefault(actor.row.actor_id, WatchedRun(actor)).controller = actor
            elif actor.row.class_name == WORKER:
                worker_actors.append(actor)
        by_age = sorted(runs.values(), key=_recency)
        self.dropped_old_runs = self.dropped_old_runs or len(by_age) > RUNS_KEPT
        self.runs = {run.run_id: run for run in by_age[-RUNS_KEPT:]}
        workers: dict[str, dict[str, ActorRecord]] = {}  # by owner, then by actor id
        for actor in worker_actors:
            owner = actor.owner_worker_id or self._likely_owner(actor)
            workers.setdefault(owner or "?", {})[actor.row.actor_id] = actor
        owners = {run.controller.worker_id: run for run in self.active_runs()}
        for owner, run in owners.items():
            # The dict is replaced, not changed, because the pollers' threads may be reading it.
            run.workers = run.workers | workers.get(owner or "", {})
            for actor in (run.controller, *run.workers.values()):
                if actor.dead:
                    run.deaths_seen.setdefault(actor.row.actor_id, clock.now())

    def _likely_owner(self, worker: ActorRecord) -> str | None:
        """The worker id of the controller that probably owns this worker.

        The dashboard does not give the owner of a living actor. Choose the run whose log lists the
        worker, or else the only living run of the same job.
        """
        runs = [x for x in self.active_runs() if x.controller.row.job_id == worker.row.job_id]
        for run in runs:
            ranks = (rank for attempt in run.log.record.attempts for rank in attempt.ranks)
            if (worker.ip, worker.row.pid) in {(rank.ip, rank.pid) for rank in ranks}:
                return run.controller.worker_id
        living = [run for run in runs if not run.controller.dead]
        return living[0].controller.worker_id if len(living) == 1 and not worker.dead else None

    def active_runs(self) -> list[WatchedRun]:
        return [run for run in self.runs.values() if run.final_rows is None]

    def _living_workers(self) -> list[str]:
        workers = (worker for run in self.active_runs() for worker in run.workers.values())
        return [worker.row.actor_id for worker in workers if worker.row.state == "ALIVE"]

    def _read_logs(self, _: MissingData) -> None:
        remote = False
        for run in reversed(self.active_runs()):
            controller = run.controller
            node_id, worker_id = controller.row.node_id, controller.worker_id
            if node_id is None or worker_id is None or controller.row.state == "PENDING_CREATION":
                continue  # the log does not exist until the controller's constructor has run
            if controller.dead and run.log_problem and clock.now() < run.log_retry_at:
                continue
            if run.follower is None:
                path, fetch = self._find_log(node_id, controller_log_name(worker_id))
                run.follower = LogFollower(path, RemoteLog(fetch))
            began = clock.now()
            try:
                run.log.read(run.follower.new_lines())
            except Exception as error:
                run.log_problem = report_error(error, "reading a Train log")
                run.log_retry_at = began + _DEAD_LOG_RETRY
            else:
                run.log_time, run.log_problem = began, None
            self._read_errors(run)
            remote = remote or not run.follower.local
        self.logs.every = self._remote_period if remote else 0

    def _read_errors(self, run: WatchedRun) -> None:
        """Read full errors from the workers' logs. If a log is lost, the truncated error stays."""
        for number, attempt in run.attempts_with_unread_errors():
            wanted, found = truncated_ranks(attempt.error or "")[:_MAX_WORKER_LOGS], {}
            workers = by_process(run.workers.values() if wanted else ())
            try:
                for rank in (rank for rank in attempt.ranks if rank.world in wanted):
                    if (worker := workers.get((rank.ip, rank.pid))) and worker.row.node_id:
                        name = worker_log_name(worker.worker_id or "")
                        lines = last_lines(*self._find_log(worker.row.node_id, name))
                        found[rank.world] = last_error(lines)
            except (OSError, SourceError):
                run.worker_log_tries += 1
                if run.worker_log_tries < _MAX_WORKER_LOG_TRIES:
                    return
            run.worker_errors[number], run.worker_log_tries = found, 0

    def _read_tracking(self, _: MissingData) -> None:
        for run_id, record in read_tracked_runs(self._dashboard()).items():
            if run := self.runs.get(run_id):
                run.tracked = record

    def _read_processes(self, missing: MissingData) -> dict[str, ProcessSample]:
        return read_processes(self._dashboard(), self._living_workers(), missing)


def _is_state_actor(actor: ActorRecord) -> bool:
    """Train v1 has an actor of the same class, so the actor's name is checked too."""
    row = actor.row
    return (row.class_name, row.name, row.state) == (STATE_ACTOR, "train_v2_state_actor", "ALIVE")


def _recency(run: WatchedRun) -> tuple[bool, float, str]:
    return not run.controller.dead, run.controller.start_time or 0, run.run_id
