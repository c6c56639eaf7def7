"""The views in Debian's Firefox: live in JupyterLab, and in reports.

Most of these are the tests that Chromium runs. They run in a pytest of their own, since Firefox
needs another version of Playwright.
"""

import os
import subprocess
import sys

import pytest

from tests.install.environments import ROOT

FOR_CHROMIUM = [
    "axe or both_themes",  # these emulate a colour scheme
    "saves_its_report",  # it waits for a download; in_firefox.py saves a report
]


def passes_in_firefox(*arguments):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    command += ["-p", "tests.platforms.firefox", *arguments]
    paths = filter(None, [str(ROOT / ".venv/firefox"), os.environ.get("PYTHONPATH")])
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=False)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()


@pytest.mark.timeout(1200)
def test_every_view_and_what_firefox_does_in_its_own_way():
    passes_in_firefox("tests/platforms/in_firefox.py")


@pytest.mark.timeout(1200)
@pytest.mark.parametrize(
    "name",
    [
        "accessibility",
        "costs",
        "data_view",
        "failures_view",
        "jobs_memory_actors",
        "links",
        "replay",
        "shown_times",
        "staged_clusters",
        "sweeps_and_deployments",
        "tasks_view",
        "train_progress",
        "waiting",
    ],
)
def test_the_browser_tests_of(name):
    left_out = " or ".join(FOR_CHROMIUM)
    passes_in_firefox(f"tests/browser/test_{name}.py", "-k", f"not ({left_out})")


@pytest.mark.ray
@pytest.mark.timeout(1200)
def test_a_real_cluster_and_its_logs_while_a_cell_blocks():
    passes_in_firefox("tests/browser/test_lifecycle.py", "tests/browser/test_logs.py", "-m", "ray")
