"""A plain ray.init(): token authentication on, and no autoscaler."""

import json
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.version import Version

import ipyray
from ipyray.backends.clients.gcs.actors import ActorReader
from ipyray.backends.collector import poller
from ipyray.backends.collector.collector import Collector
from ipyray.backends.messages import Request
from ipyray.backends.monitor.locate import locate
from ipyray.backends.monitor.options import Options
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup
from tests.support.frames import one, rows
from tests.support.fronts import forward
from tests.support.problems import NO_ANSWER, problem_codes, raises_problem
from tests.support.staged import MARKUP
from tests.support.waiting import eventually, soon

PARTS = "total", "used", "reserved_idle", "free"


@pytest.fixture(scope="module")
def cluster(driver):
    driver.run("early = ipyray.watch(interval=0.2)")
    found = driver.run("""
        ray.init(num_cpus=8, num_gpus=8, resources={"my_disk": 2}, object_store_memory=2**27)
        node = ray._private.worker.global_worker.node
        dict(address=node.gcs_address, url=f"http://{node.webui_url}")
    """)
    file = Path("~/.ray/auth_token").expanduser()
    return SimpleNamespace(**found, token=file.read_text().strip() if file.exists() else None)


@pytest.fixture(scope="module")
def monitor(cluster):
    with ipyray.watch(cluster.address, interval=0.2) as watching:
        yield watching


@pytest.fixture(scope="module")
def work(driver, cluster):
    """Returns the GPU ids that the actors themselves see."""
    driver.run(f"markup = {MARKUP!r}")
    return driver.run("""
        sizes = [{"GPU": 1, "CPU": 1}] * 3 + [{"CPU": 1}]
        pool = placement_group(sizes, "STRICT_PACK", name=markup)
        ranked = {"env_vars": {"RANK": "7", "KEY": "s3cr3t"}}
        stuck = placement_group([{"GPU": 16}], "SPREAD", name="stuck", lifetime="detached")
        held = {
            "half": holder(pool, 0, num_gpus=0.5, name="half", runtime_env=ranked),
            "quarter": holder(pool, 0, num_gpus=0.25, name="quarter"),
            "whole": holder(pool, 1, num_gpus=1, num_cpus=1, name="whole"),
            "outside": holder(num_gpus=2, resources={"my_disk": 0.5}, name="outside"),
        }
        seen = {name: ray.get(actor.gpus.remote()) for name, actor in held.items()}
        waiting = [sleeper(num_cpus=0, resources={"absent": 1}) for _ in range(3)]
        unplaced = holder(num_gpus=7, name="unplaced")
        stored = ray.put(bytes(2**24))
        seen
    """)


def test_a_monitor_made_before_init_finds_the_attached_cluster(driver, cluster):
    assert driver.run("early.snapshot().resources.set_index('resource').total['GPU']") == 8
    assert driver.run("ipyray.snapshot().nodes.is_head.tolist()") == [True]


def test_every_form_of_address_gives_the_same_cluster(cluster, monitor, monkeypatch):
    node_ids = list(monitor.snapshot().nodes.node_id)
    for address in (
        "auto",
        cluster.url,
        f" {cluster.url}/#/cluster",
        cluster.url[len("http://") :],
    ):
        assert list(ipyray.snapshot(address).nodes.node_id) == node_ids
    monkeypatch.setenv("RAY_ADDRESS", cluster.url)
    assert list(ipyray.snapshot().nodes.node_id) == node_ids


@pytest.mark.parametrize("place", ["address", "url"])
def test_a_missing_token_is_told_from_a_wrong_one(cluster, place, monkeypatch, tmp_path):
    if Version(version("ray")) < Version("2.59"):
        pytest.skip("a plain ray.init() of this Ray asks for no token")
    address = getattr(cluster, place)
    monkeypatch.setenv("HOME", str(tmp_path))
    with raises_problem("token_refused") as caught:
        ipyray.snapshot(address, token="wr0ng")
    assert caught.match("token=") and "wr0ng" not in str(caught.value)
    assert len(ipyray.snapshot(address, token=cluster.token).nodes) == 1
    with ipyray.watch(address) as watching:
        with raises_problem("token_needed") as caught:
            watching.snapshot()
        assert caught.match("RAY_AUTH_TOKEN")
        (tmp_path / ".ray").mkdir()
        (tmp_path / ".ray" / "auth_token").write_text(f"{cluster.token}\r\n")
        assert len(watching.snapshot().nodes) == 1


def test_resources_are_split_as_they_were_asked_for(monitor, work):
    @soon(monitor)
    def snap(snap):
        assert one(snap.resources, *PARTS, "incoming", resource="GPU") == (8, 3.75, 1.25, 3, 0)
        assert one(snap.resources, *PARTS, resource="CPU") == (8, 1, 3, 4)
        assert one(snap.resources, "used", resource="object_store_memory") >= 2**24

    assert set(snap.resources.resource) == {
        "CPU",
        "GPU",
        "memory",
        "object_store_memory",
        "my_disk",
    }
    assert rows(snap.node_resources, "resource", *PARTS) == rows(snap.resources, "resource", *PARTS)
    assert snap.summary() == "1/8 CPUs, 3.75/8 GPUs (0.5/2 my_disk)"


