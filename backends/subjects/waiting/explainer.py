"""Why each group, actor and shape of task waits.

The placement model in `scheduling/` says whether a request fits. The modules here turn Ray's
tables into such requests, and add what the model cannot know, such as how old a wait is.
`group_waits`, `actor_waits` and `task_waits` each explain one kind of work, and share a
`WaitContext`. `running_tasks` then adds what the records of tasks tell, and `pool_waits` looks at
the work that belongs to a larger whole.
"""

from collections import Counter
from dataclasses import replace

from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.fit_checker import CROWDED, FitResult
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup
from ipyray.backends.subjects.waiting.actor_waits import ActorWaits
from ipyray.backends.subjects.waiting.context import WaitContext
from ipyray.backends.subjects.waiting.group_waits import GroupWaits
from ipyray.backends.subjects.waiting.pool_waits import PoolWaits
from ipyray.backends.subjects.waiting.running_tasks import RunningTasks
from ipyray.backends.subjects.waiting.schema import Demand
from ipyray.backends.subjects.waiting.shapes import Shape, ShapeChecker
from ipyray.backends.subjects.waiting.task_waits import task_waits
from ipyray.backends.subjects.waiting.wait import Wait

_RIVALS = "Other work waits for the same resource, and may get it first."


def explain_waits(
    tables: Tables, unplaced: list[Bundle], actors: list[Actor], demands: list[Demand]
) -> tuple[list[Wait], tuple[float, float]]:
    """The waits, and the times of reading between which the same tables give the same waits."""
    context = WaitContext(tables)
    queue = {Shape.of(demand.resources, demand): demand for demand in demands}
    shapes = ShapeChecker(context)
    actor_waits = ActorWaits(context, shapes, queue)
    waits = [*GroupWaits(context).explain(unplaced), *actor_waits.explain(actors)]
    waits += task_waits(context, shapes, queue, actor_waits.by_shape)
    waits = [*map(PoolWaits(context).explained, map(RunningTasks(context).explained, waits))]
    return _warned_of_rivals(waits), context.timer.valid_between


def group_wait(tables: Tables, group: PlacementGroup) -> FitResult | None:
    """The result for one group. None if each of its bundles has a node."""
    key = group.placement_group_id
    unplaced = [x for x in tables[Bundle].values() if x.placement_group_id == key and not x.node_id]
    return next((wait.result for wait in GroupWaits(WaitContext(tables)).explain(unplaced)), None)


def _warned_of_rivals(waits: list[Wait]) -> list[Wait]:
    """Ray gives the room that a fix makes to any work that waits for it."""
    rivals = Counter(x.result.resource for x in waits if x.result.reason in CROWDED)

    def warned(wait: Wait) -> Wait:
        result, fix = wait.result, wait.result.fix
        if fix and fix.removed and result.reason in CROWDED and rivals[result.resource] > 1:
            return replace(wait, result=replace(result, fix=fix.with_warning(_RIVALS)))
        return wait

    return [*map(warned, waits)]
