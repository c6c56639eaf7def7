"""The `ipyray` command."""

import json
import sys
import warnings
from typing import Annotated

import typer

import ipyray
from ipyray._cli.costs import costs
from ipyray._cli.printing import (
    frames_of,
    plain,
    print_failures,
    print_reasons,
    print_status,
    records,
)
from ipyray._cli.usage import Commands, without_urls
from ipyray.backends.core.errors import ArgumentError, IpyrayError
from ipyray.backends.core.text import amount
from ipyray.backends.monitor.notifications.choice import Choice
from ipyray.backends.monitor.notifications.receivers import checked_receivers
from ipyray.backends.monitor.options import ConnectionOptions
from ipyray.backends.monitor.public import snapshot, watch
from ipyray.backends.monitor.replay import replay
from ipyray.backends.subjects.jobs.schema import OWN_JOB
from ipyray.backends.subjects.logs.request import Kind, LogRequest

commands = typer.Typer(
    cls=Commands,
    help="See what a Ray cluster is doing.",
    add_completion=False,
    no_args_is_help=True,
    # pretty tracebacks print local variables, which may hold a token
    pretty_exceptions_enable=False,
)


Address = Annotated[
    str,
    typer.Argument(help="head:6379, http://head:8265, or auto for RAY_ADDRESS or this machine."),
]
Source = Annotated[
    str, typer.Argument(help="A recording, or an address such as head:6379 or auto.")
]
Output = Annotated[str, typer.Option("--output", "-o", help="The file to write.")]
Redact = Annotated[
    bool, typer.Option("--redact", help="Replace addresses, names, paths and free text.")
]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")]
Spec = Annotated[str | None, typer.Option(help="The cluster's YAML, for node limits.")]
StallAfter = Annotated[
    float | None,
    typer.Option(help="Seconds without a report after which a Train run counts as stalled."),
]
WaitingAfter = Annotated[
    float | None, typer.Option(help="Seconds after which waiting work is an alert; 60 by default.")
]
IdleAfter = Annotated[
    float | None, typer.Option(help="Seconds after which idle GPUs are an alert; 300 by default.")
]
Kinds = Annotated[
    list[str] | None, typer.Option(help="Only alerts of this kind. It can be repeated.")
]
Severity = Annotated[str, typer.Option(help="warning, or error to leave out the warnings.")]
OfJob = Annotated[
    str | None, typer.Option(help="Only alerts of the job with this name or id, or of no job.")
]
Browser = Annotated[bool, typer.Option(help="Open a browser tab.")]


@commands.command()
def status(
    address: Source = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print every frame as JSON.")] = False,
    stall_after: StallAfter = None,
) -> None:
    """Print a cluster's usage, node types, bundles, tasks, waiting work and failures.

    It also prints the work of Ray Train, Data, Tune and Serve, and batch LLM processors.

    A token is taken from RAY_AUTH_TOKEN, RAY_AUTH_TOKEN_PATH or ~/.ray/auth_token.
    """
    snap = snapshot(address, stall_after=stall_after)
    if as_json:
        print(json.dumps(frames_of(snap), indent=2))
    else:
        print_status(snap)


@commands.command()
def why(
    address: Source = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print the frames as JSON.")] = False,
    spec: Spec = None,
) -> None:
    """Say why work waits, and what is held but unused. A fix is printed, and never run."""
    snap = snapshot(address, spec=spec)
    if as_json:
        frames = {"waiting": ipyray.explain(snap), "unused": ipyray.unused(snap)}
        print(json.dumps({name: records(rows) for name, rows in frames.items()}, indent=2))
    else:
        print_reasons(snap)


@commands.command()
def failures(
    address: Source = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print the frame as JSON.")] = False,
) -> None:
    """Say what failed and why, the latest first. Like failures are counted together."""
    snap = snapshot(address)
    if as_json:
        print(json.dumps(records(ipyray.failures(snap)), indent=2))
    else:
        print_failures(snap)


@commands.command()
def check(
    address: Source = "auto",
    as_json: Annotated[bool, typer.Option("--json", help="Print the alerts as JSON.")] = False,
    kind: Kinds = None,
    severity: Severity = "warning",
    job: OfJob = None,
    spec: Spec = None,
    stall_after: StallAfter = None,
    waiting_after: WaitingAfter = None,
    idle_after: IdleAfter = None,
) -> None:
    """Print what needs attention, for cron and CI.

    The exit status is 1 while an error stands, 2 if that cannot be found out, and otherwise 0.
    """
    from ipyray._cli.checking import check, exit_status

    options = ConnectionOptions(
        spec=spec, stall_after=stall_after, waiting_after=waiting_after, idle_after=idle_after
    )

    def run() -> int:
        return check(address, Choice.checked(kind or None, severity, job), options, as_json=as_json)

    raise typer.Exit(exit_status(run))


commands.command()(costs)


