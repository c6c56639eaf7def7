"""A cluster's tables at one moment, and the change from one moment to the next."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar, cast

from ipyray.backends.model.capacity import Cluster, Source
from ipyray.backends.model.row import ROW_TYPES, Key, Row

R = TypeVar("R", bound=Row)
V = TypeVar("V")
K = TypeVar("K")

_EMPTY: Mapping[Key, Row] = {}


@dataclass(frozen=True)
class Tables:
    """Never altered. A table that a change leaves alone stays the same object."""

    by_name: Mapping[str, Mapping[Key, Row]] = field(default_factory=dict)

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Tables":
        by_name: dict[str, dict[Key, Row]] = {}
        for row in rows:
            by_name.setdefault(row.table_name, {})[row.key()] = row
        return cls(by_name)

    def __getitem__(self, row_type: type[R]) -> Mapping[Key, R]:
        return cast(Mapping[Key, R], self.by_name.get(row_type.table_name, _EMPTY))

    def __or__(self, other: "Tables") -> "Tables":
        """These tables, with those of `other` added or put in their place."""
        return Tables({**self.by_name, **other.by_name})

    def rows(self, row_type: type[R]) -> list[R]:
        """The rows of one table, in the order of its frame."""
        return sorted(self[row_type].values(), key=row_type.order)

    @property
    def cluster(self) -> Cluster:
        return self[Cluster].get(()) or Cluster()

    def stale(self, problem: str) -> "Tables":
        """The same rows, marked as no longer current."""
        sources = [row.replace(problem=problem, stale=True) for row in self[Source].values()]
        return self | Tables.of([self.cluster.replace(problem=problem), *sources])


def difference(old: Mapping[K, V], new: Mapping[K, V]) -> tuple[dict[K, V], list[K]]:
    """The entries of `new` that were added or altered, and the keys that are gone."""
    if old is new:
        return {}, []
    put = {key: row for key, row in new.items() if (was := old.get(key)) is not row and was != row}
    return put, [key for key in old if key not in new]


@dataclass(frozen=True)
class Change:
    """The rows added, altered and removed since the change before; one line of JSON."""

    time: float
    put: Mapping[str, list[Row]]
    drop: Mapping[str, list[Key]]
    full: bool = False
    """Whether it starts from empty tables."""
    serial: int = 0
    """The newest request that the collector had acted on."""

    @classmethod
    def between(cls, old: Tables | None, new: Tables, time: float, serial: int = 0) -> "Change":
        before = old or Tables()
        put, drop = {}, {}
        for name, row_type in ROW_TYPES.items():
            rows, keys = difference(before[row_type], new[row_type])
            if rows:
                put[name] = list(rows.values())
            if keys:
                drop[name] = keys
        return cls(time, put, drop, old is None, serial)

    def apply(self, tables: Tables) -> Tables:
        by_name = {} if self.full else dict(tables.by_name)
        for name in {*self.put, *self.drop}:
            table = dict(by_name.get(name, _EMPTY))
            for key in self.drop.get(name, ()):
                table.pop(key, None)
            table.update((row.key(), row) for row in self.put.get(name, ()))
            by_name[name] = table
        return Tables(by_name)

    def encode(self) -> bytes:
        put = {name: [vars(row) for row in rows] for name, rows in self.put.items()}
        return json.dumps({**vars(self), "put": put}, separators=(",", ":")).encode() + b"\n"

    @classmethod
    def decode(cls, line: bytes) -> "Change":
        body = json.loads(line)
        put = {
            name: [ROW_TYPES[name].model_validate(row) for row in rows]
            for name, rows in body["put"].items()
        }
        drop = {name: [tuple(key) for key in keys] for name, keys in body["drop"].items()}
        return cls(body["time"], put, drop, body["full"], body["serial"])
