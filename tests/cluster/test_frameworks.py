"""Frameworks' pools on real Ray: Ray's libraries themselves, and the others by their shapes."""

import os
import re
import time

import pytest

import ipyray
from ipyray.backends.subjects.llm.fit import llm_fits
from ipyray.backends.subjects.placement.gpu_cells import gpu_cells
from tests.support.answers import has_code
from tests.support.driver import Driver
from tests.support.frames import one, rows
from tests.support.fronts import forward
from tests.support.nodes import cluster_driver
from tests.support.problems import problem_codes
from tests.support.waiting import eventually, soon

NODES = """
add_node("a", num_cpus=8, num_gpus=2, dashboard_port=(dashboard_port := free_ports(1)[0]))
add_node("b", num_cpus=8, num_gpus=2)
"""
RANKS = "role", "world_rank", "rank_source"


@pytest.fixture(scope="module")
def cluster():
    with cluster_driver(NODES) as driver:
        yield driver


@pytest.fixture
def remote(cluster):
    """A monitor that can reach only the dashboard."""
    url = f"http://127.0.0.1:{cluster.run('dashboard_port')}"
    with forward(url) as place, ipyray.watch(f"http://{place}", interval=0.5) as watching:
        assert "gcs" not in "".join(watching.snapshot().sources.via)
        yield watching


@pytest.fixture
def driver(cluster, monitor):
    yield cluster
    cluster.run("held = None; remove_all_groups()")
    eventually(lambda: monitor.snapshot().placement_groups.empty)


def living(snap):
    return snap.actors.query("state == 'ALIVE'")


def pools(snap):
    return sorted(rows(snap.placement_groups, "pool", "framework"), key=str)


def unused(snap):
    return rows(ipyray.unused(snap), "reason", "resource", "amount")


def assert_healthy(snap):
    """No warning, nothing unused, and no reserved GPU that the map draws as idle."""
    assert snap.placement_groups.doubled_up.isna().all() and unused(snap) == []
    cells = [cell for own in gpu_cells(snap._tables).values() for cell in own]
    assert {share.kind for cell in cells for share in cell.shares} == {"actor"}
    assert sum(share.amount for cell in cells for share in cell.shares) == pytest.approx(
        snap.bundle_resources.query("resource == 'GPU'").total.sum()
    )


SHAPES = {
    "verl": """
        group = group_on("aa", {"GPU": 1, "CPU": 3}, "STRICT_PACK", "global_poolverl_group_2:0")
        held = [
            actor("WorkerDict", group, i, {"RANK": str(i), "WG_PREFIX": "x"}, 1, num_gpus=1 / 3)
            for i in range(2)
        ]
    """,
    "OpenRLHF": """
        group = group_on("ab")
        held = [actor("PolicyModelActor", group, i, None, 0.2, num_gpus=0.2) for i in range(2)]
    """,
    "SkyRL": """
        train, rollout = group_on("a", {"GPU": 2, "CPU": 2}), group_on("bb")
        held = [actor("FSDPPolicyWorkerBase", train, 0, num_gpus=0.75) for _ in range(2)]
        held.append(actor("VLLMServerActor", rollout, 0, None, 0.2))
    """,
    "slime": """
        group = group_on("aabb")
        held = [actor("MegatronTrainRayActor", group, i, None, 0.4, num_gpus=0.4) for i in (0, 1)]
        held.append(actor("SGLangEngine", group, 2, None, 0.2, num_gpus=0.2))
    """,
    "ms-swift": """
        group, cpus = group_on("a", {"GPU": 2, "CPU": 5}), group_on("a", {"CPU": 3})
        def worker(rank):
            env = {"RANK": str(rank), "LOCAL_RANK": "0", "CUDA_VISIBLE_DEVICES": str(rank)}
            env |= {"CLUSTER_NAME": "default", "RAY_SWIFT_GROUP": "default"}
            return actor("SwiftSft", group, -1, env, 0.01, num_gpus=0.01)
        held = [worker(rank) for rank in range(2)]
    """,
}
LEFT_BY_THE_LAST_WORKER = {
    "verl": [("empty_bundles", "GPU", 1), ("empty_bundles", "CPU", 3)],
    "OpenRLHF": [("empty_bundles", "GPU", 1), ("empty_bundles", "CPU", 1)],
    "SkyRL": [("empty", "GPU", 2), ("empty", "CPU", 2)],
    "slime": [("empty_bundles", "GPU", 2), ("empty_bundles", "CPU", 2)],
    "ms-swift": [("partly_used", "GPU", 1)],
}


