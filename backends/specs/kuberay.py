"""KubeRay's RayCluster, RayJob and RayService, and the values of its Helm chart."""

import json
import math
import re
from typing import NamedTuple

from ipyray.backends.model.spec import Spec, SpecType
from ipyray.backends.specs.document import Value

HEAD = "headgroup"
_NESTED = {"RayCluster": None, "RayJob": "rayClusterSpec", "RayService": "rayClusterConfig"}
_MAX_REPLICAS = 2**31 - 1
_TPUS = {
    "tpu-v4-podslice": ("v4", 2),
    "tpu-v5-lite-device": ("v5litepod", 1),
    "tpu-v5-lite-podslice": ("v5litepod", 1),
    "tpu-v5p-slice": ("v5p", 2),
    "tpu-v6e-slice": ("v6e", 1),
    "tpu7x": ("v7x", 2),
}
"""GKE's name for an accelerator: Ray's, and the cores of one chip."""


class _Pod(NamedTuple):
    """The places that a group's resources come from, in their order of precedence."""

    own: dict[str, Value]
    parameters: dict[str, Value]
    container: Value
    selector: Value


def is_kuberay(root: Value) -> bool:
    kind = root["kind"]
    return bool(kind) and not kind.is_mapping and kind.text() in _NESTED


def read_kuberay(root: Value) -> Spec:
    nested = _NESTED[root["kind"].text()]
    cluster = root["spec"][nested] if nested else root["spec"]
    if not cluster:
        cluster.refuse("is missing, so it states no node type. Pass the RayCluster's own file.")
    if not (head := cluster["headGroupSpec"]):
        head.refuse("is missing. Add it, or check its indentation.")
    types = {HEAD: SpecType(HEAD, 1, 1, _resources(_pod(head)), _labels(head), is_head=True)}
    scales = cluster["enableInTreeAutoscaling"].is_true()
    for group in cluster["workerGroupSpecs"].entries():
        if (name := group["groupName"].text()) in types:
            group["groupName"].refuse("is the name of an earlier group too. Rename one.")
        limits = _limits(group, 0, _MAX_REPLICAS)
        size, fixed = _resources(_pod(group)), _fixed(group, 0, scales=scales)
        types[name] = SpecType(name, *limits, size, _labels(group), fixed_nodes=fixed)
    return Spec(tuple(types.values()))


def helm_values(root: Value) -> Value | None:
    """They may stand under the chart's name, in a chart that includes it."""
    for values in (root, root["ray-cluster"]):
        groups = (values[key] for key in ("head", "worker")) if values.is_mapping else ()
        told = {
            "resources",
            "rayStartParams",
            "maxReplicas",
            "enableInTreeAutoscaling",
            "groupName",
        }
        if any(group.is_mapping and told & set(group.items()) for group in groups) or (
            values.is_mapping and values["additionalWorkerGroups"].is_mapping
        ):
            return values
    return None


def read_helm(values: Value) -> Spec:
    """What the file leaves out of `head` and `worker` is the chart's default, and unknown here."""

    def resources(group: Value) -> tuple[tuple[str, float], ...]:
        parameters = group["rayStartParams"].items() | group["initArgs"].items()
        return _resources(_Pod({}, parameters, group["resources"], group["nodeSelector"]))

    types = [SpecType(HEAD, 1, 1, resources(values["head"]), is_head=True)]
    scales = values["head"]["enableInTreeAutoscaling"].is_true()
    if not (worker := values["worker"])["disabled"].is_true():
        name = worker["groupName"].text() if worker["groupName"] else "workergroup"
        limits, fixed = _limits(worker, None, None), _fixed(worker, None, scales=scales)
        types.append(SpecType(name, *limits, resources(worker), fixed_nodes=fixed))
    for name, group in values["additionalWorkerGroups"].items().items():
        if group and not group["disabled"].is_true():
            if any(name == other.name for other in types):
                group.refuse("is the name of another group too. Rename one.")
            limits, fixed = _limits(group, 0, _MAX_REPLICAS), _fixed(group, 0, scales=scales)
            types.append(SpecType(name, *limits, resources(group), fixed_nodes=fixed))
    return Spec(tuple(types))


