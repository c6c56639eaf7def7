"""What a release promises. A name or column may be added here, and never taken away."""

import dataclasses
import importlib
import inspect
import pickle
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import ipyray
from ipyray.backends.model import Tables
from ipyray.backends.snapshot import FRAMES
from tests.support import staged
from tests.support.worlds import Sketch, troubled

ROOT = Path(__file__).parents[2]
COLUMNS = {
    "resources": "resource total used reserved_idle free incoming",
    "node_resources": "node_id resource total used reserved_idle free",
    "nodes": "node_id name ip node_type state is_head labels idle_since activity cpu_percent"
    " memory_used memory_total object_store_used end_time end_reason",
    "devices": "node_id kind device_index name allocated utilization memory_used memory_total"
    " idle_since",
    "node_types": "node_type pending running terminating terminated failed_launches min_nodes"
    " max_nodes",
    "node_type_resources": "node_type resource amount",
    "instances": "instance_id name node_type state since node_id detail",
    "jobs": "job_id state start_time end_time entrypoint driver_ip driver_pid",
    "placement_groups": "placement_group_id name pool framework state strategy job_id"
    " is_detached created_time scattered doubled_up creator_actor_id idle_since",
    "bundles": "placement_group_id bundle_index node_id label_selector pool_rank gpu_ids occupied",
    "bundle_resources": "placement_group_id bundle_index resource total used",
    "actors": "actor_id name namespace class_name state job_id node_id pid is_detached"
    " placement_group_id bundle_index label_selector gpu_ids world_rank rank_source pool role"
    " borrows_device visible_device since queued_node_id",
    "actor_resources": "actor_id resource amount",
    "demands": "demand_id kind resources label_selector num_waiting placement_group_id"
    " bundle_index first_seen",
    "train_runs": "run_id name job_id status inferred tracked start_time end_time detail"
    " diagnosis entrypoint log_path",
    "train_attempts": "run_id attempt status start_time end_time num_workers detail resources"
    " lost_node_ids",
    "train_workers": "run_id attempt world_rank local_rank node_rank actor_id node_id node_ip pid"
    " gpu_ids status cpu_percent memory_used log_path resources",
    "train_gpus": "run_id attempt world_rank device_index name utilization memory_used"
    " memory_total",
    "train_costs": "run_id spent_on seconds gpu_hours",
    "llm_processors": "processor_id processor architecture task_type batch_size accelerator_type"
    " concurrency_min concurrency_max tensor_parallel_size pipeline_parallel_size"
    " data_parallel_size gpus_per_replica replicas_placed replicas_waiting",
    "train_phases": "run_id attempt phase start_time end_time",
    "sources": "table via as_of complete problem stale",
}


@pytest.fixture(scope="module")
def snap():
    with staged.staged(staged.named("name")) as monitor:
        return monitor.snapshot()


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def test_the_names():
    views = {"ResourceUsage", "NodeTypes", "BundleMap", "TrainTimeline", "LLMProcessors", "Waiting"}
    others = {
        "Demo",
        "IpyrayError",
        "Monitor",
        "ResourcePool",
        "ResourcePoolManager",
        "Snapshot",
        "dashboard",
        "demo",
        "snapshot",
        "watch",
        *("Verdict", "explain", "read_spec", "unused", "will_fit"),
        *("Replay", "replay", "report"),
    }
    assert set(ipyray.__all__) == public(ipyray) == views | others
    assert all(inspect.getdoc(getattr(ipyray, name)) for name in ipyray.__all__)
    assert public(ipyray.Monitor) == {"snapshot", "history", "save", "close"}
    assert public(ipyray.Replay) == public(ipyray.Monitor) | {"start", "end"}
    assert public(ipyray.Demo) == {"address", "dashboard_url", "join", "close"}
    assert public(ipyray.ResourcePoolManager) == {"get_pool", "create_all", "destroy_all"}
    assert public(ipyray.ResourcePool) == {
        *("process_on_nodes", "max_colocate_count", "name", "world_size", "num_nodes", "pgs"),
        *("node_ips", "bundle_infos", "visible_devices", "create", "destroy", "options"),
    }
    assert public(ipyray.Snapshot) == {*COLUMNS, "summary", "time"}
    for name in views:
        assert {"frame", "selection", "figure", "close"} <= public(getattr(ipyray, name))


