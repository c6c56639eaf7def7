"""Ray Data on real Ray. The tests share one cluster, and each dataset has a name of its own."""

import os
import re
import signal

import pytest

import ipyray
from ipyray._demo.machines import free_ports
from ipyray.backends.subjects.data.insights import advice
from ipyray.backends.subjects.data.schema import DatasetAdvice
from tests.support.driver import Driver
from tests.support.frames import one, rows
from tests.support.fronts import forward
from tests.support.nodes import cluster_driver
from tests.support.waiting import soon

ROWS_IN_STATS = re.compile(r"(?ms)^Operator \d+ (.+?): .*?num rows per block:.*?(\d+) total")
USER_CODE = """
import os, threading, time
from ray.data import ActorPoolStrategy

def pace(name):
    '''A block takes a second, until the test makes the file of that name.'''
    if not os.path.exists(f"{FOLDER}/{name}"):
        time.sleep(1)

def stage(name):
    def call(self, batch):
        if name == "Dying" and 50 in batch["id"] and not os.path.exists(f"{FOLDER}/died"):
            open(f"{FOLDER}/died", "w").close()
            os._exit(1)
        pace(name)
        return batch
    return type(name, (), {"__call__": call})

def pooled(name, size, blocks=200, **options):
    source = ray.data.range(10 * blocks, override_num_blocks=blocks)
    pool = ActorPoolStrategy(size=size)
    return source.map_batches(stage(name), compute=pool, batch_size=10, **options)

done = {}
def start(name, dataset):
    dataset.set_name(name)
    thread = threading.Thread(target=lambda: done.update({name: dataset.materialize()}))
    thread.start()
    return thread
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def cluster(folder):
    port = free_ports(1)[0]
    with cluster_driver(
        f'add_node("head", num_cpus=4, num_gpus=6, dashboard_port={port})'
    ) as driver:
        driver.run(f"FOLDER = {str(folder)!r}\n{USER_CODE}")
        driver.dashboard_url = f"http://127.0.0.1:{port}"
        yield driver


def operators(snap, name, *columns):
    return rows(snap.operators, *columns, dataset_id=one(snap.datasets, "dataset_id", name=name))


def test_watching_starts_nothing_of_ray_data(monitor):
    snap = monitor.snapshot()
    assert snap.datasets.empty and snap.actors.empty and len(snap.jobs) == 1
    assert one(snap.sources, "complete", "problem", table="datasets") == (True, None)


def test_two_pipelines_at_once_each_with_its_bottleneck_and_an_actor_that_exits(
    cluster, monitor, folder
):
    cluster.run("""
        first = pooled("Captioner", 2, num_gpus=1, num_cpus=0).filter(lambda row: row["id"] % 4)
        threads = [start("images", first), start("texts", pooled("Dying", 1, 100, num_cpus=0))]
    """)

    @soon(monitor)
    def snap(snap):
        assert sorted(rows(snap.datasets, "name", "state", "bottleneck", "job_id")) == [
            ("images", "RUNNING", "MapBatches(Captioner)", one(snap.jobs, "job_id")),
            ("texts", "RUNNING", "MapBatches(Dying)", one(snap.jobs, "job_id")),
        ]
        columns = "status", "num_actors", "resources", "queued_blocks", "rows_per_second"
        *pool, queued, speed = operators(snap, "images", *columns)[1]
        assert pool == ["bottleneck", 2, {"GPU": 1}] and queued > 1 and 0 < speed < 25
        key, left = one(snap.datasets, "dataset_id", "seconds_left", name="images")
        assert left and advice(snap._tables)[DatasetAdvice][key,].size == 4
        assert rows(ipyray.failures(snap), "kind", "cause", "dataset_id", "operator") == [
            (
                "actor",
                "worker_crashed",
                one(snap.datasets, "dataset_id", name="texts"),
                "MapBatches(Dying)",
            )
        ]

    with forward(cluster.dashboard_url) as address, ipyray.watch(f"http://{address}") as remote:

        @soon(remote)
        def _(far):
            assert one(far.sources, "via", "complete", table="datasets") == ("http+logs", True)
            columns = "dataset_id", "state", "bottleneck", "job_id", "start_time"
            assert rows(far.datasets, *columns) == rows(snap.datasets, *columns)

    for name in ("Captioner", "Dying"):
        (folder / name).touch()
    stats = cluster.run("[x.join() for x in threads]; {k: x.stats() for k, x in done.items()}")

    @soon(monitor)
    def _(snap):
        assert rows(snap.datasets, "state") == ["FINISHED"] * 2
        for name, text in stats.items():
            counted = [(operator, int(total)) for operator, total in ROWS_IN_STATS.findall(text)]
            assert counted and operators(snap, name, "name", "rows") == counted
        assert rows(snap.events, "kind").count("dataset_ended") == 2
        assert len(snap.jobs) == 1 and snap.actors.job_id.nunique() == 1


def test_a_dataset_that_fails_is_one_failure_with_its_tasks_error(cluster, monitor):
    cluster.run("""
        def parse(batch):
            if 0 in batch["id"]:
                raise ValueError(f"bad row {os.environ['API_TOKEN']}")
            return batch
        own = {"env_vars": {"API_TOKEN": "s3cr3t-Value"}}
        source = ray.data.range(10, override_num_blocks=2)
        start("broken", source.map_batches(parse, runtime_env=own)).join()
    """)

    @soon(monitor)
    def _(snap):
        key, state = one(snap.datasets, "dataset_id", "state", name="broken")
        found = ipyray.failures(snap)
        found = found[found.operator != "MapBatches(Dying)"]
        assert state == "FAILED" and rows(found, "kind", "name", "cause", "dataset_id") == [
            ("dataset", "broken", "exception", key)
        ]
        assert one(found, "error_type") == "ValueError" and "bad row ***" in one(found, "traceback")


def test_a_run_that_waits_for_data_and_an_engines_speed(cluster, monitor, folder):
    pytest.importorskip("ray.llm._internal.batch.observability.usage_telemetry.usage")
    cluster.run("""
        from ray import train
        from ray.llm._internal.batch.observability.usage_telemetry import usage
        from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

        def loop():
            for batch in train.get_dataset_shard("train").iter_batches(batch_size=10):
                pass
        trainer = DataParallelTrainer(
            loop,
            run_config=train.RunConfig(name="fit", storage_path=FOLDER),
            datasets={"train": pooled("Augment", 1, 150, num_cpus=0)},
        )
        (fitting := threading.Thread(target=trainer.fit)).start()
        usage.get_or_create_telemetry_agent().push_telemetry_report(usage.BatchModelTelemetry(
            processor_config_name="vLLMEngineProcessorConfig", accelerator_type="UNSPECIFIED",
            concurrency=1, tensor_parallel_size=2, pipeline_parallel_size=1,
        ))
        prompting = start("prompts", pooled("vLLMEngineStageUDF", 1, 150, num_gpus=2, num_cpus=0))
    """)

    @soon(monitor, 180)
    def _(snap):
        run_id = one(snap.train_runs, "run_id", name="fit")
        fed = one(snap.datasets, "run_id", "consumer", "bottleneck", name="train")
        assert fed == (run_id, "waiting", "MapBatches(Augment)")
        assert rows(ipyray.alerts(snap), "name", kind="waiting_for_data") == ["fit"]
        columns = "dataset_id", "rows_per_second", "rows_per_second_per_gpu"
        key, speed, per_gpu = one(snap.llm_processors, *columns)
        assert (key, None) == one(snap.datasets, "dataset_id", "run_id", name="prompts")
        assert speed and per_gpu == pytest.approx(speed / 2)

    for name in ("Augment", "vLLMEngineStageUDF"):
        (folder / name).touch()
    cluster.run("fitting.join(); prompting.join()")

    @soon(monitor)
    def _(snap):
        assert "RUNNING" not in rows(snap.datasets, "state")
        assert not rows(ipyray.alerts(snap), "name", kind="waiting_for_data")
        assert one(snap.llm_processors, "dataset_id", "rows_per_second") == (None, None)


def test_a_driver_that_dies_in_another_time_zone_leaves_no_dataset_running(
    cluster, monitor, folder
):
    with Driver({**os.environ, "TZ": "XXX-5:30"}) as other:
        other.run(f"FOLDER = {str(folder)!r}\n{USER_CODE}")
        job_id = other.run(f"""
            ray.init({cluster.address!r}, log_to_driver=False)
            start("orphan", pooled("Slow", 1, 500, num_cpus=0))
            ray.get_runtime_context().get_job_id()
        """)

        @soon(monitor)
        def _(snap):
            assert one(snap.datasets, "state", "job_id", name="orphan") == ("RUNNING", job_id)
            began = one(snap.jobs, "start_time", job_id=job_id)
            assert (
                0 < (one(snap.datasets, "start_time", name="orphan") - began).total_seconds() < 600
            )

        os.kill(other.process.pid, signal.SIGKILL)

    @soon(monitor)
    def _(snap):
        assert one(snap.datasets, "state", name="orphan") == "ABORTED"
        assert "running" not in operators(snap, "orphan", "status")
