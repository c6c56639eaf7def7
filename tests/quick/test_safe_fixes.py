"""The rules that make a fix safe, on constructed clusters."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ipyray
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.target import Target
from ipyray.backends.subjects.autoscaler.schema import TypeTraits
from ipyray.backends.subjects.jobs.collect import find_own_job
from ipyray.backends.subjects.jobs.schema import Job
from tests.support.answers import (
    GPUS,
    has_code,
    new_request,
    numbers_in,
    own,
    result,
    row,
    settings_in,
)
from tests.support.recordings import stepped
from tests.support.worlds import NOW

HOLDER = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["actor", "unnamed", "group", "empty"]),
        "job_id": st.sampled_from(["01", "01", "02", "09"]),
        "managed_by": st.sampled_from([None, None, None, "serve", "tune", "data", "train"]),
    }
)


@settings(max_examples=300)
@given(st.lists(HOLDER, min_size=4, max_size=4), st.integers(1, 4))
def test_code_ends_only_what_is_abandoned_or_this_notebooks_and_always_makes_room(holders, gpus):
    sketch = own({"a": GPUS, "b": GPUS}).group("wanted", [{"GPU": 1}] * gpus)
    for index, holder in enumerate(holders):
        name, node, kind = f"holder{index}", "ab"[index % 2], holder["kind"]
        if kind in ("actor", "unnamed"):
            sketch.actor(name, node, GPU=1).change(name, name=name if kind == "actor" else None)
        else:
            sketch.group(name, [{"GPU": 1}], node=node)
            sketch.occupied(name) if kind == "group" else None
        sketch.change(name, job_id=holder["job_id"], managed_by=holder["managed_by"])
    fix = row(sketch, "wanted").fix
    code = fix.partition("\n")[2]
    ended = [index for index in range(4) if f"holder{index}" in code]
    assert len(ended) == (gpus if has_code(fix) else 0) and (
        not code or code.startswith("import ray")
    )
    for holder in (holders[index] for index in ended):
        leaked = holder["job_id"] == "09" and holder["kind"] == "empty"
        assert holder["managed_by"] is None and (holder["job_id"] == "01" or leaked)
    abandoned = [x for x in holders if x["kind"] == "empty" and x["job_id"] != "02"]
    if sum(x["managed_by"] is None for x in abandoned) >= gpus:
        assert ended and all(holders[index]["kind"] == "empty" for index in ended)


def test_another_jobs_work_is_named_and_left_alone():
    sketch = own({"a": GPUS}).group("theirs", [{"GPU": 2}], node="a", job_id="02")
    fix = result(sketch.group("mine", [{"GPU": 1}])).fix
    assert (fix.removed, fix.code) == (("theirs",), "") and "job 02" in fix.title


def test_a_watcher_that_is_no_driver_owns_no_job_and_joins_before_it_removes_a_leak():
    sketch = own({"a": GPUS}, cluster={"own_job": None, "address": "head:6379"})
    sketch.group("old", [{"GPU": 2}], node="a").group("new", [{"GPU": 1}])
    assert not has_code(row(sketch).fix)
    assert 'ray.init("head:6379", ' in row(sketch.change("old", job_id="09")).fix


@pytest.mark.parametrize(
    "columns", [{"name": None, "pid": 7}, {"owns_actors": True}, {"pool": "p"}]
)
def test_an_actor_that_code_cannot_end_alone_gets_a_sentence(columns):
    sketch = own({"a": GPUS}).actor("x", "a", GPU=2).group("new", [{"GPU": 1}])
    assert has_code(row(sketch).fix)
    assert (fix := row(sketch.change("x", **columns)).fix) and not has_code(fix)


def test_an_empty_group_in_which_work_is_queued_is_not_removed():
    sketch = own({"a": GPUS}).group("old", [{"GPU": 2}], node="a").group("new", [{"GPU": 1}])
    sketch.waiting_actor("coming", {"GPU": 1}, placement_group_id="old")
    assert not has_code(row(sketch, "new").fix)


def test_what_tasks_hold_is_not_blamed_on_a_group():
    sketch = own({"a": GPUS}, by_tasks={("a", "CPU"): 3})
    sketch.group("unrelated", [{"CPU": 1}], node="a", job_id="02").tasks(1, {"CPU": 1})
    found = row(sketch)
    assert (found.reason, found.fix, found.blockers) == ("busy", None, ())
    assert result(sketch).by_tasks and numbers_in(found.message)[-1] == 3


def test_a_higher_limit_comes_before_ending_work():
    sketch = own({"head": {}, "g-1": GPUS}, {"head": ({}, 1), "g": (GPUS, 1)})
    sketch.nodes["head"] = {"memory": 1}
    fix = result(sketch.actor("x", "g-1", GPU=2).group("new", [{"GPU": 1}])).fix
    assert (fix.limits, fix.removed, fix.code) == ({"g": 2}, (), "")
    assert settings_in(fix.title) == ["max_workers: 2"]


def test_a_higher_cluster_limit_that_leaves_no_room_for_running_work_says_so():
    size = {"CPU": 2}
    sketch = own({"head": size}, {"head": (size, 1), "g": (size, 2)}, max_workers=0)
    fix = result(sketch.group("new", [{"CPU": 1}] * 4)).fix
    assert (fix.max_workers, fix.warning) == (1, "")
    fix = result(sketch.actor("x", "head", CPU=1)).fix
    assert fix.max_workers == 1 and fix.warning


def test_kuberay_is_advised_in_its_own_terms():
    types = {"head": ({"CPU": 1}, 1), "g": (GPUS, 2)}
    sketch = own({"head": {"CPU": 1}}, types, cluster={"provider": "kuberay"}, max_workers=2)
    sketch.rows.append(TypeTraits(node_type="g", hosts_per_replica=2))
    fix = result(sketch.group("new", [{"GPU": 2}] * 3)).fix
    assert fix.limits == {"g": 3} and settings_in(fix.text) == ["maxReplicas: 2"]
    fixed = row(own({"a": GPUS}, cluster={"provider": "kuberay"}).group("new", [{"GPU": 2}] * 3))
    assert fixed.scaling == "no_autoscaler" and "`replicas`" in fixed.fix


def test_a_new_shape_that_would_wait_says_so():
    sketch = own({"a": {"CPU": 16}}).group("new", [{"CPU": 12}] * 2, "STRICT_PACK")
    assert not result(sketch).fix.warning
    assert numbers_in(result(sketch.actor("x", "a", CPU=1)).fix.warning) == [16, 15, 16]


def test_a_group_is_made_again_with_all_of_its_options():
    racks = {"a": {"rack": "1"}, "b": {"rack": "1"}}
    sketch = own({"a": GPUS, "b": GPUS}, labels=racks)
    sketch.group("g", [{"GPU": 1}] * 3, "STRICT_PACK", is_detached=True, topology={"rack": ""})
    fix = row(sketch.waiting_actor("queued", {"GPU": 1}, placement_group_id="g"), "g").fix
    assert fix.endswith(
        'topology_strategy={"ray.io/node-id": "PACK", "rack": "STRICT_PACK"}, name="g", '
        'lifetime="detached")'
    )
    assert settings_in(result(sketch, "g").fix.warning) == ["pg"]
    for columns in ({"job_id": "02"}, {"job_id": "09"}, {"job_id": "01", "creator_actor_id": "x"}):
        fix = result(sketch.change("g", **columns), "g").fix
        assert new_request(fix) == ([{"GPU": 1}] * 3, "PACK") and not fix.code


@pytest.mark.parametrize(
    ("bundles", "code"),
    [
        (
            [{"GPU": 1, "CPU": 8, "memory": 2**33}] * 2,
            '[{"GPU": 1, "CPU": 2, "memory": 2147483648}] * 2',
        ),
        ([{"GPU": 1, "CPU": 8}] * 4, '[{"GPU": 1, "CPU": 2}] * 2'),
        ([{"CPU": 1}] + [{"GPU": 1}] * 4, '[{"CPU": 1}] + [{"GPU": 1}] * 2'),
    ],
)
def test_a_shortage_of_two_resources_has_a_fix(bundles, code):
    snap = own({"a": GPUS | {"memory": 2**32}}).snapshot()
    assert code in ipyray.will_fit(bundles, "STRICT_PACK", cluster=snap).fix


def test_a_pool_that_is_too_large_has_a_fix():
    snap = own({"a": GPUS, "b": GPUS}).snapshot()
    fix = ipyray.will_fit(ipyray.ResourcePool([2, 2, 2], 3, "actor"), cluster=snap).fix
    assert numbers_in(fix)[:2] == [4, 6] and settings_in(fix) == ["max_colocate_count=2"]
    assert fix.endswith('ipyray.ResourcePool([2, 2], max_colocate_count=2, name="actor")')


def test_a_waiting_pool_that_is_too_large_is_not_told_to_end_its_own_groups():
    sketch = own({"a": GPUS, "b": GPUS})
    for name, node in zip("xyz", ("a", "b", None), strict=True):
        sketch.group(name, [{"GPU": 1}] * 2, "STRICT_PACK", node, pool="actor", framework="verl")
    found = row(sketch)
    assert found.reason == "never_fits" and numbers_in(found.message)[:2] == [2, 3]
    assert numbers_in(found.fix) == [2, 3, 2]  # two groups instead of three, or two more GPUs
    assert not has_code(found.fix)


@pytest.mark.parametrize("via", ["gcs", "http"])
def test_a_group_that_a_living_actor_may_use_is_not_removed(via):
    maker = {"creator_actor_id": "service"} if via == "gcs" else {}
    sketch = own({"a": GPUS}).actor("service", "a").change("service", job_id="09")
    sketch.group("slot", [{"GPU": 2}], node="a", job_id="09", is_detached=True, **maker)
    tables = sketch.group("new", [{"GPU": 1}]).snapshot()._tables
    tables |= Tables.of(x.replace(via=via) for x in tables[Source].values())
    for ask in (ipyray.explain, ipyray.unused):
        (fix,) = ask(ipyray.Snapshot(tables, NOW)).fix
        assert not has_code(fix)


def test_code_that_could_not_join_the_cluster_is_not_offered():
    sketch = own({"a": GPUS}, cluster={"own_job": None, "address": "http://head:8265"})
    sketch.group("leak", [{"GPU": 2}], node="a", job_id="09").group("new", [{"GPU": 1}])
    assert (fix := row(sketch).fix) and not has_code(fix)


def test_a_driver_elsewhere_with_the_same_pid_is_not_taken_for_this_notebook():
    same = {"state": "RUNNING", "start_time": 1, "end_time": None, "driver_pid": os.getppid()}
    jobs = [Job(job_id=key, driver_ip=f"10.0.0.{key}", **same) for key in "12"]
    attached = Target(origin="ray.init()")
    assert (find_own_job(jobs[1:], attached), find_own_job(jobs, attached)) == ("2", None)


def test_a_replay_owns_no_job(tmp_path):
    sketch = own({"a": GPUS}).actor("x", "a", GPU=2).group("new", [{"GPU": 1}])
    with stepped() as (monitor, show):
        show(sketch.all_rows(), NOW)
        assert has_code(ipyray.explain(monitor).fix[0])
        assert not has_code(ipyray.explain(monitor.save(tmp_path / "a.ipyray")).fix[0])


def test_an_accelerator_type_is_dropped_by_its_own_option():
    sketch = own({"a": GPUS}).waiting_actor("x", {"GPU": 1, "accelerator_type:A100": 0.001})
    assert settings_in(row(sketch).fix) == ["accelerator_type=None"]


def test_fewer_bundles_come_before_parts_of_a_cpu():
    fix = result(own({"a": {"CPU": 6}}).group("g", [{"CPU": 1}] * 7)).fix
    assert new_request(fix) == ([{"CPU": 1}] * 6, "PACK") and '[{"CPU": 1}] * 6' in fix.code


def test_a_fix_for_train_speaks_of_workers_and_keeps_the_users_names():
    sketch = own({"a": GPUS}).group("g", [{"GPU": 1, "bundles": 1}] * 3, framework="Ray Train")
    assert result(sketch).fix.title.startswith(
        "Leave out bundles (or add a node that has it), and ask for 2 workers: "
    )


@pytest.mark.parametrize("name", ["gpu", "GPUs", "num_gpus"])
def test_a_misspelt_resource_is_renamed_and_not_left_out(name):
    actor = own({"a": GPUS}).waiting_actor("x", {name: 1, "CPU": 1})
    assert settings_in(row(actor).fix) == ["num_gpus=1, resources={}"]
    group = own({"a": GPUS}).group("g", [{name: 1}] * 3)
    assert new_request(result(group).fix) == ([{"GPU": 1}] * 2, "PACK")


@pytest.mark.parametrize(
    ("amounts", "flags"),
    [
        ({"GPU": 8}, "--entrypoint-num-gpus 2"),
        ({"gpu": 1}, "--entrypoint-num-gpus 1 --entrypoint-resources '{}'"),
    ],
)
def test_a_submitted_job_waits_under_its_own_name_and_its_fix_has_its_flags(amounts, flags):
    supervisor = "_ray_internal_job_actor_raysubmit_1"
    sketch = own({"a": GPUS}).waiting_actor(supervisor, amounts, job_id="02", is_internal=True)
    ids = dict.fromkeys(["job_id", "submission_id"], "raysubmit_1")
    sketch.rows.append(Job(**ids, name="train.py", state="RUNNING", start_time=NOW, end_time=None))
    found = row(sketch)
    assert (found["name"], found.job_id) == ("job train.py", "raysubmit_1")
    assert settings_in(found.fix) == [flags] and "02" not in found.fix
