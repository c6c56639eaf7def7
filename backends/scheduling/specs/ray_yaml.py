"""Reads the YAML file of `ray up`, and applies Ray's defaults for whatever the file omits."""

from dataclasses import replace
from typing import NamedTuple

from ipyray.backends.scheduling.specs.commands import resources_named_in
from ipyray.backends.scheduling.specs.document import Field
from ipyray.backends.scheduling.specs.spec import Spec, SpecType
from ipyray.backends.scheduling.specs.tpus import gcp_slice


class _RayType(NamedTuple):
    """A node type as Ray states it, with limits that count only workers."""

    name: str
    resources: tuple[tuple[str, float], ...] = ()
    min_workers: int = 0
    max_workers: int | None = None


_HEAD, _WORKER = "ray.head.default", "ray.worker.default"
_TWO_CPUS = (("CPU", 2),)
_DEFAULT_TYPES = {
    "aliyun": (_RayType(_HEAD, _TWO_CPUS), _RayType(_WORKER, (("CPU", 8),), 1)),
    "aws": (_RayType(_HEAD), _RayType(_WORKER)),
    "azure": (_RayType(_HEAD, _TWO_CPUS), _RayType(_WORKER, _TWO_CPUS)),
    "external": (_RayType(_HEAD), _RayType(_WORKER)),
    "gcp": (_RayType("ray_head_default", _TWO_CPUS), _RayType("ray_worker_small", _TWO_CPUS)),
    "readonly": (_RayType(_HEAD),),
    "spark": (
        _RayType(_HEAD, (("CPU", 8), ("GPU", 0))),
        _RayType("ray.worker", (("CPU", 1), ("object_store_memory", 1e9)), 0, 4),
    ),
    "vsphere": (_RayType(_HEAD), _RayType("worker", (), 1, 3), _RayType("worker_2", (), 1, 2)),
}
"""By provider. The first type of each is the head node's."""
_DEFAULT_MAX_WORKERS = {
    "aliyun": 2,
    "aws": 2,
    "azure": 2,
    "fake_multinode": 8,
    "gcp": 2,
    "readonly": 0,
    "spark": 8,
    "vsphere": 5,
}
_COUNT_PLACEHOLDER = "TYPICALLY_THE_NUMBER_OF_WORKER_IPS"
"""Ray's example for on-premises clusters has this in place of a number."""


def is_ray_yaml(root: Field) -> bool:
    return (
        root.peek("available_node_types").node is not None
        or bool(root.peek("provider", "type"))
        or bool(root.peek("head_start_ray_commands"))
    )


def read_ray_yaml(root: Field) -> Spec:
    provider, listed = root.peek("provider", "type").raw_text(), root["available_node_types"]
    # Ray's defaults for on-premises clusters name neither a provider nor a node type.
    no_provider = not provider and not root.peek("head_node_type") and listed.node is None
    if no_provider or (provider == "local" and not listed.items()):
        return _on_premises(root)
    limit = root["max_workers"].count(_DEFAULT_MAX_WORKERS.get(provider))
    if listed.node is not None:
        types = _listed_types(root, provider, limit)
    elif {"head_node", "worker_nodes"} & root.items().keys():
        types = _legacy_types(root, provider, limit)
    elif provider in _DEFAULT_TYPES and not _names_own_head(root, provider):
        defaults = enumerate(_DEFAULT_TYPES[provider])
        types = [_node_type(root, x, limit, is_head=index == 0) for index, x in defaults]
    else:
        listed.fail("is missing, so the file states no node type. Add it, or check its spelling.")
    return Spec(
        tuple(types),
        limit,
        provider="kuberay" if provider == "kuberay" else None,
        autoscaling=provider != "readonly",
    )


def _default_head(provider: str) -> str:
    return _DEFAULT_TYPES[provider][0].name if provider in _DEFAULT_TYPES else _HEAD


def _names_own_head(root: Field, provider: str) -> bool:
    head = root["head_node_type"]
    return bool(head) and head.text() != _default_head(provider)


