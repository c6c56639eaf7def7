import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from ipyray._demo.head import isolated_environment

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

FOLDERS = ["quick", "browser", "cluster", "demo", "install"]


def pytest_collection_modifyitems(items):
    """Quick tests first. Each folder runs in one piece, so there is one cluster at a time."""

    def folder(item):
        return FOLDERS.index(item.path.parent.name) if item.path.parent.name in FOLDERS else 99

    items.sort(key=folder)
    for item in items:
        if folder(item):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def users_environment():
    """As it was before the tests isolated it: installers need its settings."""
    return dict(os.environ)


@pytest.fixture(scope="session", autouse=True)
def isolated(users_environment):
    """No test finds the user's cluster or token, and any Ray that one starts stays on loopback."""
    home = Path(tempfile.mkdtemp(prefix="ipyray", dir="/tmp"))
    environment = isolated_environment(home)
    environment.pop("IPYRAY_DEMO", None)
    cache = "Library/Caches" if os.uname().sysname == "Darwin" else ".cache"
    environment.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(Path.home() / cache / "ms-playwright"))
    os.environ.clear()
    os.environ.update(environment)
    yield
    os.environ.clear()
    os.environ.update(users_environment)
    shutil.rmtree(home, ignore_errors=True)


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
