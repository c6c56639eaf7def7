"""Turns one reading after another into a ledger. A live cluster and a recording both use it."""

import copy
from collections import deque
from typing import NamedTuple

from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.autoscaler.schema import NodeType
from ipyray.backends.subjects.costs.following import Follower, Values, put, source_of
from ipyray.backends.subjects.costs.ledger import Account, Ledger
from ipyray.backends.subjects.costs.nodes import NodeTracker
from ipyray.backends.subjects.costs.schema import NO_RATES, Rates
from ipyray.backends.subjects.costs.sharing import NodeState, Owner, has_other_claims, shares
from ipyray.backends.subjects.costs.tasks import TaskTracker
from ipyray.backends.subjects.jobs.schema import Job

MAX_LATENESS = 15.0
"""Seconds, on top of two intervals, after which the time between two readings was not watched."""
TASK_DELAY = 2.5
"""Seconds. A reading is counted once the tasks have been read this much later than the nodes."""
MAX_DELAY = 120.0
"""Seconds after which a reading is counted in any case."""
MAX_TASK_AGE = 10.0
"""An older list of tasks than this does not tell who holds what."""

TIMED = "node_resources", "tasks"
"""The tables whose time of reading matters."""

_Shares = tuple[tuple[Owner, str | None, Rates], ...]
"""The parts of one node, each with its owner and the node's type."""


class _Sample(NamedTuple):
    time: float
    read_at: float
    """When the nodes' amounts were read."""
    changes: dict[str, NodeState | None]


class Meter:
    """What a reading shows counts until the next one, if both are current and no gap parts them."""

    def __init__(self, interval: float) -> None:
        self.ledger = Ledger()
        self.longest_step = MAX_LATENESS + 2 * interval
        self._session: _Session | None = None
        self._last_good: float | None = None
        """The time of the last reading, if it was current."""

    def add(self, tables: Tables, time: float) -> None:
        """Times must rise."""
        cluster, source = tables.cluster, source_of(tables, "node_resources")
        read_at = source[0] if source and not source[1] and not cluster.problem else None
        session, last = self._session, self._last_good
        is_same = session is not None and session.name == cluster.session
        if session and last and not (read_at and is_same and time - last <= self.longest_step):
            session.count(everything=True)
            self.ledger.stop_watching(last)
        self.ledger.extend(time)
        if read_at:
            if session is None or not is_same:
                session = self._session = _Session(cluster.session, self.ledger)
            session.add(tables, time, read_at)
        self._last_good = time if read_at else None

    def recover(self, time: float) -> None:
        """Start afresh after `add` has failed. What it had not counted becomes unwatched time."""
        self.ledger.extend(time)
        if self._session and self.ledger.is_watching:
            self.ledger.stop_watching(self._session.counted_at)
        self._session = self._last_good = None

    def so_far(self) -> Ledger:
        """A copy that counts the last readings too, with what is known of their tasks by now."""
        ledger = self.ledger.copy()
        if self._session:
            self._session.count_rest_into(ledger)
        return ledger

    @property
    def counted_until(self) -> float | None:
        """None if the readings that are not counted yet show no change."""
        return self._session.counted_until() if self._session else None