@pytest.mark.parametrize("name", COLUMNS)
def test_a_frame_has_its_columns_and_dtypes_also_when_empty(snap, name):
    full, empty = getattr(snap, name), getattr(ipyray.Snapshot(Tables(), 0), name)
    assert list(full.columns) == COLUMNS[name].split()
    assert empty.empty and empty.dtypes.equals(full.dtypes)
    assert isinstance(full.index, pd.RangeIndex)
    assert not [column for column in full.columns if hasattr(pd.DataFrame, column)]


@pytest.mark.parametrize("name", FRAMES)
def test_the_docs_name_every_column(name):
    section = (ROOT / "docs" / "frames.md").read_text().partition(f"### `{name}`")[2].split("##")[0]
    assert [column for column in COLUMNS[name].split() if f"`{column}`" not in section] == []


@pytest.mark.parametrize(
    ("question", "columns"),
    [
        (
            "explain",
            "kind placement_group_id actor_id name job_id num_waiting since reason scaling",
        ),
        ("unused", "placement_group_id name job_id resource amount since reason fix message"),
    ],
)
def test_the_answers_have_their_columns_also_when_empty(question, columns):
    rest = {
        "explain": "resource needed available message fix blockers",
        "unused": "node_id actor_id",
    }
    full, empty = (getattr(ipyray, question)(x.snapshot()) for x in (troubled(), Sketch({})))
    assert list(full.columns) == f"{columns} {rest[question]}".split()
    assert empty.empty and empty.dtypes.equals(full.dtypes)


def test_times_are_utc_and_unknown_is_null(snap):
    assert str(snap.train_runs.start_time.dt.tz) == "UTC"
    assert snap.time.utcoffset().total_seconds() == 0
    assert snap.nodes[["ip", "idle_since", "cpu_percent", "memory_used"]].isna().all(axis=None)


def test_a_snapshot_cannot_be_changed_through_its_frames(snap):
    nodes = snap.nodes
    nodes.labels[0].clear()
    nodes.loc[0, "name"] = "other"
    assert (snap.nodes.labels[0], snap.nodes.name[0]) == ({"name": "name"}, "name")
    with pytest.raises(dataclasses.FrozenInstanceError):
        snap.nodes = nodes


def test_a_snapshot_survives_pickling(snap):
    copy = pickle.loads(pickle.dumps(snap))
    for name in FRAMES:
        pd.testing.assert_frame_equal(getattr(copy, name), getattr(snap, name))


@pytest.mark.parametrize(
    ("amounts", "line"),
    [
        ([], "?/? CPUs, ?/? GPUs"),
        ([("CPU", 4, 1), ("memory", 2**30, 0)], "1/4 CPUs, 0/0 GPUs"),
        ([("CPU", 100, 10), ("GPU", 8, 1 / 3, 2)], "10/100 CPUs, 0.3333/8 GPUs"),
        ([("CPU", 1), ("a\nb", 2, 0.5), ("coming", 0)], "0/1 CPUs, 0/0 GPUs (0.5/2 a b)"),
    ],
)
def test_summary(amounts, line):
    tables = Tables.of(staged.resource(*amount) for amount in amounts)
    assert ipyray.Snapshot(tables, 0).summary() == line


def loaded_by(code):
    script = f"import sys, ipyray\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-P", "-c", script], text=True).split())


def test_importing_loads_no_library():
    assert not loaded_by("") & {"ray", "pandas", "pydantic", "ipywidgets", "plotly"}


def test_a_view_loads_neither_ray_nor_pandas_into_the_kernel():
    loaded = loaded_by("ipyray.dashboard()._repr_mimebundle_()")
    assert not loaded & {"ray", "grpc", "httpx", "pandas", "plotly"}


def test_the_import_contracts():
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_the_front_end_is_within_its_budget():
    assert (ROOT / "widgets" / "static" / "views.js").stat().st_size < 150_000


def test_every_benchmark_still_loads():
    names = [f"benchmarks.{x.stem}" for x in (ROOT / "benchmarks").glob("[a-z]*.py")]
    assert names and all(map(importlib.import_module, names))
