"""axe-core on every tab of the demo's report, and the way through it by keyboard."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import ipyray
from tests.support.lab import TABS
from tests.support.recordings import START, stepped
from tests.support.staged_tasks import pipeline
from tests.support.waiting import eventually

AXE = Path(__file__).parents[2] / "widgets/frontend/node_modules/axe-core/axe.min.js"
RUN = """async () => (await axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]}))
    .violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 150)}`))"""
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


@pytest.mark.skipif(not AXE.exists(), reason="axe-core comes with scripts/check")
@pytest.mark.parametrize(("theme", "width"), [("light", 1100), ("dark", 1100), ("light", 470)])
def test_axe_finds_nothing(browser, report, theme, width):
    with browser.new_page(viewport={"width": width, "height": 1600}, color_scheme=theme) as page:
        page.goto(report)
        page.evaluate(AXE.read_text())
        expect(page.get_by_role("tab")).to_have_count(len(TABS))
        found = set()
        for tab in page.get_by_role("tab").all():
            tab.click()
            found.update(x for x in page.evaluate(RUN) if not x.startswith(SPELT_OUT))
        assert not found, "\n".join(sorted(found))


@pytest.mark.skipif(not AXE.exists(), reason="axe-core comes with scripts/check")
@pytest.mark.parametrize(("theme", "width"), [("light", 1100), ("dark", 470)])
def test_axe_finds_nothing_in_an_opened_task_or_failure(reported, theme, width):
    with stepped() as (monitor, show):
        show(pipeline(START), START)
        view = reported(monitor)
    view.page.emulate_media(color_scheme=theme)
    view.page.set_viewport_size({"width": width, "height": 1600})
    view.page.evaluate(AXE.read_text())
    found = []
    for name in ("Tasks", "Failed after", "Show in Failures"):
        view.get_by_role("tab" if name in TABS else "button", name=name).first.click()
        found += view.page.evaluate(RUN)
    assert not found, "\n".join(found)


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
