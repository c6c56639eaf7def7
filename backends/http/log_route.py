"""The dashboard's route to the log files of any node."""

from collections.abc import Iterator

from ipyray.backends.errors import SourceError
from ipyray.backends.http.client import CALL_DEADLINE, DashboardClient, StatusError

WHOLE_FILE_DEADLINE = 300.0


def fetch_log(dashboard: DashboardClient, node_id: str, name: str, lines: int) -> Iterator[bytes]:
    """The last `lines` of a file, or all of it for -1. The route takes no offset."""
    query = {"node_id": node_id, "filename": name, "lines": str(lines)}
    deadline = WHOLE_FILE_DEADLINE if lines < 0 else CALL_DEADLINE
    try:
        yield from dashboard.stream("/api/v0/logs/file", deadline, **query)
    except StatusError:
        raise SourceError(f"Ray could not serve {name}: the file or its node is gone.") from None
