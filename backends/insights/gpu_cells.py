"""Who has which share of each GPU.

Ray tells the index of a GPU that an actor holds or has held. It tells none for a task, or for a
bundle that has had no such actor, so those shares go into cells without an index. If one could also
lie beside a fractional actor, it is not placed at all.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from ipyray.backends.model import (
    Actor,
    ActorResource,
    Bundle,
    BundleResource,
    NodeResource,
    Tables,
)
from ipyray.backends.model.resource_names import MAX_DEVICES

INPUTS = (Actor, ActorResource, Bundle, BundleResource, NodeResource)
_TINY = 5e-5
_Place = tuple[str | None, int | None]
"""A group and a bundle."""


@dataclass
class Share:
    kind: str
    """`actor`, `task`, or `idle` for reserved and held by none."""
    amount: float
    group: str | None = None
    bundle: int | None = None
    actor: str | None = None


@dataclass
class Cell:
    index: int | None
    shares: list[Share] = field(default_factory=list)
    floating: bool = False
    """It stands for no GPU, but for one share that could be on any GPU with room."""
    unsure: bool = False
    """Whether its room might hold a floating share."""

    @property
    def room(self) -> float:
        return 1 - sum(share.amount for share in self.shares)


@dataclass(slots=True)
class _Reserved:
    row: BundleResource
    gpu_ids: tuple[int, ...]
    borrowers: list[str]
    """Actors that use its GPU without holding it."""
    starting: Share | None
    """An actor that asked for it, and has no process yet. It may hold its share already."""


def gpu_cells(tables: Tables) -> dict[str, list[Cell]]:
    """By node id, for each node that has GPUs."""
    held: dict[str | None, list[tuple[int, Share]]] = defaultdict(list)
    borrowers: dict[_Place, list[str]] = defaultdict(list)
    starting: dict[_Place, Share] = {}
    asks = {key: row for (key, name), row in tables[ActorResource].items() if name == "GPU"}
    for actor in tables[Actor].values():
        if (asked := asks.get(actor.actor_id)) is None and not actor.borrows_device:
            continue
        place = actor.placement_group_id, actor.bundle_index
        if asked is not None:
            share = Share("actor", min(asked.amount, 1), *place, actor.actor_id)
            held[actor.node_id] += [(index, share) for index in actor.gpu_ids]
        if actor.borrows_device and actor.node_id:
            borrowers[place].append(actor.actor_id)
        elif actor.state == "PENDING_CREATION" and not actor.node_id and asked:
            starting[place] = Share("actor", asked.amount, *place, actor.actor_id)
    reserved: dict[str | None, list[_Reserved]] = defaultdict(list)
    shares = tables[BundleResource]
    for key, bundle in sorted(tables[Bundle].items()):
        if row := shares.get((*key, "GPU")):
            own = _Reserved(row, bundle.gpu_ids or (), borrowers.get(key, []), starting.get(key))
            reserved[bundle.node_id].append(own)
    return {
        gpus.node_id: _cells(gpus, held[gpus.node_id], reserved[gpus.node_id])
        for gpus in tables[NodeResource].values()
        if gpus.resource == "GPU" and 0 < gpus.total <= MAX_DEVICES
    }


def _cells(
    gpus: NodeResource, held: list[tuple[int, Share]], reserved: list[_Reserved]
) -> list[Cell]:
    homes: dict[_Place, tuple[int, ...]] = {x.row.key()[:2]: x.gpu_ids for x in reserved}
    count, observed = int(gpus.total), {index for index, _ in held}.union(*homes.values())
    known = {index: Cell(index) for index in range(count) if index in observed}
    for index, share in held:
        if index in known:
            known[index].shares.append(share)
    rest = [Cell(None) for _ in range(count - len(known))]
    loose = [
        replace(x, amount=round(x.amount, 4))
        for x in _loose(gpus, held, reserved)
        if x.amount > _TINY
    ]
    loose = [share for share in loose if not _go_home(share, homes, known)]
    loose = [share for share in loose if not _join_own_bundle(share, known.values())]
    room = max((cell.room for cell in known.values()), default=0)
    pieces, floating = list[Share](), list[Share]()
    for share in loose:
        # Of tasks outside groups Ray tells only the sum, so any room might hold one of them.
        if room > _TINY and share.group is None:
            floating.append(share)
        else:
            for piece in _pieces(share):
                (floating if piece.amount < room + _TINY else pieces).append(piece)
    for piece in sorted(pieces, key=lambda piece: piece.amount < 1):  # whole GPUs first
        _pack(piece, rest)
    for cell in (*known.values(), *rest) if floating else ():
        cell.unsure = cell.room > _TINY
    if len(rest) == 1 or not any(cell.shares for cell in rest):  # the indices follow
        others = (index for index in range(count) if index not in known)
        known |= {i: replace(cell, index=i) for i, cell in zip(others, rest, strict=True)}
        rest = []
    extra = [Cell(None, [share], floating=True) for share in floating]
    return [*(known[index] for index in sorted(known)), *rest, *extra]


def _loose(
    gpus: NodeResource, held: list[tuple[int, Share]], reserved: list[_Reserved]
) -> Iterator[Share]:
    """What the node's totals show beyond its actors."""
    by_actors: dict[_Place, float] = defaultdict(float)
    for _, share in held:
        by_actors[share.group, share.bundle] += share.amount
    outside = gpus.used - sum(by_actors.values())
    spare = sum(x.row.total - (x.row.used or by_actors[x.row.key()[:2]]) for x in reserved)
    vague = [x.row for x in reserved if x.row.used is None]
    if vague and (hidden := spare - gpus.reserved_idle) > _TINY:
        # Tasks run in some of these bundles, and the dashboard does not tell in which.
        groups = {row.placement_group_id for row in vague}
        group, outside = groups.pop() if len(groups) == 1 else None, outside - hidden
        yield Share("task", hidden, group)
        yield Share("idle", sum(x.total - by_actors[x.key()[:2]] for x in vague) - hidden, group)
        reserved = [x for x in reserved if x.row.used is not None]
    for bundle in reserved:
        row, borrowers = bundle.row, bundle.borrowers
        place = row.placement_group_id, row.bundle_index
        by_tasks = max(0, (row.used or 0) - by_actors[place])
        outside -= by_tasks
        if bundle.starting and bundle.starting.amount < by_tasks + _TINY:
            yield bundle.starting
            yield Share("task", by_tasks - bundle.starting.amount, *place)
        else:
            yield Share("task", by_tasks, *place)
        rest = row.total - by_actors[place] - by_tasks
        yield from (Share("actor", rest / len(borrowers), *place, actor) for actor in borrowers)
        yield Share("idle", 0 if borrowers else rest, *place)
    yield Share("task", outside)


