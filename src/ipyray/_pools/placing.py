"""Make a pool's groups, wait for them, find their devices, and take them back on any failure.

Ray is imported within functions, so that describing a pool does not load it.
"""

import contextlib
import secrets
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ipyray._pools.progress import Progress
from ipyray.backends.errors import IpyrayError
from ipyray.backends.model import own_pools
from ipyray.backends.model.text import count, listing, number

if TYPE_CHECKING:
    from ipyray._pools.foresight import Foresight

_POLL = 0.1


class PoolTimeoutError(IpyrayError, TimeoutError):
    pass


class Slot(NamedTuple):
    group: Any
    bundle: int
    node_id: str
    ip: str
    device: str = ""


@dataclass
class Placement:
    made: dict[str, Any] = field(default_factory=dict)
    """Groups by name. A name is noted before Ray is asked, in case an interrupt comes between."""
    slots: list[Slot] = field(default_factory=list)
    """By rank. Empty until the pool is whole."""
    device: str = "GPU"


@dataclass
class Wish:
    name: str
    sizes: tuple[int, ...]
    bundle: dict[str, int]
    placement: Placement = field(default_factory=Placement)
    groups: dict[int, Any] = field(default_factory=dict)
    """By their place in `sizes`."""
    key: str = field(default_factory=lambda: secrets.token_hex(4))


def _connected() -> bool:
    """Most of Ray's functions start a cluster if none is attached."""
    return "ray" in sys.modules and bool(sys.modules["ray"].is_initialized())


def require_ray() -> None:
    if not _connected():
        raise IpyrayError("A pool needs a cluster, and none is attached. Call ray.init() first.")


def asking_for(device: str, share: float) -> dict[str, Any]:
    return {"num_gpus": share} if device == "GPU" else {"resources": {device: share}}


def _table(group: Any) -> dict[str, Any]:
    import ray

    return dict(ray.util.placement_group_table(group))


def exists(group: Any) -> bool:
    return _table(group).get("state") not in (None, "REMOVED")


def place(wishes: Sequence[Wish], device: str, timeout: float, *, quiet: bool) -> None:
    if not wishes:
        return
    # These load NumPy, which describing a pool has no need of.
    from ipyray._pools.foresight import foresight
    from ipyray.backends.insights.placing.asks import Ask, Gang

    progress = Progress(timeout, quiet=quiet)
    try:
        with foresight() as watching:
            names = listing(wish.name for wish in wishes)
            request = tuple(
                Gang((Ask.of(x.bundle),) * size, "STRICT_PACK") for x in wishes for size in x.sizes
            )
            watching.refuse_impossible(request, names, timeout)
            _ask(wishes)
            _await_groups(wishes, device, progress, watching)
        ranked = [_ranked(wish) for wish in wishes]
        found = iter(_probe([slot for slots in ranked for slot in slots], device, progress))
        for wish, slots in zip(wishes, ranked, strict=True):
            wish.placement.device = device
            wish.placement.slots = [slot._replace(device=next(found)) for slot in slots]
            nodes = count(len({slot.node_id for slot in slots}), "node")
            progress.say(f"{wish.name}: {count(len(slots), device)} on {nodes}")
    except BaseException as error:
        try:
            remove([wish.placement for wish in wishes])
        except IpyrayError as failure:
            error.add_note(f"However, cleaning up failed. {failure}")
        raise


def remove(placements: Sequence[Placement]) -> None:
    """Each group is tried, also after one has failed. One that fails stays noted."""
    failure = None
    for placement in placements:
        placement.slots = []
        for name, group in list(placement.made.items()):
            try:
                _remove(name, group)
            except Exception as error:
                failure = failure or error
            else:
                del placement.made[name]
    if failure is not None:
        raise IpyrayError(
            f"Ray did not remove a group ({type(failure).__name__}). Call destroy() again; "
            "the groups also go when this job ends."
        ) from failure


def _remove(name: str, group: Any) -> None:
    if not _connected():
        return  # it went with its job
    import ray

    if group is None:
        with contextlib.suppress(ValueError):  # the request never left
            group = ray.util.get_placement_group(name)
    if group is not None and exists(group):
        ray.util.remove_placement_group(group)


