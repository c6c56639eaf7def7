"""Caches are bounded, and keep nothing alive."""

import gc
import random
import threading
import weakref

import ipyray
from ipyray.backends.core.caching import cached_method
from ipyray.backends.core.recent import RecentDict, RecentNumbers
from ipyray.backends.core.tables import Tables, TracedDict
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fit_checker import FitChecker
from ipyray.backends.scheduling.hosts import Hosts
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.tasks.schema import TaskTotal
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


def test_the_placement_model_is_freed_without_the_garbage_collector(monkeypatch):
    made, thread = [], threading.current_thread()

    def noting(init):
        def noted(self, *arguments, **keywords):
            if threading.current_thread() is thread:  # an earlier test's replay may still be read
                made.append(weakref.ref(self))
            init(self, *arguments, **keywords)

        return noted

    for kind in (ClusterCapacity, FitChecker, Hosts):
        monkeypatch.setattr(kind, "__init__", noting(kind.__init__))
    readings, builder = ipyray.replay()._recorded().readings(10), InsightBuilder()
    gc.disable()
    try:
        assert sum(len(builder.added(x.tables, x.time)[ShownWait]) for x in readings)
        del builder
        assert made and not [model() for model in made if model() is not None]
    finally:
        gc.enable()


def test_no_table_of_an_earlier_reading_is_kept():
    """Some insights are only worked out at times, such as while a task is slow."""
    builder, earlier, slow = InsightBuilder(), {}, []
    for reading in ipyray.replay()._recorded().readings(3):
        tables = {name: TracedDict(x, ()) for name, x in reading.tables.by_name.items()}
        totals = builder.added(Tables(tables), reading.time)[TaskTotal]
        slow.append(sum(x.num_slow for x in totals.values()))
        assert not [name for name, table in earlier.items() if table() is not None]
        earlier = {name: weakref.ref(x) for name, x in tables.items()}
    assert any(slow) and not slow[-1]


def test_an_unchanged_reading_is_not_worked_out_again():
    builder, num_totals = InsightBuilder(), 0
    for reading in ipyray.replay()._recorded().readings(20):
        first, second = (builder.added(reading.tables, reading.time) for _ in range(2))
        assert first[TaskTotal] is second[TaskTotal]
        num_totals += len(first[TaskTotal])
    assert num_totals


def test_recent_numbers_are_those_of_a_recent_dict():
    draw, numbers, plain = random.Random(0), RecentNumbers(7), RecentDict(7)
    keys = [-(2**63), 2**63 - 1, 0, *(draw.randrange(-(2**63), 2**63) for _ in range(30))]
    for _ in range(300):
        key, value = draw.choice(keys), draw.randrange(4)
        assert numbers.put(key, value) == plain.put(key, value)
        assert [*map(numbers.get, keys)] == [*map(plain.get, keys)]
