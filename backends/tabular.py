"""Each view as a small table of text, for the command line and for static copies."""

import re
from collections import defaultdict
from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from ipyray.backends import model
from ipyray.backends.insights.findings import findings
from ipyray.backends.insights.llm_fit import llm_fits
from ipyray.backends.insights.rows import Explanation, explanations
from ipyray.backends.model import Tables
from ipyray.backends.model.text import UNKNOWN, amount, count, quantity


class Table(NamedTuple):
    title: str
    heads: list[str]
    rows: list[list[str]]


def group_name(group: model.PlacementGroup) -> str:
    return group.pool or group.name or group.placement_group_id[:8]


def actor_name(actor: model.Actor) -> str:
    return actor.role or actor.name or actor.short_class


def processor_name(row: model.LLMProcessor) -> str:
    return row.architecture or row.processor or f"Processor {row.processor_id}"


def headline(error: str) -> str:
    """The line of a traceback that names the exception. Its message may go on for more lines."""
    named = re.findall(r"^[\w.]*(?:Error|Exception|Interrupt|Exit)\b.*", error, re.MULTILINE)
    return str(named[-1] if named else error.strip().rpartition("\n")[2])[:200]


def resources(tables: Tables) -> Table:
    parts = model.Resource.history_columns
    rows = [
        [row.resource, *(amount(row.resource, vars(row)[part]) for part in parts)]
        for row in tables.rows(model.Resource)
    ]
    heads = ["Resource", "Total", "Used", "Reserved, idle", "Free", "Incoming"]
    return Table("Resources", heads, rows)


def node_types(tables: Tables) -> Table:
    counts = (*model.NodeType.history_columns, "min_nodes", "max_nodes")
    rows = [
        [row.node_type or "(no type)", *(_text(vars(row)[count]) for count in counts)]
        for row in tables.rows(model.NodeType)
    ]
    heads = ["Type", "Pending", "Running", "Terminating", "Terminated", "Failed", "Min", "Max"]
    return Table("Node types", heads, rows)


def bundles(tables: Tables, only: Collection[str] = ()) -> Table:
    """`only` are the ids of the groups to show, if not all."""
    sizes, holders = defaultdict(list), defaultdict(list)
    for share in tables.rows(model.BundleResource):
        size = f"{amount(share.resource, share.total)} {share.resource}"
        sizes[share.placement_group_id, share.bundle_index].append(size)
    for actor in tables.rows(model.Actor):
        if actor.state != "DEAD" and actor.node_id:
            gpus = f" (GPU {', '.join(map(str, actor.gpu_ids))})" if actor.gpu_ids else ""
            place = actor.placement_group_id, actor.bundle_index
            rank = "" if actor.world_rank is None else f" {actor.world_rank}"
            holders[place].append(actor_name(actor) + rank + gpus)
    rows = []
    for bundle in tables.rows(model.Bundle):
        if only and bundle.placement_group_id not in only:
            continue
        group = tables[model.PlacementGroup][bundle.placement_group_id,]
        node = tables[model.Node].get((bundle.node_id,))
        where = node.name if node else UNKNOWN if bundle.node_id else "not placed"
        place = bundle.placement_group_id, bundle.bundle_index
        what = [", ".join(sizes[place]), ", ".join(holders[place])]
        slot = f"b{bundle.bundle_index}" if bundle.pool_rank is None else str(bundle.pool_rank)
        rows.append((bundle.pool_rank or 0, [group_name(group), slot, where, *what]))
    rows.sort(key=lambda row: (row[1][0], row[0]))
    heads = ["Pool", "Rank or bundle", "Node", "Reserves", "Actors"]
    alike = (list(same) for _, same in groupby((row for _, row in rows), _but_for_slot))
    return Table("Bundles", heads, [_spanning(same) for same in alike])


def _but_for_slot(row: list[str]) -> list[str]:
    return [row[0], *row[2:]]


def _spanning(rows: list[list[str]]) -> list[str]:
    """Neighbours that differ only in their slot are one row."""
    first, last = rows[0], rows[-1]
    return first if first is last else [first[0], f"{first[1]}–{last[1]}", *first[2:]]


def pool_flags(tables: Tables, only: Collection[str] = ()) -> list[Table]:
    """No table at all if nothing is flagged."""
    found = {
        (group_name(group), flag): None
        for group in tables.rows(model.PlacementGroup)
        for flag in (group.scattered, group.doubled_up)
        if flag and (not only or group.placement_group_id in only)
    }
    return [Table("Placement", ["Pool", "Warning"], list(map(list, found)))] if found else []


def train_runs(tables: Tables) -> Table:
    attempts = defaultdict(list)
    for attempt in tables.rows(model.TrainAttempt):
        attempts[attempt.run_id].append(attempt)
    rows = []
    for run in reversed(tables.rows(model.TrainRun)):
        own = attempts[run.run_id]
        status = _text(run.status) + (" (inferred)" if run.inferred else "")
        errors = [attempt.detail for attempt in own if attempt.detail]
        error = run.diagnosis or (headline(errors[-1]) if errors else "")
        workers = _text(own[-1].num_workers if own else None)
        rows.append([run.name or run.run_id[:8], status, str(len(own)), workers, error])
    return Table("Train runs", ["Run", "Status", "Attempts", "Workers", "Trouble"], rows)


def llm_processors(tables: Tables) -> Table:
    fits, rows = llm_fits(tables), []
    for row in reversed(tables.rows(model.LLMProcessor)):
        fit, span = fits[row.processor_id], (row.concurrency_min, row.concurrency_max)
        replicas = "–".join(map(_text, dict.fromkeys(span)))
        sizes = [_text(row.batch_size), replicas, _text(row.gpus_per_replica)]
        rows.append([processor_name(row), *sizes, f"{fit.title}. {fit.message}".strip()])
    heads = ["Processor", "Batch", "Replicas", "GPUs each", "Alone on the cluster"]
    return Table("Batch LLM processors", heads, rows)


def waiting(tables: Tables, now: float) -> Table:
    rows = [
        [wait_name(row), row.reason, row.message, "; ".join(row.blockers[:3])]
        for row in explanations(tables, now)
    ]
    return Table("Waiting", ["What", "Reason", "Why", "In the way"], rows)


def wait_name(row: Explanation) -> str:
    return row.name or ("tasks" if row.num_waiting is None else count(row.num_waiting, "task"))


def unused(tables: Tables) -> Table:
    rows = [
        [idle.name or "", ", ".join(quantity(*pair) for pair in idle.amounts.items()), idle.message]
        for idle in findings(tables).idles
    ]
    return Table("Held but idle", ["What", "Amount", "Why"], rows)


def everything(tables: Tables) -> list[Table]:
    pools = [bundles(tables), *pool_flags(tables)]
    return [
        resources(tables),
        node_types(tables),
        *pools,
        train_runs(tables),
        llm_processors(tables),
    ]


def _text(value: object) -> str:
    return UNKNOWN if value is None else str(value)
