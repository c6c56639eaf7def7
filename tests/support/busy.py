"""A real cluster with something in every table, and what two readings of it must agree on.

As a program, it runs on whichever Ray its Python has, until its input ends.
"""

import contextlib
import json
import subprocess
import sys

from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import MachineType, Plan
from tests.support.driver import Driver

TOKEN = "t0ken-s3cr3t"
TYPES = {
    "big_gpu": MachineType(resources={"CPU": 4, "GPU": 4, "my_disk": 2}, min_nodes=1, max_nodes=1),
    "sold_out": MachineType(resources={"rare": 1}, max_nodes=1, launch_error="none left"),
}
WORK = """
import os
from ray import train
from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

def loop():
    if not os.path.exists(mark := os.path.join(os.environ["HOME"], "failed")):
        open(mark, "w").close()
        raise ValueError("boom, with token=s3cr3t")

DataParallelTrainer(
    loop,
    scaling_config=train.ScalingConfig(num_workers=1, use_gpu=True),
    run_config=train.RunConfig(
        name="fit", storage_path=os.environ["HOME"], failure_config=train.FailureConfig(1)
    ),
).fit()
failing = ray.remote(lambda: 1 / 0).options(name="failing", num_cpus=0)
ray.wait([failing.remote() for _ in range(3)], num_returns=3)
rare = placement_group([{"rare": 1}])
log = os.path.join(os.environ["RAY_TMPDIR"], "ray/session_latest/logs/monitor.log")
while "->ALLOCATION_FAILED" not in open(log).read():
    time.sleep(0.2)
remove_placement_group(rare)

pool = placement_group([{"GPU": 1, "CPU": 1, "memory": 2**27}] * 3, "STRICT_PACK", name="pool")
rank = {"runtime_env": {"env_vars": {"RANK": "7", "OTHER": "s3cr3t"}}}
held = [holder(pool, 1, name="half", num_gpus=0.5, **rank), holder(pool, 2, 1, num_gpus=1)]
held += [holder(name="loose", num_gpus=1, resources={"my_disk": 1})]
ray.get([one.gpus.remote() for one in held])
held += [holder(name="late", num_gpus=1), holder(pool, 2, name="squeezed", num_gpus=1)]
large = placement_group([{"GPU": 1}] * 5, "STRICT_PACK", name="large")
tasks = [sleeper(num_cpus=9) for _ in range(3)]
"""
ALIKE = {
    "resources": "resource total used reserved_idle free",
    "node_resources": "node_id resource total used reserved_idle free",
    "nodes": "node_id name ip node_type state is_head labels",
    "devices": "node_id kind device_index allocated",
    "node_types": "node_type pending running terminated failed_launches min_nodes max_nodes",
    "node_type_resources": "node_type resource amount",
    "instances": "instance_id name node_type state since node_id detail",
    "placement_groups": "placement_group_id name pool state job_id is_detached created_time",
    "bundles": "placement_group_id bundle_index node_id label_selector gpu_ids occupied",
    "bundle_resources": "placement_group_id bundle_index resource total used",
    "actors": "actor_id name namespace class_name state job_id node_id pid is_detached"
    " placement_group_id bundle_index gpu_ids world_rank",
    "actor_resources": "actor_id resource amount",
    "demands": "demand_id kind resources num_waiting placement_group_id bundle_index",
    "train_runs": "run_id name job_id status start_time end_time log_path",
    "train_attempts": "run_id attempt status start_time end_time num_workers detail resources",
    "train_workers": "run_id attempt world_rank actor_id node_id pid status",
    "train_phases": "run_id attempt phase start_time end_time",
}


def comparable(frames):
    """Of the records that `ipyray status --json` prints. Ray rounds stored bytes for HTTP."""
    return {
        name: [
            {column: row[column] for column in columns.split()}
            for row in frames[name]
            if row.get("resource") != "object_store_memory"
            and (name != "actors" or row["state"] != "DEAD")
        ]
        for name, columns in ALIKE.items()
    }


def read_alike(own_python, other_python, gcs, dashboard_url):
    """Checks that a Python with another Ray reads what the cluster's own Python reads."""

    def run(python, *arguments):
        main = [python, "-I", "-c", "from ipyray._cli import main; main()"]
        return json.loads(subprocess.check_output([*main, *arguments, "--json"]))

    truth = comparable(run(own_python, "status", gcs))
    assert [x["status"] for x in truth["train_attempts"]] == ["ERRORED", "FINISHED"]
    assert [x["gpu_ids"] != [] for x in truth["actors"] if x["name"] == "half"] == [True]
    for address in (gcs, dashboard_url):
        found = comparable(run(other_python, "status", address))
        for name, table in truth.items():
            assert table and found[name] == table, (address, name)
        failures = [
            (x["name"], x["error_type"], x["count"], x["recovered"])
            for x in run(other_python, "failures", address)
        ]
        assert failures == [
            ("failing", "ZeroDivisionError", 3, False),
            ("fit", "ValueError", 1, True),
        ]
    reasons = {x["name"]: x["reason"] for x in run(other_python, "why", gcs)["waiting"]}
    assert (reasons.get("large"), reasons.get("late")) == ("never_fits", "busy")
    return True


@contextlib.contextmanager
def busy_cluster(token=TOKEN):
    plan = Plan(name="busy", head={"CPU": 1}, types=TYPES, token=token)
    with LocalCluster(plan) as cluster, Driver(cluster.environment) as cluster.driver:
        cluster.driver.run(f"ray.init({cluster.address!r}, log_to_driver=False)\n{WORK}")
        yield cluster


if __name__ == "__main__":
    with busy_cluster(token=None) as running:
        print(running.address, running.dashboard_url, flush=True)
        sys.stdin.read()
