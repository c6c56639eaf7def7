"""axe-core on every view and panel in both themes, and the way through them by keyboard."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import ipyray
from ipyray._progress.counting import Counts
from ipyray._progress.failure_lines import FailureLine
from ipyray._progress.status import Status
from ipyray._progress.strip import strip
from tests.support.lab import TABS
from tests.support.recordings import START, stepped
from tests.support.screens import CLUSTERS
from tests.support.staged_tasks import pipeline
from tests.support.waiting import eventually

FRONT_END = Path(__file__).parents[2] / "widgets/frontend"
AXE = FRONT_END / "node_modules/axe-core/axe.min.js"
RUN = """async () => (await axe.run({
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], resultTypes: ["violations"]
})).violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 150)}`))"""
SPELT_OUT = 'label-content-name-mismatch: <button type="button" class="cell'
"""A cell shows a bare rank, and its label says all that in words."""
OVERFLOWING = """view => [...view.querySelectorAll("*")].filter(one => {
    if (one.closest("svg, .clip, pre") || !one.checkVisibility()) return false;
    const hasText = [...one.childNodes].some(x => x instanceof Text && x.data.trim());
    const spills = getComputedStyle(one).overflowX === "visible" && one.clientWidth > 0
        && one.scrollWidth > one.clientWidth + 2;
    return (hasText && spills)
        || one.getBoundingClientRect().right > view.getBoundingClientRect().right;
}).map(one => one.outerHTML.slice(0, 100))"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return ipyray.report(ipyray.replay(), tmp_path_factory.mktemp("page") / "run.html").as_uri()


def assert_sound(view, within="html"):
    """No text runs out of its place, and axe finds nothing. axe-core comes with scripts/check."""
    if AXE.exists() and not view.page.evaluate("'axe' in window"):
        view.page.evaluate(AXE.read_text())

    def check():
        assert view.evaluate(OVERFLOWING) == []
        if AXE.exists():
            found = view.page.evaluate(RUN.replace("axe.run(", f"axe.run({within!r}, "))
            assert [x for x in found if not x.startswith(SPELT_OUT)] == []
        return True

    eventually(check, 30)  # charts learn their width a frame after they are drawn


def test_every_tab_and_panel_has_a_screen():
    sources = "".join(path.read_text() for path in (FRONT_END / "src").rglob("*.tsx"))
    screens = [screen for _, its_screens in CLUSTERS.values() for screen in its_screens]
    assert {screen.tab for screen in screens} == set(TABS)
    panels = set(re.findall(r'data-panel="(.+?)"', sources))
    assert panels - {panel for screen in screens for panel in screen.panels} == set()


@pytest.mark.parametrize("name", CLUSTERS)
def test_every_screen_in_both_themes(reported, name):
    cluster, screens = CLUSTERS[name]
    with cluster() as watched:
        view = reported(watched)
    page, address = view.page, view.page.url.partition("#")[0]
    for theme, width in [("light", 868), ("dark", 450), *[("dark", 1400)] * (name == "demo")]:
        page.goto("about:blank")
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size({"width": width + 24, "height": 1600})  # the page has margins
        page.goto(address)
        for screen in screens:
            screen.open(view)
            assert view.evaluate("x => x.classList.contains('dark')") == (theme == "dark")
            assert_sound(view)


def test_live_logs_stacks_and_the_progress_strip_in_both_themes(tab, tmp_path):
    view = tab.show(f"""
from tests.support import staged_logs, staged_train
view = ipyray.dashboard(staged_train.with_stacks({str(tmp_path)!r}))
view.selection = staged_logs.SELECTION
view
""")
    groups = [x for x in pipeline(START) if x.table_name == "task_groups"]
    failures = FailureLine("3 tasks failed", 3, 3), FailureLine("2 tasks are retried", 2, 0)
    status = Status(START - 60, START, None, Counts(tuple(groups), failures, 1), "current")
    tab.run(f"import IPython; IPython.display.HTML({strip(status)!r})")
    expect(tab.page.locator(".ipyray-progress")).to_be_visible()
    for name in ("Train", "Tasks"):
        view.get_by_role("tab", name=name).click()
        view.get_by_role("button", name="Read stacks").first.click()
        expect(view.get_by_role("region", name="Stacks")).to_contain_text("read_shard")
    expect(view.get_by_role("log")).to_be_visible()
    for theme, width in ("Dark", 450), ("Light", 868):
        tab.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(tab.page.locator(".widget.dark")).to_have_count(int(theme == "Dark"))
        expect(tab.page.locator("#jupyterlab-splash")).to_have_count(0)
        view.evaluate(f"widget => widget.style.width = '{width}px'")
        for name in ("Train", "Tasks"):
            view.get_by_role("tab", name=name).click()
            assert_sound(view, ".ipyray, .ipyray-progress")


def test_names_and_bars_of_functions_have_room_in_a_notebook(browser, report):
    with browser.new_page(viewport={"width": 868 + 24, "height": 800}) as page:
        page.goto(report)
        page.get_by_role("tab", name="Tasks").click()
        assert page.locator("td.progress").first.bounding_box()["width"] > 120
        assert page.locator("td.function").first.bounding_box()["width"] > 190


@pytest.mark.parametrize("width", [360, 450])
def test_no_text_runs_out_of_its_place_on_a_phone(browser, report, width):
    with browser.new_page(viewport={"width": width, "height": 800}) as page:
        page.goto(report)
        view = page.locator(".ipyray .widget")
        expect(page.get_by_role("tab")).to_have_count(len(TABS))
        for tab in page.get_by_role("tab").all():
            tab.click()
            eventually(lambda: view.evaluate(OVERFLOWING) == [])
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert view.locator("header").bounding_box()["height"] < 80


def test_the_keyboard_reaches_a_gpus_details(browser, report):
    with browser.new_page() as page:
        page.goto(report)
        focused = page.locator(".widget :focus")
        page.get_by_role("tab", name="Usage").focus()
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowRight")
        expect(focused).to_have_text("Bundles")
        for _ in range(30):
            page.keyboard.press("Tab")
            if "cell" in (focused.get_attribute("class") or ""):
                break
        page.keyboard.press("Enter")
        expect(page.locator("[data-panel=detail]:visible .actor")).to_have_count(1)
        page.keyboard.press("Escape")
        expect(page.locator("[data-panel=detail]:visible .actor")).to_have_count(0)


def test_home_and_end_move_between_tabs_and_cells(browser, report):
    with browser.new_page() as page:
        page.goto(report)
        focused, press = page.locator(".widget :focus"), page.keyboard.press
        page.get_by_role("tab", name="Usage").press("End")
        expect(page.get_by_role("tab", selected=True)).to_have_text(TABS[-1])
        press("Home")
        expect(focused).to_have_text(TABS[0])
        page.get_by_role("tab", name="Bundles").click()
        page.locator("button.cell").first.press("Tab")
        expect(page.locator(".card").nth(1).locator("button.cell").first).to_be_focused()
        press("End")
        expect(page.locator("button.cell").last).to_be_focused()


def test_the_focus_stays_in_the_view_when_its_button_goes(reported):
    with stepped() as (monitor, show):
        show(pipeline(START), START)
        view = reported(monitor)
    view.get_by_role("tab", name="Tasks").click()
    view.get_by_role("button", name="Failed after").first.press("Enter")
    expect(view.get_by_role("complementary", name="Details of tasks")).to_be_focused()
    view.get_by_role("button", name="Show in Failures").press("Enter")
    expect(view.get_by_role("tabpanel", name="Failures")).to_be_focused()
    expect(view.locator("[data-panel=failure]")).to_be_visible()
    view.page.keyboard.press("Escape")
    expect(view.locator("[data-panel=failure]")).to_have_count(0)
