"""The events of replicas that Serve has ended for a fault."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Event
from ipyray.backends.core.tables import Tables, changed_rows
from ipyray.backends.subjects.serve.schema import ReplicaFault
from ipyray.backends.subjects.serve.text import FAULTS


def find_events(old: Tables, new: Tables) -> Iterator[Event]:
    for fault in changed_rows(old, new, ReplicaFault):
        if fault.time is not None:
            name = f"{fault.application}/{fault.deployment}"
            yield Event(
                event_id=f"replica_failed:{fault.actor_id}",
                time=fault.time,
                kind="replica_failed",
                job_id=fault.job_id,
                actor_id=fault.actor_id,
                message=f"A replica of {name} {FAULTS.get(fault.cause, 'failed')}.",
            )
