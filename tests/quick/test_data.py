"""Ray Data's log in situations too brief or too rare to stage on a real cluster."""

import json

import pytest

import ipyray
from ipyray.backends.core.limits import MAX_DATA_REPORTS, MAX_DATASETS
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.data.events import find_events
from ipyray.backends.subjects.data.following import latest_first
from ipyray.backends.subjects.data.insights import advice
from ipyray.backends.subjects.data.links import Links
from ipyray.backends.subjects.data.log import DatasetLog
from ipyray.backends.subjects.data.rows import dataset_rows
from ipyray.backends.subjects.data.schema import Dataset, DatasetAdvice, Operator
from ipyray.backends.subjects.data.text import text_tables
from ipyray.backends.subjects.text_tables import all_text_tables
from tests.support import staged
from tests.support.frames import one, rows
from tests.support.recordings import START, stepped
from tests.support.staged_data import (
    ACTORS,
    BUDGET,
    CAPPED,
    JOB,
    TASKS,
    Log,
    captioning,
    executions_of,
    op,
    rows_of,
)
from tests.support.staged_tasks import TRACEBACK, failure

READ, MAP, POOL = (TASKS, "Read"), (TASKS, "Map(f)"), (ACTORS, "Map(Model)")
STEPS = [READ, POOL]


def column(found, kind, name):
    return [getattr(row, name) for row in found if isinstance(row, kind)]


def running(steps, operators, turns=4, **options):
    """`operators` gives one report, from the number of the turn."""
    log = Log("a_1_0", **options).plan(steps)
    for turn in range(1, turns + 1):
        log.report(steps, *operators(turn))
    return log


def slow_pool(turn):
    return op(10 * turn, 100 - 10 * turn, 1, total=100), op(5 * turn, 5 * turn, 4, 2, total=100)


def as_json(lines):
    for record in b"\n".join(lines).decode().replace("\n20", "\0 20").split("\0"):
        head, _, message = record.strip(" ").partition(" -- ")
        yield json.dumps({"asctime": head[:23], "message": message}).encode()


@pytest.mark.parametrize("wording", ["new", "old", "json"])
def test_progress_speed_and_time_left(wording):
    log = running(STEPS, slow_pool, is_old=wording == "old")
    log.lines = list(as_json(log.lines)) if wording == "json" else log.lines
    dataset, _, pool = rows_of(log)
    assert (dataset.name, dataset.bottleneck, dataset.seconds_left) == ("a", "Map(Model)", 80)
    figures = pool.blocks_done, pool.rows, pool.rows_per_second, pool.queued_blocks, pool.num_actors
    assert figures == (20, 20_000, 1000, 20, 2) and dataset.consumer == "waiting"


def test_the_line_of_speeds_ends_when_its_operator_has_completed():
    log = running(STEPS, slow_pool)
    log.complete(READ, 40)
    log.at += 1
    for done in (25, 30):
        log.report(STEPS, op(40), op(done, 40 - done, 4, 2))
    assert [len(x) for x in column(rows_of(log), Operator, "speeds")] == [3, 5]


def test_a_log_with_no_plan_is_noticed():
    lines = running(STEPS, slow_pool).lines
    assert not executions_of({"a_1_0": lines}).lacks_plans
    assert executions_of({"a_1_0": [x for x in lines if b"plan" not in x]}).lacks_plans


def test_another_wording_gives_no_figures():
    log = running(STEPS, slow_pool)
    log.lines = [line.replace(b"Queued blocks", b"Backlog") for line in log.lines]
    found = rows_of(log)
    assert column(found, Operator, "rows") == [None, None] and found[0].bottleneck is None


@pytest.mark.parametrize(("later_turns", "expected"), [(3, "Map(Model)"), (4, None), (5, "Read")])
def test_an_ended_dataset_names_what_was_its_bottleneck_for_most_of_the_time(later_turns, expected):
    def operators(turn):
        slow_reader = op(10 * turn, 200 - 10 * turn, 4, held=BUDGET), op(10 * turn, 0, 1, 2)
        return slow_pool(turn) if turn <= 6 else slow_reader

    log = running(STEPS, operators, 6 + later_turns)
    log.end()
    assert rows_of(log)[0].bottleneck == expected


