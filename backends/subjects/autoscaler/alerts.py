"""An alert for each node type that has recently failed to launch."""

from collections import defaultdict
from collections.abc import Iterator

from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.autoscaler.events import cause_text, type_text
from ipyray.backends.subjects.autoscaler.schema import Instance, NodeType

RECENT = 600
"""Seconds for which a failed launch needs attention."""


def find_alerts(tables: Tables, now: float) -> Iterator[Alert]:
    by_type = defaultdict(list)
    for instance in tables[Instance].values():
        if instance.state == "failed":
            by_type[instance.node_type].append(instance)
    for node_type, failures in by_type.items():
        last, *earlier = sorted(failures, key=lambda failure: -failure.since)
        counts = tables[NodeType].get((node_type,))
        if counts is None or now - last.since >= RECENT:
            continue
        since = last.since
        for failure in earlier:  # back to the last pause that was long enough to end an alert
            if since - failure.since < RECENT:
                since = failure.since
        times = "once" if counts.failed_launches == 1 else f"{counts.failed_launches:,} times"
        yield Alert(
            alert_id=f"launch_failing:{node_type or ''}",
            kind="launch_failing",
            severity="error",
            name=node_type or "a node",
            since=since,
            message=f"A node of {type_text(last)} failed to launch {times}. {cause_text(last)}",
            summary=f"failed to launch {times}",
            priority=200,
            tab="Nodes",
            selection={"node_type": node_type},
        )
