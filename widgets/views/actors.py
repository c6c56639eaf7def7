"""The view of actors."""

from collections import Counter, defaultdict
from typing import TYPE_CHECKING

from ipyray.backends.core.frames import frame
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.actors.insights import call_tables
from ipyray.backends.subjects.actors.schema import Actor, ActorCalls
from ipyray.widgets.views import plots
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

MAX_BARS = 40
_MARKERS = {
    "alive": plots.marker(plots.USED),
    "pending": plots.marker(plots.WAIT, "."),
    "restarting": plots.marker(plots.FAIL, "/"),
    "dead": plots.marker(plots.GONE),
}


class Actors(View):
    """Actors by class, with their current and queued calls, restarts, memory and cause of death.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `actors`.

    Example:
        ipyray.Actors("head:6379", job="mine")
    """

    _name = "Actors"
    _main_table = Actor

    @property
    def calls(self) -> "pd.DataFrame":
        """One row for each actor that is known to have running or queued calls."""
        tables = self._read()
        shown = {actor.actor_id for actor in self._of_job(tables, tables[Actor].values())}
        rows = call_tables(tables).rows(ActorCalls)
        return frame(ActorCalls, [row for row in rows if row.actor_id in shown])

    def _counts(self, tables: Tables) -> dict[str, Counter[str]]:
        """How many actors of each class are in each state. The largest class comes first."""
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for actor in self._of_job(tables, tables[Actor].values()):
            if not actor.is_internal:
                state = actor.state.lower()
                counts[actor.short_class][state if state in _MARKERS else "pending"] += 1
        return dict(sorted(counts.items(), key=lambda item: (-item[1].total(), item[0])))

    def _static(self, tables: Tables) -> list[TextTable]:
        rows = [[name, *(str(n[x]) for x in _MARKERS)] for name, n in self._counts(tables).items()]
        return [TextTable("Actors", ["Class", *map(str.capitalize, _MARKERS)], rows)]

    def _figure(self, tables: Tables) -> "go.Figure":
        counts = dict(list(self._counts(tables).items())[:MAX_BARS])
        names = {str(place): name for place, name in enumerate(counts)}
        traces = [
            {"type": "bar", "orientation": "h", "name": state, "marker": marker}
            | {"y": list(names), "x": [by_state[state] for by_state in counts.values()]}
            for state, marker in _MARKERS.items()
            if any(by_state[state] for by_state in counts.values())
        ]
        layout = plots.rows(names) | {"barmode": "stack", "xaxis": {"title": "Actors"}}
        return plots.figure("Actors", traces, **layout)
