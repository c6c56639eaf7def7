"""What is held and not used: empty groups, idle GPUs, and nodes with nothing to do."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ipyray.backends.core.resource_names import DEVICE_KINDS, is_bookkeeping
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import amount, count, listing, number, quantity
from ipyray.backends.scheduling import fixes
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.holders import owner_name
from ipyray.backends.scheduling.libraries import LIBRARIES, full_name
from ipyray.backends.scheduling.ownership import Ownership
from ipyray.backends.scheduling.requests import resource_order
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.autoscaler.schema import NodeType
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.placement.device_use import SHARING_FRAMEWORKS, devices_in_use
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.resources.schema import Device, Node, NodeResource
from ipyray.backends.subjects.train.schema import TrainRun
from ipyray.backends.subjects.waiting.schema import Demand

_REQUIRED_TABLES = "placement_groups", "bundle_resources", "actors", "jobs", "node_resources"
_STORE = "object_store_memory"


@dataclass(frozen=True)
class Idle:
    """One group, GPU or node that is held and not used."""

    key: str
    name: str | None
    reason: str
    message: str
    amounts: Mapping[str, float]
    since: float | None = None
    fix: Fix | None = None
    job_id: str | None = None
    placement_group_id: str | None = None
    actor_id: str | None = None
    node_id: str | None = None


def idles(tables: Tables) -> list[Idle]:
    if doubt := tables.doubt(*_REQUIRED_TABLES):  # what is missing from a list may be what uses it
        return [Idle("incomplete", None, "unknown", f"The data is incomplete. {doubt}", {})]
    ownership = Ownership(tables)
    living = ownership.living_actors
    return [
        *_empty_groups(tables, ownership),
        *_partly_used(tables, living),
        *_idle_gpus(tables, living),
        *_idle_nodes(tables, ownership),
    ]


def _ordered(amounts: Mapping[str, float]) -> dict[str, float]:
    names = sorted((name for name in amounts if not is_bookkeeping(name)), key=resource_order)
    return {name: round(amounts[name], 4) for name in names if amounts[name]}


def _empty_groups(tables: Tables, ownership: Ownership) -> Iterator[Idle]:
    may_be_used = set(ownership.groups_with_queue)
    empty: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    bundles = tables[Bundle].values()
    total = Counter(x.placement_group_id for x in bundles)
    occupied = Counter(x.placement_group_id for x in bundles if x.occupied)
    vacant = {key for key, x in tables[Bundle].items() if x.node_id and not x.occupied}
    for (key, index, name), row in tables[BundleResource].items() if vacant else ():
        if (key, index) in vacant:
            empty[key][name] += row.total
            if row.used is None:  # a task may be running in it
                may_be_used.add(key)
    groups = tables[PlacementGroup]
    working = {
        x.pool for (key,), x in groups.items() if x.pool and (occupied[key] or key in may_be_used)
    }
    for key, held in empty.items():
        group, fix = groups[key,], None
        if key in may_be_used or group.state != "CREATED":
            continue
        has_device = any(kind in held for kind in DEVICE_KINDS)
        if occupied[key]:
            if not has_device or group.framework == "Ray Train":  # Train is starting its workers
                continue
            reason = "empty_bundles"
            message = f"Nothing runs in {total[key] - occupied[key]} of its {total[key]} bundles."
        elif _library_of(group) not in (None, "Ray Serve"):
            continue  # the library is about to start its actors there, or to remove it
        elif group.framework == "ms-swift" and group.pool in working and not has_device:
            continue  # ms-swift always keeps such a group beside its GPUs
        else:
            reason, message = _why_empty(group, tables, ownership)
            fix = _removal_advice(group, tables, ownership, pool_is_working=group.pool in working)
        yield Idle(
            key,
            owner_name(group),
            reason,
            message,
            _ordered(held),
            group.idle_since,
            fix,
            group.job_id,
            key,
        )


def _library_of(group: PlacementGroup) -> str | None:
    """The library that made the group. Older recordings have `framework`, but no `managed_by`."""
    return next(
        (x for x in map(full_name, LIBRARIES) if x and (group.framework or "").startswith(x)), None
    )


def _partly_used(tables: Tables, living: list[Actor]) -> Iterator[Idle]:
    """Groups that have work in every bundle, but use less of a device than they reserve."""
    skipped = {x.placement_group_id for x in living if x.node_id is None}
    skipped |= {x.placement_group_id for x in tables[Bundle].values() if not x.occupied}
    skipped |= {x.placement_group_id for x in tables[Demand].values()}
    shares = defaultdict(list)
    for (key, _, name), row in tables[BundleResource].items():
        if name in DEVICE_KINDS and key not in skipped:
            shares[key, name].append(row)
    in_use = devices_in_use(tables, SHARING_FRAMEWORKS | {"ipyray"}) if shares else {}
    for (key, name), rows in shares.items():
        total = sum(x.total for x in rows)
        used = sum(max(x.used or 0, in_use.get((key, x.bundle_index, name), 0)) for x in rows)
        if total - used > 1e-4 and all(x.used is not None for x in rows):
            group, spare = tables[PlacementGroup][key,], {name: round(total - used, 4)}
            message = f"It reserves {quantity(name, total)}, and its work takes {number(used)}."
            ids = {"job_id": group.job_id, "placement_group_id": key}
            yield Idle(
                f"{key} {name}", owner_name(group), "partly_used", message, spare, None, None, **ids
            )


def _why_empty(group: PlacementGroup, tables: Tables, ownership: Ownership) -> tuple[str, str]:
    """The reason and the message for a group in which nothing runs."""
    creator_actor = tables[Actor].get((group.creator_actor_id,))
    if library := _library_of(group):
        return "empty", f"Nothing runs in it. {library} will start its actors there, or remove it."
    if library := full_name(group.managed_by):
        return "empty", f"Nothing runs in it. It was made by an actor that {library} manages."
    if creator_actor and creator_actor.state != "DEAD":  # a detached actor outlives its job
        return "empty", f"Nothing runs in it. It was made by the actor {owner_name(creator_actor)}."
    if ownership.may_serve_an_actor(group):
        return "empty", f"Nothing runs in it. An actor left by job {group.job_id} may have made it."
    if (ended := ownership.has_ended(group.job_id)) or creator_actor:
        creator = f"its job {group.job_id}" if ended else "the actor that made it"
        return "possibly_leaked", f"Possibly leaked: nothing runs in it, and {creator} has ended."
    creator = "this notebook" if ownership.is_own(group.job_id) else f"job {group.job_id}"
    return (
        "empty",
        f"Nothing runs in it. It was made by {creator}." if group.job_id else "Nothing runs in it.",
    )


def _removal_advice(
    group: PlacementGroup, tables: Tables, ownership: Ownership, *, pool_is_working: bool
) -> Fix | None:
    """Code that removes an empty group if that is safe, and otherwise a sentence."""
    creator_actor = tables[Actor].get((group.creator_actor_id,))
    if _library_of(group):
        return None
    if library := full_name(group.managed_by):
        return Fix(f"Remove it in the code that made it, which runs under {library}")
    if ownership.is_someone_elses(group.job_id):
        who = "whoever made it" if group.job_id is None else f"the owner of job {group.job_id}"
        return Fix(f"Ask {who} whether it is still needed")
    if ownership.may_serve_an_actor(group):
        user = (
            owner_name(creator_actor)
            if creator_actor
            else f"the actors that job {group.job_id} left running"
        )
        if ownership.is_own(group.job_id):
            return Fix(f"If it is not needed, remove it in the code of {user}, which made it")
        return Fix(f"Ask the owner of {user} whether it is still needed")
    if pool_is_working:
        return Fix(f"Start the missing workers of {group.pool}, or make that pool smaller")
    return fixes.removing([group], tables.cluster)


def _idle_gpus(tables: Tables, living: list[Actor]) -> Iterator[Idle]:
    holders = defaultdict(list)
    idle_gpus = [x for x in tables[Device].values() if x.idle_since is not None and x.kind == "GPU"]
    for actor in living if idle_gpus else ():
        for index in actor.gpu_ids:
            holders[actor.node_id, index].append(actor)
    for gpu in idle_gpus:
        if users := holders.get((gpu.node_id, gpu.device_index)):
            node, first = tables[Node].get((gpu.node_id,)), users[0]
            where = f"GPU {gpu.device_index} of {node.name if node else 'a node'}"
            message = (
                f"{where} is assigned to {listing(map(owner_name, users))}, and measures no load."
            )
            ids = first.job_id, first.placement_group_id, first.actor_id, gpu.node_id
            name = first.pool or owner_name(first)
            yield Idle(
                f"{gpu.node_id} {gpu.device_index}",
                name,
                "gpu_idle",
                message,
                {"GPU": gpu.allocated or 1},
                gpu.idle_since,
                None,
                *ids,
            )


def _idle_nodes(tables: Tables, ownership: Ownership) -> Iterator[Idle]:
    """Idle workers, and what keeps each of them. Without an autoscaler no node would be removed."""
    if tables.cluster.autoscaler == "none":
        return
    shares, actors = defaultdict(list), defaultdict(list)
    for row in tables[NodeResource].values():
        shares[row.node_id].append(row)
    for actor in ownership.living_actors:
        actors[actor.node_id].append(actor)
    standing = [row for row in tables[Demand].values() if row.kind == "standing_request"]
    withdrawal = _withdrawal_advice(tables, ownership) if standing else None
    for node in tables[Node].values():
        resources = shares[node.node_id]
        working = any(x.used + x.reserved_idle > 0 for x in resources if x.resource != _STORE)
        if node.state != "ALIVE" or node.is_head or working or not resources:
            continue
        size = _ordered(
            {x.resource: x.total for x in resources if x.resource in ("CPU", *DEVICE_KINDS)}
        )
        stored = sum(x.used for x in resources if x.resource == _STORE)
        reason, message, fix = _why_node_stays(
            node, stored, actors[node.node_id], standing, withdrawal, tables
        )
        size = {_STORE: stored} if reason == "stored_objects" else size
        yield Idle(
            node.node_id,
            node.name,
            reason,
            message,
            size,
            node.idle_since,
            fix,
            node_id=node.node_id,
        )


def _withdrawal_advice(tables: Tables, ownership: Ownership) -> Fix:
    """A cluster has one standing request, and Ray does not tell who made it."""
    # Ray Data's service actors stay after its work has ended, and Train makes its requests
    # through them. They would make their request again, so they count too.
    used = {actor.managed_by for actor in ownership.living_actors}
    used |= {group.managed_by for group in tables[PlacementGroup].values()}
    used |= {"train" for run in tables[TrainRun].values() if run.end_time is None}
    if libraries := [full_name(key) or key for key in ("data", "train", "tune") if key in used]:
        owners = " or ".join(libraries)
        return Fix(f"The request may belong to {owners}, which withdraws it when its work ends")
    running = [
        x.job_id for x in tables[Job].values() if x.state != "FINISHED" and not x.is_internal
    ]
    if others := [job_id for job_id in running if not ownership.is_own(job_id)]:
        jobs = f"job {others[0]}" if len(others) == 1 else f"one of the jobs {listing(others)}"
        advice = "Its owner can withdraw it with request_resources(num_cpus=0)"
        return Fix(f"The request may belong to {jobs}. {advice}")
    if tables.cluster.own_job is None:
        call = "ray.autoscaler.sdk.request_resources(num_cpus=0)"
        return Fix(f"To withdraw the request, connect with ray.init() and call {call}")
    code = "from ray.autoscaler.sdk import request_resources\nrequest_resources(num_cpus=0)"
    return Fix("Withdraw the request, if it is not needed any more", code)


def _why_node_stays(
    node: Node,
    stored: float,
    actors: list[Actor],
    standing: list[Demand],
    withdrawal: Fix | None,
    tables: Tables,
) -> tuple[str, str, Fix | None]:
    """The reason, the message and the fix for a node on which nothing is in use."""
    kind = tables[NodeType].get((node.node_type,))
    if kind and kind.min_nodes and kind.running <= kind.min_nodes:
        return (
            "min_nodes",
            f"It is kept by its type's minimum of {count(kind.min_nodes, 'node')}.",
            None,
        )
    if actors:
        names = listing(dict.fromkeys(map(owner_name, actors)))
        return "actors", f"It is kept by actors that hold no resources: {names}.", None
    if stored:
        fix = Fix('Drop the references to results that are not needed. "ray memory" lists them')
        return (
            "stored_objects",
            f"No CPU is in use; it is kept by {amount(_STORE, stored)} of stored objects.",
            fix,
        )
    if node.idle_since is None and "gcs" not in tables[Source]["nodes",].via and not standing:
        return "unknown", "Nothing is in use. Ray's dashboard does not tell what keeps it.", None
    if node.idle_since is None and "gcs" in tables[Source]["nodes",].via:
        activity = f" Ray says: {listing(node.activity)}" if node.activity else ""
        return "unknown", f"Nothing is in use, yet Ray does not count it as idle.{activity}", None
    if standing:
        requested: dict[str, float] = defaultdict(float)
        for row in standing:
            for name, each in row.resources.items():
                requested[name] += each * row.num_waiting
        what = listing(quantity(name, x) for name, x in _ordered(requested).items())
        message = f"Nothing runs on it, and a standing request keeps the cluster at {what}."
        return "standing_request", message, withdrawal
    return (
        "idle_timeout",
        "Nothing keeps it. The autoscaler removes it after its idle timeout.",
        None,
    )
