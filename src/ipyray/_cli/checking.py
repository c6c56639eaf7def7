"""`ipyray check`: the alerts that stand, and an exit status for cron and CI."""

import json
import sys
import time
from collections.abc import Callable

from rich.console import Console

from ipyray._cli.printing import MAX_ROWS, plain, records
from ipyray._cli.usage import without_urls
from ipyray.backends.core.errors import ArgumentError, SourceError
from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import Problem, problems_in, text_of
from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.notifications.choice import KINDS, Choice, is_being_read, unread
from ipyray.backends.monitor.notifications.notifier import RECORDS_LAG
from ipyray.backends.monitor.notifications.wording import Change, worded
from ipyray.backends.monitor.options import ConnectionOptions
from ipyray.backends.monitor.public import snapshot, watch
from ipyray.backends.monitor.replay import Replay, replay_if_file
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.jobs.filtering import job_ids
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.named_frames import named_frame
from ipyray.backends.subjects.registry import RECORDED

FINE, ERROR_STANDS, UNKNOWN, INTERRUPTED = 0, 1, 2, 130
MAX_WAIT = 30.0
"""Seconds to wait for the tables that are slow to read."""


def exit_status(check: Callable[[], int]) -> int:
    """Python and Typer exit with 1 for whatever goes wrong, which here means something else."""
    try:
        return check()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        text = text_of(report_error(error, "checking the cluster"))
        print(f"ipyray: {plain(without_urls(text))}", file=sys.stderr)
        return UNKNOWN


def check(address: str, choice: Choice, options: ConnectionOptions, *, as_json: bool) -> int:
    kinds = choice.kinds or frozenset(KINDS)
    tables = _read(address, kinds, options)
    if tables.cluster.problem:
        raise SourceError(*problems_in(tables.cluster))
    jobs = job_ids(tables, choice.job)
    if jobs is not None and not any((job_id,) in tables[Job] for job_id in jobs):
        raise ArgumentError(f"No job is known as {choice.job!r:.60}. Pass a job's name or id.")
    alerts, missing = choice(tables), unread(tables, kinds)
    has_error = any(alert.severity == "error" for alert in alerts)
    if missing and not has_error:
        problems = {x.sentence: x for row in missing for x in problems_in(row)}
        raise SourceError(Problem.of("alerts_unknown"), *problems.values())
    for doubt in dict.fromkeys(filter(None, map(tables.doubt, ("task_groups", "actors")))):
        print(f"ipyray: {plain(doubt)}", file=sys.stderr)
    if as_json:
        print(json.dumps(records(named_frame(Alert, alerts, tables)), indent=2))
    else:
        _print(alerts, tables)
    return ERROR_STANDS if has_error else FINE


def _read(address: str, kinds: frozenset[str], options: ConnectionOptions) -> Tables:
    """A first reading may lack task records, and the causes of failures come a reading later."""
    if isinstance(recording := replay_if_file(address), Replay):
        snap = snapshot(recording, **options)
        return InsightBuilder().added(snap._tables.only(RECORDED), snap._time)
    with watch(address, **options) as monitor:
        tables, deadline = monitor.snapshot()._tables, time.monotonic() + MAX_WAIT
        while is_being_read(tables, kinds) and time.monotonic() < deadline:
            time.sleep(0.5)
            tables = monitor.snapshot()._tables
        time.sleep(RECORDS_LAG)
        monitor._watcher.refresh()
        return monitor.snapshot()._tables


def _print(alerts: list[Alert], tables: Tables) -> None:
    console = Console(soft_wrap=True)
    if not alerts:
        console.print("No alert stands.")
    for alert in alerts[:MAX_ROWS]:
        title, *lines = str(worded(Change(alert, "started"), tables, ())).splitlines()
        console.print(
            plain(title, "bold"), *(plain(f"  {x}".expandtabs()) for x in lines), sep="\n"
        )
    if len(alerts) > MAX_ROWS:
        console.print(f"and {len(alerts) - MAX_ROWS:,} more; --json prints all")
