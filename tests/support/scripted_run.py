"""A Train run whose log lines and task records follow a script. The real code makes its rows."""

import itertools
import json

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.deaths import Death
from ipyray.backends.clients.http.physical import ProcessSample
from ipyray.backends.clients.records import Reservation
from ipyray.backends.clients.task_records import TaskRecord
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.train.barriers import FUNCTION
from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.reports import AttemptReports
from ipyray.backends.subjects.train.rows import run_rows
from ipyray.backends.subjects.train.runs import WatchedRun
from ipyray.backends.subjects.train.schema import TrainRun


def log_line(time, message):
    return json.dumps({"message": message, "timestamp_ns": round(time * 1000) * 10**6}).encode()


def report_line(time, number, metrics, path=None):
    checkpoint = path and f"Checkpoint(filesystem=local, path={path})"
    report = f"TrainingReport(checkpoint={checkpoint}, metrics={metrics}, validation=False)"
    return log_line(time, f"Reporting training result {number}: {report} from rank 0")


class ScriptedRun:
    """Each rank has one GPU. `now` moves on with each step of the script."""

    def __init__(self, ranks=4, *, has_lines=True, stall_after=None):
        self.now, self.ranks, self._has_lines, self._stall_after = (
            1000.0,
            ranks,
            has_lines,
            stall_after,
        )
        self.watched, self._groups, self._ids = (
            WatchedRun(self._actor("run")),
            [],
            itertools.count(),
        )
        self.start()

    def start(self):
        self._number, attempt = 0, len(self._groups) + 1
        self._groups.append(Reservation(f"g{attempt}", self.now, self.now + 1, 1, {"GPU": 1}))
        self._log(f"Attempting to start training worker group of size {self.ranks}")
        self.now += 2
        lines = ["Started training worker group"]
        for rank in range(self.ranks):
            pid = 1000 * attempt + rank
            self.watched.workers[str(pid)] = self._actor(str(pid), pid, f"g{attempt}", (rank,))
            lines.append(f"- (ip=h, pid={pid}) world_rank={rank}, local_rank={rank}, node_rank=0")
        self._log("\n".join(lines))
        self.reports = AttemptReports("run", attempt, self.ranks, self.watched.metrics)
        self.watched.reports[attempt] = self.reports

    def step(self, seconds, metrics="{}", path=None, late=None):
        """All ranks report after so long. `late` has the seconds by which ranks follow the rest."""
        self.now += seconds
        self._number += 1
        self.barrier(late)
        if self._has_lines:
            self.reports.read([report_line(self.now, self._number, metrics, path)], self.now)
            self.reports.take_new(self.now)

    def barrier(self, late=None):
        first = self.now - max((late or {0: 0}).values())
        arrivals = {rank: first + (late or {}).get(rank, 0) for rank in range(self.ranks)}
        self.arrive(arrivals, end=self.now)

    def arrive(self, arrivals, end=None):
        calls = []
        for rank, time in arrivals.items():
            state = "RUNNING" if end is None else "FINISHED"
            call = TaskRecord(str(next(self._ids)), 0, FUNCTION, "01", state, "", None, {})
            call.submit_time, call.start_time, call.end_time = time, time, end
            calls.append((rank, call))
        self.reports.add_calls(calls, 0, max(self.now, *arrivals.values()))

    def stop(self, message="[FailurePolicy] RETRY\nError: boom"):
        """With no message, the run succeeds."""
        self._log(message or "")
        self.reports.read([], self.now)
        self.reports.take_new(self.now)
        for worker in self.watched.workers.values():
            if not worker.dead:
                worker.row, worker.end_time = worker.row.replace(state="DEAD"), self.now
                worker.death = Death("killed")

    def tables(self, after=0, *, is_log_read=True, tasks_age=0, cpu=()):
        """The rows after so many further seconds without a report. `cpu` has each rank's use."""
        self.now += after
        if is_log_read:
            self.reports.read([], self.now)
        self.reports.take_new(self.now)
        self.watched.log_time = self.now
        first_pid = 1000 * len(self._groups)
        context = RunContext(
            self.now,
            processes={str(first_pid + i): ProcessSample(x, None, []) for i, x in enumerate(cpu)},
            actors_read_at=self.now,
            tasks_read_at=self.now - tasks_age,
            stall_after=self._stall_after,
            ray_logs_reports=self._has_lines,
        )
        return Tables.of(run_rows(self.watched, self._groups, context))

    def row(self, after=0, **reading):
        return self.tables(after, **reading)[TrainRun]["run",]

    def _log(self, message):
        self.watched.log.read([log_line(self.now, message)])

    def _actor(self, name, pid=None, group=None, gpus=()):
        place = {"pid": pid, "placement_group_id": group, "gpu_ids": gpus}
        row = Actor(actor_id=name, class_name=name, state="ALIVE", **place)
        return ActorRecord(row, {}, {}, name, None, "h", self.now, None)
