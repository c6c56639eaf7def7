"""One hidden widget for each cluster or recording. Its views read it, so data is sent once."""

import contextlib
import threading
from collections.abc import Hashable
from typing import Any, ClassVar

import ipywidgets
import traitlets

from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import text_of
from ipyray.backends.core.tables import Reading
from ipyray.backends.monitor.history import Sample
from ipyray.backends.recording.reading import RecordingPart, utc
from ipyray.widgets.report import page


class Channel(ipywidgets.Widget):  # type: ignore[misc]
    """A channel is closed when its last view is closed."""

    heartbeat = traitlets.Unicode("{}").tag(sync=True)
    """JSON that is sent with every reading: the time, and whether the cluster is being polled."""
    base = traitlets.Unicode().tag(sync=True)
    patch = traitlets.Unicode().tag(sync=True)
    """See `Patcher` for these two."""

    _by_source: ClassVar[dict[Hashable, "Channel"]] = {}

    @classmethod
    def of(cls, source: Any) -> "Channel":
        if source not in cls._by_source:
            cls._by_source[source] = cls(source)
        return cls._by_source[source]

    def __init__(self, source: Hashable) -> None:
        super().__init__()
        self._source, self._views = source, set[object]()
        self.on_msg(self._on_message)

    @property
    def latest(self) -> Reading:
        """What the views show."""
        raise NotImplementedError

    def read(self) -> Reading:
        """Like `latest`, but it waits for a first reading, and raises if none comes."""
        return self.latest

    def settled(self, seconds: float) -> Reading:
        """Like `latest`, but it waits up to `seconds` for a first reading."""
        return self.latest

    def samples(self, name: str) -> list[Sample]:
        raise NotImplementedError

    def recorded(self) -> RecordingPart:
        """All that has been watched."""
        raise NotImplementedError

    def _on_message(self, _: object, content: Any, _buffers: object) -> None:
        if isinstance(content, dict) and (request_id := content.get("report")):
            threading.Thread(
                target=self._send_report, args=[request_id], name="ipyray-report", daemon=True
            ).start()

    def _send_report(self, request_id: object) -> None:
        try:
            part = self.recorded()
            answer = {"name": f"ray-{utc(part.start)[:16].replace(':', '').replace(' ', '-')}.html"}
            buffers = list(page(part, "", redact=False, is_wanted=self._is_open))
        except Exception as error:  # a thread's traceback would land in the user's cell
            answer, buffers = {"problem": text_of(report_error(error, "making the report"))}, []
        with contextlib.suppress(Exception):  # the channel may have been closed meanwhile
            self.send({"report": request_id, **answer}, buffers)

    def _is_open(self) -> bool:
        return self.comm is not None

    def join(self, view: object) -> None:
        self._views.add(view)

    def leave(self, view: object) -> None:
        self._views.discard(view)
        if not self._views:
            self.close()

    def close(self) -> None:
        if self.comm is not None and self._by_source.get(self._source) is self:
            del self._by_source[self._source]
            self._let_go()
        super().close()

    def _let_go(self) -> None:
        """Called once, when the channel is closed."""
