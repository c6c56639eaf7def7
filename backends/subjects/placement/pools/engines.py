"""Finds the bundles that an inference engine uses, although no actor is in them.

An engine on several GPUs may be a single actor, which starts its other processes itself. Ray does
not report how many GPUs the engine uses, so that is worked out from where the engines are.
"""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.subjects.placement.pools.parts import (
    Group,
    MembersByGroup,
    PoolMember,
    declared_devices,
)
from ipyray.backends.subjects.placement.schema import Bundle

SWIFT_SERVER = re.compile(r"swift_(rollout|teacher)_server_\d+_\d+")
BundleKey = tuple[str, int]
"""A group's id and a bundle's index."""


def _device_bundles(group: Group) -> Iterator[Bundle]:
    """The bundles that are placed and have exactly one device."""
    for bundle, size in zip(group.bundles, group.sizes, strict=True):
        if bundle.node_id and any(size.get(kind) == 1 for kind in DEVICE_KINDS):
            yield bundle


def bundles_of_engines(
    members_by_group: MembersByGroup, actors: Iterable[ActorRecord]
) -> set[BundleKey]:
    """The bundles used by engines whose actor is only in the first, as in slime and SkyRL."""
    engines = {}
    for group, members in members_by_group.items():
        group_engines = [x for x in members if x.rule and x.rule.is_multi_bundle_engine(x)]
        # With Ray as its executor, vLLM puts a worker of its own in each bundle.
        if group and group_engines and not any(x.role == "vLLM worker" for x in members):
            engines[group.row.placement_group_id] = group, group_engines
    group_actors = defaultdict(list)
    for actor in actors if engines else ():
        group_actors[actor.row.placement_group_id].append(actor)
    return {
        (key, index)
        for key, (group, group_engines) in engines.items()
        for index in _indices_of_engines(group, group_engines, group_actors[key])
    }


def _indices_of_engines(
    group: Group, engines: Sequence[PoolMember], group_actors: Sequence[ActorRecord]
) -> set[int]:
    """Each engine uses the bundles up to the next engine on its node, alive or dead."""
    classes = {member.actor.short_class for member in engines}
    starts = {x.row.bundle_index for x in group_actors if x.short_class in classes}
    running = {x.actor.row.bundle_index for x in engines if x.actor.row.node_id}
    spans, gaps = [], set()
    for order in _bundle_order_by_node(group, group_actors):
        positions = [position for position, index in enumerate(order) if index in starts]
        gaps |= {second - first for first, second in itertools.pairwise(positions)}
        spans += [order[first:end] for first, end in itertools.pairwise([*positions, len(order)])]
    # Where engines are evenly spaced, the last on a node is no larger than the others.
    size = gaps.pop() if len(gaps) == 1 else None
    return {index for span in spans if span[0] in running for index in span[:size]}


def _bundle_order_by_node(group: Group, group_actors: Sequence[ActorRecord]) -> Iterator[list[int]]:
    """Each node's bundle indices, sorted by GPU as these frameworks sort them."""
    gpus = {x.row.bundle_index: x.row.gpu_ids for x in group_actors if x.row.gpu_ids}
    nodes = defaultdict(list)
    for bundle in _device_bundles(group):
        nodes[bundle.node_id].append(bundle.bundle_index)
    for indices in nodes.values():
        yield sorted(indices, key=gpus.__getitem__) if all(x in gpus for x in indices) else indices


def bundles_of_swift_servers(
    groups: Iterable[Group], members_by_group: MembersByGroup
) -> dict[BundleKey, str]:
    """The role of the ms-swift server that uses each bundle.

    ms-swift reserves a pool for its servers, but starts them outside any group. It starts them on
    that pool's nodes, and gives them that pool's devices.
    """
    devices: dict[tuple[str | None, str | None], dict[str, str]] = defaultdict(dict)
    for member in members_by_group.get(None, ()):
        row = member.actor.row
        if row.node_id and (match := SWIFT_SERVER.fullmatch(row.name or "")):
            for device in declared_devices(member.actor):
                devices[row.job_id, row.node_id][device] = match[1]
    if not devices:
        return {}
    for member in itertools.chain.from_iterable(members_by_group.values()):
        row = member.actor.row
        if member.group:  # a server may share the GPUs of the training workers
            devices[row.job_id, row.node_id].pop(row.visible_device or "", None)
    roles = {place: Counter(role_by_device.values()) for place, role_by_device in devices.items()}
    found: dict[BundleKey, str] = {}
    for group in groups:
        bundles = [] if members_by_group.get(group) else list(_device_bundles(group))
        if len({bundle.node_id for bundle in bundles}) != 1:
            continue
        unmatched = roles.get((group.row.job_id, bundles[0].node_id), Counter())
        if role := next((role for role, count in unmatched.items() if count >= len(bundles)), None):
            unmatched[role] -= len(bundles)
            found |= {(x.placement_group_id, x.bundle_index): role for x in bundles}
    return found
