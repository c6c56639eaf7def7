"""Has a child process compose a large cluster's documents, which would take the kernel's time."""

import contextlib
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from ipyray.backends.model import Tables
from ipyray.backends.model.stream import encode
from ipyray.backends.monitor.child import Child
from ipyray.backends.monitor.watcher import MAX_RESTART_DELAY
from ipyray.widgets.document import Document, as_json, patch_of

MODULE = "ipyray.widgets.composing"
FROM_ROWS = 5000
"""Composing fewer takes the kernel under 3% of a core, and is not worth a process."""
DEADLINE, ROWS_A_SECOND = 15.0, 5000
"""The process is taken to hang after so many seconds, and one more for so many rows."""


class Order(NamedTuple):
    tables: Tables
    past: Document
    now: float


class Offload:
    """It works on the latest order, and skips those that came meanwhile."""

    def __init__(self, first: Order, deliver: Callable[["Offload", Order, str, str], bool]) -> None:
        """`deliver` gets each base and patch on this one's thread, and says whether to go on."""
        self.latest, self._deliver = first, deliver
        self.problem: str | None = None
        self._child: Child | None = None
        self._due: float | None = None
        self._news, self._stopped = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="ipyray-composer", daemon=True)
        self._thread.start()

    def order(self, order: Order) -> None:
        self.latest = order
        self._news.set()
        if (due := self._due) and time.monotonic() > due and (child := self._child):
            child.kill()

    def stop(self) -> None:
        self._stopped.set()
        self._news.set()
        if child := self._child:
            child.kill()
        self._thread.join(5)

    def _run(self) -> None:
        delay = 0.5
        while not self._stopped.is_set():
            began, ending = time.monotonic(), "it could not start"
            with contextlib.suppress(OSError):
                self._child = child = Child(MODULE)
                with contextlib.suppress(Exception):  # a traceback would land in the user's cell
                    self._serve(child)
                self._child = self._due = None
                ending = child.finish()
            self.problem = (
                f"The process that prepares this view ended ({ending}), and is being restarted. "
                "If this lasts, check the free memory. Frames are not affected."
            )
            brief = time.monotonic() - began < MAX_RESTART_DELAY
            self._stopped.wait(delay := min(2 * delay, MAX_RESTART_DELAY) if brief else 1.0)

    def _serve(self, child: Child) -> None:
        answers, base, sent = child.lines(), "{}", Order(Tables(), {}, 0)
        while not self._stopped.is_set():
            self._news.clear()
            tables, past, now = order = self.latest
            self._due = time.monotonic() + DEADLINE + tables.size / ROWS_A_SECOND
            for line in encode(sent.tables, tables, now):
                child.send(line)
            news = {name: patch_of(sent.past.get(name, {}), part) for name, part in past.items()}
            child.send(f"{as_json(news)}\n".encode())
            base, patch = next(answers).decode().strip() or base, next(answers).decode().strip()
            sent, self._due, self.problem = order, None, None
            if not self._deliver(self, order, base, patch):
                self._stopped.set()
            elif not self._stopped.is_set():
                self._news.wait()
