"""Fills the tables of node types and instances, from Ray's status and the autoscaler's log."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.cluster_reader import REMOTE_LOG_PERIOD, SAMPLE_PERIOD, SEARCH_PERIOD
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.specs.spec import changeable_limits
from ipyray.backends.subjects.autoscaler.detection import (
    AutoscalerDetector,
    AutoscalerLogReader,
    under_kuberay,
)
from ipyray.backends.subjects.autoscaler.inventory import Inventory, InventoryTracker
from ipyray.backends.subjects.autoscaler.launch_reasons import WaitingWork
from ipyray.backends.subjects.autoscaler.monitor_log import AutoscalerHistory
from ipyray.backends.subjects.autoscaler.schema import Instance, NodeType, NodeTypeResource
from ipyray.backends.subjects.waiting import collect as waiting
from ipyray.backends.subjects.waiting.schema import Demand


class Collector(SubjectCollector):
    inventory: Inventory
    """The nodes with their types and names, as of the tick in which the tables were last built."""

    def set_up(self) -> None:
        reader = self.reader
        self._log_reader = AutoscalerLogReader(reader.connection.session, reader.find_log)
        self.log = Poller("the autoscaler's log", self._read_log)
        self._v1_report = Poller("the autoscaler's report", lambda x: reader.current.v1_report(x))
        self._head_runs_monitor = Poller(
            "the head's logs",
            lambda _: self._log_reader.head_runs_monitor(reader.nodes.value or {}),
            SEARCH_PERIOD,
        )
        self._detector, self._tracker = AutoscalerDetector(), InventoryTracker()

    def pollers(self) -> list[Poller[Any]]:
        if (info := self.reader.info.value) and info.autoscaler_v2:
            return []
        # The report names every bundle, so it slows down with the list of groups.
        self._v1_report.every = self.reader.groups.every if self.reader.has_gcs else SAMPLE_PERIOD
        return [self._v1_report]

    def follow_ups(self) -> list[Poller[Any]]:
        log = self.log.value
        has_no_config = log.config is None if log else bool(self.log.failure)
        if has_no_config and under_kuberay(self.reader.nodes.value or {}, log):
            return [self.log, self._head_runs_monitor]
        return [self.log]

    def _read_log(self, missing: MissingData) -> AutoscalerHistory:
        try:
            return self._log_reader.read(self.reader.nodes.value or {}, missing)
        finally:
            self.log.every = 0 if self._log_reader.local else REMOTE_LOG_PERIOD

    def prepare(self, tick: Tick) -> None:
        if (report := self._v1_report.value) and report.standing:
            tick.status = replace(tick.status, demands=[*tick.status.demands, *report.standing])

    def tables(self, tick: Tick) -> Tables:
        tick.build(self.other(waiting.Collector))
        reader, report, log = self.reader, self._v1_report.value, self.log.value
        autoscaler = self._detector.find(
            tick.info.autoscaler_v2,
            tick.nodes,
            tick.status.launches,
            report,
            log,
            head_runs_monitor=self._head_runs_monitor.value,
            now=tick.now,
        )
        read_at = min(reader.status.as_of or tick.now, reader.groups.as_of or tick.now)
        work = WaitingWork(read_at, list(tick.tables[Demand].values()), tick.groups)
        self.inventory = self._tracker.update(
            autoscaler.kind, tick.nodes, tick.status, report, log, tick.now, work
        )
        config = autoscaler.config
        cluster = tick.tables.cluster.replace(
            name=config.cluster_name if config else None,
            max_workers=config.max_workers if config else None,
            autoscaler=autoscaler.kind,
            provider=autoscaler.provider,
            limits_may_change=autoscaler.limits_may_change,
        )
        return Tables.of([cluster, *self.inventory.rows])

    def sources(self, tick: Tick) -> Iterator[Source]:
        reader, cluster = self.reader, tick.tables.cluster
        scales, missing = cluster.autoscaler != "none", []
        untyped = tick.tables[NodeType].get((None,))
        if scales and self.log.problems_or_missing:
            missing = [Problem.of("launches_missing"), *self.log.problems_or_missing]
        elif cluster.autoscaler == "v1" and untyped and untyped.terminated:
            missing = [Problem.of("ended_types_unknown")]
        via = f"{reader.via}+logs" if scales and self.log.as_of is not None else reader.via
        pollers: list[Poller[Any]] = [reader.status, reader.nodes]
        limits = missing + changeable_limits(cluster)
        yield from self.describe([NodeType, NodeTypeResource], pollers, via=via, missing=limits)
        yield from self.describe([Instance], pollers, via=via, missing=missing)
