"""The job filter, the Actors view, and memory on the Usage tab."""

import pytest
from playwright.sync_api import expect

import ipyray
from tests.browser.test_accessibility import AXE, RUN, SPELT_OUT
from tests.support import staged, working
from tests.support.recordings import KEPT, START, stepped
from tests.support.working import INDEX, TRAINING

OVERFLOWING = """widget => [widget, ...widget.querySelectorAll(".tab-row, .job-list, .body, table")]
    .filter(e => e.checkVisibility() && e.scrollWidth > e.clientWidth + 1)
    .map(e => e.className)"""


@pytest.fixture
def report_of(reported):
    def open_report(rows):
        with stepped() as (monitor, show):
            rows = list(rows)
            for age in (10, 0):
                show(rows, START - age)
            return reported(monitor)

    return open_report


@pytest.fixture
def view(report_of):
    return report_of(working.cluster())


def open_tab(view, name):
    view.get_by_role("tab", name=name).click()
    return view.get_by_role("tabpanel", name=name)


def choose(view, job_id):
    view.get_by_role("button", name="One job").click()
    view.locator(f"[data-job='{job_id}'] button").click()


def test_jobs_are_listed_without_rays_own(view):
    view.get_by_role("button", name="One job").click()
    jobs = view.locator("[data-job]")
    names = ["notebook", "search-index", "finetune.py", "eval.py", "prepare.py"]
    expect(jobs.locator("button")).to_have_text(names)
    outcomes = jobs.locator("[data-outcome]").evaluate_all("all => all.map(x => x.dataset.outcome)")
    assert outcomes == ["running", "running", "running", "failed", "unknown"]
    expect(jobs.nth(1)).to_contain_text("ada")
    expect(jobs.nth(1)).to_contain_text("2 GPU · 4 CPU · 64 GiB")
    expect(view.get_by_role("button", name="This notebook")).to_be_disabled()


def test_one_filter_narrows_every_tab_of_a_report(view):
    choose(view, TRAINING)
    expect(view.locator("[data-panel=job]")).to_contain_text("whole cluster")
    expect(view.locator("[data-alert=never_fits]")).to_have_count(0)
    expect(view.locator("[data-alert=memory_pressure]")).to_have_count(1)
    expect(open_tab(view, "Waiting")).not_to_contain_text("too-large")
    expect(open_tab(view, "Train").locator("[data-run]")).to_have_count(1)
    expect(open_tab(view, "Actors").locator("[data-class]")).to_have_count(1)
    bundles = open_tab(view, "Bundles")
    expect(bundles.locator(".cell > .faded")).to_have_count(3)
    expect(bundles.locator(".cell > .free")).to_have_count(5)

    choose(view, INDEX)
    expect(view.locator("[data-alert=never_fits]")).to_have_count(1)
    expect(open_tab(view, "Waiting")).to_contain_text("too-large")
    expect(open_tab(view, "Train").locator("[data-run]")).to_have_count(0)


def test_the_map_is_coloured_by_job(view):
    bundles = open_tab(view, "Bundles")
    bundles.get_by_role("button", name="By job").click()
    expect(bundles.locator(".chips .clip")).to_have_text(
        ["notebook", "finetune.py", "search-index"]
    )
    colors = bundles.locator(".cell > .used").evaluate_all("all => all.map(x => x.classList[0])")
    assert sorted(map(colors.count, set(colors))) == [1, 2, 4]
    choose(view, INDEX)
    bundles.get_by_role("button", name="Dense").click()
    expect(bundles.locator(".band .clip")).to_have_text(["search-index", "other jobs"])


@pytest.mark.kernel
def test_the_filter_works_while_a_cell_is_busy(tab, tmp_path):
    tab.run("from tests.support import working")
    view = tab.show("v = ipyray.Actors(staged.staged(working.cluster()), job='nightly-7'); v")
    classes = view.locator(".group b")
    expect(classes).to_have_text(["Embedder"])
    go = tmp_path / "go"
    tab.start(tab.add(f"import os, time\nwhile not os.path.exists({str(go)!r}): time.sleep(0.1)"))
    view.get_by_role("button", name="This notebook").click()
    expect(classes).to_have_text(["ShardCache", "Judge", "Probe"])
    go.touch()
    tab.until(lambda: tab.run("v.job, len(v.frame)") == "('mine', 5)")
    tab.run("v.job = 'to-come'")
    expect(view.locator("[data-panel=job]")).to_contain_text("to-come")
    expect(classes).to_have_count(0)


def test_an_actors_row_tells_idle_from_unknown(view):
    actors = open_tab(view, "Actors")
    actors.get_by_role("button", name="RayTrainWorker").click()
    for actor_id, cells in {
        "embedder-1": ["embed", "46", "3", "118 GiB"],
        "cache-1": ["idle", "0", "0", "4 GiB"],
        "judge": ["unknown", "?", "0", "?"],
        "w0": ["unknown", "?", "0", "14 GiB"],
    }.items():
        expect(actors.locator(f"[data-actor={actor_id}] [data-cell]")).to_have_text(cells)
    expect(actors.locator("[data-actor=cache-2]")).to_contain_text("Lost with its node")


