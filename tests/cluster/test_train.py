"""Real Ray Train runs, with its state tracking off and on."""

import contextlib
import os
import signal
from pathlib import Path

import pytest

import ipyray
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.log_route import fetch_log
from ipyray.backends.clients.logs.files import RemoteLog
from ipyray.backends.core.address import parse_address
from ipyray.backends.monitor.locate import locate
from ipyray.backends.monitor.options import Options
from ipyray.backends.subjects.train.tracking import read_tracked_runs
from tests.support.driver import Driver
from tests.support.frames import one, rows
from tests.support.waiting import eventually, soon

FIT = """
import json, os, pathlib
from ray import train
from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

def fit(name, tracked, workers=1, fail=0, retries=0, seconds=0):
    '''The last rank fails `fail` times. Each worker notes what it knows of itself.'''
    folder = pathlib.Path(os.environ["HOME"], name)
    folder.mkdir()

    def loop():
        me = train.get_context()
        facts = [me.get_world_rank(), me.get_local_rank(), me.get_node_rank(), os.getpid()]
        with (folder / str(facts[0])).open("a") as file:
            file.write(json.dumps([*facts, [int(i) for i in ray.get_gpu_ids()]]) + os.linesep)
        train.report({})  # which waits for all ranks
        attempt = len((folder / str(facts[0])).read_text().splitlines())
        if facts[0] == workers - 1 and attempt <= fail:
            raise ValueError("boom <b>")
        time.sleep(seconds)

    os.environ["RAY_TRAIN_ENABLE_STATE_TRACKING"] = str(int(tracked))
    policy = train.FailureConfig(retries)
    config = train.RunConfig(name=name, storage_path=str(folder / "out"), failure_config=policy)
    scaling = train.ScalingConfig(num_workers=workers, use_gpu=True)
    try:
        DataParallelTrainer(loop, scaling_config=scaling, run_config=config).fit()
    except Exception:
        pass
    return [json.loads(line) for path in folder.glob("?") for line in path.read_text().splitlines()]
"""
tracking = pytest.mark.parametrize("tracked", [False, True], ids=["untracked", "tracked"])


@pytest.fixture(scope="module")
def address(driver):
    return driver.run("""
        ray.init(num_cpus=4, num_gpus=6, object_store_memory=2**27).address_info["gcs_address"]
    """)


@pytest.fixture(scope="module")
def monitor(address):
    with ipyray.watch(address, interval=0.2) as watching:
        yield watching


@contextlib.contextmanager
def running(address, runs):
    """Starts the runs at once, each in its own driver. `runs` has their arguments by name."""
    with contextlib.ExitStack() as stack:
        drivers = {}
        for name, arguments in runs.items():
            drivers[name] = stack.enter_context(Driver({**os.environ, "RAY_AUTH_MODE": "token"}))
            drivers[name].start(f"{FIT}\nray.init({address!r})\nfit({name!r}, **{arguments})")
        yield drivers


@pytest.fixture(scope="module")
def noted(address, monitor):
    """Four runs that have ended while they were watched. Gives what their workers noted."""
    runs = {}
    for tracked in (False, True):
        fails = runs[f"fails-{tracked}"] = {"tracked": tracked, "fail": 1}
        runs[f"recovers-{tracked}"] = fails | {"workers": 2, "retries": 1, "seconds": 1}
    with running(address, runs) as drivers:
        yield {name: driver.result() for name, driver in drivers.items()}


def run_of(snap, name):
    return {"run_id": one(snap.train_runs, "run_id", name=name)}


