"""The progress of tasks as text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import duration
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.tasks.schema import TaskGroup


def text_tables(tables: Tables) -> list[TextTable]:
    return [task_groups(tables)]


def task_groups(tables: Tables) -> TextTable:
    """The functions with tasks left come first, and then the latest."""
    groups = [group for group in tables.rows(TaskGroup) if not group.is_internal]
    groups.sort(key=lambda group: (group.end_time is not None, -(group.end_time or 0)))
    rows = [
        [
            group.function,
            group.job_id,
            f"{'at least ' * group.is_lower_bound}{group.finished:,} of {group.total:,}",
            *(f"{count:,}" for count in (group.failed, group.running, group.waiting)),
            "" if group.seconds_left is None else f"about {duration(group.seconds_left)}",
        ]
        for group in groups
    ]
    heads = ["Function", "Job", "Finished", "Failed", "Running", "Waiting", "Time left"]
    return TextTable("Tasks", heads, rows)
