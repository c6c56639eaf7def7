"""The channel of a recording. It shows the end at once, and sends the tape when that is ready."""

import json
import threading
from dataclasses import replace
from pathlib import Path

import traitlets

from ipyray.backends.core.changes import encode
from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import text_of
from ipyray.backends.core.tables import Reading
from ipyray.backends.monitor.history import Sample
from ipyray.backends.monitor.replay import Replay
from ipyray.backends.recording.reading import RecordingPart
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.widgets.transport.channel import Channel
from ipyray.widgets.transport.patches import compressed, for_browser
from ipyray.widgets.transport.tape import heartbeat_of, tape


class ReplayChannel(Channel):
    tape = traitlets.Unicode().tag(sync=True)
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
        try:
            self.tape = tape(self._part, name=self._part.recording.name, is_wanted=self._is_open)
        except Exception as error:  # a thread's traceback would land in the user's cell
            cause = text_of(report_error(error, "reading the recording"))
            problem = f"Only the end of this recording can be shown: {cause}"
            self.heartbeat = json.dumps(self._heartbeat | {"problem": problem})
