"""What the views are told beyond the frames: old reasons, and launches that nothing needs."""

import json
import pickle

import ipywidgets
import pytest

import ipyray
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.autoscaler.schema import TypeTraits
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.waiting.schema import (
    Demand,
    OldReasons,
    ShownIdle,
    ShownWait,
    UnneededLaunch,
)
from ipyray.backends.subjects.waiting.unneeded_launches import unneeded_launches
from tests.support import crowded, staged
from tests.support.documents import in_the_browser
from tests.support.recordings import stepped
from tests.support.worlds import NOW, Sketch, troubled

SILENT = "The head does not answer."


@pytest.fixture(autouse=True)
def no_widget_is_left():
    yield
    ipywidgets.Widget.close_all()


def reasons(shown):
    return {key: wait.reason for (key,), wait in shown[ShownWait].items()}


def with_source(tables, name, **changes):
    sources = tables[Source]
    return tables | Tables.of([*sources.values(), sources[name,].replace(**changes)])


@pytest.mark.parametrize("opened", ["before", "after"])
def test_reasons_outlast_a_disconnection_and_are_marked(opened):
    tables = troubled().snapshot()._tables
    builder, live = InsightBuilder(), InsightBuilder().added(tables, NOW)
    if opened == "before":
        builder.added(tables, NOW)
    old = builder.added(tables.stale(SILENT), NOW)
    assert reasons(live)["critic"] == "never_fits" and live[ShownIdle] and not live[OldReasons]
    assert (old[ShownWait], old[ShownIdle]) == (live[ShownWait], live[ShownIdle])
    assert old[OldReasons][()].as_of == NOW
    assert not builder.added(tables, NOW)[OldReasons]
    assert set(ipyray.explain(ipyray.Snapshot(tables.stale(SILENT), NOW)).reason) == {"unknown"}


def test_reasons_outlast_one_failing_source_without_mixing_old_and_new_data():
    tables, builder = troubled().snapshot()._tables, InsightBuilder()
    before = reasons(builder.added(tables, NOW))
    emptied = with_source(tables | Tables({"actors": {}}), "actors", stale=True, problem=SILENT)
    emptied = with_source(emptied, "node_resources", as_of=NOW + 600)
    for later in (emptied, emptied.stale(SILENT)):
        shown = builder.added(later, NOW + 600)
        assert reasons(shown) == before and shown[OldReasons][()].as_of == NOW
        fresh = InsightBuilder().added(later, NOW + 600)
        assert set(reasons(fresh).values()) == {"unknown"} and not fresh[OldReasons]


def test_waits_still_come_and_go_while_one_source_fails():
    sketch, builder = troubled(), InsightBuilder()
    builder.added(sketch.snapshot()._tables, NOW)
    del sketch.held["caption"]
    later = sketch.group("new", [{"GPU": 8}]).snapshot()._tables
    shown = builder.added(with_source(later, "actors", stale=True, problem=SILENT), NOW)
    assert reasons(shown) == {"critic": "never_fits", "eval-70b": "fragmented", "new": "unknown"}


def test_the_reasons_of_one_cluster_are_not_kept_for_the_next():
    builder = InsightBuilder()
    builder.added(troubled().snapshot()._tables, NOW)
    other = Sketch({"head": {"CPU": 1}}, rows=[Cluster(session="next")]).snapshot()._tables
    shown = builder.added(with_source(other, "actors", stale=True, problem=SILENT), NOW)
    assert "critic" not in reasons(shown) and not shown[OldReasons]


def test_reasons_outlast_the_collector_process():
    with staged.staged(troubled().all_rows()) as monitor:
        monitor.snapshot()
    shown = Tables(in_the_browser(ipyray.Waiting(monitor)._channel))
    assert reasons(shown)["critic"] == "never_fits" and shown.cluster.problem


def test_a_recording_that_ends_disconnected_opens_with_its_last_reasons(tmp_path):
    with stepped(tmp_path / "run.ipyray") as (_, show):
        show(troubled().all_rows(), NOW)
        show([], NOW + 5, problem=SILENT)
    shown = Tables(in_the_browser(ipyray.Waiting(tmp_path / "run.ipyray")._channel))
    assert reasons(shown)["critic"] == "never_fits" and shown[OldReasons][()].as_of == NOW


