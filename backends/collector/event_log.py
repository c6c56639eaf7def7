"""Keeps the rows of every table of events, so that a subject has to give each row only once."""

import heapq
import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ipyray.backends.core.problems import Problem, problem_columns, problems_in
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables, TracedDict
from ipyray.backends.subjects import registry

MAX_EVENTS = 10_000
"""The number of rows that each table keeps."""


class EventTable:
    """The newest rows of one table. A row that is given again stays as it was first given."""

    def __init__(self) -> None:
        self.rows: Mapping[Key, Any] = {}
        self.num_dropped = 0
        self._dropped_until = -math.inf

    def add(self, rows: Iterable[Any]) -> None:
        # A row that is as old as a dropped one may be that row again, so it is not counted.
        new = {
            x.key(): x for x in rows if x.key() not in self.rows and x.time > self._dropped_until
        }
        if not new:
            return
        joined = {**self.rows, **new}
        oldest = heapq.nsmallest(len(joined) - MAX_EVENTS, joined, lambda key: joined[key].time)
        self.rows = kept = TracedDict(self.rows, [*new, *oldest])
        kept.update(new)
        for key in oldest:
            self._dropped_until = kept.pop(key).time
        self.num_dropped += len(oldest)


class EventLog:
    def __init__(self) -> None:
        self._tables = {name: EventTable() for name in registry.EVENTS}
        self._finders = registry.load("events", "find_events").values()
        self._last = Tables()

    def added(self, tables: Tables, *, has_only_nodes: bool = False) -> Tables:
        """These tables, with all the events that are kept in place of only the new ones."""
        found: list[Row] = []
        if not has_only_nodes:  # the names of nodes and the ids of launches are not yet final
            found = [row for find in self._finders for row in find(self._last, tables)]
            self._last = tables
        for given in (tables, Tables.of(found)):
            for name, table in self._tables.items():
                table.add(given.by_name.get(name, {}).values())
        kept = Tables({name: table.rows for name, table in self._tables.items()})
        return tables | kept | Tables.of(self._sources(tables[Source].values()))

    def _sources(self, described: Iterable[Source]) -> Iterator[Source]:
        """These rows of `sources` and one for `events`. Each says if events were dropped."""
        by_table = {row.table: row for row in described}
        # Events go back only as far as the instances do, which are read together with the nodes.
        by_table["events"] = by_table["instances"].replace(table="events")
        for name, row in by_table.items():
            if (table := self._tables.get(name)) and table.num_dropped:
                dropped = Problem.of("events_dropped", kept=MAX_EVENTS, count=table.num_dropped)
                yield row.replace(complete=False, **problem_columns([*problems_in(row), dropped]))
            else:
                yield row
