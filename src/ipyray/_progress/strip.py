"""A block's status as HTML.

The styles are inline and there is no SVG, since Jupyter removes style sheets and SVG from an
untrusted notebook. Text colours are mixed with the page's own, so they suit light and dark themes.
A plain colour comes before each mixed one, for the pages that drop the latter.
"""

from html import escape

from ipyray._progress.status import Status, fraction, printable
from ipyray.backends.subjects.tasks.schema import TaskGroup

_RED = "color:#d9442e;color:color-mix(in srgb,#f0381f 72%,currentColor)"
_AMBER = "color:#a87200;color:color-mix(in srgb,#e69f00 52%,currentColor)"
_MUTED = "opacity:0.75"
_BLUE = "#3f7fe0"
_LINE = "1px solid rgba(128,128,128,0.3)"
_ROW = "display:flex;flex-wrap:wrap;align-items:baseline;column-gap:16px"
_INKS = {"failed": _RED, "slow": _AMBER}
_SEGMENTS = {
    "finished": f"background-color:{_BLUE}",
    "failed": "background-color:#dd4a33",
    "cancelled": "background-color:#8b9098",
    "running": f"background-color:rgba(63,127,224,0.3);border:1px solid {_BLUE}",
    "waiting": "background-color:rgba(230,159,0,0.24);border:1px dashed #b57d00",
}
_UNSEEN = "border:1px dotted #8b9098"


def strip(status: Status) -> str:
    figures = "".join(
        _text(text, f"font-weight:600;{_INKS.get(kind, '')}") for kind, text in status.figures
    )
    title = f'<span style="font-size:13px;font-weight:600">{_mark(status)} '
    title += f"{escape(status.headline)}</span> "
    aside = _text(status.aside, f"flex-grow:1;{_MUTED}")
    parts = [_box(title + aside + figures, _ROW)]
    if groups := status.shown_groups:
        bars = "".join(_function(status, group) for group in groups)
        parts.append(_box(bars, "display:flex;flex-wrap:wrap;column-gap:20px"))
    lines = [
        _text(f"✕ {x.text}", _RED) if x.num_lost else _text(f"↻ {x.text}", _AMBER)
        for x in status.shown_failures
    ]
    lines += [_text(note, _MUTED) for note in status.notes]
    if lines:
        rule = f"margin-top:7px;padding-top:6px;border-top:{_LINE}" if groups else "margin-top:2px"
        parts.append(_box("".join(map(_box, lines)), rule))
    style = (
        f"border:{_LINE};border-radius:8px;padding:8px 12px;font-size:12px;line-height:18px;"
        "font-family:var(--jp-ui-font-family,system-ui,sans-serif);text-align:left;"
        "font-variant-numeric:tabular-nums;overflow-wrap:anywhere"
    )
    classes = "ipyray-progress tex2jax_ignore mathjax_ignore"
    return f'<div class="{classes}" style="{style}">{"".join(parts)}</div>'


def _mark(status: Status) -> str:
    if status.outcome is None:
        sign, style = "●", f"color:{_BLUE}"
    elif status.has_trouble:
        sign, style = "✕", _RED
    else:
        is_done = status.outcome == "ended" and not status.counts.sum("waiting", "running")
        sign, style = "✓" if is_done and not status.is_behind else "○", ""
    return f'<span aria-hidden="true" style="{style}">{sign}</span>'


def _function(status: Status, group: TaskGroup) -> str:
    name = escape(printable(group.function))
    cut = "overflow:hidden;text-overflow:ellipsis;white-space:nowrap"
    head = f'<span title="{name}" style="font-weight:600;flex-grow:1;{cut}">{name}</span> '
    head += _text(fraction(group), "white-space:nowrap")
    segments = "".join(
        _box(
            "",
            f"width:{100 * number / group.total:.2f}%;min-width:4px;height:8px;border-radius:2px;"
            "box-sizing:border-box;"
            + (_UNSEEN if status.is_behind and kind in ("running", "waiting") else paint),
        )
        for kind, paint in _SEGMENTS.items()
        if (number := getattr(group, kind))
    )
    details = _text("·", _MUTED).join(
        _text(text, _INKS.get(kind, _MUTED)) for kind, text in status.details(group)
    )
    return _box(
        _box(head, "display:flex;column-gap:8px")
        + _box(segments, "display:flex;column-gap:1px;margin:2px 0")
        + _box(details),
        "flex-grow:1;width:190px;min-width:0;margin-top:6px",
    )


def _text(text: str, style: str) -> str:
    return f'<span style="{style}">{escape(printable(text))}</span> '


def _box(html: str, style: str = "") -> str:
    return f'<div style="{style}">{html}</div>' if style else f"<div>{html}</div>"
