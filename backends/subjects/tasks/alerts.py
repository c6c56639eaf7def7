"""An alert for each function that has a task which seems to hang."""

from collections.abc import Iterator

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.schema import Alert, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.subjects.tasks.schema import Task, TaskGroup, TaskTotal

HANG_SECONDS, HANG_FACTOR = 60.0, 10
"""A slow task seems to hang after so many seconds, and so many times the 95th percentile."""


def find_alerts(tables: Tables, now: float) -> Iterator[Alert]:
    if not any(total.num_slow for total in tables[TaskTotal].values()):
        return
    # On a busy cluster, a task may have ended since the records were last read.
    source = tables[Source].get((Task.table_name,))
    read_at = min(now, (source and source.as_of) or now)
    for key, tasks in _slow_tasks(tables).items():
        group = tables[TaskGroup].get(key)
        if group is None or group.p95_seconds is None:
            continue
        limit = max(HANG_SECONDS, HANG_FACTOR * group.p95_seconds)
        if hanging := [x for x in tasks if read_at - (x.start_time or read_at) > limit]:
            yield _alert(min(hanging, key=lambda x: (x.start_time or 0, x.task_id)), len(hanging))


@cached_by_tables
def _slow_tasks(tables: Tables) -> dict[tuple[str, str], list[Task]]:
    found: dict[tuple[str, str], list[Task]] = {}
    for task in tables[Task].values():
        if task.is_slow and task.status == "running":
            found.setdefault((task.job_id, task.function), []).append(task)
    return found


def _alert(oldest: Task, number: int) -> Alert:
    tasks, verb = count(number, "task"), "has" if number == 1 else "have"
    return Alert(
        alert_id=f"stalled:task:{oldest.job_id}:{oldest.function}",
        kind="stalled",
        severity="warning",
        name=oldest.function,
        job_id=oldest.job_id,
        since=oldest.start_time,
        message=f"{oldest.function}: {tasks} {verb} run over {HANG_FACTOR} times as long as the "
        "others took, and may hang.",
        summary=f"has had {'a task' if number == 1 else 'tasks'} running",
        shows_age=True,
        priority=345,
        tab="Tasks",
        selection={"job_id": oldest.job_id, "function": oldest.function, "task_id": oldest.task_id},
        fix=f'Read its log, or its stack: `cluster.stacks(task="{oldest.task_id}")`.',
    )
