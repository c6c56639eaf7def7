"""All tasks and actors that wait, in one line."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.waiting.findings import find_waits
from ipyray.backends.subjects.waiting.rows import overdue
from ipyray.backends.subjects.waiting.schema import Backlog, Demand


def backlog(tables: Tables, now: float) -> Backlog | None:
    count = sum(x.num_waiting for x in tables[Demand].values() if x.kind == "task_or_actor")
    if not count:
        return None
    subject = "1 task or actor waits" if count == 1 else f"{count:,} tasks or actors wait"
    waits = [x for x in find_waits(tables) if x.kind != "group" and x.result.scaling.note]
    if any(overdue(x.result, x.since, now) for x in waits):
        cause = "nothing is launching, though the autoscaler could. See the head's monitor.log."
        return Backlog(count=count, scaling="not_launching", message=f"{subject}, and {cause}")
    if not waits:
        return Backlog(count=count, scaling=None, message=f"{subject} for resources.")
    scaling = max(waits, key=lambda x: x.num_waiting or 0).result.scaling
    return Backlog(count=count, scaling=scaling.state, message=f"{subject}. {scaling.note}")
