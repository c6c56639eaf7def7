"""The rows of `explain()` and `unused()`. Ages are added here, as of a given time."""

from typing import TYPE_CHECKING

from ipyray.backends.core.columns import Amount, Time
from ipyray.backends.core.row import Row, record
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count, duration
from ipyray.backends.scheduling.holders import Holding, owner_name
from ipyray.backends.scheduling.libraries import LIBRARIES
from ipyray.backends.scheduling.ownership import Ownership
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.waiting.findings import find_idles, find_waits
from ipyray.backends.subjects.waiting.schema import MAX_BLOCKERS
from ipyray.backends.subjects.waiting.severity import WORST_FIRST, overdue_from

if TYPE_CHECKING:
    from ipyray.backends.scheduling.fit_checker import FitResult
    from ipyray.backends.subjects.waiting.wait import TaskBlocker, Wait


@record
class Explanation(Row):
    kind: str
    placement_group_id: str | None
    actor_id: str | None
    name: str | None
    job_id: str | None
    num_waiting: int | None
    since: Time | None
    reason: str
    scaling: str | None
    resource: str | None
    needed: Amount | None
    available: Amount | None
    message: str
    fix: str | None
    blockers: tuple[str, ...]
    managed_by: str | None


@record
class Unused(Row):
    placement_group_id: str | None
    name: str | None
    job_id: str | None
    resource: str | None
    amount: Amount | None
    since: Time | None
    reason: str
    fix: str | None
    message: str
    node_id: str | None
    actor_id: str | None


def ordered(tables: Tables) -> "list[Wait]":
    """The waits, with the worst reason first, and then the oldest."""

    def order(wait: "Wait") -> tuple[int, float, str]:
        return WORST_FIRST.index(wait.result.reason or "unknown"), wait.since or 0, wait.key

    return sorted(find_waits(tables), key=order)


def overdue(result: "FitResult", since: float | None, now: float) -> bool:
    """Whether the autoscaler could have launched a node long ago, and has not."""
    deadline = overdue_from(result.scaling.state, since)
    return deadline is not None and now > deadline


def scaling_note(result: "FitResult", since: float | None, now: float) -> str:
    """What the autoscaler is doing, and for how long it has been doing so."""
    scaling = result.scaling
    if scaling.since is not None and now - scaling.since >= 1:
        return f"{scaling.note[:-1]}, for {duration(now - scaling.since)} so far."
    if since is not None and overdue(result, since, now):
        late = f"but has launched nothing in {duration(now - since)}: see the head's monitor.log."
        return f"{scaling.note[:-1]}, {late}"
    return scaling.note


def blocker(holding: Holding, tables: Tables, now: float) -> str:
    """Such as "old-sweep (empty group, job 02, 12 min old)"."""
    owner = holding.owner
    since = owner.since if isinstance(owner, Actor) else owner.created_time
    is_own = Ownership(tables).is_own(owner.job_id)
    facts = [
        "actor" if isinstance(owner, Actor) else "empty group" if holding.idle else "group",
        f"managed by {LIBRARIES[owner.managed_by].name}" if owner.managed_by in LIBRARIES else "",
        f"job {owner.job_id}",
        "this notebook" if is_own else "",
        f"pid {owner.pid}" if isinstance(owner, Actor) and not owner.name and owner.pid else "",
        f"{duration(now - since)} old" if since else "",
    ]
    return f"{owner_name(owner)} ({', '.join(filter(None, facts))})"


def task_blocker(tasks: "TaskBlocker", tables: Tables) -> str:
    """Such as "preprocess (16 running tasks, job 02)"."""
    own = ", this notebook" if Ownership(tables).is_own(tasks.job_id) else ""
    return f"{tasks.function} ({count(tasks.num_running, 'running task')}, job {tasks.job_id}{own})"


def explanations(tables: Tables, now: float) -> list[Explanation]:
    descriptions: dict[Holding, str] = {}
    return [
        Explanation(
            kind=wait.kind,
            placement_group_id=wait.placement_group_id,
            actor_id=wait.actor_id,
            name=wait.name,
            job_id=wait.job_id,
            num_waiting=wait.num_waiting,
            since=wait.since,
            reason=result.reason or "unknown",
            scaling=result.scaling.state,
            resource=result.resource,
            needed=result.needed,
            available=result.available,
            message=f"{result.message} {scaling_note(result, wait.since, now)}".strip(),
            fix=str(result.fix) if result.fix else None,
            managed_by=wait.managed_by,
            blockers=(
                *(task_blocker(x, tables) for x in wait.task_blockers),
                *(
                    descriptions.get(x) or descriptions.setdefault(x, blocker(x, tables, now))
                    for x in result.blockers
                ),
            )[:MAX_BLOCKERS],
        )
        for wait in ordered(tables)
        for result in [wait.result]
    ]


def unused_rows(tables: Tables) -> list[Unused]:
    columns = (
        "placement_group_id",
        "name",
        "job_id",
        "since",
        "reason",
        "message",
        "node_id",
        "actor_id",
    )
    return [
        Unused(
            **{name: getattr(idle, name) for name in columns},
            resource=resource,
            amount=amount,
            fix=str(idle.fix) if idle.fix else None,
        )
        for idle in sorted(find_idles(tables), key=lambda x: (x.since or 0, x.key))
        for resource, amount in idle.amounts.items() or {None: None}.items()
    ]
