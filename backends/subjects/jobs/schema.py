"""Jobs"""

from typing import Annotated

from ipyray.backends.core.columns import (
    MEASURED,
    PRIVATE,
    Amount,
    Code,
    CommandLine,
    FreeText,
    Host,
    JobId,
    ResourceName,
    TextKind,
    Time,
)
from ipyray.backends.core.row import Row, table

OWN_JOB = "mine"
"""The value of `job=` for the job of the process that watches."""
SUPERVISOR = "_ray_internal_job_actor_"
"""With a submission id, the name of the actor that runs a submitted job's command."""


def submission_of(actor_name: str | None) -> str | None:
    """The submission id of the job that this actor supervises. None for any other actor."""
    name = actor_name or ""
    return name.removeprefix(SUPERVISOR) if name.startswith(SUPERVISOR) else None


@table("jobs", key=("job_id",), sort_by=("start_time",))
class Job(Row):
    """One row for each driver, and one for each submitted job that has no driver.

    Ray knows the exit code only of a submitted job, so a plain driver always ends as `unknown`. If
    a submitted job has several drivers, the last one has its outcome and the others end as
    `unknown`.
    """

    job_id: JobId
    """Ray's id. A submitted job that has not called `ray.init` has its submission id here."""
    state: Code
    """`RUNNING` or `FINISHED`. A submitted job that waits to start is `RUNNING`."""
    start_time: Time | None
    end_time: Time | None
    entrypoint: CommandLine | None = None
    """Its command line, up to 10,000 characters. The cluster's token, and whatever is named or
    formed like a secret, is replaced by `***`. A secret under an innocent name is not found."""
    driver_ip: Host | None = None
    driver_pid: int | None = None
    submission_id: FreeText | None = None
    """Null unless the job came through the Jobs API, as with `ray job submit`."""
    outcome: Code | None = None
    """`succeeded`, `failed`, `stopped` or `unknown`. Null while the job runs."""
    is_internal: bool = False
    """Whether it is one of Ray's own drivers. Only the GCS lists those."""
    name: Annotated[str, TextKind("name", may_hold_secrets=True)] | None = None
    """The [name](jobs.md#names-and-users) that it was given, or else that of its script."""
    user: Annotated[str, TextKind("user", may_hold_secrets=True)] | None = None
    """The `user`, `username` or `owner` in its metadata. Ray records no other."""
    resources: Annotated[dict[ResourceName, Amount] | None, MEASURED] = None
    """What its actors, placement groups and running tasks [hold](jobs.md#what-a-job-holds)."""
    is_pending: Annotated[bool, PRIVATE] = False
    """Whether it was submitted, and its command has not started."""

    @property
    def has_driver(self) -> bool:
        return self.job_id != self.submission_id
