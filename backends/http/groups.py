"""Placement groups from the state API. It tells neither their strategy nor who made them."""

from ipyray.backends.http.client import DashboardClient
from ipyray.backends.http.state import LIMIT, Given, Id, listing
from ipyray.backends.model import Bundle, PlacementGroup
from ipyray.backends.model.records import (
    GroupRecord,
    Groups,
    Lacks,
    converted,
    group_record,
    name_of,
)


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


class GroupReader:
    def __init__(self) -> None:
        self._known: dict[str, GroupRecord] = {}
        self._with_removed = True
        """They cost ten times the bytes. But where a list lacks rows, only they show a removal."""

    def read(self, dashboard: DashboardClient, lacks: Lacks) -> Groups:
        where = None if self._with_removed else ("state", "!=", "REMOVED")
        rows, cut = listing(dashboard, "placement_groups", where)
        lacks += filter(None, [cut])
        records = converted(rows, _record, "placement groups", lacks)
        seen = {x.row.placement_group_id: x for x in records}
        for key, was in self._known.items():
            if key not in seen and not lacks and was.row.state != "REMOVED":
                was = GroupRecord(was.row.replace(state="REMOVED"), [], was.reservation)
            seen.setdefault(key, was)
        removed = [key for key, x in seen.items() if x.row.state == "REMOVED"]
        for key in sorted(removed, key=lambda key: -seen[key].reservation.asked)[LIMIT:]:
            del seen[key]
        self._known, self._with_removed = seen, bool(lacks)
        return Groups.of(seen.values(), makers_known=False)


def _record(given: object) -> GroupRecord:
    group = _Group.model_validate(given)
    key, stats = group.placement_group_id, group.stats or _Stats()
    row = PlacementGroup(
        placement_group_id=key,
        name=name_of(group.name),
        state=group.state,
        strategy=None,
        job_id=group.creator_job_id,
        is_detached=bool(group.is_detached),
        created_time=stats.creation_request_received_ns / 1e9 or None,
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
