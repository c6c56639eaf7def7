"""Take the pictures of the README and docs from the demo cluster, in real JupyterLab."""

from pathlib import Path

import ipyray
from tests.support.lab import Server, chromium

IMAGES = Path(__file__).parents[1] / "docs" / "images"


POOL = """
pool = ipyray.ResourcePool([4], max_colocate_count=2, name="actor").create(quiet=True)
kind = ray.remote(type("Learner", (), {}))
learners = [kind.options(**pool.options(rank)).remote() for rank in range(4)]
pool
"""


def main() -> None:
    with chromium() as browser, Server(browser) as lab:  # noqa: SIM117
        with lab.notebook(width=1160, scale=1.5) as tab, ipyray.demo() as demo:
            view = tab.show(f"ipyray.dashboard({demo.address!r})")
            tab.page.add_style_tag(content=".ipyray { --jp-ui-font-family: Inter, sans-serif }")

            def take(title: str, ready: str, click: str | None = None) -> None:
                view.get_by_role("tab", name=title).click()
                view.locator(ready).first.wait_for(timeout=300_000)
                if click:
                    view.locator(click).first.click()
                tab.page.mouse.move(0, 0)
                view.screenshot(path=IMAGES / f"{title.lower().replace(' ', '-')}.png")
                tab.page.keyboard.press("Escape")

            take("Bundles", "[data-card=a10-1] .cell >> text=/^1$/", "[title*='policy bundle 1']")
            take("Train", "[data-run] >> text=FINISHED")
            take("Waiting", "[data-wait=critic]")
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


if __name__ == "__main__":
    main()
