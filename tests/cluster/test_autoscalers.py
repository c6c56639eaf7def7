"""Both autoscalers, behind a head with no CPU; and KubeRay with none."""

import json
from importlib.metadata import version

import pytest
from packaging.version import Version

import ipyray
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.machines import free_ports
from ipyray._demo.plan import MachineType, Plan
from ipyray.backends.subjects.waiting.backlog import backlog
from tests.support.driver import Driver
from tests.support.frames import one, rows
from tests.support.fronts import forward
from tests.support.waiting import eventually, soon

COUNTS = "pending", "running", "terminating", "terminated"
TYPES = {
    "cpu": MachineType(resources={"CPU": 1}, max_nodes=3, boot_seconds=3),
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
                ("cpu", 0, 0, 3),
                ("head", 1, 1, 1),
                ("slow", 0, 0, 1),
                ("sold_out", 0, 0, 1),
                ("unused", 0, 0, 3),
            ]
            assert one(snap.node_type_resources, "amount", node_type="unused", resource="TPU") == 4
            assert snap.summary() == "0/0 CPUs, 0/0 GPUs"
            assert snap._tables.cluster.autoscaler == autoscaler

        driver.run(f"ray.init({cluster.address!r}); tasks = [sleeper() for _ in range(7)]")

        @soon(monitor)
        def launching(snap):
            assert one(snap.node_types, "pending", node_type="cpu") > 0
            assert one(snap.resources, "incoming", resource="CPU") == snap.node_types.pending.sum()

        @soon(monitor, 240)
        def full(snap):
            assert one(snap.node_types, *COUNTS, node_type="cpu") == (0, 3, 0, 0)
            assert snap.summary() == "3/3 CPUs, 0/0 GPUs"
            assert rows(snap.nodes, "name", node_type="cpu") == ["cpu-1", "cpu-2", "cpu-3"]
            waiting = backlog(snap._tables, 0)
            assert waiting and (waiting.count, waiting.scaling) == (4, "at_max_nodes")

        causes = rows(full.instances, "launched_for", node_type="cpu")
        assert all(cause.endswith(" of {CPU 1}") for cause in causes)
        assert all(x == () for x in full.nodes.activity[full.nodes.idle_since.notna()])
        ids = set(rows(full.instances, "instance_id", node_type="cpu"))
        assert set(rows(launching.instances, "instance_id", node_type="cpu")) <= ids
        assert set(full.instances.node_id) == set(driver.run("[n['NodeID'] for n in ray.nodes()]"))

        driver.run("""
            for task in tasks:
                ray.cancel(task, force=True)
            asked = [sleeper(num_cpus=0, resources={name: 1}) for name in ("slow", "rare")]
        """)

        @soon(monitor, 240)
        def ended(snap):
            assert one(snap.node_types, *COUNTS, node_type="cpu") == (0, 0, 0, 3)
            assert one(snap.node_types, "failed_launches", node_type="cpu") == 0
            assert one(snap.node_types, *COUNTS, node_type="slow") == (1, 0, 0, 0)
            assert one(snap.node_types, "failed_launches", node_type="sold_out") >= 1
            assert rows(snap.nodes, "state", node_type="cpu") == ["DEAD"] * 3
            assert set(rows(snap.instances, "instance_id", state="terminated")) == ids
            assert set(rows(snap.instances, "detail", state="failed")) == {
                "OutOfCapacity: none <b>left</b>"
            }
            assert one(snap.resources, "total", "incoming", resource="GPU") == (0, 2)
            assert one(snap.resources, "incoming", resource="memory") is None  # no type states it

        assert max(rows(monitor.history("node_types"), "running", node_type="cpu")) == 3

        late = ipyray.snapshot(cluster.address, token="t0k")
        assert one(late.node_types, "failed_launches", node_type="sold_out") >= 1
        kind = "cpu" if autoscaler == "v2" else None
        assert one(late.node_types, "terminated", node_type=kind) == 3
        assert one(late.sources, "complete", table="node_types") == (autoscaler == "v2")

        for snap in (ended, late):  # nodes that were removed for being idle are not lost
            of_nodes = snap.events[snap.events.job_id.isna()]
            assert set(of_nodes.kind) == {"node_launched", "launch_failed"}
            launched = rows(snap.events, "node_id", kind="node_launched")
            assert sorted(launched) == sorted(snap.nodes.node_id)
            assert rows(ipyray.alerts(snap), "name", kind="launch_failing") == ["sold_out"]
        assert set(full.events.event_id) < set(ended.events.event_id)
        failures = rows(ended.events, "message", kind="launch_failed")
        assert all("none <b>left</b>" in message for message in failures)


