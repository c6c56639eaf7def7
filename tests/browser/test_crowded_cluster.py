"""A report of a constructed cluster: cards, links, filters, search, and what fits on screen."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.waiting.insights import Insights
from ipyray.backends.subjects.waiting.schema import ShownWait
from tests.support import crowded, staged
from tests.support.recordings import stepped
from tests.support.worlds import NOW, troubled

CUT_OFF = """widget => [...widget.querySelectorAll(
        ".top, .top *, .headline, .headline *, .tabs, .body, table, th:last-child, .type-table div"
    )]
    .filter(e => e.checkVisibility() && e.clientWidth && e.scrollWidth > e.clientWidth + 1)
    .filter(e => !e.matches(".pips, .area"))
    .map(e => e.textContent.slice(0, 40))"""


@pytest.fixture
def view(reported, monkeypatch):
    waits = Tables.of(ShownWait(**wait) for wait in crowded.waits())
    monkeypatch.setattr(Insights, "_worked_out", lambda *_: waits)
    with stepped() as (monitor, show):
        for age in (50, 0):
            show(crowded.cluster(), NOW - age)
        return reported(monitor)


def opened(view, title):
    view.get_by_role("tab", name=title).click()
    return view.get_by_role("tabpanel", name=title)


def test_cards_and_their_badge(view):
    panel = opened(view, "Waiting")
    names = ["Router", "scorer", "flaky", "loader", "Model", "sweep", "slow"]
    expect(panel.locator(".why b.clip")).to_have_text(names)
    expect(view.locator(".badge")).to_have_text(str(len(names)))
    tags = ["Replica limit", "Node draining", "Restarting", "Busy", "Busy", "Queued", "Starting"]
    expect(panel.locator(".tag")).to_have_text(tags)
    expect(panel.locator("[data-wait=sweep]")).to_contain_text(
        re.compile("× 3.*Ray Tune.*No action needed")
    )
    advised, fixable = panel.locator("[data-wait=Model]"), panel.locator("[data-wait=loader]")
    expect(advised).to_contain_text(re.compile("Ray Serve.*Lower num_replicas to 2"))
    expect(advised.locator("pre, button")).to_have_count(0)
    expect(fixable.get_by_role("button", name="Copy")).to_have_count(1)
    expect(fixable.locator("h3 code")).to_have_text("ray status")
    expect(fixable.locator("h3")).to_contain_text("lists them. <b>a`b`c</b>")

    attention = view.locator("[data-panel=attention]")
    attention.get_by_role("button", name="and 1 more").click()
    expect(attention.locator("b.clip")).to_have_text(names[:5])
    attention.get_by_role("button", name="flaky").click()
    expect(panel.locator(".reason.chosen")).to_have_attribute("data-wait", "flaky")


def test_every_blocker_leads_to_its_details(view):
    card = opened(view, "Waiting").locator("[data-wait=loader]")
    card.get_by_role("button", name="cache", exact=True).click()
    expect(card.locator("[data-panel=holder]")).to_contain_text(re.compile("Nodehead.*2 CPU"))
    expect(opened(view, "Bundles").locator("[data-panel=holder]:visible")).to_contain_text("cache")
    opened(view, "Waiting")
    card.get_by_role("button", name="and 2 more").click()
    card.get_by_role("button", name="rollout2").click()
    expect(view.locator("[data-panel=detail]:visible")).to_contain_text("role rollout · rank 2")


def test_the_headline_and_the_nodes_tab(view):
    expect(view.locator("[data-figure=Memory]")).to_contain_text("1,172 of 2,592 GiB requested")
    expect(view.locator("[data-figure='Object store']")).to_contain_text("12 GiB spilled")
    for name in ("GPU", "Memory", "Object store"):
        assert (
            view.locator(f"[data-figure='{name}']").get_attribute("title").endswith(" each node.")
        )
    panel = opened(view, "Nodes")
    expect(view.locator(".notice")).to_contain_text("Nothing is waiting for the pending a10 node")
    expect(panel.locator("[data-panel=draining]")).to_contain_text("is being reclaimed")
    expect(panel.locator("[data-panel=launches]")).to_contain_text("1 task or actor of 4 GPUs")

    panel.locator("[data-type=head] button").click()
    expect(panel.locator("[data-lane]")).to_have_count(1)
    panel.get_by_role("button", name="Show all").click()
    expect(panel.locator("[data-lane]")).to_have_count(4)
    panel.locator("button.lane", has_text="a10-21").click()
    expect(panel.locator(".panel")).to_contain_text("Launched for1 task or actor of 4 GPUs")


def test_roles_and_search_on_the_map(view):
    panel = opened(view, "Bundles")
    expect(panel.locator("[data-panel=roles] button")).to_have_text(["Rrollout4", "Ttrain4"])
    expect(panel.locator("[data-card=a10-2] button.cell").nth(2)).to_have_text("R2T2")
    panel.get_by_title("Show only the role train").click()
    expect(panel.locator("button.cell:not(.dim) > :not(.dim)")).to_have_text(
        ["T0", "T1", "T2", "T3"]
    )
    panel.get_by_role("button", name="Show all").click()

    lit = panel.locator("button.cell:not(.dim)")
    for matches, searches in {
        1: ["rank2", "rank 2", "Rank: 2", "b2", "bundle2", "node a10-2 gpu0", "role train, r3"],
        2: ["gpu0", "GPU #0"],
        4: ["node a10-2", "a10-2", "node=a10-20", "pool policy", "role:rollout"],
        0: ["rank9", "node a10-3", "role judge"],
        8: ["node a10", ""],
    }.items():
        for search in searches:
            panel.get_by_role("searchbox").fill(search)
            expect(lit, search).to_have_count(matches)


def test_no_header_is_cut_off_and_every_axis_has_a_time(view):
    for title, width in itertools.product(
        ["Usage", "Nodes", "Bundles", "Waiting"], [450, 640, 830, 868, 970, 1100]
    ):
        view.evaluate(f"widget => widget.style.width = '{width}px'")
        panel = opened(view, title)
        for axis in panel.locator(".axis").all():
            expect(axis).to_contain_text(re.compile(r"\d:\d\d"))
        assert view.evaluate(CUT_OFF) == [], (title, width)


def test_a_narrow_chart_with_no_room_for_a_round_time_has_its_start(reported):
    with stepped() as (monitor, show):
        for age in (30, 0):
            show([staged.resource("CPU", 1)], NOW - age)
        view = reported(monitor)
    view.locator(".chart").evaluate("chart => chart.style.flex = '0 0 100px'")
    expect(view.locator(".chart .axis span")).to_have_text([re.compile(r"\d\d:\d\d:\d\d"), "now"])


def test_a_replay_keeps_the_last_reasons_through_an_outage(reported):
    with stepped() as (monitor, show):
        show(troubled().all_rows(), NOW)
        show([], NOW + 130, problem="No answer. Try `ray status`.")
        view = reported(monitor)
    panel = opened(view, "Waiting")
    expect(panel.locator("[data-wait=critic]")).to_contain_text(
        re.compile("Never fits.*Old: as of 2 min 10 s ago")
    )
    expect(view.locator(".notice code")).to_have_text("ray status")
    expect(panel.get_by_role("button", name="Copy")).to_have_count(0)
    view.get_by_role("slider").press("Home")
    expect(panel.get_by_role("button", name="Copy").first).to_be_visible()
    expect(view.locator(".old")).to_have_count(0)
