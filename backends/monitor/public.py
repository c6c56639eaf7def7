"""`Monitor`, `watch()` and `snapshot()`."""

import weakref
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Self, Unpack

from ipyray.backends.errors import ArgumentError
from ipyray.backends.frames import history_frame
from ipyray.backends.keywords import checked_keywords, hint, refuse_unknown
from ipyray.backends.model import ROW_TYPES
from ipyray.backends.model.address import parse_address
from ipyray.backends.monitor.options import Connection, Options, Polling
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.snapshot import Snapshot

if TYPE_CHECKING:
    import pandas as pd


class Monitor:
    """A cluster that is being watched. `ipyray.watch()` makes one.

    It polls until it is closed, or until nothing refers to it and no view of it is on screen.
    """

    __module__ = "ipyray"

    def __init__(self, _watcher: Watcher) -> None:
        if not isinstance(_watcher, Watcher):
            raise ArgumentError("A Monitor is not made directly. Call ipyray.watch(address).")
        self._watcher, owner = _watcher, object()
        _watcher.hold(owner)
        weakref.finalize(self, _watcher.release, owner).atexit = False

    def snapshot(self) -> Snapshot:
        """The latest reading. It waits only for the first one, and for 15 s at most.

        If the cluster has stopped answering, this is the last reading, and `sources` says so.
        """
        reading = self._watcher.read()
        return Snapshot(reading.tables, reading.time)

    @checked_keywords
    def history(self, name: str = "resources") -> "pd.DataFrame":
        """The past of one frame's numbers: `time`, `span`, then its key and values."""
        kept = [table for table, row_type in ROW_TYPES.items() if row_type.history_columns]
        if name not in kept:
            raise ArgumentError(f"No history is kept of {name!r}. {hint(name, kept)}")
        self._watcher.read()
        return history_frame(ROW_TYPES[name], self._watcher.samples(name))

    def close(self) -> None:
        """Stop polling. The last reading and the history stay readable."""
        self._watcher.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return "<Monitor, closed>" if self._watcher.closed else "<Monitor, watching>"


def watch(address: str | Monitor | None = None, **options: Unpack[Polling]) -> Monitor:
    """Start watching a cluster, and return at once.

    Args:
        address: "head:6379", "http://head:8265", "ray://head:10001" or "auto". By default, the
            cluster that this process is attached to, else the one in RAY_ADDRESS.
        token: Ray's token, if it is not in Ray's own variables or file.
        headers: Extra HTTP headers for the dashboard.
        verify: For HTTPS: False, or the path of a CA file.
        dashboard_url: The dashboard, if it is not where the cluster says.
        spec: The cluster's YAML, for node types and limits that the cluster does not tell.
        interval: Seconds between readings; 1 by default.

    Example:
        with ipyray.watch("head:6379") as cluster:
            cluster.snapshot().resources
    """
    refuse_unknown("watch", options, ["address", *Polling.__annotations__])
    return Monitor(Watcher(_options("watch", address, options)))


def snapshot(address: str | Monitor | None = None, **options: Unpack[Connection]) -> Snapshot:
    """Read a cluster once. It takes the address and connection options of `watch()`.

    Example:
        ipyray.snapshot("head:6379").summary()
    """
    refuse_unknown("snapshot", options, ["address", *Connection.__annotations__])
    if isinstance(address, Monitor) and not options:
        return address.snapshot()
    with Monitor(Watcher(_options("snapshot", address, options))) as monitor:
        return monitor.snapshot()


def _options(caller: str, address: object, given: Mapping[str, object]) -> Options:
    if isinstance(address, Monitor):
        changes = Options.checked(caller, None, given)
        return replace(address._watcher.options, **{name: vars(changes)[name] for name in given})
    options = Options.checked(caller, address, given)
    if options.address is not None:
        parse_address(options.address)
    return options
