"""Decides which task records to ask Ray for, and how often.

Ray has no request for what has changed, and it copies its whole store of records for any request
that names no job. But it lists the finished ones with the latest first, and says how many there
are. So a round reads the unfinished tasks, and only as many finished ones as are new.
"""

import math
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from ipyray.backends.clients.records import MissingData
from ipyray.backends.clients.task_records import (
    FAILED,
    FINISHED,
    NOT_FINISHED,
    UNFINISHED,
    Attempt,
    SeenTasks,
    StateFilter,
    TaskListing,
    TaskRecord,
)
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.limits import MIB
from ipyray.backends.core.problems import codes_of

ListTasks = Callable[[StateFilter, str | None, int, SeenTasks, MissingData], TaskListing]

HEAD_SHARE = 0.03
"""The share of one of the head's cores that reading tasks may take."""
STORM_SHARE = 0.1
"""Its share while tasks end so fast that some would be missed at the usual pace."""
URGENT_SHARE = 0.2
"""Its share while fresh counts are asked for, as at the end of `progress()`."""
EARLY = 0.1
"""A reading may begin so many seconds before it is due."""
PROMPT = 3.0
"""Seconds. If rounds are further apart than this, each small job is also read by itself."""
MAX_SMALL_JOB = 5000
MAX_REPLY_BYTES = 96 * MIB
RECORD_BYTES = 4000
"""The size that is assumed for a record until some have been read."""
MAX_REREAD_FAILED = 500
"""Up to so many failed tasks come with the unfinished ones. More get a request of their own."""
MARGIN = 200
"""How many more records are requested than are known to be new."""
QUIET_ROUNDS = 5
"""The finished tasks are read in one of so many rounds, even if their number seems unchanged."""
MAX_JOBS_CHECKED = 20


@dataclass
class TaskNews:
    """What one reading has found."""

    time: float
    as_of: float | None = None
    """When all running jobs were last read."""
    is_round: bool = False
    """Whether every job was read. Otherwise only those of `jobs` were."""
    is_cut: bool = False
    """Whether unfinished attempts were over the limit of one reply."""
    jobs: list[str] = field(default_factory=list)
    records: list[TaskRecord] = field(default_factory=list)
    vanished: list[Attempt] = field(default_factory=list)
    """Attempts that were unfinished, and that Ray dropped before their ending could be read."""


