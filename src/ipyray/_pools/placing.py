"""Make a pool's groups, wait for them, find their devices, and take them back on any failure.

Ray is imported within functions, so that describing a pool does not load it.
"""

import contextlib
import secrets
import sys
import time
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ipyray._pools.progress import Progress
from ipyray.backends.core.errors import IpyrayError
from ipyray.backends.core.text import count, listing, number
from ipyray.backends.subjects.placement import pool_names

if TYPE_CHECKING:
    from ipyray._pools.watching import PlacementWatcher

_POLL = 0.1


class PoolTimeoutError(IpyrayError, TimeoutError):
    pass


class Slot(NamedTuple):
    """Where one rank runs."""

    group: Any
    bundle: int
    node_id: str
    ip: str
    device: str = ""


@dataclass
class Placement:
    """What a pool has reserved."""

    groups_by_name: dict[str, Any] = field(default_factory=dict)
    """A name is noted before Ray is asked, in case an interrupt comes before Ray's reply."""
    slots: list[Slot] = field(default_factory=list)
    """By rank. Empty until the whole pool is placed."""
    device: str = "GPU"


@dataclass
class PoolRequest:
    """One pool that is being created."""

    name: str
    sizes: tuple[int, ...]
    bundle: dict[str, int]
    placement: Placement = field(default_factory=Placement)
    groups: dict[int, Any] = field(default_factory=dict)
    """By their index in `sizes`."""
    key: str = field(default_factory=lambda: secrets.token_hex(4))


def _connected() -> bool:
    """Most of Ray's functions start a cluster if none is attached."""
    return "ray" in sys.modules and bool(sys.modules["ray"].is_initialized())


def require_ray() -> None:
    if not _connected():
        raise IpyrayError("A pool needs a cluster, and none is attached. Call ray.init() first.")


def device_options(device: str, share: float) -> dict[str, Any]:
    return {"num_gpus": share} if device == "GPU" else {"resources": {device: share}}


def _group_state(group: Any) -> dict[str, Any]:
    import ray

    return dict(ray.util.placement_group_table(group))


def exists(group: Any) -> bool:
    return _group_state(group).get("state") not in (None, "REMOVED")


def place(pools: Sequence[PoolRequest], device: str, timeout: float, *, quiet: bool) -> None:
    if not pools:
        return
    # These load NumPy, which describing a pool has no need of.
    from ipyray._pools.watching import watch_placement
    from ipyray.backends.scheduling.requests import BundleRequest, ResourceRequest

    progress = Progress(timeout, quiet=quiet)
    try:
        with watch_placement() as watcher:
            names = listing(request.name for request in pools)
            all_groups = tuple(
                BundleRequest((ResourceRequest.of(x.bundle),) * size, "STRICT_PACK")
                for x in pools
                for size in x.sizes
            )
            watcher.refuse_impossible(all_groups, names, timeout)
            _request_groups(pools)
            _await_groups(pools, device, progress, watcher)
        ranked = [_slots_by_rank(request) for request in pools]
        found = iter(_probe([slot for slots in ranked for slot in slots], device, progress))
        for request, slots in zip(pools, ranked, strict=True):
            request.placement.device = device
            request.placement.slots = [slot._replace(device=next(found)) for slot in slots]
            nodes = count(len({slot.node_id for slot in slots}), "node")
            progress.say(f"{request.name}: {count(len(slots), device)} on {nodes}")
    except BaseException as error:
        try:
            remove([request.placement for request in pools])
        except IpyrayError as failure:
            if isinstance(error, IpyrayError):
                error.args = (f"{error} However, cleaning up failed. {failure}",)
            else:  # such as an interrupt, whose message is not ours to change
                warnings.warn(f"Cleaning up after the pool failed. {failure}", stacklevel=2)
        raise


def remove(placements: Sequence[Placement]) -> None:
    """Tries every group, even after a failure. A group that was not removed stays noted."""
    failure = None
    for placement in placements:
        placement.slots = []
        for name, group in list(placement.groups_by_name.items()):
            try:
                _remove(name, group)
            except Exception as error:
                failure = failure or error
            else:
                del placement.groups_by_name[name]
    if failure is not None:
        raise IpyrayError(
            f"Ray did not remove a group ({type(failure).__name__}). Call destroy() again; "
            "the groups also go when this job ends."
        ) from failure


def _remove(name: str, group: Any) -> None:
    if not _connected():
        return  # the group was removed with its job
    import ray

    if group is None:
        with contextlib.suppress(ValueError):  # Ray never got the request
            group = ray.util.get_placement_group(name)
    if group is not None and exists(group):
        ray.util.remove_placement_group(group)


