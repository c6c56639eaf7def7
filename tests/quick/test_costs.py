"""The arithmetic of costs(), on constructed recordings."""

import json
import math
import random
from datetime import datetime, timedelta, timezone

import pandas as pd
import pytest
from pytest import approx
from typer.testing import CliRunner

import ipyray
from ipyray._cli import commands
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import PackedTable
from ipyray.backends.monitor import recorder
from ipyray.backends.monitor.costs import recorded_bill, recorded_cost_rows
from ipyray.backends.recording import writing
from ipyray.backends.recording.redaction import Redactor
from ipyray.backends.subjects.costs import meter, wording
from ipyray.backends.subjects.costs.bill import COLUMNS_BY
from ipyray.backends.subjects.jobs.holdings import SUPERVISOR
from ipyray.backends.subjects.resources.schema import Device
from tests.quick.test_staleness import in_a_fork
from tests.support import staged
from tests.support.recordings import KEPT, START, stepped
from tests.support.staged import node_type
from tests.support.staged_costs import INDEX, PRICES, TRAIN, actor, group, hour, job, node, task
from tests.support.waiting import eventually

FIGURES = ["cpu_hours", "gpu_hours", "idle_gpu_hours", "cost"]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return hour(tmp_path_factory.mktemp("costs") / "hour.ipyray")


def by_holder(frame, columns, key="job_id"):
    """By the key of a row whose holder is known, and otherwise by `holder`."""
    names = frame[key].fillna("none").where(frame.holder == "known", frame.holder)
    assert names.is_unique
    return dict(zip(names, frame[columns].to_numpy().tolist(), strict=True))


def seconds_held(rows_at, column="cpu_hours", seconds=60):
    with stepped() as (monitor, show):
        for second in range(seconds + 1):
            show(list(rows_at(second)), START + second)
        frame = ipyray.costs(monitor)
        assert list(frame[column]) == approx(
            [getattr(row, column) for row in recorded_bill(monitor._recorded()).rows]
        )
        return {k: round(3600 * x, 3) for k, x in by_holder(frame, column).items() if x}


def stale(table):
    return Source(table=table, via="gcs", as_of=START, complete=True, problem="x", stale=True)


def test_each_job_pays_for_what_it_held_once(path):
    frame = ipyray.costs(path, prices=PRICES)
    assert list(frame) == [
        *("job_id", "name", "session", "holder", "cpu_hours", "gpu_hours"),
        *("idle_gpu_hours", "unmeasured_gpu_hours", "cost"),
    ]
    assert list(frame.name[:2]) == ["train", "index"]
    assert by_holder(frame, FIGURES) == {
        TRAIN: approx([2, 4, 2, 16]),
        INDEX: approx([1.5, 0.25, 0, 1 + 0.75]),
        "unknown": approx([0, 1, 0, 4]),
        "nobody": approx([14.5, 2.75, 0, 11 + 0.25]),
    }
    assert list(frame.unmeasured_gpu_hours) == approx([2, 0.25, 1, 0])
    assert (frame.attrs["watched_seconds"], frame.attrs["unwatched_seconds"]) == (3600, 0)


@pytest.mark.parametrize("by", COLUMNS_BY)
def test_the_rows_add_up_to_the_cluster(path, by):
    assert list(ipyray.costs(path, by, PRICES)[FIGURES].sum()) == approx([18, 8, 2, 33])


def test_pools_users_and_node_types(path):
    rest = {"none": 0.25, "unknown": 1, "nobody": 2.75}
    assert by_holder(ipyray.costs(path, "pool"), "gpu_hours", "pool") == {"policy": 4, **rest}
    assert by_holder(ipyray.costs(path, "user"), "gpu_hours", "user") == {"ada": 4, **rest}
    types = ipyray.costs(path, "node_type", PRICES)
    assert types.groupby("node_type").cost.sum().to_dict() == approx({"h100": 32, "cpu": 1})
    assert not types.duplicated(["node_type", "holder"]).any()


def test_a_window_may_cut_between_readings(path):
    end = datetime.fromtimestamp(START + 1841, timezone.utc)
    for frame in (
        ipyray.costs(path, start=1751, end=end),
        ipyray.costs(path, start=timedelta(seconds=-1849), end=end.isoformat()),
        ipyray.costs(ipyray.replay(path, start=1751, end=1841)),
    ):
        gpus = by_holder(frame, "gpu_hours")
        assert (gpus[TRAIN], gpus[INDEX]) == approx((4 * 90 / 3600, 0.5 * 41 / 3600))


