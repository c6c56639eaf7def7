"""The view of Ray Train runs."""

from typing import TYPE_CHECKING

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.train.schema import (
    TrainAttempt,
    TrainCheckpoint,
    TrainPhase,
    TrainRun,
    TrainSetback,
)
from ipyray.backends.subjects.train.text import headline, train_runs
from ipyray.widgets.views import plots
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import plotly.graph_objects as go

_MARKERS = {
    "waiting": plots.marker(plots.WAIT, "."),
    "starting": plots.marker("#b5cdee"),
    "running": plots.marker(plots.USED),
    "stopping": plots.marker(plots.GONE),
    "redone": plots.marker(plots.FAIL),
    "stalled": plots.marker(plots.FAIL, "/"),
}


class TrainTimeline(View):
    """Ray Train runs with their attempts, metrics, stalls, workers and errors.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `train_runs`.

    Example:
        ipyray.TrainTimeline("head:6379")
    """

    _name = "TrainTimeline"
    _main_table = TrainRun

    def _narrowed(self, tables: Tables) -> Tables:
        runs = {run.run_id for run in self._of_job(tables, tables[TrainRun].values())}
        return tables | Tables(
            {
                kind.table_name: {key: row for key, row in tables[kind].items() if key[0] in runs}
                for kind in (TrainRun, TrainAttempt, TrainPhase, TrainSetback, TrainCheckpoint)
            }
        )

    def _static(self, tables: Tables) -> list[TextTable]:
        return [train_runs(tables)]

    def _figure(self, tables: Tables) -> "go.Figure":
        now = self._channel.latest.time
        names = {run.run_id: run.name or run.run_id[:8] for run in tables.rows(TrainRun)}
        spans = [
            plots.Span(x.run_id, x.phase, x.start_time, x.end_time or max(now, x.start_time))
            for x in tables.rows(TrainPhase)
        ]
        spans += [  # these are drawn over the phase `running`
            plots.Span(x.run_id, x.kind, x.start_time, x.end_time or max(now, x.start_time))
            for x in tables.rows(TrainSetback)
        ]
        figure = plots.lanes("Train runs", names, spans, _MARKERS)
        if checkpoints := tables.rows(TrainCheckpoint):
            figure.add_scatter(
                name="checkpoint",
                mode="markers",
                x=[plots.moment(x.time) for x in checkpoints],
                y=[x.run_id for x in checkpoints],
                hovertext=[plots.text(x.path) for x in checkpoints],
                hoverinfo="name+text",
                marker={
                    "symbol": "diamond",
                    "color": "black",
                    "line": {"color": "white", "width": 1},
                },
            )
        if failed := [x for x in tables.rows(TrainAttempt) if x.status == "ERRORED"]:
            figure.add_scatter(
                name="failure",
                mode="markers",
                x=[plots.moment(x.end_time or now) for x in failed],
                y=[x.run_id for x in failed],
                hovertext=[plots.text(headline(x.detail or "")) for x in failed],
                hoverinfo="text",
                marker={"symbol": "x", "size": 12, "color": plots.FAIL},
            )
        lost = {
            (x.run_id, node.name, node.end_time)
            for x in tables.rows(TrainAttempt)
            for key in x.lost_node_ids
            if (node := tables[Node].get((key,))) and node.end_time
        }
        if lost:
            runs, nodes, times = zip(*sorted(lost), strict=True)
            figure.add_scatter(
                name="node lost",
                mode="markers",
                x=list(map(plots.moment, times)),
                y=runs,
                hovertext=list(map(plots.text, nodes)),
                hoverinfo="name+text",
                marker={"symbol": "triangle-down", "size": 12, "color": plots.FAIL},
            )
        return figure
