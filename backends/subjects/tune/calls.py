"""What Tune's calls of a trial's actor tell. The actor's death alone does not say how it went."""

from collections.abc import Iterable
from dataclasses import dataclass

from ipyray.backends.clients.task_records import TaskRecord
from ipyray.backends.core.recent import RecentDict

MAX_ACTORS = 20_000
_METHODS = "__ray_ready__", "train", "train_buffered", "reset", "restore", "stop"


@dataclass(slots=True)
class Calls:
    has_trained: bool = False
    has_raised: bool = False
    is_stopped: bool = False
    """Tune calls `stop` when it is done with an actor, whether or not the trial has failed."""
    resets: int = 0
    """With `reuse_actors=True`, each `reset` ends a trial that went well and begins another."""
    last_reset: float | None = None
    restores: int = 0
    first_time: float | None = None
    last_time: float | None = None
    """The dashboard gives no times for an actor that it lists as dead, so these stand in."""


class CallLog:
    """A record may come before its actor is known to be a trial, so any actor's calls are noted."""

    def __init__(self) -> None:
        self._by_actor = RecentDict[str, Calls](MAX_ACTORS)

    def of(self, actor_id: str) -> Calls:
        """It is the same object each time, and goes on being updated."""
        calls = self._by_actor.get(actor_id) or Calls()
        self.keep(actor_id, calls)
        return calls

    def keep(self, actor_id: str, calls: Calls) -> None:
        """Only the actors that were asked about last are remembered."""
        self._by_actor.put(actor_id, calls)

    def add(self, records: Iterable[TaskRecord]) -> None:
        """Each ended attempt must be given only once."""
        for record in records:
            if not record.actor_id:
                continue
            method = record.function.rpartition(".")[2]
            has_raised = record.death is not None and record.death.cause == "exception"
            if has_raised or method in _METHODS:
                _note(self.of(record.actor_id), method, record, has_raised=has_raised)


def _note(calls: Calls, method: str, record: TaskRecord, *, has_raised: bool) -> None:
    times = [
        *filter(None, (calls.first_time, calls.last_time, record.submit_time, record.end_time))
    ]
    calls.first_time, calls.last_time = min(times, default=None), max(times, default=None)
    if method == "stop":
        calls.is_stopped = True
    elif has_raised:
        calls.has_raised = True
    elif method.startswith("train"):
        calls.has_trained = True
    elif record.state == "FINISHED" and method == "reset":
        calls.resets += 1
        calls.last_reset = max(calls.last_reset or 0, record.submit_time or 0)
    elif record.state == "FINISHED" and method == "restore":
        calls.restores += 1
