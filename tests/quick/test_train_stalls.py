"""Stalls, late ranks and redone work, with scripted report times."""

import pytest

import ipyray
from ipyray.backends.core.problems import Problem
from ipyray.backends.subjects.train.alerts import find_alerts
from ipyray.backends.subjects.train.events import find_events
from ipyray.backends.subjects.train.report_sources import unread_reports
from ipyray.backends.subjects.train.rhythm import Gap, Rhythm
from ipyray.backends.subjects.train.schema import (
    TrainAttempt,
    TrainCost,
    TrainRun,
    TrainSetback,
    TrainWorker,
)
from ipyray.backends.subjects.train.text import train_runs
from tests.support.scripted_run import ScriptedRun, report_line

EPOCH = [5] * 19 + [300]


def after(gaps, **options):
    run = ScriptedRun(**options)
    for gap in gaps:
        run.step(gap)
    return run


def spent(tables):
    return {x.spent_on: x.seconds for x in tables.rows(TrainCost) if x.seconds}


@pytest.mark.parametrize("has_lines", [True, False], ids=["logged", "ray 2.49"])
@pytest.mark.parametrize(
    ("gaps", "limit"),
    [
        ([20] * 3, 70),
        ([900] + [2] * 200, 16),  # a slow first step teaches nothing
        (EPOCH * 2, 610),
        (EPOCH * 3 + [5] * 7, 610),  # the last evaluation may come out of turn
        (EPOCH * 30 + [5] * 19, 610),
        ([5] * 3 + [300] + [5] * 500, 610),
        ([10, 10, 60, 20, 90, 5, 40], 370),
    ],
)
def test_the_silence_that_makes_a_stall(gaps, limit, has_lines):
    run = after(gaps, has_lines=has_lines)
    last = run.now
    assert run.row(limit - 1).stalled_since is None
    row = run.row(2)
    assert row.stalled_since == row.last_report_time == last and row.status == "RUNNING"


@pytest.mark.parametrize("gaps", [[], [1], [1, 1], [1, 1, 60]])
def test_no_stall_before_the_reports_show_a_rhythm(gaps):
    assert after(gaps).row(10_000).stalled_since is None


def test_barriers_without_reports_are_no_rhythm_but_are_progress():
    silent, reporting = ScriptedRun(), after([2] * 10)
    for run in (silent, reporting):
        for _ in range(20):
            assert run.row(5).stalled_since is None
            run.barrier()
    assert silent.row(1000).stalled_since is None
    assert reporting.row(1000).stall_kind == "unknown"


def test_a_pause_full_of_barriers_does_not_become_a_stall_afterwards():
    run = after([2] * 10)
    for _ in range(20):
        run.row(5)
        run.barrier()
    run.step(2)
    run.step(2)
    assert run.tables().rows(TrainSetback) == []


@pytest.mark.parametrize("has_lines", [True, False], ids=["logged", "ray 2.49"])
def test_a_first_long_pause_is_no_stall_while_the_ranks_work(has_lines):
    run = after([2] * 10, has_lines=has_lines)
    assert run.row(300, cpu=[100] * 4).stalled_since is None
    run.step(1)
    run.step(2)
    assert run.tables().rows(TrainSetback) == []
    assert run.row(700, cpu=[100] * 4).stalled_since is not None


def test_only_the_ranks_that_are_waited_for_have_to_work():
    assert after([2] * 10).row(20, cpu=[100, 100, 1, 100]).stall_kind == "before_report"
    assert after([2] * 10, stall_after=15).row(20, cpu=[100] * 4).stall_kind == "before_report"
    run = after([2] * 10)
    run.arrive(dict.fromkeys([1, 2, 3], run.now + 2))
    assert run.row(300, cpu=[100, 1, 1, 1]).stalled_since is None
    assert run.row(301, cpu=[100, 1, 1, 1]).late_ranks == (0,)


def test_missed_or_late_reports_make_no_gap():
    rhythm = Rhythm()
    assert list(rhythm.past_stalls([Gap(0, 0, 1), Gap(1, 1, 100)])) == []
    for time in [*range(200, 260), 100, 260]:
        rhythm.add(time)
    rhythm.add(9000, is_next=False)
    assert {gap.seconds for gap in rhythm.gaps} == {1} and rhythm.last == 9000


def test_a_source_that_is_not_read_neither_starts_nor_ends_a_stall():
    run = after([2] * 10)
    assert run.row(1000, is_log_read=False).stalled_since is None
    assert run.row(tasks_age=999).stall_kind == "unknown"
    assert run.row(1000, is_log_read=False).stall_kind == "before_report"
    assert after([2] * 10, has_lines=False).row(1000, tasks_age=999).stalled_since is None


def test_task_records_stand_in_for_a_log_that_cannot_be_read():
    run = ScriptedRun()
    run.reports.problem = [Problem.of("log_gone", name="a.log")]
    for _ in range(5):
        run.now += 2
        run.barrier()
    assert run.row(20, is_log_read=False).stall_kind == "before_report"
    codes = [x.code for x in unread_reports([run.watched], ray_logs_reports=True)]
    assert codes == ["reports_missing", "log_gone"]


def test_a_worker_whose_clock_is_behind_is_not_stalled():
    run = ScriptedRun()
    for number in range(1, 20):
        assert run.row(2).stalled_since is None
        run.reports.read([report_line(run.now - 500, number, {})], run.now)
    assert run.row(20).stalled_since is not None


def test_a_restart_is_no_stall_and_nor_is_its_slow_first_step():
    run = after([2] * 10)
    run.stop()
    assert (run.row(500).status, run.row().stalled_since) == ("RESTARTING", None)
    run.start()
    assert run.row(500).stalled_since is None and not run.tables()[TrainSetback]


