"""Splits a run's time and GPU-hours into parts that do not overlap and add up to the whole run."""

from collections.abc import Iterator, Sequence

from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.train.schema import (
    SPENT_ON,
    TrainAttempt,
    TrainCost,
    TrainPhase,
    TrainRun,
)


def cost_rows(
    run: TrainRun, rows: Tables, capacity_waits: Sequence[tuple[float, float | None]], now: float
) -> Iterator[TrainCost]:
    """One row for each part. `rows` must hold the attempts and phases of this run only."""
    if run.start_time is None or (run.status is None and run.end_time is None):
        return
    end = run.end_time or now
    seconds = dict.fromkeys(SPENT_ON, 0.0)
    hours: dict[str, float | None] = dict.fromkeys(SPENT_ON, 0.0)

    def add(part: str, length: float, gpus: float | None) -> None:
        seconds[part] += length
        if length > 1e-3 and (so_far := hours[part]) is not None:
            hours[part] = None if gpus is None else so_far + gpus * length / 3600

    def duration(start: float, stop: float | None) -> float:
        return max(0, min(stop or end, end) - start)

    seconds_without_phase = {
        x.attempt: duration(x.start_time, x.end_time) for x in rows[TrainAttempt].values()
    }
    for phase in rows[TrainPhase].values():
        attempt = rows[TrainAttempt][run.run_id, phase.attempt]
        length = duration(phase.start_time, phase.end_time)
        seconds_without_phase[phase.attempt] -= length
        if phase.phase == "waiting":
            add("waiting", length, 0)  # a group that is not placed holds no GPUs
        else:
            add("failed" if attempt.status == "ERRORED" else phase.phase, length, _gpus(attempt))
    for number, length in seconds_without_phase.items():
        attempt = rows[TrainAttempt][run.run_id, number]
        gpus = 0 if _gpus(attempt) == 0 else None
        add("failed" if attempt.status == "ERRORED" else "other", max(0, length), gpus)
    for start, stop in capacity_waits:
        add("waiting", duration(start, stop), 0)
    add("other", max(0, end - run.start_time - sum(seconds.values())), 0)
    for part in SPENT_ON:
        used = hours[part]
        yield TrainCost(
            run_id=run.run_id,
            spent_on=part,
            seconds=round(seconds[part], 3),
            gpu_hours=None if used is None else round(used, 6),
        )


def _gpus(attempt: TrainAttempt) -> float | None:
    if attempt.resources is None or attempt.num_workers is None:
        return None
    return attempt.resources.get("GPU", 0) * attempt.num_workers
