"""What waits and what is idle, as text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count, quantity
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.waiting.findings import find_idles
from ipyray.backends.subjects.waiting.rows import Explanation, explanations


def waiting(tables: Tables, now: float) -> TextTable:
    rows = [
        [wait_name(row), row.reason, row.message, "; ".join(row.blockers[:3])]
        for row in explanations(tables, now)
    ]
    return TextTable("Waiting", ["What", "Reason", "Why", "In the way"], rows)


def wait_name(row: Explanation) -> str:
    tasks = "tasks" if row.num_waiting is None else count(row.num_waiting, "task")
    return f"{row.name}: {tasks}" if row.name and row.kind == "task" else row.name or tasks


def unused(tables: Tables) -> TextTable:
    rows = [
        [idle.name or "", ", ".join(quantity(*pair) for pair in idle.amounts.items()), idle.message]
        for idle in find_idles(tables)
    ]
    return TextTable("Held but idle", ["What", "Amount", "Why"], rows)
