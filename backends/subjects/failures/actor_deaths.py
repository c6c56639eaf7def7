"""Finds each death of an actor, including those that a restart followed, and its cause."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence

from ipyray.backends.clients.actor_records import CONTROLLER, WORKER, ActorRecord
from ipyray.backends.clients.deaths import Death
from ipyray.backends.collector.subject import Tick
from ipyray.backends.core.recent import RecentDict
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.failures.incidents import Incident
from ipyray.backends.subjects.failures.worker_exits import WorkerExits
from ipyray.backends.subjects.jobs.schema import Job

SETTLING = 3.0
"""Seconds to wait for what may explain a death: the end of its job, or its last call's record."""
MAX_LIVES = 20
"""How many of an actor's deaths are looked into at once, and are remembered."""
MAX_ACTORS = 5000
_SLACK = 2.0
"""Seconds by which Ray's times for one event may differ."""

Life = tuple[str | None, str | None, int | None]
"""A worker's id, its node and its pid."""


class ActorDeaths:
    def __init__(self, exits: WorkerExits) -> None:
        self._exits = exits
        self.is_first = True
        """Whether this is the first reading. Its deaths are old, and nothing is waited for."""
        self._deaths = RecentDict[str, deque[Incident]](MAX_ACTORS)
        """By actor id. Normal endings are among them."""
        self._done: dict[str, int] = {}
        """How many deaths of each listed actor have been dealt with."""
        self._exited = RecentDict[str, bool](MAX_ACTORS)
        self._stopped = RecentDict[str, bool](MAX_ACTORS)
        self._listed: Sequence[ActorRecord] = ()
        self._affected: list[ActorRecord] = []
        self._seen_lives: dict[tuple[str, int], Life] = {}
        self._noticed: dict[str, float] = {}

    def note_exit(self, actor_id: str) -> None:
        """A call has ended this actor on purpose."""
        self._exited.put(actor_id, True)

    def note_stop(self, actor_id: str) -> None:
        """Its method `stop` has returned, which is how Tune ends a trial."""
        self._stopped.put(actor_id, True)

    def of(self, actor_id: str) -> Sequence[Incident]:
        return self._deaths.get(actor_id) or ()

    def patience(self, waited: float) -> float:
        """How many more seconds to wait for what may explain a death."""
        return 0 if self.is_first else SETTLING - waited

    def has_failed(self, actor: Actor) -> bool:
        """Whether a dead actor's last death was a failure, or may yet prove to be one."""
        deaths = self.of(actor.actor_id)
        return self.is_behind(actor) or not (deaths and deaths[-1].death.is_normal)

    def failure_of(self, actor: Actor) -> Incident | None:
        """An actor's last death, if that is known to have been a failure."""
        deaths = self.of(actor.actor_id)
        return deaths[-1] if deaths and not deaths[-1].death.is_normal else None

    def is_behind(self, actor: Actor) -> bool:
        """Whether one of its deaths has not been dealt with yet."""
        num_deaths = (actor.num_restarts or 0) + (actor.state == "DEAD")
        return self._done.get(actor.actor_id, 0) < num_deaths

    @property
    def affected(self) -> Sequence[ActorRecord]:
        """The actors that are dead or have been restarted."""
        return self._affected

    def look_at(self, actors: Sequence[ActorRecord]) -> None:
        """Note which workers' exits are needed."""
        if actors is not self._listed:
            before, self._listed = self._listed, actors
            self._affected = [x for x in actors if x.row.num_restarts or x.dead]
            self._done = {(k := x.row.actor_id): self._done.get(k, 0) for x in self._affected}
            restarted = {x.row.actor_id for x in self._affected if self._restarts(x)}
            for actor in (x for x in before if x.row.actor_id in restarted) if restarted else ():
                if (row := actor.row).state == "ALIVE":
                    life = actor.worker_id, row.node_id, row.pid
                    self._seen_lives[row.actor_id, row.num_restarts or 0] = life
        for actor in self._affected:
            for index in self._restarts(actor)[-MAX_LIVES:]:
                self._exits.get(self._life(actor, index)[0])

    def new(self, tick: Tick) -> Iterator[Incident]:
        """The failures that have not been given before."""
        self.look_at(tick.actors)
        due = [x for x in self._affected if self._done[x.row.actor_id] < _num_deaths(x)]
        by_worker = {x.worker_id: x for x in tick.actors if x.worker_id} if due else {}
        self._noticed = {(k := x.row.actor_id): self._noticed.get(k, tick.now) for x in due}
        # An owner's death comes before those of its actors.
        for actor in sorted(
            due, key=lambda x: x.death is not None and x.death.cause == "owner_died"
        ):
            actor_id = actor.row.actor_id
            if (found := self._incidents(actor, tick, by_worker)) is not None:
                self._done[actor_id] = _num_deaths(actor)
                self._deaths.put(actor_id, deque([*self.of(actor_id), *found], MAX_LIVES))
                yield from (incident for incident in found if not incident.death.is_normal)
        self._seen_lives = {k: x for k, x in self._seen_lives.items() if self._is_due(*k)}

    def _is_due(self, actor_id: str, index: int) -> bool:
        return self._done.get(actor_id, index + 1) <= index

    def _restarts(self, actor: ActorRecord) -> range:
        return range(self._done[actor.row.actor_id], actor.row.num_restarts or 0)

    def _life(self, actor: ActorRecord, index: int) -> Life:
        if seen := self._seen_lives.get((actor.row.actor_id, index)):
            return seen
        back = (actor.row.num_restarts or 0) - index
        lives = actor.earlier_workers
        return (*lives[-back], None) if back <= len(lives) else (None, None, None)

    def _incidents(
        self, actor: ActorRecord, tick: Tick, by_worker: Mapping[str, ActorRecord]
    ) -> list[Incident] | None:
        """None while something that may explain them is still to come."""
        row = tick.tables[Actor].get((actor.row.actor_id,)) or actor.row
        owner = by_worker.get(actor.owner_worker_id or "")
        noticed, restarts, found = self._noticed[row.actor_id], self._restarts(actor), []

        def incident(death: Death, time: float | None, life: Life, count: int = 1) -> Incident:
            # A library gives each of its actors a name of its own, which would split the group.
            name = row.short_class if row.managed_by else row.name or row.short_class
            made = Incident("actor", name, row.job_id, death, time, life[1], life[2], count=count)
            made.actor_id, made.managed_by = row.actor_id, row.managed_by
            if row.trainable:
                made.kind, made.name = "trial", row.trainable
            if row.managed_by == "train" and row.short_class in (CONTROLLER, WORKER):
                run = actor if row.short_class == CONTROLLER else owner
                made.run_id = run.row.actor_id if run else None
            return made

        if len(restarts) > MAX_LIVES:
            found.append(incident(Death("unknown"), None, (None,) * 3, len(restarts) - MAX_LIVES))
        for index in restarts[-MAX_LIVES:]:
            worker_id, node_id, pid = self._life(actor, index)
            patience = self.patience(tick.now - noticed)
            if (ending := self._exits.ending(worker_id, node_id, tick, patience)) is None:
                return None
            death, time, known_pid = ending
            time = time or (None if self.is_first else noticed)
            found.append(
                incident(death or Death("unknown"), time, (None, node_id, pid or known_pid))
            )
        if actor.death is not None:
            time = actor.end_time or (None if self.is_first else noticed)
            may_be_normal = actor.death.may_be_normal
            if may_be_normal and self.patience(tick.now - noticed) > 0:
                return None
            last = incident(actor.death, time, (None, actor.row.node_id, actor.row.pid))
            found.append(self._explained(last, row, owner, tick) if may_be_normal else last)
        return found

    def _explained(
        self, incident: Incident, row: Actor, owner: ActorRecord | None, tick: Tick
    ) -> Incident:
        if row.actor_id in self._exited or (row.trainable and row.actor_id in self._stopped):
            incident.death = Death("exited")
        elif not row.is_detached and has_job_ended(tick, row.job_id, incident.time):
            incident.death = Death("job_ended")
        elif incident.death.cause == "owner_died" and owner and self.of(owner.row.actor_id):
            cause = self.of(owner.row.actor_id)[-1]
            if cause.death.is_normal:
                incident.death = cause.death
            else:
                incident.caused_by = cause.caused_by or cause.failure_id
        elif incident.death.cause == "owner_died" and row.is_internal:
            incident.death = Death("out_of_scope")
        return incident


def _num_deaths(actor: ActorRecord) -> int:
    return (actor.row.num_restarts or 0) + (actor.death is not None)


def has_job_ended(tick: Tick, job_id: str | None, time: float | None) -> bool:
    """Whether the job had ended by that time. Ray then kills whatever is left of it."""
    job = tick.tables[Job].get((job_id,))
    if job is None or job.state != "FINISHED" or job.end_time is None or time is None:
        return False
    return time >= job.end_time


def death_before(deaths: Sequence[Incident], time: float) -> Incident | None:
    return next((x for x in reversed(deaths) if (x.time or 0) <= time + _SLACK), None)


def death_at(deaths: Sequence[Incident], time: float) -> Incident | None:
    """The death that broke off a call at this time. Ray notices a dead node up to a minute late."""
    return next((x for x in deaths if x.time and -_SLACK <= x.time - time <= 90), None)
