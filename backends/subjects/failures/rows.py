"""The one list of failures, worked out from the recorded tables."""

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.failures.schema import Failure


@cached_by_tables
def failure_rows(tables: Tables) -> list[Failure]:
    """The latest first."""
    return []
