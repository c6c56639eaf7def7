"""An alert for each recent failure."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.failures.rows import failure_rows
from ipyray.backends.subjects.failures.schema import Failure
from ipyray.backends.subjects.resources.schema import LostNode
from ipyray.backends.subjects.serve.failures import ID_PREFIX as OF_SERVE

RECENT = 600
"""Seconds for which a failure needs attention."""
_VERBS = {
    "out_of_memory": "was killed for memory",
    "worker_crashed": "crashed",
    "runtime_env": "could not set up its runtime environment",
    "unschedulable": "could not be placed",
}


def find_alerts(tables: Tables, now: float) -> Iterator[Alert]:
    # The replicas that Serve has ended have an alert of their own.
    failures = (x for x in failure_rows(tables) if not x.failure_id.startswith(OF_SERVE))
    for failure in (x for x in failures if x.last_time and now - x.last_time < RECENT):
        is_error = failure.recovered is False
        yield Alert(
            alert_id=f"failure:{failure.failure_id}",
            kind="failure",
            severity="error" if is_error else "warning",
            name=failure.name or f"a {failure.kind.replace('train_', 'Train ')}",
            job_id=failure.job_id,
            since=failure.first_time,
            message=failure.message,
            summary=_summary(failure, tables),
            priority=250 if is_error else 350,
            tab="Failures",
            selection={"failure_id": failure.failure_id},
            fix=failure.fix,
        )


def _summary(failure: Failure, tables: Tables) -> str:
    if failure.kind == "node":
        lost = tables[LostNode].get((failure.node_id,))
        return lost.ending if lost else "was lost"
    times = f" {failure.count:,} times" if failure.count > 1 else ""
    ending = ", and recovered" if failure.recovered else ""
    return f"{_VERBS.get(failure.cause, 'failed')}{times}{ending}"
