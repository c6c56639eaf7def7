"""Turns a recording's lines into tables, and skips the work that the caller does not need.

Most of a recording's text only renews `as_of` in each row of `sources`. Those times are cut out of
a line before it is parsed. They are parsed only if no later line has replaced them.
"""

import functools
import re
from collections.abc import Iterable
from typing import Any

from ipyray.backends.core.changes import Change, ChangeApplier, parse_json
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.registry import RECORDED

_SOURCES = b'"sources":['
_MAX_TIMES_BYTES = 8192
_TIMES = object()
"""The key under which `parse_line` gives the text that it has cut out. No file can contain it."""


def parse_line(line: bytes) -> Any:
    start = line.find(_SOURCES) + len(_SOURCES)
    end = line.find(b"]", start, start + _MAX_TIMES_BYTES)
    times = line[start:end] if len(_SOURCES) <= start < end else b""
    without_numbers = times.translate(None, b"0123456789.")
    if not _has_only_times(without_numbers):
        return parse_json(line)
    body = parse_json(line[:start] + line[end:])
    body[_TIMES] = without_numbers, times
    return body


@functools.lru_cache(maxsize=64)
def _has_only_times(without_numbers: bytes) -> bool:
    return bool(re.fullmatch(rb'(?:\{"table":"\w+","as_of":\},)+', without_numbers + b","))


class RecordingApplier(ChangeApplier):
    """Applies the changes whose lines `parse_line` has parsed."""

    def __init__(self, names: Iterable[str] = RECORDED) -> None:
        super().__init__({name: RECORDED[name] for name in names})
        self._times: dict[bytes, bytes] = {}
        """The latest text for each list of tables, oldest first."""
        self._checked = Tables()

    def add(self, change: Change) -> None:
        if change.full:
            self._times.clear()
        super().add(change)

    def _add_line(self, body: dict[Any, Any]) -> None:
        if body.get("put", {}).get("sources") or "sources" in body.get("drop", ()):
            self._apply_times()
        super()._add_line(body)
        if _TIMES in body:
            names, times = body[_TIMES]
            self._times.pop(names, None)
            self._times[names] = times

    def _apply_times(self) -> None:
        for times in self._times.values():
            self._put_rows(Source.table_name, parse_json(b"[%b]" % times))
        self._times.clear()

    def reading(self, change: Change) -> Reading:
        """`change` is the one that was added last."""
        self._apply_times()
        self._check_bundles(tables := self.tables())
        if tables.cluster.own_job is not None:
            # Whoever opens a recording is not the notebook that made it.
            tables |= Tables.of([tables.cluster.replace(own_job=None)])
        return Reading(tables, change.answered, change.time)

    def _check_bundles(self, new: Tables) -> None:
        """Insights rely on each bundle having its group, which the collector makes sure of."""
        old = self._checked
        for child, parent in ((Bundle, PlacementGroup), (BundleResource, Bundle)):
            if new[child] is not old[child] or new[parent] is not old[parent]:
                width, parents = len(parent.key_columns), new[parent]
                if not all(key[:width] in parents for key in new[child]):
                    raise ValueError(f"a row of {child.table_name} has no {parent.__name__}")
        self._checked = new


class OneTableApplier(RecordingApplier):
    """Keeps only one table, `sources` and `cluster`, which is all that a history needs.

    A reading's `time` is when that table was read. The times in `sources` are not kept up to date,
    so most readings need no new row.
    """

    def __init__(self, name: str) -> None:
        super().__init__([name, Source.table_name, Cluster.table_name])
        self._key = (name,)
        self._as_of = re.compile(rb'"%b","as_of":([\d.]+)' % name.encode())

    def reading(self, change: Change) -> Reading:
        tables = self.tables()
        for times in reversed(self._times.values()):
            if found := self._as_of.search(times):
                if (as_of := float(found[1])) > MAX_TIME:
                    raise ValueError("not a time")
                return Reading(tables, as_of, change.time)
        source = tables[Source].get(self._key)
        return Reading(tables, (source and source.as_of) or 0, change.time)
