from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipyray.backends.core.schema import Cluster
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.placement.gpu_cells import gpu_cells
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.waiting.backlog import backlog
from ipyray.backends.subjects.waiting.schema import Demand
from ipyray.backends.subjects.waiting.unused import idles
from tests.support.staged import actor, group, node, node_type
from tests.support.worlds import NOW, Sketch


def cells(*rows):
    return [
        (cell.index, [(share.kind, share.amount, share.bundle) for share in cell.shares])
        for cell in gpu_cells(Tables.of(rows))["n"]
    ]


def test_a_gpu_id_is_never_derived_from_a_bundle_index():
    halves = [row for i in range(4) for row in actor(f"a{i}", "n", [i // 2], 0.5, ("g", i))]
    assert cells(*node("n", 4, 2, 2), *group("g", *[("n", 1, 0.5)] * 4), *halves) == [
        (0, [("actor", 0.5, 0), ("actor", 0.5, 1)]),
        (1, [("actor", 0.5, 2), ("actor", 0.5, 3)]),
        (None, [("idle", 0.5, 0), ("idle", 0.5, 1)]),
        (None, [("idle", 0.5, 2), ("idle", 0.5, 3)]),
    ]


def test_tasks_have_no_id_unless_only_one_is_left():
    held = list(actor("a", "n", [0, 2], 2))
    whole = [("actor", 1, None)]
    assert cells(*node("n", 4, 3), *held)[2:] == [(None, [("task", 1, None)]), (None, [])]
    assert cells(*node("n", 3, 3), *held) == [(0, whole), (1, [("task", 1, None)]), (2, whole)]


def test_a_share_that_could_be_on_either_gpu_is_put_on_neither():
    rows = [*node("n", 2, 1, 0.25), *actor("a", "n", [0], 0.5), *group("g", ("n", 0.25, 0))]
    drawn = gpu_cells(Tables.of(rows))["n"]
    assert [(cell.index, cell.room, cell.unsure) for cell in drawn[:2]] == [
        (0, 0.5, True),
        (1, 1, True),
    ]
    floating = [(s.kind, s.amount) for cell in drawn[2:] if cell.floating for s in cell.shares]
    assert floating == [("idle", 0.25), ("task", 0.5)]


def backlog_of(sketch, needs, waited):
    asked = {"resources": {needs: 1}, "num_waiting": 4, "first_seen": NOW - waited}
    sketch.rows.append(Demand(demand_id="d", kind="task_or_actor", **asked))
    return backlog(sketch.snapshot()._tables, NOW)


def busy(workers, **options):
    nodes = {f"cpu-{index}": {"CPU": 1} for index in range(workers)}
    types = {"head": ({"memory": 1}, 1), "cpu": ({"CPU": 1}, 6)}
    sketch = Sketch({"head-1": {"memory": 1}, **nodes}, types, **options)
    for name in nodes:
        sketch.actor(name, name, CPU=1)
    return sketch


def test_a_full_cluster_is_not_said_to_have_room():
    found = backlog_of(busy(2, max_workers=2), "CPU", 100)
    assert found.count == 4 and found.message.startswith("4 tasks or actors wait. ")
    assert found.scaling == "at_max_nodes" and "limit of 2 workers" in found.message


@given(
    st.lists(
        st.tuples(st.sampled_from(["actor", "task", "idle", "half"]), st.booleans()),
        min_size=1,
        max_size=8,
    )
)
def test_cells_add_up_to_the_node(gpus):
    rows, bundles, expected = [], [], Counter()
    for index, (kind, grouped) in enumerate(gpus):
        used = {"half": 0.5, "idle": 0}.get(kind, 1)
        place = ("g", len(bundles)) if grouped else (None, None)
        if grouped:
            bundles.append(("n", 1, used))
            expected["idle"] += 1 - used
        if kind in ("actor", "half"):
            rows += actor(f"a{index}", "n", [index], used, place)
        expected["task" if kind == "task" else "actor"] += used
    used = expected["task"] + expected["actor"]
    rows += [*node("n", len(gpus), used, expected["idle"]), *group("g", *bundles)]
    drawn, totals = gpu_cells(Tables.of(rows))["n"], Counter()
    for share in (share for cell in drawn for share in cell.shares):
        totals[share.kind] += share.amount
    real = [cell for cell in drawn if not cell.floating]
    assert len(real) == len(gpus) and totals == expected
    for cell in real:
        assert cell.room >= 0
        if cell.index is not None and not cell.unsure:  # what it says of a GPU is true
            kind, grouped = gpus[cell.index]
            assert cell.room == (0 if grouped else {"half": 0.5, "idle": 1}.get(kind, 0))


@pytest.mark.parametrize(
    ("running", "pending", "needs", "waited", "scaling"),
    [
        (6, 0, "CPU", 100, "at_max_nodes"),
        (2, 4, "CPU", 100, "launching"),
        (0, 0, "CPU", 100, "not_launching"),
        (0, 0, "CPU", 5, "can_launch"),
        (0, 0, "TPU", 100, None),
    ],
)
def test_tasks_behind_a_head_with_no_cpu(running, pending, needs, waited, scaling):
    sketch = busy(running)
    sketch.rows += node_type("cpu", running, pending, (0, 6))
    found = backlog_of(sketch, needs, waited)
    assert (found.count, found.scaling) == (4, scaling)


def test_a_share_that_a_starting_actor_asked_for_is_its_own():
    rows = [*node("n", 1, 0.5, 0.5), *group("g", ("n", 1, 0.5))]
    rows += actor("a", None, [], 0.5, ("g", 0), state="PENDING_CREATION")
    (cell,) = gpu_cells(Tables.of(rows))["n"]
    assert [(share.kind, share.actor) for share in cell.shares] == [("actor", "a"), ("idle", None)]


def idle_in(sketch, own_job, running=("01",), ended=()):
    jobs = dict.fromkeys(running, "RUNNING") | dict.fromkeys(ended, "FINISHED")
    sketch.rows += [Job(job_id=k, state=x, start_time=0, end_time=None) for k, x in jobs.items()]
    sketch.rows.append(Cluster(session="s", autoscaler="v2", own_job=own_job))
    return idles(sketch.snapshot()._tables)


def service(**columns):
    return Actor(actor_id="maker", class_name="Maker", **{"state": "ALIVE", **columns})


@pytest.mark.parametrize(
    ("columns", "own_job", "maker", "reason", "advice"),
    [
        ({}, "01", None, "empty", None),
        ({}, None, None, "empty", "owner of job 01"),
        ({}, "03", "DEAD", "possibly_leaked", "owner of job 01"),
        ({"job_id": "02"}, None, None, "possibly_leaked", None),
        ({"job_id": "02"}, "01", "ALIVE", "empty", "owner of Maker"),
        ({"job_id": "09"}, "01", None, "empty", "owner of job 09"),
        ({"managed_by": "serve"}, "01", "ALIVE", "empty", "runs under Ray Serve"),
    ],
)
def test_an_empty_group_is_removed_only_where_that_is_safe(columns, own_job, maker, reason, advice):
    sketch = Sketch({"head": {"GPU": 1}})
    sketch.group("g", [{"GPU": 1}], node="head", creator_actor_id=maker and "maker", **columns)
    sketch.rows += [service(state=maker)] if maker else []
    (idle,) = idle_in(sketch, own_job, ended=["02"])
    assert idle.reason == reason
    if advice:
        assert advice in idle.fix.title and not idle.fix.code
    else:
        assert idle.fix.removed == ("g",)


@pytest.mark.parametrize(("framework", "library"), [("Ray Tune", "tune"), ("Ray Train", None)])
def test_a_librarys_own_empty_group_is_no_leak(framework, library):
    sketch = Sketch({"head": {"GPU": 1}})
    sketch.group("g", [{"GPU": 1}], node="head", framework=framework, managed_by=library)
    assert idle_in(sketch, "01") == []


@pytest.mark.parametrize(
    ("own_job", "running", "library", "advice"),
    [
        ("01", ["01"], None, None),
        ("01", ["01", "02"], None, "may belong to job 02"),
        (None, ["01"], None, "may belong to job 01"),
        (None, [], None, "connect with ray.init()"),
        ("01", ["01"], "data", "may belong to Ray Data"),
        ("01", ["01"], "serve", None),
    ],
)
def test_a_standing_request_is_withdrawn_only_if_nobody_else_may_own_it(
    own_job, running, library, advice
):
    sketch = Sketch({"head-1": {"CPU": 1}, "cpu-1": {"CPU": 2}})
    sketch.rows += [
        Node(node_id="cpu-1", name="cpu-1", state="ALIVE", is_head=False, idle_since=NOW - 5),
        Demand(demand_id="d", kind="standing_request", resources={"CPU": 1}, num_waiting=3),
        service(managed_by=library, node_id="head-1"),
    ]
    (idle,) = idle_in(sketch, own_job, running)
    assert idle.reason == "standing_request"
    if advice:
        assert advice in idle.fix.title and not idle.fix.code
    else:
        assert "request_resources(num_cpus=0)" in idle.fix.code
