"""Whether the cluster is large enough for a batch LLM processor, if it had it to itself."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ipyray.backends.model import (
    Cluster,
    LLMProcessor,
    Node,
    NodeResource,
    NodeType,
    NodeTypeResource,
    Tables,
)
from ipyray.backends.model.resource_names import ACCELERATOR
from ipyray.backends.model.text import count, number

INPUTS = (LLMProcessor, Cluster, Node, NodeResource, NodeType, NodeTypeResource)

SCALES_UP = (2, 56)
"""From this Ray on, a plain number as concurrency is an upper limit."""

Nodes = Sequence[tuple[float, int]]
"""The GPUs of one node, and how many such nodes there are."""


@dataclass(frozen=True)
class Supply:
    """The GPUs of one accelerator type, or of all."""

    used: float
    reserved_idle: float
    free: float
    total: float
    incoming: float
    limit: float | None
    """With every node type at its maximum."""


@dataclass(frozen=True)
class Fit:
    verdict: str
    """`fits`, `launching`, `can_grow`, `short`, `too_large` or `unknown`."""
    title: str
    message: str
    fix: str | None = None
    supply: Supply | None = None


@dataclass(frozen=True)
class _Stock:
    supply: Supply
    now: Nodes
    soon: Nodes
    most: Nodes | None


def llm_fits(tables: Tables) -> dict[int, Fit]:
    """By processor id."""
    rows = tables[LLMProcessor].values()
    stocks = {kind: _stock(tables, kind) for kind in {row.accelerator_type for row in rows}}
    version = tuple(map(int, re.findall(r"\d{1,9}", tables.cluster.ray_version or "")[:2]))
    return {x.processor_id: _fit(x, stocks[x.accelerator_type], version) for x in rows}


def _stock(tables: Tables, accelerator: str | None) -> _Stock:
    marker = f"{ACCELERATOR}{accelerator}"
    gpus = [
        row
        for row in tables[NodeResource].values()
        if row.resource == "GPU"
        and (accelerator is None or (row.node_id, marker) in tables[NodeResource])
    ]
    now = [(row.total, 1) for row in gpus]
    coming, room = _growth(tables, accelerator)
    soon = [*now, *coming]
    most = None if room is None else [*soon, *room]
    supply = Supply(
        used=round(sum(row.used for row in gpus), 4),
        reserved_idle=round(sum(row.reserved_idle for row in gpus), 4),
        free=round(sum(row.free for row in gpus), 4),
        total=_gpus(now),
        incoming=_gpus(coming),
        limit=None if most is None else _gpus(most),
    )
    return _Stock(supply, now, soon, most)


def _growth(tables: Tables, accelerator: str | None) -> tuple[Nodes, Nodes | None]:
    """The nodes that are launching, and those that could be; None if that is not known."""
    if tables.cluster.autoscaler == "none":
        return [], []
    sizes: dict[str | None, dict[str, float]] = {}
    for row in tables[NodeTypeResource].values():
        sizes.setdefault(row.node_type, {})[row.resource] = row.amount
    kinds = [kind for kind in tables[NodeType].values() if kind.node_type]
    known = bool(kinds) and all(kind.max_nodes is not None for kind in kinds)
    coming, room = [], []
    for kind in kinds:
        size, seen = sizes.get(kind.node_type, {}), kind.running + kind.terminated > 0
        more = max(0, (kind.max_nodes or 0) - kind.running - kind.pending)
        if size.get("GPU") and (accelerator is None or f"{ACCELERATOR}{accelerator}" in size):
            coming.append((size["GPU"], kind.pending))
            room.append((size["GPU"], more))
        elif (more or kind.pending) and not seen:
            # A node finds out its kind of GPU as it boots, unless its type states that.
            unnamed = size.get("GPU") and not any(name.startswith(ACCELERATOR) for name in size)
            known = known and bool(size) and not unnamed
    if (limit := tables.cluster.max_workers) is not None:
        left = limit + 1 - sum(kind.running + kind.pending for kind in kinds)
        for index, (gpus, more) in enumerate(room := sorted(room, reverse=True)):
            room[index] = gpus, max(0, min(more, left))
            left -= more
    return coming, room if known else None


def _gpus(nodes: Nodes) -> float:
    return sum(gpus * many for gpus, many in nodes)


def _replicas(row: LLMProcessor, nodes: Nodes) -> int:
    """SGLang's replica is one actor, so it needs one node. vLLM's may span several."""
    each = row.gpus_per_replica or 1
    if row.engine == "SGLang":
        return sum(int(gpus // each) * many for gpus, many in nodes)
    return int(_gpus(nodes) // each)


def _fit(row: LLMProcessor, stock: _Stock, version: tuple[int, ...]) -> Fit:
    each, fewest, most = row.gpus_per_replica, row.concurrency_min, row.concurrency_max
    if each == 0:
        return Fit("fits", "Fits", "")
    if each is None or fewest is None or most is None:
        return Fit("unknown", "Unknown", "Ray's telemetry does not tell what it needs.")
    supply, fewest = stock.supply, max(fewest, 1)
    noun = f"{row.accelerator_type} GPU" if row.accelerator_type else "GPU"
    there = f"the cluster has {number(supply.total)}"
    if (now := _replicas(row, stock.now)) >= most:
        needs = f"Needs {count(each * most, noun)}{' at most' * (fewest < most)}; {there}"
        busy = supply.free < each * (fewest - (row.replicas_placed or 0))
        free = f", with {number(supply.free)} free now" if busy else ""
        return Fit("fits", "Fits", f"{needs}{free}.", supply=supply)
    needs = f"Needs {count(each * fewest, noun)}{' at least' * (fewest < most)}"
    if row.engine == "SGLang" and each > 1:
        needs += f", {each} to a node"
    if now >= fewest:
        message = f"{needs}; {there}, enough for {now} of up to {most} replicas."
        return Fit("fits", "Fits", message, supply=supply)
    if _replicas(row, stock.soon) >= fewest:
        message = f"{needs}; {there}, and {number(supply.incoming)} more are launching."
        return Fit("launching", "Node coming", message, supply=supply)
    if stock.most is None or supply.limit is None:
        message = f"{needs}; {there}. How far it can grow is not known."
        return Fit("short", "Not yet", message, supply=supply)
    if (possible := _replicas(row, stock.most)) >= fewest:
        message = f"{needs}; {there}, and can grow to {number(supply.limit)}."
        return Fit("can_grow", "Needs more nodes", message, supply=supply)
    there = (
        there if supply.limit == supply.total else f"the cluster stops at {number(supply.limit)}"
    )
    if not possible:
        advice = "Lower the parallel sizes" if supply.limit else "Add nodes with such GPUs"
        message = f"{needs}; {there}, too few for one replica. {advice}."
        return Fit("too_large", "Never fits", message, supply=supply)
    message = f"{needs}; {there}. Lower concurrency to {possible}, or give a range."
    fix = f"concurrency={(1, possible) if possible > 1 else 1}"
    verdict = "too_large"
    if fewest == most and version >= SCALES_UP:
        verdict = "short"
        message += " If it is a plain number, this Ray runs on those that fit."
    return Fit(verdict, f"Only {possible} of {fewest} replicas fit", message, fix, supply)
