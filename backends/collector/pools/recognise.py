"""Apply the rules, in time proportional to the number of groups and actors."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from ipyray.backends.collector.pools.flags import Flags, Names, flags_of
from ipyray.backends.collector.pools.parts import Claim, Group, Pool, Rule, Seat
from ipyray.backends.collector.pools.rules import RULES, TRAIN
from ipyray.backends.collector.work import ranks_by_actor
from ipyray.backends.model import Tables, TrainRun
from ipyray.backends.model.actor_records import ActorRecord
from ipyray.backends.model.records import Groups
from ipyray.backends.model.resource_names import DEVICE_KINDS

_BY_GROUP = [(re.compile(x.group_name, re.DOTALL), x) for x in RULES if x.group_name]
_BY_NAME = [(re.compile(x.names, re.DOTALL), x) for x in RULES if x.names]
_BY_VARIABLE = [x for x in RULES if x.variable]
_DEVICES = frozenset(DEVICE_KINDS)


@dataclass(frozen=True)
class Recognition:
    groups: dict[str, Group]
    seats: list[Seat]
    seated: Mapping[Group | None, list[Seat]]
    pools: list[Pool]
    flags: Mapping[Group, Flags]
    bundle_ranks: dict[str, int]
    """The rank of each group's first bundle, where a pool's ranks follow its bundles."""


def recognise(
    listed: Groups,
    actors: Iterable[ActorRecord],
    ips: Mapping[str, str | None],
    names: Names,
    train: Tables,
) -> Recognition:
    groups = {row.placement_group_id: Group(row) for row in listed.groups}
    for bundle, size in listed.bundles:
        group = groups[bundle.placement_group_id]
        if not group.bundles:
            group.ip = ips.get(bundle.node_id or "")
        group.bundles.append(bundle)
        group.sizes.append(size)
    told = ranks_by_actor(train)
    seats = [_seat(actor, groups, told) for actor in actors if not actor.dead]
    runs = {
        reservation.group_id: Claim(run.run_id, run.name or f"run {run.run_id[:8]}")
        for run in train[TrainRun].values()
        for reservation in listed.reservations.get(run.run_id, ())
    }
    seated: dict[Group | None, list[Seat]] = defaultdict(list)
    for seat in seats:
        seated[seat.group].append(seat)
    pools = _join(groups, seated, runs)
    _name(pools, groups)
    firsts, flags = dict[str, int](), dict[Group, Flags]()
    for pool in pools:
        if _borne_out(pool, own := dict(_first_ranks(pool))):
            firsts.update(own)
        _rank(pool, firsts)
        flags.update(dict.fromkeys(pool.groups, flags_of(pool.groups, pool.seats, names)))
    for group in groups.values():
        if group not in flags:
            flags[group] = flags_of([group], seated[group], names, plain=True)
    return Recognition(groups, seats, seated, pools, flags, firsts)


@functools.lru_cache(maxsize=2**12)
def _rule_of_class(name: str) -> Rule | None:
    return next((x for x in RULES if x.classes and re.fullmatch(x.classes, name, re.DOTALL)), None)


def _rule_of(actor: ActorRecord) -> Rule | None:
    if rule := _rule_of_class(actor.short_class):
        return rule
    for rule in _BY_VARIABLE:
        if rule.variable in actor.variables:
            return rule
    for pattern, rule in _BY_NAME if actor.row.name else ():
        if pattern.fullmatch(actor.row.name or ""):
            return rule
    return None


def _seat(actor: ActorRecord, groups: Mapping[str, Group], told: Mapping[str | None, int]) -> Seat:
    row, rule = actor.row, _rule_of(actor)
    seat = Seat(actor, groups.get(row.placement_group_id or ""), rule)
    if (rank := told.get(row.actor_id, row.world_rank)) is not None:
        seat.rank, seat.rank_source = rank, "reported"
    if rule is not None:
        seat.role, seat.team = rule.role(actor) or actor.short_class, rule.team(actor)
    if seat.group and ((rule and rule.borrows) or row.visible_device) and not _holds_device(seat):
        sizes, index = seat.group.sizes, row.bundle_index or 0
        seat.borrows = index < len(sizes) and not _DEVICES.isdisjoint(sizes[index])
    return seat


def _holds_device(seat: Seat) -> bool:
    return not _DEVICES.isdisjoint(seat.actor.resources)


def _claims(group: Group, seats: list[Seat], runs: Mapping[str, Claim]) -> list[tuple[Rule, Claim]]:
    """By its name, else by its maker, else by those of its actors whose rule comes first."""
    for pattern, rule in _BY_GROUP if group.row.name else ():
        if match := pattern.fullmatch(group.row.name or ""):
            return [(rule, rule.named(match.groupdict()))]
    if run := runs.get(group.row.placement_group_id):
        return [(TRAIN, run)]
    kinds = {(seat.rule, seat.role): seat for seat in seats}.values()
    claims = [(x.rule, claim) for x in kinds if x.rule and (claim := x.rule.claim(x))]
    first = min((rule for rule, _ in claims), key=RULES.index, default=None)
    return [(rule, claim) for rule, claim in claims if rule is first]


def _join(
    groups: Mapping[str, Group],
    seated: Mapping[Group | None, list[Seat]],
    runs: Mapping[str, Claim],
) -> list[Pool]:
    """A group with several claims, such as one that two roles share, makes one pool of them."""
    pools: dict[Hashable, Pool] = {}
    merged: dict[Pool, Pool] = {}

    def pool_of(job: str | None, rule: Rule, claim: Claim) -> Pool:
        key = job, rule, claim.key
        return final(pools.get(key) or pools.setdefault(key, Pool(rule, claim)))

    def final(pool: Pool) -> Pool:
        while pool in merged:
            pool = merged[pool]
        return pool

    claimed = []
    for group in sorted(groups.values(), key=lambda group: group.row.created_time or 0):
        if claims := _claims(group, seated[group], runs):
            group.index = claims[0][1].place
            first, *others = dict.fromkeys(pool_of(group.row.job_id, *claim) for claim in claims)
            merged.update(dict.fromkeys(others, first))
            claimed.append((group, first))
    for group, pool in claimed:
        final(pool).groups.append(group)
        final(pool).seats.extend(seated[group])
    for seat in seated[None]:
        if seat.rule and (claim := seat.rule.claim(seat)):
            pool_of(seat.actor.row.job_id, seat.rule, claim).seats.append(seat)
    return [pool for pool in pools.values() if pool not in merged]


def _name(pools: list[Pool], groups: Mapping[str, Group]) -> None:
    """Of pools with one name the oldest keeps it, and the others get the start of an id too."""
    pooled = {group.row.placement_group_id for pool in pools for group in pool.groups}
    taken = {group.row.name for key, group in groups.items() if key not in pooled}
    for pool in pools:
        roles = {seat.role for seat in pool.seats if seat.rule is pool.rule and seat.role}
        name = pool.claim.name or "+".join(sorted(roles))
        if name in taken:
            ids = [group.row.placement_group_id for group in pool.groups[:1]]
            name += f" #{min(ids or [seat.actor.row.actor_id for seat in pool.seats])[:6]}"
        taken.add(name)
        pool.name = name
        for seat in pool.seats:
            seat.pool, seat.role = name, seat.role or seat.actor.short_class


def _first_ranks(pool: Pool) -> Iterator[tuple[str, int]]:
    """Nothing while a group is missing or unplaced, since it might sort before the others."""
    placed = all(group.row.state == "CREATED" and group.ip for group in pool.groups)
    if pool.rule.order is not None and placed and pool.claim.size in (None, len(pool.groups)):
        rank = 0
        for group in sorted(pool.groups, key=pool.rule.order):
            yield group.row.placement_group_id, rank
            rank += len(group.bundles)


def _borne_out(pool: Pool, firsts: Mapping[str, int]) -> bool:
    """Where only actors show a pool's groups, one may be missing. Reported ranks then differ."""
    for seat in pool.seats if firsts and pool.claim.size is None else ():
        row = seat.actor.row
        inferred = firsts[row.placement_group_id or ""] + (row.bundle_index or 0)
        if seat.rule is pool.rule and seat.rank not in (None, inferred):
            return False
    return True


def _rank(pool: Pool, firsts: Mapping[str, int]) -> None:
    teams: dict[tuple[Rule, str | None, Hashable], list[Seat]] = defaultdict(list)
    for seat in pool.seats:
        if seat.rule is not None and seat.rule.ranks is not None:
            teams[seat.rule, seat.role, seat.team].append(seat)
        elif seat.rank is None and (seat.borrows or _holds_device(seat)):
            row = seat.actor.row
            first = firsts.get(row.placement_group_id or "")
            if first is not None and row.bundle_index is not None and seat.actor.pinned:
                seat.rank, seat.rank_source = first + row.bundle_index, "inferred"
    sizes = Counter((seat.group, seat.role) for team in teams.values() for seat in team)
    for (rule, role, _), team in teams.items():
        group = team[0].group
        whole = group is not None and sizes[group, role] >= sum("GPU" in x for x in group.sizes)
        for seat, rank, source in rule.ranks(team, whole) if rule.ranks else ():
            if seat.rank is None:
                seat.rank, seat.rank_source = rank, source
