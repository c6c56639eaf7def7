"""Sweeps as text."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import UNKNOWN, count, sized
from ipyray.backends.core.text_table import TextTable, cell
from ipyray.backends.subjects.tune.schema import Sweep, SweepLimit


def text_tables(tables: Tables) -> list[TextTable]:
    return [sweeps(tables)] if tables[Sweep] else []


def sweep_name(row: Sweep) -> str:
    return row.name or f"Sweep {row.sweep_id[:8]}"


def limit_of(row: Sweep) -> SweepLimit:
    fitting, name = row.max_concurrent, row.limiting_resource
    message = detail = ""
    if fitting == 0:
        message = f"No trial fits on today's nodes{f', for lack of {name}' if name else ''}."
    elif fitting:
        message = f"{count(fitting, 'trial')} {'fits' if fitting == 1 else 'fit'} at once"
        message += f", limited by {name}." if name else "."
    if row.limited_by == "other_work":
        detail = f"Other work holds {'some' if row.running else 'all'} of that room."
    elif row.limited_by == "setting":
        detail = (
            "Tune started the next one only when another had ended, as it does with "
            f"`max_concurrent_trials`. {message}"
        )
        message = f"A setting seems to allow only {count(row.peak_running, 'trial')} at once."
    elif row.limited_by == "resources" and fitting:
        detail = "The sweep fills that room, so each queued trial starts when another ends."
    return SweepLimit(sweep_id=row.sweep_id, message=message, detail=detail)


def sweeps(tables: Tables) -> TextTable:
    rows = []
    for row in reversed(tables.rows(Sweep)):
        ended = (f"{'≥ ' * row.is_lower_bound}{x}" for x in (row.finished, row.failed))
        queued = f"≥ {row.queued}" if row.queued else cell(row.queued)
        each = ", ".join(sized(*pair) for pair in (row.resources or {}).items()) or UNKNOWN
        notes = [f"{count(row.unknown, 'trial')} ended in an unknown way."] * bool(row.unknown)
        limit = limit_of(row)
        notes.append("It has ended." if row.end_time else f"{limit.message} {limit.detail}".strip())
        rows.append([sweep_name(row), queued, str(row.running), *ended, each, " ".join(notes)])
    heads = ["Sweep", "Queued", "Running", "Finished", "Failed", "One trial", "Notes"]
    return TextTable("Tune sweeps", heads, rows)
