"""Runs a collector process, restarts it if it dies, and passes on what it sends."""

import itertools
import os
import platform
import threading
import time
import weakref
from concurrent import futures
from typing import Any, Protocol

from ipyray.backends.core.changes import change_of, parse_json
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.log import LOG_VARIABLE, hide_in_log, logger, open_log_file, report_error
from ipyray.backends.core.problems import Problem, text_of
from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.core.tables import Tables
from ipyray.backends.messages import ANSWER_START, Answer, Query, Request
from ipyray.backends.monitor.child_process import ChildProcess
from ipyray.backends.monitor.locate import locate
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.packing_applier import PackingApplier

MODULE = "ipyray.backends.collector"
MAX_RESTART_DELAY = 30.0
"""Seconds. The delay doubles up to this while collectors keep ending sooner than this."""

_shared: "weakref.WeakValueDictionary[object, Supervisor]" = weakref.WeakValueDictionary()


class Subscriber(Protocol):
    wants_insights: bool

    def receive(self, tables: Tables, serial: int, time: float | None) -> None:
        """Called with the supervisor's lock held. `time` is None if the collector has ended."""

    def notify(self) -> None:
        """Called after `receive`, without the lock."""


class Supervisor:
    """Watchers with the same options share a supervisor. Its process runs while any subscribes."""

    @classmethod
    def shared(cls, options: Options) -> "Supervisor":
        """A forked process gets a new one, and so does a kernel that has just turned on the log."""
        key = os.getpid(), os.environ.get(LOG_VARIABLE), options
        return _shared.setdefault(key, cls(options))

    def __init__(self, options: Options) -> None:
        open_log_file()
        self.options = options
        self.changed = threading.Condition()
        """This lock also guards the state of every subscriber, so that there is only one lock."""
        self.request = Request(
            serial=0,
            target=locate(options),
            interval=options.interval,
            spec=options.spec,
            stall_after=options.stall_after,
            waiting_after=options.waiting_after,
            idle_after=options.idle_after,
        )
        self.target_serial = 0
        """The serial of the first request for the present address and credentials."""
        self._subscribers: list[Subscriber] = []
        self._child: ChildProcess | None = None
        self._thread: threading.Thread | None = None
        self._stop = threading.Event()
        self._stop.set()
        self._last_heard = 0.0
        """When the collector last sent a line, or was started. It is 0 once it has ended."""
        self._query_ids = itertools.count()
        self._open_queries: dict[int, futures.Future[Answer]] = {}

    def subscribe(self, subscriber: Subscriber, max_silence: float) -> int:
        """Returns the serial of the first reading that is made after this call.

        A collector that has ended, or has been silent for `max_silence` seconds, is replaced.
        """
        with self.changed:
            self._subscribers.append(subscriber)
            if self._stop.is_set() or time.time() - self._last_heard > max_silence:
                self._end_child()
                self._stop, self._child, self._last_heard = threading.Event(), None, time.time()
                self._thread = threading.Thread(
                    target=self._run, args=(self._stop,), name="ipyray-monitor", daemon=True
                )
                self._thread.start()
            return self.update_request(force=True)

    def unsubscribe(self, subscriber: Subscriber) -> threading.Thread | None:
        """For the last subscriber, kills the process and returns the thread that reaps it."""
        with self.changed:
            self._subscribers.remove(subscriber)
            if self._subscribers:
                return None
            self._end_child()
            return self._thread

    def _end_child(self) -> None:
        self._stop.set()
        if self._child is not None:
            self._child.kill()

    def update_request(self, *, force: bool = False) -> int:
        """Send a new request if the address or the token has changed, or with `force`.

        Returns the serial of the newest request. A serial is simply a request's number.
        """
        with self.changed:
            target = locate(self.options)
            hide_in_log(target.secrets_for_log)
            if target != self.request.target:
                self.target_serial, force = self.request.serial + 1, True
            if force:
                self.request = self.request.model_copy(
                    update={
                        "serial": self.request.serial + 1,
                        "target": target,
                        "insights": any(x.wants_insights for x in self._subscribers),
                    }
                )
                if self._child is not None:
                    self._child.send(self.request.line())
            return self.request.serial

    def query(self, name: str, arguments: dict[str, Any], timeout: float) -> Any:
        """Ask the collector a question. Raises SourceError if no answer comes in time."""
        query = Query(query_id=next(self._query_ids), name=name, arguments=arguments)
        future = self._open_queries[query.query_id] = futures.Future()
        try:
            with self.changed:
                if self._child is None:
                    raise SourceError.of("collector_not_running")
                self._child.send(query.line())
            answer = future.result(timeout)
        except futures.TimeoutError:
            raise SourceError.of("query_timeout", seconds=timeout) from None
        finally:
            del self._open_queries[query.query_id]
        if answer.problems:
            raise SourceError(*answer.problems)
        return answer.value

    def _run(self, stop: threading.Event) -> None:
        delay = 0.5
        while not stop.is_set():
            began = time.monotonic()
            problems = self._run_child(stop)
            if not stop.is_set():
                logger.warning("%s", text_of(problems))
                self._last_heard = 0
            try:
                self._publish(stop, Tables().stale(*problems), self.request.serial, None)
            except Exception as error:
                report_error(error, "reporting the collector's end")
            ended_soon = time.monotonic() - began < MAX_RESTART_DELAY
            delay = min(2 * delay, MAX_RESTART_DELAY) if ended_soon else 1.0
            stop.wait(delay)

    def _run_child(self, stop: threading.Event) -> list[Problem]:
        """Start a collector, and follow it until it ends. Returns why it ended."""
        try:
            child = ChildProcess(MODULE)
        except OSError as error:
            return [Problem.of("collector_ended", how=f"it could not start: {error.strerror}")]
        logger.info("Started a collector process, on Python %s", platform.python_version())
        problems = []
        try:
            self._follow(child, stop)
        except Exception as error:  # a thread's traceback would appear in the user's cell
            problems = report_error(error, "receiving a reading")
        with self.changed:
            if self._child is child:
                self._child = None
                for future in [x for x in list(self._open_queries.values()) if not x.done()]:
                    future.set_exception(SourceError.of("collector_not_running"))
        exit_reason = masked_error(child.finish(), self.request.target.secrets)
        return problems or [Problem.of("collector_ended", how=exit_reason)]

    def _follow(self, child: ChildProcess, stop: threading.Event) -> None:
        with self.changed:
            if stop.is_set():
                return
            self._child = child
            child.send(self.request.line())
        applier, change = PackingApplier(), None
        for line in child.lines():
            self._last_heard = time.time()
            if line.startswith(ANSWER_START):
                answer = Answer.model_validate_json(line)
                if future := self._open_queries.get(answer.answer_to):
                    future.set_result(answer)
                continue
            body = parse_json(line)
            applier.add(body)
            change = change or change_of([body])._replace(lines=[])
            if not body.get("more"):
                self._publish(stop, applier.tables(), change.serial, change.time)
                change = None

    def _publish(
        self, stop: threading.Event, tables: Tables, serial: int, time: float | None
    ) -> None:
        with self.changed:
            subscribers = [] if stop.is_set() else list(self._subscribers)
            for subscriber in subscribers:
                subscriber.receive(tables, serial, time)
            if subscribers:
                self.update_request()
        for subscriber in subscribers:
            subscriber.notify()
