"""Events and sources

The tables that belong to no one subject.
"""

from typing import Annotated, Literal

from ipyray.backends.core.columns import (
    MEASURED,
    PRIVATE,
    Code,
    FreeText,
    Id,
    JobId,
    Name,
    ProblemText,
    TextKind,
    Time,
)
from ipyray.backends.core.row import Row, table


@table("cluster", key=(), frame=False)
class Cluster(Row):
    """Which cluster the other tables describe. It has one row."""

    session: Annotated[str, TextKind("session")] | None = None
    """Ray's session name, which changes when the cluster is restarted. None until it is read."""
    name: Name | None = None
    ray_version: Code | None = None
    address: Annotated[str, TextKind("address", may_hold_secrets=True)] | None = None
    origin: FreeText | None = None
    """Where the address came from, if the user did not pass it."""
    autoscaler: Code | None = None
    """`v1`, `v2` or `none`."""
    max_workers: int | None = None
    """The autoscaler's limit on all nodes but the head."""
    own_job: JobId | None = None
    """The job of the process that watches, if that process is a driver of this cluster."""
    clock_offset: int = 0
    """Seconds by which the tables' times are ahead of the watching machine's clock."""
    problem: ProblemText | None = None
    """Why nothing at all can be read right now."""
    problem_codes: tuple[Code, ...] = ()
    problem_parts: tuple[ProblemText, ...] = ()
    """As in `Source`."""
    provider: Code | None = None
    """`kuberay` if the cluster runs under KubeRay, whose settings have names of their own."""
    limits_may_change: bool = False
    """Whether node types and limits may have changed since they were read, without Ray telling."""
    is_redacted: bool = False
    """Whether placeholders have replaced the names and texts of these tables."""


@table("events", key=("event_id",), kind="events", sort_by=("time",), browser=False)
class Event(Row):
    """What has happened in the cluster, the oldest first.

    Events from before watching began are included, as far as Ray still lists their nodes,
    launches and jobs. The newest 10,000 are kept, and `sources` says how many older ones were
    dropped. A recording that was made before this frame existed has no events, and no row for it in
    `sources`.

    | `kind` | Meaning |
    |---|---|
    | `node_launched` | A node joined the cluster, whether or not an autoscaler launched it |
    | `launch_failed` | The autoscaler could not launch a node |
    | `node_lost` | A node died, was preempted, or ended for a reason that Ray does not report |
    | `job_started`, `job_ended` | A job started (or, with no driver, was submitted) or ended |
    | `sweep_started`, `sweep_ended` | A Tune sweep asked for its first trial, or its last ended |
    | `replica_failed` | Serve ended a replica that had failed to start or was unhealthy |
    | `run_stalled` | A Train run [stalled](train.md#stalls). `time` is that of its last progress |
    | `dataset_started`, `dataset_ended` | Ray Data began or ended running a dataset |

    A node that the autoscaler removed for being idle is not lost. A node that was shut down in an
    orderly way is lost only if Train workers ended with it. The start of a submitted job is listed
    once the job has called `ray.init` or has ended. Ray's own drivers have no events.
    `jobs` has each job's outcome.
    """

    event_id: Annotated[str, TextKind("id")]
    """It stays the same in every reading."""
    time: Time
    kind: Code
    job_id: JobId | None = None
    """Null if the event has no job, as are `node_id` and `actor_id` if it has no node or actor."""
    node_id: Id | None = None
    actor_id: Id | None = None
    message: FreeText
    """What happened, in words. The wording may change."""


@table("alerts", key=("alert_id",), kind="insight", sort_by=("priority", "since"))
class Alert(Row):
    """One thing that needs attention. No column changes merely because time passes."""

    alert_id: str
    """It stays the same for as long as the alert stands."""
    kind: str
    severity: Literal["error", "warning"]
    name: str | None
    job_id: str | None = None
    since: Time | None = None
    message: str
    summary: Annotated[str, PRIVATE]
    """A few words that follow the name on screen."""
    shows_age: Annotated[bool, PRIVATE] = False
    """Whether the screen adds how long ago `since` was."""
    priority: Annotated[float, PRIVATE]
    """The lowest number comes first. Errors have numbers below 300, and warnings from 300 on."""
    tab: Annotated[str | None, PRIVATE] = None
    """The title of the tab that a click opens."""
    selection: Annotated[dict[str, str | list[str] | None], PRIVATE] = {}
    """What a click selects."""
    fix: Annotated[str | None, PRIVATE] = None
    """What would help, for a notification. It may end in lines of code."""


@table("sources", key=("table",))
class Source(Row):
    """Where each frame came from, how old it is, and what is missing from it."""

    table: Code
    """A frame's name. There are also rows for [`recording`](recording.md#recording),
    [`notifications`](notifications.md#delivery),
    [`clock` and `internal`](connecting.md#when-something-is-wrong) while those have a problem."""
    via: Code
    """`gcs`, `http` or `logs`, joined by `+`. It is `file` for the row `recording`, and `ipyray`
    for the rows `notifications` and `internal`."""
    as_of: Annotated[Time | None, MEASURED]
    """When the frame was read."""
    complete: bool
    """Whether no row and no measurement is missing."""
    problem: ProblemText | None
    """What is wrong, or what Ray's dashboard cannot tell without the GCS."""
    stale: bool
    """Whether reading the frame fails at present."""
    problem_codes: tuple[Code, ...] = ()
    """A [stable code](connecting.md#problem-codes) for each part of `problem`. Recordings of the
    first release have none."""
    problem_parts: Annotated[tuple[ProblemText, ...], PRIVATE] = ()
    """The sentence of each code, if there are several codes."""
