"""A recording's moments. Only an index of its full snapshots is held in memory."""

import bisect
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from ipyray.backends.errors import RecordingError
from ipyray.backends.model import Bundle, BundleResource, PlacementGroup, Reading, Tables
from ipyray.backends.model.limits import MAX_SEGMENT_BYTES, MIB
from ipyray.backends.model.stream import UNREADABLE, Change, Follower, decode
from ipyray.backends.model.text import count, listing
from ipyray.backends.recording.packing import check_version
from ipyray.backends.recording.unpacking import Packed, too_large

LOST = "The recording is damaged or cut short here."

_INSTANT = 0.0005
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
    last: float | None = None


def utc(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(" ", "seconds")


class _Checked(Follower):
    """Insights rely on each bundle having its group, which the collector makes sure of."""

    _last = Tables()

    def tables(self) -> Tables:
        new, old = super().tables(), self._last
        for part, whole in ((Bundle, PlacementGroup), (BundleResource, Bundle)):
            if new[part] is not old[part] or new[whole] is not old[whole]:
                width = len(whole.key_columns)
                if not all(key[:width] in new[whole] for key in new[part]):
                    raise ValueError("a row belongs to nothing")
        self._last = new
        return new


def _turns(change: Change) -> bool:
    return any("cluster" in body.get("put", ()) for body in change.lines)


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
        cut = self._segments[-1].broken  # then its last moment says so
        self.start, self.end = self._segments[0].time, last.noted + _INSTANT * cut

    @property
    def damage(self) -> str | None:
        """What has been found so far. Invalid rows in a sound member are found as they are read."""
        places = ["at its start"] * self._lost_start
        broken = [segment for segment in self._segments if segment.broken]
        places += [
            f"after {utc(self._last_time(x) if i < 4 else x.time)}" for i, x in enumerate(broken)
        ]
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
                check_version(member.text, self.name)
            elif current is None and member.text and not self._segments:
                self._lost_start = True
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
            lost = segment.broken and self._last_time(segment) == held.noted < end
            if not lost or held.noted >= start:
                yield held
            if lost:
                yield Reading(held.tables.stale(LOST), held.time, held.noted + _INSTANT)

    def _last_time(self, segment: _Segment) -> float:
        if segment.last is None:
            last = self._last_of(segment, math.inf)
            segment.last = last.noted if last else segment.time
        return segment.last

    def _last_of(self, segment: _Segment, end: float) -> Reading | None:
        return next(self._of(segment, end, end, 0), None)

    def _of(self, segment: _Segment, start: float, end: float, step: float) -> Iterator[Reading]:
        given = -math.inf
        try:
            for reading in self._thinned(segment, start, min(end, segment.limit), step):
                given = reading.noted
                yield reading
        except UNREADABLE:
            segment.broken, segment.limit, segment.last = True, self._last_valid(segment), None
            again = self._thinned(segment, start, min(end, segment.limit), step)
            yield from (reading for reading in again if reading.noted > given)

    def _thinned(
        self, segment: _Segment, start: float, end: float, step: float
    ) -> Iterator[Reading]:
        follower, held, due = _Checked(), None, start
        for change in self._changes(segment) if segment.time <= end else ():
            if change.time > end:
                break
            # An outage or a new cluster is never passed over, however brief.
            if held is not None and (change.time > due or (held.time > start and _turns(held))):
                yield Reading(follower.tables(), held.answered, held.time)
                due = max(due + step, held.time) if change.time > due else due
            follower.add(held := change)
            if change.time == segment.limit:
                break
        if held is not None:
            yield Reading(follower.tables(), held.answered, held.time)

    def _last_valid(self, segment: _Segment) -> float:
        follower, time = _Checked(), -math.inf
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
