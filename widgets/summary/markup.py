"""A summary as HTML. Its style is in static/report.html, and it reads without JavaScript."""

from datetime import datetime, timezone
from html import escape
from urllib.parse import urlencode

from ipyray.backends.core.text import duration
from ipyray.widgets.messages import message_html
from ipyray.widgets.summary.lines import Line, Section

SHOWN_LINES, MAX_LINES = 4, 50
"""In each section. A click unfolds those that are not shown at first."""
MAX_CHARS = 400


def summary_html(sections: list[Section], start: float, end: float) -> str:
    if end > start:
        length = f"{duration(end - start)}, from {_time(start)} to {_time(end)}"
    else:
        length = f"One reading, at {_time(start)}"
    return (
        '<details class="summary" open><summary><h1>Summary</h1>'
        f"<span>{length}. Each link opens its moment below.</span></summary>"
        f"<div>{''.join(map(_section, sections))}</div></details>"
    )


def _section(section: Section) -> str:
    parts = [f"<h2>{section.title}</h2>"]
    shown, folded = section.lines[:SHOWN_LINES], section.lines[SHOWN_LINES:MAX_LINES]
    if shown:
        parts.append(_list(shown))
    if folded:
        cut = len(section.lines) - MAX_LINES
        parts.append(
            f"<details><summary>{len(section.lines) - SHOWN_LINES:,} more</summary>{_list(folded)}"
            f"{f'<p>{cut:,} more are not listed here.</p>' if cut > 0 else ''}</details>"
        )
    if section.note:
        parts.append(f"<p>{escape(section.note)}</p>")
    return f"<section>{''.join(parts)}</section>"


def _list(lines: list[Line]) -> str:
    return f"<ul>{''.join(map(_item, lines))}</ul>"


def _item(line: Line) -> str:
    kind = ' class="error"' if line.is_error else ""
    when = "" if line.time is None else _time(line.time)
    title, detail = escape(_cut(line.title)), _cut(line.detail)
    earlier = "<b>Before the recording</b> · " if line.is_earlier else ""
    return (
        f'<li{kind}><a href="{_link(line)}" title="{title}">{title}</a>{when}'
        f'<span title="{escape(detail)}">{earlier}{message_html(detail)}</span></li>'
    )


def _cut(text: str) -> str:
    return text if len(text) <= MAX_CHARS else f"{text[:MAX_CHARS]}…"


def _time(time: float) -> str:
    """The page's script turns it into local time, which is what the views show."""
    iso = _iso(time)
    return f'<time datetime="{iso}">{iso[:10]} {iso[11:19]} UTC</time>'


def _link(line: Line) -> str:
    return escape(f"#{urlencode({'at': _iso(line.moment), **line.place}, safe=':')}")


def _iso(time: float) -> str:
    moment = datetime.fromtimestamp(round(time, 3), timezone.utc)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
