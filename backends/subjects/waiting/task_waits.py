"""Why tasks wait. Of each shape in Ray's queue, the requests that are not actors are tasks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ipyray.backends.core.resource_names import comparable
from ipyray.backends.core.schema import Source
from ipyray.backends.core.text import amount, quantity
from ipyray.backends.scheduling.fit_checker import FitResult
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.requests import ResourceRequest, from_units, parse_rule
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import PlacementGroup
from ipyray.backends.subjects.resources.schema import Resource
from ipyray.backends.subjects.tasks.schema import TaskQueue
from ipyray.backends.subjects.waiting import resubmitting
from ipyray.backends.subjects.waiting.context import WaitContext
from ipyray.backends.subjects.waiting.in_bundle import ROUNDING
from ipyray.backends.subjects.waiting.schema import Demand
from ipyray.backends.subjects.waiting.shapes import Shape, ShapeChecker, waiting_despite_room
from ipyray.backends.subjects.waiting.timing import Arrival
from ipyray.backends.subjects.waiting.wait import Wait

_NO_LABELS = "There is room, unless they select labels, which Ray's dashboard does not report."
_UNLISTED = (
    "There is room, but Ray does not list them as waiting for resources. They may wait for one "
    "node by node affinity, which Ray does not report, or for their inputs to be copied."
)


def task_waits(
    context: WaitContext,
    shapes: ShapeChecker,
    queue: Mapping[Shape, Demand],
    actors: Mapping[Shape, list[Actor]],
) -> Iterator[Wait]:
    problem = context.tables.doubt("demands")
    records = defaultdict(list)
    for row in context.tables[TaskQueue].values():
        if not row.actor_id:
            records[comparable(row.resources), row.placement_group_id].append(row)
    repeated = _repeated_shapes(context)
    for shape, demand in queue.items():
        key = comparable(demand.resources), shape.group_id
        if key in repeated and not records[key]:
            continue
        if (num_tasks := demand.num_waiting - len(actors.get(shape, ()))) > 0:
            request, fit = shapes.check(shape, demand.first_seen)
            wait = Wait(
                demand.demand_id,
                "task",
                None,
                str(shape.request),
                _result(context, shapes, shape, demand, num_tasks),
                demand.first_seen,
                num_waiting=None if problem else num_tasks,
                placement_group_id=shape.group_id,
                requests=request.bundles,
                has_room=fit.reason is None and not shapes.room_is_new(shape, request, fit),
            )
            yield from _by_function(wait, [x for x in records[key] if _is_of(x, demand, context)])
    for row in (x for alike in records.values() for x in alike if x.is_unlisted and not problem):
        yield _unlisted(row, shapes)
    source = context.tables[Source].get(("demands",))
    if problem and source is not None and (queue or not source.stale):
        result = FitResult("unknown", f"More may be waiting than is listed. {problem}")
        yield Wait("incomplete", "task", None, "", result, num_waiting=None)


def _repeated_shapes(context: WaitContext) -> set[object]:
    """Each restart of the GCS adds the request of every waiting actor to Ray's queue once more."""
    source = context.tables[Source].get(("tasks",))
    if source is None or "tasks_lost" not in source.problem_codes:
        return set()
    return {
        (comparable(context.actor_resources[actor.actor_id]), actor.placement_group_id)
        for actor in context.tables[Actor].values()
        if actor.state not in ("ALIVE", "DEAD")
    }


def _is_of(row: TaskQueue, demand: Demand, context: WaitContext) -> bool:
    """Ray's dashboard reports no labels with the shapes."""
    source = context.tables[Source].get(("demands",))
    if source is not None and source.via == "http":
        return True
    is_labelled_alike = _rules(row.label_selector) == _rules(demand.label_selector)
    return is_labelled_alike and row.bundle_index == demand.bundle_index


def _rules(selector: Mapping[str, str]) -> object:
    return {label: parse_rule(text) for label, text in selector.items()}


def _by_function(wait: Wait, rows: list[TaskQueue]) -> Iterator[Wait]:
    """Ray's count of a shape is the more recent, but only the records can split it."""
    if not rows:
        yield wait
    for row in rows:
        named = replace(wait, name=row.function, job_id=row.job_id, queue=row)
        if wait.result.by_tasks and row.is_moving:
            named = replace(named, expected=True)
        if row.since > (wait.since or 0):  # other tasks of this shape waited before them
            named = replace(named, since=row.since)
        if len(rows) > 1:
            key = f"{wait.key}-{row.queue_id}"
            named = replace(named, key=key, since=row.since, num_waiting=row.num_waiting)
        yield named


def _unlisted(row: TaskQueue, shapes: ShapeChecker) -> Wait:
    """Ray leaves out the tasks that have hard node affinity, and those that it is starting."""
    wanted = ResourceRequest.of(row.resources, row.label_selector)
    request, fit = shapes.check(
        Shape(wanted, row.placement_group_id, row.bundle_index, ()), row.since
    )
    result = replace(fit, fix=None) if fit.reason else FitResult("unknown", _UNLISTED)
    return Wait(
        row.queue_id,
        "task",
        row.function,
        str(wanted),
        result,
        row.since,
        num_waiting=row.num_waiting,
        job_id=row.job_id,
        placement_group_id=row.placement_group_id,
        requests=request.bundles,
        queue=row,
        has_room=fit.reason is None,
    )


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
