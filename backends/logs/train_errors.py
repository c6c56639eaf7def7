"""A Train error in full. The controller quotes 1,000 characters of each; its worker logs it all."""

import json
import re
from collections.abc import Iterable, Mapping

from ipyray.backends.model.run_story import shortened

_CUT = "(Output truncated. See individual worker logs"
_QUOTE = re.compile(r"^(\[Rank (\d{1,9})[\d,]*(?: Error Snippet)?\]:?\n)", re.MULTILINE)
_LEAD = "Error in training function:\n"


def _quotes(error: str) -> tuple[str, list[tuple[str, int, str]]]:
    """What precedes the quotes; then each one's heading, first rank and text."""
    lead, *parts = _QUOTE.split(error)
    return lead, list(zip(parts[::3], map(int, parts[1::3]), parts[2::3], strict=True))


def cut_ranks(error: str) -> list[int]:
    return [rank for _, rank, text in _quotes(error)[1] if _CUT in text] if _CUT in error else []


def last_error(lines: Iterable[bytes]) -> str | None:
    """From the lines of a worker's log."""
    found = None
    for line in lines:
        if b"Error in training function" in line:
            try:
                message = str(json.loads(line)["message"]).encode(errors="replace").decode()
            except (ValueError, KeyError, TypeError, RecursionError):
                continue
            found = shortened(message.removeprefix(_LEAD)) if message.startswith(_LEAD) else found
    return found


def in_full(error: str, by_rank: Mapping[int, str | None]) -> str:
    lead, quotes = _quotes(error)
    parts = [lead]
    for heading, rank, text in quotes:
        whole = by_rank.get(rank)
        parts += [heading, f"{whole.strip()}\n\n" if whole and _CUT in text else text]
    return shortened("".join(parts).strip())
