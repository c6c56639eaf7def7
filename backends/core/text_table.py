"""A small table of text, for the command line and for notebooks that have no kernel."""

from typing import NamedTuple

from ipyray.backends.core.text import UNKNOWN


class TextTable(NamedTuple):
    title: str
    heads: list[str]
    rows: list[list[str]]


def cell(value: object) -> str:
    return UNKNOWN if value is None else str(value)
