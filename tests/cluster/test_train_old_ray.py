"""The oldest Ray logs no reports, so a stall is found from its task records alone."""

import os
import subprocess
import sys
from pathlib import Path

import ipyray
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import Plan
from tests.support.driver import Driver
from tests.support.frames import one
from tests.support.waiting import soon

FIT = """
from ray import train
from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

def loop():
    for step in range(8):
        if step == 7 and train.get_context().get_world_rank() == 1:
            time.sleep(3600)
        train.report({"loss": 0.5})

config = train.RunConfig(name="old", storage_path=os.environ["HOME"])
scaling = train.ScalingConfig(num_workers=2)
DataParallelTrainer(loop, scaling_config=scaling, run_config=config).fit()
"""


def test_a_stall_is_found_and_the_metrics_are_unknown(environments):
    python = environments.old_ray()
    environment = {**os.environ, "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command, root = [python, "-m", __name__], Path(__file__).parents[2]
    with (
        subprocess.Popen(command, cwd=root, env=environment, **pipes) as cluster,
        ipyray.watch(cluster.stdout.readline()) as monitor,
    ):

        @soon(monitor, 180)
        def snap(snap):
            assert one(snap.train_runs, "stall_kind", "late_ranks") == ("waiting_for_ranks", (1,))

    assert snap.train_metrics.empty and snap.train_runs.last_report_time.notna().all()
    source = one(snap.sources, "complete", "problem_codes", table="train_metrics")
    assert source == (False, ("reports_not_logged",))


if __name__ == "__main__":
    plan = Plan(name="old", head={"CPU": 2}, types={}, dashboard=False)
    with LocalCluster(plan) as running:
        variables = {"RAY_TRAIN_V2_ENABLED": "1", "RAY_TRAIN_WORKER_GROUP_START_TIMEOUT_S": "600"}
        with Driver(running.environment | variables) as driver:
            driver.start(f"import os\nray.init({running.address!r}, log_to_driver=False)\n{FIT}")
            print(running.address, flush=True)
            sys.stdin.read()
