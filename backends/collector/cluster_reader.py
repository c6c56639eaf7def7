"""The clients of one cluster, and the pollers whose readings several subjects need."""

import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.reader import GcsReader
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.log_route import fetch_log
from ipyray.backends.clients.http.physical import read_physical
from ipyray.backends.clients.http.reader import HttpReader
from ipyray.backends.clients.logs.files import Fetch
from ipyray.backends.clients.records import ClusterInfo, MissingData, NodeRecord
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.connect import Connection, is_this_machine
from ipyray.backends.collector.poller import ANSWER_TIMEOUT, Poller
from ipyray.backends.core.errors import ProtocolError, ReplacedError, SourceError
from ipyray.backends.core.problems import Problem

T = TypeVar("T")
Reader = GcsReader | HttpReader

SAMPLE_PERIOD = 5.0
"""Seconds between the measurements that Ray's agents take."""
REMOTE_LOG_PERIOD = 3.0
"""Seconds between readings of a log on another machine."""
SEARCH_PERIOD = 30.0
"""Seconds between attempts to find something that was not there, such as the GCS's port."""


class ClusterReader:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.gcs_reader = GcsReader(self.gcs)
        self._http_reader = HttpReader(self.dashboard, connection.session)
        # These two calls are so cheap that they are made in every tick, and so show a fault early.
        self.heartbeat = self.poller("its name", lambda reader: reader.session)
        self.dashboard_heartbeat = Poller("the dashboard's version", self._check_dashboard)

        self.info = Poller("its version", self._read_info, SAMPLE_PERIOD)
        self.status = self.poller("its status", lambda reader: reader.status)
        self.nodes = self.poller("its nodes", lambda reader: reader.nodes)
        self.groups = self.poller("its placement groups", lambda reader: reader.groups)
        self.actors = self.poller("its actors", lambda reader: reader.actors)
        self.physical = Poller(
            "physical use", lambda missing: read_physical(self.dashboard(), missing), SAMPLE_PERIOD
        )
        self.gcs_search = Poller("the GCS", lambda _: self.connection.find_gcs(), SEARCH_PERIOD)

    @property
    def has_gcs(self) -> bool:
        """Without the GCS, everything is read through Ray's dashboard."""
        return self.connection.gcs is not None

    @property
    def via(self) -> str:
        """Where the main lists come from, as `sources` names it."""
        return "gcs" if self.has_gcs else "http"

    @property
    def current(self) -> Reader:
        return self.gcs_reader if self.has_gcs else self._http_reader

    @property
    def dead_actors_missing(self) -> list[Problem]:
        """Why some dead actors may not be listed."""
        return [] if self.has_gcs else self._http_reader.missing_dead_actors

    @property
    def physical_problems(self) -> list[Problem]:
        """Why the physical use of nodes is not known."""
        causes = self.physical.problems_or_missing
        if self.has_gcs and self.connection.has_dashboard:
            causes = self.dashboard_heartbeat.problems or causes
        return [Problem.of("physical_use_unknown"), *causes] if causes else []

    def gcs(self) -> GcsClient:
        """Raises SourceError if only the dashboard can be reached."""
        if (gcs := self.connection.gcs) is None:
            raise SourceError(*self.connection.gcs_problems)
        return gcs

    def dashboard(self) -> DashboardClient:
        """Raises SourceError if the cluster has no dashboard."""
        return self.connection.dashboard()

    def client(self) -> GcsClient | DashboardClient:
        """The GCS if it can be reached, and otherwise the dashboard."""
        return self.gcs() if self.has_gcs else self.dashboard()

    def find_log(self, node_id: str, name: str) -> tuple[Path | None, Fetch]:
        """Where a log would be on this machine, and a function that fetches it over HTTP."""
        node = (self.nodes.value or {}).get(node_id)
        may_be_here = node is not None and self.has_gcs and self.has_session_folder(node)
        if node and name.startswith("raylet."):  # every machine has its own file at that path
            may_be_here = may_be_here and node.ip is not None and is_this_machine(node.ip)
        path = Path(node.logs_dir, name) if node and may_be_here else None
        return path, lambda lines: fetch_log(self.dashboard(), node_id, name, lines)

    def has_session_folder(self, node: NodeRecord) -> bool:
        """Whether the node's log folder has this session's name, and so is no other cluster's."""
        return self.connection.session in Path(node.logs_dir).parts

    def poller(self, what: str, pick: Callable[[Reader], Callable[[MissingData], T]]) -> Poller[T]:
        """A poller for data that both the GCS and the dashboard provide."""
        return Poller(what, lambda missing: self._read(pick, missing))

    def reconnect(self, connection: Connection) -> None:
        connection.dashboard_port = self.connection.dashboard_port
        self.connection = connection

    def _read(
        self, pick: Callable[[Reader], Callable[[MissingData], T]], missing: MissingData
    ) -> T:
        """If the GCS's private protocol has changed, the dashboard takes over."""
        try:
            return pick(self.current)(missing)
        except ProtocolError as error:
            problems = error.problems
        self.connection.protocol_changed = True
        try:
            self.dashboard()
        except SourceError as error:
            raise SourceError(*problems, Problem.of("needs_dashboard"), *error.problems) from None
        self.connection.give_up_gcs(problems)
        missing.clear()
        return pick(self._http_reader)(missing)

    def _read_info(self, missing: MissingData) -> ClusterInfo:
        info = self._read(lambda reader: reader.about, missing)
        self.connection.dashboard_port = info.dashboard_port or self.connection.dashboard_port
        return info

    def _check_dashboard(self, _: MissingData) -> None:
        began = time.monotonic()
        try:
            identity = (dashboard := self.dashboard()).recheck()
            if identity.session != self.connection.session:
                raise ReplacedError.of("replaced", address=dashboard.address)
        except SourceError:
            self.connection.forget_dashboard()
            raise
        if identity.time and time.monotonic() - began < ANSWER_TIMEOUT:
            clock.set_head_time(identity.time)


def current_samples(poller: Poller[dict[str, T]], now: float) -> Mapping[str, T]:
    """A measurement that has stopped coming is unknown. It does not stay at its last value."""
    outdated = poller.problems and now - (poller.as_of or 0) > 3 * SAMPLE_PERIOD
    return {} if outdated else poller.value or {}
