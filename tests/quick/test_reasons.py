"""Reasons in states that real Ray cannot be held in, and the checking of arguments."""

import ast
import dataclasses
import json
import random
from collections import Counter
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

import ipyray
from ipyray import _cli
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.requests import ResourceRequest, part_for
from ipyray.backends.scheduling.search import SearchBudget, UndecidedError, place
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.autoscaler.schema import Instance
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource
from ipyray.backends.subjects.resources.schema import Device, Node
from ipyray.backends.subjects.train.schema import TrainPhase
from ipyray.backends.subjects.waiting.backlog import backlog
from ipyray.backends.subjects.waiting.findings import find_waits
from ipyray.backends.subjects.waiting.schema import Demand
from tests.support import staged
from tests.support.answers import check, new_request, numbers_in, result, settings_in
from tests.support.frames import one, rows
from tests.support.worlds import NOW, Sketch, troubled

GPUS = {"CPU": 4, "GPU": 2}


def altered(snap, *changed):
    every = [row for table in snap._tables.by_name.values() for row in table.values()]
    return ipyray.Snapshot(Tables.of([*every, *changed]), NOW)


def test_the_frame_has_the_worst_first():
    found = ipyray.explain(troubled().snapshot())
    assert rows(found, "name", "reason", "scaling", "resource", "needed", "available") == [
        ("critic", "never_fits", None, "CPU", 80, 64),
        ("caption", "needs_node", "launching", "accelerator_type:A10G", 0.01, 0),
        ("eval-70b", "fragmented", "at_max_nodes", "GPU", 6, 3),
    ]
    assert (
        one(found, "blockers", name="eval-70b")[0] == "old-sweep (empty group, job 02, 12 min old)"
    )
    assert 'from_hex("old-sweep")' in one(found, "fix", name="eval-70b")
    smaller = [{"GPU": 1, "CPU": 8}] * 8, "STRICT_PACK"
    assert new_request(result(troubled(), "critic").fix) == smaller
    scaling = result(troubled(), "caption").scaling
    assert (scaling.state, scaling.since) == ("launching", NOW - 90)


def test_the_sentences_of_a_wait():
    found = ipyray.explain(troubled().snapshot())
    assert "8 × {GPU 1, CPU 8} with STRICT_PACK" in one(found, "fix", name="critic")
    assert one(found, "message", name="caption").endswith("1 a10 node, for 90 s so far.")


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ("actors", {"complete": False, "problem": "Only 100 of 155 are listed."}),
        ("node_resources", {"stale": True, "problem": "No answer."}),
    ],
)
def test_incomplete_data_gives_no_verdict(table, fault):
    snap = troubled().snapshot()
    snap = altered(snap, snap._tables[Source][table,].replace(**fault))
    for found in (ipyray.explain(snap), ipyray.unused(snap)):
        assert set(found.reason) == {"unknown"} and found.fix.isna().all()
        assert all(fault["problem"] in message for message in found.message)
    verdict = ipyray.will_fit([{"CPU": 1}], cluster=snap)
    assert not verdict and verdict.reason == "unknown"


def test_never_fits_needs_known_limits():
    sketch = Sketch({"head": GPUS}, {"head": (GPUS, None)})
    verdict = ipyray.will_fit([{"GPU": 8}], cluster=sketch.snapshot())
    assert (verdict.reason, verdict.scaling) == ("needs_node", None)


@pytest.mark.parametrize(
    ("bundle", "reason"),
    [
        ({"memory": 2**40}, "needs_node"),
        ({"accelerator_type:L4": 1}, "needs_node"),
        ({"disk": 1}, "never_fits"),
    ],
)
def test_what_a_node_finds_as_it_boots_is_not_taken_for_zero(bundle, reason):
    sketch = Sketch({"head": {"CPU": 1}}, {"head": ({"CPU": 1}, 1), "gpu": (GPUS, 2)})
    assert ipyray.will_fit([bundle], cluster=sketch.snapshot()).reason == reason


@pytest.mark.parametrize(
    ("rule", "node"),
    [
        ("a", "x"),
        ("!a", "y"),
        ("in(b, c)", "y"),
        ("in(c, b)", None),
        ("!in(a,b)", "z"),
        ("c", None),
    ],
)
def test_label_selectors(rule, node):
    sizes = {"x": {"CPU": 3}, "y": {"CPU": 2}, "z": {"CPU": 1}}
    snap = Sketch(sizes, labels={"x": {"zone": "a"}, "y": {"zone": "b"}}).snapshot()
    verdict = ipyray.will_fit([{"CPU": 1}], cluster=snap, bundle_label_selector=[{"zone": rule}])
    assert verdict.placement == (node and (node,))
    assert node or (verdict.reason == "never_fits" and f"zone={rule}" in verdict.message)


