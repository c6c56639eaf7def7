"""The past of a table's numbers, in bounded memory: coarser with age, and open where unread."""

import functools
import operator
from collections import deque
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ipyray.backends.model import ROW_TYPES, Key, Row, Source, Tables
from ipyray.backends.model.tables import MAX_STEP

TIERS = 4
MERGE = 10
"""So many samples of one tier become one of the next."""
TIER_SAMPLES = 600
TIER_ROWS = 60_000
"""A table of many rows keeps fewer samples in each tier."""


JUMP = 3.0
"""Seconds by which a clock must go back for that to count."""

KEPT = [name for name, row_type in ROW_TYPES.items() if row_type.history_columns]
_ABSENT_IS_ZERO = ("resources", "node_resources", "node_types")

Values = Mapping[Key, tuple[float | None, ...]]


class Sample(NamedTuple):
    time: float
    span: float
    values: Values


class Series:
    def __init__(self, row_type: type[Row], interval: float, *, bounded: bool = True) -> None:
        self.row_type, self._bounded = row_type, bounded
        self._has_peak = "used_max" in row_type.history_names()
        self._read = [name.removesuffix("_max") for name in row_type.history_names()]
        self._pick = operator.itemgetter(*self._read)
        self._interval = interval
        self._tiers: list[deque[Sample]] = [deque() for _ in range(TIERS)]
        self._table: Mapping[Key, Row] | None = None
        self._joined = False
        """Whether the next sample continues the last."""

    def samples(self) -> list[Sample]:
        """Oldest first."""
        return [sample for tier in reversed(self._tiers) for sample in tier]

    def interrupt(self) -> None:
        self._joined = False

    def add(self, time: float, table: Mapping[Key, Row]) -> None:
        newest = self._tiers[0]
        last = newest[-1] if newest else None
        if last is not None and time < last.time - JUMP:
            self._move_back(last.time + 2 * self._interval - time)
            last = newest[-1]
        if last is not None:
            if (step := time - last.time) <= 0:
                return
            joined = self._joined and step <= max(MAX_STEP, 3 * self._interval)
            newest[-1] = last._replace(span=step if joined else min(step, last.span))
        if last is not None and table is self._table:
            values = last.values
        else:
            old, had = (self._table or {}, last.values) if last else ({}, {})
            values = {  # an unchanged row shares its tuple with the sample before
                key: had[key] if old.get(key) is row else self._pick(vars(row))
                for key, row in table.items()
            }
            values = last.values if last is not None and values == last.values else values
        newest.append(Sample(time, self._interval, values))
        self._table, self._joined = table, True
        if self._bounded:
            self._coarsen(max(2 * MERGE, min(TIER_SAMPLES, TIER_ROWS // max(1, len(table)))))

    def _move_back(self, seconds: float) -> None:
        """The clock was set back. The past keeps its length, and a gap marks the place."""
        for tier in self._tiers:
            for _ in range(len(tier)):
                sample = tier.popleft()
                tier.append(sample._replace(time=sample.time - seconds))
        self._joined = False

    def _coarsen(self, limit: int) -> None:
        for tier, coarser in zip(self._tiers, [*self._tiers[1:], None], strict=True):
            while len(tier) > limit:
                run = [tier.popleft()]
                while len(run) < MERGE and tier[0].time - run[-1].time - run[-1].span < 1e-3:
                    run.append(tier.popleft())
                if coarser is not None:
                    coarser.append(self._merged(run))

    def _merged(self, run: Sequence[Sample]) -> Sample:
        span = run[-1].time + run[-1].span - run[0].time
        if all(sample.values is run[0].values for sample in run):
            return Sample(run[0].time, span, run[0].values)
        absent = 0.0 if self.row_type.table_name in _ABSENT_IS_ZERO else None
        missing, spans = (absent,) * len(self._read), [sample.span for sample in run]
        values = {}
        for key in {key: None for sample in run for key in sample.values}:
            own = [sample.values.get(key, missing) for sample in run]
            if own.count(own[0]) == len(own):
                values[key] = own[0]
                continue
            columns = list(zip(*own, strict=True))
            merged = [_mean(column, spans) for column in columns]
            if self._has_peak:
                merged[-1] = max(value for value in columns[-1] if value is not None)
            values[key] = tuple(merged)
        return Sample(run[0].time, span, values)


def _mean(values: Sequence[float | None], spans: Sequence[float]) -> float | None:
    known = [(value, span) for value, span in zip(values, spans, strict=True) if value is not None]
    if not known:
        return None
    return round(sum(value * span for value, span in known) / sum(span for _, span in known), 4)


class History(dict[str, Series]):
    """By table name. It starts afresh when another cluster takes the place of the last."""

    def __init__(
        self, interval: float, names: Collection[str] = KEPT, *, bounded: bool = True
    ) -> None:
        self._series = functools.partial(Series, interval=interval, bounded=bounded)
        self._session: str | None = None
        super().__init__({name: self._series(ROW_TYPES[name]) for name in names})

    def add(self, tables: Tables) -> None:
        if tables.cluster.session != self._session:
            self._session = tables.cluster.session
            self.update({name: self._series(ROW_TYPES[name]) for name in self})
        for name, series in self.items():
            source = tables[Source].get((name,))
            if source is None or source.stale or source.as_of is None:
                series.interrupt()
            else:
                series.add(source.as_of, tables[series.row_type])