def test_bundles_and_who_holds_them(monitor, work):
    @soon(monitor)
    def snap(snap):
        pool = one(snap.placement_groups, "placement_group_id", name=MARKUP, state="CREATED")
        gpus = rows(snap.bundle_resources, "total", "used", placement_group_id=pool, resource="GPU")
        assert gpus == [(1, 0.75), (1, 1), (1, 0)]
        places = {
            "half": (pool, 0),
            "quarter": (pool, 0),
            "whole": (pool, 1),
            "outside": (None, None),
        }
        for name, place in places.items():
            assert one(snap.actors, "placement_group_id", "bundle_index", name=name) == place
            assert one(snap.actors, "gpu_ids", name=name) == tuple(sorted(work[name]))
        shares = [0.0] * 8
        for name, share in {"half": 0.5, "quarter": 0.25, "whole": 1, "outside": 1}.items():
            for index in work[name]:
                shares[index] += share
        assert list(snap.devices.allocated) == shares
        assert snap.devices.utilization.isna().all()
        assert one(snap.actors, "world_rank", "rank_source", name="half") == (7, "reported")
        outside = one(snap.actors, "actor_id", name="outside")
        asked = rows(snap.actor_resources, "resource", "amount", actor_id=outside)
        assert asked == [("GPU", 2), ("my_disk", 0.5)]


def test_what_waits(monitor, work):
    @soon(monitor)
    def snap(snap):
        waiting = rows(snap.demands, "resources", "num_waiting", kind="task_or_actor")
        assert sorted(waiting, key=str) == [({"GPU": 7}, 1), ({"absent": 1}, 3)]
        group = one(snap.placement_groups, "placement_group_id", name="stuck", is_detached=True)
        assert one(snap.placement_groups, "state", "strategy", name="stuck") == (
            "PENDING",
            "SPREAD",
        )
        assert one(snap.demands, "resources", "placement_group_id", kind="bundle") == (
            {"GPU": 16},
            group,
        )
        assert one(snap.bundles, "node_id", placement_group_id=group) is None
        state = one(snap.actors, "state", "node_id", "pid", name="unplaced")
        assert state == ("PENDING_CREATION", None, None)


def test_a_task_makes_the_other_gpus_unknown_and_leaves_a_trace_in_history(driver, monitor, work):
    driver.run("task = sleeper(num_cpus=0, num_gpus=1)")

    @soon(monitor)
    def _(snap):
        assert snap.devices.allocated.isna().sum() == 8 - (snap.devices.allocated == 1).sum() > 1

    driver.run("ray.cancel(task, force=True)")
    eventually(lambda: rows(monitor.history(), "used", resource="GPU")[-1] == 3.75)
    assert max(rows(monitor.history(), "used_max", resource="GPU")) == 4.75


def test_physical_use_and_sources(monitor, work):
    @soon(monitor)
    def snap(snap):
        assert snap.nodes[["cpu_percent", "memory_used"]].notna().all(axis=None)
        assert snap.nodes.object_store_used.fillna(0)[0] >= 2**24
        assert 0 < snap.nodes.memory_used[0] < snap.nodes.memory_total[0]
        assert snap.sources.complete.all() and snap.sources.problem.isna().all()
        assert one(snap.sources, "via", table="nodes") == "gcs+http"
        assert rows(snap.node_types, "node_type", "running", "max_nodes") == [(None, 1, None)]
        assert rows(snap.instances, "name", "state") == [("head", "running")]


def test_status_prints_tables_and_json_without_secrets(cluster, monitor, work):
    command = [Path(sys.executable).with_name("ipyray"), "status"]
    text = subprocess.check_output(command, text=True)
    assert text.startswith("1/8 CPUs, 3.75/8 GPUs") and MARKUP in text and "not placed" in text
    raw = subprocess.check_output([*command, cluster.url, "--json"], text=True)
    assert {"name": "stuck"}.items() <= json.loads(raw)["placement_groups"][1].items()
    assert (cluster.token or "s3cr3t") not in raw and "s3cr3t" not in raw


def test_a_slow_first_answer_is_waited_for(cluster, work, monkeypatch):
    read_actors = ActorReader.read

    def slowly(*arguments):
        time.sleep(poller.ANSWER_TIMEOUT + 1)
        return read_actors(*arguments)

    monkeypatch.setattr(ActorReader, "read", slowly)
    request = Request(serial=1, target=locate(Options(cluster.address)), interval=1)
    assert "half" in {actor.name for actor in Collector().read(request).rows(Actor)}


def test_groups_that_stand_are_read_as_unchanged(monitor, work):
    """Ray lists them in another order each time."""
    collector, request = Collector(), monitor._watcher.supervisor.request
    eventually(lambda: collector.read(request)[Bundle] is collector.read(request)[Bundle], 30)
    assert len(collector.read(request)[PlacementGroup]) > 1


