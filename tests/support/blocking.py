"""The README's example and then a cell that blocks, for each line of ipykernel."""

from playwright.sync_api import expect

WIDGET_STATE = """
import base64, gzip, ipywidgets
for widget in ipywidgets.Widget.get_manager_state()["state"].values():
    packed = f"{widget['state'].pop('base', '')} {widget['state'].pop('patch', '')}".split()
    widget["state"].pop("_esm", None)
    print(widget, *(gzip.decompress(base64.b64decode(text)) for text in packed))
"""
"""Prints what a notebook would save of its widgets, with the tables decompressed."""


def watch_through_a_blocking_cell(tab, lab):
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
    expect(view.locator("[data-panel=unplaced]")).to_contain_text("waited")
    expect(tab.cell(blocking).locator(".jp-InputPrompt")).to_have_text("[*]:")
    (lab.home / "release").touch()
    assert tab.run("ray.is_initialized()") == "True"
    assert tab.outputs(blocking) == [] and len(tab.outputs(1)) == 1

    token = lab.home / ".ray" / "auth_token"
    state = tab.run(WIDGET_STATE)
    assert "stuck" in state and (not token.exists() or token.read_text().strip() not in state)

    tab.run("ray.shutdown()")
    expect(view.locator(".age")).to_contain_text("Disconnected")
    view.get_by_role("tab", name="Usage").click()
    expect(view.locator("[data-chart=GPU] .area-idle")).to_be_visible()
