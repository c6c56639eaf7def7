"""Every feed of one cluster, and the order and pace at which they are read."""

import time
from pathlib import Path
from typing import Any

from ipyray.backends.collector.connect import Link
from ipyray.backends.collector.feed import PATIENCE, Feed, read_together
from ipyray.backends.collector.train.sources import TrainSources
from ipyray.backends.errors import SourceError
from ipyray.backends.gcs.about import read_about, read_jobs
from ipyray.backends.gcs.actors import read_actors
from ipyray.backends.gcs.autoscaler_v1 import read_v1_report
from ipyray.backends.gcs.groups import read_groups
from ipyray.backends.gcs.llm_telemetry import TelemetryReader
from ipyray.backends.gcs.nodes import read_nodes
from ipyray.backends.gcs.status import read_status
from ipyray.backends.http.client import DashboardClient
from ipyray.backends.http.log_route import fetch_log
from ipyray.backends.http.physical import read_physical
from ipyray.backends.logs import autoscaler
from ipyray.backends.logs.files import Fetch, Follower, RemoteLog

SAMPLE_PERIOD = 5.0
"""Ray's agents take a physical sample no more often."""
REMOTE_LOG_PERIOD = 3.0
FIRST_WAIT, FIRST_EXTRAS_WAIT = 10.0, 3.0
"""A first reading should be whole, since for `snapshot()` it is the only one."""


class Readers:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.status = Feed("its status", lambda: read_status(self.link.gcs))
        self.about = Feed("its version", lambda: read_about(self.link.gcs), SAMPLE_PERIOD)
        self.nodes = Feed("its nodes", lambda: read_nodes(self.link.gcs))
        self.jobs = Feed("its jobs", lambda: read_jobs(self.link.gcs))
        self.groups = Feed("its placement groups", lambda: read_groups(self.link.gcs))
        of_jobs: dict[bytes, dict[str, str]] = {}
        self.actors = Feed("its actors", lambda: read_actors(self.link.gcs, of_jobs))
        self.v1_report = Feed("the autoscaler's report", lambda: read_v1_report(self.link.gcs))
        telemetry = TelemetryReader()
        self.llm = Feed("its batch telemetry", lambda: telemetry.read(self.link.gcs))
        self.physical = Feed(
            "physical use", lambda: read_physical(self._dashboard()), SAMPLE_PERIOD
        )
        self.scaling = Feed("the autoscaler's log", self._read_scaling)
        self.train = TrainSources(self._dashboard, self._find_log, REMOTE_LOG_PERIOD)
        self._scaling_log: tuple[autoscaler.AutoscalerLog, Follower] | None = None
        self._first = self._fresh_link = True

    def relink(self, link: Link) -> None:
        self.link, self._fresh_link = link, True

    def poll(self, interval: float) -> bool:
        """Read what is due. False if another cluster has taken this one's place."""
        first, began = self._first, time.monotonic()
        self.status.start(now=self._fresh_link)
        self.status.wait(began + (FIRST_WAIT if first else PATIENCE + 0.1))
        self._fresh_link = False
        if self.status.problem or self.status.value is None:
            return True
        if self.status.value.session != self.link.session:
            return False
        tables: list[Feed[Any]] = [self.about, self.nodes, self.jobs, self.groups, self.actors]
        tables.append(self.llm)
        if self.about.value is None or not self.about.value.autoscaler_v2:
            tables.append(self.v1_report)
        read_together(tables, began + FIRST_WAIT - time.monotonic() if first else interval / 2)
        if self.nodes.value is not None and self.about.value is not None:
            extras: list[Feed[Any]] = [
                self.physical,
                self.scaling,
                *self.train.feeds(self.actors.value or []),
            ]
            read_together(extras, FIRST_EXTRAS_WAIT if first else min(interval / 10, 0.1))
            self._first = False
        return True

    def _dashboard(self) -> DashboardClient:
        return self.link.dashboard(self.about.value.dashboard_port if self.about.value else None)

    def _find_log(self, node_id: str, name: str) -> tuple[Path | None, Fetch]:
        node = (self.nodes.value or {}).get(node_id)
        # The session's name in the path shows that a file here is this cluster's.
        ours = node is not None and self.link.session in Path(node.logs_dir).parts
        path = Path(node.logs_dir, name) if node and ours else None
        return path, lambda lines: fetch_log(self._dashboard(), node_id, name, lines)

    def _read_scaling(self) -> autoscaler.AutoscalerHistory:
        if self._scaling_log is None:
            heads = [node for node in (self.nodes.value or {}).values() if node.is_head]
            if not heads:
                raise SourceError("The head node has not registered yet.")
            offset = autoscaler.head_utc_offset(self.link.session, heads[0].start_time)
            path, fetch = self._find_log(heads[-1].node_id, autoscaler.LOG_NAME)
            self._scaling_log = autoscaler.AutoscalerLog(offset), Follower(path, RemoteLog(fetch))
        log, follower = self._scaling_log
        try:
            return log.read(follower.new_lines())
        finally:
            self.scaling.every = 0 if follower.local else REMOTE_LOG_PERIOD
