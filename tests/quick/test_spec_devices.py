"""Devices and custom resources in cluster files: derived where that is possible, else unknown."""

import pytest

import ipyray
from ipyray.backends.scheduling.specs.merging import tables_from_spec
from ipyray.backends.scheduling.specs.reading import load_spec
from ipyray.backends.scheduling.specs.spec import is_undetermined
from ipyray.backends.subjects.autoscaler.schema import TypeTraits
from tests.support.spec_files import group, ray_cluster, read, save


def reason(path, *bundles):
    return ipyray.will_fit(list(bundles), spec=path).reason


def may_have(path, node_type, resource):
    return is_undetermined(
        resource, tables_from_spec(load_spec(path))[TypeTraits][node_type,].unknown
    )


@pytest.mark.parametrize(
    ("workers", "resource"),
    [
        (group(limits={"nvidia.com/mig-1g.10gb": 2}), "GPU"),
        (group(limits={"nvidia.com/mig-3g.40gb": 1, "nvidia.com/mig-1g.10gb": 2}), "GPU"),
        (group(limits={"nvidia.com/gpu": 0, "amd.com/gpu": 2}), "GPU"),
        (group(limits={"deviceclass.resource.kubernetes.io/gpu.nvidia.com": 2}), "GPU"),
        (group(resources={"nvidia.com/gpu": "2", "cpu": "4"}), "GPU"),
        (group(limits={"aws.amazon.com/neuroncore": 2}), "neuron_cores"),
        (group(limits={"google.com/tpu": 2, "memory": None}), "TPU"),
        (
            group(
                limits={"aws.amazon.com/neuron": 1},
                rayStartParams={"resources": '{"neuron_cores": 2}'},
            ),
            "neuron_cores",
        ),
    ],
)
def test_devices_that_kuberay_derives(tmp_path, workers, resource):
    path = save(tmp_path, ray_cluster(workers))
    assert read(path)["gpu", 0, 2] == {"CPU": 4, resource: 2}
    assert reason(path, {resource: 2}) == "needs_node"
    assert reason(path, {resource: 3}) == "never_fits"
    assert reason(path, {resource: 1, "accelerator_type:X": 0.01}) == "unknown"


@pytest.mark.parametrize("autoscaling", [True, False])
@pytest.mark.parametrize(
    ("fields", "resource"),
    [
        ({"limits": {"aws.amazon.com/neuron": 1}}, "neuron_cores"),
        ({"limits": {"aws.amazon.com/neurondevice": 1}}, "neuron_cores"),
        ({"limits": {"habana.ai/gaudi": 8}}, "HPU"),
        ({"limits": {"huawei.com/Ascend910": 8}}, "NPU"),
        ({"limits": {"gpu.intel.com/i915": 1, "nvidia.com/gpu": 0}}, "GPU"),
        ({"limits": {"nvidia.com/gpu.shared": 1}}, "GPU"),
        ({"limits": {"nvidia.com/mig-1g.10gb+me": 1}}, "GPU"),
        ({"limits": {"furiosa.ai/rngd": 1}}, "FURIOSA"),
        ({"container": {"resources": {"claims": [{"name": "a"}]}}}, "GPU"),
        ({"container": {"securityContext": {"privileged": True}}}, "TPU"),
        ({"container": {"env": [{"name": "NVIDIA_VISIBLE_DEVICES", "value": "all"}]}}, "GPU"),
        ({"container": {"env": [{"name": "RAY_OVERRIDE_RESOURCES", "value": '{"a": 1}'}]}}, "a"),
        ({"container": {"args": ["ray start --address=$IP --num-gpus=$N"]}}, "GPU"),
        ({"container": {"command": ["ray", "start", "--resources", '{"a": 1}']}}, "a"),
        ({"metadata": {"annotations": {"gpu-fraction": "0.5"}}}, "GPU"),
        ({"pod": {"runtimeClassName": "nvidia"}}, "GPU"),
        ({"rayStartParams": {"num-gpus": "$(count-gpus)"}}, "GPU"),
        ({"rayStartParams": {"resources": r'"{\"a\": ${N}, \"b\": 1}"'}}, "b"),
    ],
)
def test_what_the_file_cannot_tell_is_unknown(tmp_path, fields, resource, autoscaling):
    path = save(tmp_path, ray_cluster(group(replicas=1, **fields), autoscaling=autoscaling))
    assert resource not in read(path)["gpu", 0, 2]
    verdict = ipyray.will_fit([{resource: 1}], spec=path)
    assert verdict.reason == "unknown" and f"the {resource} of gpu" in verdict.message
    assert reason(path, {"another": 1}) == "never_fits"


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"limits": {"vpc.amazonaws.com/efa": 4, "rdma/ib": 1, "hugepages-2Mi": "1Gi"}},
        {"limits": {"aws.amazon.com/neuron": 1, "gpu.intel.com/i915": 0}},
        {"limits": {"nvidia.com/gpu.shared": 1}, "rayStartParams": {"num-gpus": "0"}},
        {"container": {"args": ["ray start --num-gpus=0"]}},
    ],
)
def test_a_pod_with_no_sign_of_a_gpu_has_none(tmp_path, fields):
    assert reason(save(tmp_path, ray_cluster(group(**fields))), {"GPU": 1}) == "never_fits"


