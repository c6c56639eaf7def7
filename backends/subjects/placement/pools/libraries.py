"""Finds which actors and placement groups are managed by Serve, Tune, Ray Data or Train.

If someone ends such an actor, its library either creates the actor again or loses work. So where
the evidence is weak, as it is with the dashboard alone, an actor that may belong to a library is
counted as the library's.
"""

import functools
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ipyray.backends.clients.actor_records import CONTROLLER, STATE_ACTOR, WORKER, ActorRecord
from ipyray.backends.subjects.placement.pools.parts import Group

SERVE, TUNE, DATA, TRAIN = "serve", "tune", "data", "train"
FUNCTION_TRIAL = "ImplicitFunc"
AGGREGATORS = "HashShuffleAggregator", "GPUShuffleActor", "GPUHashAggregateActor"


class ActorKind(NamedTuple):
    library: str | None = None
    is_internal: bool = False
    """Whether the actor is one of Ray's own services, which run none of the user's work."""


_USER_ACTOR = ActorKind()
_MAX_GENERATIONS = 100
"""Keeps a long chain of actors that created one another within Python's recursion limit."""
_WORKERS = {
    FUNCTION_TRIAL: TUNE,
    WORKER: TRAIN,
    "_WrappedExecutable": TRAIN,  # Train v1
    "_RandomAccessWorker": DATA,
    "FooterReader": DATA,
    **dict.fromkeys(AGGREGATORS, DATA),
}
_SERVICES: dict[str, tuple[str | None, str | None]] = {
    # By class: the library, and the namespace if Ray always uses the same one.
    "ServeController": (SERVE, "serve"),
    "ServeControllerAvatar": (SERVE, None),
    "ProxyActor": (SERVE, "serve"),
    "HAProxyManager": (SERVE, "serve"),
    "CapacityQueue": (SERVE, "serve"),
    "PrefixTreeActor": (SERVE, None),
    "TelemetryAgent": (SERVE, "llm_serve_telemetry"),
    "_TelemetryAgent": (DATA, "llm_batch_telemetry"),
    "_StatsActor": (DATA, "_dataset_stats_actor"),
    "_StatsSummaryActor": (DATA, "_dataset_stats_summary_actor"),
    "_AutoscalingCoordinatorActor": (DATA, "AutoscalingCoordinator"),
    "AutoscalingRequester": (DATA, "AutoscalingRequester"),
    "ActorLocationTracker": (DATA, "ActorLocationTracker"),
    "_UsageCollectionActor": (DATA, "DataUsageCollectionActor"),
    "_BlockPretcher": (DATA, "ray.dataset"),
    "ShuffleFileServer": (DATA, "ray_data_shuffle_disk"),
    "_MemActor": (DATA, None),
    "SplitCoordinator": (DATA, None),
    "PushSplitCoordinator": (DATA, None),
    CONTROLLER: (TRAIN, None),
    STATE_ACTOR: (TRAIN, "_train_state_actor"),
    "SynchronizationActor": (TRAIN, None),
    "PlacementGroupCleaner": (TRAIN, None),
    "PreemptionWatcher": (TRAIN, None),
    "LighthouseServerActor": (TRAIN, None),
    "TunerInternal": (TUNE, None),
    "_PackActor": (TUNE, None),
    "_WandbLoggingActor": (TUNE, None),
    "JobSupervisor": (None, "SUPERVISOR_ACTOR_RAY_NAMESPACE"),
}
_COMMON_NAMES_IN_TRAIN = "DatasetManager", "NodeMonitor"
"""Users' classes may have these names too. If the module is unknown, they count only in a job that
has a Train run.
"""
_PACKAGES = {
    "ray.serve.": SERVE,
    "ray.llm._internal.serve.": SERVE,
    "ray.data.": DATA,
    "ray.llm._internal.batch.": DATA,
    "ray.train.": TRAIN,
    "ray.tune.": TUNE,
}


def is_users_class(actor: ActorRecord) -> bool:
    """Whether the class is known to be defined outside Ray. Only the GCS reports the module."""
    return actor.module is not None and not actor.module.startswith("ray.")


def is_replica(actor: ActorRecord) -> bool:
    """Whether this is a Serve replica. A Java replica is known only by its name and namespace."""
    row = actor.row
    named = row.namespace == "serve" and (row.name or "").startswith("SERVE_REPLICA::")
    return named or row.class_name.startswith("ServeReplica:")


@functools.lru_cache(maxsize=2**12)
def _library_of_module(module: str) -> str | None:
    return next((x for package, x in _PACKAGES.items() if module.startswith(package)), None)


