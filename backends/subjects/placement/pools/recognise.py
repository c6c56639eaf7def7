"""Finds each framework's pools of groups and actors, and their ranks, in linear time.

parts.py explains pool, rule, role and team.
"""

import functools
import itertools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.records import Groups, name_of
from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.placement.pools import engines
from ipyray.backends.subjects.placement.pools.libraries import (
    LibraryFinder,
    is_replica,
    kind_from_class,
)
from ipyray.backends.subjects.placement.pools.parts import (
    Group,
    MembersByGroup,
    Pool,
    PoolId,
    PoolMember,
    Rule,
    declared_devices,
)
from ipyray.backends.subjects.placement.pools.placement_warnings import (
    NodeNames,
    PoolWarnings,
    find_warnings,
)
from ipyray.backends.subjects.placement.pools.rules import (
    DATA,
    RULES,
    SERVE,
    SWIFT_MEGATRON,
    SWIFT_RAY_UTILS,
    TRAIN,
    TUNE,
    replica_pool_id,
)
from ipyray.backends.subjects.placement.pools.sweeps import Sweeps, find_sweeps
from ipyray.backends.subjects.train.schema import TrainRun
from ipyray.backends.subjects.train.workers import ranks_by_actor

_BY_GROUP = [(re.compile(x.group_name, re.DOTALL), x) for x in RULES if x.group_name]
_BY_NAME = [(re.compile(x.names, re.DOTALL), x) for x in RULES if x.names]
_BY_VARIABLE = [x for x in RULES if x.variables]
_DEVICES = frozenset(DEVICE_KINDS)
_NOMINAL_SHARE = 0.1
"""An actor that holds at most this much of a device uses the device that its environment names."""
_SWIFT_REQUEST_TIME = 5.0
"""Seconds within which ms-swift requests all its groups."""
_KnownPools = Mapping[str, tuple[Rule, PoolId]]
"""By group id, the pools of the groups that can be recognised without looking at their actors."""


@dataclass(frozen=True, eq=False)
class Recognition:
    groups: dict[str, Group]
    members: list[PoolMember]
    members_by_group: MembersByGroup
    pools: list[Pool]
    warnings: Mapping[Group, PoolWarnings]
    bundle_ranks: dict[str, int]
    """The rank of each group's first bundle, where a pool's ranks follow its bundles."""
    libraries: LibraryFinder
    engine_bundles: set[engines.BundleKey]
    """The bundles that an engine uses, whether or not the engine's actor is in them."""
    sweeps: Sweeps


def recognise(
    all_groups: Groups,
    actors: Sequence[ActorRecord],
    ips: Mapping[str, str | None],
    names: NodeNames,
    train: Tables,
) -> Recognition:
    groups = {row.placement_group_id: Group(row) for row in all_groups.groups}
    for bundle, size in all_groups.bundles:
        group = groups[bundle.placement_group_id]
        if not group.bundles:
            group.ip = ips.get(bundle.node_id or "")
        group.bundles.append(bundle)
        group.sizes.append(size)
    train_ranks = ranks_by_actor(train)
    sweeps = find_sweeps(actors, groups, all_groups.sweep_starts)
    members = [_member(x, groups, train_ranks, sweeps.trials) for x in actors if not x.dead]
    members_by_group: dict[Group | None, list[PoolMember]] = defaultdict(list)
    for member in members:
        members_by_group[member.group].append(member)
    server_roles = engines.bundles_of_swift_servers(groups.values(), members_by_group)
    known = {
        **{key: (SWIFT_MEGATRON, PoolId(role, role)) for (key, _), role in server_roles.items()},
        **_swift_cpu_groups(groups, members_by_group),
        **{key: (TUNE, pool_id) for key, pool_id in sweeps.pool_ids.items()},
        **_pools_of_train_runs(all_groups, actors, train),
        **_pools_from_names(groups, actors),
    }
    pools = _build_pools(groups, members_by_group, known)
    _name_pools(pools, groups)
    first_ranks, warnings = dict[str, int](), dict[Group, PoolWarnings]()
    for pool in pools:
        if _agrees_with_reported_ranks(pool, pool_first_ranks := dict(_first_ranks(pool))):
            first_ranks.update(pool_first_ranks)
        _set_ranks(pool, first_ranks)
        warnings.update(dict.fromkeys(pool.groups, find_warnings(pool.groups, pool.members, names)))
    for group in groups.values():
        if group not in warnings:
            inside = members_by_group[group]
            warnings[group] = find_warnings([group], inside, names, is_unrecognised=True)
    group_libraries = {
        group.row.placement_group_id: pool.rule.library
        for pool in pools
        for group in pool.groups
        if pool.rule.library
    }
    libraries = LibraryFinder(actors, groups, group_libraries, sweeps.trials)
    engine_bundles = engines.bundles_of_engines(members_by_group, actors) | server_roles.keys()
    return Recognition(
        groups,
        members,
        members_by_group,
        pools,
        warnings,
        first_ranks,
        libraries,
        engine_bundles,
        sweeps,
    )


