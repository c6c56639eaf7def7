"""Checks the arguments of `will_fit`, and turns them into a request for the placement model."""

import math
import numbers
from collections.abc import Mapping, Sequence
from typing import Any

from ipyray._pools import checks
from ipyray._pools.public import ResourcePool, ResourcePoolManager
from ipyray.backends.core.arguments import hint
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.scheduling.requests import STRATEGIES, BundleRequest, Request, ResourceRequest

MAX_BUNDLES = 100_000
_EXAMPLE = 'Give a list of bundles, such as [{"GPU": 1, "CPU": 4}] * 8.'
_RAYS_NAMES = {"cpu": "CPU", "gpu": "GPU", "num_cpus": "CPU", "num_gpus": "GPU"}


def is_scaling_config(given: object) -> bool:
    return hasattr(given, "num_workers") and hasattr(given, "placement_strategy")


def request_of(given: object, strategy: object, selectors: object, device_name: object) -> Request:
    is_pool = isinstance(given, ResourcePool | ResourcePoolManager)
    is_config = is_scaling_config(given)
    if (is_pool or is_config) and (strategy is not None or selectors is not None):
        raise ArgumentError(f"A {type(given).__name__} has its own strategy. Pass it alone.")
    if isinstance(given, ResourcePool | ResourcePoolManager):
        device = checks.device(device_name)
        return tuple(
            BundleRequest(
                (ResourceRequest.of({device: 1, "CPU": pool._sharers}),) * size, "STRICT_PACK"
            )
            for pool in given._labelled()
            for size in pool.process_on_nodes
        )
    if is_config:
        given, strategy, selectors = _of_config(given)
    return (_bundle_request(given, "PACK" if strategy is None else strategy, selectors),)


def _of_config(config: Any) -> tuple[object, object, object]:
    """The bundles, strategy and selectors of a ScalingConfig.

    An elastic run counts with its fewest workers. The controller of Train v2 reserves nothing.
    """
    workers = (
        config.num_workers[0]
        if isinstance(config.num_workers, tuple | list)
        else config.num_workers
    )
    if not isinstance(workers, int) or not 0 < workers <= MAX_BUNDLES:
        raise ArgumentError(f"The ScalingConfig's num_workers must be from 1 to {MAX_BUNDLES:,}.")
    selector = getattr(config, "label_selector", None) or getattr(
        config, "bundle_label_selector", None
    )
    selectors = (
        [selector] * workers if isinstance(selector, Mapping) else selector and selector[:workers]
    )
    return (
        [config._resources_per_worker_not_none] * workers,
        config.placement_strategy,
        selectors or None,
    )


def _bundle_request(bundles: object, strategy: object, selectors: object) -> BundleRequest:
    if isinstance(bundles, str | bytes) or not isinstance(bundles, Sequence):
        others = "Or pass a ResourcePool, a ResourcePoolManager or a ScalingConfig."
        raise ArgumentError(
            f"will_fit() cannot judge this {type(bundles).__name__}. {_EXAMPLE} {others}"
        )
    if not bundles:
        raise ArgumentError(f"There are no bundles. {_EXAMPLE}")
    if len(bundles) > MAX_BUNDLES:
        raise ArgumentError(f"{len(bundles):,} bundles are over the limit of {MAX_BUNDLES:,}.")
    if not isinstance(strategy, str) or strategy not in STRATEGIES:
        advice = hint(str(strategy).upper(), STRATEGIES)
        if not isinstance(strategy, str) or ":" in strategy:
            advice += " Pass a cluster as cluster=."
        raise ArgumentError(f"There is no strategy {str(strategy)[:60]!r}. {advice}")
    selectors = [{}] * len(bundles) if selectors is None else selectors
    if (
        not isinstance(selectors, list | tuple)
        or len(selectors) != len(bundles)
        or not all(map(_is_selector, selectors))
    ):
        raise ArgumentError("bundle_label_selector must have one dict of text for each bundle.")
    return BundleRequest(
        tuple(ResourceRequest.of(_amounts(i, x), selectors[i]) for i, x in enumerate(bundles)),
        strategy,
    )


def _is_selector(given: object) -> bool:
    return isinstance(given, Mapping) and all(
        isinstance(x, str) for pair in given.items() for x in pair
    )


def _amounts(index: int, bundle: object) -> dict[str, float]:
    if not isinstance(bundle, Mapping):
        raise ArgumentError(
            f"Bundle {index} must be a dict, not {type(bundle).__name__}. {_EXAMPLE}"
        )
    amounts = {}
    for name, value in bundle.items():
        where = f"Bundle {index} has {str(name)[:60]!r}: {str(value)[:60]!r}."
        if not isinstance(name, str) or name in _RAYS_NAMES:
            raise ArgumentError(
                f"{where} Name the resource as Ray does: {_RAYS_NAMES.get(name, 'CPU')}."
            )
        real: Any = value if isinstance(value, numbers.Real) and not isinstance(value, bool) else -1
        if not 0 <= real < 1e15:
            raise ArgumentError(f"{where} Give a number from 0 to below 1e15; memory is in bytes.")
        amounts[name] = amount = float(real)
        if 0 < amount < 1e-4:
            raise ArgumentError(f"{where} Ray's smallest amount is 0.0001.")
        if name in DEVICE_KINDS and amount > 1 and amount != math.floor(amount):
            raise ArgumentError(f"{where} Ray gives whole devices, or a share of a single one.")
    if not ResourceRequest.of(amounts).amounts:
        raise ArgumentError(f"Bundle {index} asks for nothing, which Ray refuses. {_EXAMPLE}")
    return amounts
