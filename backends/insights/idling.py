"""What is held and not used: empty groups, idle GPUs, and nodes with nothing to do."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ipyray.backends.insights.placing import fixes
from ipyray.backends.insights.placing.asks import precedence
from ipyray.backends.insights.placing.fixes import Fix, comment, owner_name
from ipyray.backends.model import (
    Actor,
    Bundle,
    BundleResource,
    Demand,
    Device,
    Job,
    Node,
    NodeResource,
    NodeType,
    PlacementGroup,
    Source,
    Tables,
    TrainRun,
)
from ipyray.backends.model.resource_names import DEVICE_KINDS, is_bookkeeping
from ipyray.backends.model.text import amount, count, listing, number, quantity

_NEEDED = "placement_groups", "bundle_resources", "actors", "jobs", "node_resources"
_STORE = "object_store_memory"


@dataclass(frozen=True)
class Idle:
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
    if doubt := tables.doubt(*_NEEDED):  # what is missing from a list may be what uses it
        return [Idle("incomplete", None, "unknown", f"The data is incomplete. {doubt}", {})]
    living = [actor for actor in tables[Actor].values() if actor.state != "DEAD"]
    return [
        *_groups(tables, living),
        *_partly_used(tables, living),
        *_gpus(tables, living),
        *_nodes(tables, living),
    ]


def _ordered(amounts: Mapping[str, float]) -> dict[str, float]:
    names = sorted((name for name in amounts if not is_bookkeeping(name)), key=precedence)
    return {name: round(amounts[name], 4) for name in names if amounts[name]}


def _groups(tables: Tables, living: list[Actor]) -> Iterator[Idle]:
    awaited = {x.placement_group_id for x in living if x.node_id is None}
    awaited |= {x.placement_group_id for x in tables[Demand].values() if x.kind == "task_or_actor"}
    empty: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    sizes: dict[str, Counter[bool]] = defaultdict(Counter)
    for bundle in tables[Bundle].values():
        sizes[bundle.placement_group_id][bundle.occupied] += 1
    vacant = {key for key, x in tables[Bundle].items() if x.node_id and not x.occupied}
    for (key, index, name), row in tables[BundleResource].items() if vacant else ():
        if (key, index) in vacant:
            empty[key][name] += row.total
            if row.used is None:  # a task may be running in it
                awaited.add(key)
    for key, held in empty.items():
        group, fix = tables[PlacementGroup][key,], None
        if key in awaited or group.state != "CREATED":
            continue
        if sizes[key][True]:
            if not any(kind in held for kind in DEVICE_KINDS):
                continue
            reason = "empty_bundles"
            message = f"Nothing runs in {sizes[key][False]} of its {sizes[key].total()} bundles."
        else:
            reason, message = _why_empty(group, tables)
            fix = None if group.framework == "Ray Serve" else fixes.removing([group])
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


def _partly_used(tables: Tables, living: list[Actor]) -> Iterator[Idle]:
    """Groups with work in every bundle, which takes less of a device than is reserved."""
    passed = {x.placement_group_id for x in living if x.node_id is None or x.borrows_device}
    passed |= {x.placement_group_id for x in tables[Bundle].values() if not x.occupied}
    passed |= {x.placement_group_id for x in tables[Demand].values()}
    shares = defaultdict(list)
    for (key, _, name), row in tables[BundleResource].items():
        if name in DEVICE_KINDS and key not in passed:
            shares[key, name].append(row)
    for (key, name), rows in shares.items():
        total, used = sum(x.total for x in rows), sum(x.used or 0 for x in rows)
        if total - used > 1e-4 and all(x.used is not None for x in rows):
            group, spare = tables[PlacementGroup][key,], {name: round(total - used, 4)}
            message = f"It reserves {quantity(name, total)}, and its work takes {number(used)}."
            ids = {"job_id": group.job_id, "placement_group_id": key}
            yield Idle(
                f"{key} {name}", owner_name(group), "partly_used", message, spare, None, None, **ids
            )


def _why_empty(group: PlacementGroup, tables: Tables) -> tuple[str, str]:
    job, maker = tables[Job].get((group.job_id,)), tables[Actor].get((group.creator_actor_id,))
    if group.framework == "Ray Serve":
        return "empty", "Nothing runs in it. Serve's groups are detached, and Serve removes them."
    if (job and job.state == "FINISHED") or (maker and maker.state == "DEAD"):
        creator = (
            f"its job {group.job_id}"
            if job and job.state == "FINISHED"
            else "the actor that made it"
        )
        return "possibly_leaked", f"Possibly leaked: nothing runs in it, and {creator} has ended."
    own = group.job_id is not None and group.job_id == tables.cluster.own_job
    return (
        "empty",
        f"Nothing runs in it. It was made by {'this notebook' if own else f'job {group.job_id}'}.",
    )


def _gpus(tables: Tables, living: list[Actor]) -> Iterator[Idle]:
    holders = defaultdict(list)
    cold = [x for x in tables[Device].values() if x.idle_since is not None and x.kind == "GPU"]
    for actor in living if cold else ():
        for index in actor.gpu_ids:
            holders[actor.node_id, index].append(actor)
    for gpu in cold:
        if own := holders.get((gpu.node_id, gpu.device_index)):
            node, first = tables[Node].get((gpu.node_id,)), own[0]
            where = f"GPU {gpu.device_index} of {node.name if node else 'a node'}"
            message = (
                f"{where} is assigned to {listing(map(owner_name, own))}, and measures no load."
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


def _nodes(tables: Tables, living: list[Actor]) -> Iterator[Idle]:
    """Where nothing scales, a node stays up because nothing would remove it."""
    if tables.cluster.autoscaler == "none":
        return
    shares, actors = defaultdict(list), defaultdict(list)
    for row in tables[NodeResource].values():
        shares[row.node_id].append(row)
    for actor in living:
        actors[actor.node_id].append(actor)
    standing = [row for row in tables[Demand].values() if row.kind == "standing_request"]
    for node in tables[Node].values():
        own = shares[node.node_id]
        working = any(x.used + x.reserved_idle > 0 for x in own if x.resource != _STORE)
        if node.state != "ALIVE" or node.is_head or working or not own:
            continue
        size = _ordered({x.resource: x.total for x in own if x.resource in ("CPU", *DEVICE_KINDS)})
        stored = sum(x.used for x in own if x.resource == _STORE)
        reason, message, fix = _keeper(node, stored, actors[node.node_id], standing, tables)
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


def _keeper(
    node: Node, stored: float, actors: list[Actor], standing: list[Demand], tables: Tables
) -> tuple[str, str, Fix | None]:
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
        fix = Fix(
            "Drop the references to results that are not needed", comment("`ray memory` lists them")
        )
        return (
            "stored_objects",
            f"No CPU is in use; it is kept by {amount(_STORE, stored)} of stored objects.",
            fix,
        )
    if node.idle_since is None and "gcs" not in tables[Source]["nodes",].via and not standing:
        return "unknown", "Nothing is in use. Ray's dashboard does not tell what keeps it.", None
    if node.idle_since is None and "gcs" in tables[Source]["nodes",].via:
        told = f" Ray says: {listing(node.activity)}" if node.activity else ""
        return "unknown", f"Nothing is in use, yet Ray does not count it as idle.{told}", None
    if standing:
        asked: dict[str, float] = defaultdict(float)
        for row in standing:
            for name, each in row.resources.items():
                asked[name] += each * row.num_waiting
        what = listing(quantity(name, x) for name, x in _ordered(asked).items())
        code = "from ray.autoscaler.sdk import request_resources\nrequest_resources(num_cpus=0)"
        message = f"Nothing runs on it, and a standing request keeps the cluster at {what}."
        if any(run.end_time is None for run in tables[TrainRun].values()):
            return "standing_request", f"{message} It may be that of a Train run.", None
        return "standing_request", message, Fix("Withdraw the request", code)
    return (
        "idle_timeout",
        "Nothing keeps it. The autoscaler removes it after its idle timeout.",
        None,
    )