def _limits(group: Value, fewest: int | None, most: int | None) -> tuple[int | None, int | None]:
    hosts = group["numOfHosts"].count() or 1
    fewest, most = group["minReplicas"].count(fewest), group["maxReplicas"].count(most)
    if fewest is not None and most is not None and fewest > most:
        group["minReplicas"].refuse(f"is over the maximum of {most}. Lower it, or raise that.")
    return fewest and fewest * hosts, most and most * hosts


def _fixed(group: Value, default: int | None, *, scales: bool) -> int | None:
    """With no autoscaler, the operator keeps `replicas` within the limits."""
    if group["suspend"].is_true():
        return 0
    if scales or (replicas := group["replicas"].count(default)) is None:
        return None
    fewest, most = _limits(group, 0, _MAX_REPLICAS)
    return min(max(replicas * (group["numOfHosts"].count() or 1), fewest or 0), most or 0)


def _labels(group: Value) -> tuple[tuple[str, str], ...]:
    return tuple((key, value.text()) for key, value in group["labels"].items().items())


def _pod(group: Value) -> _Pod:
    pod = group["template"]["spec"]
    if not (containers := pod["containers"].entries()):
        pod["containers"].refuse("is missing or empty. Add Ray's container.")
    own, parameters = group["resources"].items(), group["rayStartParams"].items()
    return _Pod(own, parameters, containers[0]["resources"], pod["nodeSelector"])


def _resources(pod: _Pod) -> tuple[tuple[str, float], ...]:
    offered = [*pod.container["limits"].items().items(), *pod.container["requests"].items().items()]
    found = {} if pod.own else _custom(pod.parameters.get("resources"))
    for name, parameter, key in (
        ("CPU", "num-cpus", "cpu"),
        ("GPU", "num-gpus", ".*gpu"),
        ("TPU", None, r"google\.com/tpu"),
        ("memory", "memory", "memory"),
    ):
        if name in pod.own or name in found:
            continue
        if given := pod.parameters.get(parameter or ""):
            found[name] = given.count() or 0
        elif amounts := [math.ceil(x.quantity()) for k, x in offered if re.fullmatch(key, k)]:
            found[name] = (
                amounts[0] if name in ("CPU", "memory") else next(filter(None, amounts), 0)
            )
    found |= {name: math.ceil(value.quantity()) for name, value in pod.own.items()}
    if found.get("TPU") and (slice_head := _tpu_slice(pod.selector)):
        found.setdefault(slice_head, 1)
    return tuple(found.items())


def _custom(given: Value | None) -> dict[str, float]:
    """JSON, usually escaped and in a further pair of quotes."""
    if not given:
        return {}
    text = given.text().replace("\\", "").strip("\"'")
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        found = None
    amounts = found.values() if isinstance(found, dict) else [None]
    if not all(isinstance(amount, int | float) and 0 <= amount < 1e18 for amount in amounts):
        given.refuse(r"""is not JSON with amounts. Write it as '"{\"disk\": 1}"'.""")
    return dict(found)


def _tpu_slice(selector: Value) -> str | None:
    kind = selector["cloud.google.com/gke-tpu-accelerator"]
    topology = selector["cloud.google.com/gke-tpu-topology"]
    if not (kind and topology and kind.text() in _TPUS):
        return None
    if not re.fullmatch(r"\d{1,4}(x\d{1,4}){0,3}", topology.text().lower()):
        topology.refuse("is no topology. Write such as 4x4.")
    generation, cores = _TPUS[kind.text()]
    return (
        f"TPU-{generation}-{cores * math.prod(map(int, topology.text().lower().split('x')))}-head"
    )