def test_room_that_only_backtracking_finds_comes_with_a_warning():
    snap = Sketch({"a": {"CPU": 6}, "b": {"CPU": 4}}).snapshot()
    verdict = ipyray.will_fit([{"CPU": 4}, {"CPU": 3}, {"CPU": 3}], cluster=snap)
    assert verdict.placement == ("b", "a", "a") and "may not find this room" in verdict.message


@pytest.mark.parametrize(("strategy", "warned"), [("PACK", True), ("SPREAD", False)])
def test_ray_adds_up_fractions_that_no_device_holds(strategy, warned):
    found = check(Sketch({"a": GPUS, "b": GPUS}), [{"GPU": 0.6}] * 4, strategy)
    assert (found.reason, found.may_be_missed) == (None, warned)


def test_a_hard_packing_ends_in_unknown():
    """Even sizes cannot fill nodes of an odd size, which no quick check notices."""
    draw = random.Random(0)
    sizes = [2 * draw.randint(60, 170) for _ in range(60)]
    each = sum(sizes) // 14 + 1 | 1
    sizes.append(14 * each - sum(sizes) - 2)
    sketch, bundles = (
        Sketch({f"n{i}": {"CPU": each} for i in range(14)}),
        [{"CPU": x} for x in sizes],
    )
    assert ipyray.will_fit(bundles, cluster=sketch.snapshot()).reason == "unknown"
    hosts = ClusterCapacity(sketch.snapshot()._tables).free
    with pytest.raises(UndecidedError):
        place([part_for((ResourceRequest.of(x),)) for x in bundles], hosts, SearchBudget())


@pytest.mark.parametrize("strategy", ["PACK", "STRICT_SPREAD"])
def test_too_many_different_bundles_for_backtracking_are_placed_greedily(strategy):
    sizes = {f"n{index}": {"CPU": 1 + index} for index in range(400)}
    bundles = [{"CPU": 0.5 + index} for index in range(400)]
    verdict = ipyray.will_fit(bundles, strategy, cluster=Sketch(sizes).snapshot())
    used = Counter()
    for bundle, node in zip(bundles, verdict.placement, strict=True):
        used[node] += bundle["CPU"]
    assert verdict and all(cpus <= sizes[node]["CPU"] for node, cpus in used.items())
    assert strategy == "PACK" or len(used) == 400


def test_an_unchanged_cluster_is_not_worked_out_again():
    snap = troubled().snapshot()
    sampled = snap._tables[Node]["head",].replace(cpu_percent=50)

    def waits(*rows):
        return find_waits(Tables(altered(snap, *rows)._tables.by_name, snap._tables.cache))

    first = waits()
    assert waits(sampled) is first
    assert waits(sampled.replace(state="DEAD")) is not first


def test_a_wait_is_flagged_if_nothing_launches():
    sketch = Sketch({"head": {"memory": 1}}, {"head": ({}, 1), "cpu": ({"CPU": 1}, 6)})
    fields = {"kind": "task_or_actor", "num_waiting": 10, "first_seen": NOW - 45}
    sketch.rows.append(Demand(demand_id="d", resources={"CPU": 1}, **fields))
    scaling, message = one(ipyray.explain(sketch.snapshot()), "scaling", "message", num_waiting=10)
    assert scaling == "can_launch" and 45 in numbers_in(message)
    assert backlog(sketch.snapshot()._tables, NOW).scaling == "not_launching"


def test_a_cut_list_of_demands_gives_no_count():
    sketch = Sketch({"head": GPUS})
    sketch.rows.append(
        Demand(demand_id="d", kind="task_or_actor", resources={"CPU": 9}, num_waiting=3)
    )
    snap = sketch.snapshot()
    cut = snap._tables[Source]["demands",].replace(complete=False, problem="Cut.")
    assert rows(ipyray.explain(altered(snap, cut)), "reason", "num_waiting") == [
        ("never_fits", None),
        ("unknown", None),
    ]


def test_unused_gpus_and_serve():
    sketch = Sketch({"head": GPUS}).actor("sleeper", "head", 1, GPU=1)
    sketch.group("served", [{"GPU": 1}], node="head", framework="Ray Serve", is_detached=True)
    sketch.rows += [
        Job(job_id="01", state="FINISHED", start_time=0, end_time=1),
        Device(node_id="head", kind="GPU", device_index=1, allocated=1, idle_since=5),
    ]
    assert rows(
        ipyray.unused(sketch.snapshot()), "name", "reason", "resource", "amount", "fix"
    ) == [
        ("served", "empty", "GPU", 1, None),
        ("sleeper", "gpu_idle", "GPU", 1, None),
    ]


