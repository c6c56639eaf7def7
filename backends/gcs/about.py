"""What the GCS says of the cluster as a whole, and of its jobs."""

import json

from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.protocol import Message
from ipyray.backends.model import Job
from ipyray.backends.model.records import About, Lacks, converted, seconds
from ipyray.backends.model.secrets import masked_command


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


def read_jobs(gcs: GcsClient, lacks: Lacks) -> list[Job]:
    def row(job: Message) -> Job:
        return Job(
            job_id=job.job_id.hex(),
            state="FINISHED" if job.is_dead else "RUNNING",
            start_time=seconds(job.start_time),
            end_time=seconds(job.end_time),
            entrypoint=masked_command(job.entrypoint, gcs.secrets),
            driver_ip=job.driver_address.ip_address or None,
            driver_pid=job.driver_pid or None,
        )

    return list(converted(job_messages(gcs), row, "jobs", lacks))
