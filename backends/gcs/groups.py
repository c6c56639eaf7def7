"""The GCS's list of placement groups."""

from collections import defaultdict
from dataclasses import dataclass

from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.protocol import Message, enum_name, hex_id
from ipyray.backends.model import Bundle, PlacementGroup


@dataclass(frozen=True)
class Reservation:
    """When a group was asked for and when it was placed. It outlives the group's removal."""

    group_id: str
    asked: float
    placed: float | None
    size: int
    first_bundle: dict[str, float] | None = None


@dataclass(frozen=True)
class Groups:
    groups: list[PlacementGroup]
    bundles: list[tuple[Bundle, dict[str, float]]]
    reservations: dict[str, list[Reservation]]
    """By the actor that made them, oldest first."""


def read_groups(gcs: GcsClient) -> Groups:
    reply = gcs.call("PlacementGroupInfoGcsService", "GetAllPlacementGroup")
    found = Groups([], [], defaultdict(list))
    for group in reply.placement_group_table_data:
        group_id, state = group.placement_group_id.hex(), enum_name(group, "state")
        asked = group.stats.creation_request_received_ns / 1e9
        if creator := hex_id(group.creator_actor_id):
            latency = group.stats.end_to_end_creation_latency_us / 1e6
            placed = asked + latency if latency else None
            first = next((dict(sorted(x.unit_resources.items())) for x in group.bundles), None)
            found.reservations[creator].append(
                Reservation(group_id, asked, placed, len(group.bundles), first)
            )
        if state == "REMOVED":
            continue
        found.groups.append(
            PlacementGroup(
                placement_group_id=group_id,
                name=group.name or None,
                state=state,
                strategy=enum_name(group, "strategy"),
                job_id=hex_id(group.creator_job_id),
                is_detached=group.is_detached,
                created_time=asked or None,
                creator_actor_id=creator,
            )
        )
        bundles = sorted(group.bundles, key=lambda bundle: bundle.bundle_id.bundle_index)
        found.bundles.extend(_bundle(group_id, bundle) for bundle in bundles)
    for reservations in found.reservations.values():
        reservations.sort(key=lambda reservation: reservation.asked)
    return found


def _bundle(group_id: str, bundle: Message) -> tuple[Bundle, dict[str, float]]:
    row = Bundle(
        placement_group_id=group_id,
        bundle_index=bundle.bundle_id.bundle_index,
        node_id=hex_id(bundle.node_id),
        label_selector=dict(bundle.label_selector),
    )
    return row, dict(sorted(bundle.unit_resources.items()))
