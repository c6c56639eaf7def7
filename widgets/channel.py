"""One hidden widget for each cluster or recording. Its views read it, so data is sent once."""

import contextlib
import threading
from collections.abc import Hashable
from typing import Any, ClassVar

import ipywidgets
import traitlets

from ipyray.backends.errors import IpyrayError
from ipyray.backends.model import Reading
from ipyray.backends.monitor.history import Sample
from ipyray.backends.recording.reading import Clip, utc
from ipyray.widgets.report import page


class Channel(ipywidgets.Widget):  # type: ignore[misc]
    """It closes with its last view."""

    # JSON text, which costs the kernel half of what a dict would; packed, if the cluster is large.
    pulse = traitlets.Unicode("{}").tag(sync=True)
    base = traitlets.Unicode("{}").tag(sync=True)
    patch = traitlets.Unicode("{}").tag(sync=True)

    _open: ClassVar[dict[Hashable, "Channel"]] = {}

    @classmethod
    def of(cls, source: Any) -> "Channel":
        if source not in cls._open:
            cls._open[source] = cls(source)
        return cls._open[source]

    def __init__(self, source: Hashable) -> None:
        super().__init__()
        self._source, self._views = source, set[object]()
        self.on_msg(self._hear)

    @property
    def latest(self) -> Reading:
        """What the views show."""
        raise NotImplementedError

    def read(self) -> Reading:
        """As `latest`, but it waits for a first reading, and raises if none comes."""
        return self.latest

    def settled(self, seconds: float) -> Reading:
        """As `latest`, but it waits a while for a first reading."""
        return self.latest

    def samples(self, name: str) -> list[Sample]:
        raise NotImplementedError

    def clip(self) -> Clip:
        """All that has been watched."""
        raise NotImplementedError

    def _hear(self, _: object, content: Any, _buffers: object) -> None:
        if isinstance(content, dict) and (ticket := content.get("report")):
            work = threading.Thread(
                target=self._report, args=[ticket], name="ipyray-report", daemon=True
            )
            work.start()

    def _report(self, ticket: object) -> None:
        try:
            clip = self.clip()
            name = f"ray-{utc(clip.start)[:16].replace(':', '').replace(' ', '-')}.html"
            answer, pages = (
                {"name": name},
                list(page(clip, "", redact=False, wanted=lambda: self.comm is not None)),
            )
        except Exception as error:  # a thread's traceback would land in the user's cell
            answer, pages = {"problem": cause_of(error)}, []
        with contextlib.suppress(Exception):  # it may have been closed meanwhile
            self.send({"report": ticket, **answer}, pages)

    def join(self, view: object) -> None:
        self._views.add(view)

    def leave(self, view: object) -> None:
        self._views.discard(view)
        if not self._views:
            self.close()

    def close(self) -> None:
        if self.comm is not None and self._open.get(self._source) is self:
            del self._open[self._source]
            self._let_go()
        super().close()

    def _let_go(self) -> None:
        """Called once, as it closes."""


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, IpyrayError) else f"{type(error).__name__}."
