"""`Monitor`, the handle on a cluster that `watch()` returns."""

import os
import warnings
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from typing_extensions import Self

from ipyray.backends.core.address import parse_address
from ipyray.backends.core.arguments import checked_keywords, hint, switch
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.frames import history_frame
from ipyray.backends.core.problems import text_of
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.monitor.history import Sample
from ipyray.backends.monitor.logs import live_log
from ipyray.backends.monitor.moments import Moment, parse_moment
from ipyray.backends.monitor.recorder import MAX_KEPT, Recorder
from ipyray.backends.monitor.snapshot import Snapshot
from ipyray.backends.monitor.stacks import live_stacks, stack_frame
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.recording.files import path_of, write_whole
from ipyray.backends.recording.reading import RecordingPart
from ipyray.backends.subjects.logs.request import Kind, Log, LogRequest
from ipyray.backends.subjects.registry import FRAMES, WITH_HISTORY
from ipyray.backends.subjects.stacks.request import StackRequest, Stacks

if TYPE_CHECKING:
    import pandas as pd


class Monitor:
    """A cluster that is being watched. `ipyray.watch()` makes one.

    Each frame of its latest snapshot is also an attribute, such as `cluster.actors`.

    It polls until it is closed. Unless it records to a file or notifies, it also stops once nothing
    refers to it and no view of it is on screen. A forked process gets no new readings from it, and
    it cannot be pickled: call `ipyray.watch()` in the other process.

    Example:
        with ipyray.watch("head:6379") as cluster:
            cluster.history("resources")
    """

    __module__ = "ipyray"
    _last_warning: str | None = None

    def __init__(self, _watcher: Watcher) -> None:
        if not isinstance(_watcher, Watcher):
            raise ArgumentError("A Monitor is not made directly. Call ipyray.watch(address).")
        self._watcher, self._recorder, owner = _watcher, Recorder.of(_watcher), object()
        _watcher.hold(owner)
        weakref.finalize(self, _watcher.release, owner).atexit = False

    if TYPE_CHECKING:  # the frames are added below, one for each table that a subject declares

        def __getattr__(self, name: str) -> "pd.DataFrame": ...

    @checked_keywords
    def snapshot(self, at: Moment | None = None) -> Snapshot:
        """The latest reading. It waits only for the first one, and for 15 s at most.

        If the cluster has stopped answering, this is the last reading, and `sources` says so.

        Args:
            at: An earlier time since watching began. -60 is a minute before the latest reading.
                It also takes the other forms that `Replay.snapshot()` does.
        """
        reading = self._watcher.read() if at is None else self._reading_at(at)
        self._warn(stacklevel=4)
        return Snapshot(reading.tables, reading.time)

    def _reading_at(self, at: Moment) -> Reading:
        cluster = self._watcher.read().tables.cluster
        part = self._recorder.recorded()
        reading = part.recording.at(parse_moment("at", at, part.start, part.end))
        then = reading.tables.cluster
        if then.session == cluster.session:  # reading a recording leaves out whose job it was
            own = Tables.of([then.replace(own_job=cluster.own_job)])
            return reading._replace(tables=reading.tables | own)
        return reading

    @checked_keywords
    def logs(
        self,
        *,
        actor: Any = None,
        task: Any = None,
        job: str | None = None,
        node: str | None = None,
        file: str | None = None,
        lines: int = 200,
        stream: Literal["stdout", "stderr"] = "stdout",
        grep: str | None = None,
    ) -> str:
        """The last lines of the log of one actor, task, job or node, with secrets masked.

        A warning says if the lines are not quite what was asked for. A Replay has only the lines
        that were kept with failures.

        Args:
            actor: Its handle, name or id, or its class if that has only one living actor.
            task: Its ObjectRef or id, or its function if that has only one task.
            job: Its name, id or submission id, or "mine". Ray keeps a log only of submitted jobs.
            node: Its name or id.
            file: A file in that node's log folder. By default, the raylet's log.
            lines: How many lines, up to 10,000.
            grep: Give only the lines that contain this text. It is not a regular expression.
        """
        names: dict[Kind, str | None] = {"actor": actor, "task": task, "job": job, "node": node}
        log = self._log(LogRequest.of(names, file=file, lines=lines, stream=stream, grep=grep))
        if log.notes:
            warnings.warn(text_of(log.notes), stacklevel=3)
        return log.text

    @checked_keywords
    def stacks(
        self, *, run: str | None = None, actor: Any = None, task: Any = None
    ) -> "pd.DataFrame":
        """Where a Train run's ranks, an actor or a task are now, with one row for each call.

        Each process is paused briefly, and the cluster must allow profiling. `depth` 0 is the
        innermost call. Ranks that are at the same place share a `group`, and the odd one comes
        first. A warning names the ranks that could not be read. A Replay has no stacks.

        Columns: actor_id, task_id, world_rank, thread, depth, function, file, line, is_rays, group.

        Args:
            run: Its name or id.
            actor: Its handle, name or id, or its class if that has only one living actor.
            task: Its ObjectRef or id, or its function if that has only one running task.
        """
        stacks = self._stacks(StackRequest.of({"run": run, "actor": actor, "task": task}))
        if stacks.notes:
            warnings.warn(text_of(stacks.notes), stacklevel=3)
        return stack_frame(stacks)

    @checked_keywords
    def history(self, name: str = "resources") -> "pd.DataFrame":
        """One frame's numbers over time. The columns are `time`, `span`, its key and its values."""
        if name not in WITH_HISTORY:
            raise ArgumentError(f"No history is kept of {name!r}. {hint(name, WITH_HISTORY)}")
        samples = self._samples(name)
        self._warn(stacklevel=4)
        return history_frame(WITH_HISTORY[name], samples)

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
        redact = switch("redact", redact)
        chunks = self._recorded().copy(redact=True) if redact else self._contents()
        write_whole(target, chunks, overwrite=overwrite)
        return target

    def close(self) -> None:
        """Stop polling and recording. The last reading and the history stay, and can be saved."""
        self._watcher.close()
        self._recorder.close()
        self._warn()

    def _warn(self, stacklevel: int = 3) -> None:
        """Warn once about each problem with the file, on the user's own thread."""
        problem = self._file_problem()
        if problem and problem != self._last_warning:
            warnings.warn(problem, stacklevel=stacklevel)
        self._last_warning = problem

    # A Replay has no watcher and no recorder. It overrides the next six methods to read its file.

    def _log(self, request: LogRequest) -> Log:
        return live_log(self._watcher, request)

    def _stacks(self, request: StackRequest) -> Stacks:
        return live_stacks(self._watcher, request)

    def _file_problem(self) -> str | None:
        return self._recorder.file.problem if self._recorder.file else None

    def _samples(self, name: str) -> list[Sample]:
        self._watcher.read()
        return self._watcher.samples(name)

    def _recorded(self) -> RecordingPart:
        return self._recorder_with_readings().recorded()

    def _contents(self) -> Iterable[bytes]:
        return self._recorder_with_readings().contents()

    def _recorder_with_readings(self) -> Recorder:
        if self._watcher.watched is None:
            self._watcher.read()
        if self._recorder.has_dropped:
            warnings.warn(
                f"A monitor keeps its latest {MAX_KEPT // 2**20} MiB, so the earliest readings are "
                "left out. To keep them all, pass record= to watch().",
                stacklevel=5,
            )
        return self._recorder

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        cluster = self._watcher.latest.tables.cluster
        if self._watcher.closed:
            state = "closed"
        elif self._watcher.forked:
            state = "stale: inherited through a fork"
        else:
            state = "recording" if self._recorder.file else "watching"
            state += "; stale" if cluster.session and cluster.problem else ""
        typed = self._watcher.options.address
        address = cluster.address or (typed and str(parse_address(typed)))
        return f"<Monitor of {address}, {state}>" if address else f"<Monitor, {state}>"


def _frame_property(name: str) -> property:
    doc = getattr(Snapshot, name).__doc__
    return property(lambda monitor: getattr(monitor.snapshot(), name), doc=doc)


for _name in FRAMES:
    setattr(Monitor, _name, _frame_property(_name))
