"""Cluster files as people write and save them."""

import functools

import pytest

import ipyray
from ipyray.backends.scheduling.specs.merging import Merger
from ipyray.backends.scheduling.specs.reading import load_spec
from tests.support.frames import one
from tests.support.spec_files import read, save
from tests.support.worlds import Sketch

RAY_UP = """\
cluster_name: lab  # café
max_workers: 3
provider: {type: aws, secret_key: s3cr3t}
head_node_type: head
available_node_types:
  head:
    resources: {CPU: 2, GPU: 0}
  gpu: &gpu
    min_workers: "1"
    max_workers: 2
    resources: {CPU: "16", GPU: 4}
  spot:
    <<: *gpu
    min_workers: 0
    labels: {market: spot}
"""
CLUSTER = r"""
headGroupSpec:
  rayStartParams: {num-cpus: "0", resources: '"{\"disk\": 2}"'}
  template: {spec: {containers: [{resources: {limits: {cpu: 4, memory: 2G}}}, {resources: {}}]}}
workerGroupSpecs:
  - groupName: gpu
    minReplicas: 1
    maxReplicas: 3
    numOfHosts: 2
    template:
      spec:
        containers:
          - resources:
              requests: {cpu: 1500m, memory: 1Gi}
              limits: {nvidia.com/gpu: "8", nvidia.com/mig-1g.5gb: 1, memory: 16Gi}
  - groupName: tpu
    resources: {CPU: "3", fast: "1"}
    rayStartParams: {num-cpus: "9", resources: '{"ignored": 1}'}
    template:
      spec:
        nodeSelector:
          cloud.google.com/gke-tpu-accelerator: tpu-v4-podslice
          cloud.google.com/gke-tpu-topology: 2x2x2
        containers: [{resources: {limits: {google.com/tpu: 4}}}]
"""
EXPECTED_TYPES = {
    ("headgroup", 1, 1): {"CPU": 0, "disk": 2, "memory": 2e9},
    ("gpu", 2, 6): {"CPU": 2, "GPU": 8, "memory": 16 * 2**30},
    ("tpu", 0, 2**31 - 1): {"CPU": 3, "TPU": 4, "TPU-v4-16-head": 1, "fast": 1},
}


def nested(text, *keys):
    for key in reversed(keys):
        text = f"{key}:\n" + "".join(f"  {line}\n" for line in text.splitlines())
    return text


def resource(kind="RayCluster", *keys):
    return f"apiVersion: ray.io/v1\nkind: {kind}\n{nested(CLUSTER, 'spec', *keys)}"


