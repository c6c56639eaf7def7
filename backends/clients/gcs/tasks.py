"""The GCS's task records, and its records of how workers exited."""

import contextlib
import functools
from collections.abc import Iterable, Iterator
from typing import Any

from ipyray.backends.clients.actor_records import NOTHING
from ipyray.backends.clients.deaths import Death, WorkerExit, worker_death
from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import Message, as_dict, enum_name, hex_id, messages
from ipyray.backends.clients.records import MissingData, converted, parsing_reply, seconds
from ipyray.backends.clients.reply_json import parse_reply
from ipyray.backends.clients.task_records import (
    Attempt,
    SeenTasks,
    StateFilter,
    TaskListing,
    TaskRecord,
    checked_time,
    exits_cleanly,
    failure_of,
    function_name,
    slow_fields,
    task_request,
)

COPY_COST, REPLY_COST = 8e-6, 15e-6
"""Seconds of the GCS's CPU for each record that it looks at, and for each that it sends. It copies
all of its records for every request, or all of one job's, whatever the other filters are."""
REQUEST_COST = 6e-4
_PREDICATES = {"=": "EQUAL", "!=": "NOT_EQUAL"}
_SAMPLED = 50


def list_tasks(
    gcs: GcsClient,
    states: StateFilter,
    job_id: str | None,
    limit: int,
    seen: SeenTasks,
    missing: MissingData,
) -> TaskListing:
    """Without a job, the latest to finish come first, and then the latest to be submitted."""
    filters = {
        "state_filters": [{"predicate": _PREDICATES[op], "state": state} for op, state in states],
        "job_filters": [{"job_id": bytes.fromhex(job_id)}] if job_id else [],
        # A living driver's record is large. Those that have finished count among the evicted.
        "exclude_driver": ("=", "FINISHED") not in states,
    }
    reply = gcs.call("TaskInfoGcsService", "GetTaskEvents", limit=limit, filters=filters)
    given, still_open = reply.events_by_task, set[Attempt]()

    def news(event: Message) -> TaskRecord | None:
        key, stamps = (event.task_id.hex(), event.attempt_number), event.state_updates.state_ts_ns
        if seen.is_known(key, len(stamps), still_open):
            return None
        names = _state_names()
        times = {names[x]: checked_time(stamps[x] / 1e9) for x in stamps if x in names}
        record = _record(event, key, times, gcs.secrets)
        if not seen.note(record, times, is_whole=_is_whole(event, record)):
            return None
        if not record.has_ended:
            still_open.add(key)
        return None if record.task_type == "DRIVER_TASK" else record

    found = list(filter(None, converted(given, news, "task records", missing)))
    sample = given[:: max(1, len(given) // _SAMPLED)]
    return TaskListing(
        news=found,
        open=still_open,
        num_returned=len(given),
        num_matching=len(given) + reply.num_truncated,
        num_stored=reply.num_total_stored,
        num_dropped=max(0, reply.num_status_task_events_dropped - reply.num_truncated),
        is_cut=reply.num_truncated > 0,
        size=sum(x.ByteSize() for x in sample) * len(given) // max(1, len(sample)),
        cost=REQUEST_COST + COPY_COST * reply.num_total_stored + REPLY_COST * len(given),
    )


def read_worker_exits(gcs: GcsClient, worker_ids: Iterable[str]) -> dict[str, WorkerExit]:
    found = {}
    for worker_id in worker_ids:
        reply = gcs.call(
            "WorkerInfoGcsService", "GetWorkerInfo", worker_id=bytes.fromhex(worker_id)
        )
        worker = reply.worker_table_data
        has_exited = reply.HasField("worker_table_data") and not worker.is_alive
        death = worker_death(enum_name(worker, "exit_type"), worker.exit_detail)
        with parsing_reply():
            time = seconds(worker.end_time_ms)
        found[worker_id] = WorkerExit(death if has_exited else None, time, worker.pid or None)
    return found


@functools.cache
def _state_names() -> dict[int, str]:
    return {number: name for name, number in messages("common_pb2").TaskStatus.items()}


def _record(
    event: Message, key: Attempt, times: dict[str, float], secrets: tuple[str, ...]
) -> TaskRecord:
    info, updates = event.task_info, event.state_updates
    task_type, asked = enum_name(info, "type"), info.required_resources
    record = TaskRecord(
        *key,
        function_name(info.name, info.func_or_class_name, task_type, secrets),
        hex_id(info.job_id) or "",
        "NIL",
        task_type,
        task_request(tuple(as_dict(asked).items()), hex_id(info.placement_group_id)),
        as_dict(info.label_selector) or NOTHING,
        hex_id(updates.node_id),
        hex_id(updates.worker_id),
        updates.worker_pid or None,
        hex_id(info.actor_id),
        hex_id(info.parent_task_id),
    )
    if "FINISHED" in times:
        if any(map(exits_cleanly, _details(event, "SystemExit"))):
            record.death = Death("exited")
    elif "FAILED" in times:
        error, runtime_env = updates.error_info, info.runtime_env_info.serialized_runtime_env
        error_type, details = enum_name(error, "error_type"), _details(event, "traceback")
        record.death = failure_of(error_type, error.error_message, details, runtime_env)
    elif "SUBMITTED_TO_WORKER" not in times:
        record.setup = slow_fields(info.runtime_env_info.serialized_runtime_env)
    return record


def _is_whole(event: Message, record: TaskRecord) -> bool:
    """Whether no more is to be expected from the attempt's worker or owner."""
    if record.death is not None and record.death.cause not in ("exception", "exited"):
        return not record.death.text.startswith("Worker running the task")  # the GCS's own guess
    return bool(event.HasField("profile_events"))


def _details(event: Message, needed: str) -> Iterator[Any]:
    for phase in event.profile_events.events:
        if needed in phase.extra_data:
            with contextlib.suppress(ValueError):
                yield parse_reply(phase.extra_data)