def _node_type(root: Field, stated: _RayType, limit: int | None, *, is_head: bool) -> SpecType:
    """Ray's limits count only workers, but a `SpecType` counts the head too."""
    maximum = stated.max_workers if stated.max_workers is not None else 0 if is_head else limit
    minimum = stated.min_workers if maximum is None else min(stated.min_workers, maximum)
    roles = ["worker"]
    if is_head:
        roles = ["head"] if maximum == 0 else ["head", "worker"]
    heads = int(is_head)
    return SpecType(
        name=stated.name,
        min_nodes=minimum + heads,
        max_nodes=None if maximum is None else maximum + heads,
        resources=stated.resources,
        is_head=is_head,
        detects_gpus=True,
        may_have=_in_commands(root, *roles),
    )


def _in_commands(root: Field, *roles: str) -> tuple[str, ...]:
    lists = (root.peek(f"{role}_start_ray_commands").peek_entries() for role in roles)
    return resources_named_in(command.raw_text() for commands in lists for command in commands)


def _resources(field: Field) -> tuple[tuple[str, float], ...]:
    return tuple(
        (name, float(x.quantity())) for name, x in field["resources"].non_null_items().items()
    )


def _listed_types(root: Field, provider: str, limit: int | None) -> list[SpecType]:
    if not (listed := root["available_node_types"].items()):
        root["available_node_types"].fail("is empty, so the file states no node type. Add them.")
    head = _default_head(provider)
    if root["head_node_type"] or head not in listed:
        head = root["head_node_type"].text()
    if head not in listed:
        root["head_node_type"].fail(f"is not among {', '.join(listed)}. Name one of them.")
    types = []
    for name, field in listed.items():
        minimum = field["min_workers"].count() or 0
        if limit is not None and minimum > limit and not field["max_workers"]:
            field["min_workers"].fail(
                f"is over the cluster's max_workers of {limit}. Lower it, or raise max_workers."
            )
        stated = _RayType(name, _resources(field), minimum, field["max_workers"].count())
        node_type = _node_type(root, stated, limit, is_head=name == head)
        node_type = replace(node_type, labels=field["labels"].labels())
        if provider == "gcp" and (tpu := gcp_slice(field.peek("node_config"))):
            resources = tuple((dict(node_type.resources) | {tpu.head_resource: 1}).items())
            node_type = replace(node_type, resources=resources, counts_slices=tpu.has_several_hosts)
        types.append(node_type)
    return types


def _legacy_types(root: Field, provider: str, limit: int | None) -> list[SpecType]:
    """Ray turns the old fields `head_node` and `worker_nodes` into two node types."""
    defaults = _DEFAULT_TYPES.get(provider, (_RayType(_HEAD), _RayType(_WORKER)))
    head, worker = defaults[0], defaults[-1]
    if root["head_node"].items():
        head = _RayType(_HEAD, _resources(root["head_node"]))
    if root["worker_nodes"].items():
        minimum = root["min_workers"].count() or 0
        worker = _RayType(_WORKER, _resources(root["worker_nodes"]), minimum)
    return [
        _node_type(root, head._replace(name="ray-legacy-head-node-type"), limit, is_head=True),
        _node_type(root, worker._replace(name="ray-legacy-worker-node-type"), limit, is_head=False),
    ]


def _on_premises(root: Field) -> Spec:
    """All machines have one node type, and their resources are detected when they start."""
    addresses = root["provider"]["worker_ips"]
    listed = [address.raw_text() for address in addresses.entries()]
    # Ray's examples end the list with "...", which leaves the number of machines open.
    machines = len(listed) if addresses and "..." not in listed else None
    minimum, maximum = (
        machines if root[key].raw_text() == _COUNT_PLACEHOLDER else root[key].count(machines)
        for key in ("min_workers", "max_workers")
    )
    if maximum is not None and machines is not None:
        maximum = min(maximum, machines)
    minimum = (minimum or 0) if maximum is None else min(minimum or 0, maximum)
    node_type = SpecType(
        name="local.cluster.node",
        min_nodes=minimum + 1,
        max_nodes=None if maximum is None else maximum + 1,
        resources=(),
        is_head=True,
        detects_gpus=True,
        may_have=_in_commands(root, "head", "worker"),
    )
    return Spec((node_type,), maximum)
