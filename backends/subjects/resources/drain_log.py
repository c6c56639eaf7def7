"""Reads requests to drain a node from the GCS's log.

Until the node has died, only that log says why the request was made.
"""

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from ipyray.backends.clients.logs.files import Fetch, whole_lines
from ipyray.backends.clients.node_records import Drain
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.limits import MAX_DETAIL_CHARS, MIB

LOG_NAME = "gcs_server.out"
_TAILS = 2000, 50_000
"""How many lines of a remote log to fetch. The second is tried only if a node is still missing."""
_LOCAL_TAIL_BYTES = 16 * MIB

_REQUEST = re.compile(rb"HandleDrainNode, reason: (.*), deadline: (\d{1,19})\b")
_KIND = re.compile(rb"reason: DRAIN_NODE_REASON_([A-Z_]{1,40})")
_NODE = re.compile(rb" node_id=([0-9a-f]{56})\s*$")


def read_drains(path: Path | None, fetch: Fetch, node_ids: Collection[str]) -> dict[str, Drain]:
    if path is not None and os.access(path, os.R_OK):
        with path.open("rb") as file:
            file.seek(max(0, os.fstat(file.fileno()).st_size - _LOCAL_TAIL_BYTES))
            return parse_drains(file.read(_LOCAL_TAIL_BYTES).split(b"\n"))
    found: dict[str, Drain] = {}
    for count in _TAILS:
        found = parse_drains(line for line, _ in whole_lines(fetch(count)))
        if found.keys() >= set(node_ids):
            break
    return found


def parse_drains(lines: Iterable[bytes]) -> dict[str, Drain]:
    """The last request for each node.

    The GCS logs a request when it arrives, and again with its kind once the node has accepted it.
    An entry may have several lines. The first begins with "[", and the last ends with the node id.
    """
    drains: dict[str, Drain] = {}
    kind = None
    for line in lines:
        if line.startswith(b"["):
            kind = None
        elif match := _KIND.match(line):
            kind = match[1].decode()
        if (kind is None and b"HandleDrainNode" not in line) or not (node := _NODE.search(line)):
            continue
        node_id = node[1].decode()
        if request := _REQUEST.match(line, line.find(b"HandleDrainNode, reason: ")):
            message = request[1].decode(errors="replace").strip()[:MAX_DETAIL_CHARS]
            deadline = int(request[2]) / 1000
            drains[node_id] = Drain(
                None, message or None, deadline if 0 < deadline < MAX_TIME else None
            )
        elif kind is not None:
            drains[node_id] = drains.get(node_id, Drain())._replace(kind=kind)
    return drains
