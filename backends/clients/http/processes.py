"""The processes on one node, as the dashboard has them. No command line is kept."""

from typing import Any, NamedTuple

from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.physical import parse_process
from ipyray.backends.clients.records import MissingData, converted, id_of, parsing_reply
from ipyray.backends.core.secrets.masking import masked_command

_TITLE_PREFIX, _MAX_TITLE_CHARS = "ray::", 200
_AGENTS = "DashboardAgent", "RuntimeEnvAgent"


class ProcessRecord(NamedTuple):
    pid: int
    kind: str | None
    """As in the frame `processes`."""
    title: str | None
    """The title that Ray gives its processes, without "ray::"."""
    job_id: str | None
    actor_id: str | None
    cpu_percent: float | None
    memory_used: int | None


class NodeProcesses(NamedTuple):
    processes: list[ProcessRecord]
    num_records: int
    """The workers and actors in the reply, dead actors included. The head's work grows with it."""


def read_node_processes(
    dashboard: DashboardClient, node_id: str, missing: MissingData
) -> NodeProcesses:
    reply = dashboard.json(f"/nodes/{node_id}", nocache="1")
    with parsing_reply():
        node = reply["data"]["detail"]
        workers, actors = list(node.get("workers") or []), dict(node.get("actors") or {})
        # The list of workers is renewed every 15 s, and an actor's own figures every 5 s.
        newer = {stats["pid"]: stats for x in actors.values() if (stats := x.get("processStats"))}
        listed = [{**worker, **newer.get(worker.get("pid"), {})} for worker in workers]
        if (gcs := dict(node.get("gcs") or {})).get("pid"):
            listed.append({**gcs, "cmdline": [f"{_TITLE_PREFIX}gcs_server"]})
    found = converted(listed, lambda x: _record(x, dashboard.secrets), "processes", missing)
    return NodeProcesses(list(found), len(workers) + len(actors))


def _record(worker: dict[str, Any], secrets: tuple[str, ...]) -> ProcessRecord:
    stats = dict(next(iter(worker.get("coreWorkerStats") or []), {}))
    program = str(next(iter(worker.get("cmdline") or []), ""))
    masked = masked_command(program, secrets) if program.startswith(_TITLE_PREFIX) else None
    title = (masked or "").removeprefix(_TITLE_PREFIX)[:_MAX_TITLE_CHARS] or None
    actor_id, sample = id_of(stats.get("actorId")), parse_process({"processStats": worker})
    # Protobuf's JSON may leave out the type `WORKER`, which is its zero.
    kind = _kind(stats.get("workerType", "WORKER") if stats else None, title, actor_id)
    return ProcessRecord(
        pid=int(worker["pid"]),
        kind=kind,
        title=None if kind in ("actor", "idle") else title,  # an actor's changes with each call
        job_id=id_of(stats.get("jobId")),
        actor_id=actor_id,
        cpu_percent=sample.cpu_percent,
        memory_used=sample.memory_used,
    )


def _kind(worker_type: object, title: str | None, actor_id: str | None) -> str | None:
    if actor_id:
        return "actor"
    if worker_type == "DRIVER":
        return "driver"
    if worker_type == "WORKER":
        return "idle" if title == "IDLE" else "task" if title else None
    return "ray" if worker_type or title in (*_AGENTS, "gcs_server") else None
