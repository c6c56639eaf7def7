"""Ten real pipelines, each with a planted bottleneck.

Alone: python -m benchmarks.pipelines, followed by the names of some to run only those.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import ipyray
from benchmarks.measures import Result, show
from ipyray._demo.head import isolated_environment
from tests.support.driver import Driver
from tests.support.frames import rows
from tests.support.nodes import cluster_driver

WATCHED_SECONDS = 60
"""The longest that a pipeline runs."""
HELD_SECONDS = 6
"""A pipeline is stopped once it has had the right verdict for this long, which covers a report."""
SETUP = """
import numpy as np, os, threading, time
from ray.data import ActorPoolStrategy as Actors, Datasink, TaskPoolStrategy as Tasks

def source(blocks=400):
    return ray.data.range(10 * blocks, override_num_blocks=blocks)

def function(name, seconds, grow=0):
    def call(batch):
        time.sleep(seconds)
        return batch | ({"pixels": np.zeros((len(batch["id"]), grow), "u1")} if grow else {})
    call.__name__ = name
    return call

def model(name, seconds, loading=0):
    def call(self, batch):
        time.sleep(seconds)
        return {"id": batch["id"]}
    return type(name, (), {"__init__": lambda self: time.sleep(loading), "__call__": call})

def pool(dataset, name, seconds, size, loading=0, **options):
    kind = model(name, seconds, loading)
    options |= {"num_cpus": 0, "batch_size": 10}
    return dataset.map_batches(kind, compute=Actors(size=size), **options)

class Sink(Datasink):
    def write(self, blocks, ctx):
        list(blocks)
        time.sleep(1)
        assert not os.path.exists(STOP)

def consume(name, dataset, pause=0):
    dataset.set_name(name)
    for _ in dataset.iter_internal_ref_bundles():
        time.sleep(pause)
        if os.path.exists(STOP):
            break

def write(name, dataset):
    dataset.set_name(name)
    try:
        dataset.write_datasink(Sink(), concurrency=1, ray_remote_args={"num_cpus": 0.5})
    except Exception:
        assert os.path.exists(STOP)
"""


class Pipeline(NamedTuple):
    planted: str
    """Part of the slow operator's name, or `consumer`."""
    code: str


PIPELINES = {
    "gpu_pool": Pipeline("Model", "consume(NAME, pool(source(), 'Model', 1, 2, num_gpus=1))"),
    "first_of_two_pools": Pipeline(
        "Detect", "consume(NAME, pool(pool(source(), 'Detect', 1, 1), 'Label', 0.1, 1, num_gpus=1))"
    ),
    "second_of_two_slow_pools": Pipeline(
        "Label", "consume(NAME, pool(pool(source(), 'Detect', 0.4, 1), 'Label', 1, 1, num_gpus=1))"
    ),
    "capped_tasks": Pipeline(
        "fetch",
        "consume(NAME, pool(source().map_batches(function('fetch', 1), compute=Tasks(size=2), "
        "num_cpus=0.5), 'Model', 0.05, 1))",
    ),
    "reader_short_of_cpus": Pipeline(
        "decode",
        "consume(NAME, pool(source().map_batches(function('decode', 1.5)), 'Model', 0.02, 1, "
        "num_gpus=1))",
    ),
    "gpu_tasks": Pipeline(
        "embed",
        "consume(NAME, source().map_batches(function('embed', 1), num_gpus=2, num_cpus=0, "
        "batch_size=10))",
    ),
    "slow_writer": Pipeline("Write", "write(NAME, pool(source(), 'Model', 0.05, 1))"),
    "large_blocks": Pipeline(
        "Model",
        "consume(NAME, pool(source().map_batches(function('decode', 0, grow=300_000)), 'Model', 1, "
        "1, num_gpus=1))",
    ),
    "fast_model_that_loads_slowly": Pipeline(
        "decode",
        "consume(NAME, pool(source().map_batches(function('decode', 0.5), compute=Tasks(size=1)), "
        "'Model', 0.2, 1, loading=10))",
    ),
    "slow_consumer": Pipeline(
        "consumer", "consume(NAME, pool(source(), 'Model', 0.2, 1), pause=1)"
    ),
}


def _verdicts(driver: Driver, monitor: ipyray.Monitor, name: str, stop: str) -> set[str]:
    """Everything that was named at any time while the pipeline ran."""
    planted, code = PIPELINES[name]
    driver.run(f"NAME, STOP = {name!r}, {stop!r}")
    driver.run(f"thread = threading.Thread(target=lambda: {code}); thread.start()")
    named, until = set[str](), time.monotonic() + WATCHED_SECONDS
    while time.monotonic() < until:
        time.sleep(1)
        running = rows(monitor.datasets, "bottleneck", "consumer", name=name, state="RUNNING")
        named |= {"consumer" if consumer == "behind" else x for x, consumer in running} - {None}
        if any(planted in x for x in named):
            until = min(until, time.monotonic() + HELD_SECONDS)
    driver.run("open(STOP, 'w').close(); thread.join()")
    return named


def measure(names: list[str]) -> list[Result]:
    missed = wrong = 0
    nodes = 'add_node("head", num_cpus=4, num_gpus=4, include_dashboard=False)'
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, isolated_environment(Path(folder)), clear=True),
        cluster_driver(nodes) as driver,
        ipyray.watch(driver.address) as monitor,
    ):
        driver.run(SETUP)
        for name in names:
            named = _verdicts(driver, monitor, name, f"{folder}/{name}")
            right = {x for x in named if PIPELINES[name].planted in x}
            missed, wrong = missed + (not right), wrong + bool(named - right)
            print(f"{name}: {', '.join(sorted(named)) or 'nothing was named'}", flush=True)
    note = f" of {len(names)}"
    return [
        Result("Planted bottlenecks that were not named", 2, missed, "pipelines", note),
        Result("Pipelines in which a wrong one was ever named", 1, wrong, "pipelines", note),
    ]


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PIPELINES.keys():
        sys.exit(f"No pipeline is named {min(unknown)}. Choose from: {', '.join(PIPELINES)}.")
    sys.exit(show(measure(sys.argv[1:] or list(PIPELINES))))
