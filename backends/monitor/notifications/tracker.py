"""Decides which starts and ends of alerts are worth a message, and when."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ipyray.backends.core.recent import RecentDict
from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.notifications.choice import is_being_read, unread
from ipyray.backends.monitor.notifications.wording import Change, Notification, digest, worded
from ipyray.backends.subjects.failures.alerts import RECENT
from ipyray.backends.subjects.insights import with_connection_alert
from ipyray.backends.subjects.waiting.alerts import thresholds

DISCONNECTED_AFTER = 15.0
"""Seconds for which the cluster must be unreadable before that is worth a message."""
CLEAR_AFTER, FLAP_FACTOR, FLAP_MEMORY = 15.0, 4, 3600.0
"""An alert must be gone for so many seconds to count as cleared. Each time that it comes back
within `FLAP_MEMORY` seconds, that time is multiplied, up to `FLAP_MEMORY`."""
BURST, REFILL = 8, 60.0
"""So many messages may go at once. After that, one may go every so many seconds."""


class _Allowance:
    def __init__(self) -> None:
        self._full_at = -math.inf

    def take(self, wanted: int, now: float) -> int:
        """How many of the wanted messages may be sent."""
        self._full_at = max(self._full_at, now)
        granted = min(wanted, BURST - math.ceil((self._full_at - now) / REFILL))
        self._full_at += granted * REFILL
        return granted


@dataclass
class _Told:
    alert: Alert
    """As it was last seen, but under the name that the user has heard."""
    session: str | None
    was_error: bool
    clear_after: float
    gone_since: float | None = None


class AlertTracker:
    """It keeps no queue: what is due is the difference between the alerts and what was told."""

    def __init__(
        self,
        choose: Callable[[Tables], list[Alert]],
        secrets: tuple[str, ...] = (),
        *,
        only_new: bool = False,
    ) -> None:
        """With `only_new`, the alerts of the first whole reading count as known to the user."""
        self._choose, self._secrets, self._skips_starts = choose, secrets, only_new
        self._told: dict[str, _Told] = {}
        self._cleared = RecentDict[str, tuple[float, float]](10_000)
        """By alert id, when it cleared, and for how long it had to be gone."""
        self._starts, self._ends = _Allowance(), _Allowance()
        self._unread_since = math.inf
        self._recounted_at = -math.inf
        """When a restarted collector will have timed waits and idle GPUs for long enough again."""

    def update(self, tables: Tables, now: float, *, is_last: bool = False) -> list[Notification]:
        """The messages to send. `now` is on a monotonic clock. The last call holds nothing back."""
        cluster = tables.cluster
        self._unread_since = min(self._unread_since, now) if cluster.problem else math.inf
        # A script may end because its cluster has died. After ray.shutdown(), that is no news.
        is_lost = is_last and cluster.session and "not_attached" not in cluster.problem_codes
        is_long = now - self._unread_since >= DISCONNECTED_AFTER
        if is_lost or is_long or "disconnected" in self._told:
            tables = with_connection_alert(tables)
        if "collector_ended" in cluster.problem_codes:
            limits = thresholds(tables)
            self._recounted_at = now + max(limits.waiting_after, limits.idle_after) + CLEAR_AFTER
        starts = [
            Change(alert, "escalated" if told else "started")
            for alert in self._choose(tables)
            if (told := self._told.get(alert.alert_id)) is None
            or (alert.severity == "error" and not told.was_error)
        ]
        if self._skips_starts:
            for change in starts:
                self._note(change, cluster.session, now)
            self._skips_starts = cluster.session is None or is_being_read(tables, ["failure"])
            return []
        ends = self._ended(tables, now, is_last=is_last)
        messages = []
        for changes, allowance in ((ends, self._ends), (starts, self._starts)):
            granted = min(len(changes), BURST) if is_last else allowance.take(len(changes), now)
            if granted:
                each = [worded(change, tables, self._secrets) for change in changes]
                messages += each if granted == len(each) else [digest(each)]
                for change in changes:
                    self._note(change, cluster.session, now)
        return messages

    def _ended(self, tables: Tables, now: float, *, is_last: bool) -> list[Change]:
        if not self._told:
            return []
        standing, cluster, ends = tables[Alert], tables.cluster, []
        errors = {_subject(alert) for alert in standing.values() if alert.severity == "error"}
        for alert_id, told in self._told.items():
            if alert := standing.get((alert_id,)):
                told.alert = alert.replace(name=told.alert.name)
                told.gone_since, told.session = None, cluster.session
                continue
            alert = told.alert
            has_got_worse = not told.was_error and _subject(alert) in errors
            is_recounted = alert.kind in ("waiting", "idle_gpu") and now < self._recounted_at
            is_unread = cluster.problem or cluster.session is None or unread(tables, [alert.kind])
            is_replaced = told.session not in (None, cluster.session)
            # A failure that goes before its time is now listed under its cause, or with others.
            age = (tables.read_at or math.inf) - (alert.since or 0)
            is_folded = alert.kind == "failure" and age < RECENT and not is_replaced
            if is_unread or has_got_worse or is_recounted or is_folded:
                told.gone_since = None
                continue
            told.gone_since = now if told.gone_since is None else told.gone_since
            if is_last or now - told.gone_since >= told.clear_after:
                ends.append(Change(alert, "replaced" if is_replaced else "ended"))
        return ends

    def _note(self, change: Change, session: str | None, now: float) -> None:
        alert, key = change.alert, change.alert.alert_id
        if change.what == "escalated":
            self._told[key].was_error = True
        elif change.what == "started":
            cleared_at, last = self._cleared.get(key) or (-math.inf, 0)
            flaps = now - cleared_at < FLAP_MEMORY
            clear_after = min(FLAP_FACTOR * last, FLAP_MEMORY) if flaps else CLEAR_AFTER
            self._told[key] = _Told(alert, session, alert.severity == "error", clear_after)
        else:
            self._cleared.put(key, (now, self._told.pop(key).clear_after))


def _subject(alert: Alert) -> str:
    """Its id without its kind. It stays when a wait becomes a deadlock, or a slow run stalls."""
    return alert.alert_id.partition(":")[2] or alert.alert_id
