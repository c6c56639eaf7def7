"""Whether there is room for a task or an actor.

Ray counts the waiting tasks and actors together, by *shape*: what they ask for, and where.
"""

from typing import NamedTuple

from ipyray.backends.scheduling.fit_checker import FitResult
from ipyray.backends.scheduling.holders import owner_name
from ipyray.backends.scheduling.requests import BundleRequest, ResourceRequest, Selector
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.waiting import replica_limit
from ipyray.backends.subjects.waiting.context import WaitContext
from ipyray.backends.subjects.waiting.in_bundle import BundleChecker
from ipyray.backends.subjects.waiting.schema import Demand


class Shape(NamedTuple):
    request: ResourceRequest
    group_id: str | None
    bundle_index: int | None
    fallbacks: tuple[Selector, ...]

    @classmethod
    def of(cls, resources: dict[str, float], row: Actor | Demand) -> "Shape":
        fallbacks = tuple(tuple(sorted(x.items())) for x in row.fallbacks)
        request = ResourceRequest.of(resources, row.label_selector)
        return cls(request, row.placement_group_id, row.bundle_index, fallbacks)


def waiting_despite_room(result: FitResult) -> FitResult:
    cause = "Ray may have chosen a wrong node; nor does it report every scheduling strategy."
    return FitResult("unknown", f"{result.message} If this lasts, {cause}")


class ShapeChecker:
    def __init__(self, context: WaitContext) -> None:
        self._context, self._bundles = context, BundleChecker(context)

    def check(self, shape: Shape, since: float | None) -> tuple[BundleRequest, FitResult]:
        """The request as it was checked, and the result. The reason is None if there is room."""
        checker, capacity = self._context.checker, self._context.capacity
        request = BundleRequest((shape.request,))
        if capacity.data_problem:
            return request, checker.check((request,), since)
        if shape.group_id is not None:
            return request, self._bundles.check(shape.request, shape.group_id, shape.bundle_index)
        choices = [shape.request, *(shape.request._replace(selector=x) for x in shape.fallbacks)]
        requests = [replica_limit.as_bundle_request(x, capacity) for x in choices]
        index, result = checker.best_of([(x,) for x in requests], since, is_group=False)
        result = replica_limit.explained(choices[index], result, capacity)
        if shape.fallbacks and result.reason == "never_fits":
            result = result.with_text(after="None of its fallbacks fits either.")
        elif shape.fallbacks and result.reason:
            labels = ", ".join(map("=".join, choices[index].selector)) or "any node"
            note = f"Of its labels and their fallbacks, the nearest to fitting is {labels}."
            result = result.with_text(after=note)
        return requests[index], result.with_text(after=self._group_hint(result))

    def _group_hint(self, result: FitResult) -> str:
        """Work is often started without the options of the group that was made for it."""
        ownership = self._context.ownership
        for group in (x.owner for x in result.blockers if ownership.is_abandoned(x)):
            if ownership.is_own(group.job_id):
                return f"If it is meant for {owner_name(group)}, it lacks that scheduling strategy."
        return ""

    def room_is_new(self, shape: Shape, request: BundleRequest, result: FitResult) -> bool:
        """Whether the room that `check` found has become free in the last few seconds."""
        if shape.group_id is None:
            return self._context.room_is_new(request)
        timer, resources = self._context.timer, shape.request.resources
        return any(timer.just_freed(node_id, resources) for node_id in result.placement or ())
