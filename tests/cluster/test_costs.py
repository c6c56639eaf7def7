"""Who holds what on real Ray. Shares are compared, so no assertion depends on a length of time."""

import json
import os
import subprocess
import sys
import warnings
from datetime import timedelta

import pytest
from pytest import approx

import ipyray
from tests.support.driver import Driver
from tests.support.nodes import cluster_driver
from tests.support.waiting import eventually

NODES = "add_node('head', num_cpus=8, num_gpus=8, include_dashboard=False)"
WORK = """
group = placement_group([{"GPU": 1, "CPU": 1}] * 3, name="policy")
ray.get(group.ready())
inside = holder(group, 0, num_cpus=1, num_gpus=1)
task = sleeper(num_gpus=1, scheduling_strategy=Bundle(group, 1))
outside = holder(num_gpus=0.5)
None
"""
OTHER = """
ray.init({address!r}, job_config=ray.job_config.JobConfig(metadata={{"user": "ada"}}))
task = sleeper(num_cpus=2, num_gpus=0.25)
ray.get_runtime_context().get_job_id()
"""
HELD = ["cpu_hours", "gpu_hours", "idle_gpu_hours"]


@pytest.fixture(scope="module")
def cluster():
    with cluster_driver(NODES) as driver:
        yield driver


def held(monitor, by, key):
    """The mean amounts of the last three seconds."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a slow machine may miss a reading
        frame = ipyray.costs(monitor, by, prices=8, start=timedelta(seconds=-3))
    assert frame.attrs["watched_seconds"] > 0
    amounts = 3600 * frame[[*HELD, "cost"]] / frame.attrs["watched_seconds"]
    names = frame[key].fillna(frame.holder)
    return dict(zip(names, amounts.round(2).to_numpy().tolist(), strict=True))


def test_actors_tasks_and_a_group_of_two_jobs(cluster, monitor):
    cluster.run(WORK)
    ours = cluster.run("ray.get_runtime_context().get_job_id()")
    with Driver(dict(os.environ)) as other:
        theirs = other.run(OTHER.format(address=cluster.address))
        first, second, rest = [3, 3.5, 1, 3.5], [2, 0.25, 0, 0.25], {"nobody": [3, 4.25, 0, 4.25]}

        def check():
            assert held(monitor, "job", "job_id") == {ours: first, theirs: second, **rest}
            assert held(monitor, "user", "user") == {"known": first, "ada": second, **rest}
            assert held(monitor, "pool", "pool")["policy"] == [3, 3, 1, 3]
            return True

        eventually(check)

    def check_command():
        command = (
            "-c",
            "from ipyray._cli import main; main()",
            "costs",
            cluster.address,
            "--duration",
            "2s",
            "--json",
        )
        printed = json.loads(subprocess.check_output([sys.executable, *command]))
        assert printed["watched_seconds"] > 0
        hours = {row["job_id"] or row["holder"]: row["gpu_hours"] for row in printed["costs"]}
        each = printed["watched_seconds"] / 3600
        assert hours == approx({ours: 3.5 * each, "nobody": 4.5 * each}, rel=0.01)
        return True

    eventually(check_command)
