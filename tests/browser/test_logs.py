"""The log panel, above all while a cell is running."""

import contextlib

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import AXE, RUN
from tests.support import staged, staged_logs
from tests.support.staged import MARKUP

KERNEL = "window.jupyterapp.shell.currentWidget.sessionContext.session.kernel"
LINES = "".join(f"batch {n}: 512 texts\n" + f"Cache holds {n}\n" * (n % 20 == 0) for n in range(60))


def show_panel(tab, folder, kept=None):
    view = tab.show(f"""
from tests.support import staged_logs
view = ipyray.dashboard(staged_logs.logging_to({str(folder)!r}, {kept!r}))
view.selection = staged_logs.SELECTION
view
""")
    view.get_by_role("tab", name="Tasks").click()
    return view, view.get_by_role("region", name="Log")


def times_asked(folder):
    return len((folder / "asked").read_text().splitlines())


@contextlib.contextmanager
def blocked(tab, folder, step="time.sleep(0.05)"):
    """A cell runs until the block ends. Nothing may appear in its output."""
    index = tab.add(f"""
import os, pathlib, time
pathlib.Path({str(folder / "blocked")!r}).touch()
while os.path.exists({str(folder / "blocked")!r}):
    {step}
""")
    tab.start(index)
    tab.until((folder / "blocked").exists)
    yield index
    expect(tab.cell(index).locator(".jp-InputPrompt")).to_have_text("[*]:")
    (folder / "blocked").unlink()
    assert tab.run("1") == "1" and tab.outputs(index) == []


@pytest.mark.kernel
def test_it_follows_during_a_cell_and_disturbs_nothing(tab, lab, tmp_path):
    (tmp_path / "stdout").write_text("first\n")
    (tmp_path / "stderr").write_text("a warning\n")
    tab.run("""
import threading
clicks, button = [], ipywidgets.Button(description="Another widget")
button.on_click(lambda _: clicks.append((threading.current_thread().name, cell_has_ended)))
cell_has_ended = False
display(button)
""")
    view, panel = show_panel(tab, tmp_path)
    expect(panel.get_by_role("log")).to_have_text("first")

    with blocked(tab, tmp_path, "sum(range(10**5))\ncell_has_ended = True"):
        tab.page.wait_for_function(f"{KERNEL}.status === 'busy'")
        tab.page.evaluate(
            f"() => {{ window.seen = []; {KERNEL}.statusChanged.connect((_, x) => seen.push(x)) }}"
        )
        tab.page.get_by_role("button", name="Another widget").click()
        (tmp_path / "stdout").write_text("first\nsecond\n")
        expect(panel.get_by_role("log")).to_contain_text("second")
        tab.page.get_by_role("button", name="Another widget").click()
        panel.get_by_role("button", name="stderr").click()
        expect(panel.get_by_role("log")).to_have_text("a warning")
        with tab.page.expect_download():
            view.get_by_role("button", name="Save report").click()
        assert tab.page.evaluate("seen") == []
        (kernel,) = lab._request("GET", "/api/kernels").json()
        assert kernel["execution_state"] == "busy"
    assert tab.run("clicks") == str([("MainThread", True)] * 2)

    endless = tab.add("while True: time.sleep(0.05)")
    tab.start(endless)
    (tmp_path / "stderr").write_text("a later warning\n")
    expect(panel.get_by_role("log")).to_have_text("a later warning")
    tab.page.wait_for_function(f"{KERNEL}.status === 'busy'")
    tab.command("notebook:interrupt-kernel")
    expect(tab.cell(endless)).to_contain_text("KeyboardInterrupt")


@pytest.mark.kernel
@pytest.mark.parametrize("route", ["undefined", "() => ({dispose() {}})"], ids=["none", "silent"])
def test_a_host_with_no_control_channel_says_that_it_waits(tab, tmp_path, route):
    tab.page.evaluate(f"() => {{ Object.getPrototypeOf({KERNEL}).sendControlMessage = {route} }}")
    (tmp_path / "stdout").write_text("first\n")
    _, panel = show_panel(tab, tmp_path)
    expect(panel.get_by_role("log")).to_have_text("first")
    with blocked(tab, tmp_path):
        expect(panel).to_contain_text("while a cell is running")
        (tmp_path / "stdout").write_text("second\n")
    expect(panel.get_by_role("log")).to_have_text("second")
    expect(panel).not_to_contain_text("while a cell is running")


