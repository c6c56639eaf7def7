"""Churn, tasks, failures and random faults on a real cluster, with a dashboard open.

python -m benchmarks.soak [MINUTES]
"""

import ast
import contextlib
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import psutil

from benchmarks.measures import Result, show
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import MachineType, Plan
from tests.support.driver import Driver
from tests.support.lab import Server, Tab, chromium
from tests.support.processes import collectors, frozen, of_ray

PLAN = Plan(
    name="soak",
    head={"CPU": 8, "GPU": 4},
    types={"gpu": MachineType(resources={"CPU": 4, "GPU": 4}, min_nodes=1, max_nodes=1)},
    # Or a GCS that thaws would declare every node dead, the head too.
    variables={"RAY_health_check_timeout_ms": "20000"},
)
# Enough tasks run and fail to fill their bounded lists within the first half hour.
CHURN = """
import os, random
draw, made = random.Random(0), []
os.environ["RAY_IGNORE_UNHANDLED_ERRORS"] = "1"

@ray.remote(num_cpus=0.5, max_retries=1)
def work(seconds, luck):
    time.sleep(seconds)
    if luck < 0.07:
        raise ValueError(f"Row {luck} is bad.")
    if luck > 0.9993:
        os._exit(1)

def churn():
    for _ in range(150):
        work.remote(draw.uniform(0, 0.05), draw.random())
    if len(made) > 5:
        group, actor = made.pop(draw.randrange(len(made)))
        ray.kill(actor), remove_placement_group(group)
    group = placement_group([{"GPU": draw.choice([0.5, 1, 2])}] * draw.randint(1, 3))
    made.append((group, holder(group, num_gpus=0.5)))

def truth():
    groups = {k: x for k, x in ray.util.placement_group_table().items() if x["state"] != "REMOVED"}
    actors = {k: x["State"] for k, x in ray._private.state.actors().items()}
    # `ray.available_resources()` is the scheduler's estimate, which can stay too low for minutes.
    held = sum(
        x["bundles"][index]["GPU"]
        for x in groups.values() for index, node in x["bundles_to_node_id"].items() if node
    )
    return [
        {k: x["state"] for k, x in groups.items()},
        {k: x for k, x in actors.items() if x != "DEAD"},
        {x["NodeID"] for x in ray.nodes() if x["Alive"]},
        ray.cluster_resources()["GPU"] - held,
    ]
"""
OURS = """
import pathlib, threading, time

def report(path=pathlib.Path({path!r})):
    '''Through a file, since a cell for each question would make the page grow.'''
    while True:
        snap = cluster.snapshot()
        groups, actors = snap.placement_groups, snap.actors.query("state != 'DEAD'")
        path.with_suffix(".new").write_text(repr([
            dict(zip(groups.placement_group_id, groups.state)),
            dict(zip(actors.actor_id, actors.state)),
            set(snap.nodes.query("state == 'ALIVE'").node_id),
            float(snap.resources.set_index("resource").free.get("GPU", 0)),
        ]))
        path.with_suffix(".new").replace(path)
        time.sleep(1)

threading.Thread(target=report, daemon=True).start()
"""
Fault = Callable[[], contextlib.AbstractContextManager[Any]]


def _faults(cluster: LocalCluster, kernel: psutil.Process) -> dict[str, tuple[Fault, str]]:
    """Each with the words by which the view tells of it."""

    @contextlib.contextmanager
    def killed_collector() -> Iterator[None]:
        collectors(kernel.pid)[0].kill()
        yield

    return {
        "frozen GCS": (lambda: frozen(of_ray(cluster, "gcs_server")), "has not answered"),
        "hanging dashboard": (lambda: frozen(of_ray(cluster, "dashboard.py")), "Physical use is"),
        "killed collector": (killed_collector, "collector process ended"),
    }


def _harm(cluster: LocalCluster, driver: Driver, draw: random.Random) -> None:
    workers = driver.run("[x['NodeID'] for x in ray.nodes() if x['Alive']]")
    head = driver.run("ray.get_runtime_context().get_node_id()")
    if draw.random() < 0.5:
        (cluster.folder / "ray/session_latest/logs/monitor.log").write_text("")
    elif nodes := [node for node in workers if node != head]:
        with contextlib.suppress(ValueError):  # it has been killed, and Ray has yet to notice
            of_ray(cluster, f"--node_id={nodes[0]}").kill()


