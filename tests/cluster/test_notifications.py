"""From a real failure to the message, and to the exit status of `ipyray check`."""

import gzip
import json
import os
import subprocess
import sys

import pytest

import ipyray
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import Plan
from tests.support.driver import Driver
from tests.support.waiting import eventually
from tests.support.webhook import SECRET, webhook

MAIN = [sys.executable, "-c", "from ipyray._cli import main; main()"]


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(Plan(name="alarmed", head={"CPU": 1}, autoscaler="none")) as running:
        yield running


def check(cluster, *flags):
    command = [*MAIN, "check", cluster.address, "--json", *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.returncode, sorted(x["kind"] for x in json.loads(done.stdout or "[]"))


def test_a_failure_reaches_a_webhook_and_a_wait_a_callable(cluster, tmp_path):
    got, path = [], tmp_path / "run.ipyray"

    def hear(alert):  # on a slow machine the tasks wait long enough too
        got.extend(x for x in alert.alerts or [alert] if x.name == "second")

    with Driver(cluster.environment) as driver, webhook() as server:
        driver.run(f"ray.init({cluster.address!r}); None")
        assert check(cluster) == (0, [])
        chosen = {"notify_kind": "waiting", "waiting_after": 1, "interval": 0.2}
        with ipyray.watch(cluster.address, notify=hear, **chosen) as monitor:
            driver.run(f"""
                @ray.remote(max_retries=0)
                def parse():
                    raise ValueError("bad row, password=hunter2x, for {server.url}")
                ray.wait([parse.remote() for _ in range(20)], num_returns=20)
                first = holder(name="first", num_cpus=1)
                ray.get(first.gpus.remote())
                second = holder(name="second", num_cpus=1)
            """)
            eventually(lambda: "failure" in set(ipyray.alerts(monitor).kind))
            eventually(lambda: got, 50)  # by default it would take a minute
            assert check(cluster, "--kind=failure") == (1, ["failure"])
            command = [*MAIN, "record", cluster.address, "-o", path, "--notify-severity=error"]
            with subprocess.Popen(command, env={**os.environ, "IPYRAY_NOTIFY": server.url}) as cli:
                try:
                    eventually(lambda: server.posts, 120)
                finally:
                    cli.terminate()
            assert cli.returncode == 0
            driver.run("ray.kill(first); ray.get(second.gpus.remote())")
            eventually(lambda: "waiting" not in set(ipyray.alerts(monitor).kind))
    assert [x.cleared for x in got] == [False, True]
    (post,) = server.posts
    assert "parse" in post["title"] and post["type"] == "failure"
    assert all(
        x in post["message"] for x in ("ValueError", "bad row", cluster.address, got[0].job_id)
    )
    text = post["message"] + gzip.decompress(path.read_bytes()).decode()
    assert "hunter2x" not in text and SECRET not in text
