"""Jobs, memory and actors on one cluster, through the GCS and through the dashboard alone."""

import json
import shlex
import sys

import pytest

import ipyray
from ipyray._cli.printing import frames_of
from ipyray.backends.subjects.actors.schema import Actor
from tests.support.frames import one, rows
from tests.support.fronts import forward
from tests.support.nodes import cluster_driver
from tests.support.problems import problem_codes
from tests.support.waiting import eventually, soon

MIB = 2**20
NODES = """
port = free_ports(1)[0]
head = add_node("head", num_cpus=4, num_gpus=4, include_dashboard=True, dashboard_port=port)
# This node is always over its threshold, but Ray checks that only once a day.
limits = {"RAY_memory_usage_threshold": "0.01", "RAY_memory_monitor_refresh_ms": "86400000"}
tight = add_node("tight", limits, resources={"tight": 1}, num_cpus=0)
"""
WORK = """
@ray.remote(num_cpus=0, resources={"tight": 1})
class Hog:
    def __init__(self):
        self.data = b"x" * 400 * 2**20

    def block(self):
        time.sleep(3600)

    def crash(self):
        os._exit(1)

hog = Hog.options(name="hog").remote()
pool = group_on(["head"], {"GPU": 2, "CPU": 1})
inside, outside = holder(pool, num_gpus=1), holder(name="half", num_gpus=0.5)
waiting = holder(name="waiting", num_gpus=64)
ray.get([inside.gpus.remote(), outside.gpus.remote()]) and None
"""


@pytest.fixture(scope="module")
def cluster():
    with cluster_driver(NODES) as driver:
        driver.run(WORK)
        driver.head, driver.tight = driver.run("head.node_id, tight.node_id")
        driver.job_id = driver.run("ray.get_runtime_context().get_job_id()")
        driver.dashboard_url = f"http://127.0.0.1:{driver.run('port')}"
        yield driver


@pytest.fixture(scope="module")
def monitors(cluster, monitor):
    with (
        forward(cluster.dashboard_url) as place,
        ipyray.watch(f"http://{place}", interval=0.5) as over_http,
    ):
        # A new cluster's dashboard has no figures at first.
        eventually(lambda: "dashboard_only" in problem_codes(over_http.snapshot(), "resources"))
        yield monitor, over_http


def test_jobs_have_names_users_outcomes_and_events(cluster, monitors):
    python = shlex.quote(sys.executable)
    cluster.run(f"""
        from ray.job_submission import JobSubmissionClient
        submit = JobSubmissionClient({cluster.dashboard_url!r}).submit_job
        submit(
            entrypoint={f"{python} -c 'import ray; ray.init(); exit(3)'"!r},
            submission_id="nightly-7",
            metadata={{"job_name": "search-index", "user": "ada"}},
        )
        submit(entrypoint={f"{python} -m this --token=s3cr3t-value"!r})
        submit(entrypoint="sleep 3600", submission_id="sleepy", entrypoint_num_cpus=0.5)
    """)
    for monitor in monitors:

        @soon(monitor)
        def snap(snap):
            assert set(rows(snap.jobs, "name", "user", "outcome", is_internal=False)) == {
                ("driver.py", None, None),
                ("search-index", "ada", "failed"),
                ("this", None, "succeeded"),
                ("sleepy", None, None),
            }
            assert one(snap.jobs, "resources", job_id="sleepy") == {"CPU": 0.5}
            for name in ("search-index", "this"):
                job_id, held = one(snap.jobs, "job_id", "resources", name=name)
                assert rows(snap.events, "kind", job_id=job_id) == ["job_started", "job_ended"]
                assert held == {}
            assert len(snap.events[snap.events.kind == "job_started"]) == 3

        assert "s3cr3t" not in json.dumps(frames_of(snap))


def test_a_job_holds_its_actors_groups_and_running_tasks_once_each(cluster, monitors):
    cluster.run("task = sleeper(num_cpus=1, num_gpus=1)")
    for monitor in monitors:

        @soon(monitor)
        def _(snap):
            held = one(snap.jobs, "resources", job_id=cluster.job_id)
            assert held == {"CPU": 2, "GPU": 3.5, "tight": 1}

    cluster.run("ray.cancel(task, force=True)")


def test_a_view_shows_this_notebooks_job(cluster):
    cluster.run("mine, later = ipyray.Actors(job='mine'), ipyray.Actors(job='not-yet')")
    assert eventually(lambda: cluster.run("set(mine.frame.job_id)")) == {cluster.job_id}
    assert cluster.run("later.frame.empty")
    cluster.run("mine.close(), later.close()")


