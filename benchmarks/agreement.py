"""`will_fit` against Ray's own scheduler. Alone: python -m benchmarks.agreement [REQUESTS]"""

import contextlib
import os
import random
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from unittest import mock

import ipyray
from benchmarks.measures import Result, show
from ipyray._demo.head import isolated_environment
from ipyray.backends.scheduling.requests import STRATEGIES
from tests.support.nodes import cluster_driver
from tests.support.waiting import soon

PER_LOAD = 50
NODES = """
add_node("a", num_cpus=8, include_dashboard=False)
add_node("b", num_cpus=6, num_gpus=4)
add_node("c", num_cpus=12, num_gpus=2, resources={"disk": 2})
add_node("d", num_cpus=3, num_gpus=1, resources={"disk": 1})

def ask(bundles, strategy, selectors=None):
    '''Ray retries at growing intervals, and has tried several times within half a second.'''
    group = placement_group(bundles, strategy, bundle_label_selector=selectors)
    until = time.monotonic() + 0.5
    while time.monotonic() < until:
        if ray.util.placement_group_table(group)["state"] == "CREATED":
            return group
        time.sleep(0.01)
    remove_placement_group(group)

def counted():
    return {k: x for k, x in ray.available_resources().items() if k in ("CPU", "GPU", "disk")}

def placed(*request):
    if group := ask(*request):
        remove_placement_group(group)
        time.sleep(0.25)  # until the scheduler has heard that the resources are back
    return bool(group)
"""
Request = tuple[list[dict[str, float]], str, list[dict[str, str]] | None]


def _bundle(draw: random.Random) -> dict[str, float]:
    bundle: dict[str, float] = {"CPU": draw.choice([0.5, 1, 1, 2, 3, 4])}
    if draw.random() < 0.5:
        bundle["GPU"] = draw.choice([0.25, 0.5, 0.6, 1, 1, 1, 2])
    return bundle | ({"disk": 0.5} if draw.random() < 0.1 else {})


def _request(draw: random.Random) -> Request:
    """Three in ten have unlike bundles, and one in ten has labels."""
    size = draw.choice([1, 2, 2, 3, 4, 6])
    unlike = draw.random() < 0.3
    bundles = [_bundle(draw) for _ in range(size)] if unlike else [_bundle(draw)] * size
    rule = {"name": draw.choice(["b", "!b", "in(a,c)", "!in(a,d)"])}
    return bundles, draw.choice(STRATEGIES), [rule] * size if draw.random() < 0.1 else None


def _loaded(driver: Any, monitor: ipyray.Monitor, draw: random.Random) -> ipyray.Snapshot:
    driver.run("remove_all_groups(); time.sleep(0.5)")
    load = [
        ([_bundle(draw)], "PACK", [{"name": draw.choice("abcd")}])
        for _ in range(draw.randint(2, 8))
    ]
    made = driver.run(f"[group.id.hex() for one in {load} if (group := ask(*one))]")
    time.sleep(2)  # Ray's totals lag its list of groups

    @soon(monitor)
    def snap(snap: ipyray.Snapshot) -> None:
        assert set(snap.placement_groups.placement_group_id) == set(made)

    return snap


def measure(requests: int = 500) -> Result:
    draw, differences, unknown, fitting = random.Random(0), 0, 0, 0
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        stack.enter_context(mock.patch.dict(os.environ, isolated_environment(home), clear=True))
        driver = stack.enter_context(cluster_driver(NODES))
        monitor = stack.enter_context(ipyray.watch(driver.address, interval=0.2))
        for number in range(requests):
            if number % PER_LOAD == 0:
                snap = _loaded(driver, monitor, draw)
            bundles, strategy, selectors = request = _request(draw)
            verdict = ipyray.will_fit(
                bundles, strategy, cluster=snap, bundle_label_selector=selectors
            )
            fitting += (by_ray := driver.run(f"placed{request}"))
            if verdict.reason == "unknown":
                unknown += 1
            elif by_ray != bool(verdict):
                differences += 1
                again = driver.run(f"time.sleep(2); placed{request}")
                free = snap.node_resources.query("resource in ['CPU', 'GPU', 'disk']").merge(
                    snap.nodes
                )
                state = free.pivot_table("free", "name", "resource").to_dict("index")
                print(
                    f"{number}: Ray {by_ray} then {again}; {verdict.message}",
                    f"\n  {request}\n  {state}\n  Ray's scheduler counts {driver.run('counted()')}",
                    file=sys.stderr,
                )
    known = requests - unknown
    note = f" ({differences} of {known}, and {unknown} more are `unknown`; Ray placed {fitting})"
    return Result(
        "`will_fit` differs from Ray's scheduler", 1, 100 * differences / known, "%", note
    )


if __name__ == "__main__":
    sys.exit(show([measure(*map(int, sys.argv[1:]))]))
