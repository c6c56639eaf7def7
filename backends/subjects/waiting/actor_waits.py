"""Why an actor waits.

An actor with no process is either queued, or placed and starting. Ray only counts the queued work
of each shape (resources and labels). If there are more actors, the oldest count as starting.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.fit_checker import CROWDED, FitResult
from ipyray.backends.scheduling.holders import owner_name
from ipyray.backends.scheduling.requests import NODE_ID, ResourceRequest, to_units
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.schema import Job, submission_of
from ipyray.backends.subjects.resources.schema import Node, Resource
from ipyray.backends.subjects.waiting import replica_limit, resubmitting
from ipyray.backends.subjects.waiting.context import BEHIND_OTHER_WORK, WaitContext
from ipyray.backends.subjects.waiting.schema import Demand
from ipyray.backends.subjects.waiting.shapes import Shape, ShapeChecker, waiting_despite_room
from ipyray.backends.subjects.waiting.timing import SHORTEST_WAIT, Arrival
from ipyray.backends.subjects.waiting.wait import Wait

SLOW_PROCESS = 30.0
"""Seconds that an actor's process is given to start, before node affinity is suspected."""
_ABOUT_TO_START = FitResult("starting", "There is room for it, and Ray is about to start it.")
_PROCESS_STARTING = FitResult(
    "starting", "It is placed, and its process or runtime environment is starting."
)
_QUEUE_CUT_SHORT = FitResult(
    "unknown", "It waits or is starting; Ray's list of waiting work is cut short."
)


