"""The parsers of what users type, as arguments, on the command line or in variables."""

import contextlib
import json
import math
import sys
from unittest import mock

import ipyray
from ipyray._cli.costs import _moment, _price
from ipyray._cli.recording import seconds_of
from ipyray._cli.usage import without_urls
from ipyray._costs import _time, checked_by
from ipyray.backends.core.address import parse_address
from ipyray.backends.core.proxies import GRPC_SWITCH, grpc_proxy, http_proxy
from ipyray.backends.core.target import Target
from ipyray.backends.messages import Query, Request
from ipyray.backends.monitor.notifications.choice import Choice
from ipyray.backends.monitor.notifications.receivers import Receiver, checked_receivers, urls_of
from ipyray.backends.monitor.options import threshold
from ipyray.backends.subjects.costs.ledger import Ledger
from ipyray.backends.subjects.costs.prices import checked_prices, price_warnings
from ipyray.backends.subjects.logs.request import LogRequest
from ipyray.backends.subjects.stacks.request import StackRequest

_START = 1_700_000_000.0


def _text(data):
    """As Python decodes a command line or a variable. Neither can hold a zero byte."""
    return data.replace(b"\0", b"").decode(errors="surrogateescape")


def _refusal():
    return contextlib.suppress(ipyray.IpyrayError)


def _send(**target):
    Request(serial=1, target=Target(**target), interval=1).line()


def prices(data):
    with _refusal():
        checked = checked_prices(dict(map(_price, _text(data).split("\n"))))
        assert all(0 <= price < math.inf for price in checked.values())
        "".join(price_warnings(checked, [None], ["h100"])).encode()


def moment(data):
    ledger = Ledger()
    ledger.extend(_START), ledger.extend(_START + 100)
    with _refusal():
        assert 0 <= _time("start", _moment(_text(data)), ledger) < math.inf


def duration(data):
    with _refusal():
        assert 0 < seconds_of(_text(data)) < math.inf


def notify_url(data):
    """Apprise's own check, which starts a process, is left out. Nothing is sent."""
    text = _text(data)
    with mock.patch.object(sys, "argv", ["ipyray", "--notify", text]):
        without_urls(f"Got unexpected extra argument ({text})")
    with _refusal(), mock.patch.object(Receiver, "ask_apprise", return_value=True):
        _send(notify_urls=urls_of(checked_receivers(text)))


def proxy_variables(data):
    proxy, _, excluded = _text(data).partition("\n")
    variables = {"http_proxy": proxy, "no_proxy": excluded, GRPC_SWITCH: "1"}
    for choose in (http_proxy, grpc_proxy):
        with _refusal():
            if chosen := choose(parse_address("http://10.1.2.3:8265"), variables):
                chosen.url_with_login(), str(chosen).encode()
    _send(proxies=variables)


def arguments(data):
    """The arguments of `notify`, `costs`, `logs` and `stacks`. A browser sends the last two."""
    try:
        given = dict(json.loads(data))
    except (ValueError, TypeError, RecursionError):
        return
    with _refusal():
        Choice.checked(*map(given.get, ("kinds", "severity", "job")))
    with _refusal():
        checked_by(given.get("by")), checked_prices(given.get("prices"))
    with _refusal():
        threshold("stall_after", given)
    for request_type in (LogRequest, StackRequest):
        with _refusal():
            fields = {name: given.get(name) for name in request_type.__dataclass_fields__}
            request_type(**fields)
            Query(query_id=1, name="", arguments=fields).line()


_LOG = {"kind": "task", "name": "f", "attempt": 0, "lines": 9, "stream": "stderr", "grep": "a"}
_OTHERS = {"kinds": ["stalled"], "severity": "error", "job": "01", "stall_after": 60}
SEEDS = {
    prices: ["h100=32\n1.5\na=b=1e-3"],
    moment: ["2023-11-14 22:13:50.5 UTC", "Replay 2023-11-14T23:13:50 +0100 · 1 node", "-30"],
    duration: ["1h30m", "2 days 1.5 minutes", "90"],
    notify_url: ["slack://A/B/C", "jsons://user:password@host/path?a=b,c"],
    proxy_variables: [
        "http://ada:p%40ss@proxy:3128\n.example.com, *.a;10.0.0.0/16 [::1]:8265",
        "socks5h://[::1]\nhttp://10.1.2.3:80/",
    ],
    arguments: [json.dumps(_LOG | _OTHERS | {"by": "pool", "prices": {"h100": 32, "*": 1.5}})],
}
