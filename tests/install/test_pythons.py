"""The oldest and the newest supported Python, and the minimum version of every dependency."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.install.environments import MINIMUMS, NEWEST_PYTHON, OLDEST_PYTHON, PROJECT, ROOT
from tests.support.lab import Server

ALL_QUICK_TESTS = ["tests/quick", "--ignore=tests/quick/test_placement_properties.py"]
QUICK_TESTS = {
    # The minimums run on the oldest Python too, so this needs only what rests on libraries.
    OLDEST_PYTHON: ["tests/quick/test_views.py", "tests/quick/test_public_surface.py"],
    NEWEST_PYTHON: ALL_QUICK_TESTS,
    MINIMUMS: ALL_QUICK_TESTS,
}

USE_THE_DEMO = """
import multiprocessing, pathlib, subprocess, sys, time, warnings

def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)

def command(*arguments):
    program = pathlib.Path(sys.executable).with_name("ipyray")
    return subprocess.check_output([program, *arguments], stderr=subprocess.STDOUT, text=True)

demo = ipyray.demo(lean=True, quiet=True)
demo.join()
import ray
cluster = ipyray.watch(demo.address, record="run.ipyray", interval=0.2)
too_large = ray.util.placement_group([{"GPU": 99}], name="too-large")
until(lambda: len(ipyray.explain(cluster).query("name == 'too-large' and reason == 'never_fits'")))
"""
FORK = """
def look():
    warnings.simplefilter("ignore")
    with ipyray.watch(cluster) as fresh:
        assert cluster.snapshot().sources.stale.all()
        assert fresh.snapshot().time > cluster.snapshot().time
    cluster.close()

warnings.filterwarnings("ignore", "This process .* is multi-threaded")
worker = multiprocessing.get_context("fork").Process(target=look)
worker.start(), worker.join(120)
assert worker.exitcode == 0
after_the_fork = cluster.snapshot().time
until(lambda: cluster.snapshot().time > after_the_fork)
cluster.close()
assert ipyray.replay("run.ipyray").end > after_the_fork
"""
COMMANDS = """
assert "too-large" in command("why", demo.address)
assert "GPU" in command("status", "run.ipyray")
assert "record" in command("--help")
assert "Recorded" in command("record", demo.address, "-o", "short.ipyray", "--duration", "1")
command("report", "run.ipyray", "-o", "run.html")
assert pathlib.Path("run.html").stat().st_size > 100_000
"""


@pytest.fixture(scope="module", params=[OLDEST_PYTHON, NEWEST_PYTHON, MINIMUMS])
def kind(request):
    return request.param


@pytest.fixture(scope="module")
def python(kind, environments):
    return environments.checkout(kind)


def test_these_are_the_pythons_that_the_package_declares():
    declared = [x.rpartition(" ")[2] for x in PROJECT["classifiers"] if "Python :: 3." in x]
    assert (declared[0], declared[-1]) == (OLDEST_PYTHON, NEWEST_PYTHON)
    assert PROJECT["requires-python"] == f">={OLDEST_PYTHON}"


@pytest.mark.timeout(1200)
def test_the_quick_tests(kind, python):
    command = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *QUICK_TESTS[kind]]
    command += ["--hypothesis-profile=brief"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.ray
def test_a_notebook_on_a_real_cluster(kind, python, browser):
    with Server(browser, python=python) as lab, lab.notebook() as tab:
        version = tab.run("import sys; print(*sys.version_info[:2], sep='.')").strip()
        assert version == (OLDEST_PYTHON if kind == MINIMUMS else kind)
        tab.run(USE_THE_DEMO)
        view = tab.show("ipyray.dashboard(cluster)")
        view.get_by_role("tab", name="Waiting").click()
        expect(view).to_contain_text("too-large")
        tab.run(FORK)
        tab.run(COMMANDS)
        tab.run("ray.shutdown(); demo.close()")
        assert tab.outside == []


def test_the_app(python, browser):
    source = "import ipyray; ipyray.dashboard(ipyray.replay())"
    with Server(browser, "voila", python=python) as server, server.notebook(source) as tab:
        view = tab.page.locator(".ipyray .widget")
        view.get_by_role("tab", name="Bundles").click()
        expect(view).to_contain_text("policy")