def _sizes(tools: Any, kernel: psutil.Process) -> dict[str, float]:
    tools.send("HeapProfiler.collectGarbage")
    return {
        "kernel": kernel.memory_info().rss,
        "collector": max((x.memory_info().rss for x in collectors(kernel.pid)), default=0),
        "browser's heap": tools.send("Runtime.getHeapUsage")["usedSize"],
    }


def _soak(tab: Tab, cluster: LocalCluster, driver: Driver, seconds: float) -> list[Result]:
    view = tab.show(f"cluster = ipyray.watch({cluster.address!r}); ipyray.dashboard(cluster)")
    ours = cluster.folder / "frames"
    tab.run(f"cluster.snapshot().nodes\n{OURS.format(path=str(ours))}")

    def agree() -> bool:
        pairs = zip(ast.literal_eval(ours.read_text()), driver.run("truth()"), strict=True)
        assert not (unlike := [(x, y) for x, y in pairs if x != y]), f"Ours, and Ray's: {unlike}"
        return True

    kernel, draw = psutil.Process(int(tab.run("import os; os.getpid()"))), random.Random(0)
    tools, faults = tab.page.context.new_cdp_session(tab.page), _faults(cluster, kernel)
    tabs = view.get_by_role("tablist").first.get_by_role("tab")
    began, delays, sizes = time.monotonic(), defaultdict(list), []
    while (part := (time.monotonic() - began) / seconds) < 1:
        for _ in range(10):
            driver.run("churn()")
            tabs.nth(draw.randrange(tabs.count())).click()
            tab.page.wait_for_timeout(draw.uniform(1000, 4000))
        tab.until(agree, 60)
        view.get_by_role("tab", name="Usage").click()
        sizes.append((part, _sizes(tools, kernel)))
        # A new collector starts small, which would hide its growth.
        name = draw.choice([*list(faults)[: 3 if part < 0.05 else 2], ""])
        if not name:
            _harm(cluster, driver, draw)
            continue
        fault, words = faults[name]
        with fault():
            struck = time.monotonic()
            while words not in view.locator(".notices").inner_text():
                assert time.monotonic() - struck < 20, f"The view did not tell of a {name}."
                tab.page.wait_for_timeout(20)
            delays[name].append(time.monotonic() - struck)
    tab.until(agree)
    assert not [text for text in tab.errors if "ipyray" in text or "Error" in text], tab.errors

    def least(name: str, first: float, last: float) -> float:
        """Memory jumps by a table's size and back, so a median would depend on luck."""
        return min(x[name] for at, x in sizes if first <= at <= last) / 1e6

    results = [
        Result(f"Soak: a {name} is on screen, worst of {len(own)}", 5, max(own), "s")
        for name, own in delays.items()
    ]
    for name in sizes[0][1]:
        early, late = least(name, 0.25, 0.33), least(name, 0.92, 1)
        peak = max(x[name] for _, x in sizes) / 1e6
        note = f" ({early:.0f} to {late:.0f} MB, and at most {peak:.0f})"
        results.append(
            Result(f"Soak: growth of the {name}", 5, 100 * (late / early - 1), "%", note)
        )
    return results


def measure(minutes: float = 120) -> list[Result]:
    """It raises unless the frames equal Ray's own answers before each fault, and at the end."""
    with contextlib.ExitStack() as stack:
        cluster = stack.enter_context(LocalCluster(PLAN))
        driver = stack.enter_context(Driver(cluster.environment))
        driver.run(f"ray.init({cluster.address!r}, log_to_driver=False)\n{CHURN}")
        lab = stack.enter_context(Server(stack.enter_context(chromium())))
        return _soak(stack.enter_context(lab.notebook()), cluster, driver, 60 * minutes)


if __name__ == "__main__":
    sys.exit(show(measure(*map(float, sys.argv[1:]))))