def test_a_name_cannot_become_code_or_markup():
    name = f'x")\nimport os #{staged.MARKUP}'
    snap = owned(Sketch({"head": GPUS}).actor(name, "head", GPU=2), "01").snapshot()
    verdict = ipyray.will_fit([{"GPU": 1}], cluster=snap)
    _, call = ast.parse(verdict.fix).body
    assert call.value.args[0].args[0].value == name and "<img" not in verdict._repr_html_()


def test_backticks_within_a_name_are_not_a_code_span():
    verdict = ipyray.will_fit([{"CPU": 1}], cluster=Sketch({"head": GPUS}).snapshot())
    html = dataclasses.replace(verdict, message="Ask a`b`c, or call `f()`.")._repr_html_()
    assert "a`b`c" in html and html.count("<code>") == 1 and "<code>f()</code>" in html


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([],), "no bundles"),
        (({"GPU": 1},), "cannot judge this dict"),
        (([{"GPU": -1}],), "Bundle 0 has 'GPU': '-1'. Give a number"),
        (([{"CPU": 1}, {"GPU": "1"}],), "Bundle 1 .* Give a number"),
        (([{"GPU": float("nan")}],), "Give a number"),
        (([{"GPU": 10**400}],), "Give a number"),
        (([{"GPU": 1.5}],), "whole devices"),
        (([{"gpu": 1}],), "as Ray does: GPU"),
        (([{"GPU": 0}],), "asks for nothing"),
        (([{"GPU": 1}] * 100_001,), "over the limit"),
        (([{"GPU": 1}], "strict-pack"), "Did you mean 'STRICT_PACK'"),
        (([{"GPU": 1}], "head:6379"), "as cluster="),
        ((ipyray.ResourcePool([1]), "PACK"), "its own strategy"),
    ],
)
def test_bad_input_is_refused_before_any_cluster_is_read(arguments, message):
    with pytest.raises(ipyray.IpyrayError, match=message):
        ipyray.will_fit(*arguments)


def test_the_command(monkeypatch):
    monkeypatch.setattr(_cli, "snapshot", lambda *_, **__: troubled().snapshot())
    text = CliRunner().invoke(_cli.commands, ["why"]).output
    assert "critic: never_fits" in text and "Possibly leaked" in text
    found = json.loads(CliRunner().invoke(_cli.commands, ["why", "--json"]).output)
    assert [len(found["waiting"]), found["unused"][0]["reason"]] == [3, "possibly_leaked"]


def pending(sketch, name, amounts, **fields):
    fields = {"class_name": "Worker", "state": "PENDING_CREATION", **fields}
    sketch.rows.append(Actor(actor_id=name, name=name, **fields))
    sketch.rows += [ActorResource(actor_id=name, resource=k, amount=x) for k, x in amounts.items()]
    return sketch


def test_every_node_has_serves_implicit_resource():
    limit = "node:__internal_implicit_resource_app:Chat"
    sketch = Sketch({"a": GPUS, "b": GPUS}).actor("replica", "a", **{limit: 1})
    assert ipyray.will_fit([{limit: 1}], cluster=sketch.snapshot()).placement == ("b",)
    verdict = ipyray.will_fit([{limit: 1}] * 2, cluster=sketch.snapshot())
    assert not verdict and verdict.resource is None and "__internal" not in verdict.message


def test_one_nodes_labels_are_not_its_types():
    types = {"head": (GPUS, 1), "g": (GPUS, 4)}
    snap = Sketch({"head": GPUS, "g-1": GPUS}, types, labels={"g-1": {"zone": "a"}}).snapshot()
    verdict = ipyray.will_fit([{"GPU": 1}], cluster=snap, bundle_label_selector=[{"zone": "b"}])
    assert verdict.reason == "needs_node"


def test_an_actor_that_asks_for_nothing_on_a_cluster_that_may_not_grow():
    sketch = Sketch({"head": GPUS}, {"head": (GPUS, 1), "g": (GPUS, 4)}, max_workers=0)
    snap = pending(sketch, "x", {}, label_selector={"zone": "b"}).snapshot()
    assert one(ipyray.explain(snap), "reason") == "never_fits"


