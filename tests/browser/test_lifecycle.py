"""Views in a kernel that starts its own Ray, blocks, and runs cells again."""

import pytest
from playwright.sync_api import expect

from tests.support.blocking import watch_through_a_blocking_cell
from tests.support.processes import collectors

pytestmark = pytest.mark.kernel


@pytest.mark.ray
def test_the_four_line_example_with_a_blocking_cell(tab, lab):
    watch_through_a_blocking_cell(tab, lab)


def test_a_view_stays_live_through_a_cell_that_blocks_for_a_minute(tab, tmp_path):
    """That is some 300 updates, and longer than any idle limit."""
    view = tab.show("cluster = staged.staged([], interval=0.2); ipyray.dashboard(cluster)")
    blocking = tab.add(f"""
import os, time
start = time.monotonic()
while not os.path.exists({str(tmp_path / "release")!r}):
    seconds = min(int(time.monotonic() - start), 61)
    staged.restage(cluster, [staged.resource("CPU", 100, seconds)])
    time.sleep(0.2)
""")
    tab.start(blocking)
    expect(view.locator("[data-figure=CPU]")).to_contain_text("61 of 100 used", timeout=180_000)
    expect(tab.cell(blocking).locator(".jp-InputPrompt")).to_have_text("[*]:")
    (tmp_path / "release").touch()
    assert tab.run("1") == "1" and tab.outputs(blocking) == []


@pytest.mark.parametrize("cluster", ["", "ipyray.watch()"], ids=["shared", "own"])
def test_twenty_runs_leave_one_collector_and_none_once_nobody_looks(tab, cluster):
    index = tab.add(f"ipyray.BundleMap({cluster})")
    for _ in range(20):
        tab.start(index, wait=True)
    expect(tab.cell(index)).to_contain_text("No cluster to show")
    kernel = int(tab.run("import os; os.getpid()"))

    tab.until(lambda: len(collectors(kernel)) == 1)
    tab.command("notebook:clear-all-cell-outputs")
    tab.until(lambda: not collectors(kernel))


def test_a_view_comes_back_after_a_reload_and_goes_when_closed(tab):
    view = tab.show("v = ipyray.BundleMap(staged.staged(staged.large(8))); v")
    expect(view.locator(".card")).to_have_count(8)
    tab.reload()
    expect(view.locator(".card")).to_have_count(8)
    expect(view.locator(".age")).to_contain_text("Live")
    tab.run("v.close()")
    expect(view).to_have_count(0)
