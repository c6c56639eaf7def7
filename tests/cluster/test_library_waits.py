"""Sweeps and deployments; libraries' work that is larger than the cluster; and rarer waits."""

import re
import threading

import pandas as pd
import pytest

import ipyray
from tests.support.answers import has_code
from tests.support.frames import rows
from tests.support.fronts import altered_gcs, forward
from tests.support.nodes import cluster_driver
from tests.support.notebook_side import explained, run_as_shown, the_row, watch_in
from tests.support.waiting import eventually, soon

NODES = """
custom = {"trial": 2, "model": 2}
add_node("a", num_cpus=6, num_gpus=4, resources=custom, dashboard_port=free_ports(1)[0])
add_node("b", num_cpus=2, resources={"rare": 1})
"""
SERVE = """
from ray import serve
serve.start(proxy_location="Disabled")

class Model:
    pass

def deploy(name, model=Model, **options):
    app = serve.deployment(model, name="Model", graceful_shutdown_timeout_s=1, **options).bind()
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
TUNE = """
import pathlib, tempfile, threading
from ray import tune
gates = pathlib.Path(tempfile.mkdtemp(dir=os.environ["RAY_TMPDIR"]))

def await_gate(name):
    while not (gates / name).exists():
        time.sleep(0.1)

def fit(trainable, values, run={}, **config):
    run = tune.RunConfig(verbose=0, storage_path=str(gates), **run)
    space, config = {"x": tune.grid_search(values)}, tune.TuneConfig(**config)
    tune.Tuner(trainable, param_space=space, tune_config=config, run_config=run).fit()

def start(*arguments, **options):
    thread = threading.Thread(target=fit, args=arguments, kwargs=options, daemon=True)
    thread.start()
    return thread
"""
ENDINGS = """
def objective(config):
    for _ in range(1000 if config["x"] == "endless" else 1):
        tune.report({"loss": 1})
    if config["x"] == "raise":
        raise ValueError("loss is NaN")
    if config["x"] == "crash":
        os._exit(1)

def reusing(config):
    objective(config)

class Stepper(tune.Trainable):
    def setup(self, config):
        {"fine": 1}[config["x"]]
    def step(self):
        return {"done": True}
    def save_checkpoint(self, folder):
        return {}

fit(objective, ["fine", "raise", "crash"])
fit(objective, ["endless"], {"stop": {"training_iteration": 3}})
fit(reusing, ["fine", "fine", "fine", "raise"], reuse_actors=True, max_concurrent_trials=1)
fit(Stepper, ["fine", "missing"], {"failure_config": tune.FailureConfig(max_failures=1)})
"""
TROUBLED_MODELS = """
class Fragile:
    is_sick = False
    def __init__(self):
        await_gate("loaded")
    def crash(self):
        if not (gates / "crashed").exists():  # Serve may send the request to the next replica too
            (gates / "crashed").touch()
            os._exit(1)
    def sicken(self):
        self.is_sick = True
    def check_health(self):
        assert not self.is_sick

class Broken:
    def __init__(self):
        raise ValueError(f"no weights for {os.environ['HUB_KEY']}")

small = {"ray_actor_options": {"num_cpus": 0.25}, "health_check_period_s": 0.5}
deploy("fragile", Fragile, **small)
own = {"num_cpus": 0.25, "runtime_env": {"env_vars": {"HUB_KEY": "k9-own-value"}}}
deploy("broken", Broken, max_constructor_retry_count=1, ray_actor_options=own)
"""
REPLICAS = "running", "starting", "waiting", "restarts"


@pytest.fixture(scope="module")
def driver():
    with cluster_driver(NODES) as running:
        watch_in(running)
        running.run("held, tasks = [], []")
        running.run(TUNE)
        yield running


def clear(driver):
    driver.run("""
        [ray.kill(one) for one in held], [ray.cancel(task) for task in tasks], remove_all_groups()
        held, tasks = [], []
    """)
    explained(driver, lambda found: not found)


def await_row(driver, table, name, **expected):
    """Waits for these values in the last sweep of that name, or in the application's deployment."""

    def check():
        frame = driver.run(f"watching.snapshot().{table}")
        named = frame[frame["name" if table == "sweeps" else "application"] == name]
        assert rows(named, *expected)[-1:] == [tuple(expected.values())], frame.to_string()
        return True

    eventually(check)


