import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ipyray.backends.clients.http.status_text import parse_report, parse_use
from tests.support.parsers import PARSERS

ODD = (
    b'0 -1 1e999 nan .inf null true [] {} "" " \' \\ : , \xff \x00 \n 99999999999999999999 x'.split(
        b" "
    )
)


@pytest.mark.parametrize("name", PARSERS)
@settings(max_examples=150)
@given(st.data())
def test_any_input_gives_rows_or_a_clear_problem(name, data):
    """Words of a good input are replaced, dropped and repeated."""
    parse, seeds = PARSERS[name]
    words = re.split(rb"([\w.]+)", data.draw(st.sampled_from(seeds)))
    draw = data.draw(st.randoms(use_true_random=True))
    for _ in range(draw.randrange(5)):
        at = draw.randrange(len(words))
        words[at] = draw.choice([draw.choice(ODD), draw.choice(words), b"", words[at] * 50])
    parse(b"".join(words))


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
