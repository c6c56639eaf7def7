"""How long the Train tab takes to open in JupyterLab, for a constructed run of 100,000 reports.

python -m benchmarks.train_view
"""

import random
import statistics
import sys
import time
from pathlib import Path

from benchmarks.measures import Result, show
from ipyray.backends.core.row import Row
from ipyray.backends.subjects.train.metrics import MetricStore
from ipyray.backends.subjects.train.report_lines import Report
from tests.support import staged_train
from tests.support.lab import Server, chromium

REPORTS, METRICS, RANKS, ROUNDS = 100_000, 20, 512, 5
SETUP = f"""
import sys; sys.path.append({str(Path(__file__).parents[1])!r})
import ipyray
from benchmarks.train_view import long_run
from tests.support import staged
rows = long_run()
"""
UNTIL_DRAWN = """async tab => {
    const began = performance.now();
    const frame = () => new Promise(requestAnimationFrame);
    tab.click();
    while (!tab.getRootNode().querySelector("[data-metric] path")) await frame();
    await frame();
    return performance.now() - began;
}"""


def long_run() -> list[Row]:
    """A stalled run, whose reports are thinned by the collector's own code."""
    now, store, noise = time.time(), MetricStore("finetune"), random.Random(0)
    for number in range(1, REPORTS + 1):
        values = {f"loss_{x}": noise.random() + 1000 / (number + 99) for x in range(METRICS)}
        when = now - staged_train.STALL - 1800 * (1 - number / REPORTS)
        store.add(2, Report(number, when, None, values))
    rows = [x for x in staged_train.stalled(now, RANKS) if x.table_name != "train_metrics"]
    return [*rows, *store.rows().values()]


def measure() -> list[Result]:
    """Each round has a new dashboard with data of its own, so nothing is cached."""
    times = []
    with chromium() as browser, Server(browser) as lab, lab.notebook(SETUP) as tab:
        for _ in range(ROUNDS):
            view = tab.show(
                "cluster = staged.staged(rows, 2); view = ipyray.dashboard(cluster); view"
            )
            opener = view.get_by_role("tab", name="Train").element_handle()
            tab.page.wait_for_timeout(1000)
            times.append(opener.evaluate(UNTIL_DRAWN))
            tab.run("view.close(); cluster.close()")
    name = f"The Train tab opens, with {REPORTS:,} reports of {METRICS} metrics and {RANKS} ranks"
    return [Result(name, 300, statistics.median(times), "ms", f" (worst {max(times):.0f})")]


if __name__ == "__main__":
    sys.exit(show(measure()))
