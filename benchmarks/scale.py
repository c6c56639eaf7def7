"""A dashboard in JupyterLab, on a simulated GCS of 20, 200 and 2,000 nodes.

python -m benchmarks.scale [NODES ...]
"""

import ast
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import psutil

from benchmarks.measures import Result, show
from benchmarks.simulated import pattern, simulated
from tests.support.lab import Server, Tab, chromium
from tests.support.processes import collectors

SECONDS = 30
PROBE = """
import threading
enough, delays = threading.Event(), []
def probe():
    while began := not enough.is_set() and time.monotonic():
        time.sleep(0.01)
        delays.append(time.monotonic() - began - 0.01)
threading.Thread(target=probe, daemon=True).start()
"""
AGES = """
from ipyray.backends.core.schema import Source
channel, ages, shown = view._channel, [], []
def note(_):
    '''The age of the oldest table that the browser has, just before it gets newer ones.'''
    ages.extend(time.time() - x for x in shown[-1:])
    shown.append(min(x.as_of for x in channel.latest.tables[Source].values() if x.as_of))
channel.observe(note, "heartbeat")
"""
# A frame would load pandas, which pauses the kernel in the user's own cell.
HAS_TASKS = "len(view._channel.latest.tables.by_name.get('task_groups', ())) > 1"
HELD = f"""
worst, until = 0, time.monotonic() + {SECONDS}
while (began := time.monotonic()) < until:
    time.sleep(0.002)
    worst = max(worst, time.monotonic() - began)
print([worst, max(ages)])
"""
# From the event to the end of the frame after the one that it altered.
TIMED = """async (element, text) => {
    const began = performance.now();
    if (text === null) element.click();
    else { element.value = text; element.dispatchEvent(new Event("input", {bubbles: true})); }
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    return performance.now() - began;
}"""


def _answers(tab: Tab, view: Any) -> list[Result]:
    """Each after a pause, so that most meet data that is new."""
    times: dict[str, list[float]] = defaultdict(list)

    def timed(name: str, control: Any, text: str | None = None) -> None:
        tab.page.wait_for_timeout(700)
        times[name].append(control.evaluate(TIMED, text))

    for round_ in range(7):
        timed("the map", view.get_by_role("tab", name="Bundles"))
        for text in (f"rank {round_}", f"pool{round_}", ""):
            timed("a search", view.get_by_role("searchbox"), text)
        for title in ("Usage", "Nodes", "Tasks", "Actors", "Failures", "Waiting"):
            timed(f"the {title} tab", view.get_by_role("tab", name=title))
    return [
        Result(f"{name} answers in", 100, statistics.median(own), "ms", f" (worst {max(own):.0f})")
        for name, own in times.items()
    ]


def peak_memory(process: psutil.Process) -> int:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


def _at(tab: Tab, address: str, nodes: int) -> list[Result]:
    kernel = psutil.Process(int(tab.run("import os, time; os.getpid()")))
    tab.run(PROBE)
    before, began = kernel.memory_info().rss, time.monotonic()
    view = tab.show(f"cluster = ipyray.watch({address!r}); (view := ipyray.dashboard(cluster))")
    view.locator("[data-figure=GPU]", has_text=f"{8 * nodes:,}").wait_for()
    first = time.monotonic() - began
    view.locator("[data-node]").first.wait_for()
    nodes_shown = time.monotonic() - began
    view.locator(".badge").wait_for()
    whole = time.monotonic() - began
    tab.until(lambda: tab.run(HAS_TASKS) == "True")
    with_tasks = time.monotonic() - began
    tab.page.wait_for_timeout(10_000)
    loading = float(tab.run("enough.set(); max(delays)"))
    tab.run(AGES)
    (collector,) = collectors(kernel.pid)
    processes = {"kernel": kernel, "collector": collector}
    for process in processes.values():
        process.cpu_percent()
    tab.page.wait_for_timeout(1000 * SECONDS)
    cpus = {name: process.cpu_percent() for name, process in processes.items()}
    held, age = ast.literal_eval(tab.run(HELD))

    added, peak = (peak_memory(kernel) - before) / 1e6, peak_memory(collector) / 1e6
    results = [
        Result("first picture, the totals", 5, first, "s"),
        Result("with all nodes", None, nodes_shown, "s"),
        Result("with all groups and actors", 6, whole, "s"),
        Result("with all tasks", None, with_tasks, "s"),
        Result("oldest table", 10, age, "s"),
        *(Result(f"{x} CPU", 5 if x == "kernel" else None, cpus[x], "% of a core") for x in cpus),
        Result("kernel held, at worst", 50, 1000 * held, "ms"),
        Result("kernel held while the first reading comes in", 50, 1000 * loading, "ms"),
        Result("kernel memory added, at its peak", None, added, "MB"),
        Result("collector memory, at its peak", None, peak, "MB"),
        Result("both together", 600, added + peak, "MB"),
        *_answers(tab, view),
    ]
    return [x._replace(name=f"Simulated, {nodes:,} nodes: {x.name}") for x in results]


def measure(*sizes: int, replies: Path | None = None) -> list[Result]:
    results = []
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, Server(browser) as lab:
        if replies is None:
            pattern(replies := Path(folder, "replies"))
        for nodes in sizes or (20, 200, 2000):
            with simulated(replies, nodes) as address, lab.notebook() as tab:
                results += _at(tab, address, nodes)
    return results


if __name__ == "__main__":
    sys.exit(show(measure(*map(int, sys.argv[1:]))))