def test_actors_are_found_by_state_and_by_name(view):
    actors = open_tab(view, "Actors")
    names = actors.locator("[data-actor] button")
    for state, expected in {
        "Busy 3": ["embedder-1", "embedder-0", "cache-0"],
        "Restarted 1": ["embedder-1"],
        "Dead 2": ["cache-2", "probe"],
    }.items():
        actors.get_by_role("button", name=state).click()
        expect(names).to_have_text(expected)
    actors.get_by_role("button", name="All 11").click()
    actors.get_by_role("searchbox").fill("H100-1 search-index")
    expect(names).to_have_text(["embedder-0"])
    actors.get_by_role("searchbox").fill("controller")
    expect(names).to_have_count(0)
    actors.get_by_role("button", name="Show Ray's own actors").click()
    expect(names).to_have_text(["controller"])


@pytest.mark.parametrize(("actor_id", "words"), [("embedder-1", "memory"), ("cache-2", "a10-3")])
def test_an_actor_links_to_its_own_failure_or_to_its_nodes(view, actor_id, words):
    open_tab(view, "Actors").locator(f"[data-actor={actor_id}]").click()
    view.get_by_role("button", name="See failure").click()
    failures = view.get_by_role("tabpanel", name="Failures")
    expect(failures.locator("[aria-expanded=true]").first).to_contain_text(words)


def test_an_old_recording_has_no_idle_actor(reported):
    old = ipyray.replay(KEPT / "v1.ipyray")
    actors = open_tab(reported(old), "Actors")
    actors.get_by_role("button", name="All").click()
    actors.locator(".group button[aria-expanded=false]").evaluate_all(
        "all => all.map(x => x.click())"
    )
    expect(actors.locator("[data-cell=call]").filter(has_text="unknown").first).to_be_visible()
    expect(actors.locator("[data-cell=call]").filter(has_text="idle")).to_have_count(0)


def test_many_actors_are_drawn_a_page_at_a_time(report_of):
    actors = open_tab(report_of(working.many_actors(4000)), "Actors")
    names = actors.locator("[data-actor] button")
    actors.get_by_role("button", name="Simulator1").click()
    expect(names).to_have_text([f"sim-{index}" for index in range(1, 40, 4)])
    actors.get_by_role("searchbox").fill("sim-3999")
    expect(names).to_have_text(["sim-3999"])


def test_the_alert_on_memory_leads_to_the_process_and_its_actor(view):
    view.get_by_role("button", name="and 1 more").click()
    expect(view.locator("[data-alert=spilling]")).to_contain_text("150 MiB/s on 2 nodes")
    expect(view.locator("[data-chart=spilling] .area-used")).not_to_have_attribute("d", "")
    expect(view.locator("[data-panel=spills] tbody tr").first).to_contain_text("120 MiB/s")
    open_tab(view, "Nodes")
    view.locator("[data-alert=memory_pressure]").click()
    view.locator("[data-panel=node-processes] button").first.click()
    expect(view.locator("[data-panel=actor] h3").first).to_have_text("embedder-1")


def test_the_keyboard_chooses_a_job_and_opens_an_actor(view):
    press, focused = view.page.keyboard.press, view.locator(":focus")
    open_tab(view, "Actors")
    for key in ("Tab", "Tab", "Enter", "Tab", "Escape"):
        press(key)
    expect(focused).to_have_text("One job")
    expect(view.locator("[data-panel=jobs]")).to_have_count(0)
    for key in ("Enter", "Tab", "ArrowDown", "Enter"):
        press(key)
    expect(view.locator("[data-panel=job] b")).to_have_text("search-index")
    view.get_by_role("button", name="Embedder", exact=True).focus()
    press("ArrowDown")
    press("Enter")
    expect(view.locator("[data-panel=actor]")).to_contain_text("46 queued")
    press("Escape")
    expect(view.locator("[data-panel=actor]")).to_have_count(0)


def each_screen(view, job_id):
    view.locator("[data-alert=memory_pressure]").click()
    yield "Usage", view.locator("[data-panel=node-processes]")
    open_tab(view, "Actors").locator("[data-actor] button").first.click()
    yield "Actors", view.locator("[data-panel=actor]")
    view.get_by_role("button", name="One job").click()
    yield "Jobs", view.locator("[data-panel=jobs]")
    view.locator(f"[data-job='{job_id}'] button").click()
    open_tab(view, "Bundles")
    yield "Bundles", view.locator("[data-panel=job]")


def test_names_stay_text_and_long_ones_fit(report_of):
    view = report_of(working.named(staged.MARKUP * 5))
    view.page.set_viewport_size({"width": 474, "height": 1400})
    for name, panel in each_screen(view, working.MINE):
        expect(panel).to_contain_text(staged.MARKUP)
        assert view.locator("img").count() == 0
        assert view.evaluate(OVERFLOWING) == [], name


@pytest.mark.skipif(not AXE.exists(), reason="axe-core comes with scripts/check")
@pytest.mark.parametrize(("theme", "width"), [("light", 1124), ("dark", 1124), ("light", 474)])
def test_everything_fits_and_axe_finds_nothing(view, theme, width):
    view.page.emulate_media(color_scheme=theme)
    view.page.set_viewport_size({"width": width, "height": 1400})
    view.page.evaluate(AXE.read_text())
    for name, panel in each_screen(view, INDEX):
        expect(panel).to_be_visible()
        assert [x for x in view.page.evaluate(RUN) if not x.startswith(SPELT_OUT)] == [], name
        assert view.evaluate(OVERFLOWING) == [], name
    lines = view.locator(".tab-row").bounding_box()["height"] // 30
    assert lines == (1 if width > 1000 else 2)
