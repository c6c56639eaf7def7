"""Both autoscalers, behind a head with no CPU; and `ray start` with none."""

import pytest

import ipyray
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import MachineType, Plan
from ipyray.backends.insights.backlog import backlog
from tests.support.driver import Driver
from tests.support.frames import one, rows
from tests.support.waiting import soon

COUNTS = "pending", "running", "terminating", "terminated"
TYPES = {
    "cpu": MachineType(resources={"CPU": 1}, max_nodes=6, boot_seconds=3),
    "slow": MachineType(resources={"GPU": 2, "slow": 1}, max_nodes=1, boot_seconds=3600),
    "sold_out": MachineType(resources={"rare": 1}, max_nodes=1, launch_error="none <b>left</b>"),
    "unused": MachineType(resources={"TPU": 4}, max_nodes=3),
}


@pytest.mark.parametrize(("autoscaler", "dashboard"), [("v2", True), ("v1", False)])
def test_instances_from_request_to_end(autoscaler, dashboard):
    settings = {"autoscaler": autoscaler, "dashboard": dashboard, "idle_seconds": 6, "token": "t0k"}
    with (
        LocalCluster(Plan(name="scaling", head={"CPU": 0}, types=TYPES, **settings)) as cluster,
        Driver(cluster.environment) as driver,
        ipyray.watch(cluster.address, token="t0k", interval=0.2) as monitor,
    ):

        @soon(monitor)
        def _(snap):
            assert rows(snap.node_types, "node_type", "running", "min_nodes", "max_nodes") == [
                ("cpu", 0, 0, 6),
                ("head", 1, 1, 1),
                ("slow", 0, 0, 1),
                ("sold_out", 0, 0, 1),
                ("unused", 0, 0, 3),
            ]
            assert one(snap.node_type_resources, "amount", node_type="unused", resource="TPU") == 4
            assert snap.summary() == "0/0 CPUs, 0/0 GPUs"
            assert snap._tables.cluster.autoscaler == autoscaler

        driver.run(f"ray.init({cluster.address!r}); tasks = [sleeper() for _ in range(10)]")

        @soon(monitor)
        def launching(snap):
            assert one(snap.node_types, "pending", node_type="cpu") > 0
            assert one(snap.resources, "incoming", resource="CPU") == snap.node_types.pending.sum()

        @soon(monitor, 240)
        def full(snap):
            assert one(snap.node_types, *COUNTS, node_type="cpu") == (0, 6, 0, 0)
            assert snap.summary() == "6/6 CPUs, 0/0 GPUs"
            waiting = backlog(snap._tables, 0)
            assert waiting and (waiting.count, waiting.scaling) == (4, "at_max_nodes")

        ids = set(rows(full.instances, "instance_id", node_type="cpu"))
        assert set(rows(launching.instances, "instance_id", node_type="cpu")) <= ids
        assert rows(full.nodes, "name", node_type="cpu") == [f"cpu-{n}" for n in range(1, 7)]
        assert set(full.instances.node_id) == set(driver.run("[n['NodeID'] for n in ray.nodes()]"))

        driver.run("""
            for task in tasks:
                ray.cancel(task, force=True)
            asked = [sleeper(num_cpus=0, resources={name: 1}) for name in ("slow", "rare")]
        """)

        @soon(monitor, 240)
        def ended(snap):
            assert one(snap.node_types, *COUNTS, "failed_launches", node_type="cpu") == (
                0,
                0,
                0,
                6,
                0,
            )
            assert one(snap.node_types, *COUNTS, node_type="slow") == (1, 0, 0, 0)
            assert one(snap.node_types, "failed_launches", node_type="sold_out") >= 1
            assert rows(snap.nodes, "state", node_type="cpu") == ["DEAD"] * 6

        assert set(rows(ended.instances, "instance_id", state="terminated")) == ids
        assert set(rows(ended.instances, "detail", state="failed")) == {
            "OutOfCapacity: none <b>left</b>"
        }
        assert one(ended.resources, "total", "incoming", resource="GPU") == (0, 2)
        assert one(ended.resources, "incoming", resource="memory") is None  # no type states it
        assert max(rows(monitor.history("node_types"), "running", node_type="cpu")) == 6

        late = ipyray.snapshot(cluster.address, token="t0k")
        assert one(late.node_types, "failed_launches", node_type="sold_out") >= 1
        kind = "cpu" if autoscaler == "v2" else None
        assert one(late.node_types, "terminated", node_type=kind) == 6
        assert one(late.sources, "complete", table="node_types") == (autoscaler == "v2")


def test_ray_start_with_no_autoscaler_and_a_leftover_token():
    with (
        LocalCluster(Plan(name="fixed", head={"CPU": 2}, autoscaler="none")) as cluster,
        ipyray.watch(cluster.dashboard_url, token="left-over") as monitor,
    ):

        @soon(monitor)
        def snap(snap):
            assert snap.nodes.cpu_percent.notna().tolist() == [True]

        assert snap._tables.cluster.autoscaler == "none"
        assert rows(snap.node_types, "node_type", "running", "max_nodes") == [(None, 1, None)]