@tracking
def test_a_run_that_fails_once_and_recovers(address, monitor, noted, tracked):
    name = f"recovers-{tracked}"

    @soon(monitor)
    def watched(snap):
        state = one(snap.train_runs, "status", "tracked", "inferred", name=name)
        assert state == ("FINISHED", tracked, not tracked)
        assert set(rows(snap.train_workers, "status", **run_of(snap, name))) == {"DEAD"}

    for snap in (watched, ipyray.snapshot(address)):  # the second begins after the run has ended
        run = run_of(snap, name)
        assert one(snap.train_runs, "status", **run) == "FINISHED"
        assert one(snap.actors, "class_name", actor_id=run["run_id"]) == "TrainController"
        attempts = rows(snap.train_attempts, "attempt", "status", "num_workers", **run)
        assert attempts == [(1, "ERRORED", 2), (2, "FINISHED", 2)]
        assert "ValueError: boom <b>" in one(snap.train_attempts, "detail", attempt=1, **run)
        columns = "world_rank", "local_rank", "node_rank", "pid", "gpu_ids"
        workers = [[*row[:4], list(row[4])] for row in rows(snap.train_workers, *columns, **run)]
        assert sorted(workers) == sorted(noted[name])
        assert all(Path(path).exists() for path in rows(snap.train_workers, "log_path", **run))
        phases = rows(snap.train_phases, "phase", "start_time", "end_time", attempt=1, **run)
        assert [phase for phase, _, _ in phases][:3] == ["waiting", "starting", "running"]
        assert [end for _, _, end in phases[:-1]] == [start for _, start, _ in phases[1:]]
        assert phases[-1][2] == one(snap.train_attempts, "end_time", attempt=1, **run)


@tracking
def test_a_run_that_gives_up(monitor, noted, tracked):
    name = f"fails-{tracked}"

    @soon(monitor)
    def snap(snap):
        assert one(snap.train_runs, "status", "inferred", name=name) == ("ERRORED", False)

    assert "boom" in one(snap.train_runs, "detail", name=name)
    assert rows(snap.train_attempts, "status", **run_of(snap, name)) == ["ERRORED"]


def test_runs_that_wait_run_and_are_aborted(driver, address, monitor):
    endings = {"stopped": signal.SIGINT, "killed": signal.SIGKILL, "tracked": signal.SIGINT}
    runs = {name: {"tracked": name == "tracked", "seconds": 3600} for name in endings}
    assert driver.run("block = placement_group([{'GPU': 6}]); block.wait(60)")
    with running(address, runs) as drivers:

        @soon(monitor)
        def _(snap):
            for name in runs:
                run = run_of(snap, name)
                assert one(snap.train_runs, "status", **run) == "SCHEDULING"
                assert rows(snap.train_attempts, "status", **run)[-1:] == ["PENDING"]
                assert one(snap.placement_groups, "state", pool=name) == "PENDING"

        driver.run("remove_placement_group(block)")

        @soon(monitor)
        def _(snap):
            for name in runs:
                run = run_of(snap, name)
                assert one(snap.train_runs, "status", "end_time", **run) == ("RUNNING", None)
                assert rows(snap.train_phases, "phase", end_time=None, **run) == ["running"]
                actor_id, memory = one(snap.train_workers, "actor_id", "memory_used", **run)
                assert one(snap.actors, "world_rank", actor_id=actor_id) == 0
                assert name != "stopped" or (memory or 0) > 2**20

        for name, ending in endings.items():
            drivers[name].process.send_signal(ending)

        @soon(monitor)
        def snap(snap):
            for name in runs:
                status = one(snap.train_runs, "status", name=name)
                assert status in ("ABORTED", "FINISHED", "ERRORED")

    for name in runs:
        status, inferred = one(snap.train_runs, "status", "inferred", name=name)
        assert status == "ABORTED" and inferred == (name != "tracked")
        assert rows(snap.train_attempts, "status", **run_of(snap, name))[-1] == "ABORTED"


def test_the_dashboard_serves_what_a_remote_watcher_needs(driver, monitor, noted):
    """Here the logs are on disk, so the collector would never take these routes."""
    url = "http://" + driver.run("ray._private.worker.global_worker.node.webui_url")
    client = DashboardClient(parse_address(url), locate(Options(url)))
    client.open()
    snap = soon(monitor)(lambda snap: one(snap.train_workers, "pid", **run_of(snap, "fails-True")))
    run = run_of(snap, "fails-True")
    node_id, path, pid = one(snap.train_workers, "node_id", "log_path", "pid", **run)

    log = RemoteLog(lambda lines: fetch_log(client, node_id, path.partition("/logs/")[2], lines))
    assert list(log.new_lines()) == Path(path).read_bytes().splitlines()
    with Path(path).open("a") as file:
        file.write("one more\n")
    assert list(log.new_lines()) == [b"one more"]

    eventually(lambda: run["run_id"] in read_tracked_runs(client))
    eventually(lambda: read_tracked_runs(client)[run["run_id"]].status == "ERRORED")
    (attempt,) = read_tracked_runs(client)[run["run_id"]].attempts
    assert "boom" in attempt.error and [rank.pid for rank in attempt.ranks] == [pid]
