"""Resizes, lost nodes, Tune and runs that never start; each tracked and untracked at once."""

import contextlib
import os
import sys
import textwrap
from pathlib import Path

import pytest

from tests.support.driver import Driver
from tests.support.frames import one, rows
from tests.support.nodes import cluster_driver
from tests.support.waiting import soon

SHORT = "2 GPUs short: it needs 4, and today's nodes have 2."
FIT = """
import os, pathlib, threading
from ray import train
from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

def trainer(name, loop, scaling, **run):
    storage = os.path.join(os.environ["HOME"], "runs")
    config = train.RunConfig(name=name, storage_path=storage, **run)
    return DataParallelTrainer(loop, scaling_config=scaling, run_config=config)

def until(path):
    def loop():
        while not os.path.exists(path):
            time.sleep(0.2)
    return loop
"""
MODES = {"off": "0", "on": "1"}
NODES = 'add_node("head", num_cpus=8, num_gpus=2, include_dashboard=False)'
NOTICE_NODES = """
coordinator = ray.get_actor("AutoscalingCoordinator", namespace="AutoscalingCoordinator")
ray.get(coordinator._tick.remote())
"""
"""By itself, Ray tells an elastic run of new and lost nodes only every 20 s."""


@pytest.fixture(scope="module")
def cluster():
    with cluster_driver(NODES) as driver:
        yield driver


@pytest.fixture
def fit(cluster):
    """Starts code in two drivers, where `mode` is "off" and "on". They are killed at the end."""
    drivers = []

    def start(code, **variables):
        for mode, switch in MODES.items():
            own = {"RAY_TRAIN_ENABLE_STATE_TRACKING": switch, **variables}
            drivers.append(driver := stack.enter_context(Driver({**os.environ, **own})))
            join = f"ray.init({cluster.address!r}, runtime_env={{'env_vars': {own}}})"
            driver.start(f"{FIT}\nmode = {mode!r}\n{join}\n{textwrap.dedent(code)}")
        return drivers

    with contextlib.ExitStack() as stack:
        yield start


def both(snap, name):
    """The key of each of the two runs, and whether it is tracked."""
    for mode in MODES:
        run_id, tracked = one(snap.train_runs, "run_id", "tracked", name=f"{name}-{mode}")
        assert tracked == (mode == "on")
        yield {"run_id": run_id}, tracked


def test_an_elastic_run_grows_loses_a_node_and_finishes(cluster, monitor, fit, tmp_path):
    pytest.importorskip("ray.train.v2._internal.execution.scaling_policy.elastic")
    code = f"""
        size = {{"num_workers": (1, 2), "resources_per_worker": {{mode: 1}}}}
        scaling = train.ScalingConfig(**size, elastic_resize_monitor_interval_s=2)
        retry = train.FailureConfig(3)
        trainer(f"elastic-{{mode}}", until("{tmp_path}/stop"), scaling, failure_config=retry).fit()
    """
    fit(code, RAY_TRAIN_WORKER_GROUP_START_TIMEOUT_S="5")

    @soon(monitor)
    def _(snap):
        for run, _ in both(snap, "elastic"):
            assert "room for 1 worker" in (one(snap.train_runs, "diagnosis", **run) or "")

    def reach(*attempts):
        @soon(monitor, 180)
        def _(snap):
            cluster.run(NOTICE_NODES)
            for run, _ in both(snap, "elastic"):
                found = rows(snap.train_attempts, "status", "num_workers", **run)
                ran = set(rows(snap.train_workers, "attempt", **run))
                # One may be spent on the lost node, before Train learns that it is gone.
                assert [x for n, x in enumerate(found, 1) if n in ran] == list(attempts)

    more = "resources={'on': 1, 'off': 1}, num_cpus=0"
    cluster.run(f"add_node('first', {more}); None")
    reach(("RUNNING", 1))
    lost = cluster.run(f"second = add_node('second', {more}); second.node_id")
    reach(("FINISHED", 1), ("RUNNING", 2))
    cluster.run("cluster.remove_node(second)")
    reach(("FINISHED", 1), ("ERRORED", 2), ("RUNNING", 1))
    (tmp_path / "stop").touch()
    reach(("FINISHED", 1), ("ERRORED", 2), ("FINISHED", 1))

    @soon(monitor)
    def snap(snap):
        assert one(snap.nodes, "end_time", node_id=lost) is not None
        for run, tracked in both(snap, "elastic"):
            assert one(snap.train_runs, "status", "inferred", **run) == ("FINISHED", not tracked)

    assert one(snap.nodes, "end_time", node_id=lost) > one(
        snap.train_attempts, "start_time", attempt=2, **next(both(snap, "elastic"))[0]
    )
    for run, _ in both(snap, "elastic"):
        assert rows(snap.train_attempts, "lost_node_ids", **run)[:3] == [(), (lost,), ()]
        assert rows(snap.train_phases, "phase", attempt=1, **run)[-1] == "stopping"
        spent = dict(rows(snap.train_costs, "spent_on", "seconds", **run))
        start, end = one(snap.train_runs, "start_time", "end_time", **run)
        assert sum(spent.values()) == pytest.approx((end - start).total_seconds(), abs=0.01)
        assert min(spent[part] for part in ("waiting", "starting", "running", "failed")) > 0


