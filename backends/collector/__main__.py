"""The collector's process: requests arrive on stdin, and changes leave on what was stdout."""

import queue
import sys
import threading
import time
from typing import BinaryIO

from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.feed import FRESH
from ipyray.backends.lifeline import attach, leave
from ipyray.backends.model import Tables
from ipyray.backends.model.request import Request
from ipyray.backends.model.stream import encode

BACKLOG = 3600
"""Changes kept for a kernel that is slow to read. Past that, later ones are merged."""


EASE, MAX_EASED = 3, FRESH
"""A tick lasts so many times the CPU that it took, up to so many seconds."""


class Inbox:
    """The newest request."""

    def __init__(self) -> None:
        self.request = Request.model_validate_json(sys.stdin.buffer.readline() or leave())
        self.news = threading.Event()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        for line in sys.stdin.buffer:
            self.request = Request.model_validate_json(line)
            self.news.set()
        leave()


def _write(lines: "queue.Queue[bytes]", out: BinaryIO) -> None:
    try:
        while True:
            out.write(lines.get())
            out.flush()
    except OSError:
        leave()


def main() -> None:
    lines: queue.Queue[bytes] = queue.Queue(BACKLOG)
    threading.Thread(target=_write, args=(lines, attach()), daemon=True).start()

    from ipyray.backends.collector.collector import Collector

    inbox, collector = Inbox(), Collector()
    sent: Tables | None = None
    while True:
        inbox.news.clear()
        request, began, spent = inbox.request, time.monotonic(), time.process_time()
        tables = collector.read(request)
        serial = request.serial - collector.partial
        if not lines.full():
            if sent is not None and sent.cluster.session != tables.cluster.session:
                sent = None
            lines.put(b"".join(encode(sent, tables, clock.now(), serial=serial)))
            sent = tables
        if not collector.partial:
            pause = max(request.interval, min(EASE * (time.process_time() - spent), MAX_EASED))
            inbox.news.wait(max(0, began + pause - time.monotonic()))


if __name__ == "__main__":
    main()