def _ask(wishes: Sequence[Wish]) -> None:
    """The largest first, or a small group might take part of the only node that fits it."""
    import ray

    groups = [(size, wish, index) for wish in wishes for index, size in enumerate(wish.sizes)]
    for size, wish, index in sorted(groups, key=lambda x: (-x[0], -x[1].bundle["CPU"])):
        name = own_pools.group_name(wish.name, index, len(wish.sizes), wish.key)
        made, bundles = wish.placement.made, [dict(wish.bundle) for _ in range(size)]
        made[name] = None
        made[name] = wish.groups[index] = ray.util.placement_group(bundles, "STRICT_PACK", name)


def _await_groups(
    wishes: Sequence[Wish], device: str, progress: Progress, watching: "Foresight"
) -> None:
    waiting = [(wish, index) for wish in wishes for index in range(len(wish.sizes))]
    total = len(waiting)
    while True:
        states = [_table(wish.groups[index]).get("state") for wish, index in waiting]
        if "REMOVED" in states:
            name = waiting[states.index("REMOVED")][0].name
            raise IpyrayError(f"A group of {name} was removed as it waited. Call create() again.")
        waiting = [one for one, state in zip(waiting, states, strict=True) if state != "CREATED"]
        if not waiting:
            return
        needs = dict.fromkeys(_need(wish, index, device) for wish, index in waiting)
        state = f"{total - len(waiting)} of {count(total, 'group')} placed; "
        why = watching.reason({wish.groups[index].id.hex() for wish, index in waiting})
        state += f"{listing(needs, 3, '; ')}. {why}".strip()
        if progress.overdue:
            raise PoolTimeoutError(
                f"After {number(progress.timeout)} s, {state} Nothing "
                "stays reserved. Ask for less, free some devices, or allow a longer timeout."
            )
        progress.waiting(state)
        time.sleep(_POLL)


def _need(wish: Wish, index: int, device: str) -> str:
    size = wish.sizes[index]
    cpus = count(size * wish.bundle["CPU"], "CPU")
    return f"{wish.name} waits for {count(size, device)} and {cpus} on one node"


def _ranked(wish: Wish) -> list[Slot]:
    import ray

    ips = {node["NodeID"]: node["NodeManagerAddress"] for node in ray.nodes()}
    nodes = {index: _table(group)["bundles_to_node_id"][0] for index, group in wish.groups.items()}
    if not all(node in ips for node in nodes.values()):
        raise IpyrayError(f"{wish.name} lost a node as it was placed. Call create() again.")
    order = sorted(nodes, key=lambda i: own_pools.group_order(ips[nodes[i]], nodes[i], i))
    return [
        Slot(wish.groups[index], bundle, nodes[index], ips[nodes[index]])
        for index in order
        for bundle in range(wish.sizes[index])
    ]


def _probe(slots: Sequence[Slot], device: str, progress: Progress) -> list[str]:
    """Actors, not tasks: Ray keeps the GPU of a dead actor on record, where watchers find it."""
    import ray
    from ray.util.scheduling_strategies import PlacementGroupSchedulingStrategy

    class IpyrayProbe:  # local, so that it is sent whole to nodes that lack ipyray
        def find(self) -> tuple[str, list[str]]:
            context = ray.get_runtime_context()
            return context.get_node_id(), context.get_accelerator_ids()[device]

    kind = ray.remote(num_cpus=0, **asking_for(device, 1))(IpyrayProbe)
    places = (PlacementGroupSchedulingStrategy(slot.group, slot.bundle) for slot in slots)
    probes = [kind.options(scheduling_strategy=place).remote() for place in places]
    answers = [probe.find.remote() for probe in probes]
    while ray.wait(answers, num_returns=len(answers), timeout=_POLL)[1]:
        if progress.overdue:
            raise PoolTimeoutError(
                f"The groups were placed, but after {number(progress.timeout)} s a worker process "
                "had not started in each. Nothing stays reserved. Allow a longer timeout."
            )
        progress.waiting(f"Placed; finding the ids of {count(len(slots), device)}")
    try:
        found = ray.get(answers)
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
