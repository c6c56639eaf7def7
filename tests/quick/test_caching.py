"""Caches are bounded, and keep nothing alive."""

import gc

import ipyray
from ipyray.backends.core.caching import cached_method
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fit_checker import FitChecker
from ipyray.backends.scheduling.hosts import Hosts
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.waiting.schema import ShownWait


class Squares:
    def __init__(self):
        self.asked = []

    @cached_method(2)
    def of(self, number):
        self.asked.append(number)
        return number**2


def test_a_cached_method_keeps_its_latest_results():
    squares, other = Squares(), Squares()
    assert [squares.of(x) for x in (0, 0, 2, 0, 3, 2, 0)] == [0, 0, 4, 0, 9, 4, 0]
    assert squares.asked == [0, 2, 3, 0]
    assert other.of(0) == 0 and other.asked == [0]


def test_the_placement_model_is_freed_without_the_garbage_collector():
    def models():
        return sum(type(x) in (ClusterCapacity, FitChecker, Hosts) for x in gc.get_objects())

    readings, builder = ipyray.replay()._recorded().readings(10), InsightBuilder()
    gc.disable()
    try:
        before = models()
        assert sum(len(builder.added(x.tables, x.time)[ShownWait]) for x in readings)
        del builder
        assert models() == before
    finally:
        gc.enable()
