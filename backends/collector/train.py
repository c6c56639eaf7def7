"""Join a run's story with its actors and groups into rows. docs/frames.md gives the rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from ipyray.backends.collector.train_sources import Run
from ipyray.backends.gcs.actors import ActorRecord
from ipyray.backends.gcs.groups import Reservation
from ipyray.backends.gcs.nodes import NodeRecord
from ipyray.backends.http.physical import ProcessSample
from ipyray.backends.logs.train import worker_log_name
from ipyray.backends.model import Row, TrainAttempt, TrainPhase, TrainRun, TrainWorker
from ipyray.backends.model.run_story import ENDED, AttemptStory, RunStory

SETTLE = 3.0
"""Seconds of silence in the log, after the last worker was ended, that mean success."""
FINAL = 60.0
"""Seconds after its end from which a run is read no more."""


@dataclass(frozen=True)
class _Attempt:
    story: AttemptStory
    group: Reservation | None
    workers: list[ActorRecord]

    @property
    def workers_end(self) -> float | None:
        ends = [worker.end_time for worker in self.workers if worker.end_time]
        return max(ends) if ends and len(ends) == len(self.workers) else None


class _Verdict(NamedTuple):
    status: str | None
    end: float | None = None
    inferred: bool = False


def run_rows(
    run: Run,
    groups: Sequence[Reservation],
    nodes: Mapping[str, NodeRecord],
    processes: Mapping[str, ProcessSample],
    now: float,
) -> list[Row]:
    if run.final is not None:
        return run.final
    log_time = run.log_time  # taken first: the story is then at least as new
    story = run.log.story
    if run.tracked is not None and run.log_problem:
        story = run.tracked
    elif log_time is None:
        story = RunStory(attempts=[AttemptStory(group.asked, group.size) for group in groups])
    attempts = _match(story.attempts, groups, list(run.workers.values()))
    verdict = _judge(run, story, attempts[-1] if attempts else None, log_time)
    starts = [run.controller.start_time, story.start, *(a.start for a in story.attempts[:1])]
    rows: list[Row] = [
        TrainRun(
            run_id=run.run_id,
            name=story.name,
            job_id=run.controller.row.job_id,
            status=verdict.status,
            inferred=verdict.inferred,
            tracked=story.status is not None,
            start_time=min(filter(None, starts), default=None),
            end_time=verdict.end,
            detail=story.detail,
        )
    ]
    for number, attempt in enumerate(attempts, 1):
        following = attempts[number].story.start if number < len(attempts) else None
        row = _attempt_row(run.run_id, number, attempt, following, verdict)
        rows += [row, *_phases(row, attempt), *_workers(row, attempt, nodes, processes)]
    gone = all(worker.dead for worker in run.workers.values())
    if verdict.status in ENDED and gone and now - (verdict.end or now) > FINAL:
        run.final = rows
    return rows


def _match(
    stories: Sequence[AttemptStory], groups: Sequence[Reservation], workers: list[ActorRecord]
) -> list[_Attempt]:
    """Each attempt makes one group. If the counts differ, the one asked for nearest its start."""
    by_group: dict[str | None, list[ActorRecord]] = {}
    for worker in workers:
        by_group.setdefault(worker.row.placement_group_id, []).append(worker)
    by_process = {(worker.ip, worker.row.pid): worker for worker in workers}
    mine: dict[int, Reservation] = dict(enumerate(groups))
    if len(groups) != len(stories) and stories:
        mine = {}
        for group in groups:
            nearest = min(range(len(stories)), key=lambda i: abs(stories[i].start - group.asked))
            mine.setdefault(nearest, group)
    attempts = []
    for index, story in enumerate(stories):
        own = mine.get(index)
        ranked = [by_process[r.ip, r.pid] for r in story.ranks if (r.ip, r.pid) in by_process]
        grouped = by_group.get(own.group_id) if own else None
        attempts.append(_Attempt(story, own, grouped or ranked))
    return attempts


def _judge(run: Run, story: RunStory, last: _Attempt | None, log_time: float | None) -> _Verdict:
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
        return _Verdict("RESTARTING")
    return _Verdict("SCHEDULING" if last.story.running is None else "RUNNING")


def _attempt_row(
    run_id: str, number: int, attempt: _Attempt, following: float | None, run: _Verdict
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
    )


def _phases(row: TrainAttempt, attempt: _Attempt) -> Iterator[TrainPhase]:
    """End to end from the attempt's start. A stretch whose phase is unknown has no row."""
    story, group = attempt.story, attempt.group
    # The GCS has a clock of its own, so only the length of the wait is taken from it.
    placed = story.start + group.placed - group.asked if group and group.placed else None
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


def _workers(
    row: TrainAttempt,
    attempt: _Attempt,
    nodes: Mapping[str, NodeRecord],
    processes: Mapping[str, ProcessSample],
) -> Iterator[TrainWorker]:
    actors = {(worker.ip, worker.row.pid): worker for worker in attempt.workers}
    for rank in attempt.story.ranks:
        worker = TrainWorker(
            run_id=row.run_id,
            attempt=row.attempt,
            world_rank=rank.world,
            local_rank=rank.local,
            node_rank=rank.node,
            node_ip=rank.ip,
            pid=rank.pid,
        )
        if actor := actors.get((rank.ip, rank.pid)):
            node = nodes.get(actor.row.node_id or "")
            log = worker_log_name(actor.worker_id or "")
            sample = None if actor.dead else processes.get(actor.row.actor_id)
            worker = worker.replace(
                actor_id=actor.row.actor_id,
                node_id=actor.row.node_id,
                gpu_ids=actor.row.gpu_ids,
                status=actor.row.state,
                log_path=str(PurePosixPath(node.logs_dir, log)) if node else None,
                **(vars(sample) if sample else {}),
            )
        yield worker
