"""The situations that users meet, under a real autoscaler."""

import re

import pytest

import ipyray
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import MachineType, Plan
from tests.support.driver import Driver
from tests.support.frames import one, rows
from tests.support.nodes import SETUP
from tests.support.notebook_side import run_as_shown
from tests.support.waiting import soon

TYPES = {
    "cpu": MachineType(resources={"CPU": 2}, max_nodes=2),
    "slow": MachineType(resources={"CPU": 0, "slow": 1}, max_nodes=4, boot_seconds=3600),
    "sold_out": MachineType(resources={"CPU": 0, "rare": 1}, max_nodes=1, launch_error="none left"),
}
STATE = "reason", "scaling"


@pytest.fixture(scope="class")
def cluster():
    plan = Plan(name="why", head={"CPU": 0}, types=TYPES, idle_seconds=6, dashboard=False)
    with LocalCluster(plan) as running:
        yield running


@pytest.fixture(scope="class")
def monitor(cluster):
    with ipyray.watch(cluster.address, interval=0.2) as watching:
        yield watching


@pytest.fixture
def driver(cluster):
    """A job of its own, so that all but detached work ends with it."""
    with Driver(cluster.environment) as running:
        running.run(f"{SETUP}\nray.init({cluster.address!r}); None")
        yield running


class TestUnderAnAutoscaler:
    def test_cases_8_and_9_what_no_launch_can_help(self, driver, monitor):
        soon(monitor)(lambda snap: one(snap.node_types, "max_nodes", node_type="cpu"))
        verdict = ipyray.will_fit([{"CPU": 2}] * 2, "STRICT_SPREAD", cluster=monitor)
        assert (verdict.scaling, verdict.new_nodes) == ("can_launch", {"cpu": 2})
        driver.run("""
            placement_group([{"CPU": 2, "custom": 1}] + [{"CPU": 1}] * 2, name="custom")
            placement_group([{"CPU": 2}] * 3, "STRICT_SPREAD", name="three")
            placement_group([{"slow": 1}] * 2, "STRICT_SPREAD", name="two"); None
        """)

        @soon(monitor)
        def snap(snap):
            found = ipyray.explain(snap)
            assert (
                one(found, *STATE, name="custom")
                == one(found, *STATE, name="three")
                == ("never_fits", None)
            )
            assert one(found, *STATE, name="two") in [
                ("needs_node", x) for x in ("launching", "can_launch")
            ]

        custom, three, _ = rows(ipyray.explain(snap), "message")
        assert "no node type" in custom and "will not help" in custom
        assert re.search("3 separate nodes.*limits.* 2", three)
        assert re.search("max_workers: 3.*cpu", one(ipyray.explain(snap), "fix", name="three"))
        driver.run("remove_all_groups()")

    def test_case_13_launches_that_never_end_and_one_that_fails(self, driver, monitor):
        driver.run("""
            tasks = [sleeper(num_cpus=0, resources={"slow": 1}) for _ in range(4)]
            group = placement_group([{"rare": 1}], name="rare")
        """)

        @soon(monitor)
        def _(snap):
            found = ipyray.explain(snap)
            assert one(found, *STATE, "num_waiting", "fix", kind="task") == (
                "needs_node",
                "launching",
                4,
                None,
            )
            assert re.search(r"4 slow nodes.* \d+ s", one(found, "message", kind="task"))
            assert one(found, *STATE, name="rare") == ("needs_node", "launch_failing")
            assert "none left" in one(found, "message", name="rare")

        driver.run("remove_all_groups(); [ray.cancel(task) for task in tasks]")

    def test_cases_19_and_16_at_the_limit_and_then_held_by_a_request(self, driver, monitor):
        driver.run("tasks = [sleeper() for _ in range(7)]")

        @soon(monitor)
        def _(snap):
            assert one(ipyray.explain(snap), *STATE, "num_waiting") == ("busy", "at_max_nodes", 3)

        driver.run("""
            from ray.autoscaler.sdk import request_resources
            request_resources(num_cpus=4)
            [ray.cancel(task, force=True) for task in tasks]
        """)

        @soon(monitor)
        def snap(snap):
            assert ipyray.explain(snap).empty
            assert rows(ipyray.unused(snap), "reason", "amount") == [("standing_request", 2)] * 2

        assert "4 CPUs" in ipyray.unused(snap).message[0]
        assert "The request may belong to job " in ipyray.unused(snap).fix[0]
        run_as_shown(driver, driver.run("ipyray.unused().fix[0]"))
        soon(monitor)(lambda snap: one(snap.node_types, "running", node_type="cpu", running=0))

    def test_case_15_a_node_kept_by_stored_objects(self, driver, monitor):
        driver.run("result = ray.remote(lambda: bytes(30 * 2**20)).remote()")

        @soon(monitor)
        def _(snap):
            size, message = one(ipyray.unused(snap), "amount", "message", reason="stored_objects")
            assert size == pytest.approx(30 * 2**20, rel=0.01) and "30 MiB" in message

    def test_case_21_a_group_that_outlives_its_job(self, driver, monitor):
        driver.run("""
            group = placement_group([{"CPU": 1}], name="left", lifetime="detached")
            ray.get(holder(group, 0, 1).gpus.remote())
            ray.shutdown()
        """)

        @soon(monitor)
        def _(snap):
            found = one(ipyray.unused(snap), "reason", "resource", "amount", name="left")
            assert found == ("possibly_leaked", "CPU", 1)
            assert one(snap.placement_groups, "state", name="left") == "CREATED"
