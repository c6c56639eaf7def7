"""The report that autoscaler v1 leaves in the GCS on each of its rounds."""

import functools
from collections import Counter

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.launches import LaunchFailure, checked_launches
from ipyray.backends.clients.records import V1Report, demand, parsing_reply, scales, summed
from ipyray.backends.clients.reply_json import parse_reply


def read_v1_report(gcs: GcsClient) -> V1Report | None:
    """None if nothing scales this cluster."""
    return _report(gcs.value("", "__autoscaling_status") or "{}")


@functools.lru_cache(maxsize=1)  # the report changes only every 5 s, and lists every bundle
@parsing_reply()
def _report(text: str) -> V1Report | None:
    status = parse_reply(text)
    if not (report := status.get("autoscaler_report")):
        return None
    if not scales(types := report.get("node_type_mapping") or {}):
        return None
    pending = Counter(node_type for _, node_type, _ in report["pending_nodes"])
    pending.update(report["pending_launches"])
    failures = [
        LaunchFailure(
            record["node_type"],
            record["last_checked_timestamp"],
            "{category}: {description}".format_map(record["unavailable_node_information"]),
        )
        for record in report["node_availability_summary"]["node_availabilities"].values()
        if not record["is_available"]
    ]
    requests = status["load_metrics_report"]["request_demand"]
    standing = (demand("standing_request", x.get("resources", x), count) for x, count in requests)
    return V1Report(checked_launches(pending, failures), types, summed(standing))
