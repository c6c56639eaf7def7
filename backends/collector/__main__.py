"""The collector process. It reads the kernel's messages from stdin, and writes changes back."""

import gc
import queue
import sys
import threading
import time
from typing import TYPE_CHECKING, BinaryIO

from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.poller import MAX_USUAL_PAUSE
from ipyray.backends.core.changes import encode
from ipyray.backends.core.child_process import attach, leave
from ipyray.backends.core.log import open_log_file, report_error
from ipyray.backends.core.tables import Tables
from ipyray.backends.messages import QUERY_START, Query, Request

if TYPE_CHECKING:
    from ipyray.backends.collector.collector import Collector

MAX_UNSENT = 3600
"""How many lines are kept for a kernel that is slow to read. Later changes are merged into one."""
LINES_PER_WRITE = 32
"""After each write the sending thread waits at least 5 ms for the interpreter lock, if a tick is
under way. One line at a time, a large cluster's first reading would take seconds to send."""
TICK_PER_CPU = 3
"""A tick lasts at least three times the CPU time that it took, up to `MAX_USUAL_PAUSE`."""


class Pipes:
    """Both directions of the connection to the kernel. Each has a thread of its own."""

    def __init__(self, out: BinaryIO, collector: "Collector") -> None:
        self._out, self._collector = out, collector
        self.unsent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.request = Request.model_validate_json(sys.stdin.buffer.readline() or leave())
        self.has_new_request = threading.Event()
        threading.Thread(target=self._listen, daemon=True).start()
        threading.Thread(target=self._send, daemon=True).start()

    def _listen(self) -> None:
        for line in sys.stdin.buffer:
            if line.startswith(QUERY_START):
                query = Query.model_validate_json(line)
                threading.Thread(target=self._answer, args=[query], daemon=True).start()
            else:
                self.request = Request.model_validate_json(line)
                self.has_new_request.set()
        leave()

    def _answer(self, query: Query) -> None:
        self.unsent.put(self._collector.answer(query).line())

    def _send(self) -> None:
        try:
            while True:
                count = min(max(1, self.unsent.qsize()), LINES_PER_WRITE)
                self._out.write(b"".join(self.unsent.get() for _ in range(count)))
                self._out.flush()
        except OSError:
            leave()


def main() -> None:
    out = attach()
    open_log_file()

    # httpx would load click, rich and pygments for its command line. It expects this to fail.
    sys.modules["httpx._main"] = None  # type: ignore[assignment]
    # Imported only now, so that nothing that a library prints as it loads can reach the pipe.
    from ipyray.backends.collector.collector import Collector

    collector = Collector()
    pipes = Pipes(out, collector)
    sent: Tables | None = None
    while True:
        pipes.has_new_request.clear()
        request, began, cpu_before = pipes.request, time.monotonic(), time.process_time()
        tables = collector.read(request)
        if pipes.unsent.qsize() < MAX_UNSENT:
            if sent is not None and sent.cluster.session != tables.cluster.session:
                sent = None
            for line in encode(sent, tables, clock.now(), serial=collector.answered_serial):
                pipes.unsent.put(line)
            sent = tables
        if collector.stage == "whole":
            gc.collect(0)
            busy = TICK_PER_CPU * (time.process_time() - cpu_before)
            pause = max(request.interval, min(busy, MAX_USUAL_PAUSE))
            pipes.has_new_request.wait(max(0, began + pause - time.monotonic()))


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        report_error(error, "running the collector")
        raise
