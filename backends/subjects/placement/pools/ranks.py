"""The ranks of OpenRLHF and vLLM, which do not simply follow the order of bundles."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.subjects.placement.pools.parts import PoolMember, Ranks

VLLM_NAME = re.compile(
    r"vllm_Worker_(.+?)(?:_TP(\d{1,6}))?(?:_PP(\d{1,6}))?(?:_PCP(\d{1,6}))?", re.DOTALL
)


def openrlhf(members: Sequence[PoolMember], _is_complete: bool) -> Ranks:
    """A model's rank is the index of its bundle, and so is the rank of an engine on one GPU.

    An engine on several GPUs holds none itself. Such engines take consecutive bundles, node by
    node.
    """
    group = members[0].group
    bundles = [member.actor.row.bundle_index for member in members]
    pinned = [(member, i) for member, i in zip(members, bundles, strict=True) if i is not None]
    if members[0].role != "rollout" or members[0].actor.resources.get("GPU"):
        return [(member, index, "inferred") for member, index in pinned]
    if group is None or group.row.state != "CREATED":
        return []
    node_numbers: dict[str | None, int] = {}
    node_of_bundle = {
        x.bundle_index: node_numbers.setdefault(x.node_id, len(node_numbers)) for x in group.bundles
    }
    first_bundles = sorted(node_of_bundle, key=node_of_bundle.__getitem__)[
        :: max(1, len(node_of_bundle) // len(members))
    ]
    if sorted(first_bundles) != sorted(index for _, index in pinned):
        return []  # an engine is missing
    ranks = {index: rank for rank, index in enumerate(first_bundles)}
    return [(member, ranks[index], "inferred") for member, index in pinned]


def vllm_engine(actor: ActorRecord) -> Hashable:
    match = VLLM_NAME.fullmatch(actor.row.name or "")
    return match[1] if match else actor.owner_worker_id


def vllm(members: Sequence[PoolMember], is_complete: bool) -> Ranks:
    names = [VLLM_NAME.fullmatch(member.actor.row.name or "") for member in members]
    coordinates = [[int(part or 0) for part in name.groups()[1:]] for name in names if name]
    if len(coordinates) == len(members):
        return _ranks_from_names(members, coordinates, is_complete)
    return _ranks_by_node(members) if is_complete else []


def _ranks_from_names(
    members: Sequence[PoolMember], coordinates: list[list[int]], is_complete: bool
) -> Ranks:
    """A worker's name gives its tensor, pipeline and context parallel ranks.

    Combining them needs the length of each axis, which is known only if no worker is missing.
    """
    tensor, pipeline, context = (max(axis) + 1 for axis in zip(*coordinates, strict=True))
    if pipeline * context > 1 and not (is_complete and tensor * pipeline * context == len(members)):
        return []
    return [
        (member, t + tensor * (p + pipeline * c), "reported")
        for member, (t, p, c) in zip(members, coordinates, strict=True)
    ]


def _ranks_by_node(members: Sequence[PoolMember]) -> Ranks:
    """vLLM ranks the engine's node first, then nodes with fewer workers, then by address text."""
    if any(member.actor.row.node_id is None for member in members):
        return []
    workers_by_ip = Counter(member.actor.ip for member in members)

    def order(member: PoolMember) -> tuple[bool, int, str, int]:
        actor = member.actor
        return (
            actor.ip != actor.owner_ip,
            workers_by_ip[actor.ip],
            actor.ip or "",
            actor.row.bundle_index or 0,
        )

    return [(member, rank, "inferred") for rank, member in enumerate(sorted(members, key=order))]
