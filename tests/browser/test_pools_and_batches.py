"""Flags, lost nodes, retries and GPU readings, which need a cluster that is faulty or has GPUs."""

from playwright.sync_api import expect


def test_ranks_and_flags_on_the_map(tab):
    view = tab.show("ipyray.BundleMap(staged.staged(staged.recognised()))")
    flags = view.locator("[data-panel=flags] button")
    expect(flags).to_contain_text(["policy The ranks of policy are scattered", "GPU 0 of c has"])
    flags.first.click()
    expect(view.locator("button.cell:not(.dim) .inferred")).to_have_text(["0", "2", "1", "3"])

    view.get_by_role("button", name="train bundle 1: train, rank 1 (reported)").click()
    detail = view.locator("[data-panel=detail]:visible")
    for text in ("ms-swift", "uses device 5 without holding it", "rank 1, reported"):
        expect(detail).to_contain_text(text)
    expect(view.locator("[data-card=d] .idle")).to_have_count(0)


def test_a_restart_shows_its_lost_node_and_its_cost(tab):
    view = tab.show("ipyray.TrainTimeline(staged.staged(staged.troubled_runs()))")
    view.locator("[data-run=sft] .pin").click()
    expect(view.locator("[data-panel=attempt]")).to_contain_text("Node h100-2 was preempted at")
    mark, pin = view.locator("[data-panel=losses] .loss"), view.locator("[data-run=sft] .pin")
    assert abs(mark.bounding_box()["x"] - pin.bounding_box()["x"]) < 25
    costs = view.locator("[data-panel=costs] tr", has_text="Attempts that failed")
    expect(costs.locator("td")).to_have_text(["Attempts that failed", "50 s", "40%", "0.0278"])
    expect(view.locator("[data-panel=origin]")).to_contain_text("python train.py")

    expect(view.locator("tr.failed")).to_contain_text("Node lost")
    view.get_by_role("button", name="Rank 1").click()
    for text in ("H100 · 97% load · 79 GiB of 80 GiB · last reading", "1 GPU", "/logs/1.log"):
        expect(view.locator("[data-panel=worker]")).to_contain_text(text)

    assert len(view.locator("pre").inner_text()) < 500
    view.get_by_role("button", name="Full traceback").click()
    assert len(view.locator("pre").inner_text()) > 40_000


def test_retries_that_never_started_are_one_block(tab):
    view = tab.show("ipyray.TrainTimeline(staged.staged(staged.troubled_runs()))")
    block = view.locator("[data-run=stuck] .attempt")
    expect(block).to_have_count(1)
    block.get_by_text("20 attempts, none started").click()
    expect(view.locator("[data-panel=diagnosis]")).to_contain_text("2 GPUs short")


def test_processors(tab):
    view = tab.show("v = ipyray.LLMProcessors(staged.staged(staged.processors())); v")
    large = view.locator("[data-processor='1']")
    expect(large.locator(".boxes").first.locator("i")).to_have_text(["4", "4", "4"])
    for text in ("3 replicas × 4 H100", "4 short", "2 of 3 replicas placed, 1 waiting"):
        expect(large).to_contain_text(text)
    expect(large.locator("code")).to_have_text(["concurrency=2", "concurrency=(1, 2)"])
    expect(view.locator("[data-processor='2'] .optional")).to_have_count(3)
    expect(view.locator("[data-processor='3']")).to_contain_text("Needs no GPU")
    expect(view.locator("[data-processor='4'] .verdict")).to_contain_text("Unknown")
    large.locator("button").first.click()
    tab.until(lambda: tab.run("v.selection") == "{'processor_id': 1}")


def test_a_pools_map_lists_its_roles_and_drops_the_selection_of_a_group_that_ends(tab):
    view = tab.show("""
rows = [*staged.node("a", 2, 0, 2), *staged.group("actor", ("a", 1, 0), ("a", 1, 0))]
cluster = staged.staged(rows)
v = ipyray.BundleMap(cluster)
v._show_only({"actor": ["train", "rollout", "reward"]})
v""")
    roles = ["Rereward", "Rorollout", "Ttrain"]
    expect(view.locator("[data-panel=roles] button")).to_contain_text(roles)
    view.locator("button.cell").first.click()
    tab.until(lambda: tab.run("v.selection.get('placement_group_id')") == "'actor'")
    tab.run("staged.restage(cluster, staged.node('a', 2))")
    expect(view).to_contain_text("no longer exist")
    tab.until(lambda: tab.run("v.selection") == "{}")
