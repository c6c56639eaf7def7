"""Counts each sweep's trials, and says what holds the sweep back."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ipyray.backends.collector.subject import Tick
from ipyray.backends.scheduling.requests import BundleRequest, from_units
from ipyray.backends.subjects.failures.actor_deaths import ActorDeaths
from ipyray.backends.subjects.tune.schema import Sweep
from ipyray.backends.subjects.tune.tracking import QUIET, TrackedSweep, Trial, counts_of
from ipyray.backends.subjects.waiting.schema import PLACING_SECONDS

if TYPE_CHECKING:
    from ipyray.backends.scheduling.capacity import ClusterCapacity

SETTLING = 8.0
"""Seconds after a trial's end within which the records of its last calls are expected."""
HANDOVER = 10.0
"""The most seconds between the end of a trial and the request for the one that takes its place."""


def outcome_of(trial: Trial, deaths: ActorDeaths, now: float) -> str | None:
    row, calls = trial.actor.row, trial.calls
    if calls.has_raised or (trial.actor.dead and deaths.failure_of(row)):
        return "failed"
    if trial.end_time is None:
        return "running"
    if calls.is_stopped and not deaths.is_behind(row):
        # An actor that was stopped unused has given its trial to a reused one.
        return "finished" if calls.has_trained else None
    return "unknown" if now > trial.end_time + SETTLING else None


class SweepRows:
    """Makes the rows of one tick."""

    def __init__(self, tick: Tick, sweeps: Sequence[TrackedSweep]) -> None:
        self._tick = tick
        self._active = [x for x in sweeps if x.is_active]

    @functools.cached_property
    def _capacity(self) -> "ClusterCapacity":
        # The placement model needs NumPy, which is not loaded until a sweep runs.
        from ipyray.backends.scheduling.capacity import ClusterCapacity

        return ClusterCapacity(self._tick.tables)

    def row(self, sweep: TrackedSweep, *, is_lower_bound: bool = False) -> Sweep:
        counts = sweep.earlier + counts_of(sweep.trials.values())
        request, was = sweep.request(), self._tick.before[Sweep].get((sweep.sweep_id,))
        has_ended = sweep not in self._active and self._tick.now > sweep.last_active + QUIET
        needs = request.total_units() if request else {}
        row = Sweep(
            sweep_id=sweep.sweep_id,
            name=sweep.name,
            job_id=sweep.job_id,
            queued=None if self._shares_queue(sweep) else len(sweep.queued),
            running=counts["running"],
            finished=counts["finished"],
            failed=counts["failed"],
            resources={name: from_units(name, units) for name, units in needs.items()} or None,
            peak_running=max(sweep.peak_running, counts["running"], was.peak_running if was else 0),
            resumed=counts["resumed"],
            unknown=counts["unknown"],
            is_lower_bound=is_lower_bound,
            start_time=sweep.start_time,
            end_time=sweep.last_active if has_ended else None,
        )
        if request and sweep in self._active:
            row = self._with_limits(row, sweep, request, was)
        elif request and was:
            row = row.replace(
                max_concurrent=was.max_concurrent,
                limiting_resource=was.limiting_resource,
                limited_by="setting" if was.limited_by == "setting" else None,
            )
        return was if was is not None and was == row else row

    def _shares_queue(self, sweep: TrackedSweep) -> bool:
        """A queued trial is only an unnamed group, and may be that of any sweep of its job."""
        if sweep not in self._active:
            return False
        of_job = (x for x in self._active if x.job_id == sweep.job_id)
        alike = [x for x in of_job if x.shapes & sweep.shapes or x.name == sweep.name]
        return len(alike) > 1 and any(x.queued for x in alike)

    def _with_limits(
        self, row: Sweep, sweep: TrackedSweep, request: BundleRequest, was: Sweep | None
    ) -> Sweep:
        from ipyray.backends.subjects.tune.fit import trial_fit

        fit = sweep.fit.of((request, self._nodes), lambda: trial_fit(request, self._capacity.empty))
        row = row.replace(max_concurrent=fit.num_trials, limiting_resource=fit.resource)
        if fit.num_trials is None or row.queued is None:
            return row
        before = was.limited_by if was else None
        if waiting := [x.row for x in sweep.queued if x.row.state == "PENDING"]:
            if row.running >= fit.num_trials:
                return row.replace(limited_by="resources")
            # Each time a trial ends, its place is empty until Ray has placed the next one.
            ends = [x.end_time or 0 for x in sweep.trials.values()]
            changed = max([*ends, min(x.created_time or 0 for x in waiting)])
            if self._tick.now < changed + PLACING_SECONDS:
                return row.replace(limited_by=before)
            is_crowded = len(waiting) == row.queued and not self._has_room(sweep, request)
            return row.replace(limited_by="other_work" if is_crowded else None)
        is_held = row.peak_running < fit.num_trials and (
            before == "setting" or (_takes_turns(row, sweep) and self._has_room(sweep, request))
        )
        return row.replace(limited_by="setting" if is_held else None)

    @functools.cached_property
    def _nodes(self) -> list[tuple[str, float]]:
        """It changes whenever what fits on the empty nodes may change."""
        tick = self._tick
        living = ((key, load) for key, load in tick.status.loads.items() if not load.draining)
        return [(key, sum(x.total for x in load.resources)) for key, load in living]

    def _has_room(self, sweep: TrackedSweep, request: BundleRequest) -> bool:
        from ipyray.backends.scheduling.search import is_known_to_fit

        inputs = request, self._tick.status.loads
        return sweep.has_room.of(inputs, lambda: is_known_to_fit((request,), self._capacity.free))


def _takes_turns(row: Sweep, sweep: TrackedSweep) -> bool:
    """Whether a running trial was asked for only when another had finished."""
    if row.queued or row.resumed or row.running < row.peak_running:
        return False
    trials = sweep.trials.values()
    running = [x for x in trials if x.outcome == "running"]
    finished = [x for x in trials if x.outcome == "finished"]
    return any(x.calls.resets for x in running) or any(
        (old.actor.start_time or 0) < new.requested
        and abs(new.requested - (old.end_time or 0)) < HANDOVER
        for new in running
        if new.requested
        for old in finished
    )
