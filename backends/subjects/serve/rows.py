"""Counts the replicas of each deployment."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.core.resource_names import is_internal
from ipyray.backends.core.row import Key, Row
from ipyray.backends.subjects.failures.actor_deaths import ActorDeaths
from ipyray.backends.subjects.placement.pools.parts import Group
from ipyray.backends.subjects.serve.controller_log import FAULTS, ControllerLog
from ipyray.backends.subjects.serve.schema import Deployment, ReplicaFault


class ReplicaCounter:
    """It remembers restarts, since Ray lists only the latest dead actors."""

    def __init__(self, log: ControllerLog, deaths: ActorDeaths) -> None:
        self._log, self._deaths = log, deaths
        self._failed: dict[str, Key] = {}
        """By actor id, the deployments of the failed replicas that Ray still lists."""
        self._restarts = Counter[Key]()
        self._ends: dict[str, float | None] = {}
        """When each dead replica ended or, if the dashboard does not tell, when that was seen."""

    def rows(
        self,
        replicas: Mapping[Key, Sequence[ActorRecord]],
        groups: Mapping[str, Group],
        log_time: float | None,
        now: float | None,
    ) -> Iterator[Row]:
        """Each replica that has no process is counted as waiting.

        Args:
            log_time: When the controller's log was read. None if it cannot be read.
            now: None in the first reading, whose dead replicas may have ended at any time.
        """
        dead = (x for actors in replicas.values() for x in actors if x.dead)
        self._ends = {(k := x.row.actor_id): x.end_time or self._ends.get(k, now) for x in dead}
        counted, self._failed = self._failed, {}
        self._restarts = Counter({key: self._restarts[key] for key in replicas})
        for key, actors in replicas.items():
            states = defaultdict(list)
            for actor in actors:
                states[self._state(actor, log_time)].append(actor)
            for actor in states["failed"]:
                self._failed[actor.row.actor_id] = key
                self._restarts[key] += actor.row.actor_id not in counted
                yield from self._fault(actor, key)
            newest = max(actors, key=lambda x: (not x.dead, not x.start_time, x.start_time or 0))
            ends = ((x.row.actor_id, self._ends[x.row.actor_id]) for x in actors if x.dead)
            _, last = max(((time, key) for key, time in ends if time), default=(0, ""))
            yield Deployment(
                application=key[0],
                deployment=key[1],
                running=len(states["running"]),
                starting=len(states["starting"]),
                waiting=len(states["waiting"]),
                restarts=self._restarts[key],
                resources=_resources(newest, groups),
                job_id=newest.row.job_id,
                is_down=last in self._failed and not states["running"],
            )

    def _state(self, actor: ActorRecord, log_time: float | None) -> str:
        logged = self._log.state_of(actor.row.name)
        if logged in FAULTS or (actor.dead and self._deaths.failure_of(actor.row)):
            return "failed"
        if actor.dead or logged == "stopping":
            return "ended"
        if actor.row.state != "ALIVE":
            return "starting" if actor.row.node_id else "waiting"
        if log_time is None:
            return "running"
        return logged or ("starting" if (actor.start_time or 0) > log_time else "running")

    def _fault(self, actor: ActorRecord, key: Key) -> Iterator[ReplicaFault]:
        """None for a replica whose death is in `failures` already."""
        row, deaths = actor.row, self._deaths
        cause = self._log.state_of(row.name)
        if cause and actor.dead and not deaths.is_behind(row) and not deaths.failure_of(row):
            yield ReplicaFault(
                actor_id=row.actor_id,
                application=key[0],
                deployment=key[1],
                job_id=row.job_id,
                cause=cause,
                time=self._ends[row.actor_id],
            )


def _resources(replica: ActorRecord, groups: Mapping[str, Group]) -> dict[str, float]:
    group = groups.get(replica.row.placement_group_id or "")
    is_own = group is not None and group.row.name == replica.row.name
    total = defaultdict[str, float](float)
    for size in group.sizes if group and is_own else [replica.resources]:
        for name in (name for name in size if not is_internal(name)):
            total[name] += size[name]
    return dict(total)
