"""The changes from one moment to the next, as lines of JSON: on the collector's pipe and in files.

docs/recording.md describes the lines. Released files hold them, so their meaning never changes.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pydantic_core import to_json

from ipyray.backends.model.row import MAX_TIME, ROW_TYPES, Key
from ipyray.backends.model.tables import Tables, Traced, difference

LINE_BYTES = 2**16
"""A change goes on in a new line from here, since parsing one holds Python's lock."""

UNREADABLE = ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError
"""What `decode` and `Follower` raise for lines that `encode` did not write."""

compact = json.JSONEncoder(separators=(",", ":")).encode


class Change(NamedTuple):
    time: float
    full: bool
    """Whether it starts from empty tables."""
    answered: float
    serial: int
    lines: list[dict[str, Any]]


def encode(old: Tables | None, new: Tables, time: float, **marks: float) -> Iterator[bytes]:
    """`marks` are `answered` and `serial`."""
    head: dict[str, Any] = {"time": time, **({"full": True} if old is None else {}), **marks}
    parts: dict[str, dict[str, list[str]]] = {}
    size = 0
    for verb, name, entry in _entries(old or Tables(), new):
        if size > LINE_BYTES:
            yield _line(head | {"more": True}, parts)
            head, parts, size = {"time": time}, {}, 0
        parts.setdefault(verb, {}).setdefault(name, []).append(text := _text(entry))
        size += len(text)
    yield _line(head, parts)


def _text(entry: object) -> str:
    """pydantic's encoder takes a third of the time, but lines are kept to ASCII."""
    try:
        return to_json(entry).decode("ascii")
    except ValueError:
        return compact(entry)


def _entries(old: Tables, new: Tables) -> Iterator[tuple[str, str, object]]:
    for name, kind in ROW_TYPES.items():
        before = old[kind]
        put, drop = difference(before, new[kind])
        for key in drop:
            yield "drop", name, key
        for key, row in put.items():
            was = before.get(key)
            yield "put", name, vars(row) if was is None else row.altered(was, keyed=True)


def _line(head: dict[str, Any], parts: dict[str, dict[str, list[str]]]) -> bytes:
    pieces = [compact(head)[:-1]]
    for verb, tables in parts.items():
        lists = (f'"{name}":[{",".join(entries)}]' for name, entries in tables.items())
        pieces.append(f'"{verb}":{{{",".join(lists)}}}')
    return f"{','.join(pieces)}}}\n".encode()


def decode(lines: Iterable[bytes]) -> Iterator[Change]:
    """A change whose last line is missing is left out."""
    bodies: list[dict[str, Any]] = []
    for line in lines:
        bodies.append(json.loads(line))
        if not bodies[-1].get("more"):
            head = bodies[0]
            when = float(head["time"])
            answered = float(head.get("answered", when))
            if not (0 <= when <= MAX_TIME and 0 <= answered <= MAX_TIME):
                raise ValueError("not a time")
            yield Change(when, "full" in head, answered, head.get("serial", 0), bodies)
            bodies = []


class Follower:
    """Applies changes. Rows are made, and so validated, only when tables are asked for."""

    def __init__(self) -> None:
        self._tables = Tables()
        self._put: dict[str, dict[Key, dict[str, Any]]] = {}
        self._drop: dict[str, set[Key]] = {}

    def add(self, change: Change) -> None:
        """It takes the change's entries for its own. Those of a later release's tables are left."""
        if change.full:
            self._tables, self._put, self._drop = Tables(), {}, {}
        for body in change.lines:
            for name, keys in body.get("drop", {}).items():
                put, drop = self._put.setdefault(name, {}), self._drop.setdefault(name, set())
                for key in map(tuple, keys):
                    put.pop(key, None)
                    drop.add(key)
            for name, entries in body.get("put", {}).items():
                if (kind := ROW_TYPES.get(name)) is None:
                    continue
                put, columns = self._put.setdefault(name, {}), kind.key_columns
                for entry in entries:
                    key = tuple([entry[column] for column in columns])
                    if (known := put.setdefault(key, entry)) is not entry:
                        known.update(entry)

    def tables(self) -> Tables:
        altered = {}
        for name in self._put.keys() & ROW_TYPES.keys():
            kind = ROW_TYPES[name]
            touched = [*self._drop.get(name, ()), *self._put[name]]
            altered[name] = table = Traced(self._tables[kind], touched)
            for key in self._drop.get(name, ()):
                table.pop(key, None)
            for key, entry in self._put[name].items():
                was = table.get(key)
                row = kind.model_validate(entry if was is None else vars(was) | entry)
                if was is None and row.key() != key:  # as in a file that was edited
                    touched.append(key := row.key())
                table[key] = row
        self._tables, self._put, self._drop = self._tables | Tables(altered), {}, {}
        return self._tables
