"""Restores the full text of a Train error.

The controller's log quotes only 1,000 characters of each worker's error. The worker's own log has
the whole error.
"""

import json
import re
from collections.abc import Iterable, Mapping

from ipyray.backends.subjects.train.controller_log import valid_unicode
from ipyray.backends.subjects.train.records import shorten_error

_TRUNCATED = "(Output truncated. See individual worker logs"
_QUOTE = re.compile(r"^(\[Rank (\d{1,9})[\d,]*(?: Error Snippet)?\]:?\n)", re.MULTILINE)
_ERROR_PREFIX = "Error in training function:\n"


def _quotes(error: str) -> tuple[str, list[tuple[str, int, str]]]:
    """Split an error into its introduction and its quotes, as (heading, first rank, text)."""
    introduction, *parts = _QUOTE.split(error)
    return introduction, list(zip(parts[::3], map(int, parts[1::3]), parts[2::3], strict=True))


def truncated_ranks(error: str) -> list[int]:
    """The ranks whose errors the controller has cut short."""
    return [rank for _, rank, text in _quotes(error)[1] if _TRUNCATED in text]


def last_error(lines: Iterable[bytes]) -> str | None:
    """The last error of the training function in the lines of a worker's log."""
    found = None
    for line in lines:
        if b"Error in training function" in line:
            try:
                message = valid_unicode(str(json.loads(line)["message"]))
            except (ValueError, KeyError, TypeError, RecursionError):
                continue
            if message.startswith(_ERROR_PREFIX):
                found = shorten_error(message.removeprefix(_ERROR_PREFIX))
    return found


def with_full_errors(error: str, by_rank: Mapping[int, str | None]) -> str:
    """The controller's error, with each truncated quote replaced by the worker's full error."""
    introduction, quotes = _quotes(error)
    parts = [introduction]
    for heading, rank, text in quotes:
        full_error = by_rank.get(rank) if _TRUNCATED in text else None
        parts += [heading, f"{full_error.strip()}\n\n" if full_error else text]
    return shorten_error("".join(parts).strip())
