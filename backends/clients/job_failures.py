"""Why a submitted job failed, from the record that Ray's Jobs API keeps of it."""

import re
from collections.abc import Collection
from typing import Any

from ipyray.backends.clients.deaths import Death, death_of, without_own_secrets
from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.job_names import SUBMISSION_KEY_PREFIX
from ipyray.backends.clients.records import parsing_reply
from ipyray.backends.clients.reply_json import parse_reply
from ipyray.backends.core.tracebacks import parse_traceback

_CAUSES = {
    "RUNTIME_ENV_SETUP_FAILURE": "runtime_env",
    "JOB_SUPERVISOR_ACTOR_START_TIMEOUT": "unschedulable",
    "JOB_SUPERVISOR_ACTOR_UNSCHEDULABLE": "unschedulable",
}
_LOG_START = re.compile(r", last available logs[^\n]{0,200}:\n")
_TRACEBACK = "Traceback (most recent call last):"


def submission_records(source: GcsClient | DashboardClient, ids: Collection[str]) -> dict[str, Any]:
    """By submission id. The record of a job that Ray does not have is empty."""
    if isinstance(source, DashboardClient):
        # The list is read, because an id that a user chose cannot safely be part of a path.
        jobs = source.json("/api/jobs/")
        with parsing_reply():
            listed = {job.get("submission_id"): job for job in jobs}
        return {key: listed.get(key, {}) for key in ids}
    texts = {key: source.value("job", SUBMISSION_KEY_PREFIX + key) for key in ids}
    with parsing_reply():
        return {key: dict(parse_reply(text or "{}")) for key, text in texts.items()}


def runtime_env_of(record: Any) -> object:
    return record.get("runtime_env_json") or record.get("runtime_env")


def job_death(record: Any) -> Death:
    """The message of a job whose command failed ends with the last ten lines of its log."""
    message, code = str(record.get("message") or ""), record.get("driver_exit_code")
    message = without_own_secrets(message, runtime_env_of(record))
    if cause := _CAUSES.get(str(record.get("error_type"))):
        return death_of(cause, message)
    if message.startswith("runtime_env setup failed"):  # Ray 2.49 has no error type for it
        return death_of("runtime_env", message)
    summary, *log = _LOG_START.split(message, maxsplit=1)
    if log and code == 1 and parse_traceback(log[0]).error_type:
        return death_of("exception", log[0][max(0, log[0].find(_TRACEBACK)) :])
    is_signal = isinstance(code, int) and (code < 0 or 128 < code < 160)
    return death_of("worker_crashed" if is_signal else "unknown", summary)