def kind_from_class(actor: ActorRecord, *, in_train_job: bool = False) -> ActorKind:
    """Decide by class, module and namespace. This cannot find a Tune trial of a user's class."""
    name = actor.short_class
    if is_replica(actor):
        return ActorKind(SERVE)
    if actor.row.class_name.startswith("MapWorker("):
        return ActorKind(DATA)
    if is_users_class(actor):
        return _USER_ACTOR
    if name in _WORKERS:
        return ActorKind(_WORKERS[name])
    if name in _SERVICES:
        library, namespace = _SERVICES[name]
        if actor.module or namespace in (None, actor.row.namespace):
            return ActorKind(library, is_internal=True)
    if actor.module and (library := _library_of_module(actor.module)):
        return ActorKind(library, is_internal=not {"CPU", "GPU"} & actor.resources.keys())
    if in_train_job and not actor.module and name in _COMMON_NAMES_IN_TRAIN:
        return ActorKind(TRAIN, is_internal=True)
    return _USER_ACTOR


class LibraryFinder:
    """Finds the library of each actor and group: its own, or else that of its creator."""

    def __init__(
        self,
        actors: Iterable[ActorRecord],
        groups: Mapping[str, Group],
        group_libraries: Mapping[str, str],
        tune_actors: Mapping[str, bool],
    ) -> None:
        """Index the actors.

        Args:
            group_libraries: The library by group id, for the groups that a rule has recognised.
            tune_actors: By actor id, whether each actor with Tune's variable is a trial.
        """
        self._actors = {actor.row.actor_id: actor for actor in actors}
        self._groups, self._tune_actors = groups, tune_actors
        listed = self._actors.values()
        train_jobs = {x.row.job_id for x in listed if x.short_class == CONTROLLER}
        self._kinds = {
            key: ActorKind(TUNE)
            if tune_actors.get(key)
            else kind_from_class(x, in_train_job=x.row.job_id in train_jobs)
            for key, x in self._actors.items()
        }
        services = {
            (x.short_class, x.dead) for x in listed if self._kinds[x.row.actor_id].is_internal
        }
        self._created_by = {
            key: library
            for key, library in group_libraries.items()
            if not self._is_abandoned(groups[key], library, services)
        }
        self._by_worker = {x.worker_id: x for x in listed if x.worker_id}
        managed = sorted(key for key, kind in self._kinds.items() if kind.library)
        self._library_of_workers = {
            self._actors[key].row.placement_group_id: self._kinds[key].library
            for key in managed
            if not (self._kinds[key].is_internal or self._actors[key].dead)
        }
        self._any_library = bool(group_libraries or managed)
        self._cache: dict[str, str | None] = {}

    def _is_abandoned(self, group: Group, library: str, services: set[tuple[str, bool]]) -> bool:
        """Whether the controller that would remove the group is known to have died.

        `services` has the class of each of Ray's own actors, and whether that actor is dead.
        """
        if library == SERVE:
            return {dead for name, dead in services if name == "ServeController"} == {True}
        creator = self._actors.get(group.row.creator_actor_id or "")
        has_cleaner = ("PlacementGroupCleaner", False) in services
        return library == TRAIN and creator is not None and creator.dead and not has_cleaner

    def of_actor(self, actor: ActorRecord) -> ActorKind:
        kind = self._kinds[actor.row.actor_id]
        if kind != _USER_ACTOR or not self._any_library:
            return kind
        return ActorKind(self._library(actor))

    def of_group(self, group: Group) -> str | None:
        """A user's group also counts while a library's workers are in it and would end with it."""
        key = group.row.placement_group_id
        return self._library_of_creator(key) or self._library_of_workers.get(key)

    def _library_of_creator(self, key: str | None, depth: int = 0) -> str | None:
        if key and key in self._created_by:
            return self._created_by[key]
        if (group := self._groups.get(key or "")) is None:
            return None
        creator = self._actors.get(group.row.creator_actor_id or "")
        # A group outlives its creator, since Ray keeps the group until its job ends.
        return self._inherited_library(creator, depth, outlives_creator=True)

    def _library(self, actor: ActorRecord, depth: int = 0) -> str | None:
        row, key = actor.row, actor.row.actor_id
        if key not in self._cache:
            owner = self._by_worker.get(actor.owner_worker_id or "")
            self._cache[key] = (
                self._kinds[key].library
                or self._inherited_library(owner, depth, outlives_creator=row.is_detached)
                or self._library_of_creator(row.placement_group_id, depth)
                or (TUNE if key in self._tune_actors else None)
            )
        return self._cache[key]

    def _inherited_library(
        self, creator: ActorRecord | None, depth: int, *, outlives_creator: bool
    ) -> str | None:
        """The creator's library. Whatever outlives a dead creator is no longer managed."""
        if creator is None or (creator.dead and outlives_creator) or depth > _MAX_GENERATIONS:
            return None
        return self._library(creator, depth + 1)
