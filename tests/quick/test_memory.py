"""Rates of spilling, the budget for processes, kill thresholds, and the alerts on memory."""

import json
from types import SimpleNamespace

import pytest

import ipyray
from ipyray.backends.clients.http.processes import (
    NodeProcesses,
    ProcessRecord,
    read_node_processes,
)
from ipyray.backends.collector import cluster_reader
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.history import Sample
from ipyray.backends.subjects.memory import sampling
from ipyray.backends.subjects.memory.rows import pressure_rows, process_rows
from ipyray.backends.subjects.memory.spill_rates import SpillMeter
from ipyray.backends.subjects.memory.threshold_log import Threshold, read_threshold
from ipyray.backends.subjects.resources.schema import Node
from ipyray.widgets.transport.charts import chart_steps
from tests.support import working
from tests.support.frames import one, rows
from tests.support.recordings import START, stepped
from tests.support.working import GIB, MIB

A, B = "a" * 56, "b" * 56


def process(memory=GIB, cpu=50.0):
    return ProcessRecord(1, "task", "f", None, None, cpu, memory)


@pytest.mark.parametrize("renewed_every", [5, 15])
def test_a_steady_rate_is_found_and_falls_to_zero_after_spilling_ends(renewed_every):
    meter, rates = SpillMeter(), {}
    for second in range(200):
        count = 10**9 + 1000 * min(second - second % renewed_every, 120)
        rates[second] = meter.rates({A: (second - second % 5, count)}).get(A)
    assert rates[0] is None
    assert {rates[second] for second in range(30, 121)} == {1000}
    assert all(500 <= rates[second] <= 1000 for second in range(15, 30))
    assert rates[149] > 0 and rates[150] == 0


def test_what_was_spilled_before_and_an_older_copy_of_the_count_are_no_spilling():
    meter, counts = SpillMeter(), [500, 500, 300, 500, 500]
    rates = [meter.rates({A: (5 * step, count)}).get(A) for step, count in enumerate(counts)]
    assert rates == [None, None, None, 0, 0]


def test_rare_readings_give_the_true_mean_and_a_long_gap_gives_no_rate():
    meter, times = SpillMeter(), [0, 60, 120, 1000, 1060]
    rates = [meter.rates({A: (time, 1000 * time)}).get(A) for time in times]
    assert rates == [None, 1000, 1000, None, 1000]


def sampled(nodes, records, seconds, under_pressure=()):
    """The sampler after so many seconds, and the nodes in the order in which it read them."""
    now, reads = [0.0], []
    sampler = sampling.ProcessSampler(lambda: now[0])

    def read(node_id):
        reads.append(node_id)
        return NodeProcesses([process()], records)

    for now[0] in range(0, seconds, 5):
        sampler.sample(nodes, under_pressure, read)
    return sampler, reads


@pytest.mark.parametrize("records", [40, 20_000])
def test_a_large_cluster_is_read_from_its_fullest_node_on_and_within_the_budget(records):
    nodes = [f"n{index}" for index in range(2000)]
    sampler, reads = sampled(nodes, records, 3600)
    cost = sampling.REQUEST_COST + records * sampling.RECORD_COST
    assert (len(reads) - 1) * cost <= 3600 * sampling.BUDGET + sampling.MAX_CREDIT
    assert set(reads) == set(nodes[: len(set(reads))])
    assert sampler.num_unread == 2000 - len(sampler.current()) > 1800


def test_a_small_cluster_is_read_whole_and_a_node_under_pressure_more_often():
    sampler, reads = sampled([A, B], 10, 60, under_pressure={A})
    assert (reads.count(A), reads.count(B), sampler.num_unread) == (12, 4, 0)


def test_figures_change_only_when_they_have_really_changed():
    (first,) = sampling.steadied([process(GIB + 5, 49.7)], [])
    assert (first.memory_used, first.cpu_percent) == (GIB, 50)
    assert sampling.steadied([process(GIB + 40 * MIB, 53.2)], [first]) == [first]
    (later,) = sampling.steadied([process(GIB + 60 * MIB, 3.2)], [first])
    assert (later.memory_used, later.cpu_percent) == (GIB + 60 * MIB, 3)


def test_a_process_is_named_before_the_dashboard_knows_whose_it_is():
    owners = [
        working.actor("new", "Model", pid=1),
        working.actor("old", "Model", pid=1, state="DEAD"),
        working.actor("gone", "Model", pid=2, state="DEAD"),
        working.job("07000000", "etl.py", driver_ip="10.0.0.40", driver_pid=3),
        working.job("08000000", "elsewhere.py", driver_ip="10.0.0.9", driver_pid=4),
    ]
    unknown = [ProcessRecord(pid, None, None, None, None, 0, GIB) for pid in range(1, 5)]
    before_restart = ProcessRecord(5, "actor", None, None, "new", 0, GIB)
    tables = Tables.of([*working.cluster(), *owners])
    found = process_rows({"a10-1": [*unknown, before_restart]}, tables)
    assert [(x.pid, x.kind, x.name) for x in found] == [
        (1, "actor", "new"),
        (3, "driver", "etl.py"),
        (4, None, None),
    ]


