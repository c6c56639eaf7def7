"""The Tune tab, Serve's deployments in the Actors tab, and the tabs of Ray's libraries."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import AXE, RUN
from tests.browser.test_jobs_memory_actors import OVERFLOWING, choose, open_tab
from tests.support import staged, staged_sweeps, working
from tests.support.recordings import stepped


@pytest.fixture
def report_of(reported):
    def open_report(**names):
        with stepped() as (monitor, show):
            staged_sweeps.play(show, [*working.cluster(), staged.processor(1, 1, 1)], **names)
            return reported(monitor)

    return open_report


def test_a_librarys_tab_appears_once_it_is_used(tab):
    tab.run("from tests.support import staged_sweeps; cluster = staged.staged([])")
    tabs = tab.show("ipyray.dashboard(cluster)").get_by_role("tab")
    alone = tab.show("ipyray.Sweeps(cluster)")
    expect(alone).to_contain_text("Tuner.fit()")
    expect(tabs.last).to_have_text("Failures")
    tab.run("staged.restage(cluster, staged_sweeps.sweeps(0))")
    expect(tabs.last).to_have_text("Tune")
    expect(tabs).to_have_count(8)
    expect(alone.locator("[data-sweep]")).to_have_count(3)


def test_sweeps_are_counted_charted_filtered_and_linked(report_of):
    view = report_of()
    tune = open_tab(view, "Tune")
    full, held, old = (tune.locator(f"[data-sweep={key}]") for key in "abc")
    expect(full.locator("[data-count] b")).to_have_text(["10", "2", "4", "≥ 4"])
    expect(old.locator("[data-count] b")).to_have_text(["≥ 40", "1"])
    expect(full.locator("[data-panel=sweep]")).to_contain_text("1 GPU · 4 CPU")
    expect(held.locator("[data-panel=sweep] code")).to_have_text("max_concurrent_trials")
    for mark in ("used", "wait", "gone", "failed-trials"):
        expect(full.locator(f".area-{mark}")).not_to_have_attribute("d", "")
    full.locator("[data-chart=running] .plot").hover()
    expect(full.locator("[data-chart=running] figcaption")).to_contain_text("4 running")

    full.get_by_role("button", name="fit_forest").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        view.page.keyboard.press(key)
    expect(old.locator("[data-panel=sweep]")).to_be_visible()
    expect(old.locator(".chart")).to_have_count(0)

    full.get_by_role("button", name="See failure").click()
    failures = view.get_by_role("tabpanel", name="Failures")
    expect(failures.locator("[aria-expanded=true]").first).to_contain_text("fit_forest: 2 trials")
    choose(view, working.INDEX)
    expect(open_tab(view, "Tune").locator(".sweep-name")).to_have_text(["tune_index"])


def test_replicas_are_nested_by_application_and_deployment(report_of):
    view = report_of()
    actors = open_tab(view, "Actors")
    chat = actors.locator("[data-application=chat]")
    generator = actors.locator("[data-class='ServeReplica:chat:Generator']")
    expect(actors.locator("[data-application] b, .nested b")).to_have_text(
        ["rank", "Scorer", "chat", "Generator", "Router"]
    )
    expect(chat.locator(".states")).to_have_text("3 running, 1 waiting")
    expect(generator.locator(".states")).to_have_text("2 running, 1 waiting")
    expect(generator.locator(".figure .tag")).to_have_text("2")
    expect(actors.locator("[data-class=ImplicitFunc] b")).to_have_text("fit_forest")
    generator.get_by_role("button").click()
    expect(generator.locator("[data-actor] button").last).to_have_text("replica k1x9qa2b")
    for application in (chat, actors.locator("[data-application=rank]")):
        application.get_by_role("button").click()
    expect(actors.locator(".nested")).to_have_count(0)
    view.locator("[data-alert=replica_failing]").click()
    expect(actors.locator(".nested .chosen")).to_have_attribute("data-actor", "Scorer-0")


def test_names_stay_text_and_long_ones_fit(report_of):
    view = report_of(name=staged.MARKUP * 5, application=staged.MARKUP * 5)
    view.page.set_viewport_size({"width": 474, "height": 1400})
    for name in ("Tune", "Actors"):
        expect(open_tab(view, name)).to_contain_text(staged.MARKUP)
        assert view.locator("img").count() == 0
        assert view.evaluate(OVERFLOWING) == [], name


@pytest.mark.skipif(not AXE.exists(), reason="axe-core comes with scripts/check")
def test_everything_fits_and_axe_finds_nothing(report_of):
    view = report_of()
    view.page.evaluate(AXE.read_text())
    for theme, width, lines in [("light", 1400, 1), ("dark", 868, 1), ("light", 450, 2)]:
        view.page.emulate_media(color_scheme=theme)
        view.page.set_viewport_size({"width": width + 24, "height": 1400})
        for name in ("Tune", "Actors"):
            expect(open_tab(view, name)).to_be_visible()
            assert view.page.evaluate(RUN) == [], (name, width)
            assert view.evaluate(OVERFLOWING) == [], (name, width)
        assert view.locator(".tab-row").bounding_box()["height"] // 30 == lines, width
