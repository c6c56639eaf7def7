"""The events of sweeps that start and end."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Event
from ipyray.backends.core.tables import Tables, changed_rows
from ipyray.backends.subjects.tune.schema import Sweep


def find_events(old: Tables, new: Tables) -> Iterator[Event]:
    # An event is never altered, so it waits for the sweep's name and quotes no count.
    for sweep in (x for x in changed_rows(old, new, Sweep) if x.name):
        for verb, time in (("started", sweep.start_time), ("ended", sweep.end_time)):
            if time is not None:
                yield Event(
                    event_id=f"sweep_{verb}:{sweep.sweep_id}",
                    time=time,
                    kind=f"sweep_{verb}",
                    job_id=sweep.job_id,
                    message=f"The Tune sweep {sweep.name} {verb}.",
                )
