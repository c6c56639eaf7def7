"""Who holds what on each node, and what a node would have free without them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from ipyray.backends.insights.placing.asks import WHOLE, units
from ipyray.backends.model import (
    Actor,
    ActorResource,
    Bundle,
    BundleResource,
    PlacementGroup,
    Tables,
)
from ipyray.backends.model.resource_names import DEVICE_KINDS


@dataclass(slots=True, eq=False)
class Holding:
    """What one group, or one actor outside any, has on one node."""

    owner: PlacementGroup | Actor
    amounts: dict[str, int] = field(default_factory=dict)
    fractions: tuple[tuple[str, int | None, int], ...] = ()
    """Each share of a device: its kind, its index if known, and its size."""
    idle: bool = True

    def add(self, resource: str, amount: float, gpu_ids: tuple[int, ...] | None) -> None:
        many = units(resource, amount)
        self.amounts[resource] = self.amounts.get(resource, 0) + many
        if many % WHOLE and resource in DEVICE_KINDS:
            index = gpu_ids[-1] if gpu_ids and resource == "GPU" else None
            self.fractions += ((resource, index, many % WHOLE),)


def owner_id(owner: PlacementGroup | Actor) -> str:
    return owner.actor_id if isinstance(owner, Actor) else owner.placement_group_id or ""


def holdings(tables: Tables) -> dict[str, list[Holding]]:
    """By node id. Tasks outside groups are not among them: Ray does not name those."""
    found: dict[str, dict[str, Holding]] = defaultdict(dict)
    groups, bundles, actors = tables[PlacementGroup], tables[Bundle], tables[Actor]
    busy = {key for (key, _), bundle in bundles.items() if bundle.occupied}
    for (key, index, name), row in tables[BundleResource].items():
        bundle = bundles.get((key, index))
        if bundle and bundle.node_id and (group := groups.get((key,))):
            if (held := found[bundle.node_id].get(key)) is None:
                held = found[bundle.node_id][key] = Holding(group, idle=key not in busy)
            held.add(name, row.total, bundle.gpu_ids)
    for (key, name), share in tables[ActorResource].items():
        actor = actors.get((key,))
        if actor and actor.node_id and not actor.placement_group_id:
            if (held := found[actor.node_id].get(key)) is None:
                held = found[actor.node_id][key] = Holding(actor, idle=False)
            held.add(name, share.amount, actor.gpu_ids)
    return {node_id: list(own.values()) for node_id, own in found.items()}


def device_rooms(free: Mapping[str, float], held: Iterable[Holding]) -> dict[str, list[int]]:
    """What is left of each partly taken device. Shares of unknown place are packed as Ray packs."""
    shares = [share for holding in held for share in holding.fractions]
    found = {}
    for kind in filter(free.__contains__, DEVICE_KINDS):
        amount = int(free.get(kind, 0))
        if amount > 0 and (shares or amount % WHOLE):
            found[kind] = _rooms(amount, [(at, size) for name, at, size in shares if name == kind])
    return found


def scattered_rooms(
    kind: str, free: int, total: int, held: Collection[Holding]
) -> list[int] | None:
    """The same, if shares of unknown place lie badly; None if there is no such doubt.

    Each owner's then has devices of its own, and tasks are too large for two to share one.
    """
    known = [(at, size) for x in held for name, at, size in x.fractions if name == kind]
    rooms = _known_rooms(known)
    loose = [[size for name, at, size in x.fractions if (name, at) == (kind, None)] for x in held]
    by_tasks = total - free - sum(x.amounts.get(kind, 0) for x in held)
    if free <= 0 or not (any(loose) or by_tasks % WHOLE):
        return None
    by_tasks = max(0, by_tasks) if by_tasks % WHOLE else 0
    for sizes in loose:
        own: list[int] = []
        for size in sizes:
            _take(own, size)
        # With no whole device left, they must lie beside others.
        if sum(rooms) + sum(own) <= free + by_tasks:
            rooms = sorted(rooms + own)
        else:
            for size in sizes:
                _take(rooms, size)
    fewest, spare = -(-by_tasks // WHOLE), (free + by_tasks - sum(rooms)) // WHOLE
    if by_tasks and spare >= fewest:
        devices = min(spare, max(fewest, 2 * by_tasks // WHOLE))
        rooms += [(devices * WHOLE - by_tasks) // devices] * devices
    elif by_tasks:
        return None
    return [room for room in rooms if room > 0] if sum(rooms) <= free else None


def _known_rooms(shares: Iterable[tuple[int | None, int]]) -> list[int]:
    placed: dict[int, int] = defaultdict(lambda: WHOLE)
    for index, size in shares:
        if index is not None:
            placed[index] -= size
    return sorted(placed.values())


def _rooms(free: int, shares: Collection[tuple[int | None, int]]) -> list[int]:
    rooms = _known_rooms(shares)
    for size in (size for index, size in shares if index is None):
        _take(rooms, size)
    # Tasks hold the rest, and Ray tells only their sum.
    if part := (sum(rooms) - free) % WHOLE:
        _take(rooms, part)
    rooms = [room for room in rooms if room > 0]
    while rooms and (excess := sum(rooms) - free) > 0:
        rooms = rooms[1:] if rooms[0] <= excess else [rooms[0] - excess, *rooms[1:]]
    return rooms


def _take(rooms: list[int], size: int) -> None:
    index = next((index for index, room in enumerate(rooms) if room >= size), None)
    rooms.append((WHOLE if index is None else rooms.pop(index)) - size)
    rooms.sort()
