"""`Replay` and `replay()`."""

import functools
import os
from collections.abc import Iterable
from datetime import datetime, timezone
from pathlib import Path

from ipyray.backends.core.arguments import checked_keywords
from ipyray.backends.core.errors import ArgumentError, SourceError
from ipyray.backends.monitor.history import History, Sample
from ipyray.backends.monitor.logs import recorded_log
from ipyray.backends.monitor.moments import Moment, parse_moment
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.snapshot import Snapshot
from ipyray.backends.recording.files import path_of
from ipyray.backends.recording.opening import open_recording
from ipyray.backends.recording.reading import RecordingPart
from ipyray.backends.subjects.logs.request import Log, LogRequest
from ipyray.backends.subjects.stacks.request import StackRequest, Stacks

SUFFIX = ".ipyray"
SAMPLE = Path(__file__).parents[1] / "recording" / f"demo{SUFFIX}"


class Replay(Monitor):
    """A recording, which can be used wherever a Monitor can. `ipyray.replay()` makes one.

    Example:
        night = ipyray.replay("run.ipyray")
        night.snapshot(at=night.start).nodes
    """

    __module__ = "ipyray"

    def __init__(self, _part: RecordingPart) -> None:
        if not isinstance(_part, RecordingPart):
            raise ArgumentError("A Replay is not made directly. Call ipyray.replay(path).")
        self._part = _part
        self._histories: dict[str, list[Sample]] = {}

    @property
    def start(self) -> datetime:
        """The time of its first reading, in UTC."""
        return datetime.fromtimestamp(self._part.start, timezone.utc)

    @property
    def end(self) -> datetime:
        """The time of its last reading, in UTC."""
        return datetime.fromtimestamp(self._part.end, timezone.utc)

    @checked_keywords
    def snapshot(self, at: Moment | None = None) -> Snapshot:
        """The cluster as it was at a time; by default, at the end.

        Args:
            at: A time with its zone, as a datetime or text. Or seconds from the start, as a number
                or a timedelta; negative ones count back from the end.
        """
        start, time = self._part.start, self._part.end
        if at is not None:
            time = parse_moment("at", at, start, time, first_reading=self._first_reading)
        reading = self._part.recording.at(time)
        self._warn(stacklevel=4)
        return Snapshot(reading.tables, reading.time)

    @functools.cached_property
    def _first_reading(self) -> float:
        start, recording = self._part.start, self._part.recording
        if start == recording.start:
            return start
        return next((x.produced_at for x in recording.readings(start, start)), start)

    def close(self) -> None:
        """This does nothing. The file is closed once nothing refers to the Replay."""

    def _log(self, request: LogRequest) -> Log:
        return recorded_log(self._part.recording.at(self._part.end).tables, request)

    def _stacks(self, request: StackRequest) -> Stacks:
        raise SourceError.of("stacks_not_recorded")

    def _file_problem(self) -> str | None:
        return self._part.recording.damage

    def _samples(self, name: str) -> list[Sample]:
        if name not in self._histories:
            history = History(self._part.recording.interval, [name])
            for reading in self._part.readings(only=name):
                history.add(reading.tables, reading.time)
            self._histories[name] = history[name].samples()
        return self._histories[name]

    def _recorded(self) -> RecordingPart:
        return self._part

    def _contents(self) -> Iterable[bytes]:
        return self._part.copy(redact=False)

    def __repr__(self) -> str:
        return f"<Replay: {Path(self._part.recording.name).name}>"


@checked_keywords
def replay(
    path: str | os.PathLike[str] | None = None,
    *,
    start: Moment | None = None,
    end: Moment | None = None,
) -> Replay:
    """Open a recording. Its views have a scrubber. Nothing in the file is ever run.

    Args:
        path: By default, a recording of the demo cluster that comes with ipyray.
        start: Take only the part from this time on. It is a time as for `Replay.snapshot()`.
        end: Take only the part up to this time.

    Example:
        ipyray.dashboard(ipyray.replay("run.ipyray"))
    """
    recording = open_recording(SAMPLE if path is None else path_of(path, "What replay() opens"))
    whole = recording.start, recording.end
    first = recording.start if start is None else parse_moment("start", start, *whole)
    last = recording.end if end is None else parse_moment("end", end, *whole)
    if first > last:
        raise ArgumentError("start= is later than end=. Swap them.")
    opened = Replay(RecordingPart(recording, first, last))
    opened._warn(stacklevel=4)
    return opened


def replay_if_file(cluster: object) -> object:
    """Open `cluster` if it is the path of a recording. Anything else is returned as it is."""
    if isinstance(cluster, os.PathLike):
        return replay(cluster)
    if isinstance(cluster, str) and "://" not in cluster:
        has_suffix = cluster.strip().endswith((SUFFIX, f"{SUFFIX}.gz", ".jsonl"))
        # A bare word is a host, even if a file here is called "auto" or "head".
        if has_suffix or (("." in cluster or os.sep in cluster) and os.path.isfile(cluster)):  # noqa: PTH113
            return replay(cluster.strip())
    return cluster
