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
LISTING_DELAY = 8.0
"""Seconds by which the list of actors may be older than the task records."""


def needs_worker_exit(record: TaskRecord) -> bool:
    return record.death is not None and record.death.cause == "unknown" and not record.actor_id


def ends_actor(record: TaskRecord, tick: Tick) -> bool:
    """Whether the call has ended its actor on purpose, or has told a Tune trial to stop."""
    actor = tick.tables[Actor].get((record.actor_id,)) if _is_stop(record) else None
    return record.state == "FINISHED" and bool(record.death or (actor and actor.trainable))


def _is_stop(record: TaskRecord) -> bool:
    return record.function.endswith(".stop")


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
    is_unlisted = record.actor_id and actor is None and age < LISTING_DELAY
    if is_unlisted and record.function.endswith(".train"):
        return None  # it may be a Tune trial, whose failure gets the name of its sweep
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
