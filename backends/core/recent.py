"""A mapping whose memory is bounded."""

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
