"""A bill in words. The browser's panel uses the same names for its rows."""

from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.costs.bill import COLUMNS_BY, Bill
from ipyray.backends.subjects.costs.schema import Cost

HOLDER_NAMES = {"known": "Held", "unknown": "Holder unknown", "nobody": "Not held"}
NO_VALUE = {"job": "No job", "pool": "In no pool", "node_type": "No type", "user": "No user given"}
IDLE_NOTE = (
    "Ray does not report the load of some GPUs. Those count as idle only while they are reserved "
    "and nothing uses them."
)
PRICE_NOTE = "A node's price is shared by its GPUs, if it has any. Its CPUs then cost nothing."
MAX_NAMED = 30
_HEADS = {"gpu_hours": "GPU-hours", "idle_gpu_hours": "Idle GPU-hours", "cpu_hours": "CPU-hours"}


def row_name(row: Cost, by: str) -> str:
    value = getattr(row, COLUMNS_BY[by][0]) or NO_VALUE[by]
    if by == "node_type":  # one row alone is not the whole of its type
        return f"{HOLDER_NAMES[row.holder]}: {value}"
    if row.holder == "known":
        return f"{row.name} ({value})" if row.name else value
    return HOLDER_NAMES[row.holder]


def bill_table(bill: Bill, *, has_prices: bool) -> list[TextTable]:
    """The last row is the total. The list is empty if the bill is."""
    known = [row for row in bill.rows if row.holder == "known"]
    rest = [(f"{len(known) - MAX_NAMED:,} more", known[MAX_NAMED:])] if known[MAX_NAMED:] else []
    lines = [
        *((row_name(row, bill.by), [row]) for row in known[:MAX_NAMED]),
        *rest,
        *((row_name(row, bill.by), [row]) for row in bill.rows[len(known) :]),
        ("Whole cluster", bill.rows),
    ]
    heads = _HEADS | ({"cost": "Cost"} if has_prices else {})
    columns = [
        _column(head, [[getattr(row, name) for row in rows] for _, rows in lines])
        for name, head in heads.items()
    ]
    rows = [list(row) for row in zip((name for name, _ in lines), *columns, strict=True)]
    by = bill.by.replace("_", " ")
    return [TextTable(f"By {by}", [by.capitalize(), *heads.values()], rows)] if bill.rows else []


def _figure(value: float, digits: int) -> str:
    step = 10.0**-digits
    return f"<{step:.{digits}f}" if 0 < value < step / 2 else f"{value:,.{digits}f}"


def _column(head: str, parts: list[list[float | None]]) -> list[str]:
    """The sum of each list of parts, aligned on the right."""
    sums = [None if None in x else sum(filter(None, x)) for x in parts]
    digits = 2 if max(x or 0 for x in sums) >= 1 else 4
    texts = ["no price" if x is None else _figure(x, digits) for x in sums]
    width = max(map(len, [head, *texts]))
    return [text.rjust(width) for text in texts]