def test_the_best_bundle_is_the_measure_also_if_it_is_lost():
    sketch = Sketch({"head": GPUS}).group("g", [{"CPU": 1}, {"GPU": 1, "CPU": 2}], node="head")
    pending(sketch, "large", {"GPU": 2, "CPU": 1}, placement_group_id="g")
    snap = pending(sketch, "right", {"GPU": 1}, placement_group_id="g").snapshot()
    assert settings_in(one(ipyray.explain(snap), "fix", name="large")) == ["num_gpus=1"]
    lost = altered(snap, Bundle(placement_group_id="g", bundle_index=1, node_id=None))
    assert one(ipyray.explain(lost), "reason", name="right") == "group_pending"


def test_giving_up_the_makers_gpus_is_offered_only_if_that_helps():
    sketch = Sketch({"a": GPUS, "b": GPUS}).group(
        "g", [{"GPU": 1}] * 2, "STRICT_PACK", creator_actor_id="maker"
    )
    sketch.actor("maker", "a", GPU=1).actor("x", "a", GPU=1).actor("y", "b", GPU=1)
    message, fix = one(ipyray.explain(sketch.snapshot()), "message", "fix")
    assert "reserving twice" in message and "num_gpus=0" not in fix


def held_by_tasks(gpus, used):
    snap = Sketch({"a": {"CPU": 4, "GPU": gpus}}).snapshot()
    return altered(snap, *(staged.resource("GPU", gpus, used, node=x) for x in ("a", None)))


@pytest.mark.parametrize(
    ("gpus", "used", "asked", "reason"),
    [
        (2, 1.2, 0.7, "unknown"),
        (2, 1.2, 0.4, None),
        (4, 2.4, 1, "unknown"),
        (8, 0.5, 7, None),
        (4, 2, 2, None),
        (2, 1.2, 1, "busy"),
    ],
)
def test_no_verdict_rests_on_where_the_shares_of_tasks_lie(gpus, used, asked, reason):
    assert ipyray.will_fit([{"GPU": asked}], cluster=held_by_tasks(gpus, used)).reason == reason


def test_no_verdict_rests_on_where_empty_bundles_lie():
    apart, together = Sketch({"a": GPUS}), Sketch({"a": GPUS})
    apart.group("x", [{"GPU": 0.5}], node="a").group("y", [{"GPU": 0.5}], node="a")
    together.group("x", [{"GPU": 0.5}] * 2, node="a")
    assert ipyray.will_fit([{"GPU": 1}], cluster=together.snapshot())
    assert ipyray.will_fit([{"GPU": 0.5}] * 2, cluster=apart.snapshot())
    found = ipyray.explain(apart.group("z", [{"GPU": 1}]).snapshot())
    assert one(found, "reason", "fix") == ("unknown", None) and "in pieces" in found.message[0]


def test_an_actor_that_is_queued_on_one_node_is_helped_there():
    sketch = Sketch({"a": GPUS, "b": GPUS}).actor("here", "b", GPU=2).actor("there", "a", GPU=1)
    snap = pending(owned(sketch, "01"), "bound", {"GPU": 2}, queued_node_id="b").snapshot()
    assert "get_actor('here'" in one(ipyray.explain(snap), "fix")
    assert result(sketch).fix.removed == ("here",)


def test_an_actor_with_default_cpus_is_no_task():
    sketch = pending(Sketch({"a": GPUS}), "x", {}, label_selector={"zone": "c"})
    shape = {"resources": {"CPU": 1}, "label_selector": {"zone": "c"}, "num_waiting": 1}
    sketch.rows.append(Demand(demand_id="d", kind="task_or_actor", **shape))
    assert one(ipyray.explain(sketch.snapshot()), "kind", "reason") == ("actor", "never_fits")


@pytest.mark.parametrize(
    ("gpus", "scaling", "new"),
    [(4, "can_launch", {"good": 1}), (5, "launch_failing", {"bad": 1, "good": 1})],
)
def test_a_type_that_fails_to_launch_is_not_promised(gpus, scaling, new):
    sketch = Sketch({"head": GPUS}, {"head": (GPUS, 1), "bad": (GPUS, 1), "good": (GPUS, 1)})
    sketch.rows.append(Instance(instance_id="i", node_type="bad", state="failed", since=NOW))
    verdict = ipyray.will_fit([{"GPU": 1}] * gpus, cluster=sketch.snapshot())
    assert (verdict.scaling, verdict.new_nodes) == (scaling, new)


def test_work_is_not_ended_for_what_a_new_node_would_solve():
    sketch = Sketch({"head": GPUS}, {"head": (GPUS, 1), "g": (GPUS, 1)}).actor("x", "head", GPU=2)
    verdict = ipyray.will_fit([{"GPU": 1}], cluster=sketch.snapshot())
    assert (verdict.reason, verdict.scaling, verdict.fix) == ("busy", "can_launch", None)


