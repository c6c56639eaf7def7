"""Why tasks wait. Of each shape in Ray's queue, the requests that are not actors are tasks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ipyray.backends.core.schema import Source
from ipyray.backends.core.text import amount, quantity
from ipyray.backends.scheduling.fit_checker import FitResult
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.requests import from_units
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import PlacementGroup
from ipyray.backends.subjects.resources.schema import Resource
from ipyray.backends.subjects.waiting import resubmitting
from ipyray.backends.subjects.waiting.context import WaitContext
from ipyray.backends.subjects.waiting.in_bundle import ROUNDING
from ipyray.backends.subjects.waiting.schema import Demand
from ipyray.backends.subjects.waiting.shapes import Shape, ShapeChecker, waiting_despite_room
from ipyray.backends.subjects.waiting.timing import Arrival
from ipyray.backends.subjects.waiting.wait import Wait

_NO_LABELS = "There is room, unless they select labels, which Ray's dashboard does not report."


def task_waits(
    context: WaitContext,
    shapes: ShapeChecker,
    queue: Mapping[Shape, Demand],
    actors: Mapping[Shape, list[Actor]],
) -> Iterator[Wait]:
    problem = context.tables.doubt("demands")
    for shape, demand in queue.items():
        if (num_tasks := demand.num_waiting - len(actors.get(shape, ()))) > 0:
            yield Wait(
                demand.demand_id,
                "task",
                None,
                str(shape.request),
                _result(context, shapes, shape, demand, num_tasks),
                demand.first_seen,
                num_waiting=None if problem else num_tasks,
                placement_group_id=shape.group_id,
            )
    source = context.tables[Source].get(("demands",))
    if problem and source is not None and (queue or not source.stale):
        result = FitResult("unknown", f"More may be waiting than is listed. {problem}")
        yield Wait("incomplete", "task", None, "", result, num_waiting=None)


def _result(
    context: WaitContext, shapes: ShapeChecker, shape: Shape, demand: Demand, num_tasks: int
) -> FitResult:
    arrival = Arrival(demand.first_seen, demand.seen_arriving)
    request, result = shapes.check(shape, demand.first_seen)
    if result.by_tasks:  # a backlog, which needs no fix while its tasks take turns
        return replace(result, fix=None)
    if result.reason is not None:
        result = context.without_early_fix(_if_starved(context, result), arrival, request)
        fix = result.fix and resubmitting.for_tasks(result.fix, request.bundles[0])
        return replace(result, fix=fix)

    # There is room. But a reading often finds the resources free between one task and the next.
    needs, is_new = shape.request.resources, context.timer.is_new(arrival)
    rows = (row for name in needs if (row := context.tables[Resource].get((name,))))
    tasks_run = any(row.used > context.held_by_actors[row.resource] + ROUNDING for row in rows)
    in_group = shape.group_id is not None
    take_turns = (in_group or num_tasks > context.capacity.free.room_for(request)) and (
        tasks_run or is_new
    )
    if needs and (take_turns or shapes.room_is_new(shape, request, result)):
        name, each = next(iter(needs.items()))
        message = f"Each needs {quantity(name, each)}. They start as running tasks finish."
        return FitResult("bundle_full" if in_group else "busy", message, name, each, by_tasks=True)
    if is_new or not needs:
        return FitResult("starting", "There is room for them, and Ray is about to start them.")
    if (source := context.tables[Source].get(("demands",))) and source.via == "http":
        return FitResult("unknown", _NO_LABELS)
    return waiting_despite_room(result)


def _if_starved(context: WaitContext, result: FitResult) -> FitResult:
    """Equal groups that fill the cluster, as trials do, leave nothing for their own tasks."""
    name = result.resource
    if result.reason != "busy" or name is None or result.scaling.adds_nodes:
        return result
    holdings = [x for x in context.capacity.all_holdings() if name in x.amounts]
    groups = [x.owner for x in holdings if isinstance(x.owner, PlacementGroup) and not x.idle]
    sizes, jobs = {x.amounts[name] for x in holdings}, {x.job_id for x in groups}
    row = context.tables[Resource].get((name,))
    if row is None or len(groups) < max(2, len(holdings)) or len(sizes) > 1 or len(jobs) > 1:
        return result
    reserved = from_units(name, sizes.pop()) * len(groups)
    if abs(reserved + row.free - row.total) > 1e-3:
        return result  # other tasks are running, and will finish
    message = (
        f"{len(groups)} groups hold {amount(name, reserved)} of {quantity(name, row.total)}, and "
        "these tasks need unreserved ones. If the groups' actors wait for them, none will go on."
    )
    fix, limit = result.fix, len(groups) - len(result.holders_to_end)
    if fix and fix.removed and limit and not groups[0].managed_by:
        warning = context.ownership.note_on_owner(groups[0].job_id)
        fix = Fix(f"Run at most {limit} of these groups at a time", warning=warning)
    return replace(result, message=message, fix=fix)
