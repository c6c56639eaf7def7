"""Fills the table of batch LLM processors from Ray's telemetry."""

from collections.abc import Iterator
from typing import Any

from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.caching import Memo
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.data import collect as data
from ipyray.backends.subjects.data.schema import Operator
from ipyray.backends.subjects.llm.rows import processor_rows
from ipyray.backends.subjects.llm.schema import LLMProcessor
from ipyray.backends.subjects.llm.speed import with_speeds
from ipyray.backends.subjects.llm.telemetry import Telemetry, TelemetryReader
from ipyray.backends.subjects.placement import collect as placement


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._telemetry_reader, self._tables = TelemetryReader(), Memo[Tables]()
        self._telemetry = Poller("its batch telemetry", self._read)

    def _read(self, missing: MissingData) -> Telemetry:
        if not self.reader.has_gcs:
            missing.append(Problem.of("telemetry_needs_gcs"))
            return Telemetry([])
        telemetry = self._telemetry_reader.read(self.reader.gcs())
        if telemetry.problem:
            missing.append(Problem.of("telemetry_unreadable", details=telemetry.problem))
        return telemetry

    def pollers(self) -> list[Poller[Any]]:
        return [self._telemetry]

    def tables(self, tick: Tick) -> Tables:
        if not (telemetry := self._telemetry.value) or not telemetry.processors:
            return Tables()
        found = tick.build(self.other(placement.Collector)).recognition
        tick.build(self.other(data.Collector))

        def make() -> Tables:
            rows = list(processor_rows(telemetry, found.members))
            is_linkable = tick.tables[Operator] and not telemetry.problem
            return Tables.of(with_speeds(rows, found.members, tick.tables) if is_linkable else rows)

        return self._tables.of((telemetry, found, tick.tables[Operator]), make)

    def sources(self, tick: Tick) -> Iterator[Source]:
        return self.describe(
            [LLMProcessor], [self._telemetry, self.reader.actors, self.reader.groups]
        )
