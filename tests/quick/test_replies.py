"""Replies that real Ray gives only after a fault, or only on real hardware."""

from ipyray.backends.collector.sources import _negative
from ipyray.backends.collector.usage import device_rows
from ipyray.backends.gcs.protocol import messages
from ipyray.backends.gcs.status import StatusReader
from ipyray.backends.http.physical import parse_node
from ipyray.backends.model import Tables

GROUP = "ab" * 18


def status(total, available):
    reply = messages("autoscaler_pb2").GetClusterStatusReply()
    reply.cluster_resource_state.node_states.add(
        node_id=b"\x01", status="RUNNING", total_resources=total, available_resources=available
    )
    return StatusReader().parse(reply, [])


def test_negative_use_stays_raw_and_is_called_inconsistent():
    reserved = f"CPU_group_{GROUP}"
    (row,) = status({"CPU": 32, reserved: 15}, {"CPU": 32, reserved: 1}).loads["01"].resources
    assert (row.total, row.used, row.reserved_idle, row.free) == (32, -1, 1, 32)
    assert "figures for CPU are inconsistent" in _negative(Tables.of([row]))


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
