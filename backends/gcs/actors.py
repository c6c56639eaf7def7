"""The GCS's list of actors, with the bundle and the devices that each holds."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ipyray.backends.gcs.about import job_messages
from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.protocol import Message, enum_name, hex_id, seconds
from ipyray.backends.model import Actor
from ipyray.backends.model.resource_names import DEVICE_KINDS, plain_request, split_name

DEAD_KEPT = 1000
"""Ray keeps up to 100,000 dead actors. Only the latest are converted, and those of Train."""
CONTROLLER, WORKER, STATE_ACTOR = "TrainController", "RayTrainWorker", "TrainStateActor"


_MAX_VALUE = 2000
_VISIBLE = "CUDA_VISIBLE_DEVICES", "ASCEND_RT_VISIBLE_DEVICES"
TRACKING = "RAY_TRAIN_ENABLE_STATE_TRACKING"
VARIABLES = "RANK", "LOCAL_RANK", "RAY_SWIFT_GROUP", "PL_DISABLE_FORK", TRACKING, *_VISIBLE
"""All that is taken from a runtime environment, which may hold secrets."""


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
    short_class: str = ""
    """Without the function that the class was defined in."""
    repr_name: str | None = None
    owner_ip: str | None = None
    pinned: bool = False
    """Whether it asked for its bundle, and not for any of the group's."""
    variables: Mapping[str, str] = field(default_factory=dict)

    @property
    def dead(self) -> bool:
        return self.row.state == "DEAD"


def by_process(actors: Iterable[ActorRecord]) -> dict[tuple[str | None, int | None], ActorRecord]:
    return {(actor.ip, actor.row.pid): actor for actor in actors}


def read_actors(gcs: GcsClient, of_jobs: dict[bytes, dict[str, str]]) -> list[ActorRecord]:
    """`of_jobs` remembers the variables that each job sets for all of its actors."""
    # With show_dead_jobs set, Ray gives waiting actors a wrong state.
    actors = gcs.call("ActorInfoGcsService", "GetAllActorInfo").actor_table_data
    kept, dead = list[Message](), list[Message]()
    for actor in actors:
        gone = actor.state == actor.DEAD and actor.class_name not in (CONTROLLER, WORKER)
        (dead if gone else kept).append(actor)
    dead.sort(key=lambda actor: actor.end_time)
    kept += dead[-DEAD_KEPT:]
    variables = [_variables(actor.serialized_runtime_env) for actor in kept]
    if unseen := {x.job_id for x, own in zip(kept, variables, strict=True) if own} - set(of_jobs):
        jobs = {
            x.job_id: x.config.runtime_env_info.serialized_runtime_env for x in job_messages(gcs)
        }
        of_jobs.update({key: _variables(jobs.get(key, "")) for key in unseen})
    of_actors = {x.address.worker_id: own for x, own in zip(kept, variables, strict=True) if own}
    records = []
    for actor, own in zip(kept, variables, strict=True):
        # An actor inherits its job's and its owner's environment, but not its rank or role.
        owner = actor.owner_address.worker_id
        inherited = of_jobs.get(actor.job_id, {}) | (of_actors.get(owner, {}) if owner else {})
        own = {k: v for k, v in own.items() if k == TRACKING or inherited.get(k) != v}
        records.append(_record(actor, own))
    return records


def _record(actor: Message, variables: Mapping[str, str]) -> ActorRecord:
    state = enum_name(actor, "state")
    resources, group, bundle = plain_request(actor.required_resources)
    pinned = bundle is not None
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
    rank = _whole_number(variables.get("RANK"))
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
        visible_device=_visible_device(variables),
        queued_node_id=hex_id(actor.address.node_id)
        if state == "PENDING_CREATION" and not placed
        else None,
        since=seconds(actor.start_time) if placed else None,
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
        short_class=actor.class_name.rpartition("<locals>.")[2],
        repr_name=actor.repr_name or None,
        owner_ip=actor.owner_address.ip_address or None,
        pinned=pinned,
        variables=variables,
    )


def _variables(runtime_env: str) -> dict[str, str]:
    if "env_vars" not in runtime_env:
        return {}
    try:
        given = json.loads(runtime_env)["env_vars"]
        return {name: str(given[name])[:_MAX_VALUE] for name in VARIABLES if name in given}
    except (ValueError, KeyError, TypeError):
        return {}


def _whole_number(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else None


def _visible_device(variables: Mapping[str, str]) -> str | None:
    """As under torchrun: the entry at LOCAL_RANK, or the only one."""
    if not (listed := next(filter(None, map(variables.get, _VISIBLE)), None)):
        return None
    devices = [device.strip() for device in listed.split(",")]
    place = 0 if len(devices) == 1 else _whole_number(variables.get("LOCAL_RANK"))
    device = devices[place] if place is not None and place < len(devices) else ""
    return device if re.fullmatch(r"[0-9]{1,4}|(GPU|MIG)-[\w/-]+", device) else None


def _ending(death: Message) -> str:
    if enum_name(death, "reason") == "RAY_KILL":
        return "killed"
    return "exited" if "INTENDED_USER_EXIT" in death.error_message else "lost"
