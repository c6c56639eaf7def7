"""A recording as the browser plays it: each moment's document, as a patch on the one before."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ipyray.backends.model import Reading
from ipyray.backends.monitor.history import History
from ipyray.backends.recording.reading import Clip
from ipyray.backends.recording.redaction import Redactor
from ipyray.widgets.document import (
    Composer,
    Document,
    as_json,
    as_of,
    packed,
    patch_of,
)
from ipyray.widgets.past import CHARTED, past_sections

MAX_MOMENTS, MIN_MOMENTS = 4000, 30
ROW_BUDGET = 4_000_000
"""Moments times rows: each moment's insights are worked out, so a large cluster gets fewer."""

_NOT_HELD_UP = "starting", "awaiting_arguments", "group_pending"
_PLANNED_ENDS = "AUTOSCALER_DRAIN_IDLE", "EXPECTED_TERMINATION"


def pulse_of(reading: Reading) -> dict[str, Any]:
    return {"now": reading.noted, "as_of": as_of(reading.tables)}


def step_of(clip: Clip) -> float:
    """Seconds between the moments that are kept; 0 if all are."""
    rows = clip.recording.at(clip.end).tables.size
    moments = max(MIN_MOMENTS, min(MAX_MOMENTS, ROW_BUDGET // max(1, rows)))
    step = (clip.end - clip.start) / moments
    return step if step > clip.recording.interval else 0


def tape(
    clip: Clip, *, name: str, redact: bool = False, wanted: Callable[[], bool] = lambda: True
) -> str:
    """JSON, gzipped and in base64. It is cut short once it is no longer `wanted`."""
    step = step_of(clip)
    readings: Iterable[Reading] = itertools.takewhile(lambda _: wanted(), clip.readings(step))
    if redact:
        redactor = Redactor()
        readings = (x._replace(tables=redactor.tables(x.tables)) for x in readings)
    reel = _Reel(max(step, clip.recording.interval))
    for _, life in itertools.groupby(readings, lambda x: x.tables.cluster.session):
        reel.add_life(life)
    about = {"name": Path(name).name, "step": step, "lives": reel.lives, "events": reel.events}
    text = f'{as_json(about)[:-1]},"moments":[{",".join(reel.moments)}]}}'
    return packed([text])


class _Reel:
    def __init__(self, interval: float) -> None:
        self.moments: list[str] = []
        self.lives: list[dict[str, Any]] = []
        """For each cluster in turn: its first and last time, and its charts."""
        self.events: list[tuple[float, str, str]] = []
        self._interval, self._composer = interval, Composer()
        self._last: Document = {}
        self._seen: set[object] = set()

    def add_life(self, readings: Iterable[Reading]) -> None:
        history, times = History(self._interval, CHARTED, bounded=False), []
        for reading in readings:
            history.add(reading.tables)
            times.append(reading.noted)
            self._add(reading)
        past = past_sections({name: series.samples() for name, series in history.items()})
        self.lives.append({"from": times[0], "to": reading.time, "past": past})

    def _add(self, reading: Reading) -> None:
        document = self._composer.compose(reading.tables, reading.time)
        parts = {name: patch_of(self._last.get(name, {}), x) for name, x in document.items()}
        patch = {name: part for name, part in parts.items() if part}
        for key, kind, text in _events(patch, document, reading.time):
            # What was so from the first moment did not happen in the recording.
            if key not in self._seen and self.moments:
                self.events.append((reading.noted, kind, text))
            self._seen.add(key)
        self.moments.append(as_json(pulse_of(reading) | {"patch": patch}))
        self._last = document


def _events(
    patch: Mapping[str, Mapping[str, Any]], document: Document, answered: float
) -> Iterator[tuple[object, str, str]]:
    def altered(name: str) -> Iterator[Any]:
        return (entry for entry in patch.get(name, {}).values() if entry is not None)

    for row in altered("cluster"):
        if row.problem:
            yield answered, "failure", "Readings stop"
    for row in altered("instances"):
        if row.state == "failed":
            yield row.key(), "failure", f"{row.node_type or 'A node'} fails to launch"
    for row in altered("nodes"):
        if row.state == "ALIVE":
            yield row.key(), "node", f"{row.name} joins"
        elif row.state == "DEAD" and row.end_reason not in _PLANNED_ENDS:
            yield (row.node_id, "lost"), "failure", f"{row.name} is lost"
    for row in altered("train_attempts"):
        if row.status == "ERRORED":
            run = getattr(document.get("train_runs", {}).get(row.run_id), "name", None)
            yield row.key(), "failure", f"Attempt {row.attempt} of {run or 'a Train run'} fails"
    for wait in altered("waits"):
        if wait["reason"] not in _NOT_HELD_UP:
            yield (wait["key"], wait["since"]), "wait", f"{wait['name'] or 'A task'} waits"
