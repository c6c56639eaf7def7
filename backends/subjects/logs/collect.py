"""Answers queries for logs, and keeps the last lines of each failure's log."""

from collections.abc import Callable, Mapping
from typing import Any

from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.logs.keeper import ROUND_PERIOD, LogKeeper
from ipyray.backends.subjects.logs.reading import LogReading
from ipyray.backends.subjects.logs.request import LogRequest


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._latest = Tables()
        keeper = LogKeeper(self.reader)
        self._kept = Poller(
            "the logs of failures", lambda _: keeper.renewed(self._latest), ROUND_PERIOD
        )

    def tables(self, tick: Tick) -> Tables:
        # No tick waits for this poller, and a single snapshot does not start it.
        if not tick.is_first:
            self._kept.start()
        return self._kept.value or Tables()

    def finish(self, tables: Tables) -> Tables:
        self._latest = tables
        return tables

    def queries(self) -> Mapping[str, Callable[..., object]]:
        return {"log": self._log}

    def _log(self, **request: Any) -> object:
        return LogReading(self.reader, self._latest, LogRequest(**request)).read().model_dump()
