"""The view of node types and their instances."""

from typing import TYPE_CHECKING

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.autoscaler.schema import Instance, InstancePhase, NodeType
from ipyray.backends.subjects.autoscaler.text import node_types
from ipyray.backends.subjects.waiting.unneeded_launches import unneeded_launches
from ipyray.widgets.views import plots, static_page
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import plotly.graph_objects as go

_MARKERS = {
    "pending": plots.marker(plots.WAIT, "."),
    "running": plots.marker(plots.USED),
    "terminating": plots.marker(plots.GONE, "|"),
    "terminated": plots.marker(plots.GONE) | {"line": {"color": plots.GONE, "width": 4}},
    "failed": plots.marker(plots.FAIL) | {"line": {"color": plots.FAIL, "width": 4}},
}


class NodeTypes(View):
    """Instance counts, limits and failed launches for each node type, and each instance's states.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `node_types`.

    Example:
        ipyray.NodeTypes("head:6379")
    """

    _name = "NodeTypes"
    _main_table = NodeType

    def _static(self, tables: Tables) -> list[TextTable]:
        return [node_types(tables), *static_page.launches(tables), *static_page.draining(tables)]

    def _notes(self, tables: Tables) -> list[str]:
        return list(unneeded_launches(tables).values())

    def _figure(self, tables: Tables) -> "go.Figure":
        now = self._channel.latest.time
        names = {x.instance_id: x.name or f"{x.node_type}, failed" for x in tables.rows(Instance)}
        spans = [
            plots.Span(
                phase.instance_id,
                phase.state,
                phase.start_time,
                # An ending has no duration, but plotly draws a bar only if it has some length.
                phase.start_time + 0.001
                if phase.state in ("terminated", "failed")
                else phase.end_time or max(now, phase.start_time),
            )
            for phase in tables.rows(InstancePhase)
        ]
        return plots.lanes("Instances", names, spans, _MARKERS)
