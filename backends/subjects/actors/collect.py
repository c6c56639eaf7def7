"""Fills the tables of actors and their resources."""

from collections.abc import Iterator

from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.caching import Memo
from ipyray.backends.core.row import Key
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.details import ActorDetails, Ending
from ipyray.backends.subjects.actors.rows import actor_resource_rows, actor_rows
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.memory import collect as memory
from ipyray.backends.subjects.placement import collect as placement
from ipyray.backends.subjects.tasks import collect as tasks
from ipyray.backends.subjects.train.workers import ranks_by_actor


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._tables, self._details = Memo[Tables](), ActorDetails()

    def tables(self, tick: Tick) -> Tables:
        found = tick.build(self.other(placement.Collector)).recognition

        def make() -> Tables:
            ranks = ranks_by_actor(tick.tables)
            actors = Tables.of(actor_rows(found, tick.actors, ranks, tick.before, tick.now))
            return actors | Tables.of(actor_resource_rows(tick.actors, tick.before))

        return self._tables.of((found,), make)

    def finish(self, tables: Tables) -> Tables:
        """Added last, so that a new measurement does not make other subjects redo their work."""
        processes = self.other(memory.Collector).processes
        return self._details.added(tables, processes, dict(self._endings()))

    def _endings(self) -> Iterator[tuple[Key, Ending]]:
        deaths = self.other(tasks.Collector).actor_deaths
        for actor in deaths.affected:
            if found := deaths.of(actor.row.actor_id):
                cause = None if deaths.is_behind(actor.row) else found[-1].death.cause
                failed = next((x for x in reversed(found) if not x.death.is_normal), None)
                yield actor.row.key(), Ending(cause, failed.failure_id if failed else None)

    def sources(self, tick: Tick) -> Iterator[Source]:
        pollers, notes = [self.reader.actors], self.reader.dead_actors_missing
        yield from self.describe([Actor], pollers, notes=notes, without_gcs="gpu_ids_late")
        yield from self.describe([ActorResource], pollers, notes=notes)
