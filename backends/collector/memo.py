"""Work that is not done again while what it rests on is unchanged."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """Readers give an unchanged row as the same object, so comparing long lists is quick."""

    def __init__(self) -> None:
        self._last: tuple[tuple[object, ...], T] | None = None

    def of(self, inputs: tuple[object, ...], make: Callable[[], T]) -> T:
        made = make() if self._last is None or self._last[0] != inputs else self._last[1]
        self._last = inputs, made
        return made
