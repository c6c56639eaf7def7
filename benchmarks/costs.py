"""How close costs() comes to a scripted workload on real Ray, and how long it takes.

    python -m benchmarks.costs [accuracy] [speed]

The workload notes for itself when each task, actor and placement group has its resources. It
cannot see how long a starting worker already holds them, so the workers are started beforehand.
"""

import os
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from unittest import mock

import ipyray
from benchmarks.measures import Result, show
from benchmarks.recording import _seconds, _stretch
from ipyray._demo.head import isolated_environment
from ipyray.backends.monitor.replay import SAMPLE
from tests.support.driver import Driver
from tests.support.nodes import cluster_driver

NODES = """
keep_workers = {"idle_worker_killing_time_threshold_ms": 3_600_000}
add_node("head", num_cpus=0, include_dashboard=False, _system_config=keep_workers)
add_node("gpu", num_cpus=12, num_gpus=8)
"""
SHARED = """
import os, tempfile
from pathlib import Path

spans = []
job = ray.get_runtime_context().get_job_id()

@ray.remote
def work(seconds):
    began = time.time()
    time.sleep(seconds)
    return time.time() - began

@ray.remote
class Timed:
    def __init__(self):
        self.time = time.time()

    def began(self):
        return self.time

def hold_actor(seconds, **options):
    one = Timed.options(**options).remote()
    began = ray.get(one.began.remote())
    time.sleep(seconds)
    ray.kill(one)
    return time.time() - began

def note(seconds, cpus=0, gpus=0, idle=0):
    spans.append((job, seconds * cpus, seconds * gpus, seconds * idle))

@ray.remote(max_calls=0)
def start_worker(folder, count):
    ray.get_gpu_ids()  # the first call in a process takes seconds
    Path(folder, str(os.getpid())).touch()
    while len(os.listdir(folder)) < count:
        time.sleep(0.1)

with tempfile.TemporaryDirectory() as folder:
    ray.get([start_worker.options(num_gpus=x).remote(folder, 6) for x in (0, 0, 0, 1, 1, 1)])
"""
FIRST = """
group = placement_group([{"GPU": 2, "CPU": 2}] * 2)
assert group.wait(60)
began = time.time()
task = work.options(num_gpus=1, scheduling_strategy=Bundle(group, 1)).remote(30)
note(hold_actor(60, scheduling_strategy=Bundle(group, 0), num_gpus=2, num_cpus=1), idle=-2)
note(ray.get(task), idle=-1)
time.sleep(30)
remove_placement_group(group)
note(time.time() - began, cpus=4, gpus=4, idle=4)
note(hold_actor(20, num_gpus=0.5, num_cpus=1), cpus=1, gpus=0.5)
spans
"""
SECOND = """
long = work.options(num_gpus=1, num_cpus=2).remote(100)
note(hold_actor(45, num_gpus=0.25, num_cpus=1), cpus=1, gpus=0.25)
for seconds in ray.get([work.options(num_cpus=3).remote(x) for x in (7.3, 11.1, 2.6, 14.4) * 3]):
    note(seconds, cpus=3)
note(ray.get(long), cpus=2, gpus=1)
spans
"""
COLUMNS = {"cpu_hours": "CPU-hours", "gpu_hours": "GPU-hours", "idle_gpu_hours": "Idle GPU-hours"}
HOURS = 12


def accuracy() -> list[Result]:
    with (
        tempfile.TemporaryDirectory(dir="/tmp") as home,
        mock.patch.dict(os.environ, isolated_environment(Path(home)), clear=True),
        cluster_driver(NODES) as first,
        Driver(dict(os.environ)) as second,
    ):
        second.run(f"ray.init({first.address!r}, log_to_driver=False); None")
        for driver in (first, second):
            driver.run(SHARED)
        with ipyray.watch(first.address) as monitor:
            monitor.snapshot()
            first.start(FIRST)
            second.start(SECOND)
            spans = [*first.result(), *second.result()]
            time.sleep(5)
    truth: dict[tuple[str, str], float] = defaultdict(float)
    for job, *seconds in spans:
        for column, each in zip(COLUMNS, seconds, strict=True):
            truth[job, column] += each / 3600
    frame = ipyray.costs(monitor)
    jobs, results = frame.set_index("job_id"), []
    for (job, column), hours in truth.items():
        if hours:
            found = float(jobs[column][job])
            name, note = f"{COLUMNS[column]} of job {job}", f" ({found:.5f} for {hours:.5f})"
            results.append(Result(name, 2, 100 * abs(found / hours - 1), "% off", note))
    held = frame[frame.holder != "nobody"]
    unknown = held.cpu_hours[held.holder == "unknown"].sum() / held.cpu_hours.sum()
    return [*results, Result("Held CPU-hours with no known holder", None, 100 * unknown, "%")]


def speed() -> list[Result]:
    """The demo's recording, which is busy all the time, is repeated."""
    ipyray.costs(ipyray.replay())  # so that importing pandas is not measured
    with tempfile.TemporaryDirectory() as folder:
        night = ipyray.replay(_stretch(SAMPLE, Path(folder, "night.ipyray"), 3600 * HOURS))
        first, again = (_seconds(lambda: ipyray.costs(night)) for _ in range(2))
    return [
        Result(f"`costs()` of {HOURS} hours", None, first, "s"),
        Result("The same again, or another window", None, again, "s"),
    ]


if __name__ == "__main__":
    parts = {"accuracy": accuracy, "speed": speed}
    sys.exit(show([x for name in sys.argv[1:] or parts for x in parts[name]()]))
