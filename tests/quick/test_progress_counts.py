"""Which tasks count as a block's. The tables are built by the collector's own counter and list."""

import itertools
import random
from collections import Counter

import pytest

from ipyray._progress.counting import BlockCounter
from ipyray.backends.clients.task_records import TaskRecord, TaskRequest
from ipyray.backends.core.changes import encode, parse_json
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.packing_applier import PackingApplier
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.tasks import listing
from ipyray.backends.subjects.tasks.counting import TaskCounter
from ipyray.backends.subjects.tasks.schema import Task, TaskGroup

JOB, OTHER_JOB = "01000000", "02000000"
STATUSES = "waiting", "running", "finished", "failed"
STATES = dict(
    zip(["PENDING_NODE_ASSIGNMENT", "RUNNING", "FINISHED", "FAILED"], STATUSES, strict=True)
)
TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    x\nValueError: {}'


class Job:
    """Tasks on a clock that steps by a second. `read` gives them packed, as a kernel has them."""

    def __init__(self):
        self.clock, self.tasks, self.failures = itertools.count(1000), {}, []
        self._counter, self._list, self._news = TaskCounter(), listing.TaskList(), {}
        self._applier, self._sent = PackingApplier(), None

    def begin(self):
        self.block = BlockCounter(JOB, next(self.clock))

    def submit(self, function="f", status="waiting", job_id=JOB, parent=None):
        task_id = f"{len(self.tasks):048x}"
        parent = parent or "f" * 40 + job_id
        self.tasks[task_id] = {"function": function, "job_id": job_id, "parent_task_id": parent}
        return self.set(task_id, status, attempt=0, submit_time=next(self.clock))

    def set(self, task_id, status, **fields):
        task, now = self.tasks[task_id], next(self.clock)
        task |= fields | {"state": status.upper().replace("WAITING", "PENDING_NODE_ASSIGNMENT")}
        record = TaskRecord(
            task_id=task_id,
            task_type="NORMAL_TASK",
            request=TaskRequest({}, None, None),
            label_selector={},
            start_time=None if status == "waiting" else now - 0.5,
            end_time=now if status in ("finished", "failed") else None,
            **task,
        )
        self._news[record.key] = record, status
        return task_id

    def read(self):
        updates, now = [], next(self.clock)
        for record, status in self._news.values():
            timing = self._counter.add(record, status).timing
            failure = ("exception", "a" * 16) if status == "failed" else ()
            updates.append(listing.Update(record, status, timing, *failure))
        self._news, groups = {}, self._counter.rows(now, ())
        self._list.apply(updates, (), Tables(), now)
        tables = Tables({TaskGroup.table_name: groups, Task.table_name: self._list.rows})
        tables |= Tables.of(self.failures)
        for line in encode(self._sent, tables, now, serial=0):
            self._applier.add(parse_json(line))
        self._sent, self.counts = tables, self.block.count(self._applier.tables(), now)
        return {x.function: tuple(getattr(x, y) for y in STATUSES) for x in self.counts.groups}


@pytest.fixture
def job():
    return Job()


@pytest.fixture
def low_limits(monkeypatch):
    limits = {"MAX_WAITING": 5, "MAX_FINISHED": 8, "MAX_FAILED": 3, "MAX_FINISHED_AT_FIRST": 4}
    for name, limit in limits.items():
        monkeypatch.setattr(listing, name, limit)


def test_earlier_tasks_their_children_and_other_jobs_are_left_out(job):
    job.submit(status="finished")
    earlier = job.submit(status="running")
    job.begin()
    own = job.submit(status="running")
    job.submit("child", "finished", parent=earlier)
    job.submit("child", "waiting", parent=own)
    job.submit(status="failed", job_id=OTHER_JOB)
    job.submit("Detached.call", "finished", job_id=OTHER_JOB, parent="f" * 40 + JOB)
    expected = {"f": (0, 1, 0, 0), "child": (1, 0, 0, 0), "Detached.call": (0, 0, 1, 0)}
    assert job.read() == expected
    job.set(earlier, "failed")
    job.set(earlier, "finished", attempt=1, submit_time=next(job.clock))
    job.block.ledger.end = next(job.clock)
    job.submit(status="finished")
    assert job.read() == expected
    assert (job.counts.is_lower_bound, job.counts.failures) == (False, ())