class TaskReader:
    def __init__(self, list_tasks: ListTasks, now: Callable[[], float]) -> None:
        self.as_of: float | None = None
        """When all running jobs were last read."""
        self.period = 0.0
        """Seconds between such readings."""
        self.num_stored = 0
        self.num_missed = 0
        """Ended attempts that Ray has dropped, or that were over the limit of one reply."""
        self.num_unread = 0
        """Unfinished attempts that were over that limit in the last round."""
        self.incomplete_jobs: frozenset[str] = frozenset()
        self.losses: list[tuple[float, float]] = []
        """For each restart of the GCS, the last reading before it, and a time after it."""
        self._list_tasks, self._seen = list_tasks, SeenTasks(now)
        self._news, self._missing, self._cost = TaskNews(0), MissingData(), 0.0
        self._record_bytes: dict[StateFilter, float] = {}
        self._round_began, self._round_pause = -math.inf, 0.0
        self._round_due = self._jobs_due = -math.inf
        self._num_failed = self._num_finished = self._num_dropped = 0
        """What Ray counted in the last round."""
        self._failed_dropped = self._failed_unseen = self._ever_finished = self._overlap = 0
        self._not_open, self._quiet_rounds = -1, 0
        self._active_jobs: set[str] = set()
        """The jobs that may have had tasks since missed tasks were last looked for."""
        self._large_jobs: set[str] = set()
        self._last_stored = 0
        self._num_lost: int | None = 0
        """Ended attempts that a restarted GCS no longer counts. None until the next round."""

    def note_restart(self, until: float) -> None:
        """A restarted GCS has no records, and counts from zero. It may be noted twice."""
        self.losses = [*self.losses, (self.as_of or -math.inf, until)]
        self._num_finished = self._num_dropped = self._ever_finished = self._failed_unseen = 0
        self._failed_dropped, self._num_lost = self._seen.num_failed, None
        self._last_stored, self._not_open, self._quiet_rounds = 0, -1, QUIET_ROUNDS
        self._round_due = -math.inf

    def seconds_to_wait(self) -> float:
        is_prompt = self._round_pause <= PROMPT
        due = self._round_due if is_prompt else min(self._round_due, self._jobs_due)
        return max(0.0, due - time.monotonic())

    def read(
        self, jobs: Collection[str], missing: MissingData, *, is_urgent: bool = False
    ) -> TaskNews:
        """`jobs` are those whose tasks may still change.

        If a request fails, the records that were found before it are given by the next call.
        """
        self._news.time, self._missing, self._cost = self._seen.now(), missing, 0.0
        began = time.monotonic()
        self._active_jobs.update(jobs)
        soonest = self._round_began + self._round_pause * HEAD_SHARE / URGENT_SHARE
        due = soonest if is_urgent else self._round_due - EARLY
        if self._round_pause <= PROMPT or began >= due:
            self._round(began)
            self._news.is_round = True
            are_all_small = self._round_pause > PROMPT and self._large_jobs.isdisjoint(jobs)
            # The small jobs get the larger part of the budget, if there are no others.
            self._round_due = began + self._round_pause * (3 if are_all_small else 1)
            self.as_of, self.period = self._news.time, self._round_pause
        else:
            are_all_small = self._read_small_jobs(jobs)
            pause = self._cost / HEAD_SHARE * (1.5 if are_all_small else 3)
            self._jobs_due = began + pause
            if are_all_small:
                self.as_of, self.period = self._news.time, pause
            else:
                self.period = self._round_pause
                self._round_due = self._round_began + self._round_pause
        news, self._news = self._news, TaskNews(0)
        news.as_of, news.is_cut = self.as_of, self.num_unread > 0
        return news

    def _list(
        self, states: StateFilter, limit: float = math.inf, job_id: str | None = None
    ) -> TaskListing:
        limit = int(min(limit, self._most(states)))
        try:
            found = self._list_tasks(states, job_id, limit, self._seen, self._missing)
        except SourceError as error:
            if "gcs_reply_too_large" in codes_of(error.problems):  # ask for fewer the next time
                self._record_bytes[states] = 8 * MAX_REPLY_BYTES / max(1, limit)
            raise
        if job_id is None and found.num_stored is not None:
            if found.num_stored < self._last_stored and not found.num_dropped:
                self.note_restart(self._seen.now())
            self._last_stored = found.num_stored
        self._news.records += found.news
        self._active_jobs |= {record.job_id for record in found.news}
        self._cost += found.cost
        if found.size and found.num_returned >= MARGIN:
            self._record_bytes[states] = found.size / found.num_returned
        return found

    def _most(self, states: StateFilter) -> int:
        return max(MARGIN, int(MAX_REPLY_BYTES / self._record_bytes.get(states, RECORD_BYTES)))

    def _list_more(self, states: StateFilter, found: TaskListing, wanted: float) -> TaskListing:
        """Ask again, if the first reply left out wanted records and a longer one is allowed."""
        can_grow = found.num_stored is not None and self._most(states) > 1.1 * found.num_returned
        is_short = found.is_cut and found.num_returned < wanted
        return self._list(states, wanted + MARGIN) if is_short and can_grow else found

    def _round(self, began: float) -> None:
        seen, is_first = self._seen, self.as_of is None
        ended_before, failed_before = seen.num_ended, seen.num_failed
        unfinished, failed = self._read_unfinished()
        still_open = unfinished.open | failed.open
        num_finished = self._read_finished(failed, still_open)
        self._num_dropped = failed.num_dropped
        self.num_unread = unfinished.num_matching - unfinished.num_returned
        if not unfinished.is_cut:
            self._news.vanished += (vanished := seen.open.keys() - still_open)
            seen.forget(vanished)
        if num_finished is not None:
            # Each attempt that has ended is failed, finished or dropped, and never two of those.
            ever_ended = self._num_failed + failed.num_dropped + num_finished
            unseen = ever_ended - seen.num_ended - len(seen.settling)
            if self._num_lost is None:
                self._num_lost = self.num_missed - unseen
            self._note_missed(unseen + self._num_lost)
            self._num_finished, self._active_jobs = num_finished, set()
            self.num_stored = failed.num_stored or unfinished.num_matching + num_finished
            seen.keep_at_least(int(1.2 * (failed.num_stored or 0)))

        pause, elapsed = self._cost / HEAD_SHARE, began - self._round_began
        if is_first:  # later rounds send few records, and so cost about what two counts do
            pause = min(pause, 2 * failed.cost / HEAD_SHARE) if failed.num_stored else pause
        else:
            fill = max(
                (seen.num_ended - ended_before) / min(self._most(FINISHED), 100_000),
                (seen.num_failed - failed_before) / self._most(FAILED),
            )
            safe_pause = 0.6 * elapsed / fill if fill else math.inf
            pause = min(pause, max(safe_pause, self._cost / STORM_SHARE))
        self._round_began, self._round_pause = began, pause

    def _read_unfinished(self) -> tuple[TaskListing, TaskListing]:
        """The replies with the unfinished and with the failed tasks. They may be the same one."""
        seen = self._seen
        if self._num_failed <= MAX_REREAD_FAILED:
            both = self._list(NOT_FINISHED)
            if not both.is_cut:
                self._num_failed = both.num_returned - len(both.open - seen.settling)
                return both, both
        unfinished = self._list(UNFINISHED)
        unfinished = self._list_more(UNFINISHED, unfinished, unfinished.num_matching)
        failed = self._list(FAILED, MARGIN)
        # Ray evicts failed tasks only when it has no finished ones left.
        self._failed_dropped += max(0, failed.num_dropped - self._num_dropped - self._num_finished)
        self._num_failed = failed.num_matching

        def unseen() -> int:
            return failed.num_matching + self._failed_dropped - seen.num_failed - len(failed.open)

        # The latest to be submitted come first. They are often, but not always, the latest to fail.
        for wanted in (2 * (unseen() - self._failed_unseen) + MARGIN, failed.num_matching):
            if unseen() > self._failed_unseen:
                failed = self._list_more(FAILED, failed, wanted)
        self._num_failed, self._failed_unseen = failed.num_matching, max(0, unseen())
        return unfinished, failed

    def _read_finished(self, failed: TaskListing, still_open: set[Attempt]) -> int | None:
        """Returns how many finished tasks Ray has, or None if no task can have finished."""
        seen, new = self._seen, math.inf
        if failed.num_stored is not None:
            not_open = failed.num_stored + failed.num_dropped - len(still_open) - self._num_failed
            new, self._not_open = not_open - self._not_open, not_open
        self._quiet_rounds += 1
        is_quiet = not new and not self._overlap and seen.open.keys() <= still_open
        if is_quiet and self._quiet_rounds < QUIET_ROUNDS:
            return None
        overlap = self._overlap if seen.settling else 0
        finished = self._list(FINISHED, 1.2 * max(0, new) + overlap + MARGIN)
        ever = finished.num_matching + finished.num_dropped
        new, self._ever_finished = ever - self._ever_finished, ever
        finished = self._list_more(FINISHED, finished, new + overlap)
        still_open |= finished.open
        self._overlap = new + (overlap if finished.open else 0)
        self._quiet_rounds = 0
        return finished.num_matching

    def _note_missed(self, count: int) -> None:
        """Ray tells which jobs it has dropped records of, if it is asked about each job."""
        if count <= self.num_missed:
            return
        suspects = self._active_jobs - self.incomplete_jobs
        latest = sorted(suspects, key=lambda job_id: bytes.fromhex(job_id)[::-1], reverse=True)
        whole = set()
        for job_id in latest[:MAX_JOBS_CHECKED]:
            found = self._list((), 0, job_id)
            if found.num_stored is None:
                break
            if not found.num_dropped and found.num_matching <= MAX_SMALL_JOB:
                self._list((), MAX_SMALL_JOB, job_id)
                whole.add(job_id)
        self.num_missed = count
        self.incomplete_jobs |= suspects - whole

    def _read_small_jobs(self, jobs: Collection[str]) -> bool:
        """Returns whether all the jobs are small."""
        for job_id in jobs:
            if job_id not in self._large_jobs:
                found = self._list((), MAX_SMALL_JOB, job_id)
                if found.num_matching > MAX_SMALL_JOB:
                    self._large_jobs.add(job_id)
                else:
                    self._news.jobs.append(job_id)
        return self._large_jobs.isdisjoint(jobs)
