"""ipyray beside Ray's own state API and Dashboard, in one run on one real cluster.

python -m benchmarks.beside [browser | head]
"""

import contextlib
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import psutil

import ipyray
from benchmarks.measures import Result, show
from ipyray._demo.head import isolated_environment
from ipyray._demo.processes import members
from ipyray.backends.subjects.placement.schema import PlacementGroup
from tests.support.driver import Driver
from tests.support.fronts import forward
from tests.support.lab import Server, Tab, chromium
from tests.support.nodes import cluster_driver
from tests.support.processes import collectors

SECONDS, GROUPS, REMOVED, NOTEBOOKS = 30, 1000, 10_000, 5
NODES = """
from ipyray._demo.machines import free_ports
add_node("a", num_cpus=8, num_gpus=4, include_dashboard=True, dashboard_port=free_ports(1)[0])
add_node("b", num_cpus=8, num_gpus=4)
add_node("c", num_cpus=8, num_gpus=4)
"""
POLL = """
from ray.util import state
began, ages, last = time.monotonic(), [], time.monotonic()
while (now := time.monotonic()) < began + {seconds}:
    for read in (state.list_nodes, state.list_actors, state.list_placement_groups):
        read(address={url!r}, detail=True, limit=10_000, raise_on_missing_output=False)
    ages.append(time.monotonic() - last)
    last = now
    time.sleep(max(0, now + 1 - time.monotonic()))
max(ages)
"""
CHURN = """
import threading
enough = threading.Event()
def churn():
    while not enough.wait(1):
        for _ in range(len(live) // 100):
            remove_placement_group(live.pop(0))
            live.append(placement_group([{"CPU": 0.01}] * 2))
threading.Thread(target=churn).start()
"""


