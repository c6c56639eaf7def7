"""Details that the list of nodes does not have: a node's object store, and why it drains."""

from typing import NamedTuple


class StoreSample(NamedTuple):
    used: int
    spilled: int | None
    """Bytes since the node started. The figure does not fall when spilled objects are deleted."""


class Drain(NamedTuple):
    kind: str | None = None
    """Ray's `DrainNodeReason` without its prefix, such as `PREEMPTION`."""
    message: str | None = None
    """The words of whoever asked for the drain."""
    deadline: float | None = None
