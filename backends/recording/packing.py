"""Readings as gzip members. docs/recording.md describes the format."""

import gzip
from collections.abc import Callable, Iterable, Iterator

import ipyray
from ipyray.backends.model import Reading, Tables
from ipyray.backends.model.stream import compact, encode
from ipyray.backends.recording.redaction import Redactor

FORMAT, VERSION = "ipyray recording", 1
MEMBER_BYTES = 2**16
SEGMENT_BYTES = 2**19
"""A full snapshot follows once the changes since the last are this large, and larger than it."""

Sink = Callable[[bytes, bool], object]
"""Takes a member, and whether a full snapshot begins in it."""


def header(interval: float) -> bytes:
    fields = {"format": FORMAT, "version": VERSION, "ipyray": ipyray.__version__}
    return _member(f"{compact(fields | {'interval': interval})}\n".encode())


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
    def __init__(self, *sinks: Sink, redact: bool = False) -> None:
        self._members = Members(*sinks)
        self._redactor = Redactor() if redact else None
        self._last: Tables | None = None
        self._time = 0.0
        self._room = 0

    def add(self, reading: Reading) -> None:
        tables = self._redactor.tables(reading.tables) if self._redactor else reading.tables
        old = self._last
        if old is not None and (self._room < 0 or old.cluster.session != tables.cluster.session):
            old = None
        # Seeking needs times that rise, whatever the clock does.
        self._time = max(reading.noted, round(self._time + 0.001, 3))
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
    ready = [header(interval)]
    packer = Packer(lambda member, _: ready.append(member), redact=redact)
    for reading in readings:
        packer.add(reading)
        yield from ready
        ready.clear()
    packer.flush()
    yield from ready
