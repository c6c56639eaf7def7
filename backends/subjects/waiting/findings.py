"""What waits and what is idle, worked out once for each state of a cluster."""

import math
from typing import TYPE_CHECKING

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import Bundle
from ipyray.backends.subjects.tasks.schema import TaskQueue
from ipyray.backends.subjects.waiting.schema import Demand
from ipyray.backends.subjects.waiting.unused import idles

if TYPE_CHECKING:
    from ipyray.backends.subjects.waiting.wait import Wait

_WAITING_STATES = "DEPENDENCIES_UNREADY", "PENDING_CREATION", "RESTARTING"

find_idles = cached_by_tables(idles)


def find_waits(tables: Tables) -> "list[Wait]":
    """Cached, except that some results change with time alone: a wait gets old enough for a fix."""
    found, (start, end) = _waits(tables)
    if not (start <= read_at(tables) < end or start <= read_at(tables) == end == math.inf):
        del tables.cache[_waits]
        found, _ = _waits(tables)
    return found


def read_at(tables: Tables) -> float:
    """When the older of the tables of waiting work was read."""
    sources = (tables[Source].get((name,)) for name in ("demands", "actors"))
    return min((x.as_of for x in sources if x and x.as_of is not None), default=math.inf)


@cached_by_tables
def _waits(tables: Tables) -> "tuple[list[Wait], tuple[float, float]]":
    """The waits, and the times of reading between which the same tables give the same waits."""
    unplaced = [row for row in tables[Bundle].values() if row.node_id is None]
    actors = [row for row in tables[Actor].values() if row.state in _WAITING_STATES]
    demands = [row for row in tables[Demand].values() if row.kind == "task_or_actor"]
    source = tables[Source].get(("demands",))
    is_cut_short = source and source.as_of and not source.complete
    has_unlisted = any(queue.is_unlisted for queue in tables[TaskQueue].values())
    if not (unplaced or actors or demands or is_cut_short or has_unlisted):
        return [], (-math.inf, math.inf)
    # The placement model needs NumPy, which is not loaded until something waits.
    from ipyray.backends.subjects.waiting.explainer import explain_waits

    return explain_waits(tables, unplaced, actors, demands)
