"""`ipyray record` on a real cluster that has a token, and secrets in its environments."""

import gzip
import os
import signal
import subprocess
import sys
import time

import pandas as pd
import pytest

import ipyray
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import Plan
from ipyray.backends.subjects.registry import FRAMES
from tests.support.driver import Driver
from tests.support.frames import rows
from tests.support.waiting import eventually, soon

TOKEN = "t0ken-s3cr3t"
MAIN = [sys.executable, "-c", "from ipyray._cli import main; main()"]


@pytest.fixture(scope="module")
def cluster():
    plan = Plan(name="recorded", head={"CPU": 4, "GPU": 2}, autoscaler="none", token=TOKEN)
    with LocalCluster(plan) as running, Driver(running.environment) as driver:
        driver.run(f"""
            ray.init({running.address!r}, runtime_env={{"env_vars": {{"JOB": "s3cr3t"}}}})
            held = holder(name="held", num_gpus=1, runtime_env={{"env_vars": {{"A": "s3cr3t"}}}})
            ray.get(held.gpus.remote())
        """)
        running.driver = driver
        yield running


def record(cluster, path, *flags):
    command = [*MAIN, "record", cluster.address, "-o", path, *flags]
    environment = {**os.environ, "RAY_AUTH_TOKEN": TOKEN}
    return subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)


def test_replayed_frames_equal_the_live_ones_and_hold_no_secret(cluster, tmp_path):
    options = {"token": TOKEN, "headers": {"Cookie": "login=s3cr3t"}, "interval": 0.2}
    with ipyray.watch(cluster.address, record=tmp_path / "run", **options) as monitor:
        before = monitor.snapshot()
        cluster.driver.run("group = placement_group([{'GPU': 3}], name='large')")

        @soon(monitor)
        def after(snap):
            assert rows(ipyray.explain(snap), "name") == ["large"]

    replay = ipyray.replay(tmp_path / "run")
    for live in (before, after):
        for name in FRAMES:
            replayed = getattr(replay.snapshot(at=live.time), name)
            pd.testing.assert_frame_equal(replayed, getattr(live, name))
    pd.testing.assert_frame_equal(replay.history("nodes"), monitor.history("nodes"))
    text = gzip.decompress((tmp_path / "run").read_bytes())
    assert b'"held"' in text and b"s3cr3t" not in text


def test_the_command_records_for_a_time_and_reports(cluster, tmp_path):
    process = record(cluster, path := tmp_path / "run.ipyray", "--duration", "2s", "--redact")
    told = process.communicate()[1]
    assert process.returncode == 0 and "1/2 GPUs" in told and "Recorded " in told
    assert rows(ipyray.snapshot(path).actors, "gpu_ids", name="held") == []
    again = record(cluster, path)
    assert "exists already" in again.communicate()[1] and again.returncode == 1
    subprocess.run([*MAIN, "report", path, "-o", tmp_path / "run.html"], check=True)
    assert (tmp_path / "run.html").stat().st_size > 100_000


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_a_recorder_that_is_ended_leaves_a_sound_file(cluster, tmp_path, ending):
    with record(cluster, path := tmp_path / "run.ipyray", "--interval=0.2") as process:
        eventually(lambda: path.exists() and path.read_bytes().count(b"\x1f\x8b\x08") > 2)
        process.send_signal(ending)
        while ending == signal.SIGTERM and process.poll() is None:  # as Slurm and a script both do
            time.sleep(0.01)
            process.send_signal(ending)
        process.communicate()
    assert process.returncode == (-ending if ending == signal.SIGKILL else 0)
    assert len(ipyray.replay(path).history().time.unique()) > 1
    assert rows(ipyray.snapshot(path).actors, "state", name="held") == ["ALIVE"]
