"""Whether Ray's own way of placing finds the room that there is.

Ray takes the largest bundle first, gives it the emptiest node, and never goes back. It chooses by
each node's sums, and learns only afterwards whether the fractions fit on single devices.
"""

from collections import defaultdict

import numpy as np

from ipyray.backends.insights.placing.asks import Item, Request, items_of
from ipyray.backends.insights.placing.hosts import Array, Hosts
from ipyray.backends.insights.placing.search import MAX_DEPTH, Effort, Load, size_of


def ray_may_miss(request: Request, hosts: Hosts, effort: Effort) -> bool:
    """For a request that fits. It is False where nodes that are not there yet leave that open."""
    items = items_of(request)
    plain = len(set(items)) == 1 and not items[0].fractions
    if plain or len(items) > MAX_DEPTH or (hosts.copies > 1).any():
        return False
    free = {name: hosts.column(name).copy() for item in set(items) for name, _ in item.amounts}
    chosen: dict[int, list[Item]] = defaultdict(list)

    def take(item: Item, among: Array) -> int | None:
        if (best := _emptiest(item, free, among & hosts.allowed(item))) is not None:
            chosen[best].append(item)
            for name, amount in item.amounts:
                free[name][best] -= amount
        return best

    every = np.arange(len(hosts.all))
    for gang in sorted(request, key=lambda gang: -len(gang.asks)):
        unused, waiting = every >= 0, sorted(items_of((gang,)), key=size_of, reverse=True)
        while waiting:
            best = take(item := waiting.pop(0), unused)
            if best is None and gang.strategy == "SPREAD":
                best = take(item, ~unused)
            if best is None:
                return True
            unused[best] = False
            if gang.strategy == "PACK":
                waiting = [other for other in waiting if take(other, every == best) is None]
    effort.begin()
    return not all(Load(hosts.all[at]).takes_all(own, effort) for at, own in chosen.items())


def _emptiest(item: Item, free: dict[str, Array], among: Array) -> int | None:
    taken = np.zeros(len(among))
    for name, amount in item.amounts:
        among = among & (free[name] >= amount)
        taken += amount / np.maximum(free[name], 1)
    return int(np.argmin(np.where(among, taken, np.inf))) if among.any() else None
