"""Tasks and actors that wait, and whether the autoscaler is bringing nodes for them."""

from dataclasses import dataclass

from ipyray.backends.model import Demand, NodeType, NodeTypeResource, Tables

PATIENCE = 30.0
"""Seconds that work may wait with no launch before that is worth a warning."""


@dataclass(frozen=True)
class Backlog:
    count: int
    scaling: str | None
    """`launching`, `at_max_nodes`, `not_launching`, or None if there is no more to say."""
    message: str


def backlog(tables: Tables, now: float) -> Backlog | None:
    waiting = [row for row in tables[Demand].values() if row.kind == "task_or_actor"]
    count = sum(row.num_waiting for row in waiting)
    if not count:
        return None
    subject = "1 task or actor waits" if count == 1 else f"{count:,} tasks or actors wait"
    # A new node does not help inside a bundle, and a type's labels are not known.
    open_ended = [row for row in waiting if not row.placement_group_id and not row.label_selector]
    fitting = [(row, _fitting_types(row, tables)) for row in open_ended]
    types = {kind.node_type: kind for _, kinds in fitting for kind in kinds}.values()
    nodes = sum(kind.running + kind.pending for kind in tables[NodeType].values())
    limit = tables.cluster.max_workers
    full = limit is not None and nodes - 1 >= limit
    for row, kinds in [] if full else fitting:
        roomy = [kind for kind in kinds if kind.max_nodes is not None and not _at_max(kind)]
        overdue = now - (row.first_seen or now) > PATIENCE
        if roomy and overdue and not any(kind.pending for kind in kinds):
            message = f"{subject}, and nothing is launching, though {_names(roomy)} could grow."
            return Backlog(count, "not_launching", f"{message} See the head's monitor.log.")
    if launching := [kind for kind in types if kind.pending]:
        return Backlog(count, "launching", f"{subject}; launching {_names(launching)}.")
    workers = [kind for kind in types if kind.min_nodes != kind.max_nodes] or list(types)
    if types and all(map(_at_max, types)):
        return Backlog(count, "at_max_nodes", f"{subject}; at the node limit of {_names(workers)}.")
    if types and full:
        return Backlog(count, "at_max_nodes", f"{subject}; the cluster is at its node limit.")
    return Backlog(count, None, f"{subject} for resources.")


def _fitting_types(demand: Demand, tables: Tables) -> list[NodeType]:
    def has(kind: NodeType, resource: str, amount: float) -> bool:
        row = tables[NodeTypeResource].get((kind.node_type, resource))
        return row is not None and row.amount >= amount

    return [
        kind
        for kind in tables.rows(NodeType)
        if kind.node_type and all(has(kind, *need) for need in demand.resources.items())
    ]


def _at_max(kind: NodeType) -> bool:
    return kind.max_nodes is not None and kind.running + kind.pending >= kind.max_nodes


def _names(kinds: list[NodeType]) -> str:
    return ", ".join(str(kind.node_type) for kind in kinds)
