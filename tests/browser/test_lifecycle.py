"""Views in a kernel that starts its own Ray, blocks, and runs cells again."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.processes import collectors


def test_the_four_line_example_with_a_blocking_cell(tab, lab):
    view = tab.show("ipyray.dashboard(interval=0.2)")
    expect(view).to_contain_text("Call ray.init()")
    tab.run("import ray; ray.init(num_gpus=2, object_store_memory=2**27, log_to_driver=False);")
    expect(view.locator("[data-figure=GPU]")).to_contain_text("0 of 2 used")

    blocking = tab.add("""
import pathlib
stuck = ray.util.placement_group([{"GPU": 4}], name="stuck")
fits = ray.util.placement_group([{"GPU": 1}], name="fits")
while not pathlib.Path("release").exists():
    stuck.wait(0.5)
""")
    tab.start(blocking)
    expect(view.locator("[data-figure=GPU]")).to_contain_text("1 reserved · 1 free")
    view.get_by_role("tab", name="Bundles").click()
    expect(view.locator("[data-panel=unplaced]")).to_contain_text("stuck")
    view.locator("button.cell").first.click()
    expect(view.locator("[data-panel=detail]:visible")).to_contain_text("1 GPU, reserved")
    expect(view.locator("[data-panel=unplaced]")).to_contain_text(
        re.compile(r"waiting ([2-5]\d s|\d+ min)")
    )  # 100 updates
    expect(tab.cell(blocking).locator(".jp-InputPrompt")).to_have_text("[*]:")
    (lab.home / "release").touch()
    assert tab.run("ray.is_initialized()") == "True"
    assert tab.outputs(blocking) == [] and len(tab.outputs(1)) == 1

    token = lab.home / ".ray" / "auth_token"
    state = tab.run("print(ipywidgets.Widget.get_manager_state()['state'])")
    assert "stuck" in state and (not token.exists() or token.read_text().strip() not in state)

    tab.run("ray.shutdown()")
    expect(view.locator(".age")).to_contain_text("Disconnected")
    view.get_by_role("tab", name="Usage").click()
    expect(view.locator("[data-chart=GPU] .area-idle")).to_be_visible()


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
