"""Answers queries for stacks. It polls nothing, since a dump pauses the process."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.stacks.reading import StackReading
from ipyray.backends.subjects.stacks.request import StackRequest

DUMPS_AT_ONCE = 16
"""For all requests together."""


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._latest = Tables()
        self._pool = ThreadPoolExecutor(DUMPS_AT_ONCE)

    def tables(self, tick: Tick) -> Tables:
        return Tables()

    def finish(self, tables: Tables) -> Tables:
        self._latest = tables
        return tables

    def queries(self) -> Mapping[str, Callable[..., object]]:
        return {"stacks": self._stacks}

    def _stacks(self, **request: Any) -> object:
        reading = StackReading(self.reader, self._latest, self._pool)
        return reading.read(StackRequest(**request)).model_dump()
