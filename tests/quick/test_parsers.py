import random
import subprocess
import sys

import pytest

from ipyray.backends.clients.http.status_text import parse_report, parse_use
from ipyray.backends.clients.job_failures import job_death
from ipyray.backends.core.address import parse_address
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.proxies import http_proxy
from ipyray.backends.core.target import Target
from ipyray.backends.messages import Request
from ipyray.backends.subjects.resources.drain_log import parse_drains
from ipyray.backends.subjects.serve.controller_log import ControllerLog
from tests.support import parsers_replies
from tests.support.mutations import with_odd_value
from tests.support.parsers import PARSERS

SLOW = [parse.__name__ for parse in parsers_replies.SEEDS]


def parse_changed(name, seed):
    parse, seeds = PARSERS[name]
    draw = random.Random(seed)
    data = draw.choice(seeds)
    for _ in range(draw.randrange(5)):
        data = with_odd_value(data, draw)
    parse(data)


@pytest.mark.parametrize("name", PARSERS)
def test_any_input_gives_rows_or_a_clear_problem(name):
    """Words and values of a good input are replaced, dropped and repeated."""
    for seed in range(30 if name in SLOW else 150):
        parse_changed(name, seed)


@pytest.mark.timeout(30)
def test_long_lines_that_nearly_match_hang_no_parser():
    """Each of these patterns once took quadratic time or more."""
    node, replica = b" node_id=" + b"a" * 56, b"-- Starting Replica(id='a', deployment='a', app='"
    assert parse_drains([b"HandleDrainNode, reason: " * 100_000 + node]) == {}
    (log := ControllerLog()).read([replica * 100_000])
    assert log.state_of("a") is None
    assert job_death({"message": "x" + ", last available logs" * 50_000}).cause == "unknown"


def test_an_undecodable_byte_in_a_variable_stops_nothing():
    variables = {"no_proxy": "caf\udce9", "http_proxy": "http://ada:\udce9@proxy:3128"}
    line = Request(serial=1, target=Target(proxies=variables), interval=1).line()
    assert Request.model_validate_json(line).target.proxies["no_proxy"] == "caf?"
    with pytest.raises(SourceError) as caught:
        http_proxy(parse_address("http://head:8265"), variables)
    assert [problem.code for problem in caught.value.problems] == ["bad_proxy"]


def test_the_status_text():
    report, use = (seed.decode() for seed in PARSERS["status"][1])
    found = parse_report(f"{report}\n {{'a': b}}: 1+ pending tasks/actors")
    assert (found.pending, found.unread) == ({"gpu": 3}, 1)
    assert found.waiting == [({"CPU": 1, "a b": 0.0001}, 3, 1)]
    assert found.standing == [({"CPU": 4}, 2, 0)]
    assert found.groups == [("PACK", [({"GPU": 1}, 2), ({"CPU": 1}, 1)], 2)]
    assert parse_use(use) == {"GPU": (1.5, 4, 1.5, 2), "memory": (0, 21.08 * 2**30, 0, 0)}


@pytest.mark.parametrize("place", ["IP not yet assigned", "10.0.0.1", "fd00::1", "None", ""])
def test_a_booting_machine_is_pending_whatever_stands_for_its_address(place):
    text = f"Pending:\n {place}: gpu-group, waiting\n {place}: gpu-group, pending: a, b\n"
    assert parse_report(text).pending == {"gpu-group": 2}


UNDER_A_CAP = """
import gzip, pathlib, resource, sys, psutil, ipyray, pandas
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.logs.files import LocalLog
from ipyray.backends.core.address import parse_address
from ipyray.backends.core.target import Target
from ipyray.backends.recording.writing import header
from tests.support.fronts import Proxy

path, zeros = pathlib.Path(sys.argv[1]), gzip.compress(b" " * 2**24)
def endless(request):
    request.reply(b"", Content_Length=2**40)
    while True:
        request.wfile.write(b" " * 2**20)
proxy = Proxy("http://127.0.0.1:1")
proxy.answer = endless
client = DashboardClient(parse_address(proxy.url), Target())
ipyray.replay, ipyray.read_spec
cap = psutil.Process().memory_info().data + 600 * 2**20
resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))

with path.open("wb") as file:
    file.seek(2**30)
    file.write(b"\\nlast\\n")
print(list(LocalLog(path).new_lines()))
bomb = path.with_name("bomb")
bomb.write_bytes(header(1) + zeros * 20)
for call in (lambda: ipyray.read_spec(path), lambda: ipyray.replay(path),
             lambda: ipyray.replay(bomb), lambda: client.json("/")):
    try:
        call()
    except ipyray.IpyrayError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_input_past_the_limits_is_refused_under_a_cap_on_memory(tmp_path):
    command = [sys.executable, "-c", UNDER_A_CAP, tmp_path / "gigabyte"]
    log, spec, foreign, bomb, reply = subprocess.check_output(command, text=True).splitlines()
    assert log == "[b'', b'last']" and "limit of 32 MiB" in foreign
    assert "limit of 4 MiB" in spec and "limit of 64 MiB" in bomb and "limit of 256 MiB" in reply
