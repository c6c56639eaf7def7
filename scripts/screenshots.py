"""Take the pictures of the README and docs from real clusters, in real JupyterLab."""

import os
import tempfile
from pathlib import Path
from unittest import mock

import ipyray
from ipyray._demo.head import isolated_environment
from tests.support.lab import Server, chromium
from tests.support.nodes import cluster_driver

IMAGES = Path(__file__).parents[1] / "docs" / "images"
FONT = ".ipyray { --jp-ui-font-family: Inter, sans-serif }"

POOL = """
pool = ipyray.ResourcePool([4], max_colocate_count=2, name="actor").create(quiet=True)
kind = ray.remote(type("Learner", (), {}))
learners = [kind.options(**pool.options(rank)).remote() for rank in range(4)]
pool
"""


NODES = """
add_node("head", num_cpus=0, resources={"model": 1}, dashboard_port=free_ports(1)[0])
workers = [add_node(name, num_cpus=4) for name in "abc"]
"""
START_PIPELINE = f"""
import subprocess, sys
script = {str(Path(__file__).with_name("pipeline.py"))!r}
job = subprocess.Popen([sys.executable, script, cluster.address])
"""


def of_a_pipeline(lab: Server) -> None:
    """Tasks and Failures, on three nodes of which one is killed."""
    with (
        lab.notebook(width=1160, scale=1.5) as tab,
        tempfile.TemporaryDirectory(dir="/tmp") as home,
        mock.patch.dict(os.environ, isolated_environment(Path(home)), clear=True),
        cluster_driver(NODES) as driver,
    ):
        view = tab.show(f"ipyray.dashboard({driver.address!r})")
        tab.page.add_style_tag(content=FONT + ".ipyray { --ipyray-height: 800px }")
        driver.run(START_PIPELINE)
        view.get_by_role("tab", name="Tasks").click()
        view.locator("[data-function=preprocess] [data-count=failed]", has_text="37").wait_for()
        driver.run("cluster.remove_node(workers[-1], allow_graceful=False)")
        view.locator("[data-lost]").wait_for()
        tab.page.wait_for_timeout(8000)
        view.locator("[data-panel=notable] [data-task]").first.click()
        view.locator("[data-panel=task] .log pre").wait_for()
        tab.page.mouse.move(0, 0)
        view.screenshot(path=IMAGES / "tasks.png")
        view.get_by_role("tab", name="Failures").click()
        view.locator("[data-failure=preprocess] .failure-line").click()
        view.locator("[data-panel=failure] .log pre").wait_for()
        tab.page.mouse.move(0, 0)
        view.screenshot(path=IMAGES / "failures.png")


def of_the_demo(lab: Server) -> None:
    with lab.notebook(width=1160, scale=1.5) as tab, ipyray.demo() as demo:
        view = tab.show(f"ipyray.dashboard({demo.address!r})")
        tab.page.add_style_tag(content=FONT + ".ipyray { --ipyray-height: 800px }")

        def take(title: str, ready: str, click: str | None = None) -> None:
            view.get_by_role("tab", name=title).click()
            view.locator(ready).first.wait_for(timeout=300_000)
            if click:
                view.locator(click).first.click()
            tab.page.mouse.move(0, 0)
            view.screenshot(path=IMAGES / f"{title.lower().replace(' ', '-')}.png")
            tab.page.keyboard.press("Escape")

        take("Bundles", "[data-card=a10-1] .cell >> text=/^1$/", "[title*='policy bundle 1']")
        take("Train", "text=/has stalled for 2\\d s/ >> nth=-1")
        take("Waiting", "[data-wait=critic]")
        take("Tune", "text=/Ended/")
        take("Data", "text=/Captioner is the bottleneck/")
        take("Actors", "[data-class=Indexer]")
        take("Nodes", "[data-lane=a10-2] .used")
        take("Batch LLM", "text=/3 of up to 4 replicas placed$/")
        tab.page.wait_for_timeout(15_000)
        take("Usage", "[data-node=a10-2]")
        tab.run(f"import ray; ipyray.Demo({demo.address!r}, '', None).join()")
        own = tab.show(POOL)
        own.locator(".cell .reported").nth(3).wait_for()
        tab.page.wait_for_timeout(4000)
        own.locator(".cell:not(.dim)").first.click()
        own.screenshot(path=IMAGES / "pool.png")


def main() -> None:
    with chromium() as browser, Server(browser) as lab:
        of_a_pipeline(lab)
        of_the_demo(lab)


if __name__ == "__main__":
    main()
