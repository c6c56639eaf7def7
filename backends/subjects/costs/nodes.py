"""Keeps track of each node's amounts, and of the bundles and actors that hold them."""

from collections import defaultdict
from typing import Any

from ipyray.backends.core.row import Key
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.costs.following import Follower, Values, put
from ipyray.backends.subjects.costs.sharing import COUNTED, UNKNOWN, Holdings, NodeState, Owner
from ipyray.backends.subjects.jobs.schema import submission_of
from ipyray.backends.subjects.placement.device_use import SHARING_FRAMEWORKS
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.resources.schema import Device, Node, NodeResource

_SHARING = SHARING_FRAMEWORKS | {"ipyray"}


class _Placed:
    """Rows by key, and their keys by node. A row's first value is its node."""

    def __init__(self) -> None:
        self.rows: dict[Key, Values] = {}
        self._on: dict[str, dict[Key, None]] = defaultdict(dict)

    def set(self, key: Key, row: Values | None) -> list[str]:
        """Returns the nodes that this changes."""
        was = self.rows.get(key)
        if not put(self.rows, key, row):
            return []
        if was:
            del self._on[was[0]][key]
        if row:
            self._on[row[0]][key] = None
        return [x[0] for x in (was, row) if x]

    def node_of(self, key: Key) -> list[str]:
        return [row[0]] if (row := self.rows.get(key)) else []

    def on(self, node_id: str) -> list[tuple[Key, Values]]:
        return [(key, self.rows[key]) for key in self._on.get(node_id, ())]


