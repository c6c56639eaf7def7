"""Whose work a group or an actor is, and so whether a fix may end it.

A job is *own* if this notebook is its driver. The *creator* of a group is the actor that made it.
"""

import functools

from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.holders import Holding, Owner
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.waiting.schema import Demand


class Ownership:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._own_job = tables, tables.cluster.own_job

    def is_own(self, job_id: str | None) -> bool:
        return job_id is not None and job_id == self._own_job

    def has_ended(self, job_id: str | None) -> bool:
        job = self._tables[Job].get((job_id,))
        return job is not None and job.state == "FINISHED"

    def is_someone_elses(self, job_id: str | None) -> bool:
        """Whether this is another job that still runs. An unlisted job counts as running."""
        return not self.is_own(job_id) and not self.has_ended(job_id)

    def note_on_owner(self, job_id: str | None) -> str:
        """A sentence for a fix that only another job's owner can apply. Otherwise empty."""
        if job_id is None or not self.is_someone_elses(job_id):
            return ""
        return f"It belongs to job {job_id}, so this is for that job's owner to do."

    @functools.cached_property
    def _knows_creators(self) -> bool:
        """Only the GCS tells which actor made a group or another actor."""
        source = self._tables[Source].get(("actors",))
        return source is not None and "gcs" in source.via

    @functools.cached_property
    def living_actors(self) -> list[Actor]:
        return [actor for actor in self._tables[Actor].values() if actor.state != "DEAD"]

    @functools.cached_property
    def groups_with_queue(self) -> set[str | None]:
        """The ids of the groups in which an actor or a task is queued."""
        demands = (x for x in self._tables[Demand].values() if x.kind == "task_or_actor")
        queued = (actor for actor in self.living_actors if actor.node_id is None)
        return {x.placement_group_id for x in demands} | {x.placement_group_id for x in queued}

    @functools.cached_property
    def _groups_in_use(self) -> set[str | None]:
        """The ids of the groups that work may be using, with the other groups of their pools."""
        tables = self._tables
        used = self.groups_with_queue | {
            x.placement_group_id for x in tables[Bundle].values() if x.occupied
        }
        used |= {x.placement_group_id for x in tables[BundleResource].values() if x.used is None}
        groups = tables[PlacementGroup].values()
        pools = {x.pool for x in groups if x.placement_group_id in used or x.state != "CREATED"}
        return used | {x.placement_group_id for x in groups if x.pool and x.pool in pools}

    @functools.cached_property
    def _creators(self) -> set[str | None]:
        return {group.creator_actor_id for group in self._tables[PlacementGroup].values()}

    @functools.cached_property
    def _groups_with_protected_actors(self) -> set[str | None]:
        """The ids of the groups that hold an actor which may not be ended."""
        return {
            x.placement_group_id for x in self.living_actors if not self._is_own_and_independent(x)
        }

    def _is_own_and_independent(self, actor: Actor) -> bool:
        """Whether the actor is this notebook's, and no library or other work depends on it."""
        if not self.is_own(actor.job_id) or actor.managed_by or actor.is_internal:
            return False
        return not (actor.owns_actors or actor.actor_id in self._creators or actor.pool)

    def is_abandoned(self, holding: Holding) -> bool:
        """Whether the holder is an empty group of this notebook or of a job that has ended."""
        group = holding.owner
        return (
            isinstance(group, PlacementGroup)
            and holding.idle
            and not group.managed_by
            and not self.is_someone_elses(group.job_id)
            and group.placement_group_id not in self._groups_in_use
            and not self.may_serve_an_actor(group)
        )

    def may_serve_an_actor(self, group: PlacementGroup) -> bool:
        """Whether a living actor may have made the group, and so may use it at any moment."""
        if creator := self._tables[Actor].get((group.creator_actor_id,)):
            return creator.state != "DEAD"
        if self._knows_creators or not self.has_ended(group.job_id):
            return False
        # Ray removes a group that is not detached as soon as its job and its creator have ended.
        return not group.is_detached or any(x.job_id == group.job_id for x in self.living_actors)

    def may_end(self, holding: Holding) -> bool:
        """Whether the holder is abandoned, or is this notebook's and can end by itself."""
        owner = holding.owner
        if isinstance(owner, Actor):
            return self._is_own_and_independent(owner) and self._knows_creators
        return self.is_abandoned(holding) or (
            self.may_replace(owner)
            and owner.placement_group_id not in self._groups_with_protected_actors
            and owner.placement_group_id not in self.groups_with_queue
        )

    def may_replace(self, owner: Owner) -> bool:
        """Whether the owner is a group that this notebook made, and so can make again."""
        return (
            isinstance(owner, PlacementGroup)
            and self.is_own(owner.job_id)
            and not (owner.managed_by or owner.framework or owner.creator_actor_id)
            and self._knows_creators
        )
