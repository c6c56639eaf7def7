"""Replies that real Ray gives only after a fault, or only on real hardware."""

import pytest

from ipyray.backends.clients.gcs.protocol import messages
from ipyray.backends.clients.gcs.status import StatusReader
from ipyray.backends.clients.http.physical import parse_node
from ipyray.backends.clients.job_outcomes import with_submissions
from ipyray.backends.clients.node_records import Drain, StoreSample
from ipyray.backends.clients.records import NodeRecord
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.autoscaler.inventory import InventoryTracker
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.resources.collect import _negative_amounts
from ipyray.backends.subjects.resources.rows import (
    device_rows,
    drain_reason,
    node_rows,
    resource_rows,
)

GROUP = "ab" * 18


def status(total, available, state="RUNNING", **fields):
    reply = messages("autoscaler_pb2").GetClusterStatusReply()
    reply.cluster_resource_state.node_states.add(
        node_id=b"\x01",
        status=state,
        total_resources=total,
        available_resources=available,
        **fields,
    )
    return StatusReader().parse(reply, [])


def test_negative_use_stays_raw_and_is_called_inconsistent():
    reserved = f"CPU_group_{GROUP}"
    (row,) = status({"CPU": 32, reserved: 15}, {"CPU": 32, reserved: 1}).loads["01"].resources
    assert (row.total, row.used, row.reserved_idle, row.free) == (32, -1, 1, 32)
    (problem,) = _negative_amounts(Tables.of([row]))
    assert (problem.code, problem.values) == ("negative_amounts", {"resources": "CPU"})


def test_a_resource_that_only_looks_like_bookkeeping_is_kept():
    total = {"my_group_a": 1, "node:10.0.0.1": 1, f"bundle_group_{GROUP}": 1000}
    assert [row.resource for row in status(total, total).loads["01"].resources] == ["my_group_a"]


def measured(gpus_in_ray):
    gpus = [
        {"index": 1, "utilizationGpu": -1, "memoryUsed": 0, "memoryTotal": 81920},
        {"index": 0, "utilizationGpu": 93, "memoryUsed": 1024, "memoryTotal": 81920},
    ]
    samples = {"01": parse_node({"raylet": {}, "gpus": gpus})}
    devices = device_rows(
        status({"GPU": gpus_in_ray}, {"GPU": gpus_in_ray}), [], samples, Tables(), 0
    )
    return [(device.utilization, device.memory_used) for device in devices]


def test_gpu_memory_comes_in_mebibytes():
    assert measured(2) == [(93, 2**30), (None, 0)]


def test_no_figure_is_given_if_ray_has_only_some_of_the_gpus():
    assert measured(1) == [(None, None)]


def test_a_node_that_has_just_joined_has_unknown_use():
    sample = parse_node({"raylet": {}})
    assert {sample.cpu_percent, sample.memory_used, sample.object_store_used} == {None}
    assert sample.object_store_spilled is None


def fleet(told):
    node = NodeRecord("01", None, None, None, True, True, {}, {}, 5, None, None, "")
    return InventoryTracker().update("none", {"01": node}, told, None, None, 10)


@pytest.mark.parametrize(("in_store", "used"), [(None, 40), (10, 40), (280, 280), (900, 300)])
def test_a_store_is_neither_emptier_than_the_gcs_says_nor_more_than_full(in_store, used):
    told = status({"object_store_memory": 300}, {"object_store_memory": 260})
    stores = {} if in_store is None else {"01": StoreSample(in_store, 0)}
    found = [(row.used, row.free) for row in resource_rows(told, fleet(told), stores)]
    assert found == [(used, 300 - used)] * 2


@pytest.mark.parametrize(("state", "shown"), [("IDLE", 0), ("RUNNING", 2)])
def test_activity_has_no_internal_names_and_is_empty_on_an_idle_node(state, shown):
    names = ["CPU", "node:__internal_head__", "node:__internal_implicit_resource_a", "node:1.2.3.4"]
    lines = ["Busy workers on node."]
    lines += [f"Resource: {x} currently in use." for x in [*names, f"GPU_group_0_{GROUP}"]]
    told = status({}, {}, state, node_activity=lines, idle_duration_ms=2000)
    (row,) = node_rows(told, 10, fleet(told), {}, {}, {}, {}, {}, Tables())
    assert list(row.activity) == lines[:shown] and (row.idle_since is None) == bool(shown)


def test_a_drain_is_described_as_far_as_it_is_known():
    assert drain_reason(Drain()) is None
    assert drain_reason(Drain(deadline=86_400)) == "its deadline is 1970-01-02 00:00:00 UTC"
    assert drain_reason(Drain(message="Maintenance.")) == "Maintenance"
    assert drain_reason(Drain("IDLE_TERMINATION")) == "it was idle"


def job(job_id, start, outcome, state="FINISHED"):
    times = {"start_time": start, "end_time": None}
    return Job(job_id=job_id, state=state, submission_id="s", outcome=outcome, **times)


def test_only_the_last_driver_of_a_submitted_job_has_its_outcome():
    drivers = [job("02", 30, "unknown"), job("01", 20, "unknown")]
    found = with_submissions(drivers, [job("s", 10, "failed")])
    assert {row.job_id: row.outcome for row in found} == {"01": "unknown", "02": "failed"}


def test_a_submission_id_that_is_used_again_does_not_change_the_old_driver():
    found = with_submissions([job("01", 20, "unknown")], [job("s", 500, "succeeded")])
    assert {row.job_id: row.outcome for row in found} == {"01": "unknown", "s": "succeeded"}
