"""Works out who has which share of each GPU. A "cell" is one GPU in the bundle map.

Ray reports the index of a GPU that an actor holds or has held. It reports no index for a task, or
for a bundle that never had such an actor, so their shares go into cells without an index. If such a
share could also be on a GPU that an actor partly holds, the share is "floating": it has no GPU.

An actor that uses more of a GPU than it holds (see device_use.py) is given the share that it uses.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from ipyray.backends.core.resource_names import MAX_DEVICES
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.placement.device_use import devices_in_use
from ipyray.backends.subjects.placement.schema import (
    Bundle,
    BundleResource,
    Share,
)
from ipyray.backends.subjects.resources.schema import NodeResource

_EPSILON = 5e-5
_BundleKey = tuple[str | None, int | None]
"""A group's id and a bundle's index."""


@dataclass(slots=True)
class Cell:
    """A `GpuCell` while it is being filled."""

    index: int | None
    shares: list[Share] = field(default_factory=list)
    floating: bool = False
    unsure: bool = False

    @property
    def room(self) -> float:
        return 1 - sum(share.amount for share in self.shares)


@dataclass(slots=True)
class _GpuBundle:
    row: BundleResource
    gpu_ids: tuple[int, ...]
    users: list[str]
    """The actors that hold the bundle's GPUs, or use them without holding them."""
    in_use: float
    """How many GPUs those actors use, if that may be more than they hold. Otherwise zero."""
    starting: Share | None
    """An actor that asked for the bundle and has no process yet. It may already hold its share."""


def gpu_cells(tables: Tables) -> dict[str, list[Cell]]:
    """The cells of each node that has GPUs, by node id."""
    held: dict[str | None, list[tuple[int, Share]]] = defaultdict(list)
    users: dict[_BundleKey, list[str]] = defaultdict(list)
    starting: dict[_BundleKey, Share] = {}
    # An actor that names its own GPU holds only a nominal amount, which says nothing about the GPU
    # that the actor really uses. These amounts are summed by bundle and by node.
    nominal: dict[_BundleKey | str, float] = defaultdict(float)
    requests = {key: row for (key, name), row in tables[ActorResource].items() if name == "GPU"}
    for actor in tables[Actor].values():
        if (request := requests.get(actor.actor_id)) is None and not actor.borrows_device:
            continue
        place = actor.placement_group_id, actor.bundle_index
        if request and actor.borrows_device and actor.node_id:
            nominal[place] += request.amount
            nominal[actor.node_id] += request.amount
        elif request:
            share = Share("actor", min(request.amount, 1), *place, actor.actor_id)
            held[actor.node_id] += [(index, share) for index in actor.gpu_ids]
        if actor.node_id:
            users[place].append(actor.actor_id)
        elif actor.state == "PENDING_CREATION" and request:
            starting[place] = Share("actor", request.amount, *place, actor.actor_id)
    bundles: dict[str | None, list[_GpuBundle]] = defaultdict(list)
    shares, in_use = tables[BundleResource], devices_in_use(tables)
    for key, bundle in sorted(tables[Bundle].items()):
        if row := shares.get((*key, "GPU")):
            if key in nominal and row.used is not None:
                row = row.replace(used=max(0, row.used - nominal[key]))
            uses = users.get(key, []), in_use.get((key[0], key[1], "GPU"), 0), starting.get(key)
            bundles[bundle.node_id].append(_GpuBundle(row, bundle.gpu_ids or (), *uses))
    return {
        gpus.node_id: _cells(
            _without_nominal(gpus, nominal[gpus.node_id]), held[gpus.node_id], bundles[gpus.node_id]
        )
        for gpus in tables[NodeResource].values()
        if gpus.resource == "GPU" and 0 < gpus.total <= MAX_DEVICES
    }


def _without_nominal(gpus: NodeResource, nominal: float) -> NodeResource:
    if not nominal:
        return gpus
    return gpus.replace(used=gpus.used - nominal, reserved_idle=gpus.reserved_idle + nominal)


def _merge_by_actor(shares: list[Share]) -> list[Share]:
    """Merge what an actor holds of a GPU and what it uses beyond that into one share."""
    merged: dict[str | int, Share] = {}
    for position, share in enumerate(shares):
        earlier = merged.get(key := share.actor or position)
        merged[key] = (
            replace(earlier, amount=round(earlier.amount + share.amount, 4)) if earlier else share
        )
    return list(merged.values())


