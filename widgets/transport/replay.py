"""The channel of a recording. It shows the end at once, and sends the tape when that is ready."""

import json
import threading
from dataclasses import replace
from pathlib import Path

import traitlets

from ipyray.backends.core.changes import as_json, encode
from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import text_of
from ipyray.backends.core.tables import Reading
from ipyray.backends.monitor.costs import recorded_cost_rows
from ipyray.backends.monitor.history import Sample
from ipyray.backends.monitor.replay import Replay
from ipyray.backends.recording.reading import RecordingPart
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.widgets.transport.channel import Channel
from ipyray.widgets.transport.patches import compressed, for_browser
from ipyray.widgets.transport.tape import heartbeat_of, step_of, tape


class ReplayChannel(Channel):
    tape = traitlets.Unicode().tag(sync=True)
    costs = traitlets.Unicode().tag(sync=True)
    """The tables of the cost ledger. They need every reading, so the scrubber does not wait."""
    at = traitlets.CFloat(None, allow_none=True).tag(sync=True)
    """The time of the moment that the scrubber is at."""

    def __init__(self, source: Replay) -> None:
        super().__init__(source)
        self._replay, self._part = source, source._recorded()
        last, file_name = self.latest, Path(self._part.recording.name).name
        self._heartbeat = heartbeat_of(last) | {"state": "replay", "file": file_name}
        tables = InsightBuilder().added(last.tables, last.time)
        with self.hold_sync():
            self.base = compressed(encode(None, for_browser(tables), 0), level=1)
            self.heartbeat = json.dumps(self._heartbeat)
        threading.Thread(target=self._make_tape, name="ipyray-tape", daemon=True).start()

    @property
    def latest(self) -> Reading:
        part = self._part
        return part.recording.at(min(max(self.at or part.end, part.start), part.end))

    def samples(self, name: str) -> list[Sample]:
        part, now = self._part, self.latest.produced_at
        return (self._replay if now >= part.end else Replay(replace(part, end=now)))._samples(name)

    def recorded(self) -> RecordingPart:
        return self._part

    def _make_tape(self) -> None:
        part, is_open = self._part, self._is_open
        try:
            self.tape = tape(part, name=part.recording.name, is_wanted=is_open, with_costs=False)
            rows = recorded_cost_rows(part, step_of(part), None, is_open)
            self.costs = compressed([as_json(rows)], level=6)
        except Exception as error:  # a thread's traceback would land in the user's cell
            cause = text_of(report_error(error, "reading the recording"))
            if self.tape:
                return  # the error is logged, and only the Cost panel is missing
            problem = f"Only the end of this recording can be shown: {cause}"
            self.heartbeat = json.dumps(self._heartbeat | {"problem": problem})