def test_a_fix_is_in_the_terms_of_the_question():
    snap = Sketch({"a": GPUS, "b": GPUS}).snapshot()
    fix = ipyray.will_fit(ipyray.ResourcePool([4], max_colocate_count=2), cluster=snap).fix
    assert fix.endswith("ipyray.ResourcePool([2, 2], max_colocate_count=2)")
    size = {"_resources_per_worker_not_none": {"GPU": 1}, "placement_strategy": "PACK"}
    fix = ipyray.will_fit(SimpleNamespace(num_workers=5, **size), cluster=snap).fix
    assert settings_in(fix) == ["num_workers=4"] and "bundle" not in fix


def test_bundles_that_are_larger_than_their_work():
    snap = Sketch({"a": GPUS}).group("g", [{"GPU": 1}], node="a").snapshot()
    (bundle,), (share,) = (snap._tables[x].values() for x in (Bundle, BundleResource))
    snap = altered(snap, bundle.replace(occupied=True), share.replace(used=0.25))
    assert one(ipyray.unused(snap), "name", "reason", "amount") == ("g", "partly_used", 0.75)


def explained(sketch, name):
    return ipyray.explain(sketch.snapshot()).set_index("name").loc[name]


def owned(sketch, job):
    sketch.cluster["own_job"] = job
    return sketch


def test_a_fix_ends_the_fewest_and_spares_other_jobs():
    sketch = Sketch({name: {"GPU": 4} for name in "abcd"})
    for name, gpus in zip("abcd", (1, 2, 2, 2), strict=True):
        sketch.actor(f"theirs_{name}", name, GPU=gpus)
    for node in "bcd":
        rows = sketch.actor(f"mine_{node}", node, GPU=1).held[f"mine_{node}"][2]
        rows[0] = rows[0].replace(job_id="02")
    row = explained(owned(sketch.group("g", [{"GPU": 1}] * 8), "02"), "g")
    assert row.fix.count("get_actor('mine_") == 2 and "theirs" not in row.fix
    assert row.blockers[0].startswith("mine_")


def test_work_beside_its_own_empty_group_is_asked_whether_it_belongs_there():
    sketch = Sketch({"a": {"GPU": 1}}).group("mine", [{"GPU": 1}], node="a")
    sketch.waiting_actor("w", {"GPU": 1})
    assert "mine" in explained(owned(sketch, "01"), "w").message
    assert "mine" not in explained(owned(sketch, "02"), "w").message


@pytest.mark.parametrize("framework", ["Ray Train", "verl"])
def test_a_fix_makes_no_group_behind_the_back_of_a_framework(framework):
    sketch = Sketch({name: {"GPU": 4} for name in "ab"})
    sketch.group("g", [{"GPU": 1}] * 8, "STRICT_PACK", framework=framework)
    (sentence,) = explained(owned(sketch, "01"), "g").fix.splitlines()
    assert new_request(result(sketch).fix) == ([{"GPU": 1}] * 8, "PACK")
    assert {"Ray Train": '`placement_strategy="PACK"`', "verl": "verl"}[framework] in sentence


def test_a_train_run_has_waited_since_it_last_ran():
    sketch = Sketch({"a": {"GPU": 1}}).group("g", [{"GPU": 2}], creator_actor_id="run")
    for attempt, phase in [(1, "waiting"), (1, "running"), (2, "waiting"), (3, "waiting")]:
        times = {"start_time": 100 * attempt, "end_time": None}
        sketch.rows.append(TrainPhase(run_id="run", attempt=attempt, phase=phase, **times))
    assert explained(sketch, "g").since.timestamp() == 200


@pytest.mark.parametrize(
    ("bundles", "is_greed"),
    [([{"CPU": 2}] * 3, False), ([{"CPU": 3}, {"CPU": 2}, {"CPU": 2}], True)],
)
def test_unused_room_is_blamed_on_greedy_placement_only_if_that_would_miss_it(bundles, is_greed):
    found = result(Sketch({"a": {"CPU": 4}, "b": {"CPU": 3}}).group("g", bundles))
    assert found.reason == "unknown"
    if is_greed:
        nodes = [dict(x.selector)["ray.io/node-id"] for x in found.fix.request[0].bundles]
        assert nodes == ["b", "a", "a"]
    else:
        assert found.fix is None and settings_in(found.message) == ["ray.available_resources()"]
