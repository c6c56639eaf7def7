"""What limits each running dataset, and what limited those that have ended."""

from collections.abc import Iterator

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.data.schema import Dataset, DatasetAdvice, Operator


class Insights:
    def tables(self, tables: Tables, now: float) -> Tables:
        return advice(tables)


@cached_by_tables
def advice(tables: Tables) -> Tables:
    found = list(_for_ended(tables))
    running = (x for x in tables[Dataset].values() if x.state == "RUNNING")
    if any(dataset.bottleneck or dataset.consumer for dataset in running):
        # The placement model needs NumPy, which is not loaded until then.
        from ipyray.backends.subjects.data.advice import advice_rows

        found += advice_rows(tables)
    return Tables.of(found)


def _for_ended(tables: Tables) -> Iterator[DatasetAdvice]:
    """What is free now says nothing about the next run, so the fix has no number."""
    for operator in tables[Operator].values():
        dataset = tables[Dataset].get((operator.dataset_id,))
        if not dataset or dataset.state == "RUNNING" or dataset.bottleneck != operator.name:
            continue
        noun, setting = "tasks", "any `compute` or `concurrency` that limits it"
        if operator.is_engine:
            noun, setting = "actors", "`concurrency` in the processor's configuration"
        elif operator.kind == "actors":
            noun, setting = "actors", "the size of its pool, in `compute` or `concurrency`"
        yield DatasetAdvice(
            dataset_id=operator.dataset_id,
            title=f"{operator.title} was the bottleneck for most of the run.",
            evidence="",
            fix=f"More {noun} may help, if the cluster has room for them. Raise {setting}.",
        )
