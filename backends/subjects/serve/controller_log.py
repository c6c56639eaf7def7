"""Follows the log of Serve's controller, for what the list of actors does not tell.

A replica's actor is alive long before the user's constructor has returned. And the actor of a
replica that has failed to start, or has failed its health checks, is killed like any other.
"""

import re
from collections.abc import Iterable

from ipyray.backends.core.recent import RecentDict

MAX_REPLICAS = 20_000
FAULTS = "failed_to_start", "unhealthy"

_LINE = re.compile(
    rb"(?:-- |\"message\": \")(?P<before>[A-Za-z ]{0,30})Replica\(id='(?P<id>\w{1,40})', "
    rb"deployment='(?:(?!', app=').){0,4000}', app='.{0,4000}?'\)"
    rb"(?P<after> started succ| failed health check,)?"
)
_MAX_LINE_BYTES = 9000
_STATES = {
    b"Starting ": "starting",
    b" started succ": "running",
    b"Stopping ": "stopping",
    b"Exception in ": "failed_to_start",
    b"Exception when allocating ": "failed_to_start",
    b" failed health check,": "unhealthy",
}


def log_name(controller_pid: int | None) -> str:
    return f"serve/controller_{controller_pid}.log"


class ControllerLog:
    def __init__(self) -> None:
        self._states = RecentDict[str, str](MAX_REPLICAS)
        self._starting: set[str] = set()
        self.version = 0
        """It grows whenever a replica's state changes."""

    def state_of(self, actor_name: str | None) -> str | None:
        """None if the log does not tell. A replica's id is the end of its actor's name."""
        key = (actor_name or "").rpartition("#")[2]
        return "starting" if key in self._starting else self._states.get(key)

    def note_gap(self) -> None:
        """Lines may have been missed, so a replica that was starting may be running by now."""
        self._starting = set()
        self.version += 1

    def read(self, lines: Iterable[bytes]) -> None:
        starts = (line[:_MAX_LINE_BYTES] for line in lines if b"Replica(id=" in line[:400])
        for found in filter(None, map(_LINE.search, starts)):
            key, state = found["id"].decode(), _STATES.get(found["after"] or found["before"])
            if state is None or self._states.get(key) in FAULTS:
                continue
            if state == "starting":
                self._starting.add(key)
            else:
                self._states.put(key, state)
                self._starting.discard(key)
            self.version += 1
