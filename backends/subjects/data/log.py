"""Parses the log that Ray Data writes for each dataset.

A file holds whatever its process logged while that dataset was the oldest one running there. So it
may hold lines of other datasets, and most lines name none. `executions.py` finds their owners.
"""

import calendar
import itertools
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.limits import (
    MAX_DATA_ENTRIES,
    MAX_DATA_REPORTS,
    MAX_DETAIL_CHARS,
    MAX_NAME_CHARS,
    MAX_OPERATORS,
)
from ipyray.backends.core.text import COLOUR_CODE

INPUT = "InputDataBuffer"

_TIME = r"(\d{4})-(\d\d)-(\d\d) (\d\d):(\d\d):(\d\d),(\d{3})"
_HEADER = re.compile(rf"{_TIME}\t[A-Z]+ \S+ -- ", re.ASCII)
_ID = r"(.{1,4000}?)"
_PLAN = re.compile(rf"Execution plan of Dataset {_ID}: ({INPUT}\[.*)\]$")
_NEXT_IN_PLAN = re.compile(r"\](?: ->|,) (?=\w{1,100}\[)")
_OPENED = re.compile(rf"Registered dataset logger for dataset {_ID}$")
_JOINED = re.compile(rf" registers for logging while another dataset {_ID} is also logging")
_ERROR = re.compile(rf"Shutting down executor for dataset {_ID} \(failed with (.*)")
_END = re.compile(rf"(?:\S{{1,3}} +)?Dataset {_ID} execution (finished in|failed$)")
_CLOSED = re.compile(rf"Shut down executor for dataset {_ID} \(took")
_COMPLETED = re.compile(r"Operator \w{1,100}\[(.*)\] completed\. Operator Metrics:$")
_LINE_OF_REPORT = re.compile(r"(\d{1,9}): ")
_PROGRESS = re.compile(
    r"Tasks: (\d{1,12})(?: \[backpressured:([^\]]{0,200})\])?; Actors: (\d{1,12})"
    r"(?: \(running=(\d{1,12})[^)]{0,200}\))?; Queued blocks: (\d{1,12})"
    r".*, Blocks Outputted: (\d{1,12})/(?:(\d{1,12})|None)$",
    re.ASCII,
)
_POLICY = re.compile(r"\(([A-Za-z]{1,40})\)")
_NUMBER = re.compile(r"\d{1,18}(?:\.\d{1,30})?(?:e-\d{1,3})?(?=[,}])", re.ASCII)


class Metrics(NamedTuple):
    """What Ray has counted for one operator since it started."""

    rows: int | None
    blocks: int | None
    inputs: int | None
    work_seconds: float | None
    blocks_per_task: float | None
    queued_outputs: int | None
    gpus: float | None


class Progress(NamedTuple):
    """One operator in one report."""

    name: str
    tasks: int
    backpressure: str
    """Ray's text, such as `tasks(ResourceBudget)`. It is empty if there is none."""
    actors: int
    pending_actors: int
    queued: int
    done: int
    total: int | None
    metrics: Metrics

    @property
    def policy(self) -> str | None:
        return match[1] if (match := _POLICY.search(self.backpressure)) else None


class Step(NamedTuple):
    """One operator in a plan."""

    ray_class: str
    name: str


class Opened(NamedTuple):
    time: float
    """As in every entry, this is the local time of the process, counted as if it were UTC."""


class Joined(NamedTuple):
    """This file's dataset runs in the same process as `host`, whose file has its lines."""

    time: float
    host: str


class Plan(NamedTuple):
    time: float
    dataset_id: str
    steps: tuple[Step, ...]


class Report(NamedTuple):
    time: float
    operators: tuple[Progress, ...]


class Completion(NamedTuple):
    time: float
    name: str
    metrics: Metrics


class End(NamedTuple):
    time: float
    dataset_id: str
    has_failed: bool
    error: str | None


Entry = Opened | Joined | Plan | Report | Completion | End


