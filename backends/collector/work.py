"""Rows for what bundles and actors hold, and for what waits."""

from collections.abc import Iterable, Iterator, Mapping

from ipyray.backends.gcs.actors import ActorRecord
from ipyray.backends.gcs.groups import Groups
from ipyray.backends.gcs.status import Status
from ipyray.backends.model import (
    ActorResource,
    BundleResource,
    Demand,
    Row,
    Tables,
    TrainWorker,
)


def bundle_resource_rows(groups: Groups, status: Status) -> Iterator[BundleResource]:
    for bundle, amounts in groups.bundles:
        for resource, total in amounts.items():
            used = status.bundle_use.get((bundle.placement_group_id, bundle.bundle_index, resource))
            yield BundleResource(
                placement_group_id=bundle.placement_group_id,
                bundle_index=bundle.bundle_index,
                resource=resource,
                total=total,
                used=0 if bundle.node_id is None else used,
            )


def ranks_by_actor(train: Tables) -> dict[str | None, int]:
    return {worker.actor_id: worker.world_rank for worker in train[TrainWorker].values()}


def actor_rows(actors: Iterable[ActorRecord], train: Tables) -> Iterator[Row]:
    """What the living hold, and the dead themselves. The living get their rows with their pools."""
    ranks = ranks_by_actor(train)
    for actor in actors:
        row = actor.row
        if actor.dead:
            rank = ranks.get(row.actor_id)
            yield row if rank is None else row.replace(world_rank=rank, rank_source="reported")
        else:
            for resource, amount in actor.resources.items():
                yield ActorResource(actor_id=row.actor_id, resource=resource, amount=amount)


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
