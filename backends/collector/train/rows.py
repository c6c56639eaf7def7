"""Join a run's story with its actors and groups into rows. docs/frames.md gives the rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ipyray.backends.collector.train.attempts import Attempt, match_attempts
from ipyray.backends.collector.train.costs import cost_rows
from ipyray.backends.collector.train.diagnosis import diagnosis
from ipyray.backends.collector.train.sources import Run
from ipyray.backends.collector.train.surroundings import Surroundings
from ipyray.backends.collector.train.workers import worker_rows
from ipyray.backends.logs.train import controller_log_name
from ipyray.backends.logs.train_errors import in_full
from ipyray.backends.model import Job, Row, Tables, TrainAttempt, TrainPhase, TrainRun
from ipyray.backends.model.actor_records import TRACKING, ActorRecord
from ipyray.backends.model.records import Reservation
from ipyray.backends.model.run_story import ENDED, AttemptStory, RunStory

SETTLE = 3.0
"""Seconds of silence in the log, after the last worker was ended, that mean success."""
FINAL = 60.0
"""Seconds after its end from which a run is read no more."""


NOTICED = 60.0
"""Seconds by which Ray may declare a node dead after its workers have failed."""


class _Verdict(NamedTuple):
    status: str | None
    end: float | None = None
    inferred: bool = False


def run_rows(
    run: Run,
    groups: Sequence[Reservation],
    around: Surroundings,
) -> list[Row]:
    if run.final is not None:
        return run.final
    log_time = run.log_time  # taken first: the story is then at least as new
    story = run.log.story
    if run.tracked is not None and run.log_problem:
        story = run.tracked
    elif log_time is None:
        story = RunStory(attempts=[AttemptStory(group.asked, group.size) for group in groups])
    attempts = match_attempts(story.attempts, groups, list(run.workers.values()))
    verdict = _judge(run, story, attempts[-1] if attempts else None, log_time)
    starts = [run.controller.start_time, story.start, *(a.start for a in story.attempts[:1])]
    ended, detail = verdict.status in ENDED, story.detail
    rows: list[Row] = []
    for number, attempt in enumerate(attempts, 1):
        following = attempts[number].story.start if number < len(attempts) else None
        row = _attempt_row(run.run_id, number, attempt, following, verdict)
        if row.detail and (logged := run.errors.get(number)):
            row = row.replace(detail=in_full(row.detail, logged))
            detail = row.detail if detail == attempt.story.error else detail
        row = row.replace(lost_node_ids=_lost_nodes(row, attempt, around))
        rows += [row, *_phases(row, attempt), *worker_rows(run, number, attempt, around)]
    controller, log = run.controller.row, controller_log_name(run.controller.worker_id or "")
    switch = run.controller.variables.get(
        TRACKING, ""
    )  # the log shows it only at a change of state
    job = around.tables[Job].get((controller.job_id,))
    head = TrainRun(
        run_id=run.run_id,
        name=story.name,
        job_id=controller.job_id,
        status=verdict.status,
        inferred=verdict.inferred,
        tracked=story.status is not None or switch.lower() in ("1", "true"),
        start_time=min(filter(None, starts), default=None),
        end_time=verdict.end,
        detail=detail,
        diagnosis=verdict.status and diagnosis(story, attempts, around, ended=ended),
        entrypoint=job.entrypoint if job else None,
        log_path=around.log_path(controller.node_id, log),
    )
    rows += [head, *cost_rows(head, Tables.of(rows), story.stalls, around.now)]
    gone = all(worker.dead for worker in run.workers.values())
    if (
        ended
        and gone
        and not run.errors_unread()
        and around.now - (verdict.end or around.now) > FINAL
    ):
        run.final = rows
    return rows


def _judge(run: Run, story: RunStory, last: Attempt | None, log_time: float | None) -> _Verdict:
    controller = run.controller
    workers_end = last.workers_end if last else None
    if story.status in ENDED:
        return _Verdict(story.status, story.end or workers_end or controller.end_time)
    if story.gave_up is not None:
        return _Verdict("ERRORED", max(story.gave_up, workers_end or 0))
    if story is not run.tracked and log_time is None:
        starting = controller.row.state != "ALIVE" and not controller.dead
        return _Verdict("INITIALIZING" if starting else None, controller.end_time)

    def read_since(actors: Sequence[ActorRecord], seconds: float) -> bool:
        """Whether the log would by now hold any word on these deaths. The clocks may differ."""
        deaths = (min(a.end_time or 0, run.deaths_seen.get(a.row.actor_id, 0)) for a in actors)
        return story is run.tracked or (log_time or 0) > max(deaths) + seconds

    # Success writes no line. Train then ends its workers; if aborted, its controller exits too.
    if (
        story.status is None
        and last is not None
        and last.story.running is not None
        and last.story.error is None
        and not last.story.resizing
        and workers_end is not None
        and all(worker.ending != "lost" for worker in last.workers)
        and controller.ending != "exited"
    ):
        if read_since(last.workers, SETTLE):
            return _Verdict("FINISHED", workers_end, inferred=True)
    elif controller.dead and read_since([controller], 0):
        return _Verdict("ABORTED", controller.end_time, inferred=True)
    if story is not run.tracked and run.log_problem and (controller.dead or workers_end):
        return _Verdict(None, controller.end_time)  # it has moved on, and the log cannot say how
    if story.status is not None:
        return _Verdict(story.status)
    if last is None:
        return _Verdict("INITIALIZING")
    if last.story.error is not None:
        return _Verdict("RESTARTING" if last.started else "SCHEDULING")
    if last.story.resizing:
        return _Verdict("RESIZING")
    return _Verdict("SCHEDULING" if last.story.running is None else "RUNNING")


def _attempt_row(
    run_id: str, number: int, attempt: Attempt, following: float | None, run: _Verdict
) -> TrainAttempt:
    story, limit = attempt.story, following or run.end
    stopped = story.stopping if not attempt.workers else None
    end = max(attempt.workers_end or 0, story.stopping or 0) if attempt.workers_end else stopped
    status: str | None
    if story.error is not None:
        status = "ERRORED"
    elif run.status is None:
        status = None
    elif following is not None:
        status = "FINISHED"  # it made way for a resize
    elif run.status in ENDED:
        status = run.status
    else:
        status, end = "PENDING" if story.running is None and not story.ranks else "RUNNING", None
    end = min(filter(None, (end, limit)), default=None)
    return TrainAttempt(
        run_id=run_id,
        attempt=number,
        status=status,
        start_time=story.start,
        end_time=None if end is None else max(end, story.start),
        num_workers=story.size,
        detail=story.error or None,
        resources=attempt.resources,
    )


def _lost_nodes(row: TrainAttempt, attempt: Attempt, around: Surroundings) -> tuple[str, ...]:
    """Its workers' nodes that went before it ended, or soon after with a worker lost on them."""
    if row.status not in ("ERRORED", "ABORTED"):
        return ()
    found = set()
    for worker in attempt.workers:
        node = around.nodes.get(worker.row.node_id or "")
        limit = (row.end_time or around.now) + NOTICED * (worker.ending == "lost")
        if (
            node
            and node.end_reason != "AUTOSCALER_DRAIN_IDLE"
            and 0 < (node.end_time or 0) <= limit
        ):
            found.add(node.node_id)
    return tuple(sorted(found))


def _phases(row: TrainAttempt, attempt: Attempt) -> Iterator[TrainPhase]:
    """End to end from the attempt's start. A stretch whose phase is unknown has no row."""
    story, placed = attempt.story, attempt.placed
    marks: list[tuple[str | None, float | None]] = [("waiting", story.start)]
    if story.running is not None:
        marks += [("starting" if placed else None, placed or story.start)]
        marks += [("running", story.running)]
    elif placed is not None:
        marks += [("starting" if row.status and not story.ranks else None, placed)]
    elif story.ranks:
        marks = []
    marks += [("stopping", story.stopping)]
    begun = [(phase, start) for phase, start in marks if start is not None]
    latest = row.start_time
    for index, (phase, start) in enumerate(begun):
        later = [time for _, time in begun[index + 1 :]] + [row.end_time] * bool(row.end_time)
        end = min(filter(None, later), default=None)
        latest = max(latest, start if end is None else min(start, end))
        if phase is not None and (end is None or end > latest or phase == "running"):
            yield TrainPhase(
                run_id=row.run_id,
                attempt=row.attempt,
                phase=phase,
                start_time=latest,
                end_time=None if end is None else max(end, latest),
            )
