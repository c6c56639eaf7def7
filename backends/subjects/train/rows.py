"""Builds the rows of a Train run from its log, its actors and its placement groups.

Train's state tracking stands in for an unreadable log. docs/train.md explains a run's status.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ipyray.backends.clients.actor_records import TRACKING, ActorRecord
from ipyray.backends.clients.records import Reservation
from ipyray.backends.core.row import Row
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.resources.losses import is_lost
from ipyray.backends.subjects.train.attempts import Attempt, match_attempts
from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.controller_log import controller_log_name
from ipyray.backends.subjects.train.costs import cost_rows
from ipyray.backends.subjects.train.diagnosis import Diagnosis, diagnosis
from ipyray.backends.subjects.train.progress import progress_rows
from ipyray.backends.subjects.train.records import ENDED, TrainAttemptRecord, TrainRunRecord
from ipyray.backends.subjects.train.runs import WatchedRun
from ipyray.backends.subjects.train.schema import TrainAttempt, TrainPhase, TrainRun
from ipyray.backends.subjects.train.worker_errors import with_full_errors
from ipyray.backends.subjects.train.workers import worker_rows

_SILENCE_MEANS_SUCCESS = 3.0
"""A run has succeeded if its log stays silent for this many seconds after its workers end."""
_FINAL_AFTER = 60.0
"""Seconds after the end of a run at which polling for the run stops."""
_NODE_DEATH_DELAY = 60.0
"""Seconds by which Ray may declare a node dead after its workers have failed."""


class _RunStatus(NamedTuple):
    status: str | None
    end: float | None = None
    inferred: bool = False


def run_rows(run: WatchedRun, groups: Sequence[Reservation], context: RunContext) -> list[Row]:
    if run.final_rows is not None:
        return run.final_rows
    # Take the time first, so that the record is at least as new as `log_time`.
    log_time = run.log_time
    record = run.log.record
    if run.tracked is not None and run.log_problem:
        record = run.tracked
    elif log_time is None:
        record = TrainRunRecord(
            attempts=[TrainAttemptRecord(group.asked, group.size) for group in groups]
        )
    attempts = match_attempts(record.attempts, groups, list(run.workers.values()))
    run_status = _run_status(run, record, attempts[-1] if attempts else None, log_time)
    starts = [run.controller.start_time, record.start, *(a.start for a in record.attempts[:1])]
    ended, detail = run_status.status in ENDED, record.detail
    rows: list[Row] = []
    for number, attempt in enumerate(attempts, 1):
        next_start = attempts[number].record.start if number < len(attempts) else None
        row = _attempt_row(run.run_id, number, attempt, next_start, run_status)
        if row.detail and (worker_errors := run.worker_errors.get(number)):
            row = row.replace(detail=with_full_errors(row.detail, worker_errors))
            detail = row.detail if detail == attempt.record.error else detail
        row = row.replace(lost_node_ids=_lost_nodes(row, attempt, context))
        rows += [row, *_phases(row, attempt), *worker_rows(run, number, attempt, context)]
    controller, log = run.controller.row, controller_log_name(run.controller.worker_id or "")
    # The log shows that tracking is on only once the run has changed its state.
    tracking_flag = run.controller.variables.get(TRACKING, "")
    job = context.tables[Job].get((controller.job_id,))
    found = diagnosis(record, attempts, context, ended=ended) if run_status.status else Diagnosis()
    run_row = TrainRun(
        run_id=run.run_id,
        name=record.name,
        job_id=controller.job_id,
        status=run_status.status,
        inferred=run_status.inferred,
        tracked=record.status is not None or tracking_flag.lower() in ("1", "true"),
        start_time=min(filter(None, starts), default=None),
        end_time=run_status.end,
        detail=detail,
        diagnosis=found.text,
        awaits_placement=found.awaits_placement,
        entrypoint=job.entrypoint if job else None,
        log_path=context.log_path(controller.node_id, log),
    )
    rows.append(run_row)
    rows += list(progress_rows(run, Tables.of(rows), context))
    tables = Tables.of(rows)  # of two rows with one key, it keeps the later
    rows = [row for table in tables.by_name.values() for row in table.values()]
    rows += cost_rows(run_row, tables, record.capacity_waits, context.now)
    is_old = ended and context.now - (run_status.end or context.now) > _FINAL_AFTER
    workers_are_dead = all(worker.dead for worker in run.workers.values())
    is_read = is_old and not run.attempts_with_unread_errors() and not run.has_unread_reports
    if is_read and workers_are_dead:
        run.final_rows = rows
    return rows


def _run_status(
    run: WatchedRun, record: TrainRunRecord, last: Attempt | None, log_time: float | None
) -> _RunStatus:
    controller = run.controller
    workers_end = last.workers_end if last else None
    if record.status in ENDED:
        return _RunStatus(record.status, record.end or workers_end or controller.end_time)
    if record.gave_up_at is not None:
        return _RunStatus("ERRORED", max(record.gave_up_at, workers_end or 0))
    if record is not run.tracked and log_time is None:
        starting = controller.row.state != "ALIVE" and not controller.dead
        return _RunStatus("INITIALIZING" if starting else None, controller.end_time)

    def log_was_read_after(actors: Sequence[ActorRecord], seconds: float) -> bool:
        """Whether the log was last read at least that many seconds after these actors died."""
        # Ray's clock may differ from ours, so take the earlier of the two times of death.
        deaths = (min(a.end_time or 0, run.deaths_seen.get(a.row.actor_id, 0)) for a in actors)
        return record is run.tracked or (log_time or 0) > max(deaths) + seconds

    # Train logs nothing when a run succeeds, and only ends the workers. When a run is aborted, the
    # controller exits as well, some time later, and the driver's call never returns.
    if (
        record.status is None
        and last is not None
        and last.record.running is not None
        and last.record.error is None
        and not last.record.resizing
        and workers_end is not None
        and not any(map(_was_lost, last.workers))
        and not run.was_interrupted
        and not (controller.death and controller.death.cause == "exited")
    ):
        is_over = controller.dead or not run.is_unfinished
        if is_over and log_was_read_after(last.workers, _SILENCE_MEANS_SUCCESS):
            return _RunStatus("FINISHED", workers_end, inferred=True)
    elif controller.dead and log_was_read_after([controller], 0):
        return _RunStatus("ABORTED", controller.end_time, inferred=True)
    if record is not run.tracked and run.log_problem and (controller.dead or workers_end):
        # The run's state has changed, but the log that would say how cannot be read.
        return _RunStatus(None, controller.end_time)
    if record.status is not None:
        return _RunStatus(record.status)
    if last is None:
        return _RunStatus("INITIALIZING")
    if last.record.error is not None:
        return _RunStatus("RESTARTING" if last.started else "SCHEDULING")
    if last.record.resizing:
        return _RunStatus("RESIZING")
    return _RunStatus("SCHEDULING" if last.record.running is None else "RUNNING")


def _was_lost(actor: ActorRecord) -> bool:
    """Whether it died in any way but being killed or exiting."""
    return actor.death is not None and actor.death.cause not in ("killed", "exited")


def _attempt_row(
    run_id: str, number: int, attempt: Attempt, next_start: float | None, run_status: _RunStatus
) -> TrainAttempt:
    record, latest_end = attempt.record, next_start or run_status.end
    stopped = record.stopping if not attempt.workers else None
    end = max(attempt.workers_end or 0, record.stopping or 0) if attempt.workers_end else stopped
    status: str | None
    if record.error is not None:
        status = "ERRORED"
    elif run_status.status is None:
        status = None
    elif next_start is not None:
        status = "FINISHED"  # the attempt ended because the run was resized
    elif run_status.status in ENDED:
        status = run_status.status
    else:
        status, end = "PENDING" if record.running is None and not record.ranks else "RUNNING", None
    end = min(filter(None, (end, latest_end)), default=None)
    return TrainAttempt(
        run_id=run_id,
        attempt=number,
        status=status,
        start_time=record.start,
        end_time=None if end is None else max(end, record.start),
        num_workers=record.size,
        detail=record.error or None,
        resources=attempt.resources,
    )


def _lost_nodes(row: TrainAttempt, attempt: Attempt, context: RunContext) -> tuple[str, ...]:
    """The workers' nodes lost by the attempt's end, or soon after if their worker was lost."""
    if row.status not in ("ERRORED", "ABORTED"):
        return ()
    found = set()
    for worker in attempt.workers:
        node = context.nodes.get(worker.row.node_id or "")
        delay = _NODE_DEATH_DELAY if _was_lost(worker) else 0
        latest_end = (row.end_time or context.now) + delay
        if (
            node
            and is_lost(node.end_reason, had_workers=True)
            and 0 < (node.end_time or 0) <= latest_end
        ):
            found.add(node.node_id)
    return tuple(sorted(found))


def _phases(row: TrainAttempt, attempt: Attempt) -> Iterator[TrainPhase]:
    """The attempt's phases, in order and without overlap. An unknown phase gets no row."""
    record, placed = attempt.record, attempt.placed
    phase_starts: list[tuple[str | None, float | None]] = [("waiting", record.start)]
    if record.running is not None:
        phase_starts += [("starting" if placed else None, placed or record.start)]
        phase_starts += [("running", record.running)]
    elif placed is not None:
        phase_starts += [("starting" if row.status and not record.ranks else None, placed)]
    elif record.ranks:
        phase_starts = []
    phase_starts += [("stopping", record.stopping)]
    known_starts = [(phase, start) for phase, start in phase_starts if start is not None]
    begin = row.start_time
    for index, (phase, start) in enumerate(known_starts):
        later = [*(time for _, time in known_starts[index + 1 :]), row.end_time]
        end = min(filter(None, later), default=None)
        begin = max(begin, start if end is None else min(start, end))
        if phase is not None and (end is None or end > begin or phase == "running"):
            yield TrainPhase(
                run_id=row.run_id,
                attempt=row.attempt,
                phase=phase,
                start_time=begin,
                end_time=None if end is None else max(end, begin),
            )
