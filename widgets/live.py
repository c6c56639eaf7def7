"""The channel of a cluster that is being watched."""

import json
import threading
from typing import Any

from ipyray.backends.model import Reading, Source
from ipyray.backends.monitor.history import Sample
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.watcher import Watcher
from ipyray.widgets.attendance import Attendance, kernel
from ipyray.widgets.channel import Channel
from ipyray.widgets.document import CHARTED, Composer, Patcher


class LiveChannel(Channel):
    """It keeps its watcher polling while a view is on screen."""

    def __init__(self, source: Watcher | Options) -> None:
        """Given options, views share a watcher that belongs to the channel."""
        super().__init__(source)
        self.watcher = source if isinstance(source, Watcher) else Watcher(source)
        self._composer, self._patcher, self._attendance = Composer(), Patcher(), Attendance()
        self._publishing = threading.RLock()
        self._watched = False
        self._unseen = False
        self.on_msg(self._hear)
        kernel.before_cell.append(self._before_cell)
        self.watcher.listeners.append(self._tick)

    @property
    def latest(self) -> Reading:
        return self.watcher.latest

    def read(self) -> Reading:
        self.wake()
        return self.watcher.read()

    def settled(self, seconds: float) -> Reading:
        self.wake()
        return self.watcher.settled(seconds)

    def samples(self, name: str) -> list[Sample]:
        return self.watcher.samples(name)

    def wake(self) -> None:
        """Somebody is looking, or about to."""
        self._attendance.heard()
        if not self._watched and self.comm is not None:
            self._watched = True
            self.watcher.hold(self)
            self._publish()

    def join(self, view: object) -> None:
        super().join(view)
        self._unseen = True
        self.wake()

    def _let_go(self) -> None:
        self.watcher.listeners.remove(self._tick)
        kernel.before_cell.remove(self._before_cell)
        if self._source is self.watcher:
            self.watcher.release(self)
        else:
            self.watcher.close()

    def _hear(self, _: object, content: Any, _buffers: object) -> None:
        if content == {"looking": False}:
            self._attendance.doubt()
        else:
            self._unseen = False
            self.wake()

    def _before_cell(self) -> None:
        """The cell may show a view in a layout and then block, so that the browser is not heard."""
        forgotten = self._source is self.watcher and not self.watcher.held
        if self._unseen and not forgotten:
            self.wake()

    def _tick(self) -> None:
        if not self._watched:
            return
        if self._attendance.deserted():
            self._watched = False
            self.watcher.release(self)
        elif self._attendance.should_ask():
            self.send({"ask": "looking"})
        self._publish()

    def _publish(self) -> None:
        with self._publishing:
            watcher, now = self.watcher, self.watcher.now()
            tables = watcher.latest.tables
            source = tables[Source].get(("resources",))
            state = "closed" if watcher.closed else "polling" if self._watched else "paused"
            pulse = {
                "now": now,
                "as_of": source and source.as_of,
                "interval": watcher.options.interval,
                "state": state,
            }
            past = {name: watcher.samples(name) for name in CHARTED}
            self._patcher.update(self._composer.compose(tables, past, now))
            with self.hold_sync():  # one message
                self.base, self.patch = self._patcher.base, self._patcher.patch
                self.pulse = json.dumps(pulse)
