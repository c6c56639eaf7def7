"""Warns about two placements that slow work down without causing an error.

Ranks are "scattered" if neighbouring ranks are on different nodes without need. GPUs are "doubled
up" if several actors use one GPU although each has a GPU reserved.
"""

import itertools
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.core.text import listing
from ipyray.backends.subjects.placement.pools.parts import Group, PoolMember, declared_devices

NodeNames = Mapping[str, str]
"""The names of nodes, by id."""
_Teams = Mapping[tuple[str, Hashable], list[PoolMember]]


class PoolWarnings(NamedTuple):
    scattered: str | None
    doubled_up: str | None


def find_warnings(
    groups: Sequence[Group],
    members: Sequence[PoolMember],
    names: NodeNames,
    *,
    is_unrecognised: bool = False,
) -> PoolWarnings:
    """The warnings for one pool, or for one group that no rule recognises.

    If the actors of such a group have no ranks, its bundles are checked, since ranks often follow
    bundle indices.
    """
    teams = _teams(members)
    if is_unrecognised and all(member.rank is None for member in members):
        scattered = _scattered_bundles(groups[0], names)
    else:
        scattered = _scattered_ranks(teams, names)
    return PoolWarnings(scattered, _doubled_up(teams, names) or _same_device_named(members, names))


def _teams(members: Sequence[PoolMember]) -> _Teams:
    """The placed actors, by role and team."""
    found = defaultdict(list)
    for member in members:
        if member.actor.row.node_id:
            found[member.role or member.actor.short_class, member.team].append(member)
    return found


def _scattered_ranks(teams: _Teams, names: NodeNames) -> str | None:
    for (role, _), team in teams.items():
        ranks = {x.rank: x.actor.row.node_id or "" for x in team if x.rank is not None}
        if len(ranks) == len(team) and (where := _interleaved(ranks, names)):
            return f"The ranks of {role} are scattered: {where}.{_split_pairs_note(ranks, 'The')}"
    return None


def _scattered_bundles(group: Group, names: NodeNames) -> str | None:
    """A group that asked for a spread strategy gets no warning."""
    nodes = {
        bundle.bundle_index: bundle.node_id
        for bundle, size in zip(group.bundles, group.sizes, strict=True)
        if bundle.node_id and any(kind in size for kind in DEVICE_KINDS)
    }
    if "PACK" not in (group.row.strategy or "") or not (where := _interleaved(nodes, names)):
        return None
    crossing = _split_pairs_note(nodes, "If rank equals bundle index, the")
    return f"Its bundles are scattered: {where}.{crossing}"


def _interleaved(nodes: Mapping[int, str], names: NodeNames) -> str | None:
    """Say which positions are on which node, if they leave a node and later return to it."""
    order = sorted(nodes)
    node_runs = [node for node, _ in itertools.groupby(order, nodes.__getitem__)]
    if len(node_runs) == len(set(node_runs)):
        return None
    positions_by_node = defaultdict(list)
    for position in order:
        positions_by_node[nodes[position]].append(position)
    parts = (
        f"{listing(positions)} on {names.get(node, node[:8])}"
        for node, positions in positions_by_node.items()
    )
    return listing(parts, 3, "; ")


def _split_pairs_note(nodes: Mapping[int, str], opening: str) -> str:
    pairs = (first for first in sorted(nodes) if first % 2 == 0 and first + 1 in nodes)
    split = [f"{first}–{first + 1}" for first in pairs if nodes[first] != nodes[first + 1]]
    if not split:
        return ""
    which = f"pair {split[0]} crosses" if len(split) == 1 else f"pairs {listing(split)} cross"
    return f" {opening} {which} nodes, which slows tensor parallelism."


def _doubled_up(teams: _Teams, names: NodeNames) -> str | None:
    """Find actors of one role that share a GPU, although a GPU is reserved for each of them."""
    found = []
    for (role, _), team in teams.items():
        holders: dict[tuple[str | None, str], list[PoolMember]] = defaultdict(list)
        for member in team:
            row = member.actor.row
            for gpu in declared_devices(member.actor) or row.gpu_ids:
                holders[row.node_id, str(gpu)].append(member)
        shared = {place: sharing for place, sharing in holders.items() if len(sharing) > 1}
        for (node, gpu), sharing in shared.items() if shared and _has_gpu_each(team) else ():
            if not (_share_on_purpose(sharing) or _pick_from_one_list(sharing)):
                ranks = sorted(member.rank for member in sharing if member.rank is not None)
                known = len(ranks) == len(sharing)
                subject = f"ranks {listing(ranks)} of" if known else f"{len(sharing)} ×"
                found.append(f"GPU {gpu} of {names.get(node or '', 'a node')} has {subject} {role}")
    if not found:
        return None
    where = listing(sorted(found), 3, "; ")
    return f"GPUs are doubled up, though one is reserved for each actor: {where}."


def _has_gpu_each(team: Sequence[PoolMember]) -> bool:
    groups = {member.group for member in team if member.group}
    return len(team) <= sum(size.get("GPU", 0) for group in groups for size in group.sizes) + 1e-4


def _same_device_named(members: Sequence[PoolMember], names: NodeNames) -> str | None:
    """Find actors that name the same device, although each has its own bundle."""
    users: dict[tuple[str | None, str], list[PoolMember]] = defaultdict(list)
    for member in members:
        row = member.actor.row
        if row.node_id and row.visible_device and member.actor.pinned and _bundle_gpus(member) >= 1:
            users[row.node_id, row.visible_device].append(member)
    found = []
    for (node, gpu), sharing in users.items():
        if len({(x.group, x.actor.row.bundle_index) for x in sharing}) > 1:
            roles = listing(sorted({x.role or x.actor.short_class for x in sharing}))
            found.append(f"GPU {gpu} of {names.get(node or '', 'a node')} is named by {roles}")
    if not found:
        return None
    where = listing(sorted(found), 3, "; ")
    return f"Actors in different bundles name the same GPU in their runtime environments: {where}."


def _pick_from_one_list(sharing: Sequence[PoolMember]) -> bool:
    """Whether the actors all name the same devices, with enough for each to pick its own."""
    lists = {declared_devices(member.actor) for member in sharing}
    needed = sum(max(1, member.actor.resources.get("GPU", 0)) for member in sharing)
    return len(lists) == 1 and needed <= len(lists.pop())


def _share_on_purpose(sharing: Sequence[PoolMember]) -> bool:
    """Whether these actors were meant to share a GPU.

    They were if their bundles have fractions of a GPU, or if they have the same rank and were all
    sent to one bundle with one GPU.
    """
    places = {
        (member.actor.row.placement_group_id, member.actor.row.bundle_index) for member in sharing
    }
    largest = max(map(_bundle_gpus, sharing))
    one_rank = len({member.rank for member in sharing}) == 1
    sent_to_one_bundle = len(places) == 1 and all(member.actor.pinned for member in sharing)
    return largest < 1 or (sent_to_one_bundle and largest == 1 and one_rank)


def _bundle_gpus(member: PoolMember) -> float:
    sizes, index = member.group.sizes if member.group else [], member.actor.row.bundle_index or 0
    return sizes[index].get("GPU", 0) if index < len(sizes) else 0