def _swift_cpu_groups(groups: Mapping[str, Group], members_by_group: MembersByGroup) -> _KnownPools:
    """ms-swift's ray_utils creates CPU groups right after its GPU groups, even if unneeded."""
    times = defaultdict(list)
    for group, members in members_by_group.items():
        if group and any(x.rule is SWIFT_RAY_UTILS and x.borrows_device for x in members):
            times[group.row.job_id].append(group.row.created_time or 0)
    return {
        key: (SWIFT_RAY_UTILS, PoolId("ray_utils"))
        for key, group in groups.items()
        if group.row.job_id in times
        and not (group.row.name or group.row.is_detached or members_by_group.get(group))
        and [list(size) for size in group.sizes] == [["CPU"]]
        and 0 <= (group.row.created_time or 0) - min(times[group.row.job_id]) < _SWIFT_REQUEST_TIME
    }


def _pools_of_train_runs(
    all_groups: Groups, actors: Iterable[ActorRecord], train: Tables
) -> _KnownPools:
    runs = {run.run_id: run for run in train[TrainRun].values()}
    for actor in actors if runs else ():
        if actor.row.actor_id in runs and not kind_from_class(actor).library:
            del runs[actor.row.actor_id]  # a user's class that has the controller's name
    return {
        reservation.group_id: (TRAIN, PoolId(key, run.name or f"run {key[:8]}", suffix=key[:6]))
        for key, run in runs.items()
        for reservation in all_groups.reservations.get(key, ())
    }


def _pools_from_names(groups: Mapping[str, Group], actors: Iterable[ActorRecord]) -> _KnownPools:
    found = {}
    for key, group in groups.items():
        for pattern, rule in _BY_GROUP if group.row.name else ():
            if match := pattern.fullmatch(group.row.name or ""):
                found[key] = rule, rule.pool_from_name(match.groupdict())
                break
    if ambiguous := [k for k, (rule, x) in found.items() if rule is SERVE and x.key == x.name]:
        # The names of these Serve gangs do not show where the application's name ends.
        pool_ids = filter(None, map(replica_pool_id, filter(is_replica, actors)))
        gangs = {(pool_id.name or "").replace("/", "_", 1): pool_id for pool_id in pool_ids}
        for key in ambiguous:
            found[key] = SERVE, gangs.get(found[key][1].name or "", found[key][1])
    return found


@functools.lru_cache(maxsize=2**12)
def _rule_of_class(name: str) -> Rule | None:
    return next((x for x in RULES if x.classes and re.fullmatch(x.classes, name, re.DOTALL)), None)


def _rule_of(actor: ActorRecord) -> Rule | None:
    """A user's actor gets no rule just for having the same class name as a library's actor."""
    rule = _matching_rule(actor)
    return (
        None if rule and rule.library and rule.library != kind_from_class(actor).library else rule
    )


def _matching_rule(actor: ActorRecord) -> Rule | None:
    if rule := _rule_of_class(actor.short_class):
        return rule
    for rule in _BY_VARIABLE if actor.variables else ():
        if all(name in actor.variables for name in rule.variables):
            return rule
    for pattern, rule in _BY_NAME if actor.row.name else ():
        if pattern.fullmatch(actor.row.name or ""):
            return rule
    return None


def _member(
    actor: ActorRecord,
    groups: Mapping[str, Group],
    train_ranks: Mapping[str | None, int],
    trials: Mapping[str, bool],
) -> PoolMember:
    row = actor.row
    rule = TUNE if trials.get(row.actor_id) else _rule_of(actor)
    member = PoolMember(actor, groups.get(row.placement_group_id or ""), rule)
    if (rank := train_ranks.get(row.actor_id, row.world_rank)) is not None:
        member.rank, member.rank_source = rank, "reported"
    if rule is not None:
        member.role, member.team = rule.role(actor) or actor.short_class, rule.team(actor)
    if role := actor.variables.get("IPYRAY_ROLE"):
        member.role = name_of(role)
    if member.group and _chooses_device(member):
        sizes, index = member.group.sizes, row.bundle_index or 0
        member.borrows_device = index < len(sizes) and not _DEVICES.isdisjoint(sizes[index])
    return member


def _chooses_device(member: PoolMember) -> bool:
    """Whether the actor uses a device that Ray has not assigned to it."""
    if declared_devices(member.actor):
        return all(member.actor.resources.get(kind, 0) <= _NOMINAL_SHARE for kind in _DEVICES)
    return bool(member.rule and member.rule.borrows_device) and not _holds_device(member)


def _holds_device(member: PoolMember) -> bool:
    return not _DEVICES.isdisjoint(member.actor.resources)


def _pool_ids_of(
    group: Group, members: list[PoolMember], known: _KnownPools
) -> list[tuple[Rule, PoolId]]:
    """The group's pools: from `known`, or else from the actors whose rule is first in RULES."""
    if matched := known.get(group.row.placement_group_id):
        return [matched]
    if group.row.name or sum(member.rule is DATA for member in members) > 1:
        # Ray Data creates one unnamed group for each actor, so this group is the user's.
        members = [member for member in members if member.rule is not DATA]
    by_role = {(member.rule, member.role): member for member in members}.values()
    pool_ids = [(x.rule, pool_id) for x in by_role if x.rule and (pool_id := x.rule.pool_id(x))]
    first = min((rule for rule, _ in pool_ids), key=RULES.index, default=None)
    return [(rule, pool_id) for rule, pool_id in pool_ids if rule is first]


