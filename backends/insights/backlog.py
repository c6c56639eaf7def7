"""All tasks and actors that wait, in one line."""

from dataclasses import dataclass

from ipyray.backends.insights.findings import findings
from ipyray.backends.insights.rows import overdue
from ipyray.backends.model import Demand, Tables


@dataclass(frozen=True)
class Backlog:
    count: int
    scaling: str | None
    """As in `explain()`, or `not_launching` where the autoscaler could and does not."""
    message: str


def backlog(tables: Tables, now: float) -> Backlog | None:
    count = sum(x.num_waiting for x in tables[Demand].values() if x.kind == "task_or_actor")
    if not count:
        return None
    subject = "1 task or actor waits" if count == 1 else f"{count:,} tasks or actors wait"
    waits = [x for x in findings(tables).waits if x.kind != "group" and x.answer.scaling.note]
    if any(overdue(x.answer, x.since, now) for x in waits):
        cause = "nothing is launching, though the autoscaler could. See the head's monitor.log."
        return Backlog(count, "not_launching", f"{subject}, and {cause}")
    if not waits:
        return Backlog(count, None, f"{subject} for resources.")
    scaling = max(waits, key=lambda x: x.num_waiting or 0).answer.scaling
    return Backlog(count, scaling.state, f"{subject}. {scaling.note}")
