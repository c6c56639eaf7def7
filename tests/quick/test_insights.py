from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipyray.backends.insights.backlog import backlog
from ipyray.backends.insights.gpu_cells import gpu_cells
from ipyray.backends.model import Demand, Tables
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
    assert found.message.startswith("4 tasks or actors wait. ")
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
