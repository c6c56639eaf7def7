"""Narrows a view to one job. The browser's `subjects/jobs/filter.ts` follows the same rule."""

from collections.abc import Collection

from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.limits import MAX_NAME_CHARS
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.jobs.schema import OWN_JOB, Job

_CHOICES = (
    f'Pass "{OWN_JOB}", a job\'s name, an id such as "01000000", a submission id, '
    "or None for all jobs."
)


def checked_job(job: object, *, is_replay: bool) -> str | None:
    """Only the form is checked, since a job that does not exist yet may still come."""
    if job is None:
        return None
    if not isinstance(job, str):
        raise ArgumentError(f"job= must be text, not {type(job).__name__}. {_CHOICES}")
    if len(job) > MAX_NAME_CHARS:
        raise ArgumentError(f"job= is longer than {MAX_NAME_CHARS:,} characters. {_CHOICES}")
    if not job.strip():
        raise ArgumentError(f"job= is empty. {_CHOICES}")
    if job == OWN_JOB and is_replay:
        raise ArgumentError(
            f'job="{OWN_JOB}" is this notebook\'s job, and a recording has none. '
            "Pass a job's name or id from the replay's `snapshot().jobs`."
        )
    return job


def job_ids(tables: Tables, job: str | None) -> set[str] | None:
    """The ids that `job=` stands for, or None for all.

    A submitted job may have several drivers, and several jobs may have one name. An id wins over a
    name.
    """
    if job is None:
        return None
    if job == OWN_JOB:
        return {own} if (own := tables.cluster.own_job) else set()
    rows = tables[Job].values()
    by_id = [row.job_id for row in rows if job in (row.job_id, row.submission_id)]
    return {job, *(by_id or (row.job_id for row in rows if row.name == job))}


def is_of_jobs(job_id: str | None, jobs: Collection[str] | None) -> bool:
    """What belongs to no known job, such as a lost node, may concern any, and so always passes."""
    return jobs is None or job_id is None or job_id in jobs
