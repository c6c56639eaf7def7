"""A table's numbers over time, in bounded memory. Older samples are merged, and gaps are kept."""

import functools
import operator
from collections import deque
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ipyray.backends.core.changes import changed_keys, values_of
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import NO_ROWS, Table, Tables, is_gap
from ipyray.backends.subjects.registry import WITH_HISTORY

TIERS = 4
"""Levels of detail. The first tier holds the newest samples, one for each reading."""
MERGED_SAMPLES = 10
"""This many samples of one tier become one sample of the next tier."""
TIER_SAMPLES = 600
TIER_ROWS = 60_000
"""A table of many rows keeps fewer samples in each tier."""
MIN_CLOCK_JUMP = 3.0
"""A time that goes back by more seconds than this means that the clock was set back."""

Values = Mapping[Key, tuple[float | None, ...]]


class Sample(NamedTuple):
    time: float
    span: float
    values: Values


class Series:
    def __init__(self, row_type: type[Row], interval: float, *, bounded: bool = True) -> None:
        self.row_type, self._bounded = row_type, bounded
        self._has_peak = "used_max" in row_type.history_names()
        self._columns = [name.removesuffix("_max") for name in row_type.history_names()]
        self._interval = interval
        self._tiers: list[deque[Sample]] = [deque() for _ in range(TIERS)]
        self._table = NO_ROWS
        self._is_continuous = False
        """Whether the next sample follows the last one without a gap."""

    def samples(self) -> list[Sample]:
        """Oldest first."""
        return [sample for tier in reversed(self._tiers) for sample in tier]

    def interrupt(self) -> None:
        self._is_continuous = False

    def add(self, time: float, table: Table) -> None:
        newest = self._tiers[0]
        last = newest[-1] if newest else None
        if last is not None and time < last.time - MIN_CLOCK_JUMP:
            self._move_back(last.time + 2 * self._interval - time)
            last = newest[-1]
        if last is not None:
            if (step := time - last.time) <= 0:
                return
            continues = self._is_continuous and not is_gap(step, self._interval)
            newest[-1] = Sample(last.time, step if continues else min(step, last.span), last.values)
        values = self._values_of(table, last.values if last else {})
        newest.append(Sample(time, self._interval, values))
        self._table, self._is_continuous = table, True
        if self._bounded:
            limit = min(TIER_SAMPLES, TIER_ROWS // max(1, len(table)))
            self._coarsen(max(2 * MERGED_SAMPLES, limit))

    def _values_of(self, table: Table, before: Values) -> Values:
        """Unchanged values share their tuple, or their whole dict, with the sample before."""
        if table is self._table:
            return before
        put, dropped = changed_keys(self._table, table)
        current = ((key, self._numbers_in(values_of(table, key))) for key in put)
        altered = {key: values for key, values in current if before.get(key) != values}
        if not altered and not dropped:
            return before
        values = {**before, **altered}
        for key in dropped:
            del values[key]
        return values

    def _numbers_in(self, row: Mapping[str, float | None]) -> tuple[float | None, ...]:
        return tuple([row[name] for name in self._columns])

    def _move_back(self, seconds: float) -> None:
        """The clock was set back. The past keeps its length, and a gap marks the place."""
        for tier in self._tiers:
            moved = [sample._replace(time=sample.time - seconds) for sample in tier]
            tier.clear()
            tier.extend(moved)
        self._is_continuous = False

    def _coarsen(self, limit: int) -> None:
        for tier, coarser in zip(self._tiers, [*self._tiers[1:], None], strict=True):
            while len(tier) > limit:
                run = [tier.popleft()]
                while (
                    len(run) < MERGED_SAMPLES and tier[0].time - run[-1].time - run[-1].span < 1e-3
                ):
                    run.append(tier.popleft())
                if coarser is not None:
                    coarser.append(self._merged(run))

    def _merged(self, run: Sequence[Sample]) -> Sample:
        span = run[-1].time + run[-1].span - run[0].time
        if all(sample.values is run[0].values for sample in run):
            return Sample(run[0].time, span, run[0].values)
        absent = 0.0 if self.row_type.zero_when_absent else None
        missing, spans = (absent,) * len(self._columns), [sample.span for sample in run]
        values = {}
        for key in {key: None for sample in run for key in sample.values}:
            rows = [sample.values.get(key, missing) for sample in run]
            if rows.count(rows[0]) == len(rows):
                values[key] = rows[0]
                continue
            columns = list(zip(*rows, strict=True))
            merged = [_mean(column, spans) for column in columns]
            if self._has_peak:
                merged[-1] = max(value for value in columns[-1] if value is not None)
            values[key] = tuple(merged)
        return Sample(run[0].time, span, values)


def _mean(values: Sequence[float | None], spans: Sequence[float]) -> float | None:
    if None in values:
        spans = [span for value, span in zip(values, spans, strict=True) if value is not None]
        values = [value for value in values if value is not None]
    return round(sum(map(operator.mul, values, spans)) / sum(spans), 4) if values else None


class History(dict[str, Series]):
    """A series for each table name. They all start again when a new cluster replaces the old."""

    def __init__(
        self, interval: float, names: Collection[str] = WITH_HISTORY, *, bounded: bool = True
    ) -> None:
        self._new_series = functools.partial(Series, interval=interval, bounded=bounded)
        self._session: str | None = None
        super().__init__({name: self._new_series(WITH_HISTORY[name]) for name in names})

    def add(self, tables: Tables, as_of: float | None = None) -> None:
        """`as_of` is when the tables were read. By default, `sources` tells."""
        if (session := tables.cluster.session) != self._session:
            self._session = session
            self.update({name: self._new_series(WITH_HISTORY[name]) for name in self})
        for name, series in self.items():
            source = tables[Source].get((name,))
            if source is None or source.stale or (time := as_of or source.as_of) is None:
                series.interrupt()
            else:
                series.add(time, tables.by_name.get(name, NO_ROWS))
