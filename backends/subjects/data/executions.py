"""Works out which dataset each entry of the logs belongs to, and keeps each dataset's progress."""

from collections import Counter, deque
from collections.abc import Iterator

from ipyray.backends.core.limits import MAX_DATASETS, MAX_OPERATORS
from ipyray.backends.core.recent import RecentDict
from ipyray.backends.subjects.data.bottleneck import REPORTS, Verdict, judge
from ipyray.backends.subjects.data.log import (
    INPUT,
    Completion,
    End,
    Entry,
    Joined,
    Metrics,
    Plan,
    Report,
)

RATE_SECONDS, RATE_BLOCKS = 30.0, 3
"""A speed is measured over at least this time and this many blocks, if the run has had them."""
MAX_RECENT, MAX_SPEEDS = 120, 60
"""The reports that a running dataset keeps, and the points of each operator's chart."""
PATIENCE = 30.0
"""Seconds after which a dataset should have logged its first report."""


class Execution:
    """One run of a dataset. Its times are those of the log, and indices are places in its plan."""

    def __init__(self, plan: Plan, process: str, node_id: str) -> None:
        self.dataset_id, self.steps, self.start = plan.dataset_id, plan.steps, plan.time
        self.process, self.node_id = process, node_id
        self.names = tuple(step.name for step in plan.steps)
        self.end: End | None = None
        self.is_abandoned = False
        """Whether its process has gone, and its log has been read once more since."""
        self.last_time = plan.time
        """Of the latest entry that may be its own."""
        self.first_report_time: float | None = None
        self.has_reports = False
        """Whether any report has fitted it, even if that could also have been another's."""
        self.reports: deque[Report] = deque(maxlen=MAX_RECENT)
        """The latest ones. It is emptied whenever a report may or may not be its own."""
        self.has_twin = False
        """Whether another process runs a dataset of this very id, and writes to the same file."""
        self.seems_unstarted = False
        """Whether its first report was overdue when another dataset began in its process. Ray logs
        no ending for a dataset that raises or is interrupted while its operators are set up."""
        self.completed: dict[int, Metrics] = {}
        self.verdict, self.consumer_since = Verdict(), plan.time
        self.times_named = Counter[int | None]()
        self.speeds: list[tuple[float, tuple[float | None, ...]]] = []
        self._maybe_completed: set[int] = set()
        self._input_sizes: tuple[int | None, ...] | None = None
        self._num_reports, self._stride = 0, 1

    @property
    def is_open(self) -> bool:
        return self.end is None and not self.is_abandoned

    @property
    def is_complete(self) -> bool:
        """Ray then logs no more reports, although the output may not have been read yet."""
        return len(self.steps) - 1 in self.completed

    @property
    def has_unsure_completions(self) -> bool:
        return not self._maybe_completed <= self.completed.keys()

    @property
    def is_chain(self) -> bool:
        return sum(step.ray_class == INPUT for step in self.steps) == 1

    def may_own(self, report: Report) -> bool:
        if self.is_complete or tuple(x.name for x in report.operators) != self.names:
            return False
        return self._input_sizes in (None, self._input_sizes_in(report))

    def add(self, report: Report) -> None:
        if self.reports and report.time <= self.reports[-1].time:
            return
        self.first_report_time = self.first_report_time or report.time
        self._input_sizes, self.seems_unstarted = self._input_sizes_in(report), False
        self.reports.append(report)
        reports = list(self.reports)
        was, self.verdict = self.verdict, judge(self.steps, reports)
        if self.verdict.consumer != was.consumer:
            self.consumer_since = reports[max(0, len(reports) - REPORTS)].time
        if self.verdict != Verdict():
            self.times_named[self.verdict.bottleneck] += 1
        self._num_reports += 1
        if self._num_reports % self._stride == 0:
            rates = (None if i in self.completed else self.rate(i)[0] for i in self.indices())
            self.speeds.append((report.time, tuple(rates)))
        if len(self.speeds) >= MAX_SPEEDS:
            self.speeds, self._stride = self.speeds[1::2], 2 * self._stride

    def lose_track(self) -> None:
        self.reports.clear()
        self.verdict = Verdict()

    def indices(self) -> list[int]:
        """Of the operators that are shown."""
        return [i for i, step in enumerate(self.steps) if step.ray_class != INPUT]

    def rate(self, index: int) -> tuple[float | None, float | None]:
        """Rows and blocks per second. The time before the operator's first block does not count."""
        if len(self.reports) < 2:
            return None, None
        latest, *earlier = reversed(self.reports)
        now = latest.operators[index]
        for report in earlier:
            then, seconds = report.operators[index], latest.time - report.time
            if not then.done or (seconds >= RATE_SECONDS and now.done - then.done >= RATE_BLOCKS):
                break
        rows = None
        if now.metrics.rows is not None and then.metrics.rows is not None:
            rows = round(max(0, now.metrics.rows - then.metrics.rows) / seconds, 2)
        return rows, max(0, now.done - then.done) / seconds

    def awaiting(self, completion: Completion) -> list[int]:
        """The operators that this may be the completion of. In a chain, they complete in order."""
        found = [
            i
            for i in self.indices()
            if self.names[i] == completion.name and i not in self.completed
        ]
        is_orderly = self.is_chain and self._maybe_completed.isdisjoint(found)
        return found[:1] if is_orderly else found

    def rules_out(self, index: int, completion: Completion) -> bool:
        """An operator completes after the one before it, and has then had all of its blocks."""
        if not self.is_chain or any(step.ray_class == "LimitOperator" for step in self.steps):
            return False
        if index == 1:
            blocks = self._input_sizes[0] if self._input_sizes else None
        elif before := self.completed.get(index - 1):
            blocks = before.blocks
        else:
            return index - 1 not in self._maybe_completed
        return (
            None not in (blocks, completion.metrics.inputs) and blocks != completion.metrics.inputs
        )

    def complete(self, index: int, completion: Completion, *, is_certain: bool) -> None:
        if is_certain:
            self.completed[index] = completion.metrics
        else:
            self._maybe_completed.add(index)

    def close(self) -> None:
        self.reports = deque(list(self.reports)[-1:], MAX_RECENT)

    def _input_sizes_in(self, report: Report) -> tuple[int | None, ...]:
        pairs = zip(self.steps, report.operators, strict=True)
        return tuple(x.done for step, x in pairs if step.ray_class == INPUT)


