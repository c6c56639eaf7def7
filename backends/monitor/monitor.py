"""`Monitor`."""

import os
import warnings
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Self

from ipyray.backends.errors import ArgumentError
from ipyray.backends.frames import history_frame
from ipyray.backends.keywords import checked_keywords, hint, switch
from ipyray.backends.model import ROW_TYPES
from ipyray.backends.monitor.history import KEPT, Sample
from ipyray.backends.monitor.recorder import MAX_KEPT, Recorder
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.recording.files import path_of, write_whole
from ipyray.backends.recording.packing import packed
from ipyray.backends.recording.reading import Clip
from ipyray.backends.snapshot import Snapshot

if TYPE_CHECKING:
    import pandas as pd


class Monitor:
    """A cluster that is being watched. `ipyray.watch()` makes one.

    It polls until it is closed. Unless it records to a file, it also stops once nothing refers to
    it and no view of it is on screen.

    Example:
        with ipyray.watch("head:6379") as cluster:
            cluster.history("resources")
    """

    __module__ = "ipyray"

    def __init__(self, _watcher: Watcher) -> None:
        if not isinstance(_watcher, Watcher):
            raise ArgumentError("A Monitor is not made directly. Call ipyray.watch(address).")
        self._watcher, self._recorder, owner = _watcher, Recorder.of(_watcher), object()
        self._told: str | None = None
        _watcher.hold(owner)
        weakref.finalize(self, _watcher.release, owner).atexit = False

    def snapshot(self) -> Snapshot:
        """The latest reading. It waits only for the first one, and for 15 s at most.

        If the cluster has stopped answering, this is the last reading, and `sources` says so.
        """
        reading = self._watcher.read()
        self._warn()
        return Snapshot(reading.tables, reading.time)

    @checked_keywords
    def history(self, name: str = "resources") -> "pd.DataFrame":
        """The past of one frame's numbers: `time`, `span`, then its key and values."""
        if name not in KEPT:
            raise ArgumentError(f"No history is kept of {name!r}. {hint(name, KEPT)}")
        samples = self._samples(name)
        self._warn()
        return history_frame(ROW_TYPES[name], samples)

    @checked_keywords
    def save(
        self, path: str | os.PathLike[str], *, redact: bool = False, overwrite: bool = False
    ) -> Path:
        """Write what has been watched so far as a recording, and return its path.

        Args:
            redact: Replace addresses, names, paths and free text, for a public bug report.
            overwrite: Replace the file if it exists.
        """
        target, overwrite = path_of(path, "What save() writes"), switch("overwrite", overwrite)
        if switch("redact", redact):
            clip = self._clip()
            chunks: Iterable[bytes] = packed(clip.readings(), clip.recording.interval, redact=True)
        else:
            chunks = self._contents()
        write_whole(target, chunks, overwrite=overwrite)
        return target

    def close(self) -> None:
        """Stop polling and recording. The last reading and the history stay, and can be saved."""
        self._watcher.close()
        self._recorder.close()
        self._warn()

    def _samples(self, name: str) -> list[Sample]:
        self._watcher.read()
        return self._watcher.samples(name)

    def _clip(self) -> Clip:
        self._prepare_copy()
        return self._recorder.clip()

    def _contents(self) -> Iterable[bytes]:
        self._prepare_copy()
        return self._recorder.contents()

    def _prepare_copy(self) -> None:
        if self._watcher.watched is None:
            self._watcher.read()
        if self._recorder.dropped:
            warnings.warn(
                f"A monitor keeps its latest {MAX_KEPT // 2**20} MiB, so the earliest readings are "
                "left out. To keep them all, pass record= to watch().",
                stacklevel=5,
            )

    def _warn(self) -> None:
        """Once for each problem, and on the user's own thread."""
        problem = self._recorder.file.problem if self._recorder.file else None
        if problem and problem != self._told:
            warnings.warn(problem, stacklevel=3)
        self._told = problem

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        if self._watcher.closed:
            return "<Monitor, closed>"
        return "<Monitor, recording>" if self._recorder.file else "<Monitor, watching>"
