"""The events of datasets that start and end."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Event
from ipyray.backends.core.tables import Tables, changed_rows
from ipyray.backends.subjects.data.schema import Dataset

_ENDINGS = {
    "FINISHED": "finished",
    "FAILED": "failed",
    "ABORTED": "ended with the process that ran it",
}


def find_events(old: Tables, new: Tables) -> Iterator[Event]:
    for dataset in changed_rows(old, new, Dataset):
        # An event is never amended, so the start waits until the job is known or the dataset ends.
        if dataset.job_id or dataset.end_time:
            yield _event(dataset, "dataset_started", dataset.start_time, "started")
        if dataset.end_time:
            yield _event(dataset, "dataset_ended", dataset.end_time, _ENDINGS[dataset.state])


def _event(dataset: Dataset, kind: str, time: float, verb: str) -> Event:
    return Event(
        event_id=f"{kind}:{dataset.dataset_id}",
        time=time,
        kind=kind,
        job_id=dataset.job_id,
        message=f"Dataset {dataset.label} {verb}.",
    )