def test_a_part_of_a_recording_tells_nothing_of_the_rest(path):
    part = ipyray.replay(path, end=1790)._recorded()
    rows = recorded_cost_rows(part, 0, None, lambda: True)
    assert {x.job_id for x in rows["cost_accounts"]} == {TRAIN, None}


def test_names_can_be_redacted(path):
    part = ipyray.replay(path)._recorded()
    text = repr(recorded_cost_rows(part, 0, Redactor(), lambda: True))
    assert not [x for x in ("'train'", "'index'", "'ada'", "'policy'", "'h100'") if x in text]
    assert recorded_bill(part).rows[0].name == "train"


@pytest.mark.parametrize(
    ("window", "watched", "unwatched"),
    [
        ({"start": -4000}, 3600, 400),
        ({"start": 3000, "end": 4000}, 600, 400),
        ({"start": START - 50, "end": START + 3650}, 3600, 100),
        ({"end": "2027-01-15 10:00:00 UTC"}, 3600, 3600),
        ({"start": 5000, "end": 6000}, 0, 1000),
    ],
)
def test_a_window_outside_the_recording_is_stated(path, window, watched, unwatched):
    with pytest.warns(UserWarning, match="watched"):
        frame = ipyray.costs(path, **window)
    assert (frame.attrs["watched_seconds"], frame.attrs["unwatched_seconds"]) == (
        watched,
        unwatched,
    )
    assert frame.gpu_hours.sum() == approx(8 * watched / 3600)


@pytest.mark.parametrize("seconds", [30, 900])
def test_a_gap_is_stated_and_not_counted(tmp_path, seconds):
    with pytest.warns(UserWarning, match="not watched"):
        frame = ipyray.costs(hour(tmp_path / "gap.ipyray", missing=range(601, 600 + seconds)))
    assert frame.attrs["unwatched_seconds"] == seconds
    assert by_holder(frame, "gpu_hours")[TRAIN] == approx(4 - 4 * seconds / 3600)


def test_stale_readings_and_a_restart_are_not_counted():
    def rows(name):
        return [job(TRAIN, name), *node("a", CPU=(2, 1)), *actor("x", "a", TRAIN, {"CPU": 1})]

    with stepped() as (monitor, show):
        for second in range(41):
            problem = Problem.of("disconnected") if second in (11, 12) else None
            extra = [stale("node_resources")] * (second == 20)
            session = "old" if second <= 30 else "new"
            show([*rows(session), *extra], START + second, session, problem)
        with pytest.warns(UserWarning, match="not watched"):
            frame = ipyray.costs(monitor)
    assert frame.attrs["unwatched_seconds"] == 3 + 2 + 1
    jobs = frame[frame.job_id == TRAIN]
    assert list(jobs.name) == list(jobs.session) == ["old", "new"]
    assert list(3600 * jobs.cpu_hours) == approx([25, 9])


def test_a_snapshot_has_no_hours(path):
    with pytest.warns(UserWarning, match="no history"):
        frame = ipyray.costs(ipyray.replay(path).snapshot(), prices=PRICES)
    assert (len(frame), frame.attrs["watched_seconds"]) == (0, 0)
    assert frame.dtypes.equals(ipyray.costs(path).dtypes)


def test_a_task_counts_for_when_it_ran_though_ray_reports_it_late():
    def rows_at(second):
        yield from node("a", CPU=(1, int(10 <= second < 50)))
        known = second - 2
        if known >= 10:
            yield task("first", "a", TRAIN, 9.5, 29.5 if known >= 30 else None)
        if known >= 30:
            yield task("second", "a", INDEX, 29.5, 49.5 if known >= 50 else None)

    assert seconds_held(rows_at) == {TRAIN: 20, INDEX: 20, "nobody": 20}


@pytest.mark.parametrize(("held_until", "unknown"), [(31, {}), (40, {"unknown": 9})])
def test_a_node_may_report_one_reading_later_than_the_lists(held_until, unknown):
    def rows_at(second):
        yield from node("a", GPU=(1, int(11 <= second < held_until)))
        yield from group("g", "a", TRAIN, (1, 0)) if 10 <= second < 30 else ()

    assert seconds_held(rows_at, "gpu_hours") == {TRAIN: 20, "nobody": 71 - held_until, **unknown}
    assert seconds_held(rows_at, "idle_gpu_hours") == {TRAIN: 20}


