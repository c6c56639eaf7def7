"""Fills the tables of resources, nodes and devices."""

import contextlib
import os
import time
from collections.abc import Iterator
from typing import Any

from ipyray.backends.clients.node_records import Drain, StoreSample
from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.cluster_reader import SAMPLE_PERIOD, SEARCH_PERIOD, current_samples
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.caching import Memo
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import Problem, problem_columns, problems_in
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.subjects.autoscaler import collect as autoscaler
from ipyray.backends.subjects.autoscaler.detection import current_head
from ipyray.backends.subjects.memory import collect as memory
from ipyray.backends.subjects.memory.spill_rates import SpillMeter
from ipyray.backends.subjects.resources import drain_log, rows
from ipyray.backends.subjects.resources.schema import Device, Node, NodeResource, Resource

MAX_LOCAL_STORES = 16
"""How many raylets on this machine are asked about their object stores."""


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._stores = Poller("its object stores", self._read_stores, SAMPLE_PERIOD)
        self._drains = Poller("why nodes drain", self._read_drains)
        self._unexplained_drains: set[str] = set()
        self._last_new_drain = 0.0
        self._devices, self._spill_meter = Memo[Tables](), SpillMeter()

    def follow_ups(self) -> list[Poller[Any]]:
        pollers: list[Poller[Any]] = [self._stores] if self.reader.has_gcs else []
        known = self._drains.value or {}
        if unexplained := {key for key in self._draining() if not known.get(key, Drain()).kind}:
            # Ray logs the reason at about the time when a node starts to drain, or not at all.
            if unexplained - self._unexplained_drains:
                self._unexplained_drains, self._last_new_drain = unexplained, time.monotonic()
            is_recent = time.monotonic() - self._last_new_drain < SAMPLE_PERIOD
            self._drains.every = 1 if is_recent else 10 * SEARCH_PERIOD
            pollers.append(self._drains)
        return pollers

    def tables(self, tick: Tick) -> Tables:
        reader, status, now = self.reader, tick.status, tick.now
        inventory = tick.build(self.other(autoscaler.Collector)).inventory
        samples = current_samples(reader.physical, now)
        local_stores = current_samples(self._stores, now) if reader.has_gcs else {}
        stores = rows.measured_stores(samples, local_stores)
        drains = self._drains.value or {}
        reasons = {key: rows.drain_reason(drains.get(key, Drain())) for key in self._draining()}
        read_at = reader.status.as_of or now
        rates = self._spill_meter.rates(
            {
                key: ((self._stores if key in local_stores else reader.physical).as_of or now, size)
                for key, store in stores.items()
                if (size := store.spilled) is not None
            }
        )
        thresholds = self.other(memory.Collector).thresholds
        nodes = rows.node_rows(
            status, read_at, inventory, samples, stores, rates, thresholds, reasons, tick.before
        )
        devices = self._devices.of(
            ([load.resources for load in status.loads.values()], tick.actors, samples),
            lambda: Tables.of(rows.device_rows(status, tick.actors, samples, tick.before, now)),
        )
        return Tables.of([*rows.resource_rows(status, inventory, stores), *nodes]) | devices

    def sources(self, tick: Tick) -> Iterator[Source]:
        reader = self.reader
        is_measured = bool(self._stores.value) or not reader.physical.problems
        unmeasured = _unmeasured_stores(tick.tables, is_measured=is_measured)
        notes = _negative_amounts(tick.tables)
        for row in (
            *self.describe([Resource], [reader.status], notes=notes, without_gcs="amounts_rounded"),
            *self.describe([NodeResource], [reader.status], notes=notes),
        ):
            yield (
                row if row.stale else row.replace(**problem_columns(problems_in(row) + unmeasured))
            )
        via = "gcs+http" if reader.has_gcs and reader.physical.as_of is not None else reader.via
        yield from self.describe(
            [Node],
            [reader.status, reader.nodes],
            via=via,
            missing=reader.physical_problems,
            without_gcs="idle_times_unknown",
        )
        yield from self.describe(
            [Device], [reader.status, reader.actors], via=via, missing=reader.physical_problems
        )

    def _draining(self) -> set[str]:
        """The dashboard does not tell which nodes drain, but autoscaler v2's log does."""
        loads = self.reader.status.value.loads if self.reader.status.value else {}
        if self.reader.has_gcs:
            return {key for key, load in loads.items() if load.draining}
        log = self.other(autoscaler.Collector).log.value
        instances = log.instances.values() if log else ()
        return {x.node_id for x in instances if x.draining and x.node_id in loads}

    def _read_stores(self, _: MissingData) -> dict[str, StoreSample]:
        """Of the nodes on this machine. It needs no dashboard, whose figures come 15 s late."""
        reader = self.reader
        local = [
            node
            for node in (reader.nodes.value or {}).values()
            if node.alive and reader.has_session_folder(node) and os.access(node.logs_dir, os.F_OK)
        ]
        found = {node.node_id: reader.gcs_reader.store(node) for node in local[:MAX_LOCAL_STORES]}
        return {key: store for key, store in found.items() if store}

    def _read_drains(self, _: MissingData) -> dict[str, Drain]:
        """Where the GCS's log cannot be read, the GCS itself still tells each deadline."""
        reader, draining, found = self.reader, self._draining(), dict(self._drains.value or {})
        if head := current_head(reader.nodes.value or {}):
            with contextlib.suppress(SourceError, OSError):
                path, fetch = reader.find_log(head.node_id, drain_log.LOG_NAME)
                found |= drain_log.read_drains(path, fetch, draining - found.keys())
        if reader.has_gcs and draining - found.keys():
            deadlines = reader.gcs_reader.drain_deadlines()
            found = {key: Drain(deadline=time) for key, time in deadlines.items()} | found
        return {key: drain for key, drain in found.items() if key in draining}


def _unmeasured_stores(tables: Tables, *, is_measured: bool) -> list[Problem]:
    """While stores are being measured, a new node whose store is empty needs no remark."""
    nodes = 0
    for (node_id,), node in tables[Node].items():
        row = tables[NodeResource].get((node_id, "object_store_memory"))
        if row is not None and node.object_store_used is None:
            nodes += row.used > 0 or not is_measured
    return [Problem.of("stores_unmeasured", nodes=count(nodes, "node"))] if nodes else []


def _negative_amounts(tables: Tables) -> list[Problem]:
    shares = tables[NodeResource].values()
    names = sorted({x.resource for x in shares if x.used < 0 or x.reserved_idle < 0 or x.free < 0})
    return [Problem.of("negative_amounts", resources=", ".join(names))] if names else []
