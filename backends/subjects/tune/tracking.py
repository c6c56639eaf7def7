"""Sorts trials into sweeps, and remembers them after Ray has stopped listing their actors.

Each run of a `Tuner` makes an actor class of its own, so the id of that class tells two sweeps of
one function apart. The dashboard does not report the id. A pause then separates two sweeps.
"""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.core.caching import Memo
from ipyray.backends.scheduling.requests import BundleRequest, ResourceRequest
from ipyray.backends.subjects.placement.pools.parts import Group
from ipyray.backends.subjects.placement.pools.recognise import Recognition
from ipyray.backends.subjects.tune.calls import CallLog, Calls

if TYPE_CHECKING:
    from ipyray.backends.subjects.tune.fit import Fit

QUIET = 10.0
"""Seconds with no running or queued trial after which a sweep has ended."""
_MAX_SHAPES = 2
"""It only matters whether the trials have one shape, or more."""
_MAX_GENERATIONS = 10


@dataclass(eq=False)
class Trial:
    """One actor of a sweep. With `reuse_actors=True` it runs one trial after another."""

    actor: ActorRecord
    calls: Calls
    requested: float | None = None
    """When its group was asked for, or the closest time that Ray still tells."""
    end_time: float | None = None
    """When its actor died or its group was removed."""
    outcome: str | None = None
    """`running`, `finished`, `failed` or `unknown`. None if it is in none of the counts."""
    started_work: tuple[ResourceRequest, ...] = ()
    """The most that it was seen to ask for outside its own group."""

    def note_request(self, group: Group | None) -> None:
        """An actor may be listed before its group is, and before it has any time of its own."""
        actor, created = self.actor, group.row.created_time if group else None
        times = self.requested, created, actor.start_time, self.calls.first_time, actor.end_time
        self.requested = min(filter(None, times), default=None)


def counts_of(trials: Collection[Trial]) -> Counter[str]:
    counts = Counter(trial.outcome for trial in trials if trial.outcome)
    counts["finished"] += sum(trial.calls.resets for trial in trials)
    counts["resumed"] += sum(trial.calls.restores for trial in trials)
    return counts


@dataclass(eq=False)
class TrackedSweep:
    sweep_id: str
    job_id: str | None
    name: str | None
    class_id: str | None = None
    start_time: float | None = None
    trials: dict[str, Trial] = field(default_factory=dict)
    """By actor id, those that Ray still lists."""
    earlier: Counter[str] = field(default_factory=Counter)
    """The counts of the others."""
    queued: list[Group] = field(default_factory=list)
    shapes: set[BundleRequest] = field(default_factory=set)
    """Of the groups that it was seen to have."""
    started_work: set[tuple[ResourceRequest, ...]] = field(default_factory=set)
    """That of the trials which Ray no longer lists."""
    last_active: float = 0
    """The last time at which a trial is known to have run or waited."""
    peak_running: int = 0
    fit: "Memo[Fit]" = field(default_factory=Memo)
    has_room: Memo[bool] = field(default_factory=Memo)

    @property
    def is_active(self) -> bool:
        return bool(self.queued) or any(x.end_time is None for x in self.trials.values())

    def goes_on_at(self, time: float) -> bool:
        return time < self.last_active + QUIET or self.is_active

    def request(self) -> BundleRequest | None:
        """What one trial takes. None if that is unknown, or if the trials differ."""
        shapes, trials = self.shapes, self.trials.values()
        if not shapes:  # of a removed group, only the bundle that its actor took is known
            own = (ResourceRequest.of(x.actor.resources) for x in trials)
            shapes = {BundleRequest((x,)) for x in own if x.amounts}
        work = (self.started_work | {x.started_work for x in trials}) - {()}
        if len(shapes) != 1 or len(work) > 1:
            return None
        (shape,) = shapes
        return BundleRequest(shape.bundles + work.pop()) if work else shape

    def note_group(self, group: Group) -> None:
        self.note_time(group.row.created_time)
        if len(self.shapes) < _MAX_SHAPES:
            self.shapes.add(BundleRequest(tuple(_bundles(group)), group.row.strategy or "PACK"))

    def note_time(self, time: float | None) -> None:
        if time is not None:
            self.start_time = min(time, self.start_time or time)
            self.last_active = max(time, self.last_active)

    def note_peak(self) -> None:
        spans = [(x.actor.start_time, x.end_time or math.inf) for x in self.trials.values()]
        steps = sorted(x for start, end in spans if start for x in ((start, 1), (end, -1)))
        overlaps = itertools.accumulate(step for _, step in steps)
        self.peak_running = max([self.peak_running, *overlaps])


