"""A cluster whose nodes a test adds and kills, with a driver on it."""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

from tests.support.driver import Driver

SETUP = """
import inspect, os
from unittest import mock
from ipyray._demo.machines import free_ports
from ray.cluster_utils import Cluster
from ray.util.placement_group import PlacementGroup

has_auth = "enable_token_auth" in inspect.signature(Cluster).parameters
cluster = Cluster(**{"enable_token_auth": False} if has_auth else {})

def add_node(name, variables={}, resources={}, **size):
    size["dashboard_agent_listen_port"] = free_ports(1)[0]
    with mock.patch.dict(os.environ, variables):
        return cluster.add_node(
            labels={"name": name}, resources=resources, object_store_memory=80 * 2**20, **size
        )

def actor(class_name, group=None, bundle=0, env=None, num_cpus=0, **options):
    if env:
        options["runtime_env"] = {"env_vars": env}
    if group is not None:
        options["scheduling_strategy"] = Bundle(group, bundle)
    kind = ray.remote(type(class_name, (Holder,), {}))
    return kind.options(num_cpus=num_cpus, **options).remote()

def group_on(nodes, bundle={"GPU": 1, "CPU": 1}, strategy="PACK", name=""):
    '''One bundle for each letter of `nodes`, on the node of that name.'''
    selectors = [{"name": node} for node in nodes]
    made = placement_group([bundle] * len(nodes), strategy, name, bundle_label_selector=selectors)
    assert made.wait(60)
    return made

def remove_all_groups():
    for key, row in ray.util.placement_group_table().items():
        if row["state"] != "REMOVED":
            key = ray.PlacementGroupID.from_hex(key)
            remove_placement_group(PlacementGroup(key))

def standing():
    return [x for x in ray.util.placement_group_table().values() if x["state"] != "REMOVED"]
"""


@contextlib.contextmanager
def cluster_driver(nodes):
    """`nodes` is code that calls `add_node`, the head first. The driver gets an `address`."""
    # Ray notes the cluster's address there, and any later plain ray.init() would try to join it.
    folder = Path(tempfile.mkdtemp(prefix="ipyray", dir="/tmp"))
    with contextlib.ExitStack() as stack:
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        driver = stack.enter_context(Driver({**os.environ, "RAY_TMPDIR": str(folder)}))
        driver.run(SETUP)
        driver.run(f"{nodes}\nNone")  # a node cannot be sent back
        driver.address = driver.run(
            "ray.init(cluster.address, log_to_driver=False); cluster.address"
        )
        yield driver
