"""The life of every instance: from autoscaler v2's log if there is one, else from watching."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping

from ipyray.backends.model.launches import Launches, LaunchFailure, Life, Lives
from ipyray.backends.model.records import NodeRecord

REPORT_LAG = 12.0
"""Seconds by which an autoscaler's report and the list of nodes may disagree."""


def join_log(logged: Lives, nodes: Iterable[NodeRecord]) -> Lives:
    """The log's lives, brought up to date with the GCS, which learns of nodes first."""
    lives = logged.fork()
    by_node = {life.node_id: life for life in lives.values() if life.node_id}
    unjoined = [life for life in lives.values() if not life.node_id and not life.ended]
    for node in nodes:
        if node.node_id in lives.dropped_nodes:
            continue
        life = by_node.get(node.node_id)
        if life is None and node.alive:
            life = _claim(unjoined, node)
        if life is None:
            life = lives[node.node_id] = Life(node.node_id, node.node_type)
        life.node_id = node.node_id
        if not life.steps or life.state == "pending":
            life.enter("running", node.start_time)
        if node.end_time is not None and life.state == "running":
            known = life.instance_id != node.node_id  # then the autoscaler has yet to clear it up
            life.detail = life.detail or node.death
            life.enter("terminating" if known else "terminated", node.end_time)
    return lives


def _claim(unjoined: list[Life], node: NodeRecord) -> Life | None:
    """The life with this node's machine; else, until the log catches up, one of its type."""
    exact = (life for life in unjoined if life.cloud_id and life.cloud_id == node.cloud_id)
    alike = (
        life
        for life in unjoined
        if life.node_type == node.node_type and not (life.cloud_id and node.cloud_id)
    )
    life = next(itertools.chain(exact, alike), None)
    if life is not None:
        unjoined.remove(life)
    return life


class WatchedLives:
    """Lives pieced together from counts. A node is taken for the oldest launch of its type."""

    def __init__(self) -> None:
        self.lives = Lives()
        self._numbers = itertools.count(1)
        self._reported: Mapping[str, int] = {}
        self._arrivals: dict[str, list[float]] = defaultdict(list)
        """When nodes came that the report may still list as launching."""
        self._unlisted: dict[str, float] = {}
        """Since when a launch has been missing from the report, with no node to show for it."""
        self._last_failure: dict[str, float] = {}

    def update(
        self, nodes: Iterable[NodeRecord], draining: Collection[str], launches: Launches, now: float
    ) -> Lives:
        self._note_nodes(nodes, draining, now)
        self._note_failures(launches.failures)
        self._note_launches(launches.pending, now)
        self.lives.trim()
        return self.lives

    def _launching(self, node_type: str | None) -> list[Life]:
        return [x for x in self.lives.values() if (x.node_type, x.state) == (node_type, "pending")]

    def _note_nodes(
        self, nodes: Iterable[NodeRecord], draining: Collection[str], now: float
    ) -> None:
        by_node = {life.node_id: life for life in self.lives.values() if life.node_id}
        for node in nodes:
            if node.node_id in self.lives.dropped_nodes:
                continue
            life = by_node.get(node.node_id)
            if life is None:
                launching = self._launching(node.node_type) if self._reported else []
                life = launching[0] if launching else Life(node.node_id, node.node_type)
                if node.node_type and 0 < len(launching) <= self._reported.get(node.node_type, 0):
                    self._arrivals[node.node_type].append(now)
                life.node_id = node.node_id
                life.enter("running", node.start_time)
                self.lives[life.instance_id] = life
            life.node_type = node.node_type or life.node_type
            if not node.alive:
                life.detail = node.death
                life.enter("terminated", node.end_time or now)
            elif node.node_id in draining:
                life.enter("terminating", now)

    def _note_failures(self, failures: Iterable[LaunchFailure]) -> None:
        new = [f for f in failures if f.time > self._last_failure.get(f.node_type, 0)]
        for failure in sorted(new, key=lambda failure: failure.time):
            self._last_failure[failure.node_type] = failure.time
            earlier = [x for x in self._launching(failure.node_type) if x.since <= failure.time + 1]
            life = earlier[-1] if earlier else self._new(failure.node_type)
            life.detail = failure.reason
            life.enter("failed", failure.time)

    def _note_launches(self, reported: Mapping[str, int], now: float) -> None:
        launching = Counter(x.node_type for x in self.lives.values() if x.state == "pending")
        unlisted = {}
        for node_type in {*reported, *filter(None, launching)}:
            count = reported.get(node_type, 0)
            fall = max(0, self._reported.get(node_type, 0) - count)
            arrivals = [t for t in self._arrivals[node_type][fall:] if now - t < REPORT_LAG]
            self._arrivals[node_type] = arrivals
            wanted = max(0, count - len(arrivals))
            for _ in range(wanted - launching[node_type]):
                self._new(node_type).enter("pending", now)
            for life in self._launching(node_type)[wanted:]:
                since = unlisted[life.instance_id] = self._unlisted.get(life.instance_id, now)
                if now - since > REPORT_LAG:
                    del self.lives[life.instance_id]  # what became of it is unknown
        self._unlisted = unlisted
        self._reported = {name: reported.get(name, 0) for name in {*reported, *self._reported}}

    def _new(self, node_type: str) -> Life:
        life = Life(f"launch-{next(self._numbers)}", node_type)
        self.lives[life.instance_id] = life
        return life
