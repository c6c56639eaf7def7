"""Actors"""

from typing import Annotated

from ipyray.backends.core.columns import (
    MEASURED,
    PRIVATE,
    Amount,
    ClassName,
    Code,
    FailureId,
    Id,
    JobId,
    Labels,
    Name,
    NodeName,
    ResourceName,
    TextKind,
    Time,
)
from ipyray.backends.core.row import Row, table

LOCAL_CLASS = "<locals>."
"""In the name of a class that was defined in a function, this follows the function's name."""


@table("actors", key=("actor_id",), sort_by=("class_name", "world_rank"))
class Actor(Row):
    """Each actor, with its bundle, GPUs and rank.

    Of dead actors, the latest 1,000 and those of Train are kept.
    """

    actor_id: Id
    name: Name | None = None
    namespace: Name | None = None
    class_name: ClassName
    state: Code
    job_id: JobId | None = None
    node_id: Id | None = None
    """Null until the actor has a process, as is `pid`."""
    pid: int | None = None
    is_detached: bool = False
    placement_group_id: Id | None = None
    bundle_index: int | None = None
    """If the actor draws on several bundles, this is the one that gives its GPU."""
    label_selector: Labels = {}
    gpu_ids: tuple[int, ...] = ()
    """Ray's indices of its GPUs on its node. If `CUDA_VISIBLE_DEVICES` was set there, they are
    positions in that list."""
    world_rank: int | None = None
    rank_source: Code | None = None
    """Whether the rank is `reported` or `inferred`."""
    pool: Name | None = None
    """Its [pool](pools.md#other-frameworks-pools). Null for a dead actor."""
    role: ClassName | None = None
    """Its role in that pool."""
    borrows_device: bool = False
    """Whether it [uses its bundle's device](pools.md#gpus-in-use) without holding it."""
    visible_device: Annotated[str, TextKind("device", keep=r"\d+")] | None = None
    """The physical device that its own runtime environment names at position `LOCAL_RANK`."""
    since: Time | None = None
    """When it started. If it has not started yet, when ipyray first saw it."""
    queued_node_id: Id | None = None
    """The node that was last asked to start it, while it has no process."""
    managed_by: Code | None = None
    """The Ray library that starts and ends it: `serve`, `tune`, `data`, `train`, or null."""
    num_restarts: int | None = None
    """How often Ray has restarted it."""
    is_internal: bool = False
    """Whether Ray starts it for its own work, as it does Serve's controller."""
    fallbacks: Annotated[tuple[Labels, ...], PRIVATE] = ()
    """The label selectors of its `fallback_strategy`, in the order in which Ray tries them."""
    seen_arriving: Annotated[bool, PRIVATE] = False
    """Whether it began to wait while the cluster was being watched, so that `since` is exact."""
    owns_actors: Annotated[bool, PRIVATE] = False
    """Whether other actors would die with it."""
    end_time: Time | None = None
    """When it died. Null until then, as is `death_cause`."""
    death_cause: Code | None = None
    """[Why it died](actors.md#causes-of-death), whether or not that was a failure."""
    node_name: NodeName | None = None
    num_gpus: Amount | None = None
    """The GPUs that it holds or asks for or, if it is dead, that it asked for."""
    cpu_percent: Annotated[float | None, MEASURED] = None
    """As in `processes`, as is `memory_used`. Null if its node's processes have not been read."""
    memory_used: Annotated[int | None, MEASURED] = None
    failure_id: Annotated[FailureId | None, PRIVATE] = None
    """The failure that last ended its process, whether or not it was then restarted."""
    trainable: Annotated[ClassName | None, PRIVATE] = None
    """If it is a Tune trial, the name of its sweep."""
    replica_of: Annotated[tuple[Name, ...], PRIVATE] = ()
    """If it is a Serve replica, its application and its deployment."""

    @property
    def short_class(self) -> str:
        """The class's name without that of the function in which it was defined."""
        return self.class_name.rpartition(LOCAL_CLASS)[2]


@table("actor_resources", key=("actor_id", "resource"))
class ActorResource(Row):
    """What each actor that is not dead holds or asks for."""

    actor_id: Id
    resource: ResourceName
    amount: Amount


@table("actor_calls", key=("actor_id",), kind="insight")
class ActorCalls(Row):
    """The unfinished calls of an actor that has any."""

    actor_id: str
    function: str | None
    """The call that has been running longest. None if all are queued."""
    start_time: Time | None
    running: int
    queued: int
    is_lower_bound: bool
    """Whether it may have further calls, which `tasks` does not list."""


@table("traced_classes", key=("class_name",), kind="insight")
class TracedClass(Row):
    """A class whose unfinished calls are all known, so that an actor of it with none is idle."""

    class_name: str


@table("failure_links", key=("failure_id",), kind="insight")
class FailureLink(Row):
    """The entry of `failures` that lists an actor's failure, such as that of its lost node."""

    failure_id: str
    entry_id: str
