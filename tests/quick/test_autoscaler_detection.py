"""Which autoscaler a cluster has and what its limits are, from constructed logs and files."""

import os
from dataclasses import replace

import pytest

from ipyray.backends.clients.launches import Launches
from ipyray.backends.clients.records import NodeRecord, Status
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.autoscaler.detection import AutoscalerDetector, AutoscalerLogReader
from ipyray.backends.subjects.autoscaler.instance_history import InstanceHistories
from ipyray.backends.subjects.autoscaler.inventory import InventoryTracker
from ipyray.backends.subjects.autoscaler.monitor_log import AutoscalerHistory
from ipyray.backends.subjects.autoscaler.schema import NodeType, NodeTypeResource

SESSION = "session_x"
NOW = 2e9


def node(node_id, node_type, start=5, *, alive=True, logs_dir="", totals=None):
    is_head = node_type.startswith("head")
    end = None if alive else start + 1
    return NodeRecord(
        node_id, None, node_type, None, alive, is_head, {}, totals or {}, start, end, None, logs_dir
    )


def config(provider="aws", max_workers=1, gpus=4, name="gpu", cluster="c"):
    worker = {"max_workers": max_workers, "resources": {"GPU": gpus}}
    types = {"available_node_types": {name: worker}}
    return repr({"cluster_name": cluster, "provider": {"type": provider}, **types})


def log_of(text, file=None):
    messages = [f"Monitor started with command: {['m.py', f'--autoscaling-config={file}']}"]
    messages = [*messages[: bool(file)], f"StandardAutoscaler: {text}"]
    return [f"2026-01-01 12:00:00,000\tINFO some.py:1 -- {x}\n".encode() for x in messages]


def reader_of(logs):
    """The logs are by node id, and are served as the dashboard would serve them."""

    def find_log(node_id, _):
        def fetch(_):
            if node_id not in logs:
                raise SourceError("Its node is gone.")
            return logs[node_id]

        return None, fetch

    return AutoscalerLogReader(SESSION, find_log)


def detect(nodes, log, launches=None, detector=None, head_runs_monitor=None):
    nodes, launches = {x.node_id: x for x in nodes}, launches or Launches()
    detector = detector or AutoscalerDetector()
    return detector.find(
        True, nodes, launches, None, log, head_runs_monitor=head_runs_monitor, now=NOW
    )


def tables(nodes, log):
    nodes, status = {x.node_id: x for x in nodes}, Status({}, {}, [], [], Launches())
    return Tables.of(InventoryTracker().update("v1", nodes, status, None, log, NOW).rows)


@pytest.mark.parametrize("old_is_alive", [True, False])
def test_the_log_is_fetched_from_the_head_that_replaces_another(old_is_alive):
    logs = {"old": log_of(config(max_workers=1))}
    reader, old = reader_of(logs), node("old", "head")
    assert reader.read({"old": old}, []).config.types["gpu"].max_nodes == 1
    logs.clear()
    logs["new"] = log_of(config(max_workers=7))
    nodes = {"old": replace(old, alive=old_is_alive), "new": node("new", "head", 50)}
    assert reader.read(nodes, []).config.types["gpu"].max_nodes == 7


@pytest.mark.parametrize(("provider", "shown"), [("kuberay", "kuberay"), ("aws", None)])
def test_limits_from_the_log_alone_may_change(provider, shown, tmp_path):
    (file := tmp_path / "of-another-machine.yaml").write_text(config(provider, max_workers=9))
    head = node("h", "headgroup", logs_dir=f"/nowhere/{SESSION}/logs")
    log = reader_of({"h": log_of(config(provider), file)}).read({"h": head}, [])
    found = detect([head], log)
    assert (found.kind, found.provider, found.limits_may_change) == ("v2", shown, True)
    workers = [node("a", "gpu"), node("b", "gpu")]
    assert tables(workers[:1], log)[NodeType]["gpu",].max_nodes == 1
    assert tables(workers, log)[NodeType]["gpu",].max_nodes is None


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Writes the file of a head on this machine, and gives what is read afterwards."""
    monkeypatch.setenv("HOME", str(tmp_path))
    (logs_dir := tmp_path / SESSION / "logs").mkdir(parents=True)
    reader = reader_of({"h": log_of(config(), "~/cluster.yaml")})

    def write(text):
        (tmp_path / "cluster.yaml").write_text(text)
        os.utime(tmp_path / "cluster.yaml", (100, 100))
        return reader.read({"h": node("h", "head", logs_dir=str(logs_dir))}, [])

    return write


@pytest.mark.parametrize(
    "bad", ["", "{", "[1]", config(max_workers="x"), config(cluster="another")]
)
def test_a_file_that_cannot_be_used_leaves_the_last_limits_in_doubt(edit, bad):
    for text, max_workers, is_current in (
        (config(max_workers=3), 3, True),
        (bad, 3, False),
        (config(), 1, True),
    ):
        log = edit(text)
        assert (log.config.types["gpu"].max_nodes, log.config_is_current) == (
            max_workers,
            is_current,
        )


def test_an_old_node_does_not_stand_for_a_type_that_was_resized(edit):
    def gpus(log, start):
        worker = node("a", "gpu", start, totals={"GPU": 5})
        return tables([worker], log)[NodeTypeResource]["gpu", "GPU"].amount

    assert gpus(edit(config()), 5) == 5
    assert (gpus(resized := edit(config(gpus=8)), 5), gpus(resized, 200)) == (8, 5)


def test_a_type_that_was_taken_out_of_the_file_can_have_no_more_nodes(edit):
    found = tables([node("a", "gpu", alive=False)], edit(config(name="other")))
    assert found[NodeType]["gpu",].max_nodes == 0


@pytest.mark.parametrize(
    ("log", "head_runs_monitor", "expected"),
    [
        (None, True, ("none", False)),
        (None, False, ("none", True)),
        (AutoscalerHistory(None, InstanceHistories()), False, ("v2", False)),
    ],
)
def test_kuberay_with_a_silent_log(log, head_runs_monitor, expected):
    found = detect([node("h", "headgroup")], log, head_runs_monitor=head_runs_monitor)
    assert (found.provider, found.kind, found.limits_may_change) == ("kuberay", *expected)


def test_a_launch_shows_an_autoscaler_but_a_pod_that_has_just_joined_does_not():
    detector, head, pending = AutoscalerDetector(), node("h", "headgroup"), Launches({"gpu": 1})
    assert detect([head, node("a", "gpu", NOW - 2)], None, pending, detector).kind == "none"
    assert detect([head], None, pending, detector).kind == "v2"
    assert detect([head], None, None, detector).kind == "v2"
