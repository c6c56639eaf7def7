"""The reasons that the views show. The last ones stay, marked as old, while Ray does not answer."""

from typing import TYPE_CHECKING

from ipyray.backends.core.caching import Memo
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import MAX_STEP, Tables
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.holders import Holding, owner_id, owner_name
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.waiting import severity
from ipyray.backends.subjects.waiting.backlog import backlog
from ipyray.backends.subjects.waiting.findings import find_idles, find_waits
from ipyray.backends.subjects.waiting.schema import (
    OldReasons,
    ShownBlocker,
    ShownFix,
    ShownIdle,
    ShownWait,
    UnneededLaunch,
)
from ipyray.backends.subjects.waiting.unneeded_launches import unneeded_launches
from ipyray.backends.subjects.waiting.unused import Idle

if TYPE_CHECKING:
    from ipyray.backends.subjects.waiting.wait import Wait

_INPUTS = "node_resources", "placement_groups", "bundles", "bundle_resources", "actors", "demands"
"""If one of these tables is stale, no reason can be worked out."""


class Insights:
    def __init__(self) -> None:
        self._session: str | None = None
        self._waits, self._idles = Memo[Tables](), Memo[Tables]()
        self._reasons = Tables()
        self._as_of: float | None = None
        """When the data behind `_reasons` was read. None if that data was already stale."""

    def tables(self, tables: Tables, now: float) -> Tables:
        summary = backlog(tables, now)
        return self._current_or_old(tables) | Tables.of([summary] if summary else [])

    def _current_or_old(self, tables: Tables) -> Tables:
        inputs = [row for name in _INPUTS if (row := tables[Source].get((name,)))]
        times = [row.as_of for row in inputs if row.as_of is not None]
        as_of = min(times) if times and len(times) == len(inputs) else None
        if tables.cluster.session != self._session:
            self._session, self._as_of = tables.cluster.session, None
        if not any(row.stale for row in inputs):
            self._reasons, self._as_of = self._worked_out(tables), as_of
            launches = unneeded_launches(tables).items()
            unneeded = Tables.of(UnneededLaunch(node_type=k, message=x) for k, x in launches)
            return self._reasons | unneeded
        # After a disconnection the tables still hold the last reading. A replay that begins there
        # has no earlier reasons to keep, so it works them out from that reading.
        is_one_reading = as_of is not None and max(times) - as_of <= MAX_STEP
        is_newer = self._as_of is None or (as_of or 0) > self._as_of
        if tables.cluster.problem and is_one_reading and is_newer:
            self._reasons, self._as_of = self._worked_out(_as_last_read(tables)), as_of
        if self._as_of is None:
            return self._worked_out(tables)
        kept = self._reasons | Tables.of([OldReasons(as_of=self._as_of)])
        if tables.cluster.problem:
            return kept
        # Only some tables are stale, so the others still tell what has begun or ceased to wait.
        old, current = kept[ShownWait], self._worked_out(tables)[ShownWait]
        return kept | Tables({ShownWait.table_name: {k: old.get(k, x) for k, x in current.items()}})

    def _worked_out(self, tables: Tables) -> Tables:
        waits, idles, own_job = find_waits(tables), find_idles(tables), tables.cluster.own_job
        shown = self._waits.of((waits,), lambda: Tables.of(_wait(x, own_job) for x in waits))
        return shown | self._idles.of((idles,), lambda: Tables.of(map(_idle, idles)))


def _as_last_read(tables: Tables) -> Tables:
    """Undoes `Tables.stale`."""
    sources = [
        row.replace(stale=False, problem=None if row.complete else "Ray had not listed everything.")
        for row in tables[Source].values()
    ]
    return tables | Tables.of([tables.cluster.replace(problem=None), *sources])


def _fix(fix: Fix | None) -> ShownFix | None:
    return ShownFix(fix.text, fix.code) if fix else None


def _owner(job: str | None, own_job: str | None) -> str:
    return "this notebook" if own_job and job == own_job else f"job {job}"


def _blocker(holding: Holding, own_job: str | None) -> ShownBlocker:
    owner = holding.owner
    return ShownBlocker(
        id=owner_id(owner),
        name=owner_name(owner),
        is_actor=isinstance(owner, Actor),
        idle=holding.idle,
        owner=_owner(owner.job_id, own_job),
        since=owner.since if isinstance(owner, Actor) else owner.created_time,
    )


def _wait(wait: "Wait", own_job: str | None) -> ShownWait:
    result, scaling = wait.result, wait.result.scaling
    reason, expected = result.reason or "unknown", wait.expected
    tasks = "Tasks" if wait.num_waiting is None else f"{wait.num_waiting:,} tasks"
    tasks = "1 task" if wait.num_waiting == 1 else tasks
    running = (
        ShownBlocker(
            x.job_id, x.function, False, False, _owner(x.job_id, own_job), None, x.num_running
        )
        for x in wait.task_blockers
    )
    return ShownWait(
        **{name: value for name, value in vars(wait).items() if name in ShownWait.column_names},
        wait_id=wait.key,
        owner=wait.job_id and _owner(wait.job_id, own_job),
        reason=reason,
        message=result.message,
        resource=result.resource,
        needed=result.needed,
        bars=result.bars,
        scaling=scaling.state,
        note=scaling.note,
        launched=scaling.since,
        fix=_fix(result.fix),
        blockers=(*running, *(_blocker(holding, own_job) for holding in result.blockers)),
        title=f"{wait.name}: {tasks}" if wait.queue else wait.name or tasks,
        **severity.columns(reason, expected=expected, is_internal=wait.is_internal),
        overdue_from=None if expected else severity.overdue_from(scaling.state, wait.since),
    )


def _idle(idle: Idle) -> ShownIdle:
    return ShownIdle(
        idle_id=idle.key,
        name=idle.name,
        reason=idle.reason,
        message=idle.message,
        amounts=dict(idle.amounts),
        since=idle.since,
        fix=_fix(idle.fix),
        job_id=idle.job_id,
        placement_group_id=idle.placement_group_id,
    )
