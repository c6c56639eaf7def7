"""Logs on real Ray: from disk, through the dashboard, and on the command line."""

import contextlib
import json
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

import ipyray
from ipyray.backends.collector.collector import Collector
from ipyray.backends.core.limits import MAX_LOG_LINE_CHARS
from ipyray.backends.core.problems import codes_of
from ipyray.backends.messages import Query, Request
from ipyray.backends.monitor.locate import locate
from ipyray.backends.monitor.options import Options
from ipyray.backends.subjects.logs import reading
from ipyray.backends.subjects.logs.lines import CUT_MARK
from ipyray.backends.subjects.logs.request import LogRequest
from ipyray.backends.subjects.logs.schema import FailureLog
from tests.support.frames import one
from tests.support.fronts import forward
from tests.support.nodes import cluster_driver
from tests.support.problems import raises_problem
from tests.support.staged import MARKUP
from tests.support.waiting import eventually

NODES = """
quick = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 1000}
dashboard = {"include_dashboard": True, "dashboard_port": free_ports(1)[0]}
head = add_node("a", num_cpus=1, _system_config=quick, **dashboard)
"""
WORK = """
import sys

second = add_node("b", num_cpus=0, resources={"b": 9})  # only now, so the driver is not on it

@ray.remote(num_cpus=0)
class Talker:
    def __init__(self, greeting):
        print(greeting)
    def say(self, text, stream="stdout"):
        print(text, file=getattr(sys, stream))
    def write(self, data):
        os.write(1, data)
    def crash(self):
        print("last words", file=sys.stderr)
        os._exit(1)

@ray.remote(max_retries=0)
def say(text, fail=False):
    print(text)
    print(text.upper(), file=sys.stderr)
    if fail:
        raise ValueError("bad row")

def talker(name, *lines, **options):
    made = Talker.options(name=name, **options).remote(f"I am {name}")
    ray.get([made.__ray_ready__.remote(), *(made.say.remote(line) for line in lines)])
    return made

def task_id(ref):
    ray.wait([ref])
    return ref.task_id().hex()
"""


@pytest.fixture(scope="module")
def cluster():
    with cluster_driver(NODES) as driver:
        driver.run(WORK)
        driver.url = driver.run("f'http://{head.webui_url}'")
        driver.logs = Path(driver.run("head.get_logs_dir_path()"))
        yield driver


@pytest.fixture(scope="module")
def disk(cluster):
    with ipyray.watch(cluster.address, interval=0.2) as monitor:
        yield monitor


@pytest.fixture(scope="module")
def http(cluster):
    with forward(cluster.url) as place, ipyray.watch(f"http://{place}", interval=0.2) as monitor:
        yield monitor


