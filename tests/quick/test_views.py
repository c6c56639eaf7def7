"""The views' side in Python: frames, figures and still copies."""

import threading

import ipywidgets
import pandas as pd
import pytest

import ipyray
from ipyray._cli.printing import print_status
from ipyray.widgets import offload
from ipyray.widgets.document import Composer, Patcher
from tests.support import staged
from tests.support.documents import in_the_browser
from tests.support.processes import collectors
from tests.support.waiting import eventually

MAIN_TABLES = {
    "ResourceUsage": "resources",
    "NodeTypes": "node_types",
    "BundleMap": "bundles",
    "TrainTimeline": "train_runs",
    "LLMProcessors": "llm_processors",
    "dashboard": "resources",
}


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
    assert (repr(view), repr(monitor)) == (f"<{name}, closed>", "<Monitor, watching>")


@pytest.mark.parametrize("name", MAIN_TABLES)
def test_the_still_copy_shows_names_as_text(monitor, name):
    data, _ = getattr(ipyray, name)(monitor)._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert data["text/plain"].startswith(f"<{name}: 0/0 CPUs, 1/2 GPUs")
    html = data["text/html"]
    assert "&lt;img" in html.partition("<table>")[2] and "<img" not in html
    assert "mathjax_ignore" in html and "<svg" not in html and "<style" not in html


@pytest.mark.parametrize("name", MAIN_TABLES)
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


@pytest.mark.parametrize("name", MAIN_TABLES)
def test_a_figure_of_nothing(name):
    with staged.staged([]) as monitor:
        assert getattr(ipyray, name)(monitor).figure().data == ()


def test_the_bundle_figure_has_each_share_of_each_gpu(monitor):
    traces = ipyray.BundleMap(monitor).figure().data
    assert [(trace.base, trace.x) for trace in traces] == [((0,), (1,)), ((1,), (1,))]
    assert traces[1].name == "free"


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


@pytest.fixture
def offloaded():
    """A view of a large cluster, once its first document is there."""
    with staged.staged(staged.large(256), interval=0.2) as monitor:
        view = ipyray.BundleMap(monitor)
        eventually(lambda: "cells" in in_the_browser(view._channel))
        yield monitor, view
    ipywidgets.Widget.close_all()


def composers():
    return collectors(module=offload.MODULE)


def shown_types(view):
    return set(in_the_browser(view._channel)["node_types"])


def test_another_process_composes_a_large_cluster_as_the_kernel_would(offloaded):
    monitor, view = offloaded
    monitor._watcher.rows = [*monitor._watcher.rows[:-40], *staged.node_type("a10")]
    eventually(lambda: shown_types(view) == {"h100", "a10"})
    (own := Patcher()).update(Composer().compose(monitor._watcher.latest.tables, 0))
    shown = in_the_browser(view._channel)
    assert shown.pop("past_resources") and shown.pop("past_node_types")
    assert shown == in_the_browser(own) and len(composers()) == 1


def no_composer():
    return not composers() and "ipyray-composer" not in [x.name for x in threading.enumerate()]


def test_that_process_ends_with_its_view(offloaded):
    offloaded[1].close()
    assert no_composer()


@pytest.mark.parametrize("early", [True, False])
def test_a_large_cluster_is_shown_though_its_monitor_has_closed(early):
    with staged.staged(staged.large(256)) as monitor:
        monitor.snapshot()
        view = ipyray.BundleMap(monitor) if early else None
    view = view or ipyray.BundleMap(monitor)
    eventually(no_composer)
    shown = in_the_browser(view._channel)
    assert len(shown["cells"]) == 256 and "closed" in shown["cluster"]["()"]["problem"]
    view.close()


@pytest.mark.parametrize("fault", ["kill", "suspend"])
def test_the_view_tells_if_that_process_fails_and_recovers(offloaded, monkeypatch, fault):
    (monitor, view), (composer,) = offloaded, composers()
    with monkeypatch.context() as patch:
        patch.setattr(offload, "MODULE", "no_such_module")
        patch.setattr(offload, "DEADLINE", 0)
        getattr(composer, fault)()
        monitor._watcher.rows = [*monitor._watcher.rows, *staged.node_type("a10")]
        eventually(lambda: "prepares this view ended" in view._channel.pulse)
    eventually(lambda: shown_types(view) == {"h100", "a10"})
    assert "prepares" not in view._channel.pulse and len(composers()) == 1


def test_the_still_copy_of_a_very_large_cluster_has_its_totals():
    with staged.staged(staged.large(1100)) as monitor:
        html = ipyray.dashboard(monitor)._repr_mimebundle_()[0]["text/html"]
    assert "Node types" in html and "4400/8800 GPUs" in html and "Bundles" not in html
