"""Failures as text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable, cell
from ipyray.backends.subjects.failures.rows import failure_rows

FAILURE_SOURCES = "task_groups", "actors", "jobs", "nodes"
"""Unless these frames are complete, a failure may have been missed."""


def text_tables(tables: Tables) -> list[TextTable]:
    return [failures(tables)]


def failures(tables: Tables) -> TextTable:
    rows = [
        [x.title, x.job_id or "", x.cause, cell(x.count), x.recovery] for x in failure_rows(tables)
    ]
    return TextTable("Failures", ["What failed", "Job", "Cause", "Count", "Recovered"], rows)