def test_no_command_line_is_kept():
    def worker(pid, command, **stats):
        figures = {"pid": pid, "cmdline": command, "memoryInfo": {"rss": 1}}
        return figures | {"coreWorkerStats": [stats] if stats else []}

    workers = [
        worker(1, ["python", "a.py", "innocent-s3cr3t"], workerType="DRIVER", jobId="01000000"),
        worker(2, ["ray::load password=s3cr3t", ""], workerType="WORKER", actorId="f" * 32),
        worker(3, ["ray::IDLE"], jobId="ffffffff"),
        worker(4, ["s3cr3t"]),
        {"pid": "not a number"},
    ]
    reply, missing = {"data": {"detail": {"workers": workers}}}, []
    dashboard = SimpleNamespace(json=lambda *_, **__: reply, secrets=())
    found = read_node_processes(dashboard, A, missing).processes
    assert [(x.kind, x.job_id, x.actor_id) for x in found] == [
        ("driver", "01000000", None),
        ("task", None, None),
        ("idle", None, None),
        (None, None, None),
    ]
    assert "s3cr3t" not in json.dumps(found)
    assert [problem.code for problem in missing] == ["rows_skipped"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "MemoryMonitor initialized with usage threshold at 80 bytes (0.80 system memory), "
            "total system memory bytes: 100",
            Threshold(has_monitor=True, limit=80, total=100),
        ),
        ("ThresholdMemoryMonitor disabled. Specify", Threshold(has_monitor=False)),
        ("A line of a later Ray", Threshold()),
    ],
)
def test_the_threshold_comes_from_the_start_of_the_nodes_own_log(line, expected):
    def find_log(name):
        def fetch(_):
            node_id, text = (A, "MemoryMonitor disabled") if name == "raylet.out" else (B, line)
            yield f"Setting node ID node_id={node_id}\n{text}\n".encode()
            yield b"x" * MIB
            pytest.fail("The whole log was downloaded.")

        return None, fetch

    assert read_threshold(B, find_log) == expected
    assert expected.limit_for(200) is None


def test_the_log_of_this_machines_raylet_is_not_taken_for_that_of_another(monkeypatch):
    monkeypatch.setattr(cluster_reader, "is_this_machine", lambda ip: ip == "here")
    reader = cluster_reader.ClusterReader(SimpleNamespace(session="session_1", gcs=object()))
    reader.nodes.value = {
        key: SimpleNamespace(ip=ip, logs_dir="/tmp/ray/session_1/logs")
        for key, ip in [(A, "here"), (B, "elsewhere")]
    }
    assert reader.find_log(A, "raylet.out")[0].name == "raylet.out"
    assert reader.find_log(B, "raylet.out")[0] is None


def test_pressure_begins_near_the_nodes_own_threshold_and_does_not_flicker():
    before, since = Tables(), []
    for second, used in enumerate([44, 45, 44, 43, 44]):
        sizes = {"memory_used": used, "memory_total": 100, "memory_threshold": 50}
        found = list(
            pressure_rows([Node(node_id=A, name="a", state="ALIVE", **sizes)], before, second)
        )
        before = Tables.of(found)
        since.append(found[0].since if found else None)
    assert since == [None, 1, 1, None, None]


def test_the_chart_of_the_whole_cluster_counts_every_node():
    sample = Sample(0, 1, {(f"n{index}",): (10,) for index in range(100)})
    assert [x.values for x in chart_steps("spilling", [sample]) if x.name is None] == [(1000,)]


def test_a_replay_has_the_alerts_of_each_moment(tmp_path):
    with stepped(path := tmp_path / "run.ipyray") as (_, show):
        for second, rate in enumerate([0, 120 * MIB, 0]):
            show(working.cluster(spill_rate=rate), START + second)
    replay = ipyray.replay(path)
    alerts = [ipyray.alerts(replay.snapshot(at=second)) for second in range(3)]
    assert [len(rows(x, "name", kind="spilling")) for x in alerts] == [0, 1, 0]
    spilling = one(alerts[1], "message", kind="spilling")
    assert all(x in spilling for x in ("150 MiB/s", "h100-2 36.2 GiB (120 MiB/s)", "a10-1"))
    pressure = one(alerts[1], "message", kind="memory_pressure", name="h100-2")
    assert all(x in pressure for x in ("91%", "95%", "embedder-1", "118 GiB"))
    assert "default" not in pressure


def test_a_threshold_that_was_not_read_is_called_the_default():
    unread = [
        x.replace(memory_threshold=None) if isinstance(x, Node) else x for x in working.cluster()
    ]
    with stepped() as (monitor, show):
        show(unread, START)
        assert "by default" in one(ipyray.alerts(monitor), "message", kind="memory_pressure")
