"""What limits each running dataset."""

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.data.schema import Dataset


class Insights:
    def tables(self, tables: Tables, now: float) -> Tables:
        return advice(tables)


@cached_by_tables
def advice(tables: Tables) -> Tables:
    running = (x for x in tables[Dataset].values() if x.state == "RUNNING")
    if not any(dataset.bottleneck or dataset.consumer for dataset in running):
        return Tables()
    # The placement model needs NumPy, which is not loaded until then.
    from ipyray.backends.subjects.data.advice import advice_rows

    return Tables.of(advice_rows(tables))
