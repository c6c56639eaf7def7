"""The charts' history, as sections of a document."""

import itertools
from collections.abc import Iterable, Mapping
from typing import Any

from ipyray.backends.model import Key
from ipyray.backends.model.resource_names import STANDARD
from ipyray.backends.monitor.history import Sample
from ipyray.widgets.document import Section

CHARTED = ("resources", "node_types")
MAX_SERIES = 40
"""Of each charted table. Some clusters have a custom resource for every node."""
PIECE = 300
"""Seconds."""


class Past:
    """As `past_sections`, but only pieces that changed are worked out, so age costs little."""

    def __init__(self) -> None:
        self._pieces: dict[tuple[str, float, bool], tuple[list[Sample], Section]] = {}

    def sections(self, past: Mapping[str, list[Sample]]) -> dict[str, Section]:
        before, self._pieces = self._pieces, {}
        sections: dict[str, dict[str, Any]] = {f"past_{name}": {} for name in past}
        for name, samples in past.items():
            for slot, alike in itertools.groupby(samples, lambda sample: sample.time // PIECE):
                own = list(alike)
                key = name, slot, (ongoing := own[-1] is samples[-1])
                if (piece := before.get(key)) is None or piece[0] != own:
                    piece = own, _stretches(own, ongoing=ongoing)
                self._pieces[key] = piece
                sections[f"past_{name}"].update(piece[1])
        return dict(sections)


def past_sections(past: Mapping[str, list[Sample]]) -> dict[str, Section]:
    return {f"past_{name}": _stretches(samples) for name, samples in past.items()}


def _stretches(samples: Iterable[Sample], *, ongoing: bool = True) -> Section:
    """`[name, start, end, *values]` for each stretch without change. The newest has no end."""
    done: list[list[Any]] = []
    running: dict[Key, tuple[float, tuple[float | None, ...]]] = {}
    last: Sample | None = None
    for sample in samples:
        end = sample.time if last is None else last.time + last.span
        joined = sample.time - end < 1e-3
        if last is None or not joined or sample.values is not last.values:
            for key, (start, values) in list(running.items()):
                if not joined or sample.values.get(key) != values:
                    done.append([key[0], round(start, 2), round(end, 2), *values])
                    del running[key]
            keys = sample.values if len(sample.values) <= MAX_SERIES else _foremost(sample.values)
            for key in keys:
                running.setdefault(key, (sample.time, sample.values[key]))
        last = sample
    until = None if ongoing or last is None else round(last.time + last.span, 2)
    done += [[key[0], round(start, 2), until, *values] for key, (start, values) in running.items()]
    return {f"{stretch[0]} {stretch[1]}": stretch for stretch in done}


def _foremost(keys: Iterable[Key]) -> list[Key]:
    return sorted(keys, key=lambda key: (key[0] not in STANDARD, str(key[0])))[:MAX_SERIES]
