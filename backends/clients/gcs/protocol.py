"""Ray's generated protobuf messages, and the conventions of their fields."""

import functools
import importlib
import importlib.machinery
import importlib.util
import sys
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Generic, TypeVar

from ipyray.backends.clients.records import MissingData, converted
from ipyray.backends.core.errors import SourceError

Message = Any
T = TypeVar("T")
_PACKAGE = "_ipyray_ray_messages"


@functools.cache
def messages(module: str) -> Any:
    """One generated module, loaded without the rest of Ray, which costs 80 MB and a second."""
    if _PACKAGE not in sys.modules:
        ray = importlib.util.find_spec("ray")
        if ray is None or ray.origin is None:
            raise SourceError.of("ray_not_installed")
        spec = importlib.machinery.ModuleSpec(_PACKAGE, None, is_package=True)
        spec.submodule_search_locations = [str(Path(ray.origin).parent / "core" / "generated")]
        sys.modules[_PACKAGE] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"{_PACKAGE}.{module}")


@functools.lru_cache(maxsize=2**14)  # so that the rows of one node share its id
def hex_id(raw: bytes) -> str | None:
    """Ray writes "no id" as nothing, or as all ones."""
    return raw.hex() if raw.strip(b"\xff") else None


def as_dict(entries: Message) -> dict[str, Any]:
    """A field that is a map. This is twice as fast as `dict()`."""
    return {key: entries[key] for key in entries}


def enum_name(message: Message, field: str) -> str:
    """The name of an enum's value; its number if the cluster's Ray is newer than ours."""
    return _enum_name(message.DESCRIPTOR, field, getattr(message, field))


@functools.lru_cache(maxsize=2**10)
def _enum_name(descriptor: Any, field: str, number: int) -> str:
    value = descriptor.fields_by_name[field].enum_type.values_by_number.get(number)
    return str(value.name if value else number)


class Converter(Generic[T]):
    """Converts messages. One that is as it was in the last list gives the same object again."""

    def __init__(self, convert: Callable[[Message], T], what: str) -> None:
        self._convert, self._what = convert, what
        self._made: dict[int, T] = {}

    def all(self, listed: Iterable[Message], missing: MissingData) -> list[T]:
        before, made = self._made, {}

        def one(message: Message) -> T:
            # A hash, since a message holds its whole runtime environment.
            key = hash(message.SerializeToString(deterministic=True))
            made[key] = found = before.get(key) or self._convert(message)
            return found

        records, self._made = list(converted(listed, one, self._what, missing)), made
        return records


class Seen:
    """Replies that gave the last result, so that the same again need not even be parsed."""

    def __init__(self) -> None:
        self._kept, self._latest = deque[int](maxlen=4), 0

    def repeats(self, raw: bytes) -> bool:
        self._latest = hash(raw)
        return self._latest in self._kept

    def keep(self, missing: MissingData, *, same: bool) -> None:
        """Ray gives one list in several orders, so different replies may have the `same` result."""
        if missing or not same:
            self._kept.clear()
        if not missing:
            self._kept.append(self._latest)
