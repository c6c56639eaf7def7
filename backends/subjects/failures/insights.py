"""The list of failures, for the views."""

from ipyray.backends.core.caching import Memo
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.failures.rows import failure_rows


class Insights:
    def __init__(self) -> None:
        self._table = Memo[Tables]()

    def tables(self, tables: Tables, now: float) -> Tables:
        rows = failure_rows(tables)
        return self._table.of((rows,), lambda: Tables.of(rows))
