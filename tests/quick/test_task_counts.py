"""Counts are exact past the number of records that Ray keeps, or else marked as lower bounds."""

import functools
import random
from collections import Counter

import pytest

from ipyray.backends.clients.deaths import Death
from ipyray.backends.clients.gcs import tasks as gcs
from ipyray.backends.subjects.failures import groups
from ipyray.backends.subjects.failures.incidents import Incident
from ipyray.backends.subjects.tasks import counting, reading
from ipyray.backends.subjects.tasks.counting import TaskCounter, status_of
from ipyray.backends.subjects.tasks.insights import seconds_left
from ipyray.backends.subjects.tasks.schema import OTHER_FUNCTIONS, TaskGroup
from tests.support.task_store import TaskStore

COUNTS = "waiting", "running", "finished", "failed"


class Watching:
    def __init__(self, store):
        self.store, self.counter = store, TaskCounter()
        self.reader = reading.TaskReader(
            functools.partial(gcs.list_tasks, store), lambda: store.now
        )

    def read(self, jobs=()):
        news = self.reader.read(jobs, [])
        for record in news.records:
            self.counter.add(record, status_of(record))
        self.counter.forget(news.vanished)
        return self.counter.rows(self.store.now, self.reader.incomplete_jobs)


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    """Each reading is a whole round, and a few hundred tasks reach every limit."""
    monkeypatch.setattr(reading, "PROMPT", 1e9)
    monkeypatch.setattr(reading, "MARGIN", 5)
    monkeypatch.setattr(reading, "MAX_REREAD_FAILED", 10)


def run(store, numbers, ending="FINISHED", **options):
    for number in numbers:
        for state in ("PENDING_ARGS_AVAIL", "RUNNING", ending):
            store.report(number, state, **options)
            store.now += 0.01


@pytest.mark.parametrize("seed", range(40))
def test_counts_are_exact_or_marked(seed):
    draw = random.Random(seed)
    store, tasks, retried = TaskStore(draw.choice([150, 400, 5000])), {}, set()
    watching, failing, active = Watching(store), draw.choice([0, 0.05, 0.5]), []
    for _ in range(12):
        for _ in range(draw.choice([0, 3, 60, 250, 900 * (seed % 2)])):
            store.now += 0.01
            if not active or draw.random() < 0.3 * (len(active) < 40):
                active.append(number := len(tasks))
                attempt, state = 0, "PENDING_ARGS_AVAIL"
            else:
                attempt, state = tasks[number := draw.choice(active)]
                ending = "FAILED" if draw.random() < failing else "FINISHED"
                state = ending if state == "RUNNING" else "RUNNING"
            report = functools.partial(
                store.report, number, name="ab"[number % 2], job=1 + number % 3
            )
            report(state, attempt=attempt)
            if state == "FAILED" and draw.random() < 0.5:
                attempt, state = attempt + 1, "PENDING_ARGS_AVAIL"
                report(state, attempt=attempt)
                retried.add(number)
            elif state in ("FAILED", "FINISHED"):
                active.remove(number)
            tasks[number] = attempt, state
        for (job_id, name), row in watching.read().items():
            mine = [x for x in tasks if (1 + x % 3, "ab"[x % 2]) == (int(job_id[:2]), name)]
            true = Counter(
                tasks[x][1].lower().replace("pending_args_avail", "waiting") for x in mine
            )
            if row.is_lower_bound:
                assert (
                    store.size < 5000
                    and row.total <= len(mine)
                    and row.finished <= true["finished"]
                )
                assert min(getattr(row, x) for x in (*COUNTS, "retried")) >= 0
            else:
                assert [getattr(row, x) for x in COUNTS] == [true[x] for x in COUNTS]
                assert row.retried == len(retried.intersection(mine))


@pytest.mark.parametrize("ending", ["FINISHED", "FAILED"])
def test_counts_outlast_the_store_and_only_new_records_are_sent(ending):
    watching = Watching(store := TaskStore(300))
    for first in range(0, 2000, 100):
        run(store, range(first, first + 100), ending)
        (row,) = watching.read().values()
    assert (getattr(row, ending.lower()), row.is_lower_bound) == (2000, False)
    watching.read()
    store.num_sent = 0
    watching.read()
    assert store.num_sent <= reading.MARGIN


def test_only_the_job_that_lost_records_has_lower_bounds():
    store = TaskStore(100)
    run(store, range(150), job=1)
    run(store, range(150, 170), job=2)
    rows = Watching(store).read().values()
    assert {x.job_id: (x.finished, x.is_lower_bound) for x in rows} == {
        "01000000": (80, True),
        "02000000": (20, False),
    }


def test_a_small_job_is_read_by_itself_between_costly_rounds(monkeypatch):
    monkeypatch.setattr(reading, "PROMPT", 3)
    monkeypatch.setattr(gcs, "COPY_COST", 0.01)
    run(store := TaskStore(1000), range(500), job=1)
    (watching := Watching(store)).read()
    run(store, range(500, 510), job=2)
    store.num_sent = 0
    assert watching.read(["02000000"])["02000000", "work"].finished == 10
    assert store.num_sent == 10


def test_the_rate_is_that_of_the_present_run():
    watching = Watching(store := TaskStore(1000))
    run(store, range(100))
    store.now += 3600
    for number in range(100, 160):
        store.report(number, "PENDING_ARGS_AVAIL")
    for number in range(100, 120):
        store.report(number, "RUNNING")
        store.now += 3
        store.report(number, "FINISHED")
    (row,) = watching.read().values()
    assert (row.tasks_per_minute, row.seconds_left) == (20, 120)
    assert (row.median_seconds, row.p95_seconds) == (0.01, 3)


