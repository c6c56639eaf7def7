"""Alerts for replicas that fail to start or are unhealthy.

A replica that waits, or whose process dies, has an alert of another subject already.
"""

from collections.abc import Iterator

from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.subjects.failures.alerts import RECENT
from ipyray.backends.subjects.serve.failures import (
    WHERE_TO_LOOK,
    error_line,
    fault_groups,
    latest_error,
)
from ipyray.backends.subjects.serve.schema import Deployment

_SUMMARIES = {
    "failed_to_start": "could not start {}",
    "unhealthy": "lost {} to failed health checks",
}


def find_alerts(tables: Tables, now: float) -> Iterator[Alert]:
    for group in fault_groups(tables):
        last, faults = group[-1], [x for x in group if x.time]
        if last.time is None or now - last.time >= RECENT:
            continue
        application, deployment, cause = last.application, last.deployment, last.cause
        name, row = f"{application}/{deployment}", tables[Deployment].get((application, deployment))
        is_down = row is not None and row.is_down
        summary = _SUMMARIES[cause].format(count(len(faults), "replica"))
        why = error_line(latest_error(group)) or WHERE_TO_LOOK
        yield Alert(
            alert_id=f"replica_failing:{cause}:{name}",
            kind="replica_failing",
            severity="error" if is_down else "warning",
            name=name,
            job_id=last.job_id,
            since=faults[0].time,
            message=f"{name} {summary}.{' None is running.' * is_down} {why}",
            summary=summary,
            priority=260 if is_down else 360,
            tab="Actors",
            selection={"actor_ids": [last.actor_id]},
        )
