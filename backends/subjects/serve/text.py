"""Deployments as text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import sized
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.serve.schema import Deployment

FAULTS = {"failed_to_start": "failed to start", "unhealthy": "failed its health checks"}


def text_tables(tables: Tables) -> list[TextTable]:
    rows = []
    for row in tables.rows(Deployment):
        counts = map(str, (row.running, row.starting, row.waiting, row.restarts))
        each = ", ".join(sized(*pair) for pair in row.resources.items()) or "nothing"
        rows.append([f"{row.application}/{row.deployment}", *counts, each])
    heads = ["Deployment", "Running", "Starting", "Waiting", "Restarts", "One replica"]
    return [TextTable("Serve deployments", heads, rows)] if rows else []