@commands.command()
def logs(
    address: Source = "auto",
    *,
    actor: Annotated[str | None, typer.Option(help="An actor's name or id.")] = None,
    task: Annotated[str | None, typer.Option(help="A task's id, or its function.")] = None,
    job: Annotated[str | None, typer.Option(help="A submitted job's name or id.")] = None,
    node: Annotated[str | None, typer.Option(help="A node's name or id.")] = None,
    file: Annotated[str | None, typer.Option(help="A file in that node's log folder.")] = None,
    lines: Annotated[int, typer.Option("--lines", "-n", help="How many lines.")] = 200,
    stream: Annotated[str, typer.Option(help="stdout or stderr.")] = "stdout",
    grep: Annotated[str | None, typer.Option(help="Only lines that contain this text.")] = None,
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Print new lines until it ends, or Ctrl-C.")
    ] = False,
) -> None:
    """Print the end of the log of one actor, task, job or node, with secrets masked."""
    from ipyray._cli.logs import print_log

    names: dict[Kind, str | None] = {"actor": actor, "task": task, "job": job, "node": node}
    request = LogRequest.of(names, file=file, lines=lines, stream=stream, grep=grep)
    print_log(address, request, follow=follow)


@commands.command()
def record(
    output: Output,
    address: Address = "auto",
    duration: Annotated[
        str | None, typer.Option(help="Such as 90s, 20m or 1h30m. By default, until Ctrl-C.")
    ] = None,
    interval: Annotated[float, typer.Option(help="Seconds between readings.")] = 1.0,
    spec: Spec = None,
    redact: Redact = False,
    overwrite: Overwrite = False,
    stall_after: StallAfter = None,
    waiting_after: WaitingAfter = None,
    idle_after: IdleAfter = None,
    notify: Annotated[
        list[str] | None,
        typer.Option(
            envvar="IPYRAY_NOTIFY",
            help="An Apprise URL to tell of alerts. It can be repeated. Other users can see a "
            "command line, so prefer the variable, with spaces between the URLs.",
        ),
    ] = None,
    notify_kind: Kinds = None,
    notify_severity: Severity = "warning",
    notify_job: OfJob = None,
) -> None:
    """Record a cluster to a file, to replay or report on later. It needs no Jupyter."""
    from ipyray._cli.recording import record_for, seconds_of

    seconds = None if duration is None else seconds_of(duration)
    if notify_job == OWN_JOB:
        raise ArgumentError("This command is no Ray job. Give --notify-job a job's name or id.")
    if Choice.checked(notify_kind or None, notify_severity, notify_job) != Choice() and not notify:
        raise ArgumentError("There is nobody to notify. Set IPYRAY_NOTIFY, or pass --notify URL.")
    checked_receivers(notify or [])  # the cluster may take long to answer
    # Fail on a wrong address before an existing file is overwritten.
    snapshot(address, spec=spec, stall_after=stall_after)
    monitor = watch(
        address,
        record=output,
        interval=interval,
        spec=spec,
        redact=redact,
        overwrite=overwrite,
        stall_after=stall_after,
        waiting_after=waiting_after,
        idle_after=idle_after,
        notify=notify or None,
        notify_kind=notify_kind or None,
        notify_severity=notify_severity,
        notify_job=notify_job,
    )
    raise typer.Exit(record_for(monitor, seconds))


@commands.command()
def report(
    file: Annotated[str, typer.Argument(help="A recording.")],
    output: Output,
    redact: Redact = False,
    overwrite: Overwrite = False,
) -> None:
    """Turn a recording into one HTML file, with every tab and the scrubber."""
    from ipyray.widgets.report import report

    path = report(replay(file), output, redact=redact, overwrite=overwrite)
    print(plain(f"Wrote {path}, {amount('memory', path.stat().st_size)}."))


@commands.command()
def app(
    source: Source = "auto",
    host: Annotated[str, typer.Option(help="Any other address asks for a token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="Or the next free one.")] = 8866,
    browser: Browser = True,
) -> None:
    """Serve the dashboard of a cluster or a recording as a page, through Voila. Ctrl-C ends it."""
    from ipyray._cli.serving import serve

    raise typer.Exit(serve(source, host=host, port=port, browser=browser))


@commands.command()
def demo(
    browser: Browser = True,
    port: Annotated[int, typer.Option(help="JupyterLab's port, or the next free one.")] = 8888,
) -> None:
    """Start the demo cluster and open the tour notebook in JupyterLab. Ctrl-C ends both."""
    from ipyray._demo.tour import run_tour

    raise typer.Exit(run_tour(browser=browser, port=port))


def main() -> None:
    warnings.formatwarning = lambda message, *_, **__: f"ipyray: {plain(str(message))}\n"
    try:
        commands()
    except IpyrayError as error:
        sys.exit(f"ipyray: {without_urls(str(error))}")
