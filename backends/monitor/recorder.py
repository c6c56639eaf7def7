"""Keeps a watcher's readings as a recording for `save()`, and writes them to a file if asked."""

import atexit
import io
import os
import threading
from collections import defaultdict
from pathlib import Path

from ipyray.backends.core.problems import Problem, problem_columns
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Reading
from ipyray.backends.monitor.costs import LiveLedger
from ipyray.backends.monitor.kept_segments import KeptSegments
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.recording.files import Appender
from ipyray.backends.recording.gzip_members import MemberReader
from ipyray.backends.recording.reading import Recording, RecordingPart
from ipyray.backends.recording.writing import RecordingWriter, header

MAX_KEPT = 32 * 2**20
"""Compressed bytes that are kept. Beyond this, the oldest segments are dropped."""
MAX_UNWRITTEN = 3.0
"""The most seconds of readings that are lost if the process is killed."""


class Recorder:
    @classmethod
    def of(cls, watcher: Watcher) -> "Recorder":
        """The watcher's recorder, which is made on first use."""
        return watcher.recorder if isinstance(watcher.recorder, cls) else cls(watcher)

    def __init__(self, watcher: Watcher) -> None:
        self.file: Appender | None = None
        self.count = 0
        self.costs = LiveLedger(watcher)
        """It also covers the readings that are no longer kept."""
        self._watcher = watcher
        self._locks: defaultdict[int, threading.RLock] = defaultdict(threading.RLock)
        self._kept = KeptSegments(MAX_KEPT)
        self._interval = watcher.options.interval
        self._writers = [RecordingWriter(self._interval, self._kept.add)]
        self._last: Reading | None = None
        self._flushed_at = 0.0
        watcher.recorder = self
        watcher.listeners += [self._add_reading, self.costs.update]

    @property
    def has_dropped(self) -> bool:
        """Whether the oldest readings are no longer kept."""
        return self._kept.has_dropped

    @property
    def _lock(self) -> "threading.RLock":
        """Each process has its own lock, since a fork may inherit one that is held."""
        return self._locks[os.getpid()]

    def record(self, path: Path, *, redact: bool, overwrite: bool) -> None:
        """Call this before the first reading. The watcher then polls until it is closed."""
        self.file = file = Appender(
            path, header(self._interval, redacted=redact), overwrite=overwrite
        )

        def write(member: bytes, _: bool) -> None:
            if not self._watcher.forked:
                file.add(member)

        if redact:
            self._writers.append(RecordingWriter(self._interval, write, redact=True))
        else:
            self._writers = [RecordingWriter(self._interval, self._kept.add, write)]
        self._watcher.recording_trouble = self._problem_row
        self._watcher.hold(self)
        atexit.register(self.close)

    def close(self) -> None:
        atexit.unregister(self.close)
        if self.file is not None and not self._watcher.forked:
            self._add_reading(flush=True)
            self.file.close()

    def contents(self) -> list[bytes]:
        """A whole file, up to the latest reading."""
        with self._lock:
            self._add_reading(flush=True)
            return [header(self._interval), *self._kept.contents()]

    def recorded(self) -> RecordingPart:
        file = MemberReader(io.BytesIO(b"".join(self.contents())), "What this monitor has watched")
        recording = Recording(file, self._interval)
        return RecordingPart(recording, recording.start, recording.end)

    def _problem_row(self) -> Source | None:
        if problem := self.file and self.file.problem:
            return Source(
                table="recording",
                via="file",
                as_of=None,
                complete=False,
                stale=True,
                **problem_columns([Problem.of("recording_failed", details=problem)]),
            )
        return None

    def _add_reading(self, *, flush: bool = False) -> None:
        with self._lock:
            reading = self._watcher.watched
            if reading is not None and reading is not self._last:
                self._last, self.count = reading, self.count + 1
                for writer in self._writers:
                    writer.add(reading)
                unwritten = abs(reading.produced_at - self._flushed_at) + self._interval / 2
                if self.file is not None and unwritten > MAX_UNWRITTEN:
                    self._flushed_at, flush = reading.produced_at, True
            for writer in self._writers if flush else ():
                writer.flush()
