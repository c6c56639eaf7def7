"""Polls a cluster with many bundles less often, while they stand still or never do.

Ray's status names every bundle twice for each of its resources. With 1,000 groups that is over a
megabyte, which Ray's dashboard also parses whenever it is asked for the nodes' physical use.
"""

from ipyray.backends.clients.records import Status
from ipyray.backends.collector.cluster_reader import SAMPLE_PERIOD, ClusterReader

LARGE = 1000
"""A status with at least so many amounts of bundles is large. A bundle has two or more."""
MAX_STATUS_PERIOD, GROUPS_PERIOD, MAX_PHYSICAL_PERIOD = 3.0, 10.0, 15.0
SETTLING = 3.0
"""Seconds after a change for which the usual pace is kept."""
LONG_UNREST, MAX_UNREST_PERIOD = 10.0, 2.0
"""If changes or waits have gone on for 10 s, readings are up to 2 s apart."""


class Pace:
    def __init__(self, reader: ClusterReader) -> None:
        self._reader = reader
        self._status: Status | None = None
        self._use_changed_at = self._groups_changed_at = self._settled_at = 0.0

    def adjust(self) -> None:
        """Call it before each poll."""
        reader, status = self._reader, self._reader.status.value
        size = len(status.bundle_use) / LARGE if status and reader.has_gcs else 0
        reader.physical.every = min(max(1, size) * SAMPLE_PERIOD, MAX_PHYSICAL_PERIOD)
        reader.status.every = reader.groups.every = 0
        if status is None or size < 1:
            self._status = None
            return
        read_at = reader.status.as_of or 0
        if self._status is None:
            self._settled_at = read_at
        self._note_changes(status, read_at)
        if read_at > self._use_changed_at + SETTLING:
            self._settled_at = read_at
            reader.status.every = min(size, MAX_STATUS_PERIOD)
        elif read_at > self._settled_at + LONG_UNREST:
            reader.status.every = reader.groups.every = min(size / 2, MAX_UNREST_PERIOD)
        if (reader.groups.as_of or 0) > self._groups_changed_at + SETTLING:
            reader.groups.every = GROUPS_PERIOD

    def _note_changes(self, status: Status, time: float) -> None:
        was, self._status = self._status, status
        if status is was:
            return
        is_waiting = status.num_pending_groups or any(
            demand.kind == "task_or_actor" for demand in status.demands
        )
        if was is None or is_waiting or status.bundle_use.keys() != was.bundle_use.keys():
            self._use_changed_at = self._groups_changed_at = time
        elif status.bundle_use != was.bundle_use or _amounts(status) != _amounts(was):
            self._use_changed_at = time


def _amounts(status: Status) -> dict[str, object]:
    return {node_id: load.resources for node_id, load in status.loads.items()}
