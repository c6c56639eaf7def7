"""Decides whether an attempt has stalled, and which of its ranks the others wait for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.reports import AttemptReports
from ipyray.backends.subjects.train.rhythm import MARGIN, Gap, Rhythm

BUSY_PERCENT = 20
"""Of one CPU. A worker that sleeps, or waits for a lock or a file, uses about 1%."""
BUSY_LIMIT = 600.0
"""Seconds. Ranks that hang in NCCL keep their CPUs busy too, so busy ranks get only so long."""


class Stall(NamedTuple):
    since: float
    kind: str
    late_ranks: tuple[int, ...] = ()


def rhythm_of(reports: AttemptReports, context: RunContext) -> Rhythm:
    """Task records cannot tell a report from other barriers, so they only stand in for the log."""
    return reports.released if _needs_task_records(reports, context) else reports.logged


def find_stall(
    reports: AttemptReports,
    others: Sequence[Gap],
    until: float,
    cpu_percents: Mapping[int, float | None],
    context: RunContext,
) -> Stall | None:
    """The stall that the attempt was in at `until`. `others` has the other attempts' gaps.

    Silence counts only up to the last reading, so a source that cannot be read starts no stall.
    It also notes in `reports` whether the pause is a busy one, for the report that will end it.
    """
    rhythm = rhythm_of(reports, context)
    read_at = context.tasks_read_at if _needs_task_records(reports, context) else reports.read_at
    if rhythm.last is None or reports.progress is None or read_at is None:
        return None
    since, limit = reports.progress, context.stall_after or rhythm.limit(others)
    if limit is None or (silence := min(read_at, until) - since) <= limit:
        return None
    barriers = reports.barriers
    absent = tuple(rank for rank in range(reports.num_ranks) if rank not in barriers.waiting)
    if context.stall_after or silence > BUSY_LIMIT:
        reports.is_pause_busy = False
    elif loads := [x for rank in absent if (x := cpu_percents.get(rank)) is not None]:
        reports.is_pause_busy = min(loads) >= BUSY_PERCENT
    if reports.is_pause_busy:
        return None
    are_current = (context.tasks_read_at or 0) > since + limit - MARGIN / 2
    if not (barriers.are_seen and are_current) or barriers.unsure_ranks:
        return Stall(since, "unknown")
    if barriers.waiting:
        return Stall(since, "waiting_for_ranks" if absent else "in_report", absent)
    if (barriers.released or 0) <= rhythm.last:
        return Stall(since, "before_report")
    # A barrier has no line in the log. It is an unfinished report, unless there are other barriers.
    is_report = reports.num_checkpoints and barriers.num_released == reports.num_logged + 1
    return Stall(since, "in_report" if is_report else "unknown")


def past_stalls(reports: AttemptReports, others: Sequence[Gap], context: RunContext) -> list[Gap]:
    """The stalls that a further report has ended."""
    rhythm = rhythm_of(reports, context)
    if context.stall_after is None:
        long = rhythm.past_stalls(others)
    else:
        long = (gap for gap in rhythm.gaps if gap.seconds > context.stall_after)
    return [gap for gap in long if not gap.has_progress]


def _needs_task_records(reports: AttemptReports, context: RunContext) -> bool:
    is_unreadable = reports.read_at is None and bool(reports.problem)
    return not reports.num_logged and (is_unreadable or not context.ray_logs_reports)