def _cpu(processes: Iterable[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with contextlib.suppress(psutil.Error):
            total += sum(process.cpu_times()[:2])
    return total


def load_during(work: Callable[[], Any], *parts: list[psutil.Process]) -> tuple[Any, list[float]]:
    """Percent of a core, for each set of processes."""
    began, before = time.monotonic(), list(map(_cpu, parts))
    result = work()
    seconds = time.monotonic() - began
    return result, [100 * (_cpu(x) - was) / seconds for x, was in zip(parts, before, strict=True)]


def page_costs(tab: Tab, start: Callable[[], object] = lambda: None) -> tuple[float, float, float]:
    """In a minute: bytes over WebSockets and over HTTP, and seconds of the main thread's CPU."""
    traffic: list[int] = []
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.on("Network.loadingFinished", lambda x: traffic.append(x["encodedDataLength"]))
    tools.send("Network.enable")
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return float(next(x["value"] for x in metrics if x["name"] == "ThreadTime"))

    tab.page.wait_for_timeout(5000)
    traffic.clear()
    tab.frames.clear()
    before, until = spent(), time.monotonic() + 60
    start()
    tab.page.wait_for_timeout(1000 * (until - time.monotonic()))
    return sum(tab.frames), sum(traffic), spent() - before


def _await(element: Any) -> None:
    """Playwright's own waiting looks ever more seldom, up to every half second."""
    until = time.monotonic() + 60
    while not element.count():
        assert time.monotonic() < until, element
        time.sleep(0.02)


def _first_figures(tab: Tab, code: str) -> float:
    index = tab.add(f"{code}ipyray.dashboard(cluster)")
    began = time.monotonic()
    tab.start(index)
    _await(tab.cell(index).locator("[data-figure=GPU]", has_text="of 12"))
    return time.monotonic() - began


def _in_the_browser(address: str, url: str) -> list[Result]:
    with chromium() as browser:
        theirs = []
        for round_ in range(3):
            tab, began = Tab(browser, "about:blank"), time.monotonic()
            tab.page.goto(f"{url}/#/cluster", wait_until="commit")
            _await(tab.page.locator("tbody tr", has_text="ALIVE"))
            theirs.append(time.monotonic() - began)
            if round_ == 2:
                *their_bytes, their_cpu = page_costs(tab)
            tab.page.context.close()
        times: dict[str, list[float]] = defaultdict(list)
        start = f"cluster = ipyray.watch({address!r}); "
        with Server(browser) as lab:
            for _ in range(3):
                with lab.notebook() as tab:
                    times["cold"].append(_first_figures(tab, start))
                    times["again"].append(_first_figures(tab, ""))
                with lab.notebook() as tab:
                    tab.run(f"{start}cluster.snapshot()")
                    times["warm"].append(_first_figures(tab, ""))
            with lab.notebook() as tab:
                tab.show(f"{start}ipyray.dashboard(cluster)")
                kernel = psutil.Process(int(tab.run("import os; os.getpid()")))
                (our_bytes, labs, our_cpu), (load,) = load_during(lambda: page_costs(tab), [kernel])
    base, ours = statistics.median(theirs), {k: statistics.median(x) for k, x in times.items()}
    return [
        against("First figures, monitor running", 1 / 3, ours["warm"], base, "s"),
        against("The same, for a further view", 1 / 3, ours["again"], base, "s"),
        against("First figures, from cold", 1, ours["cold"], base, "s"),
        against(
            "To the browser in a minute",
            1 / 50,
            our_bytes / 1e6,
            sum(their_bytes) / 1e6,
            "MB",
            f"; JupyterLab itself polls {labs / 1e6:.2g} MB",
        ),
        against("Browser CPU in a minute", 1 / 2, our_cpu, their_cpu, "s"),
        Result("Kernel CPU, dashboard open", 1, load, "% of a core"),
    ]


def against(
    name: str, goal: float, ours: float, theirs: float, unit: str, more: str = ""
) -> Result:
    return Result(
        name,
        100 * goal,
        100 * ours / theirs,
        "%",
        f" ({ours:.3g} against {theirs:.3g} {unit}{more})",
    )


def _load(ray: list[psutil.Process]) -> float:
    return load_during(lambda: time.sleep(SECONDS), ray)[1][0]


def _watching(
    address: str, ray: list[psutil.Process], changing: int = 0
) -> tuple[float, float, float]:
    """The age of the nodes' amounts at worst, and the load of Ray's processes and of ours."""
    with ipyray.watch(address) as monitor:
        assert abs(len(monitor.snapshot()._tables[PlacementGroup]) - GROUPS) <= 2 * changing
        time.sleep(15)

        def ages() -> float:
            found = []
            for _ in range(4 * SECONDS):
                found.append(time.time() - (monitor._watcher.latest.tables.read_at or 0))
                time.sleep(0.25)
            return max(found)

        age, loads = load_during(ages, ray, [psutil.Process(), *collectors()])
    return age, *loads  # type: ignore[return-value]


def _all_processes(
    what: str, goal: float, address: str, url: str, ray: list[psutil.Process], changing: int = 0
) -> list[Result]:
    """Ray's own load drifts, so it is measured before, between and after the two sides."""
    before = _load(ray)
    age, head, own = _watching(address, ray, changing)
    between = _load(ray)
    with Driver(dict(os.environ)) as client:
        client.run(POLL.format(seconds=2, url=url))
        code, process = POLL.format(seconds=SECONDS, url=url), psutil.Process(client.process.pid)
        their_age, loads = load_during(lambda: client.run(code), ray, [process])
    ages = f"; data at most {age:.1f} and {their_age:.1f} s old"
    idle = (before + between) / 2
    ours, theirs = head - idle + own, sum(loads) - (between + _load(ray)) / 2
    note = f" (on top of {idle:.3g}%)"
    return [
        against(f"CPU of all processes, {what}", goal, ours, theirs, "% of a core", ages),
        Result(f"Load on the head, {what}", 5, head - idle, "% of a core", note),
    ]


def _several_notebooks(what: str, address: str, ray: list[psutil.Process]) -> Result:
    """Each is a process with a collector of its own."""
    idle = _load(ray)
    with contextlib.ExitStack() as stack:
        for _ in range(NOTEBOOKS):
            notebook = stack.enter_context(Driver(dict(os.environ)))
            notebook.run(f"cluster = ipyray.watch({address!r}); cluster.snapshot(); None")
        time.sleep(8)
        load = _load(ray) - idle
    return Result(f"Load on the head, {NOTEBOOKS} notebooks, {what}", 10, load, "% of a core")


def _on_the_head(driver: Any, url: str) -> list[Result]:
    address, ray = driver.address, members(driver.process.pid)
    results = [_several_notebooks("no groups", address, ray)]
    driver.run(f"""
        live = []
        for _ in range({GROUPS} // 50):
            live += [placement_group([{{"CPU": 0.01}}] * 2) for _ in range(50)]
            assert live[-1].wait(300)
        time.sleep(10)
    """)
    results += _all_processes(f"{GROUPS:,} standing groups", 1 / 10, address, url, ray)
    results.append(_several_notebooks(f"{GROUPS:,} groups", address, ray))
    driver.run(CHURN)
    results += _all_processes(
        "1% of them changing each second", 1 / 5, address, url, ray, GROUPS // 100
    )
    driver.run("enough.set()")
    driver.run(f"""
        for _ in range({REMOVED}):
            remove_placement_group(placement_group([{{"none": 1}}]))
        time.sleep(10)
    """)
    idle = _load(ray)
    age, head, _ = _watching(address, ray)
    with forward(url) as place, ipyray.watch(f"http://{place}") as far:
        far._watcher.settled(60)
        seen = len(far.snapshot().placement_groups)
    note = f" (data at most {age:.1f} s old; all {GROUPS:,} seen, and {seen:,} over HTTP)"
    return [
        *results,
        Result(f"The same behind {REMOVED:,} removed", 5, head - idle, "% of a core", note),
    ]


@contextlib.contextmanager
def cluster_with_dashboard(nodes: str) -> Iterator[tuple[Any, str]]:
    """Its driver, and the URL of its dashboard."""
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        stack.enter_context(mock.patch.dict(os.environ, isolated_environment(home), clear=True))
        driver = stack.enter_context(cluster_driver(nodes))
        yield driver, "http://" + driver.run("cluster.head_node.webui_url")


def measure(part: str = "both") -> list[Result]:
    with cluster_with_dashboard(NODES) as (driver, url):
        driver.run("held = [holder() for _ in range(10)]; ray.get([x.gpus.remote() for x in held])")
        results = [] if part == "head" else _in_the_browser(driver.address, url)
        return results if part == "browser" else [*results, *_on_the_head(driver, url)]


if __name__ == "__main__":
    sys.exit(show(measure(*sys.argv[1:])))
