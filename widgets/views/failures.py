"""The view of failures."""

from typing import TYPE_CHECKING

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.failures.rows import failure_rows
from ipyray.backends.subjects.failures.schema import Failure
from ipyray.backends.subjects.failures.text import text_tables
from ipyray.backends.subjects.jobs.filtering import is_of_jobs
from ipyray.backends.subjects.named_frames import named_frame
from ipyray.widgets.views import plots
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

_MAX_FIGURE_ROWS = 40
_MAX_LABEL_CHARS = 60


class Failures(View):
    """What failed, grouped by cause, with its traceback, its log and whether the work recovered.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `failures()`.

    Example:
        ipyray.Failures("head:6379")
    """

    _name = "Failures"

    @property
    def frame(self) -> "pd.DataFrame":
        """What `failures()` gives, as of now."""
        tables = self._read()
        return named_frame(Failure, self._rows(tables), tables)

    def _rows(self, tables: Tables) -> list[Failure]:
        """A lost node has no job of its own, and passes the filter if it hit that job, or none."""
        jobs = self._jobs(tables)
        return [
            failure
            for failure in failure_rows(tables)
            if any(is_of_jobs(job, jobs) for job in failure.job_ids or [failure.job_id])
        ]

    def _static(self, tables: Tables) -> list[TextTable]:
        (table,) = text_tables(tables)
        shown = {failure.failure_id for failure in self._rows(tables)}
        lines = zip(failure_rows(tables), table.rows, strict=True)
        return [table._replace(rows=[line for row, line in lines if row.failure_id in shown])]

    def _figure(self, tables: Tables) -> "go.Figure":
        failures = self._rows(tables)
        shown = failures[:_MAX_FIGURE_ROWS]
        marks = [(failure, time) for failure in shown for time in failure.times]
        trace = {
            "type": "scatter",
            "name": "failure",
            "mode": "markers",
            "x": [plots.moment(time) for _, time in marks],
            "y": [failure.failure_id for failure, _ in marks],
            "hovertext": [plots.text(failure.title) for failure, _ in marks],
            "hoverinfo": "text",
            "marker": {"symbol": "x", "size": 9, "color": plots.FAIL},
        }
        title = "Failures"
        if len(shown) < len(failures):
            title += f", the latest {len(shown)} of {len(failures):,} causes"
        layout = plots.rows({failure.failure_id: _label(failure.title) for failure in shown})
        xaxis = {"type": "date", "title": "UTC"}
        return plots.figure(title, [trace] if marks else [], xaxis=xaxis, **layout)


def _label(title: str) -> str:
    return title if len(title) <= _MAX_LABEL_CHARS else f"{title[: _MAX_LABEL_CHARS - 1]}…"
