"""`ipyray.alerts()`, and the table from which the dashboard draws the same alerts."""

import pytest

import ipyray
from ipyray.backends.core.schema import Alert, Cluster, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.replay import SAMPLE
from ipyray.backends.subjects.autoscaler.schema import Instance
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.placement.schema import PlacementGroup
from ipyray.backends.subjects.registry import FRAMES
from ipyray.widgets.transport.patches import for_browser
from tests.support import staged
from tests.support.frames import rows

START = 1_000_000


def cluster_at(seconds, *given):
    fields = {"via": "gcs", "complete": True, "problem": None, "stale": False}
    sources = [Source(table=name, as_of=START + seconds, **fields) for name in FRAMES]
    return Tables.of([Cluster(session="s", autoscaler="none"), *sources, *given])


def alerts_at(seconds, *given):
    return ipyray.alerts(ipyray.Snapshot(cluster_at(seconds, *given), START + seconds))


def group(key, *bundles, **fields):
    row, *rest = staged.group(key, *bundles)
    state = "CREATED" if bundles[0][0] else "PENDING"
    return [row.replace(state=state, created_time=START, job_id="01000000", **fields), *rest]


def failures(*times):
    row, *_ = staged.node_type("gpu")
    yield row.replace(failed_launches=len(times))
    for time in times:
        yield Instance(instance_id=str(time), node_type="gpu", state="failed", since=START + time)


BUSY = [*staged.node("a", 2, 2), *staged.actor("holder", "a", [0, 1], 2)]


def test_the_alerts_of_the_demo_from_every_kind_of_cluster():
    recording = ipyray.replay()
    found = ipyray.alerts(recording)
    assert " ".join(found) == "alert_id kind severity name job_id since message job_name"
    assert rows(found, "kind", "severity", "name") == [
        ("never_fits", "error", "critic"),
        ("launch_failing", "error", "l4"),
        ("failure", "error", "preprocess"),
        ("failure", "warning", "indexer"),
        ("failure", "warning", "finetune"),
        ("failure", "warning", "try_learning_rate"),
        ("idle_gpu", "warning", "sweep"),
    ]
    assert found.equals(ipyray.alerts(SAMPLE)) and found.equals(ipyray.alerts(recording.snapshot()))
    empty = alerts_at(0)
    assert empty.empty and empty.dtypes.equals(found.dtypes)
    with pytest.raises(ipyray.IpyrayError, match="token"):
        ipyray.alerts(recording, tokn="x")  # type: ignore[call-arg]


def test_a_wait_needs_attention_after_a_minute_and_its_row_then_stays_the_same():
    given = [*BUSY, *group("small", (None, 1, 0)), *group("huge", (None, 8, 0))]
    assert rows(alerts_at(59, *given), "kind", "name") == [("never_fits", "huge")]
    later = alerts_at(61, *given)
    assert rows(later, "kind", "name") == [("never_fits", "huge"), ("waiting", "small")]
    assert later.equals(alerts_at(3000, *given))


def test_groups_of_one_pool_share_an_alert_that_outlasts_the_first_of_them():
    first, second = (group(key, (None, 1, 0), pool="pool") for key in "xy")
    both, one = alerts_at(100, *BUSY, *first, *second), alerts_at(100, *BUSY, *second)
    assert len(both) == 1 and list(both.alert_id) == list(one.alert_id)


def test_failed_launches_need_attention_for_ten_minutes():
    given = list(failures(0, 1000, 1500))
    assert [time.timestamp() - START for time in alerts_at(2099, *given).since] == [1000]
    assert alerts_at(2100, *given).empty


def test_idle_gpus_need_attention_after_five_minutes():
    given = [*staged.node("a", 2, 0, 2), *group("empty", ("a", 2, 0), idle_since=START)]
    assert alerts_at(299, *given).empty
    assert rows(alerts_at(301, *given), "kind", "job_id") == [("idle_gpu", "01000000")]


def test_each_warning_of_a_pool_is_one_alert():
    fields = {"pool": "p", "state": "CREATED", "strategy": None}
    given = [
        PlacementGroup(placement_group_id=key, **fields, scattered="a", doubled_up="b")
        for key in "xy"
    ]
    assert sorted(alerts_at(0, *given).kind) == ["doubled_up", "scattered"]


def test_the_frame_and_the_screen_keep_the_last_alerts_when_the_kernel_marks_tables_stale():
    tables = cluster_at(100, *BUSY, *group("small", (None, 1, 0)), *failures(0))
    found = ipyray.alerts(ipyray.Snapshot(tables.stale("It ended."), START + 100))
    assert list(found.kind) == ["disconnected", "launch_failing", "waiting"]
    assert found.severity[0] == "error"
    assert found.since[0].timestamp() == START + 100 and "It ended." in found.message[0]
    sent = for_browser(InsightBuilder().added(tables, START + 100).stale("It ended."))
    assert [alert.alert_id for alert in sent.rows(Alert)] == list(found.alert_id)


def test_no_alert_begins_or_ends_while_the_cluster_does_not_answer():
    tables = cluster_at(30, *BUSY, *group("small", (None, 1, 0)), *failures(0))
    sent = for_browser(InsightBuilder().added(tables.stale("No answer."), START + 5000))
    assert [alert.kind for alert in sent.rows(Alert)] == ["disconnected", "launch_failing"]


def test_closing_a_monitor_is_only_a_warning():
    with staged.staged(BUSY) as monitor:
        assert ipyray.alerts(monitor).empty
    assert rows(ipyray.alerts(monitor), "kind", "severity") == [("disconnected", "warning")]