def _build_pools(
    groups: Mapping[str, Group], members_by_group: MembersByGroup, known: _KnownPools
) -> list[Pool]:
    """Gather groups and members into pools. Pools that share a group are merged into one."""
    pools: dict[Hashable, Pool] = {}
    merged: dict[Pool, Pool] = {}

    def pool_of(job: str | None, rule: Rule, pool_id: PoolId) -> Pool:
        key = job, rule, pool_id.key
        return resolve(pools.get(key) or pools.setdefault(key, Pool(rule, pool_id)))

    def resolve(pool: Pool) -> Pool:
        while pool in merged:
            pool = merged[pool]
        return pool

    matched = []
    for group in sorted(groups.values(), key=lambda group: group.row.created_time or 0):
        if pool_ids := _pool_ids_of(group, members_by_group[group], known):
            group.index = pool_ids[0][1].group_index
            first, *others = dict.fromkeys(pool_of(group.row.job_id, *x) for x in pool_ids)
            merged.update(dict.fromkeys(others, first))
            matched.append((group, first))
    for group, pool in matched:
        resolve(pool).groups.append(group)
        resolve(pool).members.extend(
            x for x in members_by_group[group] if not (x.rule and x.rule.keeps_own_pool)
        )
    for member in itertools.chain.from_iterable(members_by_group.values()):
        rule, row = member.rule, member.actor.row
        if rule and (rule.keeps_own_pool or member.group is None):
            # A trial's actor outlives its group by a moment.
            trial_pool = known.get(row.placement_group_id or "") if rule is TUNE else None
            if pool_id := trial_pool[1] if trial_pool else rule.pool_id(member):
                pool_of(row.job_id, rule, pool_id).members.append(member)
    return [pool for pool in pools.values() if pool not in merged]


def _name_pools(pools: list[Pool], groups: Mapping[str, Group]) -> None:
    """Name the pools. Of several with the same name, all but the oldest get an id added.

    Where members change, the lowest `PoolId.suffix` counts as oldest, so that names stay stable.
    """
    pooled = {group.row.placement_group_id for pool in pools for group in pool.groups}
    taken = {group.row.name for key, group in groups.items() if key not in pooled}
    for pool in sorted(pools, key=lambda pool: pool.pool_id.suffix or ""):
        roles = {member.role for member in pool.members if member.rule is pool.rule and member.role}
        name = pool.pool_id.name or "+".join(sorted(roles))
        if name in taken:
            ids = [group.row.placement_group_id for group in pool.groups[:1]]
            ids = ids or [member.actor.row.actor_id for member in pool.members]
            name += f" #{pool.pool_id.suffix or min(ids)[:6]}"
        taken.add(name)
        pool.name = name
        for member in pool.members:
            member.pool, member.role = name, member.role or member.actor.short_class


def _first_ranks(pool: Pool) -> Iterator[tuple[str, int]]:
    """The rank of each group's first bundle. All are unknown while a group is missing or waits."""
    placed = all(group.row.state == "CREATED" and group.ip for group in pool.groups)
    if pool.rule.order is not None and placed and pool.pool_id.size in (None, len(pool.groups)):
        rank = 0
        for group in sorted(pool.groups, key=pool.rule.order):
            yield group.row.placement_group_id, rank
            rank += len(group.bundles)


def _agrees_with_reported_ranks(pool: Pool, first_ranks: Mapping[str, int]) -> bool:
    """A pool that is known only by its actors may lack a group. Reported ranks then disagree."""
    for member in pool.members if first_ranks and pool.pool_id.size is None else ():
        row = member.actor.row
        inferred = first_ranks[row.placement_group_id or ""] + (row.bundle_index or 0)
        if member.rule is pool.rule and member.rank not in (None, inferred):
            return False
    return True


def _set_ranks(pool: Pool, first_ranks: Mapping[str, int]) -> None:
    teams: dict[tuple[Rule, str | None, Hashable], list[PoolMember]] = defaultdict(list)
    for member in pool.members:
        if member.rule is not None and member.rule.ranks is not None:
            teams[member.rule, member.role, member.team].append(member)
        elif member.rank is None and (member.borrows_device or _holds_device(member)):
            row = member.actor.row
            first = first_ranks.get(row.placement_group_id or "")
            if first is not None and row.bundle_index is not None and member.actor.pinned:
                member.rank, member.rank_source = first + row.bundle_index, "inferred"
    if not teams:
        return
    counts = Counter([(member.group, member.role) for team in teams.values() for member in team])
    for (rule, role, _), team in teams.items():
        group = team[0].group
        gpu_bundles = sum("GPU" in size for size in group.sizes) if group else math.inf
        is_complete = counts[group, role] >= gpu_bundles
        for member, rank, source in rule.ranks(team, is_complete) if rule.ranks else ():
            if member.rank is None:
                member.rank, member.rank_source = rank, source
