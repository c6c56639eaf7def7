"""The scrubber: in a report, in a busy notebook, and in the app."""

import contextlib
import re
import subprocess
import sys
import time

import httpx
import psutil
import pytest
from playwright.sync_api import expect

import ipyray
from ipyray._demo.machines import free_ports
from ipyray.widgets.transport import tape
from tests.support import staged
from tests.support.lab import TABS, Tab
from tests.support.recordings import START, counting, stepped
from tests.support.staged_tasks import failure
from tests.support.waiting import eventually


def cpus(view):
    return view.locator("[data-figure=CPU] .big")


def test_the_report_of_the_demo_has_every_tab_at_every_time(reported):
    view = reported(ipyray.replay())
    expect(view.get_by_role("tab")).to_contain_text(list(TABS))
    for title, text in {
        "Usage": "simulator",
        "Nodes": "no L4 machines",
        "Bundles": "Rollout above",
        "Actors": "Rollout",
        "Waiting": "Possibly leaked",
        "Failures": "loss is NaN",
        "Train": "FINISHED",
        "Data": "Captioner is the bottleneck",
        "Tune": "try_learning_rate",
        "Batch LLM": "Llama",
    }.items():
        view.get_by_role("tab", name=title).click()
        expect(view.get_by_role("tabpanel", name=title)).to_contain_text(text)
    view.get_by_role("tab", name="Train").click()
    view.get_by_role("slider").press("Home")
    expect(view.locator("[data-run]")).to_have_count(0)
    view.get_by_role("button", name=re.compile("Attempt 1 of finetune fails")).click()
    expect(view.locator(".failure.chosen")).to_have_attribute("data-failure", "finetune")
    view.get_by_role("tab", name="Train").click()
    expect(view.locator("[data-run=finetune]")).not_to_contain_text("FINISHED")
    view.locator(".pin").last.click()
    expect(view.locator("pre.error")).to_contain_text("loss is NaN")


