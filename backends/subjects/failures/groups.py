"""Counts like failures together, in bounded memory."""

import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from ipyray.backends.clients.deaths import Death
from ipyray.backends.core.recent import RecentDict
from ipyray.backends.core.row import Key
from ipyray.backends.subjects.failures.incidents import Incident
from ipyray.backends.subjects.failures.schema import FailureGroup

MAX_GROUPS = 500
"""Beyond this many, the groups that have been quiet longest are merged, by kind and cause."""
MAX_TIMES = 100
MAX_FOLLOWED = 100_000
"""So many of the tasks and actors that failed last are followed, to see whether they recover."""
RECOVERED, RETRYING, LOST = "recovered", "retrying", "lost"


@dataclass(eq=False)
class _Group:
    latest: Incident
    count: int = 0
    first_time: float | None = None
    times: list[float] = field(default_factory=list)
    """The latest ones, as a heap."""
    node_ids: set[str] = field(default_factory=set)
    fates: Counter[str] = field(default_factory=Counter)
    has_retries: bool = False
    merged_into: "_Group | None" = None

    def add(self, incident: Incident, count: int, times: Iterable[float]) -> None:
        if (incident.time or 0) >= (self.latest.time or 0):
            self.latest = incident
        self.count += count
        self.node_ids |= {incident.node_id} if incident.node_id else set()
        for time in times:
            self.first_time = min(time, self.first_time or time)
            (heapq.heappush if len(self.times) < MAX_TIMES else heapq.heappushpop)(self.times, time)


_Standing = tuple[str, tuple[_Group, ...]]
"""How a task or an actor stands, and the groups that it is in."""
_NO_INCIDENT = Incident("", None, None, Death("unknown"), None)


class FailureGroups:
    def __init__(self) -> None:
        self._groups: dict[str, _Group] = {}
        self._merged: dict[str, _Group] = {}
        self._followed = RecentDict[int, _Standing](MAX_FOLLOWED)
        """By the hash of a task's or an actor's id."""
        self._retrying: dict[int, _Standing] = {}
        """The same for those that are being retried, which must not be forgotten."""
        self._changed: set[_Group] = set()
        self._rows: dict[Key, FailureGroup] = {}

    def add(self, incident: Incident) -> None:
        """Its task or actor counts as lost, until `note_fate` says otherwise."""
        group = self._groups.setdefault(incident.failure_id, _Group(incident))
        group.add(incident, incident.count, [incident.time] if incident.time else [])
        fate, groups = self._standing(incident.subject_id) or (LOST, ())
        if group not in groups:
            group.fates[fate] += 1
            self._follow(incident.subject_id, fate, (*groups, group))
        self._changed.add(group)
        if len(self._groups) > MAX_GROUPS:
            self._merge_oldest()

    def note_fate(self, subject_id: str, fate: str, *, was_retried: bool) -> None:
        was, groups = self._standing(subject_id) or (fate, ())
        if was != fate:
            self._follow(subject_id, fate, groups)
        for group in (x.merged_into or x for x in groups):
            if was != fate or was_retried > group.has_retries:
                group.fates[was] -= 1
                group.fates[fate] += 1
                group.has_retries |= was_retried
                self._changed.add(group)

    def _standing(self, subject_id: str) -> _Standing | None:
        return self._retrying.get(hash(subject_id)) or self._followed.get(hash(subject_id))

    def _follow(self, subject_id: str, fate: str, groups: tuple[_Group, ...]) -> None:
        if fate == RETRYING:
            self._retrying[hash(subject_id)] = fate, groups
        else:
            self._retrying.pop(hash(subject_id), None)
            self._followed.put(hash(subject_id), (fate, groups))

    def rows(self) -> dict[Key, FailureGroup]:
        """It is the same object for as long as nothing changes."""
        if changed := self._changed:
            self._changed, old = set(), self._rows
            self._rows = {
                (key,): _row(key, x, is_merged=key in self._merged) if x in changed else old[key,]
                for key, x in (self._groups | self._merged).items()
            }
        return self._rows

    def _merge_oldest(self) -> None:
        groups = self._groups
        for key in heapq.nsmallest(MAX_GROUPS // 10, groups, lambda x: groups[x].latest.time or 0):
            old = groups.pop(key)
            name = f"other:{old.latest.kind}:{old.latest.death.cause}"
            old.merged_into = merged = self._merged.setdefault(name, _Group(old.latest))
            merged.add(old.latest, old.count, old.times)
            merged.first_time = min(filter(None, (merged.first_time, old.first_time)), default=None)
            merged.fates.update(old.fates)
            self._changed.add(merged)
            merged.has_retries |= old.has_retries
            # It is kept only as a link, from the tasks that were in it.
            old.latest, old.times, old.node_ids = _NO_INCIDENT, [], set()


def _row(failure_id: str, group: _Group, *, is_merged: bool) -> FailureGroup:
    latest, times = group.latest, tuple(sorted(group.times))
    row = FailureGroup(
        failure_id=failure_id,
        kind=latest.kind,
        name=None,
        cause=latest.death.cause,
        count=group.count,
        num_recovered=group.fates[RECOVERED],
        num_retrying=group.fates[RETRYING],
        num_lost=group.fates[LOST],
        has_retries=group.has_retries,
        first_time=group.first_time,
        last_time=times[-1] if times else None,
        times=times,
    )
    if is_merged:
        return row
    copied = (
        "name job_id error_type caused_by managed_by run_id task_id attempt actor_id node_id pid"
    )
    values = {name: getattr(latest, name) for name in copied.split()}
    return row.replace(**values, num_nodes=len(group.node_ids), text=latest.death.text or None)
