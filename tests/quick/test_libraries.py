"""What Serve, Tune, Ray Data and Train manage, in situations too brief or too rare to stage."""

import pytest

from ipyray.backends.clients.sweep_start import SweepStart
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import PlacementGroup
from tests.quick.test_pool_recognition import column
from tests.support.shapes import Shapes

TRIAL = {"GPU": 1, "CPU": 1}
OF_TUNE = {"PL_DISABLE_FORK": "1"}
MAP_WORKER = "MapWorker(MapBatches(Embed))"


@pytest.mark.parametrize(
    ("kind", "namespace", "module", "library", "is_internal"),
    [
        ("ServeController", "serve", None, "serve", True),
        ("ServeController", "mine", None, None, False),
        ("ProxyActor", "serve", "__main__", None, False),
        ("ServeReplica:app:Chat", "serve", None, "serve", False),
        ("_StatsActor", "_dataset_stats_actor", None, "data", True),
        ("HashShuffleAggregator", "mine", None, "data", False),
        ("ServiceOfALaterRay", "mine", "ray.data._internal.new", "data", True),
        ("TrainController", "mine", None, "train", True),
        ("TrainController", "mine", "my.trainer", None, False),
        ("RayTrainWorker", "mine", "my.trainer", None, False),
        ("ImplicitFunc", "mine", "my.trainer", None, False),
        ("DatasetManager", "mine", None, None, False),
        ("JobSupervisor", "SUPERVISOR_ACTOR_RAY_NAMESPACE", None, None, True),
        ("_QueueActor", "mine", "ray.util.queue", None, False),
    ],
)
def test_an_actor_is_known_by_the_best_evidence(kind, namespace, module, library, is_internal):
    shapes = Shapes()
    shapes.loose_actor(kind, {"namespace": namespace}, module=module)
    (actor,) = shapes.tables()[Actor].values()
    assert (actor.managed_by, actor.is_internal) == (library, is_internal)
    assert library or actor.role is None


def test_what_a_managed_actor_makes_has_the_nearest_library():
    shapes = Shapes()
    own = shapes.group(["a"])
    trial = shapes.loose_actor("ImplicitFunc", {"placement_group_id": own})
    controller = shapes.loose_actor("TrainController", owner_worker_id=trial)
    made = shapes.group([None], creator_actor_id=controller)
    shapes.loose_actor("Helper", {"placement_group_id": made})
    child = shapes.loose_actor("Child", owner_worker_id=trial)
    shapes.loose_actor("Grandchild", owner_worker_id=child)
    shapes.loose_actor("Stranger")
    expected = ["tune", "train", "train", "tune", "tune", None]
    assert column(shapes, Actor, "managed_by") == expected
    assert column(shapes, PlacementGroup, "managed_by") == ["tune", "train"]


def test_nothing_manages_what_outlives_its_creator():
    shapes = Shapes()
    replica = shapes.loose_actor("ServeReplica:app:Chat", {"state": "DEAD"})
    shapes.group(["a"], creator_actor_id=replica, is_detached=True)
    assert column(shapes, PlacementGroup, "managed_by") == [None]


def test_vllm_workers_of_another_job_in_a_replicas_group():
    shapes = Shapes()
    group = shapes.group(["a"] * 2, "SERVE_REPLICA::llm#LLMServer:qwen#abc")
    shapes.actor("ServeReplica:llm:LLMServer:qwen", group, 0, 0)
    shapes.actor("RayWorkerWrapper", group, 1, row={"job_id": "2"})
    assert column(shapes, Actor, "managed_by") == ["serve"] * 2
    assert column(shapes, Actor, "pool") == ["llm/LLMServer:qwen"] * 2


@pytest.mark.parametrize(("app", "replicas"), [("app", 0), ("my_app", 1)])
def test_a_waiting_gang_is_in_its_deployments_pool(app, replicas):
    shapes = Shapes()
    shapes.group([None] * 2, f"SERVE_GANG::{app}_Chat_0_0123abcd")
    for _ in range(replicas):
        shapes.actor(
            f"ServeReplica:{app}:Chat", shapes.group(["a"], f"SERVE_GANG::{app}_Chat_1_4567abcd"), 0
        )
    assert set(column(shapes, PlacementGroup, "pool")) == {f"{app}/Chat"}