def test_the_scrubber_shows_the_moment_that_it_stands_at(reported, tmp_path):
    view = reported(counting(tmp_path / "run.ipyray", 101))
    slider = view.get_by_role("slider")
    expect(cpus(view)).to_have_text("100")
    for key, used in [("ArrowLeft", 99), ("PageDown", 89), ("Home", 0), ("Shift+ArrowRight", 10)]:
        slider.press(key)
        expect(cpus(view)).to_have_text(str(used))
    slider.click(position={"x": slider.bounding_box()["width"] * 0.505, "y": 10})
    expect(cpus(view)).to_have_text("50")
    expect(view.locator("[data-chart=CPU] .area-used")).to_have_attribute("d", re.compile("^M"))
    view.get_by_role("button", name="60×").click()
    view.get_by_role("button", name="Play", exact=True).click()
    expect(cpus(view)).to_have_text("100")
    view.get_by_role("button", name="1×").click()
    view.get_by_role("button", name="Play", exact=True).click()  # from the start again
    expect(cpus(view)).to_have_text(re.compile(r"^[1-9]$"))
    view.get_by_role("button", name="Pause").click()
    expect(view.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_long_recording_says_that_moments_are_left_out(reported, tmp_path, monkeypatch):
    monkeypatch.setattr(tape, "MAX_MOMENTS", 200)
    monkeypatch.setattr(tape, "MAX_THINNED_MOMENTS", 30)
    short = reported(counting(tmp_path / "short.ipyray", 201))
    short.get_by_role("slider").press("ArrowLeft")
    expect(cpus(short)).to_have_text("199")
    view = reported(counting(tmp_path / "run.ipyray", 301))
    expect(view.locator(".thinned")).to_contain_text("in every 10 s")
    view.get_by_role("slider").press("ArrowLeft")
    expect(cpus(view)).to_have_text("290")


def test_an_outage_and_a_new_cluster(reported):
    with stepped() as (monitor, show):
        show([staged.resource("CPU", 8, 1), staged.resource("old", 1)], START)
        show([], START + 1, problem="No answer from the head.")
        show([staged.resource("CPU", 8, 2)], START + 2, session="next")
        view = reported(monitor)
    expect(view.locator("[data-chart]")).to_have_count(1)
    view.get_by_role("button", name="Previous event").click()
    expect(view.locator(".notice.alarm")).to_contain_text("No answer from the head.")
    expect(view.locator("[data-chart=old]")).to_be_visible()


def test_a_failure_has_one_mark_where_it_began_up_to_a_limit(reported, monkeypatch):
    monkeypatch.setattr(tape, "MAX_FAILURE_MARKS", 2)
    with stepped() as (monitor, show):
        for turn in range(5):
            failures = [
                failure(f"f{i}", f"step{i}", "exception", [START + x for x in range(i, turn + 1)])
                for i in range(1, turn + 1)
            ]
            show([staged.resource("CPU", 8, turn), *failures], START + turn)
        view = reported(monitor)
    marks = view.locator(".scrubber .marks button")
    expect(marks).to_have_count(2)
    marks.and_(view.get_by_role("button", name="step2")).click()
    expect(cpus(view)).to_have_text("2")
    expect(view.locator(".failure.chosen")).to_have_attribute("data-failure", "step2")


def test_marks_have_names_and_the_keyboard_opens_each_failure(reported):
    began = {"first": 10, "second": 50, "third": 50}
    with stepped() as (monitor, show):
        for second in range(100):
            failures = [
                failure(name, name, "exception", [START + time])
                for name, time in began.items()
                if time <= second
            ]
            show([staged.resource("CPU", 100, second), *failures], START + second)
        view = reported(monitor)
    marks, keyboard = view.get_by_role("toolbar").get_by_role("button"), view.page.keyboard
    expect(marks).to_have_text([re.compile("first"), re.compile("second|third")])
    expect(marks.last).to_have_accessible_name(re.compile("second.*third|third.*second"))
    view.get_by_role("button", name="Next event").focus()
    keyboard.press("Tab")
    expect(view.locator(".caption")).to_contain_text("first")
    keyboard.press("ArrowRight")
    opened = set()
    for _ in range(2):
        keyboard.press("Enter")
        opened.add(name := view.locator(".failure.chosen").get_attribute("data-failure"))
        expect(view.locator(".caption")).to_contain_text(name)
        expect(cpus(view)).to_have_text("50")
    assert opened == {"second", "third"}


def test_the_marks_of_a_lost_node_and_of_its_attempt_open_the_nodes_failure(reported):
    with stepped() as (monitor, show):
        show([], time.time() - 1)
        show(list(staged.troubled_runs()), time.time())
        view = reported(monitor)
    for named, opened in [("h100-2", "h100-2"), ("sft", "h100-2"), ("stuck", "stuck")]:
        view.get_by_role("toolbar").get_by_role("button").click()
        expect(view.locator(".caption")).to_contain_text(named)
        expect(view.locator(".failure.chosen")).to_have_attribute("data-failure", opened)


def test_a_chart_ends_at_the_reading_on_screen_however_it_is_zoomed(reported):
    with stepped() as (monitor, show):
        for second in range(100):  # a chart rounds these times upwards
            show([staged.resource("CPU", 100, second)], START + second + 0.007)
        view = reported(monitor)
    chart, slider = view.locator("[data-chart=CPU]"), view.get_by_role("slider")
    plot, now = chart.get_by_role("group"), chart.get_by_text("now", exact=True)

    def expect_edge(used):
        expect(cpus(view)).to_have_text(str(used))
        expect(now).to_be_visible()
        plot.hover(position={"x": plot.bounding_box()["width"] + 1, "y": 100})
        expect(chart.locator(".reading")).to_have_text(f"{used} used · {100 - used} free")

    expect_edge(99)
    slider.press("ArrowLeft")
    expect_edge(98)
    whole = chart.locator(".axis").text_content()
    for key in ("+", "+", "ArrowRight"):
        plot.press(key)
    expect(now).to_be_hidden()
    zoomed = chart.locator(".axis").text_content()
    for _ in range(8):
        slider.press("PageDown")
    expect_edge(18)
    slider.press("End")
    expect(chart.locator(".axis")).to_have_text(zoomed)
    slider.press("ArrowLeft")
    plot.press("0")
    expect(chart.locator(".axis")).to_have_text(whole)
    view.get_by_role("button", name="Zoom in").press("Enter")
    expect(now).to_be_hidden()


@pytest.mark.parametrize("name", [f"</script></title>{staged.MARKUP}<!--", "__proto__"])
def test_names_stay_text_in_a_report(reported, name):
    with stepped() as (monitor, show):
        show([], time.time() - 1)
        show(staged.named(name), time.time())
        view = reported(monitor)
    for title in [title for title in TABS if title != "Waiting"]:
        view.get_by_role("tab", name=title).click()
        expect(view.get_by_role("tabpanel", name=title)).to_contain_text(name)
    assert view.page.title().startswith(name) and view.page.locator("img").count() == 0


@pytest.mark.kernel
def test_one_scrubber_drives_all_views_while_a_cell_is_busy(tab, tmp_path):
    path, go = counting(tmp_path / "run.ipyray", 60), tmp_path / "go"
    first = tab.show(f"night = ipyray.replay({str(path)!r}); view = ipyray.dashboard(night); view")
    second = tab.show("ipyray.ResourceUsage(night)")
    expect(first.locator(".age")).to_contain_text(re.compile("Replay.*run.ipyray"))
    tab.start(tab.add(f"import os, time\nwhile not os.path.exists({str(go)!r}): time.sleep(0.1)"))
    first.get_by_role("slider").press("Home")
    first.get_by_role("slider").press("Shift+ArrowRight")
    expect(cpus(second)).to_have_text("10")
    go.touch()
    tab.until(lambda: tab.run("float(view.frame.used[0])") == "10.0")
    tab.reload()
    expect(cpus(first)).to_have_text("10")


def test_python_follows_a_replay_that_plays_and_takes_its_copied_time(tab, tmp_path):
    with stepped(path := tmp_path / "run.ipyray") as (_, show):
        for turn in range(900):  # at 1×, it plays for longer than the test can take
            show([staged.resource("CPU", 900, turn)], START + 0.9 * turn)
    view = tab.show(f"night = ipyray.replay({str(path)!r}); view = ipyray.dashboard(night); view")
    view.get_by_role("slider").press("Home")
    view.get_by_role("button", name="1×").click()
    view.get_by_role("button", name="Play", exact=True).click()
    tab.until(lambda: 1 < float(tab.run("float(view.frame.used[0])")) < 899)
    view.get_by_role("button", name="Pause").click()
    view.get_by_role("button", name="Copy time").click()
    expect(view.get_by_role("button", name="Copied")).to_be_visible()
    (field := view.get_by_label("Go to time")).press("Control+v")
    expect(field).to_have_value(view.locator("time").inner_text())
    used = tab.run(f"int(night.snapshot(at={field.input_value()!r}).resources.used[0])")
    expect(cpus(view)).to_have_text(used)
    assert "#" not in tab.page.url


@contextlib.contextmanager
def app(source, folder):
    (port,) = free_ports(1)
    main = [sys.executable, "-c", "from ipyray._cli import main; main()"]
    with subprocess.Popen(
        [*main, "app", source, f"--port={port}", "--no-browser"], cwd=folder
    ) as it:

        def listens():
            with contextlib.suppress(httpx.TransportError):
                return httpx.get(f"http://127.0.0.1:{port}/api", trust_env=False)

        try:
            eventually(listens)
            yield it, f"http://127.0.0.1:{port}"
        finally:
            it.terminate()


def test_the_app_serves_a_recording_on_loopback(browser, tmp_path):
    counting(tmp_path / "it's $a run.ipyray", 60)
    with app("it's $a run.ipyray", tmp_path) as (process, url):
        tab = Tab(browser, url)
        view = tab.page.locator(".ipyray .widget")
        view.get_by_role("slider").press("ArrowLeft")
        expect(cpus(view)).to_have_text("58")
        started = psutil.Process(process.pid).children(recursive=True)
        assert {x.laddr.ip for one in started for x in one.net_connections()} == {"127.0.0.1"}
        tab.page.context.close()
    assert psutil.wait_procs(started, 60)[1] == []


@pytest.mark.parametrize("cluster", ["staged.staged(staged.large(8))", "ipyray.replay()"])
@pytest.mark.kernel
def test_a_dashboard_saves_its_report(tab, browser, tmp_path, cluster):
    view = tab.show(f"ipyray.dashboard({cluster})")
    with tab.page.expect_download() as download:
        view.get_by_role("button", name="Save report").click()
    assert re.fullmatch(r"ray-[\d-]{15}\.html", download.value.suggested_filename)
    download.value.save_as(path := tmp_path / "saved.html")
    saved = Tab(browser, path.as_uri())
    expect(saved.page.get_by_role("slider")).to_be_visible()
    figure = view.locator("[data-figure=GPU]").text_content()
    expect(saved.page.locator("[data-figure=GPU]")).to_have_text(figure)
    expect(saved.page.get_by_role("button", name="Save report")).to_have_count(0)
    saved.page.context.close()
