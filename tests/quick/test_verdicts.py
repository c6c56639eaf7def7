"""Verdicts on libraries, draining nodes, fallbacks and old limits, and how steady they are."""

import pytest

import ipyray
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.waiting.findings import find_waits
from ipyray.backends.subjects.waiting.schema import Release
from tests.support.answers import (
    GPUS,
    has_code,
    numbers_in,
    own,
    row,
    settings_in,
)
from tests.support.worlds import NOW

LIMIT = "node:__internal_implicit_resource_app:Chat"
RACKS = {"a": {"rack": "1"}, "b": {"rack": "2"}}


def replicas(sketch, library, nodes, amounts, pool="app/Chat"):
    """One on each of `nodes`; None stands for one that waits."""
    columns = {"managed_by": library, "pool": pool}
    for index, node in enumerate(nodes):
        name = f"{pool} {index}"
        if node:
            sketch.actor(name, node, **amounts).change(name, **columns)
        else:
            sketch.waiting_actor(name, amounts, **columns)
    return sketch


def replicas_advised(fix):
    assert settings_in(fix)[0] == "num_replicas" and "app/Chat" in fix
    return numbers_in(fix)[0]


@pytest.mark.parametrize(
    ("library", "setting"),
    [("serve", "num_replicas"), ("data", "compute=ray.data.ActorPoolStrategy(size=2)")],
)
def test_replicas_that_do_not_all_fit(library, setting):
    found = row(replicas(own({"a": {"GPU": 4}}), library, ["a", "a", None], {"GPU": 2}))
    assert (found.reason, found.managed_by, found.blockers) == ("busy", library, ())
    assert numbers_in(found.message)[-2:] == [2, 3] and not has_code(found.fix)
    assert settings_in(found.fix)[0] == setting and "app/Chat" in found.fix
    assert set(numbers_in(found.fix)) == {2}  # two replicas, or two more GPUs


def test_the_sentence_for_replicas_that_do_not_all_fit():
    found = row(replicas(own({"a": {"GPU": 4}}), "data", ["a", "a", None], {"GPU": 2}))
    assert "Lower the pool size of app/Chat to 2" in found.fix and "or add 2 GPUs" in found.fix


def test_a_replica_limit_counts_towards_how_many_fit():
    sketch = own({"a": {"GPU": 4}, "b": {"GPU": 1}})
    found = row(replicas(sketch, "serve", ["a", "a", "b", None, None], {"GPU": 1, LIMIT: 0.5}))
    assert numbers_in(found.message)[-2:] == [3, 5]
    # No amount of GPUs is named, because only more nodes would help.
    assert numbers_in(found.fix) == [3] and "min_replicas" in settings_in(found.fix)


def test_replicas_that_are_being_replaced_get_no_number():
    sketch = own({"a": {"GPU": 2}, "b": {"GPU": 2}}, draining={"b": None})
    found = row(replicas(sketch, "serve", ["a", "b", None], {"GPU": 2}))
    assert "on a draining node" in found.message and found.fix is None
    sketch = replicas(own({"a": {"GPU": 2}}), "serve", ["a", "a"], {"GPU": 1})
    found = row(sketch.waiting_actor("new", {"GPU": 2}, managed_by="serve", pool="app/Chat"))
    assert "differ in size" in found.message and found.fix is None


def test_the_pools_of_one_pipeline_are_sized_together():
    sketch = replicas(own({"a": GPUS}), "data", ["a", "a", None], {"GPU": 1}, "A")
    found = ipyray.explain(replicas(sketch, "data", [None] * 3, {"GPU": 1}, "B").snapshot())
    (fix,) = set(found.fix)
    assert "A and B" in fix and numbers_in(fix) == [2, 4]  # at most two GPUs, or four more


def test_a_data_pool_is_told_to_leave_a_cpu_for_its_readers():
    found = row(replicas(own({"a": {"CPU": 4}}), "data", ["a"] * 4 + [None], {"CPU": 1}))
    assert "size=3" in found.fix


def test_replicas_behind_other_work_are_offered_their_own_setting():
    sketch = own({"a": {"GPU": 4}}).actor("trainer", "a", GPU=2)
    found = row(replicas(sketch, "serve", ["a", None], {"GPU": 2}))
    assert numbers_in(found.message)[:2] == [1, 2] and len(found.blockers) == 1
    assert replicas_advised(found.fix) == 1


def test_work_behind_a_deployment_is_told_of_its_setting():
    sketch = replicas(own({"a": {"GPU": 4}}), "serve", ["a", "a"], {"GPU": 2})
    found = row(sketch.group("mine", [{"GPU": 1}]))
    assert replicas_advised(found.fix) == 1 and not has_code(found.fix)
    assert "Serve" in found.blockers[0]


def test_a_trial_behind_its_own_sweep_is_normal():
    sketch = own({"a": GPUS})
    for name, node in (("first", "a"), ("second", None)):
        sketch.group(name, [{"GPU": 2}], node=node, pool="Tune f", managed_by="tune")
    (wait,) = find_waits(sketch.occupied("first").snapshot()._tables)
    assert wait.expected and (wait.result.fix, wait.result.blockers) == (None, ())


def test_the_replica_limit():
    size = {"CPU": 1, LIMIT: 1}
    sketch = replicas(own({"a": GPUS}), "serve", ["a", None], size)
    found = row(sketch)
    assert (found.reason, found.needed, found.available) == ("replica_limit", 2, 1)
    assert replicas_advised(found.fix) == 1
    sketch.nodes["b"] = GPUS
    assert row(sketch.actor("x", "b", CPU=4)).reason == "busy"
    assert "__internal" not in repr(find_waits(sketch.snapshot()._tables)[0].shape)
    assert "__internal" not in ipyray.explain(sketch.snapshot()).to_csv()


