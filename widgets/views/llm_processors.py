"""The view of batch LLM processors."""

from typing import TYPE_CHECKING

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.llm.fit import llm_fits
from ipyray.backends.subjects.llm.schema import LLMProcessor
from ipyray.backends.subjects.llm.text import llm_processors, processor_name
from ipyray.widgets.views import plots
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import plotly.graph_objects as go

_MARKERS = {
    "needs at least": plots.marker(plots.WAIT, "."),
    "needs at most": plots.marker(plots.WAIT),
    "cluster has": plots.marker(plots.USED),
}


class LLMProcessors(View):
    """Ray Data's batch LLM processors: the GPUs that each needs, beside those the cluster has.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `llm_processors`.

    Example:
        ipyray.LLMProcessors("head:6379")
    """

    _name = "LLMProcessors"
    _main_table = LLMProcessor

    def _static(self, tables: Tables) -> list[TextTable]:
        return [llm_processors(tables)]

    def _figure(self, tables: Tables) -> "go.Figure":
        fits, names, amounts = llm_fits(tables), {}, []
        for row in tables.rows(LLMProcessor):
            if supply := fits[row.processor_id].supply:
                names[str(row.processor_id)] = processor_name(row)
                replicas = row.concurrency_min, row.concurrency_max
                needs = [(row.gpus_per_replica or 0) * (count or 0) for count in replicas]
                amounts.append((*needs, supply.total))
        traces = [
            {"type": "bar", "orientation": "h", "name": name, "marker": marker}
            | {"y": list(names), "x": [values[index] for values in amounts]}
            for index, (name, marker) in enumerate(_MARKERS.items() if names else ())
        ]
        layout = plots.rows(names) | {"height": 200 + 64 * len(names)}
        return plots.figure("Batch LLM processors", traces, xaxis={"title": "GPUs"}, **layout)
