"""Serve's `max_replicas_per_node`.

Serve gives each replica a share of an internal resource, of which every node has 1. Here that
share is replaced by a list of the nodes that are full, so that no message shows the internal name.
"""

from collections.abc import Mapping

from ipyray.backends.core.resource_names import IMPLICIT
from ipyray.backends.core.text import count
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fit_checker import FitResult
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.libraries import IF_AUTOSCALING
from ipyray.backends.scheduling.node_limits import how_to_add_nodes
from ipyray.backends.scheduling.requests import WHOLE, BundleRequest, ResourceRequest
from ipyray.backends.scheduling.search import is_known_to_fit


def _share(request: ResourceRequest) -> tuple[str, int] | None:
    return next((pair for pair in request.amounts if pair[0].startswith(IMPLICIT)), None)


def per_node(resources: Mapping[str, float]) -> int | None:
    """The limit that an actor's resources stand for, if there is one."""
    share = _share(ResourceRequest.of(resources))
    return round(WHOLE / share[1]) if share else None


def as_bundle_request(request: ResourceRequest, capacity: ClusterCapacity) -> BundleRequest:
    """The request, without the nodes that already have as many replicas as they may."""
    if (share := _share(request)) is None:
        return BundleRequest((request,))
    full = frozenset(x.node_id or "" for x in capacity.free.all if x.amount(share[0]) < share[1])
    amounts = tuple(x for x in request.amounts if x != share)
    return BundleRequest((request._replace(amounts=amounts),), excluded_nodes=full)


def advice(replicas: int, capacity: ClusterCapacity, deployment: str | None = None) -> str:
    setting = f"`num_replicas` of {deployment}" if deployment else "`num_replicas`"
    how = how_to_add_nodes(capacity)
    return f"Lower {setting} to {replicas} {IF_AUTOSCALING}, or add nodes{how}"


def explained(request: ResourceRequest, result: FitResult, capacity: ClusterCapacity) -> FitResult:
    """Adds the limit to `result`, which is the result for `as_bundle_request(request)`."""
    limited = as_bundle_request(request, capacity)
    if not (nodes := len(limited.excluded_nodes)):
        return result
    if result.reason in (None, "unknown", "node_draining"):
        return result
    limit, unlimited = per_node(request.resources) or 0, BundleRequest(limited.bundles)
    rule = f"Its `max_replicas_per_node` allows {count(limit, 'replica')} on each node"
    if is_known_to_fit((limited,), capacity.empty):
        return result.with_text(after=f"{rule}.")
    if not is_known_to_fit((unlimited,), capacity.empty):
        return result
    fix = None if result.scaling.adds_nodes else Fix(advice(nodes * limit, capacity))
    if fix and is_known_to_fit((unlimited,), capacity.free):
        higher = f"`max_replicas_per_node={limit + 1}`"
        fix = fix.with_warning(f"There is also room for one more with {higher}.")
    which, have = ("only node", "has") if nodes == 1 else (f"{nodes} nodes", "have")
    message = f"{rule}, and the {which} that could hold one {have} that many."
    return FitResult("replica_limit", message, None, nodes + 1, nodes, result.scaling, fix)
