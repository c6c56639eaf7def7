"""The status of a Train run at moments that are too brief to catch on real Ray."""

import dataclasses
import itertools
import json

import pytest

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.deaths import Death
from ipyray.backends.clients.http.physical import parse_node, parse_process
from ipyray.backends.clients.records import NodeRecord, Reservation
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.train.attempts import Attempt
from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.rows import _lost_nodes, run_rows
from ipyray.backends.subjects.train.runs import WatchedRun
from ipyray.backends.subjects.train.schema import TrainAttempt, TrainCost, TrainPhase, TrainRun
from ipyray.backends.subjects.train.workers import _gpus

TRY = "Attempting to start training worker group of size 1"
STARTED = "Started training worker group\n- (ip=h, pid=7) world_rank=0, local_rank=0, node_rank=0"
RESIZE = "Detected changes in the cluster resources. Deciding to resize the worker group"
RETRY, RAISE = (f"[FailurePolicy] {word}\nError: boom" for word in ("RETRY", "RAISE"))


def record(name, ending=None):
    state = "DEAD" if ending else "ALIVE"
    row = Actor(actor_id=name, class_name=name, state=state, pid=7, placement_group_id="g")
    death = ending and Death({"lost": "node_lost"}.get(ending, ending))
    return ActorRecord(row, {}, {}, name, None, "h", 9, 50 if ending else None, death=death)


def tables_after(
    messages, worker=None, controller=None, read_at=60, problem=None, unfinished=False, **facts
):
    run = WatchedRun(record("controller", controller), {"worker": record("worker", worker)})
    vars(run).update(facts)
    run.deaths_seen, run.log_time = {"controller": 50, "worker": 50}, read_at
    run.log_problem, run.is_unfinished = problem, unfinished
    entries = [{"message": m, "timestamp_ns": (i + 1) * 10**10} for i, m in enumerate(messages)]
    run.log.read(json.dumps(entry).encode() for entry in entries)
    return Tables.of(run_rows(run, [Reservation("g", 10, 13, 1, {"GPU": 2})], RunContext(60)))


def transition(state):
    return f"[State Transition] RUNNING -> {state}."


@pytest.mark.parametrize(
    ("messages", "endings", "status", "inferred", "attempts"),
    [
        ([], {}, "INITIALIZING", False, []),
        ([TRY], {}, "SCHEDULING", False, ["PENDING"]),
        ([TRY, STARTED], {}, "RUNNING", False, ["RUNNING"]),
        ([TRY, STARTED, RETRY], {"worker": "killed"}, "RESTARTING", False, ["ERRORED"]),
        ([TRY, STARTED, transition("RESIZING")], {}, "RESIZING", False, ["RUNNING"]),
        ([TRY, STARTED, RESIZE], {"worker": "killed"}, "RESIZING", False, ["RUNNING"]),
        ([TRY, RETRY], {}, "SCHEDULING", False, ["ERRORED"]),
        ([TRY, STARTED, TRY], {"worker": "killed"}, "SCHEDULING", False, ["FINISHED", "PENDING"]),
        ([TRY, STARTED, RAISE], {"worker": "killed"}, "ERRORED", False, ["ERRORED"]),
        ([TRY, STARTED], {"worker": "killed"}, "FINISHED", True, ["FINISHED"]),
        ([TRY, STARTED], {"worker": "killed", "read_at": 51}, "RUNNING", False, ["RUNNING"]),
        ([TRY, STARTED], {"worker": "killed", "unfinished": True}, "RUNNING", False, ["RUNNING"]),
        (
            [TRY, STARTED],  # a driver that ends at once may not report its last call
            {"worker": "killed", "controller": "job_ended", "unfinished": True},
            "FINISHED",
            True,
            ["FINISHED"],
        ),
        ([TRY, STARTED], {"worker": "lost", "controller": "lost"}, "ABORTED", True, ["ABORTED"]),
        (
            [TRY, STARTED],
            {"worker": "killed", "controller": "exited"},
            "ABORTED",
            True,
            ["ABORTED"],
        ),
        ([TRY, STARTED], {"worker": "exited"}, "FINISHED", True, ["FINISHED"]),  # Ray 2.49
        ([TRY, STARTED], {"worker": "killed", "problem": "gone"}, "FINISHED", True, ["FINISHED"]),
        ([TRY, STARTED], {"problem": "a hiccup"}, "RUNNING", False, ["RUNNING"]),
        ([TRY, STARTED], {"worker": "lost", "problem": "gone", "read_at": 40}, None, False, [None]),
        ([], {"worker": "killed", "read_at": None}, None, False, [None]),
    ],
)
def test_the_state_of_a_run(messages, endings, status, inferred, attempts):
    tables = tables_after(messages, **endings)
    (run,) = tables.rows(TrainRun)
    assert (run.status, run.inferred) == (status, inferred)
    assert [attempt.status for attempt in tables.rows(TrainAttempt)] == attempts
    for earlier, later in itertools.pairwise(tables.rows(TrainPhase)):
        assert earlier.start_time <= earlier.end_time <= later.start_time


