"""Pools on nodes with different addresses, which one machine cannot have, and rare placements."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipyray.backends.clients.actor_records import variables_of, visible_device
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.pool_names import group_name
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup
from tests.support.shapes import Shapes

NINE, TEN = "10.0.0.9", "10.0.0.10"


def column(shapes, row_type, name):
    return [getattr(row, name) for _, row in sorted(shapes.tables()[row_type].items())]


@pytest.mark.parametrize(
    ("names", "ranks"),
    [
        ([group_name("a/b", index, 2, "0" * 8) for index in range(2)], [0, 1]),
        (["pverl_group_1_1:0", "pverl_group_1_1:1"], [1, 0]),  # verl sorts addresses as text
        (["pverl_group_1_1_1:0", "pverl_group_1_1_1:1"], [None, None]),  # one is missing
    ],
)
def test_ranks_follow_each_frameworks_own_order(names, ranks):
    shapes = Shapes()
    for node, name in zip([NINE, TEN], names, strict=True):
        shapes.actor("Worker", shapes.group([node], name), 0)
    assert column(shapes, Bundle, "pool_rank") == column(shapes, Actor, "world_rank") == ranks
    assert len(set(column(shapes, PlacementGroup, "pool"))) == 1


def test_no_rank_is_inferred_while_a_group_waits_or_for_a_helper():
    shapes = Shapes()
    shapes.actor("Worker", shapes.group([NINE], "pverl_group_1_1:0"), 0)
    shapes.group([None], "pverl_group_1_1:1")
    whole = shapes.group([NINE], "qverl_group_1:0")
    shapes.actor("Logger", whole, 0, gpus=0)
    shapes.actor("Worker", whole, 0, pinned=False)
    assert column(shapes, Actor, "world_rank") == [None] * 3


def test_pools_of_two_jobs_stay_apart_under_different_names():
    shapes = Shapes()
    for job in "12":
        shapes.group([NINE], "pverl_group_1:0", job)
    shapes.group([NINE], "sweep")
    shapes.group([NINE], "sweepverl_group_1:0")
    assert column(shapes, PlacementGroup, "pool") == ["p", "p #000001", None, "sweep #000003"]


def test_a_shape_alone_names_no_framework():
    shapes = Shapes()
    shapes.actor("Worker", shapes.group([NINE] * 2, strategy="STRICT_PACK"), 1)
    assert column(shapes, PlacementGroup, "framework") == column(shapes, Actor, "role") == [None]
    assert column(shapes, Actor, "world_rank") == [None]


def test_classic_vllm_puts_the_engines_node_first_then_smaller_ones():
    shapes = Shapes()
    group = shapes.group(["a", "a", "b", "c", "c"])
    for bundle in range(5):
        shapes.actor("RayWorkerWrapper", group, bundle, owner_ip="c")
    assert column(shapes, Actor, "world_rank") == [3, 4, 2, 0, 1]


@pytest.mark.parametrize(
    ("kind", "gpus", "names"),
    [
        ("Worker", 1, {0: "vllm_Worker_7_TP0_PP0", 2: "vllm_Worker_7_TP0_PP1"}),
        ("RayWorkerWrapper", 1, dict.fromkeys([0, 2, 3])),
        ("RolloutRayActor", 0, dict.fromkeys([2, 4])),
    ],
)
def test_no_rank_follows_from_a_team_that_lacks_a_member(kind, gpus, names):
    shapes = Shapes()
    group = shapes.group(["a"] * 6)
    for bundle, name in names.items():
        shapes.actor(kind, group, bundle, gpus, row={"name": name})
    assert column(shapes, Actor, "world_rank") == [None] * len(names)


def test_an_order_that_a_reported_rank_contradicts_is_dropped():
    shapes = Shapes()
    shapes.actor("MegatronWorker", shapes.group([NINE] * 2), 0, 0, row={"world_rank": 2})
    assert column(shapes, Bundle, "pool_rank") == [None, None]


def test_another_trials_gpu_is_not_reserved_for_this_ones_actors():
    shapes = Shapes()
    for _ in range(4):
        shapes.actor("ImplicitFunc", trial := shapes.group(["a"]), 0, 0)
    for _ in range(2):
        shapes.actor("Child", trial, 0, 0.5, pinned=False)
    assert column(shapes, PlacementGroup, "doubled_up") == [None] * 4


@pytest.mark.parametrize(
    ("names", "pool"),
    [
        (["dp_rank_0", "dp_rank_1"], "vLLM data parallel"),
        (
            ["SERVE_GANG::my_app_Chat_0_0123abcd", "SERVE_GANG::my_app_Chat_1_4567abcd"],
            "my_app_Chat",
        ),
    ],
)
def test_groups_are_joined_by_name(names, pool):
    shapes = Shapes()
    for name in names:
        shapes.group([NINE], name)
    assert column(shapes, PlacementGroup, "pool") == [pool] * 2


def test_ms_swifts_workers_in_our_pool():
    shapes = Shapes()
    group = shapes.group([NINE], group_name("mine", 0, 1, "0" * 8))
    shapes.actor("Worker", group, 0, gpus=0, variables={"RAY_SWIFT_GROUP": "default,train"})
    (actor,) = shapes.tables()[Actor].values()
    assert (actor.pool, actor.role, actor.borrows_device) == ("mine", "train", True)


def test_fractional_actors_as_older_versions_of_ray_placed_them():
    shapes = Shapes()
    group = shapes.group(["a"] * 4)
    for bundle, gpu in enumerate([0, 0, 1, 1]):
        shapes.actor("Worker", group, bundle, 0.5, gpu)
    assert column(shapes, PlacementGroup, "doubled_up")[0].endswith(
        "GPU 0 of a has 2 × Worker; GPU 1 of a has 2 × Worker."
    )
    assert column(shapes, Bundle, "gpu_ids") == [None] * 4


@pytest.mark.parametrize(
    ("size", "actors", "flagged"),
    [
        (1, [("Train", 0, None), ("Rollout", 0, None)], False),
        (1, [("Worker", 0, 0), ("Worker", 0, 0)], False),
        (1, [("Worker", 0, 0), ("Worker", 0, 1)], True),
        (0.5, [("Worker", 0, 0), ("Worker", 1, 1)], False),
        (2, [("Worker", 0, None), ("Worker", 0, None)], True),
    ],
)
def test_sharing_on_purpose_is_not_flagged(size, actors, flagged):
    shapes = Shapes()
    group = shapes.group(["a"] * 4, size={"GPU": size})
    for kind, bundle, rank in actors:
        shapes.actor(kind, group, bundle, 0.5, 0, {"world_rank": rank})
    assert bool(column(shapes, PlacementGroup, "doubled_up")[0]) == flagged


@given(st.lists(st.sampled_from("abc"), min_size=1, max_size=10))
def test_only_ranks_that_return_to_a_node_are_scattered(nodes):
    contiguous = all(node * nodes.count(node) in "".join(nodes) for node in nodes)
    shapes = Shapes()
    shapes.group(nodes)
    shapes.group(nodes, strategy="SPREAD")
    regrouped = shapes.group(nodes)
    for rank, bundle in enumerate(sorted(range(len(nodes)), key=nodes.__getitem__)):
        shapes.actor("Worker", regrouped, bundle, row={"world_rank": rank})
    flags = column(shapes, PlacementGroup, "scattered")
    assert [flag is None for flag in flags] == [contiguous, True, True]


@pytest.mark.parametrize(
    ("text", "device"),
    [
        ('{"env_vars": {"CUDA_VISIBLE_DEVICES": "3, 5", "LOCAL_RANK": "1"}}', "5"),
        ('{"env_vars": {"ASCEND_RT_VISIBLE_DEVICES": "2"}}', "2"),
        ('{"env_vars": {"CUDA_VISIBLE_DEVICES": "3,5", "LOCAL_RANK": "2"}}', None),
        ('{"env_vars": {"CUDA_VISIBLE_DEVICES": "3,5"}}', None),
        ('{"env_vars": {"CUDA_VISIBLE_DEVICES": "-1"}}', None),
        ('{"env_vars": 3}', None),
        ('"env_vars', None),
    ],
)
def test_the_device_that_an_environment_names(text, device):
    assert visible_device(variables_of(text)) == device


def test_the_role_that_our_pool_was_given():
    shapes = Shapes()
    group = shapes.group([NINE] * 2, group_name("mine", 0, 1, "0" * 8))
    for role in ("train", "rollout"):
        shapes.actor("Worker", group, 0, 0.5, variables={"IPYRAY_ROLE": role})
    assert column(shapes, Actor, "role") == ["train", "rollout"]
    assert column(shapes, PlacementGroup, "doubled_up") == [None]


@pytest.mark.parametrize(
    ("workers", "flagged"),
    [
        ([("Worker", 0, "0"), ("Worker", 1, "1")], False),
        ([("Worker", 0, "0"), ("Worker", 1, "0")], True),
        ([("Worker", 0, "0,1"), ("Worker", 1, "1,2")], True),
        ([("Worker", 0, "0,1"), ("Worker", 1, "0,1")], False),
        ([("Worker", 0, "0,1"), ("Worker", 1, "0,1"), ("Worker", 2, "0,1")], True),
        ([("Train", 0, "0"), ("Rollout", 0, "0")], False),
        ([("Train", 0, "0"), ("Rollout", 1, "0")], True),
        ([("Worker", 0, ""), ("Worker", 1, "")], False),
    ],
)
@pytest.mark.parametrize("gpus", [0, 0.01, 0.5])
def test_devices_that_workers_name_themselves(workers, flagged, gpus):
    shapes = Shapes()
    group = shapes.group(["a"] * 4)
    for kind, bundle, devices in workers:
        variables = {"CUDA_VISIBLE_DEVICES": devices}
        row = {"visible_device": visible_device(variables)}
        shapes.actor(kind, group, bundle, gpus, row=row, variables=variables)
    assert bool(column(shapes, PlacementGroup, "doubled_up")[0]) == flagged


@pytest.mark.parametrize(
    ("nodes", "engines", "occupied"),
    [
        ("aaaa", "E...", "1111"),
        ("aaaabbbb", "E.E.E.E.", "11111111"),
        ("aaaabbbb", "E.E.....", "11110000"),
        ("aaaaaaaa", "E.E.....", "11110000"),
        ("aaaaaa", "E.x.E.", "110011"),
        ("aaaaaaaa", "EEE.E...", "11111111"),
        ("abab", "EE..", "1111"),
    ],
)
def test_an_engine_uses_the_bundles_up_to_the_next_one(nodes, engines, occupied):
    """An x is an engine that has died."""
    shapes = Shapes()
    group = shapes.group(nodes)
    for bundle, mark in enumerate(engines):
        if mark != ".":
            row = {"state": "ALIVE" if mark == "E" else "DEAD"}
            shapes.actor("SGLangEngine", group, bundle, 0.2, row=row)
    assert column(shapes, Bundle, "occupied") == [mark == "1" for mark in occupied]


def test_a_server_on_the_training_gpus_explains_no_other_group():
    shapes = Shapes()
    shapes.actor("MegatronWorker", shapes.group(["a"]), 0, 0, row={"visible_device": "0"})
    shapes.group(["a"])
    row = {"name": "swift_rollout_server_0_0", "node_id": "a", "visible_device": "0"}
    shapes.loose_actor("VllmServer", row)
    assert column(shapes, Bundle, "occupied") == [True, False]
