"""Keeps a connection to the cluster that the kernel names, and reads it once in each tick."""

from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.connect import connect
from ipyray.backends.collector.session import Session, Stage
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.log import hide_in_log, logger, report_error
from ipyray.backends.core.problems import Problem, codes_of, text_of
from ipyray.backends.core.schema import Cluster
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.target import Target
from ipyray.backends.messages import Answer, Query, Request
from ipyray.backends.scheduling.specs.merging import Merger
from ipyray.backends.subjects.insights import InsightBuilder, with_bug_noted
from ipyray.backends.subjects.waiting.alerts import with_thresholds


class Collector:
    def __init__(self) -> None:
        self._session: Session | None = None
        self._target: Target | None = None
        """What the session is connected to. None if it needs a new connection."""
        self._tables = Tables()
        self.answered_serial = 0
        """The serial of the last request that was answered with a whole reading."""
        self._failure_codes: tuple[str, ...] = ()
        self._merger: Merger | None = None
        self._insights: InsightBuilder | None = None

    @property
    def stage(self) -> Stage:
        """How much the last reading had. Unless it was whole, the rest is still to come."""
        return self._session.stage if self._session and self._target else "whole"

    def read(self, request: Request) -> Tables:
        """The cluster now. If it cannot be read, the last reading is marked as stale."""
        hide_in_log(request.target.secrets_for_log)
        try:
            tables = self._tables = self._read(request)
            self._failure_codes = ()
        except Exception as error:
            tables = self._failed(request.target, report_error(error, "reading the cluster"))
        if self.stage == "whole":
            self.answered_serial = request.serial
        try:
            if request.spec is not None:
                self._merger = self._merger or Merger(request.spec)
                tables = self._merger.merged(tables)
            if request.insights and tables.cluster.session and self.stage != "only_nodes":
                self._insights = self._insights or InsightBuilder()
                tables = self._insights.added(tables, clock.now())
        except Exception as error:  # what was read from Ray is still sent
            tables = with_bug_noted(tables, error)
        return tables

    def answer(self, query: Query) -> Answer:
        """This runs on a different thread from `read`, so a slow query delays no reading."""
        try:
            if self._session is None or self._target is None:
                raise SourceError.of("disconnected")
            value = self._session.answer(query.name, query.arguments, self._target)
        except Exception as error:
            problems = report_error(error, f"answering the query {query.name}")
            return Answer(answer_to=query.query_id, problems=problems)
        return Answer(answer_to=query.query_id, value=value)

    def _read(self, request: Request) -> Tables:
        # After an outage, tables from before and after a restart of the GCS must not be mixed.
        everything = request.serial != self.answered_serial or self._target is None
        session = self._connected(request.target)
        if not session.poll(request.interval, everything=everything):
            self._target = None  # a new cluster answers on the old port
            session = self._connected(request.target)
            session.poll(request.interval, everything=everything)
        heartbeat = session.reader.heartbeat
        if problems := heartbeat.problems:
            if not heartbeat.busy:
                self._target = None
            raise SourceError(*problems)
        tables = session.tables(request.target, request.stall_after)
        return with_thresholds(tables, request.waiting_after, request.idle_after)

    def _connected(self, target: Target) -> Session:
        if self._session is None or self._target != target:
            self._target = None
            connection = connect(target)
            via = "GCS" if connection.gcs else "dashboard"
            logger.info("Connected to the %s of %s: %s", via, target.address, connection.session)
            old = self._session.reader if self._session else None
            if old is not None:
                old.connection.close()
            if self._session and old and old.connection.session == connection.session:
                old.reconnect(connection)
            else:
                self._session, self._tables = Session(connection), Tables()
            self._target = target
        return self._session

    def _failed(self, target: Target, problems: list[Problem]) -> Tables:
        if codes_of(problems) != self._failure_codes:
            self._failure_codes = codes_of(problems)
            logger.warning("The cluster cannot be read: %s", text_of(problems))
        if self._tables.cluster.session is not None:
            return self._tables.stale(*problems)
        if target.origin:
            problems = [*problems, Problem.of("address_origin", origin=target.origin)]
        return Tables.of([Cluster(address=target.address, origin=target.origin)]).stale(*problems)