def test_a_node_near_its_own_threshold_names_its_largest_process(cluster, monitors):
    for monitor in monitors:

        @soon(monitor)
        def snap(snap):
            for node_id, share in {cluster.head: 0.95, cluster.tight: 0.01}.items():
                limit, total = one(snap.nodes, "memory_threshold", "memory_total", node_id=node_id)
                assert limit and limit / total == pytest.approx(share, abs=1e-3)
            kind, size, job = one(snap.processes, "kind", "memory_used", "job_id", name="hog")
            assert (kind, job) == ("actor", cluster.job_id) and 400 * MIB < size < 700 * MIB
            assert one(snap.actors, "memory_used", name="hog") == size
            assert one(snap.processes, "name", kind="driver", job_id=cluster.job_id) == "driver.py"
            name = one(snap.nodes, "name", node_id=cluster.tight)
            message = one(ipyray.alerts(snap), "message", kind="memory_pressure", name=name)
            assert f"hog (process {one(snap.actors, 'pid', name='hog')})" in message
            assert one(snap.actors, "node_name", name="hog") == name
            assert one(snap.actors, "cpu_percent", name="hog") is not None
            assert one(snap.sources, "complete", table="processes")


def test_case_c8_spilling_has_an_alert_while_it_goes_on(cluster, monitors, tmp_path):
    for monitor in monitors:
        eventually(lambda m=monitor: m.snapshot().nodes.object_store_spilled.notna().all())
    node_id = cluster.run("ray.get_runtime_context().get_node_id()")
    cluster.run("objects = [ray.put(b'x' * 30 * 2**20) for _ in range(6)]")
    for monitor in monitors:

        @soon(monitor)
        def snap(snap):
            columns = "object_store_spilled", "object_store_spill_rate"
            spilled, rate = one(snap.nodes, *columns, node_id=node_id)
            assert 120 * MIB <= spilled <= 181 * MIB
            assert spilled // 60 <= rate <= spilled // 14
            assert rows(snap.spilling, "node_id", "bytes_per_second") == [(node_id, rate)]

        name = one(snap.nodes, "name", node_id=node_id)
        assert f"on {name}" in one(ipyray.alerts(snap), "message", kind="spilling")

    @soon(monitors[0])
    def after(snap):
        assert snap.spilling.empty

    assert not rows(ipyray.alerts(after), "name", kind="spilling")
    rates = rows(monitors[0].history("nodes"), "object_store_spill_rate", node_id=node_id)
    assert max(filter(None, rates)) > MIB and rates[-1] == 0
    monitors[0].save(path := tmp_path / "run.ipyray")
    replay = ipyray.replay(path)
    during = replay.snapshot(at=replay.history("spilling").time.median())
    assert rows(ipyray.alerts(during), "name", kind="spilling")
    assert not rows(ipyray.alerts(replay), "name", kind="spilling")


def test_an_actors_current_and_queued_calls(cluster, monitors):
    cluster.run("calls = [hog.block.remote() for _ in range(4)]")
    for monitor in monitors:
        view, hog = ipyray.Actors(monitor), one(monitor.snapshot().actors, "actor_id", name="hog")
        columns = "actor_id", "function", "running", "queued", "is_lower_bound"
        eventually(lambda v=view, x=hog: rows(v.calls, *columns) == [(x, "Hog.block", 1, 3, False)])
        view.close()


def test_a_dead_actor_has_its_end_and_cause(cluster, monitors):
    cluster.run("ray.kill(outside); crasher = Hog.options(name='crasher', resources={}).remote()")
    cluster.run("ray.wait([crasher.crash.remote()]) and None")
    for monitor in monitors:

        @soon(monitor)
        def snap(snap):
            assert one(snap.actors, "death_cause", name="crasher") == "worker_crashed"
            assert one(snap.actors, "death_cause", name="half") == "killed"
            linked = [x.failure_id for x in snap._tables.rows(Actor) if x.failure_id]
            assert linked == [one(ipyray.failures(snap), "failure_id", name="crasher")]
            assert (snap.actors.end_time.notna() == (snap.actors.state == "DEAD")).all()

        columns = "num_gpus", "node_name", "memory_used"
        assert one(snap.actors, *columns, name="half") == (0.5, "head", None)
        assert one(snap.actors, *columns, name="waiting") == (64, None, None)
        assert (snap.actors.death_cause.notna() == (snap.actors.state == "DEAD")).all()
