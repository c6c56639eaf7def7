"""Follows the log of Serve's controller, for what the list of actors does not tell.

A replica's actor is alive long before the user's constructor has returned. And the actor of a
replica that has failed to start, or has failed its health checks, is killed like any other.
"""

import re
from collections.abc import Iterable, Iterator

from ipyray.backends.core.limits import KIB
from ipyray.backends.core.recent import RecentDict

MAX_REPLICAS = 20_000
MAX_ERRORS, MAX_ERROR_BYTES = 20, 256 * KIB
"""Errors are kept of the latest replicas that failed to start. A longer one is left out whole,
since a cut could leave a part of a secret, which masking would not know."""
FAULTS = "failed_to_start", "unhealthy"

_LINE = re.compile(
    rb"(?:-- |\"message\": \")(?P<before>[A-Za-z ]{0,30})Replica\(id='(?P<id>\w{1,40})', "
    rb"deployment='(?:(?!', app=').){0,4000}', app='.{0,4000}?'\)"
    rb"(?P<after> started succ| failed health check,)?"
)
_MAX_LINE_BYTES = 9000
_RECORD = re.compile(rb"[A-Z]{4,8} \d{4}-\d\d-\d\d |\{\"(?:levelname|asctime)\": ")
_WRAPPER = "RuntimeError: Traceback (most recent call last):"
"""Serve raises this with the traceback of the user's constructor as its message."""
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


def replica_id(actor_name: str | None) -> str:
    return (actor_name or "").rpartition("#")[2]


class ControllerLog:
    def __init__(self) -> None:
        self._states = RecentDict[str, str](MAX_REPLICAS)
        self._starting: set[str] = set()
        self.errors: dict[str, str] = {}
        """By replica id. They may hold secrets in clear."""
        self._open: tuple[str, bytearray] | None = None
        """The replica whose error is being read, which ends at the log's next record."""
        self.version = 0
        """It grows whenever a replica's state changes."""

    def state_of(self, actor_name: str | None) -> str | None:
        """None if the log does not tell."""
        key = replica_id(actor_name)
        return "starting" if key in self._starting else self._states.get(key)

    def note_gap(self) -> None:
        """Lines may have been missed, so a replica that was starting may be running by now."""
        self._starting, self._open = set(), None
        self.version += 1

    def read(self, lines: Iterable[bytes]) -> None:
        records = self._keeping_errors(lines)
        starts = (line[:_MAX_LINE_BYTES] for line in records if b"Replica(id=" in line[:400])
        for found in filter(None, map(_LINE.search, starts)):
            key, state = found["id"].decode(), _STATES.get(found["after"] or found["before"])
            if state is None or self._states.get(key) in FAULTS:
                continue
            if state == "starting":
                self._starting.add(key)
            else:
                self._states.put(key, state)
                self._starting.discard(key)
            if state == "failed_to_start":
                self._open = key, bytearray()
            self.version += 1

    def _keeping_errors(self, lines: Iterable[bytes]) -> Iterator[bytes]:
        for line in lines:
            if self._open and _RECORD.match(line):
                self._keep_error(*self._open)
                self._open = None
            elif self._open:
                self._open[1].extend(line + b"\n")
                if len(self._open[1]) > MAX_ERROR_BYTES:
                    self._open = None
            yield line

    def _keep_error(self, key: str, error: bytearray) -> None:
        text = error.decode(errors="replace")
        if (start := text.find(_WRAPPER)) >= 0:
            text = text[start:].removeprefix("RuntimeError: ")
        if text.strip():
            self.errors = dict([*self.errors.items(), (key, text.rstrip())][-MAX_ERRORS:])