class DatasetLog:
    """One file. A report is several records, and counts only if they come in an unbroken row."""

    def __init__(self, dataset_id: str) -> None:
        self.dataset_id = dataset_id
        self.is_closed = False
        """Whether the process has stopped writing to this file."""
        self.has_plan = False
        self.is_understood = False
        """Whether it has any line of an executor. On other nodes, only workers write to it."""
        self.is_empty = True
        self._entries: deque[Entry] = deque(maxlen=MAX_DATA_ENTRIES)
        self._reports: list[Report] = []
        self._metrics: list[tuple[str, Metrics]] | None = None
        """Those of the report that is being read."""
        self._progress: list[Progress] | None = None
        self._in_metrics = False
        self._completed: tuple[float, str] | None = None
        self._error: tuple[str, str] | None = None

    def read(self, lines: Iterable[bytes]) -> None:
        for header, text in _messages(lines):
            self.is_empty = False
            if header is None:
                self._continue(text)
            else:
                self._in_metrics, self._completed = False, None
                self._begin(header, text)

    def take(self) -> list[Entry]:
        """The entries that have been read since the last call, in the order of their times."""
        entries = sorted([*self._reports, *self._entries], key=_place)
        self._entries.clear()
        self._reports = []
        return entries

    def _continue(self, text: str) -> None:
        if self._completed:
            self._entries.append(Completion(*self._completed, _metrics(text)))
            self._completed = None
        elif self._in_metrics and self._metrics is not None and len(self._metrics) <= MAX_OPERATORS:
            name, found, rest = text.partition(": {'")
            self._metrics += [(name, _metrics(f"'{rest}"))] if found else []

    def _begin(self, header: re.Match[str], text: str) -> None:
        if text == "Operator Metrics:":
            # If another thread's report is under way, the lines of the two could not be told apart.
            self._metrics = [] if self._metrics is None else None
            self._progress, self._in_metrics = None, True
        elif text == "Execution Progress:":
            if self._progress is not None or not self._metrics:
                self._metrics = None
            self._progress = None if self._metrics is None else []
        elif match := _LINE_OF_REPORT.match(text):
            self._add_progress(header, int(match[1]), text[match.end() :])
        elif "ataset" in text or text.startswith("Operator "):
            self._note(header, text)

    def _add_progress(self, header: re.Match[str], index: int, text: str) -> None:
        metrics, progress = self._metrics, self._progress
        self._metrics = self._progress = None
        if metrics is None or progress is None or index != len(progress):
            return
        name, counted = metrics[index]
        starts = f"{name} - ", f"- {name}: "  # the second is that of Ray 2.49
        start = next((x for x in starts if text.startswith(x)), None)
        if not (match := start and _PROGRESS.match(text, len(start))):
            return
        tasks, held, actors, ready, queued, done, total = match.groups()
        ready = ready or actors
        counts = int(ready), max(0, int(actors) - int(ready)), int(queued), int(done)
        estimate = int(total or 0) or None
        name = name[:MAX_NAME_CHARS]
        progress.append(Progress(name, int(tasks), held or "", *counts, estimate, counted))
        if len(progress) < len(metrics):
            self._metrics, self._progress = metrics, progress
        elif time := _time(header):
            self._reports.append(Report(time, tuple(progress)))
            if len(self._reports) > MAX_DATA_REPORTS:  # the older ones serve only the chart
                del self._reports[1 : MAX_DATA_REPORTS // 2 : 2]

    def _note(self, header: re.Match[str], text: str) -> None:
        if (time := _time(header)) is None:
            return
        if match := _COMPLETED.match(text):
            self._completed = time, match[1][:MAX_NAME_CHARS]
        elif match := _PLAN.match(text):
            parts = (x.partition("[") for x in _NEXT_IN_PLAN.split(match[2], MAX_OPERATORS))
            steps = tuple(Step(kind, name[:MAX_NAME_CHARS]) for kind, _, name in parts)
            self._entries.append(Plan(time, match[1], steps))
            self.has_plan |= match[1] == self.dataset_id
        elif match := _ERROR.match(text):
            error = match[2][:-1] if match[2].count(")") > match[2].count("(") else match[2]
            # It is cut between words, since half of a secret could not be masked.
            words = COLOUR_CODE.sub("", error)[: 2 * MAX_DETAIL_CHARS].split()
            lengths = itertools.accumulate(len(word) + 1 for word in words)
            self._error = match[1], " ".join(words[: sum(x <= MAX_DETAIL_CHARS for x in lengths)])
        elif match := _END.match(text):
            error = self._error[1] if self._error and self._error[0] == match[1] else ""
            self._entries.append(End(time, match[1], match[2] == "failed", error or None))
        elif match := _CLOSED.match(text):
            self.is_closed |= match[1] == self.dataset_id
        elif _OPENED.match(text):
            self._entries.append(Opened(time))
        elif text.startswith(self.dataset_id) and (match := _JOINED.search(text)):
            self._entries.append(Joined(time, match[1]))
            self.has_plan = True  # it is in the host's file
        else:
            return
        self.is_understood = True


def logged_tracebacks(lines: Iterable[bytes]) -> list[tuple[float, str]]:
    """The time and the traceback of each exception that Ray Data has passed on to the user."""
    records: list[tuple[float | None, list[str]]] = [(None, [])]
    for header, text in _messages(lines):
        if header is None:
            records[-1][1].append(text)
        else:
            records.append((_time(header) if text == "Full stack trace:" else None, []))
    return [(time, COLOUR_CODE.sub("", "\n".join(texts))) for time, texts in records if time]


def _place(entry: Entry) -> tuple[float, int]:
    """Within one millisecond, a report follows a plan, and comes before a completion or an end."""
    return entry.time, isinstance(entry, Report) + 2 * isinstance(entry, Completion | End)


def _messages(lines: Iterable[bytes]) -> Iterator[tuple[re.Match[str] | None, str]]:
    """Each line of each message. A message's first line comes with the match of its time."""
    for raw in lines:
        line = raw.decode(errors="replace").removesuffix("\r")
        if header := _HEADER.match(line):
            yield header, line[header.end() :]
        elif line.startswith('{"'):  # with RAY_DATA_LOG_ENCODING=JSON
            try:
                record = json.loads(line)
                header = re.match(_TIME, record["asctime"], re.ASCII)
                first, *rest = record["message"].encode(errors="replace").decode().split("\n")
            except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
                continue
            yield from [(header, first), *((None, x) for x in rest)]
        else:
            yield None, line


def _time(header: re.Match[str]) -> float | None:
    *fields, milliseconds = map(int, header.groups())
    try:
        time = calendar.timegm(tuple(fields)) + milliseconds / 1000
    except ValueError:
        return None
    return time if 86_400 < time < MAX_TIME - 86_400 else None


def _metrics(text: str) -> Metrics:
    """The text is a dict's repr, with values that are no Python literals."""

    def number(name: str) -> float | None:
        start = text.find(key := f"'{name}': ")
        match = _NUMBER.match(text, start + len(key)) if start >= 0 else None
        return float(match[0]) if match else None

    def count(name: str) -> int | None:
        return None if (value := number(name)) is None else int(value)

    queued = count("num_external_outqueue_blocks")
    if queued is None and (with_newest := count("num_output_queue_blocks")) is not None:
        queued = max(0, with_newest - 1)  # Ray 2.49 counts only as it adds a block
    return Metrics(
        rows=count("row_outputs_taken"),
        blocks=count("num_outputs_taken"),
        inputs=count("num_inputs_received"),
        work_seconds=number("block_generation_time"),
        blocks_per_task=number("average_num_inputs_per_task"),
        queued_outputs=queued,
        gpus=number("gpu_usage"),
    )
