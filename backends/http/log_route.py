"""The dashboard's route to the log files of any node."""

from collections.abc import Iterator

from ipyray.backends.errors import SourceError
from ipyray.backends.http.client import DashboardClient, StatusError


def fetch_log(dashboard: DashboardClient, node_id: str, name: str, lines: int) -> Iterator[bytes]:
    """The last `lines` of a file, or all of it for -1. The route takes no offset."""
    query = {"node_id": node_id, "filename": name, "lines": str(lines)}
    try:
        yield from dashboard.stream("/api/v0/logs/file", **query)
    except StatusError:
        raise SourceError(f"Ray could not serve {name}: the file or its node is gone.") from None
