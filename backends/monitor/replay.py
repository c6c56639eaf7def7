"""`Replay` and `replay()`."""

import os
import warnings
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from ipyray.backends.errors import ArgumentError
from ipyray.backends.keywords import checked_keywords
from ipyray.backends.monitor.history import History, Sample
from ipyray.backends.monitor.moments import Moment, moment
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.recording.files import path_of
from ipyray.backends.recording.opening import open_recording
from ipyray.backends.recording.packing import packed
from ipyray.backends.recording.reading import Clip
from ipyray.backends.snapshot import Snapshot

SUFFIX = ".ipyray"
SAMPLE = Path(__file__).parents[1] / "recording" / f"demo{SUFFIX}"


class Replay(Monitor):
    """A recording, which stands wherever a Monitor does. `ipyray.replay()` makes one.

    Example:
        night = ipyray.replay("run.ipyray")
        night.snapshot(at=night.start).nodes
    """

    __module__ = "ipyray"

    def __init__(self, _clip: Clip) -> None:
        if not isinstance(_clip, Clip):
            raise ArgumentError("A Replay is not made directly. Call ipyray.replay(path).")
        self._own, self._history = _clip, None
        self._told: str | None = None

    _history: History | None

    @property
    def start(self) -> datetime:
        """The time of its first reading, in UTC."""
        return datetime.fromtimestamp(self._own.start, UTC)

    @property
    def end(self) -> datetime:
        """The time of its last reading, in UTC."""
        return datetime.fromtimestamp(self._own.end, UTC)

    @checked_keywords
    def snapshot(self, at: Moment | None = None) -> Snapshot:
        """The cluster as it was at a time; by default, at the end.

        Args:
            at: A time with its zone, as a datetime or text. Or seconds from the start, as a number
                or a timedelta; negative ones count back from the end.
        """
        clip = self._own
        reading = clip.recording.at(
            clip.end if at is None else moment("at", at, clip.start, clip.end)
        )
        self._warn()
        return Snapshot(reading.tables, reading.time)

    def close(self) -> None:
        """Nothing polls, so this does nothing. The file is let go with the last reference."""

    def _samples(self, name: str) -> list[Sample]:
        if self._history is None:
            history = History(self._own.recording.interval)
            for reading in self._own.readings():
                history.add(reading.tables)
            self._history = history
        return self._history[name].samples()

    def _clip(self) -> Clip:
        return self._own

    def _contents(self) -> Iterable[bytes]:
        return packed(self._own.readings(), self._own.recording.interval, redact=False)

    def _warn(self) -> None:
        if (damage := self._own.recording.damage) != self._told:
            self._told = damage
            warnings.warn(str(damage), stacklevel=4)

    def __repr__(self) -> str:
        return f"<Replay: {Path(self._own.recording.name).name}>"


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
        start, end: Take only this part. They are times as for `Replay.snapshot()`.

    Example:
        ipyray.dashboard(ipyray.replay("run.ipyray"))
    """
    recording = open_recording(SAMPLE if path is None else path_of(path, "What replay() opens"))
    first, last = whole = recording.start, recording.end
    first = first if start is None else moment("start", start, *whole)
    last = last if end is None else moment("end", end, *whole)
    if first > last:
        raise ArgumentError("start= is later than end=. Swap them.")
    opened = Replay(Clip(recording, first, last))
    opened._warn()
    return opened


def replay_if_file(cluster: object) -> object:
    """Wherever a cluster is taken, so is the path of a recording."""
    if isinstance(cluster, os.PathLike):
        return replay(cluster)
    if isinstance(cluster, str) and "://" not in cluster:
        named_like_one = cluster.strip().endswith((SUFFIX, f"{SUFFIX}.gz", ".jsonl"))
        # A bare word is a host, even if a file here is called "auto" or "head".
        if named_like_one or (("." in cluster or os.sep in cluster) and os.path.isfile(cluster)):  # noqa: PTH113
            return replay(cluster.strip())
    return cluster
