"""Polls one cluster, and joins what every subject has read into one set of tables."""

import time
from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypeVar

from ipyray.backends.clients.records import Groups
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.cluster_reader import ClusterReader
from ipyray.backends.collector.connect import Connection
from ipyray.backends.collector.deductions import StrategyTracker, with_details
from ipyray.backends.collector.event_log import EventLog
from ipyray.backends.collector.pace import Pace
from ipyray.backends.collector.poller import ANSWER_TIMEOUT, Poller, poll_together
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import Problem, codes_of, problem_columns
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.secrets.columns import TableMasker, masked_value
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.target import Target
from ipyray.backends.core.text import duration
from ipyray.backends.subjects import registry

T = TypeVar("T")
Stage = Literal["only_nodes", "without_slow_tables", "whole"]
"""How much the last poll has read. Only the first reading of a cluster comes in parts."""

NODES_FIRST_FROM = 250
"""If a cluster has more nodes than this, the nodes are sent before the rest is read."""
FULL_WAIT, FULL_FOLLOW_UP_WAIT = 10.0, 3.0
"""Seconds to wait when everything is read at once. `snapshot()` reads only that once."""
SLOW_POLLER_WAIT = 0.3
"""Seconds after which the first tables are sent without what the slow pollers read."""


class Session:
    """Everything that is remembered about a cluster, from its start until it is replaced."""

    def __init__(self, connection: Connection) -> None:
        self.reader = ClusterReader(connection)
        self.stage: Stage = "whole"
        self._pace = Pace(self.reader)
        by_class: dict[type, SubjectCollector] = {}
        self._subjects: dict[str, SubjectCollector] = {}
        for name, kind in registry.load("collect", "Collector").items():
            self._subjects[name] = by_class[kind] = kind(self.reader, by_class)
        self._strategies, self._masker = StrategyTracker(), TableMasker()
        self._previous, self._events = Tables(), EventLog()
        self._is_first, self._cpu_time = True, time.process_time()

    def poll(self, interval: float, *, everything: bool) -> bool:
        """Read what is due, or everything. Returns False if another cluster has replaced this.

        It returns True also if the cluster does not answer. `reader.heartbeat` then says why.
        """
        reader, began = self.reader, time.monotonic()
        connection, nodes_were_just_read = reader.connection, self.stage == "only_nodes"
        awaits_slow, self.stage = self.stage == "without_slow_tables", "whole"
        everything = everything or self._is_first
        cpu_used, self._cpu_time = time.process_time() - self._cpu_time, time.process_time()
        reader.heartbeat.start(now=True)
        if connection.has_dashboard:
            reader.dashboard_heartbeat.start(now=True)
        reader.heartbeat.wait(began + (FULL_WAIT if self._is_first else ANSWER_TIMEOUT + 0.1))
        if reader.heartbeat.problems:
            return "replaced" not in codes_of(reader.heartbeat.failure)
        if reader.heartbeat.value != connection.session:
            return False
        if not reader.has_gcs and connection.may_find_gcs and not self._is_first:
            reader.gcs_search.start()
        self._pace.adjust()
        basics: list[Poller[Any]] = [reader.info, reader.status, reader.nodes]
        if reader.nodes.value is None:
            self._poll_basics()
            if len(reader.nodes.value or ()) > NODES_FIRST_FROM:
                self.stage = "only_nodes"
                return True
            basics = []
        pollers = [*([] if nodes_were_just_read else basics), reader.groups, reader.actors]
        pollers += [poller for subject in self._subjects.values() for poller in subject.pollers()]
        # On a large cluster converting the replies takes longest, so one tick waits for them all.
        usual_wait = max(interval / 2, min(cpu_used, ANSWER_TIMEOUT))
        wait = began + FULL_WAIT - time.monotonic() if everything else usual_wait
        slow = [poller for subject in self._subjects.values() for poller in subject.slow_pollers()]
        if self._is_first or awaits_slow:
            for poller in slow if self._is_first else ():
                poller.start(now=True)
            poll_together(pollers, wait, now=everything)
            until = began + FULL_WAIT if awaits_slow else time.monotonic() + SLOW_POLLER_WAIT
            for poller in slow:
                poller.wait(until)
        else:
            poll_together([*pollers, *slow], wait, now=everything)
        if reader.nodes.value is not None and reader.info.value is not None:
            if self._is_first and any(poller.busy for poller in slow):
                self.stage = "without_slow_tables"
            self._poll_follow_ups(interval, everything=everything)
            self._is_first = False
        return True

    def _poll_basics(self) -> None:
        reader = self.reader
        poll_together([reader.info], FULL_WAIT)
        if reader.connection.has_dashboard:  # the dashboard gives the head's time
            reader.dashboard_heartbeat.start()
            reader.dashboard_heartbeat.wait(time.monotonic() + 1)
        poll_together([reader.status, reader.nodes], FULL_WAIT)

    def _poll_follow_ups(self, interval: float, *, everything: bool) -> None:
        def follow_ups() -> list[Poller[Any]]:
            return [x for subject in self._subjects.values() for x in subject.follow_ups()]

        wait = FULL_FOLLOW_UP_WAIT if everything else min(interval / 10, 0.1)
        poll_together([self.reader.physical, *(first := follow_ups())], wait, now=everything)
        if everything:  # the logs may have revealed new Train workers, or nodes that drain
            again = [x for x in follow_ups() if x not in first or x.every == 0]
            poll_together(again, wait)

    def tables(self, target: Target, stall_after: float | None) -> Tables:
        tick = self._new_tick(target)
        tick.stall_after = stall_after
        for subject in self._subjects.values():
            subject.prepare(tick)
        for subject in self._subjects.values():
            tick.build(subject)
        self._previous = tick.tables
        tables = tick.tables | Tables.of(self._sources(tick))
        tables = self._events.added(tables, has_only_nodes=self.stage == "only_nodes")
        for subject in self._subjects.values():
            tables = subject.finish(tables)
        return self._masker.masked(tables, target.secrets)

    def answer(self, name: str, arguments: Mapping[str, Any], target: Target) -> object:
        queries = {
            k: x for subject in self._subjects.values() for k, x in subject.queries().items()
        }
        return masked_value(queries[name](**arguments), target.secrets)

    def _new_tick(self, target: Target) -> Tick:
        reader, now = self.reader, clock.now()
        status, nodes, info = _value(reader.status), _value(reader.nodes), _value(reader.info)
        actors_as_of = reader.actors.as_of  # first, since a newer list may come at any moment
        groups, actors = reader.groups.value or Groups([], []), reader.actors.value or []
        if sums := status.sums:
            groups = self._strategies.added(groups, sums, now)
            status = with_details(status, sums, groups, actors)
        cluster = Cluster(
            session=reader.connection.session,
            clock_offset=clock.offset,
            ray_version=info.ray_version,
            address=target.address,
            origin=target.origin,
        )
        tables = Tables.of([cluster])
        tick = Tick(now, target, info, status, nodes, groups, actors, self._previous, tables)
        tick.actors_as_of = actors_as_of or 0
        return tick

    def _sources(self, tick: Tick) -> Iterator[Source]:
        for name, subject in self._subjects.items():
            described = {row.table: row for row in subject.sources(tick)}
            yield from described.values()
            declared = registry.tables_in(registry.SCHEMAS[name])
            if rest := [x for x in declared if x.has_frame and x.table_name not in described]:
                yield from subject.describe(rest, subject.pollers() or [self.reader.heartbeat])
        if offset := tick.tables.cluster.clock_offset:
            side = "ahead of" if offset > 0 else "behind"
            columns = problem_columns(
                [Problem.of("clock_offset", duration=duration(abs(offset)), side=side)]
            )
            yield Source(
                table="clock", via="http", as_of=None, complete=True, stale=False, **columns
            )


def _value(poller: Poller[T]) -> T:
    if poller.value is None:
        raise SourceError(*poller.problems)
    return poller.value
