"""A view as plain HTML tables, for a notebook that is read without a kernel.

Styles are inline and there is no SVG, since an untrusted notebook loses all else.
"""

from datetime import UTC, datetime
from html import escape

from ipyray.backends.model import Reading, Tables
from ipyray.backends.snapshot import summary
from ipyray.backends.tabular import Table, node_types, resources

MAX_ROWS = 40
MAX_CLUSTER_ROWS = 20_000
"""Of a larger cluster the copy has the totals alone, since the cell waits for it."""
_CELL = 'style="text-align:left;padding:2px 14px 2px 0"'


def totals(tables: Tables) -> list[Table]:
    return [resources(tables), node_types(tables)]


def page(reading: Reading, tables: list[Table]) -> str:
    cluster = reading.tables.cluster
    parts = [f"<p>{escape(cluster.problem)}</p>"] if cluster.problem else []
    if cluster.session is not None:
        when = datetime.fromtimestamp(reading.time, UTC).strftime("%Y-%m-%d %H:%M:%S UTC")
        name, line = escape(cluster.name or "Ray cluster"), escape(summary(reading.tables))
        parts = [f"<p><b>{name}</b>: {line}, at {when}</p>", *parts, *map(_table, tables)]
    parts.append("<p><small>A still copy. Run the cell for the live view.</small></p>")
    return f'<div class="ipyray-still tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _table(table: Table) -> str:
    title = f"<p><b>{escape(table.title)}</b>"
    if not table.rows:
        return f"{title}: none</p>"
    rows = [_row("th", table.heads), *(_row("td", row) for row in table.rows[:MAX_ROWS])]
    more = f", the first {MAX_ROWS} of {len(table.rows):,}" if len(table.rows) > MAX_ROWS else ""
    return f"{title}{more}</p><table>{''.join(rows)}</table>"


def _row(tag: str, cells: list[str]) -> str:
    return f"<tr>{''.join(f'<{tag} {_CELL}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"
