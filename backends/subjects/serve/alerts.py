"""Alerts for replicas that fail to start or are unhealthy.

A replica that waits, or whose process dies, has an alert of another subject already.
"""

from collections import defaultdict
from collections.abc import Iterator

from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.subjects.failures.alerts import RECENT
from ipyray.backends.subjects.serve.schema import Deployment, ReplicaFault

_SUMMARIES = {
    "failed_to_start": "could not start {}",
    "unhealthy": "lost {} to failed health checks",
}


def find_alerts(tables: Tables, now: float) -> Iterator[Alert]:
    alike = defaultdict(list)
    for fault in sorted(tables[ReplicaFault].values(), key=lambda fault: fault.time or 0):
        if fault.time and fault.cause in _SUMMARIES:
            alike[fault.application, fault.deployment, fault.cause].append(fault)
    for (application, deployment, cause), faults in alike.items():
        if now - (faults[-1].time or 0) >= RECENT:
            continue
        name, row = f"{application}/{deployment}", tables[Deployment].get((application, deployment))
        is_down = row is not None and row.is_down
        summary = _SUMMARIES[cause].format(count(len(faults), "replica"))
        yield Alert(
            alert_id=f"replica_failing:{cause}:{name}",
            kind="replica_failing",
            severity="error" if is_down else "warning",
            name=name,
            job_id=faults[-1].job_id,
            since=faults[0].time,
            message=f"{name} {summary}.{' None is running.' * is_down} "
            "The log of Serve's controller, `serve/controller_*.log`, has the error.",
            summary=summary,
            priority=260 if is_down else 360,
            tab="Actors",
            selection={"actor_ids": [faults[-1].actor_id]},
        )
