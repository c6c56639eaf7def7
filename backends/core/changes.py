"""The change from one moment to the next, as JSON.

The collector's pipe, recordings and the browser all use this one format, which docs/recording.md
describes. Released recordings contain this format, so its meaning must never change.
"""

import dataclasses
import json
import operator
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import ConfigDict, TypeAdapter, with_config
from pydantic_core import from_json, to_json
from typing_extensions import TypedDict

from ipyray.backends.core.caching import cached_by_row_type
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.tables import NO_ROWS, PackedTable, Table, Tables, TracedDict, difference

LINE_BYTES = 2**16
"""A longer change continues in a new line, since parsing a line holds the interpreter lock."""

UNREADABLE = ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError
"""What `decode` and `ChangeApplier` raise for lines that `encode` did not write."""

compact = json.JSONEncoder(separators=(",", ":"), default=dataclasses.asdict).encode


class Change(NamedTuple):
    time: float
    full: bool
    """Whether the change starts from empty tables."""
    answered: float
    """When the cluster last answered."""
    serial: int
    """See `Reading.serial`."""
    lines: list[dict[str, Any]]


Entry = tuple[str, str, bytes]
"""`put` or `drop`, a table's name, and a row or a key as JSON."""


def as_json(value: object) -> bytes:
    """ASCII only. Pydantic's encoder is three times as fast as Python's, but cannot escape."""
    try:
        return to_json(value).decode("ascii").encode()
    except ValueError:
        return compact(value).encode()


def parse_json(text: bytes) -> Any:
    """Pydantic's parser is twice as fast as Python's, and gives a repeated id as one object.

    It refuses half of a surrogate pair.
    """
    try:
        return from_json(text)
    except ValueError:
        return json.loads(text)


def changed_keys(old: Table, new: Table) -> tuple[Collection[Key], list[Key]]:
    """The keys of the rows that were added or altered, and of those that are gone."""
    if not old or not new:
        return new.keys(), list(old)
    if isinstance(old, PackedTable) and isinstance(new, PackedTable):
        return difference(old.packed, new.packed)
    return difference(old, new)


def values_of(table: Table, key: Key) -> dict[str, Any]:
    """One row's values by column, without unpacking the whole table."""
    if isinstance(table, PackedTable):
        return parse_json(table.packed[key])  # type: ignore[no-any-return]
    return table[key].as_dict()


def put_entries(old: Table, new: Table, keys: Iterable[Key]) -> Iterator[bytes]:
    """A new row is given whole. Of an altered row, the key and the changed columns are given."""
    if isinstance(new, PackedTable) and new.previous() is old:
        yield from map(new.entries.__getitem__, keys)
        return
    packed = new.packed if isinstance(new, PackedTable) else None
    known = old.packed if isinstance(old, PackedTable) else old
    for key in keys:
        if key not in known:
            yield packed[key] if packed else as_json(new[key])
            continue
        key_columns = (new.row_type if isinstance(new, PackedTable) else new[key]).key_columns
        was, values = values_of(old, key), values_of(new, key).items()
        yield as_json({k: x for k, x in values if x != was[k] or k in key_columns})


def entries(old: Tables, new: Tables) -> Iterator[Entry]:
    for name in {**old.by_name, **new.by_name}:
        before, after = old.by_name.get(name, NO_ROWS), new.by_name.get(name, NO_ROWS)
        if before is not after:
            put, drop = changed_keys(before, after)
            yield from (("drop", name, as_json(key)) for key in drop)
            yield from (("put", name, text) for text in put_entries(before, after, put))


def encode(old: Tables | None, new: Tables, time: float, **fields: float | None) -> Iterator[bytes]:
    """The lines of one change. `fields`, such as `answered`, go into the first line."""
    head = {"time": time, **({"full": True} if old is None else {}), **fields}
    return lines_of(head, entries(old or Tables(), new))


def lines_of(head: dict[str, Any], changed: Iterable[Entry]) -> Iterator[bytes]:
    """The first line begins with `head`. Further lines repeat only its time."""
    parts: dict[str, dict[str, list[bytes]]] = {}
    size = 0
    for verb, name, text in changed:
        if size > LINE_BYTES:
            yield _line(head | {"more": True}, parts)
            head, parts, size = {"time": head["time"]}, {}, 0
        parts.setdefault(verb, {}).setdefault(name, []).append(text)
        size += len(text)
    yield _line(head, parts)


