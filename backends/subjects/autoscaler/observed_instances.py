"""Builds the history of each instance.

`join_log` uses the log of autoscaler v2. Without that log, `ObservedInstances` deduces the
histories by comparing successive readings.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping

from ipyray.backends.clients.launches import MIN_WORKERS, Launches, LaunchFailure
from ipyray.backends.clients.records import NodeRecord
from ipyray.backends.subjects.autoscaler.instance_history import InstanceHistories, InstanceHistory

REPORT_LAG = 12.0
"""Seconds by which an autoscaler's report and the list of nodes may disagree."""
_ACTIVE_STATES = "pending", "running"


def join_log(logged: InstanceHistories, nodes: Iterable[NodeRecord]) -> InstanceHistories:
    """The histories from the log, updated from the GCS, which learns about nodes sooner."""
    instances = logged.deep_copy()
    by_node = {instance.node_id: instance for instance in instances.values() if instance.node_id}
    without_node = [
        instance for instance in instances.values() if not instance.node_id and not instance.ended
    ]
    for node in nodes:
        if node.node_id in instances.dropped_nodes:
            continue
        instance = by_node.get(node.node_id)
        if instance is None and node.alive:
            instance = _take_launch_of(without_node, node)
        if instance is None:
            instance = instances[node.node_id] = InstanceHistory(node.node_id, node.node_type)
        instance.node_id = node.node_id
        if not instance.steps or instance.state == "pending":
            instance.enter("running", node.start_time)
        if node.end_time is not None and instance.state == "running":
            # If the autoscaler knows the instance, it still has to terminate the machine.
            known = instance.instance_id != node.node_id
            instance.detail = instance.detail or node.death
            instance.enter("terminating" if known else "terminated", node.end_time)
    return instances


def _take_launch_of(
    without_node: list[InstanceHistory], node: NodeRecord
) -> InstanceHistory | None:
    """Remove and return the launch that became this node.

    Prefer the launch with the node's cloud id. Until the log has that id, any launch of the same
    type will do.
    """
    same_machine = (
        instance
        for instance in without_node
        if instance.cloud_id and instance.cloud_id == node.cloud_id
    )
    same_type = (
        instance
        for instance in without_node
        if instance.node_type == node.node_type and not (instance.cloud_id and node.cloud_id)
    )
    instance = next(itertools.chain(same_machine, same_type), None)
    if instance is not None:
        without_node.remove(instance)
    return instance


class ObservedInstances:
    """Deduces histories from counts. A new node is matched to the oldest launch of its type."""

    def __init__(self) -> None:
        self.instances = InstanceHistories()
        self._numbers = itertools.count(1)
        self._reported: Mapping[str, int] = {}
        self._arrivals: dict[str, list[float]] = defaultdict(list)
        """By type, the arrival times of nodes that the report may still list as launching."""
        self._unlisted: dict[str, float] = {}
        """By instance id, when a launch vanished from the report without becoming a node."""
        self._last_failure: dict[str, float] = {}
        self._is_first_reading = True

    def update(
        self,
        nodes: Iterable[NodeRecord],
        draining: Collection[str],
        launches: Launches,
        now: float,
        minimums: Mapping[str, int] | None = None,
    ) -> InstanceHistories:
        """`minimums` has each type's minimum number of nodes, where that is known."""
        known = set(self.instances)
        self._apply_nodes(nodes, draining, now)
        self._apply_failures(launches.failures)
        self._apply_launches(launches.pending, now)
        self._set_causes(
            [x for key, x in self.instances.items() if key not in known], minimums or {}
        )
        self.instances.trim()
        self._is_first_reading = False
        return self.instances

    def _set_causes(self, new: list[InstanceHistory], minimums: Mapping[str, int]) -> None:
        """Mark the launches that fill a type's minimum, which the autoscaler always does first."""
        launches = [instance for instance in new if instance.node_id is None]
        if not launches:
            return
        counts = Counter(x.node_type for x in self.instances.values() if x.state in _ACTIVE_STATES)
        counts.subtract(x.node_type for x in launches if x.state in _ACTIVE_STATES)
        for instance in launches:
            pending = instance.state == "pending"
            # At the first reading, a launch may have been under way for any length of time.
            instance.requested_at = (
                None if self._is_first_reading and pending else instance.steps[0][1]
            )
            is_old = self._is_first_reading and not pending
            if not is_old and counts[instance.node_type] < minimums.get(
                instance.node_type or "", 0
            ):
                instance.cause = MIN_WORKERS
            counts[instance.node_type] += int(pending)

    def _launching(self, node_type: str | None) -> list[InstanceHistory]:
        return [
            x for x in self.instances.values() if (x.node_type, x.state) == (node_type, "pending")
        ]

    def _apply_nodes(
        self, nodes: Iterable[NodeRecord], draining: Collection[str], now: float
    ) -> None:
        by_node = {
            instance.node_id: instance for instance in self.instances.values() if instance.node_id
        }
        for node in nodes:
            if node.node_id in self.instances.dropped_nodes:
                continue
            instance = by_node.get(node.node_id)
            if instance is None:
                launching = self._launching(node.node_type) if self._reported else []
                instance = (
                    launching[0] if launching else InstanceHistory(node.node_id, node.node_type)
                )
                if node.node_type and 0 < len(launching) <= self._reported.get(node.node_type, 0):
                    self._arrivals[node.node_type].append(now)
                instance.node_id = node.node_id
                instance.enter("running", node.start_time)
                self.instances[instance.instance_id] = instance
            instance.node_type = node.node_type or instance.node_type
            if not node.alive:
                instance.detail = node.death
                instance.enter("terminated", node.end_time or now)
            elif node.node_id in draining:
                instance.enter("terminating", now)

    def _apply_failures(self, failures: Iterable[LaunchFailure]) -> None:
        new = [f for f in failures if f.time > self._last_failure.get(f.node_type, 0)]
        for failure in sorted(new, key=lambda failure: failure.time):
            self._last_failure[failure.node_type] = failure.time
            earlier = [x for x in self._launching(failure.node_type) if x.since <= failure.time + 1]
            instance = earlier[-1] if earlier else self._new(failure.node_type)
            instance.detail = failure.reason
            instance.enter("failed", failure.time)

    def _apply_launches(self, reported: Mapping[str, int], now: float) -> None:
        launching = Counter(x.node_type for x in self.instances.values() if x.state == "pending")
        unlisted = {}
        for node_type in {*reported, *filter(None, launching)}:
            count = reported.get(node_type, 0)
            decrease = max(0, self._reported.get(node_type, 0) - count)
            arrivals = [t for t in self._arrivals[node_type][decrease:] if now - t < REPORT_LAG]
            self._arrivals[node_type] = arrivals
            wanted = max(0, count - len(arrivals))
            for _ in range(wanted - launching[node_type]):
                self._new(node_type).enter("pending", now)
            for instance in self._launching(node_type)[wanted:]:
                since = unlisted[instance.instance_id] = self._unlisted.get(
                    instance.instance_id, now
                )
                if now - since > REPORT_LAG:
                    del self.instances[instance.instance_id]  # the outcome of the launch is unknown
        self._unlisted = unlisted
        self._reported = {name: reported.get(name, 0) for name in {*reported, *self._reported}}

    def _new(self, node_type: str) -> InstanceHistory:
        instance = InstanceHistory(f"launch-{next(self._numbers)}", node_type)
        self.instances[instance.instance_id] = instance
        return instance
