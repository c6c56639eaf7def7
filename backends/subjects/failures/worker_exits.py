"""Asks Ray how single workers exited. Its list of all workers can have 100,000 dead ones."""

import itertools
from typing import Any

from ipyray.backends.clients.deaths import Death, WorkerExit
from ipyray.backends.clients.gcs import tasks as gcs
from ipyray.backends.clients.http import tasks as http
from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.cluster_reader import ClusterReader
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import Tick
from ipyray.backends.core.recent import RecentDict

MAX_PER_READING = 200
MAX_KEPT = 5000
MAX_ANSWER_WAIT = 30.0
_UNKNOWN = WorkerExit(None, None, None)


class WorkerExits:
    def __init__(self, reader: ClusterReader) -> None:
        self._reader = reader
        self._known = RecentDict[str, WorkerExit](MAX_KEPT)
        self._wanted: set[str] = set()
        self._poller = Poller("how its workers exited", self._read)

    def pollers(self) -> list[Poller[Any]]:
        return [self._poller] if self._wanted else []

    def get(self, worker_id: str | None) -> WorkerExit | None:
        """None until Ray has answered. It is asked again for as long as the worker lives."""
        known = self._known.get(worker_id) if worker_id else None
        if worker_id and not (known and known.death) and len(self._wanted) < MAX_KEPT:
            self._wanted.add(worker_id)
        return known

    def ending(
        self, worker_id: str | None, node_id: str | None, tick: Tick, patience: float
    ) -> WorkerExit | None:
        """None while it is worth waiting. Ray may learn of an exit for `patience` seconds more."""
        known, node = self.get(worker_id), tick.nodes.get(node_id or "")
        if known is None:
            return None if worker_id and patience > -MAX_ANSWER_WAIT else _UNKNOWN
        if known.death is None and node is not None and not node.alive:
            return WorkerExit(Death("node_lost"), node.end_time, known.pid)
        return known if known.death or patience <= 0 else None

    def _read(self, _: MissingData) -> None:
        reader = self._reader
        wanted = list(itertools.islice(self._wanted.copy(), MAX_PER_READING))
        try:
            if reader.has_gcs:
                found = gcs.read_worker_exits(reader.gcs(), wanted)
            else:
                found = http.read_worker_exits(reader.dashboard(), wanted)
        finally:
            self._wanted.difference_update(wanted)
        for worker_id, ending in found.items():
            self._known.put(worker_id, ending)
