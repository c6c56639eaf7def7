"""Finds the root cause of a failed attempt, which the task's own record often does not name."""

from ipyray.backends.clients.deaths import Death
from ipyray.backends.clients.task_records import TaskRecord
from ipyray.backends.collector.subject import Tick
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.failures.actor_deaths import (
    ActorDeaths,
    death_at,
    death_before,
    has_job_ended,
)
from ipyray.backends.subjects.failures.incidents import Incident
from ipyray.backends.subjects.failures.worker_exits import WorkerExits

NODE_DEATH_DELAY = 45.0
"""Seconds to wait for the death of an actor whose call broke off. Its node may have died."""
CLOCK_SLACK = 1.0
"""Seconds by which the time of a task record may be off."""


def needs_worker_exit(record: TaskRecord) -> bool:
    return record.death is not None and record.death.cause == "unknown" and not record.actor_id


def note_ending(record: TaskRecord, actors: ActorDeaths) -> None:
    """Note a call that has ended its actor on purpose, or may have told a Tune trial to stop."""
    if record.actor_id and record.state == "FINISHED":
        if record.death:
            actors.note_exit(record.actor_id)
        elif _is_stop(record):
            actors.note_stop(record.actor_id)


def _is_stop(record: TaskRecord) -> bool:
    return record.function.endswith(".stop")


def _is_ahead_of_actors(record: TaskRecord, actor: Actor | None, tick: Tick) -> bool:
    """Whether the list of actors is too old to say whose call this was, such as which sweep's."""
    has_started = actor is not None and actor.state in ("ALIVE", "DEAD")
    is_older = tick.actors_as_of < (record.end_time or 0) + CLOCK_SLACK
    return bool(record.actor_id) and not has_started and is_older


def task_incident(
    record: TaskRecord, tick: Tick, actors: ActorDeaths, exits: WorkerExits, waited: float
) -> Incident | None:
    """None while the cause may still become known. Its `death` may be a normal ending."""
    death = record.death or Death("unknown")
    incident = Incident(
        "task", record.function, record.job_id, death, record.end_time, record.node_id, record.pid
    )
    incident.task_id, incident.attempt = record.key
    incident.actor_id = record.actor_id
    age = max(waited, tick.now - (record.end_time or 0))
    actor = tick.tables[Actor].get((record.actor_id,))
    incident.managed_by = actor.managed_by if actor else None
    if death.is_normal and (record.actor_id or death.cause != "exited"):
        return incident
    if age < NODE_DEATH_DELAY and _is_ahead_of_actors(record, actor, tick):
        return None
    if actor and actor.trainable and not _is_stop(record):
        incident.kind, incident.name = "trial", actor.trainable
    if death.cause == "exception" and not record.is_constructor:
        incident.caused_by = incident.origin_id
    elif record.actor_id:
        deaths = actors.of(record.actor_id)
        root = death_at(deaths, record.end_time or 0)
        if root is None and actor is not None and age < NODE_DEATH_DELAY:
            # A call of an actor that was dead or restarting already fails for that death.
            is_known = len(deaths) and (actor.state != "ALIVE" and not actors.is_behind(actor))
            if not is_known:
                return None
        if root := root or death_before(deaths, record.end_time or 0):
            incident.death = death if root.death.cause == "unknown" else Death(root.death.cause)
            incident.caused_by, incident.node_id = root.caused_by or root.failure_id, root.node_id
    elif needs_worker_exit(record):
        ending = exits.ending(record.worker_id, record.node_id, tick, actors.patience(waited))
        if ending is None:
            return None
        incident.death, incident.pid = ending.death or death, record.pid or ending.pid
    if incident.death.cause == "exited" and not record.actor_id:  # only an actor may exit
        incident.death = Death("worker_crashed", "The task made its worker process exit.")
    is_detached = actor is not None and actor.is_detached
    may_be_normal = incident.death.may_be_normal
    if may_be_normal and not is_detached and has_job_ended(tick, record.job_id, record.end_time):
        incident.death = Death("job_ended")
    return incident
