"""Rows for the largest processes, for spilling nodes, and for nodes that are short of memory."""

import heapq
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ipyray.backends.clients.http.processes import ProcessRecord
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.memory.schema import (
    DEFAULT_THRESHOLD,
    MemoryPressure,
    Process,
    Spilling,
)
from ipyray.backends.subjects.resources.schema import Node

PROCESSES_PER_NODE = 5
PRESSURE_FROM, PRESSURE_UNTIL = 0.9, 0.87
"""Shares of the threshold. The gap between them keeps an alert from coming and going."""


def fullness(node: Node) -> float:
    """The node's use of memory as a share of its kill threshold. It is 0 if unmeasured."""
    usual = 1 if node.has_memory_monitor is False else DEFAULT_THRESHOLD
    limit = node.memory_threshold or usual * (node.memory_total or 0)
    return (node.memory_used or 0) / limit if limit else 0


def pressure_rows(nodes: Iterable[Node], before: Tables, now: float) -> Iterator[MemoryPressure]:
    for node in nodes:
        was = before[MemoryPressure].get((node.node_id,))
        if fullness(node) >= (PRESSURE_UNTIL if was else PRESSURE_FROM):
            yield was or MemoryPressure(node_id=node.node_id, since=now)


def spilling_rows(nodes: Iterable[Node], before: Tables, now: float) -> Iterator[Spilling]:
    for node in nodes:
        if rate := node.object_store_spill_rate:
            was = before[Spilling].get((node.node_id,))
            since = was.since if was else now
            yield Spilling(node_id=node.node_id, bytes_per_second=rate, since=since)


def process_rows(
    by_node: Mapping[str, Sequence[ProcessRecord]], tables: Tables
) -> Iterator[Process]:
    """An actor's or a driver's process is left out as soon as Ray says that it has ended."""
    for node_id, processes in by_node.items():
        living = (x for x in processes if x.memory_used and not _has_ended(x, tables))
        for x in heapq.nlargest(PROCESSES_PER_NODE, living, lambda x: (x.memory_used, -x.pid)):
            yield Process(
                node_id=node_id,
                pid=x.pid,
                kind=x.kind,
                name=_name(x, tables),
                job_id=x.job_id,
                actor_id=x.actor_id,
                memory_used=x.memory_used or 0,
                cpu_percent=x.cpu_percent,
            )


def _has_ended(process: ProcessRecord, tables: Tables) -> bool:
    if actor := tables[Actor].get((process.actor_id,)):
        return actor.state == "DEAD" or actor.pid != process.pid
    job = tables[Job].get((process.job_id,)) if process.kind == "driver" else None
    return job is not None and job.state == "FINISHED"


def _name(process: ProcessRecord, tables: Tables) -> str | None:
    if actor := tables[Actor].get((process.actor_id,)):
        return actor.name or actor.short_class
    job = tables[Job].get((process.job_id,)) if process.kind == "driver" else None
    return (job and job.name) or process.title
