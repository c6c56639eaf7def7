"""Writes readings in the format of a recording: lines of JSON in gzip members."""

import contextlib
import gzip
import json
from collections.abc import Callable, Iterable

import ipyray
from ipyray.backends.core.changes import UNREADABLE, compact, encode
from ipyray.backends.core.errors import RecordingError
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.tables import Reading, Tables, is_gap
from ipyray.backends.recording.redaction import Redactor
from ipyray.backends.subjects.registry import RECORDED

FORMAT, VERSION = "ipyray recording", 1
MEMBER_BYTES = 2**16
SEGMENT_BYTES = 2**19
"""A segment is a full snapshot and the changes after it. The next segment begins once those
changes are larger than this size, and larger than the snapshot."""

UNWATCHED = Problem.of("not_recorded")

Sink = Callable[[bytes, bool], object]
"""Takes a member, and whether a full snapshot begins in it."""


def header(interval: float, *, redacted: bool = False) -> bytes:
    fields = {"format": FORMAT, "version": VERSION, "ipyray": ipyray.__version__}
    return _compress(f"{compact(fields | {'interval': interval, 'redacted': redacted})}\n".encode())


def check_version(line: str | bytes, name: str) -> None:
    with contextlib.suppress(*UNREADABLE):
        if (version := int(json.loads(line)["version"])) > VERSION:
            raise RecordingError(
                f"{name} has format version {version}, and this ipyray reads up to {VERSION}. "
                "Upgrade ipyray to open it."
            )


def _compress(text: bytes) -> bytes:
    return gzip.compress(text, 6, mtime=0)


class MemberWriter:
    """Compresses whole lines into gzip members. A full snapshot always begins a member."""

    def __init__(self, *sinks: Sink) -> None:
        self._sinks, self._text, self._starts_full = sinks, bytearray(), False

    def add(self, line: bytes, *, full: bool) -> None:
        if full or len(self._text) > MEMBER_BYTES:
            self.flush()
            self._starts_full = full
        self._text += line

    def flush(self) -> None:
        if self._text:
            member = _compress(bytes(self._text))
            for sink in self._sinks:
                sink(member, self._starts_full)
            self._text, self._starts_full = bytearray(), False


class RecordingWriter:
    """Writes each reading as the change from the one before, or as a full snapshot."""

    def __init__(self, interval: float, *sinks: Sink, redact: bool = False) -> None:
        self.time = 0.0
        """The time of the last change that was written."""
        self._interval, self._members = interval, MemberWriter(*sinks)
        self._redactor = Redactor() if redact else None
        self._last: Reading | None = None
        """It holds the tables as they were given. `_written` holds them as they were written."""
        self._written: Tables | None = None
        self._bytes_until_full = 0

    def add(self, reading: Reading) -> None:
        last = self._last
        has_gap = last and is_gap(reading.produced_at - last.produced_at, self._interval)
        if last and has_gap and not last.tables.cluster.problem:
            missed_at = last.produced_at + 2 * self._interval
            self._write(Reading(last.tables.stale(UNWATCHED), last.time, missed_at))
        self._write(reading)

    def add_segment(self, lines: Iterable[bytes], end_time: float) -> None:
        """Copy a full snapshot and the changes after it from another recording."""
        for index, line in enumerate(lines):
            self._members.add(line + b"\n", full=index == 0)
        self.time, self._last, self._written = end_time, None, None

    def _write(self, reading: Reading) -> None:
        new = reading.tables.only(RECORDED)
        new = self._redactor.tables(new) if self._redactor else new
        old = self._written
        if old and (self._bytes_until_full < 0 or old.cluster.session != new.cluster.session):
            old = None
        # Seeking needs rising times. After a clock is set back, they rise at half speed.
        elapsed = reading.produced_at - self._last.produced_at if self._last else 0
        self.time = max(reading.produced_at, round(self.time + max(elapsed / 2, 0.001), 3))
        fields = {} if reading.time == self.time else {"answered": reading.time}
        size = 0
        for line in encode(old, new, self.time, **fields):
            self._members.add(line, full=old is None and not size)
            size += len(line)
        self._bytes_until_full = self._bytes_until_full - size if old else max(size, SEGMENT_BYTES)
        self._last, self._written = reading, new

    def flush(self) -> None:
        self._members.flush()
