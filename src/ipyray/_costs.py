"""`costs()`."""

import numbers
import warnings
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from typing import TYPE_CHECKING, Any, Literal

from typing_extensions import Unpack

from ipyray.backends.core.arguments import hint, refuse_unknown, shows_options
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.frames import frame
from ipyray.backends.monitor.costs import recorded_ledger
from ipyray.backends.monitor.moments import Moment, parse_moment
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.options import ConnectionOptions
from ipyray.backends.monitor.public import Watchable, snapshot
from ipyray.backends.monitor.replay import Replay
from ipyray.backends.monitor.snapshot import Snapshot
from ipyray.backends.subjects.costs.bill import COLUMNS_BY, Bill, bill_of
from ipyray.backends.subjects.costs.ledger import Ledger
from ipyray.backends.subjects.costs.meter import MAX_DELAY
from ipyray.backends.subjects.costs.prices import checked_prices
from ipyray.backends.subjects.costs.schema import Cost
from ipyray.widgets.open_views import OpenView, monitor_of_view, opened

if TYPE_CHECKING:
    import pandas as pd


@shows_options
def costs(
    cluster: Watchable | Snapshot | OpenView = None,
    by: Literal["job", "pool", "node_type", "user"] = "job",
    prices: Mapping[str, float] | float | None = None,
    *,
    start: Moment | None = None,
    end: Moment | None = None,
    **options: Unpack[ConnectionOptions],
) -> "pd.DataFrame":
    """The CPU-hours, GPU-hours and money that each job, pool, node type or user has taken.

    The rows add up to the whole cluster. `holder` is `known`, `unknown` for held capacity whose
    holder Ray does not tell, or `nobody`. Time that was not watched is not counted: a warning and
    `.attrs["unwatched_seconds"]` say how much there was. docs/costs.md has the details.

    Columns: job_id, name and session, or pool, node_type or user; then holder, cpu_hours,
    gpu_hours, idle_gpu_hours, unmeasured_gpu_hours, cost.

    Args:
        cluster: A Monitor, a view, a Replay or the path of a recording. An address, or nothing,
            stands for an open view that was given the same. With no such view it gives no rows,
            and nor does a Snapshot.
        prices: By node type, the price of one node for one hour. "*" stands for every other node,
            and so does a single number.
        start: Count only from this time on. It is a time as for `Replay.snapshot()`.
        end: Count only up to this time.

    Example:
        ipyray.costs(ipyray.replay(), by="pool", prices={"h100": 32.0, "*": 1.5})
    """
    known = ["cluster", "by", "prices", "start", "end", *ConnectionOptions.__annotations__]
    refuse_unknown("costs", options, known)
    bill = read_bill(cluster, checked_by(by), checked_prices(prices), start, end, options)
    for warning in bill.warnings:
        warnings.warn(warning, stacklevel=2)
    return frame_of(bill)


def checked_by(by: object) -> str:
    if not isinstance(by, str) or by not in COLUMNS_BY:
        raise ArgumentError(
            f"Costs cannot be split by {by!r:.60}. {hint(f'{by!s:.60}', COLUMNS_BY)}"
        )
    return by


def read_bill(
    cluster: object,
    by: str,
    prices: Mapping[str, float] | None,
    start: object,
    end: object,
    options: ConnectionOptions,
) -> Bill:
    source = opened("costs", cluster)
    if (source is None or isinstance(source, str)) and not options:
        source = monitor_of_view(source) or source
    ledger = _ledger(source, options)
    first = ledger.start if start is None else _time("start", start, ledger)
    last = max(first, ledger.end) if end is None else _time("end", end, ledger)
    if start is not None and first > last:
        raise ArgumentError("start= is later than end=. Swap them.")
    window = min(first, last), last
    exact = ledger.exact_time(window[0]), ledger.exact_time(last)
    if exact == window or not isinstance(source, Monitor) or source._recorder.has_dropped:
        return bill_of(ledger, *exact, by, prices)
    # The running count has merged the steps at an edge, so the window is read again.
    part = source._recorded()
    part = replace(part, start=max(part.start, window[0] - MAX_DELAY), end=min(part.end, last))
    return bill_of(recorded_ledger(part).named_as(ledger), *window, by, prices)


def _ledger(source: object, options: ConnectionOptions) -> Ledger:
    if not isinstance(source, Monitor | Snapshot):
        source = snapshot(source, **options)  # type: ignore[arg-type]
    elif options:
        raise ArgumentError(
            f"{next(iter(options))}= cannot change what has been read. Pass it to watch()."
        )
    if isinstance(source, Snapshot):
        ledger = Ledger()
        ledger.extend(source._time)
        return ledger
    if not isinstance(source, Replay):
        source._watcher.read()  # it waits for a first reading, and warns in a fork
    if isinstance(source, Replay) or source._watcher.forked:
        ledger = recorded_ledger(source._recorded())
    else:
        ledger = source._recorder.costs.ledger()
    source._warn(stacklevel=5)
    return ledger


def _time(name: str, given: object, ledger: Ledger) -> float:
    """Unlike in a replay, a time may be outside what was watched."""
    try:
        return parse_moment(name, given, ledger.start, ledger.end)
    except ArgumentError as error:
        seconds: Any = given.total_seconds() if isinstance(given, timedelta) else given
        is_relative = isinstance(seconds, numbers.Real) and seconds < ledger.start / 2
        # Seconds count from the start or back from the end, so that limit must stay where it is.
        first = ledger.start if is_relative and seconds >= 0 else 0
        last = ledger.end if is_relative and seconds < 0 else MAX_TIME
        try:
            return parse_moment(name, given, first, last)
        except ArgumentError:
            raise error from None


def frame_of(bill: Bill) -> "pd.DataFrame":
    others = [x for by, names in COLUMNS_BY.items() if by != bill.by for x in names]
    found = frame(Cost, bill.rows).drop(columns=others)
    found.attrs = {
        "start": datetime.fromtimestamp(bill.start, timezone.utc).isoformat(),
        "end": datetime.fromtimestamp(bill.end, timezone.utc).isoformat(),
        "watched_seconds": bill.watched_seconds,
        "unwatched_seconds": bill.unwatched_seconds,
        "unpriced_types": bill.unpriced_types,
    }
    return found
