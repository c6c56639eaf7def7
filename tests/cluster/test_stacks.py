"""Stacks on real Ray, with the cluster's profiling switch on and off."""

import subprocess
import sys
from pathlib import Path

import pytest

import ipyray
from ipyray.widgets.transport.stacks import stacks_for_panel
from tests.support.frames import one
from tests.support.fronts import forward
from tests.support.nodes import cluster_driver
from tests.support.problems import raises_problem
from tests.support.staged import MARKUP
from tests.support.waiting import eventually

PY_SPY = Path(sys.executable).with_name("py-spy")
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
NODES = f"""
import pathlib, tempfile

switch = {{"RAY_DASHBOARD_ENABLE_PROFILING": "1", "PATH": "{PY_SPY.parent}:" + os.environ["PATH"]}}
switch["CLICOLOR_FORCE"] = "1"  # as after ray.init() in a notebook. py-spy then prints colours.
head = add_node("a", switch, num_cpus=3, include_dashboard=True, dashboard_port=free_ports(1)[0])
"""
WORK = """
import threading
from ray import train
from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

tools = pathlib.Path(tempfile.mkdtemp(dir=os.environ["RAY_TMPDIR"]))  # it has no py-spy at first
(tools / "bash").symlink_to("/bin/bash")
add_node("b", {"PATH": str(tools)}, {"b": 9}, num_cpus=1)

def read_shard():
    time.sleep(3600)

def loop():
    if train.get_context().get_local_rank() == 2:
        read_shard()
    train.report({"loss": 1.0})

def fit():
    config = train.RunConfig(name="finetune", storage_path=str(tools / "out"))
    scaling = train.ScalingConfig(num_workers=4)
    DataParallelTrainer(loop, scaling_config=scaling, run_config=config).fit()

@ray.remote(num_cpus=0)
class Reader:
    def start(self, name):
        threading.Thread(target=read_shard, name=name + os.getenv("MY_KEY", "")).start()
    def read(self):
        read_shard()

@ray.remote(num_cpus=0, label_selector={"name": "a"})
def fetch(hangs):
    return hangs and read_shard()

def reader(name, node="a", **options):
    made = Reader.options(name=name, label_selector={"name": node}, **options).remote()
    ray.get(made.__ray_ready__.remote())
    return made

threading.Thread(target=fit, daemon=True).start()
"""


def may_trace():
    with subprocess.Popen([sys.executable, "-c", "print(flush=True); input()"], **PIPES) as other:
        other.stdout.readline()
        dump = subprocess.run([PY_SPY, "dump", "-p", str(other.pid)], check=False, **PIPES)
        other.communicate(b"\n")
    return dump.returncode == 0


def own_calls(stacks):
    """Newer versions of py-spy put a method's class before its name."""
    return [name.rpartition(".")[2] for name in stacks[~stacks.is_rays].function]


@pytest.fixture(scope="module")
def cluster():
    if not may_trace():
        pytest.skip("py-spy may not trace other processes on this machine")
    with cluster_driver(NODES) as driver:
        driver.run(WORK)
        yield driver


def test_with_the_switch_off_it_says_how_to_turn_it_on():
    """It comes first, so that its cluster has ended before the other one starts."""
    head = 'add_node("a", num_cpus=1, include_dashboard=True, dashboard_port=free_ports(1)[0])'
    with cluster_driver(head) as driver, ipyray.watch(driver.address) as monitor:
        driver.run('kept = holder(name="kept"); ray.get(kept.gpus.remote())')
        with raises_problem("stacks_switched_off") as caught:
            monitor.stacks(actor="kept")
    assert "RAY_DASHBOARD_ENABLE_PROFILING=1" in str(caught.value)


