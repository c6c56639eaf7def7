"""`Notification`, and the words in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone
from typing import Literal, NamedTuple

from ipyray.backends.core.schema import Alert
from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import COLOUR_CODE, listing
from ipyray.backends.subjects.jobs.schema import Job

MAX_LISTED = 10
"""The alerts that a digest's message names."""
_MAX_NAME_CHARS, _MAX_TEXT_CHARS = 100, 800
_AGE_OUT = "failure", "launch_failing", "replica_failing"
"""These alerts end some time after the last failure, whether or not anything was repaired."""
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Change(NamedTuple):
    alert: Alert
    what: Literal["started", "escalated", "ended", "replaced"]
    """`replaced` is the end of an alert whose cluster has given way to another."""


@dataclass(frozen=True, kw_only=True)
class Notification:
    """An alert has started or ended. It has the columns of `alerts()`, and prints as a message."""

    alert_id: str
    kind: str
    severity: str
    name: str | None
    job_id: str | None
    since: datetime | None
    message: str
    job_name: str | None
    cleared: bool
    title: str
    cluster: str
    fix: str | None
    alerts: tuple["Notification", ...] = field(default=(), repr=False)
    """If `kind` is `digest`, the notifications that this one stands for."""

    def __str__(self) -> str:
        return f"{self.title}\n{body(self)}"


def _job(notification: Notification) -> str | None:
    name, job_id = notification.job_name, notification.job_id
    return f"{name} ({job_id})" if name else job_id


def body(notification: Notification) -> str:
    facts = {"Cluster": notification.cluster, "Job": _job(notification), "Fix": notification.fix}
    return "\n".join([notification.message, *(f"{k}: {x}" for k, x in facts.items() if x)])


def worded(change: Change, tables: Tables, secrets: tuple[str, ...]) -> Notification:
    def line(text: str | None) -> str:
        return " ".join(shown(text or "", secrets, _MAX_NAME_CHARS).split())

    alert, cluster = change.alert, tables.cluster
    cleared = change.what in ("ended", "replaced")
    what = f"{line(alert.name)} {line(alert.summary)}"
    label, message = alert.severity.capitalize(), alert.message
    if change.what == "escalated":
        label = "Now an error"
    elif cleared:
        label, message = _ending(change)
    job = None if change.what == "replaced" else tables[Job].get((alert.job_id,))
    return Notification(
        alert_id=masked_error(alert.alert_id, secrets),
        kind=alert.kind,
        severity=alert.severity,
        name=alert.name and shown(alert.name, secrets),
        job_id=line(alert.job_id) or None,
        since=None if alert.since is None else datetime.fromtimestamp(alert.since, timezone.utc),
        message=shown(message, secrets),
        cleared=cleared,
        title=f"{label}: {what.strip()}",
        cluster=" at ".join(line(x) for x in (cluster.name, cluster.address) if x) or "unknown",
        job_name=line(job.name) if job and job.name else None,
        fix=shown(alert.fix, secrets, 4 * _MAX_TEXT_CHARS) if alert.fix and not cleared else None,
    )


def _ending(change: Change) -> tuple[str, str]:
    alert = change.alert
    if change.what == "replaced":
        return "Cluster restarted", "A new cluster answers at this address. The old one is gone."
    if alert.kind == "disconnected":
        return "Cleared", "The cluster is being read again."
    was = f"The alert was: {alert.message}"
    if alert.kind in _AGE_OUT:
        return "Not repeated", f"It has not happened again lately, but its cause may remain. {was}"
    return "Cleared", f"This no longer holds. The work may have gone on, or have ended. {was}"


def digest(each: Sequence[Notification]) -> Notification:
    """One message for many, which have all started or all ended. The errors come first."""
    each = sorted(each, key=lambda x: x.severity != "error")
    first, job_ids = each[0], {x.job_id for x in each}
    lines = [f"{x.title} (job {_job(x)})" if x.job_id else x.title for x in each]
    rest = "" if first.cleared else f"\nThe most urgent: {first.message}"
    return replace(
        first,
        alert_id="digest",
        kind="digest",
        name=None,
        job_id=first.job_id if len(job_ids) == 1 else None,
        job_name=first.job_name if len(job_ids) == 1 else None,
        since=min((x.since for x in each if x.since), default=None),
        title=f"{len(each):,} alerts {'have ended' if first.cleared else 'need attention'}",
        message=listing(lines, MAX_LISTED, "\n") + rest,
        alerts=tuple(each),
    )


def shown(text: str, secrets: tuple[str, ...] = (), limit: int = _MAX_TEXT_CHARS) -> str:
    """Masked, safe for a terminal, and cut. It is cut last, since half a secret is not found."""
    text = _CONTROL.sub("\ufffd", COLOUR_CODE.sub("", masked_error(text, secrets)))
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
