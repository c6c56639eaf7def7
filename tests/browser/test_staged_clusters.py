"""Views of clusters that cannot be had for real here: huge, faulty, or oddly named."""

import pytest
from playwright.sync_api import expect

from tests.support import staged
from tests.support.lab import TABS


def test_names_stay_text_in_every_tab(tab):
    view = tab.show("ipyray.dashboard(staged.staged(staged.named(staged.MARKUP)))")
    for name, opener in {
        "Usage": "td button",
        "Nodes": "button.lane",
        "Bundles": "button.cell",
        "Tasks": "[data-task]",
        "Failures": "[data-failure] .failure-line",
        "Train": ".pin",
        "Batch LLM": ".processor button",
        "Waiting": ".reason",
    }.items():
        view.get_by_role("tab", name=name).click()
        panel = view.get_by_role("tabpanel", name=name)
        panel.locator(opener).first.click()
        expect(panel).to_contain_text(staged.MARKUP)
        assert view.locator("img, mjx-container").count() == 0


def test_every_train_state(tab):
    view = tab.show("v = ipyray.TrainTimeline(staged.staged(staged.every_train_state())); v")
    for status, attempt in zip(staged.RUN_STATES, staged.ATTEMPT_STATES, strict=True):
        row = view.locator(f"[data-run={status.lower()}] .about")
        expect(row.locator(".tag")).to_have_text(status)
        row.click()
        expect(view.locator(".attempt-detail")).to_contain_text(attempt or "has not tried")
    expect(view.locator("[data-run=running] .resized")).to_have_text("2→4")
    tab.run("v.selection = {'run_id': 'errored', 'attempt': 1}")
    expect(view.locator("pre b")).to_have_text("ValueError: boom")


def test_negative_use_is_flagged_and_draws_no_bar(tab):
    view = tab.show("ipyray.ResourceUsage(staged.staged([staged.resource('CPU', 32, -1, 1)]))")
    figure = view.locator("[data-figure=CPU]")
    expect(figure).to_contain_text("−1 of 32 used")
    expect(figure).to_contain_text("inconsistent")
    assert figure.locator(".bar i").evaluate_all("all => all.map(i => i.className)") == [
        "idle",
        "free",
    ]


def test_a_head_with_no_cpu_shows_no_percentage(tab):
    rows = "[staged.resource('memory', 2**30), *staged.node_type('head', 1)]"
    view = tab.show(f"ipyray.dashboard(staged.staged({rows}))")
    expect(view.locator("[data-figure=CPU]")).to_contain_text("none on any node")
    assert not [word for word in ("NaN", "0/0", "%", "Infinity") if word in view.inner_text()]
    for name, advice in {
        "Bundles": "placement_group()",
        "Tasks": ".remote()",
        "Failures": "No failures",
    }.items():
        view.get_by_role("tab", name=name).click()
        expect(view.get_by_role("tabpanel", name=name)).to_contain_text(advice)
    expect(view.get_by_role("tab").last).to_have_text("Failures")
    for name, advice in {"TrainTimeline": "trainer.fit()", "LLMProcessors": "build_proc"}.items():
        expect(tab.show(f"ipyray.{name}(staged.staged({rows}))")).to_contain_text(advice)


@pytest.mark.kernel
def test_shares_of_unknown_place_and_selecting_from_either_side(tab):
    view = tab.show("v = ipyray.BundleMap(staged.staged(staged.fractions())); v")
    expect(view.locator(".cell.floating")).to_have_text(["0.5", "0.5"])
    expect(view.locator(".cell > .room")).to_have_count(3)
    expect(view.locator(".cell > .free")).to_have_count(0)
    expect(view.locator("[data-panel=unplaced] .pips")).to_have_text("+3")

    view.locator(".cell > .used", has_text="bundle 1").click()
    tab.until(lambda: tab.run("v.selection.get('bundle_index')") == "1")
    for wanted, place in [
        ({"actor_ids": ["small3"]}, "GPU 2"),
        ({"gpu_id": 1}, "GPU 1"),
        ({"placement_group_id": "pool"}, "GPU 0"),
    ]:
        tab.run(f"v.selection = {wanted}")
        expect(view.locator("[data-panel=detail]:visible .right")).to_have_text(f"head · {place}")


