"""`watch()` and `snapshot()`."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from typing_extensions import Unpack

from ipyray.backends.core.address import parse_address
from ipyray.backends.core.arguments import refuse_unknown, shows_options, switch
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.notifications.choice import Choice
from ipyray.backends.monitor.notifications.notifier import Notifier
from ipyray.backends.monitor.notifications.receivers import Notify, checked_receivers, urls_of
from ipyray.backends.monitor.options import (
    ConnectionOptions,
    Options,
    WatchOptions,
    read_spec_option,
    threshold,
)
from ipyray.backends.monitor.recorder import Recorder
from ipyray.backends.monitor.replay import Replay, replay_if_file
from ipyray.backends.monitor.snapshot import Snapshot
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.recording.files import path_of
from ipyray.backends.scheduling.specs.merging import with_spec
from ipyray.backends.subjects.waiting.alerts import with_thresholds

Watchable = str | os.PathLike[str] | Monitor | None
"""An address, a Monitor, or the path of a recording."""


@shows_options
def watch(
    address: str | Monitor | None = None,
    *,
    record: str | os.PathLike[str] | None = None,
    redact: bool = False,
    overwrite: bool = False,
    notify: Notify | Sequence[Notify] | None = None,
    notify_kind: str | Collection[str] | None = None,
    notify_severity: str = "warning",
    notify_job: str | None = None,
    **options: Unpack[WatchOptions],
) -> Monitor:
    """Start watching a cluster, and return at once.

    Args:
        address: "head:6379", "http://head:8265", "ray://head:10001" or "auto". By default, the
            cluster that this process is attached to, else the one in RAY_ADDRESS.
        record: A file to write a recording to, until `close()` or the end of this process.
        redact: In that file, replace addresses, names, paths and free text.
        overwrite: Replace that file if it exists.
        notify: Whom to tell when an alert starts or ends, until `close()` or the end of this
            process: a callable, an Apprise URL, or a list of them. A callable gets one object,
            with the columns of `alerts()` as attributes, and `cleared`. An earlier `watch()` of
            the same address and `notify_job` stops notifying these receivers.
        notify_kind: Only alerts of this kind, or of these kinds.
        notify_severity: "error" leaves out the warnings.
        notify_job: Only the alerts of this job, and those of no job: "mine", a name or an id.
        token: Ray's token, if it is not in Ray's own variables or file.
        headers: Extra HTTP headers for the dashboard.
        verify: For HTTPS: False, or the path of a CA file.
        dashboard_url: The dashboard, if it is not where the cluster says.
        spec: The cluster's YAML, for node types and limits that the cluster does not report.
        interval: Seconds between readings; 1 by default.
        stall_after: The seconds without a report after which a Train run counts as stalled.
            By default this follows each run's own rhythm.
        waiting_after: The seconds after which waiting work is an alert; 60 by default.
        idle_after: The seconds after which a job's idle GPUs are an alert; 300 by default.

    Example:
        with ipyray.watch("head:6379") as cluster:
            cluster.snapshot().resources
    """
    keywords: tuple[str, ...] = "address", "record", "redact", "overwrite"
    keywords += "notify", "notify_kind", "notify_severity", "notify_job"
    refuse_unknown("watch", options, [*keywords, *WatchOptions.__annotations__])
    if isinstance(replay_if_file(address), Replay):
        raise ArgumentError("A recording cannot be watched. Open it with ipyray.replay(path).")
    flags = {"redact": switch("redact", redact), "overwrite": switch("overwrite", overwrite)}
    if record is None and any(flags.values()):
        raise ArgumentError("redact= and overwrite= go with record=. Name a file to record to.")
    checked = _options("watch", address, options)
    choice = Choice.checked(notify_kind, notify_severity, notify_job)
    if notify is None and choice != Choice():
        raise ArgumentError(
            "A kind, a severity or a job to notify of goes with notify=. Name whom to notify."
        )
    receivers = [] if notify is None else checked_receivers(notify)
    watcher = Watcher(replace(checked, notify_urls=(*checked.notify_urls, *urls_of(receivers))))
    if record is not None:
        Recorder.of(watcher).record(path_of(record, "record="), **flags)
    if receivers:
        Notifier(watcher, receivers, choice)
    return Monitor(watcher)


@shows_options
def snapshot(address: Watchable = None, **options: Unpack[ConnectionOptions]) -> Snapshot:
    """Read a cluster once. It takes the address and connection options of `watch()`.

    Example:
        ipyray.snapshot("head:6379").summary()
    """
    refuse_unknown("snapshot", options, ["address", *ConnectionOptions.__annotations__])
    cluster = replay_if_file(address)
    if isinstance(cluster, Replay):
        return amended(cluster.snapshot(), options)
    if isinstance(cluster, Monitor) and not options:
        return cluster.snapshot()
    watcher = Watcher(_options("snapshot", cluster, options), for_views=False)
    try:
        watcher.hold(watcher)
        reading = watcher.read()
    finally:
        watcher.close()
    return Snapshot(reading.tables, reading.time)


def amended(snap: Snapshot, options: ConnectionOptions) -> Snapshot:
    """The snapshot with this spec and these thresholds. No other option applies to past data."""
    if options.get("stall_after") is not None:
        raise ArgumentError(
            "Stalls are found while a cluster is read, so stall_after= cannot change a recording "
            "or a snapshot. Pass it to watch(), or pass an address."
        )
    limits = threshold("waiting_after", options), threshold("idle_after", options)
    tables = with_thresholds(snap._tables, *limits)
    if (spec := read_spec_option(options.get("spec"))) is not None:
        tables = with_spec(tables, spec)
    return snap if tables is snap._tables else Snapshot(tables, snap._time)


def _options(caller: str, address: object, given: Mapping[str, object]) -> Options:
    if isinstance(address, Monitor):
        changes = Options.checked(caller, None, given)
        return replace(address._watcher.options, **{name: vars(changes)[name] for name in given})
    options = Options.checked(caller, address, given)
    if options.address is not None:
        parse_address(options.address)
    return options
