"""What limits each sweep, for the view."""

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.tune.schema import Sweep
from ipyray.backends.subjects.tune.text import limit_of


class Insights:
    def tables(self, tables: Tables, now: float) -> Tables:
        return _limits(tables)


@cached_by_tables
def _limits(tables: Tables) -> Tables:
    return Tables.of(map(limit_of, tables[Sweep].values()))
