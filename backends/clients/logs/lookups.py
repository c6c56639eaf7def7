"""Asks Ray where the output of one task, or of one submitted job, was written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import Message, hex_id
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.state import listing
from ipyray.backends.clients.job_failures import runtime_env_of, submission_records
from ipyray.backends.clients.records import id_of, parsing_reply

_STREAMS = "stdout", "stderr"
_ENDED = "FINISHED", "FAILED"


class FilePart(NamedTuple):
    path: str
    start: int
    end: int | None
    """None while the task runs, and if its process died."""


@dataclass(frozen=True)
class TaskLog:
    """Of one attempt."""

    task_id: str
    attempt: int
    node_id: str | None
    worker_id: str | None
    pid: int | None
    is_actors_call: bool
    has_ended: bool
    parts: Mapping[str, FilePart]
    """By stream. It is empty for an actor's call, and until the worker has reported."""
    runtime_env: object = field(default=None, repr=False)
    """It may hold secrets in clear, and serves only to mask them in the log."""


@dataclass(frozen=True)
class JobLog:
    node_id: str | None
    """The node that runs a submitted job's command. None until the job has started."""
    runtime_env: object = field(repr=False)
    """As in `TaskLog`."""


def task_logs(source: GcsClient | DashboardClient, task_id: str) -> list[TaskLog]:
    """Asking by id is cheap, however many tasks Ray has stored."""
    if isinstance(source, DashboardClient):
        rows = listing(source, "tasks", ("task_id", "=", task_id)).rows
        with parsing_reply():
            return [_from_json(task_id, row) for row in rows]
    filters = {"task_filters": [{"task_id": bytes.fromhex(task_id)}]}
    reply = source.call("TaskInfoGcsService", "GetTaskEvents", filters=filters)
    return [_from_message(task_id, record) for record in reply.events_by_task]


def actor_runtime_env(source: GcsClient | DashboardClient, actor_id: str) -> object:
    """From the record of its constructor, whose id Ray makes from the actor's."""
    return next((x.runtime_env for x in task_logs(source, "f" * 16 + actor_id)), None)


def listed_runtime_env(source: GcsClient | DashboardClient, actor_id: str) -> object:
    """From the actor's own record, which Ray also has if it keeps none of the actor's calls."""
    if isinstance(source, DashboardClient):
        rows = listing(source, "actors", ("actor_id", "=", actor_id)).rows
        with parsing_reply():
            return rows[0].get("serialized_runtime_env") if rows else None
    reply = source.call("ActorInfoGcsService", "GetActorInfo", actor_id=bytes.fromhex(actor_id))
    return reply.actor_table_data.serialized_runtime_env or None


def _from_message(task_id: str, record: Message) -> TaskLog:
    updates = record.state_updates
    states = updates.DESCRIPTOR.file.pool.FindEnumTypeByName("ray.rpc.TaskStatus").values_by_name
    return TaskLog(
        task_id=task_id,
        attempt=record.attempt_number,
        node_id=hex_id(updates.node_id),
        worker_id=hex_id(updates.worker_id),
        pid=updates.worker_pid or None,
        is_actors_call=hex_id(record.task_info.actor_id) is not None,
        has_ended=any(states[name].number in updates.state_ts_ns for name in _ENDED),
        parts=_parts({key.name: value for key, value in updates.task_log_info.ListFields()}),
        runtime_env=record.task_info.runtime_env_info.serialized_runtime_env,
    )


def _from_json(task_id: str, row: Any) -> TaskLog:
    return TaskLog(
        task_id=task_id,
        attempt=int(row["attempt_number"]),
        node_id=id_of(row.get("node_id")),
        worker_id=id_of(row.get("worker_id")),
        pid=int(row.get("worker_pid") or 0) or None,
        is_actors_call=id_of(row.get("actor_id")) is not None,
        has_ended=row["state"] in _ENDED,
        parts=_parts(row.get("task_log_info") or {}),
        runtime_env=dict(row.get("runtime_env_info") or {}).get("serialized_runtime_env"),
    )


def _parts(info: Mapping[str, Any]) -> dict[str, FilePart]:
    def part(stream: str) -> FilePart:
        start, end = int(info.get(f"{stream}_start") or 0), info.get(f"{stream}_end")
        return FilePart(str(info[f"{stream}_file"]), start, None if end is None else int(end))

    return {stream: part(stream) for stream in _STREAMS if info.get(f"{stream}_file")}


def job_log(source: GcsClient | DashboardClient, submission_id: str) -> JobLog:
    record = submission_records(source, [submission_id])[submission_id]
    with parsing_reply():
        return JobLog(id_of(record.get("driver_node_id")), runtime_env_of(record))
