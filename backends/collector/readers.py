"""Every feed of one cluster, and the order and pace at which they are read."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.connect import Link
from ipyray.backends.collector.feed import PATIENCE, Feed, read_together
from ipyray.backends.collector.train.sources import TrainSources
from ipyray.backends.errors import ProtocolError, ReplacedError, SourceError
from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.reader import GcsReader
from ipyray.backends.http.client import DashboardClient
from ipyray.backends.http.log_route import fetch_log
from ipyray.backends.http.physical import read_physical
from ipyray.backends.http.reader import HttpReader
from ipyray.backends.logs import autoscaler
from ipyray.backends.logs.files import Fetch, Follower, RemoteLog
from ipyray.backends.model.records import About, Lacks

T = TypeVar("T")
Reader = GcsReader | HttpReader

SAMPLE_PERIOD = 5.0
"""Ray's agents take a physical sample no more often."""
REMOTE_LOG_PERIOD = 3.0
SEARCH_PERIOD = 30.0
"""Seconds between tries at a GCS that could not be reached."""
OUTLINE_FROM = 250
"""Nodes."""
FIRST_WAIT, FIRST_EXTRAS_WAIT = 10.0, 3.0
"""A first reading should be whole, since for `snapshot()` it is the only one."""


class Readers:
    def __init__(self, link: Link) -> None:
        self.link = link
        self._gcs, self._http = (
            GcsReader(self._gcs_client),
            HttpReader(self._dashboard, link.session),
        )
        # These two are so light that they are read on every tick, however slow the others are.
        self.pulse = self._table("its name", lambda reader: reader.session)
        self.dashboard = Feed("the dashboard's version", self._greet_dashboard)

        self.about = Feed("its version", self._read_about, SAMPLE_PERIOD)
        self.status = self._table("its status", lambda reader: reader.status)
        self.nodes = self._table("its nodes", lambda reader: reader.nodes)
        self.jobs = self._table("its jobs", lambda reader: reader.jobs)
        self.groups = self._table("its placement groups", lambda reader: reader.groups)
        self.actors = self._table("its actors", lambda reader: reader.actors)
        self.v1_report = Feed("the autoscaler's report", lambda x: self._reader.v1_report(x))
        self.llm = Feed("its batch telemetry", lambda lacks: self._reader.llm(lacks))

        self.physical = Feed(
            "physical use", lambda lacks: read_physical(self._dashboard(), lacks), SAMPLE_PERIOD
        )
        self.scaling = Feed("the autoscaler's log", self._read_scaling)
        self.train = TrainSources(self._dashboard, self._find_log, REMOTE_LOG_PERIOD)
        self._search = Feed("the GCS", lambda _: self.link.find_gcs(), SEARCH_PERIOD)
        self._scaling_log: tuple[autoscaler.AutoscalerLog, Follower] | None = None
        self._first, self._spent = True, time.process_time()
        self.outline = False
        """Whether only the nodes have been read, so that a large cluster shows something soon."""

    def poll(self, interval: float) -> bool:
        """Read what is due. False if another cluster has taken this one's place."""
        first, began, self.outline = self._first, time.monotonic(), False
        # Where converting replies is what takes time, one tick for all of them is the quickest.
        effort, self._spent = time.process_time() - self._spent, time.process_time()
        patience = max(interval / 2, min(effort, PATIENCE))
        self.pulse.start(now=True)
        if self.link.has_dashboard:
            self.dashboard.start(now=True)
        self.pulse.wait(began + (FIRST_WAIT if first else PATIENCE + 0.1))
        if self.pulse.problem:
            return not isinstance(self.pulse.error, ReplacedError)
        if self.pulse.value != self.link.session:
            return False
        if self.link.gcs is None and self.link.may_find_gcs and not first:
            self._search.start()
        if first:  # the head's time is wanted before anything is stamped
            read_together([self.about], FIRST_WAIT)
            read_together([self.dashboard] * self.link.has_dashboard, 0)
            self.dashboard.wait(time.monotonic() + 1)
        tables: list[Feed[Any]] = [self.about, self.status, self.nodes, self.jobs, self.groups]
        tables += [self.actors, self.llm]
        if first and self.nodes.value is None:
            read_together([self.status, self.nodes], FIRST_WAIT)
            if self.status.value and len(self.status.value.loads) > OUTLINE_FROM:
                self.outline = True
                return True
        if self.about.value is None or not self.about.value.autoscaler_v2:
            self.v1_report.every = 0 if self.link.gcs else SAMPLE_PERIOD
            tables.append(self.v1_report)
        read_together(tables, began + FIRST_WAIT - time.monotonic() if first else patience)
        if self.nodes.value is not None and self.about.value is not None:
            extras: list[Feed[Any]] = [self.physical, self.scaling]
            extras += self.train.feeds(self.actors.value or [])
            read_together(extras, FIRST_EXTRAS_WAIT if first else min(interval / 10, 0.1))
            if first:  # the logs may have told whose workers these are
                read_together(self.train.feeds(self.actors.value or []), FIRST_EXTRAS_WAIT)
            self._first = False
        return True

    @property
    def dead_missing(self) -> str | None:
        return None if self.link.gcs else self._http.dead_missing

    @property
    def _reader(self) -> Reader:
        return self._http if self.link.gcs is None else self._gcs

    def _gcs_client(self) -> GcsClient:
        if (gcs := self.link.gcs) is None:
            raise SourceError(self.link.no_gcs)
        return gcs

    def _dashboard(self) -> DashboardClient:
        return self.link.dashboard()

    def _table(self, what: str, pick: Callable[[Reader], Callable[[Lacks], T]]) -> Feed[T]:
        return Feed(what, lambda lacks: self._read(what, pick, lacks))

    def _read(self, what: str, pick: Callable[[Reader], Callable[[Lacks], T]], lacks: Lacks) -> T:
        """If the GCS's private protocol has changed, the dashboard takes over."""
        reader = self._reader
        try:
            return pick(reader)(lacks)
        except (ProtocolError, AttributeError):
            if reader is self._http:
                raise
            why = f"The GCS tells {what} in a form that this ipyray does not know; try a later one."
        link = self.link
        link.changed = True
        try:
            link.dashboard()
        except SourceError as error:
            raise SourceError(f"{why} The dashboard could take its place. {error}") from None
        link.give_up_gcs(why)
        lacks.clear()
        return pick(self._http)(lacks)

    def _read_about(self, lacks: Lacks) -> About:
        about = self._read("its version", lambda reader: reader.about, lacks)
        self.link.dashboard_port = about.dashboard_port or self.link.dashboard_port
        return about

    def relink(self, link: Link) -> None:
        link.dashboard_port = self.link.dashboard_port
        self.link = link

    def _greet_dashboard(self, _: Lacks) -> None:
        began = time.monotonic()
        try:
            identity = (dashboard := self._dashboard()).greet()
            if identity.session != self.link.session:
                raise ReplacedError(dashboard.address)
        except SourceError:
            self.link.forget_dashboard()
            raise
        if identity.time and time.monotonic() - began < PATIENCE:
            clock.hear(identity.time)

    def _find_log(self, node_id: str, name: str) -> tuple[Path | None, Fetch]:
        node = (self.nodes.value or {}).get(node_id)
        # The session's name in the path shows that a file here is this cluster's.
        ours = node is not None and self.link.session in Path(node.logs_dir).parts
        path = Path(node.logs_dir, name) if node and ours and self.link.gcs else None
        return path, lambda lines: fetch_log(self._dashboard(), node_id, name, lines)

    def _read_scaling(self, lacks: Lacks) -> autoscaler.AutoscalerHistory:
        if self._scaling_log is None:
            heads = [node for node in (self.nodes.value or {}).values() if node.is_head]
            if not heads:
                raise SourceError("The head node has not registered yet.")
            offset = autoscaler.head_utc_offset(self.link.session, heads[0].start_time)
            path, fetch = self._find_log(heads[-1].node_id, autoscaler.LOG_NAME)
            self._scaling_log = autoscaler.AutoscalerLog(offset), Follower(path, RemoteLog(fetch))
        log, follower = self._scaling_log
        try:
            history = log.read(follower.new_lines())
        finally:
            self.scaling.every = 0 if follower.local else REMOTE_LOG_PERIOD
        if follower.broken:
            lacks.append(
                f"{autoscaler.LOG_NAME} was rotated or cut, so lines may have been missed."
            )
        elif history.config is None and history.lives:
            lacks.append(f"The start of {autoscaler.LOG_NAME}, which has the limits, is gone.")
        return history
