"""How a job ended, as far as Ray knows. Both clients use these rules."""

from collections.abc import Iterable

from ipyray.backends.subjects.jobs.schema import Job

CLOCK_SKEW = 1.0
"""Seconds by which a driver may seem to have started before its job was submitted."""
_OUTCOMES = {"SUCCEEDED": "succeeded", "FAILED": "failed", "STOPPED": "stopped"}


def is_running(status: str) -> bool:
    """`status` is a status of Ray's Jobs API."""
    return status in ("PENDING", "RUNNING")


def outcome_of(status: str, *, submitted: bool) -> str | None:
    """Ray does not know the exit code of a plain driver, and calls even a crash `SUCCEEDED`."""
    if is_running(status):
        return None
    return _OUTCOMES.get(status, "unknown") if submitted else "unknown"


def with_submissions(drivers: Iterable[Job], submissions: Iterable[Job]) -> list[Job]:
    """One row for each driver, and one for each submitted job that has no driver.

    A submitted job may call `ray.init` several times. Its outcome goes to its last driver.
    """
    rows = {row.job_id: row for row in drivers}
    oldest_first = sorted(rows.values(), key=lambda row: row.start_time or 0)
    last_drivers = {row.submission_id: row for row in oldest_first}
    for submission in submissions:
        driver = last_drivers.get(submission.submission_id)
        # The id of a deleted job can be used again, while its driver stays in Ray's list.
        if driver is None or (driver.start_time or 0) < (submission.start_time or 0) - CLOCK_SKEW:
            rows.setdefault(submission.job_id, submission)
        elif driver.state == "FINISHED":
            rows[driver.job_id] = driver.replace(outcome=submission.outcome)
    return list(rows.values())
