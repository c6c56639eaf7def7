"""Lists the replicas that Serve has ended for a fault. Ray has no record of their errors."""

from collections import defaultdict
from collections.abc import Iterator

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.failures import sentences
from ipyray.backends.subjects.failures.reports import report_columns, traceback_in
from ipyray.backends.subjects.failures.schema import Failure
from ipyray.backends.subjects.serve.schema import Deployment, ReplicaFault

ID_PREFIX = "replicas:"
WHERE_TO_LOOK = "The log of Serve's controller, `serve/controller_*.log`, has the error."
_HAPPENED = {"failed_to_start": "failed to start", "unhealthy": "became unhealthy"}


def fault_groups(tables: Tables) -> list[list[ReplicaFault]]:
    """The faults of each deployment and cause, the oldest first."""
    alike = defaultdict(list)
    for fault in sorted(tables[ReplicaFault].values(), key=lambda fault: fault.time or 0):
        if fault.cause in _HAPPENED:
            alike[fault.application, fault.deployment, fault.cause].append(fault)
    return list(alike.values())


def latest_error(faults: list[ReplicaFault]) -> str | None:
    return next((fault.error for fault in reversed(faults) if fault.error), None)


def error_line(error: str | None) -> str | None:
    """Such as "FileNotFoundError: tokenizer.json"."""
    traceback = traceback_in(error)
    if error and "RuntimeEnvSetupError" in error:
        return sentences.detail("runtime_env", error, traceback)
    return traceback and sentences.shortened(traceback.headline)


def replica_failures(tables: Tables) -> Iterator[Failure]:
    for faults in fault_groups(tables):
        last, times = faults[-1], [x.time for x in faults if x.time]
        name, replicas = f"{last.application}/{last.deployment}", count(len(faults), "replica")
        row = tables[Deployment].get((last.application, last.deployment))
        is_lost = row is not None and row.is_down and not (row.starting or row.waiting)
        note = "No replica is running" if is_lost else "Serve may have started another"
        title = f"{name}: {replicas} {_HAPPENED[last.cause]}"
        traceback, report = report_columns("exception", error := latest_error(faults))
        if line := error_line(error):
            title = f"{title}: {line}"
        actor = tables[Actor].get((last.actor_id,))
        yield Failure(
            kind="actor",
            name=name,
            job_id=last.job_id,
            # A health check also fails by taking too long.
            cause="exception" if last.cause == "failed_to_start" else "unknown",
            count=len(faults),
            first_time=min(times, default=None),
            last_time=last.time,
            node_id=actor.node_id if actor and len(faults) == 1 else None,
            recovered=False if is_lost else None,
            error_type=traceback and traceback.error_type,
            message=f"{title.removesuffix('.')}. {note}.",
            fix=None if line else WHERE_TO_LOOK,
            failure_id=f"{ID_PREFIX}{last.cause}:{name}",
            title=title,
            count_text=replicas,
            recovery="no" if is_lost else "unknown",
            recovery_note=note,
            times=tuple(times[-100:]),
            job_ids=(last.job_id,) if last.job_id else (),
            actor_id=last.actor_id,
            **report,
        )
