"""What an adapter tells of an actor: its bundle, its devices and a few of its variables."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ipyray.backends.clients.deaths import Death
from ipyray.backends.clients.records import name_of
from ipyray.backends.clients.reply_json import parse_reply
from ipyray.backends.core.resource_names import DEVICE_KINDS, plain_request, split_name
from ipyray.backends.subjects.actors.schema import Actor

DEAD_KEPT = 1000
"""Ray keeps up to 100,000 dead actors. Only the latest are converted, and those of Train."""
CONTROLLER, WORKER, STATE_ACTOR = "TrainController", "RayTrainWorker", "TrainStateActor"

_MAX_VALUE = 2000
_VISIBLE = "CUDA_VISIBLE_DEVICES", "ASCEND_RT_VISIBLE_DEVICES"
TRACKING = "RAY_TRAIN_ENABLE_STATE_TRACKING"
VARIABLES = (
    *("RANK", "LOCAL_RANK", "WORLD_SIZE", "LOCAL_WORLD_SIZE", "NPROC_PER_NODE", "IPYRAY_ROLE"),
    *("RAY_SWIFT_GROUP", "CLUSTER_NAME", "WG_PREFIX", "PL_DISABLE_FORK", TRACKING, *_VISIBLE),
)
"""All that is taken from a runtime environment, which may hold secrets."""

Variables = Mapping[str, str]
Held = Iterable[tuple[str, Iterable[tuple[int, float]]]]
"""Under each of Ray's own names for a resource, the index and share of each slot."""


NOTHING: Mapping[Any, Any] = {}
"""One empty mapping for all records, since a cluster may have tens of thousands of actors."""


@dataclass(slots=True)
class ActorRecord:
    """It is never altered. It is not declared frozen only because that makes it slow to create."""

    row: Actor
    resources: Mapping[str, float]
    slots: Mapping[tuple[str, int], float]
    """The share held of each device, by kind and index."""
    worker_id: str | None
    owner_worker_id: str | None
    ip: str | None
    start_time: float | None
    end_time: float | None
    short_class: str = ""
    """Without the function that the class was defined in."""
    repr_name: str | None = None
    owner_ip: str | None = None
    pinned: bool = False
    """Whether it asked for its bundle, and not for any of the group's."""
    variables: Variables = field(default_factory=dict)
    module: str | None = None
    """The Python module of its class, where Ray tells."""
    class_id: str | None = None
    """It is new each time `ray.remote` is applied to a class. Only the GCS tells."""
    labels: Mapping[str, str] = field(default_factory=dict)
    death: Death | None = None
    """Why it ended for good. Ray keeps no cause for a death that a restart followed."""
    earlier_workers: tuple[tuple[str | None, str | None], ...] = ()
    """The worker and the node of its latest earlier lives. Only a recent GCS tells."""

    @property
    def dead(self) -> bool:
        return self.row.state == "DEAD"


def by_process(actors: Iterable[ActorRecord]) -> dict[tuple[str | None, int | None], ActorRecord]:
    return {(actor.ip, actor.row.pid): actor for actor in actors}


def actor_record(
    given: dict[str, Any], asked: Mapping[str, float], held: Held, **facts: Any
) -> ActorRecord:
    """`given` has the columns that Ray states, and `facts` the record's fields that it states."""
    state, node_id, class_name = given["state"], given["node_id"], name_of(given["class_name"])
    resources, group, bundle = plain_request(asked)
    resources = _shared(tuple(resources.items()))
    pinned = bundle is not None
    # A waiting actor already has an address, and a restarting one still has its old place.
    placed = bool(given["pid"]) and state != "RESTARTING"
    slots: dict[tuple[str, int], float] = {}
    bundles = {}
    for raw, shares in held if placed and (group or _has_devices(resources)) else ():
        name = split_name(raw)
        if name.bundle is not None:
            bundles[name.resource] = name.bundle
        if name.resource in DEVICE_KINDS:
            slots.update({(name.resource, index): share for index, share in shares})
    if bundle is None and bundles:
        # With no bundle named, Ray may take the CPU from one and the device from another.
        bundle = bundles[min(bundles, key=lambda r: (r not in DEVICE_KINDS, r == "bundle", r))]
    derived: dict[str, Any] = {
        "name": name_of(given["name"]),
        "namespace": name_of(given["namespace"]),
        "class_name": class_name or "",
        "node_id": node_id if placed else None,
        "pid": given["pid"] if placed else None,
        "placement_group_id": group or given["placement_group_id"],
        "bundle_index": bundle,
        "gpu_ids": tuple(sorted(index for kind, index in slots if kind == "GPU")),
        "queued_node_id": node_id if state == "PENDING_CREATION" and not placed else None,
        "since": facts["start_time"] if placed else None,
    }
    if state != "DEAD":
        facts |= {"end_time": None, "death": None}
    row = Actor(**given | derived)
    return ActorRecord(
        row, resources, slots or NOTHING, short_class=row.short_class, pinned=pinned, **facts
    )


