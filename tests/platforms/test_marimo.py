"""ipyray in marimo's editor and in `marimo run`."""

import re

import pytest
from playwright.sync_api import expect

from tests.platforms.hosts import ROOT
from tests.platforms.marimo_server import marimo
from tests.support.lab import TABS

VIEW = ".ipyray .widget"
IMPORTS = "import marimo as mo, ipyray"


def cell(tab, index):
    return tab.page.locator(".marimo-cell").nth(index)


def output(tab, index):
    return cell(tab, index).locator(".output-area")


def run_again(tab, index):
    cell(tab, index).locator(".cm-content").click()
    tab.page.keyboard.press("Control+Enter")


def following(folder):
    """A cell whose cluster has one node, with the name that `folder/name` holds."""
    (folder / "name").write_text("first-node")
    return f"""
        import pathlib, time
        from ipyray.widgets.transport import channel, viewers
        from tests.support import staged

        class Rows:
            def __iter__(self):
                return staged.node(pathlib.Path({str(folder / "name")!r}).read_text() or "-", 1)

        viewers.ASK_AFTER = viewers.ANSWER_WITHIN = viewers.GIVE_UP_AFTER = 0.1
        cluster = staged.staged([], interval=0.2)
        cluster._watcher.supervisor.rows = Rows()
    """


def expect_live(folder, *views, names=("second-node", "third-node")):
    for name in names:
        (folder / "name").write_text(name)
        for view in views:
            expect(view).to_contain_text(name)


def test_a_replay_has_every_tab_one_scrubber_and_the_theme(browser, tmp_path):
    cells = IMPORTS, "run = ipyray.replay()", "ipyray.dashboard(run)", "ipyray.BundleMap(run)"
    with marimo(browser, *cells) as server:
        tab = server.visit()
        view, other = cell(tab, 2).locator(VIEW), cell(tab, 3).locator(VIEW)
        for title in TABS:
            view.get_by_role("tab", name=title).click()
            expect(view.get_by_role("tab", name=title, selected=True)).to_be_visible()
            expect(view.get_by_role("tabpanel")).not_to_be_empty()

        end = other.locator(".age time").inner_text()
        view.get_by_role("slider").first.press("Home")
        expect(other.locator(".age time")).not_to_have_text(end)
        expect(view.locator(".age time")).to_have_text(other.locator(".age time").inner_text())

        with tab.page.expect_download() as download:
            view.get_by_role("button", name="Save report").click()
        download.value.save_as(report := tmp_path / "report.html")
        saved = browser.new_page()
        saved.goto(report.as_uri())
        expect(saved.get_by_role("tab", name="Usage")).to_be_visible()
        saved.context.close()

        expect(view).not_to_have_class(re.compile("dark"))
        tab.page.emulate_media(color_scheme="dark")
        expect(view).to_have_class(re.compile("dark"))


def test_views_stay_live_through_reruns_a_reload_and_a_busy_cell(browser, tmp_path):
    blocked = tmp_path / "blocked"
    busy = f"""
        while pathlib.Path({str(blocked)!r}).exists():
            pathlib.Path({str(tmp_path / "began")!r}).touch()
            time.sleep(0.05)
    """
    shown = "ipyray.BundleMap(cluster)"
    count = "[len(x._views) for x in channel.Channel._by_source.values()].__repr__()"
    with marimo(browser, IMPORTS, following(tmp_path), shown, shown, busy, count) as server:
        tab = server.visit()
        first, second = cell(tab, 2).locator(VIEW), cell(tab, 3).locator(VIEW)
        expect_live(tmp_path, first, second)

        for index in (2, 3, 1):  # cell 2 made the channel, and cell 1 makes another cluster
            old = cell(tab, max(index, 2)).locator(VIEW).element_handle()
            run_again(tab, index)
            tab.until(lambda: not old.evaluate("x => x.isConnected"))
            expect_live(tmp_path, first, second)
        run_again(tab, 5)
        expect(output(tab, 5)).to_contain_text("[2]")

        tab.page.reload()
        expect_live(tmp_path, first, second)

        blocked.touch()
        run_again(tab, 4)
        tab.until((tmp_path / "began").exists)
        expect_live(tmp_path, first, second, names=[f"busy-{n}" for n in range(8)])
        expect(first).not_to_contain_text(re.compile("paused", re.IGNORECASE))
        blocked.unlink()


