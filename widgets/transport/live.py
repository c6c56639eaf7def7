"""The channel of a cluster that is being watched."""

import hashlib
import threading
import time
from typing import Any

from ipyray.backends.core.changes import compact
from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.monitor.history import Sample
from ipyray.backends.monitor.notifications.choice import Choice
from ipyray.backends.monitor.notifications.tracker import AlertTracker
from ipyray.backends.monitor.notifications.wording import body
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.recorder import Recorder
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.recording.reading import RecordingPart
from ipyray.widgets.transport.channel import Channel
from ipyray.widgets.transport.charts import CHARTED, Charts
from ipyray.widgets.transport.logs import log_for_panel
from ipyray.widgets.transport.patches import Patcher, for_browser
from ipyray.widgets.transport.stacks import stacks_for_panel
from ipyray.widgets.transport.viewers import ViewerTracker, kernel

_PANELS = {"log": log_for_panel, "stacks": stacks_for_panel}
MIN_HEARTBEAT_STEP = 1.5
"""Seconds. On a quiet cluster, Jupyter's headers of these messages are most of the traffic."""


class LiveChannel(Channel):
    """It keeps its watcher polling while a view is on screen."""

    def __init__(self, source: Watcher | Options) -> None:
        """If it is given options, the watcher belongs to the channel and is closed with it."""
        super().__init__(source)
        self.watcher = source if isinstance(source, Watcher) else Watcher(source)
        self._recorder = Recorder.of(self.watcher)
        self._patcher, self._charts, self._viewers = Patcher(), Charts(), ViewerTracker()
        self._publishing = threading.RLock()
        self._is_holding = False
        """Whether the channel holds its watcher. It is changed only under the watcher's lock."""
        self._has_unseen_view = False
        self._last_heartbeat: dict[str, Any] = {"state": None}
        secrets = self.watcher.supervisor.request.target.secrets
        self._alerts = AlertTracker(self._shown_alerts, secrets, only_new=True)
        kernel.before_cell.append(self._before_cell)
        self.watcher.listeners.insert(0, self._on_reading)  # ahead of the recorder

    @property
    def latest(self) -> Reading:
        return self.watcher.latest

    def read(self) -> Reading:
        self.wake()
        return self.watcher.read()

    def settled(self, seconds: float) -> Reading:
        self.wake()
        return self.watcher.settled(seconds, nodes_are_enough=True)

    def samples(self, name: str) -> list[Sample]:
        return self.watcher.samples(name)

    def recorded(self) -> RecordingPart:
        return self._recorder.recorded()

    def wake(self) -> None:
        """Somebody is looking at a view, or is about to."""
        if self.watcher.forked:
            return
        with self.watcher.lock:
            self._viewers.heard()
            if self._is_holding or self.comm is None:
                return
            self._is_holding = True
            self.watcher.hold(self)
        self._publish()

    def join(self, view: object) -> None:
        super().join(view)
        self._has_unseen_view = True
        self.wake()

    def _let_go(self) -> None:
        self.watcher.listeners.remove(self._on_reading)
        kernel.before_cell.remove(self._before_cell)
        self._is_holding = False
        if self._source is self.watcher:
            self.watcher.release(self)
        else:
            self.watcher.close()

    def _on_message(self, _: object, content: Any, _buffers: object) -> None:
        super()._on_message(_, content, _buffers)
        if content == {"looking": False}:
            self._viewers.view_closed()
        elif not (isinstance(content, dict) and content.get("want") == "still"):
            # A still copy is asked for whether or not anybody looks at its view.
            self._has_unseen_view = False
            self.wake()

    def _answer(self, content: dict[str, Any]) -> tuple[dict[str, Any], list[bytes]]:
        if (panel := _PANELS.get(str(content.get("want")))) is None:
            return super()._answer(content)
        self.wake()
        return panel(self.watcher, content), []

    def _before_cell(self) -> None:
        """The cell may show a view in a layout and then block, so that the browser is not heard."""
        is_forgotten = self._source is self.watcher and not self.watcher.held
        if self._has_unseen_view and not is_forgotten:
            self.wake()

    def _on_reading(self) -> None:
        # One lock covers the decision to pause and the pause. Otherwise a view that appears
        # between the two would be counted as holding a watcher that has just been released.
        with self.watcher.lock:
            if not self._is_holding:
                return
            # marimo does not tell when a cell runs, so the browser's silence means nothing there.
            can_pause = self.marimo_session is None
            if can_pause and self._viewers.has_no_viewer():
                self._is_holding = False
                self.watcher.release(self, notify=False)
            should_ask = can_pause and self._is_holding and self._viewers.should_ask()
        if should_ask:
            self.send({"ask": "looking"})
        self._publish()
        self._announce_alerts()

    def _announce_alerts(self) -> None:
        tables = self.watcher.latest.tables
        if self.watcher.closed or not self._is_holding:
            return
        for news in self._alerts.update(tables, time.monotonic()):
            if not news.cleared:
                ids = (f"{x.alert_id} {x.severity}" for x in news.alerts or [news])
                self.announce(news.title, body(news), f"{tables.cluster.session} {[*ids]}")

    def _shown_alerts(self, tables: Tables) -> list[Alert]:
        """Those that the job filter of some view lets through."""
        jobs = {getattr(view, "job", None) for view in list(self._views)}
        return list({x.alert_id: x for job in jobs for x in Choice(job=job)(tables)}.values())

    def announce(self, title: str, text: str, key: str) -> None:
        """The browser shows it if the user has turned notifications on, and once for each key."""
        tag = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16]
        self.send({"announce": {"title": title, "body": text, "tag": tag}})

    @classmethod
    def announce_to_all(cls, title: str, text: str, key: str) -> None:
        for channel in list(cls._by_source.values()):
            if isinstance(channel, cls) and not channel.watcher.forked:
                channel.announce(title, text, key)

    def _publish(self) -> None:
        with self._publishing:
            watcher = self.watcher
            if watcher.forked or self._on_reading not in watcher.listeners:
                return
            tables = watcher.latest.tables
            charts = self._charts.tables({name: watcher.samples(name) for name in CHARTED})
            self._patcher.update(for_browser(tables) | charts | self._recorder.costs.tables())
            state = "closed" if watcher.closed else "polling" if self._is_holding else "paused"
            heartbeat = {
                "now": watcher.now(),
                "as_of": tables.read_at,
                "state": state,
                "interval": watcher.options.interval,
            }
            if self._can_wait(heartbeat):
                return
            self._last_heartbeat = heartbeat
            with self.hold_sync():  # so that the three arrive in one message
                self.base, self.patch = self._patcher.base, self._patcher.patch
                self.heartbeat = compact(heartbeat)

    def _can_wait(self, heartbeat: dict[str, Any]) -> bool:
        """Whether nothing but the time has changed, and only by a little."""
        last = self._last_heartbeat
        return (
            (self.base, self.patch) == (self._patcher.base, self._patcher.patch)
            and heartbeat["state"] == last["state"]
            and all(
                0 <= (heartbeat[name] or 0) - (last[name] or 0) < MIN_HEARTBEAT_STEP
                for name in ("now", "as_of")
            )
        )
