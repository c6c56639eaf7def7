"""Adds up what each job holds. Work inside a placement group counts once, as the group's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.resource_names import is_bookkeeping
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.jobs.schema import SUPERVISOR, Job
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.tasks.schema import Task

Amounts = dict[tuple[str | None, str], float]
"""By job id and resource."""


def holdings(tables: Tables) -> dict[str | None, dict[str, float]]:
    """By job id. A job that holds nothing is left out."""
    parts = _of_actors(tables), _of_groups(tables), _of_tasks(tables)
    totals = _summed((*key, amount) for part in parts for key, amount in part.items())
    found: dict[str | None, dict[str, float]] = defaultdict(dict)
    for (job_id, resource), amount in sorted(totals.items(), key=lambda x: x[0][1]):
        if amount > 0 and not is_bookkeeping(resource):
            found[job_id][resource] = round(amount, 4)
    return found


@cached_by_tables
def _of_actors(tables: Tables) -> Amounts:
    """A submitted job's `entrypoint_num_gpus` and the like are held by its supervisor actor."""
    oldest_first = sorted(tables[Job].values(), key=lambda job: job.start_time or 0)
    supervised: Mapping[str | None, str] = {
        SUPERVISOR + job.submission_id: job.job_id for job in oldest_first if job.submission_id
    }
    jobs: Mapping[str, str | None] = {
        actor.actor_id: supervised.get(actor.name, actor.job_id)
        for actor in tables[Actor].values()
        if actor.node_id and not actor.placement_group_id
    }
    rows = tables[ActorResource].values()
    return _summed((jobs[x.actor_id], x.resource, x.amount) for x in rows if x.actor_id in jobs)


@cached_by_tables
def _of_groups(tables: Tables) -> Amounts:
    groups, bundles = tables[PlacementGroup], tables[Bundle]
    return _summed(
        (group.job_id, row.resource, row.total)
        for key, row in tables[BundleResource].items()
        if (group := groups.get(key[:1])) and (bundle := bundles.get(key[:2])) and bundle.node_id
    )


@cached_by_tables
def _of_tasks(tables: Tables) -> Amounts:
    """An actor's calls use what the actor holds."""
    return _summed(
        (task.job_id, resource, amount)
        for task in tables[Task].values()
        if task.status == "running" and not task.actor_id and not task.placement_group_id
        for resource, amount in task.resources.items()
    )


def _summed(amounts: Iterable[tuple[str | None, str, float]]) -> Amounts:
    totals: Amounts = defaultdict(float)
    for job_id, resource, amount in amounts:
        totals[job_id, resource] += amount
    return totals
