"""Findings as the rows of `explain()` and `unused()`. Ages are put in here, as of a given time."""

from ipyray.backends.insights.findings import findings
from ipyray.backends.insights.placing.fixes import owner_name
from ipyray.backends.insights.placing.holders import Holding
from ipyray.backends.insights.placing.judge import Answer
from ipyray.backends.insights.waiting import Wait
from ipyray.backends.model import Actor, Row, Tables
from ipyray.backends.model.row import Amount, Time
from ipyray.backends.model.text import duration

PATIENCE = 30.0
"""Seconds that work may wait with no launch before that is worth a warning."""
_WORST_FIRST = (
    *("never_fits", "exceeds_bundle", "needs_node", "fragmented", "busy", "bundle_full"),
    *("unknown", "group_pending", "awaiting_arguments", "starting"),
)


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


def ordered(tables: Tables) -> list[Wait]:
    def order(wait: Wait) -> tuple[int, float, str]:
        return _WORST_FIRST.index(wait.answer.reason or "unknown"), wait.since or 0, wait.key

    return sorted(findings(tables).waits, key=order)


def overdue(answer: Answer, since: float | None, now: float) -> bool:
    return answer.scaling.state == "can_launch" and since is not None and now - since > PATIENCE


def scaling_note(answer: Answer, since: float | None, now: float) -> str:
    scaling = answer.scaling
    if scaling.since is not None and now - scaling.since >= 1:
        return f"{scaling.note[:-1]}, for {duration(now - scaling.since)} so far."
    if since is not None and overdue(answer, since, now):
        late = f"but has launched nothing in {duration(now - since)}: see the head's monitor.log."
        return f"{scaling.note[:-1]}, {late}"
    return scaling.note


def blocker(holding: Holding, tables: Tables, now: float) -> str:
    owner = holding.owner
    since = owner.since if isinstance(owner, Actor) else owner.created_time
    own = owner.job_id is not None and owner.job_id == tables.cluster.own_job
    facts = [
        "actor" if isinstance(owner, Actor) else "empty group" if holding.idle else "group",
        f"job {owner.job_id}" + ", this notebook" * own,
        f"pid {owner.pid}" if isinstance(owner, Actor) and not owner.name and owner.pid else "",
        f"{duration(now - since)} old" if since else "",
    ]
    return f"{owner_name(owner)} ({', '.join(filter(None, facts))})"


def explanations(tables: Tables, now: float) -> list[Explanation]:
    named: dict[Holding, str] = {}
    return [
        Explanation(
            kind=wait.kind,
            placement_group_id=wait.placement_group_id,
            actor_id=wait.actor_id,
            name=wait.name,
            job_id=wait.job_id,
            num_waiting=wait.num_waiting,
            since=wait.since,
            reason=answer.reason or "unknown",
            scaling=answer.scaling.state,
            resource=answer.resource,
            needed=answer.needed,
            available=answer.available,
            message=f"{answer.message} {scaling_note(answer, wait.since, now)}".strip(),
            fix=str(answer.fix) if answer.fix else None,
            blockers=tuple(
                named.get(x) or named.setdefault(x, blocker(x, tables, now))
                for x in answer.blockers
            ),
        )
        for wait in ordered(tables)
        for answer in [wait.answer]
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
        for idle in sorted(findings(tables).idles, key=lambda x: (x.since or 0, x.key))
        for resource, amount in idle.amounts.items() or {None: None}.items()
    ]
