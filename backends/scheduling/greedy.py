"""Whether Ray's own way of placing bundles would find the room that the search has found.

Ray takes the largest bundle first, gives it the emptiest node, and never undoes a choice. It looks
only at each node's sums, and learns afterwards whether the shares fit on single devices.
"""

from collections import defaultdict

import numpy as np

from ipyray.backends.scheduling.hosts import Array, Hosts
from ipyray.backends.scheduling.requests import Request, RequestPart, parts_of
from ipyray.backends.scheduling.search import MAX_DEPTH, HostLoad, SearchBudget, size_of


def ray_may_miss(request: Request, hosts: Hosts, budget: SearchBudget) -> bool:
    """For a request that fits. The result is False if it depends on nodes that do not exist yet."""
    parts = parts_of(request)
    order_is_irrelevant = len(set(parts)) == 1 and not parts[0].fractions
    if order_is_irrelevant or len(parts) > MAX_DEPTH or (hosts.copies > 1).any():
        return False
    names = {name for part in parts for name, _ in part.amounts}
    free = {name: hosts.column(name).copy() for name in names}
    by_host: dict[int, list[RequestPart]] = defaultdict(list)

    def put(part: RequestPart, among: Array) -> int | None:
        if (best := _emptiest(part, free, among & hosts.allowed(part))) is not None:
            by_host[best].append(part)
            for name, units in part.amounts:
                free[name][best] -= units
        return best

    indices = np.arange(len(hosts.all))
    for group in sorted(request, key=lambda group: -len(group.bundles)):
        unused = np.ones(len(hosts.all), bool)
        waiting = sorted(parts_of((group,)), key=size_of, reverse=True)
        while waiting:
            best = put(part := waiting.pop(0), unused)
            if best is None and group.strategy == "SPREAD":
                best = put(part, ~unused)
            if best is None:
                return True
            unused[best] = False
            if group.strategy == "PACK":
                waiting = [other for other in waiting if put(other, indices == best) is None]
    budget.start_search()
    return not all(HostLoad(hosts.all[i]).add_all(placed, budget) for i, placed in by_host.items())


def _emptiest(part: RequestPart, free: dict[str, Array], among: Array) -> int | None:
    share_taken = np.zeros(len(among))
    for name, units in part.amounts:
        among = among & (free[name] >= units)
        share_taken += units / np.maximum(free[name], 1)
    return int(np.argmin(np.where(among, share_taken, np.inf))) if among.any() else None
