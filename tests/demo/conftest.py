import os

import pytest

import ipyray
from ipyray._demo.processes import members


@pytest.fixture(scope="package")
def demo():
    before = dict(os.environ)
    with ipyray.demo() as running:
        assert dict(os.environ) == before
        yield running
    assert members(running._cluster.session) == [] and not running._cluster.folder.exists()


@pytest.fixture(scope="package")
def monitor(demo):
    with ipyray.watch(demo.address) as watching:
        yield watching