def test_several_runs_under_tune(monitor, fit):
    drivers = fit("""
        from ray import tune
        def trial(config):
            def loop():
                if config["fails"]:
                    raise ValueError("begin " + "detail " * 20_000 + "end")
            name = f"{'bad' if config['fails'] else 'good'}-{mode}"
            trainer(name, loop, train.ScalingConfig(use_gpu=True)).fit()
        space = {"fails": tune.grid_search([False, True])}
        tune.Tuner(trial, param_space=space, run_config=tune.RunConfig(mode, verbose=0)).fit(); None
    """)
    for driver in drivers:
        driver.result()

    @soon(monitor)
    def _(snap):
        for run, tracked in both(snap, "good"):
            assert one(snap.train_runs, "status", "inferred", **run) == ("FINISHED", not tracked)
            assert one(snap.train_attempts, "status", "resources", **run) == (
                "FINISHED",
                {"GPU": 1},
            )
            seconds, hours = one(
                snap.train_costs, "seconds", "gpu_hours", spent_on="running", **run
            )
            assert hours == pytest.approx(seconds / 3600, abs=2e-6)
        for run, _ in both(snap, "bad"):
            status, inferred, error = one(snap.train_runs, "status", "inferred", "detail", **run)
            assert (status, inferred) == ("ERRORED", False)
            assert 49_000 < len(error) <= 50_000 and "Output truncated" not in error
            assert "ValueError: begin detail" in error and error.endswith("detail end")
            assert one(snap.train_attempts, "detail", **run) == error
            assert one(snap.train_costs, "gpu_hours", spent_on="failed", **run) > 0


def test_case_31_too_few_gpus_and_then_a_killed_driver(monitor, fit):
    drivers = fit(
        """
        scaling = train.ScalingConfig(num_workers=4, use_gpu=True)
        trainer(f"short-{mode}", lambda: None, scaling).fit()
        """,
        RAY_TRAIN_WORKER_GROUP_START_TIMEOUT_S="2",
    )

    @soon(monitor)
    def _(snap):
        for run, _ in both(snap, "short"):
            count = len(rows(snap.train_attempts, "attempt", **run))
            assert count >= 3 and one(snap.train_runs, "status", "diagnosis", **run) == (
                "SCHEDULING",
                f"{count} attempts, none started. {SHORT}",
            )
            assert set(rows(snap.train_costs, "gpu_hours", **run)) == {0}

    for driver in drivers:
        driver.process.kill()

    @soon(monitor)
    def _(snap):
        for run, _ in both(snap, "short"):
            assert one(snap.train_runs, "status", "inferred", **run) == ("ABORTED", True)
            assert one(snap.train_runs, "diagnosis", **run).endswith("attempts, none started.")


def test_case_31_slow_start_and_then_a_killed_driver(monitor, fit, tmp_path):
    python, go = tmp_path / "python", tmp_path / "go"
    python.write_text(
        f'#!/bin/sh\nuntil [ -e {go} ]; do sleep 0.2; done\nexec {sys.executable} "$@"\n'
    )
    python.chmod(0o755)
    drivers = fit(
        f"""
        slow, scaling = {{"py_executable": "{python}"}}, train.ScalingConfig(use_gpu=True)
        trainer(f"slow-{{mode}}", until("/never"), scaling, worker_runtime_env=slow).fit()
        """,
        RAY_TRAIN_WORKER_GROUP_START_TIMEOUT_S="5",
    )

    @soon(monitor)
    def _(snap):
        for run, _ in both(snap, "slow"):
            assert "Resources are fine" in (one(snap.train_runs, "diagnosis", **run) or "")

    go.touch()

    @soon(monitor)
    def _(snap):
        for run, _ in both(snap, "slow"):
            assert one(snap.train_runs, "status", "diagnosis", **run) == ("RUNNING", None)
            entrypoint, log = one(snap.train_runs, "entrypoint", "log_path", **run)
            assert entrypoint.endswith("driver.py") and Path(log).exists()
            actor_id, size = one(snap.train_workers, "actor_id", "resources", **run)
            pool, role, source = one(snap.actors, "pool", "role", "rank_source", actor_id=actor_id)
            assert (size, role, source) == ({"GPU": 1}, "worker", "reported")
            assert one(snap.placement_groups, "framework", pool=pool) == "Ray Train"

    for driver in drivers:
        driver.process.kill()

    @soon(monitor)
    def _(snap):
        for run, _ in both(snap, "slow"):
            assert one(snap.train_runs, "status", "inferred", **run) == ("ABORTED", True)
            assert rows(snap.train_attempts, "status", **run)[-1:] == ["ABORTED"]
