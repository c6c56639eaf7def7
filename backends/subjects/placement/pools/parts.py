"""The types with which pools are recognised.

A pool is a set of placement groups and actors that a framework uses for one purpose, such as one
Train run or one Serve deployment. A `Rule` describes how to recognise one framework's pools. A role
is what an actor does in its pool, and a team is a set of actors of one role that are ranked
together.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup

_DEVICE = re.compile(r"[0-9]{1,4}|(GPU|MIG)-[\w/-]+")


@dataclass(slots=True, eq=False)
class Group:
    """A placement group with its bundles."""

    row: PlacementGroup
    bundles: list[Bundle] = field(default_factory=list)
    sizes: list[dict[str, float]] = field(default_factory=list)
    """The resources of each bundle."""
    ip: str | None = None
    """The address of the node that has the first bundle."""
    index: int = 0
    """The group's position in its pool, if the group's name gives one."""


class PoolId(NamedTuple):
    """Says which pool a group or actor belongs to. The same job, rule and key mean one pool."""

    key: Hashable
    name: str | None = None
    """None means that the pool is named after its roles."""
    size: int | None = None
    """How many groups the pool has when none is missing."""
    group_index: int = 0
    """This group's position in the pool."""
    suffix: str | None = None
    """Added to the name if another pool has the same name. Pools whose members change need one."""


@dataclass(slots=True, eq=False)
class PoolMember:
    """An actor that is not dead, with its role and rank in its framework."""

    actor: ActorRecord
    group: Group | None
    rule: "Rule | None"
    role: str | None = None
    team: Hashable = None
    """Distinguishes several sets of ranks in one role, such as the engines in one group."""
    rank: int | None = None
    rank_source: str | None = None
    pool: str | None = None
    borrows_device: bool = False
    """Whether the actor uses its bundle's device without holding it."""


def declared_devices(actor: ActorRecord) -> frozenset[str]:
    """The devices named in the actor's own runtime environment. LOCAL_RANK picks one of a list."""
    if actor.row.visible_device:
        return frozenset([actor.row.visible_device])
    for name, listed in actor.variables.items():
        if listed and "VISIBLE_DEVICES" in name:
            return frozenset(filter(_DEVICE.fullmatch, map(str.strip, listed.split(","))))
    return frozenset()


MembersByGroup = Mapping[Group | None, list[PoolMember]]
"""The members that are in no group have the key None."""
Ranks = Iterable[tuple[PoolMember, int, str]]
"""Members, each with its rank and the rank's source: "reported" or "inferred"."""


@dataclass(frozen=True, eq=False)
class Rule:
    """How to recognise the pools, roles and ranks of one framework."""

    framework: str
    library: str | None = None
    """The Ray library that manages the actors, as in the column `managed_by`."""
    group_name: str | None = None
    """A regular expression for the names of the framework's groups."""
    pool_from_name: Callable[[dict[str, str]], PoolId] = lambda parts: PoolId(
        parts["pool"], parts["pool"]
    )
    """Gives the pool of such a group, from the named parts of that regular expression."""
    classes: str | None = None
    """A regular expression for the class names of the framework's actors."""
    variables: tuple[str, ...] = ()
    """An actor also matches if it has all of these environment variables."""
    names: str | None = None
    """An actor also matches if its name matches this regular expression."""
    role: Callable[[ActorRecord], str | None] = lambda _: None
    """Gives an actor's role. None stands for the name of the actor's class."""
    pool_id: Callable[[PoolMember], PoolId | None] = lambda _: None
    """Gives an actor's pool. The actor's group joins it too, unless an earlier rule matches."""
    order: Callable[[Group], tuple[object, ...]] | None = None
    """The sort key of a pool's groups, if ranks are numbered by group and then by bundle."""
    ranks: Callable[[Sequence[PoolMember], bool], Ranks] | None = None
    """Gives the ranks of one team, if they do not follow the order of bundles. The second argument
    says whether the team's role has an actor for each of the group's GPU bundles.
    """
    team: Callable[[ActorRecord], Hashable] = lambda _: None
    borrows_device: bool = False
    """Whether the actors use their bundle's device without asking Ray for it."""
    is_multi_bundle_engine: Callable[[PoolMember], bool] = lambda _: False
    """Says whether an actor is an engine that also uses the bundles after its own."""
    keeps_own_pool: bool = False
    """Whether the actors stay in their own pool when they run in another pool's group."""


@dataclass(slots=True, eq=False)
class Pool:
    rule: Rule
    pool_id: PoolId
    name: str = ""
    groups: list[Group] = field(default_factory=list)
    members: list[PoolMember] = field(default_factory=list)
