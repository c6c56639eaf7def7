"""Fetches the end of each failure's log. It is slow on purpose, so that a storm adds no load."""

import time
from dataclasses import dataclass

from ipyray.backends.collector.cluster_reader import ClusterReader
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.limits import (
    MAX_FAILURE_LOG_CHARS,
    MAX_FAILURE_LOG_LINES,
    MAX_FAILURE_LOGS,
)
from ipyray.backends.core.log import logger
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.failures.rows import failure_rows
from ipyray.backends.subjects.failures.schema import Failure
from ipyray.backends.subjects.logs.reading import LogReading
from ipyray.backends.subjects.logs.request import STREAMS, Log, LogRequest
from ipyray.backends.subjects.logs.schema import FailureLog

ROUND_PERIOD, FAILURES_PER_ROUND = 2.0, 4
RENEW_PERIOD = 30.0
"""The fewest seconds between two readings for one group of failures."""
MAX_TRIES = 3
_WHOSE_LINES = "log_of_actor", "log_of_process", "log_streams_joined"


@dataclass
class _Progress:
    """Of one group's latest failure."""

    failure: tuple[object, ...]
    tried_at: float
    tries_left: int


class LogKeeper:
    def __init__(self, reader: ClusterReader) -> None:
        self._reader = reader
        self._progress: dict[str, _Progress] = {}
        self._rows: dict[str, FailureLog] = {}
        self._table = Tables()
        self._cache: dict[object, object] = {}

    def renewed(self, tables: Tables) -> Tables:
        """The table of kept lines, after one more round of reading."""
        failures = failure_rows(Tables(tables.by_name, self._cache))
        listed = {failure.failure_id for failure in failures}
        self._progress = {key: x for key, x in self._progress.items() if key in listed}
        located = (_with_process(failure, tables) for failure in failures)
        latest = [x for x in located if _request(x, "stdout")][:MAX_FAILURE_LOGS]
        rows = dict(self._rows)
        due = sorted(filter(self._is_due, latest), key=lambda x: x.failure_id in self._progress)
        for failure in due[:FAILURES_PER_ROUND]:
            if row := self._try(tables, failure):
                rows[failure.failure_id] = row
        rows = dict(sorted(rows.items(), key=lambda item: item[1].time)[-MAX_FAILURE_LOGS:])
        if rows != self._rows:
            self._rows, self._table = rows, Tables.of(rows.values())
        return self._table

    def _is_due(self, failure: Failure) -> bool:
        if (progress := self._progress.get(failure.failure_id)) is None:
            return True
        is_wanted = progress.tries_left > 0 or progress.failure != _identity(failure)
        return is_wanted and time.monotonic() - progress.tried_at >= RENEW_PERIOD

    def _try(self, tables: Tables, failure: Failure) -> FailureLog | None:
        before = self._progress.get(failure.failure_id)
        tries = before.tries_left if before and before.failure == _identity(failure) else MAX_TRIES
        progress = _Progress(_identity(failure), time.monotonic(), tries - 1)
        self._progress[failure.failure_id] = progress
        try:
            out, err = (self._read(tables, failure, stream) for stream in STREAMS)
        except SourceError as error:
            logger.info("The log of a failure could not be kept: %s", error)
            return None
        progress.tries_left = 0
        notes = [note for note in err.notes if note.code in _WHOSE_LINES]
        return FailureLog(
            failure_id=failure.failure_id,
            time=failure.last_time or self._reader.heartbeat.as_of or time.time(),
            node_id=out.node_id,
            pid=out.pid,
            actor_id=failure.actor_id,
            task_id=failure.task_id,
            attempt=failure.attempt,
            job_id=failure.job_id if failure.kind == "job" else None,
            stdout=_end_of(out.text),
            stderr=_end_of(err.text),
            note_codes=tuple(note.code for note in notes),
            notes=tuple(note.sentence for note in notes),
        )

    def _read(self, tables: Tables, failure: Failure, stream: str) -> Log:
        request = _request(failure, stream)
        assert request is not None
        reading = LogReading(self._reader, tables, request)
        if request.kind == "actor":  # it may have been restarted since
            return reading.read_process(failure.last_node_id, failure.pid)
        return reading.read()


def _with_process(failure: Failure, tables: Tables) -> Failure:
    """A Train run that raised names its controller, and no process."""
    actor = tables[Actor].get((failure.actor_id,))
    if failure.pid is None and actor and actor.num_restarts == 0:
        return failure.replace(last_node_id=actor.node_id, pid=actor.pid)
    return failure


def _identity(failure: Failure) -> tuple[object, ...]:
    return failure.task_id, failure.attempt, failure.actor_id, failure.last_node_id, failure.pid


def _request(failure: Failure, stream: str) -> LogRequest | None:
    """None if the failure has no log of its own, as with a lost node."""
    lines = MAX_FAILURE_LOG_LINES
    if failure.kind == "job" and failure.job_id:
        return LogRequest("job", failure.job_id, lines=lines, stream=stream)
    if failure.kind == "task" and failure.task_id:
        return LogRequest("task", failure.task_id, None, failure.attempt, lines, stream)
    if failure.kind != "node" and failure.actor_id and failure.last_node_id and failure.pid:
        return LogRequest("actor", failure.actor_id, lines=lines, stream=stream)
    return None


def _end_of(text: str) -> str:
    """Whole lines."""
    if len(text) <= MAX_FAILURE_LOG_CHARS:
        return text
    return text[-MAX_FAILURE_LOG_CHARS - 1 :].partition("\n")[2]
