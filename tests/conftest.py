import fcntl
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from ipyray._demo.head import isolated_environment
from tests.install.environments import Environments

pytest.register_assert_rewrite("tests.support")
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.register_profile("brief", settings.get_profile("seeded"), max_examples=10)
settings.load_profile("seeded")

TESTS = Path(__file__).parent
FOLDERS = ["quick", "browser", "cluster", "demo", "install", "platforms"]
collect_ignore = ["platforms"]  # scripts/test-platforms runs those
FOLDERS_WITH_RAY = ["cluster", "demo"]
ENVIRONMENTS_FOLDER = "IPYRAY_TEST_ENVIRONMENTS"
SHARED_FOLDER = pytest.StashKey[Path]()

SHORTER_PERIODS = {
    "NODE_STATS_UPDATE_INTERVAL_SECONDS": "3",
    "RAY_DASHBOARD_STATS_UPDATING_INTERVAL": "3",
}
"""By default, Ray's dashboard renews its figures of object stores and workers every 15 s."""


def pytest_configure(config):
    """The workers of pytest-xdist inherit the variable, and so share the folder."""
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ[ENVIRONMENTS_FOLDER] = folder.name
    config.stash[SHARED_FOLDER] = Path(os.environ[ENVIRONMENTS_FOLDER])


@pytest.hookimpl(tryfirst=True)  # before `-m` selects by the markers
def pytest_collection_modifyitems(items):
    """Quick tests come first, and each folder runs in one piece.

    With two workers, one runs the tests that start Ray, so there is one cluster at a time.
    """

    def folder(item):
        return next((x.name for x in item.path.parents if x.parent == TESTS), None)

    items.sort(key=lambda item: [*FOLDERS, None].index(folder(item)))
    for item in items:
        if folder(item) != "quick":
            item.add_marker(pytest.mark.slow)
        if folder(item) in FOLDERS_WITH_RAY:
            item.add_marker(pytest.mark.ray)
        group = "ray" if item.get_closest_marker("ray") else "rest"
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.hookimpl(wrapper=True, tryfirst=True)  # so that waiting is outside the test's time limit
def pytest_runtest_protocol(item):
    """The other worker pauses while a test that is marked `alone` runs."""
    with (item.config.stash[SHARED_FOLDER] / "running.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX if item.get_closest_marker("alone") else fcntl.LOCK_SH)
        try:
            return (yield)
        finally:
            fcntl.flock(lock, fcntl.LOCK_UN)  # closing is not enough if the test has forked


@pytest.fixture(scope="session")
def users_environment():
    """As it was before the tests isolated it: installers need its settings."""
    return dict(os.environ)


@pytest.fixture(scope="session", autouse=True)
def isolated(users_environment):
    """No test finds the user's cluster or token, and any Ray that one starts stays on loopback."""
    home = Path(tempfile.mkdtemp(prefix="ipyray", dir="/tmp"))
    environment = isolated_environment(home) | SHORTER_PERIODS
    environment.pop("IPYRAY_DEMO", None)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or every collector compiles ipyray again
    cache = "Library/Caches" if os.uname().sysname == "Darwin" else ".cache"
    environment.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(Path.home() / cache / "ms-playwright"))
    os.environ.clear()
    os.environ.update(environment)
    yield
    os.environ.clear()
    os.environ.update(users_environment)
    shutil.rmtree(home, ignore_errors=True)


@pytest.fixture(scope="session")
def environments(pytestconfig, users_environment):
    """Makes Python environments, each only once for all workers."""
    return Environments(pytestconfig.stash[SHARED_FOLDER], users_environment)


@pytest.fixture(scope="session")
def browser(isolated):
    from tests.support.lab import chromium

    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def lab(browser):
    from tests.support.lab import Server

    with Server(browser, python=os.environ.get("IPYRAY_LAB_PYTHON", sys.executable)) as server:
        yield server