def launching(pending=2, least=0, *rows):
    types = {"head": ({"CPU": 4}, 1), "a10": ({"GPU": 4, "CPU": 8}, 4)}
    sketch = Sketch({"head": {"CPU": 4}}, types)
    sketch.rows += [*staged.node_type("a10", 0, pending, (least, 4)), *rows]
    return sketch


def demand(kind="task_or_actor", **resources):
    return Demand(demand_id="d", kind=kind, resources=resources, num_waiting=1)


@pytest.mark.parametrize(
    ("sketch", "which"),
    [
        (launching(), "the 2 pending a10 nodes"),
        (launching(1), "the pending a10 node"),
        (launching(3, 2), "1 of the 3 pending a10 nodes"),
        (launching(2, 0, demand(TPU=1)), "the 2 pending a10 nodes"),
        (launching(2, 0, demand(GPU=8)), "the 2 pending a10 nodes"),
        (launching(0), None),
        (launching(2, 2), None),
        (launching(2, None), None),
        (launching(2, 0, demand(GPU=1)), None),
        (launching(2, 0, demand(GPU=1, memory=2**30)), None),
        (launching(2, 0, demand("standing_request", GPU=1)), None),
        (launching(2, 0, demand(TPU=1), TypeTraits(node_type="a10", unknown=("TPU",))), None),
        (launching().group("waits", [{"GPU": 1}] * 4, "STRICT_PACK"), None),
        (launching().group("hopeless", [{"GPU": 1}] * 5, "STRICT_PACK"), "the 2 pending a10 nodes"),
    ],
)
def test_launches_that_nothing_waits_for(sketch, which):
    message = unneeded_launches(sketch.snapshot()._tables).get("a10")
    assert (message and message.partition(" now.")[0]) == (
        which and f"Nothing is waiting for {which}"
    )


@pytest.mark.parametrize("name", ["demands", "placement_groups", "node_types"])
def test_incomplete_data_does_not_show_that_nothing_waits(name):
    tables = launching().snapshot()._tables
    assert not unneeded_launches(with_source(tables, name, complete=False))
    assert not InsightBuilder().added(tables.stale(SILENT), NOW)[UnneededLaunch]


def still(view):
    return view._repr_mimebundle_()[0]["text/html"]


def test_still_copies_and_figures_have_the_new_facts():
    with staged.staged(crowded.cluster()) as monitor:
        usage, nodes = still(ipyray.dashboard(monitor)), still(ipyray.NodeTypes(monitor))
        figure = ipyray.ResourceUsage(monitor).figure()
    assert "have requested, not physical use" in usage and "has spilled 12 GiB" in usage
    for text in ("Nothing is waiting for the pending", "1 task or actor of 4 GPUs", "reclaimed"):
        assert text in nodes
    assert "memory requested, GiB" in json.dumps(figure.layout.to_plotly_json())


def test_a_still_copy_shows_code_spans_as_code_and_nothing_else_as_markup():
    with stepped() as (monitor, show):
        show(staged.node_type("`named`"), NOW)
        show([], NOW + 1, problem="Run `ray <b>status`, not a`b`c.")
        html = still(ipyray.NodeTypes(monitor))
    assert "Run <code>ray &lt;b&gt;status</code>, not a`b`c." in html and ">`named`<" in html


def test_a_pool_that_is_not_created_has_no_selection():
    pool = ipyray.ResourcePool([1])
    for owner in (pool, ipyray.ResourcePoolManager({"train": pool})):
        owner.selection = {}
        assert pickle.loads(pickle.dumps(owner)).selection == {}
        with pytest.raises(ipyray.IpyrayError, match="Create it first"):
            owner.selection = {"gpu_id": 0}
        with pytest.raises(ipyray.IpyrayError, match="Give a dict"):
            owner.selection = 0


@pytest.mark.parametrize("role", ["", 3, "a\nb"])
def test_a_bad_role(role):
    with pytest.raises(ipyray.IpyrayError, match=r"role is .*Give a line of text"):
        ipyray.ResourcePool([1]).options(0, role)