def _request_groups(pools: Sequence[PoolRequest]) -> None:
    """The largest first, or a small group might take part of the only node that fits it."""
    import ray

    groups = [
        (size, request, index) for request in pools for index, size in enumerate(request.sizes)
    ]
    for size, request, index in sorted(groups, key=lambda x: (-x[0], -x[1].bundle["CPU"])):
        name = pool_names.group_name(request.name, index, len(request.sizes), request.key)
        made, bundles = (
            request.placement.groups_by_name,
            [dict(request.bundle) for _ in range(size)],
        )
        made[name] = None
        made[name] = request.groups[index] = ray.util.placement_group(bundles, "STRICT_PACK", name)


def _await_groups(
    pools: Sequence[PoolRequest],
    device: str,
    progress: Progress,
    watcher: "PlacementWatcher",
) -> None:
    waiting = [(request, index) for request in pools for index in range(len(request.sizes))]
    total = len(waiting)
    while True:
        states = [_group_state(request.groups[index]).get("state") for request, index in waiting]
        if "REMOVED" in states:
            name = waiting[states.index("REMOVED")][0].name
            raise IpyrayError(f"A group of {name} was removed as it waited. Call create() again.")
        waiting = [one for one, state in zip(waiting, states, strict=True) if state != "CREATED"]
        if not waiting:
            return
        needs = dict.fromkeys(_describe_wait(request, index, device) for request, index in waiting)
        state = f"{total - len(waiting)} of {count(total, 'group')} placed; "
        why = watcher.reason({request.groups[index].id.hex() for request, index in waiting})
        state += f"{listing(needs, 3, '; ')}. {why}".strip()
        if progress.overdue:
            raise PoolTimeoutError(
                f"After {number(progress.timeout)} s, {state} Nothing "
                "stays reserved. Ask for less, free some devices, or allow a longer timeout."
            )
        progress.waiting(state)
        time.sleep(_POLL)


def _describe_wait(request: PoolRequest, index: int, device: str) -> str:
    size = request.sizes[index]
    cpus = count(size * request.bundle["CPU"], "CPU")
    return f"{request.name} waits for {count(size, device)} and {cpus} on one node"


def _slots_by_rank(request: PoolRequest) -> list[Slot]:
    import ray

    ips = {node["NodeID"]: node["NodeManagerAddress"] for node in ray.nodes()}
    nodes = {
        index: _group_state(group)["bundles_to_node_id"][0]
        for index, group in request.groups.items()
    }
    if not all(node in ips for node in nodes.values()):
        raise IpyrayError(f"{request.name} lost a node as it was placed. Call create() again.")
    order = sorted(nodes, key=lambda i: pool_names.group_order(ips[nodes[i]], nodes[i], i))
    return [
        Slot(request.groups[index], bundle, nodes[index], ips[nodes[index]])
        for index in order
        for bundle in range(request.sizes[index])
    ]


def _probe(slots: Sequence[Slot], device: str, progress: Progress) -> list[str]:
    """Finds the device of each slot.

    It uses actors, not tasks: Ray keeps the GPU of a dead actor on record, where watchers find it.
    """
    import ray
    from ray.util.scheduling_strategies import PlacementGroupSchedulingStrategy

    class IpyrayProbe:  # local, so that it is sent whole to nodes that lack ipyray
        def find(self) -> tuple[str, list[str]]:
            context = ray.get_runtime_context()
            return context.get_node_id(), context.get_accelerator_ids()[device]

    probe_class = ray.remote(num_cpus=0, **device_options(device, 1))(IpyrayProbe)
    places = (PlacementGroupSchedulingStrategy(slot.group, slot.bundle) for slot in slots)
    probes = [probe_class.options(scheduling_strategy=place).remote() for place in places]
    replies = [probe.find.remote() for probe in probes]
    while ray.wait(replies, num_returns=len(replies), timeout=_POLL)[1]:
        if progress.overdue:
            raise PoolTimeoutError(
                f"The groups were placed, but after {number(progress.timeout)} s a worker process "
                "had not started in each. Nothing stays reserved. Allow a longer timeout."
            )
        progress.waiting(f"Placed; finding the ids of {count(len(slots), device)}")
    try:
        found = ray.get(replies)
    except ray.exceptions.RayError as error:
        raise IpyrayError(
            f"A worker could not run in the pool ({type(error).__name__}). Nothing stays reserved. "
            "Check the job's runtime environment, and that no node was lost."
        ) from error
    for probe in probes:
        ray.kill(probe)
    if any(node != slot.node_id or not ids for slot, (node, ids) in zip(slots, found, strict=True)):
        raise IpyrayError(f"A bundle has moved, or was given no {device}. Call create() again.")
    return [str(ids[0]) for _, ids in found]
