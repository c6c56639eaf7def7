"""Keeps a watcher's readings as a recording: in memory for `save()`, and in a file if asked."""

import atexit
import io
import threading
from collections import deque
from pathlib import Path

from ipyray.backends.model import Reading, Source
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.recording.files import Appender
from ipyray.backends.recording.packing import Packer, header
from ipyray.backends.recording.reading import Clip, Recording
from ipyray.backends.recording.unpacking import Packed

MAX_KEPT = 32 * 2**20
"""Packed bytes in memory. Past that, the oldest go."""
MAX_UNWRITTEN = 3.0
"""Seconds of readings that a killed recorder loses."""


class Recorder:
    @classmethod
    def of(cls, watcher: Watcher) -> "Recorder":
        """A watcher has one at most."""
        return watcher.recorder if isinstance(watcher.recorder, cls) else cls(watcher)

    def __init__(self, watcher: Watcher) -> None:
        self.file: Appender | None = None
        self.count = 0
        self.dropped = False
        """Whether the oldest readings are no longer in memory."""
        self._watcher, self._lock = watcher, threading.RLock()
        self._segments: deque[bytearray] = deque()
        self._interval = watcher.options.interval
        self._packers = [Packer(self._interval, self._keep)]
        self._last: Reading | None = None
        self._flushed = 0.0
        watcher.recorder = self
        watcher.listeners.append(self._note)

    def record(self, path: Path, *, redact: bool, overwrite: bool) -> None:
        """Before the first reading. From here on the watcher runs until it is closed."""
        self.file = file = Appender(
            path, header(self._interval, redacted=redact), overwrite=overwrite
        )

        def write(member: bytes, _: bool) -> None:
            file.add(member)

        if redact:
            self._packers.append(Packer(self._interval, write, redact=True))
        else:
            self._packers = [Packer(self._interval, self._keep, write)]
        self._watcher.own_trouble = self._trouble
        self._watcher.hold(self)
        atexit.register(self.close)

    def close(self) -> None:
        atexit.unregister(self.close)
        if self.file is not None and not self._watcher.forked:
            self._flush()
            self.file.close()

    def contents(self) -> list[bytes]:
        """A whole file, up to the latest reading."""
        with self._lock:
            self._flush()
            return [header(self._interval), *map(bytes, self._segments)]

    def clip(self) -> Clip:
        packed = Packed(io.BytesIO(b"".join(self.contents())), "What this monitor has watched")
        recording = Recording(packed, self._interval)
        return Clip(recording, recording.start, recording.end)

    def _trouble(self) -> Source | None:
        if problem := self.file and self.file.problem:
            fields = {"via": "file", "as_of": None, "complete": False, "stale": True}
            return Source.model_validate({"table": "recording", "problem": problem, **fields})
        return None

    def _flush(self) -> None:
        with self._lock:
            self._note(flush=True)

    def _note(self, *, flush: bool = False) -> None:
        watcher = self._watcher
        with self._lock:
            reading = watcher.watched
            if reading is not None and reading is not self._last:
                self._last, self.count = reading, self.count + 1
                for packer in self._packers:
                    packer.add(reading)
                unwritten = abs(reading.noted - self._flushed) + self._interval / 2
                if self.file is not None and unwritten > MAX_UNWRITTEN:
                    self._flushed, flush = reading.noted, True
            for packer in self._packers if flush else ():
                packer.flush()

    def _keep(self, member: bytes, full: bool) -> None:
        if full:
            while len(self._segments) > 1 and sum(map(len, self._segments)) > MAX_KEPT:
                self._segments.popleft()
                self.dropped = True
            self._segments.append(bytearray())
        self._segments[-1] += member
