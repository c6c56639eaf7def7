"""Keeps the metrics of Train runs, and thins those of long runs to a bounded number of values."""

import itertools
import math
import operator
import threading
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from ipyray.backends.core.limits import MAX_METRIC_VALUES, MAX_RUN_METRIC_VALUES, MAX_RUN_METRICS
from ipyray.backends.core.row import Key
from ipyray.backends.subjects.train.report_lines import Report
from ipyray.backends.subjects.train.schema import TrainMetric

_KEPT_SHARE = 0.6
"""Thinning leaves at most this share, so that many reports can follow before it is needed again."""


class _Point(NamedTuple):
    attempt: int
    report: int
    time: float
    value: float


class MetricStore:
    """The metrics of one run. Reports are added on one thread, and rows are taken on another."""

    def __init__(self, run_id: str) -> None:
        self.size = 0
        """The number of values that are kept."""
        self.is_thinned = self.has_too_many_names = False
        self._run_id, self._lock = run_id, threading.RLock()
        self._series: dict[str, list[_Point]] = {}
        self._stretch = 2
        """Thinning keeps the extremes of each stretch of so many reports."""
        self._rows: Mapping[Key, TrainMetric] = {}
        self._has_changed = False
        self.version = 0
        """It changes whenever `rows` gives a new table."""

    def add(self, attempt: int, report: Report) -> None:
        with self._lock:
            for name, value in (report.metrics or {}).items():
                if name not in self._series and len(self._series) >= MAX_RUN_METRICS:
                    self.has_too_many_names = True
                    continue
                point = _Point(attempt, report.number, report.time, value)
                self._series.setdefault(name, []).append(point)
                self.size, self._has_changed = self.size + 1, True
            if self.size > MAX_RUN_METRIC_VALUES:
                self.thin()

    def thin(self) -> None:
        """The stretch is doubled until few enough values are left."""
        with self._lock:
            size = self.size
            longest = max(x.report for points in self._series.values() for x in points)
            while True:
                is_last_round = self._stretch > longest
                for name, points in self._series.items():
                    points.sort()
                    self._series[name] = _thinned(points, self._stretch)
                self.size = sum(map(len, self._series.values()))
                if self.size <= _KEPT_SHARE * size:
                    break
                if is_last_round:  # the run has very many attempts, so whole ones must go
                    self._series = {k: _extremes(x) for k, x in self._series.items()}
                    self.size = sum(map(len, self._series.values()))
                    break
                self._stretch *= 2
            if self.size < size:
                self.is_thinned = self._has_changed = True

    def rows(self) -> Mapping[Key, TrainMetric]:
        """An unchanged table, and an unchanged row, stay the same object."""
        with self._lock:
            if self._has_changed:
                old, rows = self._rows, {}
                for name, points in self._series.items():
                    for point in points:
                        key = self._run_id, point.attempt, point.report, name
                        rows[key] = old.get(key) or self._row(name, point)
                self._rows, self._has_changed, self.version = rows, False, self.version + 1
            return self._rows

    def _row(self, name: str, point: _Point) -> TrainMetric:
        is_finite = math.isfinite(point.value)
        return TrainMetric(
            run_id=self._run_id,
            attempt=point.attempt,
            report=point.report,
            metric=name,
            time=point.time,
            value=point.value if is_finite else None,
            not_finite=None if is_finite else str(point.value),
        )


def thin_largest(stores: Collection[MetricStore]) -> None:
    """Keep all runs together within their limit."""
    while (total := sum(x.size for x in stores)) > MAX_METRIC_VALUES:
        max(stores, key=lambda store: store.size).thin()
        if sum(x.size for x in stores) >= total:
            return


def _thinned(points: list[_Point], stretch: int) -> list[_Point]:
    """The extremes of each stretch, and the first and last value of each attempt."""
    kept = set[_Point]()
    for _, group in itertools.groupby(points, operator.attrgetter("attempt")):
        own = list(group)
        kept.update((own[0], own[-1]))
        for _, part in itertools.groupby(own, lambda point: point.report // stretch):
            kept.update(_outliers(part))
    return sorted(kept)


def _extremes(points: list[_Point]) -> list[_Point]:
    return sorted({points[0], points[-1], *_outliers(points)})


def _outliers(points: Iterable[_Point]) -> list[_Point]:
    """The lowest, the highest, and the first that is not finite."""
    finite, others = list[_Point](), list[_Point]()
    for point in points:
        (finite if math.isfinite(point.value) else others).append(point)
    value = operator.attrgetter("value")
    return [*others[:1], *((min(finite, key=value), max(finite, key=value)) if finite else ())]
