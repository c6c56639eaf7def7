"""Follows a few columns of a table from reading to reading, at the cost of its changes only."""

import operator
from collections.abc import Callable, Iterator
from typing import Any

from ipyray.backends.core.changes import changed_keys, values_of
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.tables import NO_ROWS, PackedTable, Table, Tables
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.autoscaler.schema import NodeType
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.resources.schema import Device, Node, NodeResource
from ipyray.backends.subjects.tasks.schema import Task

Values = tuple[Any, ...]

_COLUMNS: dict[type[Row], str] = {
    Node: "node_type state",
    NodeType: "min_nodes max_nodes",
    NodeResource: "total free",
    Device: "utilization idle_since",
    Job: "job_id name user submission_id start_time end_time",
    PlacementGroup: "job_id pool name framework",
    Bundle: "node_id occupied",
    BundleResource: "total used",
    Actor: "node_id state name job_id pool placement_group_id borrows_device gpu_ids",
    ActorResource: "resource amount",
    Task: "start_time end_time status node_id job_id resources actor_id placement_group_id",
}
COLUMNS = {row_type: names.split() for row_type, names in _COLUMNS.items()}
"""All that costs are worked out from, besides `cluster` and `sources`. Each has two or more."""
_GETTERS = {
    row_type: (operator.itemgetter(*names), operator.attrgetter(*names))
    for row_type, names in COLUMNS.items()
}


class Follower:
    """It never unpacks a table, and gives plain tuples, which the garbage collector skips."""

    def __init__(self) -> None:
        self._tables: dict[type[Row], Table] = {}

    def changes(
        self, tables: Tables, row_type: type[Row], is_wanted: Callable[[Key], bool] | None = None
    ) -> Iterator[tuple[Key, Values | None]]:
        """The `COLUMNS` of the rows that changed since the last call. A dropped row has None."""
        old, new = (
            self._tables.get(row_type, NO_ROWS),
            tables.by_name.get(row_type.table_name, NO_ROWS),
        )
        if old is new:
            return
        self._tables[row_type] = new
        put, dropped = changed_keys(old, new)
        of_dict, of_row = _GETTERS[row_type]
        yield from ((key, None) for key in filter(is_wanted, dropped))
        for key in filter(is_wanted, put):
            row: Any = values_of(new, key) if type(new) is PackedTable else new[key]
            yield key, of_dict(row) if type(row) is dict else of_row(row)


def source_of(tables: Tables, name: str) -> tuple[float | None, bool] | None:
    """When a table was read, and whether it is stale. None if it has no row in `sources`."""
    sources, key = tables.by_name.get("sources", NO_ROWS), (name,)
    if type(sources) is PackedTable:
        values = values_of(sources, key) if key in sources.packed else None
        return (values["as_of"], values["stale"]) if values else None
    row: Any = sources.get(key)
    return (row.as_of, row.stale) if row else None


def put(rows: dict[Any, Any], key: object, value: object) -> bool:
    """Sets a value, or removes it if it is None. Returns whether that changed anything."""
    if rows.get(key) == value:
        return False
    if value is None:
        del rows[key]
    else:
        rows[key] = value
    return True
