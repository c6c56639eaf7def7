"""Answers the log panel. Anybody who can open the page can send anything, so all is checked."""

import hashlib
from typing import Any

from ipyray.backends.core.errors import ArgumentError, SourceError
from ipyray.backends.monitor.logs import query_log
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.subjects.logs.request import LogRequest

PANEL_LINES = 500


def log_for_panel(watcher: Watcher, content: dict[str, Any]) -> dict[str, Any]:
    """The browser chooses whose log it gets, and never a file. Text that it has is left out."""
    fields: dict[str, Any] = {x: content.get(x) for x in ("kind", "name", "attempt", "stream")}
    try:
        request = LogRequest(**fields, lines=PANEL_LINES)
    except ArgumentError:
        raise SourceError.of("request_unknown") from None
    log = query_log(watcher, request)
    digest = hashlib.sha256(log.text.encode()).hexdigest()[:16]
    return {
        "digest": digest,
        "text": None if digest == content.get("digest") else log.text,
        "is_tail": len(log.lines) >= PANEL_LINES,
        "pid": log.pid,
        "has_ended": log.has_ended,
        "notes": [note.sentence for note in log.notes],
    }
