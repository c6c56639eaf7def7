"""Gather what is known of each Train run: its actors, its controller's log, and its tracking."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.feed import Feed, explain
from ipyray.backends.errors import SourceError
from ipyray.backends.http.client import DashboardClient
from ipyray.backends.http.physical import GpuSample, ProcessSample, read_processes
from ipyray.backends.http.train import read_tracked_runs
from ipyray.backends.logs.files import Fetch, Follower, RemoteLog, last_lines
from ipyray.backends.logs.train import ControllerLog, controller_log_name, worker_log_name
from ipyray.backends.logs.train_errors import cut_ranks, last_error
from ipyray.backends.model import Row
from ipyray.backends.model.actor_records import (
    CONTROLLER,
    STATE_ACTOR,
    WORKER,
    ActorRecord,
    by_process,
)
from ipyray.backends.model.records import Lacks
from ipyray.backends.model.run_story import AttemptStory, RunStory

RUNS_KEPT = 200
ERRORS_READ = 4
"""Workers' logs that are read for one attempt. Train quotes alike errors only once."""
ERROR_TRIES = 3
DEAD_LOG_RETRY = 60.0
"""Seconds between tries at the log of a dead controller. It has probably gone with its node."""


@dataclass
class Run:
    """Kept here, since Ray forgets dead actors in time, and a log goes with its node."""

    controller: ActorRecord
    workers: dict[str, ActorRecord] = field(default_factory=dict)
    log: ControllerLog = field(default_factory=ControllerLog)
    follower: Follower | None = None
    log_time: float | None = None
    """When the last good reading of the log began."""
    log_problem: str | None = None
    log_retry: float = 0
    tracked: RunStory | None = None
    deaths_seen: dict[str, float] = field(default_factory=dict)
    """By actor id, on the collector's clock."""
    errors: dict[int, dict[int, str | None]] = field(default_factory=dict)
    """What workers logged of their errors, by attempt and rank."""
    error_tries: int = 0
    last_gpus: dict[str, list[GpuSample]] = field(default_factory=dict)
    """By actor id."""
    final: list[Row] | None = None
    """Its rows, once they can change no more."""

    @property
    def run_id(self) -> str:
        return self.controller.row.actor_id

    def errors_unread(self) -> list[tuple[int, AttemptStory]]:
        numbered = enumerate(self.log.story.attempts, 1)
        return [(number, x) for number, x in numbered if x.error and number not in self.errors]


