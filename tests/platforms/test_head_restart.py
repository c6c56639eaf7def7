"""Watching and recording carry on while a head with GCS fault tolerance restarts."""

import gzip
import time

import pandas as pd
import pytest

import ipyray
from ipyray.backends.monitor.notifications import tracker
from ipyray.backends.subjects.registry import FRAMES
from tests.platforms.durable_ray import DurableRay
from tests.support.frames import one, rows
from tests.support.problems import problem_codes
from tests.support.waiting import eventually, soon

pytestmark = pytest.mark.ray

WORK = """
from ray.job_submission import JobSubmissionClient

ON_WORKER = {"worker": 1}
JobSubmissionClient(url).submit_job(
    entrypoint="sleep 3600", submission_id="submitted", entrypoint_resources=ON_WORKER
)
group = placement_group([{"CPU": 1, **ON_WORKER}], name="kept", lifetime="detached")
survivor = holder(group, num_cpus=1, name="survivor", lifetime="detached")
on_head = holder(name="on_head", lifetime="detached", resources={"head": 1})
ray.get([survivor.gpus.remote(), on_head.gpus.remote()])
stuck = placement_group([{"GPU": 1}], name="stuck")
waiter = holder(name="waiter", num_gpus=1)
tasks = [sleeper(name="long", resources=ON_WORKER), sleeper(name="never", num_gpus=1)]

@ray.remote(resources=ON_WORKER)
def step():
    pass

def steps(count):
    ray.get([step.remote() for _ in range(count)])

steps(10)
"""


@pytest.fixture(scope="module")
def cluster():
    with DurableRay() as running:
        running.start()
        running.driver.run(f"url = {running.dashboard_url!r}\n{WORK}")
        yield running


def assert_survivors(snap, num_steps):
    assert not snap.sources.stale.any()
    assert sorted(rows(snap.nodes, "is_head", state="ALIVE")) == [False, True]
    assert snap.node_resources.query("resource == 'CPU'")[["total", "used"]].sum().tolist() == [
        5,
        2,
    ]
    assert rows(snap.actors, "state", "num_restarts", name="survivor") == [("ALIVE", 0)]
    assert rows(snap.placement_groups, "state", name="kept") == ["CREATED"]
    assert rows(snap.jobs, "state", submission_id="submitted") == ["RUNNING"]
    assert rows(snap.task_groups, "finished", "failed", function="step") == [(num_steps, 0)]
    assert len(rows(ipyray.alerts(snap), "name", kind="never_fits")) == 3


def assert_lower_bounds(snap):
    assert rows(snap.task_groups, "is_lower_bound", function="step") == [True]
    assert "tasks_lost" in problem_codes(snap, "task_groups")


@pytest.mark.timeout(900)
def test_the_head_restarts_and_then_the_gcs_alone(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(tracker, "DISCONNECTED_AFTER", 1)
    monkeypatch.setenv("IPYRAY_LOG", str(log := tmp_path / "log"))
    path, messages = tmp_path / "run.ipyray", []

    def told(kind):
        return [x.cleared for x in messages if x.kind == kind]

    def disconnected(snap):
        assert snap.sources.stale.all() and "disconnected" in set(ipyray.alerts(snap).kind)
        assert rows(snap.actors, "state", name="survivor") == ["ALIVE"]

    with ipyray.watch(cluster.address, record=path, notify=messages.append) as monitor:
        before = soon(monitor)(lambda snap: assert_survivors(snap, 10))
        assert not before.task_groups.is_lower_bound.any()
        eventually(lambda: len(told("never_fits")) == 3)

        cluster.kill_head()
        killed_at = time.time()
        during = soon(monitor)(disconnected)
        eventually(lambda: told("disconnected"))
        outage = time.time() - killed_at
        cluster.start_head()
        cluster.driver.run("steps(15)")

        @soon(monitor)
        def after(snap):
            assert_survivors(snap, 25)
            assert_lower_bounds(snap)
            assert not problem_codes(snap, "nodes")  # the new dashboard is read too
            assert sorted(rows(snap.nodes, "state", is_head=True)) == ["ALIVE", "DEAD"]
            assert rows(snap.actors, "state", name="on_head") == ["DEAD"]
            assert rows(ipyray.failures(snap), "kind", "node_name") == [("node", "head")]

        logs = (cluster.folder / "ray" / "session_latest" / "logs").glob("*.*")
        names = [x.name for x in logs if cluster.password.encode() in x.read_bytes()]
        shown = [
            monitor.logs(node="head", file=x, lines=10_000) for x in ("gcs_server.out", *names)
        ]
        newcomer = ipyray.snapshot(cluster.dashboard_url)
        assert "tasks_lost" in problem_codes(newcomer, "task_groups")
        eventually(lambda: told("disconnected") == [False, True])

        start_gcs = cluster.kill_gcs()
        soon(monitor)(disconnected)
        start_gcs()
        cluster.driver.run("steps(5)")
        last = soon(monitor)(lambda snap: assert_survivors(snap, 30))

    assert told("never_fits") == [False] * 3
    assert not any("Cluster restarted" in x.title for x in messages)

    replay = ipyray.replay(path)
    for live in (before, after, last):
        for name in FRAMES:
            replayed = getattr(replay.snapshot(at=live.time), name)
            pd.testing.assert_frame_equal(replayed, getattr(live, name))
    disconnected(replay.snapshot(at=pd.Timestamp(killed_at + outage, unit="s", tz="UTC")))
    pd.testing.assert_frame_equal(history := replay.history(), monitor.history())
    assert history.time.min() <= before.time <= during.time < after.time <= history.time.max()

    with pytest.warns(UserWarning, match="not watched"):
        costs = ipyray.costs(replay)
    assert costs.attrs["unwatched_seconds"] >= outage
    assert one(costs, "cpu_hours", name="driver.py") * 3600 <= 2.1 * costs.attrs["watched_seconds"]

    saved = gzip.decompress(path.read_bytes()).decode() + log.read_text()
    assert cluster.password not in saved + "".join(map(str, [*messages, *shown]))