@pytest.fixture(params=["disk", "http"])
def monitor(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def talkers(cluster):
    cluster.run(f"markup = {MARKUP!r}")
    cluster.run("""
        ray.get(say.remote("an earlier task in some worker"))
        plain = talker("plain", *(f"step {n}" for n in range(300)))
        ray.get(plain.say.remote("CUDA error a.b[", "stderr"))
        far = talker("far", "on the second node", resources={"b": 1})
        coloured, bar = "\\x1b[31mred\\x1b[0m", "10%\\r100%"
        odd = talker("odd", markup, "token=s3cr3t", coloured, bar, "x" * 2**22)
        ray.get(odd.write.remote(b"\\xff\\x00\\x07\\nno newline"))
        twins = [talker("twin", namespace=space) for space in "ab"]
    """)


def log_of(monitor, kind, name, **options):
    return monitor._log(LogRequest(kind, name, **options))


def test_an_actor_by_name_or_id(talkers, monitor):
    steps = [f"step {n}" for n in range(300)]
    assert monitor.logs(actor="plain") == "".join(f"{step}\n" for step in steps[100:])
    assert monitor.logs(actor="plain", lines=1000).splitlines() == ["I am plain", *steps]
    assert monitor.logs(actor="plain", grep="step 1", lines=2) == "step 198\nstep 199\n"
    assert monitor.logs(actor="plain", stream="stderr", grep="a.b[") == "CUDA error a.b[\n"
    actor_id = one(monitor.actors, "actor_id", name="far")
    for name in (actor_id, actor_id[:8]):
        assert monitor.logs(actor=name) == "I am far\non the second node\n"


def test_odd_lines_stay_text_and_secrets_are_masked(talkers, monitor):
    assert monitor.logs(actor="odd").splitlines() == [
        *("I am odd", MARKUP, "token=***", "red", "100%"),
        *("x" * MAX_LOG_LINE_CHARS + CUT_MARK, "\ufffd" * 3, "no newline"),
    ]
    assert monitor.logs(actor="odd", grep="s3cr3t") == ""


def test_an_unknown_or_ambiguous_name_lists_the_candidates(talkers, monitor):
    with raises_problem("log_name_unknown") as caught:
        monitor.logs(actor="plian")
    assert "plain" in str(caught.value) and "far" in str(caught.value)
    with raises_problem("log_name_ambiguous") as caught:
        monitor.logs(actor="twin")
    twins = monitor.actors.query("name == 'twin'").actor_id
    assert len(twins) == 2 and all(twin in str(caught.value) for twin in twins)
    with raises_problem("log_name_unknown"):
        monitor.logs(task="ab" * 24)


def test_a_task_has_only_its_own_lines_as_soon_as_it_has_ended(cluster, monitor):
    ids = cluster.run("[task_id(say.remote(word)) for word in ('one', 'two', 'three')]")
    assert [monitor.logs(task=key) for key in ids] == ["one\n", "two\n", "three\n"]
    assert monitor.logs(task=ids[1], stream="stderr") == "TWO\n"


def test_an_actors_call_gives_the_actors_log_and_says_so(cluster, talkers, monitor):
    call = cluster.run("task_id(far.say.remote('a call', 'stderr'))")
    log = log_of(monitor, "task", call)
    assert log.lines == ["I am far", "on the second node"]
    assert codes_of(log.notes) == ("log_of_actor",)


def test_an_actor_that_has_no_process(cluster, monitor):
    cluster.run("unplaced = holder(resources={'absent': 1}, name='unplaced', get_if_exists=True)")
    with raises_problem("log_no_process"):
        monitor.logs(actor="unplaced")


def test_a_nodes_files_and_nothing_else(cluster, monitor, tmp_path):
    (cluster.logs / "mine").mkdir(exist_ok=True)
    (cluster.logs / "mine/short.log").write_text("one line\n")
    assert monitor.logs(node="head", file="mine/short.log") == "one line\n"
    assert log_of(monitor, "node", "head").file == "raylet.out"
    with raises_problem("log_file_unknown") as caught:
        monitor.logs(node="head", file="gcs_sever.out")
    assert "gcs_server.out" in str(caught.value)
    (outside := tmp_path / "outside.log").write_text("private\n")
    for name in ("../logs/raylet.out", str(outside), "mine/../raylet.out", "a\0b"):
        with raises_problem("not_a_log_name"):
            monitor.logs(node="head", file=name)


@pytest.fixture(scope="module")
def submitted(cluster):
    cluster.run("""
        from ray.job_submission import JobSubmissionClient
        JobSubmissionClient(f"http://{head.webui_url}").submit_job(
            entrypoint="echo said; echo PASSWORD=hunter22 >&2; exit 3", submission_id="nightly"
        )
    """)


def test_a_submitted_job_and_a_plain_driver(cluster, submitted, monitor):
    eventually(lambda: "failed" in set(monitor.jobs.outcome))
    log = log_of(monitor, "job", "nightly")
    assert {"said", "PASSWORD=***"} <= set(log.lines) and "hunter22" not in log.text
    assert log.has_ended
    with raises_problem("log_of_plain_driver"):
        monitor.logs(job=cluster.run("ray.get_runtime_context().get_job_id()"))


def test_another_machines_log_comes_through_the_dashboard(cluster, talkers, monkeypatch):
    """Its folder has the same path as this machine's, and must not be mistaken for it."""
    monkeypatch.setattr(reading, "is_this_machine", lambda _: False)
    monkeypatch.setattr(reading, "LocalFolder", None)
    task = cluster.run("task_id(say.options(num_cpus=0, resources={'b': 1}).remote('there'))")
    collector, target = Collector(), locate(Options(address=cluster.address))
    collector.read(Request(serial=1, target=target, interval=1))
    try:
        for kind, name, end in [("actor", "far", "second node\n"), ("task", task, "there\n")]:
            query = Query(query_id=0, name="log", arguments={"kind": kind, "name": name})
            assert eventually(lambda query=query: collector.answer(query).value)["text"].endswith(
                end
            )
    finally:
        collector._session.reader.connection.close()


@contextlib.contextmanager
def command(*arguments):
    program = [sys.executable, "-c", "from ipyray._cli import main; main()", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(program, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_the_command_follows_an_actor_through_a_restart_to_its_end(cluster):
    cluster.run("followed = talker('followed', 'tick', max_restarts=1)")
    with command("logs", cluster.address, "--actor", "followed", "-n", "1", "--follow") as process:
        assert process.stdout.readline() == "tick\n"
        cluster.run("ray.get([followed.say.remote('tick') for _ in range(2)])")
        assert [process.stdout.readline() for _ in range(2)] == ["tick\n"] * 2
        cluster.run("ray.kill(followed, no_restart=False)")
        assert process.stdout.readline() == "I am followed\n"
        cluster.run("ray.get(followed.write.remote(b'bye')); ray.kill(followed)")
        assert process.communicate()[0] == "bye\n" and process.returncode == 0
    with command("logs", cluster.address, "--actor", "nobody") as process:
        assert "followed" in process.communicate()[1] and process.returncode == 1


def kept(monitor, **values):
    rows = monitor.snapshot()._tables[FailureLog].values()
    return [row for row in rows if values.items() <= row.as_dict().items()]


@pytest.fixture(scope="module")
def failed(cluster, disk, http):
    """The ids of a task and an actor that failed on the second node. The actor was restarted."""
    cluster.run("""
        there = {"num_cpus": 0, "resources": {"b": 1}}
        task = task_id(say.options(name="parse", **there).remote("row 7, token=s3cr3t", fail=True))
        crasher = talker("crasher", "about to crash", max_restarts=1, **there)
    """)
    # The dashboard does not tell which process an actor had before, so it must have been seen.
    eventually(lambda: one(http.actors, "state", name="crasher") == "ALIVE")
    return cluster.run("""
        ray.wait([crasher.crash.remote()])
        ray.get(crasher.say.options(max_task_retries=-1).remote("alive again"))
        task, crasher._actor_id.hex()
    """)


def test_each_failure_keeps_the_end_of_its_log(failed, submitted, monitor, tmp_path):
    task, actor = failed
    eventually(lambda: kept(monitor, task_id=task) and kept(monitor, job_id="nightly"))
    (row,) = eventually(lambda: kept(monitor, actor_id=actor))
    assert (row.stdout, row.stderr) == ("I am crasher\nabout to crash\n", "last words\n")
    assert monitor.logs(actor="crasher") == "I am crasher\nalive again\n"
    replay = ipyray.replay(monitor.save(tmp_path / "run.ipyray"))
    assert log_of(replay, "task", "parse").lines == ["row 7, token=***"]
    assert "said" in log_of(replay, "job", "nightly").lines
    assert codes_of(log_of(replay, "actor", "crasher").notes) == ("log_kept_lines",)


def test_the_command_lists_failures(cluster, failed, disk):
    eventually(lambda: kept(disk, task_id=failed[0]))
    with command("failures", cluster.address, "--json") as process:
        rows = {row["name"]: row for row in json.loads(process.communicate()[0])}
    assert list(rows["parse"]) == list(ipyray.failures(disk).columns)
    assert (rows["parse"]["cause"], rows["crasher"]["cause"]) == ("exception", "worker_crashed")
    with command("failures", cluster.address) as process:
        assert "ValueError: bad row" in process.communicate()[0] and process.returncode == 0


def test_a_log_on_a_dead_node_says_so(cluster, talkers, failed, disk, http):
    eventually(lambda: kept(http, task_id=failed[0]))
    cluster.run("cluster.remove_node(second, allow_graceful=True)")
    for monitor in (disk, http):
        eventually(lambda monitor=monitor: "DEAD" in set(monitor.nodes.state))
    node_id = one(http.nodes, "node_id", state="DEAD")
    with raises_problem("log_node_dead"):
        http.logs(node=node_id, file="raylet.out")
    with raises_problem("log_node_dead"):
        http.logs(actor="far")
    log = log_of(http, "task", failed[0], stream="stderr")
    assert log.lines == ["ROW 7, TOKEN=***"]
    assert codes_of(log.notes) == ("log_node_dead", "log_kept_lines")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert disk.logs(actor="far", lines=1) == "on the second node\n"
    assert [x.filename for x in caught] == [__file__]
    assert codes_of(log_of(disk, "actor", "far").notes) == ("log_of_dead_node",)
