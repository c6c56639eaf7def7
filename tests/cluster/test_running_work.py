"""Tasks and failures on real Ray. The tests share one cluster, and use names of their own."""

import json
import os

import pytest

import ipyray
from ipyray._demo.machines import free_ports
from tests.support.frames import rows
from tests.support.fronts import forward
from tests.support.nodes import cluster_driver
from tests.support.waiting import eventually, soon

SECRET = "s3cr3t-Value-9Xq"
USER_CODE = """
import os, signal, sys, time, ray

def parse_row(number):
    raise ValueError(f"bad row {number}")

@ray.remote
def preprocess(number, fail=False):
    time.sleep(0.005)
    if fail:
        parse_row(number)

@ray.remote(num_cpus=0)
def outer():
    return ray.get(preprocess.options(name="inner").remote(1, True))

@ray.remote(retry_exceptions=True)
def flaky(path):
    if not os.path.exists(path):
        open(path, "w").close()
        raise KeyError("<b>" + "x" * 200_000)

@ray.remote(max_retries=1)
def crash():
    os._exit(3)

@ray.remote(max_retries=0)
def quit_early():
    sys.exit(0)

@ray.remote
def leak():
    raise RuntimeError(f"The server refused {os.environ['API_TOKEN']}")

@ray.remote(num_cpus=0)
def nap():
    time.sleep(3600)

@ray.remote(resources={"own": 1}, num_cpus=0)
def greedy():
    ray.get(nap.options(name="starved", resources={"own": 1}).remote())

@ray.remote(num_cpus=0)
class Worker:
    def __init__(self, fail=False):
        if fail:
            parse_row(0)
    def tell(self):
        print(f"It is {os.environ['API_TOKEN']}.", flush=True)
    def ready(self):
        pass
    def nap(self):
        time.sleep(3600)
    def die(self):
        os._exit(1)
    def leave(self):
        ray.actor.exit_actor()
    def make_child(self):
        self.child = Worker.options(name="child").remote()
        ray.get(self.child.ready.remote())

def started(name, **options):
    made = Worker.options(name=name, **options).remote()
    ray.get(made.ready.remote())
    return made
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    port, path = free_ports(1)[0], tmp_path_factory.mktemp("code") / "pipeline.py"
    path.write_text(USER_CODE)
    with cluster_driver(f'add_node("head", num_cpus=2, dashboard_port={port})') as driver:
        driver.run(f"exec(compile({USER_CODE!r}, {str(path)!r}, 'exec'))")
        driver.run("from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy")
        driver.dashboard_url = f"http://127.0.0.1:{port}"
        yield driver


def failure(monitor, name, **expected):
    """The one row of that name, once it has these values."""

    def check():
        found = ipyray.failures(monitor)
        rows = found[found.name == name].astype(object).where(lambda x: x.notna(), None)
        assert len(rows) == 1, found.message.tolist()
        row = rows.iloc[0]
        assert {key: row[key] for key in expected} == expected, row.message
        return [row]

    return eventually(check, 60)[0]


def failures_since(monitor, before):
    found = ipyray.failures(monitor)
    return found[~found.failure_id.isin(before)]


def counts(monitor, function, **expected):
    @soon(monitor, 60)
    def snap(snap):
        rows = (groups := snap.task_groups)[groups.function == function].to_dict("records")
        assert [{key: row[key] for key in expected} for row in rows] == [expected], rows

    return (groups := snap.task_groups)[groups.function == function].iloc[0]


def test_progress_by_function_and_one_row_for_like_failures(cluster, monitor):
    cluster.run("refs = [preprocess.remote(x, x % 16 == 0 and x > 0) for x in range(600)]")
    group = counts(monitor, "preprocess", finished=563, failed=37, running=0, waiting=0, retried=0)
    assert 0.005 <= group.median_seconds <= group.p95_seconds
    assert not group.is_lower_bound
    row = failure(monitor, "preprocess", kind="task", cause="exception", count=37, recovered=False)
    assert row.error_type == "ValueError"
    assert 'raise ValueError(f"bad row {number}")' in row.traceback
    assert "_raylet" not in row.traceback
    tasks = monitor.snapshot().tasks.query("function == 'preprocess'")
    assert tasks.state.value_counts().to_dict() == {"FINISHED": 563, "FAILED": 37}
    assert (tasks.submit_time <= tasks.start_time).all() and tasks.pid.notna().all()
    assert tasks.resources.iloc[0] == {"CPU": 1}
    alert = ipyray.alerts(monitor).query("name == 'preprocess'").iloc[0]
    assert (alert.kind, alert.severity) == ("failure", "error")


def test_an_exception_that_is_passed_on_has_one_row(cluster, monitor):
    cluster.run("after = preprocess.options(name='after').remote(outer.remote())")
    counts(monitor, "after", failed=1)
    counts(monitor, "outer", failed=1)
    row = failure(monitor, "inner", count=1)
    assert "outer" in row.message and "after" in row.message
    assert not {"outer", "after"} & set(ipyray.failures(monitor).name)


def test_a_failure_that_a_retry_hid_is_shown(cluster, monitor, tmp_path):
    cluster.run(f"ray.get(flaky.remote({str(tmp_path / 'tried')!r}))")
    counts(monitor, "flaky", finished=1, failed=0, retried=1)
    row = failure(monitor, "flaky", error_type="KeyError", count=1, recovered=True)
    assert len(row.traceback) <= 50_000 and len(row.message) < 1000


def test_tasks_that_crash_or_cannot_start(cluster, monitor):
    cluster.run("""
        nowhere = NodeAffinitySchedulingStrategy("ab" * 28, soft=False)
        refs = [
            crash.remote(),
            quit_early.remote(),
            nap.options(name="pinned", scheduling_strategy=nowhere).remote(),
            nap.options(name="needs_code", runtime_env={"py_modules": ["file:///none.zip"]}).remote(),
        ]
    """)
    failure(monitor, "crash", cause="worker_crashed", count=2, recovered=False)
    counts(monitor, "crash", failed=1, retried=1)
    failure(monitor, "quit_early", cause="worker_crashed")
    failure(monitor, "pinned", cause="unschedulable")
    assert "none.zip" in failure(monitor, "needs_code", cause="runtime_env").message


def test_actors_that_fail(cluster, monitor):
    cluster.run("""
        broken = Worker.options(name="broken").remote(True)
        call = broken.nap.remote()
        phoenix, parent = started("phoenix", max_restarts=1), started("parent")
        ray.get(parent.make_child.remote())
        calls = phoenix.die.remote(), parent.die.remote()
    """)
    row = failure(monitor, "broken", kind="actor", cause="exception", error_type="ValueError")
    assert "parse_row" in row.traceback
    failure(monitor, "phoenix", cause="worker_crashed", count=1, recovered=True)
    counts(monitor, "Worker.die", failed=2)
    eventually(lambda: "child" in failure(monitor, "parent", recovered=False).message)
    names = set(ipyray.failures(monitor).name)
    assert not names & {"child", "Worker.die", "Worker.nap", "Worker.__init__"}


def test_normal_endings_are_not_failures(cluster, monitor):
    before = set(ipyray.failures(monitor).failure_id)
    cluster.run("""
        group = placement_group([{"CPU": 1}])
        seated = started("seated", scheduling_strategy=Bundle(group, 0))
        killed, leaver, dropped = map(started, ["killed", "leaver", "dropped"])
        again = started("again", max_restarts=1)
        calls = [x.nap.options(name="ended_call").remote() for x in (killed, killed, seated)]
        task = nap.options(name="cancelled").remote()
        once = ray.remote(max_calls=1, num_cpus=0)(lambda: None).options(name="once").remote()
    """)
    counts(monitor, "once", finished=1, failed=0)
    counts(monitor, "cancelled", running=1)
    counts(monitor, "ended_call", running=2, waiting=1)
    cluster.run("""
        ray.kill(killed), ray.kill(again, no_restart=False), ray.cancel(task, force=True)
        remove_placement_group(group), leaver.leave.remote()
        del dropped
    """)
    counts(monitor, "cancelled", cancelled=1, failed=0)
    counts(monitor, "ended_call", cancelled=3, failed=0)

    @soon(monitor)
    def _(snap):
        actors = snap.actors.set_index("name")
        assert set(actors.state[["seated", "killed", "leaver", "dropped"]]) == {"DEAD"}
        assert (actors.state["again"], actors.num_restarts["again"]) == ("ALIVE", 1)

    # Whatever has ended before this crash has been judged by the time that the crash is.
    cluster.run("last = started('last'); call = last.die.remote()")
    failure(monitor, "last", cause="worker_crashed")
    assert failures_since(monitor, before).name.tolist() == ["last"]


def test_no_secret_of_a_runtime_environment_is_kept(cluster, monitor, tmp_path):
    cluster.run(
        f"ref = leak.options(runtime_env={{'env_vars': {{'API_TOKEN': {SECRET!r}}}}}).remote()"
    )
    assert "The server refused ***" in failure(monitor, "leak").traceback
    cluster.run(f"""
        teller = started("teller", runtime_env={{"env_vars": {{"API_TOKEN": {SECRET!r}}}}})
        ray.get(teller.tell.remote())
    """)
    counts(monitor, "Worker.tell", finished=1)
    assert "It is ***." in monitor.logs(actor="teller")
    replay = ipyray.replay(monitor.save(tmp_path / "work.ipyray"))
    assert SECRET not in repr(replay.snapshot()._tables.by_name.get("failure_groups"))
    assert ipyray.failures(replay).equals(ipyray.failures(monitor))
    redacted = ipyray.failures(ipyray.replay(monitor.save(tmp_path / "public.ipyray", redact=True)))
    assert redacted["count"].sum() == ipyray.failures(monitor)["count"].sum()
    text = json.dumps(redacted.astype(str).to_dict())
    assert not [word for word in ("preprocess", "pipeline", "bad row", "phoenix") if word in text]


def test_a_lost_node_is_one_failure(cluster, monitor):
    cluster.run("""
        doomed, there = add_node("doomed", num_cpus=0, resources={"disk": 4}), {"disk": 1}
        cache = started("cache", resources=there)
        movable = started("movable", resources=there, max_restarts=1)
        refs = [
            cache.nap.options(name="lost_call").remote(),
            nap.options(name="lost", resources=there, max_retries=0).remote(),
            nap.options(name="moved", resources=there).remote(),
        ]
    """)
    for function in ("lost_call", "lost", "moved"):
        counts(monitor, function, running=1)
    before = set(ipyray.failures(monitor).failure_id)
    node_id = cluster.run("cluster.remove_node(doomed, allow_graceful=False); doomed.node_id")
    cluster.run('spare = add_node("spare", num_cpus=2, resources={"disk": 2})')
    counts(monitor, "moved", running=1, retried=1)
    counts(monitor, "lost_call", failed=1)

    def is_told():
        new = failures_since(monitor, before)
        assert rows(new, "kind", "cause", "node_id") == [("node", "node_lost", node_id)]
        message = new.message.iloc[0]
        assert "Actor cache: it was not restarted" in message
        assert "Actor movable: it came back" in message
        assert "1 moved task: it is being retried" in message
        assert "1 lost task: it was not retried" in message
        return not new.recovered.iloc[0]

    eventually(is_told, 40)


def waits(monitor, name, **expected):
    @soon(monitor, 40)
    def snap(snap):
        found = (frame := ipyray.explain(snap))[frame.name == name].to_dict("records")
        assert [{key: row[key] for key in expected} for row in found] == [expected], found

    return (frame := ipyray.explain(snap))[frame.name == name].iloc[0]


def test_waiting_tasks_are_listed_by_function_with_the_tasks_in_their_way(cluster, monitor):
    """These all wait side by side, since each must have lasted some seconds to be judged."""
    cluster.run("""
        both = add_node("both", num_cpus=0, resources={"hard": 1, "soft": 1, "own": 1, "held": 2})
        other = add_node("other", num_cpus=0, resources={"hard": 1, "soft": 1})
        refs = []
        for name in ("hard", "soft"):
            there = NodeAffinitySchedulingStrategy(both.node_id, soft=name == "soft")
            pinned = nap.options(name=name, resources={name: 1}, scheduling_strategy=there)
            refs += [pinned.remote() for _ in range(4)]
        refs += [greedy.remote(), nap.options(name="holder", resources={"held": 2}).remote()]
    """)
    counts(monitor, "holder", running=1)
    cluster.run("""
        for name in ("first", "first", "second"):
            refs.append(nap.options(name=name, resources={"held": 1}).remote())
    """)
    job_id = cluster.run("ray.get_runtime_context().get_job_id()")
    row = waits(monitor, "first", kind="task", reason="busy", num_waiting=2, job_id=job_id)
    assert [text.split()[0] for text in row.blockers] == ["holder"]
    waits(monitor, "second", num_waiting=1)
    for name in ("hard", "soft"):
        eventually(lambda x=name: "affinity" in waits(monitor, x, num_waiting=3).message, 40)
    assert "greedy" in waits(monitor, "starved", reason="deadlock").message
    assert "deadlock" in set(ipyray.alerts(monitor).kind)
    cluster.run("[ray.cancel(ref, force=True) for ref in refs]")
    counts(monitor, "greedy", cancelled=1)


def test_a_runtime_environment_that_never_finishes(cluster, monitor, tmp_path):
    os.mkfifo(path := tmp_path / "slow.zip")
    cluster.run(f"""
        slow = {{"resources": {{"soft": 1}}, "runtime_env": {{"py_modules": ["file://{path}"]}}}}
        stuck = nap.options(name="installing", label_selector={{"name": "other"}}, **slow).remote()
    """)
    assert "py_modules" in waits(monitor, "installing", reason="runtime_env").message
    cluster.run("ray.cancel(stuck, force=True), cluster.remove_node(other), None")


def test_the_memory_monitors_kill_is_told_with_its_figures(cluster, monitor):
    cluster.run("""
        variables = {"RAY_memory_usage_threshold": "0.01", "RAY_memory_monitor_refresh_ms": "250"}
        full = add_node("full", variables, num_cpus=1, resources={"full": 1})
        hog = Worker.options(name="hog", resources={"full": 1}).remote()
        call = hog.nap.remote()
    """)
    row = failure(monitor, "hog", kind="actor", cause="out_of_memory", recovered=False)
    assert "GiB" in row.message and "threshold is 1%" in row.message
    cluster.run("cluster.remove_node(full)")


def test_a_submitted_job_that_fails(cluster, monitor):
    cluster.run(f"""
        from ray.job_submission import JobSubmissionClient
        JobSubmissionClient({cluster.dashboard_url!r}).submit_job(
            entrypoint=sys.executable + " -c '1 / 0'", submission_id="nightly"
        )
    """)
    failure(monitor, "nightly", kind="job", cause="exception", error_type="ZeroDivisionError")


@pytest.mark.parametrize("only_dashboard", [False, True])
def test_a_late_reader_finds_the_same(cluster, monitor, only_dashboard):
    """It runs after the others, whose failures are all from before it began to watch."""
    columns = ["kind", "name", "cause", "error_type", "count"]

    def listed(source):
        found = ipyray.failures(source)[columns].fillna("").to_numpy().tolist()
        # Without the GCS, nothing tells why a restarted actor died, nor who a dead one's owner was.
        unknown = {"phoenix", "again", "movable", "child"} if only_dashboard else set()
        return sorted(row for row in found if row[1] not in unknown)

    with (
        forward(cluster.dashboard_url) as dashboard,
        ipyray.watch(f"http://{dashboard}" if only_dashboard else cluster.address) as late,
    ):
        assert late.snapshot().sources.set_index("table").via["tasks"] == (
            "http" if only_dashboard else "gcs"
        )

        @soon(late, 30)
        def _(snap):
            assert listed(snap) == listed(monitor)
            kept = ["function", "waiting", "running", "finished", "failed", "retried", "cancelled"]
            groups = (
                x.task_groups.query("not is_internal")[kept] for x in (snap, monitor.snapshot())
            )
            assert sorted(rows(next(groups), *kept)) == sorted(rows(next(groups), *kept))
