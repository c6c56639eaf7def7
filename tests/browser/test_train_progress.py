"""Metrics, stalls, late ranks and stacks in the Train view."""

import time

import pytest
from playwright.sync_api import expect

import ipyray
from tests.browser.test_accessibility import AXE, RUN
from tests.browser.test_logs import blocked
from tests.support import staged, staged_train
from tests.support.recordings import START, stepped
from tests.support.staged import MARKUP


@pytest.fixture
def train(reported):
    def open_train(rows):
        with stepped() as (monitor, show):
            show(rows, START)
            view = reported(monitor)
        view.get_by_role("tab", name="Train").click()
        return view

    return open_train


def edges(locator):
    box = locator.bounding_box()
    return pytest.approx((box["x"], box["x"] + box["width"]), abs=4)


def test_a_stall_is_explained_and_lines_up_with_the_metrics(train):
    view = train(staged_train.stalled(START))
    expect(view.get_by_role("tab", name="Train").locator(".badge.alarm")).to_have_text("1")
    banner = view.locator("[data-panel=stall]")
    for text in ("14 min", "7 of 8", "rank 5 (h100-2, GPU 1)", "20 s", "1.87 GPU-hours", "5 min"):
        expect(banner).to_contain_text(text)
    expect(banner.get_by_role("button")).to_have_count(0)  # a report has no kernel to ask

    loss = view.locator("[data-metric=loss]")
    expect(loss.locator(".lost path")).to_be_visible()
    assert loss.locator(".lost path").get_attribute("d").count("M") == 2  # the gap of its nan
    assert edges(view.locator(".phases .stalled")).expected == edges(loss.locator(".silence"))
    assert edges(view.locator(".phases .broken")).expected == edges(loss.locator(".lost"))
    expect(view.locator(".track .checkpoint")).to_have_count(5)
    expect(view.locator("[data-attempt='2'] .resumed")).to_be_visible()
    costs = view.locator("[data-panel=costs] tr")
    expect(costs.filter(has_text="Stalled").locator("td")).to_contain_text(["14 min", "1.87"])
    expect(costs.filter(has_text="Redone").locator("td")).to_contain_text(["3 min 25 s"])
    expect(costs.filter(has_text="Saved").locator("td")).to_contain_text(["16 min"])
    expect(view.locator(".lateness .missing td")).to_contain_text(["5", "h100-2"])


def test_the_keyboard_chooses_reads_and_compares_metrics(train):
    view = train(staged_train.several(START))
    keys, rows = view.page.keyboard, view.locator("[data-metric] h3")
    expect(rows).to_have_text(["loss", "accuracy", "learning_rate"])
    view.get_by_role("button", name="3 of 5 metrics").press("Enter")
    for key in ("Tab", "Tab", "Space", "Tab", "Tab", "Space", "Escape"):
        keys.press(key)
    expect(rows).to_have_text(["loss", "learning_rate", f"z{MARKUP}"])
    assert view.locator("img").count() == 0

    reading = view.locator("[data-metric=loss] .metric-reading")
    expect(reading).to_contain_text("report 140")
    view.get_by_role("region", name="Metrics").focus()
    for _ in range(25):
        keys.press("ArrowLeft")
    expect(reading).to_contain_text("report 78")

    view.get_by_role("button", name="Compare").click()
    view.get_by_role("checkbox", name="baseline").check()
    expect(reading.locator("p")).to_have_count(2)
    own, other = (view.locator(f"[data-metric=loss] g.series-{x}") for x in (0, 1))
    expect(other).to_be_visible()
    assert own.first.bounding_box()["x"] == pytest.approx(other.bounding_box()["x"], abs=1)


