"""A group's `topology_strategy`: all bundles must be on nodes with the same value of a label.

The nodes that share one value, such as one rack, are a *domain*.
"""

from dataclasses import replace

from ipyray.backends.scheduling.fit_checker import FitChecker, FitResult
from ipyray.backends.scheduling.requests import BundleRequest
from ipyray.backends.subjects.placement.schema import PlacementGroup

MAX_VALUES = 500
"""The most domains that are checked. Each needs a check of its own."""


def within_one_domain(
    checker: FitChecker, group: PlacementGroup, request: BundleRequest, since: float | None
) -> tuple[BundleRequest, FitResult]:
    """The request restricted to its most promising domain, and the result for that request."""
    capacity, (label, chosen) = checker.capacity, next(iter(group.topology.items()))
    hosts = (*capacity.empty_with_draining.all, *capacity.launchable_types.all)
    values = [chosen] if chosen else sorted({x.labels[label] for x in hosts if label in x.labels})
    rule = f"Its bundles must all be on nodes with the same {label}"
    if capacity.data_problem:
        return request, checker.check((request,), since)
    if len(group.topology) > 1 or len(values) > MAX_VALUES:
        return request, FitResult("unknown", f"{rule}, and there are too many choices to judge.")
    if not values:
        reason = "needs_node" if capacity.autoscales else "never_fits"
        return request, FitResult(reason, f"{rule}, and no running node has that label.")
    requests = [_with_rule(request, (label, value)) for value in values]
    index, result = checker.best_of([(x,) for x in requests], since, is_group=True)
    fix, domain = result.fix, (label, values[index])
    if fix and fix.request:  # the group keeps its topology_strategy, and gets no selector for it
        bundles = fix.request[0].bundles
        without_domain = (
            x._replace(selector=tuple(y for y in x.selector if y != domain)) for x in bundles
        )
        stays_in_domain = all(domain in bundle.selector for bundle in bundles)
        fix = (
            replace(fix, request=(fix.request[0].with_bundles(without_domain),))
            if stays_in_domain
            else None
        )
    best = f"It has {chosen}." if chosen else f"The best choice is {values[index]}."
    return requests[index], replace(result, message=f"{rule}. {best} {result.message}", fix=fix)


def _with_rule(request: BundleRequest, rule: tuple[str, str]) -> BundleRequest:
    return request.with_bundles(
        x._replace(selector=tuple(sorted({*x.selector, rule}))) for x in request.bundles
    )