CASES = {
    "the later of two slow pools": (
        [READ, (ACTORS, "Map(A)"), POOL],
        lambda n: (op(99), op(9 * n, 50, 2, 1), op(5 * n, 4 * n, 2, 1)),
        "Map(Model)",
    ),
    "a reader that the pool keeps up with": (
        STEPS,
        lambda n: (op(5 * n, 90 - 5 * n, 4, held=BUDGET), op(5 * n, 0, 1, 2)),
        "Read",
    ),
    "large blocks, so no queue": (
        STEPS,
        lambda n: (op(n + 2, 50, 0, held=BUDGET), op(n, 0, 2, 1)),
        "Map(Model)",
    ),
    "a reader that may be held back for a full pool": (
        STEPS,
        lambda n: (op(n + 2, 50, 1, held=BUDGET), op(n, 0, 2, 1)),
        None,
    ),
    "a pool that catches up": (
        STEPS,
        lambda n: (op(30 + n, 50, 4, held=BUDGET), op(6 * n, 30 - 5 * n, 2, 1)),
        None,
    ),
    "a pool that is starting": (STEPS, lambda n: (op(9 * n, 50, 4), op(0, 9 * n)), None),
    "a pool whose queue has only begun to form": (
        [READ, POOL],
        lambda n: (op(9 * n, 50, 1, held=CAPPED), op(3 * n, max(0, 6 * (n - 2)), 4, 2)),
        None,
    ),
    "limited tasks": (
        [READ, MAP],
        lambda n: (op(9 * n, 50, 4, work=20 * n), op(n, 8 * n, 1, held=CAPPED, work=5 * n)),
        "Map(f)",
    ),
    "light tasks that are short of their turn": (
        [READ, MAP],
        lambda n: (op(9 * n, 50, 4, work=20 * n), op(8 * n, 3, 1, held=BUDGET, work=n)),
        None,
    ),
    "a sort that collects its input": (
        [READ, ("AllToAllOperator", "Sort")],
        lambda n: (op(9 * n, 50, 4), op(0, 9 * n)),
        "Read",
    ),
    "a slow consumer": (STEPS, lambda n: (op(99), op(5 * n, 50, 4, 2, outputs=3 * n)), None),
}


@pytest.mark.parametrize("name", CASES)
def test_the_bottleneck(name):
    steps, operators, expected = CASES[name]
    dataset = rows_of(running(steps, operators))[0]
    assert dataset.bottleneck == expected
    assert (dataset.consumer == "behind") == (name == "a slow consumer")


def two_in_one_process(second_steps, second_inputs):
    first = Log("a_1_0").plan(STEPS)
    first.report(STEPS, op(1), op(1))
    second = Log("b_2_0", first.at).join(first)
    first.plan(second_steps, "b_2_0")
    for turn in (2, 3):
        first.report(second_steps, op(10 * turn), op(10 * turn), inputs=second_inputs)
        first.report(STEPS, op(turn), op(turn))
    return first, second


@pytest.mark.parametrize(("steps", "inputs"), [([READ, MAP], 100), (STEPS, 50)])
def test_two_datasets_in_one_process_are_told_apart(steps, inputs):
    first, second = two_in_one_process(steps, inputs)
    first.complete(READ, 100)
    if steps == STEPS:  # the first one's report could have been the second's, until that had one
        assert column(rows_of(first, second), Operator, "blocks_done") == [100, 3, 30, 30]
    else:  # nothing tells which of them has completed its read
        assert column(rows_of(first, second), Operator, "blocks_done") == [3, 3, 30, 30]


def test_datasets_that_are_alike_have_no_figures_until_one_ends():
    first, second = two_in_one_process(STEPS, 100)
    assert column(rows_of(first, second), Operator, "rows") == [None] * 4
    first.end()
    second.at = first.at + 1
    second.report(STEPS, op(40), op(35))
    found = rows_of(first, second)
    assert column(found, Dataset, "state") == ["FINISHED", "RUNNING"]
    assert column(found, Operator, "blocks_done") == [None, None, 40, 35]


def test_a_dataset_that_failed_to_start_does_not_hide_the_figures_of_its_rerun():
    first = Log("a_1_0").plan(STEPS)  # Ray logs no ending, as for a class that cannot be pickled
    first.at += 100
    second = Log("a_2_0", first.at).join(first)
    first.plan(STEPS, "a_2_0").report(STEPS, op(9), op(5))
    first.complete(READ, 100)
    found = rows_of(first, second)
    assert column(found, Dataset, "state") == ["UNKNOWN", "RUNNING"]
    assert column(found, Operator, "blocks_done") == [None, None, 100, 5]


def test_datasets_that_are_alike_in_two_processes_do_not_mix():
    logs = [Log(name).plan(STEPS) for name in ("train_1_0", "valid_2_0")]
    for done, log in enumerate(logs, 1):
        log.report(STEPS, op(done), op(done))
    assert column(rows_of(*logs), Operator, "blocks_done") == [1, 1, 2, 2]


def test_reports_of_two_threads_that_interleave_are_dropped():
    log, other = Log("a_1_0").plan(STEPS), Log("x")
    log.report(STEPS, op(1), op(1))
    other.report(STEPS, op(7), op(7))
    log.lines[-1:] = [*other.lines[1:-1], log.lines[-1], other.lines[-1]]
    assert column(rows_of(log), Operator, "blocks_done") == [None, None]


