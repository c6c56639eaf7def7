"""Looks up the lines that were kept with a failure."""

from datetime import datetime, timezone

from ipyray.backends.core.problems import Problem
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.logs.request import Log, LogRequest, joined
from ipyray.backends.subjects.logs.schema import FailureLog


def kept_log(tables: Tables, request: LogRequest, owner_id: str) -> Log | None:
    """Of the owner's latest failure that has lines. A node has none of its own."""
    rows = [
        row
        for row in tables[FailureLog].values()
        if request.kind != "node" and getattr(row, f"{request.kind}_id") == owner_id
    ]
    if (row := max(rows, key=lambda row: row.time, default=None)) is None:
        return None
    text = row.stdout if request.stream == "stdout" else row.stderr
    lines = [line for line in text.splitlines() if (request.grep or "") in line]
    when = datetime.fromtimestamp(row.time, timezone.utc).strftime("%Y-%m-%d %H:%M:%S UTC")
    notes = [Problem(code, {}, text) for code, text in zip(row.note_codes, row.notes, strict=False)]
    return Log(
        text=joined(lines[-request.lines :]),
        owner_id=owner_id,
        node_id=row.node_id,
        pid=row.pid,
        has_ended=True,
        notes=[Problem.of("log_kept_lines", time=when), *notes],
    )
