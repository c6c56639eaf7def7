"""The columns of a failure that come from the text of its error."""

import functools
from typing import Any

from ipyray.backends.core.tracebacks import Traceback, parse_traceback, with_rays_frames_folded

MAX_FRAMES = 100

_parsed = functools.lru_cache(maxsize=2**9)(parse_traceback)


def traceback_in(text: str | None) -> Traceback | None:
    return parsed if text and (parsed := _parsed(text)).frames else None


def report_columns(cause: str, text: str | None) -> tuple[Traceback | None, dict[str, Any]]:
    if not text:
        return None, {}
    parsed = traceback_in(text)
    if parsed is None or cause == "out_of_memory":
        return None, {"error": text.strip()}
    return parsed, {
        "traceback": with_rays_frames_folded(text),
        "frames": parsed.frames[-MAX_FRAMES:],
        "error": parsed.error,
    }