def phases(tables):
    return [(row.phase, row.start_time, row.end_time) for row in tables.rows(TrainPhase)]


def test_phases():
    assert phases(tables_after([TRY, STARTED, RAISE], "killed")) == [
        ("waiting", 10, 13),
        ("starting", 13, 20),
        ("running", 20, 30),
        ("stopping", 30, 50),
    ]


def test_without_a_log_only_the_wait_is_known():
    assert phases(tables_after([], read_at=None)) == [("waiting", 10, 13)]


def costs(tables):
    found = tables.rows(TrainCost)
    return {
        x.spent_on: (x.seconds, x.gpu_hours and round(3600 * x.gpu_hours))
        for x in found
        if x.seconds
    }


def test_costs_in_seconds_and_gpu_seconds():
    before = {"other": (1, 0), "waiting": (3, 0)}
    assert costs(tables_after([TRY, STARTED])) == before | {
        "starting": (7, 14),
        "running": (40, 80),
    }
    assert costs(tables_after([TRY, STARTED, RAISE], "killed")) == before | {"failed": (37, 74)}


def test_gpu_hours_are_unknown_where_the_phase_is():
    assert costs(tables_after([], controller="lost", read_at=None))["other"] == (38, None)


def test_a_workers_gpus_by_process_else_by_slot_and_after_its_death():
    gpus = [
        {"index": i, "name": "H100", "utilizationGpu": 9, "memoryUsed": i, "memoryTotal": 81920}
        for i in range(2)
    ]
    run, worker = WatchedRun(record("controller")), record("worker")
    worker = dataclasses.replace(worker, row=worker.row.replace(node_id="n", gpu_ids=(1,)))

    def read(given_to_ray, by_process, actor=worker):
        node = NodeRecord(
            "n", *[None] * 3, True, False, {}, {"GPU": given_to_ray}, 0, None, None, ""
        )
        samples = {"n": parse_node({"raylet": {}, "gpus": gpus})}
        processes = {"worker": parse_process({"gpus": by_process})}
        found = _gpus(run, actor, RunContext(0, Tables(), {"n": node}, samples, processes))
        return [(gpu.device_index, gpu.name, gpu.memory_used, gpu.memory_total) for gpu in found]

    assert read(1, gpus[:1]) == [(0, "H100", 0, 80 * 2**30)]
    assert read(1, []) == []
    assert read(2, []) == read(2, [], record("worker", "lost")) == [(1, "H100", 2**20, 80 * 2**30)]


@pytest.mark.parametrize(
    ("ending", "died", "lost"), [("lost", 70, True), ("killed", 70, False), ("killed", 45, True)]
)
def test_a_node_that_goes_after_a_failure_is_not_its_cause(ending, died, lost):
    worker = record("worker", ending)
    worker = dataclasses.replace(worker, row=worker.row.replace(node_id="n"))
    node = NodeRecord("n", *[None] * 3, False, False, {}, {}, 0, died, None, "")
    row = TrainAttempt(run_id="r", attempt=1, status="ERRORED", start_time=0, end_time=50)
    context = RunContext(99, Tables(), {"n": node})
    assert _lost_nodes(row, Attempt(None, None, [worker]), context) == (("n",) if lost else ())


@pytest.mark.parametrize(("controller", "status"), [(None, "RUNNING"), ("job_ended", "ABORTED")])
def test_an_interrupted_run_is_never_taken_for_finished(controller, status):
    def status_if(**facts):
        (run,) = tables_after([TRY, STARTED], "killed", controller, **facts)[TrainRun].values()
        return run.status

    assert (status_if(), status_if(was_interrupted=True)) == ("FINISHED", status)