@pytest.mark.parametrize("framework", SHAPES)
def test_a_healthy_pool_is_in_use_until_a_worker_ends(driver, monitor, framework):
    driver.run(SHAPES[framework])
    driver.run("ray.get([one.gpus.remote() for one in held])")

    @soon(monitor)
    def _(snap):
        assert set(snap.placement_groups.framework) == {framework}
        assert_healthy(snap)

    driver.run("ray.kill(held[-1])")

    @soon(monitor)
    def _(snap):
        assert sorted(unused(snap)) == sorted(LEFT_BY_THE_LAST_WORKER[framework])


def test_ms_swifts_server_uses_a_group_that_it_is_not_in(driver, monitor):
    driver.run("""
        group = group_on("bb", strategy="STRICT_PACK")
        held = actor(
            "VllmServer", env={"CUDA_VISIBLE_DEVICES": "0,1"},
            name="swift_rollout_server_0_0", label_selector={"name": "b"},
        )
    """)

    @soon(monitor)
    def _(snap):
        assert pools(snap) == [("rollout", "ms-swift")]
        assert_healthy(snap)


def test_workers_that_name_overlapping_devices(driver, monitor):
    driver.run("""
        group = group_on("aa")
        held = [
            actor("Worker", group, index, {"CUDA_VISIBLE_DEVICES": devices}, num_gpus=1)
            for index, devices in enumerate(["0", "0,1"])
        ]
    """)

    @soon(monitor)
    def _(snap):
        warning = one(snap.placement_groups, "doubled_up")
        assert re.search("GPU 0 of head.*2 × Worker", warning or "")


def test_only_this_jobs_empty_group_gets_code_that_removes_it(driver, monitor):
    driver.run("group = group_on('a', {'GPU': 1}, name='mine')")
    job = driver.run("ray.get_runtime_context().get_job_id()")

    @soon(monitor)
    def _(snap):
        fix = one(ipyray.unused(snap), "fix", name="mine")
        assert job in (fix or "") and not has_code(fix)

    driver.run("exec(ipyray.unused().fix[0], {'ray': ray})")
    assert driver.run("standing()") == []


def test_verl(driver, monitor):
    driver.run("""
        size = {"GPU": 1, "CPU": 3}
        groups = [
            group_on(node * 2, size, "STRICT_PACK", f"global_poolverl_group_2_2:{index}")
            for index, node in enumerate("ab")
        ]
        held = [
            actor("WorkerDict", groups[0], 1, {"RANK": "1"}, num_gpus=0.3, name="xWorkerDict_0:1"),
            actor("WorkerDict", groups[1], 1, num_gpus=0.3, name="xWorkerDict_1:1"),
            actor("vLLMHttpServer", name="vllm_server_0_0"),
        ]
    """)

    @soon(monitor)
    def _(snap):
        assert pools(snap) == [("global_pool", "verl")] * 2
        found = rows(living(snap), *RANKS, pool="global_pool")
        assert found == [("WorkerDict", 1, "reported"), ("WorkerDict", 3, "inferred")]
        assert one(living(snap), "role", name="vllm_server_0_0") == "server"


def test_openrlhf_with_its_ranks_scattered(driver, monitor):
    driver.run("""
        group = group_on("abab")
        held = [actor("PolicyModelActor", group, index, num_gpus=0.2) for index in range(4)]
        held += [actor("RolloutRayActor", group, index) for index in (0, 1)]
    """)

    @soon(monitor)
    def _(snap):
        assert pools(snap) == [("policy+rollout", "OpenRLHF")]
        found = rows(living(snap), "bundle_index", *RANKS, pool="policy+rollout")
        assert found[:4] == [(index, "policy", index, "inferred") for index in range(4)]
        assert found[4:] == [(index, "rollout", index, "inferred") for index in range(2)]
        warning = one(snap.placement_groups, "scattered")
        assert re.search("policy.*0, 2 on head.*1, 3 on node-1", warning or "")


