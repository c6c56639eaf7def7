"""The GCS's list of actors, with the bundle and the devices that each holds."""

import json
from dataclasses import dataclass

from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.protocol import Message, enum_name, hex_id, seconds
from ipyray.backends.model import Actor
from ipyray.backends.model.resource_names import DEVICE_KINDS, plain_request, split_name

DEAD_KEPT = 1000
"""Ray keeps up to 100,000 dead actors. Only the latest are converted, and those of Train."""
CONTROLLER, WORKER, STATE_ACTOR = "TrainController", "RayTrainWorker", "TrainStateActor"


@dataclass(frozen=True)
class ActorRecord:
    row: Actor
    resources: dict[str, float]
    slots: dict[tuple[str, int], float]
    """The share held of each device, by kind and index."""
    worker_id: str | None
    owner_worker_id: str | None
    ip: str | None
    start_time: float | None
    end_time: float | None
    ending: str | None
    """`killed` by ray.kill, `exited` by its own call, or `lost` in any other way."""

    @property
    def dead(self) -> bool:
        return self.row.state == "DEAD"


def read_actors(gcs: GcsClient) -> list[ActorRecord]:
    # With show_dead_jobs set, Ray gives waiting actors a wrong state.
    actors = gcs.call("ActorInfoGcsService", "GetAllActorInfo").actor_table_data
    kept, dead = list[Message](), list[Message]()
    for actor in actors:
        gone = actor.state == actor.DEAD and actor.class_name not in (CONTROLLER, WORKER)
        (dead if gone else kept).append(actor)
    dead.sort(key=lambda actor: actor.end_time)
    return [_record(actor) for actor in kept + dead[-DEAD_KEPT:]]


def _record(actor: Message) -> ActorRecord:
    state = enum_name(actor, "state")
    resources, group, bundle = plain_request(actor.required_resources)
    # A waiting actor already has an address, and a restarting one still has its old place.
    placed = bool(actor.pid) and state != "RESTARTING"
    slots: dict[tuple[str, int], float] = {}
    bundles = {}
    for entry in actor.resource_mapping if placed else ():
        name = split_name(entry.name)
        if name.bundle is not None:
            bundles[name.resource] = name.bundle
        if name.resource in DEVICE_KINDS:
            slots.update({(name.resource, i.index): i.quantity for i in entry.resource_ids})
    if bundle is None and bundles:
        # With no bundle named, Ray may take the CPU from one and the device from another.
        bundle = bundles[min(bundles, key=lambda r: (r not in DEVICE_KINDS, r == "bundle", r))]
    rank = _rank(actor.serialized_runtime_env)
    row = Actor(
        actor_id=actor.actor_id.hex(),
        name=actor.name or None,
        namespace=actor.ray_namespace or None,
        class_name=actor.class_name,
        state=state,
        job_id=hex_id(actor.job_id),
        node_id=hex_id(actor.address.node_id) if placed else None,
        pid=actor.pid if placed else None,
        is_detached=actor.is_detached,
        placement_group_id=group or hex_id(actor.placement_group_id),
        bundle_index=bundle,
        label_selector=dict(actor.label_selector),
        gpu_ids=tuple(sorted(index for kind, index in slots if kind == "GPU")),
        world_rank=rank,
        rank_source=None if rank is None else "reported",
    )
    return ActorRecord(
        row=row,
        resources=resources,
        slots=slots,
        worker_id=hex_id(actor.address.worker_id),
        owner_worker_id=hex_id(actor.owner_address.worker_id),
        ip=actor.address.ip_address or None,
        start_time=seconds(actor.start_time),
        end_time=seconds(actor.end_time) if state == "DEAD" else None,
        ending=_ending(actor.death_cause.actor_died_error_context) if state == "DEAD" else None,
    )


def _rank(runtime_env: str) -> int | None:
    """The one variable that is taken from a runtime environment, which may hold secrets."""
    if '"RANK"' not in runtime_env:
        return None
    try:
        rank = int(json.loads(runtime_env)["env_vars"]["RANK"])
    except (ValueError, KeyError, TypeError):
        return None
    return rank if 0 <= rank < 2**31 else None


def _ending(death: Message) -> str:
    if enum_name(death, "reason") == "RAY_KILL":
        return "killed"
    return "exited" if "INTENDED_USER_EXIT" in death.error_message else "lost"