def _line(head: dict[str, Any], parts: dict[str, dict[str, list[bytes]]]) -> bytes:
    pieces = [compact(head)[:-1].encode()]
    for verb, tables in parts.items():
        lists = (b'"%b":[%b]' % (name.encode(), b",".join(x)) for name, x in tables.items())
        pieces.append(b'"%b":{%b}' % (verb.encode(), b",".join(lists)))
    return b",".join(pieces) + b"}\n"


def change_of(lines: list[dict[str, Any]]) -> Change:
    head = lines[0]
    time = float(head["time"])
    answered = float(head.get("answered", time))
    if not (0 <= time <= MAX_TIME and 0 <= answered <= MAX_TIME):
        raise ValueError("not a time")
    return Change(time, "full" in head, answered, head.get("serial", 0), lines)


def decode(lines: Iterable[bytes], parse: Callable[[bytes], Any] = parse_json) -> Iterator[Change]:
    """A change whose last line is missing is left out."""
    bodies: list[dict[str, Any]] = []
    for line in lines:
        bodies.append(body := parse(line))
        if not body.get("more"):
            yield change_of(bodies)
            bodies = []


@cached_by_row_type
def key_getter(row_type: type[Row]) -> Callable[[dict[str, Any]], Key]:
    """A function that gives the key of a `put` entry."""
    names = row_type.key_columns
    if len(names) > 1:
        return operator.itemgetter(*names)
    return (lambda entry: (entry[names[0]],)) if names else lambda _: ()


@cached_by_row_type
def entry_checker(row_type: type[Row]) -> Callable[[dict[str, Any]], dict[str, Any]]:
    """Checks only the columns that an entry has, which is much faster than checking a whole row."""
    annotations = {column.name: column.annotation for column in row_type.columns}
    entry = TypedDict("entry", annotations, total=False)  # type: ignore[misc]
    return TypeAdapter(
        with_config(ConfigDict(allow_inf_nan=False))(entry)
    ).validator.validate_python


class ChangeApplier:
    """Applies the changes of a recording. Rows are made and checked only when they are asked for.

    Tables that are not in `row_types`, such as those of a later release, are skipped.
    """

    def __init__(self, row_types: Mapping[str, type[Row]]) -> None:
        self._row_types, self._tables = row_types, Tables()
        self._put: dict[str, dict[Key, dict[str, Any]]] = {}
        self._drop: dict[str, set[Key]] = {}

    def add(self, change: Change) -> None:
        """The change's entries are kept and altered, so the caller must not use them again."""
        if change.full:
            self._tables, self._put, self._drop = Tables(), {}, {}
        for body in change.lines:
            self._add_line(body)

    def _add_line(self, body: dict[str, Any]) -> None:
        for name, keys in body.get("drop", {}).items():
            put, drop = self._put.setdefault(name, {}), self._drop.setdefault(name, set())
            for key in map(tuple, keys):
                put.pop(key, None)
                drop.add(key)
        for name, rows in body.get("put", {}).items():
            if rows != [] and name in self._row_types:
                self._put_rows(name, rows)

    def _put_rows(self, name: str, rows: list[dict[str, Any]]) -> None:
        put, key_of = self._put.setdefault(name, {}), key_getter(self._row_types[name])
        for entry in rows:
            if (known := put.setdefault(key_of(entry), entry)) is not entry:
                known.update(entry)

    def tables(self) -> Tables:
        if not self._put:
            return self._tables
        by_name = dict(self._tables.by_name)
        for name, put in self._put.items():
            if row_type := self._row_types.get(name):
                old = by_name.get(name, NO_ROWS)
                by_name[name] = _changed_table(row_type, old, put, self._drop.get(name, ()))
        self._tables, self._put, self._drop = Tables(by_name), {}, {}
        return self._tables


def _changed_table(
    row_type: type[Row], old: Table, put: dict[Key, dict[str, Any]], drop: Collection[Key]
) -> Table:
    changed = [*drop, *put]
    table = TracedDict(old, changed)
    for key in drop:
        table.pop(key, None)
    for key, entry in put.items():
        if (was := table.get(key)) is not None:
            table[key] = was.replace(**entry_checker(row_type)(entry))
        else:
            row = row_type(**entry)
            if (checked_key := row.key()) != key:  # as in a file that was edited
                changed.append(checked_key)
            table[checked_key] = row
    return table
