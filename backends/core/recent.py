"""Mappings whose memory is bounded."""

import bisect
from array import array
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class RecentDict(Generic[K, V]):
    """Keeps at least the latest `size` entries, and at most twice as many.

    It drops a whole generation at once, and so needs half the memory of an `OrderedDict`.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._older: dict[K, V] = {}
        self._newer: dict[K, V] = {}

    def __contains__(self, key: K) -> bool:
        return key in self._newer or key in self._older

    def get(self, key: K) -> V | None:
        return self._newer[key] if key in self._newer else self._older.get(key)

    def put(self, key: K, value: V) -> bool:
        """Returns whether a new generation has begun, and the oldest was dropped."""
        self._newer[key] = value
        if len(self._newer) < self.size:
            return False
        self._older, self._newer = self._newer, {}
        return True


class RecentNumbers:
    """A `RecentDict` whose keys and values are integers of 64 bits, such as hashes.

    The older generation is kept in two arrays, which take a fifth of the memory of a dict.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._older_keys, self._older_values = array("q"), array("q")
        self._newer: dict[int, int] = {}

    def get(self, key: int) -> int | None:
        if key in self._newer:
            return self._newer[key]
        keys = self._older_keys
        index = bisect.bisect_left(keys, key)
        return self._older_values[index] if index < len(keys) and keys[index] == key else None

    def put(self, key: int, value: int) -> bool:
        """Returns whether a new generation has begun, and the oldest was dropped."""
        self._newer[key] = value
        if len(self._newer) < self.size:
            return False
        keys = sorted(self._newer)
        self._older_keys = array("q", keys)
        self._older_values = array("q", map(self._newer.__getitem__, keys))
        self._newer = {}
        return True