def edit_types(cluster, **changes):
    """As `ray up --no-restart` does: the file is replaced, and the autoscaler goes on running."""
    path = cluster.folder / "cluster.json"
    config = json.loads(path.read_text()) | {"max_workers": 10}
    types = config["available_node_types"]
    for name, settings in changes.items():
        types[name] = types.get(name, {"min_workers": 0, "max_workers": 1}) | settings
    (draft := path.with_suffix(".new")).write_text(json.dumps(config))
    draft.replace(path)


@pytest.mark.parametrize("autoscaler", ["v2", "v1"])
def test_edited_limits_what_nodes_are_launched_for_and_why_one_drains(autoscaler):
    types = {"cpu": MachineType(resources={"CPU": 1}, max_nodes=1, boot_seconds=3)}
    plan = Plan(
        name="edited", head={"CPU": 0}, types=types, autoscaler=autoscaler, idle_seconds=600
    )
    with (
        LocalCluster(plan) as cluster,
        Driver(cluster.environment) as driver,
        forward(cluster.dashboard_url) as place,
        ipyray.watch(cluster.address, interval=0.2) as near,
        ipyray.watch(f"http://{place}", interval=0.2) as far,
    ):
        for monitor in (near, far):

            @soon(monitor)
            def _(snap):
                assert one(snap.node_types, "max_nodes", node_type="cpu") == 1
                assert not snap._tables.cluster.limits_may_change

        assert ipyray.will_fit([{"GPU": 1}] * 2, cluster=near).reason == "never_fits"

        def never_boots(**resources):
            store = {"object_store_memory": 80 * 2**20}
            config = {"boot_seconds": 3600, "launch_error": None}
            return {"resources": resources | store, "node_config": config}

        edit_types(
            cluster,
            cpu={"min_workers": 1},
            gpu=never_boots(GPU=2),
            disk=never_boots(disk=4) | {"max_workers": 2},
            spare=never_boots(spare=1),
        )
        driver.run(f"""
            ray.init({cluster.address!r})
            from ray.autoscaler.sdk import request_resources
            group = placement_group([{{"GPU": 1}}] * 2, name="critic")
            tasks = [sleeper(num_cpus=0, resources={{"disk": 4}})]
            request_resources(bundles=[{{"spare": 1}}])
        """)
        causes = {
            ("head", None),
            ("cpu", "min_workers"),
            ("gpu", "group critic: 2 × {GPU 1}"),
            ("disk", "1 task or actor of {disk 4}"),
            ("spare", "request_resources()"),
        }
        for monitor in (near, far):

            @soon(monitor)
            def launched(snap):
                found = set(rows(snap.instances, "node_type", "launched_for"))
                # Autoscaler v1 logs no cause, so it is unknown if the launch was not seen in time.
                missed = {("cpu", "min_workers"), ("cpu", None)} if autoscaler == "v1" else None
                assert found == causes or found ^ causes == missed
                assert one(snap.node_types, "min_nodes", "running", node_type="cpu") == (1, 1)
                assert one(snap.nodes, "state", node_type="cpu") == "ALIVE"
                assert one(snap.node_types, "max_nodes", node_type="disk") == 2
                assert one(snap.node_type_resources, "amount", node_type="gpu", resource="GPU") == 2

        assert ipyray.will_fit([{"GPU": 1}] * 2, cluster=near).reason != "never_fits"

        node_id = one(launched.nodes, "node_id", node_type="cpu")
        driver.run("""
            remove_placement_group(group), ray.cancel(tasks[0]), request_resources(bundles=[])
            pinned = holder(num_cpus=1, resources={"node:127.0.0.1": 0.1})
            ray.get(pinned.gpus.remote())
        """)

        @soon(near)
        def busy(snap):
            assert snap.demands.empty
            assert "Resource: CPU currently in use." in one(snap.nodes, "activity", node_id=node_id)

        assert set(rows(busy.instances, "node_type", "launched_for")) >= causes - {
            ("cpu", "min_workers")
        }
        assert "node:" not in str(rows(busy.nodes, "activity"))

        driver.run(f"""
            gcs = ray._raylet.GcsClient({cluster.address!r})
            gcs.drain_node({node_id!r}, 2, "spot notice, token=s3cr3t", 4102444800000)
        """)
        values = "preempted", "spot notice, token=***", "2100-01-01 00:00:00 UTC"
        for monitor in (near, far) if autoscaler == "v2" else (near,):

            @soon(monitor)
            def _(snap):
                reason = one(snap.nodes, "drain_reason", node_id=node_id) or ""
                assert rows(snap.nodes, "node_id", state="DRAINING") == [node_id]
                assert all(value in reason for value in values), reason
                assert one(snap.nodes, "drain_reason", is_head=True) is None

        (cluster.folder / "cluster.json").unlink()

        @soon(near)
        def unsure(snap):
            assert snap._tables.cluster.limits_may_change

        assert one(unsure.node_types, "max_nodes", node_type="disk") == 2
        assert not one(unsure.sources, "complete", table="node_types")


