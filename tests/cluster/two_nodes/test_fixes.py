"""Seeded situations on real Ray. Each fix is run exactly as shown: the work then starts, and
nothing ends but what the fix names."""

import random
import re

import pytest

from tests.support.answers import has_code
from tests.support.driver import Driver
from tests.support.nodes import SETUP
from tests.support.notebook_side import explained, run_as_shown, the_row
from tests.support.waiting import eventually

LIVING = """
def living():
    actors = ray._private.state.actors().values()
    groups = (x for x in standing() if x["state"] == "CREATED")
    return {x["Name"] for x in actors if x["State"] == "ALIVE"} | {x["name"] for x in groups}

def hold(name, kind, node):
    place = {"label_selector": {"name": node}}
    if kind in ("empty group", "working group"):
        group = group_on(node, name=name)
        place = {"group": group}
    if kind != "empty group":
        held.append(holder(name=name + " actor" * (kind != "actor"), num_gpus=1, **place))
        ray.get(held[-1].gpus.remote())
"""


@pytest.fixture(scope="module")
def other_job(cluster):
    cluster.run(LIVING)
    with Driver(cluster.run("dict(os.environ)")) as driver:
        joining = f"ray.init({cluster.address!r}, namespace='theirs', log_to_driver=False)"
        driver.run(f"{SETUP}\n{LIVING}\n{joining}; None")
        yield driver


@pytest.fixture
def driver(cluster, other_job):
    for job in (cluster, other_job):
        job.run("held = []")
    yield cluster
    for job in (cluster, other_job):
        job.run("[ray.kill(one) for one in held]; remove_all_groups()")
    eventually(lambda: cluster.run("watching.snapshot().summary()").startswith("0/8 CPUs, 0/4"))
    eventually(lambda: cluster.run("watching.snapshot().placement_groups.empty"))


@pytest.mark.parametrize("seed", range(5))
def test_a_fix_that_makes_room_ends_only_what_it_names(driver, other_job, seed):
    draw, mine = random.Random(seed), set()
    theirs = draw.sample(range(4), draw.randint(1, 2))
    for index in range(4):
        kind = draw.choice(["actor", "empty group", "working group"])
        (other_job if index in theirs else driver).run(
            f"hold('h{index}', {kind!r}, 'aabb'[{index}])"
        )
        mine |= set() if index in theirs else {f"h{index}"}
    gpus, as_actor = draw.randint(1, len(mine)), draw.random() < 0.4
    before = driver.run("living()")
    driver.run(
        "held.append(holder(name='wanted', num_gpus=1))"
        if as_actor
        else f"placement_group([{{'GPU': 1}}] * {gpus}, name='wanted'); None"
    )
    fix = the_row(driver, name="wanted", reason="busy", with_fix=True)["fix"]
    named = set(re.findall(r"\bh\d\b", fix.splitlines()[0]))
    assert has_code(fix) and named <= mine and len(named) == (1 if as_actor else gpus)
    run_as_shown(driver, fix)
    survivors = {name for name in before if name.split()[0] not in named}
    eventually(lambda: driver.run("living()") == survivors | {"wanted"})


@pytest.mark.parametrize("seed", range(8))
def test_a_new_shape_is_placed_unless_its_fix_says_that_it_will_wait(driver, seed):
    draw = random.Random(seed)
    size = {"GPU": draw.choice([1, 1, 2, 3]), "CPU": draw.choice([1, 3, 6])}
    strategy = draw.choice(["PACK", "SPREAD", "STRICT_PACK", "STRICT_SPREAD"])
    if seed % 2:
        driver.run("hold('bystander', 'empty group', 'a')")
    # Ray's totals lag behind its list of groups, and the fix's warning comes from the totals.
    free_gpus = "watching.snapshot().resources.set_index('resource').free['GPU']"
    eventually(lambda: driver.run(free_gpus) == 4 - seed % 2)
    before = driver.run("living()")
    driver.run(f"placement_group([{size}] * 5, {strategy!r}, 'wanted', 'detached'); None")
    fix = the_row(driver, name="wanted", reason="never_fits", with_fix=True)["fix"]
    run_as_shown(driver, fix)
    if "would then wait" in fix:
        explained(driver, lambda found: [x["reason"] for x in found] in (["busy"], ["fragmented"]))
        driver.run("remove_placement_group(ray.util.get_placement_group('bystander'))")
        before = set()
    assert driver.run("ray.util.get_placement_group('wanted').wait(60)")
    assert driver.run("living()") == before | {"wanted"}
    detached = "list(watching.snapshot().placement_groups.query('name == \"wanted\"').is_detached)"
    eventually(lambda: driver.run(detached) == [True])


def test_another_jobs_group_gets_advice_and_no_code(driver, other_job):
    other_job.run("placement_group([{'GPU': 1}] * 3, 'STRICT_PACK', 'big', 'detached'); None")
    row = the_row(driver, name="big", with_fix=True)
    assert not has_code(row["fix"]) and f"job {row['job_id']}" in row["fix"]


def test_what_is_queued_in_a_group_has_to_be_made_again(driver):
    driver.run("held.append(holder(placement_group([{'GPU': 1}] * 3, 'STRICT_PACK'), num_gpus=1))")
    the_row(driver, reason="group_pending")
    fix = the_row(driver, kind="group")["fix"]
    assert "start that again in `pg`" in fix
    run_as_shown(driver, fix)
    assert len(driver.run("ray.get(holder(fixed['pg'], num_gpus=1).gpus.remote())")) == 1


def test_an_actor_that_made_others_is_not_offered_to_be_killed(driver):
    driver.run("""
        class Parent:
            def __init__(self):
                self.child = ray.remote(num_cpus=0)(Holder).remote()
                ray.get(self.child.gpus.remote())
            def ready(self):
                pass
        on_a = {"num_gpus": 2, "label_selector": {"name": "a"}}
        held.append(ray.remote(Parent).options(name="parent", **on_a).remote())
        ray.get(held[0].ready.remote())
        held.append(holder(name="wanted", **on_a))
    """)
    fix = the_row(driver, name="wanted", with_fix=True)["fix"]
    assert "parent" in fix and not has_code(fix)


def test_the_fixes_of_will_fit_keep_the_other_options(driver):
    fixes = driver.run("""
        from ray.train import ScalingConfig
        config = ScalingConfig(num_workers=6, use_gpu=True, placement_strategy="SPREAD")
        asked = config, ipyray.ResourcePool([2, 2, 2], 4, "actor")
        [ipyray.will_fit(x, cluster=watching).fix for x in asked]
    """)
    run_as_shown(driver, "\n".join(fixes))
    assert driver.run("""
        config = fixed["scaling_config"]
        fits = bool(ipyray.will_fit(config, cluster=watching))
        with fixed["pool"] as pool:
            made = pool.name, pool.world_size
        config.num_workers, config.use_gpu, config.placement_strategy, fits, made
    """) == (4, True, "SPREAD", True, ("actor", 4))


def test_will_fit_lowers_num_workers_before_it_ends_an_actor(driver):
    driver.run("hold('mine', 'actor', 'a'); from ray.train import ScalingConfig")
    ask = "ipyray.will_fit(ScalingConfig(num_workers=4, use_gpu=True), cluster=watching).fix"
    eventually(lambda: "ScalingConfig(num_workers=3, use_gpu=True)" in (driver.run(ask) or ""))
