"""Batch LLM processors as text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable, cell
from ipyray.backends.subjects.llm.fit import llm_fits
from ipyray.backends.subjects.llm.schema import LLMProcessor


def text_tables(tables: Tables) -> list[TextTable]:
    return [llm_processors(tables)]


def processor_name(row: LLMProcessor) -> str:
    return row.architecture or row.processor or f"Processor {row.processor_id}"


def llm_processors(tables: Tables) -> TextTable:
    fits, rows = llm_fits(tables), []
    for row in reversed(tables.rows(LLMProcessor)):
        fit, span = fits[row.processor_id], (row.concurrency_min, row.concurrency_max)
        replicas = "–".join(map(cell, dict.fromkeys(span)))
        sizes = [cell(row.batch_size), replicas, cell(row.gpus_per_replica)]
        sizes.append(cell(row.rows_per_second) if row.dataset_id else "")
        rows.append([processor_name(row), *sizes, f"{fit.title}. {fit.message}".strip()])
    heads = ["Processor", "Batch", "Replicas", "GPUs each", "Rows/s", "Alone on the cluster"]
    return TextTable("Batch LLM processors", heads, rows)
