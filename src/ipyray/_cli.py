"""The `ipyray` command."""

import json
import re
import sys
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ipyray.backends import tabular
from ipyray.backends.errors import IpyrayError
from ipyray.backends.frames import frame
from ipyray.backends.insights.backlog import backlog
from ipyray.backends.insights.rows import Explanation, Unused, explanations, unused_rows
from ipyray.backends.model import Source
from ipyray.backends.monitor.public import snapshot
from ipyray.backends.snapshot import FRAMES, Snapshot

if TYPE_CHECKING:
    import pandas as pd

MAX_ROWS = 50

app = typer.Typer(
    help="See what a Ray cluster is doing.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # they print local variables, and one may be a token
)


Address = Annotated[
    str,
    typer.Argument(help="head:6379, http://head:8265, or auto for RAY_ADDRESS or this machine."),
]


@app.command()
def status(
    address: Address = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print every frame as JSON.")] = False,
) -> None:
    """Print a cluster's usage, node types, bundles, Train runs and batch LLM processors.

    A token is taken from RAY_AUTH_TOKEN, RAY_AUTH_TOKEN_PATH or ~/.ray/auth_token.
    """
    snap = snapshot(address)
    if as_json:
        print(json.dumps(_as_json(snap), indent=2))
    else:
        _print(snap)


@app.command()
def why(
    address: Address = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print the frames as JSON.")] = False,
    spec: Annotated[str | None, typer.Option(help="The cluster's YAML, for node limits.")] = None,
) -> None:
    """Say why work waits, and what is held but unused. A fix is printed, and never run."""
    snap = snapshot(address, spec=spec)
    if as_json:
        frames = {"waiting": frame(Explanation, explanations(snap._tables, snap._time))}
        frames["unused"] = frame(Unused, unused_rows(snap._tables))
        print(json.dumps({name: _records(rows) for name, rows in frames.items()}, indent=2))
    else:
        _print_reasons(snap)


@app.command()
def demo(
    browser: Annotated[bool, typer.Option(help="Open a browser tab.")] = True,
    port: Annotated[int, typer.Option(help="JupyterLab's port, or the next free one.")] = 8888,
) -> None:
    """Start the demo cluster and open the tour notebook in JupyterLab. Ctrl-C ends both."""
    from ipyray._demo.tour import run_tour

    raise typer.Exit(run_tour(browser=browser, port=port))


def _records(rows: "pd.DataFrame") -> object:
    return json.loads(rows.to_json(orient="records", date_format="iso"))


def _as_json(snap: Snapshot) -> dict[str, object]:
    frames = {name: _records(getattr(snap, name)) for name in FRAMES}
    return {"summary": snap.summary(), "time": snap.time.isoformat(), **frames}


def _console() -> Console:
    return Console(width=None if sys.stdout.isatty() else 200)


def _print_reasons(snap: Snapshot) -> None:
    console, rows = _console(), explanations(snap._tables, snap._time)
    if not rows:
        console.print("Nothing is waiting.")
    for row in rows[:MAX_ROWS]:
        state = ", ".join(filter(None, (row.reason, row.scaling)))
        console.print(_plain(f"{tabular.wait_name(row)}: {state}", "bold"), soft_wrap=True)
        lines = [
            row.message,
            *(f"In the way: {x}" for x in row.blockers),
            *(row.fix or "").splitlines(),
        ]
        for line in [*(f"  {line}" for line in lines), ""]:
            console.print(_plain(line), soft_wrap=True)
    if len(rows) > MAX_ROWS:
        console.print(f"and {len(rows) - MAX_ROWS:,} more; --json prints all")
    _print_tables(console, [tabular.unused(snap._tables)])


def _print(snap: Snapshot) -> None:
    console, tables = _console(), snap._tables
    console.print(_plain(snap.summary(), "bold"), soft_wrap=True)
    notes = dict.fromkeys(row.problem for row in tables.rows(Source) if row.problem)
    waiting = backlog(tables, snap.time.timestamp())
    for note in [*([waiting.message] if waiting else []), *notes]:
        console.print(_plain(note, "yellow"), soft_wrap=True)
    _print_tables(console, tabular.everything(tables))


def _print_tables(console: Console, tables: list[tabular.Table]) -> None:
    for title, heads, rows in tables:
        if rows:
            table = Table(*heads, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for row in rows[:MAX_ROWS]:
                table.add_row(*map(_plain, row))
            console.print(_plain(""), _plain(title, "bold"), table, sep="\n")
            if len(rows) > MAX_ROWS:
                console.print(_plain(f"and {len(rows) - MAX_ROWS:,} more; --json prints all"))


def _plain(text: str, style: str = "") -> Text:
    """Neither Rich's markup nor a terminal's escapes in a name are acted on."""
    return Text(re.sub(r"[\x00-\x1f\x7f-\x9f]", "\ufffd", text), style)


def main() -> None:
    try:
        app()
    except IpyrayError as error:
        sys.exit(f"ipyray: {error}")
