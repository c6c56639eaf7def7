"""Counts a block's tasks by function, also where `tasks` has no row for some of them.

`task_groups` counts every task since the job began, so it tells how many are unlisted. They are
added to the block's counts only where they can be nobody else's. Otherwise the counts are marked as
lower bounds.
"""

from collections import Counter
from typing import NamedTuple

from ipyray._progress.failure_lines import FailureLine, failure_lines
from ipyray._progress.ledger import Ledger
from ipyray.backends.core.row import Key
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.tasks.schema import OTHER_FUNCTIONS, Task, TaskGroup
from ipyray.backends.subjects.tasks.timing import rounded

_ENDED = "finished", "failed", "cancelled"
_STATUSES = "waiting", "running", *_ENDED
_COUNTS = *_STATUSES, "retried", "waiting_for_inputs"


class Counts(NamedTuple):
    groups: tuple[TaskGroup, ...] = ()
    """In the order in which their first tasks were submitted."""
    failures: tuple[FailureLine, ...] = ()
    num_slow: int = 0
    is_lower_bound: bool = False

    def sum(self, *columns: str) -> int:
        return sum(getattr(group, column) for group in self.groups for column in columns)

    def as_lower_bounds(self) -> "Counts":
        groups = tuple(group.replace(is_lower_bound=True) for group in self.groups)
        return self._replace(groups=groups, is_lower_bound=True)

    def joined(self, other: "Counts") -> "Counts":
        return Counts(
            self.groups + other.groups,
            self.failures + other.failures,
            self.num_slow + other.num_slow,
            self.is_lower_bound or other.is_lower_bound,
        )


class BlockCounter:
    def __init__(self, job_id: str, start: float) -> None:
        self.ledger = Ledger(job_id, start)
        self.has_user_moved_on = False
        """Whether code after the block may have submitted tasks by now."""
        self._older: dict[Key, Counter[str]] | None = None
        """By group, the unlisted tasks of the first reading that are not counted as the block's."""
        self._doubtful: set[Key] = set()
        """The groups in which some of those may be the block's all the same."""
        self._shared: set[Key] = set()
        """The groups that have had unlisted waiting tasks which may be from before the block."""

    def count(self, tables: Tables, now: float) -> Counts:
        """`now` is when the task records were read."""
        ledger, whole = self.ledger, tables[TaskGroup]
        ledger.update(tables)
        of_job = {
            key: group
            for key, group in whole.items()
            if group.job_id == ledger.job_id
            and not group.is_internal
            and group.function != OTHER_FUNCTIONS
        }
        if self._older is None:
            self._older = {key: self._older_than_block(key, x) for key, x in of_job.items()}
        source = tables[Source].get((Task.table_name,))
        is_cut = source is not None and not source.complete
        rows, has_unlisted, is_lower_bound = [], False, False
        for key in of_job.keys() | ledger.own.keys():
            counts, group = ledger.own.get(key, Counter()).copy(), whole.get(key)
            if group is not None and group.is_internal:
                continue
            if key not in of_job:
                is_doubtful = is_cut
            else:
                unlisted = self._unlisted(key, of_job[key])
                unlisted.subtract(self._older.get(key, {}))
                is_doubtful = key in self._doubtful
                if any(unlisted[status] for status in _STATUSES):
                    has_unlisted = True
                    if self._are_own(unlisted, of_job[key]):
                        counts.update(+unlisted)
                    else:
                        is_doubtful = True
            is_lower_bound |= is_doubtful
            if any(counts[status] for status in _STATUSES):
                is_doubtful |= any(ledger.unknown.get(key, {}).values())
                is_doubtful |= group is not None and group.is_lower_bound
                rows.append(self._row(key, counts, group, now).replace(is_lower_bound=is_doubtful))
        # A task whose parent is unlisted may be the child of one of the block's tasks.
        is_lower_bound |= has_unlisted and any(any(x.values()) for x in ledger.unknown.values())
        rows.sort(key=lambda row: (row.submit_time is None, row.submit_time, row.function))
        return Counts(
            groups=tuple(rows),
            failures=failure_lines(ledger, rows, tables),
            num_slow=sum(counts["slow"] for counts in ledger.own.values()),
            is_lower_bound=is_lower_bound or any(row.is_lower_bound for row in rows),
        )

    def _unlisted(self, key: Key, group: TaskGroup) -> Counter[str]:
        listed = self.ledger.listed.get(key, Counter())
        return Counter({name: getattr(group, name) - listed[name] for name in _COUNTS})

    def _is_new(self, group: TaskGroup) -> bool:
        return (group.submit_time or 0) >= self.ledger.start

    def _older_than_block(self, key: Key, group: TaskGroup) -> Counter[str]:
        """`tasks` leaves out the tasks that ended first, so its earliest row dates them."""
        if self._is_new(group):
            return Counter()
        start, unlisted = self.ledger.start, self._unlisted(key, group)
        for status in _ENDED:
            earliest = self.ledger.earliest_end.get("failed" if status == "failed" else "finished")
            if unlisted[status] and min(earliest or start, group.end_time or start) >= start:
                self._doubtful.add(key)
        return Counter({name: unlisted[name] for name in (*_ENDED, "retried")})

    def _are_own(self, unlisted: Counter[str], group: TaskGroup) -> bool:
        """Waiting tasks are listed in the order of their submission.

        So once one of the block's has been listed, all from before the block have been too.
        """
        if unlisted["waiting"] and not (self._is_new(group) or self.ledger.has_own_waited):
            self._shared.add(group.key())
        if self.ledger.num_others_active or any(unlisted[x] < 0 for x in _STATUSES):
            return False
        return group.key() not in self._shared and not (
            unlisted["waiting"] and self.has_user_moved_on
        )

    def _row(
        self, key: Key, counts: Counter[str], whole: TaskGroup | None, now: float
    ) -> TaskGroup:
        if whole and self._is_new(whole) and all(getattr(whole, x) == counts[x] for x in _STATUSES):
            return whole
        ledger, num_left = self.ledger, counts["waiting"] + counts["running"]
        timing, submit_time = ledger.timings[key], ledger.first_submit.get(key)
        timing.update()
        rate = timing.per_second(submit_time or now, now) if num_left else None
        running = [now - start for start in ledger.starts[key].values()]
        return TaskGroup(job_id=key[0], function=key[1]).replace(
            **{name: counts[name] for name in _COUNTS},
            median_seconds=timing.median,
            p95_seconds=timing.p95,
            tasks_per_minute=rounded(60 * rate) if rate else None,
            seconds_left=timing.seconds_left(num_left, rate, running) if rate else None,
            submit_time=submit_time,
            end_time=None if num_left else ledger.last_end.get(key),
        )
