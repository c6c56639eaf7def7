"""Keeps track of each node's amounts, and of the bundles and actors that hold them."""

from collections import defaultdict
from typing import Any

from ipyray.backends.core.row import Key
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.costs.following import Follower, Values, put
from ipyray.backends.subjects.costs.sharing import COUNTED, UNKNOWN, Claims, NodeState, Owner
from ipyray.backends.subjects.jobs.holdings import SUPERVISOR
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
        self._bundles, self._actors = _Placed(), _Placed()
        self._gpus = _Placed()
        """Those whose load is measured, each with whether it is held and idle."""
        self._claims: dict[str, tuple[Claims, dict[Owner, float], bool]] = {}
        self._lists_are_current = True

    def changes(self, tables: Tables, *, lists_are_current: bool) -> dict[str, NodeState | None]:
        """The nodes that have changed, by id. One that is gone has None."""
        changed = self._nodes_with_new_claims(tables)
        if lists_are_current != self._lists_are_current:
            self._lists_are_current = lists_are_current
            changed.update(self._amounts)
        for node_id in changed:
            self._claims.pop(node_id, None)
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
            living = row if row and row[0] and row[1] != "DEAD" else None
            self._note_supervisor(key[0], living, self._actors.rows.get(key))
            nodes.update(self._actors.set(key, living))
        for row_type, placed in ((BundleResource, self._bundles), (ActorResource, self._actors)):
            for key, row in follow.changes(tables, row_type, lambda key: key[-1] in COUNTED):
                if put(self._sizes, key, row):
                    nodes.update(placed.node_of(key[:-1]))
        for key, row in follow.changes(tables, Device, lambda key: key[1] == "GPU"):
            is_measured = row is not None and row[0] is not None
            gpu = (key[0], row[1] is not None) if row and is_measured else None
            nodes.update(self._gpus.set(key, gpu))
        return nodes

    def _note_supervisor(self, actor_id: str, row: Values | None, was: Values | None) -> None:
        name = (row or was or (None,) * 3)[2] or ""
        if name.startswith(SUPERVISOR):
            submission_id = name.removeprefix(SUPERVISOR)
            if row or self.supervisors.get(submission_id) == actor_id:
                put(self.supervisors, submission_id, actor_id if row else None)

    def _state(self, node_id: str) -> NodeState | None:
        if not self._amounts[node_id]:
            del self._amounts[node_id]
            self._claims.pop(node_id, None)
            return None
        if node_id not in self._claims:
            self._claims[node_id] = self._claims_on(node_id)
        amounts = {name: x for name, x in self._amounts[node_id].items() if x}
        return NodeState(self._types.get(node_id), amounts, *self._claims[node_id])

    def _claims_on(self, node_id: str) -> tuple[Claims, dict[Owner, float], bool]:
        claims: dict[str, dict[Owner, float]] = defaultdict(lambda: defaultdict(float))
        idle: dict[Owner, float] = defaultdict(float)
        gpus = {key[2]: is_idle for key, (_, is_idle) in self._gpus.on(node_id)}
        borrowing = set()
        for (actor_id,), row in self._actors.on(node_id):
            _, _, name, job_id, pool, group_id, gpu_ids, borrows = row
            job = actor_id if (name or "").startswith(SUPERVISOR) else job_id
            owner = self._owner_of(group_id) if group_id else _owner(job, pool)
            if borrows:
                borrowing.add(group_id)
            for resource in () if group_id else COUNTED:
                if size := self._sizes.get((actor_id, resource)):
                    claims[resource][owner] += size[1]
            if gpus and gpu_ids and (size := self._sizes.get((actor_id, "GPU"))):
                idle[owner] += size[1] * sum(gpus.get(x, False) for x in gpu_ids) / len(gpu_ids)
        for key, (_, occupied) in self._bundles.on(node_id):
            owner = self._owner_of(key[0])
            for resource in COUNTED:
                if size := self._sizes.get((*key, resource)):
                    claims[resource][owner] += size[0]
            total, used = self._sizes.get((*key, "GPU"), (0, None))
            # Such workers use more of a GPU than they ask Ray for.
            takes_more = key[0] in borrowing or self._groups.get(key[:1], [None])[-1] in _SHARING
            if used is not None and not (takes_more and (occupied or used)):
                idle[owner] += max(0, total - used)
        return (claims, idle, bool(gpus)) if self._lists_are_current else ({}, {}, bool(gpus))

    def _owner_of(self, group_id: str) -> Owner:
        job_id, pool, name, _ = self._groups.get((group_id,), (None,) * 4)
        return _owner(job_id, pool or name)


def _owner(job: str | None, pool: str | None) -> Owner:
    return Owner("known", job, pool) if job or pool else UNKNOWN


def _is_capacity(key: Key) -> bool:
    return key[1] in COUNTED or key[1] == "memory"