@pytest.mark.parametrize("amounts", [{"CPU": 9}, {"CPU": 1}, {"GPU": 1}])
def test_work_that_is_pinned_to_the_head_does_not_show_rays_name_for_that(amounts):
    sketch = own({"a": {"CPU": 1}, "b": GPUS}).actor("x", "a", CPU=1)
    snap = sketch.waiting_actor("w", amounts | {"node:__internal_head__": 0.001}).snapshot()
    assert "__internal" not in ipyray.explain(snap).to_csv() + find_waits(snap._tables)[0].shape


def test_a_draining_node():
    sketch = own({"a": {"CPU": 1}, "b": GPUS}, draining={"b": "it is being preempted"})
    found = row(sketch.waiting_actor("w", {"GPU": 1}))
    assert (found.reason, found.resource) == ("node_draining", "GPU")
    assert "b is draining: it is being preempted" in found.message
    assert ipyray.will_fit([{"GPU": 3}], cluster=sketch.snapshot()).reason == "never_fits"


def test_a_restart_gives_its_count_also_if_it_lacks_a_node():
    restarting = {"state": "RESTARTING", "num_restarts": 7}
    found = row(own({"a": GPUS}).waiting_actor("w", {"GPU": 1}, **restarting))
    assert found.reason == "restarting" and 7 in numbers_in(found.message)
    found = row(own({"a": GPUS}).waiting_actor("w", {"GPU": 4}, **restarting))
    assert found.reason == "never_fits" and 7 in numbers_in(found.message)


@pytest.mark.parametrize(("fallback", "reason"), [("2", "busy"), ("3", "never_fits")])
def test_fallbacks_are_judged_too(fallback, reason):
    sketch = own({"a": GPUS, "b": GPUS}, labels=RACKS).actor("x", "b", GPU=2)
    labels = {"label_selector": {"rack": "9"}, "fallbacks": ({"rack": fallback},)}
    sketch.waiting_actor("w", {"GPU": 1}, **labels).tasks(
        2, {"GPU": 1}, None, None, *labels.values()
    )
    found = ipyray.explain(sketch.snapshot())
    assert sorted(zip(found.kind, found.reason, found.num_waiting, strict=True)) == [
        ("actor", reason, 1),
        ("task", reason, 2),
    ]


def test_a_topology_keeps_a_group_within_one_domain():
    sketch = own({"a": GPUS, "b": GPUS}, labels=RACKS)
    found = row(sketch.group("g", [{"GPU": 1}] * 3, topology={"rack": ""}))
    assert (found.reason, found.available) == ("never_fits", 2) and "rack" in found.message
    assert "* 2, topology_strategy=" in found.fix and "label_selector" not in found.fix
    assert row(sketch.change("g", topology={"zone": ""})).reason == "never_fits"


def test_limits_that_may_be_out_of_date_prove_nothing():
    sketch = own({"head": GPUS}, {"head": (GPUS, 1), "g": (GPUS, 1)}).group("g", [{"GPU": 2}] * 3)
    assert row(sketch).reason == "never_fits"
    sketch.cluster["limits_may_change"] = True
    found = row(sketch)
    assert found.reason == "needs_node" and settings_in(found.message) == ["spec="]


def test_new_work_beside_room_is_starting_and_only_later_a_puzzle():
    sketch = own({"a": GPUS}).group("g", [{"GPU": 1}], created_time=NOW)
    sketch.waiting_actor("w", {"CPU": 1}, since=NOW, seen_arriving=True)
    sketch.tasks(1, {"CPU": 2}, first_seen=NOW, seen_arriving=True)
    for age, reason in ((1, "starting"), (40, "unknown"), (2, "starting")):
        found = ipyray.explain(sketch.snapshot(NOW + age))
        assert list(found.reason) == [reason] * 3 and found.fix.isna().all()


def test_room_that_has_just_come_free_is_about_to_be_used():
    sketch = own({"a": GPUS}).group("g", [{"GPU": 1}]).tasks(1, {"GPU": 2})
    sketch.rows.append(Release(node_id="a", resource="GPU", time=NOW - 1, free_before=0))
    assert list(ipyray.explain(sketch.snapshot()).reason) == ["busy", "starting"]


def test_a_backlog_is_busy_also_between_two_tasks():
    found = row(own({"a": GPUS}, by_tasks={("a", "CPU"): 3}).tasks(500, {"CPU": 1}))
    assert (found.reason, found.fix) == ("busy", None)


def test_a_fix_waits_until_the_resource_has_stopped_changing_hands():
    sketch = own({"a": GPUS}).actor("x", "a", GPU=2).change("x", since=NOW)
    sketch.group("g", [{"GPU": 1}], created_time=NOW - 5)
    assert [bool(row(sketch, now=NOW + age).fix) for age in (1, 9, 11)] == [False, False, True]
    assert row(sketch.change("g", created_time=NOW - 61)).fix


def test_an_actor_awaits_its_arguments_only_after_a_moment():
    sketch = own({"a": GPUS})
    fields = {"state": "DEPENDENCIES_UNREADY", "since": NOW, "seen_arriving": True}
    sketch.rows.append(Actor(actor_id="w", class_name="W", **fields))
    assert [row(sketch, now=NOW + x).reason for x in (0, 4)] == ["starting", "awaiting_arguments"]
