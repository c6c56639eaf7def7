"""`ipyray costs`: print what each job, pool, node type or user has held."""

import contextlib
import json
import sys
import time
from typing import Annotated

import typer

from ipyray._cli.printing import _console, _print_tables, plain, records
from ipyray._cli.recording import seconds_of
from ipyray._costs import checked_by, frame_of, read_bill
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.public import watch
from ipyray.backends.monitor.replay import Replay, replay_if_file
from ipyray.backends.recording.reading import utc
from ipyray.backends.subjects.costs.prices import checked_prices
from ipyray.backends.subjects.costs.schema import ANY_TYPE
from ipyray.backends.subjects.costs.wording import IDLE_NOTE, PRICE_NOTE, bill_table

DEFAULT_DURATION = "10s"


def costs(
    source: Annotated[
        str, typer.Argument(help="A recording, or an address such as head:6379 or auto.")
    ] = "auto",
    *,
    by: Annotated[str, typer.Option(help="job, pool, node_type or user.")] = "job",
    price: Annotated[
        list[str] | None,
        typer.Option(help="Per node-hour, such as h100=32. A number alone is for all other nodes."),
    ] = None,
    start: Annotated[str | None, typer.Option(help="A time, or seconds from the start.")] = None,
    end: Annotated[str | None, typer.Option(help="Negative seconds count from the end.")] = None,
    duration: Annotated[
        str | None,
        typer.Option(help=f"How long to watch an address. {DEFAULT_DURATION} by default."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the frame as JSON.")] = False,
) -> None:
    """Print CPU-hours, GPU-hours and money by job, pool, node type or user.

    Ray keeps no history, so an address is watched for --duration, or until Ctrl-C.
    """
    by, prices = checked_by(by), checked_prices(dict(map(_price, price)) if price else None)
    cluster = replay_if_file(source)
    if not isinstance(cluster, Replay):
        if start or end:
            raise ArgumentError("--start and --end go with a recording. Use --duration instead.")
        cluster = _watched(source, duration or DEFAULT_DURATION)
    elif duration:
        raise ArgumentError("--duration goes with an address. Use --start and --end instead.")
    bill = read_bill(cluster, by, prices, _moment(start), _moment(end), {})
    if as_json:
        rows = frame_of(bill)
        print(json.dumps({**rows.attrs, "costs": records(rows)}, indent=2))
        for warning in bill.warnings:
            print(f"ipyray: {plain(warning)}", file=sys.stderr)
        return
    console = _console()
    console.print(plain(f"From {utc(bill.start)} to {utc(bill.end)}", "bold"), soft_wrap=True)
    for warning in bill.warnings:
        console.print(plain(warning, "yellow"), soft_wrap=True)
    _print_tables(console, bill_table(bill, has_prices=prices is not None))
    notes = [IDLE_NOTE] if any(row.unmeasured_gpu_hours for row in bill.rows) else []
    notes += [PRICE_NOTE] if prices and any(row.gpu_hours for row in bill.rows) else []
    if notes:
        console.print(*map(plain, ["", *notes]), sep="\n", soft_wrap=True)


def _price(text: str) -> tuple[str, float]:
    name, _, amount = text.rpartition("=")
    try:
        return name or ANY_TYPE, float(amount)
    except ValueError:
        raise ArgumentError(
            f"--price {text[:60]!r} does not end in a number. Write it as h100=32."
        ) from None


def _moment(text: str | None) -> str | float | None:
    try:
        return None if text is None else float(text)
    except ValueError:
        return text


def _watched(address: str, duration: str) -> Monitor:
    seconds = seconds_of(duration)
    with watch(address) as monitor:
        monitor.snapshot()
        print(f"ipyray: Watching for {duration.strip()}. Ctrl-C ends it early.", file=sys.stderr)
        with contextlib.suppress(KeyboardInterrupt):
            until = time.monotonic() + seconds
            while (left := until - time.monotonic()) > 0:
                time.sleep(min(left, 60))
            monitor._watcher.refresh()
    return monitor
