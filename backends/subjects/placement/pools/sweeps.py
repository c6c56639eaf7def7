"""Finds Tune's sweeps: their trials, and the placement groups of trials that are still queued.

Tune's groups have no name, and a queued trial has no actor. Such a group is recognised by comparing
its job, creator, bundles and creation time with those of the sweep's trials. Before the first
trial, the only evidence is the trainable that the job has registered.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.sweep_start import SweepStart
from ipyray.backends.core.resource_names import comparable
from ipyray.backends.subjects.placement.pools.libraries import (
    FUNCTION_TRIAL,
    is_users_class,
    kind_from_class,
)
from ipyray.backends.subjects.placement.pools.parts import Group, PoolId

_TRIAL_VARIABLE = "PL_DISABLE_FORK"
"""Tune sets this variable for every trial, and the actors that a trial creates inherit it."""
_NEXT_TRIAL_DELAY = 2.0
"""Seconds after a trial's end within which Tune requests the next trial's group."""
_FIRST_TRIAL_DELAY = 60.0
"""Seconds that a sweep's first trial may take to start, once its group is placed."""
_WRAPPERS = "_Inner", "ResourceTrainable"
"""The classes that tune.with_parameters and tune.with_resources put around a user's class."""


@dataclass
class Sweeps:
    trials: dict[str, bool] = field(default_factory=dict)
    """By actor id: true for a trial, and false for an actor that a trial has created."""
    pool_ids: dict[str, PoolId] = field(default_factory=dict)
    """By group id."""
    trainables: dict[str, str | None] = field(default_factory=dict)
    """By the actor id of each trial, the name of its function or class, if that is known."""


@dataclass
class _Sweep:
    name: str | None
    shapes: set[Hashable] = field(default_factory=set)
    """The shapes of the trials' groups that still exist."""
    ended_requests: set[Hashable] = field(default_factory=set)
    """The requests of the trials whose groups are gone. Each equals the group's first bundle."""
    start: float = math.inf
    end: float = 0
    """When the last trial ended. This is infinite while a trial is alive."""

    def add(self, trial: ActorRecord, group: Group | None) -> None:
        if group is not None:
            self.shapes.add(_shape(group))
            self.start = min(self.start, (group.row.created_time or 0) - _NEXT_TRIAL_DELAY)
        else:
            self.ended_requests.add(comparable(trial.resources))
            self.start = min(self.start, (trial.start_time or 0) - _FIRST_TRIAL_DELAY)
        self.end = max(self.end, (trial.end_time or 0) if trial.dead else math.inf)

    def may_have_created(self, group: Group) -> bool:
        created = group.row.created_time or 0
        # Tune uses a placed group at once, so only a waiting group can be older than all trials.
        if created > self.end + _NEXT_TRIAL_DELAY or (
            created < self.start and group.row.state == "CREATED"
        ):
            return False
        if self.shapes:
            return _shape(group) in self.shapes
        # A trial whose first bundle was left empty asks for nothing itself.
        return bool({comparable(group.sizes[0]), comparable({})} & self.ended_requests)


def _shape(group: Group) -> Hashable:
    return group.row.creator_actor_id, tuple(map(comparable, group.sizes))


def _is_function(actor: ActorRecord) -> bool:
    return actor.short_class == FUNCTION_TRIAL and not is_users_class(actor)


def _is_anonymous(group: Group) -> bool:
    return not (group.row.name or group.row.is_detached) and bool(group.sizes)


def _trainable_name(trial: ActorRecord) -> str | None:
    """A function's name is its actor's repr, which Ray reports only once the actor has started."""
    if _is_function(trial):
        return trial.repr_name
    return trial.repr_name if trial.short_class in _WRAPPERS else trial.short_class


def _trials(
    tune_actors: Iterable[ActorRecord], groups: Mapping[str, Group]
) -> dict[str, ActorRecord]:
    """The trial in each group. If owners are unknown, a trial's children look like trials too."""
    found = defaultdict(list)
    for actor in tune_actors:
        row, group = actor.row, groups.get(actor.row.placement_group_id or "")
        is_anonymous = not (row.name or row.is_detached) and (group is None or _is_anonymous(group))
        other_library = kind_from_class(actor).library not in (None, "tune")
        if row.placement_group_id and is_anonymous and not other_library:
            found[row.placement_group_id].append(actor)

    def most_likely_first(actor: ActorRecord) -> tuple[bool, float, str]:
        return not _is_function(actor), actor.start_time or math.inf, actor.row.actor_id

    return {key: min(candidates, key=most_likely_first) for key, candidates in found.items()}


