"""Applies the collector's changes in the kernel, without making a Python object of any row."""

import weakref
from collections import defaultdict
from typing import Any

from ipyray.backends.core.changes import as_json, key_getter, parse_json
from ipyray.backends.core.row import Key
from ipyray.backends.core.tables import PackedTable, Tables, TracedDict
from ipyray.backends.subjects.registry import ROW_TYPES


class PackingApplier:
    """Unlike `ChangeApplier` it checks nothing, since the collector has checked every row."""

    def __init__(self) -> None:
        self._tables: dict[str, PackedTable] = {}
        # The change that is coming in, by table:
        self._entries: dict[str, dict[Key, bytes]] = defaultdict(dict)
        self._altered: dict[str, dict[Key, bytes]] = defaultdict(dict)
        """The whole rows, for the entries that have only some columns."""
        self._dropped: dict[str, list[Key]] = defaultdict(list)

    def add(self, line: dict[str, Any]) -> None:
        """Take in one line of a change."""
        if "full" in line:
            self._tables = {}
        for name, keys in line.get("drop", {}).items():
            self._dropped[name] += map(tuple, keys)
        for name, given in line.get("put", {}).items():
            entries, key_of = self._entries[name], key_getter(ROW_TYPES[name])
            old = self._tables[name].packed if name in self._tables else {}
            for entry in given:
                entries[key := key_of(entry)] = as_json(entry)
                if (was := old.get(key)) is not None:
                    self._altered[name][key] = as_json(parse_json(was) | entry)

    def tables(self) -> Tables:
        """Call it after the last line of a change."""
        for name in {*self._entries, *self._dropped}:
            old = self._tables.get(name)
            entries, dropped = self._entries.pop(name, {}), self._dropped.pop(name, [])
            packed = TracedDict(old.packed if old else {}, [*dropped, *entries])
            for key in dropped:
                del packed[key]
            packed.update(entries)
            packed.update(self._altered.pop(name, {}))
            self._tables[name] = new = PackedTable(ROW_TYPES[name], packed)
            if old:
                new.previous, new.entries = weakref.ref(old), entries
        return Tables(dict(self._tables))
