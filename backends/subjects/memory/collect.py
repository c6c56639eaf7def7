"""Fills the tables of processes and of spilling, and finds each node's kill threshold."""

import functools
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ipyray.backends.clients.http.processes import ProcessRecord, read_node_processes
from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.cluster_reader import SAMPLE_PERIOD
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.caching import Memo
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.memory import rows
from ipyray.backends.subjects.memory.sampling import ProcessSampler
from ipyray.backends.subjects.memory.schema import Process, Spilling
from ipyray.backends.subjects.memory.threshold_log import Threshold, read_threshold
from ipyray.backends.subjects.resources.schema import Node

LOGS_PER_ROUND = 4
"""The most raylets' logs that are fetched over HTTP in one round."""
LOGS_FROM = 0.5
"""Beyond the fullest few, a node's log is fetched once it uses this share of its memory."""
RETRY_PERIOD = 300.0
"""Seconds until a log that could not be read is tried again."""


class Collector(SubjectCollector):
    """It builds on the tables of nodes, jobs and actors, so it comes after them in the registry."""

    def set_up(self) -> None:
        self.thresholds: Mapping[str, Threshold] = {}
        """By node id."""
        self.processes: Mapping[str, Sequence[ProcessRecord]] = {}
        """By node id, as of this tick."""
        self._sampler, self._process_rows = ProcessSampler(), Memo[Tables]()
        self._processes = Poller("its processes", self._read_processes, SAMPLE_PERIOD)
        self._logs = Poller("its kill thresholds", self._read_thresholds, SAMPLE_PERIOD)
        self._retry_at: dict[str, float] = {}
        self._under_pressure: set[str] = set()

    def follow_ups(self) -> list[Poller[Any]]:
        physical = self.reader.physical
        return [self._processes, self._logs] if physical.value and not physical.failure else []

    def tables(self, tick: Tick) -> Tables:
        built, before, now = tick.tables, tick.before, tick.now
        nodes = [node for node in built[Node].values() if node.state != "DEAD"]
        pressure = list(rows.pressure_rows(nodes, before, now))
        self._under_pressure = {row.node_id for row in pressure}
        known = self._sampler.current()
        self.processes = {x.node_id: known[x.node_id] for x in nodes if x.node_id in known}
        processes = self._process_rows.of(
            (self.processes, built[Actor], built[Job]),
            lambda: Tables.of(rows.process_rows(self.processes, built)),
        )
        return processes | Tables.of([*pressure, *rows.spilling_rows(nodes, before, now)])

    def sources(self, tick: Tick) -> Iterator[Source]:
        reader, gaps = self.reader, self._processes.problems_or_missing
        if unread := self._sampler.num_unread:
            gaps = [*gaps, Problem.of("processes_unread", count=unread)]
        missing = reader.physical_problems or gaps
        yield from self.describe([Process], [reader.nodes], via="http", missing=missing)
        nodes = (node for node in tick.tables[Node].values() if node.state != "DEAD")
        is_measured = all(node.object_store_spilled is not None for node in nodes)
        missing = [] if is_measured else reader.physical_problems
        yield from self.describe([Spilling], [reader.status], missing=missing)

    def _fullest_first(self) -> dict[str, float]:
        """The share of its memory that each living node uses."""
        nodes = self.reader.nodes.value or {}
        shares = {
            key: (sample.memory_used or 0) / (sample.memory_total or 1)
            for key, sample in (self.reader.physical.value or {}).items()
            if key in nodes and nodes[key].alive
        }
        order = sorted(shares, key=lambda key: (key not in self._under_pressure, -shares[key]))
        return {key: shares[key] for key in order}

    def _read_processes(self, missing: MissingData) -> None:
        read = functools.partial(read_node_processes, self.reader.dashboard(), missing=missing)
        self._sampler.sample(list(self._fullest_first()), self._under_pressure, read)

    def _read_thresholds(self, _: MissingData) -> None:
        """A threshold does not change, so each node's log is read once."""
        fetches_left = LOGS_PER_ROUND
        for place, (node_id, share) in enumerate(self._fullest_first().items()):
            if node_id in self.thresholds or time.monotonic() < self._retry_at.get(node_id, 0):
                continue
            find_log = functools.partial(self.reader.find_log, node_id)
            path, _fetch = find_log("raylet.out")
            if path is None or not os.access(path, os.R_OK):
                if not fetches_left or (share < LOGS_FROM and place >= LOGS_PER_ROUND):
                    continue
                fetches_left -= 1
            try:
                self.thresholds = {**self.thresholds, node_id: read_threshold(node_id, find_log)}
            except (SourceError, OSError):
                self._retry_at[node_id] = time.monotonic() + RETRY_PERIOD
