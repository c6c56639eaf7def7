"""Finds what the open views have watched, for `costs()` and `report()`.

`ipyray.dashboard()` hands out no Monitor, and a new one would start with no history. This module
imports no widget, so a script that only adds up costs loads none.
"""

import weakref

from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.replay import Replay, replay_if_file
from ipyray.backends.monitor.watcher import Watcher


class OpenView:
    """The base class of the views, as far as it needs no widget."""

    _watched: Watcher | Replay | None = None
    """None once the view is closed."""


watchers = weakref.WeakValueDictionary[Options, Watcher]()
"""Those of the views that were given an address or nothing, and no Monitor."""


def opened(caller: str, cluster: object) -> object:
    """A Monitor or a Replay for a view or a recording. Anything else is returned as it is."""
    if not isinstance(cluster, OpenView):
        return replay_if_file(cluster)
    if (watched := cluster._watched) is None:
        raise ArgumentError(f"That view is closed. Call {caller}() while it is open.")
    return watched if isinstance(watched, Replay) else Monitor(watched)


def monitor_of_view(address: str | None) -> Monitor | None:
    """For the oldest open view that was given this address."""
    for options, watcher in list(watchers.items()):
        if options.address == (address and address.strip()) and not watcher.closed:
            return Monitor(watcher)
    return None
