"""Every subject's tables of text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects import registry


def all_text_tables(tables: Tables) -> list[TextTable]:
    makers = registry.load("text", "text_tables").values()
    return [table for make in makers for table in make(tables)]