def test_what_ray_does_not_tell_has_no_holder():
    held = [*node("a", CPU=(4, 3)), *actor("x", "a", TRAIN, {"CPU": 1})]
    running = task("t", "a", INDEX, 0)
    assert seconds_held(lambda _: held) == {TRAIN: 60, "unknown": 120, "nobody": 60}
    assert seconds_held(lambda _: [*held, stale("actors")]) == {"unknown": 180, "nobody": 60}
    assert seconds_held(lambda _: [*held, running, stale("tasks")])[INDEX] == 11
    ended = job(INDEX, state="FINISHED", end_time=START + 20)
    assert seconds_held(lambda _: [*held, running, ended])[INDEX] == 20


def test_tasks_that_gave_up_their_cpus_are_not_charged_for_them():
    held = [*node("a", CPU=(4, 3)), *actor("x", "a", "03000000", {"CPU": 1})]
    ours = [task(name, "a", TRAIN, 0) for name in "abc"]
    rest = {"03000000": 60, "nobody": 60}
    assert seconds_held(lambda _: [*held, *ours]) == {TRAIN: 120, **rest}
    both = [*held, *ours[:2], task("d", "a", INDEX, 0)]
    assert seconds_held(lambda _: both) == {TRAIN: 60, "unknown": 60, **rest}


def test_waiting_and_dead_work_holds_nothing_and_a_lost_node_costs_nothing():
    def rows_at(second):
        yield from node("a", CPU=(2, 0))
        yield from actor("waits", None, TRAIN, {"CPU": 1}, state="PENDING_CREATION")
        yield from group("waits", None, TRAIN, (1, 0))
        yield from actor("lost", "b", INDEX, {"CPU": 1})
        yield from node("b", CPU=(1, 1)) if 10 <= second < 25 else ()

    assert seconds_held(rows_at) == {INDEX: 15, "nobody": 120}


def test_a_submitted_job_pays_for_its_entrypoint_also_before_it_has_an_id():
    def rows_at(second):
        yield from node("a", CPU=(1, 1))
        yield from actor(f"{SUPERVISOR}nightly", "a", TRAIN, {"CPU": 1})
        yield job(INDEX if second > 20 else "nightly", submission_id="nightly")

    assert seconds_held(rows_at) == {INDEX: 60}


@pytest.mark.parametrize(
    ("rows", "idle"),
    [
        ([*group("g", "a", TRAIN, (2, 0.5))], 1.5),
        ([*group("g", "a", TRAIN, (2, None))], 0),
        ([*group("g", "a", TRAIN, (1, 0.25), (1, 0), framework="verl")], 1),
        (
            [
                *group("g", "a", TRAIN, (2, 0), occupied=True),
                *actor("x", "a", TRAIN, {}, placement_group_id="g", borrows_device=True),
            ],
            0,
        ),
        ([*actor("x", "a", TRAIN, {"GPU": 2}, gpu_ids=(0, 1))], 0),
        (
            [
                *actor("x", "a", TRAIN, {"GPU": 2}, gpu_ids=(0, 1)),
                Device(node_id="a", kind="GPU", device_index=0, utilization=90),
                Device(node_id="a", kind="GPU", device_index=1, utilization=0, idle_since=START),
            ],
            1,
        ),
    ],
)
def test_a_gpu_is_idle_only_if_that_is_known(rows, idle):
    rows = [*node("a", GPU=(2, 2)), *rows]
    assert seconds_held(lambda _: rows, "idle_gpu_hours", 1).get(TRAIN, 0) == idle
    unmeasured = 0 if any(isinstance(x, Device) for x in rows) else 2 - idle
    assert seconds_held(lambda _: rows, "unmeasured_gpu_hours", 1).get(TRAIN, 0) == unmeasured


def test_a_missing_price_is_null_and_a_misspelt_type_gets_a_hint(path):
    assert ipyray.costs(path).cost.isna().all()
    with pytest.warns(UserWarning, match="price") as caught:
        frame = ipyray.costs(path, prices={"h100": 32, "cpus": 2})
    assert "Did you mean 'cpu'" in str(caught[0].message)
    assert frame.attrs["unpriced_types"] == ["cpu"]
    assert list(frame.cost) == approx([16, math.nan, 4, math.nan], nan_ok=True)
    assert ipyray.costs(path, prices={"h100": 32, "*": 2}).cost.sum() == approx(33)


