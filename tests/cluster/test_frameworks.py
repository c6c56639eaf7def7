"""Frameworks' pools on real Ray: Serve and Tune themselves, and the others by their shapes."""

import os

import pytest

from ipyray.backends.insights.gpu_cells import gpu_cells
from ipyray.backends.insights.llm_fit import llm_fits
from tests.support.driver import Driver
from tests.support.frames import one, rows
from tests.support.nodes import cluster_driver
from tests.support.waiting import eventually, soon

NODES = """
add_node("a", num_cpus=8, num_gpus=2, include_dashboard=False)
add_node("b", num_cpus=8, num_gpus=2)
"""
RANKS = "role", "world_rank", "rank_source"


@pytest.fixture(scope="module")
def cluster():
    with cluster_driver(NODES) as driver:
        yield driver


@pytest.fixture
def driver(cluster, monitor):
    yield cluster
    cluster.run("held = None; remove_all_groups()")
    eventually(lambda: monitor.snapshot().placement_groups.empty)


def living(snap):
    return snap.actors.query("state == 'ALIVE'")


def pools(snap):
    return sorted(rows(snap.placement_groups, "pool", "framework"), key=str)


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
        assert warning.startswith(
            "The ranks of policy are scattered: 0, 2 on head; 1, 3 on node-1."
        )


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
        assert one(snap.placement_groups, "scattered", pool=None) == (
            "Its bundles are scattered: 0, 2 on head; 1, 3 on node-1. If rank equals bundle "
            "index, the pairs 0–1, 2–3 cross nodes, which slows tensor parallelism."
        )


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
        assert (
            flag.endswith(f"GPU {told[0]} of head has 2 × Holder.")
            if seen[0] == seen[1]
            else not flag
        )


def test_serve(driver, monitor):
    driver.run("""
        from ray import serve
        serve.start(proxy_location="Disabled")
        half = {"num_gpus": 0.5, "num_cpus": 0}

        @serve.deployment(ray_actor_options=half)
        class Embed:
            pass

        @serve.deployment(
            num_replicas=2, ray_actor_options=half, placement_group_bundles=[{"GPU": 1}]
        )
        class Chat:
            def __init__(self, embed):
                pass

        serve.run(Chat.bind(Embed.bind()), name="app", route_prefix=None); None
    """)
    try:

        @soon(monitor)
        def _(snap):
            assert pools(snap) == [("app/Chat", "Ray Serve")] * 2
            found = rows(living(snap), "pool", "world_rank", role="replica")
            assert found == [("app/Chat", None), ("app/Chat", None), ("app/Embed", None)]
    finally:
        driver.run("serve.shutdown()")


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
        assert rows(frame, *frame.columns) == [
            (1, http, None, None, 32, None, 2, 2, None, None, None, 0, None, None),
            (2, http, None, None, 8, None, 1, 4, None, None, None, 0, None, None),
            (3, vllm, "Llama", "generate", 64, None, 3, 3, 2, 1, None, 2, 2, 1),
        ]
        assert pools(snap) == [("vLLM batch", "Ray Data LLM")] * 3

    fit = llm_fits(snap._tables)[3]
    assert (fit.title, fit.fix) == ("Only 2 of 3 replicas fit", "concurrency=(1, 2)")
    assert fit.message.startswith(
        "Needs 6 GPUs; the cluster has 4. Lower concurrency to 2, or give"
    )

    driver.run("push(model_architecture='with,comma', batch_size=5)")

    @soon(monitor)
    def _(snap):
        complete, problem = one(snap.sources, "complete", "problem", table="llm_processors")
        assert not complete and "names 4 processors, but architecture has 5 values" in problem
        assert rows(snap.llm_processors, "architecture", "batch_size")[2:] == [
            (None, 64),
            (None, 5),
        ]
