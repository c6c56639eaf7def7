"""The view of what waits, and of what is held but idle."""

from typing import TYPE_CHECKING

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.named_frames import named_frame
from ipyray.backends.subjects.waiting import rows
from ipyray.backends.subjects.waiting.reason_text import unused, waiting
from ipyray.backends.subjects.waiting.severity import HOPELESS, is_rays_own_start
from ipyray.widgets.views import plots
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go


class Waiting(View):
    """Why each group, actor and shape of task waits, with a fix to copy; and what is held but idle.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `explain()`.

    Example:
        ipyray.Waiting("head:6379")
    """

    _name = "Waiting"

    @property
    def frame(self) -> "pd.DataFrame":
        """What `explain()` gives, as of now."""
        tables = self._read()
        shown = self._of_job(tables, rows.explanations(tables, self._now))
        return named_frame(rows.Explanation, shown, tables)

    @property
    def _now(self) -> float:
        return self._channel.latest.time

    def _static(self, tables: Tables) -> list[TextTable]:
        return [waiting(tables, self._now), unused(tables)]

    def _notes(self, tables: Tables) -> list[str]:
        return [] if self.job is None else ["This copy lists the work of all jobs."]

    def _figure(self, tables: Tables) -> "go.Figure":
        waits = [
            wait
            for wait in self._of_job(tables, rows.ordered(tables))
            if wait.since is not None
            and not is_rays_own_start(wait.result.reason, is_internal=wait.is_internal)
        ]
        spans = [
            plots.Span(x.key, x.result.reason or "", x.since or 0, max(x.since or 0, self._now))
            for x in waits
        ]
        markers = {
            span.state: plots.marker(plots.FAIL)
            if span.state in HOPELESS
            else plots.marker(plots.WAIT, ".")
            for span in spans
        }
        return plots.lanes("Waiting", {x.key: x.name or x.shape for x in waits}, spans, markers)
