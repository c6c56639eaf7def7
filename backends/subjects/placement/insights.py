"""The map of GPUs that the Bundles view draws."""

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.placement.gpu_cells import gpu_cells
from ipyray.backends.subjects.placement.schema import GpuCell


class Insights:
    def tables(self, tables: Tables, now: float) -> Tables:
        return _cell_rows(tables)


@cached_by_tables
def _cell_rows(tables: Tables) -> Tables:
    return Tables.of(
        GpuCell(
            node_id=node_id,
            position=position,
            index=x.index,
            shares=x.shares,
            floating=x.floating,
            unsure=x.unsure,
        )
        for node_id, cells in gpu_cells(tables).items()
        for position, x in enumerate(cells)
    )
