"""Fills the tables of the work that waits, and of the resources that have just come free."""

from collections.abc import Iterator
from typing import Any

from ipyray.backends.clients.records import Groups, Status
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.resources.schema import NodeResource
from ipyray.backends.subjects.waiting.schema import PLACING_SECONDS, Demand, Release


class Collector(SubjectCollector):
    def tables(self, tick: Tick) -> Tables:
        tables = Tables.of(demand_rows(tick.status, tick.groups, tick.before, tick.now))
        if not tick.is_first and (tables[Demand] or tick.before[Demand]):
            tables |= Tables.of(_release_rows(tick.status, tick.before, tick.now))
        return tables

    def sources(self, tick: Tick) -> Iterator[Source]:
        reader = self.reader
        pollers: list[Poller[Any]] = [reader.status, reader.groups]
        return self.describe(
            [Demand],
            pollers if reader.has_gcs else [*pollers, reader.actors],
            missing=tick.status.missing_demands,
            without_gcs="selectors_unknown",
        )


def demand_rows(status: Status, groups: Groups, before: Tables, now: float) -> Iterator[Demand]:
    """The tasks and actors that Ray's status lists, and the bundles that have no node."""
    asked = {x.placement_group_id: x.created_time for x in groups.groups if x.state == "PENDING"}
    unplaced = [
        Demand(
            demand_id=f"{bundle.placement_group_id}-{bundle.bundle_index}",
            kind="bundle",
            resources=amounts,
            label_selector=bundle.label_selector,
            num_waiting=1,
            placement_group_id=bundle.placement_group_id,
            bundle_index=bundle.bundle_index,
            first_seen=asked.get(bundle.placement_group_id),
        )
        for bundle, amounts in groups.bundles
        if bundle.node_id is None
    ]
    was_watching = before.cluster.session is not None
    for demand in (*status.demands, *unplaced):
        if was := before[Demand].get(demand.key()):
            yield demand.replace(first_seen=was.first_seen, seen_arriving=was.seen_arriving)
        else:
            yield demand.replace(first_seen=demand.first_seen or now, seen_arriving=was_watching)


def _release_rows(status: Status, before: Tables, now: float) -> Iterator[Release]:
    """Resources, inside or outside placement groups, that were not free at the last reading."""
    yield from (x for x in before[Release].values() if now - x.time < PLACING_SECONDS)
    old = before[NodeResource]
    for row in (row for load in status.loads.values() for row in load.resources):
        was = old.get(row.key())
        if was is row or row.resource == "object_store_memory":
            continue
        if was is None or row.free > was.free or row.reserved_idle > was.reserved_idle:
            free = was.free if was else 0
            yield Release(node_id=row.node_id, resource=row.resource, time=now, free_before=free)
