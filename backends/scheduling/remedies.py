"""What would make room for a request that waits behind other work.

A fix removes what is abandoned, or else changes a setting. Ending work comes last. Code to end
work is offered only for this notebook's work, and only if no library manages that work.
"""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ipyray.backends.core.text import listing
from ipyray.backends.scheduling import fixes, reshaping
from ipyray.backends.scheduling.blockers import Candidates, fewest_blockers
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.holders import Holding, Owner, owner_id, owner_name
from ipyray.backends.scheduling.libraries import LIBRARIES, lower_to
from ipyray.backends.scheduling.node_limits import higher_limit
from ipyray.backends.scheduling.ownership import Ownership
from ipyray.backends.scheduling.requests import Request
from ipyray.backends.scheduling.search import SearchBudget

_THOROUGH_NODES = 4000
"""The costly fixes are looked for until the nodes, summed over requests, reach this number."""


class Remedy(NamedTuple):
    fix: Fix | None = None
    holders_to_end: Sequence[Holding] = ()
    """Holders without which the request would fit."""


class RemedyFinder:
    def __init__(self, capacity: ClusterCapacity, budget: SearchBudget) -> None:
        self._capacity, self._budget, self._nodes_examined = capacity, budget, 0
        self.ownership = Ownership(capacity.tables)
        self._abandoned = Candidates(capacity, self.ownership.is_abandoned)
        self._managed = Candidates(capacity, self._has_setting)
        self._endable = Candidates(capacity, self.ownership.may_end)
        self._everyone = Candidates(capacity, lambda _: True)

    def _has_setting(self, holding: Holding) -> bool:
        """Whether the user could shrink the holder through a library's setting."""
        owner = holding.owner
        return owner.managed_by in LIBRARIES and not self.ownership.is_someone_elses(owner.job_id)

    def remedy(
        self, request: Request, reason: str, scaling: str | None, *, by_tasks: bool
    ) -> Remedy:
        """`by_tasks` says that the request would fit once the running tasks have finished."""
        capacity, budget, fix = self._capacity, self._budget, None
        self._nodes_examined += max(100, len(capacity.nodes))
        thorough = self._nodes_examined <= _THOROUGH_NODES
        if blockers := self._blockers(request, [self._abandoned], thorough):
            return Remedy(self.advice(blockers), blockers)
        if reason == "fragmented":
            fix = reshaping.loosened(request, capacity.free, budget)
        if not fix and scaling == "at_max_nodes" and thorough:
            fix = higher_limit(request, capacity, capacity.free_with_new_nodes, budget)
        if by_tasks:
            return Remedy(fix)
        blockers = self._blockers(request, [self._managed, self._endable, self._everyone], thorough)
        # Running work is never ended for a problem that a new node might solve.
        nodes_may_help = scaling == "can_launch" or (scaling == "at_max_nodes" and not thorough)
        if blockers and not fix and not nodes_may_help:
            fix = self.advice(blockers)
        return Remedy(fix, blockers)

    def _blockers(self, request: Request, kinds: list[Candidates], thorough: bool) -> list[Holding]:
        """The blockers among the first kind of candidates that can make enough room."""
        blockers = next(filter(None, (x.blockers(request, self._budget) for x in kinds)), [])
        if thorough and len(self._capacity.nodes) <= 500:
            return fewest_blockers(request, self._capacity, blockers)
        return blockers

    def advice(self, blockers: Sequence[Holding]) -> Fix:
        """How to get these holders out of the way: code if all may be ended, else in words."""
        ownership, owners = self.ownership, [x.owner for x in blockers]
        if all(map(ownership.may_end, blockers)):
            working = not all(map(ownership.is_abandoned, blockers))
            return fixes.removing(owners, self._capacity.tables.cluster, working=working)
        steps = "; and ".join(self._steps(owners))
        return Fix(f"To make room, {steps}", removed=tuple(map(owner_id, owners)))

    def _steps(self, owners: Sequence[Owner]) -> Iterator[str]:
        by_job: dict[str | None, list[Owner]] = defaultdict(list)
        pools: dict[tuple[str | None, str | None], list[Owner]] = defaultdict(list)
        for owner in owners:
            if owner.managed_by in LIBRARIES:
                pools[owner.managed_by, owner.pool].append(owner)
            else:
                by_job[owner.job_id].append(owner)
        for members in pools.values():
            step, job = self._shrink_pool(members), members[0].job_id
            is_foreign = self.ownership.is_someone_elses(job)
            yield f"ask the owner of job {job} to {step}" if is_foreign else step
        for job, members in by_job.items():
            names = listing(dict.fromkeys(map(owner_name, members)))
            if self.ownership.is_own(job):
                yield f"wait for {names}, or stop that work in the way that you started it"
            elif self.ownership.has_ended(job):
                yield f"find out whether {names}, left running by job {job}, is still needed"
            else:
                yield f"ask the owner of job {job}, which is still running, to release {names}"

    @functools.cached_property
    def _pool_sizes(self) -> Counter[str | None]:
        owners = {owner_id(x.owner): x.owner for x in self._capacity.all_holdings()}
        return Counter(owner.pool for owner in owners.values() if owner.pool)

    def _shrink_pool(self, members: list[Owner]) -> str:
        """The library's own way to do without these members of one pool."""
        first = members[0]
        library, name = LIBRARIES[first.managed_by or ""], owner_name(first)
        if first.managed_by == "train":
            return f"let the Train run {name} finish, or run it with a lower {library.setting}"
        if (size := self._pool_sizes[first.pool] - len(members)) > 0:
            return lower_to(first, size)
        if first.managed_by == "serve":
            return f"give {name} fewer resources, or delete its application with `serve.delete()`"
        return f"let {name} finish, or give it fewer resources in {library.actor_options}"
