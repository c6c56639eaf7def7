"""Faults of real Ray, and of the watcher's own side. How soon each is told is a benchmark."""

import contextlib
import functools
import os
import signal
import threading
import time

import jupyter_client.manager
import pandas as pd
import pytest
import trustme

import ipyray
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.machines import free_ports
from ipyray._demo.plan import MachineType, Plan
from ipyray.backends.subjects.placement.gpu_cells import gpu_cells
from tests.support.driver import Driver
from tests.support.frames import one, rows
from tests.support.fronts import Proxy, forward
from tests.support.problems import NO_ANSWER, problem_codes, raises_problem
from tests.support.processes import collectors, frozen, of_ray
from tests.support.waiting import eventually, soon

PLAN = Plan(
    name="frail",
    head={"CPU": 2},
    types={"worker": MachineType(resources={"GPU": 1}, min_nodes=1, max_nodes=1)},
    variables={
        # A list is cut at 100 rows, as it is at 10,000 by default; and a node is missed soon.
        "RAY_MAX_LIMIT_FROM_DATA_SOURCE": "100",
        "RAY_health_check_period_ms": "1000",
    },
)


@pytest.fixture(autouse=True)
def nothing_is_left():
    yield
    assert not collectors()
    assert not [thread for thread in threading.enumerate() if "ipyray" in thread.name]


@contextlib.contextmanager
def both_ways(cluster, **options):
    """Monitors of the GCS and of the dashboard alone, once each has read everything."""
    with (
        forward(cluster.dashboard_url) as place,
        ipyray.watch(cluster.address, interval=0.2, **options) as near,
        ipyray.watch(f"http://{place}", interval=0.2, **options) as far,
    ):
        for monitor in (near, far):
            eventually(lambda: len(monitor._watcher.settled().tables.by_name.get("resources", ())))
            whole(monitor)
        yield near, far


def whole(monitor):
    @soon(monitor)
    def snap(snap):
        assert not snap.sources.stale.any() and one(snap.sources, "complete", table="resources")
        assert snap.nodes.query("state == 'ALIVE'").cpu_percent.notna().all()

    return snap


def says(monitor, codes, table="resources", value=""):
    """Waits for one of the codes, in a problem that shows the value."""

    @soon(monitor)
    def snap(snap):
        found, problem = one(snap.sources, "problem_codes", "problem", table=table)
        assert set(codes) & set(found) and value in problem, (found, problem)

    return snap


def kill_only(cluster, word):
    """`ray start --block` would end the whole node as soon as it missed one of its processes."""
    of_ray(cluster, "ray.scripts.scripts").suspend()
    of_ray(cluster, word).kill()


def gaps(monitor):
    past = monitor.history().query("resource == 'CPU'")
    return (past.time.shift(-1) - past.time - past.span).dt.total_seconds().dropna()


