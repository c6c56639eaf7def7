"""Logs"""

from ipyray.backends.core.columns import Code, FailureId, FreeText, Id, JobId, Time
from ipyray.backends.core.row import Row, table


@table("failure_logs", key=("failure_id",), frame=False)
class FailureLog(Row):
    """The end of the log of one failure in a group, kept so that it outlives its node."""

    failure_id: FailureId
    time: Time
    """When that failure happened. The group may have had later ones."""
    node_id: Id | None = None
    pid: int | None = None
    actor_id: Id | None = None
    task_id: Id | None = None
    attempt: int | None = None
    job_id: JobId | None = None
    """Set only if this is the log of the job's own command."""
    stdout: FreeText
    stderr: FreeText
    note_codes: tuple[Code, ...] = ()
    """The codes of the notes that say whose lines these are, such as `log_of_process`."""
    notes: tuple[FreeText, ...] = ()
