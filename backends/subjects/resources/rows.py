"""Rows for nodes, their devices and the cluster's resources."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, timezone

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.http.physical import NodeSample
from ipyray.backends.clients.node_records import Drain, StoreSample
from ipyray.backends.clients.records import NodeLoad, Status
from ipyray.backends.core.resource_names import DEVICE_KINDS, MAX_DEVICES, is_bookkeeping
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.autoscaler.inventory import Inventory
from ipyray.backends.subjects.memory.threshold_log import Threshold
from ipyray.backends.subjects.resources.schema import Device, Node, NodeResource, Resource

_IDLE_PERCENT = 1.0
"""A GPU counts as idle if its utilization is no higher than this."""
_IDLE_JITTER = 3.0
"""Seconds. Ray reports how long a node has been idle, so the start time that follows varies."""

_UNKNOWN_THRESHOLD = Threshold()
_IN_USE = re.compile(r"Resource: (.+) currently in use\.", re.DOTALL)
_DRAIN_KINDS = {"PREEMPTION": "it is being preempted", "IDLE_TERMINATION": "it was idle"}


def measured_stores(
    samples: Mapping[str, NodeSample], local: Mapping[str, StoreSample]
) -> dict[str, StoreSample]:
    """Object store use by node id. A raylet's own answer is newer than the dashboard's copy."""
    return {
        key: StoreSample(sample.object_store_used, sample.object_store_spilled)
        for key, sample in samples.items()
        if sample.object_store_used is not None
    } | dict(local)


def _with_measured_store(row: NodeResource, store: StoreSample | None) -> NodeResource:
    """Correct the GCS's figure for an object store's use with the measured figure.

    The GCS counts only objects that have no other copy, so its figure falls when a store spills.
    But its figure is newer, and so serves as a lower bound. The measured figure includes objects
    that Ray had to allocate on disk, and so can exceed the size of the store.
    """
    if store is None or (extra := round(min(store.used - row.used, row.free), 4)) <= 0:
        return row
    return row.replace(used=round(row.used + extra, 4), free=round(row.free - extra, 4))


def resource_rows(
    status: Status, inventory: Inventory, stores: Mapping[str, StoreSample]
) -> Iterator[Resource | NodeResource]:
    rows_by_resource: dict[str, list[NodeResource]] = {
        resource: [] for _, size in inventory.launching for resource, n in (size or {}).items() if n
    }
    for node_id, load in status.loads.items():
        for reported in load.resources:
            is_store = reported.resource == "object_store_memory"
            row = _with_measured_store(reported, stores.get(node_id)) if is_store else reported
            rows_by_resource.setdefault(row.resource, []).append(row)
            yield row
    for resource, rows in rows_by_resource.items():
        yield Resource(
            resource=resource,
            total=sum(row.total for row in rows),
            used=sum(row.used for row in rows),
            reserved_idle=sum(row.reserved_idle for row in rows),
            free=sum(row.free for row in rows),
            incoming=inventory.incoming(resource),
        )


def node_rows(
    status: Status,
    read_at: float,
    inventory: Inventory,
    samples: Mapping[str, NodeSample],
    stores: Mapping[str, StoreSample],
    spill_rates: Mapping[str, int],
    thresholds: Mapping[str, Threshold],
    draining: Mapping[str, str | None],
    before: Tables,
) -> Iterator[Node]:
    """`draining` has each draining node's id, with the reason if that is known."""
    for node_id, node in inventory.nodes.items():
        load = status.loads.get(node_id) if node.alive else None
        sample = samples.get(node_id) if node.alive else None
        store = stores.get(node_id) if node.alive else None
        threshold = thresholds.get(node_id, _UNKNOWN_THRESHOLD)
        idle_since = None
        if load is not None and load.idle_seconds is not None:
            idle_since = read_at - load.idle_seconds
            previous = before[Node].get((node_id,))
            if (
                previous
                and previous.idle_since
                and abs(previous.idle_since - idle_since) < _IDLE_JITTER
            ):
                idle_since = previous.idle_since
        state = "DEAD" if not node.alive else "DRAINING" if node_id in draining else "ALIVE"
        yield Node(
            node_id=node_id,
            name=inventory.names.get(node_id, node_id[:8]),
            ip=node.ip,
            node_type=node.node_type,
            state=node.odd_state or state,
            is_head=node.is_head,
            labels=node.labels,
            idle_since=idle_since,
            activity=_activity(load) if load else (),
            end_time=None if node.alive else node.end_time,
            end_reason=node.end_reason,
            cpu_percent=sample.cpu_percent if sample else None,
            memory_used=sample.memory_used if sample else None,
            memory_total=sample.memory_total if sample else None,
            object_store_used=store.used if store else None,
            object_store_spilled=store.spilled if store else None,
            drain_reason=draining.get(node_id) if node.alive else None,
            object_store_spill_rate=spill_rates.get(node_id) if store else None,
            memory_threshold=threshold.limit_for(sample.memory_total) if sample else None,
            has_memory_monitor=threshold.has_monitor,
        )


def _activity(load: NodeLoad) -> tuple[str, ...]:
    """What keeps the node busy. Ray still lists "Busy workers on node." for an idle node."""
    if load.idle_seconds is not None:
        return ()
    return tuple(
        line
        for line in load.activity
        if not ((in_use := _IN_USE.fullmatch(line)) and is_bookkeeping(in_use[1]))
    )


def drain_reason(drain: Drain) -> str | None:
    """The reason, worded to follow "The node is draining:"."""
    kind, message = _DRAIN_KINDS.get(drain.kind or ""), (drain.message or "").rstrip(".")
    parts = [f"{kind} ({message})" if kind and message else kind or message]
    if drain.deadline is not None:
        when = datetime.fromtimestamp(drain.deadline, timezone.utc)
        parts.append(f"its deadline is {when:%Y-%m-%d %H:%M:%S} UTC")
    return ", and ".join(filter(None, parts)) or None


def device_rows(
    status: Status,
    actors: Iterable[ActorRecord],
    samples: Mapping[str, NodeSample],
    before: Tables,
    now: float,
) -> Iterator[Device]:
    held: dict[tuple[str | None, str], dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for actor in actors:
        for (kind, index), share in () if actor.dead else actor.slots.items():
            held[actor.row.node_id, kind][index] += share
    for node_id, load in status.loads.items():
        for row in load.resources:
            if row.resource not in DEVICE_KINDS or row.total > MAX_DEVICES:
                continue
            slots = held[node_id, row.resource]
            # Ray does not report which device a task holds, so a task makes the shares unknown.
            only_actors_use_it = row.used - sum(slots.values()) < 1e-4
            gpus = samples[node_id].gpus if row.resource == "GPU" and node_id in samples else []
            # If Ray was given only some of a machine's GPUs, it does not report which ones.
            measured = len(gpus) == row.total
            for index in range(int(row.total)):
                share = slots.get(index, 0)
                utilization = gpus[index].utilization if measured else None
                previous = before[Device].get((node_id, row.resource, index))
                idle = share > 0 and utilization is not None and utilization <= _IDLE_PERCENT
                allocated = share if only_actors_use_it or share > 1 - 1e-4 else None
                if (
                    previous
                    and not measured
                    and (previous.name, previous.utilization, previous.allocated)
                    == (None, None, allocated)
                ):
                    yield previous
                    continue
                yield Device(
                    idle_since=((previous and previous.idle_since) or now) if idle else None,
                    node_id=node_id,
                    kind=row.resource,
                    allocated=allocated,
                    **{**(vars(gpus[index]) if measured else {}), "device_index": index},
                )