class TrainSources:
    def __init__(
        self,
        dashboard: Callable[[], DashboardClient],
        find_log: Callable[[str, str], tuple[Path | None, Fetch]],
        remote_period: float,
    ) -> None:
        self.runs: dict[str, Run] = {}
        self.cut = False
        """Whether older runs were left out."""
        self._dashboard, self._find_log, self._remote_period = dashboard, find_log, remote_period
        self.logs = Feed("Train's logs", self._read_logs)
        self.tracking = Feed("tracked Train runs", self._read_tracking, remote_period)
        self.processes = Feed("Train's workers", self._read_processes, remote_period)

    def feeds(self, actors: list[ActorRecord]) -> list[Feed[Any]]:
        """Take note of Train's actors, and return the feeds that have something to read."""
        self._note(actors)
        runs = self._open_runs()
        feeds: list[Feed[Any]] = [self.logs] if runs else []
        if self._living_workers():
            feeds.append(self.processes)
        # The route makes the dashboard join as a driver, so it is asked only for what a log lacks.
        tracking = any(_is_state_actor(actor) for actor in actors)
        if tracking and any(run.log_problem for run in runs):
            feeds.append(self.tracking)
        return feeds

    def _note(self, actors: Iterable[ActorRecord]) -> None:
        runs = dict(self.runs)
        listed = []
        for actor in actors:
            if actor.row.class_name == CONTROLLER:
                runs.setdefault(actor.row.actor_id, Run(actor)).controller = actor
            elif actor.row.class_name == WORKER:
                listed.append(actor)
        by_age = sorted(runs.values(), key=_recency)
        self.cut = self.cut or len(by_age) > RUNS_KEPT
        self.runs = {run.run_id: run for run in by_age[-RUNS_KEPT:]}
        workers: dict[str, dict[str, ActorRecord]] = {}  # by owner, then by actor id
        for actor in listed:
            owner = actor.owner_worker_id or self._likely_owner(actor)
            workers.setdefault(owner or "?", {})[actor.row.actor_id] = actor
        owners = {run.controller.worker_id: run for run in self._open_runs()}
        for owner, run in owners.items():
            # Replaced, never altered: the feeds' threads may be reading it.
            run.workers = run.workers | workers.get(owner or "", {})
            for actor in (run.controller, *run.workers.values()):
                if actor.dead:
                    run.deaths_seen.setdefault(actor.row.actor_id, clock.now())

    def _likely_owner(self, worker: ActorRecord) -> str | None:
        """The dashboard names no living actor's owner: the run that ranks it, or the only one."""
        runs = [x for x in self._open_runs() if x.controller.row.job_id == worker.row.job_id]
        for run in runs:
            ranks = (rank for attempt in run.log.story.attempts for rank in attempt.ranks)
            if (worker.ip, worker.row.pid) in {(rank.ip, rank.pid) for rank in ranks}:
                return run.controller.worker_id
        living = [run for run in runs if not run.controller.dead]
        return living[0].controller.worker_id if len(living) == 1 and not worker.dead else None

    def _open_runs(self) -> list[Run]:
        return [run for run in self.runs.values() if run.final is None]

    def _living_workers(self) -> list[str]:
        workers = (worker for run in self._open_runs() for worker in run.workers.values())
        return [worker.row.actor_id for worker in workers if worker.row.state == "ALIVE"]

    def _read_logs(self, _: Lacks) -> None:
        remote = False
        for run in reversed(self._open_runs()):
            node_id, worker_id = run.controller.row.node_id, run.controller.worker_id
            # A controller makes its log in its constructor.
            if (
                node_id is None
                or worker_id is None
                or run.controller.row.state == "PENDING_CREATION"
            ):
                continue
            if run.controller.dead and run.log_problem and clock.now() < run.log_retry:
                continue
            if run.follower is None:
                path, fetch = self._find_log(node_id, controller_log_name(worker_id))
                run.follower = Follower(path, RemoteLog(fetch))
            began = clock.now()
            try:
                run.log.read(run.follower.new_lines())
            except Exception as error:
                run.log_problem = explain(error)
                run.log_retry = began + DEAD_LOG_RETRY
            else:
                run.log_time, run.log_problem = began, None
            self._read_errors(run)
            remote = remote or not run.follower.local
        self.logs.every = self._remote_period if remote else 0

    def _read_errors(self, run: Run) -> None:
        """If a worker's log has gone with its node, the controller's quote stands."""
        for number, attempt in run.errors_unread():
            wanted, found = cut_ranks(attempt.error or "")[:ERRORS_READ], {}
            workers = by_process(run.workers.values() if wanted else ())
            try:
                for rank in (rank for rank in attempt.ranks if rank.world in wanted):
                    if (worker := workers.get((rank.ip, rank.pid))) and worker.row.node_id:
                        name = worker_log_name(worker.worker_id or "")
                        lines = last_lines(*self._find_log(worker.row.node_id, name))
                        found[rank.world] = last_error(lines)
            except (OSError, SourceError):
                run.error_tries += 1
                if run.error_tries < ERROR_TRIES:
                    return
            run.errors[number], run.error_tries = found, 0

    def _read_tracking(self, _: Lacks) -> None:
        for run_id, story in read_tracked_runs(self._dashboard()).items():
            if run := self.runs.get(run_id):
                run.tracked = story

    def _read_processes(self, lacks: Lacks) -> dict[str, ProcessSample]:
        return read_processes(self._dashboard(), self._living_workers(), lacks)


def _is_state_actor(actor: ActorRecord) -> bool:
    """Train v1 has an actor of the same class, under another name."""
    row = actor.row
    return (row.class_name, row.name, row.state) == (STATE_ACTOR, "train_v2_state_actor", "ALIVE")


def _recency(run: Run) -> tuple[bool, float, str]:
    return not run.controller.dead, run.controller.start_time or 0, run.run_id
