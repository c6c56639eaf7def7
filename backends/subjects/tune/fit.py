"""How many trials fit at once, by the placement model, and which resource runs out."""

import bisect
from typing import NamedTuple

from ipyray.backends.core.resource_names import is_internal
from ipyray.backends.scheduling.hosts import Hosts
from ipyray.backends.scheduling.requests import BundleRequest, ResourceRequest, resource_order
from ipyray.backends.scheduling.search import is_known_to_fit

MAX_SEARCHED_BUNDLES = 2000


class Fit(NamedTuple):
    num_trials: int | None = None
    resource: str | None = None


def trial_fit(request: BundleRequest, hosts: Hosts) -> Fit:
    if (count := _room(request, hosts)) is None:
        return Fit()
    for name in sorted(request.total_units(), key=resource_order):
        parts = (_only(name, bundle, with_traces=count > 0) for bundle in request.bundles)
        alone = request.with_bundles(part for part in parts if part.amounts)
        if not is_internal(name) and _room(alone, hosts) == count:
            return Fit(count, name)
    return Fit(count)


def _only(name: str, bundle: ResourceRequest, *, with_traces: bool) -> ResourceRequest:
    """Traces of the other resources keep the nodes that lack one of them from counting."""
    kept = (x for x in bundle.amounts if x[0] == name or with_traces)
    return bundle._replace(amounts=tuple((x, units if x == name else 1) for x, units in kept))


def _room(request: BundleRequest, hosts: Hosts) -> int | None:
    """None if the trial asks for nothing, or if it would take too long to find out."""
    if not (needs := request.total_units()):
        return None
    totals = (hosts.total_amount(name) // units for name, units in needs.items())
    most = int(min(hosts.room_for(request), *totals))
    size, is_strict = len(request.bundles), "STRICT" in request.strategy
    if len(set(request.bundles)) == 1 and (size == 1 or not is_strict):
        return most
    if most * size > MAX_SEARCHED_BUNDLES:
        return None
    counts = range(1, most + 1)
    return bisect.bisect_left(
        counts, True, key=lambda n: not is_known_to_fit((request,) * n, hosts)
    )
