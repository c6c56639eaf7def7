"""The fix that raises a node limit, in the terms of the cluster's own configuration."""

import math
from collections import Counter
from itertools import compress

from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.hosts import Hosts
from ipyray.backends.scheduling.requests import Request, parts_of
from ipyray.backends.scheduling.search import SearchBudget, place
from ipyray.backends.subjects.autoscaler.schema import TypeTraits


def how_to_add_nodes(capacity: ClusterCapacity) -> str:
    """Words to follow "add 2 GPUs". Empty if the setting for that is not known."""
    if capacity.tables.cluster.provider == "kuberay":
        setting = "maxReplicas" if capacity.autoscales else "replicas"
        return f" by raising a worker group's `{setting}`"
    return " by raising a node type's `max_workers`" if capacity.autoscales else ""


def higher_limit(
    request: Request, capacity: ClusterCapacity, within: Hosts, budget: SearchBudget
) -> Fix | None:
    """Raises the limit of one node type by as little as the request needs.

    `within` is `largest_known`, or `free_with_new_nodes` to leave room for today's work too.
    """
    parts, types = parts_of(request), capacity.launchable_types
    choices: dict[str, Counter[str]] = {}  # by the type whose limit is raised, the nodes to launch
    for template in compress(types.all, types.holding_any(parts)) if capacity.limits_known else ():
        hosts = capacity.without_limit(template.name, within)
        used = (hosts.all[node.host] for node in set(place(parts, hosts, budget) or ()))
        if (new := Counter(host.name for host in used if host.stage == "new"))[template.name]:
            choices[template.name] = new
    if not choices:
        return None
    name, new = min(choices.items(), key=lambda choice: choice[1].total())
    old_limit, cluster = capacity.types[name].max_nodes, capacity.tables.cluster
    limit = max(capacity.node_count(name) + new[name], old_limit or 0)
    workers = sum(map(capacity.node_count, capacity.types)) - 1 + new.total()
    if is_kuberay := cluster.provider == "kuberay":
        traits = capacity.tables[TypeTraits].get((name,))
        replicas = math.ceil(limit / max(1, traits.hosts_per_replica if traits else 1))
        setting = f"`maxReplicas: {replicas}` for the worker group {name}"
    else:
        type_workers = limit - 1 if name in capacity.head_types else limit
        setting = f"`max_workers: {type_workers}` for the node type {name}"
    changes = [setting] if limit != old_limit else []
    # KubeRay has no limit on the whole cluster.
    exceeds = not is_kuberay and cluster.max_workers is not None and workers > cluster.max_workers
    if exceeds:
        changes.append(f"`max_workers: {workers}` at the top level")
    if not changes:
        return None
    title = f"Let the cluster grow: in its YAML, set {' and '.join(changes)}"
    return Fix(title, limits={name: limit}, max_workers=workers if exceeds else None)