def test_devices_in_helm_values(tmp_path):
    def limits(key):
        return {"replicas": 1, "maxReplicas": 1, "resources": {"limits": {key: 2}}}

    others = {"inf": limits("aws.amazon.com/neuron")}
    values = {"worker": limits("nvidia.com/mig-1g.10gb"), "additionalWorkerGroups": others}
    path = save(tmp_path, values)
    assert (reason(path, {"GPU": 2}), reason(path, {"neuron_cores": 2})) == (None, "unknown")


def test_a_tpu_group_with_no_topology_may_head_any_slice(tmp_path):
    path = save(tmp_path, ray_cluster(group(limits={"google.com/tpu": 4})))
    assert may_have(path, "gpu", "TPU-v4-8-head") and not may_have(path, "gpu", "disk")


@pytest.mark.parametrize(
    ("option", "possible"),
    [
        ('--resources="$RESOURCES"', True),
        ("--resources=${RESOURCES}", True),
        (r'--resources="{\"$(hostname)\": 1}"', True),
        (r'--resources "{\"a\": ${N}, \"disk\": 1}"', True),
        ('--resources=\'{"a": 1}\' --labels=\'{"disk": "ssd"}\'', False),
        ("--resources='{}'", False),
    ],
)
def test_resources_in_the_start_commands_of_on_premises_machines(tmp_path, option, possible):
    commands = [f"ray start --address=$RAY_HEAD_IP:6379 {option}"]
    provider = {"type": "local", "worker_ips": ["a"]}
    path = save(tmp_path, {"provider": provider, "worker_start_ray_commands": commands})
    assert may_have(path, "local.cluster.node", "disk") == possible
    assert not may_have(path, "local.cluster.node", "node:__internal_head__")


@pytest.mark.parametrize(
    ("node_config", "slice_head", "two_hosts"),
    [
        ({"acceleratorType": "v2-8"}, "TPU-v2-8-head", "never_fits"),
        ({"acceleratorType": "v4-16"}, "TPU-v4-16-head", "unknown"),
        ({"acceleratorConfig": {"type": "V4", "topology": "2x2x1"}}, "TPU-v4-8-head", "never_fits"),
        (
            {"acceleratorConfig": {"type": "V5LITE_POD", "topology": "4x4"}},
            "TPU-v5litepod-16-head",
            "unknown",
        ),
    ],
)
def test_tpu_slices_on_gcp(tmp_path, node_config, slice_head, two_hosts):
    types = {
        "ray_head_default": {"resources": {"TPU": 0}},
        "tpu": {"resources": {"TPU": 4}, "node_config": node_config},
    }
    config = {"provider": {"type": "gcp"}, "max_workers": 1, "available_node_types": types}
    path = save(tmp_path, config)
    assert read(path)["tpu", 0, 1] == {"TPU": 4, slice_head: 1}
    assert reason(path, {"TPU": 4}, {"TPU": 4}) == two_hosts
