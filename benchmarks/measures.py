import random
import statistics
import subprocess
import sys
import time
from typing import Any, NamedTuple

import psutil

import ipyray
from tests.support.driver import Driver
from tests.support.lab import Server, Tab, chromium
from tests.support.processes import collectors

WATCHED_SECONDS = 180
CHANGES = 30


class Result(NamedTuple):
    name: str
    goal: float | None
    value: float
    unit: str
    note: str = ""


def show(results: list[Result]) -> bool:
    """Returns whether a goal is missed."""
    print("| Measure | Goal | Measured |\n|---|--:|--:|")
    for name, goal, value, unit, note in results:
        limit = "none" if goal is None else f"under {goal:g} {unit}"
        print(f"| {name} | {limit} | {value:.3g} {unit}{note} |")
    return any(result.goal is not None and result.value >= result.goal for result in results)


def import_cost() -> Result:
    script = "import time; t = time.process_time(); import ipyray; print(time.process_time() - t)"
    runs = [float(subprocess.check_output([sys.executable, "-I", "-c", script])) for _ in range(15)]
    return Result("CPU of `import ipyray`", 50, 1000 * statistics.median(runs), "ms")


def running_costs(tab: Tab) -> list[Result]:
    """Over the demo's busiest minutes: its launches and its Train run."""
    kernel = psutil.Process(int(tab.run("import os; os.getpid()")))
    (collector,) = collectors(kernel.pid)
    kernel.cpu_percent()
    collector.cpu_percent()
    sizes = []
    for _ in range(WATCHED_SECONDS):
        tab.page.wait_for_timeout(1000)
        sizes.append(collector.memory_info().rss)
    return [
        Result("Kernel CPU, dashboard open", 1, kernel.cpu_percent(), "% of a core"),
        Result("Collector CPU", None, collector.cpu_percent(), "% of a core"),
        Result("Collector memory, peak resident", 150, max(sizes) / 1e6, "MB"),
    ]


def latency(tab: Tab, view: Any, demo: Any) -> Result:
    """From asking Ray for a change to its text being in the page."""
    reading, pauses, delays = view.locator("[data-chart=simulator] .reading"), random.Random(0), []
    with Driver(demo._cluster.environment) as driver:
        driver.run(f"ray.init({demo.address!r}, log_to_driver=False); None")
        steps = [
            ("group = placement_group([{'simulator': 1}]); group.wait(30)", "3 reserved"),
            ("remove_placement_group(group)", "2 reserved"),
        ]
        for code, text in steps * (CHANGES // 2):
            tab.page.wait_for_timeout(1000 * pauses.random())
            began = time.monotonic()
            driver.run(code)
            while text not in reading.inner_text():
                assert time.monotonic() - began < 60, f"{text} never appeared"
                tab.page.wait_for_timeout(10)
            delays.append(time.monotonic() - began)
    note = f" (median {statistics.median(delays):.2g} s)"
    return Result(f"From a change to the screen, worst of {CHANGES}", 2, max(delays), "s", note)


def measure() -> list[Result]:
    with (
        chromium() as browser,
        Server(browser) as lab,
        lab.notebook() as tab,
        ipyray.demo(quiet=True) as demo,
    ):
        view = tab.show(f"ipyray.dashboard({demo.address!r})")
        return [import_cost(), *running_costs(tab), latency(tab, view, demo)]


if __name__ == "__main__":
    sys.exit(show(measure()))
