"""Odd values in Ray's replies. Each of these once stopped the collector, or broke its output."""

import copy
import functools
import json
import operator

import pytest

from ipyray.backends.clients.gcs.protocol import messages
from ipyray.backends.clients.gcs.status import StatusReader
from ipyray.backends.clients.launches import checked_launches
from ipyray.backends.clients.reply_json import parse_reply
from ipyray.backends.core.limits import MAX_FAILED_LAUNCHES, MAX_PENDING_LAUNCHES
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.train.schema import TrainAttempt
from tests.support import staged_replies as staged
from tests.support.mutations import places_in
from tests.support.parsers_replies import QUERIES, check_sendable, cluster_with
from tests.support.staged_wire import DASHBOARD, GCS, NOW

USUAL = staged.EITHER | staged.FROM_GCS | staged.FROM_DASHBOARD
NO_LOG = {staged.CONTROLLER_LOG: None}
JOB, RUNS, ROWS = "kv:_ray_internal_job_info_nightly", "/api/train/v2/runs/v1", ("data", "result")
STATE, ATTEMPT = ("GetClusterStatus", "cluster_resource_state"), (RUNS, "train_runs", 0, "attempts")
V1 = "kv:__autoscaling_status", "autoscaler_report"


def read(replies, address):
    cluster = cluster_with(replies, address)
    cluster.read()
    check_sendable(tables := cluster.read(NOW + 1))
    return tables


@pytest.mark.parametrize("address", [GCS, DASHBOARD])
def test_the_staged_replies_are_understood(address):
    """Otherwise changing them would test little."""
    cluster = cluster_with({}, address)
    cluster.read()
    tables = cluster.read(NOW + 1)
    for name in ("tasks", "sweeps", "deployments", "processes", "train_metrics", "demands"):
        assert tables.by_name[name], name
    causes = {(x.kind, x.cause) for x in tables[FailureGroup].values()}
    assert causes >= {("task", "exception"), ("job", "exception"), ("actor", "out_of_memory")}
    assert [cluster.answer(name, **x).problems for name, x in QUERIES] == [[]] * len(QUERIES)


def test_a_tracked_run_is_read_if_its_log_is_gone():
    (attempt,) = read(NO_LOG, DASHBOARD)[TrainAttempt].values()
    assert (attempt.start_time, attempt.detail) == (staged.START, "ValueError")


@pytest.mark.parametrize("address", [GCS, DASHBOARD])
def test_an_undecodable_file_name_becomes_a_question_mark(address):
    replies, name = copy.deepcopy(USUAL), b"caf\xe9".decode(errors="surrogateescape")
    for parent, key in places_in(replies):
        if key == "job_name":
            parent[key] = name
        elif key == "extra_data" and "traceback" in str(parent[key]):
            details = {"traceback": f'  File "a.py", line 1, in f\nValueError: {name}'}
            parent[key] = json.dumps(details) if isinstance(parent[key], str) else details
    tables = read(replies, address)
    assert tables[Job]["nightly",].name == "caf?"
    (failure,) = (x for x in tables[FailureGroup].values() if x.name == "outer")
    assert failure.text.endswith("ValueError: caf?")


def test_valid_text_is_kept_beside_text_that_is_not():
    assert parse_reply('{"\\udc80": ["\\ud83d\\ude00 é", 1.5]}') == {"?": ["😀 é", 1.5]}
    assert parse_reply('"\udc80"') == "?"


@pytest.mark.parametrize("depth", [500, 100_000])
def test_deep_nesting_is_refused_like_any_other_bad_json(depth):
    with pytest.raises(ValueError, match=r"nested|recursion"):
        parse_reply("[" * depth + "]" * depth)


@pytest.mark.parametrize(
    ("address", "path", "value"),
    [
        (GCS, ("kv:CLUSTER_METADATA", "ray_version"), [1]),
        (GCS, (JOB, "error_type"), [1]),
        (GCS, (*STATE, "node_states", 0, "total_resources", "CPU"), 1e308),
        (GCS, (*STATE, "pending_resource_requests", 0, "request", "resources_bundle", "a"), 1e308),
        (GCS, ("GetWorkerInfo", "worker_table_data", "end_time_ms"), 2**63),
        (GCS, (*V1, "pending_launches"), [1]),
        (DASHBOARD, ("/api/v0/nodes", *ROWS, "result", 0, "resources_total", "CPU"), 1e308),
        (DASHBOARD, ("/api/v0/tasks", *ROWS, "result", 0, "job_id"), "x"),
        (DASHBOARD, (RUNS, "train_runs", 0, "name"), [1]),
        (DASHBOARD, (*ATTEMPT, 0, "start_time_ns"), -1),
        (DASHBOARD, (*ATTEMPT, 0, "workers", 0, "world_rank"), None),
    ],
)
def test_one_odd_value_leaves_the_rest_of_the_cluster_readable(address, path, value):
    replies = copy.deepcopy(USUAL | NO_LOG | (staged.V1_FROM_GCS if path[:2] == V1 else {}))
    functools.reduce(operator.getitem, path[:-1], replies)[path[-1]] = value
    tables = read(replies, address)
    assert tables.cluster.problem is None and len(tables[Job]) == 2


def test_a_huge_count_of_launches_does_not_fill_the_memory():
    reply, count = messages("autoscaler_pb2").GetClusterStatusReply(), 10**6
    reply.autoscaling_state.pending_instance_requests.add(ray_node_type_name="a", count=count)
    reply.autoscaling_state.failed_instance_requests.add(count=count, failed_ts=5)
    launches = StatusReader().parse(reply, []).launches
    assert launches.pending == {"a": MAX_PENDING_LAUNCHES}
    assert len(launches.failures) == MAX_FAILED_LAUNCHES
    assert checked_launches({"a": 3}).pending == {"a": 3}
