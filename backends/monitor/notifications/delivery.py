"""Delivers one receiver's messages in order, on a thread of its own."""

import contextlib
import contextvars
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable

from ipyray.backends.core.problems import Problem
from ipyray.backends.core.text import count
from ipyray.backends.monitor.notifications import receivers
from ipyray.backends.monitor.notifications.receivers import Receiver
from ipyray.backends.monitor.notifications.wording import Notification

RETRY_AFTER = 1.0, 3.0, 9.0
"""The seconds before each further try."""
MAX_QUEUED = 100


def cell_thread(run: Callable[[], None], name: str) -> threading.Thread:
    """A thread whose output goes to the notebook cell that is running now.

    Without the cell's context, ipykernel 7 files output under the latest request. If that is a
    widget's message or a completion, the notebook shows it nowhere.
    """
    context = contextvars.copy_context()
    return threading.Thread(target=context.run, args=(run,), name=name, daemon=True)


class Delivery:
    def __init__(self, receiver: Receiver) -> None:
        self.receiver = receiver
        self._changed = threading.Condition()
        self._queue = deque[Notification]()
        """The first message stays in it while it is being sent."""
        self._is_closing = False
        self._sending_since: float | None = None
        self._num_lost, self._cause = 0, ""
        self.is_failing = False
        """Whether the latest message was lost, or hangs."""
        self._thread = cell_thread(self._run, "ipyray-delivery")
        self._thread.start()

    @property
    def problem(self) -> Problem | None:
        """It stays after the receiver has recovered, since the lost messages stay lost."""
        name = self.receiver.name
        if self._num_lost:
            messages = count(self._num_lost, "message")
            return Problem.of("notify_failed", messages=messages, receiver=name, cause=self._cause)
        if self._is_hanging:
            return Problem.of("notify_hanging", receiver=name, seconds=receivers.TIMEOUT)
        return None

    @property
    def _is_hanging(self) -> bool:
        since = self._sending_since
        return since is not None and time.monotonic() - since > receivers.TIMEOUT

    def warn_if_hanging(self) -> None:
        """A callable cannot be ended, so its own thread never gets to say so."""
        if self._is_hanging:
            self._warn()

    def add(self, notification: Notification) -> None:
        with self._changed:
            if len(self._queue) < MAX_QUEUED:
                self._queue.append(notification)
                self._changed.notify()
                return
        self._lose(1, "it is too slow")

    def hurry(self) -> None:
        """No more messages will come. The queued ones are tried without pauses."""
        with self._changed:
            self._is_closing = True
            self._changed.notify()

    def finish(self, deadline: float) -> None:
        """Wait for the queued messages, and give up those that are left at the deadline."""
        if self._thread is threading.current_thread():  # the receiver itself closes the monitor
            return
        self._thread.join(max(0, deadline - time.monotonic()))
        with self._changed:
            left = len(self._queue)
            self._queue.clear()
        if left:
            self.receiver.interrupt()
            self._lose(left, "it had not answered when the monitor was closed")

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._is_closing)
                if not self._queue:
                    return
                notification = self._queue[0]
            cause = self._send(notification)
            with self._changed:
                if not self._queue:  # `finish` has given it up
                    return
                self._queue.popleft()
            if cause:
                self._lose(1, cause)
            else:
                self.is_failing = False

    def _send(self, notification: Notification) -> str | None:
        for pause in (0, *RETRY_AFTER):
            with self._changed:
                self._changed.wait_for(lambda: self._is_closing, pause)
                if not self._queue:
                    return None
            self._sending_since = time.monotonic()
            cause = self.receiver.send(notification)
            self._sending_since = None
            if cause is None:
                break
        return cause

    def _lose(self, how_many: int, cause: str) -> None:
        with self._changed:
            self._cause, self._num_lost = cause, self._num_lost + how_many
        self._warn()

    def _warn(self) -> None:
        """Once, until a message is delivered again."""
        with self._changed:
            was_failing, self.is_failing = self.is_failing, True
        if not was_failing and (problem := self.problem):
            with contextlib.suppress(Warning):  # warnings may have been made errors
                warnings.warn(problem.sentence, stacklevel=1)
