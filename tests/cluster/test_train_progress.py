"""Metrics, checkpoints, stalls and slow ranks of real Train runs, two of them with PyTorch."""

import math
import subprocess
import sys
from pathlib import Path

import pytest

import ipyray
from tests.support.frames import one, rows
from tests.support.fronts import forward
from tests.support.problems import problem_codes
from tests.support.waiting import soon

TORCH = Path(__file__).parents[2] / ".venv" / "torch"
RUNS = """
import os, pathlib, sys, tempfile, threading
import numpy as np
from ray import train
from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

home = pathlib.Path(os.environ["HOME"])

def steps(name):
    '''Rank 1 hangs while a file of this name exists: in "early" before the all-reduce.'''
    sys.path.append(TORCH)  # here only, since Ray's other processes would import it too
    import torch
    rank = train.get_context().get_world_rank()
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    store = f"file://{home}/{name}.store"
    torch.distributed.init_process_group("gloo", store, world_size=2, rank=rank)
    while True:
        while rank == 1 and name == "early" and (home / name).exists():
            time.sleep(0.2)
        torch.distributed.all_reduce(total := torch.ones(1))
        time.sleep(1.5 if rank == 1 and name == "slow" else 0.5)
        while rank == 1 and name == "slow" and (home / name).exists():
            time.sleep(0.2)
        train.report({"total": total.item()})

def evaluates():
    for step in range(10):
        while step == 8 and not (home / "evaluated").exists():
            sum(range(100_000))
        time.sleep(0.5)
        train.report({"step": step})

def fails():
    for step in range(3):
        kind = np.float64 if step == 1 else np.float32  # Train cannot save a checkpoint's float32
        metrics = {"loss": kind(1 / 2**step), "norm": float("nan"), "eval": {"step": step}}
        with tempfile.TemporaryDirectory() as folder:
            saved = train.Checkpoint(folder) if step == 1 else None
            train.report(metrics | {"note": "a, 'b': 1}", "password": 123456}, saved)
    raise ValueError("boom")

def start(name, loop, workers, retries=0):
    policy = train.FailureConfig(retries)
    config = train.RunConfig(name=name, storage_path=str(home / "out"), failure_config=policy)
    scaling = train.ScalingConfig(num_workers=workers, use_gpu=True)
    trainer = DataParallelTrainer(loop, scaling_config=scaling, run_config=config)
    threading.Thread(target=trainer.fit, daemon=True).start()

os.environ["RAY_TRAIN_WORKER_GROUP_START_TIMEOUT_S"] = "600"
start("early", lambda: steps("early"), 2)
start("slow", lambda: steps("slow"), 2)
start("fails", fails, 1, retries=1)
"""


@pytest.fixture(scope="module")
def addresses(driver):
    assert TORCH.is_dir(), "PyTorch is missing. Run scripts/setup-torch."
    found = driver.run(f"""
        TORCH = {str(TORCH)!r}
        info = ray.init(num_cpus=4, num_gpus=6, object_store_memory=2**27)
        info.address_info["gcs_address"], info.dashboard_url
    """)
    driver.run(RUNS)
    return found


@pytest.fixture(scope="module")
def monitor(addresses):
    with ipyray.watch(addresses[0], interval=0.5) as watching:
        yield watching


@pytest.fixture(scope="module")
def remote(addresses):
    """It has only the dashboard's port."""
    with forward(addresses[1]) as place, ipyray.watch(f"http://{place}") as watching:
        yield watching


def run_of(snap, name):
    return {"run_id": one(snap.train_runs, "run_id", name=name)}


def place_of(snap, name, rank):
    node_id, (gpu,) = one(
        snap.train_workers, "node_id", "gpu_ids", world_rank=rank, **run_of(snap, name)
    )
    return f"rank {rank} ({one(snap.nodes, 'name', node_id=node_id)}, GPU {gpu})"