class TestOneCluster:
    @pytest.fixture(scope="class")
    @classmethod
    def cluster(cls):
        with LocalCluster(PLAN) as running:
            with ipyray.watch(running.address) as monitor:
                eventually(lambda: "/1 GPUs" in monitor.snapshot().summary())
            yield running

    def test_a_frozen_gcs(self, cluster):
        with both_ways(cluster) as monitors:
            with frozen(of_ray(cluster, "gcs_server")):
                for monitor in monitors:
                    snap = says(monitor, ["unanswered", "gcs_down"])
                    assert (
                        snap.sources.stale.all() and snap.summary() == "0/2 CPUs, 0/1 GPUs; stale"
                    )
            for monitor in monitors:
                whole(monitor)
                eventually(lambda: gaps(monitor).max() > 1)

    def test_a_hanging_dashboard(self, cluster):
        with both_ways(cluster) as (near, far):
            with frozen(of_ray(cluster, "dashboard.py")):
                assert says(far, ["unanswered"]).sources.stale.all()
                assert not says(near, ["physical_use_unknown"], "nodes").sources.stale.any()
                eventually(lambda: near.snapshot().nodes.cpu_percent.isna().all())
            whole(near), whole(far)

    def test_a_killed_collector(self, cluster):
        with ipyray.watch(cluster.address, interval=0.2) as monitor:
            whole(monitor)
            collectors()[0].kill()
            assert len(says(monitor, ["collector_ended"], value="signal 9").nodes) == 2
            whole(monitor)
            eventually(lambda: gaps(monitor).max() > 0.5)

    def test_a_token_is_not_sent_where_authentication_is_off(self, cluster):
        with Proxy(cluster.dashboard_url) as proxy:
            for address in (proxy.url, cluster.address):
                assert len(ipyray.snapshot(address, token="s3cr3t").nodes) == 2
            assert proxy.seen and "s3cr3t" not in str(proxy.seen)

    def test_clocks_that_differ_and_jump(self, cluster, tmp_path, monkeypatch):
        (offset := tmp_path / "offset").write_text("3600")
        (tmp_path / "sitecustomize.py").write_text(
            "import pathlib, sys, time\n"
            f"real, path = time.time, pathlib.Path({str(offset)!r})\n"
            "ours = lambda: sys._getframe(2).f_globals['__name__'].startswith('ipyray')\n"
            "time.time = lambda: real() + ours() * float(path.read_text() or 0)\n"
        )
        monkeypatch.syspath_prepend(tmp_path)
        with ipyray.watch(cluster.address, interval=0.2) as monitor:
            for seconds, words in ((3600, "min behind"), (-7300, "2 h ahead of")):
                offset.write_text(str(seconds))
                snap = says(monitor, ["clock_offset"], "clock", words)
                assert abs(snap.time.timestamp() - time.time()) < 60
            offset.write_text("0")
            eventually(lambda: "clock" not in set(monitor.snapshot().sources.table))
            assert monitor.history().time.is_monotonic_increasing
        with forward(cluster.address) as place, ipyray.watch(place, interval=0.2) as monitor:
            before = monitor.snapshot().time  # with no dashboard, the head's time is not known
            offset.write_text("-3600")
            eventually(lambda: monitor.snapshot().time < before - pd.Timedelta(minutes=59))
            eventually(lambda: gaps(monitor).max() > 0.1 and gaps(monitor).min() > -0.001)

    def test_a_kernel_that_is_interrupted_forks_and_is_killed(self, cluster):
        manager, kernel = jupyter_client.manager.start_new_kernel()

        def run(code):
            reply = kernel.execute_interactive(code, timeout=120)["content"]
            assert reply["status"] == "ok", reply

        try:
            run(f"import ipyray, os, time; cluster = ipyray.watch({cluster.address!r})")
            run("view = ipyray.dashboard(cluster); before = cluster.snapshot().time")
            (collector,) = collectors(pid := manager.provisioner.pid)
            kernel.execute("print(flush=True)\nwhile True: cluster.snapshot()", stop_on_error=False)
            eventually(lambda: kernel.get_iopub_msg(timeout=60)["msg_type"] == "stream")
            manager.interrupt_kernel()
            assert kernel.get_shell_msg(timeout=60)["content"]["ename"] == "KeyboardInterrupt"
            run("if not (child := os.fork()):\n cluster.snapshot(), cluster.close(), os._exit(0)")
            run("assert os.waitpid(child, 0)[1] == 0; before = cluster.snapshot().time")
            run("while cluster.snapshot().time == before: time.sleep(0.1)")
            assert collectors(pid) == [collector]
            os.kill(pid, signal.SIGKILL)
            eventually(lambda: not collector.is_running() or collector.status() == "zombie")
        finally:
            kernel.stop_channels()
            manager.shutdown_kernel(now=True)

    def test_case_34_a_cut_list_says_so_and_loses_nothing_that_was_seen(self, cluster):
        with Driver(cluster.environment) as driver, both_ways(cluster) as (near, far):
            driver.run(f"""
                ray.init({cluster.address!r}, log_to_driver=False)
                live = [placement_group([{{"CPU": 0.01}}], name=f"g{{i}}") for i in range(20)]
                held = holder(name="held")
                ray.get(held.gpus.remote())
            """)
            eventually(lambda: len(far.snapshot().placement_groups) == 20)
            driver.run("""
                for _ in range(300):
                    remove_placement_group(placement_group([{"none": 1}]))
                    ray.kill(holder(resources={"none": 1}))
                late = holder(name="late")
            """)
            for monitor in (near, far):

                @soon(monitor)
                def _(snap):
                    assert set(rows(snap.actors, "name", state="ALIVE")) == {"held", "late"}
                    assert one(snap.sources, "complete", table="actors")

            assert len(near.snapshot().placement_groups) == 20
            snap = says(far, ["list_truncated"], "placement_groups", "100 of 320")
            assert {f"g{i}" for i in range(20)} <= set(snap.placement_groups.name)
            assert not one(snap.sources, "complete", table="bundles")
            assert set(ipyray.unused(snap).reason) == {"unknown"}
            driver.run("ray.kill(held)")
            eventually(lambda: one(far.snapshot().actors, "state", name="held") == "DEAD")

    def test_a_lost_node_and_then_a_log_that_is_cut(self, cluster):
        with both_ways(cluster) as monitors:
            node = one(monitors[0].snapshot().nodes, "node_id", node_type="worker")
            of_ray(cluster, f"--node_id={node}").kill()
            for monitor in monitors:

                @soon(monitor)
                def _(snap):
                    assert one(snap.nodes, "end_reason", node_id=node) == "UNEXPECTED_TERMINATION"
                    assert set(snap.node_resources.node_id) == set(
                        rows(snap.nodes, "node_id", state="ALIVE")
                    )
                    assert one(snap.node_types, "running", "terminated", node_type="worker") == (
                        1,
                        1,
                    )

            (cluster.folder / "ray/session_latest/logs/monitor.log").write_text("")
            for monitor in monitors:
                snap = says(monitor, ["log_rotated"], "node_types")
                assert one(snap.node_types, "max_nodes", "terminated", node_type="worker") == (1, 1)

    def test_a_killed_dashboard(self, cluster):
        with both_ways(cluster) as (near, far):
            kill_only(cluster, "dashboard.py")
            eventually(lambda: says(far, NO_ANSWER).summary().endswith("stale"))
            assert not says(near, ["physical_use_unknown"], "nodes").sources.stale.any()


