"""Has a child process compose a large cluster's documents, which would take the kernel's time."""

import contextlib
import threading
from collections.abc import Callable
from typing import NamedTuple

from ipyray.backends.model import Tables
from ipyray.backends.model.stream import encode
from ipyray.backends.monitor.child import Child
from ipyray.widgets.document import Document, as_json

MODULE = "ipyray.widgets.composing"
FROM_ROWS = 5000
"""Composing fewer takes the kernel under 3% of a core, and is not worth a process."""


class Order(NamedTuple):
    tables: Tables
    past: Document
    now: float


class Offload:
    """It works on the latest order, and skips those that came meanwhile."""

    def __init__(self, deliver: Callable[["Offload", Tables, str, str], None]) -> None:
        """`deliver` is given the tables with their base and patch, on this one's thread."""
        self.failed = False
        self._deliver, self._child = deliver, Child(MODULE)
        self._order: Order | None = None
        self._news, self._stopped = threading.Event(), False
        self._thread = threading.Thread(target=self._run, name="ipyray-composer", daemon=True)
        self._thread.start()

    def order(self, order: Order) -> None:
        self._order = order
        self._news.set()

    def stop(self) -> None:
        self._stopped = True
        self._child.kill()
        self._news.set()
        self._thread.join(5)

    def _run(self) -> None:
        with contextlib.suppress(Exception):  # a thread's traceback would land in the user's cell
            self._serve()
        self.failed = True
        self._child.finish()

    def _serve(self) -> None:
        child, answers, base = self._child, self._child.lines(), "{}"
        sent: Tables | None = None
        while self._news.wait() and not self._stopped:
            self._news.clear()
            assert self._order is not None
            tables, past, now = self._order
            for line in encode(sent, tables, now):
                child.send(line)
            child.send(f"{as_json(past)}\n".encode())
            sent, base = tables, next(answers).decode().strip() or base
            self._deliver(self, tables, base, next(answers).decode().strip())