class ActorWaits:
    def __init__(
        self, context: WaitContext, shapes: ShapeChecker, queue: Mapping[Shape, Demand]
    ) -> None:
        self._context, self._shapes, self._queue = context, shapes, queue
        self._queue_is_complete = context.tables.doubt("demands") is None
        self.by_shape: dict[Shape, list[Actor]] = defaultdict(list)
        """The actors that may be in Ray's queue. `explain` fills this."""

    def explain(self, actors: list[Actor]) -> Iterator[Wait]:
        for actor in actors:
            shape = Shape.of(self._context.actor_resources[actor.actor_id], actor)
            if result := self._not_waiting_for_resources(actor):
                yield self._wait(actor, shape, result, shape.request)
            else:
                self.by_shape[self._shape_in_queue(shape)].append(actor)
        for shape, of_shape in self.by_shape.items():
            yield from self._explain_shape(shape, of_shape)

    def _not_waiting_for_resources(self, actor: Actor) -> FitResult | None:
        if actor.state == "DEPENDENCIES_UNREADY":
            # Every actor is in this state for a moment, even one with no arguments.
            if self._context.timer.is_new(Arrival(actor.since, actor.seen_arriving), SHORTEST_WAIT):
                return FitResult("starting", "It has just been asked for.")
            message = "An argument of its constructor is not ready yet."
            return FitResult("awaiting_arguments", message)
        if actor.node_id:
            node = self._context.tables[Node].get((actor.node_id,))
            where = node.name if node else "a node"
            return FitResult("starting", f"Its constructor is running on {where}.")
        return None

    def _shape_in_queue(self, shape: Shape) -> Shape:
        """An actor that asks for no CPU and no device is queued as if it asked for one CPU."""
        resources, selector = shape.request.resources, dict(shape.request.selector)
        if shape in self._queue or not set(resources) <= {"memory"}:
            return shape
        with_cpu = shape._replace(request=ResourceRequest.of(resources | {"CPU": 1}, selector))
        return with_cpu if with_cpu in self._queue else shape

    def _explain_shape(self, shape: Shape, actors: list[Actor]) -> Iterator[Wait]:
        context, timer = self._context, self._context.timer
        since = min(filter(None, (actor.since for actor in actors)), default=None)
        request, fit = self._shapes.check(shape, since)
        has_room = fit.reason is None
        room_is_new = has_room and self._shapes.room_is_new(shape, request, fit)
        num_queued = self._queue[shape].num_waiting if shape in self._queue else 0
        num_starting = max(0, len(actors) - num_queued) if self._may_be_starting(shape, fit) else 0
        # Ray serves equal requests in the order of their arrival.
        for position, actor in enumerate(sorted(actors, key=lambda x: (x.since or 0, x.actor_id))):
            result, arrival = fit, Arrival(actor.since, actor.seen_arriving)
            if num_starting and not self._queue_is_complete:
                result = _QUEUE_CUT_SHORT
            elif position < num_starting:
                result = _PROCESS_STARTING
            elif has_room:
                is_new = room_is_new or timer.is_new(arrival)
                result = _ABOUT_TO_START if is_new else waiting_despite_room(fit)
            if num_starting and num_queued and self._queue_is_complete:
                note = f"Of {len(actors)} alike actors {num_queued} wait"
                result = result.with_text(after=f"{note}, and Ray does not tell which.")
            not_in_queue = self._queue_is_complete and not num_queued
            unexplained = (
                not_in_queue and not room_is_new and (has_room or result.reason in CROWDED)
            )
            if unexplained and not timer.is_new(arrival, SLOW_PROCESS):
                result = self._check_node_affinity(actor, shape, result)
            if (
                actor.state == "RESTARTING"
                and result.reason in BEHIND_OTHER_WORK
                and not num_queued
            ):
                result = _PROCESS_STARTING
            result = context.without_early_fix(result, arrival, request)
            if shape.group_id is None:
                context.note_pool_member(actor, request, result)
            yield self._wait(actor, shape, result, request.bundles[0])

    def _may_be_starting(self, shape: Shape, fit: FitResult) -> bool:
        """Whether enough is in use, beyond what running actors hold, for one starting actor."""
        context = self._context
        if fit.reason not in (None, *BEHIND_OTHER_WORK, "unknown") or context.capacity.data_problem:
            return False
        for name, units in shape.request.amounts:
            row = context.tables[Resource].get((name,))
            if row and to_units(name, row.used - context.held_by_actors[name]) < units:
                return False
        return True

    def _check_node_affinity(self, actor: Actor, shape: Shape, result: FitResult) -> FitResult:
        """Ray does not report node affinity, but an actor with it is queued on one node only."""
        context = self._context
        if shape.group_id or (node := context.tables[Node].get((actor.queued_node_id,))) is None:
            return result
        pinned = shape.request._replace(selector=((NODE_ID, node.node_id),))
        request = replica_limit.as_bundle_request(pinned, context.capacity)
        on_node = context.checker.check((request,), actor.since, is_group=False)
        if on_node.reason not in CROWDED:
            return result
        if result.reason == "starting":
            message = f"It is starting on {node.name}, or waits there with node affinity."
            return FitResult("unknown", message)
        return on_node.with_text(f"It is queued on {node.name} alone, as with node affinity.")

    def _wait(
        self, actor: Actor, shape: Shape, result: FitResult, request: ResourceRequest
    ) -> Wait:
        if actor.state == "RESTARTING":
            result = _restarting(actor, result)
        if result.fix and result.fix.request:
            fix = resubmitting.for_actor(result.fix, actor, request, self._context.ownership)
            result = replace(result, fix=fix)
        job = _supervised_job(actor, self._context.tables)
        return Wait(
            actor.actor_id,
            "actor",
            f"job {job.name}" if job and job.name else owner_name(actor),
            str(shape.request),
            result,
            actor.since,
            job_id=job.job_id if job else actor.job_id,
            placement_group_id=actor.placement_group_id,
            actor_id=actor.actor_id,
            managed_by=actor.managed_by,
            is_internal=actor.is_internal and not (job and result.reason != "starting"),
            requests=(request,),
        )


def _supervised_job(actor: Actor, tables: Tables) -> Job | None:
    """Ray counts a submitted job's supervisor to the dashboard's own job."""
    if not (submission_id := submission_of(actor.name)):
        return None
    jobs = (job for job in tables[Job].values() if job.submission_id == submission_id)
    return max(jobs, key=lambda job: job.start_time or 0, default=None)


def _restarting(actor: Actor, result: FitResult) -> FitResult:
    """If the actor lacks resources for its restart, that stays its reason."""
    message, restarts = "Its process has died, and Ray is restarting it.", actor.num_restarts or 0
    if restarts:
        message += f" This is restart {restarts:,}."
    if result.reason not in ("starting", "unknown"):
        return result.with_text(before=message)
    if restarts > 1:
        message += " If this goes on, look for the cause in its log."
    return FitResult("restarting", message)