def test_names_that_differ_only_in_a_secret_share_a_row():
    store = TaskStore(1000)
    run(store, range(5), name="get https://x/a?token=Abc123SecretValue1")
    run(store, range(5, 12), "FAILED", name="get https://x/a?token=Abc123SecretValue2")
    ((key, row),) = Watching(store).read().items()
    assert (row.finished, row.failed) == (5, 7) and "Secret" not in repr(key)


def test_an_urgent_reading_brings_a_costly_round_forward(monkeypatch):
    monkeypatch.setattr(reading, "PROMPT", 3)
    monkeypatch.setattr(reading, "URGENT_SHARE", 1e12)
    monkeypatch.setattr(gcs, "COPY_COST", 0.01)
    run(store := TaskStore(1000), range(500))
    (watching := Watching(store)).read()
    assert not watching.reader.read([], []).is_round
    assert watching.reader.read([], [], is_urgent=True).is_round


def test_every_retry_is_followed_to_its_end(monkeypatch):
    monkeypatch.setattr(groups, "MAX_FOLLOWED", 10)
    found = groups.FailureGroups()
    for key in map(str, range(100)):
        found.add(Incident("task", "f", "01", Death("worker_crashed"), 1, task_id=key))
        found.note_fate(key, groups.RETRYING, was_retried=True)
    for key in map(str, range(100)):
        found.note_fate(key, groups.RECOVERED, was_retried=True)
    (row,) = found.rows().values()
    assert (row.num_recovered, row.num_retrying, row.num_lost) == (100, 0, 0)


def test_too_many_names_are_counted_together(monkeypatch):
    monkeypatch.setattr(counting, "MAX_GROUPS", 5)
    watching = Watching(store := TaskStore(1000))
    for state in ("RUNNING", "FINISHED"):
        for number in range(50):
            store.report(number, state, name=f"shard {number}")
        rows = watching.read()
    assert len(rows) == 6 and rows["01000000", OTHER_FUNCTIONS].finished == 45
    assert sum(row.total for row in rows.values()) == 50


def test_failures_of_every_kind_stay_counted_in_few_groups():
    found = groups.FailureGroups()
    for number in range(5000):
        text = f'  File "a.py", line {number // 2}, in f\nValueError: row {number}'
        found.add(
            Incident("task", "f", "01", Death("exception", text), 1 + number, task_id=str(number))
        )
    found.note_fate("0", groups.RECOVERED, was_retried=True)
    rows = found.rows().values()
    assert len(rows) <= groups.MAX_GROUPS + 1
    assert [sum(getattr(x, name) for x in rows) for name in ("count", "num_lost")] == [5000, 4999]
    assert min(row.first_time for row in rows) == 1


@pytest.mark.parametrize("ending", ["FINISHED", "FAILED"])
@pytest.mark.parametrize(("num_after", "has_new_head"), [(50, False), (50, True), (250, True)])
def test_counts_go_on_after_the_gcs_restarts(ending, num_after, has_new_head):
    watching = Watching(store := TaskStore(300))
    run(store, range(100), ending)
    store.report(100, "RUNNING")
    watching.read()
    last_read = store.now
    store.restart()
    run(store, range(1000, 1000 + num_after), ending)
    for _ in range(2):  # the new head may be listed only after the first reading
        if has_new_head:
            watching.reader.note_restart(store.now)
        (row,) = watching.read().values()
        assert (getattr(row, ending.lower()), row.running) == (100 + num_after, 0)
    assert watching.reader.losses[0] == (last_read, store.now)
    run(store, range(2000, 2040), ending)
    (row,) = watching.read().values()
    assert (getattr(row, ending.lower()), watching.reader.num_missed) == (140 + num_after, 0)
    run(store, range(3000, 3320), ending)
    watching.read()
    assert watching.reader.num_missed == 20


@pytest.mark.parametrize(
    ("finished", "hanging", "moving", "waiting", "has_estimate"),
    [
        (29, 1, 0, 0, False),
        (5, 1, 0, 0, False),
        (29, 4, 0, 500, False),  # every worker hangs
        (29, 1, 1, 3, False),
        (29, 1, 1, 500, True),  # the others still decide when the work ends
        (29, 0, 1, 0, True),
    ],
)
def test_there_is_no_time_left_behind_a_task_that_hangs(
    finished, hanging, moving, waiting, has_estimate
):
    watching, numbers = Watching(store := TaskStore(1000)), iter(range(finished, 1000))
    for _ in range(waiting):
        store.report(next(numbers), "PENDING_ARGS_AVAIL")
    for _ in range(hanging):
        store.report(next(numbers), "RUNNING")
    run(store, range(finished))
    store.now += 20
    for _ in range(moving):
        store.report(next(numbers), "RUNNING")
    (row,) = watching.read().values()
    assert row.tasks_per_minute and (row.seconds_left is not None) == has_estimate


def test_a_job_has_no_time_left_while_one_of_its_functions_hangs():
    moving = TaskGroup(job_id="01", function="a", waiting=34, tasks_per_minute=400, seconds_left=5)
    last_step = TaskGroup(job_id="01", function="b", running=1)
    assert seconds_left([moving, last_step]) == 5
    assert seconds_left([moving, last_step.replace(tasks_per_minute=20)]) is None
