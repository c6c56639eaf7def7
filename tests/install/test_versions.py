"""The oldest supported Ray and the newest, on either side; Notebook 7; and ipykernel 6."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.install.environments import ROOT
from tests.support.busy import read_alike
from tests.support.fronts import forward
from tests.support.lab import Server
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def old(environments):
    return environments.old_ray()


@contextlib.contextmanager
def old_cluster(python):
    command = [python, "-m", "tests.support.busy"]
    environment = {**os.environ, "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    for _ in range(3):  # that Ray gives its dashboard only 20 s to start
        with subprocess.Popen(command, cwd=ROOT, env=environment, **pipes) as process:
            if addresses := process.stdout.readline().split():
                yield addresses
                return
    pytest.fail("The cluster did not start.")


@pytest.mark.ray
def test_both_rays_read_a_cluster_of_the_old_ray_alike(old):
    """tests/cluster/test_reach.py does the same with its cluster of the new Ray."""
    with old_cluster(old) as (gcs, url), forward(url) as place:
        eventually(lambda: read_alike(old, sys.executable, gcs, f"http://{place}"))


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
    command += ["-m", "kernel and not ray"]
    environment = {**os.environ, "IPYRAY_LAB_PYTHON": str(old)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout.decode()
