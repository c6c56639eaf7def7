"""Ranks that do not simply follow the order of bundles."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence

from ipyray.backends.collector.pools.parts import Ranks, Seat
from ipyray.backends.model.actor_records import ActorRecord

VLLM_NAME = re.compile(
    r"vllm_Worker_(.+?)(?:_TP(\d{1,6}))?(?:_PP(\d{1,6}))?(?:_PCP(\d{1,6}))?", re.DOTALL
)


def openrlhf(seats: Sequence[Seat], _whole: bool) -> Ranks:
    """A model's rank is its bundle's index, and so is that of an engine on one GPU.

    An engine on several holds none itself. Such engines take the bundles in runs, node by node.
    """
    group = seats[0].group
    bundles = [seat.actor.row.bundle_index for seat in seats]
    pinned = [(seat, i) for seat, i in zip(seats, bundles, strict=True) if i is not None]
    if seats[0].role != "rollout" or seats[0].actor.resources.get("GPU"):
        return [(seat, index, "inferred") for seat, index in pinned]
    if group is None or group.row.state != "CREATED":
        return []
    first: dict[str | None, int] = {}
    node = {x.bundle_index: first.setdefault(x.node_id, len(first)) for x in group.bundles}
    firsts = sorted(node, key=node.__getitem__)[:: max(1, len(node) // len(seats))]
    if sorted(firsts) != sorted(index for _, index in pinned):
        return []  # an engine is missing
    ranks = {index: rank for rank, index in enumerate(firsts)}
    return [(seat, ranks[index], "inferred") for seat, index in pinned]


def vllm_engine(actor: ActorRecord) -> Hashable:
    named = VLLM_NAME.fullmatch(actor.row.name or "")
    return named[1] if named else actor.owner_worker_id


def vllm(seats: Sequence[Seat], whole: bool) -> Ranks:
    names = [VLLM_NAME.fullmatch(seat.actor.row.name or "") for seat in seats]
    places = [[int(part or 0) for part in name.groups()[1:]] for name in names if name]
    if len(places) == len(seats):
        return _named(seats, places, whole)
    return _by_node(seats) if whole else []


def _named(seats: Sequence[Seat], places: list[list[int]], whole: bool) -> Ranks:
    """Each name has a place on three axes. Their lengths are known only if no worker is missing."""
    tensor, pipeline, context = (max(axis) + 1 for axis in zip(*places, strict=True))
    if pipeline * context > 1 and not (whole and tensor * pipeline * context == len(seats)):
        return []
    return [
        (seat, t + tensor * (p + pipeline * c), "reported")
        for seat, (t, p, c) in zip(seats, places, strict=True)
    ]


def _by_node(seats: Sequence[Seat]) -> Ranks:
    """The engine's own node first, then nodes with fewer workers, then by address as text."""
    if any(seat.actor.row.node_id is None for seat in seats):
        return []
    sizes = Counter(seat.actor.ip for seat in seats)

    def order(seat: Seat) -> tuple[bool, int, str, int]:
        actor = seat.actor
        return (
            actor.ip != actor.owner_ip,
            sizes[actor.ip],
            actor.ip or "",
            actor.row.bundle_index or 0,
        )

    return [(seat, rank, "inferred") for rank, seat in enumerate(sorted(seats, key=order))]