def test_nodes_with_no_type_other_devices_or_no_cpus_have_a_price_too():
    rows = [*node("head"), *node("a", CPU=(8, 0), TPU=(4, 1)), *actor("x", "a", TRAIN, {"TPU": 1})]
    rows += node_type(None, running=2)
    with stepped() as (monitor, show):
        for second in (0, 12, 24, 36):
            show(rows, START + second)
        costs = by_holder(ipyray.costs(monitor, prices=100), "cost")
        with pytest.warns(UserWarning, match="no type"):
            assert ipyray.costs(monitor, prices={"h100": 1}).attrs["unpriced_types"] == [None]
    assert costs == approx({TRAIN: 0.25, "nobody": 1.75})


@pytest.mark.parametrize(
    "arguments",
    [
        *({"prices": {"h100": x}} for x in ("32", -1, math.nan, math.inf, True, None, 10**400)),
        *({"prices": x} for x in ("h100", [32], {None: 1}, True, -1)),
        *({"by": x} for x in ("jobs", None, ["job"])),
        *({"start": x} for x in ("noon", [], math.nan, -1e12, 1e30, pd.NaT)),
        {"start": 20, "end": 10},
        {"price": 1},
        {"token": "secret"},
    ],
    ids=lambda x: str(x)[:40],
)
def test_bad_arguments_are_refused(path, arguments):
    with pytest.raises(ipyray.IpyrayError):
        ipyray.costs(path, **arguments)


@pytest.mark.parametrize("file", [KEPT / "v1.ipyray", None], ids=["first release", "demo"])
def test_real_recordings_add_up_to_their_history(file):
    replay = ipyray.replay(file)
    past, frame = replay.history(), ipyray.costs(replay)
    past = past[(past.resource == "GPU") & (past.time < past.time.max())]
    hours = past[["total", "free"]].mul(past.span.dt.total_seconds() / 3600, axis=0).sum()
    assert frame.gpu_hours.sum() == approx(hours.total, rel=0.01)
    gpus = by_holder(frame, "gpu_hours")
    assert gpus["nobody"] == approx(hours.free, rel=0.02)
    assert gpus["unknown"] < 0.01 * hours.total


