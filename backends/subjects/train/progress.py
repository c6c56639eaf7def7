"""Adds to a run's rows what its reports tell: checkpoints, stalls, late ranks and redone work."""

import heapq
from collections.abc import Iterator, Sequence

from ipyray.backends.core.limits import MAX_RUN_CHECKPOINTS
from ipyray.backends.core.row import Row
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.train.barriers import always_late
from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.costs import gpus_of
from ipyray.backends.subjects.train.reports import AttemptReports
from ipyray.backends.subjects.train.runs import WatchedRun
from ipyray.backends.subjects.train.schema import (
    TrainAttempt,
    TrainCheckpoint,
    TrainPhase,
    TrainRun,
    TrainSetback,
    TrainWorker,
)
from ipyray.backends.subjects.train.stalls import Stall, find_stall, past_stalls, rhythm_of

Span = tuple[float, float | None]
_SHARED_GAPS = 50
"""An attempt learns from so many of the run's longest gaps between reports."""


def progress_rows(run: WatchedRun, rows: Tables, context: RunContext) -> Iterator[Row]:
    """New rows, and rows that replace some of `rows`, which has those of this run only."""
    (row,), attempts = rows[TrainRun].values(), list(rows[TrainAttempt].values())
    gaps = ((gap, key) for key, x in run.reports.items() for gap in rhythm_of(x, context).gaps)
    longest = heapq.nlargest(_SHARED_GAPS, gaps, key=lambda pair: pair[0].seconds)
    checkpoints = [x for reports in run.reports.values() for x in reports.checkpoints]
    yield from checkpoints[-MAX_RUN_CHECKPOINTS:]
    latest: TrainCheckpoint | None = None
    stalls: dict[int, Stall] = {}
    for attempt in attempts:
        number, is_last = attempt.attempt, attempt is attempts[-1]
        if latest:
            yield attempt.replace(resumed_from=latest.path, resumed_from_time=latest.time)
        running, reports = (
            rows[TrainPhase].get((run.run_id, number, "running")),
            run.reports.get(number),
        )
        if running and (reports is None or reports.read_at is None):
            latest = None  # this attempt may have saved a later checkpoint
        if running is None or reports is None:
            continue
        others = [gap for gap, key in longest if key != number]
        stalled: list[Span] = [(x.start, x.end) for x in past_stalls(reports, others, context)]
        until = _silent_until(run, attempt, running, context, is_last=is_last)
        workers = (x for x in rows[TrainWorker].values() if x.attempt == number)
        cpu_percents = {worker.world_rank: worker.cpu_percent for worker in workers}
        if stall := find_stall(reports, others, until, cpu_percents, context):
            stalled.append((stall.since, running.end_time))
            if running.end_time is None:
                stalls[number] = stall
        yield from _setbacks("stalled", stalled, attempt, running, context.now)
        latest = reports.checkpoints[-1] if reports.checkpoints else latest
        # A run that reports no checkpoints may save its work in a way of its own.
        is_known = checkpoints and reports.read_at is not None
        if is_known and running.end_time and (not is_last or row.status == "RESTARTING"):
            redone = _without(latest.time if latest else 0, running.end_time, stalled)
            yield from _setbacks("redone", redone, attempt, running, context.now)
        row = _with_reports(row, reports, stalls.get(number), context, is_last=is_last)
    yield row.replace(metrics_thinned=run.metrics.is_thinned)
    for worker in rows[TrainWorker].values():
        if reports := run.reports.get(worker.attempt):
            barriers, rank = reports.barriers, worker.world_rank
            since = barriers.waiting.get(rank) if worker.attempt in stalls else None
            yield worker.replace(lateness=barriers.lateness.get(rank, ()), waiting_since=since)


def _silent_until(
    run: WatchedRun,
    attempt: TrainAttempt,
    running: TrainPhase,
    context: RunContext,
    *,
    is_last: bool,
) -> float:
    """Until when the attempt is known to have been one that should report."""
    if is_last and attempt.status == "FINISHED":
        return 0  # after its last report, a run may well save or test its model
    if running.end_time is not None:
        return running.end_time
    workers = (x for number, _, x in run.started_attempts() if number == attempt.attempt)
    if attempt.status != "RUNNING" or any(x.dead for own in workers for x in own.values()):
        return 0
    return min(run.log_time or 0, context.actors_read_at)


def _with_reports(
    row: TrainRun,
    reports: AttemptReports,
    stall: Stall | None,
    context: RunContext,
    *,
    is_last: bool,
) -> TrainRun:
    rhythm = rhythm_of(reports, context)
    if rhythm.last is not None:
        row = row.replace(last_report_time=rhythm.last)
    if (usual := rhythm.usual) is not None:
        row = row.replace(report_interval=round(usual, 2))
    if stall:
        return row.replace(
            stalled_since=stall.since, stall_kind=stall.kind, late_ranks=stall.late_ranks
        )
    if not is_last or usual is None:
        return row
    ranks, seconds = always_late(reports.barriers.lateness, usual)
    return row.replace(late_ranks=ranks, late_seconds=seconds)


def _without(start: float, end: float, stalls: Sequence[Span]) -> list[Span]:
    """The parts of a period that are outside the stalls, which are in order."""
    parts: list[Span] = []
    for since, until in stalls:
        parts.append((start, min(since, end)))
        start = max(start, until or end)
    return [*parts, (start, end)]


def _setbacks(
    kind: str, spans: Sequence[Span], attempt: TrainAttempt, running: TrainPhase, now: float
) -> Iterator[TrainSetback]:
    gpus = gpus_of(attempt)
    for since, until in spans:
        start = max(since, running.start_time)
        end = min((x for x in (until, running.end_time) if x is not None), default=None)
        if (seconds := (now if end is None else end) - start) > 0:
            yield TrainSetback(
                run_id=attempt.run_id,
                attempt=attempt.attempt,
                start_time=start,
                kind=kind,
                end_time=end,
                gpu_hours=None if gpus is None else round(gpus * seconds / 3600, 6),
            )
