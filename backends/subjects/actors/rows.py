"""Rows for actors, with their pool, role and rank, and for the resources that they hold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.placement.pools.libraries import is_replica
from ipyray.backends.subjects.placement.pools.recognise import Recognition
from ipyray.backends.subjects.placement.pools.rules import replica_pool_id


def actor_rows(
    found: Recognition,
    actors: Sequence[ActorRecord],
    train_ranks: Mapping[str | None, int],
    before: Tables,
    now: float,
) -> Iterator[Actor]:
    """`train_ranks` has the rank of each Train worker, by actor id."""
    old, was_watching = before[Actor], before.cluster.session is not None
    owners = {x.owner_worker_id for x in actors if not x.dead and not x.row.is_detached} - {None}
    for member in found.members:
        actor, row = member.actor, member.actor.row
        added = _managed(found, actor)
        if member.role is not None or member.rank != row.world_rank or member.borrows_device:
            added["pool"], added["role"] = member.pool, member.role
            added["world_rank"], added["rank_source"] = member.rank, member.rank_source
            added["borrows_device"] = member.borrows_device
        if actor.worker_id in owners:
            added["owns_actors"] = True
        was = old.get((row.actor_id,))
        if row.since is None and was and was.state != "ALIVE":
            added |= {"since": was.since, "seen_arriving": was.seen_arriving}
        elif row.since is None:
            added |= {"since": now, "seen_arriving": was_watching}
        yield _amended(row, added, was)
    for actor in (actor for actor in actors if actor.dead):
        added = _managed(found, actor)
        added["end_time"], added["num_gpus"] = actor.end_time, actor.resources.get("GPU", 0.0)
        added["death_cause"] = actor.death.cause if actor.death else "unknown"
        if (rank := train_ranks.get(actor.row.actor_id)) is not None:
            added |= {"world_rank": rank, "rank_source": "reported", "managed_by": "train"}
        yield _amended(actor.row, added, old.get((actor.row.actor_id,)))


def _managed(found: Recognition, actor: ActorRecord) -> dict[str, Any]:
    library, is_internal = found.libraries.of_actor(actor)
    if not (library or is_internal):
        return {}
    added: dict[str, Any] = {"managed_by": library, "is_internal": is_internal}
    if actor.row.actor_id in found.sweeps.trainables:
        added["trainable"] = found.sweeps.trainables[actor.row.actor_id] or actor.short_class
    return added | {"replica_of": deployment_of(actor)}


def deployment_of(actor: ActorRecord) -> tuple[str, ...]:
    """A Serve replica's application and deployment. It is empty for any other actor."""
    pool_id = replica_pool_id(actor) if is_replica(actor) else None
    return pool_id.key if pool_id and isinstance(pool_id.key, tuple) else ()


def _amended(row: Actor, added: Mapping[str, Any], was: Actor | None) -> Actor:
    """An unchanged row stays the same object, which makes every later comparison quick."""
    row = row.replace(**added) if added else row
    return was if was is not None and was == row else row


def actor_resource_rows(actors: Iterable[ActorRecord], before: Tables) -> Iterator[ActorResource]:
    old = before[ActorResource]
    for actor in actors:
        actor_id = actor.row.actor_id
        for resource, amount in () if actor.dead else actor.resources.items():
            if (was := old.get((actor_id, resource))) and was.amount == amount:
                yield was
            else:
                yield ActorResource(actor_id=actor_id, resource=resource, amount=amount)
