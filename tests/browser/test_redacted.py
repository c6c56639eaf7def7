"""A redacted report shows the same states, counts and alerts as the real one."""

from collections import Counter

from playwright.sync_api import expect

import ipyray
from tests.support.lab import TABS
from tests.support.waiting import eventually

MARKS = """view => [...view.querySelectorAll("[class]")]
    .filter(x => x.checkVisibility() && !x.matches(".file, .event-label, .error + .button"))
    .filter(x => !x.closest(".notice")?.textContent.includes("is redacted"))
    .map(x => x.getAttribute("class") + (x.matches(".tag, .badge, .big") ? x.textContent : ""))"""
"""The class of everything on screen, and the words of states and counts. It leaves out what depends
on the length of a text: the side of an event's label, and the button for a long traceback."""


def test_every_tab_of_the_demo_is_the_same_but_for_its_names(reported, tmp_path):
    real = reported(ipyray.replay())
    hidden = reported(ipyray.replay().save(tmp_path / "public.ipyray", redact=True))
    expect(hidden.locator(".notices")).to_contain_text("redacted")
    expect(real).not_to_contain_text("redacted")

    def compare(title):
        for view in (real, hidden):
            view.get_by_role("tab", name=title).dispatch_event("click")
            expect(view.get_by_role("tabpanel", name=title)).to_be_visible()

        def are_alike():
            assert Counter(hidden.evaluate(MARKS)) == Counter(real.evaluate(MARKS)), title
            return True

        eventually(are_alike, 30)

    for title in TABS:
        compare(title)
    compare("Train")
    for view in (real, hidden):
        view.get_by_label("Attempt", exact=True).get_by_text("1").click()
        expect(view.locator(".workers .tag").first).to_have_text("Failed")
    compare("Train")

    for view in (real, hidden):
        for _ in range(5):
            view.get_by_role("slider").first.press("PageDown")
    for title in TABS:
        compare(title)
