"""Datasets and their operators as text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import duration
from ipyray.backends.core.text_table import TextTable, cell
from ipyray.backends.subjects.data.insights import advice
from ipyray.backends.subjects.data.schema import Dataset, DatasetAdvice, Operator

MAX_ENDED = 5


def shown_datasets(tables: Tables) -> list[Dataset]:
    """Those that run, and then the latest that have ended."""
    latest = tables.rows(Dataset)[::-1]
    ended = [x for x in latest if x.state != "RUNNING"]
    return [*(x for x in latest if x.state == "RUNNING"), *ended[:MAX_ENDED]]


def text_tables(tables: Tables) -> list[TextTable]:
    datasets, found = shown_datasets(tables), advice(tables)[DatasetAdvice]
    summaries = []
    for x in datasets:
        left = "" if x.seconds_left is None else f"about {duration(x.seconds_left)}"
        said = found.get(x.key())
        limit = f"{said.title} {said.fix or said.evidence}" if said else x.bottleneck or ""
        summaries.append([x.label, x.job_id or "", x.state, left, limit])
    running = {x.dataset_id: x.label for x in datasets if x.state == "RUNNING"}
    operators = [
        [
            running[x.dataset_id],
            x.name,
            f"{cell(x.blocks_done)} of {cell(x.blocks_total)}",
            *map(cell, (x.rows, x.rows_per_second, x.queued_blocks)),
            cell(x.status).replace("_", " "),
        ]
        for x in tables.rows(Operator)
        if x.dataset_id in running
    ]
    heads = ["Dataset", "Operator", "Blocks", "Rows", "Rows/s", "Queued", "Status"]
    return [
        TextTable("Datasets", ["Dataset", "Job", "State", "Time left", "Bottleneck"], summaries),
        TextTable("Operators of running datasets", heads, operators),
    ]
