"""A new shape, written as the pool or the ScalingConfig that was asked about."""

import contextlib
from collections import Counter
from dataclasses import replace

from ipyray._pools.public import ResourcePool
from ipyray._why.requests import is_scaling_config
from ipyray.backends.insights.placing.asks import items_of, per_ask
from ipyray.backends.insights.placing.fixes import Fix, as_scaling_config
from ipyray.backends.insights.placing.judge import Answer
from ipyray.backends.insights.placing.search import Effort, UndecidedError, place
from ipyray.backends.insights.placing.world import World


def in_own_terms(answer: Answer, given: object, world: World) -> Fix | None:
    fix = answer.fix
    if fix is None or fix.request is None:
        return fix
    asks = [ask for gang in fix.request for ask in gang.asks]
    if len(set(asks)) > 1 or asks[0].selector:
        return fix
    size = asks[0].resources
    if is_scaling_config(given):
        return replace(fix, code=as_scaling_config(fix.request[0]) or fix.code)
    cpus = size.pop("CPU", 0)
    if isinstance(given, ResourcePool) and [*size.values()] == [1] and cpus and cpus.is_integer():
        hosts = {"never_fits": world.at_most, "needs_node": world.empty}.get(answer.reason or "")
        with contextlib.suppress(UndecidedError):
            found = place(items_of(fix.request), hosts or world.now, Effort()) or []
            sizes = sorted(Counter(per_ask(fix.request, map(str, found))).values(), reverse=True)
            shared = f", max_colocate_count={cpus:g}" * (cpus > 1)
            return Fix("Use a pool that the nodes hold", f"ipyray.ResourcePool({sizes}{shared})")
    return fix
