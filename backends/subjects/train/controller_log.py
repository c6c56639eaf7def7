"""Parses the log of a Train run's controller, which is the actor that manages the run.

The log has the run's attempts, ranks and errors, whether or not Train's state tracking is on.
"""

import copy
import json
import re
from collections.abc import Iterable

from ipyray.backends.clients.records import name_of
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.subjects.train.records import (
    ENDED,
    Rank,
    TrainAttemptRecord,
    TrainRunRecord,
    shorten_error,
)

_ATTEMPT = re.compile(r"Attempting to start training worker group of size (\d{1,9})")
_AMOUNT = re.compile(r"'([^']{1,200})': (\d{1,20}(?:\.\d{1,20})?)[,}]")
_WAITING_FOR_CAPACITY = re.compile(
    r"Detected ready resources .{0,200}Deciding NOT .{0,200}minimum of (\d{1,9})"
)
_RANK = re.compile(
    r"^- \(ip=(\S+), pid=(\d{1,9})\) "
    r"world_rank=(\d{1,9}), local_rank=(\d{1,9}), node_rank=(\d{1,9})",
    re.MULTILINE,
)
_FAILURE = re.compile(r"\[FailurePolicy\] (?:Decision: (?:FailureDecision\.)?)?(RETRY|RAISE)")
_TRANSITION = re.compile(r"\[State Transition\] \w+ -> (\w+)\.")
# The controller has more states than a run. None means that the run's state does not change.
_RUN_STATES = {"RESCHEDULING": "SCHEDULING", "SHUTTING_DOWN": None, "PREEMPTING": None}


def controller_log_name(worker_id: str) -> str:
    return f"train/ray-train-app-controller-{worker_id}.log"


def worker_log_name(worker_id: str) -> str:
    return f"train/ray-train-app-worker-{worker_id}.log"


def valid_unicode(text: str) -> str:
    """Replace lone surrogates, which Python logs for an undecodable byte in a file name."""
    return text.encode(errors="replace").decode()


class ControllerLog:
    def __init__(self) -> None:
        self._draft = TrainRunRecord()
        self.record = TrainRunRecord()
        """All that has been read. It is replaced, never changed, so other threads can read it."""

    def read(self, lines: Iterable[bytes]) -> None:
        changed = False
        try:
            for line in lines:
                changed = True
                try:
                    entry = json.loads(line)
                    message, time = str(entry["message"]), int(entry["timestamp_ns"]) / 1e9
                except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
                    continue
                if not 0 < time < MAX_TIME:
                    continue
                if self._draft.name is None and isinstance(entry.get("run_name"), str):
                    self._draft.name = name_of(valid_unicode(entry["run_name"]))
                self._apply(valid_unicode(message), time)
        finally:
            if changed:
                self.record = copy.deepcopy(self._draft)

    def _apply(self, message: str, time: float) -> None:
        record = self._draft
        record.start = record.start or time
        attempt = record.attempts[-1] if record.attempts else TrainAttemptRecord(time, None)
        if match := _ATTEMPT.match(message):
            resources = {name: float(amount) for name, amount in _AMOUNT.findall(message)}
            record.attempts.append(
                TrainAttemptRecord(time, int(match[1]), resources=resources or None)
            )
            if record.waits_for_capacity:
                record.capacity_waits[-1] = record.capacity_waits[-1][0], time
        elif match := _WAITING_FOR_CAPACITY.match(message):
            record.min_workers = int(match[1])
            if not record.waits_for_capacity:
                record.capacity_waits.append((time, None))
        elif message.startswith("Detected changes in the cluster resources. Deciding to resize"):
            attempt.resizing, attempt.stopping = True, attempt.stopping or time
        elif message.startswith("Started training worker group"):
            attempt.running = time
            attempt.ranks = [
                Rank(int(world), int(local), int(node), ip, int(pid))
                for ip, pid, world, local, node in _RANK.findall(message)
            ]
        elif match := _FAILURE.match(message):
            error = shorten_error(message.partition("Error: ")[2].strip())
            attempt.error, attempt.stopping = error, attempt.stopping or time
            if match[1] == "RAISE":
                record.gave_up_at, record.detail = time, error
        elif match := _TRANSITION.match(message):
            record.status = _RUN_STATES.get(match[1], match[1]) or record.status
            if match[1] in ("SHUTTING_DOWN", "RESIZING", "RESTARTING"):
                attempt.stopping = attempt.stopping or time
            if match[1] in ENDED:
                record.end = time
