"""Watches the cluster during `create`, to tell whether pools can ever fit and why they wait."""

import contextlib
from collections.abc import Collection, Iterator

from ipyray.backends.core.errors import IpyrayError
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fit_checker import FitChecker
from ipyray.backends.scheduling.requests import Request
from ipyray.backends.subjects.waiting import rows

FIRST_READING_TIMEOUT = 5.0
"""Seconds. A cluster that cannot be watched, as through `ray://` alone, still gets its pool."""


class PlacementWatcher:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def refuse_impossible(self, request: Request, names: str, timeout: float) -> None:
        tables = self._watcher.settled(min(timeout / 2, FIRST_READING_TIMEOUT)).tables
        result = FitChecker(ClusterCapacity(tables)).check(request)
        if result.reason == "never_fits":
            advice = "Ask for less: ipyray.will_fit() of it suggests how."
            if result.fix and result.fix.limits:
                advice = "Ask for less, or raise the autoscaler's limits."
            if result.scaling.state == "no_autoscaler":
                advice = "Ask for less; or, if nodes are still joining, wait for them first."
            raise IpyrayError(
                f"{names} can never fit. {result.message} Nothing was reserved. {advice}"
            )

    def reason(self, group_ids: Collection[str]) -> str:
        """Why the first of these groups waits. The text has no age, so it seldom changes."""
        for wait in rows.ordered(self._watcher.latest.tables):
            if wait.key in group_ids and wait.result.reason != "unknown":
                return f"{wait.result.message} {wait.result.scaling.note}".strip()
        return ""


@contextlib.contextmanager
def watch_placement() -> Iterator[PlacementWatcher]:
    watcher = Watcher(Options(interval=0.5), for_views=False)
    try:
        watcher.hold(watcher)
        yield PlacementWatcher(watcher)
    finally:
        watcher.close()
