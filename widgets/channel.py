"""One hidden widget for each cluster or recording. Its views read it, so data is sent once."""

from collections.abc import Hashable
from typing import Any, ClassVar

import ipywidgets
import traitlets

from ipyray.backends.model import Reading
from ipyray.backends.monitor.history import Sample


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
