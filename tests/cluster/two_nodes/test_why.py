"""The situations that users meet, on real Ray with two nodes and no autoscaler."""

import re

import pytest

import ipyray
from tests.support.frames import one, rows
from tests.support.notebook_side import run_as_shown, the_row
from tests.support.waiting import eventually, soon

NUMBERS = "reason", "resource", "needed", "available"


@pytest.fixture
def driver(cluster, monitor):
    cluster.run("held, tasks = [], []")
    yield cluster
    cluster.run("""
        [ray.cancel(task, force=True) for task in tasks], [ray.kill(one) for one in held]
        remove_all_groups()
    """)

    @soon(monitor)
    def _(snap):
        assert snap.summary().startswith("0/8 CPUs, 0/4 GPUs") and ipyray.explain(snap).empty
        assert snap.placement_groups.empty


def explained(monitor, *columns, expect, **where):
    """Waits for the row to have these values, and gives all of it."""

    @soon(monitor)
    def snap(snap):
        assert one(ipyray.explain(snap), *columns, **where) == expect

    found = ipyray.explain(snap)
    return dict(zip(found.columns, one(found, *found.columns, **where), strict=True))


def fix_for(driver, **columns):
    """The fix that the driver's own notebook is offered. Only it is given code for its work."""
    return the_row(driver, with_fix=True, **columns)["fix"]


def follow(driver):
    """Runs the fix for the waiting group, and tells whether Ray places the new one."""
    run_as_shown(driver, fix_for(driver, kind="group"))
    return driver.run("fixed['pg'].wait(60)")


@pytest.mark.parametrize(
    ("bundles", "strategy", "numbers", "values"),
    [
        ([{"CPU": 8}], "SPREAD", ("CPU", 8, 4), ["8 CPUs on one node"]),
        ([{"GPU": 1, "CPU": 1}] * 4, "STRICT_PACK", ("GPU", 4, 2), ["largest"]),
        (
            [{"disk": 0.25, "CPU": 2}] * 4,
            "STRICT_PACK",
            ("CPU", 8, 4),
            ["disk"],
        ),
        (
            [{"GPU": 1, "node:192.0.2.9": 0.001}] + [{"GPU": 1}] * 3,
            "PACK",
            ("node:192.0.2.9", 0.001, 0),
            ["127.0.0.1", "VLLM_HOST_IP"],
        ),
        ([{"CPU": 1}] * 3, "STRICT_SPREAD", (None, 3, 2), ["3 separate nodes"]),
        ([{"GPU": 0.6}] * 5, "PACK", None, ["room for 4"]),
    ],
    ids=["case 1", "case 2", "case 3", "case 5", "spread", "fractions"],
)
def test_what_never_fits_and_a_fix_that_ray_places(
    driver, monitor, bundles, strategy, numbers, values
):
    assert ipyray.will_fit(bundles, strategy, cluster=monitor).reason == "never_fits"
    driver.run(f"placement_group({bundles}, {strategy!r}); None")
    row = explained(monitor, "reason", "scaling", expect=("never_fits", "no_autoscaler"))
    assert all(value in row["message"] for value in values), row["message"]
    assert numbers in (None, (row["resource"], row["needed"], row["available"]))
    assert follow(driver)


def test_case_10_an_actor_that_reserves_twice(driver, monitor):
    driver.run("""
        class Engine:
            def __init__(self):
                self.group = placement_group([{"GPU": 1}] * 2)
        on_a = {"num_gpus": 1, "label_selector": {"name": "a"}}
        held += [holder(name=name, **on_a) for name in ("first", "second")]
        ray.get([one.gpus.remote() for one in held])
        held += [ray.remote(num_gpus=2, num_cpus=0)(Engine).remote()]
    """)
    row = explained(monitor, *NUMBERS, kind="group", expect=("busy", "GPU", 2, 0))
    assert {text.split()[0] for text in row["blockers"]} == {"first", "second", "Engine"}
    assert "0 of 4" in row["message"] and "reserving twice" in row["message"]
    assert re.search("Engine.*num_gpus=0", fix_for(driver, kind="group"))


def test_case_11_waiting_is_told_from_starting(driver, monitor, tmp_path):
    (python := tmp_path / "python").write_text("#!/bin/sh\nexec sleep 50\n")
    python.chmod(0o755)
    driver.run(f"""
        class Slow:
            def __init__(self, argument=None):
                time.sleep(3600)
        on_a = {{"num_cpus": 4, "label_selector": {{"name": "a"}}}}
        held += [holder(name="first", **on_a)]
        ray.get(held[0].gpus.remote())
        tasks += [sleeper(num_cpus=0)]
        slow = ray.remote(num_cpus=1)(Slow)
        held += [holder(name="second", **on_a), slow.options(name="constructing").remote()]
        held += [slow.options(name="unready").remote(tasks[0])]
        held += [holder(name="booting", num_cpus=2, runtime_env={{"py_executable": "{python}"}})]
    """)

    @soon(monitor)
    def snap(snap):
        assert dict(rows(ipyray.explain(snap), "name", "reason")) == {
            "second": "busy",
            "constructing": "starting",
            "booting": "starting",
            "unready": "awaiting_arguments",
        }

    (blocker,) = one(ipyray.explain(snap), "blockers", name="second")
    assert blocker.startswith("first (actor, job ")


