"""Reasons, wherever they show."""

import re

import pytest
from playwright.sync_api import expect

TROUBLED = """
from tests.support import worlds
sketch = worlds.troubled()
sketch.cluster["own_job"] = "01"  # only this notebook's own work gets a fix with code
cluster = staged.staged(sketch.all_rows())
"""


def test_from_attention_to_the_reason_to_the_blocker(tab):
    view = tab.show(f"{TROUBLED}ipyray.dashboard(cluster)")
    attention = view.locator("[data-panel=attention] button")
    expect(attention).to_contain_text(
        ["can never fit", "waiting for", "waiting for", "4 idle GPUs"]
    )
    expect(view.get_by_role("tab", name="Waiting")).to_have_text("Waiting3")
    attention.first.click()

    critic = view.locator("[data-wait=critic].chosen")
    for text in ("Never fits", "Needs 80 CPUs on one node", "16 short", '"CPU": 8}] * 8'):
        expect(critic).to_contain_text(text)
    expect(view.locator("[data-wait=caption]")).to_contain_text("No action needed")
    expect(view.locator("[data-panel=idle]")).to_contain_text("Possibly leaked")

    view.locator("[data-wait=eval-70b]").get_by_role("button", name="old-sweep").click()
    expect(view.locator("[data-panel=detail]:visible h3")).to_have_text("old-sweep")
    expect(view.locator("[data-panel=unplaced]")).to_contain_text("Fragmented, at max nodes")


@pytest.mark.kernel
def test_the_dashboard_draws_the_frame_of_alerts_also_once_it_is_closed(tab):
    view = tab.show(f"{TROUBLED}ipyray.dashboard(cluster)")
    tab.run("cluster.close()")
    expect(view.locator("[data-alert=disconnected]")).to_be_visible()
    view.locator("[data-panel=attention]").get_by_role("button", name="and 1 more").click()
    messages = view.locator("[data-alert]").evaluate_all("all => all.map(x => x.title)")
    assert tab.run(f"list(ipyray.alerts(cluster).message) == {messages!r}") == "True"


def test_a_waiting_train_attempt_has_its_groups_reason(tab):
    view = tab.show("""
from tests.support.worlds import Sketch
sketch = Sketch({"head": {"GPU": 2}}).group("g", [{"GPU": 1}] * 4, creator_actor_id="sft")
rows = [*sketch.all_rows(), *staged.run("sft", "SCHEDULING", ["PENDING"])]
ipyray.TrainTimeline(staged.staged(rows))
""")
    expect(view.locator("[data-panel=wait]")).to_contain_text("Needs 4 GPUs; the cluster has 2.")


def test_alike_actors_share_a_card_and_a_search_finds_each_actor_of_a_bundle(tab):
    view = tab.show("""
from ipyray.backends.subjects.actors.schema import Actor
from tests.support.worlds import Sketch
sketch = Sketch({"a": {"CPU": 2}}).group("envs", [{"CPU": 2}], node="a")
seat = {"node_id": "a", "placement_group_id": "envs", "bundle_index": 0}
sketch.rows += [Actor(actor_id=x, class_name=x, state="ALIVE", **seat) for x in ("Env", "Zebra")]
for name in "xyz":
    sketch.rows += staged.actor(name, None, [], state="PENDING_CREATION", pid=None, job_id="07")
ipyray.dashboard(staged.staged(sketch.all_rows()))""")
    view.get_by_role("tab", name="Waiting").click()
    expect(view.locator("[data-wait]")).to_have_count(1)
    expect(view.locator("[data-wait]")).to_contain_text(re.compile("Worker× 3.*job 07"))
    view.get_by_role("tab", name="Bundles").click()
    view.get_by_role("searchbox").fill("zebra")
    expect(view.get_by_text("1 match")).to_be_visible()


def test_a_view_without_tabs_opens_a_blocker_and_keeps_its_reasons_once_closed(tab):
    view = tab.show(f"{TROUBLED}ipyray.Waiting(cluster)")
    card = view.locator("[data-wait=eval-70b]")
    card.get_by_role("button", name="old-sweep", exact=True).click()
    expect(card.locator("[data-panel=holder]")).to_contain_text("4 × 1 GPU · 4 CPU")
    card.get_by_role("button", name="old-sweep", exact=True).click()
    expect(view.get_by_role("button", name="Copy").first).to_be_visible()
    tab.run("cluster.close()")
    expect(card).to_contain_text(re.compile(r"Fragmented.*Old: as of ([3-9]|\d\d) s ago"))
    expect(view.get_by_role("button", name="Copy")).to_have_count(0)