def test_the_ranks_that_the_others_wait_for():
    run = after([20] * 10)
    before, last = run.tables(), run.now
    run.arrive({0: last + 20, 1: last + 21, 3: last + 20})
    tables = run.tables(100)
    (row,) = tables.rows(TrainRun)
    assert (row.stall_kind, row.late_ranks, row.report_interval) == ("waiting_for_ranks", (2,), 20)
    waiting = [x.waiting_since and x.waiting_since - last for x in tables.rows(TrainWorker)]
    assert waiting == [20, 21, None, 20]
    (alert,), (event,) = find_alerts(tables, run.now), find_events(before, tables)
    assert (alert.kind, alert.severity, alert.since) == ("stalled", "error", last)
    assert (event.kind, event.time) == ("run_stalled", last)
    for text in (alert.message, event.message, train_runs(tables).rows[0][-1]):
        assert "rank 2 (h, GPU 2)" in text
    assert spent(tables) == {"waiting": 1, "starting": 1, "running": 200, "stalled": 100}
    assert tables.rows(TrainSetback)[0].gpu_hours == pytest.approx(400 / 3600, abs=1e-6)


def test_an_upload_that_hangs():
    run = after([20] * 5)
    run.step(20, path="/a")
    run.now += 20
    run.barrier()
    assert (run.row(100).stall_kind, run.row().late_ranks) == ("in_report", ())


def test_a_pause_costs_as_a_stall_until_it_recurs():
    run = after(EPOCH)
    assert spent(run.tables())["stalled"] == 300
    for gap in EPOCH:
        run.step(gap)
    assert "stalled" not in spent(run.tables())


@pytest.mark.parametrize(("message", "seconds"), [("[FailurePolicy] RAISE", 600), (None, None)])
def test_a_silence_at_the_end_is_a_stall_unless_the_run_succeeds(message, seconds):
    run = after([2] * 10)
    run.now += 600
    run.stop(message)
    tables = run.tables(10)
    assert spent(tables).get("stalled") == seconds and not list(find_alerts(tables, run.now))


def test_the_users_own_limit():
    assert after([], stall_after=60).row(1000).stalled_since is None
    run = after([2] * 10, stall_after=600)
    assert run.row(599).stalled_since is None and run.row(2).stalled_since is not None
    run = after(EPOCH * 2, stall_after=60)
    assert spent(run.tables())["stalled"] == 600 and run.row(61).stalled_since is not None


@pytest.mark.parametrize("value", [0, -1, "600", True, float("nan"), float("inf"), 10**400])
def test_a_limit_that_cannot_be_used_is_refused(value):
    with pytest.raises(ipyray.IpyrayError, match="stall_after="):
        ipyray.watch(stall_after=value)


def test_a_recording_keeps_the_stalls_that_were_found():
    with pytest.raises(ipyray.IpyrayError, match="stall_after="):
        ipyray.alerts(ipyray.replay(), stall_after=5)


@pytest.mark.parametrize(
    ("late", "ranks", "seconds"),
    [
        (lambda _: {2: 4}, (2,), 4),
        (lambda _: {1: 0.02, 2: 3, 3: 4}, (2, 3), 3.98),
        (lambda _: {2: 0.2}, (), None),  # it costs little
        (lambda step: {step % 4: 4}, (), None),
        (lambda step: {0: 4 * (step % 3 == 0)}, (), None),
    ],
)
def test_ranks_that_are_always_late(late, ranks, seconds):
    run = ScriptedRun()
    for step in range(20):
        run.step(6, late=late(step))
    tables = run.tables()
    (row,) = tables.rows(TrainRun)
    assert (row.late_ranks, row.late_seconds) == (ranks, seconds)
    assert [x.kind for x in find_alerts(tables, run.now)] == ["slow_rank"] * bool(ranks)
    assert tables.rows(TrainWorker)[2].lateness == tuple(late(x).get(2, 0) for x in range(8, 20))


def test_a_lost_task_record_does_not_make_a_rank_late():
    run = ScriptedRun(2)
    for step in range(12):
        run.now += 5
        run.arrive(dict.fromkeys((0, 1) if step % 3 else (step % 2,), run.now), end=run.now)
    assert set(run.tables().rows(TrainWorker)[1].lateness) == {0}


def test_work_that_is_redone_after_a_stall_and_a_failure():
    run = ScriptedRun()
    for step in range(10):
        run.step(10, path=f"/runs/{step}" if step in (2, 6) else None)
    run.now += 200
    run.stop()
    run.start()
    tables = run.tables(50)
    assert [x.resumed_from for x in tables.rows(TrainAttempt)] == [None, "/runs/6"]
    expected = {"waiting": 2, "starting": 1, "running": 50, "failed": 71}
    assert spent(tables) == expected | {"redone": 30, "stalled": 200}
    assert tables[TrainCost]["run", "failed"].saved_seconds == 70
    assert [x.kind for x in tables.rows(TrainSetback)] == ["redone", "stalled"]


def test_without_checkpoints_it_is_unknown_what_is_redone():
    run = after([10] * 5)
    run.stop()
    run.start()
    tables = run.tables()
    assert spent(tables)["failed"] == 51 and not tables[TrainSetback]


def test_a_rank_whose_record_ray_dropped_is_not_blamed():
    run = after([2] * 10)
    run.arrive(dict.fromkeys([0, 1, 2], run.now + 2))
    assert run.row(100).late_ranks == (3,)
    run.reports.barriers.forget({"41"})  # the call of rank 1, after ten rounds of four
    assert (run.row().stall_kind, run.row().late_ranks) == ("unknown", ())
