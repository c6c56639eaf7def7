"""Alerts for object stores that spill, and for nodes that near Ray's kill threshold."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import amount, count, listing
from ipyray.backends.subjects.memory.schema import (
    DEFAULT_THRESHOLD,
    SPILL_WINDOW,
    MemoryPressure,
    Process,
    Spilling,
)
from ipyray.backends.subjects.resources.schema import Node

_KINDS = {
    "actor": "the actor",
    "task": "the task",
    "idle": "an idle worker",
    "driver": "the driver",
    "ray": "Ray's",
}


def find_alerts(tables: Tables, now: float) -> Iterator[Alert]:
    spills = [(x, node) for key, x in tables[Spilling].items() if (node := tables[Node].get(key))]
    if spills:
        yield _spilling(sorted(spills, key=lambda x: (-x[0].bytes_per_second, x[1].name)))
    if pressed := tables[MemoryPressure]:
        by_size = sorted(tables[Process].values(), key=lambda x: (x.memory_used, -x.pid))
        largest = {process.node_id: process for process in by_size}
        for key, row in pressed.items():
            if (node := tables[Node].get(key)) and node.memory_used and node.memory_total:
                yield _pressure(row, node, largest.get(node.node_id))


def _size(value: float | None) -> str:
    return amount("memory", value)


def _spilling(fastest_first: list[tuple[Spilling, Node]]) -> Alert:
    rate = _size(sum(row.bytes_per_second for row, _ in fastest_first))
    total = _size(sum(node.object_store_spilled or 0 for _, node in fastest_first))
    fastest = fastest_first[0][1]
    if len(fastest_first) == 1:
        place, details = fastest.name, f"That node has spilled {total} so far."
    else:
        place = count(len(fastest_first), "node")
        each = (
            f"{node.name} {_size(node.object_store_spilled)} ({_size(row.bytes_per_second)}/s)"
            for row, node in fastest_first
        )
        details = f"Those nodes have spilled {total} so far: {listing(each)}."
    return Alert(
        alert_id="spilling",
        kind="spilling",
        severity="warning",
        name="Object store",
        since=min(row.since for row, _ in fastest_first),
        message=f"The object store is spilling on {place}, at {rate}/s over the last "
        f"{SPILL_WINDOW:g} s. {details} Keep fewer objects at a time, or raise "
        "`object_store_memory`.",
        summary=f"spills {rate}/s on {count(len(fastest_first), 'node')}",
        priority=380,
        tab="Usage",
        selection={"node_id": fastest.node_id},
    )


def _pressure(row: MemoryPressure, node: Node, largest: Process | None) -> Alert:
    total = node.memory_total or 1
    share = f"{(node.memory_used or 0) / total:.0%}"
    if node.memory_threshold:
        limit = f"Ray kills a worker at {node.memory_threshold / total:.0%}."
    elif node.has_memory_monitor is False:
        limit = "Ray's memory monitor is off, so the system kills a process when memory runs out."
    else:
        limit = (
            f"Ray kills a worker at {DEFAULT_THRESHOLD:.0%} by default. "
            "This node's own setting could not be read."
        )
    summary, process = f"uses {share} of its memory", "Its processes are not known yet."
    if largest:
        what = " ".join(filter(None, [_KINDS.get(largest.kind or ""), largest.name]))
        process = (
            f"The largest process that Ray reports there is {what or 'a worker'} "
            f"(process {largest.pid}), with {_size(largest.memory_used)}."
        )
        name = (largest.name or f"process {largest.pid}")[:24]
        summary = f"is at {share} memory; {name} has {_size(largest.memory_used)}"
    return Alert(
        alert_id=f"memory_pressure:{node.node_id}",
        kind="memory_pressure",
        severity="warning",
        name=node.name,
        since=row.since,
        message=f"Node {node.name} uses {share} of its {_size(total)} of memory. {limit} {process}",
        summary=summary,
        priority=300,
        tab="Usage",
        selection={"node_id": node.node_id},
    )
