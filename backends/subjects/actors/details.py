"""Adds each actor's node name, GPUs, physical use and failure to its row."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ipyray.backends.clients.http.processes import ProcessRecord
from ipyray.backends.core.row import Key
from ipyray.backends.core.tables import Tables, TracedDict, difference
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.resources.schema import Node


class Ending(NamedTuple):
    """What the analysis of failures has found out about an actor's deaths."""

    cause: str | None = None
    """It can be better than Ray's own word, which may call a normal exit a crash."""
    failure_id: str | None = None


_NO_ENDING = Ending()


class ActorDetails:
    """Copies only the rows that a change concerns, since there may be tens of thousands."""

    def __init__(self) -> None:
        self._given: Mapping[Key, Actor] = {}
        self._made: Mapping[Key, Actor] = {}
        self._names: dict[str | None, str] = {}
        self._endings: Mapping[Key, Ending] = {}
        self._by_node: Mapping[str, Sequence[ProcessRecord]] = {}
        self._processes: dict[Key, ProcessRecord] = {}
        """By node id and pid."""

    def added(
        self,
        tables: Tables,
        by_node: Mapping[str, Sequence[ProcessRecord]],
        endings: Mapping[Key, Ending],
    ) -> Tables:
        given, requests = tables[Actor], tables[ActorResource]
        put, dropped = difference(self._given, given)
        concerned = {*put, *self._renamed(tables), *self._remeasured(tables, by_node)}
        concerned.update(*difference(self._endings, endings))
        self._given, self._endings, changed = given, endings, dict[Key, Actor]()
        for key in concerned:
            if (row := given.get(key)) is None:
                continue
            is_alive, gpus = row.state != "DEAD", requests.get((row.actor_id, "GPU"))
            process = self._processes.get((row.node_id, row.pid)) if is_alive else None
            ending = endings.get(key, _NO_ENDING)
            made = row.replace(
                death_cause=None if is_alive else ending.cause or row.death_cause,
                failure_id=ending.failure_id,
                node_name=self._names.get(row.node_id),
                num_gpus=gpus.amount if gpus else row.num_gpus or 0.0,
                cpu_percent=process.cpu_percent if process else None,
                memory_used=process.memory_used if process else None,
            )
            if made != self._made.get(key):
                changed[key] = made
        if changed or dropped:
            self._made = table = TracedDict(self._made, [*changed, *dropped])
            # The order stays that of the given table, which a set would not keep.
            table.update((key, changed[key]) for key in put if key in changed)
            table.update(changed)
            for key in dropped:
                del table[key]
        return tables | Tables({Actor.table_name: self._made})

    def _renamed(self, tables: Tables) -> list[Key]:
        """The actors whose node has got a name, or another one."""
        names: dict[str | None, str] = {x.node_id: x.name for x in tables[Node].values()}
        put, dropped = difference(self._names, names)
        self._names, nodes = names, {*put, *dropped}
        return [key for key, x in tables[Actor].items() if x.node_id in nodes] if nodes else []

    def _remeasured(
        self, tables: Tables, by_node: Mapping[str, Sequence[ProcessRecord]]
    ) -> list[Key]:
        if by_node == self._by_node:
            return []
        processes: dict[Key, ProcessRecord] = {
            (node_id, x.pid): x for node_id, on_node in by_node.items() for x in on_node
        }
        put, dropped = difference(self._processes, processes)
        self._by_node, self._processes, places = by_node, processes, {*put, *dropped}
        return [key for key, x in tables[Actor].items() if (x.node_id, x.pid) in places]
