"""Task records and worker exits from Ray's state API, which gives at most 10,000 of each."""

import json
from collections.abc import Collection
from typing import Any

from pydantic import Field

from ipyray.backends.clients.deaths import Death, WorkerExit, worker_death
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.state import LIMIT, Given, Id, Milliseconds, listing, state_reply
from ipyray.backends.clients.records import MissingData, converted, parsing_reply, seconds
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

COPY_COST, REPLY_COST = 8e-6, 360e-6
"""Seconds of the head's CPU for each record that the GCS looks at, and for each that it passes on
to the dashboard. The dashboard asks it for 10,000, whatever the limit is."""
REQUEST_COST = 3e-3


class _Event(Given):
    state: str
    created_ms: float


class _Phase(Given):
    extra_data: Any = None


class _Profile(Given):
    events: list[_Phase] = []


class _RuntimeEnv(Given):
    serialized_runtime_env: Any = None


class _Task(Given):
    task_id: str
    attempt_number: int
    job_id: str = Field(pattern="^(?:[0-9a-f]{2})*$")
    type: str
    name: str = ""
    func_or_class_name: str = ""
    actor_id: Id = None
    parent_task_id: Id = None
    node_id: Id = None
    worker_id: Id = None
    worker_pid: int | None = None
    placement_group_id: Id = None
    required_resources: dict[str, float] | None = None
    label_selector: dict[str, str] | None = None
    events: list[_Event] | None = None
    profiling_data: _Profile | None = None
    runtime_env_info: _RuntimeEnv | None = None
    error_type: str | None = None
    error_message: str | None = None


class _Worker(Given):
    worker_id: str
    is_alive: bool
    exit_type: str | None = None
    exit_detail: str | None = None
    end_time_ms: Milliseconds = None
    pid: int | None = None


def list_tasks(
    dashboard: DashboardClient,
    states: StateFilter,
    job_id: str | None,
    limit: int,
    seen: SeenTasks,
    missing: MissingData,
) -> TaskListing:
    """A limit cannot make the reply cheaper, and would choose by id. So it is ignored."""
    filters = [("state", op, state) for op, state in states]
    filters += [("job_id", "=", job_id)] if job_id else []
    result, still_open = state_reply(dashboard, "tasks", filters), set[Attempt]()
    with parsing_reply():
        rows, total = list(result["result"]), int(result["total"])

    def news(row: Any) -> TaskRecord | None:
        key = str(row["task_id"]), int(row["attempt_number"])
        if seen.is_known(key, len(row["events"] or ()), still_open):
            return None
        task = _Task.model_validate(row)
        times = {x.state: checked_time(x.created_ms / 1000) for x in task.events or ()}
        details = [phase.extra_data for phase in (task.profiling_data or _Profile()).events]
        record = _record(task, times, details, dashboard.secrets)
        has_no_report = record.death is not None and record.death.cause != "exception"
        if not seen.note(record, times, is_whole=bool(details) or has_no_report):
            return None
        if not record.has_ended:
            still_open.add(key)
        return record

    found = list(filter(None, converted(rows, news, "task records", missing)))
    is_cut = len(rows) >= LIMIT and total > len(rows)
    # Only for the finished ones do the dropped attempts belong in the count.
    matching = total if is_cut or ("=", "FINISHED") in states else len(rows)
    cost = REQUEST_COST + COPY_COST * min(total, 10 * LIMIT) + REPLY_COST * len(rows)
    return TaskListing(found, still_open, len(rows), matching, None, 0, is_cut, 0, cost)


def read_worker_exits(
    dashboard: DashboardClient, worker_ids: Collection[str]
) -> dict[str, WorkerExit]:
    found = dict.fromkeys(worker_ids, WorkerExit(None, None, None))
    rows = listing(dashboard, "workers", ("is_alive", "=", "False")).rows
    for worker in converted(rows, _Worker.model_validate, "workers", []):
        if worker.worker_id in found and not worker.is_alive:
            death = worker_death(worker.exit_type or "", worker.exit_detail or "")
            found[worker.worker_id] = WorkerExit(death, seconds(worker.end_time_ms), worker.pid)
    return found


def _record(
    task: _Task, times: dict[str, float], details: list[Any], secrets: tuple[str, ...]
) -> TaskRecord:
    record = TaskRecord(
        task_id=task.task_id,
        attempt=task.attempt_number,
        function=function_name(task.name, task.func_or_class_name, task.type, secrets),
        job_id=task.job_id,
        state="NIL",
        task_type=task.type,
        request=task_request(
            tuple((task.required_resources or {}).items()), task.placement_group_id
        ),
        label_selector=task.label_selector or {},
        node_id=task.node_id,
        worker_id=task.worker_id,
        pid=task.worker_pid or None,
        actor_id=task.actor_id,
        parent_task_id=task.parent_task_id,
    )
    given = (task.runtime_env_info or _RuntimeEnv()).serialized_runtime_env
    runtime_env = given if isinstance(given, str) else json.dumps(given)
    if "FINISHED" in times:
        if any(map(exits_cleanly, details)):
            record.death = Death("exited")
    elif "FAILED" in times:
        message = task.error_message or ""
        record.death = failure_of(task.error_type or "", message, details, runtime_env)
    else:
        record.setup = slow_fields(runtime_env)
    return record
