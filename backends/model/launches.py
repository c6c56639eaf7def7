"""What an autoscaler tells of machines that are not nodes yet. Several adapters produce these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple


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


@dataclass
class Life:
    """One instance from its request on, as the states that it went through."""

    instance_id: str
    node_type: str | None
    steps: list[tuple[str, float]] = field(default_factory=list)
    node_id: str | None = None
    cloud_id: str | None = None
    detail: str | None = None

    @property
    def state(self) -> str:
        return self.steps[-1][0]

    @property
    def since(self) -> float:
        return self.steps[-1][1]

    @property
    def ended(self) -> bool:
        return self.state in ("terminated", "failed")

    def enter(self, state: str, time: float) -> None:
        """Time never runs backwards in a life, though its sources' clocks may differ."""
        if not self.steps:
            self.steps.append((state, time))
        elif state != self.state and not self.ended:
            self.steps.append((state, max(time, self.since)))


class Lives(dict[str, Life]):
    """Lives by instance id. Old ended ones are dropped, and only counted from then on."""

    KEEP = {"failed": 20, "terminated": 200}
    """For each node type."""

    def __init__(self) -> None:
        super().__init__()
        self.dropped: dict[tuple[str | None, str], int] = {}
        self.dropped_nodes: set[str] = set()

    def trim(self) -> None:
        seen: dict[tuple[str | None, str], int] = {}
        for life in sorted((x for x in self.values() if x.ended), key=lambda x: -x.since):
            kind = life.node_type, life.state
            seen[kind] = seen.get(kind, 0) + 1
            if seen[kind] > self.KEEP[life.state]:
                del self[life.instance_id]
                self.dropped[kind] = self.dropped.get(kind, 0) + 1
                if life.node_id:
                    self.dropped_nodes.add(life.node_id)

    def fork(self) -> "Lives":
        """A copy whose lives can be altered without touching these."""
        other = Lives()
        other.update({key: replace(x, steps=list(x.steps)) for key, x in self.items()})
        other.dropped, other.dropped_nodes = dict(self.dropped), set(self.dropped_nodes)
        return other