def test_waits_inside_a_group(driver, monitor):
    driver.run("""
        group = placement_group([{"CPU": 1}, {"CPU": 2}], name="small")
        never = placement_group([{"CPU": 9}], name="large")
        held += [holder(group, 0, 1, name="seated")]
        ray.get(held[0].gpus.remote())
        held += [holder(group, 0, 1, name="full"), holder(group, 0, 2, name="big")]
        held += [holder(never, 0, 1, name="early")]
        tasks += [sleeper(num_cpus=2, scheduling_strategy=Bundle(group)) for _ in range(4)]
    """)

    @soon(monitor)
    def snap(snap):
        assert set(rows(ipyray.explain(snap), "name", "reason", "num_waiting")) == {
            ("large", "never_fits", 1),
            ("full", "bundle_full", 1),
            ("big", "exceeds_bundle", 1),
            ("early", "group_pending", 1),
            ("<lambda>", "bundle_full", 3),
        }

    run_as_shown(driver, fix_for(driver, name="full"))
    eventually(lambda: one(monitor.snapshot().actors, "state", name="full") == "ALIVE")


def test_node_affinity(driver, monitor, monkeypatch):
    monkeypatch.setattr("ipyray.backends.subjects.waiting.actor_waits.SLOW_PROCESS", 2)
    driver.run("""
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy
        here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
        held += [holder(name="first", num_gpus=2, scheduling_strategy=here)]
        ray.get(held[0].gpus.remote())
        held += [holder(name="second", num_gpus=1, scheduling_strategy=here)]
    """)
    row = explained(monitor, "reason", name="second", expect="busy")
    assert row["blockers"][0].startswith("first")


def test_case_20_an_empty_group_from_this_notebook(driver):
    driver.run("""
        old = placement_group([{"GPU": 1}] * 4, name="old")
        ray.get((worker := holder(old, num_gpus=1)).gpus.remote()), ray.kill(worker)
        new = placement_group([{"GPU": 1}] * 2, name="new")
    """)

    row = the_row(driver, name="new", with_fix=True)
    assert row["blockers"][0].startswith("old (empty group, job ")
    assert ", this notebook, " in row["blockers"][0] and row["blockers"][0].endswith(" s old)")
    idle = driver.run("ipyray.unused(watching)")
    assert one(idle, "name", "reason", "resource", "amount") == ("old", "empty", "GPU", 4)
    run_as_shown(driver, row["fix"])
    assert driver.run("new.wait(60)")


def test_case_23_trials_that_starve_their_own_tasks(driver, monitor):
    driver.run("""
        groups = [placement_group([{"CPU": 2}]) for _ in range(4)]
        held += [holder(group, 0, 2) for group in groups]
        ray.get([one.gpus.remote() for one in held])
        tasks += [ray.remote(lambda: 1).remote() for _ in range(4)]
    """)
    row = explained(monitor, "reason", "num_waiting", expect=("busy", 4))
    assert re.search("4 groups.*8 of 8 CPUs.*unreserved", row["message"])
    assert re.fullmatch("#.*at most 3 .*", fix_for(driver, kind="task"))
    driver.run("remove_placement_group(groups[0]); ray.get(tasks)")
    eventually(lambda: ipyray.explain(monitor).empty)


def test_case_25_enough_in_total_and_on_no_node(driver, monitor):
    driver.run("""
        held += [holder(name=name, num_gpus=1, label_selector={"name": name}) for name in "ab"]
        ray.get([one.gpus.remote() for one in held])
        placement_group([{"GPU": 1}] * 2, "STRICT_PACK"); None
    """)
    row = explained(monitor, *NUMBERS, expect=("fragmented", "GPU", 2, 1))
    assert re.search("2 .*free.*at most 1", row["message"])
    assert sorted(text[0] for text in row["blockers"]) == ["a", "b"]
    assert follow(driver)


def test_case_26_fractions_in_pieces(driver, monitor):
    driver.run("""
        whole = placement_group([{"GPU": 2}], bundle_label_selector=[{"name": "b"}])
        whole.wait(60)
        held += [holder(num_gpus=0.6) for _ in range(2)]
        ray.get([one.gpus.remote() for one in held])
        held += [holder(name="third", num_gpus=0.8)]
    """)
    row = explained(monitor, *NUMBERS, expect=("fragmented", "GPU", 0.8, 0.4))
    assert re.search(r"head.*2 pieces of 0\.4", row["message"])
    driver.run("remove_placement_group(whole)")

    @soon(monitor)
    def _(snap):
        """Whether Ray now finds the empty node depends on its version."""
        found = rows(ipyray.explain(snap), "message")
        assert one(snap.actors, "state", name="third") == "ALIVE" or "a wrong node" in str(found)


def test_will_fit_takes_a_scaling_config_and_a_manager(driver):
    verdicts = driver.run("""
        from ray.train import ScalingConfig
        pools = {role: ipyray.ResourcePool([2]) for role in "abc"}
        asked = [ScalingConfig(num_workers=n, use_gpu=True) for n in (4, 5)]
        asked += [pools["a"], ipyray.ResourcePoolManager(pools)]
        [(bool(x), x.reason, x.message) for x in map(ipyray.will_fit, asked)]
    """)
    assert [verdict[:2] for verdict in verdicts] == [(True, None), (False, "never_fits")] * 2
    assert re.findall(r"\d+", verdicts[3][2]) == ["6", "4"]


def test_the_fix_for_a_task_is_its_options(driver, monitor):
    driver.run("tasks += [sleeper(num_cpus=5, resources={'disk': 1})]")
    row = explained(monitor, "kind", "reason", expect=("task", "never_fits"))
    options = f".options({row['fix'].split('`')[1]})"
    assert driver.run(f"ray.get(ray.remote(lambda: 7){options}.remote(), timeout=60)") == 7
