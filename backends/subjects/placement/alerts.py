"""An alert for each warning about how a pool is placed."""

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.placement.schema import PlacementGroup
from ipyray.backends.subjects.placement.text import group_name

_SUMMARIES = {"scattered": "is scattered over nodes", "doubled_up": "has workers that share a GPU"}


def find_alerts(tables: Tables, now: float) -> list[Alert]:
    return _warnings(tables)


@cached_by_tables
def _warnings(tables: Tables) -> list[Alert]:
    """Every group of a pool has the pool's warning. Their alerts have one id, and become one."""
    return [
        Alert(
            alert_id=f"{kind}:{group.job_id}:{group_name(group)}",
            kind=kind,
            severity="warning",
            name=group_name(group),
            job_id=group.job_id,
            message=f"{group_name(group)} {summary}. {warning}",
            summary=summary,
            priority=500,
            tab="Bundles",
        )
        for group in tables[PlacementGroup].values()
        for kind, summary in _SUMMARIES.items()
        if (warning := getattr(group, kind))
    ]
