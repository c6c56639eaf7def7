"""Which alerts the user wants to hear of."""

from collections.abc import Iterable
from dataclasses import dataclass

from ipyray.backends.core.arguments import hint
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.schema import Alert, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.jobs.filtering import checked_job, is_of_jobs, job_ids

_OF_WAITS = "demands", "actors", "placement_groups"
KINDS: dict[str, tuple[str, ...]] = {
    "disconnected": (),
    "never_fits": _OF_WAITS,
    "deadlock": (*_OF_WAITS, "task_groups"),
    "stalled": ("train_runs", "task_groups"),
    "launch_failing": ("instances",),
    "failure": ("failures", "actors", "jobs", "nodes"),
    "replica_failing": ("deployments",),
    "memory_pressure": ("nodes",),
    "waiting": _OF_WAITS,
    "waiting_for_data": ("datasets",),
    "spilling": ("nodes",),
    "slow_rank": ("train_runs",),
    "idle_gpu": _OF_WAITS,
    "possibly_leaked": _OF_WAITS,
    "scattered": ("placement_groups",),
    "doubled_up": ("placement_groups",),
}
"""Each kind of alert, with the rows of `sources` that must be current to say that there is none."""
SEVERITIES = "warning", "error"


@dataclass(frozen=True)
class Choice:
    kinds: frozenset[str] | None = None
    severity: str = "warning"
    """The lowest."""
    job: str | None = None

    @classmethod
    def checked(cls, kind: object, severity: object, job: object) -> "Choice":
        kinds = [*kind] if isinstance(kind, list | tuple | set | frozenset) else [kind]
        if not kinds:
            raise ArgumentError("The list of kinds is empty. Name a kind, or pass None for all.")
        for name in () if kind is None else kinds:
            if not isinstance(name, str) or name not in KINDS:
                raise ArgumentError(f"No alert is of kind {name!r:.60}. {hint(name, KINDS)}")
        if severity not in SEVERITIES:
            raise ArgumentError(f"{severity!r:.60} is no severity. {hint(severity, SEVERITIES)}")
        chosen = None if kind is None else frozenset(map(str, kinds))
        return cls(chosen, str(severity), checked_job(job, is_replay=False))

    def __call__(self, tables: Tables) -> list[Alert]:
        """The chosen alerts, the most urgent first."""
        alerts = [
            alert
            for alert in tables.rows(Alert)
            if (self.kinds is None or alert.kind in self.kinds)
            and self.severity in ("warning", alert.severity)
        ]
        jobs = job_ids(tables, self.job) if alerts else None
        return [alert for alert in alerts if is_of_jobs(alert.job_id, jobs)]


def unread(tables: Tables, kinds: Iterable[str]) -> list[Source]:
    """The sources for want of which an alert of one of these kinds could be missed."""
    names = dict.fromkeys(["internal", *(name for kind in kinds for name in KINDS.get(kind, ()))])
    return [
        row
        for name in names
        if (row := tables[Source].get((name,)))
        and (row.stale or name == "internal" or "still_reading" in row.problem_codes)
    ]


def is_being_read(tables: Tables, kinds: Iterable[str]) -> bool:
    """Whether the first reading of one of those sources is still to come."""
    return any("still_reading" in row.problem_codes for row in unread(tables, kinds))
