"""`AttemptReports`: what is known of one attempt's calls of `ray.train.report`.

The log of rank 0 has their times, metrics and checkpoints. Where it has not, Ray's task records
still give their times.
"""

from collections import deque
from collections.abc import Iterable

from ipyray.backends.clients.logs.files import LogFollower
from ipyray.backends.clients.task_records import SETTLING, TaskRecord
from ipyray.backends.core.limits import MAX_RUN_CHECKPOINTS
from ipyray.backends.core.problems import Problem
from ipyray.backends.subjects.train.barriers import Barriers
from ipyray.backends.subjects.train.metrics import MetricStore
from ipyray.backends.subjects.train.report_lines import parse_report
from ipyray.backends.subjects.train.rhythm import MARGIN, Rhythm
from ipyray.backends.subjects.train.schema import TrainCheckpoint


class AttemptReports:
    """`read` runs on a poller's thread. What it finds counts once `take_new` has been called."""

    def __init__(self, run_id: str, attempt: int, num_ranks: int, metrics: MetricStore) -> None:
        self.num_ranks = num_ranks
        self.follower: LogFollower | None = None
        self.read_at: float | None = None
        """When the last reading of the log began whose lines have all been taken."""
        self._lines_read_at: float | None = None
        self.problem: list[Problem] = []
        self.failed_tries = 0
        self.is_final = False
        """Whether the log needs no further reading."""
        self.has_unknown_lines = False
        self.num_logged = self.num_checkpoints = 0
        self.checkpoints: deque[TrainCheckpoint] = deque(maxlen=MAX_RUN_CHECKPOINTS)
        self.logged, self.released, self.barriers = Rhythm(), Rhythm(), Barriers()
        """The rhythm of the log's lines, and that of the calls in the task records."""
        self.progress: float | None = None
        """The last sign of progress from either source, on the collector's clock."""
        self.is_pause_busy = False
        """Whether the present silence is long, but the ranks that it waits for are at work."""
        self._run_id, self._attempt, self._metrics = run_id, attempt, metrics
        self._last_number = 0
        self._new: deque[tuple[float, bool, float, TrainCheckpoint | None]] = deque()

    @property
    def has_new(self) -> bool:
        return bool(self._new) or self.read_at != self._lines_read_at

    def read(self, lines: Iterable[bytes], began: float, secrets: tuple[str, ...] = ()) -> None:
        for line in lines:
            report = parse_report(line, secrets)
            if report is None or report.number <= self._last_number:
                continue
            is_next = report.number == self._last_number + 1
            self._last_number, checkpoint = report.number, None
            self.has_unknown_lines |= report.metrics is None
            self._metrics.add(self._attempt, report)
            if report.checkpoint:
                checkpoint = TrainCheckpoint(
                    run_id=self._run_id,
                    attempt=self._attempt,
                    report=report.number,
                    time=report.time,
                    path=report.checkpoint,
                )
            self._new.append((report.time, is_next, (self._lines_read_at or 0) - 1, checkpoint))
        self._lines_read_at, self.problem, self.failed_tries = began, [], 0

    def take_new(self, now: float) -> None:
        self.read_at = self._lines_read_at  # first, since more lines may come meanwhile
        for _ in range(len(self._new)):
            time, is_next, not_before, checkpoint = self._new.popleft()
            # Each report has a barrier of its own, just before its line.
            start, end = (self.logged.last or time) + MARGIN / 2, time - MARGIN / 2
            has_progress = start < end and self.released.has_any_between(start, end)
            self.logged.add(time, is_next=is_next, has_progress=has_progress or self.is_pause_busy)
            self.num_logged, self.is_pause_busy = self.num_logged + 1, False
            self._note_progress(time, not_before, now)
            if checkpoint:
                self.checkpoints.append(checkpoint)
                self.num_checkpoints += 1

    def add_calls(self, calls: Iterable[tuple[int, TaskRecord]], since: float, now: float) -> None:
        """`since` is when the task records were read before."""
        for time in self.barriers.add(calls, self.num_ranks):
            self.released.add(time, has_progress=self.is_pause_busy)
            self.is_pause_busy &= self.num_logged > 0  # else no line will end the pause
            self._note_progress(time, since - SETTLING - 2, now)

    def _note_progress(self, time: float, not_before: float, now: float) -> None:
        """A worker's clock may be wrong, but what is new has happened since the last reading."""
        self.progress = max(self.progress or 0, min(max(time, not_before), now))