def test_ms_swift_is_occupied_though_it_holds_no_gpu(driver, monitor):
    driver.run("""
        groups = [group_on(node * 2, strategy="STRICT_PACK") for node in "ab"]
        def worker(role, rank):
            env = {"RANK": str(rank), "LOCAL_RANK": str(rank % 2), "CUDA_VISIBLE_DEVICES": "4,7"}
            env |= {"RAY_SWIFT_GROUP": f"default,{role}", "HF_TOKEN": "s3cr3t"}
            return actor("MegatronWorker", groups[rank // 2], rank % 2, env, num_gpus=0)
        held = [worker("train", rank) for rank in range(4)] + [worker("rollout", 3)]
    """)

    @soon(monitor)
    def snap(snap):
        assert pools(snap) == [("rollout+train", "ms-swift")] * 2
        found = rows(living(snap), "world_rank", "visible_device", "borrows_device", role="train")
        assert found == [(rank, "47"[rank % 2], True) for rank in range(4)]
        assert one(living(snap), "world_rank", "rank_source", role="rollout") == (3, "reported")
        assert snap.bundles.occupied.all() and snap.placement_groups.doubled_up.isna().all()

    cells = [cell for own in gpu_cells(snap._tables).values() for cell in own]
    assert sorted([share.kind for share in cell.shares] for cell in cells) == [
        *[["actor"]] * 3,
        ["actor", "actor"],
    ]
    assert "s3cr3t" not in repr(snap._tables)


@pytest.mark.parametrize("named", [False, True], ids=["classic", "named"])
def test_vllm(driver, monitor, named):
    driver.run(f"""
        group = group_on("aabb")
        names = [f"vllm_Worker_17_TP{{rank % 2}}_PP{{rank // 2}}" for rank in (3, 2, 1, 0)]
        held = [
            actor("RayWorkerWrapper", group, index, num_gpus=1, name=name if {named} else None)
            for index, name in enumerate(names)
        ]
    """)

    @soon(monitor)
    def _(snap):
        assert pools(snap) == [("vLLM", "vLLM")]
        found = rows(living(snap), "bundle_index", "world_rank", "rank_source", pool="vLLM")
        if named:
            assert found == [(3 - rank, rank, "reported") for rank in range(4)]
        else:
            assert found == [(rank, rank, "inferred") for rank in range(4)]


def test_a_rank_is_not_inherited(driver, monitor):
    driver.run("""
        class Parent:
            def __init__(self):
                self.child = holder(name="child")
        held = ray.remote(runtime_env={"env_vars": {"RANK": "5"}})(Parent).remote()
    """)

    @soon(monitor)
    def _(snap):
        assert one(living(snap), "world_rank", class_name="Parent") == 5
        assert one(living(snap), "world_rank", name="child") is None


def test_a_variable_of_the_whole_job_is_no_actors_own(cluster, monitor):
    with Driver(dict(os.environ)) as other:
        other.run(f"""
            variables = {{"RANK": "0", "CUDA_VISIBLE_DEVICES": "0", "PL_DISABLE_FORK": "1"}}
            ray.init({cluster.address!r}, runtime_env={{"env_vars": variables}})
            group = placement_group([{{"GPU": 1}}], name="own")
            held = holder(group, name="helper")
        """)

        @soon(monitor)
        def _(snap):
            found = one(living(snap), "world_rank", "borrows_device", "pool", name="helper")
            assert found == (None, False, None)

        other.run("remove_placement_group(group)")


def test_case_28_neighbouring_bundles_on_different_nodes(driver, monitor):
    driver.run("group_on('abab')")

    @soon(monitor)
    def _(snap):
        warning = one(snap.placement_groups, "scattered", pool=None)
        assert re.search("0, 2 on head.*1, 3 on node-1.*0–1, 2–3", warning or "")


@pytest.mark.parametrize("pinned", [False, True])
def test_case_29_half_gpu_actors(driver, monitor, pinned):
    """Whether Ray doubles them up depends on its version, so the actors themselves are asked."""
    told = driver.run(f"""
        group, held = group_on("aa"), []
        for index in range(2):
            held.append(holder(group, index if {pinned} else -1, num_gpus=0.5))
            ray.get(held[-1].gpus.remote())
        [gpu for one in held for gpu in ray.get(one.gpus.remote())]
    """)
    assert pinned or told[0] == told[1]

    @soon(monitor)
    def _(snap):
        seen = rows(living(snap), "gpu_ids", class_name="Holder")
        assert sorted(seen) == sorted((gpu,) for gpu in told)
        flag = one(snap.placement_groups, "doubled_up")
        if seen[0] == seen[1]:
            assert re.search(f"GPU {told[0]} of head.*2 × Holder", flag or "")
        else:
            assert not flag


