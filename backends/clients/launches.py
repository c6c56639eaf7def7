"""What an autoscaler reports about machines that are not nodes yet."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.limits import MAX_FAILED_LAUNCHES, MAX_PENDING_LAUNCHES

MIN_WORKERS = "min_workers"
"""The cause of a launch that brings a type up to its minimum."""


class LaunchFailure(NamedTuple):
    node_type: str
    time: float
    reason: str | None


@dataclass(frozen=True)
class Launches:
    pending: Mapping[str, int] = field(default_factory=dict)
    """A count for each node type."""
    failures: Sequence[LaunchFailure] = ()


def checked_launches(
    pending: Mapping[str, int], failures: Iterable[LaunchFailure] = ()
) -> Launches:
    """Each launch becomes a row, so the counts are limited."""
    counts = {str(name): min(int(x), MAX_PENDING_LAUNCHES) for name, x in pending.items()}
    first = itertools.islice(failures, MAX_FAILED_LAUNCHES)
    dated = (x for x in first if 0 <= x.time <= MAX_TIME)
    return Launches(counts, [x._replace(node_type=str(x.node_type)) for x in dated])


@dataclass(frozen=True)
class TypeSpec:
    min_nodes: int | None
    max_nodes: int | None
    resources: Mapping[str, float]
    labels: Mapping[str, str] = field(default_factory=dict)
    resized_at: float = 0
    """When its resources were last changed. Older nodes do not show what a new one will have."""
