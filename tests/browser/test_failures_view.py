"""The Failures view, on constructed failures."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import staged
from tests.support.recordings import START, stepped
from tests.support.staged_tasks import JOB, OTHER_JOB, TRACEBACK, failure, groups_of, pipeline, task

NAMES = "rows => rows.map(row => row.dataset.failure)"


@pytest.fixture
def shown(reported):
    """Opens the Failures tab of a report. Its first moment has no failures."""

    def show_rows(rows):
        with stepped() as (monitor, show):
            show([], START - 1)
            show(rows, START)
            view = reported(monitor)
        view.get_by_role("tab", name="Failures").click()
        return view

    return show_rows


def test_a_row_opens_its_traceback_and_leads_to_its_task_and_back(shown):
    view = shown(pipeline(START))
    rows, detail = view.locator("[data-failure]"), view.locator("[data-panel=failure]")
    expect(view.get_by_role("tab", name="Failures").locator(".badge")).to_have_text("3")
    assert rows.evaluate_all(NAMES) == ["preprocess", "a10-3", "Embedder"]

    view.locator(".failure-line").nth(1).focus()
    for key in ("ArrowUp", "Enter"):
        view.page.keyboard.press(key)
    functions = detail.locator(".stack-frame:visible b")
    expect(functions).to_have_text(["preprocess", "parse_row"])
    expect(detail.locator(".raised")).to_have_text("ValueError: bad row")
    detail.locator("summary").click()
    expect(functions).to_have_count(4)

    detail.get_by_role("button", name="Show in Tasks").click()
    expect(view.locator("[data-panel=task]")).to_contain_text("ValueError: bad row")
    view.get_by_role("button", name="Show in Failures").click()
    expect(detail).to_be_visible()

    view.locator("[data-events=Nodes] button .sign").click()
    expect(view.locator("[data-failure=a10-3] [data-panel=failure]")).to_contain_text(
        "count_tokens"
    )
    view.get_by_role("slider").press("Home")
    expect(rows).to_have_count(0)


def test_a_thousand_causes_with_huge_names_stay_text_and_fit(shown):
    huge = staged.MARKUP + "x" * 20_000
    many = [failure(f"f{n}", f"step_{n}", "exception", [START - 9 - n]) for n in range(1000)]
    failed = task("t", huge, "failed", START - 5, START - 1, (huge, 1), failure_id="huge")
    text = TRACEBACK.replace("bad row", huge).replace("parse_row", huge[:2000])
    own = failure("huge", huge, "exception", [START - 1], text=text, task_id="t", attempt=0)
    view = shown([*many, own, failed, *groups_of([failed]), *staged.node(huge)])
    view.evaluate("widget => widget.style.width = '450px'")
    expect(view.locator("[data-failure]")).to_have_count(6)
    assert view.locator(".event").count() < 100

    for opener, panel in [(".failure-line", "failure"), ("text=Show in Tasks", "task")]:
        view.locator(opener).first.click()
        opened = view.locator(f"[data-panel={panel}]")
        expect(opened).to_contain_text(staged.MARKUP)
        assert opened.bounding_box()["height"] < 900
        assert view.locator(".body:visible").evaluate("e => e.scrollWidth <= e.clientWidth")
        assert view.locator("img").count() == 0


@pytest.mark.kernel
def test_a_live_view_follows_the_window_the_selection_and_the_job(tab):
    view = tab.show("""
import time
from tests.support.staged_tasks import pipeline
(v := ipyray.Failures(staged.staged(pipeline(time.time()))))
""")
    rows = view.locator("[data-failure]")
    expect(rows).to_have_count(3)
    view.get_by_role("button", name="5 min", exact=True).click()
    expect(view.locator("[data-failure=Embedder]")).to_have_count(0)
    tab.run("v.selection = {'failure_id': 'killed'}")
    expect(view.locator("[data-failure=Embedder] .failure-fix code").first).to_have_text("memory")

    view.locator("[data-failure=a10-3] .failure-line").click()
    tab.until(lambda: tab.run("v.selection.get('failure_id')") == "'node:a10-3'")
    view.get_by_role("button", name="All", exact=True).click()
    tab.run(f"v.selection, v.job = {{}}, {OTHER_JOB!r}")
    expect(rows).to_have_text([re.compile("^Embedder")])
    tab.run(f"v.job = {JOB!r}")
    expect(rows).to_have_text([re.compile("preprocess"), re.compile("a10-3")])
