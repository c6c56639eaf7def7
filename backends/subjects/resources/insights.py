"""The nodes that were lost, and how much the object stores have spilled."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.resources.losses import lost_nodes
from ipyray.backends.subjects.resources.schema import Node, Spilled


class Insights:
    def tables(self, tables: Tables, now: float) -> Tables:
        return Tables.of([*lost_nodes(tables[Node].values(), tables), spilled(tables)])


def spilled(tables: Tables) -> Spilled:
    sizes = [node.object_store_spilled for node in tables[Node].values() if node.state != "DEAD"]
    return Spilled(size=sum(filter(None, sizes)), is_lower_bound=None in sizes)
