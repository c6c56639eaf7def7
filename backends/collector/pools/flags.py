"""Two placements that cost speed in silence: ranks scattered over nodes, and GPUs doubled up."""

import itertools
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from ipyray.backends.collector.pools.parts import Group, Seat
from ipyray.backends.model.resource_names import DEVICE_KINDS
from ipyray.backends.model.text import listing

Names = Mapping[str, str]
"""Of nodes, by id."""
_Teams = Mapping[tuple[str, Hashable], list[Seat]]


class Flags(NamedTuple):
    scattered: str | None
    doubled_up: str | None


def flags_of(
    groups: Sequence[Group], seats: Sequence[Seat], names: Names, *, plain: bool = False
) -> Flags:
    """`plain` is for one group that no rule knows, whose ranks may well follow its bundles."""
    teams = _teams(seats)
    if plain and all(seat.rank is None for seat in seats):
        scattered = _scattered_bundles(groups[0], names)
    else:
        scattered = _scattered_ranks(teams, names)
    return Flags(scattered, _doubled_up(teams, names))


def _teams(seats: Sequence[Seat]) -> _Teams:
    """The placed actors of each role."""
    found = defaultdict(list)
    for seat in seats:
        if seat.actor.row.node_id:
            found[seat.role or seat.actor.short_class, seat.team].append(seat)
    return found


def _scattered_ranks(teams: _Teams, names: Names) -> str | None:
    for (role, _), team in teams.items():
        ranks = {x.rank: x.actor.row.node_id or "" for x in team if x.rank is not None}
        if len(ranks) == len(team) and (where := _interleaved(ranks, names)):
            return f"The ranks of {role} are scattered: {where}.{_crossing(ranks, 'The')}"
    return None


def _scattered_bundles(group: Group, names: Names) -> str | None:
    """A group that was asked to spread is left alone."""
    nodes = {
        bundle.bundle_index: bundle.node_id
        for bundle, size in zip(group.bundles, group.sizes, strict=True)
        if bundle.node_id and any(kind in size for kind in DEVICE_KINDS)
    }
    if "PACK" not in (group.row.strategy or "") or not (where := _interleaved(nodes, names)):
        return None
    crossing = _crossing(nodes, "If rank equals bundle index, the")
    return f"Its bundles are scattered: {where}.{crossing}"


def _interleaved(nodes: Mapping[int, str], names: Names) -> str | None:
    """Who is where, if a node is left and then returned to."""
    order = sorted(nodes)
    runs = [node for node, _ in itertools.groupby(order, nodes.__getitem__)]
    if len(runs) == len(set(runs)):
        return None
    held = defaultdict(list)
    for position in order:
        held[nodes[position]].append(position)
    parts = (f"{listing(own)} on {names.get(node, node[:8])}" for node, own in held.items())
    return listing(parts, 3, "; ")


def _crossing(nodes: Mapping[int, str], lead: str) -> str:
    pairs = (first for first in sorted(nodes) if first % 2 == 0 and first + 1 in nodes)
    split = [f"{first}–{first + 1}" for first in pairs if nodes[first] != nodes[first + 1]]
    if not split:
        return ""
    which = f"pair {split[0]} crosses" if len(split) == 1 else f"pairs {listing(split)} cross"
    return f" {lead} {which} nodes, which slows tensor parallelism."


def _doubled_up(teams: _Teams, names: Names) -> str | None:
    """Actors of one role on one GPU, though a GPU is reserved for each of them."""
    found = []
    for (role, _), team in teams.items():
        groups = {seat.group for seat in team if seat.group}
        if len(team) > sum(size.get("GPU", 0) for group in groups for size in group.sizes) + 1e-4:
            continue
        holders: dict[tuple[str | None, int | str], list[Seat]] = defaultdict(list)
        for seat in team:
            row = seat.actor.row
            told = [row.visible_device] if seat.borrows and row.visible_device else ()
            for gpu in row.gpu_ids or told:
                holders[row.node_id, gpu].append(seat)
        for (node, gpu), sharing in holders.items():
            if len(sharing) > 1 and not _on_purpose(sharing):
                ranks = sorted(seat.rank for seat in sharing if seat.rank is not None)
                known = len(ranks) == len(sharing)
                who = f"ranks {listing(ranks)} of" if known else f"{len(sharing)} ×"
                found.append(f"GPU {gpu} of {names.get(node or '', 'a node')} has {who} {role}")
    if not found:
        return None
    where = listing(sorted(found), 3, "; ")
    return f"GPUs are doubled up, though one is reserved for each actor: {where}."


def _on_purpose(sharing: Sequence[Seat]) -> bool:
    """They were sent to one small bundle, and are not different ranks; or their bundles share."""
    places = {(seat.actor.row.placement_group_id, seat.actor.row.bundle_index) for seat in sharing}
    largest = max(map(_bundle_gpus, sharing))
    one_rank = len({seat.rank for seat in sharing}) == 1
    sent = len(places) == 1 and all(seat.actor.pinned for seat in sharing)
    return largest < 1 or (sent and largest == 1 and one_rank)


def _bundle_gpus(seat: Seat) -> float:
    sizes, index = seat.group.sizes if seat.group else [], seat.actor.row.bundle_index or 0
    return sizes[index].get("GPU", 0) if index < len(sizes) else 0