def _cells(
    gpus: NodeResource, held: list[tuple[int, Share]], bundles: list[_GpuBundle]
) -> list[Cell]:
    gpus_by_bundle: dict[_BundleKey, tuple[int, ...]] = {
        x.row.key()[:2]: x.gpu_ids for x in bundles
    }
    count, observed = int(gpus.total), {index for index, _ in held}.union(*gpus_by_bundle.values())
    indexed = {index: Cell(index) for index in range(count) if index in observed}
    for index, share in held:
        if index in indexed:
            indexed[index].shares.append(share)
    unindexed = [Cell(None) for _ in range(count - len(indexed))]
    unplaced = [
        replace(x, amount=round(x.amount, 4))
        for x in _shares_without_index(gpus, held, bundles)
        if x.amount > _EPSILON
    ]
    unplaced = [
        share for share in unplaced if not _put_on_bundle_gpus(share, gpus_by_bundle, indexed)
    ]
    unplaced = [
        share for share in unplaced if not _put_beside_bundle_actors(share, indexed.values())
    ]
    room = max((cell.room for cell in indexed.values()), default=0)
    pieces, floating = list[Share](), list[Share]()
    for share in unplaced:
        # For tasks outside groups Ray reports only the sum, so any free part may hold one.
        if room > _EPSILON and share.group is None:
            floating.append(share)
        else:
            for piece in _pieces(share):
                (floating if piece.amount < room + _EPSILON else pieces).append(piece)
    for piece in sorted(pieces, key=lambda piece: piece.amount < 1):  # whole GPUs first
        _pack(piece, unindexed)
    for cell in indexed.values():
        if len(cell.shares) > 1:
            cell.shares = _merge_by_actor(cell.shares)
    for cell in (*indexed.values(), *unindexed) if floating else ():
        cell.unsure = cell.room > _EPSILON
    # The remaining indices can be filled in if only one cell is left, or if all are empty.
    if len(unindexed) == 1 or not any(cell.shares for cell in unindexed):
        others = (index for index in range(count) if index not in indexed)
        indexed |= {i: replace(cell, index=i) for i, cell in zip(others, unindexed, strict=True)}
        unindexed = []
    extra = [Cell(None, [share], floating=True) for share in floating]
    return [*(indexed[index] for index in sorted(indexed)), *unindexed, *extra]


def _shares_without_index(
    gpus: NodeResource, held: list[tuple[int, Share]], bundles: list[_GpuBundle]
) -> Iterator[Share]:
    """The shares that the node's totals show, apart from the GPUs that its actors hold."""
    by_actors: dict[_BundleKey, float] = defaultdict(float)
    for _, share in held:
        by_actors[share.group, share.bundle] += share.amount
    outside = gpus.used - sum(by_actors.values())
    unused_by_actors = sum(
        x.row.total - (x.row.used or by_actors[x.row.key()[:2]]) for x in bundles
    )
    unknown_use = [x.row for x in bundles if x.row.used is None]
    if unknown_use and (hidden := unused_by_actors - gpus.reserved_idle) > _EPSILON:
        # Tasks run in some of these bundles, and the dashboard does not say in which.
        groups = {row.placement_group_id for row in unknown_use}
        group, outside = groups.pop() if len(groups) == 1 else None, outside - hidden
        yield Share("task", hidden, group)
        yield Share(
            "idle", sum(x.total - by_actors[x.key()[:2]] for x in unknown_use) - hidden, group
        )
        bundles = [x for x in bundles if x.row.used is not None]
    for bundle in bundles:
        row = bundle.row
        place = row.placement_group_id, row.bundle_index
        by_tasks = max(0, (row.used or 0) - by_actors[place])
        outside -= by_tasks
        if bundle.starting and bundle.starting.amount < by_tasks + _EPSILON:
            yield bundle.starting
            yield Share("task", by_tasks - bundle.starting.amount, *place)
        else:
            yield Share("task", by_tasks, *place)
        rest = row.total - by_actors[place] - by_tasks
        used_unheld = max(0, bundle.in_use - by_actors[place] - by_tasks)
        yield from (
            Share("actor", used_unheld / len(bundle.users), *place, x) for x in bundle.users
        )
        if not bundle.users:  # the user is an engine whose actor is in another bundle
            yield Share("actor", used_unheld, *place)
        yield Share("idle", rest - used_unheld, *place)
    yield Share("task", outside)


def _pieces(share: Share) -> Iterator[Share]:
    left = min(share.amount, MAX_DEVICES)
    while left > _EPSILON:
        yield replace(share, amount=round(min(left, 1), 4))
        left -= 1


def _put_on_bundle_gpus(
    share: Share, gpus_by_bundle: Mapping[_BundleKey, tuple[int, ...]], indexed: dict[int, Cell]
) -> bool:
    """Put the share on the GPUs that its bundle is known to have. Return whether it fits."""
    cells = [
        indexed[index]
        for index in gpus_by_bundle.get((share.group, share.bundle), ())
        if index in indexed
    ]
    if not cells or share.amount > sum(cell.room for cell in cells) + 20 * _EPSILON:
        return False
    _pack(share, cells)
    return True


def _put_beside_bundle_actors(share: Share, cells: Iterable[Cell]) -> bool:
    """Put the rest of a bundle on the GPU of the bundle's actors. Return whether it fits."""
    place = share.group, share.bundle
    for cell in cells if share.group else ():
        has_same_bundle = any((other.group, other.bundle) == place for other in cell.shares)
        if has_same_bundle and share.amount < cell.room + _EPSILON:
            cell.shares.append(share)
            return True
    return False


def _pack(share: Share, cells: list[Cell]) -> None:
    left = share.amount
    with_room = next((cell for cell in cells if cell.room > left - _EPSILON), None)
    for cell in [with_room] if with_room else cells:
        if (amount := round(min(left, cell.room), 4)) > _EPSILON:
            cell.shares.append(replace(share, amount=amount))
            left -= amount