def test_a_late_report_of_the_submit_time_takes_a_task_and_its_child_back(job):
    submitted = next(job.clock)
    job.begin()
    task = job.submit(status="running")
    job.submit("child", parent=task)
    assert job.read().keys() == {"f", "child"}
    job.set(task, "running", submit_time=submitted)
    assert job.read() == {}


def test_a_retried_task_counts_once_and_its_failure_stays(job):
    job.submit(status="finished")
    job.begin()
    task = job.submit(status="failed")
    job.set(task, "finished", attempt=1, submit_time=next(job.clock))
    assert job.read() == {"f": (0, 0, 1, 0)}
    (group,), (failure,) = job.counts.groups, job.counts.failures
    assert (group.retried, group.median_seconds) == (1, 0.5)
    assert (failure.num_tasks, failure.num_lost) == (1, 0)


@pytest.mark.parametrize("is_own", [True, False])
def test_a_message_is_quoted_only_if_one_of_the_blocks_tasks_raised_it(job, is_own):
    earlier = job.submit(status="failed")
    job.begin()
    own = job.submit(status="failed")
    job.submit("merge", "failed")
    group = {"kind": "task", "name": "f", "cause": "exception", "error_type": "ValueError"}
    latest = {"task_id": own if is_own else earlier, "text": TRACEBACK.format("bad row")}
    job.failures = [FailureGroup(failure_id="a" * 16, count=2, **group, **latest)]
    job.read()
    (failure,) = job.counts.failures
    assert (failure.num_lost, "ValueError" in failure.text) == (2, True)
    assert ("bad row" in failure.text) == is_own


def test_counts_are_exact_past_the_limits_of_the_list(job, low_limits):
    for _ in range(30):
        job.submit(status="finished")
    job.begin()
    tasks = [job.submit() for _ in range(40)]
    assert job.read() == {"f": (40, 0, 0, 0)}
    for number, task in enumerate(tasks):
        job.set(task, "failed" if number % 4 == 0 else "finished")
    assert job.read() == {"f": (0, 0, 30, 10)}
    assert not job.counts.is_lower_bound


def test_unlisted_tasks_that_may_be_earlier_ones_make_a_lower_bound(job, low_limits):
    job.submit(status="finished")
    job.begin()
    for _ in range(10):
        job.submit(status="finished")
    assert job.read() == {"f": (0, 0, 4, 0)}
    assert job.counts.is_lower_bound and job.counts.groups[0].is_lower_bound


@pytest.mark.parametrize("seed", range(120))
def test_counts_are_exact_or_marked_and_never_too_high(job, low_limits, seed):
    draw, own = random.Random(seed), set()

    def act(*, is_inside):
        for _ in range(draw.choice([0, 1, 3, 20])):
            job_id = draw.choice([JOB, JOB, OTHER_JOB])
            task = job.submit(draw.choice("fg"), job_id=job_id)
            own.update([task] if is_inside and job_id == JOB else [])
        share = draw.choice([0, 0.3, 1])
        for task_id, task in job.tasks.items():
            if task["state"] not in ("FINISHED", "FAILED") and draw.random() < share:
                job.set(task_id, draw.choice(["running", "finished", "finished", "failed"]))

    for _ in range(3):
        act(is_inside=False)
    job.begin()
    for _ in range(6):
        act(is_inside=True)
        found, truth = job.read(), {name: Counter() for name in "fg"}
        for task in map(job.tasks.get, own):
            truth[task["function"]][STATES[task["state"]]] += 1
        marked = {group.function for group in job.counts.groups if group.is_lower_bound}
        for name, counts in truth.items():
            shown, real = found.get(name, (0,) * 4), tuple(counts[x] for x in STATUSES)
            assert all(x <= y for x, y in zip(shown, real, strict=True))
            assert shown == real or (name in marked if name in found else job.counts.is_lower_bound)


def test_the_block_has_no_time_left_while_its_last_task_hangs(job):
    job.submit(status="finished")
    job.begin()
    for _ in range(5):
        job.submit(status="finished")
    job.submit(status="running")
    job.read()
    assert job.counts.groups[0].seconds_left
    job.clock = itertools.count(next(job.clock) + 60)
    job.read()
    assert job.counts.groups[0].seconds_left is None
