"""Makes the tape: a recording's moments with their insights, for the browser to play."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ipyray.backends.core.changes import as_json, encode
from ipyray.backends.core.schema import Cluster
from ipyray.backends.core.tables import Reading, Tables, changed_rows
from ipyray.backends.monitor.costs import recorded_cost_rows
from ipyray.backends.monitor.history import History
from ipyray.backends.recording.reading import RecordingPart
from ipyray.backends.recording.redaction import Redactor
from ipyray.backends.subjects.autoscaler.schema import Instance
from ipyray.backends.subjects.failures.schema import Failure
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.resources.schema import LostNode, Node
from ipyray.backends.subjects.train.schema import TrainAttempt, TrainRun
from ipyray.backends.subjects.waiting.schema import ShownWait
from ipyray.widgets.transport.charts import CHARTED, chart_steps
from ipyray.widgets.transport.patches import compressed, for_browser

MAX_MOMENTS, MIN_MOMENTS = 4000, 30
MAX_THINNED_MOMENTS = 1000
"""About one for each pixel of the scrubber. Moments that are far apart cost more than consecutive
readings do, because few of their insights can be reused."""
ROW_BUDGET = 4_000_000
"""The most moments times rows. Insights take time, so a large cluster gets fewer moments."""
MAX_FAILURE_MARKS = 500
"""Of tasks, actors, trials, jobs and datasets. Nodes and Train runs have marks of their own."""


def heartbeat_of(reading: Reading) -> dict[str, Any]:
    return {"now": reading.produced_at, "as_of": reading.tables.read_at}


def step_of(part: RecordingPart) -> float:
    """Seconds between the moments that are kept. It is 0 if all are kept."""
    rows = part.recording.at(part.end).tables.size
    moments = max(MIN_MOMENTS, min(MAX_MOMENTS, ROW_BUDGET // max(1, rows)))
    seconds = part.end - part.start
    if seconds <= moments * part.recording.interval:
        return 0
    return seconds / min(moments, MAX_THINNED_MOMENTS)


def tape(
    part: RecordingPart,
    *,
    name: str,
    redactor: Redactor | None = None,
    is_wanted: Callable[[], bool] = lambda: True,
    on_moment: Callable[[Reading, Tables], None] = lambda *_: None,
    with_costs: bool = True,
) -> str:
    """Lines of JSON, gzipped and in base64. They end early once `is_wanted` returns False.

    The first line describes the tape. The others are changes, with the further field `as_of`.
    `on_moment` is given each reading, and the tables that the views get for it.
    """
    step = step_of(part)
    readings: Iterable[Reading] = itertools.takewhile(lambda _: is_wanted(), part.readings(step))
    if redactor:
        readings = (x._replace(tables=redactor.tables(x.tables)) for x in readings)
    writer = _TapeWriter(max(step, part.recording.interval), on_moment)
    for _, session in itertools.groupby(readings, lambda x: x.tables.cluster.session):
        writer.add_session(session)
    head = {
        "name": Path(name).name,
        "costs": recorded_cost_rows(part, step, redactor, is_wanted) if with_costs else None,
        "step": step,
        "sessions": writer.sessions,
        "marks": writer.marks,
    }
    return compressed([as_json(head), b"\n", *writer.lines], level=6)


class _Mark(NamedTuple):
    kind: str
    text: str
    tab: str | None
    """The tab that a click opens, with `selection`. If it is None, a click only moves the time."""
    selection: Mapping[str, object]


class _TapeWriter:
    def __init__(self, interval: float, on_moment: Callable[[Reading, Tables], None]) -> None:
        self.lines: list[bytes] = []
        self.sessions: list[dict[str, Any]] = []
        """For each cluster in turn: its first and last time, and its charts."""
        self.marks: list[tuple[object, ...]] = []
        """For each mark on the scrubber: its time, and then the fields of `_Mark`."""
        self._interval, self._insights = interval, InsightBuilder()
        self._last, self._on_moment = Tables(), on_moment
        self._marked: set[object] = set()
        self._failure_ids: set[str] = set()

    def add_session(self, readings: Iterable[Reading]) -> None:
        history, times = History(self._interval, CHARTED, bounded=False), []
        for reading in readings:
            # The browser tells by a step's time whether it belongs to the moment on screen.
            history.add(reading.tables, reading.produced_at)
            times.append(reading.produced_at)
            self._add(reading)
        charts = [
            x for name, series in history.items() for x in chart_steps(name, series.samples())
        ]
        self.sessions.append({"from": times[0], "to": reading.time, "charts": charts})

    def _add(self, reading: Reading) -> None:
        tables = for_browser(self._insights.added(reading.tables, reading.time))
        marks = *_marks(self._last, tables, reading.time), *self._failure_marks(tables)
        for key, mark in marks:
            # What is already true in the first moment did not happen during the recording.
            if key not in self._marked and self.lines:
                self.marks.append((reading.produced_at, *mark))
            self._marked.add(key)
        self.lines += encode(self._last, tables, reading.produced_at, as_of=reading.tables.read_at)
        self._last = tables
        self._on_moment(reading, tables)

    def _failure_marks(self, tables: Tables) -> Iterator[tuple[object, _Mark]]:
        for x in changed_rows(self._last, tables, Failure):
            if x.kind not in ("node", "train_run") and len(self._failure_ids) < MAX_FAILURE_MARKS:
                self._failure_ids.add(x.failure_id)
                selection = {"failure_id": x.failure_id}
                yield x.failure_id, _Mark("failure", x.title, "Failures", selection)


def _marks(old: Tables, new: Tables, answered: float) -> Iterator[tuple[object, _Mark]]:
    """Each mark comes with a key, by which it is made only once."""
    if any(row.problem for row in changed_rows(old, new, Cluster)):
        yield answered, _Mark("failure", "Readings stop", None, {})
    for instance in changed_rows(old, new, Instance):
        if instance.state == "failed":
            text = f"{instance.node_type or 'A node'} fails to launch"
            selection = {"instance_id": instance.instance_id}
            yield instance.key(), _Mark("failure", text, "Nodes", selection)
    for node in changed_rows(old, new, Node):
        if node.state == "ALIVE":
            yield node.key(), _Mark("node", f"{node.name} joins", None, {})
    for lost in changed_rows(old, new, LostNode):
        text, selection = f"{lost.name} {lost.ending}", {"failure_id": f"node:{lost.node_id}"}
        yield (lost.node_id, "lost"), _Mark("failure", text, "Failures", selection)
    for attempt in changed_rows(old, new, TrainAttempt):
        if attempt.status == "ERRORED":
            run = new[TrainRun].get((attempt.run_id,))
            text = f"Attempt {attempt.attempt} of {(run and run.name) or 'a Train run'} fails"
            # An attempt that went with its node is listed under that node.
            nodes = [x for x in attempt.lost_node_ids if (f"node:{x}",) in new[Failure]]
            selection = {
                "failure_id": f"node:{nodes[0]}" if nodes else f"train_run:{attempt.run_id}"
            }
            yield attempt.key(), _Mark("failure", text, "Failures", selection)
    for wait in changed_rows(old, new, ShownWait):
        if wait.is_held_up:
            text = f"{wait.name or 'A task'} waits"
            selections: dict[str, dict[str, object]] = {
                "group": {"placement_group_id": wait.wait_id},
                "actor": {"actor_ids": [wait.wait_id]},
            }
            mark = _Mark("wait", text, "Waiting", selections.get(wait.kind, {}))
            yield (wait.wait_id, wait.since), mark
