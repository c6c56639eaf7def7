"""The kernel's side of reading a log: from the collector, or from the lines kept with failures."""

import contextlib
import dataclasses
import time

from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import codes_of
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.subjects.logs.kept import kept_log
from ipyray.backends.subjects.logs.owners import find_owner
from ipyray.backends.subjects.logs.request import Log, LogRequest

_MAY_BE_TOO_NEW = {"log_name_unknown", "log_no_process"}
_OUT_OF_REACH = {"log_node_dead", "log_gone", "log_not_found", "log_no_process", "closed"}
_REPORT_DELAY = 1.2
"""Seconds. Ray's workers report their tasks once a second."""


def query_log(watcher: Watcher, request: LogRequest) -> Log:
    return Log.model_validate(watcher.query("log", **dataclasses.asdict(request)))


def live_log(watcher: Watcher, request: LogRequest) -> Log:
    """If the log has gone with its node, this gives the lines that a failure kept of it."""
    watcher.read()
    try:
        return _query_with_fresh_tables(watcher, request)
    except SourceError as error:
        tables = watcher.latest.tables
        if tables.cluster.problem or not _OUT_OF_REACH.isdisjoint(codes_of(error.problems)):
            with contextlib.suppress(SourceError):
                log = recorded_log(tables, request)
                return log.model_copy(update={"notes": [*error.problems, *log.notes]})
        raise


def _query_with_fresh_tables(watcher: Watcher, request: LogRequest) -> Log:
    """The line before the call may have started the actor or task, after the latest reading."""
    try:
        return query_log(watcher, request)
    except SourceError as error:
        if _MAY_BE_TOO_NEW.isdisjoint(codes_of(error.problems)):
            raise
    if request.kind == "task":
        time.sleep(_REPORT_DELAY)
    watcher.refresh()
    return query_log(watcher, request)


def recorded_log(tables: Tables, request: LogRequest) -> Log:
    owner_id = find_owner(tables, request.kind, request.name)
    if (log := kept_log(tables, request, owner_id)) is None:
        raise SourceError.of("log_not_recorded", owner=f"{request.kind} {owner_id}")
    return log
