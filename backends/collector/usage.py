"""Rows for nodes, their devices and the cluster's resources."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ipyray.backends.collector.fleet import Fleet
from ipyray.backends.http.physical import NodeSample
from ipyray.backends.model import Device, Node, NodeResource, Resource, Tables
from ipyray.backends.model.actor_records import ActorRecord
from ipyray.backends.model.records import Status
from ipyray.backends.model.resource_names import DEVICE_KINDS, MAX_DEVICES

IDLE_LOAD = 1.0
"""Percent."""
IDLE_JITTER = 3.0
"""Ray tells how long a node has been idle, so the moment derived from it wavers."""


def resource_rows(status: Status, fleet: Fleet) -> Iterator[Resource | NodeResource]:
    shares: dict[str, list[NodeResource]] = {
        resource: [] for _, size in fleet.launching for resource, n in (size or {}).items() if n
    }
    for load in status.loads.values():
        for row in load.resources:
            shares.setdefault(row.resource, []).append(row)
            yield row
    for resource, rows in shares.items():
        yield Resource(
            resource=resource,
            total=sum(row.total for row in rows),
            used=sum(row.used for row in rows),
            reserved_idle=sum(row.reserved_idle for row in rows),
            free=sum(row.free for row in rows),
            incoming=fleet.incoming(resource),
        )


def node_rows(
    status: Status, read_at: float, fleet: Fleet, samples: Mapping[str, NodeSample], before: Tables
) -> Iterator[Node]:
    for node_id, node in fleet.nodes.items():
        load = status.loads.get(node_id) if node.alive else None
        sample = samples.get(node_id) if node.alive else None
        idle_since = None
        if load is not None and load.idle_seconds is not None:
            idle_since = read_at - load.idle_seconds
            was = before[Node].get((node_id,))
            if was and was.idle_since and abs(was.idle_since - idle_since) < IDLE_JITTER:
                idle_since = was.idle_since
        state = "DRAINING" if load and load.draining else "ALIVE" if node.alive else "DEAD"
        yield Node(
            node_id=node_id,
            name=fleet.names.get(node_id, node_id[:8]),
            ip=node.ip,
            node_type=node.node_type,
            state=node.odd_state or state,
            is_head=node.is_head,
            labels=node.labels,
            idle_since=idle_since,
            activity=load.activity if load else (),
            end_time=None if node.alive else node.end_time,
            end_reason=node.end_reason,
            **({k: v for k, v in vars(sample).items() if k != "gpus"} if sample else {}),
        )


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
            # Ray does not tell which device a task holds.
            certain = row.used - sum(slots.values()) < 1e-4
            gpus = samples[node_id].gpus if row.resource == "GPU" and node_id in samples else []
            # If Ray was given only some of a machine's GPUs, which ones is not told either.
            measured = len(gpus) == row.total
            for index in range(int(row.total)):
                share = slots.get(index, 0)
                busy = gpus[index].utilization if measured else None
                was = before[Device].get((node_id, row.resource, index))
                idle = share > 0 and busy is not None and busy <= IDLE_LOAD
                allocated = share if certain or share > 1 - 1e-4 else None
                if (
                    was
                    and not measured
                    and (was.name, was.utilization, was.allocated) == (None, None, allocated)
                ):
                    yield was
                    continue
                yield Device(
                    idle_since=((was and was.idle_since) or now) if idle else None,
                    node_id=node_id,
                    kind=row.resource,
                    allocated=allocated,
                    **{**(vars(gpus[index]) if measured else {}), "device_index": index},
                )
