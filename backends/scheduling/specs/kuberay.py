"""Reads KubeRay's RayCluster, RayJob, RayCronJob and RayService, and its Helm chart's values."""

from dataclasses import replace

from ipyray.backends.scheduling.specs.document import Field
from ipyray.backends.scheduling.specs.pods import Pod, pod_resources
from ipyray.backends.scheduling.specs.spec import Spec, SpecType

HEAD = "headgroup"
_PATHS = {
    "RayCluster": ("spec",),
    "RayJob": ("spec", "rayClusterSpec"),
    "RayCronJob": ("spec", "jobTemplate", "rayClusterSpec"),
    "RayService": ("spec", "rayClusterConfig"),
}
"""Where each kind of resource describes its cluster."""
_HELM_KEYS = (
    *("resources", "rayStartParams", "initArgs", "enableInTreeAutoscaling"),
    *("groupName", "replicas", "minReplicas", "maxReplicas", "numOfHosts"),
)
_MAX_REPLICAS = 2**31 - 1


def is_kuberay(root: Field) -> bool:
    return root.peek("kind").raw_text() in _PATHS


def kind_by_content(root: Field) -> str | None:
    """The `kind` that the document should have, according to where its head group is."""
    return next((kind for kind, path in _PATHS.items() if root.peek(*path, "headGroupSpec")), None)


def cluster_of(root: Field) -> Field:
    for key in _PATHS[root["kind"].text()]:
        root = root[key]
    return root


def read_kuberay(cluster: Field) -> Spec:
    if not (head := cluster["headGroupSpec"]):
        head.fail("is missing. Add it, or check its indentation.")
    types = {HEAD: replace(_head(_pod(head)), labels=head["labels"].labels())}
    scales = cluster["enableInTreeAutoscaling"].is_true()
    for group in cluster["workerGroupSpecs"].entries():
        if (name := group["groupName"].text()) in types:
            group["groupName"].fail("is the name of an earlier group too. Rename one.")
        node_type = _worker_group(name, group, _pod(group), scales=scales)
        types[name] = replace(node_type, labels=group["labels"].labels())
    return Spec(tuple(types.values()), provider="kuberay", autoscaling=scales)


def helm_values(root: Field) -> Field | None:
    """The chart's values. In a chart that includes KubeRay's, they are under the chart's name."""
    for values in (root, root.peek("ray-cluster")):
        has_group = any(values.peek(x, key) for x in ("head", "worker") for key in _HELM_KEYS)
        if has_group or values.peek("additionalWorkerGroups").is_mapping:
            return values
    return None


def read_helm(values: Field) -> Spec:
    """Limits and resources that the file leaves to the chart's defaults are unknown here."""

    def pod(group: Field) -> Pod:
        parameters = group["rayStartParams"].items() | group["initArgs"].items()
        lists = (
            part.peek("containerEnv").peek_entries() for part in (values.peek("common"), group)
        )
        environment = [variable for variables in lists for variable in variables]
        return Pod({}, parameters, group, group, group.peek("annotations"), environment)

    types = {HEAD: _head(pod(values["head"]))}
    scales = values["head"]["enableInTreeAutoscaling"].is_true()
    if not (worker := values["worker"])["disabled"].is_true():
        name = worker["groupName"].text() if worker["groupName"] else "workergroup"
        node_type = _worker_group(name, worker, pod(worker), scales=scales, default_replicas=1)
        types[name] = replace(
            node_type,
            min_nodes=node_type.min_nodes if worker["minReplicas"] else None,
            max_nodes=node_type.max_nodes if worker["maxReplicas"] else None,
        )
    for name, group in values["additionalWorkerGroups"].non_null_items().items():
        if not group["disabled"].is_true():
            if name in types:
                group.fail("is the name of another group too. Rename one.")
            types[name] = _worker_group(name, group, pod(group), scales=scales)
    return Spec(tuple(types.values()), provider="kuberay", autoscaling=scales)


def _head(pod: Pod) -> SpecType:
    size = pod_resources(pod)
    return SpecType(HEAD, 1, 1, size.resources, is_head=True, may_have=size.may_have)


def _worker_group(
    name: str, group: Field, pod: Pod, *, scales: bool, default_replicas: int = 0
) -> SpecType:
    hosts = group["numOfHosts"].count() or 1
    minimum, maximum = (
        group["minReplicas"].count() or 0,
        group["maxReplicas"].count(_MAX_REPLICAS) or 0,
    )
    if minimum > maximum:
        group["minReplicas"].fail(
            f"is over the maximum of {maximum}. Lower it, or raise the maximum."
        )
    fixed = None
    if group["suspend"].is_true():
        fixed = 0
    elif not scales:  # the operator keeps `replicas` within the limits
        fixed = min(max(group["replicas"].count(default_replicas) or 0, minimum), maximum) * hosts
    size = pod_resources(pod)
    return SpecType(
        name=name,
        min_nodes=minimum * hosts,
        max_nodes=maximum * hosts,
        resources=size.resources,
        may_have=size.may_have,
        fixed_nodes=fixed,
        hosts_per_replica=hosts,
    )


def _pod(group: Field) -> Pod:
    spec = group["template"]["spec"]
    if not (containers := spec["containers"].entries()):
        spec["containers"].fail("is missing or empty. Add Ray's container.")
    return Pod(
        group_resources=group["resources"].non_null_items(),
        start_params=group["rayStartParams"].items(),
        container=containers[0],
        spec=spec,
        annotations=group.peek("template", "metadata", "annotations"),
        environment=containers[0].peek("env").peek_entries(),
    )
