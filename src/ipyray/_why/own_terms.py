"""Writes a fix as code for what `will_fit` was given: bundles, a pool or a ScalingConfig.

The options that the fix does not change are kept.
"""

import ast
import contextlib
import dataclasses
from dataclasses import replace
from typing import Any

from ipyray._pools.public import ResourcePool, ResourcePoolManager
from ipyray._why.pool_shapes import pools_that_fit
from ipyray._why.requests import is_scaling_config
from ipyray.backends.core.resource_names import ACCELERATOR
from ipyray.backends.scheduling import fixes
from ipyray.backends.scheduling.fit_checker import FitChecker, FitResult
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.requests import BundleRequest, Request
from ipyray.backends.subjects.waiting.pool_waits import fewer_workers
from ipyray.backends.subjects.waiting.resubmitting import scaling_options


def in_own_terms(
    result: FitResult, given: object, request: Request, checker: FitChecker
) -> Fix | None:
    fix = result.fix
    if isinstance(given, ResourcePool | ResourcePoolManager):
        reshapes = fix.request is not None if fix else result.reason == "never_fits"
        return pools_that_fit(given, request, result, checker) if reshapes else fix
    if is_scaling_config(given) and (workers := fewer_workers(checker, result, request[0])):
        smaller = request[0].with_bundles(request[0].bundles[:workers])
        title = f"To start on what is free now, lower `num_workers` to {workers}"
        fix = Fix(title, request=(smaller,))
    if fix is None or fix.request is None:
        return fix
    group = fix.request[0]
    if not is_scaling_config(given):
        return replace(fix, code=fixes.script([f"pg = {fixes.group_call(group)}"]))
    fix = fix.calling_a_bundle("worker")
    if len(set(group.bundles)) > 1:
        return replace(
            fix,
            title=f"{fix.title}: have it ask for {group} with {group.strategy}",
        )
    if code := _scaling_config(given, request[0], group):
        return replace(fix, code=code)
    return replace(fix, title=f"{fix.title}: set {scaling_options(request[0], group)}")


def _scaling_config(config: Any, old: BundleRequest, new: BundleRequest) -> str | None:
    """The changed config as code. None if an option has no literal or depends on `num_workers`."""
    if not dataclasses.is_dataclass(config):
        return None
    fields = dataclasses.fields(config)
    options = {x.name: getattr(config, x.name) for x in fields if x.init}
    options = {x.name: options[x.name] for x in fields if x.init and options[x.name] != x.default}
    after, before, workers = new.bundles[0], old.bundles[0], len(new.bundles)
    if workers != len(old.bundles):
        if options.get("topology") or isinstance(options.get("label_selector"), list):
            return None
        elastic = isinstance(given := options.get("num_workers"), tuple | list)
        options["num_workers"] = (
            (workers, max(workers, given[-1])) if elastic and given else workers
        )
    if after.amounts != before.amounts:
        size = {k: x for k, x in after.resources.items() if not k.startswith(ACCELERATOR)}
        dropped = {name: 0 for name in ("CPU",) if name in before.resources and name not in size}
        options["resources_per_worker"] = {
            k: int(x) if x == int(x) else x for k, x in size.items()
        } | dropped
        if "GPU" not in size:
            options.pop("use_gpu", None)
        elif "GPU" not in before.resources:
            options["use_gpu"] = True
        if len(size) == len(after.resources):
            options.pop("accelerator_type", None)
    if after.selector != before.selector:
        options = {k: x for k, x in options.items() if not k.endswith("label_selector")}
    if new.strategy != old.strategy:
        options["placement_strategy"] = new.strategy
    with contextlib.suppress(ValueError, SyntaxError):
        ast.literal_eval(repr(options))
        arguments = ", ".join(f"{name}={value!r}" for name, value in options.items())
        return f"from ray.train import ScalingConfig\nscaling_config = ScalingConfig({arguments})"
    return None
