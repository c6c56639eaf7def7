"""Serve"""

from typing import Annotated

from ipyray.backends.core.columns import (
    PRIVATE,
    Amount,
    Code,
    ErrorText,
    Id,
    JobId,
    Name,
    ResourceName,
    Time,
)
from ipyray.backends.core.row import Row, table


@table(
    "deployments",
    key=("application", "deployment"),
    history=("running", "starting", "waiting", "restarts"),
)
class Deployment(Row):
    """Each Serve deployment of which Ray lists a replica, living or dead.

    See [how replicas are counted](actors.md#serve-deployments).
    """

    application: Name
    deployment: Name
    running: int = 0
    starting: int = 0
    """The replicas that have their resources, and whose process or constructor is not ready."""
    waiting: int = 0
    """The replicas that have not got their resources. `explain()` says why."""
    restarts: int = 0
    """The replicas that Serve had to replace because they died, could not start or were unhealthy.
    An update or a scale-down is no restart."""
    resources: dict[ResourceName, Amount] = {}
    """Of its newest replica, or of that replica's own placement group."""
    job_id: JobId | None = None
    """The job that started Serve, which Ray also gives to every replica."""
    is_down: Annotated[bool, PRIVATE] = False
    """Whether none is running, and the last replica that ended had failed."""


@table("replica_faults", key=("actor_id",), frame=False, browser=False)
class ReplicaFault(Row):
    """A replica that Serve ended for a fault. Ray records that as an ordinary `ray.kill`."""

    actor_id: Id
    application: Name
    deployment: Name
    job_id: JobId | None = None
    cause: Code
    """`failed_to_start` or `unhealthy`."""
    time: Time | None = None
    error: ErrorText | None = None
    """Why it failed to start, from the controller's log. Only the latest replicas have it."""
