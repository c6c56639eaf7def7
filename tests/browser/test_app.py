"""`ipyray app`: its kernels, its requests, its theme, and a file that has gone."""

import asyncio
import contextlib
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx
import psutil
from playwright.sync_api import expect

from ipyray._cli.voila_server import PageKernels
from tests.browser.test_replay import app
from tests.support.lab import Tab
from tests.support.recordings import counting
from tests.support.waiting import eventually


def kernels(process):
    found = 0
    for child in psutil.Process(process.pid).children(recursive=True):
        with contextlib.suppress(psutil.Error):
            found += "ipykernel_launcher" in child.cmdline()
    return found


def visit(browser, url):
    tab = Tab(browser, url)
    expect(view := tab.page.locator(".ipyray .widget")).to_be_visible()
    return tab, view


def test_a_page_needs_no_other_host_follows_the_theme_and_ends_its_kernel(browser, tmp_path):
    counting(path := tmp_path / "<b>run", 3)
    # Only the page's own request can end a kernel here.
    settings = {"PageKernels": {"reconnect_timeout": 3600, "cull_idle_timeout": 3600}}
    (tmp_path / "voila.json").write_text(json.dumps(settings))
    with app(str(path), tmp_path) as (process, url):
        tab, view = visit(browser, url)
        expect(view).not_to_contain_class("dark")
        tab.page.emulate_media(color_scheme="dark")
        expect(view).to_contain_class("dark")
        for part in (view, tab.page.locator("body")):
            expect(part).to_have_css("background-color", "rgb(17, 17, 17)")

        kernel = json.loads(tab.page.locator("#jupyter-config-data").text_content())["kernelId"]
        without_cookie = httpx.post(f"{url}/voila/api/shutdown/{kernel}", trust_env=False)
        assert without_cookie.status_code == 403

        assert tab.outside == []
        tab.page.unroute_all()  # a request that Playwright holds up is lost with its page
        tab.page.reload()
        expect(view).to_be_visible()
        path.rename(tmp_path / "elsewhere")
        tab.page.reload()
        expect(tab.page.get_by_role("alert")).to_contain_text(str(path))
        tab.until(lambda: kernels(process) == 1)
        assert tab.errors == []

        tab.page.goto("about:blank")
        tab.until(lambda: kernels(process) == 0)
        tab.page.context.close()

        missing = Tab(browser, f"{url}/no-such-page")
        missing.page.context.close()
        assert missing.outside == []


def test_the_kernel_of_a_page_that_dies_is_ended(browser, tmp_path):
    counting(path := tmp_path / "run.ipyray", 3)
    settings = {"PageKernels": {"reconnect_timeout": 1, "cull_idle_timeout": 3600}}
    (tmp_path / "voila.json").write_text(json.dumps(settings))
    with app(str(path), tmp_path) as (process, url):
        (staying, view), (dying, _) = visit(browser, url), visit(browser, url)
        assert kernels(process) == 2
        dying.page.route("**/voila/api/shutdown/*", lambda route: route.abort())
        dying.page.context.close()
        eventually(lambda: kernels(process) == 1)
        with staying.page.expect_download():
            view.get_by_role("button", name="Save report").click()
        staying.page.context.close()


def test_an_idle_kernel_waits_for_a_lost_page_but_not_for_one_that_never_came(tmp_path):
    async def survivors():
        manager = PageKernels(root_dir=str(tmp_path), connection_dir=str(tmp_path))
        try:
            lost, unvisited = await manager.start_kernel(), await manager.start_kernel()
            manager.notify_connect(lost)
            manager.notify_disconnect(lost)
            for kernel in map(manager.get_kernel, (lost, unvisited)):
                kernel.execution_state = "idle"
                kernel.last_activity -= timedelta(days=1)
                await manager.cull_kernel_if_idle(kernel.kernel_id)
            return lost in manager, unvisited in manager
        finally:
            await manager.shutdown_all(now=True)

    with ThreadPoolExecutor() as pool:  # Playwright's event loop runs in this thread
        assert pool.submit(asyncio.run, survivors()).result() == (True, False)
