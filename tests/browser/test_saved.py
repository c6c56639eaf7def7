"""What a saved notebook shows of its views, and requests to a server that is gone."""

import os
import signal

import nbconvert
import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SETUP
from tests.browser.test_logs import show_panel
from tests.support.lab import Server
from tests.support.recordings import counting

CPUS = "staged.restage(cluster, [staged.resource('CPU', 100, {})])"


def saves(tab, lab, cpus):
    """Saves until each of the two views has one copy in the file, with that many CPUs in use."""

    def check():
        notebook = nbformat.read(lab.home / tab.save(), 4)
        nbformat.validate(notebook)
        outputs = [x.get("data", {}) for cell in notebook.cells for x in cell.outputs]
        copies = [x["text/html"] for x in outputs if "text/html" in x]
        assert [f"{cpus}/100 CPUs" in copy for copy in copies] == [True, True]
        return notebook

    return tab.until(check)


@pytest.mark.kernel
def test_a_saved_notebook_shows_the_last_state_of_its_views(lab, tmp_path):
    with lab.notebook(SETUP) as tab:
        page, go = tab.page, tmp_path / "go"
        views, stills = page.locator(".ipyray .widget"), page.locator(".ipyray-still:visible")
        view = tab.show(f"cluster = staged.staged([]); {CPUS.format(1)}; ipyray.dashboard(cluster)")
        tab.show("ipywidgets.HBox([ipywidgets.VBox([ipyray.ResourceUsage(cluster)])])")
        view.get_by_role("tab", name="Nodes").click()
        view.evaluate("x => { x.dataset.drawn = 'once' }")

        wait = f"import os, time\nwhile not os.path.exists({str(go)!r}): time.sleep(0.1)"
        tab.start(busy := tab.add(f"{CPUS.format(2)}\n{wait}"))
        saves(tab, lab, 2)
        go.touch()
        assert tab.run("1") == "1" and tab.outputs(busy) == []
        expect(view).to_have_attribute("data-drawn", "once")
        expect(stills).to_have_count(0)

        tab.reload()
        expect(views.locator("visible=true")).to_have_count(2)
        expect(page.locator(".ipyray-still")).to_have_count(2)
        expect(stills).to_have_count(0)
        tab.run(CPUS.format(3))
        saves(tab, lab, 3)
        assert (tab.errors, tab.outside) == ([], [])

        tab.restart_kernel()
        tab.reload()
        expect(stills).to_contain_text(["3/100 CPUs"] * 2)
        expect(page.get_by_text("model not found")).to_have_count(2)
        expect(page.get_by_text("model not found").locator("visible=true")).to_have_count(0)

        notebook = saves(tab, lab, 3)
        exported, _ = nbconvert.HTMLExporter().from_notebook_node(notebook)
        assert exported.count('<div class="ipyray-still') == 2

        notebook.metadata["authors"] = [{"name": "Somebody else"}]  # so its signature is wrong
        nbformat.write(notebook, lab.home / "untrusted.ipynb")
        tab.command("docmanager:open", path="untrusted.ipynb")
        untrusted = page.get_by_role("tabpanel", name="untrusted.ipynb")
        expect(untrusted.locator(".ipyray-still:visible")).to_contain_text(["3/100 CPUs"] * 2)
        expect(untrusted.locator(".jp-OutputArea style")).to_have_count(0)


def test_a_cleared_output_widget_neither_shows_nor_saves_its_old_copy(tab, lab):
    def copies():
        return (lab.home / tab.save()).read_text().count("ipyray_still_of")

    show = "with out: display(ipyray.ResourceUsage(staged.staged([])))"
    view = tab.show(f"display(out := ipywidgets.Output())\n{show}")
    tab.until(lambda: copies() == 1)
    tab.reload()
    expect(view).to_be_visible()
    tab.run("out.clear_output()")
    tab.until(lambda: copies() == 0)
    expect(view).to_have_count(0)
    expect(tab.page.locator(".ipyray-still")).to_be_hidden()


def test_the_copy_of_a_replay_follows_the_scrubber(tab, lab, tmp_path):
    counting(path := tmp_path / "run.ipyray", 60)
    view = tab.show(f"ipyray.ResourceUsage({str(path)!r})")
    view.get_by_role("slider").press("ArrowLeft")
    tab.until(lambda: "58/60 CPUs" in (lab.home / tab.save()).read_text())


def test_requests_fail_with_a_sentence_once_the_server_is_gone(browser, tmp_path):
    (tmp_path / "stdout").write_text("first\n")
    with Server(browser) as server, server.notebook(SETUP) as tab:
        view, log = show_panel(tab, tmp_path)
        expect(log).to_contain_text("first")
        save, problem = view.get_by_role("button", name="Save report"), view.locator(".not-saved")
        kernel = int(tab.run("import os; os.getpid()"))
        for pid in (server.pid, kernel):
            os.kill(pid, signal.SIGKILL)
        save.click()
        expect(problem).to_contain_text("Jupyter server")
        expect(save).to_have_attribute("aria-busy", "false")
        expect(log).to_contain_text("Jupyter server")
