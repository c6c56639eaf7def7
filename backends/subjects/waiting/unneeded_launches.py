"""Finds the pending node launches that no work is waiting for."""

from collections import defaultdict
from collections.abc import Mapping

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.scheduling.host import Host
from ipyray.backends.scheduling.node_templates import node_templates
from ipyray.backends.scheduling.requests import to_units
from ipyray.backends.subjects.autoscaler.schema import NodeType
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource
from ipyray.backends.subjects.waiting.findings import find_waits
from ipyray.backends.subjects.waiting.schema import Demand


def unneeded_launches(tables: Tables) -> dict[str, str]:
    """A message for each node type that has such launches. In case of doubt there is none."""
    launching = [row for row in tables.rows(NodeType) if row.pending]
    if not launching or tables.doubt("demands", "placement_groups", "node_types"):
        return {}
    requests, templates = _requests_for_nodes(tables), node_templates(tables)
    messages = {}
    for row in launching:
        if not row.node_type or row.min_nodes is None:
            continue
        spare = min(row.pending, row.running + row.pending - row.min_nodes)
        if spare > 0 and not _could_host_any(templates[row.node_type].best_case, requests):
            messages[row.node_type] = _message(row.node_type, spare, row.pending)
    return messages


def _requests_for_nodes(tables: Tables) -> list[Mapping[str, float]]:
    """What waiting work and standing requests ask for, where a new node might provide it."""
    hopeless = {
        wait.placement_group_id
        for wait in find_waits(tables)
        if wait.kind == "group" and wait.result.reason == "never_fits"
    }
    unplaced = {key for key, row in tables[Bundle].items() if row.node_id is None}
    bundles: dict[object, dict[str, float]] = defaultdict(dict)
    for (group, index, name), row in tables[BundleResource].items():
        if (group, index) in unplaced and group not in hopeless:
            bundles[group, index][name] = row.total
    # A task or actor in a placement group waits for its bundle, not for a node.
    others = [x.resources for x in tables[Demand].values() if x.placement_group_id is None]
    return [*bundles.values(), *others]


def _could_host_any(node: Host, requests: list[Mapping[str, float]]) -> bool:
    """True also if nothing is known about the node's resources."""
    return any(
        not node.amounts or all(to_units(k, x) <= node.amount(k) for k, x in request.items())
        for request in requests
    )


def _message(node_type: str, spare: int, pending: int) -> str:
    noun = f"pending {node_type} node"
    nodes = noun if pending == 1 else count(pending, noun)
    which = f"the {nodes}" if spare == pending else f"{spare:,} of the {nodes}"
    them = "it" if spare == 1 else "them"
    return (
        f"Nothing is waiting for {which} now. Unless new work uses {them}, "
        f"the autoscaler will remove {them} after its idle timeout."
    )
