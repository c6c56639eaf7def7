"""The view of Ray Data's pipelines."""

from typing import TYPE_CHECKING

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.data.schema import Dataset, Operator
from ipyray.backends.subjects.data.text import shown_datasets, text_tables
from ipyray.widgets.views import plots
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import plotly.graph_objects as go

_MARKERS = {"done": plots.marker(plots.USED), "queued": plots.marker(plots.WAIT, ".")}


class DataPipelines(View):
    """Ray Data's datasets: each operator's progress and queue, the bottleneck and the time left.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `operators`, and
    `.figure()` shows the blocks that each has done and that wait for it.

    Example:
        ipyray.DataPipelines("head:6379")
    """

    _name = "DataPipelines"
    _main_table = Operator

    def _narrowed(self, tables: Tables) -> Tables:
        datasets = {x.key(): x for x in self._of_job(tables, tables[Dataset].values())}
        operators = {key: x for key, x in tables[Operator].items() if key[:1] in datasets}
        return tables | Tables({Dataset.table_name: datasets, Operator.table_name: operators})

    def _static(self, tables: Tables) -> list[TextTable]:
        return text_tables(tables)

    def _figure(self, tables: Tables) -> "go.Figure":
        titles = {x.dataset_id: x.title for x in shown_datasets(tables)}
        operators = [x for x in tables.rows(Operator) if x.dataset_id in titles]
        names = {str(i): f"{titles[x.dataset_id]}: {x.title}" for i, x in enumerate(operators)}
        blocks = [x.blocks_done for x in operators], [x.queued_blocks for x in operators]
        traces = [
            {"type": "bar", "orientation": "h", "name": name, "marker": marker}
            | {"y": list(names), "x": values}
            for (name, marker), values in zip(_MARKERS.items(), blocks, strict=True)
            if names
        ]
        layout = plots.rows(names) | {"barmode": "stack", "xaxis": {"title": "Blocks"}}
        return plots.figure("Ray Data pipelines", traces, **layout)
