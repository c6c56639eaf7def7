"""One failed attempt of a task, an actor or a job, and what makes two of them alike."""

import functools
import hashlib
from dataclasses import dataclass

from ipyray.backends.clients.deaths import Death
from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.core.tracebacks import Traceback, parse_traceback


@dataclass
class Incident:
    kind: str
    name: str | None
    job_id: str | None
    death: Death
    time: float | None
    node_id: str | None = None
    pid: int | None = None
    task_id: str | None = None
    attempt: int | None = None
    actor_id: str | None = None
    managed_by: str | None = None
    run_id: str | None = None
    caused_by: str | None = None
    """The `failure_id` of the root cause, if this is only its consequence."""
    count: int = 1
    """More than one for an actor's restarts of which nothing is known."""

    @property
    def subject_id(self) -> str:
        """What was retried or lost: the task, the actor or the job."""
        return self.task_id or self.actor_id or self.job_id or ""

    @functools.cached_property
    def traceback(self) -> Traceback | None:
        return parse_traceback(self.death.text) if self.death.cause == "exception" else None

    @property
    def error_type(self) -> str | None:
        return self.traceback and self.traceback.error_type

    @functools.cached_property
    def failure_id(self) -> str:
        """Messages do not count, since they often differ only by the data that they quote."""
        node_id = self.node_id if self.death.cause == "node_lost" else None
        return self._id(self.kind, self.name, self.caused_by, node_id, self.run_id)

    @property
    def origin_id(self) -> str | None:
        """The `failure_id` of the task whose exception this one passed on."""
        origin = self.traceback and self.traceback.origin
        return self._id("task", masked_error(origin), None, None, None) if origin else None

    def _id(self, *parts: str | None) -> str:
        frame = self.traceback and self.traceback.place
        place = frame and (frame.file, frame.line)
        alike = ascii((*parts, self.job_id, self.death.cause, self.error_type, place))
        return hashlib.sha256(alike.encode()).hexdigest()[:16]
