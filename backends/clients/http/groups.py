"""Reads placement groups from the state API, which gives neither their strategy nor creator."""

from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.state import LIMIT, Given, Id, listing
from ipyray.backends.clients.records import (
    GroupRecord,
    Groups,
    MissingData,
    converted,
    group_record,
    name_of,
)
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup


class _BundleId(Given):
    bundle_index: int = 0


class _Bundle(Given):
    bundle_id: _BundleId
    unit_resources: dict[str, float]
    node_id: Id = None
    label_selector: dict[str, str] | None = None


class _Stats(Given):
    creation_request_received_ns: int = 0
    end_to_end_creation_latency_us: int = 0


class _Group(Given):
    placement_group_id: str
    name: str | None = None
    creator_job_id: Id = None
    state: str
    is_detached: bool | None = None
    bundles: list[_Bundle]
    stats: _Stats | None = None
    topology_strategy: dict[str, str] | None = None
    topology_assignments: dict[str, str] | None = None


class GroupReader:
    def __init__(self) -> None:
        self._known: dict[str, GroupRecord] = {}
        self._with_removed = True
        """Whether to request removed groups too, which makes the reply ten times as large.
        If the list is incomplete, that is the only way to learn that a group was removed."""

    def read(self, dashboard: DashboardClient, missing: MissingData) -> Groups:
        where = None if self._with_removed else ("state", "!=", "REMOVED")
        rows, cut = listing(dashboard, "placement_groups", where)
        missing += cut
        records = converted(rows, _record, "placement groups", missing)
        seen = {x.row.placement_group_id: x for x in records}
        for key, earlier in self._known.items():
            if key not in seen and not missing and earlier.row.state != "REMOVED":
                earlier = GroupRecord(earlier.row.replace(state="REMOVED"), [], earlier.reservation)
            seen.setdefault(key, earlier)
        removed = [key for key, x in seen.items() if x.row.state == "REMOVED"]
        for key in sorted(removed, key=lambda key: -seen[key].reservation.asked)[LIMIT:]:
            del seen[key]
        self._known, self._with_removed = seen, bool(missing)
        return Groups.of(seen.values(), makers_known=False)


def _record(given: object) -> GroupRecord:
    group = _Group.model_validate(given)
    key, stats = group.placement_group_id, group.stats or _Stats()
    chosen = group.topology_assignments or {}
    row = PlacementGroup(
        placement_group_id=key,
        name=name_of(group.name),
        state=group.state,
        strategy=None,
        job_id=group.creator_job_id,
        is_detached=bool(group.is_detached),
        created_time=stats.creation_request_received_ns / 1e9 or None,
        topology={x: chosen.get(x, "") for x in group.topology_strategy or ()},
    )
    bundles = ((_bundle(key, bundle), bundle.unit_resources) for bundle in group.bundles)
    return group_record(row, bundles, stats.end_to_end_creation_latency_us)


def _bundle(group_id: str, bundle: _Bundle) -> Bundle:
    return Bundle(
        placement_group_id=group_id,
        bundle_index=bundle.bundle_id.bundle_index,
        node_id=bundle.node_id,
        label_selector=bundle.label_selector or {},
    )
