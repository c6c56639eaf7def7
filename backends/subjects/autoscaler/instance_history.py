"""The states that each instance has gone through.

An instance is a machine that the autoscaler has requested. It becomes a node when Ray starts on it.
"""

from collections import Counter
from dataclasses import dataclass, field, replace


@dataclass
class InstanceHistory:
    """One instance. `steps` has each of its states, with the time when that state began."""

    instance_id: str
    node_type: str | None
    steps: list[tuple[str, float]] = field(default_factory=list)
    node_id: str | None = None
    cloud_id: str | None = None
    detail: str | None = None
    requested_at: float | None = None
    """When the autoscaler decided to launch the instance. None if no such decision was seen."""
    cause: str | None = None
    """Why the instance was launched, if that is known without looking at the waiting work."""
    draining: bool = False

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
        """Add a state. Its time is never before the last state's, even if two clocks differ."""
        if not self.steps:
            self.steps.append((state, time))
        elif state != self.state and not self.ended:
            self.steps.append((state, max(time, self.since)))


class InstanceHistories(dict[str, InstanceHistory]):
    """Histories by instance id. Old instances that have ended are dropped and only counted."""

    KEEP = {"failed": 20, "terminated": 200}
    """How many instances in each of these states are kept for each node type."""
    MAX_DROPPED_NODES = 5000
    """By default Ray lists the latest 1,000 dead nodes, so older ids do not come up again."""

    def __init__(self) -> None:
        super().__init__()
        self.dropped: Counter[tuple[str | None, str]] = Counter()
        self.dropped_nodes: dict[str, None] = {}
        """The ids of dropped nodes, oldest first. Ray may still list them, and they stay out."""

    def trim(self) -> None:
        seen: Counter[tuple[str | None, str]] = Counter()
        for instance in sorted((x for x in self.values() if x.ended), key=lambda x: -x.since):
            kind = instance.node_type, instance.state
            seen[kind] += 1
            if seen[kind] > self.KEEP[instance.state]:
                del self[instance.instance_id]
                self.dropped[kind] += 1
                if instance.node_id:
                    self.dropped_nodes[instance.node_id] = None
        for node_id in list(self.dropped_nodes)[: -self.MAX_DROPPED_NODES]:
            del self.dropped_nodes[node_id]

    def deep_copy(self) -> "InstanceHistories":
        """A copy whose histories can be changed without affecting these."""
        other = InstanceHistories()
        other.update({key: replace(x, steps=list(x.steps)) for key, x in self.items()})
        other.dropped, other.dropped_nodes = self.dropped.copy(), dict(self.dropped_nodes)
        return other
