"""The oldest supported Ray and the newest, on either side; Notebook 7; and ipykernel 6."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.install.environments import ROOT
from tests.support.busy import comparable
from tests.support.fronts import forward
from tests.support.lab import Server
from tests.support.waiting import eventually

OLDEST = "2.49.2"


@pytest.fixture(scope="module")
def old(uv, tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    pins = (ROOT / "constraints.txt").read_text().splitlines()
    loose = (
        "ray==",
        "ipykernel==",
        "click==",
        "typer==",
    )  # that Ray's command line breaks on a newer click
    (folder / "pins").write_text("\n".join(x for x in pins if not x.startswith(loose)))
    uv("venv", "--python", sys.executable, folder / "env")
    wanted = f"{ROOT}[demo]", f"ray=={OLDEST}", "ipykernel==6.31.0", "click<8.3", "notebook"
    python = folder / "env" / "bin" / "python"
    uv("pip", "install", "--python", python, "-c", folder / "pins", "--compile-bytecode", *wanted)
    return python


@contextlib.contextmanager
def cluster_on(python):
    command = [python, "-m", "tests.support.busy"]
    environment = {**os.environ, "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    for _ in range(3):  # that Ray gives its dashboard only 20 s to start
        with subprocess.Popen(command, cwd=ROOT, env=environment, **pipes) as process:
            if addresses := process.stdout.readline().split():
                yield addresses
                return
    pytest.fail("The cluster did not start.")


def ask(python, *arguments):
    main = [python, "-P", "-c", "from ipyray._cli import main; main()"]
    return json.loads(subprocess.check_output([*main, *arguments, "--json"]))


@pytest.mark.parametrize("age", ["old", "new"])
def test_both_rays_read_a_cluster_of_either_alike(old, age):
    pythons = {"old": old, "new": sys.executable}
    with cluster_on(pythons[age]) as (gcs, url), forward(url) as place:

        def agree():
            truth = comparable(ask(pythons[age], "status", gcs))
            assert [x["status"] for x in truth["train_attempts"]] == ["ERRORED", "FINISHED"]
            assert [x["gpu_ids"] != [] for x in truth["actors"] if x["name"] == "half"] == [True]
            other = pythons["new" if age == "old" else "old"]
            for address in (gcs, f"http://{place}"):
                found = comparable(ask(other, "status", address))
                for name, table in truth.items():
                    assert table and found[name] == table, (address, name)
            reasons = {x["name"]: x["reason"] for x in ask(other, "why", gcs)["waiting"]}
            assert (reasons["large"], reasons["late"]) == ("never_fits", "busy")
            return True

        eventually(agree)


def test_notebook_7(old, browser):
    with Server(browser, "notebook", python=old) as server, server.notebook() as tab:
        view = tab.show("ipyray.dashboard(ipyray.replay())")
        view.get_by_role("tab", name="Bundles").click()
        expect(view).to_contain_text("policy · Rollout above, Trainer below")
        expect(view.get_by_role("slider")).to_be_visible()
        expect(tab.show("ipyray.dashboard('127.0.0.1:1')")).to_contain_text(
            "connection was refused"
        )
        assert tab.outside == []


@pytest.mark.timeout(1200)
def test_the_notebook_tests_on_ipykernel_6(old):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/browser"]
    command += ["-k", "not accessibility and (not test_replay or busy)"]
    environment = {**os.environ, "IPYRAY_LAB_PYTHON": str(old)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout.decode()
