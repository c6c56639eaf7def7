"""`ReportWatcher` follows the log of each attempt's rank 0, and the attempt's task records."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.logs.files import Fetch, LogFollower, RemoteLog
from ipyray.backends.clients.records import MissingData
from ipyray.backends.clients.task_records import TaskRecord
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import Tick
from ipyray.backends.core.log import report_error
from ipyray.backends.subjects.train.barriers import FUNCTION, caller_of
from ipyray.backends.subjects.train.controller_log import worker_log_name
from ipyray.backends.subjects.train.reports import AttemptReports
from ipyray.backends.subjects.train.runs import WatchedRun

_MAX_DEAD_LOG_TRIES = 3
_MAX_UNMATCHED_CALLS = 20_000


class ReportWatcher:
    def __init__(
        self, find_log: Callable[[str, str], tuple[Path | None, Fetch]], remote_period: float
    ) -> None:
        self.secrets: tuple[str, ...] = ()
        self._find_log, self._remote_period = find_log, remote_period
        self._logs = Poller("Train's reports", self._read_logs)
        self._unread: list[tuple[AttemptReports, ActorRecord]] = []
        """The attempts whose logs may have more lines, each with its rank 0."""
        self._ranks: dict[str, tuple[AttemptReports, int]] = {}
        """By actor id, each worker's attempt and rank."""
        self._unmatched: list[TaskRecord] = []
        """The calls of living workers whose ranks are not known yet."""
        self._tasks_read_at = 0.0

    def update(self, runs: Iterable[WatchedRun]) -> list[Poller[Any]]:
        """Find the workers of each attempt, and return the poller if it has work to do."""
        unread, self._ranks = [], {}
        for run in runs:
            for number, num_ranks, workers in run.started_attempts():
                if (reports := run.reports.get(number)) is None:
                    reports = AttemptReports(run.run_id, number, num_ranks, run.metrics)
                    run.reports[number] = reports
                self._ranks |= {x.row.actor_id: (reports, rank) for rank, x in workers.items()}
                if not reports.is_final:
                    unread.append((reports, workers[0]))
        self._unread = sorted(unread, key=lambda pair: pair[1].dead)
        return [self._logs] if unread else []

    def add_calls(self, tick: Tick) -> None:
        batches = tick.task_news
        calls = [x for news in batches for x in news.records if x.function == FUNCTION]
        by_attempt, unmatched = defaultdict(list), []
        for record in (*self._unmatched, *calls):
            if found := self._ranks.get(caller_of(record)):
                by_attempt[found[0]].append((found[1], record))
            else:
                unmatched.append(record)
        living = {x.row.actor_id for x in tick.actors if not x.dead} if unmatched else ()
        self._unmatched = [x for x in unmatched if caller_of(x) in living][-_MAX_UNMATCHED_CALLS:]
        for reports, own in by_attempt.items():
            reports.add_calls(own, self._tasks_read_at, tick.now)
        if vanished := {task_id for news in batches for task_id, _ in news.vanished}:
            for reports in {x for x, _ in self._ranks.values()}:
                reports.barriers.forget(vanished)
        self._tasks_read_at = max([self._tasks_read_at, *(x.as_of or 0 for x in batches)])

    def _read_logs(self, _: MissingData) -> None:
        is_remote = False
        for reports, worker in self._unread:
            if reports.follower is None:
                name = worker_log_name(worker.worker_id or "")
                path, fetch = self._find_log(worker.row.node_id or "", name)
                reports.follower = LogFollower(path, RemoteLog(fetch))
            try:
                reports.read(reports.follower.new_lines(), clock.now(), self.secrets)
            except Exception as error:
                reports.problem = report_error(error, "reading the log of a Train worker")
                reports.failed_tries += worker.dead
            has_given_up = reports.failed_tries >= _MAX_DEAD_LOG_TRIES
            reports.is_final = worker.dead and (not reports.problem or has_given_up)
            is_remote = is_remote or not reports.follower.local
        self._logs.every = self._remote_period if is_remote else 0
