"""Runs the whole collector on replies that are written out. It opens no socket and no thread."""

import contextlib
import json
import threading
from types import SimpleNamespace
from unittest import mock

import grpc
import httpx
from google.protobuf import json_format

from ipyray.backends.clients.gcs.protocol import messages
from ipyray.backends.collector import connect, poller
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.collector import Collector
from ipyray.backends.core import log
from ipyray.backends.core.target import Target
from ipyray.backends.messages import Query, Request
from ipyray.backends.subjects.logs import reading

NOW = 1_700_000_100.0
GCS, DASHBOARD = "127.0.0.1:1", "http://127.0.0.1:2"


class NotProtobufError(BaseException):
    """The reply could never come from a GCS. The collector lets this through."""


class StagedCluster:
    """`replies` has JSON by the dashboard's path or the GCS's method, text by a log's name, and
    text or JSON by a key of Ray's key-value store, after "kv:"."""

    def __init__(self, replies, address):
        self.replies, self._collector, self._serial = replies, Collector(), 0
        self._target = Target(address=address, dashboard_url=DASHBOARD)

    def read(self, now=NOW):
        self._serial += 1
        request = Request(serial=self._serial, target=self._target, interval=1, insights=True)
        with self._staged(now):
            return self._collector.read(request)

    def answer(self, query, /, **arguments):
        with self._staged(NOW):
            return self._collector.answer(Query(query_id=1, name=query, arguments=arguments))

    @contextlib.contextmanager
    def _staged(self, now):
        """Raises the first error that the collector has taken for a bug of its own."""
        bugs, idle = [], lambda *_: None
        channel = SimpleNamespace(unary_unary=self._method, unsubscribe=idle, close=idle)
        inline = vars(threading) | {"Thread": lambda target, **_: SimpleNamespace(start=target)}
        changes = [
            (grpc, "insecure_channel", lambda *_: channel),
            (httpx.HTTPTransport, "handle_request", self._route),
            (connect, "is_this_machine", lambda _: False),
            (poller, "threading", SimpleNamespace(**inline)),
            (clock, "now", lambda: now),
            (reading, "REPORT_DELAY", 0),
            (log, "log_traceback", lambda _, __, error: bugs.append(error)),
        ]
        with contextlib.ExitStack() as stack:
            for change in changes:
                stack.enter_context(mock.patch.object(*change))
            yield
        if bugs:
            raise bugs[0]

    def _route(self, request):
        path, query = request.url.path, request.url.params
        key = query.get("filename", "task.log") if path == "/api/v0/logs/file" else path
        key += "?format" * ("format" in query)
        if self.replies.get(key) is None:
            return httpx.Response(404)
        return httpx.Response(200, content=_as_bytes(self.replies[key]))

    def _method(self, path):
        method = path.rpartition("/")[2]
        module = messages("autoscaler_pb2" if "Autoscaler" in path else "gcs_service_pb2")

        def call(raw, *_):
            if method == "GetNodeStats":
                return b""
            request = getattr(module, f"{method}Request").FromString(raw)
            reply = getattr(module, f"{method}Reply")()
            if method.startswith("InternalKV"):
                self._look_up(method, request, reply)
            else:
                try:
                    json_format.ParseDict(self.replies.get(method, {}), reply)
                except Exception:
                    raise NotProtobufError from None
            return reply.SerializeToString()

        return call

    def _look_up(self, method, request, reply):
        stored = {_as_bytes(k[3:]): x for k, x in self.replies.items() if k.startswith("kv:")}
        if method == "InternalKVKeys":
            reply.results.extend(key for key in stored if key.startswith(request.prefix))
        elif method == "InternalKVGet":
            reply.value = _as_bytes(stored.get(request.key, ""))
        else:
            for key in stored.keys() & set(request.keys):
                reply.results.add(key=key, value=_as_bytes(stored[key]))


def _as_bytes(reply):
    return (reply if isinstance(reply, str) else json.dumps(reply)).encode(errors="replace")
