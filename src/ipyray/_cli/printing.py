"""A snapshot in a terminal: as tables, or as JSON."""

import json
import re
import sys
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ipyray.backends.core.schema import Source
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.monitor.snapshot import Snapshot
from ipyray.backends.subjects.failures.rows import failure_rows
from ipyray.backends.subjects.failures.text import FAILURE_SOURCES
from ipyray.backends.subjects.failures.text import failures as failures_table
from ipyray.backends.subjects.registry import FRAMES
from ipyray.backends.subjects.text_tables import all_text_tables
from ipyray.backends.subjects.waiting.backlog import backlog
from ipyray.backends.subjects.waiting.findings import find_idles
from ipyray.backends.subjects.waiting.reason_text import unused, wait_name
from ipyray.backends.subjects.waiting.rows import explanations

if TYPE_CHECKING:
    import pandas as pd

MAX_ROWS = 50
MAX_TRACEBACKS = 10


def records(rows: "pd.DataFrame") -> object:
    return json.loads(rows.to_json(orient="records", date_format="iso"))


def frames_of(snap: Snapshot) -> dict[str, object]:
    frames = {name: records(getattr(snap, name)) for name in FRAMES}
    return {"summary": snap.summary(), "time": snap.time.isoformat(), **frames}


def _console() -> Console:
    return Console(width=None if sys.stdout.isatty() else 200)


def print_reasons(snap: Snapshot) -> None:
    console, rows = _console(), explanations(snap._tables, snap._time)
    if not rows:
        console.print("Nothing is waiting.")
    for row in rows[:MAX_ROWS]:
        state = ", ".join(filter(None, (row.reason, row.scaling)))
        console.print(plain(f"{wait_name(row)}: {state}", "bold"), soft_wrap=True)
        lines = [
            row.message,
            *(f"In the way: {x}" for x in row.blockers),
            *(row.fix or "").splitlines(),
        ]
        for line in [*(f"  {line}" for line in lines), ""]:
            console.print(plain(line), soft_wrap=True)
    if len(rows) > MAX_ROWS:
        console.print(f"and {len(rows) - MAX_ROWS:,} more; --json prints all")
    _print_tables(console, [unused(snap._tables)])
    fixes = dict.fromkeys(str(x.fix) for x in find_idles(snap._tables) if x.fix)
    for fix in list(fixes)[:MAX_ROWS]:
        for line in ["", *fix.splitlines()]:
            console.print(plain(line), soft_wrap=True)


def print_failures(snap: Snapshot) -> None:
    """The table of all failures, and then the latest ones in full."""
    console, tables = _console(), snap._tables
    rows = failure_rows(tables)
    doubts = dict.fromkeys(filter(None, map(tables.doubt, FAILURE_SOURCES)))
    for doubt in doubts:
        console.print(plain(doubt, "yellow"), soft_wrap=True)
    if not rows:
        console.print("No failure is known." if doubts else "Nothing has failed.")
    _print_tables(console, [failures_table(tables)])
    for row in rows[:MAX_TRACEBACKS]:
        console.print(plain(""), plain(row.message, "bold"), sep="\n", soft_wrap=True)
        for line in [*(row.traceback or "").splitlines(), *(row.fix or "").splitlines()]:
            console.print(plain(f"  {line}".expandtabs()), soft_wrap=True)
    if len(rows) > MAX_TRACEBACKS:
        console.print(f"\nThese are the latest {MAX_TRACEBACKS}; --json prints every traceback")


def print_status(snap: Snapshot) -> None:
    console, tables = _console(), snap._tables
    console.print(plain(snap.summary(), "bold"), soft_wrap=True)
    if address := tables.cluster.address:
        origin = f", from {tables.cluster.origin}" if tables.cluster.origin else ""
        console.print(plain(f"At {address}{origin}"), soft_wrap=True)
    notes = dict.fromkeys(row.problem for row in tables.rows(Source) if row.problem)
    waiting = backlog(tables, snap.time.timestamp())
    for note in [*([waiting.message] if waiting else []), *notes]:
        console.print(plain(note, "yellow"), soft_wrap=True)
    _print_tables(console, all_text_tables(tables))


def _print_tables(console: Console, tables: list[TextTable]) -> None:
    for title, heads, rows in tables:
        if rows:
            table = Table(*heads, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for row in rows[:MAX_ROWS]:
                table.add_row(*map(plain, row))
            console.print(plain(""), plain(title, "bold"), table, sep="\n")
            if len(rows) > MAX_ROWS:
                console.print(plain(f"and {len(rows) - MAX_ROWS:,} more; --json prints all"))


def plain(text: str, style: str = "") -> Text:
    """Text in which Rich's markup and terminal escape codes have no effect."""
    return Text(re.sub(r"[\x00-\x1f\x7f-\x9f]", "\ufffd", text), style)
