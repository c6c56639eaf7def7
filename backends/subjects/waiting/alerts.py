"""Alerts for work that can never fit or has waited long, and for resources that are held idle."""

from collections import defaultdict
from collections.abc import Iterator

from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.subjects.waiting.schema import AlertThresholds, ShownFix, ShownIdle, ShownWait


def thresholds(tables: Tables) -> AlertThresholds:
    return tables[AlertThresholds].get(()) or AlertThresholds()


def with_thresholds(
    tables: Tables, waiting_after: float | None, idle_after: float | None
) -> Tables:
    """None leaves a threshold as it is."""
    given = {"waiting_after": waiting_after, "idle_after": idle_after}
    changed = {name: seconds for name, seconds in given.items() if seconds is not None}
    return tables | Tables.of([thresholds(tables).replace(**changed)]) if changed else tables


def find_alerts(tables: Tables, now: float) -> Iterator[Alert]:
    """Waits, or holders, of one job that have the same name share an alert."""
    waits, idles, limits = defaultdict(list), defaultdict(list), thresholds(tables)
    for wait in tables[ShownWait].values():
        kind = "never_fits" if wait.is_hopeless else "waiting"
        kind = "deadlock" if wait.reason == "deadlock" else kind
        is_long = now - (wait.since or now) > limits.waiting_after
        if kind != "waiting" or (wait.is_held_up and is_long):
            # The title of waiting tasks has their number, and their job is known only later.
            name = wait.wait_id if wait.kind == "task" else f"{wait.job_id}:{wait.title}"
            waits[kind, f"{kind}:{wait.kind}:{name}"].append(wait)
    for idle in tables[ShownIdle].values():
        has_gpus, is_long = idle.amounts.get("GPU"), now - (idle.since or now) > limits.idle_after
        if idle.reason == "possibly_leaked" or (idle.job_id and has_gpus and is_long):
            kind = "idle_gpu" if has_gpus else "possibly_leaked"
            idles[kind, f"{kind}:{idle.job_id}:{idle.name}"].append(idle)
    yield from (_wait_alert(*key, alike) for key, alike in waits.items())
    yield from (_idle_alert(*key, alike) for key, alike in idles.items())


def _wait_alert(kind: str, alert_id: str, waits: list[ShownWait]) -> Alert:
    worst = min(waits, key=lambda wait: (wait.rank, wait.since or 0, wait.wait_id))
    is_error = kind != "waiting"
    if is_error:
        summary = "can never fit" if worst.is_hopeless else "is in a deadlock"
    else:
        summary = "is restarting" if worst.reason == "restarting" else "waiting"
    selections: dict[str, dict[str, str | list[str] | None]] = {
        "group": {"placement_group_id": worst.wait_id},
        "actor": {"actor_ids": [worst.wait_id]},
    }
    return Alert(
        alert_id=alert_id,
        kind=kind,
        severity="error" if is_error else "warning",
        name=worst.name or worst.title,
        job_id=worst.job_id,
        since=min(filter(None, (wait.since for wait in waits)), default=None),
        message=f"{worst.title}: {summary}. {worst.message}",
        summary=summary,
        shows_age=not is_error and worst.reason != "restarting",
        priority=(100 if is_error else 300) + worst.rank,
        tab="Waiting",
        selection=selections.get(worst.kind, {}),  # tasks have no id to select them by
        fix=_fix_text(worst.fix),
    )


def _idle_alert(kind: str, alert_id: str, idles: list[ShownIdle]) -> Alert:
    oldest = min(idles, key=lambda idle: (idle.since or 0, idle.idle_id))
    gpus = sum(idle.amounts.get("GPU", 0) for idle in idles)
    summary = f"holds {count(gpus, 'idle GPU')}" if gpus else "is possibly leaked"
    return Alert(
        alert_id=alert_id,
        kind=kind,
        severity="warning",
        name=oldest.name,
        job_id=oldest.job_id,
        since=oldest.since,
        message=f"{oldest.name or 'A holder with no name'} {summary}. {oldest.message}",
        summary=summary,
        priority=400,
        tab="Waiting",
        fix=_fix_text(oldest.fix),
    )


def _fix_text(fix: ShownFix | None) -> str | None:
    return f"{fix.title}\n{fix.code}".strip() if fix else None