def test_serve(driver, monitor, remote):
    driver.run("""
        from ray import serve
        serve.start(proxy_location="Disabled")

        @serve.deployment(
            num_replicas=2, ray_actor_options={"num_cpus": 0, "resources": {"X": 1}},
            graceful_shutdown_timeout_s=1,
        )
        class Embed:
            pass

        @serve.deployment(
            num_replicas=3, ray_actor_options={"num_cpus": 0}, placement_group_bundles=[{"GPU": 2}],
            graceful_shutdown_timeout_s=1,
        )
        class Chat:
            def __init__(self, embed):
                self.child = holder(num_gpus=2)

        serve._run(Chat.bind(Embed.bind()), name="app", route_prefix=None, _blocking=False)
        held = actor("ProxyActor", name="mine", resources={"X": 1})
    """)

    def check(snap):
        groups, actors = snap.placement_groups, snap.actors.query("state != 'DEAD'")
        assert sorted(rows(groups, "state", pool="app/Chat", managed_by="serve")) == [
            "CREATED",
            "CREATED",
            "PENDING",
        ]
        found = rows(actors, "pool", role="replica", managed_by="serve", is_internal=False)
        assert sorted(found) == ["app/Chat"] * 3 + ["app/Embed"] * 2
        assert rows(actors, "managed_by", class_name="Holder") == ["serve"] * 2
        assert one(actors, "managed_by", "is_internal", class_name="ServeController") == (
            "serve",
            True,
        )
        assert one(actors, "managed_by", "is_internal", name="mine") == (None, False)

    try:
        soon(monitor)(check)
        soon(remote)(check)
    finally:
        driver.run("serve.shutdown()")


def test_data_and_train_that_wait(cluster, driver, monitor, remote, tmp_path):
    """They run in a job of their own, since only the job's end stops them."""
    with Driver(dict(os.environ)) as other:
        other.run(f"""
            import threading
            import ray.data
            from ray.train.v2.api.config import RunConfig, ScalingConfig
            from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer
            ray.init({cluster.address!r}, log_to_driver=False)

            class Embed:
                def __call__(self, batch):
                    return batch

            data = ray.data.range(4).map_batches(Embed, concurrency=2, num_gpus=3, batch_size=1)
            trainer = DataParallelTrainer(
                lambda: None,
                scaling_config=ScalingConfig(num_workers=30),
                run_config=RunConfig(name="large", storage_path={str(tmp_path)!r}),
            )
            for work in (data.materialize, trainer.fit):
                threading.Thread(target=work, daemon=True).start()
        """)

        def check(snap):
            actors = snap.actors.query("state != 'DEAD'")
            found = rows(actors, "pool", "state", managed_by="data", is_internal=False)
            assert found == [("Data MapBatches(Embed)", "PENDING_CREATION")] * 2
            assert one(actors, "managed_by", "is_internal", class_name="_StatsActor") == (
                "data",
                True,
            )
            assert one(actors, "managed_by", "is_internal", class_name="TrainController") == (
                "train",
                True,
            )
            assert rows(actors, "class_name", managed_by=None) == []
            assert one(snap.placement_groups, "state", "managed_by") == ("PENDING", "train")

        soon(monitor)(check)
        soon(remote)(check)


def test_a_sweep_is_one_pool_from_start_to_end(driver, monitor, remote, tmp_path):
    driver.run("mine = placement_group([{'GPU': 3}])")
    eventually(lambda: len(monitor.snapshot().placement_groups))
    driver.start(f"""
        import pathlib
        from ray import tune

        def score(config):
            time.sleep(1)

        tune.run(
            score, num_samples=3, resources_per_trial={{"gpu": 2, "cpu": 1}}, verbose=0,
            storage_path={str(tmp_path / "results")!r},
        )
        pathlib.Path({str(tmp_path / "done")!r}).touch()
    """)
    seen = {monitor: [], remote: []}

    def observe():
        for watcher, readings in seen.items():
            snap = watcher.snapshot()
            asked = snap.bundle_resources.query("resource == 'GPU'")
            groups = snap.placement_groups.merge(asked, on="placement_group_id")
            assert rows(groups, "pool", "managed_by", total=3) in ([], [(None, None)])
            if trials := set(rows(groups, "pool", "managed_by", total=2)):
                readings.append(trials)

    try:
        deadline = time.monotonic() + 120
        while not (tmp_path / "done").exists() and time.monotonic() < deadline:
            observe()
            time.sleep(0.1)
    finally:
        driver.result()
    stages = [{(None, None)}, {("Tune trials", "tune")}, {("Tune score", "tune")}]
    assert seen[monitor] and all(reading == stages[-1] for reading in seen[monitor])
    # The dashboard tells nothing of a sweep until its first trial has an actor.
    assert seen[remote] == sorted(seen[remote], key=stages.index) and seen[remote][-1] == stages[-1]

    @soon(monitor)
    def _(snap):
        trials = snap.actors[snap.actors.class_name.str.endswith("ImplicitFunc")]
        assert set(rows(trials, "state", "managed_by")) == {("DEAD", "tune")}


