"""A submitted job's command runs under an actor of Ray's own, which asks for its resources."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.schema import Job

SUPERVISOR = "_ray_internal_job_actor_"


def submission_of(actor: Actor) -> str | None:
    """The submission id of the job that this actor supervises. None for any other actor."""
    name = actor.name or ""
    return name.removeprefix(SUPERVISOR) if name.startswith(SUPERVISOR) else None


def supervised_job(actor: Actor, tables: Tables) -> Job | None:
    """Ray counts a supervisor to the dashboard's own job. Of several drivers, this is the last."""
    if not (submission_id := submission_of(actor)):
        return None
    jobs = (job for job in tables[Job].values() if job.submission_id == submission_id)
    return max(jobs, key=lambda job: job.start_time or 0, default=None)
