"""What an adapter tells of a cluster, before the collector joins it into rows."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

from ipyray.backends.model.capacity import NodeResource
from ipyray.backends.model.launches import Launches
from ipyray.backends.model.limits import MAX_NAME_CHARS
from ipyray.backends.model.llm import LLMProcessor
from ipyray.backends.model.row import MAX_TIME
from ipyray.backends.model.work import Bundle, Demand, PlacementGroup

T = TypeVar("T")
U = TypeVar("U")

Lacks = list[str]
"""Each reading is given one, for sentences on what it had to leave out."""

SHAPE_LIMIT = 100
"""From about this many waiting shapes on, Ray silently drops and undercounts them."""


def converted(rows: Iterable[T], convert: Callable[[T], U], what: str, lacks: Lacks) -> Iterator[U]:
    """A row that makes no sense costs that row, and no other."""
    total = bad = 0
    for row in rows:
        total += 1
        try:
            made = convert(row)
        except (ValueError, LookupError, TypeError, OverflowError):
            bad += 1
        else:
            yield made
    if bad:
        lacks.append(f"{bad:,} of {total:,} {what} could not be understood, and are left out.")


def seconds(milliseconds: float | None) -> float | None:
    if milliseconds and not 0 < milliseconds <= 1000 * MAX_TIME:
        raise ValueError("not a time")
    return milliseconds / 1000 if milliseconds else None


def name_of(text: str | None) -> str | None:
    return text[:MAX_NAME_CHARS] if text else None


def shapes_lack(listed: int) -> Lacks:
    lack = f"Ray lists {listed} shapes of waiting work, its limit; it drops and undercounts others."
    return [lack] * (listed >= SHAPE_LIMIT)


def demand(
    kind: str,
    resources: Mapping[str, float],
    many: int,
    group: str | None = None,
    bundle: int | None = None,
    selector: Mapping[str, str] | None = None,
) -> Demand:
    """Its id follows from its shape."""
    sized, rules = {k: float(x) for k, x in sorted(resources.items())}, dict(selector or {})
    shape = json.dumps([kind, sized, group, bundle, rules], sort_keys=True)
    return Demand(
        demand_id=hashlib.sha256(shape.encode()).hexdigest()[:16],
        kind=kind,
        resources=sized,
        label_selector=rules,
        num_waiting=many,
        placement_group_id=group,
        bundle_index=bundle,
    )


def summed(demands: Iterable[Demand]) -> list[Demand]:
    found: dict[str, Demand] = {}
    for row in demands:
        was = found.get(row.demand_id)
        found[row.demand_id] = (
            row.replace(num_waiting=row.num_waiting + was.num_waiting) if was else row
        )
    return list(found.values())


@dataclass(frozen=True)
class About:
    ray_version: str | None
    dashboard_port: int | None
    autoscaler_v2: bool


@dataclass(frozen=True)
class NodeRecord:
    node_id: str
    ip: str | None
    node_type: str | None
    cloud_id: str | None
    alive: bool
    is_head: bool
    labels: dict[str, str]
    totals: dict[str, float]
    start_time: float
    end_time: float | None
    death: str | None
    logs_dir: str
    end_reason: str | None = None
    odd_state: str | None = None
    """One that is neither ALIVE nor DEAD, from a later Ray."""


def logs_dir(raylet_socket: str) -> str:
    """Older Rays do not name their session folder, but the raylet's socket is in it."""
    return str(PurePosixPath(raylet_socket).parent.parent / "logs")


def oldest_first(nodes: Iterable[NodeRecord]) -> dict[str, NodeRecord]:
    return {x.node_id: x for x in sorted(nodes, key=lambda x: (x.start_time, x.node_id))}


@dataclass(frozen=True)
class NodeLoad:
    resources: list[NodeResource]
    idle_seconds: float | None = None
    draining: bool = False
    activity: tuple[str, ...] = ()


class WaitingGroups(NamedTuple):
    strategy: str
    sizes: Sequence[tuple[Mapping[str, float], int]]
    """Each size of bundle, and how many a group has of it."""
    many: int


@dataclass(frozen=True)
class Sums:
    """What the dashboard's text tells in place of the GCS's details."""

    in_groups: Mapping[tuple[str, str], float]
    """What is used inside groups, by node and resource."""
    grouped: Mapping[str, int]
    """How many of each demand wait inside a group, by demand id."""
    waiting_groups: Sequence[WaitingGroups]


@dataclass(frozen=True)
class Status:
    loads: dict[str, NodeLoad]
    """Of living nodes, by node id."""
    bundle_use: dict[tuple[str, int, str], float]
    """By group, bundle index and resource."""
    demands: list[Demand]
    demand_lacks: Lacks
    launches: Launches
    sums: Sums | None = None


@dataclass(frozen=True)
class V1Report:
    launches: Launches
    types: dict[str, str]
    """Node types by IP address or, with some providers, by node id."""
    standing: Sequence[Demand] = ()


def scales(types: Mapping[str, str]) -> bool:
    """With no autoscaler, Ray's monitor still reports, and makes up a type for each node."""
    return not all(re.fullmatch(r"node_[0-9a-f]{56}", name) for name in types.values())


@dataclass(frozen=True)
class Reservation:
    """When a group was asked for and when it was placed. It outlives the group's removal."""

    group_id: str
    asked: float
    placed: float | None
    size: int
    first_bundle: dict[str, float] | None = None
    job_id: str | None = None


class GroupRecord(NamedTuple):
    row: PlacementGroup
    bundles: list[tuple[Bundle, dict[str, float]]]
    reservation: Reservation


def group_record(
    row: PlacementGroup, bundles: Iterable[tuple[Bundle, Mapping[str, float]]], latency_us: int
) -> GroupRecord:
    ordered = sorted(bundles, key=lambda pair: pair[0].bundle_index)
    sized = [(bundle, dict(sorted(size.items()))) for bundle, size in ordered]
    if not all(0 <= amount < 1e30 for _, size in sized for amount in size.values()):
        raise ValueError("not an amount")
    asked = row.created_time or 0
    placed, first = asked + latency_us / 1e6 if latency_us else None, sized[0][1] if sized else None
    reservation = Reservation(row.placement_group_id, asked, placed, len(sized), first, row.job_id)
    return GroupRecord(row, [] if row.state == "REMOVED" else sized, reservation)


@dataclass(frozen=True)
class Groups:
    groups: list[PlacementGroup]
    bundles: list[tuple[Bundle, dict[str, float]]]
    reservations: dict[str, list[Reservation]] = field(default_factory=dict)
    """By the actor that made them, oldest first; under "" if that is not known."""

    @classmethod
    def of(cls, records: Iterable[GroupRecord], *, makers_known: bool = True) -> "Groups":
        found = cls([], [])
        # Ray's own order differs from one call to the next, which would pass for a change.
        for row, bundles, reservation in sorted(
            records, key=lambda x: (x[0].created_time or 0, x[0].placement_group_id)
        ):
            if row.creator_actor_id or not makers_known:
                found.reservations.setdefault(row.creator_actor_id or "", []).append(reservation)
            if row.state != "REMOVED":
                found.groups.append(row)
                found.bundles.extend(bundles)
        for reservations in found.reservations.values():
            reservations.sort(key=lambda reservation: reservation.asked)
        return found


@dataclass(frozen=True)
class Telemetry:
    processors: list[LLMProcessor]
    problem: str | None = None
