"""A job of 10,000 tasks in ipyray, beside Ray's `summarize_tasks` and its Dashboard's job page.

python -m benchmarks.tasks_beside
"""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from typing import Any

import psutil

import ipyray
from benchmarks.beside import against, cluster_with_dashboard, load_during, page_costs
from benchmarks.measures import Result, show
from ipyray._demo.processes import members
from tests.support.driver import Driver
from tests.support.lab import Server, Tab, chromium
from tests.support.processes import collectors

TASKS, SECONDS = 10_000, 30
NODES = """
from ipyray._demo.machines import free_ports
add_node("a", num_cpus=4, include_dashboard=True, dashboard_port=free_ports(1)[0])
"""
START_JOB = f"""
step = ray.remote(lambda: time.sleep(0.02)).options(name="step")
steps = [step.remote() for _ in range({TASKS})]
ray.get_runtime_context().get_job_id()
"""
"""It takes about a minute."""
POLL = """
from ray.util import state
began = time.monotonic()
while (now := time.monotonic()) < began + {seconds}:
    state.summarize_tasks(address={url!r}, raise_on_missing_output=False)
    time.sleep(max(0, now + 1 - time.monotonic()))
"""


@contextlib.contextmanager
def _idle_cluster() -> Iterator[tuple[Any, str]]:
    with cluster_with_dashboard(NODES) as (driver, url):
        driver.run("ray.get([ray.remote(lambda: time.sleep(1)).remote() for _ in range(4)])")
        yield driver, url


def _job_page(browser: Any, driver: Any, url: str, *, with_tasks: bool) -> float:
    """Bytes in the job's first minute."""
    job_id = driver.run("ray.get_runtime_context().get_job_id()")
    tab = Tab(browser, f"{url}/#/jobs/{job_id}")
    if with_tasks:
        tab.page.get_by_text("Task Table").click()
    *sent, _ = page_costs(tab, lambda: driver.run(START_JOB))
    tab.page.context.close()
    return sum(sent)


def _counts(driver: Any, url: str) -> Result:
    """The job has ended, so that the CPU of its tasks does not drown the difference."""
    driver.run("ray.get(steps); time.sleep(5)")
    ray = members(driver.process.pid)
    _, (idle,) = load_during(lambda: time.sleep(SECONDS), ray)
    with ipyray.watch(driver.address) as monitor:
        assert monitor.snapshot().task_groups.finished.sum() >= TASKS
        own = [psutil.Process(), *collectors()]
        _, ours = load_during(lambda: time.sleep(SECONDS), ray, own)
    with Driver(dict(os.environ)) as client:
        client.run(POLL.format(seconds=1, url=url))
        code, process = POLL.format(seconds=SECONDS, url=url), psutil.Process(client.process.pid)
        _, theirs = load_during(lambda: client.run(code), ray, [process])
    name = f"CPU of all processes, keeping {TASKS:,} tasks' counts current"
    return against(name, 1 / 10, sum(ours) - idle, sum(theirs) - idle, "% of a core")


def measure() -> list[Result]:
    """Each page gets a new cluster, so that it sees only its own job's tasks."""
    with chromium() as browser:
        with Server(browser) as lab, _idle_cluster() as (driver, url), lab.notebook() as tab:
            view = tab.show(f"ipyray.dashboard({driver.address!r})")
            view.get_by_role("tab", name="Tasks").click()
            kernel = psutil.Process(int(tab.run("import os; os.getpid()")))
            (ours, *_), (kernel_load,) = load_during(
                lambda: page_costs(tab, lambda: driver.run(START_JOB)), [kernel]
            )
        with _idle_cluster() as (driver, url):
            with_tasks = _job_page(browser, driver, url, with_tasks=True)
        with _idle_cluster() as (driver, url):
            as_opened = _job_page(browser, driver, url, with_tasks=False)
            counts = _counts(driver, url)
    name = f"To the browser during {TASKS:,} tasks"
    return [
        counts,
        against(f"{name}; Ray's page as it opens", 1 / 10, ours / 1e6, as_opened / 1e6, "MB"),
        against(f"{name}; with its task table", 1 / 10, ours / 1e6, with_tasks / 1e6, "MB"),
        Result("Kernel CPU during that job", 1, kernel_load, "% of a core"),
    ]


if __name__ == "__main__":
    sys.exit(show(measure()))
