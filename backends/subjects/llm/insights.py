"""Whether each batch LLM processor fits the cluster."""

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.llm.schema import LLMProcessor


class Insights:
    def __init__(self) -> None:
        self._session: str | None = None
        self._fits = Tables()

    def tables(self, tables: Tables, now: float) -> Tables:
        """While the cluster does not answer, the last verdicts stay. The view marks them as old."""
        if not tables.cluster.problem or tables.cluster.session != self._session:
            self._session, self._fits = tables.cluster.session, _fits(tables)
        return self._fits


@cached_by_tables
def _fits(tables: Tables) -> Tables:
    if not tables[LLMProcessor]:
        return Tables()
    # The placement model needs NumPy, which is not loaded until then.
    from ipyray.backends.subjects.llm.fit import llm_fits

    return Tables.of(llm_fits(tables).values())
