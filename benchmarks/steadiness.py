"""`explain()` while work comes and goes. Alone: python -m benchmarks.steadiness [SECONDS] [http]"""

import contextlib
import os
import sys
import tempfile
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any
from unittest import mock

from benchmarks.measures import Result, show
from ipyray._demo.head import isolated_environment
from tests.support.fronts import forward
from tests.support.nodes import cluster_driver

SOON = 3.0
"""Seconds. Work that starts by itself within these should have been given no fix."""
NODES = """
add_node("a", num_cpus=4, num_gpus=2, resources={"slot": 4}, include_dashboard=True)
add_node("b", num_cpus=4, num_gpus=2)
"""
WORK = """
import random, threading
started, stop = {}, threading.Event()
nap = ray.remote(lambda seconds: time.sleep(seconds))

def groups(draw):
    while not stop.is_set():
        size = {"CPU": draw.choice([1, 2]), "GPU": draw.choice([0, 1, 1])}
        group = placement_group([size] * draw.randint(1, 2), draw.choice(["PACK", "STRICT_PACK"]))
        if group.wait(20):
            started[group.id.hex()] = time.time()
            time.sleep(draw.uniform(0.5, 6))
        remove_placement_group(group)

def actors(draw):
    while not stop.is_set():
        size = {"num_cpus": draw.choice([1, 2]), "num_gpus": draw.choice([0, 1])}
        one = holder(name=str(draw.random()), **size)
        if ray.wait([one.gpus.remote()], timeout=20)[0]:
            started[one._actor_id.hex()] = time.time()
            time.sleep(draw.uniform(0.5, 6))
        ray.kill(one)

def tasks(draw):
    while not stop.is_set():
        ray.get([nap.remote(draw.uniform(0.05, 0.5)) for _ in range(draw.randint(1, 30))])
        time.sleep(draw.uniform(0, 3))

def read(monitor, seconds):
    until, found = time.time() + seconds, []
    while time.time() < until:
        found.append((time.time(), ipyray.explain(monitor).to_dict("records")))
        time.sleep(1)
    return found

def churn(monitor, seconds):
    kinds = [groups] * 4 + [actors] * 3 + [tasks]
    threads = [threading.Thread(target=x, args=[random.Random(n)]) for n, x in enumerate(kinds)]
    [thread.start() for thread in threads]
    found = read(monitor, seconds)
    stop.set()
    [thread.join() for thread in threads]
    return found, started

def backlog(monitor, seconds):
    options = {"num_cpus": 0, "resources": {"slot": 1}}
    queued = [nap.options(**options).remote(0.2) for _ in range(int(25 * seconds) + 200)]
    return read(monitor, seconds)
"""
Readings = list[tuple[float, list[dict[str, Any]]]]


def _churn(readings: Readings, started: dict[str, float]) -> list[Result]:
    rows = [(when, row) for when, found in readings for row in found]
    unknown = Counter(row["message"] for _, row in rows if row["reason"] == "unknown")
    for message, many in unknown.most_common():
        print(f"{many} unknown: {message}", file=sys.stderr)

    def starts_soon(when: float, row: dict[str, Any]) -> bool:
        key = row["actor_id" if row["kind"] == "actor" else "placement_group_id"]
        return row["kind"] == "task" or started.get(key, float("inf")) < when + SOON

    needless = sum(isinstance(x["fix"], str) and starts_soon(when, x) for when, x in rows)
    reasons = Counter(row["reason"] for _, row in rows)
    note = f" ({unknown.total()} of {len(rows)}; {dict(reasons)})"
    return [
        Result(
            "Rows that are `unknown` under churn", 2, 100 * unknown.total() / len(rows), "%", note
        ),
        Result("Fixes for work that starts by itself within 3 s", 1, needless, "rows", ""),
    ]


def _backlog(readings: Readings) -> Result:
    reasons = [row["reason"] for _, found in readings for row in found]
    flips = sum(a != b for a, b in pairwise(reasons))
    note = f" (in {len(reasons)} readings: {dict(Counter(reasons))})"
    return Result("Changes of reason for a backlog of tasks", 1, flips, "times", note)


def measure(seconds: float = 180, *, http: bool = False) -> list[Result]:
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        stack.enter_context(mock.patch.dict(os.environ, isolated_environment(home), clear=True))
        driver = stack.enter_context(cluster_driver(NODES))
        address = None
        if http:
            address = f"http://{stack.enter_context(forward(driver.run('cluster.webui_url')))}"
        driver.run(f"{WORK}\nmonitor = ipyray.watch({address!r}); monitor.snapshot(); None")
        time.sleep(2)
        results = _churn(*driver.run(f"churn(monitor, {seconds})"))
        return [*results, _backlog(driver.run(f"time.sleep(6); backlog(monitor, {seconds / 2})"))]


if __name__ == "__main__":
    sys.exit(show(measure(*map(float, sys.argv[1:2]), http="http" in sys.argv)))
