"""The view of Tune's sweeps."""

from typing import TYPE_CHECKING

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.tune.schema import COUNTS, Sweep
from ipyray.backends.subjects.tune.text import sweep_name, sweeps
from ipyray.widgets.transport.charts import chart_steps
from ipyray.widgets.views import plots
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import plotly.graph_objects as go

MAX_CHARTS = 6
_MARKERS = {
    "finished": plots.marker(plots.GONE),
    "failed": plots.marker(plots.FAIL),
    "running": plots.marker(plots.USED),
    "queued": plots.marker(plots.WAIT, "."),
}


class Sweeps(View):
    """Ray Tune's sweeps: their trials over time, and how many of those fit at once.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `sweeps`.

    Example:
        ipyray.Sweeps("head:6379", job="mine")
    """

    _name = "Sweeps"
    _main_table = Sweep

    def _narrowed(self, tables: Tables) -> Tables:
        shown = self._of_job(tables, tables[Sweep].values())
        return tables | Tables({Sweep.table_name: {row.key(): row for row in shown}})

    def _static(self, tables: Tables) -> list[TextTable]:
        return [sweeps(tables)]

    def _figure(self, tables: Tables) -> "go.Figure":
        rows = tables.rows(Sweep)[::-1][:MAX_CHARTS]
        samples = self._channel.samples(Sweep.table_name)
        steps = list(chart_steps(Sweep.table_name, samples, ongoing=False))
        figure = plots.figure("Tune trials", [], height=160 + 160 * max(1, len(rows)))
        figure.set_subplots(rows=max(1, len(rows)), cols=1, shared_xaxes=True)
        for place, sweep in enumerate(rows, 1):
            own = [step for step in steps if step.name == sweep.sweep_id]
            # Each step is a bar, so that nothing is drawn where the cluster was not read.
            for column, state in enumerate(COUNTS):
                figure.add_bar(
                    x=[plots.moment(step.start) for step in own],
                    width=[1000 * ((step.end or step.start) - step.start) for step in own],
                    y=[step.values[column] for step in own],
                    offset=0,
                    name=state,
                    legendgroup=state,
                    showlegend=place == 1,
                    marker=_MARKERS[state] | {"line": {"width": 0}},
                    row=place,
                    col=1,
                )
            title = {"text": plots.text(sweep_name(sweep)), "font_size": 11}
            figure.update_yaxes(title=title, row=place, col=1)
        return figure.update_layout(barmode="stack")