def test_an_actor_shows_each_thread_and_no_secret(cluster, monitor):
    name = f"{MARKUP} password=hunter2secret "
    call = cluster.run(f"""
        busy = reader("busy", runtime_env={{"env_vars": {{"MY_KEY": "k9-own-secret-value"}}}})
        ray.get(busy.start.remote({name!r}))
        call = busy.read.remote()
        call.task_id().hex()
    """)
    eventually(lambda: "read" in own_calls(monitor.stacks(actor="busy")))
    stacks = monitor.stacks(actor="busy")
    assert list(stacks.columns) == [
        *("actor_id", "task_id", "world_rank", "thread", "depth", "function", "file", "line"),
        *("is_rays", "group"),
    ]
    actor_id = one(monitor.actors, "actor_id", name="busy")
    assert set(stacks.actor_id) == {actor_id}
    main = stacks[stacks.thread == "MainThread"]
    assert main.depth.tolist() == list(range(len(main)))
    assert own_calls(main) == ["read_shard", "read"]
    assert any(MARKUP in thread for thread in stacks.thread)
    assert "hunter2" not in stacks.to_json()
    assert "own-secret" not in stacks.to_json()
    of_call = monitor.stacks(task=call)
    assert (set(of_call.actor_id), set(of_call.task_id)) == ({actor_id}, {call})


def test_a_function_means_its_running_task_also_through_the_dashboard(cluster, monitor):
    done, running = cluster.run("""
        done = fetch.remote(False); ray.get(done)
        running = fetch.remote(True)
        done.task_id().hex(), running.task_id().hex()
    """)
    eventually(lambda: (monitor.tasks.query("function == 'fetch'").status == "running").any())
    eventually(lambda: one(monitor.tasks, "status", task_id=done) == "finished")
    url = cluster.run("f'http://{head.webui_url}'")
    with forward(url) as place, ipyray.watch(f"http://{place}") as http:
        for stacks in (monitor.stacks(task="fetch"), http.stacks(task=running)):
            assert own_calls(stacks) == ["read_shard", "fetch"]
            assert set(stacks.task_id) == {running}
    with raises_problem("stacks_no_process"):
        monitor.stacks(task=done)


@pytest.mark.filterwarnings("ignore:The stacks of")
def test_the_odd_rank_comes_first_and_one_that_fails_hides_no_other(monitor):
    eventually(lambda: monitor.train_workers.actor_id.count() == 4)
    workers = monitor.train_workers
    odd = one(workers, "world_rank", local_rank=2)
    unread = workers.drop_duplicates("node_id", keep=False).world_rank.item()
    waiting = sorted({0, 1, 2, 3} - {odd, unread})

    def panel():
        reply = stacks_for_panel(monitor._watcher, {"kind": "run", "name": "finetune"})
        places = [(x["ranks"], x["threads"][0]["ray_call"]) for x in reply["groups"]]
        assert places == [([odd], None), (waiting, "report")]
        (thread,) = reply["groups"][0]["threads"]
        own = [x["function"] for x in thread["frames"] if not x["is_rays"]]
        assert own == ["read_shard", "loop"]
        return True

    def frame():
        with pytest.warns(UserWarning, match=f"rank {unread} .*py-spy"):
            stacks = monitor.stacks(run="finetune")
        groups = stacks.groupby("group").world_rank.unique().map(list).tolist()
        assert groups == [[odd], waiting]
        return True

    eventually(panel)
    eventually(frame)
    with raises_problem("log_name_unknown") as caught:
        monitor.stacks(run="finetun")
    assert "finetune" in caught.value.problems[0].values["candidates"]


def test_it_says_why_a_process_cannot_be_read(cluster, monitor):
    cluster.run("far = reader('far', 'b')")
    with raises_problem("stacks_no_py_spy"):
        monitor.stacks(actor="far")
    cluster.run("""
        refusal = "echo 'Permission Denied: Try running again with elevated permissions' >&2"
        (tools / "py-spy").write_text(f"#!/bin/sh\\n{refusal}\\nexit 1\\n")
        (tools / "py-spy").chmod(0o755)
    """)
    with raises_problem("stacks_not_permitted"):
        monitor.stacks(actor="far")
    cluster.run("(tools / 'py-spy').unlink(); ray.kill(far)")
    eventually(lambda: one(monitor.actors, "state", name="far") == "DEAD")
    with raises_problem("stacks_no_process"):
        monitor.stacks(actor="far")
