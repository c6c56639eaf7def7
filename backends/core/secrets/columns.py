"""Masks the secrets in every column that is declared as text which may hold one."""

from typing import Any

from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.core.tables import Table, Tables, difference


class TableMasker:
    """Examines only the rows that have changed since the last call."""

    def __init__(self) -> None:
        self._known: tuple[str, ...] = ()
        self._last: dict[str, tuple[Table, dict[Key, Row]]] = {}
        """For each table, how it was last given, and the masked copies of its rows with secrets."""

    def masked(self, tables: Tables, known: tuple[str, ...]) -> Tables:
        """`known` are the cluster's own credentials. A table with no secret stays as it is."""
        if known != self._known:
            self._known, self._last = known, {}
        return Tables({name: self._table(name, rows) for name, rows in tables.by_name.items()})

    def _table(self, name: str, rows: Table) -> Table:
        if not rows or not (columns := _text_columns(type(next(iter(rows.values()))))):
            return rows
        old, copies = self._last.get(name, ({}, {}))
        put, dropped = difference(old, rows)
        for key in (*put, *dropped):
            copies.pop(key, None)
        for key, row in put.items():
            given = {column: getattr(row, column) for column in columns}
            if (safe := {k: masked_value(x, self._known) for k, x in given.items()}) != given:
                copies[key] = row.replace(**safe)
        self._last[name] = rows, copies
        return {**rows, **copies} if copies else rows


def masked_value(value: Any, known: tuple[str, ...]) -> Any:
    """Masks a text, or each text in a tuple, a list or a dict."""
    if isinstance(value, tuple | list):
        return type(value)(masked_value(x, known) for x in value)
    if isinstance(value, dict):
        return {masked_value(key, known): masked_value(x, known) for key, x in value.items()}
    return masked_error(value, known) if isinstance(value, str) else value


def _text_columns(row_type: type[Row]) -> list[str]:
    return [x.name for x in row_type.columns if x.text_kind and x.text_kind.may_hold_secrets]
