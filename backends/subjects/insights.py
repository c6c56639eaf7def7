"""Works out every subject's insight tables, which are what the views draw besides Ray's facts."""

from typing import Protocol

from ipyray.backends.core.caching import drop_outdated_results
from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import problem_columns
from ipyray.backends.core.schema import Alert, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects import registry


class SubjectInsights(Protocol):
    """What the class `Insights` in a subject's `insights.py` provides."""

    def tables(self, tables: Tables, now: float) -> Tables:
        """A table whose rows are unchanged should stay the same object, which costs nothing."""
        ...


class InsightBuilder:
    """It is given one reading after another, and redoes only what their changes affect."""

    def __init__(self) -> None:
        kinds = registry.load("insights", "Insights").values()
        self._subjects: list[SubjectInsights] = [kind() for kind in kinds]
        self._alert_finders = registry.load("alerts", "find_alerts").values()
        self._cache: dict[object, object] = {}

    def added(self, tables: Tables, now: float) -> Tables:
        """These tables, together with the insight tables and the alerts."""
        given = Tables(tables.by_name, self._cache)
        for subject in self._subjects:
            try:
                tables |= subject.tables(given, now)
            except Exception as error:  # a bug in one subject must not hide the others
                tables = with_bug_noted(tables, error)
        given, alerts = Tables(tables.by_name, self._cache), list[Alert]()
        for find in self._alert_finders:
            try:
                # Nothing is known of the time after the last reading, so no alert begins in it.
                alerts += find(given, tables.read_at or now)
            except Exception as error:
                tables = with_bug_noted(tables, error)
        drop_outdated_results(given)
        return tables | Tables.of(alerts)


def with_bug_noted(tables: Tables, error: Exception) -> Tables:
    """Logs the error, and adds the row `internal` to `sources`."""
    columns = problem_columns(report_error(error, "analysing the cluster"))
    row = Source(table="internal", via="ipyray", as_of=None, complete=False, stale=False, **columns)
    return tables | Tables.of([*tables[Source].values(), row])


def with_connection_alert(tables: Tables) -> Tables:
    """Adds `disconnected` to the alerts, if the tables are not current.

    The kernel calls this, because only the kernel knows that the collector has died or is paused.
    """
    cluster = tables.cluster
    if not cluster.problem:
        return tables
    is_on_purpose = not {"closed", "paused"}.isdisjoint(cluster.problem_codes)
    alert = Alert(
        alert_id="disconnected",
        kind="disconnected",
        severity="warning" if is_on_purpose else "error",
        name=cluster.name or "Ray cluster",
        since=tables.read_at,
        message=f"{cluster.problem} Any other alerts are those of the last reading.",
        summary="is not being read",
        priority=0,
    )
    return tables | Tables.of([alert, *tables[Alert].values()])