def over_http(driver):
    with forward(driver.run("cluster.head_node.webui_url")) as place:
        snapshot = ipyray.snapshot(f"http://{place}")
    assert rows(snapshot.sources, "via", table="sweeps") == ["http"]
    return snapshot


def test_every_way_in_which_a_trial_ends(driver):
    driver.run(ENDINGS)
    counts = [("objective", 1, 2), ("objective", 1, 0), ("reusing", 3, 1), ("Stepper", 1, 2)]
    failures = {
        ("trial", "objective", "exception", 1),
        ("trial", "objective", "worker_crashed", 1),
        ("trial", "reusing", "exception", 1),
        ("trial", "Stepper", "exception", 2),
    }

    def check(sweeps, failed):
        assert rows(sweeps, "name", "finished", "failed") == counts, sweeps.to_string()
        assert set(rows(sweeps, "queued", "running", "unknown")) == {(0, 0, 0)}
        assert list(sweeps.resources) == [{"CPU": 1}] * 4 and not sweeps.is_lower_bound.any()
        assert sorted(rows(failed, "kind", "name", "cause", "count")) == sorted(failures)
        return True

    eventually(lambda: check(*driver.run("watching.snapshot().sweeps, ipyray.failures(watching)")))
    afterwards = ipyray.snapshot(driver.address)
    check(afterwards.sweeps, ipyray.failures(afterwards))
    # Only the GCS tells two sweeps apart that follow each other at once.
    totals = over_http(driver).sweeps.groupby("name", sort=False)[["finished", "failed"]].sum()
    assert list(totals.itertuples(name=None)) == [("objective", 2, 2), *counts[2:]]
    assert "Other work failed" not in " ".join(ipyray.failures(afterwards).message)
    assert list(ipyray.alerts(afterwards).kind) == ["failure"] * 4
    assert driver.run("watching.history('sweeps').running.max()") >= 1


def test_trials_that_end_before_their_actors_are_listed(driver):
    listing = threading.Event()

    def hold_back(method, reply):
        if method == "GetAllActorInfo":
            listing.wait(300)
        return reply

    listing.set()
    with altered_gcs(driver.address, hold_back) as address, ipyray.watch(address) as monitor:
        earlier = list(ipyray.failures(monitor).failure_id)
        listing.clear()
        try:
            driver.run("""
                class Hasty(tune.Trainable):
                    def setup(self, config):
                        raise KeyError("no data")
                fit(Hasty, [1])
            """)
            reported = pd.Timestamp.now("UTC") + pd.Timedelta(seconds=3)
            eventually(lambda: rows(monitor.sources, "as_of", table="tasks")[0] > reported)
        finally:
            listing.set()

        @soon(monitor)
        def _(snap):
            failed = ipyray.failures(snap)
            new = failed[~failed.failure_id.isin(earlier)]
            assert rows(new, "kind", "name", "count") == [("trial", "Hasty", 1)]
            assert rows(snap.sweeps, "finished", "failed", name="Hasty") == [(0, 1)]


