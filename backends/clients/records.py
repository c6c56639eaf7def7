"""What the clients read from a cluster, before the collector turns it into rows."""

import contextlib
import hashlib
import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

from ipyray.backends.clients.launches import Launches
from ipyray.backends.clients.sweep_start import SweepStart
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.limits import MAX_NAME_CHARS
from ipyray.backends.core.log import log_traceback
from ipyray.backends.core.problems import Problem
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup
from ipyray.backends.subjects.resources.schema import NodeResource
from ipyray.backends.subjects.waiting.schema import Demand

T = TypeVar("T")
U = TypeVar("U")

MissingData = list[Problem]
"""Each reading is given such a list, and adds to it what it had to leave out."""

SHAPE_LIMIT = 100
"""From about this many waiting shapes on, Ray silently drops and undercounts them."""


@contextlib.contextmanager
def parsing_reply() -> Iterator[None]:
    """Put this around code that takes Ray's JSON apart, and around nothing else.

    An error in that code means that the reply has an unknown form. Elsewhere it would be our bug.
    """
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        log_traceback(logging.WARNING, "A reply of Ray was not understood", error)
        # The error's own text is left out: it may quote the reply, which may hold secrets.
        raise SourceError.of("not_understood", error=type(error).__name__) from None


def converted(
    rows: Iterable[T], convert: Callable[[T], U], what: str, missing: MissingData
) -> Iterator[U]:
    """Converts each row. A row that cannot be converted is left out, and counted in `missing`."""
    total = skipped = 0
    for row in rows:
        total += 1
        try:
            made = convert(row)
        except (ValueError, LookupError, TypeError, OverflowError) as error:
            log_traceback(logging.INFO, f"One of the {what} was not understood", error)
            skipped += 1
        else:
            yield made
    if skipped:
        missing.append(Problem.of("rows_skipped", count=skipped, total=total, what=what))


def seconds(milliseconds: float | None) -> float | None:
    """Ray writes zero for a time that is not set."""
    if milliseconds and not 0 < milliseconds <= 1000 * MAX_TIME:
        raise ValueError("not a time")
    return milliseconds / 1000 if milliseconds else None


def checked_amounts(amounts: dict[str, float]) -> dict[str, float]:
    """The limit is far beyond any real amount. It keeps their sums and products finite."""
    if not all(abs(amount) < 1e150 for amount in amounts.values()):
        raise ValueError("not an amount")
    return amounts


def id_of(given: object) -> str | None:
    """An id in a reply of the dashboard. Ray writes "no id" as nothing, or as a row of "f"."""
    return given if isinstance(given, str) and given.strip("f") else None


def name_of(text: str | None) -> str | None:
    return text[:MAX_NAME_CHARS] if text else None


def missing_shapes(listed: int) -> MissingData:
    return [Problem.of("too_many_shapes", count=listed)] if listed >= SHAPE_LIMIT else []


def demand(
    kind: str,
    resources: Mapping[str, float],
    num_waiting: int,
    group: str | None = None,
    bundle: int | None = None,
    selector: Mapping[str, str] | None = None,
    fallbacks: Sequence[dict[str, str]] = (),
) -> Demand:
    """A row of `demands`. Equal requests get the same id."""
    sized, rules = {k: float(x) for k, x in sorted(resources.items())}, dict(selector or {})
    shape = json.dumps([kind, sized, group, bundle, rules, *fallbacks], sort_keys=True)
    return Demand(
        demand_id=hashlib.sha256(shape.encode()).hexdigest()[:16],
        kind=kind,
        resources=checked_amounts(sized),
        label_selector=rules,
        num_waiting=num_waiting,
        placement_group_id=group,
        bundle_index=bundle,
        fallbacks=tuple(fallbacks),
    )


def label_selector(rules: Iterable[tuple[str, str, Iterable[str]]]) -> dict[str, str]:
    """A selector as users write it, from each rule's label, operator and values."""
    selector = {}
    for label, operator, given in rules:
        values = sorted(given)
        text = values[0] if len(values) == 1 else f"in({','.join(values)})"
        selector[label] = f"!{text}" if operator.endswith("NOT_IN") else text
    return dict(sorted(selector.items()))


def summed(demands: Iterable[Demand]) -> list[Demand]:
    found: dict[str, Demand] = {}
    for row in demands:
        earlier = found.get(row.demand_id)
        found[row.demand_id] = (
            row.replace(num_waiting=row.num_waiting + earlier.num_waiting) if earlier else row
        )
    return list(found.values())


@dataclass(frozen=True)
class ClusterInfo:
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
    """A state other than ALIVE or DEAD, which a later Ray may add."""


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
    num_groups: int


@dataclass(frozen=True)
class Sums:
    """The totals in the dashboard's status text, which has none of the GCS's details."""

    in_groups: Mapping[tuple[str, str], float]
    """What is used inside groups, by node and resource."""
    grouped: Mapping[str, int]
    """How many of each demand wait inside a group, by demand id."""
    waiting_groups: Sequence[WaitingGroups]


@dataclass(frozen=True)
class Status:
    loads: dict[str, NodeLoad]
    """The load of each living node, by node id."""
    bundle_use: dict[tuple[str, int, str], float]
    """By group, bundle index and resource."""
    demands: list[Demand]
    missing_demands: MissingData
    launches: Launches
    sums: Sums | None = None
    num_pending_groups: int = 0
    """Only the GCS tells it here."""


@dataclass(frozen=True)
class V1Report:
    launches: Launches
    types: dict[str, str]
    """Node types by IP address or, with some providers, by node id."""
    standing: Sequence[Demand] = ()


def scales(types: Mapping[str, str]) -> bool:
    """With no autoscaler, Ray's monitor still reports, and makes up a type for each node."""
    made_up = [re.fullmatch(r"node_[0-9a-f]{56}", name) for name in types.values()]
    return not all(made_up)  # every name has been checked to be text


@dataclass(frozen=True)
class Reservation:
    """When a group was requested and placed. The record is kept after the group is removed."""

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
    row = row.replace(placed_time=placed if placed and placed <= MAX_TIME else None)
    return GroupRecord(row, [] if row.state == "REMOVED" else sized, reservation)


@dataclass(frozen=True)
class Groups:
    groups: list[PlacementGroup]
    bundles: list[tuple[Bundle, dict[str, float]]]
    reservations: dict[str, list[Reservation]] = field(default_factory=dict)
    """By the actor that made them, oldest first; under "" if that is not known."""
    sweep_starts: Sequence[SweepStart] = ()

    @classmethod
    def of(cls, records: Iterable[GroupRecord], *, makers_known: bool = True) -> "Groups":
        found = cls([], [])
        # Ray's own order differs from one call to the next, which would look like a change.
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
