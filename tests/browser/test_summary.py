"""The summary at the top of a report, in a browser."""

from playwright.sync_api import expect

import ipyray
from tests.support import staged
from tests.support.recordings import START, stepped
from tests.support.staged_tasks import failure


def test_its_links_open_their_moments(reported):
    view = reported(ipyray.replay())
    summary, tab = view.page.locator("header .summary"), view.get_by_role("tab", selected=True)
    expect(summary).to_be_in_viewport()
    summary.get_by_role("link", name="the actor crashed").click()
    expect(view.locator(".failure.chosen")).to_contain_text("indexer")
    summary.get_by_role("link", name="✕ Train run finetune").click()
    expect(tab).to_contain_text("Train")
    expect(view).to_contain_text("Stalled")
    summary.get_by_role("link", name="Whole cluster").click()
    expect(tab).to_have_text("Usage")


def test_its_times_are_local_and_have_a_date_if_it_is_another_day(reported):
    with stepped() as (monitor, show):
        rows = [failure(x, x, "exception", [START - ago]) for x, ago in (("a", 0), ("b", 86400))]
        for second in range(2):
            show(rows, START + second)
        page = reported(monitor).page
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Honolulu"})
    page.reload()
    expect(page.locator(".summary time")).to_have_text(
        ["2027-01-14 22:00:00", "22:00:01", "22:00:00", "2027-01-13 22:00:00"]
    )


def test_a_name_stays_text(reported):
    with stepped() as (monitor, show):
        show([failure(f'"{staged.MARKUP}', f'"{staged.MARKUP}', "exception", [START])], START)
        view = reported(monitor)
    link = view.page.locator(".summary").get_by_role("link", name=staged.MARKUP)
    expect(view.page.locator(".summary img")).to_have_count(0)
    link.click()
    expect(view.locator(".failure.chosen")).to_be_visible()
