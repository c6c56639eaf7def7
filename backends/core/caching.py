"""Avoids repeating work while its inputs are unchanged."""

import functools
import math
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.tables import Table, Tables

T = TypeVar("T")
R = TypeVar("R", bound=Row)
F = TypeVar("F", bound=Callable[..., Any])


class Memo(Generic[T]):
    """Remembers one result. Unchanged rows stay the same objects, so long lists compare quickly."""

    def __init__(self) -> None:
        self._last: tuple[tuple[object, ...], T] | None = None

    def of(self, inputs: tuple[object, ...], make: Callable[[], T]) -> T:
        made = make() if self._last is None or self._last[0] != inputs else self._last[1]
        self._last = inputs, made
        return made


def cached_method(max_size: float = math.inf) -> Callable[[F], F]:
    """Keep a method's latest results in its object, by its positional arguments.

    A `functools.cache` of a bound method would form a reference cycle, and so leave the object to
    the garbage collector.
    """

    def decorate(method: F) -> F:
        name = f"_results_of_{method.__name__}"

        @functools.wraps(method)
        def cached(self: object, *arguments: object) -> object:
            results = vars(self).get(name) or vars(self).setdefault(name, {})
            if (result := results.get(arguments)) is None:
                result = results[arguments] = method(self, *arguments)
                if len(results) > max_size:
                    del results[next(iter(results))]
            return result

        return cached  # type: ignore[return-value]

    return decorate


def cached_by_row_type(compute: Callable[[type[Row]], T]) -> Callable[[type[Row]], T]:
    """This is `functools.cache`, for which mypy does not accept a class as an argument."""
    return functools.cache(compute)  # type: ignore[return-value]


def cached_by_tables(compute: Callable[[Tables], T]) -> Callable[[Tables], T]:
    """Call a function of the tables again only when a table that it read last time has changed.

    A change in a `MEASURED` column does not count. The result is kept in `tables.cache`, so it is
    freed with the tables. To reuse it for later readings, give those the same cache.
    """

    @functools.wraps(compute)
    def cached(tables: Tables) -> T:
        inputs, result = tables.cache.get(cached, (None, None))
        current = {row_type: tables[row_type] for row_type in inputs or ()}
        if inputs is None or not all(map(_alike, inputs, inputs.values(), current.values())):
            noting = _NotingTables(tables.by_name, tables.cache)
            result = compute(noting)
            current = {row_type: tables[row_type] for row_type in noting.read}
        tables.cache[cached] = current, result
        return result  # type: ignore[no-any-return]

    return cached


def drop_outdated_results(tables: Tables) -> None:
    """Call it after each reading, if a function that is `cached_by_tables` is not always called.

    A result keeps the tables that it was made from, and an old table of tasks can take 50 MB.
    """
    for function, (inputs, _) in list(tables.cache.items()):
        if any(table is not tables[row_type] for row_type, table in inputs.items()):
            del tables.cache[function]


@dataclass(frozen=True)
class _NotingTables(Tables):
    read: set[type[Row]] = field(default_factory=set)

    def __getitem__(self, row_type: type[R]) -> Mapping[Key, R]:
        self.read.add(row_type)
        return Tables.__getitem__(self, row_type)


def _alike(row_type: type[Row], old: Table, new: Table) -> bool:
    if old is new:
        return True
    if not (stable := _stable_values(row_type)) or old.keys() != new.keys():
        return old == new
    return all(row is old[key] or stable(row) == stable(old[key]) for key, row in new.items())


@cached_by_row_type
def _stable_values(row_type: type[Row]) -> Callable[[Row], object] | None:
    """A function that gives a row's values but the measured ones. None if none is measured."""
    names = [column.name for column in row_type.columns if not column.is_measured]
    return operator.attrgetter(*names) if len(names) < len(row_type.columns) else None
