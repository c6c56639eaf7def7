"""Readings as gzip members. docs/recording.md describes the format."""

import contextlib
import gzip
import json
from collections.abc import Callable, Iterable, Iterator

import ipyray
from ipyray.backends.errors import RecordingError
from ipyray.backends.model import Reading, Tables
from ipyray.backends.model.stream import UNREADABLE, compact, encode
from ipyray.backends.model.tables import MAX_STEP
from ipyray.backends.recording.redaction import Redactor

FORMAT, VERSION = "ipyray recording", 1
MEMBER_BYTES = 2**16
SEGMENT_BYTES = 2**19
"""A full snapshot follows once the changes since the last are this large, and larger than it."""

UNWATCHED = "Nothing was recorded here: the watcher was asleep or held up."

Sink = Callable[[bytes, bool], object]
"""Takes a member, and whether a full snapshot begins in it."""


def header(interval: float, *, redacted: bool = False) -> bytes:
    fields = {"format": FORMAT, "version": VERSION, "ipyray": ipyray.__version__}
    return _member(f"{compact(fields | {'interval': interval, 'redacted': redacted})}\n".encode())


def check_version(line: str | bytes, name: str) -> None:
    with contextlib.suppress(*UNREADABLE):
        if (version := int(json.loads(line)["version"])) > VERSION:
            raise RecordingError(
                f"{name} has format version {version}, and this ipyray reads up to {VERSION}. "
                "Upgrade ipyray to open it."
            )


def _member(text: bytes) -> bytes:
    return gzip.compress(text, 6, mtime=0)


class Members:
    """Gathers whole lines. A full snapshot always begins a member."""

    def __init__(self, *sinks: Sink) -> None:
        self._sinks, self._text, self._full = sinks, bytearray(), False

    def add(self, line: bytes, *, full: bool) -> None:
        if full or len(self._text) > MEMBER_BYTES:
            self.flush()
            self._full = full
        self._text += line

    def flush(self) -> None:
        if self._text:
            member = _member(bytes(self._text))
            for sink in self._sinks:
                sink(member, self._full)
            self._text, self._full = bytearray(), False


class Packer:
    def __init__(self, interval: float, *sinks: Sink, redact: bool = False) -> None:
        self._interval, self._members = interval, Members(*sinks)
        self._redactor = Redactor() if redact else None
        self._last: Tables | None = None
        self._time = 0.0
        self._reading: Reading | None = None
        self._room = 0

    def add(self, reading: Reading) -> None:
        last = self._reading
        gap = last and reading.noted - last.noted > max(MAX_STEP, 3 * self._interval)
        if last and gap and not last.tables.cluster.problem:
            self._add(
                Reading(last.tables.stale(UNWATCHED), last.time, last.noted + 2 * self._interval)
            )
        self._add(reading)

    def _add(self, reading: Reading) -> None:
        tables = self._redactor.tables(reading.tables) if self._redactor else reading.tables
        old = self._last
        if old is not None and (self._room < 0 or old.cluster.session != tables.cluster.session):
            old = None
        # Seeking needs times that rise. If a clock is set back, they run slow for a while.
        passed = reading.noted - self._reading.noted if self._reading else 0
        self._time = max(reading.noted, round(self._time + max(passed / 2, 0.001), 3))
        self._reading = reading
        marks = {} if reading.time == self._time else {"answered": reading.time}
        size = 0
        for line in encode(old, tables, self._time, **marks):
            self._members.add(line, full=old is None and not size)
            size += len(line)
        self._room = max(size, SEGMENT_BYTES) if old is None else self._room - size
        self._last = tables

    def flush(self) -> None:
        self._members.flush()


def packed(readings: Iterable[Reading], interval: float, *, redact: bool) -> Iterator[bytes]:
    """A whole file."""
    ready = [header(interval, redacted=redact)]
    packer = Packer(interval, lambda member, _: ready.append(member), redact=redact)
    for reading in readings:
        packer.add(reading)
        yield from ready
        ready.clear()
    packer.flush()
    yield from ready
