"""The real views of the real demo cluster, in JupyterLab and in Voila.

The tests that need nothing of the demo's Train run come first, while that run is going on.
"""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.lab import Server


@pytest.fixture(scope="module")
def tab(lab, demo):
    with lab.notebook(f"import ipyray; cluster = ipyray.watch({demo.address!r})") as opened:
        yield opened
        assert (opened.errors, opened.outside) == ([], [])


def selection(tab, *keys):
    return tab.run(f"[view.selection.get(key) for key in {keys}]")


def test_usage(tab):
    view = tab.show("view = ipyray.ResourceUsage(cluster); view")
    expect(view.locator(".age")).to_contain_text(re.compile(r"Live\s*\d+ s ago"))
    full = view.locator("tbody tr", has_text="8/16")
    expect(full).to_contain_text(re.compile(r"4/4\s*unknown\s*8/16\s*\d+%\s*0/128"))
    expect(view.locator("[data-chart=simulator]")).to_contain_text("1 used · 2 reserved · 1 free")

    view.get_by_role("button", name="Sort by CPU, logical").click()
    expect(view.locator("tbody tr", has_text="h100").first).to_contain_text("8/16")
    full.locator("button").click()
    tab.until(lambda: selection(tab, "node_id") != "[None]")

    plot = view.locator("[data-chart=GPU] .plot")
    box = plot.bounding_box()
    plot.hover(position={"x": box["width"] - 2, "y": 50})
    expect(view.locator("[data-chart=GPU] .reading")).to_contain_text(re.compile(r"used · .* free"))
    plot.drag_to(plot, source_position={"x": 20, "y": 50}, target_position={"x": 150, "y": 50})
    expect(view.locator(".axis .end")).to_have_count(0)
    view.get_by_role("button", name="All", exact=True).click()
    expect(view.locator(".axis .end").first).to_have_text("now")


def test_bundles(tab):
    view = tab.show("view = ipyray.BundleMap(cluster); view")
    shared = view.get_by_role(
        "button", name=re.compile("policy bundle 2: Rollout, rank 2 .*: Trainer")
    )
    shared.click()
    expect(view.locator("[data-panel=detail]:visible .actor")).to_have_count(2)
    tab.until(lambda: selection(tab, "bundle_index") == "[2]")
    chosen = "cluster.snapshot().actors.set_index('actor_id').loc[view.selection['actor_ids']]"
    assert tab.run(f"set({chosen}.gpu_ids) == {{(view.selection['gpu_id'],)}}") == "True"

    for name in ("not in a placement group: embedder", "unknown. reward bundle 1: reserved, idle"):
        expect(view.get_by_role("button", name=name)).to_have_count(1)
    expect(view.locator("button.pill")).to_have_count(3)
    expect(view.locator("[data-panel=unplaced]")).to_contain_text("8 × 1 GPU · STRICT_PACK")
    view.get_by_role("searchbox").fill("rollout")
    expect(view.locator("button.cell:not(.dim)")).to_have_count(4)
    view.get_by_role("searchbox").fill("")
    view.get_by_title("Show only reward").click()
    expect(view.locator("button.cell:not(.dim)")).to_have_count(2)


def test_voila(browser, demo):
    cell = f"import ipyray; ipyray.dashboard({demo.address!r})"
    with Server(browser, "voila") as voila, voila.notebook(cell) as tab:
        view = tab.page.locator(".ipyray .widget")
        view.get_by_role("tab", name="Bundles").click()
        expect(view).to_contain_text("policy · Rollout above, Trainer below")
        # Voila itself asks for its icon font.
        assert [url for url in tab.outside if "font" not in urlsplit(url).path] == []


def test_nodes(tab):
    view = tab.show("view = ipyray.NodeTypes(cluster); view")
    h100 = view.locator("[data-type=h100]")
    expect(h100.locator(".count")).to_have_text(["0", "2", "0", "0", "0"])
    expect(h100).to_contain_text("2 to 2")
    expect(h100).to_contain_text("8 GPU · 32 CPU")
    expect(view.locator("[data-panel=failure]")).to_contain_text("no L4 machines are left")
    expect(view.locator("[data-lane=a10-1] .wait")).to_be_visible()
    expect(view.locator("[data-lane=a10-1] .gone")).to_be_visible(timeout=240_000)
    expect(view.locator("[data-type=a10] .failed_launches")).to_have_text("0")
    view.locator("button.lane", has_text="a10-1").click()
    expect(view.locator(".panel").first).to_contain_text("idle")
    tab.until(lambda: selection(tab, "node_type") == "['a10']")


def test_train(tab):
    view = tab.show("view = ipyray.TrainTimeline(cluster); view")
    expect(view.locator("[data-run=finetune] .about")).to_contain_text("FINISHED", timeout=240_000)
    view.locator(".pin").last.click()
    expect(view.locator("pre")).to_contain_text("RuntimeError: loss is NaN")
    expect(view.locator("tr.failed td")).to_contain_text(["1", "a10-1"])
    expect(view.locator("[data-panel=costs]")).to_contain_text("Attempts that failed")
    expect(view.locator("[data-panel=origin]")).to_contain_text("ipyray._demo.workload")
    tab.until(lambda: selection(tab, "attempt") != "[None]")


def test_figures_of_the_real_cluster(tab):
    names = "lambda view: sorted({trace.name for trace in view(cluster).figure().data})"
    found = tab.run(
        f"print(*map({names}, [ipyray.BundleMap, ipyray.NodeTypes, ipyray.TrainTimeline]))"
    )
    for name in (
        "policy",
        "reward, idle",
        "not in a placement group",
        "failed",
        "pending",
        "starting",
        "failure",
    ):
        assert repr(name) in found