def test_case_c6_metrics_checkpoints_and_the_failure_of_a_run(monitor, remote):
    for watching in (monitor, remote):

        @soon(watching, 240)
        def snap(snap):
            assert one(snap.train_runs, "status", name="fails") == "ERRORED"
            assert len(rows(snap.train_metrics, "value", **run_of(snap, "fails"))) == 2 * 3 * 3

        run = run_of(snap, "fails")
        metrics = snap.train_metrics
        assert rows(metrics, "value", metric="loss", attempt=2, **run) == [1, 0.5, 0.25]
        assert rows(metrics, "value", metric="eval/step", **run) == [0, 1, 2] * 2
        assert set(rows(metrics, "value", "not_finite", metric="norm", **run)) == {(None, "nan")}
        assert rows(snap.train_checkpoints, "attempt", "report", **run) == rows(
            metrics, "attempt", "report", metric="loss", value=0.5, **run
        )
        path, time = one(snap.train_checkpoints, "path", "time", attempt=1, **run)
        assert Path(path).is_dir()
        assert rows(snap.train_attempts, "resumed_from", **run) == [None, path]
        start, end = one(snap.train_setbacks, "start_time", "end_time", kind="redone", **run)
        assert start == time and end >= max(rows(metrics, "time", attempt=1, **run))
        seconds = one(snap.train_costs, "seconds", spent_on="redone", **run)
        assert seconds == pytest.approx((end - time).total_seconds(), abs=0.01)
        assert one(ipyray.failures(snap), "kind", "error_type") == ("train_run", "ValueError")
        assert one(ipyray.alerts(snap), "severity", "name", kind="failure") == ("error", "fails")


def test_case_c10_a_rank_that_is_always_late(monitor, remote):
    for watching in (monitor, remote):

        @soon(watching, 240)
        def snap(snap):
            assert one(snap.train_runs, "late_ranks", "stalled_since", name="slow") == ((1,), None)
            assert one(snap.train_runs, "late_seconds", name="slow") == pytest.approx(1, abs=0.5)
            assert one(snap.train_runs, "late_ranks", "stalled_since", name="early") == ((), None)
            assert len(rows(snap.train_metrics, "value", **run_of(snap, "early"))) > 5

        severity, message = one(ipyray.alerts(snap), "severity", "message", kind="slow_rank")
        assert severity == "warning" and place_of(snap, "slow", 1) in message
        assert set(rows(snap.train_metrics, "value", metric="total")) == {2}


def test_case_c9_a_rank_hangs_before_or_after_an_all_reduce(addresses, monitor, remote, tmp_path):
    flags = [Path.home() / name for name in ("early", "slow")]
    soon(monitor)(lambda snap: one(snap.train_metrics, "value", report=6, **run_of(snap, "slow")))
    for flag in flags:
        flag.touch()
    for watching in (remote, monitor):

        @soon(watching, 240)
        def snap(snap):
            found = snap.train_runs, "status", "stall_kind", "late_ranks"
            assert one(*found, name="early") == ("RUNNING", "before_report", ())
            assert one(*found, name="slow") == ("RUNNING", "waiting_for_ranks", (1,))

    for name in ("early", "slow"):
        run = run_of(snap, name)
        since, last = one(snap.train_runs, "stalled_since", "last_report_time", **run)
        assert since == last == max(rows(snap.train_metrics, "time", **run))
        assert one(snap.train_setbacks, "kind", "start_time", end_time=None, **run) == (
            "stalled",
            since,
        )
        seconds, hours = one(snap.train_costs, "seconds", "gpu_hours", spent_on="stalled", **run)
        assert seconds > 10 and math.isclose(hours, 2 * seconds / 3600, abs_tol=1e-5)
        assert since in rows(snap.events, "time", kind="run_stalled", actor_id=run["run_id"])
    assert problem_codes(snap, "train_metrics") == set()
    place = place_of(snap, "slow", 1)
    for source in (snap, ipyray.replay(monitor.save(tmp_path / "saved.ipyray"))):
        assert place in one(ipyray.alerts(source), "message", kind="stalled", name="slow")

    # A single reading finds the stall too, unless the user's own limit is not reached.
    command = [sys.executable, "-c", "from ipyray._cli import main; main()", "status", addresses[0]]
    text = subprocess.check_output(command, text=True)
    assert all(word in text for word in place.split())
    patient = ipyray.snapshot(addresses[0], stall_after=3600)
    assert patient.train_runs.stalled_since.isna().all()

    for flag in flags:
        flag.unlink()

    @soon(monitor)
    def _(snap):
        assert snap.train_runs.stalled_since.isna().all()
        assert "stalled" not in set(ipyray.alerts(snap).kind)


def test_a_first_long_evaluation_is_no_stall(addresses, driver, monitor):
    driver.run('start("evaluates", evaluates, 1)')

    @soon(monitor, 240)
    def _(snap):
        run = run_of(snap, "evaluates")
        assert len(rows(snap.train_metrics, "value", **run)) == 8
        last, usual = one(snap.train_runs, "last_report_time", "report_interval", **run)
        assert (snap.time - last).total_seconds() > 3 * usual + 30  # far past the usual limit
        assert one(snap.train_runs, "stalled_since", **run) is None

    (Path.home() / "evaluated").touch()
