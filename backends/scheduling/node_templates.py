"""What a new node of each type would have, before any such node has been launched."""

from collections import defaultdict
from typing import NamedTuple

from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.host import Host
from ipyray.backends.scheduling.requests import NODE_ID, to_units
from ipyray.backends.scheduling.specs.spec import undetermined
from ipyray.backends.subjects.autoscaler.schema import NodeType, NodeTypeResource, TypeTraits
from ipyray.backends.subjects.resources.schema import Node


class NodeTemplate(NamedTuple):
    known: Host
    """An empty node with only what is known."""
    best_case: Host
    """An empty node that is assumed to have enough of whatever is unknown."""

    def host(self, *, optimistic: bool) -> Host:
        return self.best_case if optimistic else self.known


def node_templates(tables: Tables) -> dict[str, NodeTemplate]:
    sizes: dict[str, dict[str, float]] = defaultdict(dict)
    for row in tables[NodeTypeResource].values():
        sizes[row.node_type][row.resource] = to_units(row.resource, row.amount)
    nodes = tables[Node].values()
    examples, templates = {node.node_type: node for node in nodes}, {}
    for name in filter(None, (row.node_type for row in tables[NodeType].values())):
        example, traits, size = examples.get(name), tables[TypeTraits].get((name,)), sizes[name]
        stated = traits.labels if traits else {}
        labels = {**stated, **(example.labels if example else {})}
        labels.pop(NODE_ID, None)
        # Labels may differ from node to node, as a zone does.
        for node in (x for x in nodes if x.node_type == name and x.state == "ALIVE"):
            labels = {key: x for key, x in labels.items() if node.labels.get(key) == x}
        known = Host(name, size, node_type=name, stage="new", labels=labels)
        unknown = traits.unknown if traits else undetermined(set(size), detects_gpus=not size)
        assumed = frozenset(() if example else unknown)
        # Only the labels that a type states are certain: the next node may be in another zone.
        best_case = known._replace(labels=stated, assumed_resources=assumed, any_labels=True)
        templates[name] = NodeTemplate(known, best_case)
    return templates
