"""Node types as text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable, cell
from ipyray.backends.subjects.autoscaler.schema import NodeType


def text_tables(tables: Tables) -> list[TextTable]:
    return [node_types(tables)]


def node_types(tables: Tables) -> TextTable:
    counts = (*NodeType.history_columns, "min_nodes", "max_nodes")
    rows = [
        [row.node_type or "(no type)", *(cell(getattr(row, count)) for count in counts)]
        for row in tables.rows(NodeType)
    ]
    heads = ["Type", "Pending", "Running", "Terminating", "Terminated", "Failed", "Min", "Max"]
    return TextTable("Node types", heads, rows)
