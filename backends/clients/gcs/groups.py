"""The GCS's list of placement groups."""

from dataclasses import replace

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import (
    Converter,
    Message,
    Seen,
    as_dict,
    enum_name,
    hex_id,
    messages,
)
from ipyray.backends.clients.gcs.tune_registry import TuneRegistry
from ipyray.backends.clients.records import GroupRecord, Groups, MissingData, group_record, name_of
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup


class GroupReader:
    def __init__(self) -> None:
        self._converter = Converter(_record, "placement groups")
        self._seen, self._last = Seen(), Groups([], [])
        self._tune = TuneRegistry()

    def read(self, gcs: GcsClient, missing: MissingData) -> Groups:
        """Ray never forgets a removed group. Only one that an actor made can be of a Train run."""
        reply = gcs.call("PlacementGroupInfoGcsService", "GetAllPlacementGroup", unless=self._seen)
        if reply is None:
            return self._last
        listed, removed = (
            reply.placement_group_table_data,
            messages("gcs_pb2").PlacementGroupTableData.REMOVED,
        )
        wanted = (x for x in listed if x.state != removed or x.creator_actor_id.strip(b"\xff"))
        found = Groups.of(self._converter.all(wanted, missing))
        found = replace(found, sweep_starts=self._tune.read(gcs, found.groups))
        before, self._last = self._last, found
        self._seen.keep(missing, same=self._last == before)
        return self._last


def _record(group: Message) -> GroupRecord:
    key = group.placement_group_id.hex()
    row = PlacementGroup(
        placement_group_id=key,
        name=name_of(group.name),
        state=enum_name(group, "state"),
        strategy=enum_name(group, "strategy"),
        job_id=hex_id(group.creator_job_id),
        is_detached=group.is_detached,
        created_time=group.stats.creation_request_received_ns / 1e9 or None,
        creator_actor_id=hex_id(group.creator_actor_id),
        # Ray 2.49 has neither field.
        topology={
            x: group.topology_assignments.get(x, "")
            for x in getattr(group, "topology_strategy", ())
        },
    )
    bundles = ((_bundle(key, bundle), as_dict(bundle.unit_resources)) for bundle in group.bundles)
    return group_record(row, bundles, group.stats.end_to_end_creation_latency_us)


def _bundle(group_id: str, bundle: Message) -> Bundle:
    return Bundle(
        placement_group_id=group_id,
        bundle_index=bundle.bundle_id.bundle_index,
        node_id=hex_id(bundle.node_id),
        label_selector=as_dict(bundle.label_selector),
    )
