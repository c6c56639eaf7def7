"""Memory"""

from typing import Annotated

from ipyray.backends.core.columns import MEASURED, Code, Id, JobId, TextKind, Time
from ipyray.backends.core.row import Row, table

SPILL_WINDOW = 30.0
"""The seconds over which the rate of spilling is averaged."""
DEFAULT_THRESHOLD = 0.95
"""The share of a node's memory at which Ray kills a worker, unless it is configured otherwise."""


@table("processes", key=("node_id", "pid"))
class Process(Row):
    """The five processes that use the most memory on each node, of those that Ray reports.

    They need Ray's dashboard. On a large cluster only the [fullest nodes](memory.md#processes) are
    read, and `sources` then says so.
    """

    node_id: Id
    pid: int
    kind: Code | None = None
    """`actor`, `task`, `idle` (a worker between tasks), `driver`, or `ray` for Ray's own."""
    name: Annotated[str, TextKind("name", may_hold_secrets=True)] | None = None
    """The name of the actor or else its class, of the task's function, or of the driver's job."""
    job_id: JobId | None = None
    actor_id: Id | None = None
    memory_used: Annotated[int, MEASURED]
    """Its resident memory, which includes the stored objects that it has read. It is kept until it
    has changed by 5%."""
    cpu_percent: Annotated[float | None, MEASURED] = None
    """One core is 100. It is kept until it has changed by 5 points, or by a tenth."""


@table(
    "spilling",
    key=("node_id",),
    history=("bytes_per_second",),
    zero_when_absent=True,
    chart=True,
)
class Spilling(Row):
    """The nodes whose object stores have spilled in the last 30 s."""

    node_id: Id
    bytes_per_second: Annotated[int, MEASURED]
    """The mean over those 30 s, as in `nodes.object_store_spill_rate`."""
    since: Time
    """When ipyray first saw this spell of spilling."""


@table("memory_pressure", key=("node_id",), frame=False)
class MemoryPressure(Row):
    """A node whose use of memory is near the threshold at which Ray kills a worker."""

    node_id: Id
    since: Time
