"""The dashboard's route to the log files of any node."""

from collections.abc import Iterator

from ipyray.backends.clients.http.client import CALL_DEADLINE, DashboardClient, StatusError
from ipyray.backends.clients.records import parsing_reply
from ipyray.backends.core.errors import CutShortError, SourceError
from ipyray.backends.core.problems import Problem

WHOLE_FILE_DEADLINE = 300.0
_MARGIN = 5
"""Ray is given this many seconds more than the deadline here, so that ipyray stops first."""


def fetch_log(dashboard: DashboardClient, node_id: str, name: str, lines: int) -> Iterator[bytes]:
    """The last `lines` of a file, or all of it for -1. The route takes no offset.

    Ray stops a download after `timeout` seconds, 30 by default. A proxy on the way can make that
    look like the end of the file, so a download that lasts past the deadline counts as cut.
    """
    return _fetch(dashboard, name, lines, node_id=node_id, filename=name)


def fetch_task_log(
    dashboard: DashboardClient, task_id: str, attempt: int, stream: str, lines: int
) -> Iterator[bytes]:
    """The last lines of the part of a worker's log that one attempt of a task wrote."""
    query = {"task_id": task_id, "attempt_number": str(attempt), "suffix": stream[-3:]}
    return _fetch(dashboard, f"the log of task {task_id}", lines, **query)


def list_logs(dashboard: DashboardClient, node_id: str, pattern: str) -> list[str]:
    try:
        reply = dashboard.json("/api/v0/logs", node_id=node_id, glob=pattern)
    except StatusError:
        raise SourceError.of("log_gone", name="the list of logs") from None
    with parsing_reply():
        return [str(name) for names in reply["data"]["result"].values() for name in names]


def _fetch(dashboard: DashboardClient, name: str, lines: int, **query: str) -> Iterator[bytes]:
    deadline = WHOLE_FILE_DEADLINE if lines < 0 else CALL_DEADLINE
    query |= {"lines": str(lines), "timeout": str(int(deadline) + _MARGIN)}
    try:
        yield from dashboard.stream("/api/v0/logs/file", deadline, **query)
    except StatusError:
        raise SourceError.of("log_gone", name=name) from None
    except CutShortError as error:
        raise CutShortError(Problem.of("download_cut", name=name), *error.problems) from None