class SweepTracker:
    def __init__(self, calls: CallLog) -> None:
        self._calls = calls
        self.undated: set[tuple[str | None, str | None]] = set()
        """The job and the name of dead trials that are in no sweep, since their time is unknown."""
        self.sweeps: list[TrackedSweep] = []
        """The oldest first."""
        self._sweep_of: dict[str, TrackedSweep] = {}
        """By the id of a trial's actor."""

    def update(self, found: Recognition, actors: list[ActorRecord], now: float) -> None:
        names = found.sweeps.trainables
        listed = [x for x in actors if x.row.actor_id in names]
        self._forget(self._sweep_of.keys() - names.keys())
        for sweep in (x for x in self.sweeps if x.queued):
            sweep.queued, sweep.last_active = [], now
        new = (x for x in listed if x.row.actor_id not in self._sweep_of)
        self.undated = set()
        for trial in sorted((self._trial(x, found) for x in new), key=lambda x: x.requested or now):
            actor, name = trial.actor, names[trial.actor.row.actor_id]
            key, job_id = actor.row.actor_id, actor.row.job_id
            if actor.dead and not trial.requested:
                self.undated.add((job_id, name))
                continue
            known = self._sweep_for(actor, name, trial.requested or now)
            sweep = known or self._add(actor.row.placement_group_id or key, job_id, name)
            self._sweep_of[key], sweep.trials[key], sweep.class_id = sweep, trial, actor.class_id
            self._refresh(actor, found, now)
        for actor in (x for x in listed if x.row.actor_id in self._sweep_of):
            self._refresh(actor, found, now)
        self._queue(found, {x.row.placement_group_id for x in listed})
        self._drop_false_starts()
        self._note_started_work(found, actors)
        for sweep in self.sweeps:
            sweep.note_peak()

    def drop(self, sweeps: Iterable[TrackedSweep]) -> None:
        """A sweep stays while Ray lists a trial of it, since it would only be found again."""
        gone = {x for x in sweeps if not (x.trials or x.queued)}
        self.sweeps = [x for x in self.sweeps if x not in gone]

    def _drop_false_starts(self) -> None:
        """Groups that looked like a new sweep may turn out to have been another's."""
        started = [x for x in self.sweeps if x.trials or x.earlier]
        self.drop(
            sweep
            for sweep in set(self.sweeps) - set(started)
            if any(
                x.job_id == sweep.job_id and x.last_active >= (sweep.start_time or 0)
                for x in started
            )
        )

    def _trial(self, actor: ActorRecord, found: Recognition) -> Trial:
        group = found.groups.get(actor.row.placement_group_id or "")
        trial = Trial(actor, self._calls.of(actor.row.actor_id))
        trial.note_request(group)
        return trial

    def _refresh(self, actor: ActorRecord, found: Recognition, now: float) -> None:
        key, group = actor.row.actor_id, found.groups.get(actor.row.placement_group_id or "")
        sweep, name = self._sweep_of[key], found.sweeps.trainables[key]
        trial = sweep.trials[key]
        # The name of a function's trial is only a guess until its process has started.
        sweep.name, trial.actor = name if actor.repr_name else sweep.name or name, actor
        trial.note_request(group)
        if group and not actor.dead:
            trial.end_time = None
            sweep.note_group(group)
        elif actor.dead or actor.start_time:
            last_call = None if actor.start_time else trial.calls.last_time
            trial.end_time = actor.end_time or trial.end_time or last_call or now
        sweep.note_time(trial.requested)
        sweep.note_time(trial.end_time)

    def _forget(self, actor_ids: Iterable[str]) -> None:
        for key in actor_ids:
            sweep = self._sweep_of.pop(key)
            trial = sweep.trials.pop(key)
            was_unused = trial.calls.is_stopped and not trial.calls.has_trained
            if trial.outcome == "running" or not (trial.outcome or was_unused):
                trial.outcome = "unknown"
            sweep.earlier += counts_of([trial])
            if trial.started_work and len(sweep.started_work) < _MAX_SHAPES:
                sweep.started_work.add(trial.started_work)

    def _add(self, group_id: str, job_id: str | None, name: str | None) -> TrackedSweep:
        # While actors are listed late, a sweep may take its id from a group of the next one.
        ids = itertools.chain([group_id], (f"{group_id}-{n}" for n in itertools.count(2)))
        taken = {x.sweep_id for x in self.sweeps}
        self.sweeps.append(TrackedSweep(next(x for x in ids if x not in taken), job_id, name))
        return self.sweeps[-1]

    def _latest(self, job_id: str | None, name: str | None) -> TrackedSweep | None:
        alike = (x for x in reversed(self.sweeps) if x.job_id == job_id)
        return next((x for x in alike if x.name == name or not (x.name or x.class_id)), None)

    def _sweep_for(self, actor: ActorRecord, name: str | None, time: float) -> TrackedSweep | None:
        if same := [x for x in self.sweeps if actor.class_id and x.class_id == actor.class_id]:
            # If the sweep had only paused, its next groups were taken for the start of another.
            latest = self._latest(actor.row.job_id, name)
            if latest and not latest.class_id and (latest.start_time or 0) > same[0].last_active:
                self.drop([latest])
            return same[0]
        sweep = self._latest(actor.row.job_id, name)
        if sweep is None or (sweep.class_id and actor.class_id):
            return None
        return sweep if sweep.goes_on_at(time) else None

    def _queue(self, found: Recognition, used: set[str | None]) -> None:
        for key, pool_id in found.sweeps.pool_ids.items():
            if key not in used and (group := found.groups.get(key)):
                job_id, name = group.row.job_id, str(pool_id.key) if pool_id.key else None
                sweep = self._latest(job_id, name)
                if sweep is None or not sweep.goes_on_at(group.row.created_time or 0):
                    sweep = self._add(key, job_id, name)
                sweep.queued.append(group)
                sweep.note_group(group)

    def _note_started_work(self, found: Recognition, actors: list[ActorRecord]) -> None:
        """A trial may create groups and actors outside its own group, as a Train run does."""
        jobs = {x.job_id for x in self.sweeps if x.is_active}
        living = {x.row.actor_id: x for x in actors if x.row.job_id in jobs and not x.dead}
        by_worker = {x.worker_id: x for x in living.values() if x.worker_id}

        def trial_of(actor: ActorRecord | None) -> Trial | None:
            for _ in range(_MAX_GENERATIONS):
                if actor is None:
                    break
                if sweep := self._sweep_of.get(actor.row.actor_id):
                    return sweep.trials[actor.row.actor_id]
                actor = by_worker.get(actor.owner_worker_id or "")
            return None

        work: dict[Trial | None, list[ResourceRequest]] = defaultdict(list)
        for group in found.groups.values():
            if creator := living.get(group.row.creator_actor_id or ""):
                work[trial_of(creator)] += _bundles(group)
        for actor in living.values():
            is_own = not (actor.row.placement_group_id or actor.row.is_detached)
            if is_own and {"CPU", "GPU"} & actor.resources.keys():
                work[trial_of(actor)].append(ResourceRequest.of(actor.resources))
        for trial, requests in work.items():
            if trial and len(requests) >= len(trial.started_work):
                trial.started_work = tuple(sorted(requests))


def _bundles(group: Group) -> Iterator[ResourceRequest]:
    for bundle, size in zip(group.bundles, group.sizes, strict=True):
        yield ResourceRequest.of(size, bundle.label_selector)
