"""What recognition works with: groups, the seats of actors in them, and a framework's rule."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ipyray.backends.model import Bundle, PlacementGroup
from ipyray.backends.model.actor_records import ActorRecord


@dataclass(slots=True, eq=False)
class Group:
    row: PlacementGroup
    bundles: list[Bundle] = field(default_factory=list)
    sizes: list[dict[str, float]] = field(default_factory=list)
    """For each bundle."""
    ip: str | None = None
    """Of the node of its first bundle."""
    index: int = 0
    """Its place in its pool, if its name tells."""


class Claim(NamedTuple):
    """What is claimed with the same key, in one job and by one rule, is one pool."""

    key: Hashable
    name: str | None = None
    """None to name the pool after its roles."""
    size: int | None = None
    """How many groups the pool has when it is whole."""
    place: int = 0
    """That of the claimed group among them."""


@dataclass(slots=True, eq=False)
class Seat:
    """An actor that is not dead, and what it is to its framework."""

    actor: ActorRecord
    group: Group | None
    rule: "Rule | None"
    role: str | None = None
    team: Hashable = None
    """Tells apart several sets of ranks in one role, such as the engines in one group."""
    rank: int | None = None
    rank_source: str | None = None
    pool: str | None = None
    borrows: bool = False
    """Whether it uses its bundle's device without holding it."""


Ranks = Iterable[tuple[Seat, int, str]]


@dataclass(frozen=True, eq=False)
class Rule:
    framework: str
    group_name: str | None = None
    """A pattern for the names of its groups."""
    named: Callable[[dict[str, str]], Claim] = lambda parts: Claim(parts["pool"], parts["pool"])
    """The pool of such a group, from the named parts of that pattern."""
    classes: str | None = None
    """A pattern for the class names of its actors."""
    variable: str | None = None
    """Or a variable that it sets for them."""
    names: str | None = None
    """Or a pattern for their names."""
    role: Callable[[ActorRecord], str | None] = lambda _: None
    """None stands for the name of the class."""
    claim: Callable[[Seat], Claim | None] = lambda _: None
    """The pool of such an actor, and of its group unless an earlier rule has claimed that."""
    order: Callable[[Group], tuple[object, ...]] | None = None
    """The sort key of a pool's groups, if ranks run by group and then by bundle."""
    ranks: Callable[[Sequence[Seat], bool], Ranks] | None = None
    """The ranks of one team, if they do not follow its bundles. It is told whether the team's role
    has an actor for each of the group's GPU bundles."""
    team: Callable[[ActorRecord], Hashable] = lambda _: None
    borrows: bool = False
    """Whether its actors use their bundle's device without asking Ray for it."""


@dataclass(slots=True, eq=False)
class Pool:
    rule: Rule
    claim: Claim
    name: str = ""
    groups: list[Group] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)
