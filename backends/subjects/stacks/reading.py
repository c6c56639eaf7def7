"""Dumps the stacks of one run, actor or task, a few processes at a time."""

import functools
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Executor

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.stack_route import check_profiling, fetch_dump
from ipyray.backends.clients.logs.lookups import TaskLog, actor_runtime_env, task_logs
from ipyray.backends.clients.logs.tails import Line
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.cluster_reader import ClusterReader
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.limits import KIB, MIB
from ipyray.backends.core.problems import Problem, text_of
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import listing
from ipyray.backends.subjects.logs.lines import masked_lines
from ipyray.backends.subjects.logs.owners import MAX_LISTED, find_owner
from ipyray.backends.subjects.stacks.dumps import parse_dump
from ipyray.backends.subjects.stacks.request import (
    DUMP_SECONDS,
    READING_SECONDS,
    REPORT_DELAY,
    Process,
    StackRequest,
    Stacks,
)
from ipyray.backends.subjects.stacks.targets import (
    DumpTarget,
    actor_target,
    find_run,
    find_task,
    rank_targets,
)
from ipyray.backends.subjects.tasks.schema import Task

MAX_DUMP_BYTES, MAX_TOTAL_BYTES = 256 * KIB, 8 * MIB


class StackReading:
    """One request for stacks, against the tables of one tick."""

    def __init__(self, reader: ClusterReader, tables: Tables, pool: Executor) -> None:
        self._tables, self._pool = tables, pool
        try:
            self._dashboard = reader.dashboard()
        except SourceError as error:
            raise SourceError(Problem.of("stacks_need_dashboard"), *error.problems) from None
        self._source: GcsClient | DashboardClient = (
            reader.gcs() if reader.has_gcs else self._dashboard
        )
        self._nodes = reader.nodes.value or {}
        self._until = time.monotonic() + READING_SECONDS
        self._sizes: list[int] = []

    def read(self, request: StackRequest) -> Stacks:
        check_profiling(self._dashboard)
        tables, name, secrets = self._tables, request.name, self._dashboard.secrets
        if request.kind == "task":
            return self._read_task(find_task(tables, name, secrets))
        if request.kind == "run":
            owner_id = (run := find_run(tables, name, secrets)).run_id
            targets = rank_targets(tables, run)
        else:
            owner_id = find_owner(tables, "actor", name, secrets)
            targets = [actor_target(tables, owner_id)]
        if (alive := next((x.process.actor_id for x in targets if x.pid), None)) is None:
            raise SourceError.of("stacks_no_process", owner=f"{request.kind} {owner_id}")
        return self._read_all(targets, actor_runtime_env(self._source, alive))

    def _read_task(self, task_id: str) -> Stacks:
        """A worker goes on to other tasks, so Ray is asked about this one before and after."""
        if (task := self._running(task_id)) is None:
            raise SourceError.of("stacks_no_process", owner=f"task {task_id}")
        row = self._tables[Task].get((task_id, task.attempt))
        process = Process(task_id=task_id, actor_id=row.actor_id if row else None)
        stacks = self._read_all([DumpTarget(process, task.node_id, task.pid)], task.runtime_env)
        time.sleep(REPORT_DELAY)
        if (later := self._running(task_id)) is None or later.attempt != task.attempt:
            stacks.notes.append(Problem.of("stacks_task_ended"))
        return stacks

    def _running(self, task_id: str) -> TaskLog | None:
        attempts = task_logs(self._source, task_id)
        return next((x for x in attempts if x.pid and not x.has_ended), None)

    def _read_all(self, targets: list[DumpTarget], runtime_env: object) -> Stacks:
        @functools.cache
        def safe(text: str) -> str:
            lines = [Line(text.encode(), is_cut=False)]
            return " ".join(masked_lines(lines, self._dashboard.secrets, runtime_env))

        began = clock.now()
        problems = list(self._pool.map(lambda target: self._dump(target, safe), targets))
        processes = [target.process for target in targets]
        notes = problems[0] if len(targets) == 1 else _by_rank(processes, problems)
        if not (read := [process for process in processes if process.threads]):
            raise SourceError(*notes)
        return Stacks(time=began, processes=read, notes=notes)

    def _dump(self, target: DumpTarget, safe: Callable[[str], str]) -> list[Problem]:
        """Fills in the threads of the target's process, and returns what went wrong."""
        process, node_id, pid = target
        if time.monotonic() > self._until or sum(self._sizes) > MAX_TOTAL_BYTES:
            size = MAX_TOTAL_BYTES // MIB
            return [Problem.of("stacks_over_limit", seconds=READING_SECONDS, mebibytes=size)]
        node = self._nodes.get(node_id or "")
        if not (node_id and node and node.alive and pid):
            return [Problem.of("stacks_process_gone")]
        try:
            text = fetch_dump(self._dashboard, node_id, node.ip, pid, DUMP_SECONDS, MAX_DUMP_BYTES)
        except SourceError as error:
            return list(error.problems)
        self._sizes.append(len(text))
        process.threads = parse_dump(text[:MAX_DUMP_BYTES].decode(errors="replace"), safe)
        if len(text) > MAX_DUMP_BYTES:
            return [Problem.of("stacks_cut", kibibytes=MAX_DUMP_BYTES // KIB)]
        return [] if process.threads else [Problem.of("stacks_empty")]


def _by_rank(processes: list[Process], problems: list[list[Problem]]) -> list[Problem]:
    """Each cause once, after the ranks that it concerns."""
    ranks, causes = defaultdict[str, list[int]](list), {}
    for process, cause in zip(processes, problems, strict=True):
        if cause:
            causes[text_of(cause)] = cause
            ranks[text_of(cause)].append(process.world_rank or 0)
    notes = []
    for text, cause in causes.items():
        noun = "ranks" if len(ranks[text]) > 1 else "rank"
        numbers = listing(map(str, sorted(ranks[text])), MAX_LISTED)
        notes += [Problem.of("stacks_of_ranks", ranks=f"{noun} {numbers}"), *cause]
    return notes