def test_other_kinds_of_trouble_and_512_ranks(train):
    view = train(staged_train.stalled(START, 512, tuple(range(300, 304))))
    expect(view.locator("[data-panel=stall]")).to_contain_text("ranks 300–303 (h100-76)")
    ranks = view.locator(".lateness tbody td:first-child")
    expect(ranks).to_have_count(8)
    expect(ranks).to_contain_text(["300", "301", "302", "303"])

    view = train(staged_train.stalled(START, late=(), kind="before_report"))
    expect(view.locator("[data-panel=stall]")).to_contain_text("blocked before they report")
    expect(view.locator(".lateness .missing")).to_have_count(0)

    view = train(staged_train.always_late(START))
    expect(view.locator(".banner.slow")).to_contain_text("2.4 s")
    expect(view.locator(".lateness .slow td").first).to_have_text("5")
    expect(view.get_by_role("tab", name="Train").locator(".badge")).to_have_count(0)


@pytest.mark.skipif(not AXE.exists(), reason="axe-core comes with scripts/check")
def test_it_fits_and_axe_finds_nothing(train):
    view = train(staged_train.several(START))
    view.page.evaluate(AXE.read_text())
    for theme, width in ("light", 1400), ("dark", 868), ("light", 470):
        if width == 470:
            view.get_by_role("button", name="Compare").click()
            view.get_by_role("checkbox", name="warm").check()
        view.page.emulate_media(color_scheme=theme)
        view.page.set_viewport_size({"width": width, "height": 1600})
        expect(view.page.locator(".widget.dark")).to_have_count(int(theme == "dark"))
        assert view.page.evaluate(RUN) == []
        panel = view.get_by_role("tabpanel", name="Train")
        assert panel.evaluate("e => e.scrollWidth <= e.clientWidth")


def test_stacks_are_read_only_on_a_click_also_during_a_cell(tab, tmp_path):
    view = tab.show(f"""
from tests.support import staged_logs, staged_train
view = ipyray.dashboard(staged_train.with_stacks({str(tmp_path)!r}))
view.selection = {{**staged_logs.SELECTION, "actor_ids": ["embedder"]}}
view
""")
    view.get_by_role("tab", name="Train").click()
    banner, panel = view.locator("[data-panel=stall]"), view.get_by_role("region", name="Stacks")
    with blocked(tab, tmp_path):
        banner.get_by_role("button", name="Show rank 5's log").click()
        expect(view.get_by_role("log")).to_have_text("of rank5")
        assert not (tmp_path / "asked").exists()
        banner.get_by_role("button", name="Read stacks").click()
        expect(panel.locator("[data-ranks] > div > p")).to_have_text(
            ["Rank 5 is in read_shard", "Ranks 0–4, 6 are in Ray's report"]
        )
    expect(panel.locator(".awaited")).to_be_in_viewport()
    expect(panel.get_by_role("alert")).to_contain_text("rank 7")
    expect(panel.get_by_text("get_objects")).to_be_hidden()
    panel.get_by_text("4 frames inside Ray").click()
    expect(panel.get_by_text("get_objects")).to_be_visible()
    assert view.locator("img").count() == 0
    if AXE.exists():
        tab.page.evaluate(AXE.read_text())
        assert tab.page.evaluate(RUN.replace("axe.run(", "axe.run('.ipyray', ")) == []

    for name in ("Actors", "Tasks"):
        view.get_by_role("tab", name=name).click()
        panel.get_by_role("button", name="Read stacks").click()
        expect(panel).to_contain_text("read_shard")
    (tmp_path / "off").touch()
    panel.get_by_role("button", name="Read again").click()
    expect(panel.get_by_role("alert")).to_contain_text("RAY_DASHBOARD_ENABLE_PROFILING=1")
    asked = [line.split()[0] for line in (tmp_path / "asked").read_text().splitlines()]
    assert asked == ["run", "actor", "task", "task"]


def test_the_figure_has_stalls_redone_work_and_checkpoints():
    with staged.staged(staged_train.stalled(time.time())) as monitor:
        view = ipyray.TrainTimeline(monitor)
        traces = {trace.name: trace for trace in view.figure().data}
        view.close()
    assert traces["redone"].x == pytest.approx((205_000,))
    assert traces["stalled"].x[0] >= 1000 * staged_train.STALL
    assert len(traces["checkpoint"].x) == 5
