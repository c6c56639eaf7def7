"""Rows for what bundles and actors hold, and for what waits."""

from collections.abc import Iterable, Iterator, Mapping

from ipyray.backends.model import (
    Actor,
    ActorResource,
    Bundle,
    BundleResource,
    Demand,
    PlacementGroup,
    Row,
    Tables,
    TrainWorker,
)
from ipyray.backends.model.actor_records import ActorRecord
from ipyray.backends.model.records import Groups, Status


def bundle_resource_rows(
    groups: Groups, status: Status, before: Tables
) -> Iterator[BundleResource]:
    old, use = before[BundleResource], status.bundle_use
    for bundle, amounts in groups.bundles:
        group, index = bundle.placement_group_id, bundle.bundle_index
        for resource, total in amounts.items():
            key = group, index, resource
            used = 0 if bundle.node_id is None else use.get(key)
            if (was := old.get(key)) and was.total == total and was.used == used:
                yield was
            else:
                yield BundleResource(
                    placement_group_id=group,
                    bundle_index=index,
                    resource=resource,
                    total=total,
                    used=used,
                )


def ranks_by_actor(train: Tables) -> dict[str | None, int]:
    return {worker.actor_id: worker.world_rank for worker in train[TrainWorker].values()}


def actor_rows(actors: Iterable[ActorRecord], train: Tables, before: Tables) -> Iterator[Row]:
    """What the living hold, and the dead themselves. The living get their rows with their pools."""
    ranks, old = ranks_by_actor(train), before[ActorResource]
    for actor in actors:
        row = actor.row
        if actor.dead:
            rank = ranks.get(row.actor_id)
            yield row if rank is None else row.replace(world_rank=rank, rank_source="reported")
        else:
            for resource, amount in actor.resources.items():
                if (was := old.get((row.actor_id, resource))) and was.amount == amount:
                    yield was
                else:
                    yield ActorResource(actor_id=row.actor_id, resource=resource, amount=amount)


def stamped(tables: Tables, before: Tables, actors: Iterable[ActorRecord], now: float) -> Tables:
    """With since when each group has been empty, and each actor without a process has waited."""
    busy = {bundle.placement_group_id for bundle in tables[Bundle].values() if bundle.occupied}
    busy |= {key[0] for key, row in tables[BundleResource].items() if row.used is None}
    left: dict[str | None, float] = {}
    for actor in actors:
        home = actor.row.placement_group_id
        left[home] = max(left.get(home, 0), actor.end_time or 0)
    groups, waiting = dict(tables[PlacementGroup]), dict(tables[Actor])
    for (key,), group in tables[PlacementGroup].items():
        if key not in busy and group.state == "CREATED":
            # Of the time before watching, Ray tells when actors ended, and nothing of tasks.
            was, earlier = (
                before[PlacementGroup].get((key,)),
                max(left.get(key, 0), group.created_time or 0),
            )
            groups[key,] = group.replace(
                idle_since=(was.idle_since or now) if was else earlier or now
            )
    for key, row in tables[Actor].items():
        if row.since is None and row.state != "DEAD":
            old = before[Actor].get(key)
            waiting[key] = row.replace(since=old.since if old and old.state != "ALIVE" else now)
    return tables | Tables({PlacementGroup.table_name: groups, Actor.table_name: waiting})


def demand_rows(status: Status, groups: Groups, before: Tables, now: float) -> Iterator[Demand]:
    asked: Mapping[str | None, float | None] = {
        group.placement_group_id: group.created_time
        for group in groups.groups
        if group.state == "PENDING"
    }
    unplaced = [
        Demand(
            demand_id=f"{bundle.placement_group_id}-{bundle.bundle_index}",
            kind="bundle",
            resources=amounts,
            label_selector=bundle.label_selector,
            num_waiting=1,
            placement_group_id=bundle.placement_group_id,
            bundle_index=bundle.bundle_index,
            first_seen=asked.get(bundle.placement_group_id),
        )
        for bundle, amounts in groups.bundles
        if bundle.node_id is None
    ]
    for demand in (*status.demands, *unplaced):
        was = before[Demand].get(demand.key())
        yield demand.replace(first_seen=was.first_seen if was else demand.first_seen or now)
