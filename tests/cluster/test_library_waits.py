"""Serve, Tune and Ray Data, each larger than a real cluster; and waits with causes of their own."""

import re

import pytest

from tests.support.answers import has_code
from tests.support.nodes import cluster_driver
from tests.support.notebook_side import explained, run_as_shown, the_row, watch_in
from tests.support.waiting import eventually

NODES = """
add_node("a", num_cpus=6, num_gpus=4, resources={"trial": 2, "model": 2}, include_dashboard=False)
add_node("b", num_cpus=2, resources={"rare": 1})
"""
SERVE = """
from ray import serve
serve.start(proxy_location="Disabled")

def deploy(name, **options):
    class Model:
        pass
    app = serve.deployment(Model, graceful_shutdown_timeout_s=1).options(**options).bind()
    serve.run_many(
        [serve.RunTarget(app, name=name, route_prefix=None)],
        wait_for_applications_running=False,
        wait_for_ingress_deployment_creation=False,
    )

def running(name):
    states = serve.status().applications[name].deployments["Model"].replica_states
    return dict(states)
"""
SWEEP_AND_PIPELINE = """
import threading
from ray import tune

def trial(config):
    time.sleep(3600)

class Embed:
    def __call__(self, batch):
        time.sleep(3600)

def sweep():
    trainable = tune.with_resources(trial, {"trial": 1})
    four, quiet = tune.TuneConfig(num_samples=4), tune.RunConfig(verbose=0)
    tune.Tuner(trainable, tune_config=four, run_config=quiet).fit()

def pipeline():
    pool = ray.data.ActorPoolStrategy(size=3)
    data = ray.data.range(8, override_num_blocks=8)
    data.map_batches(Embed, compute=pool, num_cpus=0, resources={"model": 1}).materialize()

for target in (sweep, pipeline):
    threading.Thread(target=target, daemon=True).start()
"""


@pytest.fixture(scope="module")
def driver():
    with cluster_driver(NODES) as running:
        watch_in(running)
        running.run("held, tasks = [], []")
        yield running


def clear(driver):
    driver.run("""
        [ray.kill(one) for one in held], [ray.cancel(task) for task in tasks], remove_all_groups()
        held, tasks = [], []
    """)
    explained(driver, lambda found: not found)


def test_an_actor_whose_process_keeps_exiting(driver):
    driver.run("""
        class Crashing:
            def __init__(self):
                os._exit(1)
        held.append(ray.remote(max_restarts=-1)(Crashing).remote())
    """)
    explained(driver, lambda found: any("If this goes on" in x["message"] for x in found))
    assert "This is restart " in the_row(driver, reason="restarting")["message"]
    clear(driver)


def test_fallbacks_and_topologies(driver):
    driver.run("""
        on_b = {"label_selector": {"name": "b"}}
        labels = {"label_selector": {"name": "z"}, "fallback_strategy": [on_b]}
        held.append(holder(name="first", num_cpus=2, **labels))
        ray.get(held[0].gpus.remote())
        held.append(holder(name="second", num_cpus=2, **labels))
        tasks.append(sleeper(num_cpus=1, **labels))
        one_name = {"name": "STRICT_PACK"}
        placement_group([{"CPU": 1}] * 7, name="rack", topology_strategy=one_name); None
    """)
    wanted = {("actor", "busy"), ("task", "busy"), ("group", "never_fits")}
    explained(driver, lambda found: {(x["kind"], x["reason"]) for x in found} == wanted)
    run_as_shown(driver, the_row(driver, name="rack")["fix"])
    assert driver.run("fixed['pg'].wait(60)")
    assert driver.run("len(set(standing()[0]['bundles_to_node_id'].values()))") == 1
    clear(driver)


def test_a_replica_limit(driver):
    driver.run(SERVE)
    options = "max_replicas_per_node=1, ray_actor_options={'num_cpus': 0.5}"
    driver.run(f"deploy('few', num_replicas=3, {options})")

    def settled(found):
        return [x["reason"] for x in found] == ["replica_limit"]

    (row,) = explained(driver, settled)
    assert re.search("num_replicas.*few/Model.* 2", row["fix"]) and "__internal" not in str(row)
    driver.run("serve.delete('few')")


def test_a_deployment_a_sweep_and_a_pipeline_that_are_each_too_large(driver):
    driver.run(SERVE)
    options = "ray_actor_options={'num_gpus': 2, 'num_cpus': 0}"
    driver.run(f"deploy('chat', num_replicas=3, {options})\n{SWEEP_AND_PIPELINE}")

    def settled(found):
        assert not [x for x in found if has_code(x["fix"])]
        by_library = {x["managed_by"]: x for x in found if x["reason"] == "busy"}
        assert set(by_library) >= {"serve", "data", "tune"}
        assert len(found) == len([x for x in found if x["reason"] == "busy" and x["managed_by"]])
        assert "2 of 3 replicas" in by_library["serve"]["message"]
        assert re.search("chat/Model.* 2 .*2 GPUs", by_library["serve"]["fix"] or "")
        assert "2 of 3 actors" in by_library["data"]["message"]
        assert "size=2" in (by_library["data"]["fix"] or "")
        assert re.search("own sweep.*2 trials", by_library["tune"]["message"])
        assert by_library["tune"]["fix"] is None

    explained(driver, settled)
    driver.run("held.append(holder(name='mine', resources={'trial': 1}))")
    fix = the_row(driver, name="mine", with_fix=True)["fix"]
    assert "`max_concurrent_trials`" in fix and " to 1" in fix and not has_code(fix)
    driver.run(f"deploy('chat', num_replicas=2, {options})")
    eventually(lambda: driver.run("running('chat')") == {"RUNNING": 2})


def test_a_draining_node(driver):
    driver.run("""
        (node,) = (x["NodeID"] for x in ray.nodes() if "rare" in x["Resources"])
        keeper = holder(num_cpus=1, label_selector={"name": "b"})
        ray.get(keeper.gpus.remote())
        deadline = int(1000 * (time.time() + 600))
        ray._raylet.GcsClient(address=cluster.address).drain_node(node, 2, "spot notice", deadline)
    """)
    eventually(lambda: "DRAINING" in driver.run("set(watching.snapshot().nodes.state)"))
    driver.run("held.append(holder(name='late', resources={'rare': 1}))")
    assert "draining" in the_row(driver, name="late", reason="node_draining")["message"]
