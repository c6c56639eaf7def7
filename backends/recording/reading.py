"""Finds the readings of a recording by time. Only an index of its segments is held in memory."""

import bisect
import contextlib
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import NoReturn

from ipyray.backends.core.changes import UNREADABLE, Change, decode
from ipyray.backends.core.errors import ArgumentError, RecordingError
from ipyray.backends.core.limits import MAX_SEGMENT_BYTES, MIB
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.tables import Reading, is_gap
from ipyray.backends.core.text import count, listing
from ipyray.backends.recording.applying import OneTableApplier, RecordingApplier, parse_line
from ipyray.backends.recording.gzip_members import MemberReader, too_large
from ipyray.backends.recording.writing import UNWATCHED, RecordingWriter, check_version, header

Only = str | Callable[[], RecordingApplier] | None

_DAMAGED = Problem.of("recording_damaged")

_INSTANT = 0.0005
"""Seconds between the last reading before a gap, and the stale copy that marks the gap."""
_FULL_SNAPSHOT = re.compile(rb'\{"time":(\d{1,10}(?:\.\d{1,20})?),"full":true')


@dataclass(slots=True)
class _Segment:
    """A full snapshot, and the changes up to the next one."""

    time: float
    start_offset: int
    end_offset: int
    is_damaged: bool = False
    """Whether the segment's end is lost."""
    valid_until: float = math.inf
    """The time of its last valid change, once an invalid one has been found."""
    last_time: float | None = None
    skip_before: float = -math.inf
    """Its readings before this time are skipped, since a joined recording has them too."""
    gap_follows: bool = False
    """Whether the next of several joined recordings begins much later."""


def utc(time: float) -> str:
    return datetime.fromtimestamp(time, timezone.utc).isoformat(" ", "seconds")


