"""What the plotly figures share: colours, layouts, and the escaping of names."""

import html
from collections.abc import Iterable, Sequence
from datetime import datetime, timezone
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    import plotly.graph_objects as go

USED, WAIT, FAIL, GONE, FREE = "#2f6fd0", "#e69f00", "#c8321e", "#a3a8b0", "#eceef1"
POOLS = ["#0d8070", "#4f35a8", "#ee82b3", "#95defa", "#79582b", "#b7d267"]
NO_GROUP = "#2f343f"


class Span(NamedTuple):
    lane: str
    state: str
    start: float
    end: float


def text(name: str) -> str:
    """plotly reads tags and entities in every label, and TeX between dollar signs."""
    return html.escape(name, quote=False).replace("$", "&#36;").replace("%", "&#37;")


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, timezone.utc)


def marker(color: str, pattern: str = "") -> dict[str, Any]:
    shape = {"shape": pattern, "fgcolor": color, "bgcolor": "white"} if pattern else {}
    return {"color": color, "pattern": shape, "line": {"color": color, "width": 1}}


def figure(title: str, traces: Iterable[dict[str, Any]], **layout: Any) -> "go.Figure":
    import plotly.graph_objects as go

    legend = {"orientation": "h", "y": 1, "yanchor": "bottom"}
    base = {"title": title, "template": "plotly_white", "legend": legend}
    return go.Figure(list(traces), base | layout)


def lanes(
    title: str, names: dict[str, str], spans: Sequence[Span], markers: dict[str, dict[str, Any]]
) -> "go.Figure":
    """`names` labels the lanes, from the top down. Each state is one trace."""
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": state,
            "y": [span.lane for span in in_state],
            "base": [moment(span.start).isoformat() for span in in_state],
            "x": [1000 * (span.end - span.start) for span in in_state],
            "marker": style,
            "hovertext": [f"{span.end - span.start:,.1f} s" for span in in_state],
            "hoverinfo": "name+text",
        }
        for state, style in markers.items()
        if (in_state := [span for span in spans if span.state == state])
    ]
    xaxis = {"type": "date", "title": "UTC"}
    return figure(title, traces, barmode="overlay", xaxis=xaxis, **rows(names))


def rows(names: dict[str, str]) -> dict[str, Any]:
    """A layout with one row for each key, labelled with its name. Two rows may have one name."""
    yaxis = {
        "type": "category",
        "categoryarray": list(names),
        "tickvals": list(names),
        "ticktext": [text(name) for name in names.values()],
        "autorange": "reversed",
    }
    return {"yaxis": yaxis, "height": 200 + 28 * len(names), "showlegend": True}