@functools.lru_cache(maxsize=2**10)
def _shared(amounts: tuple[tuple[str, float], ...]) -> dict[str, float]:
    """Most actors ask for one of a few sets of resources, so they can share one dict."""
    if not all(0 <= amount < 1e30 for _, amount in amounts):
        raise ValueError("not an amount")
    return dict(amounts)


def _has_devices(resources: Mapping[str, float]) -> bool:
    return not resources.keys().isdisjoint(DEVICE_KINDS)


def variables_of(runtime_env: object) -> Variables:
    """From a runtime environment, or its JSON."""
    if isinstance(runtime_env, str) and "env_vars" not in runtime_env:
        return NOTHING
    try:
        if isinstance(runtime_env, str):
            runtime_env = parse_reply(runtime_env)
        given = runtime_env.get("env_vars", {})  # type: ignore[attr-defined]
        return {name: str(given[name])[:_MAX_VALUE] for name in VARIABLES if name in given}
    except (ValueError, AttributeError, TypeError):
        return {}


class OwnVariables:
    """An actor inherits its job's and its owner's environment, but not its rank or role."""

    def __init__(self) -> None:
        self.of_jobs: dict[str | None, Variables] = {}
        self._done: dict[str, tuple[ActorRecord, Variables, ActorRecord]] = {}

    def applied(self, actors: Sequence[ActorRecord]) -> list[ActorRecord]:
        """A record that is given again comes back as the same object."""
        owners = {x.worker_id: x.variables for x in actors if x.variables and x.worker_id}
        before, self._done = self._done, {}

        def apply(actor: ActorRecord) -> ActorRecord:
            job, owner = self.of_jobs.get(actor.row.job_id), owners.get(actor.owner_worker_id or "")
            inherited, key = {**(job or {}), **(owner or {})}, actor.row.actor_id
            done = before.get(key)
            if done is None or done[0] is not actor or done[1] != inherited:
                done = actor, inherited, _with_own(actor, inherited)
            self._done[key] = done
            return done[2]

        return [apply(actor) if actor.variables else actor for actor in actors]


def _with_own(actor: ActorRecord, inherited: Variables) -> ActorRecord:
    own = {k: v for k, v in actor.variables.items() if k == TRACKING or inherited.get(k) != v}
    rank = _whole_number(own.get("RANK"))
    source = None if rank is None else "reported"
    row = actor.row.replace(world_rank=rank, rank_source=source, visible_device=visible_device(own))
    return replace(actor, row=row, variables=own)


def _whole_number(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else None


def visible_device(variables: Variables) -> str | None:
    """As under torchrun: the entry at LOCAL_RANK, or the only one."""
    if not (listed := next(filter(None, map(variables.get, _VISIBLE)), None)):
        return None
    devices = [device.strip() for device in listed.split(",")]
    place = 0 if len(devices) == 1 else _whole_number(variables.get("LOCAL_RANK"))
    device = devices[place] if place is not None and place < len(devices) else ""
    return device if re.fullmatch(r"[0-9]{1,4}|(GPU|MIG)-[\w/-]+", device) else None
