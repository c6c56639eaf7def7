"""What an autoscaler reports about machines that are not nodes yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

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


@dataclass(frozen=True)
class TypeSpec:
    min_nodes: int | None
    max_nodes: int | None
    resources: Mapping[str, float]
    labels: Mapping[str, str] = field(default_factory=dict)
    resized_at: float = 0
    """When its resources were last changed. Older nodes do not show what a new one will have."""