class NodeTracker:
    """For one session. The work for a reading depends only on what has changed in it."""

    def __init__(self) -> None:
        self.supervisors: dict[str, str] = {}
        """By submission id, the living actor that holds what a job's entrypoint asked for."""
        self._follow = Follower()
        self._types: dict[str, str] = {}
        self._amounts: dict[str, dict[str, Any]] = defaultdict(dict)
        self._groups: dict[Key, Values] = {}
        self._sizes: dict[Key, Values] = {}
        """The rows of `bundle_resources` and `actor_resources`."""
        self._resources: dict[str, None] = {}
        """The names that those rows have had."""
        self._bundles, self._actors = _Placed(), _Placed()
        self._gpus = _Placed()
        """Those whose load is measured, each with whether it is held and idle."""
        self._holdings: dict[str, Holdings] = {}
        self._lists_are_current = True

    def changes(self, tables: Tables, *, lists_are_current: bool) -> dict[str, NodeState | None]:
        """The nodes that have changed, by id. One that is gone has None."""
        touched, changed = self._nodes_with_new_claims(tables), set[str]()
        if lists_are_current != self._lists_are_current:
            self._lists_are_current = lists_are_current
            touched.update(self._amounts)
        for node_id in touched & self._holdings.keys():
            if put(self._holdings, node_id, self._holdings_on(node_id)):
                changed.add(node_id)
        for (node_id,), row in self._follow.changes(tables, Node):
            if put(self._types, node_id, row and row[0]):
                changed.add(node_id)
        for (node_id, name), row in self._follow.changes(tables, NodeResource, _is_capacity):
            # Memory only tells that a node exists, since it may have no CPUs.
            if put(self._amounts[node_id], name, row and (row if name in COUNTED else ())):
                changed.add(node_id)
        return {node_id: self._state(node_id) for node_id in sorted(changed)}

    def _nodes_with_new_claims(self, tables: Tables) -> set[str]:
        nodes, follow = set[str](), self._follow
        groups = {k for k, x in follow.changes(tables, PlacementGroup) if put(self._groups, k, x)}
        for key, row in follow.changes(tables, Bundle):
            nodes.update(self._bundles.set(key, row if row and row[0] else None))
        if groups:
            nodes.update(row[0] for key, row in self._bundles.rows.items() if key[:1] in groups)
        for key, row in follow.changes(tables, Actor):
            is_alive = row and row[0] and row[1] != "DEAD"
            living = (*row[:-1], *(row[-1] or ())) if row and is_alive else None
            self._note_supervisor(key[0], living, self._actors.rows.get(key))
            nodes.update(self._actors.set(key, living))
        for row_type, placed in ((BundleResource, self._bundles), (ActorResource, self._actors)):
            for key, row in follow.changes(tables, row_type, lambda key: key[-1] in COUNTED):
                if put(self._sizes, key, row):
                    self._resources[key[-1]] = None
                    nodes.update(placed.node_of(key[:-1]))
        for key, row in follow.changes(tables, Device, lambda key: key[1] == "GPU"):
            is_measured = row is not None and row[0] is not None
            gpu = (key[0], row[1] is not None) if row and is_measured else None
            nodes.update(self._gpus.set(key, gpu))
        return nodes

    def _note_supervisor(self, actor_id: str, row: Values | None, was: Values | None) -> None:
        submission_id = submission_of((row or was or (None,) * 3)[2])
        if submission_id is not None and (row or self.supervisors.get(submission_id) == actor_id):
            put(self.supervisors, submission_id, actor_id if row else None)

    def _state(self, node_id: str) -> NodeState | None:
        if not self._amounts[node_id]:
            del self._amounts[node_id]
            self._holdings.pop(node_id, None)
            return None
        if node_id not in self._holdings:
            self._holdings[node_id] = self._holdings_on(node_id)
        known = self._amounts[node_id]
        amounts = [(name, x[0], x[1]) for name in COUNTED if (x := known.get(name)) and x[0] > 0]
        return self._types.get(node_id), tuple(amounts), self._holdings[node_id]

    def _holdings_on(self, node_id: str) -> Holdings:
        claims: dict[tuple[str, Owner], float] = defaultdict(float)
        idle: dict[Owner, float] = defaultdict(float)
        gpus = {key[2]: is_idle for key, (_, is_idle) in self._gpus.on(node_id)}
        if not self._lists_are_current:
            return (), (), bool(gpus)
        borrowing = set()
        for key, row in self._actors.on(node_id):
            _, _, name, job_id, pool, group_id, borrows, *gpu_ids = row
            if borrows:
                borrowing.add(group_id)
            if group_id and not gpus:
                continue
            job = job_id if submission_of(name) is None else key[0]
            owner = self._owner_of(group_id) if group_id else _owner(job, pool)
            for resource, (_, amount) in self._sizes_of(key):
                if not group_id:
                    claims[resource, owner] += amount
                if resource == "GPU" and gpus and gpu_ids:
                    idle[owner] += amount * sum(gpus.get(x, False) for x in gpu_ids) / len(gpu_ids)
        for key, (_, occupied) in self._bundles.on(node_id):
            owner = self._owner_of(key[0])
            for resource, (total, used) in self._sizes_of(key):
                claims[resource, owner] += total
                if resource == "GPU" and used is not None:
                    # Such workers use more of a GPU than they ask Ray for.
                    framework = self._groups.get(key[:1], [None])[-1]
                    takes_more = key[0] in borrowing or framework in _SHARING
                    if not (takes_more and (occupied or used)):
                        idle[owner] += max(0, total - used)
        return tuple(claims.items()), tuple(idle.items()), bool(gpus)

    def _sizes_of(self, key: Key) -> list[tuple[str, Values]]:
        return [(name, x) for name in self._resources if (x := self._sizes.get((*key, name)))]

    def _owner_of(self, group_id: str) -> Owner:
        job_id, pool, name, _ = self._groups.get((group_id,), (None,) * 4)
        return _owner(job_id, pool or name)


def _owner(job: str | None, pool: str | None) -> Owner:
    return ("known", job, pool) if job or pool else UNKNOWN


def _is_capacity(key: Key) -> bool:
    return key[1] in COUNTED or key[1] == "memory"
