import calendar
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipyray.backends.clients.logs.files import LocalLog, RemoteLog
from ipyray.backends.subjects.autoscaler.monitor_log import AutoscalerLog, head_utc_offset
from ipyray.backends.subjects.resources.drain_log import read_drains
from ipyray.backends.subjects.train.controller_log import ControllerLog

NOON = calendar.timegm((2026, 1, 1, 12, 0, 0))


def entry(second, text):
    return f"2026-01-01 12:00:{second:02},000\tINFO some.py:1 -- {text}".encode()


def update(second, status, key="i", detail="because"):
    ids = f"id={key}, type=gpu, cloud_instance_id=, ray_id="
    return entry(second, f"Update instance X->{status} ({ids}): {detail}")


def test_instances_are_counted_as_the_autoscaler_counts_them():
    statuses = "QUEUED REQUESTED ALLOCATED RAY_RUNNING RAY_STOP_REQUESTED RAY_STOPPING"
    statuses += " RAY_STOPPED TERMINATING TERMINATED"
    lines = [update(i, status, detail=status) for i, status in enumerate(statuses.split())]
    instance = AutoscalerLog().read(lines).instances["i"]
    steps = [(state, time - NOON) for state, time in instance.steps]
    assert steps == [("pending", 0), ("running", 3), ("terminating", 6), ("terminated", 8)]
    assert instance.detail == "RAY_STOP_REQUESTED"


def test_endless_failures_are_counted_and_not_kept():
    instances = (
        AutoscalerLog().read(update(0, "ALLOCATION_FAILED", i) for i in range(500)).instances
    )
    assert (len(instances), instances.dropped) == (20, {("gpu", "failed"): 480})


def test_of_the_configuration_only_the_node_types_are_kept():
    config = """
head_node_type: head
provider: {type: aws, key: s3cr3t}
available_node_types:
  head: {max_workers: 0, resources: {CPU: 2}}
  gpu: {min_workers: 1, max_workers: 4, resources: {GPU: 8}, node_config: {key: s3cr3t}}
"""
    lines = [entry(0, "Using Autoscaling Config: "), *config.encode().split(b"\n"), entry(1, "")]
    found = AutoscalerLog().read(lines).config
    limits = {name: (spec.min_nodes, spec.max_nodes) for name, spec in found.types.items()}
    assert limits == {"head": (1, 1), "gpu": (1, 4)} and "s3cr3t" not in repr(found)


def test_only_the_launches_that_fill_the_minimum_are_put_down_to_it():
    filling = "Adding 1 nodes to satisfy min count for node type: gpu."
    lines = [entry(0, filling), update(0, "QUEUED", "a"), update(0, "QUEUED", "b")]
    lines += [entry(5, filling), update(20, "QUEUED", "c"), update(20, "ALLOCATED", "found")]
    instances = AutoscalerLog().read(lines).instances
    assert [instance.cause for instance in instances.values()] == ["min_workers", None, None, None]
    assert instances["found"].requested_at is None


def test_the_last_request_to_drain_a_node_is_found_far_back_in_a_remote_log():
    a, b = "a" * 56, "b" * 56
    lines = [
        f"[t] gcs.cc:1: HandleDrainNode, reason: idle for long, deadline: 0 node_id={a}",
        f"[t] gcs.cc:1: HandleDrainNode, reason: spot, gone, deadline: 9000, peer: x node_id={a}",
        '[t] gcs.cc:2: Set node to be draining, request = node_id: "\\252"',
        "reason: DRAIN_NODE_REASON_PREEMPTION",
        f" node_id={a}",
        f"[t] gcs.cc:1: HandleDrainNode, reason: , deadline: 0 node_id={b}",
        *[f"[t] gcs.cc:3: something else node_id={b}"] * 5000,
    ]
    found = read_drains(None, lambda count: [f"{x}\n".encode() for x in lines[-count:]], [a, b])
    assert found == {a: ("PREEMPTION", "spot, gone", 9), b: (None, None, None)}


def test_a_head_in_another_time_zone():
    offset = head_utc_offset("session_2026-01-01_12-00-00_1_1", NOON - 19_800 + 4)
    assert AutoscalerLog(offset).read([update(0, "QUEUED")]).instances["i"].since == NOON - 19_800


@given(
    st.lists(st.binary(max_size=40) | st.sampled_from([b"[]", b'{"message": 1}', entry(61, "")]))
)
def test_lines_that_mean_nothing_are_passed_over(lines):
    log = ControllerLog()
    log.read(lines)
    assert not log.record.attempts and not AutoscalerLog().read(lines).instances


@pytest.mark.parametrize("policy", ["RAISE", "Decision: FailureDecision.RAISE"])
def test_the_failure_policy_in_either_wording(policy):
    messages = [
        "Attempting to start training worker group of size 2 with",
        f"[FailurePolicy] {policy}\nError: {'x' * 60_000}",
    ]
    log = ControllerLog()
    log.read(json.dumps({"message": m, "timestamp_ns": 10**9}).encode() for m in messages)
    assert (log.record.gave_up_at, len(log.record.attempts[0].error)) == (1, 50_000)


def test_a_file_that_grows_in_mid_line_and_is_then_rotated(tmp_path):
    path = tmp_path / "log"
    log = LocalLog(path)
    path.write_bytes(b"one\ntw")
    assert list(log.new_lines()) == [b"one"]
    path.write_bytes(b"one\ntwo\n" + b"x" * 2**21 + b"\nthree\n")
    assert list(log.new_lines()) == [b"two", b"", b"three"]
    path.write_bytes(b"new\n")
    assert list(log.new_lines()) == [b"new"]


@given(st.lists(st.integers(0, 900), max_size=6))
def test_a_remote_log_gives_each_line_once_and_is_fetched_whole_once(growths):
    lines, seen, asked = [b"first\n"], [], []

    def fetch(count):
        asked.append(count)
        return lines if count < 0 else lines[-count:]

    log = RemoteLog(fetch)
    for growth in [0, *growths]:
        lines += [b"%d\n" % (len(lines) + i) for i in range(growth)]
        seen += log.new_lines()
    assert seen == [line[:-1] for line in lines] and asked.count(-1) == 1


def test_a_first_reading_that_breaks_off_is_resumed():
    lines, seen = [b"%d\n" % number for number in range(150_000)], []

    def fetch(count):
        for number, line in enumerate(lines if count < 0 else lines[-count:]):
            if number == len(seen) == 1000 and not broken:
                broken.append(True)
                raise TimeoutError
            yield line

    log, broken = RemoteLog(fetch), []
    with pytest.raises(TimeoutError):
        seen.extend(log.new_lines())
    seen.extend(log.new_lines())
    assert seen == [line[:-1] for line in lines]
