"""Stacks"""

from ipyray.backends.core.row import Row, record


@record
class StackRow(Row):
    """One row of `Monitor.stacks()`. It belongs to no table, so it is never recorded."""

    actor_id: str | None
    task_id: str | None
    world_rank: int | None
    thread: str
    depth: int
    function: str
    file: str
    line: int | None
    is_rays: bool
    group: int
