"""A cluster's tables at one moment, and the difference between two versions of a table."""

import functools
import itertools
import json
import operator
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from ipyray.backends.core.problems import Problem, as_problems, problem_columns
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.schema import Cluster, Source

R = TypeVar("R", bound=Row)
V = TypeVar("V")
K = TypeVar("K")

MAX_STEP = 60.0
"""Seconds. There is a gap between two readings that are further apart than this, and further than
three polling intervals."""

Table = Mapping[Key, Row]
NO_ROWS: Table = {}
_VERSIONS_TRACED = 5


class TracedDict(dict[K, V]):
    """A copy of a dict that knows which keys were then changed, so that `difference` is quick."""

    def __init__(self, old: Mapping[K, V], changed: Collection[K]) -> None:
        super().__init__(old)
        self.version = object()
        self.earlier: list[tuple[object, Collection[K]]] = []
        """Earlier versions, the latest first, each with the keys that changed after it."""
        if isinstance(old, TracedDict) and len(changed) < len(old):
            self.earlier = [(old.version, changed), *old.earlier][:_VERSIONS_TRACED]

    def changed_since(self, old: Mapping[K, V]) -> Iterable[K] | None:
        """None if `old` is not one of its recent versions."""
        keys: dict[K, None] = {}
        for version, changed in self.earlier:
            keys |= dict.fromkeys(changed)
            if isinstance(old, TracedDict) and version is old.version:
                return keys
        return None

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)


class PackedTable(Table):
    """A table whose rows are kept as JSON until somebody reads them.

    This is how the kernel holds a live cluster. Python's garbage collector has to visit every row
    object, which would pause the user's code, but it ignores bytes.
    """

    def __init__(self, row_type: type[Row], packed: Mapping[Key, bytes]) -> None:
        self.row_type, self.packed = row_type, packed
        self.previous: Callable[[], object] = lambda: None
        """A weak reference to the version before this one."""
        self.entries: Mapping[Key, bytes] = {}
        """The `put` entries that led from that version to this one, to be passed on as they are."""

    @functools.cached_property
    def unpacked(self) -> Table:
        return {key: self.row_type(**json.loads(text)) for key, text in self.packed.items()}

    def __getitem__(self, key: Key) -> Row:
        return self.unpacked[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self.packed)

    def __len__(self) -> int:
        return len(self.packed)

    def __reduce__(self) -> tuple[object, ...]:
        return PackedTable, (self.row_type, self.packed)


@dataclass(frozen=True)
class Tables:
    """The tables are never altered. One that a change leaves alone stays the same object."""

    by_name: Mapping[str, Table] = field(default_factory=dict)
    cache: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)
    """The results of functions that are `cached_by_tables`."""

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Tables":
        by_name: dict[str, dict[Key, Row]] = {}
        for name, alike in itertools.groupby(rows, operator.attrgetter("table_name")):
            table = by_name.setdefault(name, {})
            for row in alike:
                table[row.key()] = row
        return cls(by_name)

    def __getitem__(self, row_type: type[R]) -> Mapping[Key, R]:
        table = self.by_name.get(row_type.table_name, NO_ROWS)
        # `isinstance` is slow for a subclass of Mapping, and this is called very often.
        return table.unpacked if type(table) is PackedTable else table  # type: ignore[return-value]

    def __or__(self, other: "Tables") -> "Tables":
        """These tables, with those of `other` added or put in their place."""
        return Tables({**self.by_name, **other.by_name})

    def __reduce__(self) -> tuple[object, ...]:
        return Tables, (self.by_name,)

    def only(self, names: Collection[str]) -> "Tables":
        return Tables({name: table for name, table in self.by_name.items() if name in names})

    def rows(self, row_type: type[R]) -> list[R]:
        """The rows of one table, in the order of its frame."""
        return sorted(self[row_type].values(), key=row_type.order)

    @property
    def size(self) -> int:
        """The number of rows in all tables."""
        return sum(map(len, self.by_name.values()))

    @property
    def cluster(self) -> Cluster:
        return self[Cluster].get(()) or Cluster()

    @property
    def read_at(self) -> float | None:
        """When the headline figures were read."""
        source = self[Source].get(("resources",))
        return source.as_of if source else None

    def doubt(self, *names: str) -> str | None:
        """Why one of the named tables cannot be relied on. None if all are current and complete."""
        for name in names:
            source = self[Source].get((name,))
            if source is None or source.stale or not source.complete:
                return (source and source.problem) or f"The {name} have not been read yet."
        return None

    def stale(self, *problems: Problem | str) -> "Tables":
        """The same rows, marked as no longer current."""
        columns = problem_columns(as_problems(problems))
        sources = [row.replace(stale=True, **columns) for row in self[Source].values()]
        return self | Tables.of([self.cluster.replace(**columns), *sources])


class Reading(NamedTuple):
    tables: Tables
    time: float
    """When the cluster last answered."""
    produced_at: float
    """When the tables were produced. It is later than `time` while the cluster does not answer."""
    serial: int = 0
    """The number of the kernel's newest request that this reading answers."""


def is_gap(seconds: float, interval: float) -> bool:
    """Whether readings are missing between two that are so many seconds apart."""
    return seconds > max(MAX_STEP, 3 * interval)


def difference(old: Mapping[K, V], new: Mapping[K, V]) -> tuple[dict[K, V], list[K]]:
    """The entries of `new` that were added or altered, and the keys that are gone."""
    if old is new:
        return {}, []
    if isinstance(new, TracedDict) and (keys := new.changed_since(old)) is not None:
        new, old = ({key: x[key] for key in keys if key in x} for x in (new, old))
    put = {key: row for key, row in new.items() if (was := old.get(key)) is not row and was != row}
    return put, [key for key in old if key not in new]


def changed_rows(old: Tables, new: Tables, row_type: type[R]) -> Iterable[R]:
    """The rows of one table that were added or altered."""
    return difference(old[row_type], new[row_type])[0].values()
