"""Splits a run's time and GPU-hours into parts that do not overlap and add up to the whole run."""

from collections.abc import Iterator, Sequence

from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.train.schema import (
    SPENT_ON,
    TrainAttempt,
    TrainCheckpoint,
    TrainCost,
    TrainPhase,
    TrainRun,
    TrainSetback,
)


def cost_rows(
    run: TrainRun, rows: Tables, capacity_waits: Sequence[tuple[float, float | None]], now: float
) -> Iterator[TrainCost]:
    """One row for each part. `rows` must hold the rows of this run only."""
    if run.start_time is None or (run.status is None and run.end_time is None):
        return
    end = run.end_time or now
    seconds = dict.fromkeys((*SPENT_ON, "saved"), 0.0)
    hours: dict[str, float | None] = dict.fromkeys(seconds, 0.0)

    def add(part: str, length: float, gpus: float | None) -> None:
        seconds[part] += length
        if length > 1e-3 and (so_far := hours[part]) is not None:
            hours[part] = None if gpus is None else so_far + gpus * length / 3600

    def duration(start: float, stop: float | None) -> float:
        return max(0, min(stop or end, end) - start)

    seconds_without_phase = {
        x.attempt: duration(x.start_time, x.end_time) for x in rows[TrainAttempt].values()
    }
    last_checkpoints = {x.attempt: x.time for x in rows[TrainCheckpoint].values()}
    for phase in rows[TrainPhase].values():
        attempt = rows[TrainAttempt][run.run_id, phase.attempt]
        length = duration(phase.start_time, phase.end_time)
        seconds_without_phase[phase.attempt] -= length
        gpus, has_failed = gpus_of(attempt), attempt.status == "ERRORED"
        if phase.phase == "running":
            setbacks = [x for x in rows[TrainSetback].values() if x.attempt == phase.attempt]
            for setback in setbacks:
                add(setback.kind, lost := duration(setback.start_time, setback.end_time), gpus)
                length -= lost
            if has_failed and (saved_at := last_checkpoints.get(phase.attempt)):
                saved = duration(phase.start_time, saved_at)
                for setback in setbacks:
                    saved -= duration(setback.start_time, min(setback.end_time or end, saved_at))
                add("saved", max(0, min(saved, length)), gpus)
        if phase.phase == "waiting":
            add("waiting", length, 0)  # a group that is not placed holds no GPUs
        else:
            add("failed" if has_failed else phase.phase, max(0, length), gpus)
    for number, length in seconds_without_phase.items():
        attempt = rows[TrainAttempt][run.run_id, number]
        gpus = 0 if gpus_of(attempt) == 0 else None
        add("failed" if attempt.status == "ERRORED" else "other", max(0, length), gpus)
    for start, stop in capacity_waits:
        add("waiting", duration(start, stop), 0)
    add("other", max(0, end - run.start_time - sum(seconds[x] for x in SPENT_ON)), 0)
    for part in SPENT_ON:
        has_saved = part == "failed" and bool(last_checkpoints)
        yield TrainCost(
            run_id=run.run_id,
            spent_on=part,
            seconds=round(seconds[part], 3),
            gpu_hours=_rounded(hours[part]),
            saved_seconds=round(seconds["saved"], 3) if has_saved else None,
            saved_gpu_hours=_rounded(hours["saved"]) if has_saved else None,
        )


def _rounded(hours: float | None) -> float | None:
    return None if hours is None else round(hours, 6)


def gpus_of(attempt: TrainAttempt) -> float | None:
    if attempt.resources is None or attempt.num_workers is None:
        return None
    return attempt.resources.get("GPU", 0) * attempt.num_workers
