"""`Spec`: what a cluster's file says about its node types. Nothing else is kept from the file."""

from collections.abc import Collection
from dataclasses import dataclass

from ipyray.backends.core.problems import Problem
from ipyray.backends.core.resource_names import ACCELERATOR, DEVICE_KINDS
from ipyray.backends.core.schema import Cluster

FOUND_AT_BOOT = "CPU", "memory", "object_store_memory"
"""Every node has these, whether or not its type states them."""
DETECTED_DEVICES = (*DEVICE_KINDS, "FURIOSA", "MBLT", "MLU", "RBLN", "TTNPU")
"""The resources of all the accelerators that Ray looks for when a node starts."""
ANY_TPU_SLICE = "TPU-*-head"
"""Among unknown resources, this stands for the head resource of any kind of TPU slice."""
ANY_RESOURCE = "*"
"""Among unknown resources, this stands for resources whose names the file does not give."""


@dataclass(frozen=True)
class SpecType:
    name: str
    min_nodes: int | None
    max_nodes: int | None
    resources: tuple[tuple[str, float], ...]
    labels: tuple[tuple[str, str], ...] = ()
    is_head: bool = False
    detects_gpus: bool = False
    """Whether its nodes may have devices that the file does not state, as cloud machines do."""
    may_have: tuple[str, ...] = ()
    """Resources that the file suggests the nodes have, without giving a reliable amount."""
    fixed_nodes: int | None = None
    """The number of nodes, if the file says that this type is not autoscaled."""
    hosts_per_replica: int = 1
    """KubeRay's `numOfHosts`. The counts of nodes above are already multiplied by it."""
    counts_slices: bool = False
    """Whether the limits count TPU slices, each of which joins the cluster as several nodes."""


@dataclass(frozen=True)
class Spec:
    types: tuple[SpecType, ...]
    max_workers: int | None = None
    """The limit on all nodes but the head."""
    provider: str | None = None
    """`kuberay` for a KubeRay file, and otherwise None."""
    autoscaling: bool = True
    """False if the file says that the cluster has no autoscaler."""


def undetermined(
    stated: Collection[str], *, detects_gpus: bool, may_have: Collection[str] = ()
) -> tuple[str, ...]:
    """The resources that are known only once a node has started.

    In the result, `ACCELERATOR` stands for any accelerator type.
    """
    names = [*FOUND_AT_BOOT, *(DETECTED_DEVICES if detects_gpus else ()), *may_have]
    has_devices = any(name in DETECTED_DEVICES for name in (*stated, *names))
    if has_devices and not any(name.startswith(ACCELERATOR) for name in stated):
        names.append(ACCELERATOR)
    return tuple(dict.fromkeys(name for name in names if name not in stated))


def is_undetermined(resource: str, unknown: Collection[str]) -> bool:
    """Whether `resource` is in `unknown`, by its own name or by a name that stands for several."""
    if resource.startswith("node:"):
        return False
    return (
        resource in unknown
        or ANY_RESOURCE in unknown
        or (ACCELERATOR in unknown and resource.startswith(ACCELERATOR))
        or (ANY_TPU_SLICE in unknown and resource.startswith("TPU-") and resource.endswith("-head"))
    )


def changeable_limits(cluster: Cluster) -> list[Problem]:
    """The note in `sources` that asks for a spec. Merging one that gives the limits removes it."""
    if not cluster.limits_may_change:
        return []
    if cluster.autoscaler == "none":
        return [Problem.of("autoscaler_unconfirmed")]
    file = "the RayCluster's YAML" if cluster.provider == "kuberay" else "its configuration file"
    return [Problem.of("limits_may_change", file=file)]
