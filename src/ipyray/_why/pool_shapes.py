"""The fix for pools that do not fit: the most similar pools that do."""

import bisect
import contextlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ipyray._pools.public import ResourcePool, ResourcePoolManager
from ipyray.backends.scheduling.fit_checker import FitChecker, FitResult
from ipyray.backends.scheduling.fixes import Fix, quoted
from ipyray.backends.scheduling.hosts import Hosts
from ipyray.backends.scheduling.requests import BundleRequest, Request, ResourceRequest, parts_of
from ipyray.backends.scheduling.search import SearchBudget, UndecidedError, place


class _Shape(NamedTuple):
    sizes: Sequence[int]
    """The number of devices on each node."""
    sharers: int
    """How many actors share each device."""


def pools_that_fit(
    given: ResourcePool | ResourcePoolManager,
    request: Request,
    result: FitResult,
    checker: FitChecker,
) -> Fix | None:
    """Keeps as many devices as it can, by dividing them differently or with fewer sharers."""
    capacity, pools = checker.capacity, list(given._labelled())
    hosts = {"never_fits": capacity.largest_known, "needs_node": capacity.empty}.get(
        result.reason or "", capacity.free
    )
    device = request[0].bundles[0].amounts[0][0]
    total = sum(pool.world_size for pool in pools)

    def attempt(devices: int, sharers: int) -> list[_Shape] | None:
        sizes = [max(1, pool.world_size * devices // total) for pool in pools]
        return _lay_out(sizes, [min(sharers, pool._sharers) for pool in pools], device, hosts)

    def most_devices(sharers: int) -> int:
        return bisect.bisect_left(range(1, total + 1), True, key=lambda x: not attempt(x, sharers))

    wanted = max(pool._sharers for pool in pools)
    if not (devices := most_devices(1)):
        return None
    sharers = bisect.bisect_left(range(1, wanted + 1), True, key=lambda x: not attempt(devices, x))
    if not (shapes := attempt(devices, sharers)):
        return None
    kept = sum(sum(shape.sizes) for shape in shapes)
    changes = [f"{kept} of the {total} {device}s"] if kept < total else []
    if sharers < wanted:
        changes.append(f"`max_colocate_count={sharers}`, since each sharer needs a CPU")
    title = (
        f"Ask for {' and '.join(changes)}" if changes else "Split it in a way that the nodes hold"
    )
    bundle_requests = tuple(
        BundleRequest((ResourceRequest.of({device: 1, "CPU": x.sharers}),) * size, "STRICT_PACK")
        for x in shapes
        for size in x.sizes
    )
    code = _code(given, dict(zip(pools, shapes, strict=True)))
    return Fix(title, code, bundle_requests, warning=checker.remaining_wait(bundle_requests))


def _lay_out(
    sizes: list[int], sharers: list[int], device: str, hosts: Hosts
) -> list[_Shape] | None:
    """For pools of so many devices, how many devices of each pool go on each node."""
    bundles = [ResourceRequest.of({device: 1, "CPU": cpus}) for cpus in sharers]
    request = tuple(
        BundleRequest((bundle,) * size) for bundle, size in zip(bundles, sizes, strict=True)
    )
    with contextlib.suppress(UndecidedError):
        if assignment := place(parts_of(request), hosts, SearchBudget()):
            nodes = iter(assignment)
            on_nodes = (Counter(next(nodes) for _ in range(size)) for size in sizes)
            return [
                _Shape(sorted(x.values(), reverse=True), n)
                for x, n in zip(on_nodes, sharers, strict=True)
            ]
    return None


def _code(given: ResourcePool | ResourcePoolManager, shapes: dict[ResourcePool, _Shape]) -> str:
    def call(pool: ResourcePool) -> str:
        sizes, sharers = shapes[pool]
        parts = [str(list(sizes))]
        parts += [f"max_colocate_count={sharers}"] if sharers > 1 else []
        parts += [f"name={quoted(pool.name)}"] if pool.name else []
        return f"ipyray.ResourcePool({', '.join(parts)})"

    if isinstance(given, ResourcePool):
        return f"import ipyray\npool = {call(given)}"
    names = {pool: f"pool_{number}" for number, pool in enumerate(shapes, 1)}
    roles = ", ".join(f"{quoted(role)}: {names[pool]}" for role, pool in given._pools.items())
    lines = [f"{name} = {call(pool)}" for pool, name in names.items()]
    return "\n".join(
        ["import ipyray", *lines, f"manager = ipyray.ResourcePoolManager({{{roles}}})"]
    )