def test_watching_has_added_no_job(monitor):
    assert rows(monitor.snapshot().jobs, "state") == ["RUNNING"]


@pytest.fixture(scope="module")
def far(cluster):
    """A monitor that has only the dashboard's port."""
    with (
        forward(cluster.url) as place,
        ipyray.watch(f"http://{place}", token=cluster.token, interval=0.2) as watching,
    ):
        yield watching


def is_nearly_full(snap):
    for frame in (snap.resources, snap.node_resources):
        total, used, idle, free = one(frame, *PARTS, resource="object_store_memory")
        assert 0.7 * total < used <= total and used + idle + free == pytest.approx(total)
    assert snap.nodes.object_store_spilled.fillna(0)[0] > 10**8


def test_an_object_store_that_spills_reads_as_nearly_full(driver, monitor, far):
    driver.run("kept = [ray.put(bytes(2**24)) for _ in range(20)]")
    spilled = soon(monitor)(is_nearly_full).nodes.object_store_spilled[0]
    assert one(soon(far)(is_nearly_full).sources, "via", table="resources") == "http"
    driver.run("del kept")

    @soon(monitor)
    def emptied(snap):
        assert one(snap.resources, "used", resource="object_store_memory") < 2**25

    assert emptied.nodes.object_store_spilled[0] >= spilled


def test_how_jobs_ended(driver, cluster, monitor, far):
    python, joins = f"{sys.executable} -c", "import ray; ray.init()"
    entrypoints = {
        "good": f"{python} '{joins}'",
        "bad": f"{python} '{joins}; 1 / 0'",
        "no-driver": "exit 3",
        "long": "sleep 3600 # --token s3cr3t",
    }
    driver.run(f"""
        import subprocess, sys
        from ray.job_submission import JobSubmissionClient
        client = JobSubmissionClient({cluster.url!r})
        for name, entrypoint in {entrypoints!r}.items():
            client.submit_job(entrypoint=entrypoint, submission_id=name)
        crash = "import ray; ray.init({cluster.address!r}); raise KeyError('plain')"
        subprocess.run([sys.executable, "-c", crash], capture_output=True); None
    """)

    def check(long):
        def assertions(snap):
            found = rows(snap.jobs, "submission_id", "state", "outcome", is_internal=False)
            assert sorted(found, key=str) == [
                ("bad", "FINISHED", "failed"),
                ("good", "FINISHED", "succeeded"),
                ("long", *long),
                ("no-driver", "FINISHED", "failed"),
                (None, "FINISHED", "unknown"),
                (None, "RUNNING", None),
            ]
            assert one(snap.jobs, "job_id", submission_id="no-driver") == "no-driver"
            assert one(snap.jobs, "job_id", submission_id="bad") != "bad"
            assert "s3cr3t" not in one(snap.jobs, "entrypoint", job_id="long")

        return soon(monitor)(assertions), soon(far)(assertions)

    near_snap, far_snap = check(("RUNNING", None))
    assert near_snap.jobs.is_internal.any()
    assert set(far_snap.jobs.job_id) == set(rows(near_snap.jobs, "job_id", is_internal=False))
    driver.run("client.stop_job('long')")
    check(("FINISHED", "stopped"))


def test_the_attached_monitor_follows_a_new_cluster_that_has_no_dashboard(driver, monitor, work):
    driver.run("ray.shutdown()")

    @soon(monitor)
    def snap(snap):
        assert snap.sources.stale.all() and NO_ANSWER & problem_codes(snap, "resources")

    assert snap.summary().endswith("; stale") and len(snap.nodes) == 1
    assert driver.run("early.snapshot().sources.stale.all() and not ray.is_initialized()")

    driver.run("ray.init(num_cpus=3, include_dashboard=False, object_store_memory=2**27); None")
    new = eventually(lambda: len((s := driver.run("early.snapshot()")).resources) and s)
    assert new.summary() == "0/3 CPUs, 0/0 GPUs" and new.placement_groups.empty
    assert driver.run("set(early.history().query('resource == \"CPU\"').total)") == {3}
    assert new.nodes.cpu_percent.isna().all()
    assert one(new.sources, "complete", "stale", table="nodes") == (False, False)
    assert "no_dashboard" in problem_codes(new, "nodes")


def test_the_object_store_of_a_cluster_with_no_dashboard(driver):
    address = driver.run("""
        kept = [ray.put(bytes(2**24)) for _ in range(20)]
        ray.get_runtime_context().gcs_address
    """)
    with ipyray.watch(address, interval=0.2) as near:
        assert one(soon(near)(is_nearly_full).sources, "problem", table="resources") is None
    with forward(address) as place:  # only the GCS's port is within reach
        snap = ipyray.snapshot(place)
    assert snap.nodes.object_store_used.isna().all()
    assert "stores_unmeasured" in problem_codes(snap, "resources")
