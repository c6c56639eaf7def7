"""Groups, bundles and actors as rows, with all that was recognised."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ipyray.backends.collector.pools.parts import Group
from ipyray.backends.collector.pools.recognise import Recognition
from ipyray.backends.model import Actor, Bundle, Row
from ipyray.backends.model.actor_records import ActorRecord

BundleUse = Mapping[tuple[str, int, str], float]
_Slots = dict[tuple[str | None, int | None, str | None], set[int]]
"""By group, bundle and node."""


def pool_rows(found: Recognition, actors: Sequence[ActorRecord], use: BundleUse) -> Iterator[Row]:
    pools = {group: pool for pool in found.pools for group in pool.groups}
    for group, flags in found.flags.items():
        pool = pools.get(group)
        named = {"pool": pool.name, "framework": pool.rule.framework} if pool else {}
        yield group.row.replace(**named, **flags._asdict())
    slots: _Slots = defaultdict(set)
    for actor in actors:  # the dead too: a bundle keeps its GPUs
        if (row := actor.row).gpu_ids:
            slots[row.placement_group_id, row.bundle_index, row.node_id].update(row.gpu_ids)
    busy = {(group, bundle) for (group, bundle, _), amount in use.items() if amount > 0}
    for group in found.groups.values():
        yield from _bundles(group, found, slots, busy)
    yield from _actors(found)


def _bundles(
    group: Group, found: Recognition, slots: _Slots, busy: set[tuple[str, int]]
) -> Iterator[Bundle]:
    key = group.row.placement_group_id
    first = found.bundle_ranks.get(key)
    seated = {x.actor.row.bundle_index for x in found.seated[group] if x.actor.row.node_id}
    seen = [slots.get((key, x.bundle_index, x.node_id), ()) for x in group.bundles]
    wanted = [size.get("GPU", 0) for size in group.sizes]
    # Where Ray has put the actors of two whole bundles on one GPU, neither's own is known.
    owners = Counter(
        (bundle.node_id, slot)
        for bundle, own, gpus in zip(group.bundles, seen, wanted, strict=True)
        if gpus >= 1
        for slot in own
    )
    clashes = {place for place, count in owners.items() if count > 1}
    for bundle, own, gpus in zip(group.bundles, seen, wanted, strict=True):
        index = bundle.bundle_index
        clash = clashes and any((bundle.node_id, slot) in clashes for slot in own)
        yield bundle.replace(
            pool_rank=None if first is None else first + index,
            gpu_ids=tuple(sorted(own)) if len(own) == math.ceil(gpus) and not clash else None,
            occupied=index in seated or (key, index) in busy,
        )


def _actors(found: Recognition) -> Iterator[Actor]:
    for seat in found.seats:
        row = seat.actor.row
        if seat.role is None and seat.rank == row.world_rank and not seat.borrows:
            yield row
        else:
            yield row.replace(
                pool=seat.pool,
                role=seat.role,
                world_rank=seat.rank,
                rank_source=seat.rank_source,
                borrows_device=seat.borrows,
            )