class TestWithNoAutoscaler:
    @pytest.fixture(scope="class")
    @classmethod
    def plan(cls):
        return Plan(name="first", head={"CPU": 1, "old": 1}, autoscaler="none", ports=free_ports(2))

    @pytest.fixture(scope="class")
    @classmethod
    def cluster(cls, plan):
        with LocalCluster(plan) as running:
            yield running

    def test_ray_start_and_a_leftover_token(self, cluster):
        with ipyray.watch(cluster.dashboard_url, token="left-over") as monitor:

            @soon(monitor)
            def snap(snap):
                assert snap.nodes.cpu_percent.notna().tolist() == [True]

        assert snap._tables.cluster.autoscaler == "none"
        assert rows(snap.node_types, "node_type", "running", "max_nodes") == [(None, 1, None)]

    def test_twenty_monitors_share_one_collector(self, cluster):
        with Driver(cluster.environment) as driver, contextlib.ExitStack() as stack:
            driver.run(f"ray.init({cluster.address!r}); None")
            monitors, first_times = [], []
            for count in range(1, 21):
                assert driver.run("placement_group([{'CPU': 0.01}]).wait(60)")
                monitors.append(stack.enter_context(ipyray.watch(cluster.address)))
                snap = monitors[-1].snapshot()
                assert rows(snap.placement_groups, "state") == ["CREATED"] * count
                first_times.append(snap.time)
            (collector,) = collectors()

            *others, last = monitors
            assert others[0].history().time.min() < first_times[1] < last.history().time.min()
            for monitor in others:
                monitor.close()
            closed = others[0].history()
            driver.run("placement_group([{'CPU': 0.01}], name='late'); None")
            snap = soon(last)(lambda snap: one(snap.placement_groups, "state", name="late"))
            assert not snap.sources.stale.any() and collectors() == [collector]
            for snap in (monitor.snapshot() for monitor in others):
                assert snap.sources.stale.all() and len(snap.placement_groups) == 20
            pd.testing.assert_frame_equal(others[0].history(), closed)

    def test_a_query_that_is_answered_too_late(self, cluster):
        (cluster.folder / "ray/session_latest/logs/short.log").write_text("one line\n")
        with ipyray.watch(cluster.address, interval=0.2) as monitor:
            query = functools.partial(monitor._watcher.query, "log", kind="node", name="head")
            assert query(file="raylet.out")["text"]

            (collector,) = collectors()
            with frozen(collector), raises_problem("query_timeout"):
                query(file="raylet.out", timeout=1)
            before = monitor.snapshot().time
            assert query(file="short.log")["text"] == "one line\n"  # and not the late answer
            eventually(lambda: monitor.snapshot().time > before)
            whole(monitor)
            assert collectors() == [collector]

    def test_a_killed_gcs_and_a_new_cluster_on_the_same_ports(self, plan, cluster):
        with both_ways(cluster) as monitors:
            mixed = []
            for watcher in (monitor._watcher for monitor in monitors):
                watcher.listeners.append(lambda w=watcher: mixed.append(w.latest.tables))
            kill_only(cluster, "gcs_server")
            for monitor in monitors:
                snap = says(monitor, [*NO_ANSWER, "unanswered", "gcs_down"])
                assert snap.sources.stale.all() and "old" in set(snap.resources.resource)
            cluster.close()
            with LocalCluster(plan.model_copy(update={"head": {"CPU": 1, "new": 1}})):
                for monitor in monitors:
                    eventually(lambda: "new" in set(monitor.snapshot().resources.resource))
                    assert "old" not in set(monitor.history().resource)
        lives = {(x.cluster.session, key) for x in mixed for key in x.by_name.get("nodes", ())}
        assert len(lives) == len(dict(lives)) == 2


