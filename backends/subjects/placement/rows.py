"""Rows for placement groups and their bundles, with the pools that were recognised."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.records import Groups
from ipyray.backends.core.row import Row
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.placement.pools.parts import Group
from ipyray.backends.subjects.placement.pools.recognise import Recognition
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup

BundleUse = Mapping[tuple[str, int, str], float]
_GpuIds = dict[tuple[str | None, int | None, str | None], set[int]]
"""GPU indices by group, bundle and node."""


def group_and_bundle_rows(
    recognition: Recognition, actors: Sequence[ActorRecord], use: BundleUse
) -> Iterator[Row]:
    pools = {group: pool for pool in recognition.pools for group in pool.groups}
    for group, warnings in recognition.warnings.items():
        pool, library = pools.get(group), recognition.libraries.of_group(group)
        if pool and pool.rule.library and library is None:
            pool = None  # the library no longer manages this group
        pool_columns = {"pool": pool.name, "framework": pool.rule.framework} if pool else {}
        yield group.row.replace(**pool_columns, **warnings._asdict(), managed_by=library)
    used_gpus: _GpuIds = defaultdict(set)
    for actor in actors:  # including dead actors, since a bundle keeps its GPUs
        if (row := actor.row).gpu_ids:
            used_gpus[row.placement_group_id, row.bundle_index, row.node_id].update(row.gpu_ids)
    busy = {(group, bundle) for (group, bundle, _), amount in use.items() if amount > 0}
    busy |= recognition.engine_bundles
    for group in recognition.groups.values():
        yield from _bundles(group, recognition, used_gpus, busy)


def _bundles(
    group: Group, recognition: Recognition, used_gpus: _GpuIds, busy: set[tuple[str, int]]
) -> Iterator[Bundle]:
    key = group.row.placement_group_id
    first_rank = recognition.bundle_ranks.get(key)
    members = recognition.members_by_group[group]
    with_actor = {x.actor.row.bundle_index for x in members if x.actor.row.node_id}
    seen = [used_gpus.get((key, x.bundle_index, x.node_id), ()) for x in group.bundles]
    wanted = [size.get("GPU", 0) for size in group.sizes]
    # If Ray put the actors of two whole-GPU bundles on one GPU, neither bundle's GPU is known.
    owners = Counter(
        (bundle.node_id, gpu)
        for bundle, gpu_ids, gpus in zip(group.bundles, seen, wanted, strict=True)
        if gpus >= 1
        for gpu in gpu_ids
    )
    clashes = {place for place, count in owners.items() if count > 1}
    for bundle, gpu_ids, gpus in zip(group.bundles, seen, wanted, strict=True):
        index = bundle.bundle_index
        clash = clashes and any((bundle.node_id, gpu) in clashes for gpu in gpu_ids)
        all_known = len(gpu_ids) == math.ceil(gpus) and not clash
        yield bundle.replace(
            pool_rank=None if first_rank is None else first_rank + index,
            gpu_ids=tuple(sorted(gpu_ids)) if all_known else None,
            occupied=index in with_actor or (key, index) in busy,
        )


def bundle_resource_rows(
    groups: Groups, use: BundleUse, before: Tables
) -> Iterator[BundleResource]:
    old = before[BundleResource]
    for bundle, amounts in groups.bundles:
        group, index = bundle.placement_group_id, bundle.bundle_index
        for resource, total in amounts.items():
            key = group, index, resource
            used = 0 if bundle.node_id is None else use.get(key)
            if (previous := old.get(key)) and previous.total == total and previous.used == used:
                yield previous
            else:
                yield BundleResource(
                    placement_group_id=group,
                    bundle_index=index,
                    resource=resource,
                    total=total,
                    used=used,
                )


def with_idle_times(
    tables: Tables, before: Tables, actors: Iterable[ActorRecord], now: float
) -> Tables:
    """Fills in `idle_since` for each placement group in which nothing runs."""
    busy = {bundle.placement_group_id for bundle in tables[Bundle].values() if bundle.occupied}
    busy |= {key[0] for key, row in tables[BundleResource].items() if row.used is None}
    last_left: dict[str | None, float] = defaultdict(float)
    for actor in (actor for actor in actors if actor.end_time):
        group_id = actor.row.placement_group_id
        last_left[group_id] = max(last_left[group_id], actor.end_time or 0)
    groups = dict(tables[PlacementGroup])
    for (key,), group in tables[PlacementGroup].items():
        if key not in busy and group.state == "CREATED":
            previous = before[PlacementGroup].get((key,))
            # For the time before watching, Ray reports when actors ended, but nothing on tasks.
            last_used = max(last_left[key], group.created_time or 0)
            since = previous.idle_since if previous else last_used
            groups[key,] = group.replace(idle_since=since or now)
    return tables | Tables({PlacementGroup.table_name: groups})