@pytest.mark.parametrize(("is_watched", "state"), [(True, "RUNNING"), (False, "UNKNOWN")])
def test_a_silent_log_gives_no_speed_and_no_verdict(is_watched, state):
    log = running(STEPS, slow_pool)
    dataset, _, pool = rows_of(log, now=log.at + 100, is_watched=is_watched)
    assert (dataset.state, dataset.bottleneck, dataset.seconds_left) == (state, None, None)
    assert (pool.blocks_done, pool.rows_per_second) == (20, None)


@pytest.mark.parametrize(("is_unreadable", "state"), [(False, "ABORTED"), (True, "UNKNOWN")])
def test_a_dataset_whose_process_has_gone_may_have_finished_unseen(is_unreadable, state):
    log = running(STEPS, slow_pool)
    (execution,) = executions_of({"a_1_0": log.lines}).by_id.values()
    execution.is_abandoned = True
    links = Links(gone_at=log.at, is_log_unreadable=is_unreadable)
    assert next(dataset_rows(execution, links, 0, log.at)).state == state


def test_memory_is_bounded():
    log = running(STEPS, lambda n: (op(n), op(n)), turns=3 * MAX_DATA_REPORTS)
    (parsed := DatasetLog("a_1_0")).read(log.lines)
    assert len(parsed.take()) < MAX_DATA_REPORTS + 10
    pool = rows_of(log)[-1]
    assert len(pool.speeds) <= 60 and pool.blocks_done == 3 * MAX_DATA_REPORTS

    for number in range(3 * MAX_DATASETS):
        log.plan([READ], f"b_2_{number}").end(f"b_2_{number}")
    kept = executions_of({"a_1_0": log.lines}).by_id
    assert len(kept) == MAX_DATASETS + 1 and "a_1_0" in kept
    assert latest_first(["a_9_0", "b_10_2", "b_10_11", "odd"]) == ["b_10_11", "a_9_0", "b_10_2"]


@pytest.mark.parametrize(("free_gpus", "size"), [(6, 8), (1, 5), (0, None)])
def test_a_fix_asks_only_for_what_is_free(free_gpus, size):
    with stepped() as (monitor, show):
        show(captioning(START, free_gpus=free_gpus), START)
        tables = monitor.snapshot()._tables
    (found,) = advice(tables)[DatasetAdvice].values()
    assert found.size == size and (f"size={size}" in found.fix) == bool(size)
    assert any(found.fix in cell for x in all_text_tables(tables) for y in x.rows for cell in y)


def test_an_ended_dataset_keeps_a_fix_that_claims_no_room():
    log = running(STEPS, slow_pool)
    log.end()
    (found,) = advice(Tables.of(rows_of(log)))[DatasetAdvice].values()
    assert found.title.startswith("Model ") and "`compute`" in found.fix and found.size is None


@pytest.mark.parametrize("has_task_failure", [True, False])
def test_a_failed_dataset_is_listed_once(has_task_failure):
    log = running(STEPS, slow_pool)
    log.end(error="ValueError: no such column")
    links = {"failure_ids": {1: ("f",)}, "fatal_id": "f"} if has_task_failure else {}
    group = failure("f", "Read", "exception", [log.at], text=TRACEBACK)
    with stepped() as (monitor, show):
        show([*rows_of(log, job_id=JOB, **links), *[group] * has_task_failure], log.at)
        found = ipyray.failures(monitor)
    assert one(found, "kind", "name", "dataset_id", "recovered") == ("dataset", "a", "a_1_0", False)
    assert one(found, "cause", "operator") == (
        ("exception", "Read") if has_task_failure else ("unknown", None)
    )


@pytest.mark.parametrize(
    ("dataset_id", "label"),
    [("my_ds_0X5_0", "my_ds"), ("my_ds_0X5_1", "my_ds (execution 2)"), ("dataset_7_1",) * 2],
)
def test_text_and_events_call_a_dataset_by_its_name(dataset_id, label):
    tables = Tables.of(rows_of(Log(dataset_id).plan(STEPS), job_id=JOB))
    assert [row[0] for x in text_tables(tables) for row in x.rows] == [label] * 3
    (event,) = find_events(Tables(), tables)
    assert f" {label} " in event.message


def test_a_long_error_is_not_cut_inside_what_may_be_a_secret():
    log = running(STEPS, slow_pool)
    log.end(error=f"ValueError: {'x' * 1980} opensesame-opensesame")
    (dataset,) = (row for row in rows_of(log) if isinstance(row, Dataset))
    assert dataset.error.endswith("xxx")


def test_the_view_follows_its_job_and_shows_names_as_text():
    with staged.staged(captioning(START, name=staged.MARKUP)) as monitor:
        view = ipyray.DataPipelines(monitor, job=JOB)
        assert rows(view.frame, "blocks_done") == [1176, 1114, 796, 794]
        assert list(view.figure().data[1].x) == [824, 62, 318, 1]
        assert "<img" not in view._repr_mimebundle_()[0]["text/html"] + str(view.figure().layout)
        view.job = "02000000"
        assert rows(view.frame, "rows") == [100_000] * 2
        view.close()
