"""The time that each job's tasks have left, and how many of them are slow."""

from collections import Counter, defaultdict

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.tasks.schema import Task, TaskGroup, TaskTotal


class Insights:
    def tables(self, tables: Tables, now: float) -> Tables:
        return task_totals(tables)


@cached_by_tables
def task_totals(tables: Tables) -> Tables:
    by_job = defaultdict(list)
    for group in tables[TaskGroup].values():
        if (group.waiting or group.running) and not group.is_internal:
            by_job[group.job_id].append(group)
    tasks = tables[Task].values() if by_job else ()
    slow = Counter(task.job_id for task in tasks if task.is_slow and task.status == "running")
    return Tables.of(
        TaskTotal(job_id=job_id, seconds_left=seconds_left(groups), num_slow=slow[job_id])
        for job_id, groups in by_job.items()
    )


def seconds_left(unfinished: list[TaskGroup]) -> float | None:
    """Functions that run side by side end with the slowest.

    A function that has no estimate makes the total unknown, unless it has under a twentieth of the
    tasks that are left, as a last step that merges the results has. One that has a rate but no
    estimate is held up by a task that may hang, and so always makes the total unknown.
    """
    if any(x.tasks_per_minute and x.seconds_left is None for x in unfinished):
        return None
    left = sum(group.waiting + group.running for group in unfinished)
    unknown = sum(x.waiting + x.running for x in unfinished if x.seconds_left is None)
    if 20 * unknown >= left:
        return None
    return max(group.seconds_left or 0 for group in unfinished)
