"""Follows a few columns of a table from reading to reading, at the cost of its changes only."""

import operator
from collections.abc import Callable, Iterator
from typing import Any

from ipyray.backends.core.changes import changed_keys, values_of
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.tables import NO_ROWS, PackedTable, Table, Tables

Values = tuple[Any, ...]


class Follower:
    """It never unpacks a table, and keeps plain tuples, which the garbage collector skips."""

    def __init__(self, row_type: type[Row], columns: str) -> None:
        """`columns` has two or more names, with spaces between them."""
        self._name, self._table = row_type.table_name, NO_ROWS
        self._of_row = operator.attrgetter(*columns.split())
        self._of_dict = operator.itemgetter(*columns.split())

    def values(self, tables: Tables, key: Key) -> Values | None:
        table = tables.by_name.get(self._name, NO_ROWS)
        rows = table.packed if type(table) is PackedTable else table
        return self._values(table, key) if key in rows else None

    def changes(
        self, tables: Tables, is_wanted: Callable[[Key], bool] = lambda _: True
    ) -> Iterator[tuple[Key, Values | None]]:
        """The rows that changed since the last call, in any column. A dropped one has None."""
        old, new = self._table, tables.by_name.get(self._name, NO_ROWS)
        if old is not new:
            self._table = new
            put, dropped = changed_keys(old, new)
            yield from ((key, None) for key in dropped if is_wanted(key))
            yield from ((key, self._values(new, key)) for key in put if is_wanted(key))

    def _values(self, table: Table, key: Key) -> Values:
        if type(table) is PackedTable:
            return self._of_dict(values_of(table, key))  # type: ignore[no-any-return]
        return self._of_row(table[key])  # type: ignore[no-any-return]


def put(rows: dict[Any, Any], key: object, value: object) -> bool:
    """Sets a value, or removes it if it is None. Returns whether that changed anything."""
    if rows.get(key) == value:
        return False
    if value is None:
        del rows[key]
    else:
        rows[key] = value
    return True
