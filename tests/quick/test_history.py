import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipyray.backends.core.frames import history_frame
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor import history
from ipyray.backends.subjects.resources.schema import Resource
from tests.support.staged import resource


def gpus(used):
    return Tables.of([] if used is None else [resource("GPU", 8, used)])[Resource]


def test_a_day_is_kept_in_bounded_space_with_its_peak():
    series, idle = history.Series(Resource, 1), gpus(0)
    for second in range(86_400):
        series.add(second, gpus(8) if second == 1234 else idle)
    frame = history_frame(Resource, series.samples())
    assert len(frame) <= history.TIERS * history.TIER_SAMPLES
    assert frame.span.sum().total_seconds() == 86_400
    assert frame.span.is_monotonic_decreasing
    assert (frame.used_max.max(), frame.used.max()) == (8, 0.008)
    assert list(frame.columns[:4]) == ["time", "span", "resource", "total"]


@given(st.lists(st.tuples(st.none() | st.integers(0, 8), st.booleans()), max_size=400, min_size=60))
def test_coarsening_keeps_gpu_seconds_and_fills_no_gap(readings):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(history, "TIER_SAMPLES", 20)
        patch.setattr(history, "TIERS", 30)
        series, time = history.Series(Resource, 1), 0
        for used, gap in readings:
            if gap:
                series.interrupt()
            time += 7 if gap else 1
            series.add(time, gpus(used))
    samples = series.samples()
    held = sum(s.span * s.values["GPU",][1] for s in samples if s.values)
    assert held == pytest.approx(sum(used or 0 for used, _ in readings), abs=0.1)
    assert sum(sample.span for sample in samples) == len(readings)
    assert all(a.time + a.span <= b.time for a, b in itertools.pairwise(samples))


def test_a_sleeping_laptop_leaves_a_gap():
    series = history.Series(Resource, 1)
    for time in (0, 1, 4000):
        series.add(time, gpus(1))
    assert [sample[:2] for sample in series.samples()] == [(0, 1), (1, 1), (4000, 1)]
