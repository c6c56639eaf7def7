"""The one definition of a lost node. It reads only columns that every recording has."""

from collections.abc import Iterable, Iterator

from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.resources.schema import LostNode, Node
from ipyray.backends.subjects.train.schema import TrainAttempt

_ENDINGS = {
    "AUTOSCALER_DRAIN_PREEMPTED": "was preempted",
    "EXPECTED_TERMINATION": "was shut down",
    "UNEXPECTED_TERMINATION": "was lost",
}


def is_lost(end_reason: str | None, *, had_workers: bool) -> bool:
    """Whether a dead node counts as lost.

    A node that the autoscaler removed for being idle never does. A node that was shut down in an
    orderly way does only if Train workers ended with it. Any other ending is a loss.
    """
    if end_reason == "EXPECTED_TERMINATION":
        return had_workers
    return end_reason != "AUTOSCALER_DRAIN_IDLE"


def lost_nodes(nodes: Iterable[Node], tables: Tables) -> Iterator[LostNode]:
    """Those of the nodes that were lost."""
    hosts = {key for attempt in tables[TrainAttempt].values() for key in attempt.lost_node_ids}
    for node in nodes:
        if node.state == "DEAD" and is_lost(node.end_reason, had_workers=node.node_id in hosts):
            ending = _ENDINGS.get(node.end_reason or "", "ended for an unknown reason")
            yield LostNode(node_id=node.node_id, name=node.name, time=node.end_time, ending=ending)
