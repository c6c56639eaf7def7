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
    """The dashboard takes up to 30 s to tell whose a process is, so its pid is looked up here."""
    if not by_node:
        return
    # If a pid was used twice, the actor or job that is still there comes last, and so counts.
    hosted = (actor for actor in tables[Actor].values() if actor.node_id in by_node)
    actors = {(x.node_id, x.pid): x for x in sorted(hosted, key=lambda x: x.state != "DEAD")}
    jobs = sorted(tables[Job].values(), key=lambda job: job.state == "RUNNING")
    drivers = {(job.driver_ip, job.driver_pid): job for job in jobs}
    for node_id, processes in by_node.items():
        ip = tables[Node][node_id,].ip
        owned = (
            _with_owner(x, actors.get((node_id, x.pid)), drivers.get((ip, x.pid)), tables)
            for x in processes
            if x.memory_used
        )
        living = filter(None, owned)
        for x in heapq.nlargest(PROCESSES_PER_NODE, living, lambda x: (x.memory_used, -x.pid)):
            yield Process(
                node_id=node_id,
                pid=x.pid,
                kind=x.kind,
                name=x.title,
                job_id=x.job_id,
                actor_id=x.actor_id,
                memory_used=x.memory_used or 0,
                cpu_percent=x.cpu_percent,
            )


def _with_owner(
    process: ProcessRecord, actor: Actor | None, driver: Job | None, tables: Tables
) -> ProcessRecord | None:
    """The process with its actor or job. None if Ray says that it has ended since it was read."""
    if actor and actor.state != "DEAD":
        name = actor.name or actor.short_class
        return process._replace(
            kind="actor", title=name, job_id=actor.job_id, actor_id=actor.actor_id
        )
    if (actor and process.kind is None) or (process.actor_id,) in tables[Actor]:
        return None
    job = tables[Job].get((process.job_id,)) if process.kind == "driver" else None
    if job is None and process.kind is None and process.title is None:
        job = driver
    if job is None:
        return process
    named = process._replace(kind="driver", title=job.name, job_id=job.job_id)
    return named if job.state == "RUNNING" else None
