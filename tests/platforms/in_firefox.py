"""What Firefox may do in a way of its own. test_firefox.py runs these tests, with its plugin."""
# ruff: noqa: F811

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import ipyray
from tests.browser.conftest import reported, tab  # noqa: F401
from tests.browser.test_logs import LINES, show_panel
from tests.browser.test_replay import cpus
from tests.browser.test_tasks_view import GREEN, PURPLE, place, two_workers, until_painted
from tests.platforms.firefox import downloads
from tests.support.lab import TABS, Tab
from tests.support.recordings import START, counting, stepped

VIEWS = [
    "ResourceUsage",
    "NodeTypes",
    "BundleMap",
    "Tasks",
    "Actors",
    "Waiting",
    "Failures",
    "TrainTimeline",
    "DataPipelines",
    "LLMProcessors",
    "Sweeps",
]
"""In the order of TABS."""
HATCHED = """(view, name) => view.insertAdjacentHTML("afterbegin", `<div id="bars">${
    Array.from({length: 24}, (_, i) => `<div class="${name}" style="--paint: #000; --fail: #000;
        height: ${7 + i % 2 * 11}px; width: ${20 + i * 3.37}px; margin-left: ${i * 0.3}px"></div>`
    ).join("")}</div>`)"""


def test_the_browser_is_firefox(reported, tmp_path):
    view = reported(counting(tmp_path / "run.ipyray", 2))
    assert "Firefox/" in view.evaluate("() => navigator.userAgent")


def test_every_view_follows_a_live_cluster_alone_and_as_a_tab(tab):
    dashboard = tab.show("ipyray.dashboard(cluster := staged.staged(staged.named('before')))")
    views = [tab.show(f"ipyray.{name}(cluster)") for name in VIEWS]
    for name in ("before", "after"):
        tab.run(f"staged.restage(cluster, staged.named({name!r}))")
        for title, view in zip(TABS, views, strict=True):
            dashboard.get_by_role("tab", name=title).click()
            for shown in (view, dashboard):
                expect(shown.get_by_role("tabpanel", name=title)).to_contain_text(name)


def test_a_saved_report_opens_and_the_view_stays_live(tab, browser):
    """Firefox closes a page's websockets if it takes a download for leaving the page."""
    view = tab.show("ipyray.dashboard(cluster := staged.staged([staged.resource('CPU', 8, 3)]))")
    view.get_by_role("button", name="Save report").click()
    (path,) = tab.until(
        lambda: [x for x in downloads().glob("ray-*.html") if b"</html>" in x.read_bytes()[-20:]]
    )
    tab.run("staged.restage(cluster, [staged.resource('CPU', 8, 5)])")
    expect(cpus(view)).to_have_text("5")

    saved = Tab(browser, path.as_uri())
    expect(saved.page.get_by_role("slider")).to_be_visible()
    expect(cpus(saved.page)).to_have_text("3")
    saved.page.context.close()
    assert (saved.errors, saved.outside) == ([], [])


@pytest.mark.parametrize("has_clipboard", [True, False], ids=["secure", "plain_http"])
def test_a_log_is_searched_and_copied(tab, tmp_path, has_clipboard):
    if not has_clipboard:
        tab.page.evaluate("delete Navigator.prototype.clipboard")
    (tmp_path / "stdout").write_text(text := f"{tmp_path.name}\n{LINES}")
    _, panel = show_panel(tab, tmp_path)
    log = panel.get_by_role("log")
    panel.get_by_role("searchbox").press_sequentially("cache")
    expect(log.locator("mark")).to_have_text(["Cache"] * 3)
    panel.get_by_role("searchbox").press("Enter")
    expect(panel.locator("output")).to_have_text("2 of 3")

    panel.get_by_role("button", name="Copy log").click()
    editor = tab.cell(index := tab.add("")).get_by_role("textbox")
    editor.click()
    editor.press("Control+v")
    source = "i => jupyterapp.shell.currentWidget.model.cells.get(i).sharedModel.source"
    tab.until(lambda: tab.page.evaluate(source, index) == text, 30)


def test_the_wheel_zooms_and_pans_a_timeline_and_not_the_page(reported):
    with stepped() as (monitor, show):
        show(two_workers(), START)
        view = reported(monitor)
    view.get_by_role("tab", name="Tasks").click()
    page, canvas = view.page, view.locator("canvas")
    until_painted(canvas, 0.8, 0.3, [*PURPLE, 255])
    canvas.hover(position=place(canvas, 0.1, 0.3))
    page.keyboard.down("Control")
    for _ in range(4):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    until_painted(canvas, 0.8, 0.3, [*GREEN, 255])
    page.keyboard.down("Shift")
    page.mouse.wheel(0, 10_000)
    page.keyboard.up("Shift")
    until_painted(canvas, 0.2, 0.3, [*PURPLE, 255])
    assert page.evaluate("[devicePixelRatio, scrollX, scrollY]") == [1, 0, 0]
    canvas.dispatch_event("dblclick")  # Firefox takes Playwright's two clicks for single ones
    until_painted(canvas, 0.2, 0.3, [*GREEN, 255])


def test_the_scrubber_follows_a_drag_that_leaves_it_and_selects_no_text(reported, tmp_path):
    view = reported(counting(tmp_path / "run.ipyray", 101))
    slider, mouse = view.get_by_role("slider"), view.page.mouse
    slider.hover(position=place(slider, 0.205, 0.3))
    mouse.down()
    expect(cpus(view)).to_have_text("20")
    box = slider.bounding_box()
    mouse.move(box["x"] + 0.705 * box["width"], box["y"] + 150, steps=5)
    expect(cpus(view)).to_have_text("70")
    mouse.up()
    assert view.page.evaluate("getSelection().toString()") == ""


def test_a_view_follows_jupyterlabs_theme(tab):
    view = tab.show("ipyray.dashboard(ipyray.replay())")
    expect(view).not_to_have_class(re.compile("dark"))
    try:
        tab.command("apputils:change-theme", theme="JupyterLab Dark")
        expect(view).to_have_class(re.compile("dark"))
    finally:
        tab.command("apputils:change-theme", theme="JupyterLab Light")
        expect(view).not_to_have_class(re.compile("dark"))


@pytest.mark.parametrize("name", ["idle", "stalled"])
def test_hatching_keeps_its_stripes_at_any_width_and_place(reported, name):
    """Firefox thins or loses stripes that blend in Oklab, or whose edges lie on pixel centres."""
    view = reported(ipyray.replay())
    expect(view.get_by_role("slider")).to_be_visible()
    view.evaluate(HATCHED, name)
    bars = view.locator("#bars")
    picture = Image.open(io.BytesIO(bars.screenshot())).convert("L")
    boxes = bars.evaluate("""all => [...all.children].map(x => [
        x.offsetLeft - all.offsetLeft, x.offsetTop - all.offsetTop, x.offsetWidth])""")
    for left, top, width in boxes:
        row = [picture.getpixel((x, top + 3)) < 128 for x in range(left + 1, left + width - 1)]
        assert {sum(row[x : x + 6]) for x in range(len(row) - 5)} == {2}, (left, top, row)
