"""Reads a node's kill threshold from the start of its raylet's log.

Each node can have its own, from its own environment, and Ray reports it nowhere else.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ipyray.backends.clients.logs.files import Fetch
from ipyray.backends.core.limits import KIB

START_BYTES = 16 * KIB
MAX_RAYLETS = 16
"""How many logs to try. Raylets that share a folder write raylet.out, raylet.1.out and so on."""

_NODE = re.compile(rb"(?:Setting node ID|Initializing NodeManager).* node_id=([0-9a-f]{56})")
_THRESHOLD = re.compile(
    rb"MemoryMonitor initialized with usage threshold at (\d{1,18}) bytes"
    rb".*total system memory bytes: (\d{1,18})"
)


class Threshold(NamedTuple):
    has_monitor: bool | None = None
    """None if the log does not tell."""
    limit: int | None = None
    total: int | None = None
    """The memory that the raylet found on its node."""

    def limit_for(self, memory_total: int | None) -> int | None:
        """None if the raylet counts other memory than is measured, such as that of one cgroup."""
        if self.total is None or memory_total is None:
            return None
        return self.limit if abs(self.total - memory_total) <= self.total / 100 else None


def read_threshold(node_id: str, find_log: Callable[[str], tuple[Path | None, Fetch]]) -> Threshold:
    """Raises SourceError or OSError if a log cannot be read."""
    for index in range(MAX_RAYLETS):
        start = _start_of(*find_log(f"raylet.{index}.out" if index else "raylet.out"))
        if (node := _NODE.search(start)) is None:  # the log was rotated
            break
        if node[1].decode() == node_id:
            return parse_threshold(start)
    return Threshold()


def parse_threshold(start: bytes) -> Threshold:
    if found := _THRESHOLD.search(start):
        return Threshold(has_monitor=True, limit=int(found[1]), total=int(found[2]))
    # With resource isolation, a monitor of the cgroup's events may kill workers instead.
    is_off = b"MemoryMonitor disabled" in start and b"Event memory monitor" not in start
    return Threshold(has_monitor=False if is_off else None)


def _start_of(path: Path | None, fetch: Fetch) -> bytes:
    if path is not None and os.access(path, os.R_OK):
        with path.open("rb") as file:
            return file.read(START_BYTES)
    start = b""
    for chunk in fetch(-1):  # the route takes no range, so the download is broken off
        if len(start := start + chunk) >= START_BYTES:
            break
    return start[:START_BYTES]
