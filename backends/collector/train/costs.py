"""Where a run's time and GPU-hours went. The parts do not overlap, and add up to the run."""

from collections.abc import Iterator, Sequence

from ipyray.backends.model import Tables, TrainAttempt, TrainCost, TrainPhase, TrainRun
from ipyray.backends.model.train import SPENT_ON


def cost_rows(
    run: TrainRun, rows: Tables, stalls: Sequence[tuple[float, float | None]], now: float
) -> Iterator[TrainCost]:
    """`stalls` are the stretches in which an elastic run waited for its fewest workers."""
    if run.start_time is None or (run.status is None and run.end_time is None):
        return
    end = run.end_time or now
    seconds = dict.fromkeys(SPENT_ON, 0.0)
    hours: dict[str, float | None] = dict.fromkeys(SPENT_ON, 0.0)

    def add(part: str, length: float, gpus: float | None) -> None:
        seconds[part] += length
        if length > 1e-3 and (so_far := hours[part]) is not None:
            hours[part] = None if gpus is None else so_far + gpus * length / 3600

    def span(start: float, stop: float | None) -> float:
        return max(0, min(stop or end, end) - start)

    unexplained = {x.attempt: span(x.start_time, x.end_time) for x in rows[TrainAttempt].values()}
    for phase in rows[TrainPhase].values():
        attempt = rows[TrainAttempt][run.run_id, phase.attempt]
        length = span(phase.start_time, phase.end_time)
        unexplained[phase.attempt] -= length
        if phase.phase == "waiting":
            add("waiting", length, 0)  # its group was not placed, so it held nothing
        else:
            add("failed" if attempt.status == "ERRORED" else phase.phase, length, _gpus(attempt))
    for number, length in unexplained.items():
        attempt = rows[TrainAttempt][run.run_id, number]
        held = 0 if _gpus(attempt) == 0 else None
        add("failed" if attempt.status == "ERRORED" else "other", max(0, length), held)
    for start, stop in stalls:
        add("waiting", span(start, stop), 0)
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
