"""The view of what waits, and of what is held but idle."""

from typing import TYPE_CHECKING

from ipyray.backends import tabular
from ipyray.backends.frames import frame
from ipyray.backends.insights import rows
from ipyray.backends.model import Tables
from ipyray.widgets import plots
from ipyray.widgets.view import View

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
        return frame(rows.Explanation, rows.explanations(self._read(), self._now))

    @property
    def _now(self) -> float:
        return self._channel.latest.time

    def _static(self, tables: Tables) -> list[tabular.Table]:
        return [tabular.waiting(tables, self._now), tabular.unused(tables)]

    def _figure(self, tables: Tables) -> "go.Figure":
        waits = [wait for wait in rows.ordered(tables) if wait.since is not None]
        spans = [
            plots.Span(x.key, x.answer.reason or "", x.since or 0, max(x.since or 0, self._now))
            for x in waits
        ]
        hopeless = "never_fits", "exceeds_bundle"
        markers = {
            span.state: plots.marker(plots.FAIL)
            if span.state in hopeless
            else plots.marker(plots.WAIT, ".")
            for span in spans
        }
        return plots.lanes("Waiting", {x.key: x.name or x.shape for x in waits}, spans, markers)
