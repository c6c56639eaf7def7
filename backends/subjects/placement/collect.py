"""Fills the tables of placement groups and bundles, and recognises the pools that they form."""

from collections.abc import Iterator
from typing import Any

from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.caching import Memo
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.autoscaler import collect as autoscaler
from ipyray.backends.subjects.placement import rows
from ipyray.backends.subjects.placement.pools.recognise import Recognition, recognise
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.train import collect as train
from ipyray.backends.subjects.train.schema import TrainRun
from ipyray.backends.subjects.train.workers import ranks_by_actor


class Collector(SubjectCollector):
    recognition: Recognition
    """The pools and their members. It stays the same object while its inputs are unchanged."""

    def set_up(self) -> None:
        self._recognition, self._tables = Memo[Recognition](), Memo[Tables]()

    def tables(self, tick: Tick) -> Tables:
        inventory = tick.build(self.other(autoscaler.Collector)).inventory
        tick.build(self.other(train.Collector))
        groups, actors, use = tick.groups, tick.actors, tick.status.bundle_use
        ips = {key: node.ip for key, node in inventory.nodes.items()}
        runs = [(row.run_id, row.name) for row in tick.tables[TrainRun].values()]
        self.recognition = found = self._recognition.of(
            (groups, actors, ips, inventory.names, runs, ranks_by_actor(tick.tables)),
            lambda: recognise(groups, actors, ips, inventory.names, tick.tables),
        )

        def make() -> Tables:
            tables = Tables.of(rows.group_and_bundle_rows(found, actors, use))
            tables |= Tables.of(rows.bundle_resource_rows(groups, use, tick.before))
            return rows.with_idle_times(tables, tick.before, actors, tick.now)

        return self._tables.of((found, use), make)

    def sources(self, tick: Tick) -> Iterator[Source]:
        reader = self.reader
        # Without the GCS, what is in a bundle is deduced from the list of actors.
        lists: list[Poller[Any]] = [reader.groups] + ([] if reader.has_gcs else [reader.actors])
        yield from self.describe(
            [PlacementGroup], [reader.groups], without_gcs="strategies_unknown"
        )
        yield from self.describe([Bundle], lists)
        yield from self.describe(
            [BundleResource], [reader.status, *lists], without_gcs="bundle_use_unknown"
        )
