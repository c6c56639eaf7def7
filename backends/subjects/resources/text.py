"""The cluster's resources as text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import amount
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.resources.schema import Resource


def text_tables(tables: Tables) -> list[TextTable]:
    return [resources(tables)]


def resources(tables: Tables) -> TextTable:
    parts = Resource.history_columns
    rows = [
        [row.resource, *(amount(row.resource, getattr(row, part)) for part in parts)]
        for row in tables.rows(Resource)
    ]
    heads = ["Resource", "Total", "Used", "Reserved, idle", "Free", "Incoming"]
    return TextTable("Resources", heads, rows)
