"""The Data view, and its links from Failures and Batch LLM, on constructed logs."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import AXE, RUN
from tests.support import staged, staged_train
from tests.support.recordings import START, stepped
from tests.support.staged_data import CAPTIONS, captioning
from tests.support.staged_tasks import failure


@pytest.fixture
def shown(reported):
    def show_rows(rows):
        with stepped() as (monitor, show):
            show(rows, START)
            return reported(monitor)

    return show_rows


def pipeline(**options):
    crash = failure(
        "f", "MapWorker(MapBatches(Captioner))", "worker_crashed", [START - 9], kind="actor"
    )
    speeds = {"rows_per_second": 640.0, "rows_per_second_per_gpu": 160.0}
    processor = staged.processor(1, 4, 1).replace(dataset_id="captions_12_0", **speeds)
    return [*captioning(START, failure_ids={3: ("f",)}, **options), crash, processor]


def test_the_tab_appears_with_a_dataset_and_leads_to_its_failure_and_back(shown):
    expect(shown(staged.node("a")).get_by_role("tab", name="Data")).to_have_count(0)
    view = shown(pipeline())
    view.get_by_role("tab", name="Batch LLM").click()
    expect(view.locator(".processor .speed")).to_contain_text("160 rows/s per GPU")
    view.get_by_role("button", name="Show in Data").click()
    expect(view.locator(".stage h3")).to_have_text(["ReadParquet", "decode", "Captioner", "Write"])
    expect(view.locator(".stage.bottleneck h3")).to_have_text("Captioner")
    expect(view.locator(".queue b")).to_have_text(["62", "318", "1"])
    expect(view.locator("[data-panel=answer] code").first).to_contain_text("size=8")
    expect(view.locator("[data-chart=speed] path")).to_have_count(3)

    view.get_by_role("button", name="Show in Failures").click()
    view.locator("[data-panel=failure]").get_by_role("button", name="Show in Data").click()
    view.locator(".dataset-line").first.focus()
    for key in ("ArrowDown", "Enter"):
        view.page.keyboard.press(key)
    expect(view.locator("[data-dataset=dataset_9_0] .stage .amount")).to_have_text(["100,000"] * 2)


def test_a_train_run_shows_the_dataset_that_it_waits_for(shown):
    rows = [
        x.replace(run_id="finetune", consumer="waiting", consumer_since=START - 60)
        if x.table_name == "datasets"
        else x
        for x in captioning(START)
    ]
    view = shown([*rows, *staged_train.always_late(START)])
    view.get_by_role("tab", name="Train").click()
    feed = view.locator("[data-feed]")  # the dataset that has finished is left out
    for text in ("Waits for data", "captions", "Captioner"):
        expect(feed).to_contain_text(text)
    feed.get_by_role("button", name="Show in Data").click()
    expect(view.locator("[data-dataset=captions] .stage")).to_have_count(4)


@pytest.mark.parametrize(("theme", "width"), [("light", 1400), ("dark", 868), ("light", 450)])
def test_huge_names_stay_text_and_fit_and_axe_finds_nothing(shown, theme, width):
    huge = staged.MARKUP.replace("[red]", "") + "x" * 2000
    view = shown(pipeline(name=huge, steps=[(kind, name + huge) for kind, name in CAPTIONS]))
    view.page.emulate_media(color_scheme=theme)
    view.page.set_viewport_size({"width": width, "height": 1600})
    view.get_by_role("tab", name="Data").click()
    expect(view.locator(".stage")).to_have_count(4)
    assert view.locator(".body:visible").evaluate("x => x.scrollWidth <= x.clientWidth")
    expect(view.locator("img")).to_have_count(0)
    if AXE.exists():
        view.page.evaluate(AXE.read_text())
        assert view.page.evaluate(RUN) == []
