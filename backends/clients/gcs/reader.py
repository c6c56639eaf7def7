"""Everything that is read from the GCS of one session of one cluster."""

from collections.abc import Callable
from typing import TypeVar

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.gcs.about import read_about
from ipyray.backends.clients.gcs.actors import ActorReader
from ipyray.backends.clients.gcs.autoscaler_v1 import read_v1_report
from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.groups import GroupReader
from ipyray.backends.clients.gcs.jobs import JobReader
from ipyray.backends.clients.gcs.nodes import NodeReader, read_drain_deadlines
from ipyray.backends.clients.gcs.raylet import read_store
from ipyray.backends.clients.gcs.status import StatusReader
from ipyray.backends.clients.node_records import StoreSample
from ipyray.backends.clients.records import (
    ClusterInfo,
    Groups,
    MissingData,
    NodeRecord,
    Status,
    V1Report,
)
from ipyray.backends.subjects.jobs.schema import Job

T = TypeVar("T")


class GcsReader:
    def __init__(self, gcs: Callable[[], GcsClient]) -> None:
        self._gcs = gcs
        self._status, self._nodes, self._groups = StatusReader(), NodeReader(), GroupReader()
        self._actors, self._jobs = ActorReader(), JobReader()

    def session(self, missing: MissingData) -> str:
        return self._gcs().session()

    def about(self, missing: MissingData) -> ClusterInfo:
        return self._read(read_about)

    def status(self, missing: MissingData) -> Status:
        return self._read(self._status.read, missing)

    def nodes(self, missing: MissingData) -> dict[str, NodeRecord]:
        return self._read(self._nodes.read, missing)

    def store(self, node: NodeRecord) -> StoreSample | None:
        """None for a node on another host than the GCS, since no other host is contacted."""
        gcs, port = self._gcs(), self._nodes.ports.get(node.node_id)
        host = "127.0.0.1" if gcs.address.host == "localhost" else gcs.address.host
        return self._read(read_store, port) if port and node.ip == host else None

    def drain_deadlines(self) -> dict[str, float | None]:
        return self._read(read_drain_deadlines)

    def jobs(self, missing: MissingData) -> list[Job]:
        return self._read(self._jobs.read, missing)

    def groups(self, missing: MissingData) -> Groups:
        return self._read(self._groups.read, missing)

    def actors(self, missing: MissingData) -> list[ActorRecord]:
        return self._read(self._actors.read, missing)

    def v1_report(self, missing: MissingData) -> V1Report | None:
        return self._read(read_v1_report)

    def _read(self, read: Callable[..., T], *arguments: object) -> T:
        """A field that one of Ray's messages does not have means that the protocol has changed."""
        gcs = self._gcs()
        try:
            return read(gcs, *arguments)
        except AttributeError as error:
            if not hasattr(error.obj, "DESCRIPTOR"):  # the object is not protobuf's: this is a bug
                raise
            raise gcs.protocol_error(f"the field {error.name}", error) from None
