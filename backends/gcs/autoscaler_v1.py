"""The report that autoscaler v1 leaves in the GCS on each of its rounds."""

import json
import re
from collections import Counter
from dataclasses import dataclass

from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.model.launches import Launches, LaunchFailure


@dataclass(frozen=True)
class V1Report:
    launches: Launches
    types: dict[str, str]
    """Node types by IP address or, with some providers, by node id."""


def read_v1_report(gcs: GcsClient) -> V1Report | None:
    """None if nothing scales this cluster."""
    report = json.loads(gcs.value("", "__autoscaling_status") or "{}").get("autoscaler_report")
    if not report:
        return None
    types = report.get("node_type_mapping") or {}
    # With no autoscaler, Ray's monitor still reports, and makes up a type for each node.
    if all(re.fullmatch(r"node_[0-9a-f]{56}", name) for name in types.values()):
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
    return V1Report(Launches(pending, failures), types)
