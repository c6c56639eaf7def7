"""One cluster for this folder: two nodes with 4 CPUs and 2 GPUs each, and no autoscaler."""

import pytest

from tests.support.nodes import cluster_driver
from tests.support.notebook_side import watch_in

NODES = """
add_node("a", num_cpus=4, num_gpus=2, include_dashboard=False)
add_node("b", num_cpus=4, num_gpus=2, resources={"disk": 1})
"""


@pytest.fixture(scope="package")
def cluster():
    with cluster_driver(NODES) as driver:
        watch_in(driver)
        yield driver
