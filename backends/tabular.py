"""Each view as a small table of text, for the command line and for static copies."""

import re
from collections import defaultdict
from typing import NamedTuple

from ipyray.backends import model
from ipyray.backends.model import Tables
from ipyray.backends.model.resource_names import BYTE_RESOURCES
from ipyray.backends.snapshot import number

UNKNOWN = "?"


class Table(NamedTuple):
    title: str
    heads: list[str]
    rows: list[list[str]]


def amount(resource: str, value: float | None) -> str:
    if value is None:
        return UNKNOWN
    if resource not in BYTE_RESOURCES or not value:
        return number(value)
    units = ["B", "KiB", "MiB", "GiB", "TiB"]
    power = max(power for power in range(len(units)) if power == 0 or abs(value) >= 1024**power)
    return f"{number(round(value / 1024**power, 1))} {units[power]}"


def group_name(group: model.PlacementGroup) -> str:
    return group.pool or group.name or group.placement_group_id[:8]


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


def bundles(tables: Tables) -> Table:
    sizes, holders = defaultdict(list), defaultdict(list)
    for share in tables.rows(model.BundleResource):
        size = f"{amount(share.resource, share.total)} {share.resource}"
        sizes[share.placement_group_id, share.bundle_index].append(size)
    for actor in tables.rows(model.Actor):
        if actor.state != "DEAD" and actor.node_id:
            gpus = f" (GPU {', '.join(map(str, actor.gpu_ids))})" if actor.gpu_ids else ""
            place = actor.placement_group_id, actor.bundle_index
            holders[place].append((actor.name or actor.class_name) + gpus)
    rows = []
    for bundle in tables.rows(model.Bundle):
        group = tables[model.PlacementGroup][bundle.placement_group_id,]
        node = tables[model.Node].get((bundle.node_id,))
        where = node.name if node else UNKNOWN if bundle.node_id else "not placed"
        place = bundle.placement_group_id, bundle.bundle_index
        what = [", ".join(sizes[place]), ", ".join(holders[place])]
        rows.append([group_name(group), str(bundle.bundle_index), where, *what])
    rows.sort(key=lambda row: row[0])
    return Table("Bundles", ["Group", "Bundle", "Node", "Reserves", "Actors"], rows)


def train_runs(tables: Tables) -> Table:
    attempts = defaultdict(list)
    for attempt in tables.rows(model.TrainAttempt):
        attempts[attempt.run_id].append(attempt)
    rows = []
    for run in reversed(tables.rows(model.TrainRun)):
        own = attempts[run.run_id]
        status = _text(run.status) + (" (inferred)" if run.inferred else "")
        errors = [attempt.detail for attempt in own if attempt.detail]
        error = headline(errors[-1]) if errors else ""
        workers = _text(own[-1].num_workers if own else None)
        rows.append([run.name or run.run_id[:8], status, str(len(own)), workers, error])
    return Table("Train runs", ["Run", "Status", "Attempts", "Workers", "Last error"], rows)


def everything(tables: Tables) -> list[Table]:
    return [resources(tables), node_types(tables), bundles(tables), train_runs(tables)]


def _text(value: object) -> str:
    return UNKNOWN if value is None else str(value)
