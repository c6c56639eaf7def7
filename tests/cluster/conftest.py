import os
import shutil
import tempfile
from pathlib import Path

import pytest

import ipyray
from ipyray._demo.head import isolated_environment
from tests.support.driver import Driver


@pytest.fixture(scope="module")
def driver():
    """A fresh Python with Ray's default authentication. This process shares its home folder."""
    home = Path(tempfile.mkdtemp(prefix="ipyray", dir="/tmp"))
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("RAY_AUTH_MODE")
        for name in ("HOME", "RAY_TMPDIR"):
            patch.setenv(name, isolated_environment(home)[name])
        with Driver(dict(os.environ)) as running:
            yield running
    shutil.rmtree(home, ignore_errors=True)


@pytest.fixture(scope="module")
def monitor(cluster):
    """Of the `cluster` that a module defines."""
    with ipyray.watch(cluster.address, interval=0.2) as watching:
        yield watching
