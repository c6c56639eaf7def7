"""A cluster's tables at one moment."""

import itertools
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar, cast

from ipyray.backends.model.capacity import Cluster, Source
from ipyray.backends.model.row import Key, Row

R = TypeVar("R", bound=Row)
V = TypeVar("V")
K = TypeVar("K")

MAX_STEP = 60.0
"""Readings further apart than this, and than three intervals, have a gap between them."""

_TRAIL = 4
_EMPTY: Mapping[Key, Row] = {}


class Traced(dict[K, V]):
    """A copy that knows which keys were touched, so that `difference` need not look at the rest."""

    def __init__(self, old: Mapping[K, V], touched: Collection[K]) -> None:
        super().__init__(old)
        self.mark = object()
        self.trail: list[tuple[object, Collection[K]]] = []
        """The marks of its forerunners, the latest first, each with the keys touched since."""
        if isinstance(old, Traced) and len(touched) < len(old):
            self.trail = [(old.mark, touched), *old.trail[:_TRAIL]]

    def touched_since(self, old: Mapping[K, V]) -> Iterable[K] | None:
        keys: dict[K, None] = {}
        for mark, touched in self.trail if isinstance(old, Traced) else ():
            keys |= dict.fromkeys(touched)
            if mark is old.mark:  # type: ignore[attr-defined]
                return keys
        return None

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)


@dataclass(frozen=True)
class Tables:
    """Never altered. A table that a change leaves alone stays the same object."""

    by_name: Mapping[str, Mapping[Key, Row]] = field(default_factory=dict)

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Tables":
        by_name: dict[str, dict[Key, Row]] = {}
        for kind, alike in itertools.groupby(rows, type):
            table = by_name.setdefault(kind.table_name, {})  # type: ignore[attr-defined]
            for row in alike:
                table[row.key()] = row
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
    def size(self) -> int:
        """Rows in all."""
        return sum(map(len, self.by_name.values()))

    @property
    def cluster(self) -> Cluster:
        return self[Cluster].get(()) or Cluster()

    def doubt(self, *names: str) -> str | None:
        """Why no verdict can rest on these tables."""
        for name in names:
            source = self[Source].get((name,))
            if source is None or source.stale or not source.complete:
                return (source and source.problem) or f"The {name} have not been read yet."
        return None

    def stale(self, problem: str) -> "Tables":
        """The same rows, marked as no longer current."""
        sources = [row.replace(problem=problem, stale=True) for row in self[Source].values()]
        return self | Tables.of([self.cluster.replace(problem=problem), *sources])


class Reading(NamedTuple):
    tables: Tables
    time: float
    """When the cluster last answered."""
    noted: float
    """When the tables came to be so. It is later than `time` while the cluster is silent."""
    serial: int = 0
    """The newest request that it answers."""


def difference(old: Mapping[K, V], new: Mapping[K, V]) -> tuple[dict[K, V], list[K]]:
    """The entries of `new` that were added or altered, and the keys that are gone."""
    if old is new:
        return {}, []
    if isinstance(new, Traced) and (keys := new.touched_since(old)) is not None:
        new, old = ({key: x[key] for key in keys if key in x} for x in (new, old))
    put = {key: row for key, row in new.items() if (was := old.get(key)) is not row and was != row}
    return put, [key for key in old if key not in new]
