"""What the GCS says of the cluster as a whole, and of its jobs."""

import functools
import json
from dataclasses import dataclass

from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.protocol import Message, seconds
from ipyray.backends.model import Job
from ipyray.backends.model.secrets import masked

MAX_ENTRYPOINT_CHARS = 10_000


@dataclass(frozen=True)
class About:
    ray_version: str | None
    dashboard_port: int | None
    autoscaler_v2: bool


def read_about(gcs: GcsClient) -> About:
    metadata = json.loads(gcs.value("cluster", "CLUSTER_METADATA") or "{}")
    # The key "dashboard" would name a port also where no dashboard listens on it.
    port = (gcs.value("dashboard", "webui:url") or "").rpartition(":")[2]
    return About(
        ray_version=metadata.get("ray_version"),
        dashboard_port=int(port) if port.isdecimal() else None,
        autoscaler_v2=gcs.value("__autoscaler", "__autoscaler_v2_enabled") == "1",
    )


def job_messages(gcs: GcsClient) -> list[Message]:
    # Without the two skips the GCS calls every driver to answer.
    reply = gcs.call(
        "JobInfoGcsService",
        "GetAllJobInfo",
        skip_submission_job_info_field=True,
        skip_is_running_tasks_field=True,
    )
    return list(reply.job_info_list)


def read_jobs(gcs: GcsClient) -> list[Job]:
    return [
        Job(
            job_id=job.job_id.hex(),
            state="FINISHED" if job.is_dead else "RUNNING",
            start_time=seconds(job.start_time),
            end_time=seconds(job.end_time),
            entrypoint=_entrypoint(job.entrypoint[:MAX_ENTRYPOINT_CHARS], gcs.secrets),
            driver_ip=job.driver_address.ip_address or None,
            driver_pid=job.driver_pid or None,
        )
        for job in job_messages(gcs)
    ]


@functools.lru_cache(maxsize=2**14)
def _entrypoint(command: str, known: tuple[str, ...]) -> str | None:
    command = masked(command, known)
    return None if command in ("", "unknown") else command
