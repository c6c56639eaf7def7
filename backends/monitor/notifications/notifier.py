"""Follows a watcher's alerts for `watch(notify=...)`."""

import atexit
import threading
import time
import warnings
from collections.abc import Sequence

from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import Problem, problem_columns
from ipyray.backends.core.schema import Source
from ipyray.backends.monitor.notifications.choice import Choice
from ipyray.backends.monitor.notifications.delivery import Delivery, cell_thread
from ipyray.backends.monitor.notifications.receivers import Receiver
from ipyray.backends.monitor.notifications.tracker import AlertTracker
from ipyray.backends.monitor.watcher import Watcher

RECORDS_LAG = 1.5
"""Seconds by which Ray's task records are late. The failure that ends a script is among them."""
CLOSING_WAIT = 10.0
"""Seconds for which closing waits for the last messages to be delivered."""

_running: set["Notifier"] = set()


class Notifier:
    """It keeps the watcher polling until that is closed, or the process ends."""

    def __init__(self, watcher: Watcher, receivers: Sequence[Receiver], choice: Choice) -> None:
        self._watcher, self._choice = watcher, choice
        self._tracker = AlertTracker(choice, watcher.supervisor.request.target.secrets)
        self._deliveries = [Delivery(receiver) for receiver in receivers]
        self._bugs: list[Problem] = []
        self._is_due, self._is_closed = threading.Event(), False
        self._thread = cell_thread(self._run, "ipyray-notifier")
        watcher.listeners.append(self._is_due.set)
        watcher.notifying_trouble = self._problem_row
        watcher.before_close = self._close
        watcher.hold(self)
        atexit.register(watcher.close)
        self._thread.start()
        earlier = [x for x in list(_running) if not x._watcher.forked and x._scope == self._scope]
        _running.add(self)
        relieved = [x for x in earlier if x._give_up(receivers)]
        if any(x._choice != choice for x in relieved):
            warnings.warn(
                "This watch() replaces an earlier one, which notified the same receiver of other "
                "alerts. To get both, choose them all in one call.",
                stacklevel=3,
            )

    @property
    def _scope(self) -> tuple[str | None, str | None]:
        return self._watcher.supervisor.request.target.address, self._choice.job

    def _give_up(self, receivers: Sequence[Receiver]) -> bool:
        """Leave these to a later notifier. Returns whether any of them was one of ours.

        A cell that is run again would otherwise double each message, with no monitor left to close.
        """
        identities = [receiver.identity for receiver in receivers]
        taken = [x for x in self._deliveries if x.receiver.identity in identities]
        self._deliveries = [x for x in self._deliveries if x not in taken]
        for delivery in taken:
            delivery.hurry()
        if not self._deliveries:
            self._watcher.before_close = None
            self._stop()
            self._watcher.release(self)
        return bool(taken)

    def _stop(self) -> None:
        atexit.unregister(self._watcher.close)
        _running.discard(self)
        self._is_closed = True
        self._is_due.set()
        self._thread.join()

    def _run(self) -> None:
        """It also wakes with no reading, because a collector may have fallen silent."""
        while not self._is_closed:
            self._update()
            for delivery in self._deliveries:
                delivery.warn_if_hanging()
            self._is_due.wait(1)
            self._is_due.clear()

    def _update(self, *, is_last: bool = False) -> None:
        try:
            tables, now = self._watcher.latest.tables, time.monotonic()
            for notification in self._tracker.update(tables, now, is_last=is_last):
                for delivery in self._deliveries:
                    delivery.add(notification)
        except Exception as error:  # a thread's traceback would land in the user's cell
            self._bugs = report_error(error, "preparing a notification")

    def _close(self) -> None:
        try:
            if not self._watcher.latest.tables.cluster.problem:
                time.sleep(RECORDS_LAG)
                self._watcher.refresh()
        finally:  # the wait may be interrupted
            self._stop()
            self._update(is_last=True)
            for delivery in self._deliveries:
                delivery.hurry()
        deadline = time.monotonic() + CLOSING_WAIT
        for delivery in self._deliveries:
            delivery.finish(deadline)

    def _problem_row(self) -> Source | None:
        problems = [*filter(None, (x.problem for x in self._deliveries)), *self._bugs]
        if not problems:
            return None
        return Source(
            table="notifications",
            via="ipyray",
            as_of=None,
            complete=False,
            stale=any(x.is_failing for x in self._deliveries),
            **problem_columns(problems),
        )
