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
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.registry import FRAMES
from tests.support import staged
from tests.support.worlds import Sketch, troubled

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def snap():
    with staged.staged(staged.named("name")) as monitor:
        return monitor.snapshot()


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def test_the_names():
    views = {"ResourceUsage", "NodeTypes", "BundleMap", "TrainTimeline", "LLMProcessors", "Waiting"}
    views |= {"Tasks", "Actors", "Failures"}
    views |= {"Sweeps", "DataPipelines"}
    others = {
        "Demo",
        "IpyrayError",
        "Monitor",
        "ResourcePool",
        "ResourcePoolManager",
        "Snapshot",
        "alerts",
        "costs",
        "dashboard",
        "demo",
        "failures",
        "progress",
        "snapshot",
        "watch",
        *("Verdict", "explain", "read_spec", "unused", "will_fit"),
        *("Replay", "replay", "report"),
    }
    assert set(ipyray.__all__) == public(ipyray) == views | others
    assert all(inspect.getdoc(getattr(ipyray, name)) for name in ipyray.__all__)
    assert public(ipyray.Monitor) == {
        *FRAMES,
        "snapshot",
        "history",
        "logs",
        "stacks",
        "save",
        "close",
    }
    assert public(ipyray.Replay) == public(ipyray.Monitor) | {"start", "end"}
    assert public(ipyray.Demo) == {"address", "dashboard_url", "join", "close"}
    assert public(ipyray.ResourcePoolManager) == {
        *("get_pool", "create_all", "destroy_all", "selection"),
    }
    assert public(ipyray.ResourcePool) == {
        *("process_on_nodes", "max_colocate_count", "name", "world_size", "num_nodes", "pgs"),
        *("node_ips", "bundle_infos", "visible_devices", "create", "destroy", "options"),
        "selection",
    }
    assert public(ipyray.Snapshot) == {*FRAMES, "summary", "time"}
    for name in views:
        assert {"frame", "selection", "figure", "close"} <= public(getattr(ipyray, name))


@pytest.mark.parametrize("name", FRAMES)
def test_a_frame_has_its_columns_and_dtypes_also_when_empty(snap, name):
    full, empty = getattr(snap, name), getattr(ipyray.Snapshot(Tables(), 0), name)
    section = (ROOT / "docs" / "frames.md").read_text().partition(f"### `{name}`")[2].split("##")[0]
    assert [column for column in full.columns if f"`{column}`" not in section] == []
    assert empty.empty and empty.dtypes.equals(full.dtypes)
    assert isinstance(full.index, pd.RangeIndex)
    assert not [column for column in full.columns if hasattr(pd.DataFrame, column)]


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
        "explain": "resource needed available message fix blockers managed_by job_name",
        "unused": "node_id actor_id node_name job_name",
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
    return set(subprocess.check_output([sys.executable, "-I", "-c", script], text=True).split())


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
    assert (ROOT / "widgets" / "static" / "views.js").stat().st_size < 300_000


def test_every_benchmark_still_loads():
    names = [f"benchmarks.{x.stem}" for x in (ROOT / "benchmarks").glob("[a-z]*.py")]
    assert names and all(map(importlib.import_module, names))