def test_a_log_is_searched_and_waits_for_a_busy_cell(browser, tmp_path):
    (tmp_path / "stdout").write_text("added a job\n")
    shown = f"""
        from tests.support import staged_logs
        view = ipyray.Tasks(staged_logs.logging_to({str(tmp_path)!r}))
        view.selection = staged_logs.SELECTION
        view
    """
    blocked = tmp_path / "blocked"
    busy = f"import os, time\nwhile os.path.exists({str(blocked)!r}): time.sleep(0.05)"
    with marimo(browser, IMPORTS, shown, busy) as server:
        tab = server.visit()
        panel = tab.page.get_by_role("region", name="Log")
        expect(panel.get_by_role("log")).to_have_text("added a job")
        panel.get_by_role("searchbox").click()
        tab.page.keyboard.type("added a job")  # these letters are also marimo's shortcuts
        expect(panel.locator("mark")).to_have_text(["added a job"])
        expect(tab.page.locator(".marimo-cell")).to_have_count(3)

        blocked.touch()
        run_again(tab, 2)
        expect(panel).to_contain_text("while a cell is running")
        (tmp_path / "stdout").write_text("second\n")
        blocked.unlink()
        expect(panel.get_by_role("log")).to_have_text("second")


def test_each_visitor_of_an_app_has_views_that_end_with_the_visit(browser):
    cells = (
        IMPORTS,
        """
        import sys
        from ipyray.widgets.transport import channel
        from tests.support import staged
        if not hasattr(sys, "cluster"):  # one source for all visitors, as an address would be
            sys.cluster = staged.staged(staged.node("only-node", 1))
        ipyray.BundleMap(sys.cluster)
        """,
        "refresh = mo.ui.refresh(default_interval=1); refresh",
        "refresh; mo.md(f'{len(channel.Channel._by_source)} channels')",
    )
    with marimo(browser, *cells, mode="run") as server:
        first, second = server.visit(), server.visit()
        for tab in (first, second):
            expect(tab.page.locator(VIEW)).to_contain_text("only-node")
            expect(tab.page.get_by_text("2 channels")).to_be_visible()
        first.page.close()
        expect(second.page.get_by_text("1 channels")).to_be_visible()


def recipe(cluster):
    text = (ROOT / "docs" / "recipes.md").read_text().partition("## marimo\n")[2]
    text = text.replace('ipyray.watch("head:6379")', cluster)
    return re.findall(r"```py\n(.*?)```", text, re.DOTALL)


def expect_reactive(tab):
    view, chosen = cell(tab, 1).locator(VIEW), output(tab, 2)
    for name, other in ("embedder-1", "embedder-2"), ("embedder-2", "embedder-1"):
        view.get_by_role("button", name=name).first.click()
        expect(chosen).to_contain_text(name)
        expect(chosen).not_to_contain_text(other)


def test_a_click_runs_the_recipes_last_cell_again(browser):
    actors = """
        from tests.support import staged
        import dataclasses
        rows = [*staged.node("a", 2, 2)]
        for n in (1, 2):
            actor, share = staged.actor(f"id-{n}", "a", (n - 1,))
            rows += [dataclasses.replace(actor, name=f"embedder-{n}"), share]
    """
    with marimo(browser, *recipe("staged.staged(rows)"), actors) as server:
        expect_reactive(server.visit())


@pytest.mark.ray
def test_the_recipe_a_plain_dashboard_and_a_pool_on_real_ray(browser):
    cells = recipe("ipyray.watch(address)")
    start = """
        import ray
        _size = {"num_cpus": 1, "num_gpus": 1, "object_store_memory": 2**27}
        address = ray.init(include_dashboard=False, **_size).address_info["gcs_address"]

        @ray.remote(num_cpus=0)
        class Embedder:
            pass

        embedders = [Embedder.options(name=f"embedder-{n}").remote() for n in (1, 2)]
    """
    pool = "pool = ipyray.ResourcePool([1], name='trainer'); pool.create(quiet=True); pool"
    cells += [start, "embedders; ipyray.dashboard()", f"address; {pool}"]
    with marimo(browser, *cells) as server:
        tab = server.visit()
        expect_reactive(tab)
        attached = cell(tab, 4).locator(VIEW)
        attached.get_by_role("tab", name="Actors").click()
        expect(attached).to_contain_text("Embedder")
        expect(cell(tab, 5).locator(VIEW)).to_contain_text("trainer")
