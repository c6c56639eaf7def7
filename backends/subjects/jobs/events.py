"""The events of jobs that start and end."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Event
from ipyray.backends.core.tables import Tables, changed_rows
from ipyray.backends.subjects.jobs.schema import Job

_ENDINGS = {
    "succeeded": "succeeded.",
    "failed": "failed.",
    "stopped": "was stopped.",
    "unknown": "ended. Ray does not tell whether it succeeded.",
}


def find_events(old: Tables, new: Tables) -> Iterator[Event]:
    for job in changed_rows(old, new, Job):
        # A submitted job goes by its submission id until it calls `ray.init`, if it ever does.
        # Its start waits until it has its final id, so that it is given once.
        if job.is_internal or not (job.has_driver or job.state == "FINISHED"):
            continue
        if job.start_time is not None:
            # With no driver, the time is that of its submission, and it may never have run.
            verb = "started." if job.has_driver else "was submitted."
            yield _event(job, "job_started", job.start_time, verb)
        if job.end_time is not None and job.outcome in _ENDINGS:
            yield _event(job, "job_ended", job.end_time, _ENDINGS[job.outcome])


def _event(job: Job, kind: str, time: float, verb: str) -> Event:
    # A submission id can be used again once its job is deleted.
    run = "" if job.has_driver else f":{job.start_time}"
    return Event(
        event_id=f"{kind}:{job.job_id}{run}",
        time=time,
        kind=kind,
        job_id=job.job_id,
        message=f"Job {job.name or job.job_id} {verb}",
    )