def test_init_and_shutdown_in_a_loop():
    with Driver(dict(os.environ)) as driver:
        driver.run("cluster = ipyray.watch(interval=0.1)")
        for cpus in (1, 2, 3):
            driver.run(
                f"ray.init(num_cpus={cpus}, include_dashboard=False, object_store_memory=2**27); 0"
            )
            eventually(
                lambda: driver.run("cluster.snapshot().summary()") == f"0/{cpus} CPUs, 0/0 GPUs"
            )
            assert driver.run("set(cluster.history().query('resource == \"CPU\"').total)") == {cpus}
            driver.run("ray.shutdown()")
            eventually(lambda: driver.run("cluster.snapshot().summary()").endswith("stale"))
        assert driver.run("cluster.close(); ray.is_initialized()") is False
        assert not collectors(driver.process.pid)


def test_rays_tls_for_grpc(tmp_path, monkeypatch):
    own = (authority := trustme.CA()).issue_cert("127.0.0.1", "localhost")
    files = {"CA_CERT": authority.cert_pem, "SERVER_CERT": own.cert_chain_pems[0]}
    variables = {"RAY_USE_TLS": "1"}
    for name, blob in (files | {"SERVER_KEY": own.private_key_pem}).items():
        blob.write_to_path(tmp_path / name)
        variables[f"RAY_TLS_{name}"] = str(tmp_path / name)
    plan = Plan(
        name="tls", head={"CPU": 3}, autoscaler="none", dashboard=False, variables=variables
    )
    with LocalCluster(plan) as cluster:
        with raises_problem("no_gcs_connection") as caught:
            ipyray.snapshot(cluster.address)
        assert caught.match("RAY_USE_TLS")
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        eventually(lambda: ipyray.snapshot(cluster.address).summary() == "0/3 CPUs, 0/0 GPUs")
        monkeypatch.setenv("RAY_TLS_CA_CERT", str(tmp_path / "none"))
        with raises_problem("tls_file_missing") as caught:
            ipyray.snapshot(cluster.address)
        assert caught.match("RAY_TLS_CA_CERT")


def test_the_dashboard_alone_on_autoscaler_v1_with_tasks_in_a_group_and_a_frozen_monitor():
    plan = PLAN.model_copy(update={"autoscaler": "v1", "head": {"CPU": 2, "GPU": 3}})
    with (
        LocalCluster(plan) as cluster,
        Driver(cluster.environment) as driver,
        both_ways(cluster) as (near, far),
    ):
        driver.run(f"""
            from ray.autoscaler.sdk import request_resources
            ray.init({cluster.address!r}, log_to_driver=False)
            request_resources(bundles=[{{"CPU": 1}}] * 2)
            group = placement_group([{{"GPU": 1, "CPU": 1}}] * 2, name="tasks")
            task = sleeper(num_gpus=1, scheduling_strategy=Bundle(group, 0))
        """)
        for monitor in (near, far):

            @soon(monitor)
            def snap(snap):
                assert one(snap.resources, "used", "reserved_idle", "free", resource="GPU") == (
                    1,
                    1,
                    2,
                )
                assert one(snap.demands, "num_waiting", kind="standing_request") == 2
                assert one(snap.node_types, "running", "max_nodes", node_type="worker") == (1, 1)

        assert (
            snap.bundle_resources.used.isna().all()
            and snap.placement_groups.idle_since.isna().all()
        )
        assert "tasks" not in set(ipyray.unused(snap).name)
        cells = [cell for own in gpu_cells(snap._tables).values() for cell in own]
        assert sorted(x.kind for cell in cells for x in cell.shares if x.group) == ["idle", "task"]
        assert sum(not cell.shares for cell in cells) == 2

        with frozen(of_ray(cluster, "/monitor.py")):
            assert one(says(far, ["report_stopped"]).sources, "stale", table="resources")
            once = ipyray.snapshot(far._watcher.options.address)
            assert "report_old" in problem_codes(once, "resources")
