"""`progress()`."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from typing_extensions import Self

from ipyray._progress.follower import Follower
from ipyray._progress.outputs import Output, open_output
from ipyray._progress.status import Status
from ipyray.backends.core.log import report_error
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.named_frames import named_frame
from ipyray.backends.subjects.tasks.schema import TaskGroup

if TYPE_CHECKING:
    import pandas as pd

MAX_WAIT = 5.0
"""Seconds for which the end of a block waits for Ray's last task records."""
LONG_BLOCK = 30.0
"""Seconds from which the end of a block is worth a notification in the browser."""


def progress() -> "Progress":
    """Show the progress and the failures of the tasks that a `with` block starts.

    In a notebook it leaves a summary that is saved with the notebook. Elsewhere it prints to
    stderr. The end of the block waits for Ray's last task records, for 5 s at most. It never waits
    for the tasks themselves. After `%load_ext ipyray`, `%%ipyray` does the same for a cell.

    Example:
        square = ray.remote(lambda number: number**2)
        with ipyray.progress() as p:
            ray.get([square.remote(number) for number in range(3)])
        p.frame[["function", "finished", "failed"]]
    """
    return Progress()


class Progress:
    """The work of one `with ipyray.progress()` block."""

    def __init__(self) -> None:
        self._follower: Follower | None = None
        self._output: Output | None = None
        self._ending: tuple[float, str] | None = None
        self._lock = threading.Lock()
        self._pid = os.getpid()

    @property
    def frame(self) -> "pd.DataFrame":
        """The block's tasks by function, with the columns of `task_groups`."""
        if self._follower is None:
            return named_frame(TaskGroup, [], Tables())
        return named_frame(TaskGroup, self._status().groups, self._follower.tables)

    def __enter__(self) -> Self:
        self._follower = self._output = self._ending = None
        self._pid, start = os.getpid(), _boundary()
        with _logging_errors():
            self._output = open_output()
            self._output.show(Status(start, start))
        with _logging_errors():
            self._follower = Follower(start, self._show)
        return self

    def __exit__(self, error_type: type[BaseException] | None, error: object, _: object) -> None:
        if os.getpid() != self._pid:  # a forked process has none of the threads
            return
        follower, outcome = self._follower, _outcome(error_type, error)
        self._ending = _boundary(), outcome
        try:
            if follower:
                follower.end(*self._ending)
                follower.is_over.wait(0 if outcome == "interrupted" else MAX_WAIT)
        finally:  # the wait may be interrupted too
            with self._lock, _logging_errors():
                output = self._output
                keep_looking = output is not None and output.can_amend
                self._output = output if keep_looking else None
                if follower:
                    follower.leave(keep_looking=keep_looking)
                if output:
                    output.finish(self._status())
                _announce(self._status())

    def __repr__(self) -> str:
        if self._follower is None:
            return "<Progress, not started. Use it as `with ipyray.progress():`>"
        return f"<Progress: {self._status().title}>"

    def _status(self) -> Status:
        """The follower may not have noticed yet that the block has ended."""
        now = time.time()
        status = self._follower.status if self._follower else Status(now, now)
        if self._ending is None or status.outcome:
            return status
        state = "late" if status.state in ("connecting", "current") else status.state
        return status._replace(time=self._ending[0], outcome=self._ending[1], state=state)

    def _show(self, status: Status) -> None:
        """Nothing is drawn during the short wait at the end, so that the summary appears once."""
        with self._lock, _logging_errors():
            if self._output is None or self._follower is None:
                return
            if self._follower.has_user_moved_on:
                self._output.show(self._status())
            elif status.outcome is None:
                self._output.show(status)


def _announce(status: Status) -> None:
    """Only a view can notify the browser, and there is none unless this module is loaded."""
    live = sys.modules.get("ipyray.widgets.transport.live")
    if live and status.outcome != "interrupted" and status.time - status.start >= LONG_BLOCK:
        text = ", ".join(figure for _, figure in status.figures)
        live.LiveChannel.announce_to_all(f"Cell: {status.headline}", text, f"cell {status.start}")


def _boundary() -> float:
    """The time now, apart from that of any task. Tasks' times are rounded to milliseconds."""
    time.sleep(0.001)
    now = time.time()
    time.sleep(0.001)
    return now


def _outcome(error_type: type[BaseException] | None, error: object) -> str:
    if error_type is None or (isinstance(error, SystemExit) and not error.code):
        return "ended"
    return "raised" if issubclass(error_type, Exception | SystemExit) else "interrupted"


@contextlib.contextmanager
def _logging_errors() -> Iterator[None]:
    """A closed stream, or a bug in ipyray, must not fail the user's code."""
    try:
        yield
    except Exception as error:
        report_error(error, "showing the progress of a block")
