"""A recording's moments. Only an index of its full snapshots is held in memory."""

import bisect
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from ipyray.backends.errors import RecordingError
from ipyray.backends.model import Reading
from ipyray.backends.model.stream import UNREADABLE, Change, Follower, decode
from ipyray.backends.model.text import count, listing
from ipyray.backends.recording.unpacking import MIB, Packed, too_large

MAX_SEGMENT_BYTES = 256 * MIB
LOST = "This part of the recording is damaged."

_FULL = re.compile(rb'\{"time":(\d{1,10}(?:\.\d{1,20})?),"full":true')


@dataclass(slots=True)
class _Segment:
    """A full snapshot, and the changes up to the next."""

    time: float
    start: int
    end: int
    broken: bool = False
    """Whether its end is lost."""
    limit: float = math.inf
    """The time of its last valid change, once an invalid one has been met."""


def utc(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(" ", "seconds")


class Recording:
    def __init__(self, packed: Packed, interval: float) -> None:
        self.name, self.interval = packed.name, interval
        self._packed, self._segments = packed, list[_Segment]()
        self._lost_start = False
        self._index()
        backwards = (self._last_of(x, math.inf) for x in reversed(self._segments))
        last = next(filter(None, backwards), None)
        if last is None and (self._lost_start or self._segments):
            raise RecordingError(
                f"{self.name} is damaged, and no whole reading is left in it. Copy it again."
            )
        if last is None:
            raise RecordingError(
                f"{self.name} holds no reading: no cluster answered while it was recorded. "
                "If it is still being written, try again in a few seconds."
            )
        self.start, self.end = self._segments[0].time, last.noted

    @property
    def damage(self) -> str | None:
        """What has been found so far. Invalid rows in a sound member are found as they are read."""
        places = ["at its start"] * self._lost_start
        places += [f"after {utc(x.time)}" for x in self._segments if x.broken]
        return (
            f"{self.name} is damaged or cut short in {count(len(places), 'place')}: "
            f"{listing(places)}. All that could be read is kept."
            if places
            else None
        )

    def _index(self) -> None:
        current, size = None, 0
        for member in self._packed.members(0, self._packed.size):
            if full := _FULL.match(member.text):
                current, size = _Segment(float(full[1]), member.start, member.end), 0
                self._segments.append(current)
            elif member.sound and member.text.startswith(b'{"format"'):
                current = None  # also where files were joined
            elif current is not None and member.text:
                current.end = member.end
            if current is not None and (size := size + len(member.text)) > MAX_SEGMENT_BYTES:
                limit = f"{MAX_SEGMENT_BYTES // MIB} MiB from one full snapshot to the next"
                raise too_large(self.name, limit)
            if not member.sound:
                current = None
                if self._segments:
                    self._segments[-1].broken = True
                else:
                    self._lost_start = True
        self._segments.sort(key=lambda segment: segment.time)

    def at(self, time: float) -> Reading:
        """The last reading up to `time`; marked stale if the right one is lost."""
        for reading in self.readings(time, time):
            return reading
        raise RecordingError(f"{self.name} is damaged at {utc(time)}. Ask for a later time.")

    def readings(self, start: float, end: float, step: float = 0) -> Iterator[Reading]:
        """The one that holds at `start`, then those up to `end`, about `step` seconds apart."""
        first = max(0, bisect.bisect_right(self._segments, start, key=lambda x: x.time) - 1)
        for segment in self._segments[first:]:
            if segment.time > end:
                return
            held = None
            for reading in self._of(segment, start, end, step):
                if held is not None:
                    yield held
                held = reading
            if held is None:
                continue
            lost = segment.broken and held.noted < min(end, self.end)
            lost = lost and held.noted == (self._last_of(segment, math.inf) or held).noted
            if not lost or held.noted >= start:
                yield held
            if lost:
                yield Reading(held.tables.stale(LOST), held.time, held.noted + 0.001)

    def _last_of(self, segment: _Segment, end: float) -> Reading | None:
        return next(self._of(segment, end, end, 0), None)

    def _of(self, segment: _Segment, start: float, end: float, step: float) -> Iterator[Reading]:
        given = -math.inf
        try:
            for reading in self._thinned(segment, start, min(end, segment.limit), step):
                given = reading.noted
                yield reading
        except UNREADABLE:
            segment.broken, segment.limit = True, self._last_valid(segment)
            again = self._thinned(segment, start, min(end, segment.limit), step)
            yield from (reading for reading in again if reading.noted > given)

    def _thinned(self, segment: _Segment, due: float, end: float, step: float) -> Iterator[Reading]:
        follower, held = Follower(), None
        for change in self._changes(segment) if segment.time <= end else ():
            if change.time > end:
                break
            if held is not None and change.time > due:
                yield Reading(follower.tables(), held.answered, held.time)
                due = max(due + step, held.time)
            follower.add(held := change)
            if change.time == segment.limit:
                break
        if held is not None:
            yield Reading(follower.tables(), held.answered, held.time)

    def _last_valid(self, segment: _Segment) -> float:
        follower, time = Follower(), -math.inf
        try:
            for change in self._changes(segment):
                follower.add(change)
                follower.tables()
                time = change.time
        except UNREADABLE:
            pass
        return time

    def _changes(self, segment: _Segment) -> Iterator[Change]:
        members, time = self._packed.members(segment.start, segment.end), -math.inf
        for change in decode(line for member in members for line in member.text.splitlines()):
            if change.time <= time:
                raise ValueError("time does not rise")
            time = change.time
            yield change


@dataclass(frozen=True)
class Clip:
    """A recording from one time to another."""

    recording: Recording
    start: float
    end: float

    def readings(self, step: float = 0) -> Iterator[Reading]:
        return self.recording.readings(self.start, self.end, step)
