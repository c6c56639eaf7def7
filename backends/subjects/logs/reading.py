"""Finds the file that holds the log of an actor, a task, a job or a node, and reads its end."""

import difflib
import fnmatch
import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from ipyray.backends.clients.logs.folders import Folder, LocalFolder, RemoteFolder, checked_name
from ipyray.backends.clients.logs.lookups import TaskLog, actor_runtime_env, job_log, task_logs
from ipyray.backends.clients.logs.tails import Tail
from ipyray.backends.collector.cluster_reader import ClusterReader
from ipyray.backends.collector.connect import is_this_machine
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.limits import MAX_LOG_BYTES, MAX_SEARCHED_LINES, MIB
from ipyray.backends.core.problems import Problem, codes_of
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import listing
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.logs.lines import CONTEXT_LINES, cut, masked_lines, without_markers
from ipyray.backends.subjects.logs.owners import find_owner
from ipyray.backends.subjects.logs.request import Log, LogRequest, joined
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.tasks.schema import Task

REPORT_DELAY = 2.0
"""Seconds to wait for the record of a task. Workers send theirs about once a second."""


class LogReading:
    """One request for a log, against the tables of one tick."""

    def __init__(self, reader: ClusterReader, tables: Tables, request: LogRequest) -> None:
        self._reader, self._tables, self._request = reader, tables, request
        self._source = reader.client()
        self._notes: list[Problem] = []
        self._count = CONTEXT_LINES + (MAX_SEARCHED_LINES if request.grep else request.lines)
        self._suffix = request.stream.removeprefix("std")
        self._owner_id = request.name
        self._runtime_env: object = None
        self._is_empty = False

    def read(self) -> Log:
        kind, name = self._request.kind, self._request.name
        self._owner_id = find_owner(self._tables, kind, name, self._source.secrets)
        readers = {"actor": self._actor, "task": self._task, "job": self._job, "node": self._node}
        return readers[kind]()

    def read_process(self, node_id: str | None, pid: int | None, worker: str | None = None) -> Log:
        """The whole log of a worker process, which may have died."""
        if node_id is None or not (pid or worker):
            raise SourceError.of("log_no_process", owner=self._owner)
        if self._request.kind == "actor":
            self._runtime_env = actor_runtime_env(self._source, self._owner_id)
        folder = self._folder(node_id)
        pattern = f"worker-{worker}-*" if worker else f"worker-*-{pid}"
        names = folder.names(f"{pattern}.{self._suffix}")
        if not names:
            raise SourceError.of("log_not_found", owner=self._owner, node=self._node_name(node_id))
        if len(names) > 1:  # the node has used that process id again
            raise self._ambiguous(node_id, names)
        found_pid = PurePosixPath(names[0]).stem.rpartition("-")[2]
        pid = int(found_pid) if found_pid.isdecimal() else pid
        return self._log(folder.tail(names[0], self._count), node_id, names[0], pid)

    @property
    def _owner(self) -> str:
        return f"{self._request.kind} {self._owner_id}"

    def _actor(self) -> Log:
        actor = self._tables[Actor][self._owner_id,]
        records = (x for x in self._reader.actors.value or () if x.row.actor_id == actor.actor_id)
        worker = next((x.worker_id for x in records if x.row.pid == actor.pid), None)
        log = self.read_process(actor.node_id, actor.pid, worker if actor.pid else None)
        log.has_ended = actor.state == "DEAD"
        if actor.num_restarts and self._is_empty:  # a warning with every reading would be noise
            log.notes.append(Problem.of("log_after_restart"))
        return log

    def _task(self) -> Log:
        task = self._task_record()
        self._runtime_env = task.runtime_env
        if task.node_id and self._request.stream in task.parts:
            tail = self._folder(task.node_id).task_tail(task, self._request.stream, self._count)
            name = PurePosixPath(task.parts[self._request.stream].path).name
            log = self._log(tail, task.node_id, name, task.pid)
        else:
            self._notes.append(
                Problem.of("log_of_actor" if task.is_actors_call else "log_of_process")
            )
            log = self.read_process(task.node_id, task.pid, task.worker_id)
        log.has_ended = task.has_ended
        return log

    def _task_record(self) -> TaskLog:
        """If Ray has dropped the record, the task's row still names its process."""
        task_id, attempt = self._owner_id, self._request.attempt
        rows = [x for key, x in self._tables[Task].items() if key[0] == task_id]
        is_old = any((x.start_time or x.end_time or 9e9) < self._read_at - 5 for x in rows[-1:])
        until = time.monotonic() + (0 if is_old else REPORT_DELAY)
        while True:
            records = [x for x in task_logs(self._source, task_id) if attempt in (None, x.attempt)]
            task = max(records, key=lambda x: (x.node_id is not None, x.attempt), default=None)
            is_reported = task and (task.parts or task.is_actors_call or not task.node_id)
            if is_reported or time.monotonic() > until:
                break
            time.sleep(0.5)
        rows = [x for x in rows if attempt in (None, x.attempt)]
        row = max(rows, key=lambda x: x.attempt, default=None)
        if task and (task.node_id or not row):
            return task
        if row is None:
            advice = "Ray keeps only its latest tasks. cluster.tasks lists some."
            raise SourceError.of("log_name_unknown", kind="task", name=task_id, candidates=advice)
        has_ended, is_call = row.end_time is not None, row.actor_id is not None
        return TaskLog(task_id, row.attempt, row.node_id, None, row.pid, is_call, has_ended, {})

    @property
    def _read_at(self) -> float:
        return self._reader.heartbeat.as_of or 0

    def _job(self) -> Log:
        jobs = self._tables[Job]
        if not (submission_id := jobs[self._owner_id,].submission_id):
            raise SourceError.of("log_of_plain_driver", job=self._owner_id)
        job = job_log(self._source, submission_id)
        self._runtime_env = job.runtime_env
        if (node_id := job.node_id) is None:
            raise SourceError.of("log_no_process", owner=self._owner)
        if self._request.stream == "stderr":
            self._notes.append(Problem.of("log_streams_joined"))
        name = f"job-driver-{submission_id}.log"
        log = self._log(self._folder(node_id).tail(name, self._count), node_id, name)
        outcomes = {x.outcome for x in jobs.values() if x.submission_id == submission_id}
        # A driver may end before its command does. Only the command's end has a known outcome.
        log.has_ended = None not in outcomes and outcomes != {"unknown"}
        return log

    def _node(self) -> Log:
        node_id = self._owner_id
        folder = self._folder(node_id)
        name = checked_name(self._request.file or self._raylet_log(folder))
        try:
            return self._log(folder.tail(name, self._count), node_id, name)
        except SourceError as error:
            if "log_gone" not in codes_of(error.problems):
                raise
        raise self._unknown_file(folder.names, name)

    def _raylet_log(self, folder: Folder) -> str:
        """Nodes on one machine share a folder. Ray numbers the files of all but the first."""
        names = [x for x in folder.names(f"raylet*.{self._suffix}") if x.count(".") <= 2]
        is_first = self._tables[Node][self._owner_id,].is_head
        if len(names) > 1 and not is_first:
            raise self._ambiguous(self._owner_id, names)
        return f"raylet.{self._suffix}"

    def _unknown_file(self, names_of: Callable[[str], list[str]], name: str) -> SourceError:
        parent = name.rpartition("/")[0]
        names = (parent and names_of(f"{parent}/*")) or names_of("*")
        if name in names:
            return SourceError.of("log_gone", name=name)
        names = names_of(f"{name}/*") if f"{name}/" in names else names
        close = fnmatch.filter(names, name[:200]) + difflib.get_close_matches(name, names[:2000])
        names.sort(key=lambda x: (len(x) > 40, x))  # the files of workers come last
        candidates = listing(dict.fromkeys(close + names), 25)
        node = self._node_name(self._owner_id)
        return SourceError.of("log_file_unknown", node=node, name=name[:200], candidates=candidates)

    def _ambiguous(self, node_id: str, names: Sequence[str]) -> SourceError:
        node, candidates = self._node_name(node_id), listing(sorted(names), 10)
        return SourceError.of(
            "log_file_ambiguous", owner=self._owner, node=node, candidates=candidates
        )

    def _node_name(self, node_id: str) -> str:
        node = self._tables[Node].get((node_id,))
        return node.name if node else node_id

    def _folder(self, node_id: str) -> Folder:
        node, name = (self._reader.nodes.value or {}).get(node_id), self._node_name(node_id)
        is_dead = node is not None and not node.alive
        if path := local_folder(self._reader, node_id):
            self._notes += [Problem.of("log_of_dead_node", node=name)] if is_dead else []
            return LocalFolder(path)
        if is_dead:
            raise SourceError.of("log_node_dead", node=name)
        try:
            return RemoteFolder(self._reader.dashboard(), node_id)
        except SourceError as error:
            raise SourceError(
                Problem.of("log_needs_dashboard", node=name), *error.problems
            ) from None

    def _log(self, tail: Tail, node_id: str, file: str, pid: int | None = None) -> Log:
        request = self._request
        lines = masked_lines(tail.lines, self._source.secrets, self._runtime_env)
        if request.kind in ("actor", "task"):
            is_actor = request.kind == "actor" or "log_of_actor" in codes_of(self._notes)
            lines = without_markers(lines, is_actor=is_actor)
        self._is_empty = not lines
        has_earlier_lines = len(tail.lines) >= self._count
        if request.grep:
            lines = lines[-MAX_SEARCHED_LINES:]
            searched = len(lines)
            lines = [line for line in lines if request.grep in line]
            if (has_earlier_lines or tail.is_too_large) and len(lines) < request.lines:
                self._notes.append(Problem.of("log_partly_searched", count=searched))
        elif tail.is_too_large and len(lines) < request.lines:
            self._notes.append(Problem.of("log_too_large", mebibytes=MAX_LOG_BYTES // MIB))
        return Log(
            text=joined([cut(line) for line in lines[-request.lines :]]),
            owner_id=self._owner_id,
            node_id=node_id,
            pid=pid,
            file=file,
            is_open=tail.is_open,
            notes=self._notes,
        )


def local_folder(reader: ClusterReader, node_id: str) -> Path | None:
    """Every node's folder has the same path, so the node's address must be this machine's too."""
    node = (reader.nodes.value or {}).get(node_id)
    if not (node and node.ip and reader.has_gcs and reader.has_session_folder(node)):
        return None
    is_here = os.access(node.logs_dir, os.R_OK | os.X_OK) and is_this_machine(node.ip)
    return Path(node.logs_dir) if is_here else None
