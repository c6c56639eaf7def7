"""The views' side in Python: frames, figures and still copies."""

import time

import ipywidgets
import pandas as pd
import pytest

import ipyray
from ipyray._cli.printing import print_status
from ipyray.widgets.transport.patches import for_browser
from tests.support import staged, staged_tasks
from tests.support.documents import in_the_browser
from tests.support.waiting import eventually

MAIN_TABLES = {
    "ResourceUsage": "resources",
    "NodeTypes": "node_types",
    "BundleMap": "bundles",
    "TrainTimeline": "train_runs",
    "LLMProcessors": "llm_processors",
    "Tasks": "task_groups",
    "Sweeps": "sweeps",
    "dashboard": "resources",
}
VIEWS = [*MAIN_TABLES, "Failures"]


@pytest.fixture
def monitor():
    with staged.staged(staged.named(staged.MARKUP)) as monitor:
        yield monitor
    ipywidgets.Widget.close_all()


@pytest.mark.parametrize(("name", "table"), MAIN_TABLES.items())
def test_frame_and_close(monitor, name, table):
    view = getattr(ipyray, name)(monitor, layout={"width": "50%"})
    pd.testing.assert_frame_equal(view.frame, getattr(monitor.snapshot(), table))
    assert (repr(view), view.selection, view.layout.width) == (f"<{name}>", {}, "50%")
    view.close()
    view.close()
    assert repr(view) == f"<{name}, closed>" and repr(monitor).endswith(", watching>")


@pytest.mark.parametrize("name", VIEWS)
def test_the_still_copy_shows_names_as_text(monitor, name):
    data, _ = getattr(ipyray, name)(monitor)._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert data["text/plain"].startswith(f"<{name}: 0/0 CPUs, 1/2 GPUs")
    html = data["text/html"]
    assert "&lt;img" in html.partition("<table>")[2] and "<img" not in html
    assert "mathjax_ignore" in html and "<svg" not in html and "<style" not in html


@pytest.mark.parametrize("name", VIEWS)
def test_a_figure_shows_names_as_text(monitor, name):
    figure = getattr(ipyray, name)(monitor).figure()
    labels = [axis.title.text or "" for axis in figure.select_yaxes()]
    labels += figure.layout.yaxis.ticktext or ()
    labels += [
        text
        for trace in figure.data
        for text in (trace.name, *(trace.hovertext or ()), *(trace.text or ()))
    ]
    assert any("&lt;img" in text for text in labels)
    assert not [text for text in labels if "<" in text or "$" in text or "%{" in text]


@pytest.mark.parametrize("name", VIEWS)
def test_a_figure_of_nothing(name):
    with staged.staged([]) as monitor:
        assert getattr(ipyray, name)(monitor).figure().data == ()


def test_the_bundle_figure_has_each_share_of_each_gpu(monitor):
    traces = ipyray.BundleMap(monitor).figure().data
    assert [(trace.base, trace.x) for trace in traces] == [((0,), (1,)), ((1,), (1,))]
    assert traces[1].name == "free"


def test_the_frames_and_figures_of_tasks_and_failures_follow_the_job():
    with staged.staged(staged_tasks.pipeline(time.time())) as monitor:
        tasks, failures = ipyray.Tasks(monitor), ipyray.Failures(monitor)
        pd.testing.assert_frame_equal(failures.frame, ipyray.failures(monitor))
        started = monitor.snapshot().tasks.dropna(subset="start_time")
        bars = {trace.name: len(trace.x) for trace in tasks.figure().data}
        assert sum(bars.values()) == len(started)
        assert bars["(failed)"] == sum(started.status == "failed")
        assert len(failures.figure().data[0].x) == failures.frame["count"].sum()

        tasks.job = failures.job = staged_tasks.OTHER_JOB
        assert (len(tasks.frame), tasks.figure().data) == (0, ())
        assert list(failures.frame.name) == ["Embedder"]
        assert "preprocess" not in failures._repr_mimebundle_()[0]["text/html"]
        failures.job = staged_tasks.JOB
        assert set(failures.frame.name) == {"preprocess", "a10-3"}
    ipywidgets.Widget.close_all()


def test_a_view_of_a_wrong_address_says_so_and_its_frame_raises():
    view = ipyray.NodeTypes("not an address")
    assert "is not a cluster address" in view._repr_mimebundle_()[0]["text/html"]
    with pytest.raises(ipyray.IpyrayError, match="is not a cluster address"):
        _ = view.frame
    view.close()


@pytest.mark.parametrize("layout", ["50%", {"width": 500}, {"widht": "5px"}, {"align_items": "x"}])
def test_a_bad_layout(monitor, layout):
    with pytest.raises(ipyray.IpyrayError, match=r"600px|Did you mean 'width'"):
        ipyray.dashboard(monitor, layout=layout)


def test_a_misspelt_selection(monitor):
    with pytest.raises(ipyray.IpyrayError, match="Did you mean 'node_id'"):
        ipyray.BundleMap(monitor).selection = {"nodeid": "x"}


def test_an_error_of_several_lines_is_known_by_its_exception():
    error = "Traceback:\n  raise X\ntorch.OutOfMemoryError: no room\nSee the documentation.\n"
    with staged.staged(staged.run("run", "ERRORED", ["ERRORED"], error)) as monitor:
        data, _ = ipyray.TrainTimeline(monitor)._repr_mimebundle_()
    assert ">torch.OutOfMemoryError: no room<" in data["text/html"]


def test_options_do_not_go_with_a_monitor(monitor):
    with pytest.raises(ipyray.IpyrayError, match=r"Pass interval= to watch\(\)"):
        ipyray.dashboard(monitor, interval=2)


def test_status_acts_on_no_markup_or_escape_in_a_name(capsys):
    with staged.staged(staged.named("[red]x\x1b[2J")) as monitor:
        print_status(monitor.snapshot())
    out = capsys.readouterr().out
    assert out.count("[red]x") > 4 and "\x1b" not in out


def test_the_browser_of_a_large_cluster_has_what_the_kernel_has():
    rows = list(staged.large(256))
    with staged.staged(rows, interval=0.2) as monitor:
        channel = ipyray.BundleMap(monitor)._channel
        eventually(lambda: "gpu_cells" in in_the_browser(channel))
        staged.restage(monitor, [*rows[:-40], *staged.node_type("a10")])
        eventually(lambda: ("a10",) in in_the_browser(channel).get("node_types", ()))
    shown, own = in_the_browser(channel), for_browser(monitor._watcher.latest.tables)
    for name in ("chart_steps", "cost_accounts", "cost_steps", "cost_span"):
        assert shown.pop(name)
    assert shown == {name: dict(table) for name, table in own.by_name.items() if table}


@pytest.mark.parametrize("early", [True, False])
def test_a_large_cluster_is_shown_though_its_monitor_has_closed(early):
    with staged.staged(staged.large(256)) as monitor:
        monitor.snapshot()
        view = ipyray.BundleMap(monitor) if early else None
    view = view or ipyray.BundleMap(monitor)
    shown = in_the_browser(view._channel)
    assert len(shown["gpu_cells"]) == 256 * 8 and "closed" in shown["cluster"][()].problem_codes
    view.close()


def test_the_still_copy_of_a_very_large_cluster_has_its_totals():
    with staged.staged(staged.large(1100)) as monitor:
        html = ipyray.dashboard(monitor)._repr_mimebundle_()[0]["text/html"]
    assert "Node types" in html and "4400/8800 GPUs" in html and "Bundles" not in html