def test_a_sweep_that_a_setting_and_then_other_work_holds_back(driver):
    driver.run("""
        def gated(config):
            await_gate(config["x"])
        gated = tune.with_resources(gated, {"CPU": 1, "trial": 1})
        thread = start(gated, ["a", "b", "b"], max_concurrent_trials=1)
    """)
    fit = {"resources": {"CPU": 1, "trial": 1}, "max_concurrent": 2, "limiting_resource": "trial"}
    await_row(driver, "sweeps", "gated", queued=0, running=1, limited_by=None, **fit)
    driver.run("(gates / 'a').touch()")
    await_row(driver, "sweeps", "gated", finished=1, limited_by="setting", peak_running=1)
    driver.run("""
        (gates / "b").touch(), thread.join()
        held.append(holder(resources={"trial": 1}))
        ray.get(held[0].gpus.remote())
        thread = start(gated, ["c", "c"])
    """)
    await_row(driver, "sweeps", "gated", queued=1, running=1, finished=0, limited_by="other_work")
    driver.run("(gates / 'c').touch(), thread.join()")
    clear(driver)


def test_a_trial_takes_what_its_train_run_takes(driver):
    driver.run("""
        def training(config):
            from ray.train.v2.api.config import RunConfig, ScalingConfig
            from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer
            DataParallelTrainer(
                lambda: await_gate("trained"),
                scaling_config=ScalingConfig(num_workers=1, resources_per_worker={"model": 2}),
                run_config=RunConfig(storage_path=str(gates)),
            ).fit()
        thread = start(training, [1])
    """)
    await_row(driver, "sweeps", "training", running=1, max_concurrent=1, limiting_resource="model")
    driver.run("(gates / 'trained').touch(), thread.join()")
    await_row(driver, "sweeps", "training", finished=1, failed=0, max_concurrent=1)


def test_replicas_that_load_crash_sicken_and_are_updated(driver):
    def await_counts(name, *counts):
        await_row(driver, "deployments", name, **dict(zip(REPLICAS, counts, strict=True)))

    def alerts():
        frame = driver.run("ipyray.alerts(watching)")
        return rows(frame[frame.kind == "replica_failing"], "name", "severity")

    def check_error(failures):
        found = rows(failures, "error_type", "traceback", name="broken/Model")
        assert [(kind, "in __init__" in str(text)) for kind, text in found] == [
            ("ValueError", True)
        ]
        assert "no weights for ***" in found[0][1] and "k9-own" not in str(failures.to_dict())
        return True

    driver.run(SERVE + TROUBLED_MODELS)
    alive = "watching.snapshot().actors.query('state == \"ALIVE\"').class_name.tolist()"
    eventually(lambda: "ServeReplica:fragile:Model" in driver.run(alive))
    await_counts("fragile", 0, 1, 0, 0)
    driver.run("(gates / 'loaded').touch(); handle = serve.get_app_handle('fragile')")
    await_counts("fragile", 1, 0, 0, 0)
    await_counts("broken", 0, 0, 0, 1)
    eventually(lambda: check_error(driver.run("ipyray.failures(watching)")))
    driver.run("handle.crash.remote(); None")
    await_counts("fragile", 1, 0, 0, 1)
    assert alerts() == [("broken/Model", "error")]  # a crash is a failure, with its own alert
    driver.run("handle.sicken.remote(); None")
    await_counts("fragile", 1, 0, 0, 2)
    eventually(lambda: alerts() == [("broken/Model", "error"), ("fragile/Model", "warning")])
    driver.run("deploy('fragile', num_replicas=2, ray_actor_options={'num_cpus': 0.5})")
    await_row(driver, "deployments", "fragile", running=2, restarts=2, resources={"CPU": 0.5})
    driver.run("serve.delete('fragile'), serve.delete('broken')")
    await_counts("fragile", 0, 0, 0, 2)
    afterwards = over_http(driver)
    assert rows(afterwards.deployments, "application", "restarts") == [
        ("broken", 1),
        ("fragile", 2),
    ]
    check_error(ipyray.failures(afterwards))
    assert driver.run("list(watching.snapshot().events.kind).count('replica_failed')") == 2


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
    limits = {"max_concurrent": 2, "limiting_resource": "trial", "limited_by": "resources"}
    await_row(driver, "sweeps", "trial", queued=2, running=2, resources={"trial": 1}, **limits)
    await_row(driver, "deployments", "chat", running=2, waiting=1, resources={"GPU": 2})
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