def find_sweeps(
    actors: Sequence[ActorRecord], groups: Mapping[str, Group], starts: Sequence[SweepStart]
) -> Sweeps:
    tune_actors = [x for x in actors if _TRIAL_VARIABLE in x.variables or _is_function(x)]
    trials, found = _trials(tune_actors, groups), Sweeps()
    if not trials and not starts:
        return found
    jobs: dict[str | None, dict[str | None, _Sweep]] = defaultdict(dict)

    def join(key: str, trial: ActorRecord, name: str | None) -> None:
        jobs[trial.row.job_id].setdefault(name, _Sweep(name)).add(trial, groups.get(key))
        found.pool_ids[key] = _pool_id(name, trial.row.job_id)
        found.trainables[trial.row.actor_id] = name

    for key, trial in trials.items():
        if name := _trainable_name(trial):
            join(key, trial, name)
    functions = {(x.row.job_id, _trainable_name(x)) for x in trials.values() if _is_function(x)}
    for key, trial in trials.items():
        if key not in found.pool_ids:
            job, group = trial.row.job_id, groups.get(key)
            candidates = [x for x in jobs[job].values() if x.name and (job, x.name) in functions]
            sweep = _sweep_of(group, candidates) if group and _is_function(trial) else None
            join(key, trial, sweep.name if sweep else _registered_name(trial, group, starts))
    groups_with_actors = {actor.row.placement_group_id for actor in actors}
    unused = defaultdict(list)
    for key, group in groups.items():
        if key not in groups_with_actors and _is_anonymous(group):
            unused[group.row.job_id].append(group)
    for start in starts:
        # Once a trial has an actor, that trial is the better evidence.
        if not any(
            x.row.job_id == start.job_id and _requested_at(x, groups.get(key)) > start.after
            for key, x in trials.items()
        ):
            for group in _first_groups(start, unused[start.job_id]):
                found.pool_ids[group.row.placement_group_id] = _pool_id(start.name, start.job_id)
    for job, sweeps in jobs.items():
        for group in unused[job]:
            if sweep := _sweep_of(group, sweeps.values()):
                found.pool_ids.setdefault(group.row.placement_group_id, _pool_id(sweep.name, job))
    found.trials = {x.row.actor_id: False for x in tune_actors if x.row.job_id in jobs}
    found.trials |= {x.row.actor_id: True for x in trials.values()}
    return found


def _requested_at(trial: ActorRecord, group: Group | None) -> float:
    """When the trial's group was requested, or the closest time that Ray still reports."""
    return (group and group.row.created_time) or trial.start_time or trial.end_time or 0


def _registered_name(
    trial: ActorRecord, group: Group | None, starts: Iterable[SweepStart]
) -> str | None:
    candidates = (
        x for x in starts if x.job_id == trial.row.job_id and x.after < _requested_at(trial, group)
    )
    latest = max(candidates, key=lambda start: start.after, default=None)
    return latest.name if latest else None


def _first_groups(start: SweepStart, unused: Iterable[Group]) -> list[Group]:
    """The groups of a sweep that has no trial yet.

    The job is busy with its sweep, so the job's newest group has the shape of the trials.
    """
    candidates = [x for x in unused if start.after < (x.row.created_time or 0) <= start.until]
    newest = max(candidates, key=lambda group: group.row.created_time or 0, default=None)
    return [group for group in candidates if newest and _shape(group) == _shape(newest)]


def _sweep_of(group: Group, sweeps: Iterable[_Sweep]) -> _Sweep | None:
    """The sweep that created the group. If several could have, choose the one that ran last."""
    possible = (sweep for sweep in sweeps if sweep.may_have_created(group))
    return max(possible, key=lambda x: (x.end, x.name or ""), default=None)


def _pool_id(name: str | None, job_id: str | None) -> PoolId:
    return PoolId(name, f"Tune {name or 'trials'}", suffix=job_id)
