"""The events of nodes that were lost."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Event
from ipyray.backends.core.tables import Tables, changed_rows
from ipyray.backends.subjects.resources.losses import lost_nodes
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.train.schema import TrainAttempt


def find_events(old: Tables, new: Tables) -> Iterator[Event]:
    # Train may report that workers ended with a node some time after the node's own row changed.
    hosts = (key for row in changed_rows(old, new, TrainAttempt) for key in row.lost_node_ids)
    nodes = [*changed_rows(old, new, Node), *filter(None, (new[Node].get((x,)) for x in hosts))]
    for lost in lost_nodes(nodes, new):
        when = "" if lost.time else " Ray does not report when, so the time is when ipyray saw it."
        yield Event(
            event_id=f"node_lost:{lost.node_id}",
            time=lost.time or new.read_at or 0,
            kind="node_lost",
            node_id=lost.node_id,
            message=f"Node {lost.name} {lost.ending}.{when}",
        )