def test_kuberay_with_no_autoscaler_and_a_silent_log():
    variables = {
        # KubeRay sets these in every head pod, and a recent `ray start` then chooses v2.
        "RAY_CLOUD_INSTANCE_ID": "fixed-head-x7k2p",
        "RAY_NODE_TYPE_NAME": "headgroup",
        "RAY_enable_autoscaler_v2": "1",
    }
    plan = Plan(name="fixed", head={"CPU": 2}, autoscaler="none", variables=variables)
    with LocalCluster(plan) as cluster, forward(cluster.dashboard_url) as place:
        log = cluster.folder / "ray" / "session_latest" / "logs" / "monitor.log"
        eventually(lambda: log.exists() and "RAY_RUNNING" in log.read_text())
        for silence in (lambda: None, lambda: log.write_text(""), log.unlink):
            silence()
            for address in (cluster.address, f"http://{place}"):
                with ipyray.watch(address, interval=0.2) as monitor:

                    @soon(monitor)
                    def _(snap):
                        found = snap._tables.cluster
                        assert (found.provider, found.autoscaler) == ("kuberay", "none")
                        assert not found.limits_may_change


@pytest.mark.skipif(Version(version("ray")) < Version("2.61"), reason="it needs Redis for this")
def test_the_log_of_the_living_head_is_followed_after_the_head_is_replaced(tmp_path):
    variables = {"RAY_gcs_storage": "rocksdb", "RAY_gcs_storage_path": str(tmp_path)}
    ports = free_ports(2)

    def head(max_nodes):
        types = {"cpu": MachineType(resources={"CPU": 1}, max_nodes=max_nodes)}
        settings = {"variables": variables, "ports": ports, "dashboard": False}
        return LocalCluster(Plan(name="durable", head={"CPU": 1}, types=types, **settings))

    with ipyray.watch(f"127.0.0.1:{ports[0]}", interval=0.2) as monitor:
        sessions = set()
        for max_nodes, states in ((1, ["ALIVE"]), (5, ["ALIVE", "DEAD"])):
            with head(max_nodes):
                eventually(lambda: monitor._watcher.settled().tables.cluster.session)

                @soon(monitor, 60)
                def snap(snap):
                    assert sorted(rows(snap.nodes, "state", is_head=True)) == states
                    assert one(snap.node_types, "max_nodes", node_type="cpu") == max_nodes
                    assert one(snap.sources, "problem", table="node_types") is None

                sessions.add(snap._tables.cluster.session)
        assert len(sessions) == 1
