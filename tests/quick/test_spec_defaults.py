"""Cluster files give the same node types here as they do in the installed Ray's own code."""

import importlib.util
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
import yaml

import ipyray
from ipyray.backends.scheduling.specs.reading import load_spec
from tests.support.spec_files import group, prepared_by_ray, ray_cluster, read, save

PACKAGE = Path(importlib.util.find_spec("ray").origin).parent
SHIPPED = sorted(str(path.relative_to(PACKAGE)) for path in PACKAGE.rglob("*.y*ml"))
MACHINES = {"type": "local", "head_ip": "a", "worker_ips": ["b", "c", "d"]}
TWO_TYPES = {"ray.head.default": {"resources": {"CPU": 1}}, "w": {"resources": {"GPU": 2}}}


@pytest.fixture(scope="module")
def prepare():
    """Ray's own reading of a config. It runs in a child, which keeps Ray out of this process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as child:
        yield lambda config: child.submit(prepared_by_ray, config).result(timeout=120)


def rays_types(config):
    found = {}
    for name, kind in config["available_node_types"].items():
        is_head = name == config["head_node_type"]
        limits = kind["min_workers"] + is_head, kind["max_workers"] + is_head
        found[(name, *limits)] = kind.get("resources") or {None: None}
    return found


def assert_read_as_ray_reads(prepare, path):
    config = yaml.safe_load(path.read_text())
    if config["provider"]["type"] == "spark":  # Ray 2.49 ships these defaults but cannot load them
        defaults = yaml.safe_load((PACKAGE / "autoscaler/spark/defaults.yaml").read_text())
        config = defaults | config | {"provider": {"type": "aws"}}
    prepared = prepare(config)
    assert read(path) == rays_types(prepared)
    assert load_spec(path).max_workers == prepared["max_workers"]


def test_ray_ships_the_files_that_are_checked_here():
    assert {f"autoscaler/{x}/defaults.yaml" for x in ("aws", "azure", "gcp")} <= set(SHIPPED)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_yaml_file_in_the_ray_package(prepare, name):
    path = PACKAGE / name
    text = path.read_text()
    if "\navailable_node_types:" in text:
        assert_read_as_ray_reads(prepare, path)
    elif "\ncluster_name:" in f"\n{text}":
        assert read(path) == {("local.cluster.node", 1, None): {None: None}}
    else:
        with pytest.raises(ipyray.IpyrayError, match=r"describes no Ray cluster\. Pass the YAML"):
            ipyray.read_spec(path)


@pytest.mark.parametrize(
    "config",
    [
        *({"provider": {"type": x}} for x in ("aws", "azure", "gcp", "spark", "vsphere")),
        {"provider": {"type": "gcp"}, "max_workers": 7},
        {"provider": {"type": "aws"}, "available_node_types": TWO_TYPES},
        {"provider": {"type": "azure"}, "head_node": {}, "worker_nodes": {}, "min_workers": 1},
        {
            "provider": {"type": "aws"},
            "min_workers": 1,
            "max_workers": 4,
            "head_node": {"InstanceType": "a"},
            "worker_nodes": {"InstanceType": "b", "resources": {"disk": 1}},
        },
        {"provider": MACHINES},
        {"provider": MACHINES, "min_workers": 1, "max_workers": 9},
        {"provider": MACHINES | {"worker_ips": []}},
        {"provider": {"type": "local", "coordinator_address": "a:1"}, "max_workers": 2},
    ],
)
def test_what_a_file_omits_has_rays_default(prepare, tmp_path, config):
    assert_read_as_ray_reads(prepare, save(tmp_path, config))


@pytest.mark.parametrize(
    "workers",
    [
        group(limits={"amd.com/gpu": "2", "memory": "1500Mi"}, minReplicas=1, numOfHosts=3),
        group(limits={"cpu": "2500m", "nvidia.com/gpu": 4}, rayStartParams={"num-gpus": "1"}),
        group(rayStartParams={"memory": "1000", "resources": r'"{\"HPU\": 8}"'}),
        group(
            limits={"google.com/tpu": "4"},
            pod={
                "nodeSelector": {
                    "cloud.google.com/gke-tpu-accelerator": "tpu-v5p-slice",
                    "cloud.google.com/gke-tpu-topology": "2x2x4",
                }
            },
        ),
    ],
)
def test_a_worker_group_has_what_rays_autoscaler_derives(prepare, tmp_path, workers):
    cluster = ray_cluster(workers)
    expected = rays_types(prepare(cluster))
    assert read(save(tmp_path, cluster)) == expected


def test_max_workers_takes_precedence_over_min_workers(tmp_path):
    types = TWO_TYPES | {"w": {"min_workers": 2, "max_workers": 1}}
    path = save(tmp_path, {"provider": {"type": "aws"}, "available_node_types": types})
    assert ("w", 1, 1) in read(path)


@pytest.mark.parametrize(("machines", "limits"), [(["b", "c"], (3, 3)), (["b", "..."], (1, None))])
def test_the_placeholders_of_rays_on_premises_example(tmp_path, machines, limits):
    counts = dict.fromkeys(("min_workers", "max_workers"), "TYPICALLY_THE_NUMBER_OF_WORKER_IPS")
    path = save(tmp_path, {"provider": MACHINES | {"worker_ips": machines}, **counts})
    assert list(read(path)) == [("local.cluster.node", *limits)]
