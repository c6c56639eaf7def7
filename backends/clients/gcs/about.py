"""Reads the cluster's version and settings, and its list of drivers, from the GCS."""

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import Message
from ipyray.backends.clients.records import ClusterInfo, name_of, parsing_reply
from ipyray.backends.clients.reply_json import parse_reply


def read_about(gcs: GcsClient) -> ClusterInfo:
    metadata = gcs.value("cluster", "CLUSTER_METADATA")
    with parsing_reply():
        ray_version = name_of(str(parse_reply(metadata or "{}").get("ray_version") or ""))
    # The key "dashboard" names a port even if no dashboard is running.
    port = (gcs.value("dashboard", "webui:url") or "").rpartition(":")[2]
    return ClusterInfo(
        ray_version=ray_version,
        dashboard_port=int(port) if port.isdecimal() and len(port) <= 5 else None,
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