def test_a_long_watch_keeps_few_steps_and_all_its_hours(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_KEPT", 2000)
    monkeypatch.setattr(writing, "SEGMENT_BYTES", 20_000)
    picks = random.Random(0)
    held = [picks.randrange(9) for _ in range(2000)]
    with stepped() as (monitor, show):
        for second, cpus in enumerate(held):
            show(list(node("a", CPU=(8, cpus))), START + second)
        assert monitor._recorder.has_dropped
        assert max(map(len, monitor._recorder.costs.ledger().steps)) < 600
        for window in ({}, {"start": 333, "end": 1501}):
            frame = ipyray.costs(monitor, **window)
            start, end = (
                round(pd.Timestamp(frame.attrs[x]).timestamp() - START) for x in ("start", "end")
            )
            assert 0 <= window.get("start", 0) - start <= 64
            assert 0 <= window.get("end", 1999) - end <= 16
            assert 3600 * by_holder(frame, "cpu_hours")["unknown"] == approx(sum(held[start:end]))


def busy(second):
    """Short tasks of two jobs, which Ray reports two seconds late. One job is named at the end."""
    yield job(TRAIN, "train" if second > 590 else None)
    yield from node("a", CPU=(8, 1 + second % 3))
    for start in range(max(1, second - 8), second - 1):
        owner = (TRAIN, INDEX)[start % 2]
        yield task(str(start), "a", owner, start - 0.5, start + 0.5, cpus=1 + start % 3)


def test_a_monitor_agrees_with_its_recording_and_seldom_reads_it(tmp_path, monkeypatch):
    def agree(**window):
        live, saved = (ipyray.costs(x, prices=1, **window) for x in (monitor, replay))
        pd.testing.assert_frame_equal(live, saved)
        assert live.attrs == saved.attrs

    with stepped() as (monitor, show):
        for second in range(600):
            show(list(busy(second)), START + second)
            if second % 50 == 49:
                ipyray.costs(monitor)  # asking must not change what is counted
        replay = ipyray.replay(monitor.save(tmp_path / "run.ipyray"))
        assert monitor._recorder.costs.ledger().exact_time(START + 203) < START + 203
        agree(start=203, end=301)
        monkeypatch.delattr(recorder.Recorder, "recorded")
        agree()
        agree(start=-60)


def test_an_error_in_the_meter_is_unwatched_time_and_stops_nothing(monkeypatch):
    with stepped() as (monitor, show):
        for second in range(61):
            with monkeypatch.context() as patch:
                if second == 30:
                    patch.setattr(meter, "shares", None)
                    patch.setattr(monitor._watcher, "listeners", [monitor._recorder._add_reading])
                show(list(node("a", CPU=(8, 2 if second < 27 else 4))), START + second)
                assert monitor._recorder.costs.tables().size  # as a view asks for them
        with pytest.warns(UserWarning, match="not watched"):
            frame = ipyray.costs(monitor)
    assert frame.attrs["unwatched_seconds"] == 4
    assert 3600 * by_holder(frame, "cpu_hours")["unknown"] == approx(2 * 27 + 4 * 29)


@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_a_fork_in_the_middle_of_an_update_gives_the_same_hours():
    with stepped() as (monitor, show):
        for second in range(11):
            show(list(node("a", CPU=(360, 0))), START + second)
        with monitor._recorder.costs._lock:
            hours, given = in_a_fork(lambda: ipyray.costs(monitor).cpu_hours.sum())
            in_a_fork(monitor.close)
    assert hours == approx(1)
    assert "inherited through a fork" in given[0]


def test_the_kernel_counts_the_same_without_unpacking_large_tables():
    rows = [
        *node("a", "h100", GPU=(8, 4)),
        *group("g", "a", TRAIN, (4, 1)),
        task("t", "a", INDEX, 0),
    ]
    with staged.staged([*rows, *actor("x", "a", INDEX, {"CPU": 0})], interval=0.1) as monitor:
        eventually(lambda: monitor._recorder.count > 40)
    tables = monitor._watcher.watched.tables.by_name
    for name in ("actors", "tasks", "bundles", "node_resources"):
        assert isinstance(tables[name], PackedTable)
        assert "unpacked" not in vars(tables[name])
    live, recorded = ipyray.costs(monitor), recorded_bill(monitor._recorded()).rows
    assert list(live.idle_gpu_hours) == approx([x.idle_gpu_hours for x in recorded])
    assert live.idle_gpu_hours[0] == approx(0.75 * live.gpu_hours[0])


def run(*arguments):
    return CliRunner().invoke(commands, ["costs", *map(str, arguments)], catch_exceptions=False)


def test_the_command_prints_the_frame_and_what_was_not_watched(path):
    arguments = path, "--by", "user", "--price", "h100=32", "--price", "2", "--start", "-4000"
    printed = json.loads(run(*arguments, "--json").stdout)
    assert (printed["watched_seconds"], printed["unwatched_seconds"]) == (3600, 400)
    assert [(x["user"], x["holder"], x["cost"]) for x in printed["costs"]] == [
        ("ada", "known", 16),
        (None, "known", 1.75),
        (None, "unknown", 4),
        (None, "nobody", 11.25),
    ]
    lines = [line.split() for line in run(*arguments).stdout.splitlines()]
    assert ["ada", "4.00", "2.00", "2.00", "16.00"] in lines
    assert ["8.00", "2.00", "18.00", "33.00"] in [line[-4:] for line in lines]
    assert any("watched." in line for line in lines)


def test_the_command_prints_no_false_zero_and_no_part_as_a_whole(path):
    printed = run(path, "--by=node_type", "--end=1801", "--price=32").stdout
    (cpu,) = (x.split() for x in printed.splitlines() if x.startswith("Held: cpu"))
    assert cpu[2:] == ["0.00", "0.00", "<0.01", "0.01"]
    assert wording.PRICE_NOTE in printed


@pytest.mark.parametrize("option", ["--price=h100", "--price=a=nan", "--by=jobs", "--duration=1m"])
def test_the_command_refuses_bad_options(path, option):
    with pytest.raises(ipyray.IpyrayError):
        run(path, option)
