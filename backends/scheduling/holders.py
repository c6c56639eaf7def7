"""Who holds resources on each node, and what a node would have free without them.

An *owner*, or holder, is a placement group, or an actor outside any group. A `Holding` is what one
owner has on one node. The *room* of a device is the units that are left on it: 0.5 GPU cannot be
placed on two devices that have 0.25 left each.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.host import Host
from ipyray.backends.scheduling.requests import WHOLE, to_units
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.jobs.schema import submission_of
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup

Owner = PlacementGroup | Actor


@dataclass(slots=True, eq=False)
class Holding:
    """What one group, or one actor outside any group, has on one node."""

    owner: Owner
    amounts: dict[str, int] = field(default_factory=dict)
    fractions: tuple[tuple[str, int | None, int], ...] = ()
    """Each share of a device: its kind, its index if known, and its size."""
    idle: bool = True

    def add(self, resource: str, amount: float, gpu_ids: tuple[int, ...] | None) -> None:
        units = to_units(resource, amount)
        self.amounts[resource] = self.amounts.get(resource, 0) + units
        if units % WHOLE and resource in DEVICE_KINDS:
            index = gpu_ids[-1] if gpu_ids and resource == "GPU" else None
            self.fractions += ((resource, index, units % WHOLE),)


def owner_name(owner: Owner) -> str:
    if isinstance(owner, Actor):
        if submission_id := submission_of(owner.name):
            return f"job {submission_id}"
        # The names that a library gives its actors are made of ids.
        return (owner.managed_by and owner.pool) or owner.name or owner.short_class
    return owner.pool or owner.name or f"group {owner.placement_group_id[:8]}"


def owner_id(owner: Owner) -> str:
    return owner.actor_id if isinstance(owner, Actor) else owner.placement_group_id or ""


def holdings(tables: Tables) -> dict[str, list[Holding]]:
    """The holdings by node id. Tasks outside groups are missing, as Ray does not name those."""
    found: dict[str, dict[str, Holding]] = defaultdict(dict)
    groups, bundles, actors = tables[PlacementGroup], tables[Bundle], tables[Actor]
    occupied = {key for (key, _), bundle in bundles.items() if bundle.occupied}
    for (key, index, name), row in tables[BundleResource].items():
        bundle = bundles.get((key, index))
        if bundle and bundle.node_id and (group := groups.get((key,))):
            if (held := found[bundle.node_id].get(key)) is None:
                held = found[bundle.node_id][key] = Holding(group, idle=key not in occupied)
            held.add(name, row.total, bundle.gpu_ids)
    for (key, name), share in tables[ActorResource].items():
        actor = actors.get((key,))
        if actor and actor.node_id and not actor.placement_group_id:
            if (held := found[actor.node_id].get(key)) is None:
                held = found[actor.node_id][key] = Holding(actor, idle=False)
            held.add(name, share.amount, actor.gpu_ids)
    return {node_id: list(by_owner.values()) for node_id, by_owner in found.items()}


def freed(
    host: Host,
    held: Collection[Holding],
    ended: Collection[Holding],
    extra: Mapping[str, int] | None = None,
) -> Host:
    """The host once `ended` and the `extra` units are given back. `held` is all its holdings."""
    amounts = dict(host.amounts)
    for given_back in (*(holding.amounts for holding in ended), extra or {}):
        for name, units in given_back.items():
            amounts[name] = amounts.get(name, 0) + units
    rooms = device_rooms(amounts, (x for x in held if x not in ended))
    return host._replace(amounts=amounts, device_rooms=rooms)


def device_rooms(free: Mapping[str, float], held: Iterable[Holding]) -> dict[str, list[int]]:
    """The room of each partly taken device. Shares on unknown devices are packed as Ray would."""
    shares = [share for holding in held for share in holding.fractions]
    found = {}
    for kind in filter(free.__contains__, DEVICE_KINDS):
        amount = int(free[kind])
        if amount > 0 and (shares or amount % WHOLE):
            found[kind] = _likely_rooms(
                amount, [(device, size) for name, device, size in shares if name == kind]
            )
    return found


def worst_case_rooms(
    kind: str, free: int, total: int, held: Collection[Holding]
) -> list[int] | None:
    """Like `device_rooms`, but the shares on unknown devices are spread as widely as they can be.

    Each owner's shares then have devices of their own, and tasks are too large for two to share a
    device. The result is None if the device of every share is known.
    """
    known = [(device, size) for x in held for name, device, size in x.fractions if name == kind]
    rooms = _known_rooms(known)
    unplaced = [
        [size for name, device, size in x.fractions if (name, device) == (kind, None)] for x in held
    ]
    by_tasks = total - free - sum(x.amounts.get(kind, 0) for x in held)
    if free <= 0 or not (any(unplaced) or by_tasks % WHOLE):
        return None
    by_tasks = max(0, by_tasks) if by_tasks % WHOLE else 0
    for sizes in unplaced:
        separate: list[int] = []
        for size in sizes:
            _add_share(separate, size)
        # With no whole device left, the shares must be on devices that others use.
        if sum(rooms) + sum(separate) <= free + by_tasks:
            rooms = sorted(rooms + separate)
        else:
            for size in sizes:
                _add_share(rooms, size)
    fewest, untouched = -(-by_tasks // WHOLE), (free + by_tasks - sum(rooms)) // WHOLE
    if by_tasks and untouched >= fewest:
        devices = min(untouched, max(fewest, 2 * by_tasks // WHOLE))
        rooms += [(devices * WHOLE - by_tasks) // devices] * devices
    elif by_tasks:
        return None
    return [room for room in rooms if room > 0] if sum(rooms) <= free else None


def _known_rooms(shares: Iterable[tuple[int | None, int]]) -> list[int]:
    by_device: dict[int, int] = defaultdict(lambda: WHOLE)
    for index, size in shares:
        if index is not None:
            by_device[index] -= size
    return sorted(by_device.values())


def _likely_rooms(free: int, shares: Collection[tuple[int | None, int]]) -> list[int]:
    rooms = _known_rooms(shares)
    for size in (size for index, size in shares if index is None):
        _add_share(rooms, size)
    # Tasks hold the rest, and Ray reports only their sum.
    if task_share := (sum(rooms) - free) % WHOLE:
        _add_share(rooms, task_share)
    rooms = [room for room in rooms if room > 0]
    while rooms and (excess := sum(rooms) - free) > 0:
        rooms = rooms[1:] if rooms[0] <= excess else [rooms[0] - excess, *rooms[1:]]
    return rooms


def _add_share(rooms: list[int], size: int) -> None:
    """Puts the share on the fullest device that has room, or else on an untouched device."""
    index = next((index for index, room in enumerate(rooms) if room >= size), None)
    rooms.append((WHOLE if index is None else rooms.pop(index)) - size)
    rooms.sort()
