"""The view of resources, now and over time."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ipyray.backends.core.resource_names import BYTE_RESOURCES, STANDARD
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.monitor.history import Sample
from ipyray.backends.subjects.resources.schema import Resource
from ipyray.backends.subjects.resources.text import resources
from ipyray.widgets.views import plots, static_page
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import plotly.graph_objects as go

MAX_CHARTS = 12
_PARTS = {
    "used": ("Used", plots.USED, ""),
    "reserved_idle": ("Reserved, idle", plots.USED, "/"),
    "free": ("Free", plots.FREE, ""),
    "incoming": ("Incoming", plots.WAIT, "."),
}


class ResourceUsage(View):
    """Each resource as used, reserved but idle, free and incoming: over time, and per node.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `resources`.

    Example:
        ipyray.ResourceUsage("head:6379")
    """

    _name = "ResourceUsage"
    _main_table = Resource

    def _static(self, tables: Tables) -> list[TextTable]:
        return [resources(tables)]

    def _notes(self, tables: Tables) -> list[str]:
        return static_page.memory_notes(tables)

    def _figure(self, tables: Tables) -> "go.Figure":
        samples = self._channel.samples("resources")
        names = sorted(
            (row.resource for row in tables.rows(Resource)), key=lambda n: n not in STANDARD
        )
        names = names[:MAX_CHARTS]
        figure = plots.figure("Resource usage", [], height=160 + 130 * len(names))
        figure.set_subplots(rows=max(1, len(names)), cols=1, shared_xaxes=True)
        for row, name in enumerate(names, 1):
            unit = 2**30 if name in BYTE_RESOURCES else 1
            for part, (label, color, pattern) in _PARTS.items():
                times, values = (
                    zip(*_steps(samples, name, part), strict=True) if samples else ((), ())
                )
                figure.add_scatter(
                    x=[plots.moment(time) for time in times],
                    y=[value / unit for value in values],
                    name=label,
                    legendgroup=part,
                    showlegend=row == 1,
                    stackgroup=str(row),
                    mode="lines",
                    line={"shape": "hv", "width": 0, "color": color},
                    fillcolor=color,
                    fillpattern=plots.marker(color, pattern)["pattern"],
                    row=row,
                    col=1,
                )
            title = "memory requested" if name == "memory" else plots.text(name)
            title += ", GiB" if unit > 1 else ""
            figure.update_yaxes(title={"text": title, "font_size": 11}, row=row, col=1)
        return figure


def _steps(samples: Sequence[Sample], name: str, part: str) -> Iterator[tuple[float, float]]:
    """The points of one area. It is 0 where nothing was read, or Ray gave a negative amount."""
    column = Resource.history_columns.index(part)
    for sample, following in zip(samples, [*samples[1:], None], strict=True):
        values = sample.values.get((name,))
        value = max(0, values[column] or 0) if values else 0
        yield sample.time, value
        end = sample.time + sample.span
        if following is None or following.time - end > 1e-3:
            yield end, 0 if following else value
