"""The channel of a cluster that is being watched."""

import json
import threading
from typing import Any

from ipyray.backends.model import Reading, Tables
from ipyray.backends.monitor.history import Sample
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.recorder import Recorder
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.recording.reading import Clip
from ipyray.widgets.attendance import Attendance, kernel
from ipyray.widgets.channel import Channel
from ipyray.widgets.document import Composer, Patcher, as_json, as_of, totals
from ipyray.widgets.offload import FROM_ROWS, Offload, Order
from ipyray.widgets.past import CHARTED, Past


class LiveChannel(Channel):
    """It keeps its watcher polling while a view is on screen."""

    def __init__(self, source: Watcher | Options) -> None:
        """Given options, views share a watcher that belongs to the channel."""
        super().__init__(source)
        self.watcher = source if isinstance(source, Watcher) else Watcher(source)
        self._recorder = Recorder.of(self.watcher)
        self._composer, self._patcher, self._attendance = Composer(), Patcher(), Attendance()
        self._publishing = threading.RLock()
        self._offload: Offload | None = None
        self._past = Past()
        self._whole = False
        self._as_of: float | None = None
        """Of the document that was last sent."""
        self._watched = False
        self._unseen = False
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
        return self.watcher.settled(seconds, enough=FROM_ROWS)

    def samples(self, name: str) -> list[Sample]:
        return self.watcher.samples(name)

    def clip(self) -> Clip:
        return self._recorder.clip()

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
        self._watched = False
        with self._publishing:
            offload, self._offload = self._offload, None
        if offload is not None and not self.watcher.forked:
            offload.stop()
        if self._source is self.watcher:
            self.watcher.release(self)
        else:
            self.watcher.close()

    def _hear(self, _: object, content: Any, _buffers: object) -> None:
        super()._hear(_, content, _buffers)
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

    @property
    def _state(self) -> str:
        return "closed" if self.watcher.closed else "polling" if self._watched else "paused"

    def _publish(self) -> None:
        with self._publishing:
            watcher = self.watcher
            if watcher.forked or self._tick not in watcher.listeners:
                return
            past = self._past.sections({name: watcher.samples(name) for name in CHARTED})
            order = Order(watcher.latest.tables, past, watcher.now())
            if self._offload is not None:
                self._offload.order(order)
            elif order.tables.size >= FROM_ROWS:
                self._offload = Offload(order, self._deliver)
                self._composer, self._patcher = Composer(), Patcher()
                if not self._whole:
                    self._show(
                        as_json(totals(order.tables) | past), "{}", order.tables, whole=False
                    )
            else:
                self._patcher.update(self._composer.compose(order.tables, order.now) | past)
                self._show(self._patcher.base, self._patcher.patch, order.tables)
                return
            self._show(self.base, self.patch)

    def _deliver(self, offload: Offload, order: Order, base: str, patch: str) -> bool:
        """Once polling has stopped, the process ends with the document that says so."""
        with self._publishing:
            if offload is self._offload:
                self._show(base, patch, order.tables)
                if self._state != "polling" and order is offload.latest:
                    self._offload = None
            return offload is self._offload

    def _show(
        self, base: str, patch: str, tables: Tables | None = None, *, whole: bool = True
    ) -> None:
        """Without the tables that they are of, only the pulse is new."""
        if tables is not None:
            self._as_of, self._whole = as_of(tables), whole and tables.cluster.session is not None
        pulse = {
            "now": self.watcher.now(),
            "as_of": self._as_of,
            "state": self._state,
            "whole": self._whole,
            "interval": self.watcher.options.interval,
            "problem": self._offload.problem if self._offload else None,
        }
        with self.hold_sync():  # one message
            self.base, self.patch = base, patch
            self.pulse = json.dumps(pulse)
