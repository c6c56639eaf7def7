"""A bill in words. The browser's panel uses the same names for its rows."""

from ipyray.backends.core.text import UNKNOWN
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.costs.bill import COLUMNS_BY, Bill
from ipyray.backends.subjects.costs.schema import Cost

HOLDER_NAMES = {"unknown": "Holder unknown", "nobody": "Not held"}
NO_VALUE = {"job": "No job", "pool": "In no pool", "node_type": "No type", "user": "No user given"}
IDLE_NOTE = (
    "Ray does not report the load of some GPUs. Those count as idle only while they are reserved "
    "and nothing uses them."
)


def row_name(row: Cost, by: str) -> str:
    value = getattr(row, COLUMNS_BY[by][0]) or NO_VALUE[by]
    if row.holder == "known":
        return f"{row.name} ({value})" if row.name else value
    return HOLDER_NAMES[row.holder] + (f": {value}" if by == "node_type" else "")


def bill_table(bill: Bill, *, has_prices: bool) -> list[TextTable]:
    """The last row is the total. The list is empty if the bill is."""
    columns = {"CPU-hours": "cpu_hours", "GPU-hours": "gpu_hours", "Idle": "idle_gpu_hours"}
    columns |= {"Cost": "cost"} if has_prices else {}
    figures = [[getattr(row, name) for name in columns.values()] for row in bill.rows]
    figures.append([None if None in x else sum(x) for x in zip(*figures, strict=True)])
    names = [*(row_name(row, bill.by) for row in bill.rows), "Whole cluster"]
    rows = [[name, *map(_figure, x)] for name, x in zip(names, figures, strict=True)]
    by = bill.by.replace("_", " ")
    return [TextTable(f"By {by}", [by.capitalize(), *columns], rows)] if bill.rows else []


def _figure(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:,.{2 if value >= 1 else 4}f}" if value else "0"
