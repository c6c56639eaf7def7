"""A view as plain HTML tables, for a notebook that is read without a kernel.

Styles are inline and there is no SVG, since Jupyter removes both style sheets and SVG from an
untrusted notebook.
"""

from html import escape

from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.core.text import amount, exact_utc
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.monitor.snapshot import summary
from ipyray.backends.subjects.autoscaler.schema import Instance
from ipyray.backends.subjects.autoscaler.text import node_types
from ipyray.backends.subjects.resources.insights import spilled
from ipyray.backends.subjects.resources.schema import Node, Resource
from ipyray.backends.subjects.resources.text import resources
from ipyray.widgets.messages import message_html

MAX_ROWS = 40
MAX_CLUSTER_ROWS = 20_000
"""For a larger cluster the copy has only the totals, since the cell waits while it is made."""
REDACTED = (
    "This recording is redacted. Placeholders stand for its names, addresses, paths and messages."
)
_CELL = 'style="text-align:left;padding:2px 14px 2px 0"'
_MESSAGE_COLUMNS = "Why", "Warning", "Trouble", "Alone on the cluster", "Fix"


def totals(tables: Tables) -> list[TextTable]:
    return [resources(tables), node_types(tables)]


def memory_notes(tables: Tables) -> list[str]:
    notes = []
    if ("memory",) in tables[Resource]:
        notes.append("Memory counts what tasks and actors have requested, not physical use.")
    if (total := spilled(tables)).size:
        size = amount("object_store_memory", total.size)
        size = f"at least {size}" if total.is_lower_bound else size
        notes.append(f"The object store has spilled {size} so far.")
    return notes


def launches(tables: Tables) -> list[TextTable]:
    """The latest launch comes first. There is no table if no launch has a known reason."""
    rows = [
        [row.name or row.node_type or "", row.state, row.launched_for]
        for row in sorted(tables[Instance].values(), key=lambda row: -row.since)
        if row.launched_for
    ]
    return [TextTable("Launches", ["Instance", "State", "Launched for"], rows)] if rows else []


def draining(tables: Tables) -> list[TextTable]:
    nodes = [node for node in tables.rows(Node) if node.state != "DEAD"]
    rows = [[node.name, node.drain_reason] for node in nodes if node.drain_reason]
    return [TextTable("Draining nodes", ["Node", "Reason"], rows)] if rows else []


def page(reading: Reading, tables: list[TextTable], notes: list[str]) -> str:
    cluster = reading.tables.cluster
    parts = [f"<p>{message_html(cluster.problem)}</p>"] if cluster.problem else []
    if cluster.session is not None:
        when = exact_utc(reading.time)
        name, line = escape(cluster.name or "Ray cluster"), escape(summary(reading.tables))
        parts += [
            f"<p>{message_html(note)}</p>" for note in [REDACTED] * cluster.is_redacted + notes
        ]
        parts = [f"<p><b>{name}</b>: {line}, at {when}</p>", *parts, *map(_table, tables)]
    parts.append("<p><small>A still copy. Run the cell for the live view.</small></p>")
    return f'<div class="ipyray-still tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _table(table: TextTable) -> str:
    title = f"<p><b>{escape(table.title)}</b>"
    if not table.rows:
        return f"{title}: none</p>"
    writers = [message_html if head in _MESSAGE_COLUMNS else escape for head in table.heads]
    rows = [_row("th", [escape(head) for head in table.heads])]
    for row in table.rows[:MAX_ROWS]:
        rows.append(_row("td", [write(cell) for write, cell in zip(writers, row, strict=True)]))
    more = f", the first {MAX_ROWS} of {len(table.rows):,}" if len(table.rows) > MAX_ROWS else ""
    return f"{title}{more}</p><table>{''.join(rows)}</table>"


def _row(tag: str, cells: list[str]) -> str:
    """The cells are HTML already."""
    return f"<tr>{''.join(f'<{tag} {_CELL}>{cell}</{tag}>' for cell in cells)}</tr>"