@pytest.fixture
def saved(tmp_path):
    return functools.partial(save, tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_file_of_ray_up(saved, encoding, ending):
    assert read(path := saved(RAY_UP.replace("\n", ending), encoding)) == {
        ("head", 1, 1): {"CPU": 2, "GPU": 0},
        ("gpu", 1, 2): {"CPU": 16, "GPU": 4},
        ("spot", 0, 2): {"CPU": 16, "GPU": 4},
    }
    assert "s3cr3t" not in repr(load_spec(path))


@pytest.mark.parametrize(
    "text",
    [
        resource(),
        resource("RayJob", "rayClusterSpec"),
        resource("RayService", "rayClusterConfig"),
        resource("RayCronJob", "jobTemplate", "rayClusterSpec"),
        f"kind: RayJob\nspec: {{clusterSelector: {{ray.io/cluster: a}}}}\n---\n{resource()}",
        f"apiVersion: v1\nkind: ConfigMap\ndata: {{a: '{{{{ x }}}}'}}\n---\n{resource()}---\n",
        "apiVersion: v1\nkind: List\n" + nested(resource(), "items", "-").replace("-:", "-"),
        f"```yaml\n{resource()}```\n".replace("  ", "\xa0 "),
    ],
    ids=["cluster", "job", "service", "cron", "selector", "documents", "list", "pasted"],
)
def test_kuberay(saved, text):
    assert read(saved(text)) == EXPECTED_TYPES


def test_helm_values_leave_the_charts_defaults_unknown(saved):
    text = """
head: {resources: {limits: {cpu: "2"}}}
worker: {maxReplicas: 5}
additionalWorkerGroups:
  off: {disabled: true}
  gpu: {maxReplicas: 2, resources: {limits: {amd.com/gpu: 1}}}
"""
    assert read(saved(text)) == {
        ("headgroup", 1, 1): {"CPU": 2},
        ("workergroup", None, 5): {None: None},
        ("gpu", 0, 2): {"GPU": 1},
    }


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "describes no Ray cluster"),
        (resource("raycluster"), "line 2: kind must be RayCluster"),
        (resource("rayjob", "rayClusterSpec"), "line 2: kind must be RayJob"),
        ('cloud: {{env["C"]}}\nhead_node:\n\tinstance_type: a', "line 3: .* a tab"),
        ("name: a Docker Compose file", "describes no Ray cluster"),
        ("{{ include 'cluster' . }}", "line 1: .* template"),
        (RAY_UP.replace("max_workers: 2", 'max_workers: {{env["N"]}}'), "line 10: .* template"),
        (RAY_UP.replace("GPU: 4", "GPU: ${GPUS}"), r"line 11: .*GPU is a template"),
        (RAY_UP.replace("available_node_types", "node_types"), "available_node_types is missing"),
        (RAY_UP.replace("max_workers: 2", "").replace('"1"', "4"), "max_workers of 3"),
        ("\0\1\2", "not a text file"),
        (
            resource().replace("16Gi", "16GB"),
            r"line 18: .*limits.memory is '16GB', which is not a quantity",
        ),
        (
            resource().replace("maxReplicas: 3", "maxReplicas: {{ .Values.max }}"),
            "line 11: .* template",
        ),
        (resource().replace("maxReplicas: 3", "maxReplicas: ${MAX}"), "line 11: .* template"),
        (
            resource().replace("spec:", "spec:\n  {{- if .Values.x }}", 1),
            "line 4: this is a template",
        ),
        (resource().replace("minReplicas: 1", "minReplicas: 4"), "over the maximum of 3"),
        (resource().replace("minReplicas: 1", "minReplicas: -1"), "Write a whole number"),
        (resource().replace("groupName: tpu", "groupName: gpu"), "an earlier group"),
        (resource().replace(": 2}", ": two}"), "is not JSON with amounts"),
        (f"{resource()}---\n{RAY_UP}", "2 different clusters, from lines 1, 29"),
        ("kind: RayJob\nspec: {clusterSelector: {}}", "spec.rayClusterSpec is missing"),
        (RAY_UP + "max_workers: 9", "line 16: max_workers is also given on line 2"),
        (RAY_UP.replace("    min_workers: 0", "\tmin_workers: 0"), "a tab"),
        (RAY_UP.replace("type: head", "type: haed"), "line 4: .* is not among head, gpu, spot"),
        (
            RAY_UP.replace("max_workers: 3", "max_workers: !!python/object/apply:os.abort []"),
            "a single value",
        ),
        (ALIAS_BOMB, "over the limit of 300,000 values"),
        ("a: &a [*a]", "over the limit"),
        ("[" * 10**6, "100 levels|nesting depth"),
        ("#" * 2**22 + "\n", "over the limit of 4 MiB"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(saved, text, message):
    with pytest.raises(ipyray.IpyrayError, match=rf"cluster\.yaml.*({message})"):
        ipyray.read_spec(saved(text))


@pytest.mark.parametrize(
    ("path", "message"),
    [("/no/such.yaml", "No such file"), ("/", "not a file"), (RAY_UP, "not as its contents")],
)
def test_a_bad_path(path, message):
    for call in (ipyray.read_spec, lambda path: ipyray.watch("head:1", spec=path)):
        with pytest.raises(ipyray.IpyrayError, match=message):
            call(path)


@pytest.mark.parametrize(
    ("bundles", "reason", "new_nodes"),
    [
        ([{"GPU": 4}], None, {}),
        ([{"GPU": 4}] * 2, "needs_node", {"gpu": 1}),
        ([{"GPU": 4}] * 3, "needs_node", {"gpu": 1, "spot": 1}),
        ([{"GPU": 4}] * 4, "never_fits", {}),
        ([{"node:__internal_head__": 0.1}], None, {}),
        ([{"neuron_cores": 2}], "unknown", {}),
        ([{"memory": 2**30}], "unknown", {}),
    ],
)
def test_will_fit_on_a_spec_alone(saved, bundles, reason, new_nodes):
    verdict = ipyray.will_fit(bundles, spec=saved(RAY_UP))
    assert (verdict.reason, verdict.new_nodes) == (reason, new_nodes)


def test_a_spec_adds_what_the_cluster_does_not_tell(saved):
    size = {"CPU": 16, "GPU": 2}
    snap = Sketch(
        {"head": {"CPU": 2}, "gpu-1": size}, {"head": ({}, 1), "gpu": (size, None)}
    ).snapshot()
    assert ipyray.will_fit([{"GPU": 4}], cluster=snap).scaling is None
    assert ipyray.will_fit([{"GPU": 4}], cluster=snap, spec=saved(RAY_UP)).new_nodes == {"spot": 1}

    merger = Merger(load_spec(saved(RAY_UP)))
    merged = merger.merged(snap._tables)
    assert one(ipyray.Snapshot(merged, 0).node_types, "running", "max_nodes", node_type="gpu") == (
        1,
        2,
    )
    assert merger.merged(snap._tables).by_name["node_types"] is merged.by_name["node_types"]


@pytest.mark.parametrize(
    ("switch", "group", "gpus", "reason", "scaling"),
    [
        ("false", "replicas: 2", 32, None, None),
        ("false", "replicas: 2", 33, "never_fits", "no_autoscaler"),
        ("false", "replicas: 9", 49, "never_fits", "no_autoscaler"),
        ("true", "replicas: 2", 33, "needs_node", "can_launch"),
        ("true", "suspend: true", 1, "never_fits", None),
    ],
)
def test_kuberay_scales_only_if_it_says_so(saved, switch, group, gpus, reason, scaling):
    text = resource().replace(
        "  headGroupSpec", f"  enableInTreeAutoscaling: {switch}\n  headGroupSpec"
    )
    text = text.replace("maxReplicas: 3", f"maxReplicas: 3\n      {group}")
    verdict = ipyray.will_fit([{"GPU": 1}] * gpus, spec=saved(text))
    assert (verdict.reason, verdict.scaling) == (reason, scaling)


def test_a_resource_in_a_start_command_is_not_absent(saved):
    commands = """worker_start_ray_commands:\n  - >\n    ray start --resources='{"disk": 1}'\n"""
    verdict = ipyray.will_fit([{"disk": 1}], spec=saved(RAY_UP + commands))
    assert verdict.reason == "unknown" and "the disk of gpu" in verdict.message


@pytest.mark.parametrize(
    "unused",
    [
        "worker_start_ray_commands: [ray stop, 'ray start --address=$RAY_HEAD_IP:6379']",
        "head_start_ray_commands: ['ray start --num-cpus=$(nproc)', [nested], {a: b}, null]",
        "head_start_ray_commands: ray start --head",
        "setup_commands: [a]\nsetup_commands: [b]",
        'docker:\n  image: {{ env["IMAGE"] }}',
        "auth: {ssh_user: ${USER}}",
        "auth: {ssh_user: <your name>}",
    ],
)
def test_an_unused_field_causes_no_error(saved, unused):
    assert read(saved(RAY_UP + unused)) == read(saved(RAY_UP))


def test_a_label_that_is_still_a_template_is_unknown(saved):
    path = saved(RAY_UP.replace("market: spot", "market: $MARKET"))
    selector = [{"market": "spot"}]
    verdict = ipyray.will_fit([{"GPU": 1}], spec=path, bundle_label_selector=selector)
    assert verdict.reason == "unknown"


def test_the_older_form_of_an_anyscale_compute_config(saved):
    text = """
cloud_id: {{env["CLOUD"]}}
max_workers: 6
head_node_type: {name: main, instance_type: a, resources: {cpu: 0, custom_resources: {disk: 2}}}
worker_node_types:
  - {name: big, instance_type: b, min_workers: 1, max_workers: 8, resources: {gpu: 1}}
"""
    path = saved(text)
    assert read(path) == {("main", 1, 1): {"CPU": 0, "disk": 2}, ("big", 1, 8): {"GPU": 1}}
    assert ipyray.will_fit([{"GPU": 1}] * 6, spec=path).new_nodes == {"big": 5}
    assert ipyray.will_fit([{"disk": 3}], spec=path).reason == "never_fits"


@pytest.mark.parametrize(
    ("workers", "types", "reason"),
    [
        ("worker_nodes: []", [], "never_fits"),
        ("worker_nodes: [{instance_type: b, max_nodes: 2}]", [("b", 0, 2)], "unknown"),
        ("", [("auto-selected", 0, None)], "unknown"),
    ],
)
def test_an_anyscale_compute_config(saved, workers, types, reason):
    path = saved("head_node: {instance_type: a, resources: {CPU: 0}}\n" + workers)
    assert list(read(path)) == [("head", 1, 1), *types]
    assert ipyray.will_fit([{"CPU": 1}], spec=path).reason == reason
