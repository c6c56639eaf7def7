"""What a launch is attributed to, when several things wait or watching began late."""

import pytest

from ipyray.backends.clients.launches import Launches, TypeSpec
from ipyray.backends.clients.records import Groups, NodeRecord, Status, demand
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.autoscaler.instance_history import InstanceHistories, InstanceHistory
from ipyray.backends.subjects.autoscaler.launch_reasons import LaunchReasons, WaitingWork
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup
from ipyray.backends.subjects.waiting.collect import demand_rows

SIZE = {"CPU": 8, "GPU": 4, "memory": None}
REQUESTED_AT = 100


def tasks(count=1, selector=None, group=None, **resources):
    return demand("task_or_actor", resources, count, group, None, selector)


def group(bundles, strategy="PACK", created=90, node_id=None):
    state = "CREATED" if node_id else "PENDING"
    row = PlacementGroup(
        placement_group_id="g", name="critic", state=state, strategy=strategy, created_time=created
    )
    rows = [
        (Bundle(placement_group_id="g", bundle_index=index, node_id=node_id), size)
        for index, size in enumerate(bundles)
    ]
    return Groups([row], rows)


def reason(demands=(), groups=None, time=REQUESTED_AT + 1, reasons=None, nodes=(), node_id=None):
    instances, groups = InstanceHistories(), groups or Groups([], [])
    instances["i"] = InstanceHistory(
        "i", "gpu", [("pending", REQUESTED_AT)], node_id, requested_at=REQUESTED_AT
    )
    rows = demand_rows(Status({}, {}, list(demands), [], Launches()), groups, Tables(), time)
    specs = {"gpu": TypeSpec(0, 9, {}, {"zone": "a"})}
    nodes, waiting = {x.node_id: x for x in nodes}, WaitingWork(time, list(rows), groups)
    return (
        (reasons or LaunchReasons())
        .update(instances, waiting, nodes, {"gpu": SIZE}, specs)
        .get("i")
    )


@pytest.mark.parametrize(
    ("demands", "expected"),
    [
        ([tasks(1200, CPU=1, memory=2**30)], "1,200 tasks or actors of {CPU 1, memory 1 GiB}"),
        ([tasks(50, CPU=1), tasks(GPU=1)], "1 task or actor of {GPU 1}"),
        ([tasks(GPU=8), tasks(disk=1), tasks(group="g", GPU=1)], None),
        ([tasks(CPU=1, **{"node:10.0.0.1": 0.001})], None),
        (
            [tasks(2, CPU=1, **{"node:__internal_implicit_resource_app": 1})],
            "2 tasks or actors of {CPU 1}",
        ),
        ([tasks(selector={"zone": "in(a,b)"}, CPU=1)], "1 task or actor of {CPU 1}"),
        ([tasks(selector={"zone": "IN(a,b)"}, CPU=1)], "1 task or actor of {CPU 1}"),
        ([tasks(selector={"zone": "in(b, a)"}, CPU=1)], None),  # Ray keeps the space
        ([tasks(selector={"zone": "!a"}, CPU=1), tasks(selector={"rack": "1"}, CPU=2)], None),
    ],
)
def test_only_work_that_fits_the_type_is_named(demands, expected):
    assert reason(demands) == expected


def test_a_group_is_named_only_if_the_type_can_help_it():
    assert reason(groups=group([{"GPU": 1}] * 8)) == "group critic: 8 × {GPU 1}"
    assert reason(groups=group([{"GPU": 1}] * 8, "STRICT_PACK")) is None
    assert reason(groups=group([{"GPU": 1}], created=REQUESTED_AT + 0.5)) is None


@pytest.mark.parametrize(("cpus", "expected"), [(4, "request_resources()"), (8, None)])
def test_a_standing_request_counts_only_while_it_is_not_met(cpus, expected):
    node = NodeRecord("n", None, None, None, True, True, {}, {"CPU": cpus}, 5, None, None, "")
    assert reason([demand("standing_request", {"CPU": 1}, 8)], nodes=[node]) == expected


@pytest.mark.parametrize("first", [[], [tasks(3, CPU=1)]])
def test_the_answer_does_not_change_with_later_demand(first):
    reasons = LaunchReasons()
    answer = reason(first, reasons=reasons)
    assert reason([tasks(GPU=1)], time=REQUESTED_AT + 2, reasons=reasons) == answer


def test_work_that_left_just_after_the_launch_is_still_named():
    reasons = LaunchReasons()
    assert reason([tasks(CPU=1)], time=REQUESTED_AT - 1, reasons=reasons) is None
    assert reason(reasons=reasons) == "1 task or actor of {CPU 1}"


def test_of_a_launch_long_before_watching_only_groups_are_known():
    late = REQUESTED_AT + 600
    assert reason([tasks(GPU=1)], time=late) is None
    placed = group([{"GPU": 2}], node_id="n")
    assert reason(groups=placed, time=late, node_id="n") == "group critic: 1 × {GPU 2}"
    assert reason(groups=placed, time=late, node_id="other") is None
