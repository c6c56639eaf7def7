"""The Cost panel of the Usage tab, whose figures must be those of costs()."""

import ast
import itertools

import pytest
from playwright.sync_api import expect
from pytest import approx

import ipyray
from ipyray.widgets.transport import tape
from tests.browser.test_accessibility import AXE, RUN, SPELT_OUT
from tests.browser.test_jobs_memory_actors import OVERFLOWING, choose
from tests.support.recordings import KEPT, START, stepped
from tests.support.staged import MARKUP
from tests.support.staged_costs import INDEX, PRICES, TRAIN, actor, hour, job, node
from tests.support.waiting import eventually

SHOWN = """panel => [
    Number(panel.dataset.from),
    Number(panel.dataset.to),
    [...panel.querySelectorAll("tbody tr")]
        .map(row => [...row.cells].slice(2).map(x => x.innerText)),
]"""
COLUMNS = ["gpu_hours", "idle_gpu_hours", "cpu_hours"]
TITLES = {"job": "Job", "pool": "Pool", "node_type": "Node type", "user": "User"}


def assert_same(cells, figures):
    """To the digits that are shown."""
    assert len(cells) == len(figures)
    for text, value in zip(itertools.chain(*cells), itertools.chain(*figures), strict=True):
        digits = len(text.partition(".")[2])
        assert float(text.strip("<").replace(",", "")) == approx(
            value, abs=10**-digits if digits else 1e-9
        )


def agrees(panel, cluster, by="job", prices=None):
    """Returns the panel's window, once its figures are those of costs() for that window."""

    def check():
        start, end, cells = panel.evaluate(SHOWN)
        frame = ipyray.costs(cluster, by, prices, start=start, end=end)
        assert_same(cells, frame[COLUMNS + ["cost"] * bool(prices)].to_numpy().tolist())
        return start - START, end - START

    return eventually(check, 30)


def test_a_report_splits_prices_filters_and_follows_the_scrubber(reported, tmp_path):
    replay = ipyray.replay(hour(tmp_path / "hour.ipyray"))
    view = reported(replay)
    panel = view.locator("[data-panel=bill]")
    assert agrees(panel, replay) == (0, 3600)

    panel.get_by_role("button", name="Prices").click()
    panel.get_by_label("h100").fill("32")
    panel.get_by_label("cpu").fill("-2")
    expect(panel.get_by_label("cpu")).to_have_attribute("aria-invalid", "true")
    expect(panel.locator("tbody td:last-child")).to_have_text(
        ["16.00", "no price", "4.00", "no price"]
    )
    panel.get_by_label("cpu").fill("2")
    for by in ("pool", "node_type", "user", "job"):
        panel.get_by_role("button", name=TITLES[by]).click()
        agrees(panel, replay, by, PRICES)
    if AXE.exists():
        view.page.evaluate(AXE.read_text())
        assert [x for x in view.page.evaluate(RUN) if not x.startswith(SPELT_OUT)] == []
    view.page.set_viewport_size({"width": 450, "height": 900})
    eventually(lambda: view.evaluate(OVERFLOWING) == [])

    view.get_by_role("button", name="15 min").click()
    eventually(lambda: agrees(panel, replay, prices=PRICES) == (2700, 3600))
    view.page.goto(f"{view.page.url.partition('#')[0]}#at=2027-01-15T08:35:00Z")
    eventually(lambda: agrees(panel, replay, prices=PRICES) == (1200, 2100))
    choose(view, INDEX)
    expect(panel.locator("tbody td:first-child")).to_have_text([f"index {INDEX}"])


def test_the_first_release_and_a_thinned_tape_agree_too(reported, monkeypatch):
    old = ipyray.replay(KEPT / "v1.ipyray")
    window = agrees(reported(old).locator("[data-panel=bill]"), old)
    assert window == approx([x.timestamp() - START for x in (old.start, old.end)], abs=0.01)

    monkeypatch.setattr(tape, "ROW_BUDGET", 1)
    with stepped() as (monitor, show):
        for second in range(700):
            held = [*actor("x", "a", TRAIN, {"GPU": second % 7}), job(TRAIN, MARKUP)]
            show([*node("a", CPU=(1, 0), GPU=(8, second % 7)), *held], START + second)
        view = reported(monitor)
        panel = view.locator("[data-panel=bill]")
        expect(panel).to_contain_text(MARKUP)
        view.get_by_role("button", name="5 min", exact=True).click()
        eventually(lambda: 370 < agrees(panel, monitor)[0] < 399)


def test_rows_that_are_not_shown_yet_are_added_up(reported):
    rows = [x for n in range(11) for x in actor(str(n), "a", f"{n:08}", {"CPU": 360})]
    with stepped() as (monitor, show):
        for second in (0, 10):
            show([*node("a", CPU=(4320, 3960)), *rows], START + second)
        panel = reported(monitor).locator("[data-panel=bill]")
        hours = panel.locator("tr[data-holder] td:last-child")
        expect(hours).to_have_text([*["1.00"] * 8, "3.00", "1.00"])
        panel.locator("[data-holder=more] button").click()
        expect(hours).to_have_text(["1.00"] * 12)


def test_a_gap_is_stated(reported, tmp_path):
    replay = ipyray.replay(hour(tmp_path / "gap.ipyray", missing=range(601, 1500)))
    panel = reported(replay).locator("[data-panel=bill]")
    expect(panel.locator(".tag")).to_contain_text("15 min")
    with pytest.warns(UserWarning, match="not watched"):
        agrees(panel, replay)


def test_a_live_panel_covers_the_time_before_it_was_shown(tab):
    tab.run(
        "from tests.support.staged_costs import *\n"
        "import time\n"
        "rows = list(group('g', 'a', TRAIN, (4000, 1000)))\n"
        "cluster = staged.staged([*node('a', CPU=(4000, 1), GPU=(8000, 4000)), *rows])\n"
        "began = cluster.snapshot().time.timestamp()\n"
        "time.sleep(1)\n"
        "staged.restage(cluster, [*node('a', CPU=(4000, 1), GPU=(8000, 6000)), *rows])"
    )
    panel = tab.show("ipyray.ResourceUsage(cluster)").locator("[data-panel=bill]")
    expect(panel.locator("[data-holder=unknown]")).to_be_visible()
    start, end, cells = panel.evaluate(SHOWN)
    assert start <= float(tab.run("began")) + 0.01
    figures = f"ipyray.costs(cluster, start={start}, end={end})[{COLUMNS}].to_numpy().tolist()"
    assert_same(cells, ast.literal_eval(tab.run(figures)))


def test_the_scrubber_does_not_wait_for_the_costs(tab, tmp_path):
    path = hour(tmp_path / "hour.ipyray")
    tab.run(
        "import threading\n"
        "from unittest import mock\n"
        "from ipyray.widgets.transport import replay as sending\n"
        "go, count = threading.Event(), sending.recorded_cost_rows\n"
        "slow = lambda *x: go.wait() and count(*x)\n"
        "late = mock.patch.object(sending, 'recorded_cost_rows', slow)\n"
        "late.start();"
    )
    try:
        view = tab.show(f"ipyray.ResourceUsage(ipyray.replay({str(path)!r}))")
        view.get_by_role("slider").first.press("Home")
        view.get_by_role("slider").first.press("ArrowRight")
        panel = view.locator("[data-panel=bill]")
        expect(panel).to_have_count(0)
    finally:
        tab.run("go.set(); late.stop();")
    assert agrees(panel, ipyray.replay(path)) == (0, 15)