def test_the_dense_map(tab):
    view = tab.show("v = ipyray.BundleMap(staged.staged(staged.large())); v")
    canvas = view.locator("canvas")
    expect(view.locator(".band")).to_have_text(
        ["pretrain256 nodes", "sweep128 nodes", "no group", "free120 nodes"]
    )
    pixel = "c => [...c.getContext('2d').getImageData(1, 4, 1, 1).data]"
    tab.until(lambda: canvas.evaluate(pixel) == [13, 128, 112, 255])

    canvas.click(position={"x": 4, "y": 6})
    canvas.press("ArrowRight")
    view.locator("[data-card=h100-2] button.cell").nth(3).click()
    expect(view.locator("[data-panel=detail]")).to_contain_text("rank 11")
    tab.until(lambda: tab.run("v.selection.get('actor_ids')") == "['a11']")

    view.get_by_role("searchbox").fill("rank 2047")
    expect(view.get_by_text("1 match")).to_be_visible()
    tab.until(lambda: canvas.evaluate(pixel)[3] < 60)
    view.get_by_role("button", name="Cards").click()
    expect(view.locator(".cards .card").first).to_contain_text("h100-256")


def test_views_nest_fit_and_follow_the_theme(tab):
    views = tab.show("""
cluster = staged.staged([*staged.named("a-rather-long-name-" * 4), *staged.every_train_state()])
narrow = {"width": "450px", "flex": "none"}
pair = ipywidgets.HBox([ipyray.dashboard(cluster, layout=narrow), ipyray.NodeTypes(cluster)])
ipywidgets.Tab([pair, ipyray.ResourceUsage(cluster)], titles=["pair", "hidden"])
""")
    narrow = views.first
    for name in TABS:
        narrow.get_by_role("tab", name=name).click()
        for box in (narrow, narrow.get_by_role("tabpanel", name=name)):
            tab.until(lambda box=box: box.evaluate("e => e.scrollWidth <= e.clientWidth"), 10)
    assert 440 <= narrow.bounding_box()["width"] <= 450 < views.nth(1).bounding_box()["width"]

    tab.page.locator(".lm-TabBar-tabLabel", has_text="hidden").click()
    area = views.nth(2).locator("[data-chart=GPU] .area-used")
    tab.until(lambda: (area.bounding_box() or {"height": 0})["height"] > 40)
    expect(area).to_have_css("fill", "rgb(47, 111, 208)")
    tab.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(area).to_have_css("fill", "rgb(92, 155, 245)")
    expect(views.nth(2)).to_have_css("background-color", "rgb(17, 17, 17)")
    tab.command("apputils:change-theme", theme="JupyterLab Light")


def test_keys_reach_the_view_and_not_the_notebook(tab):
    view = tab.show("ipyray.dashboard(staged.staged(staged.large(8)))")
    cells = tab.page.locator(".jp-Notebook .jp-Cell").count()
    view.get_by_role("tab", name="Usage").click()
    for key in ("ArrowRight", "ArrowRight"):
        tab.page.keyboard.press(key)
    view.get_by_role("searchbox").click()
    tab.page.keyboard.type("dd ab x")
    expect(view.get_by_role("searchbox")).to_have_value("dd ab x")
    view.locator("button.cell").first.focus()
    for key in ("ArrowRight", "Enter"):
        tab.page.keyboard.press(key)
    expect(view.locator("[data-panel=detail]:visible")).to_contain_text("GPU 1")
    tab.page.keyboard.press("Escape")
    expect(view.locator("[data-panel=detail]")).to_have_count(0)
    assert tab.page.locator(".jp-Notebook .jp-Cell").count() == cells


@pytest.mark.kernel
def test_the_browser_tells_when_updates_stop(tab):
    view = tab.show("cluster = staged.staged(staged.large(8)); ipyray.BundleMap(cluster)")
    expect(view.locator(".age")).to_contain_text("Live")
    tab.run("cluster._watcher.supervisor._stop.set()")
    expect(view.locator(".age")).to_contain_text("Stale")
    expect(view).to_contain_text("The kernel has stopped sending")
    tab.run("cluster.close()")
    expect(view.locator(".age")).to_contain_text("Closed")
    expect(view.locator(".card")).to_have_count(8)
