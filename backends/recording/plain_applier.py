"""Reads a few columns of a few tables, for a pass over every reading of a long recording."""

import dataclasses
import re
from collections.abc import Collection, Mapping
from typing import Any

from ipyray.backends.core.changes import entry_checker, key_getter, parse_json
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Tables, TracedDict
from ipyray.backends.recording.applying import RecordingApplier

Values = dict[str, Any]


class PlainApplier(RecordingApplier):
    """Its rows are plain dicts of checked values, but for those of `cluster` and `sources`.

    A table stays the same object while none of the wanted columns changes.
    """

    def __init__(
        self, columns: Mapping[type[Row], Collection[str]], timed: Collection[str]
    ) -> None:
        """Only the rows of `sources` that `timed` names have an up-to-date `as_of`."""
        super().__init__([Source.table_name, Cluster.table_name])
        self._plain = {x.table_name: _PlainTable(x, names) for x, names in columns.items()}
        self._timed = re.compile(rb'\{"table":"(?:%b)"[^}]*\}' % "|".join(timed).encode())

    def _add_line(self, body: dict[Any, Any]) -> None:
        super()._add_line(body)
        for table in self._plain.values() if "full" in body else ():
            table.rows, table.changes = {}, {}
        for name, keys in body.get("drop", {}).items():
            if name in self._plain:
                self._plain[name].changes.update(dict.fromkeys(map(tuple, keys)))
        for name, entries in body.get("put", {}).items():
            if name in self._plain:
                self._plain[name].put(entries)

    def _apply_times(self) -> None:
        for times in self._times.values():
            self._put_rows(Source.table_name, [*map(parse_json, self._timed.findall(times))])
        self._times.clear()

    def _check_bundles(self, new: Tables) -> None:
        """No insights are made from these tables."""

    def tables(self) -> Tables:
        plain: Any = {name: table.current() for name, table in self._plain.items()}
        return Tables({**super().tables().by_name, **plain})


class _PlainTable:
    def __init__(self, row_type: type[Row], columns: Collection[str]) -> None:
        self.rows: dict[Key, Values] = {}
        self.changes: dict[Key, Values | None] = {}
        self._columns, self._key_of = frozenset(columns), key_getter(row_type)
        self._checked, self._checked_key = entry_checker(row_type), row_type.key_columns
        self._defaults = {
            x.name: x.default_factory() if callable(x.default_factory) else x.default
            for x in dataclasses.fields(row_type)  # type: ignore[arg-type]
            if x.name in columns and {x.default, x.default_factory} != {dataclasses.MISSING}
        }

    def put(self, entries: list[Values]) -> None:
        columns, changes = self._columns, self.changes
        for entry in entries:
            key = self._key_of(entry)
            was = changes[key] if key in changes else self.rows.get(key)
            if was is None:
                self._checked({name: entry[name] for name in self._checked_key})
            elif columns.isdisjoint(entry):
                continue
            wanted = {name: entry[name] for name in columns.intersection(entry)}
            changes[key] = row = (was or self._defaults) | self._checked(wanted)
            if len(row) < len(columns):
                raise ValueError("a column is missing")

    def current(self) -> dict[Key, Values]:
        if changes := self.changes:
            self.rows, self.changes = TracedDict(self.rows, changes), {}
            for key, row in changes.items():
                if row is None:
                    self.rows.pop(key, None)
                else:
                    self.rows[key] = row
        return self.rows