def test_search_pause_and_hiding(tab, tmp_path):
    (tmp_path / "stdout").write_text(text := f"{MARKUP}\n{LINES}")
    view, panel = show_panel(tab, tmp_path)
    log = panel.get_by_role("log")
    expect(log).to_contain_text(MARKUP)
    assert log.evaluate(
        "x => x.scrollTop > 0 && x.scrollTop + x.clientHeight >= x.scrollHeight - 1"
    )
    panel.get_by_role("searchbox").fill("cache")
    expect(log.locator("mark")).to_have_text(["Cache"] * 3)
    panel.get_by_role("searchbox").press("Enter")
    expect(panel.locator("output")).to_have_text("2 of 3")
    expect(log.locator("mark").nth(1)).to_be_in_viewport()
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    panel.get_by_role("button", name="Copy log").click()
    assert tab.page.evaluate("navigator.clipboard.readText()") == text

    def asks_no_more():
        before = times_asked(tmp_path)
        tab.page.wait_for_timeout(4000)  # over twice the time between two requests
        return times_asked(tmp_path) == before

    panel.get_by_role("button", name="Pause").click()
    tab.until(asks_no_more, 20)
    (tmp_path / "stdout").write_text("later\n")
    panel.get_by_role("button", name="Follow").click()
    expect(log).to_have_text("later")
    view.evaluate("x => x.style.display = 'none'")
    tab.until(asks_no_more, 20)


def test_the_kept_lines_stand_in_when_the_node_is_gone(tab, tmp_path):
    _, panel = show_panel(tab, tmp_path, kept="last words\n")
    expect(panel.get_by_role("log")).to_have_text("last words")
    expect(panel).to_contain_text("Node gpu-1 is dead")


@pytest.mark.parametrize("kept", [LINES, None], ids=["kept", "none"])
def test_a_report_has_only_the_kept_lines(reported, kept):
    with staged.staged(staged_logs.rows(kept)) as monitor:
        monitor.snapshot()
        view = reported(monitor)
    view.get_by_role("tab", name="Tasks").click()
    view.locator("canvas").first.focus()
    view.page.keyboard.press("ArrowRight")
    panel = view.get_by_role("region", name="Log")
    expect(panel).to_contain_text("batch 59" if kept else "A recording has only")
    expect(panel.get_by_role("button", name="Pause")).to_have_count(0)
    if AXE.exists():
        view.page.evaluate(AXE.read_text())
        assert view.page.evaluate(RUN) == []


@pytest.mark.ray
def test_a_real_actors_log_while_a_cell_runs_and_after_it_crashes(tab, tmp_path):
    tab.run("""
import os, ray
ray.init(num_cpus=1, include_dashboard=False, object_store_memory=2**27, log_to_driver=False)

@ray.remote(max_restarts=1, max_task_retries=-1)
class Embedder:
    def say(self, text):
        print(text)
    def crash(self):
        os._exit(1)

actor = Embedder.options(name="embedder-1").remote()
ray.get(actor.say.remote("loading weights, token=s3cr3t"))
""")
    view = tab.show("ipyray.dashboard(interval=0.2)")
    panel = view.get_by_role("region", name="Log")
    with blocked(tab, tmp_path, "ray.get(actor.say.remote('a batch')); time.sleep(1)"):
        view.get_by_role("tab", name="Actors").click()
        view.get_by_role("button", name="embedder-1").click()
        expect(panel.get_by_role("log")).to_contain_text("token=***\na batch\na batch\na batch")
    tab.run("ray.wait([actor.crash.options(max_task_retries=0).remote()]);")
    tab.run("ray.get(actor.say.remote('alive again'))")
    view.get_by_role("tab", name="Failures").click()
    view.get_by_role("button", name="embedder-1", expanded=False).click()
    expect(panel.get_by_role("log")).to_contain_text("loading weights")
    panel.get_by_role("button", name="Now").click()
    expect(panel.get_by_role("log")).to_have_text("alive again")
    tab.run("ray.shutdown()")


def test_a_chosen_job_shows_its_output_and_a_failure_the_stream_that_has_lines(tab, tmp_path):
    (tmp_path / "stdout").write_text("epoch 1\n")
    (tmp_path / "stderr").write_text("it broke\n")
    view = tab.show(f"""
import time
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.logs.schema import FailureLog
from tests.support import staged, staged_logs
monitor = staged_logs.logging_to({str(tmp_path)!r})
times = dict(state="RUNNING", start_time=time.time(), end_time=None)
jobs = Job(job_id="01", name="plain", **times), Job(job_id="02", submission_id="nightly", **times)
kept = FailureLog(failure_id="f", time=1, stdout="", stderr="it broke", **staged_logs.SELECTION)
staged.restage(monitor, [*staged_logs.rows(), *jobs, kept])
view = ipyray.dashboard(monitor, job="nightly")
view
""")
    view.get_by_role("button", name="Show log").click()
    expect(view.get_by_role("log")).to_have_text("epoch 1")
    assert "'kind': 'job', 'name': '02'" in (tmp_path / "asked").read_text()
    tab.run("view.job = 'plain'")
    expect(view.locator("[data-panel=job]")).to_contain_text("plain")
    expect(view.get_by_role("button", name="Hide log")).to_have_count(0)
    tab.run("view.job, view.selection = None, staged_logs.SELECTION")
    view.get_by_role("tab", name="Tasks").click()
    expect(view.get_by_role("log")).to_have_text("it broke")