def test_each_data_operator_is_a_pool_wherever_its_actors_run():
    shapes = Shapes()
    lent, own = shapes.group(["a"] * 2, "mine"), shapes.group([None])
    for operator, group in [("one", lent), ("one", own), ("one", None), ("two", None)]:
        labels = {"__data_operator_id": operator}
        shapes.loose_actor(MAP_WORKER, {"placement_group_id": group}, labels=labels)
    shapes.actor("Mine", lent, 1)
    name = "Data MapBatches(Embed)"
    assert column(shapes, Actor, "pool") == [name, name, name, f"{name} #two", None]
    assert column(shapes, Actor, "managed_by") == ["data"] * 4 + [None]
    assert column(shapes, PlacementGroup, "pool") == [None, name]
    assert column(shapes, PlacementGroup, "managed_by") == ["data", "data"]


def ended_trial(shapes, end):
    row = {"state": "DEAD", "placement_group_id": "removed"}
    times = {"start_time": end - 5, "end_time": end}
    shapes.loose_actor("ImplicitFunc", row, TRIAL, repr_name="objective", **times)


def test_a_sweep_has_its_queued_groups_and_no_others():
    shapes = Shapes()
    shapes.actor("ImplicitFunc", shapes.group(["a"]), 0, repr_name="objective")
    shapes.actor("ImplicitFunc", shapes.group(["a"]), 0)  # its name is not known yet
    shapes.group([None])
    shapes.group(["a"])
    shapes.group([None], size={"GPU": 2})
    shapes.group([None] * 2)
    shapes.group([None], "mine")
    shapes.group([None], job="2")
    shapes.group([None], creator_actor_id="someone")
    shapes.actor("Mine", shapes.group([None]), 0)
    shapes.group(["a"], created_time=-100)
    assert column(shapes, PlacementGroup, "pool") == ["Tune objective"] * 4 + [None] * 7
    assert column(shapes, PlacementGroup, "managed_by") == ["tune"] * 4 + [None] * 7


def test_a_sweep_keeps_its_groups_between_trials_and_gains_none_after_its_end():
    shapes = Shapes()
    ended_trial(shapes, 1000)
    shapes.group([None], created_time=100)
    shapes.group(["a"], created_time=1000.1)
    shapes.actor("ImplicitFunc", shapes.group(["a"], created_time=990), 0)
    assert column(shapes, PlacementGroup, "pool") == ["Tune objective"] * 3
    shapes = Shapes()
    ended_trial(shapes, 1000)
    shapes.group([None], created_time=1010)
    assert column(shapes, PlacementGroup, "pool") == [None]


def test_a_sweep_has_its_name_and_its_groups_before_its_first_trial():
    shapes = Shapes()
    shapes.group([None], created_time=5)
    shapes.group([None], size={"GPU": 2}, created_time=10.5)
    first = shapes.group(["a"], created_time=11)
    shapes.group([None], created_time=11.1)
    shapes.group([None], size={"GPU": 2}, created_time=60)
    shapes.groups.sweep_starts.append(SweepStart("1", "objective", after=10, until=21))
    assert column(shapes, PlacementGroup, "pool") == [None, None, *["Tune objective"] * 2, None]
    shapes.actor("ImplicitFunc", first, 0)
    assert column(shapes, Actor, "pool") == ["Tune objective"]


@pytest.mark.parametrize("state", ["ALIVE", "DEAD"])
def test_serve_manages_a_group_until_its_controller_has_died(state):
    shapes = Shapes()
    shapes.group(["a"], "SERVE_REPLICA::app#Chat#abc")
    shapes.loose_actor("ServeController", {"state": state, "namespace": "serve"})
    (group,) = shapes.tables()[PlacementGroup].values()
    assert (group.managed_by, group.pool) == (
        ("serve", "app/Chat") if state == "ALIVE" else (None, None)
    )


def test_children_of_a_trial_are_not_trials_when_owners_are_unknown():
    shapes = Shapes()
    row = {"placement_group_id": shapes.group(["a"])}
    shapes.loose_actor("Child", row, variables=OF_TUNE, start_time=2)
    shapes.loose_actor("Stepper", row, variables=OF_TUNE, start_time=1)
    shapes.loose_actor("Child", variables=OF_TUNE)
    assert column(shapes, Actor, "role") == ["Child", "trial", None]
    assert column(shapes, Actor, "managed_by") == ["tune"] * 3
    assert column(shapes, PlacementGroup, "pool") == ["Tune Stepper"]


def test_an_actor_is_not_a_trial_just_for_having_the_variable_of_tune():
    shapes = Shapes()
    shapes.actor("Lightning", shapes.group(["a"], "mine"), 0, variables=OF_TUNE)
    shapes.loose_actor("Lightning", variables=OF_TUNE)
    assert column(shapes, Actor, "managed_by") == [None] * 2
