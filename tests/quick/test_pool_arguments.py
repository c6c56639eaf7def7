"""What a pool does before it reaches a cluster."""

import pickle
import subprocess
import sys
from unittest import mock

import numpy as np
import pytest

import ipyray
from ipyray import ResourcePool, ResourcePoolManager
from ipyray._pools import placing
from ipyray.backends.subjects.placement.pool_names import group_order


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ResourcePool([]), "process_on_nodes is empty"),
        (lambda: ResourcePool([4, 0]), r"process_on_nodes\[1\] is 0"),
        (lambda: ResourcePool([-1]), "from 1 to 1,024"),
        (lambda: ResourcePool([2.5]), "whole number"),
        (lambda: ResourcePool([True]), "whole number"),
        (lambda: ResourcePool([10**9]), "from 1 to 1,024"),
        (lambda: ResourcePool(range(1, 10**12)), "from 1 to 1,024"),
        (lambda: ResourcePool([1] * 10_001), "limit of 10,000 nodes"),
        (lambda: ResourcePool(8), r"must be a list, not 8.*\[8\] for one node"),
        (lambda: ResourcePool("44"), "must be a list"),
        (lambda: ResourcePool([1], -1), "max_colocate_count is -1"),
        (lambda: ResourcePool([1], "actor"), "max_colocate_count is 'actor'"),
        (lambda: ResourcePool([1], name=""), "Give a line of text"),
        (lambda: ResourcePool([1], name="x" * 201), "limit of 200"),
        (lambda: ResourcePool([1], nmae="x"), r"ResourcePool\(\) has no .*Did you mean 'name'"),
        (lambda: ResourcePool([1]).create("tpu"), "Choose from: GPU, cuda, NPU, npu"),
        (lambda: ResourcePool([1]).create(30), "pass timeout="),
        (lambda: ResourcePool([1]).create(timeout=0), "seconds above 0"),
        (lambda: ResourcePool([1]).create(timeout=float("nan")), "seconds above 0"),
        (lambda: ResourcePool([1]).create(), r"Call ray.init\(\) first"),
        (lambda: ResourcePool([2, 2]).options(4), "no rank 4.*from 0 to 3"),
        (lambda: ResourcePool([2, 2]).options(-1), "no rank -1"),
        (lambda: ResourcePool([2, 2]).options(3), r"Call create\(\)"),
        (lambda: ResourcePoolManager({}), "a pool for each role"),
        (lambda: ResourcePoolManager({"train": [4]}), r"The pool of 'train' is \[4\]"),
        (lambda: ResourcePoolManager({1: ResourcePool([1])}), "A role is 1"),
        (
            lambda: ResourcePoolManager({"train": ResourcePool([1])}).get_pool("trian"),
            r"^There is no role 'trian'. Did you mean 'train'",
        ),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ipyray.IpyrayError, match=message):
        call()


def test_errors_are_also_those_that_a_dict_and_a_list_raise():
    with pytest.raises(KeyError):
        ResourcePoolManager({"train": ResourcePool([1])}).get_pool("other")
    with pytest.raises(IndexError):
        ResourcePool([1]).options(1)


def test_a_pool_that_is_not_created():
    given = [np.int64(4), 2]
    pool = pickle.loads(pickle.dumps(ResourcePool(given, 0, "actor")))
    given.clear()
    assert (pool.process_on_nodes, pool.world_size, pool.num_nodes) == ([4, 2], 6, 2)
    assert pool.pgs == pool.node_ips == pool.bundle_infos == pool.visible_devices == []
    pool.destroy()
    text = "<ResourcePool 'actor': [4, 2], not created>"
    assert pool._repr_mimebundle_() == ({"text/plain": text}, {})


def test_describing_and_destroying_load_no_ray():
    script = (
        "import ipyray, sys; ipyray.ResourcePool([1]).destroy(); sys.exit('ray' in sys.modules)"
    )
    subprocess.run([sys.executable, "-I", "-c", script], check=True)


def place_and_fail_to_clean_up(error):
    with (
        mock.patch("ipyray._pools.watching.watch_placement", side_effect=error),
        mock.patch.object(placing, "_remove", side_effect=ConnectionError),
    ):
        request = placing.PoolRequest("pool", (1,), {"GPU": 1}, placing.Placement({"group": None}))
        placing.place([request], "GPU", 1, quiet=True)


def test_a_failed_cleanup_is_reported_with_the_error_that_led_to_it():
    with pytest.raises(TimeoutError, match=r"^Too slow\. However, cleaning up failed.*destroy"):
        place_and_fail_to_clean_up(placing.PoolTimeoutError("Too slow."))
    with pytest.warns(UserWarning, match="Call destroy"), pytest.raises(KeyboardInterrupt):
        place_and_fail_to_clean_up(KeyboardInterrupt())


def test_groups_are_ordered_by_address_then_node_then_creation():
    ordered = [
        ("9.0.0.200", "z", 5),
        ("10.0.0.9", "b", 2),
        ("10.0.0.9", "b", 10),
        ("10.0.0.9", "c", 0),
        ("10.0.0.10", "a", 1),
        ("fd00::9", "a", 3),
        ("[fd00::10]", "a", 4),
        ("worker.internal", "a", 6),
    ]
    assert sorted(ordered[3:] + ordered[2::-1], key=lambda group: group_order(*group)) == ordered
