"""The channel of a recording. It shows the end at once, and sends the tape when that is ready."""

import json
import threading
from dataclasses import replace
from pathlib import Path

import traitlets

from ipyray.backends.model import Reading
from ipyray.backends.monitor.history import Sample
from ipyray.backends.monitor.replay import Replay
from ipyray.backends.recording.reading import Clip
from ipyray.widgets.channel import Channel, cause_of
from ipyray.widgets.document import Composer, as_json
from ipyray.widgets.tape import pulse_of, tape


class ReplayChannel(Channel):
    tape = traitlets.Unicode().tag(sync=True)
    at = traitlets.CFloat(None, allow_none=True).tag(sync=True)
    """Where the scrubber last came to rest."""

    def __init__(self, source: Replay) -> None:
        super().__init__(source)
        self._replay, self._clip = source, source._clip()
        last = self.latest
        self._pulse = pulse_of(last) | {"state": "replay", "file": Path(self._file).name}
        with self.hold_sync():
            self.base = as_json(Composer().compose(last.tables, last.time))
            self.pulse = json.dumps(self._pulse)
        threading.Thread(target=self._wind, name="ipyray-tape", daemon=True).start()

    @property
    def _file(self) -> str:
        return self._clip.recording.name

    @property
    def latest(self) -> Reading:
        clip = self._clip
        return clip.recording.at(min(max(self.at or clip.end, clip.start), clip.end))

    def samples(self, name: str) -> list[Sample]:
        clip, now = self._clip, self.latest.noted
        return (self._replay if now >= clip.end else Replay(replace(clip, end=now)))._samples(name)

    def clip(self) -> Clip:
        return self._clip

    def _wind(self) -> None:
        try:
            self.tape = tape(self._clip, name=self._file, wanted=lambda: self.comm is not None)
        except Exception as error:  # a thread's traceback would land in the user's cell
            problem = f"Only the end of this recording can be shown: {cause_of(error)}"
            self.pulse = json.dumps(self._pulse | {"problem": problem})