def _pieces(share: Share) -> Iterator[Share]:
    left = min(share.amount, MAX_DEVICES)
    while left > _TINY:
        yield replace(share, amount=round(min(left, 1), 4))
        left -= 1


def _go_home(share: Share, homes: Mapping[_Place, tuple[int, ...]], known: dict[int, Cell]) -> bool:
    """Into the GPUs that its bundle is known to have, if they have room."""
    cells = [known[index] for index in homes.get((share.group, share.bundle), ()) if index in known]
    if not cells or share.amount > sum(cell.room for cell in cells) + 20 * _TINY:
        return False
    _pack(share, cells)
    return True


def _join_own_bundle(share: Share, known: Iterable[Cell]) -> bool:
    """What a bundle has left is on the GPU that its actors are on, if it fits there."""
    place = share.group, share.bundle
    for cell in known if share.group else ():
        own = any((other.group, other.bundle) == place for other in cell.shares)
        if own and share.amount < cell.room + _TINY:
            cell.shares.append(share)
            return True
    return False


def _pack(share: Share, cells: list[Cell]) -> None:
    left = share.amount
    whole = next((cell for cell in cells if cell.room > left - _TINY), None)
    for cell in [whole] if whole else cells:
        if (amount := round(min(left, cell.room), 4)) > _TINY:
            cell.shares.append(replace(share, amount=amount))
            left -= amount