class _Session:
    """Ray uses the same job ids again after a restart, so nothing is carried over."""

    def __init__(self, name: str | None, ledger: Ledger) -> None:
        self.name, self._ledger = name, ledger
        self.counted_at = 0.0
        self._nodes, self._tasks = NodeTracker(), TaskTracker()
        self._follow = Follower()
        self._submitted: dict[str, Values] = {}
        self._waiting: deque[_Sample] = deque()
        self._tasks_read_at: float | None = None
        self._knows_tasks = False
        self._states: dict[str, NodeState] = {}
        self._before: dict[str, NodeState] = {}
        """The earlier state of the nodes whose claims changed in the last counted reading."""
        self._shares: dict[str, _Shares] = {}
        self._rates: dict[Account, Rates] = {}

    def add(self, tables: Tables, time: float, read_at: float) -> None:
        lists = (source_of(tables, name) for name in ("actors", "placement_groups"))
        changes = self._nodes.changes(tables, lists_are_current=not any(x and x[1] for x in lists))
        self._waiting.append(_Sample(time, read_at, changes))
        tasks = source_of(tables, "tasks")
        self._tasks_read_at = (tasks[0] or 0) if tasks else None
        self._note_jobs(tables)
        self._tasks.add(tables, time)
        types = (key[0] for key, _ in self._follow.changes(tables, NodeType))
        self._ledger.node_types.update(filter(None, types))  # a plain ray.init() names no type
        self.count()

    def _note_jobs(self, tables: Tables) -> None:
        for job in (job for _, job in self._follow.changes(tables, Job) if job):
            job_id, _, _, submission_id, start, end = job
            self._ledger.name_job(self.name, job_id, job[:3])
            if end:
                self._tasks.end_job(job_id, end)
            # A submitted job goes by its submission id, until it has a driver.
            known_id, *_, known_start, _ = self._submitted.get(submission_id, job)
            if submission_id and (known_id == submission_id or (known_start or 0) <= (start or 0)):
                self._submitted[submission_id] = job
        for submission_id, actor_id in self._nodes.supervisors.items():
            if submitted := self._submitted.get(submission_id):
                self._ledger.name_job(self.name, actor_id, submitted[:3])

    def counted_until(self) -> float | None:
        is_behind = any(
            x.read_at - (self._tasks_read_at or 0) > MAX_TASK_AGE for x in self._waiting
        )
        has_news = self._tasks.has_news or any(x.changes for x in self._waiting)
        if is_behind or has_news or self._before or not self._ledger.is_watching:
            return self._waiting[0].time if self._waiting else None
        return None

    def count(self, *, everything: bool = False) -> None:
        waiting, tasks_at = self._waiting, self._tasks_read_at
        while waiting and (
            everything
            or tasks_at is None
            or tasks_at - waiting[0].read_at >= TASK_DELAY
            or waiting[-1].time - waiting[0].time > MAX_DELAY
        ):
            self._count(waiting.popleft())

    def count_rest_into(self, ledger: Ledger) -> None:
        """This session stays as it is, since later readings may tell more of those tasks."""
        rest = copy.copy(self)
        vars(rest).update({name: copy.copy(x) for name, x in vars(self).items()})
        rest._ledger, rest._tasks = ledger, self._tasks.copy()
        rest.count(everything=True)

    def _count(self, sample: _Sample) -> None:
        self.counted_at = sample.time
        nodes = self._tasks.move_to(sample.read_at) | sample.changes.keys() | self._before.keys()
        self._before = {}
        for node_id, state in sample.changes.items():
            if state and (was := self._states.get(node_id)) and has_other_claims(was, state):
                self._before[node_id] = was
            put(self._states, node_id, state)
        knows_tasks = sample.read_at - (self._tasks_read_at or 0) <= MAX_TASK_AGE
        if knows_tasks != self._knows_tasks:
            self._knows_tasks, nodes = knows_tasks, nodes | self._states.keys()
        changed: dict[Account, list[float]] = {}
        for node_id in sorted(nodes):
            old, new = self._shares.get(node_id, ()), self._shares_of(node_id)
            if put(self._shares, node_id, new or None):
                for sign, parts in ((-1, old), (1, new)):
                    for owner, node_type, rates in parts:
                        account = Account(self.name, owner, node_type)
                        sums = changed.get(account) or self._rates.get(account, NO_RATES)
                        changed[account] = [x + sign * y for x, y in zip(sums, rates, strict=True)]
        for account, sums in changed.items():
            rates = tuple([round(x, 9) + 0.0 for x in sums])
            put(self._rates, account, rates if max(rates) > 1e-6 else None)
        self._ledger.watch(sample.time, self._rates, changed)

    def _shares_of(self, node_id: str) -> _Shares:
        if (state := self._states.get(node_id)) is None:
            return ()
        of_tasks = self._tasks.claims(node_id) if self._knows_tasks else ()
        parts = shares(state, of_tasks, self._before.get(node_id))
        return tuple([(owner, state[0], (*x[:-1], round(x[-1], 9))) for owner, x in parts])