class Executions:
    """A line that names no dataset belongs to the only one in its process that it fits."""

    def __init__(self) -> None:
        self.by_id: dict[str, Execution] = {}
        self.num_dropped = 0
        self.lacks_plans = False
        """Whether a process has reported progress without ever having logged a plan."""
        self._processes = RecentDict[str, str](10 * MAX_DATASETS)
        """For each file, the id of the first dataset that is known to have run in its process."""

    def process_of(self, file_id: str) -> str:
        return self._processes.get(file_id) or file_id

    def apply(self, file_id: str, node_id: str, entry: Entry) -> None:
        """Entries must come in the order of their times."""
        process = self.process_of(file_id)
        if file_id in self._processes:
            self._processes.put(file_id, process)  # so that it is not forgotten
        if isinstance(entry, Joined) and file_id not in self._processes:
            self._processes.put(file_id, self.process_of(entry.host))
        elif isinstance(entry, Plan):
            self._start(entry, process, node_id)
        elif isinstance(entry, Report):
            owners = [x for x in self._running_in(process, entry.time) if x.may_own(entry)]
            owners = [x for x in owners if not x.seems_unstarted] or owners
            if not any(x.process == process for x in self.by_id.values()):
                self.lacks_plans |= len(entry.operators) > 1
            for execution in owners:
                execution.last_time, execution.has_reports = entry.time, True
                if len(owners) == 1 and not execution.has_twin:
                    execution.add(entry)
                else:
                    execution.lose_track()
        elif isinstance(entry, Completion):
            self._complete(entry, process)
        elif isinstance(entry, End) and (ended := self.by_id.get(entry.dataset_id)):
            ended.end, ended.last_time = entry, entry.time
            ended.close()
            self._drop_oldest()
            if entry.dataset_id != file_id:  # its own file was never taken up, and never will be
                self._processes.put(entry.dataset_id, entry.dataset_id)

    def _running_in(self, process: str, time: float) -> Iterator[Execution]:
        for execution in self.by_id.values():
            if execution.process == process and execution.end is None and execution.start <= time:
                yield execution

    def _start(self, plan: Plan, process: str, node_id: str) -> None:
        earlier = self.by_id.get(plan.dataset_id)
        if earlier and earlier.is_open:
            earlier.has_twin = True
            earlier.lose_track()
            return
        for x in self._running_in(process, plan.time):
            x.seems_unstarted |= not x.first_report_time and plan.time - x.last_time > PATIENCE
        self._processes.put(plan.dataset_id, process)
        if len(plan.steps) > MAX_OPERATORS:
            plan = plan._replace(steps=())
        self.by_id[plan.dataset_id] = Execution(plan, process, node_id)
        self._drop_oldest()

    def _drop_oldest(self) -> None:
        ended = [x for x in self.by_id.values() if not x.is_open]
        if len(ended) > MAX_DATASETS or len(self.by_id) > 10 * MAX_DATASETS:
            oldest = min(ended or self.by_id.values(), key=lambda x: x.last_time)
            del self.by_id[oldest.dataset_id]
            self.num_dropped += 1

    def _complete(self, completion: Completion, process: str) -> None:
        running = (x for x in self._running_in(process, completion.time) if not x.seems_unstarted)
        places = [(x, index) for x in running for index in x.awaiting(completion)]
        if len(places) > 1:
            places = [(x, index) for x, index in places if not x.rules_out(index, completion)]
        for execution, index in places:
            execution.last_time = completion.time
            is_certain = len(places) == 1 and not execution.has_twin
            execution.complete(index, completion, is_certain=is_certain)
