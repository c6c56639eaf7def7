"""What watching tasks costs on real Ray, and how soon a failure is known."""

import contextlib
import os
import random
import statistics
import sys
import time
from collections.abc import Iterator

import psutil

import ipyray
from benchmarks.measures import Result, show
from benchmarks.scale import peak_memory
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import Plan
from tests.support.driver import Driver
from tests.support.processes import collectors
from tests.support.waiting import eventually

STORED, MANY, SECONDS = 100_000, 120_000, 90
WORK = """
empty = ray.remote(lambda: None)
many = empty.options(name="many")

@ray.remote(max_retries=0)
def failing():
    raise ValueError(time.time())

def per_second(count):
    began = time.monotonic()
    ray.get([empty.remote() for _ in range(count)])
    return count / (time.monotonic() - began)
"""


@contextlib.contextmanager
def _cluster() -> Iterator[tuple[LocalCluster, Driver]]:
    plan = Plan(name="tasks", head={"CPU": 2}, types={}, dashboard=False)
    with LocalCluster(plan) as cluster, Driver(cluster.environment) as driver:
        driver.run(f"ray.init({cluster.address!r}, log_to_driver=False)\n{WORK}\nper_second(1000)")
        yield cluster, driver


def _failure_delay(address: str, driver: Driver) -> Result:
    delays, draw = [], random.Random(0)
    with ipyray.watch(address) as monitor:
        for count in range(1, 11):
            time.sleep(draw.uniform(1, 2))
            driver.run("ray.wait([failing.remote()]) and None")
            failed = time.monotonic()
            eventually(lambda n=count: ipyray.failures(monitor)["count"].sum() == n)
            delays.append(time.monotonic() - failed)
    note = f" (median {statistics.median(delays):.1f} s)"
    return Result("A failed task is in the kernel, worst of 10", 3, max(delays), "s", note)


def _throughput(address: str, driver: Driver) -> Result:
    rates: dict[bool, list[float]] = {False: [], True: []}
    for is_watched in (False, True, True, False, False, True):
        with ipyray.watch(address) if is_watched else contextlib.nullcontext() as monitor:
            if monitor:
                monitor.snapshot()
            time.sleep(3)
            rates[is_watched].append(driver.run("per_second(10_000)"))
    loss = 100 - 100 * statistics.median(rates[True]) / statistics.median(rates[False])
    note = f" (unwatched {min(rates[False]):,.0f} to {max(rates[False]):,.0f} a second)"
    return Result("Throughput of 10,000 empty tasks lost to watching", 3, loss, "%", note)


def _past_the_store(address: str, driver: Driver) -> Result:
    """Ray evicts the oldest records meanwhile."""

    def finished() -> int:
        return int(monitor.snapshot().task_groups.query("function == 'many'").finished.sum())

    with ipyray.watch(address) as monitor:
        for _ in range(MANY // 10_000):
            driver.run("ray.get([many.remote() for _ in range(10_000)]) and None")
        with contextlib.suppress(AssertionError):
            eventually(lambda: finished() == MANY, 180)
        name = f"Tasks that are miscounted, of {MANY:,} that ran while watching"
        return Result(name, 1, abs(MANY - finished()), "task")


def _gcs_percent(gcs: psutil.Process, seconds: float) -> float:
    gcs.cpu_percent()
    time.sleep(seconds)
    return float(gcs.cpu_percent())


def _full_store(address: str) -> list[Result]:
    (gcs,) = (x for x in psutil.Process().children(recursive=True) if x.name() == "gcs_server")
    idle, began = _gcs_percent(gcs, 10), time.monotonic()
    with ipyray.watch(address) as monitor:
        eventually(lambda: monitor.snapshot().task_groups.finished.sum() > 0.99 * STORED)
        first, (collector,) = time.monotonic() - began, collectors(os.getpid())
        load = _gcs_percent(gcs, SECONDS) - idle
        results = [
            Result("all are counted after", None, first, "s"),
            Result("load on the head", 5, load, "% of a core"),
            Result("collector memory", 300, collector.memory_info().rss / 1e6, "MB"),
            Result("collector memory at its peak", 300, peak_memory(collector) / 1e6, "MB"),
        ]
    return [x._replace(name=f"With {STORED:,} stored tasks: {x.name}") for x in results]


def measure() -> list[Result]:
    with _cluster() as (cluster, driver):
        address = cluster.address
        return [
            _failure_delay(address, driver),
            _throughput(address, driver),
            _past_the_store(address, driver),
            *_full_store(address),
        ]


if __name__ == "__main__":
    sys.exit(show(measure()))
