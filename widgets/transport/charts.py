"""The history that the charts draw, as one more table for the browser."""

import itertools
from collections.abc import Collection, Iterable, Iterator, Mapping

from ipyray.backends.core.resource_names import STANDARD
from ipyray.backends.core.row import Key, Row, table
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.history import Sample, Values
from ipyray.backends.subjects.memory.schema import Spilling
from ipyray.backends.subjects.registry import WITH_HISTORY

CHARTED = [name for name, row_type in WITH_HISTORY.items() if row_type.is_charted]
MAX_SERIES = 40
"""For each charted table. Some clusters have a custom resource for every node."""
PIECE_SECONDS = 300
_WITH_TOTAL = {Spilling.table_name}
"""The tables that also get a series with no name, which is the sum of all their rows."""


@table("chart_steps", key=("table", "name", "start"), kind="insight")
class ChartStep(Row):
    """A time during which the history values of one row did not change."""

    table: str
    name: str | None
    """The row's key. It is None for the sum of all rows."""
    start: float
    end: float | None
    """None if the step is still going on."""
    values: tuple[float | None, ...]


class Charts:
    """Redoes only the pieces of history that changed, so that a long history stays cheap."""

    def __init__(self) -> None:
        self._pieces: dict[tuple[str, float, bool], tuple[list[Sample], dict[Key, Row]]] = {}

    def tables(self, history: Mapping[str, list[Sample]]) -> Tables:
        before, self._pieces = self._pieces, {}
        steps: dict[Key, Row] = {}
        for name, samples in history.items():
            for slot, group in itertools.groupby(samples, lambda x: x.time // PIECE_SECONDS):
                in_piece = list(group)
                key = name, slot, (ongoing := in_piece[-1] is samples[-1])
                if (piece := before.get(key)) is None or piece[0] != in_piece:
                    piece = (
                        in_piece,
                        {x.key(): x for x in chart_steps(name, in_piece, ongoing=ongoing)},
                    )
                self._pieces[key] = piece
                steps |= piece[1]
        return Tables({ChartStep.table_name: steps})


def chart_steps(
    name: str, samples: Iterable[Sample], *, ongoing: bool = True
) -> Iterator[ChartStep]:
    """With `ongoing`, the newest steps have no end."""
    running: dict[Key, tuple[float, tuple[float | None, ...]]] = {}

    def ended(key: Key, end: float | None) -> ChartStep:
        start, values = running.pop(key)
        end = None if end is None else round(end, 2)
        return ChartStep(table=name, name=key[0], start=round(start, 2), end=end, values=values)

    last: Sample | None = None
    for sample in samples:
        end = sample.time if last is None else last.time + last.span
        follows_gap = sample.time - end >= 1e-3
        if last is None or follows_gap or sample.values is not last.values:
            current = _with_total(sample.values) if name in _WITH_TOTAL else sample.values
            for key, (_, values) in list(running.items()):
                if follows_gap or current.get(key) != values:
                    yield ended(key, end)
            for key in _keys_to_chart(current):
                running.setdefault(key, (sample.time, current[key]))
        last = sample
    for key in list(running):
        yield ended(key, None if ongoing or last is None else last.time + last.span)


def _with_total(values: Values) -> Values:
    """With no rows there is no sum either, so a table that stays empty costs nothing."""
    total = tuple(sum(filter(None, column)) for column in zip(*values.values(), strict=True))
    return {**values, (None,): total} if values else values


def _keys_to_chart(keys: Collection[Key]) -> Collection[Key]:
    if len(keys) <= MAX_SERIES:
        return keys
    return sorted(keys, key=lambda key: (key[0] not in (None, *STANDARD), str(key[0])))[:MAX_SERIES]
