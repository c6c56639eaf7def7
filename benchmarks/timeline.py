"""Pan and zoom of the Tasks view in JupyterLab, with 50,000 constructed tasks.

python -m benchmarks.timeline
"""

import statistics
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from benchmarks.measures import Result, show
from benchmarks.scale import TIMED
from tests.support.lab import Server, Tab, chromium

TASKS = 50_000
ROUNDS = 7
SHAPES = [(64, 4), (2_000, 2_000)]
"""The numbers of workers and of functions."""
SETUP = f"""
import sys, time; sys.path.append({str(Path(__file__).parents[1])!r})
import ipyray
from tests.support import staged, staged_tasks
"""
MOVES = {
    "Zoom in": "a zoom",
    "Earlier": "a pan",
    "Later": "a pan",
    "Zoom out": "a zoom back to all tasks",
}


def _at(tab: Tab, workers: int, functions: int) -> list[Result]:
    rows = f"staged_tasks.crowd(time.time(), {TASKS}, {workers}, {functions})"
    view = tab.show(f"ipyray.Tasks(staged.staged({rows}, interval=2))")
    view.locator("canvas").wait_for()
    times: dict[str, list[float]] = defaultdict(list)
    cpus: dict[str, list[float]] = defaultdict(list)
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu() -> float:
        """Milliseconds of the page's main thread. Other load on the machine does not count."""
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(x["value"] for x in metrics if x["name"] == "TaskDuration"))

    def timed(name: str, control: Any) -> None:
        tab.page.wait_for_timeout(400)
        element, before = control.element_handle(), cpu()
        times[name].append(element.evaluate(TIMED, None))
        cpus[name].append(cpu() - before)

    for _ in range(ROUNDS):
        for button, name in MOVES.items():
            timed(name, view.get_by_role("button", name=button, exact=True))
        for _ in ("on", "off"):
            timed("selecting a function", view.locator("[data-function] button").first)
    shape = f"{TASKS:,} tasks of {functions:,} functions on {workers:,} workers"
    results = []
    for name, own in times.items():
        note = f" (worst {max(own):.0f}; CPU {statistics.median(cpus[name]):.0f})"
        results.append(Result(f"{shape}: {name}", 100, statistics.median(own), "ms", note))
    return results


def measure() -> list[Result]:
    results = []
    with chromium() as browser, Server(browser) as lab:
        for workers, functions in SHAPES:
            with lab.notebook(SETUP) as tab:
                results += _at(tab, workers, functions)
    return results


if __name__ == "__main__":
    sys.exit(show(measure()))
