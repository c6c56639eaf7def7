"""The events of nodes that were launched, and of launches that failed."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Event
from ipyray.backends.core.tables import Tables, changed_rows
from ipyray.backends.subjects.autoscaler.schema import Instance, InstancePhase


def find_events(old: Tables, new: Tables) -> Iterator[Event]:
    for instance in changed_rows(old, new, Instance):
        if instance.state == "failed":
            yield Event(
                event_id=f"launch_failed:{instance.instance_id}",
                time=instance.since,
                kind="launch_failed",
                message=f"A node of {type_text(instance)} failed to launch. {cause_text(instance)}",
            )
        elif instance.node_id and (started := _started(instance, new)) is not None:
            cause = instance.launched_for
            purpose = f"It was launched for {cause}." if cause else ""
            yield Event(
                event_id=f"node_launched:{instance.node_id}",
                time=started,
                kind="node_launched",
                node_id=instance.node_id,
                message=f"Node {instance.name} joined the cluster. {purpose}".strip(),
            )


def type_text(instance: Instance) -> str:
    return f"type {instance.node_type}" if instance.node_type else "unknown type"


def cause_text(failure: Instance) -> str:
    return failure.detail or "The cause is unknown. Look in monitor.log on the head."


def _started(instance: Instance, tables: Tables) -> float | None:
    """When Ray began to run on the instance. None if it has not."""
    step = 0
    while phase := tables[InstancePhase].get((instance.instance_id, step)):
        if phase.state == "running":
            return phase.start_time
        step += 1
    return None
