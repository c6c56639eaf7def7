"""An alert for each Train run that waits for its data. Failed datasets are among the failures."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.data.insights import advice
from ipyray.backends.subjects.data.schema import Dataset, DatasetAdvice
from ipyray.backends.subjects.train.schema import TrainRun


def find_alerts(tables: Tables, now: float) -> Iterator[Alert]:
    late = {x.run_id: x for x in tables.rows(Dataset) if x.run_id and x.consumer == "waiting"}
    for run_id, dataset in late.items():
        run = tables[TrainRun].get((run_id,))
        name = (run and run.name) or f"run {run_id[:8]}"
        found = advice(tables)[DatasetAdvice].get(dataset.key())
        parts = (found.title, found.evidence, found.fix) if found else ()
        message = f"Train run {name} takes each block of {dataset.title} as soon as it is ready."
        yield Alert(
            alert_id=f"waiting_for_data:{run_id}",
            kind="waiting_for_data",
            severity="warning",
            name=name,
            job_id=dataset.job_id,
            since=dataset.consumer_since,
            message=" ".join(filter(None, (message, *parts))),
            summary="waits for data",
            priority=360,
            tab="Data",
            selection={"dataset_id": dataset.dataset_id},
        )
