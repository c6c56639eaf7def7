"""`SubjectCollector`, the base class of the `Collector` in each subject's `collect.py`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.records import ClusterInfo, Groups, NodeRecord, Status
from ipyray.backends.collector.cluster_reader import ClusterReader
from ipyray.backends.collector.poller import Poller
from ipyray.backends.core.problems import Problem, problem_columns
from ipyray.backends.core.row import Row
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.target import Target
from ipyray.backends.subjects import registry
from ipyray.backends.subjects.tasks.reading import TaskNews

C = TypeVar("C", bound="SubjectCollector")


@dataclass
class Tick:
    """One round of building tables, with the latest readings that several subjects need."""

    now: float
    target: Target
    info: ClusterInfo
    status: Status
    nodes: Mapping[str, NodeRecord]
    groups: Groups
    actors: list[ActorRecord]
    before: Tables
    """The tables of the previous tick."""
    tables: Tables
    """The tables of this tick that have been built so far."""
    actors_as_of: float = 0
    """When the list of actors was asked for. Task records may be newer."""
    stall_after: float | None = None
    task_news: Sequence[TaskNews] = ()
    """The readings of task records that are new in this tick."""
    _built: set["SubjectCollector"] = field(default_factory=set)

    @property
    def is_first(self) -> bool:
        return self.before.cluster.session is None

    def build(self, collector: C) -> C:
        """Add that subject's tables to `tables`, unless they are there already."""
        if collector not in self._built:
            self._built.add(collector)
            built = collector.tables(self)
            # Several subjects may add rows to one table of events.
            shared = built.only(registry.EVENTS).by_name.items()
            events = {name: {**rows, **self.tables.by_name.get(name, {})} for name, rows in shared}
            self.tables |= built | Tables(events)
        return collector


class SubjectCollector:
    """Fills one subject's tables. A new one is made whenever a new cluster is found.

    Most subjects override only `pollers` and `tables`.
    """

    def __init__(self, reader: ClusterReader, others: Mapping[type, "SubjectCollector"]) -> None:
        self.reader, self._others = reader, others
        self.set_up()

    def set_up(self) -> None:
        """Make the pollers, and whatever has to be remembered between ticks."""

    def other(self, kind: type[C]) -> C:
        """Another subject's collector. `tick.build()` of it gives its tables for that tick."""
        return cast("C", self._others[kind])

    def pollers(self) -> list[Poller[Any]]:
        """The pollers to run in this tick, together with those of the cluster's main lists."""
        return []

    def slow_pollers(self) -> list[Poller[Any]]:
        """Like `pollers`, but the first picture does not wait for them. `snapshot()` does."""
        return []

    def follow_ups(self) -> list[Poller[Any]]:
        """The pollers to run once the main lists are known. A tick hardly waits for them."""
        return []

    def prepare(self, tick: Tick) -> None:
        """Add to the tick's shared readings, before any subject builds its tables."""

    def tables(self, tick: Tick) -> Tables:
        """This subject's rows. Of a table of events, it is enough to give the new ones."""
        raise NotImplementedError

    def sources(self, tick: Tick) -> Iterable[Source]:
        """Rows of `sources`. A frame that gets none here is described by `pollers()`."""
        return ()

    def finish(self, tables: Tables) -> Tables:
        """Amend this subject's rows, once all tables and their sources are known."""
        return tables

    def queries(self) -> Mapping[str, Callable[..., object]]:
        """By name, functions that the kernel can call with keyword arguments. They return JSON."""
        return {}

    def describe(
        self,
        row_types: Iterable[type[Row]],
        pollers: Sequence[Poller[Any]],
        *,
        via: str | None = None,
        missing: Sequence[Problem] = (),
        notes: Sequence[Problem] = (),
        without_gcs: str | None = None,
    ) -> Iterator[Source]:
        """Rows of `sources` for tables that come from the same readings.

        Args:
            pollers: Those without which the tables go stale.
            missing: What is missing from the tables. It marks them as incomplete.
            notes: What the user should know, although the tables are complete.
            without_gcs: The code of a note for when only the dashboard is read.
        """
        failure = next((poller.problems for poller in pollers if poller.problems), [])
        times = [poller.as_of for poller in pollers if poller.as_of is not None]
        as_of = min(times) if times and len(times) == len(pollers) else None
        if as_of is None and not missing:
            missing = [Problem.of("still_reading")]
        gaps = [*(x for poller in pollers for x in poller.missing), *missing]
        if without_gcs and not notes and not self.reader.has_gcs:
            causes = self.reader.connection.gcs_problems
            notes = [Problem.of("dashboard_only"), *causes, Problem.of(without_gcs)]
        columns = problem_columns(failure or gaps or notes)
        for row_type in row_types:
            yield Source(
                table=row_type.table_name,
                via=via or self.reader.via,
                as_of=as_of,
                complete=not gaps,
                stale=bool(failure),
                **columns,
            )
