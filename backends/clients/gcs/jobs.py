"""The GCS's list of drivers, joined with the records that the Jobs API keeps of submitted jobs."""

import time

from ipyray.backends.clients.gcs.about import job_messages
from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import Message
from ipyray.backends.clients.job_names import (
    SUBMISSION_KEY_PREFIX,
    job_name,
    job_user,
    submission_id_of,
)
from ipyray.backends.clients.job_outcomes import is_running, outcome_of, with_submissions
from ipyray.backends.clients.records import MissingData, converted, seconds
from ipyray.backends.clients.reply_json import parse_reply
from ipyray.backends.core.secrets.masking import masked_command
from ipyray.backends.subjects.jobs.schema import Job

REREAD_PERIOD = 60.0
"""Seconds after which ended jobs are read again, in case an id was deleted and used again."""
_INTERNAL = "_ray_internal_"
_NAMESPACE, _KEY_PREFIX = b"job", SUBMISSION_KEY_PREFIX.encode()


class JobReader:
    def __init__(self) -> None:
        self._ended: dict[bytes, Job] = {}
        """By key. Such a record holds the end of the job's log, and no longer changes."""
        self._read_all_at = time.monotonic()

    def read(self, gcs: GcsClient, missing: MissingData) -> list[Job]:
        drivers = list(converted(job_messages(gcs), lambda x: _driver(x, gcs), "jobs", missing))
        running = {row.submission_id for row in drivers if row.state == "RUNNING"}
        self._ended = {k: x for k, x in self._ended.items() if x.submission_id not in running}
        if time.monotonic() - self._read_all_at > REREAD_PERIOD:
            self._ended, self._read_all_at = {}, time.monotonic()
        return with_submissions(drivers, self._submissions(gcs, missing))

    def _submissions(self, gcs: GcsClient, missing: MissingData) -> list[Job]:
        service = "InternalKVGcsService"
        keys = gcs.call(service, "InternalKVKeys", namespace=_NAMESPACE, prefix=_KEY_PREFIX).results
        found = {key: self._ended[key] for key in keys if key in self._ended}
        if unread := [key for key in keys if key not in found]:
            reply = gcs.call(service, "InternalKVMultiGet", namespace=_NAMESPACE, keys=unread)
            found.update(
                converted(
                    reply.results, lambda x: (x.key, _submission(x, gcs)), "submitted jobs", missing
                )
            )
        self._ended = {key: row for key, row in found.items() if row.state == "FINISHED"}
        return list(found.values())


def _driver(job: Message, gcs: GcsClient) -> Job:
    metadata, entrypoint = job.config.metadata, masked_command(job.entrypoint, gcs.secrets)
    submission_id = submission_id_of(metadata.get("job_submission_id"), gcs.secrets)
    return Job(
        job_id=job.job_id.hex(),
        state="FINISHED" if job.is_dead else "RUNNING",
        start_time=seconds(job.start_time),
        end_time=seconds(job.end_time),
        entrypoint=entrypoint,
        driver_ip=job.driver_address.ip_address or None,
        driver_pid=job.driver_pid or None,
        submission_id=submission_id,
        outcome="unknown" if job.is_dead else None,
        is_internal=job.config.ray_namespace.startswith(_INTERNAL),
        name=job_name(metadata, submission_id, entrypoint),
        user=job_user(metadata),
    )


def _submission(entry: Message, gcs: GcsClient) -> Job:
    record = dict(parse_reply(entry.value))
    given_id = entry.key.removeprefix(_KEY_PREFIX).decode(errors="replace")
    submission_id = submission_id_of(given_id, gcs.secrets)
    status, metadata = str(record["status"]), dict(record.get("metadata") or {})
    entrypoint = masked_command(str(record.get("entrypoint") or ""), gcs.secrets)
    return Job(
        job_id=submission_id or "",
        state="RUNNING" if is_running(status) else "FINISHED",
        start_time=seconds(record.get("start_time")),
        end_time=seconds(record.get("end_time")),
        entrypoint=entrypoint,
        submission_id=submission_id,
        outcome=outcome_of(status, submitted=True),
        is_pending=status == "PENDING",
        name=job_name(metadata, submission_id, entrypoint),
        user=job_user(metadata),
    )
