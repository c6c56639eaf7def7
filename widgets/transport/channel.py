"""One hidden widget for each cluster or recording. Its views read it, so data is sent once."""

import contextlib
import functools
import threading
from collections import deque
from collections.abc import Hashable
from typing import Any, ClassVar

import ipywidgets
import traitlets

from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.log import report_error
from ipyray.backends.core.problems import codes_of, text_of
from ipyray.backends.core.tables import Reading
from ipyray.backends.monitor.history import Sample
from ipyray.backends.recording.reading import RecordingPart, utc
from ipyray.widgets.report import page
from ipyray.widgets.transport import control_route, marimo_host

MAX_REQUESTS = 8
"""How many of the browser's requests a channel works on at once."""
CONFIRM_EVERY = 2.0
"""Seconds between the messages that tell the browser that its request is still being worked on."""
_MAX_TICKET_CHARS = 64


class Channel(ipywidgets.Widget):  # type: ignore[misc]
    """A channel is closed when its last view is closed."""

    heartbeat = traitlets.Unicode("{}").tag(sync=True)
    """JSON that is sent with every change: the time, and whether the cluster is being polled."""
    base = traitlets.Unicode().tag(sync=True)
    patch = traitlets.Unicode().tag(sync=True)
    """See `Patcher` for these two."""
    has_control_route = traitlets.Bool().tag(sync=True)
    """Whether this kernel takes the browser's requests while a cell runs. See `control_route`."""

    _by_source: ClassVar[dict[Hashable, "Channel"]] = {}
    """By source and marimo session, since a comm reaches only the session that opened it."""

    @classmethod
    def of(cls, source: Any) -> "Channel":
        if (key := (source, marimo_host.current_session())) not in cls._by_source:
            cls._by_source[key] = cls(source)
        return cls._by_source[key]

    def __init__(self, source: Hashable) -> None:
        super().__init__(has_control_route=control_route.install())
        self._source, self._views = source, set[Any]()
        self.marimo_session = marimo_host.current_session()
        if self.marimo_session:  # the views of other cells may still need this channel
            marimo_host.instead_of_closing(self.comm, lambda: None)
        self._tickets = deque[str](maxlen=16_384)
        """Of the latest requests. The browser may send one by both routes, hours apart."""
        self._tickets_lock, self._slots = threading.Lock(), threading.Semaphore(MAX_REQUESTS)
        if self.has_control_route:
            control_route.receivers[self.model_id] = functools.partial(self._receive, "control")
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
        self._receive("shell", content)

    def _receive(self, route: str, content: object) -> None:
        """It returns at once, since the kernel's control thread must stay free for interrupts."""
        ticket = content.get("ticket") if isinstance(content, dict) else None
        if not isinstance(ticket, str) or len(ticket) > _MAX_TICKET_CHARS:
            return
        with self._tickets_lock:
            if ticket in self._tickets:
                return
            self._tickets.append(ticket)
        threading.Thread(
            target=self._respond, args=[route, content], name="ipyray-request", daemon=True
        ).start()

    def _respond(self, route: str, content: dict[str, Any]) -> None:
        """Every page of this kernel gets the replies, and knows its own by the ticket."""

        def reply(fields: dict[str, Any], buffers: list[bytes] | None = None) -> None:
            with contextlib.suppress(Exception):  # the channel may have been closed meanwhile
                self.send({"ticket": content["ticket"], **fields}, buffers)

        def keep_confirming() -> None:
            while not is_done.wait(CONFIRM_EVERY):
                reply({"received": route})

        if content.get("want") != "still":  # nobody waits for those, and they are frequent
            reply({"received": route})
        is_done = threading.Event()
        try:
            if not self._slots.acquire(blocking=False):
                raise SourceError.of("too_many_requests")
            try:
                threading.Thread(target=keep_confirming, name="ipyray-confirm", daemon=True).start()
                fields, buffers = self._answer(content)
            finally:
                is_done.set()
                self._slots.release()
            if buffers:
                reply({"received": route, "size": sum(map(len, buffers))})
            reply(fields, buffers)
        except Exception as error:  # a thread's traceback would land in the user's cell
            problems = report_error(error, "answering the browser")
            reply({"problem": text_of(problems), "problem_codes": codes_of(problems)})

    def _answer(self, content: dict[str, Any]) -> tuple[dict[str, Any], list[bytes]]:
        if content.get("want") == "still":
            for view in list(self._views):
                if view.comm is not None and view.model_id == content.get("view"):
                    return view._still_for_saving(content.get("digest")), []
        if content.get("want") != "report":
            raise SourceError.of("request_unknown")
        part = self.recorded()
        name = f"ray-{utc(part.start)[:16].replace(':', '').replace(' ', '-')}.html"
        return {"name": name}, list(page(part, "", redact=False, is_wanted=self._is_open))

    def _is_open(self) -> bool:
        return self.comm is not None

    def join(self, view: object) -> None:
        self._views.add(view)

    def leave(self, view: object) -> None:
        self._views.discard(view)
        if not self._views:
            self.close()

    def close(self) -> None:
        if self.comm is not None:
            control_route.receivers.pop(self.model_id, None)
            if self.marimo_session:
                marimo_host.allow_closing(self.comm)
            if self._by_source.get(key := (self._source, self.marimo_session)) is self:
                del self._by_source[key]
                self._let_go()
        super().close()

    def _let_go(self) -> None:
        """Called once, when the channel is closed."""
