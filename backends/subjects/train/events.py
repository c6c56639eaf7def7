"""The events of runs that stalled."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Event
from ipyray.backends.core.tables import Tables, changed_rows
from ipyray.backends.subjects.train.schema import TrainRun
from ipyray.backends.subjects.train.trouble import run_name, stall_text


def find_events(old: Tables, new: Tables) -> Iterator[Event]:
    for run in changed_rows(old, new, TrainRun):
        if run.stalled_since is not None:
            yield Event(
                event_id=f"run_stalled:{run.run_id}:{run.last_report_time}",
                time=run.stalled_since,
                kind="run_stalled",
                job_id=run.job_id,
                actor_id=run.run_id,
                message=f"Train run {run_name(run)} stalled. {stall_text(run, new)}",
            )
