"""Everything that is read from the GCS of one life of one cluster."""

from collections.abc import Callable

from ipyray.backends.gcs.about import read_about, read_jobs
from ipyray.backends.gcs.actors import ActorReader
from ipyray.backends.gcs.autoscaler_v1 import read_v1_report
from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.groups import GroupReader
from ipyray.backends.gcs.llm_telemetry import TelemetryReader
from ipyray.backends.gcs.nodes import NodeReader
from ipyray.backends.gcs.status import StatusReader
from ipyray.backends.model import Job
from ipyray.backends.model.actor_records import ActorRecord
from ipyray.backends.model.records import (
    About,
    Groups,
    Lacks,
    NodeRecord,
    Status,
    Telemetry,
    V1Report,
)


class GcsReader:
    def __init__(self, gcs: Callable[[], GcsClient]) -> None:
        self._gcs = gcs
        self._status, self._nodes, self._groups = StatusReader(), NodeReader(), GroupReader()
        self._actors, self._llm = ActorReader(), TelemetryReader()

    def session(self, lacks: Lacks) -> str:
        return self._gcs().session()

    def about(self, lacks: Lacks) -> About:
        return read_about(self._gcs())

    def status(self, lacks: Lacks) -> Status:
        return self._status.read(self._gcs(), lacks)

    def nodes(self, lacks: Lacks) -> dict[str, NodeRecord]:
        return self._nodes.read(self._gcs(), lacks)

    def jobs(self, lacks: Lacks) -> list[Job]:
        return read_jobs(self._gcs(), lacks)

    def groups(self, lacks: Lacks) -> Groups:
        return self._groups.read(self._gcs(), lacks)

    def actors(self, lacks: Lacks) -> list[ActorRecord]:
        return self._actors.read(self._gcs(), lacks)

    def v1_report(self, lacks: Lacks) -> V1Report | None:
        return read_v1_report(self._gcs())

    def llm(self, lacks: Lacks) -> Telemetry:
        return self._llm.read(self._gcs())
