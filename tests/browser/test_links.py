"""Pointing someone at a moment: a report's address, its Copy button and its time field."""

from urllib.parse import parse_qs, quote, urlsplit

import pytest
from playwright.sync_api import expect

from ipyray.widgets.transport import tape
from tests.support import staged
from tests.support.recordings import START, stepped
from tests.support.staged_tasks import failure

ADD_LINK = """href => {
    const above = document.createElement("p");
    above.style.height = "3000px";
    Object.assign(above.appendChild(document.createElement("a")), {href, text: "the moment"});
    document.body.prepend(above);
}"""


def cpus(view):
    return view.locator("[data-figure=CPU] .big")


def open_tab(view):
    return view.get_by_role("tab", selected=True)


def follow(view, fragment):
    view.page.evaluate("fragment => { location.hash = fragment }", fragment)


@pytest.fixture
def minute():
    """From 08:00:00 UTC, one more CPU is used each second. Second 23 lists a failure of 20.5."""
    with stepped() as (monitor, show):
        for second in range(60):
            failures = [failure("f 1&", "step", "exception", [START + 20.5])] * (second >= 23)
            show([staged.resource("CPU", 60, second), *failures], START + second)
        yield monitor


def test_a_copied_link_opens_what_was_shown(reported, minute):
    view = reported(minute)
    page, entries = view.page, view.page.evaluate("history.length")
    view.get_by_role("tab", name="Failures").click()
    view.locator(".failure-line").click()
    for _ in range(10):
        view.get_by_role("slider").press("ArrowLeft")
    page.wait_for_url(lambda url: "08:00:49" in url)
    assert page.evaluate("history.length") == entries
    assert parse_qs(urlsplit(page.url).fragment) == {
        "at": ["2027-01-15T08:00:49.000Z"],
        "tab": ["Failures"],
        "failure_id": ["f 1&"],
    }
    link, field = page.url, view.get_by_label("Go to time")
    view.get_by_role("button", name="Copy link").click()
    expect(view.get_by_role("button", name="Copied")).to_be_visible()
    field.press("Control+v")
    expect(field).to_have_value(link)

    page.goto("about:blank")
    page.goto(f"{link}&job=02000000")
    expect(cpus(view)).to_have_text("49")
    expect(open_tab(view)).to_contain_text("Failures")
    expect(view.locator(".failure.chosen")).to_be_visible()
    expect(view.locator("[data-panel=job]")).to_contain_text("02000000")
    expect(view.locator("[data-panel=lead]:visible")).to_contain_text("another job")

    page.evaluate("delete Navigator.prototype.clipboard")  # as on a page served over plain HTTP
    view.get_by_role("slider").press("Home")
    view.get_by_role("button", name="Copy link").click()
    field.press("Control+v")
    assert parse_qs(urlsplit(field.input_value()).fragment)["at"] == ["2027-01-15T08:00:00.000Z"]


def test_a_link_on_the_page_is_followed_each_time(reported, minute):
    view = reported(minute)
    expect(cpus(view)).to_have_text("59")
    view.page.evaluate(ADD_LINK, "#at=2027-01-15T08:00:20.500Z&tab=Failures&failure_id=f+1%26")
    for moves_on in ("not at all", "just now", "earlier", "not at all"):
        view.page.get_by_role("link", name="the moment").click()
        expect(cpus(view)).to_have_text("23")
        expect(view.locator(".failure.chosen")).to_be_in_viewport()
        expect(open_tab(view)).to_be_focused()
        if moves_on != "not at all":
            view.get_by_role("slider").press("End")
        if moves_on == "earlier":
            view.page.wait_for_url(lambda url: "08:00:59" in url)
    follow(view, "tab=Nodes")
    expect(cpus(view)).to_have_text("59")
    view.page.go_back()
    expect(cpus(view)).to_have_text("23")


def test_a_link_finds_its_subject_though_readings_are_left_out(reported, minute, monkeypatch):
    monkeypatch.setattr(tape, "MAX_MOMENTS", 30)
    view = reported(minute)
    follow(view, "at=2027-01-15T08:00:23Z&tab=Failures&failure_id=f+1%26")
    expect(view.locator(".failure.chosen")).to_be_visible()
    expect(cpus(view)).to_have_text("23")


def test_a_damaged_link_gives_a_sentence_and_stays_text(reported, minute):
    view, markup = reported(minute), quote(staged.MARKUP)
    sentence = view.locator(".refusal")
    for fragment, used, has_sentence in [
        ("at=2020-01-01T00:00Z", 0, True),
        ("at=2027-01-15T08:00:05Z&gpu_id=x&attempt=1e999&__proto__=1&actor_ids=", 5, False),
        ("summary", 5, False),
        (f"at={markup}", 59, True),
        (f"at=7&tab={markup}", 7, True),
        (f"at=8&tab=Failures&failure_id=__proto__&job={markup}", 8, False),
        ("at=%E0%A4%A&tab=constructor&" + "actor_ids=a&" * 50_000, 59, True),
    ]:
        follow(view, fragment)
        expect(cpus(view)).to_have_text(str(used))
        expect(sentence).to_be_visible(visible=has_sentence)
        assert view.page.locator("img").count() == 0
    view.get_by_role("slider").press("Home")
    expect(sentence).to_be_hidden()
    keys = ("node_id", "node_type", "run_id", "function", "task_id", "dataset_id", "attempt")
    for title in ("Nodes", "Bundles", "Tasks", "Actors", "Waiting", "Train", "Data", "Tune"):
        follow(view, f"tab={title}&_cell=999999&" + "&".join(f"{key}=" for key in keys))
        expect(open_tab(view)).to_contain_text(title)


def test_a_typed_time(reported, minute):
    view = reported(minute)
    field = view.get_by_label("Go to time")
    for text, used in [("08:00:07 UTC", 7), ("2027-01-15T09:00:08.9+01:00", 8), ("-9", 50)]:
        field.fill(text)
        field.press("Enter")
        expect(cpus(view)).to_have_text(str(used))
    for text, advice in [("noon", "offset"), ("2 min", "outside")]:
        field.fill(text)
        field.press("Enter")
        expect(view.locator(".refusal")).to_contain_text(advice)
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(cpus(view)).to_have_text("50")
