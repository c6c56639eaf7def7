"""What `create` learns by watching: whether its pools can ever fit, and why they wait."""

import contextlib
from collections.abc import Collection, Iterator

from ipyray.backends.errors import IpyrayError
from ipyray.backends.insights import rows
from ipyray.backends.insights.placing.asks import Request
from ipyray.backends.insights.placing.judge import Judge
from ipyray.backends.insights.placing.world import World
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.watcher import Watcher

FIRST_READING = 5.0
"""Seconds. A cluster that cannot be watched, as through `ray://` alone, still gets its pool."""


class Foresight:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def refuse_impossible(self, request: Request, names: str, timeout: float) -> None:
        tables = self._watcher.settled(min(timeout / 2, FIRST_READING)).tables
        answer = Judge(World(tables)).answer(request)
        if answer.reason == "never_fits":
            advice = "Ask for less: ipyray.will_fit() of it suggests how."
            if answer.fix and answer.fix.limits:
                advice = "Ask for less, or raise the autoscaler's limits."
            if answer.scaling.state == "no_autoscaler":
                advice = "Ask for less; or, if nodes are still joining, wait for them first."
            raise IpyrayError(
                f"{names} can never fit. {answer.message} Nothing was reserved. {advice}"
            )

    def reason(self, group_ids: Collection[str]) -> str:
        """For the first of these groups that has one. It holds no age, so it changes seldom."""
        for wait in rows.ordered(self._watcher.latest.tables):
            if wait.key in group_ids and wait.answer.reason != "unknown":
                return f"{wait.answer.message} {wait.answer.scaling.note}".strip()
        return ""


@contextlib.contextmanager
def foresight() -> Iterator[Foresight]:
    watcher = Watcher(Options(interval=0.5))
    try:
        watcher.hold(watcher)
        yield Foresight(watcher)
    finally:
        watcher.close()