class Recording:
    def __init__(self, file: MemberReader, interval: float) -> None:
        self.name, self.interval = file.name, interval
        self._file, self._segments = file, list[_Segment]()
        self._start_is_lost = False
        self._overlaps: list[tuple[float, float]] = []
        """The spans of time that the file holds more than once."""
        for segments in sorted(self._index(), key=lambda segments: segments[0].time):
            self._append(segments)
        last = next(filter(None, map(self._last_reading, reversed(self._segments))), None)
        if last is None and (self._start_is_lost or self._segments):
            raise RecordingError(
                f"{self.name} is damaged, and no whole reading is left in it. Copy it again."
            )
        if last is None:
            raise RecordingError(
                f"{self.name} holds no reading: no cluster answered while it was recorded. "
                "If it is still being written, try again in a few seconds."
            )
        self.start = self._segments[0].time
        self.end = last.produced_at + (_INSTANT if self._segments[-1].is_damaged else 0)

    @property
    def damage(self) -> str | None:
        """The damage so far. Invalid rows in an intact gzip member are found only when read."""
        places = ["at its start"] if self._start_is_lost else []
        for index, segment in enumerate([x for x in self._segments if x.is_damaged]):
            # The message names only the first few places, so only their exact times are read.
            places.append(f"after {utc(self._last_time(segment) if index < 4 else segment.time)}")
        sentences = []
        if places:
            sentences.append(
                f"{self.name} is damaged or cut short in {count(len(places), 'place')}: "
                f"{listing(places)}. All that could be read is kept."
            )
        if self._overlaps:
            spans = dict.fromkeys(f"from {utc(a)} to {utc(b)}" for a, b in self._overlaps)
            sentences.append(
                f"{self.name} holds some times more than once, as when recordings are joined: "
                f"{listing(spans)}. For those times, only the recording that begins first is used."
            )
        return " ".join(sentences) or None

    def __reduce__(self) -> NoReturn:
        raise ArgumentError(
            "A Replay cannot be pickled or sent to another process. Send its snapshot(), or send "
            "the recording's path and call ipyray.replay() there."
        )

    def _index(self) -> list[list[_Segment]]:
        """The segments of each recording in the file. There are several if files were joined."""
        recordings: list[list[_Segment]] = []
        current, size, follows_header = None, 0, True
        for member in self._file.members(0, self._file.size):
            if full := _FULL_SNAPSHOT.match(member.text):
                current, size = _Segment(float(full[1]), member.start, member.end), 0
                if follows_header or current.time <= recordings[-1][-1].time:
                    recordings.append([])
                recordings[-1].append(current)
                follows_header = False
            elif member.is_intact and member.text.startswith(b'{"format"'):
                current, follows_header = None, True
                check_version(member.text, self.name)
            elif current is None and member.text and not recordings:
                self._start_is_lost = True
            elif current is not None and member.text:
                current.end_offset = member.end
            if current is not None and (size := size + len(member.text)) > MAX_SEGMENT_BYTES:
                limit = f"{MAX_SEGMENT_BYTES // MIB} MiB from one full snapshot to the next"
                raise too_large(self.name, limit)
            if not member.is_intact:
                current = None
                if recordings:
                    recordings[-1][-1].is_damaged = True
                else:
                    self._start_is_lost = True
        return recordings

    def _append(self, segments: list[_Segment]) -> None:
        """Add the next of the joined recordings, without the times that earlier ones cover."""
        if self._segments:
            start, covered = segments[0].time, self._last_time(self._segments[-1])
            if start <= covered:
                self._overlaps.append((start, min(covered, self._last_time(segments[-1]))))
                segments = self._after(segments, covered)
            else:
                self._segments[-1].gap_follows = is_gap(start - covered, self.interval)
        self._segments += segments

    def _after(self, segments: list[_Segment], time: float) -> list[_Segment]:
        """What comes after `time` in a recording that begins at or before that time."""
        index = bisect.bisect_right(segments, time, key=lambda segment: segment.time)
        current = segments[index - 1]
        with contextlib.suppress(*UNREADABLE):
            for change in self._changes(current):
                if change.time > time:
                    current.time = current.skip_before = change.time
                    return segments[index - 1 :]
        return segments[index:]

    def at(self, time: float) -> Reading:
        """The last reading up to `time`. It is marked stale if a later one has been lost."""
        for reading in self.readings(time, time):
            return reading
        raise RecordingError(f"{self.name} is damaged at {utc(time)}. Ask for a later time.")

    def readings(
        self, start: float, end: float, step: float = 0, only: Only = None
    ) -> Iterator[Reading]:
        """The reading that is current at `start`, then those up to `end`.

        Args:
            step: Skip readings, so that the rest are about `step` seconds apart.
            only: Read only this table, which is much faster. See `OneTableApplier`. It can also be
                a class of applier.
        """
        for segment in self._segments_between(start, end):
            yield from self._with_gap_marked(segment, start, end, step, only)

    def copy(self, start: float, end: float, *, redact: bool) -> Iterator[bytes]:
        """A file with the same readings. Whole, undamaged segments are copied line by line."""
        members = [header(self.interval, redacted=redact)]
        writer = RecordingWriter(self.interval, lambda x, _: members.append(x), redact=redact)
        for segment in self._segments_between(start, end):
            is_whole = segment.skip_before < segment.time and start <= segment.time
            can_copy = is_whole and writer.time < segment.time and not redact
            # `_last_time` reads the segment, and so finds out whether it is damaged.
            can_copy = can_copy and self._last_time(segment) <= end
            if can_copy and not (segment.is_damaged or segment.gap_follows):
                writer.add_segment(self._lines(segment), self._last_time(segment))
            else:
                for reading in self._with_gap_marked(segment, start, end):
                    writer.add(reading)
            yield from members
            members.clear()
        writer.flush()
        yield from members

    def _segments_between(self, start: float, end: float) -> list[_Segment]:
        first, last = (
            bisect.bisect_right(self._segments, time, key=lambda x: x.time) for time in (start, end)
        )
        return self._segments[max(0, first - 1) : last]

    def _with_gap_marked(
        self, segment: _Segment, start: float, end: float, step: float = 0, only: Only = None
    ) -> Iterator[Reading]:
        """The segment's readings. If a gap follows them, a stale copy of the last one is added."""
        last = None
        for reading in self._read_valid(segment, max(start, segment.skip_before), end, step, only):
            if last is not None:
                yield last
            last = reading
        if last is None:
            return
        ends_early = segment.is_damaged or segment.gap_follows
        gap_time = last.produced_at + _INSTANT
        reaches_gap = (
            ends_early and self._last_time(segment) == last.produced_at and gap_time <= end
        )
        if not reaches_gap or start < gap_time:
            yield last
        if reaches_gap:
            tables = last.tables.stale(_DAMAGED if segment.is_damaged else UNWATCHED)
            yield Reading(tables, last.time, gap_time)

    def _last_time(self, segment: _Segment) -> float:
        if segment.last_time is None:
            last = self._last_reading(segment)
            segment.last_time = last.produced_at if last else segment.time
        return segment.last_time

    def _last_reading(self, segment: _Segment) -> Reading | None:
        return next(self._read_valid(segment, math.inf, math.inf, 0, None), None)

    def _read_valid(
        self, segment: _Segment, start: float, end: float, step: float, only: Only
    ) -> Iterator[Reading]:
        """Like `_read`, but an invalid change ends the segment and marks it as damaged."""
        last_yielded = -math.inf
        try:
            for reading in self._read(segment, start, end, step, only):
                last_yielded = reading.produced_at
                yield reading
        except UNREADABLE:
            segment.valid_until = self._last_valid_time(segment)
            segment.is_damaged, segment.last_time = True, None
            again = self._read(segment, start, end, step, only)
            yield from (reading for reading in again if reading.produced_at > last_yielded)

    def _read(
        self, segment: _Segment, start: float, end: float, step: float, only: Only
    ) -> Iterator[Reading]:
        applier = OneTableApplier(only) if isinstance(only, str) else (only or RecordingApplier)()
        last, due, end = None, start, min(end, segment.valid_until)
        for change in self._changes(segment) if segment.time <= end else ():
            if change.time > end:
                break
            # An outage or a new cluster is never skipped, however brief.
            if last and (change.time > due or (last.time > start and _alters_cluster(last))):
                yield applier.reading(last)
                due = max(due + step, last.time) if change.time > due else due
            applier.add(last := change)
            if change.time == segment.valid_until:
                break
        if last:
            yield applier.reading(last)

    def _last_valid_time(self, segment: _Segment) -> float:
        applier, time = RecordingApplier(), -math.inf
        with contextlib.suppress(*UNREADABLE):
            for change in self._changes(segment):
                applier.add(change)
                applier.reading(change)
                time = change.time
        return time

    def _changes(self, segment: _Segment) -> Iterator[Change]:
        time = -math.inf
        for change in decode(self._lines(segment), parse_line):
            if change.time <= time:
                raise ValueError("time does not rise")
            time = change.time
            yield change

    def _lines(self, segment: _Segment) -> Iterator[bytes]:
        for member in self._file.members(segment.start_offset, segment.end_offset):
            yield from member.text.splitlines()


def _alters_cluster(change: Change) -> bool:
    for body in change.lines:  # noqa: SIM110 (`any` is three times as slow, and this runs often)
        if "cluster" in body.get("put", ()):
            return True
    return False


@dataclass(frozen=True)
class RecordingPart:
    """A recording from one time to another."""

    recording: Recording
    start: float
    end: float

    def readings(self, step: float = 0, only: Only = None) -> Iterator[Reading]:
        return self.recording.readings(self.start, self.end, step, only)

    def copy(self, *, redact: bool) -> Iterator[bytes]:
        return self.recording.copy(self.start, self.end, redact=redact)