def test_tune(driver, monitor, tmp_path):
    driver.start(f"""
        import pathlib
        from ray import tune
        def wait():
            while not pathlib.Path({str(tmp_path)!r}, "stop").exists():
                time.sleep(0.1)

        def objective(config):
            wait()

        class Stepper(tune.Trainable):
            def step(self):
                wait()
                return {{"done": True}}

        experiments = [
            tune.Experiment(name, kind, num_samples=n, resources_per_trial={{"gpu": 1, "cpu": 1}})
            for name, kind, n in [("function", objective, 2), ("class", Stepper, 1)]
        ]
        tune.run_experiments(experiments, verbose=0, raise_on_failed_trial=False); None
    """)
    try:

        @soon(monitor)
        def _(snap):
            names = ["Tune Stepper", "Tune objective", "Tune objective"]
            assert pools(snap) == [(name, "Ray Tune") for name in names]
            assert sorted(rows(living(snap), "pool", role="trial", world_rank=None)) == names
    finally:
        (tmp_path / "stop").touch()
        driver.result()


def test_batch_processors_and_case_33(driver, monitor):
    pytest.importorskip("ray.llm._internal.batch.observability.usage_telemetry.usage")
    assert monitor.snapshot().llm_processors.empty
    driver.run("""
        from ray.data.llm import HttpRequestProcessorConfig as Http, build_processor
        from ray.llm._internal.batch.observability.usage_telemetry import usage
        build_processor(Http(url="http://127.0.0.1:9", concurrency=2, batch_size=32))
        build_processor(Http(url="http://127.0.0.1:9", concurrency=(1, 4), batch_size=8))
        def push(**fields):
            fields["processor_config_name"] = "vLLMEngineProcessorConfig"
            agent = usage.get_or_create_telemetry_agent()
            agent.push_telemetry_report(usage.BatchModelTelemetry(**fields))
        push(model_architecture="Llama", task_type="generate", batch_size=64, concurrency=3,
             accelerator_type="UNSPECIFIED", tensor_parallel_size=2, pipeline_parallel_size=1)
        groups = [placement_group([{"GPU": 1, "CPU": 1}] * 2) for _ in range(3)]
        held = [actor("MapWorker(MapBatches(vLLMEngineStageUDF))", group, -1) for group in groups]
    """)

    @soon(monitor)
    def snap(snap):
        http, vllm, frame = (
            "HttpRequestProcessorConfig",
            "vLLMEngineProcessorConfig",
            snap.llm_processors,
        )
        assert rows(frame, *frame.columns[:14]) == [
            (1, http, None, None, 32, None, 2, 2, None, None, None, 0, None, None),
            (2, http, None, None, 8, None, 1, 4, None, None, None, 0, None, None),
            (3, vllm, "Llama", "generate", 64, None, 3, 3, 2, 1, None, 2, 2, 1),
        ]
        assert pools(snap) == [("vLLM batch", "Ray Data LLM")] * 3

    fit = llm_fits(snap._tables)[3]
    assert "2 of 3" in fit.title and "concurrency=(1, 2)" in fit.message
    assert re.search("6 GPUs.* 4.*concurrency.* 2", fit.message)

    driver.run("push(model_architecture='with,comma', batch_size=5)")

    @soon(monitor)
    def _(snap):
        complete, problem = one(snap.sources, "complete", "problem", table="llm_processors")
        assert not complete and problem_codes(snap, "llm_processors") == {"telemetry_unreadable"}
        assert re.search("4 processors.*architecture.*5 values", problem)
        assert rows(snap.llm_processors, "architecture", "batch_size")[2:] == [
            (None, 64),
            (None, 5),
        ]
