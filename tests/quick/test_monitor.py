"""The monitor with its real collector, and no cluster."""

import gc
import http.server
import os
import socket
import subprocess
import sys
import threading

import psutil
import pytest

import ipyray
from ipyray._demo.machines import free_ports
from tests.support.processes import collectors
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def nothing_is_left():
    yield
    eventually(lambda: not collectors(), 20)
    eventually(lambda: not [t for t in threading.enumerate() if "ipyray" in t.name], 20)


def test_no_cluster_yet():
    with pytest.raises(ipyray.IpyrayError, match=r"not attached.*ray\.init\(\)"):
        ipyray.snapshot()


@pytest.mark.parametrize("form", ["127.0.0.1:{}", "http://127.0.0.1:{}"])
def test_a_port_where_nothing_listens(form):
    address = form.format(*free_ports(1))
    with pytest.raises(ipyray.IpyrayError, match=f"{address}: the connection was refused. Check"):
        ipyray.snapshot(address)


def test_an_address_that_the_user_did_not_pass_says_where_it_is_from(monkeypatch):
    monkeypatch.setenv("RAY_ADDRESS", f"127.0.0.1:{free_ports(1)[0]}")
    with pytest.raises(ipyray.IpyrayError, match="The address comes from RAY_ADDRESS"):
        ipyray.snapshot()


def test_a_server_that_never_answers():
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"127.0.0.1:{server.getsockname()[1]}"
        with pytest.raises(ipyray.IpyrayError, match=f"No answer from {address}"):
            ipyray.snapshot(address)


@pytest.fixture
def web_server():
    """Gives its address, and the cookies that it has been sent."""
    cookies = []

    class Login(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            cookies.append(self.headers["Cookie"])
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"<html>Log in</html>")

    with http.server.HTTPServer(("127.0.0.1", 0), Login) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}", cookies
        server.shutdown()


def test_a_web_server_that_is_not_ray(web_server):
    address, cookies = web_server
    with pytest.raises(ipyray.IpyrayError, match="perhaps a login page"):
        ipyray.snapshot(f"http://{address}", headers={"Cookie": "a=b"})
    assert set(cookies) == {"a=b"}


def test_headers_for_a_named_dashboard_go_to_no_other_port(web_server):
    address, cookies = web_server
    named = f"https://127.0.0.1:{free_ports(1)[0]}"
    with pytest.raises(ipyray.IpyrayError, match="No answer"):
        ipyray.snapshot(address, dashboard_url=named, headers={"Cookie": "a=b"})
    assert cookies == []


def test_a_listener_that_fails_harms_nothing():
    with ipyray.watch(interval=0.1) as monitor:
        ticks = []
        monitor._watcher.listeners += [lambda: 1 / 0, lambda: ticks.append(collectors())]
        eventually(lambda: len(ticks) > 3)
        assert ticks[0] == ticks[3] != []


def test_a_killed_collector_is_replaced_and_the_monitor_says_so():
    with ipyray.watch() as monitor:
        problems, watcher = [], monitor._watcher
        watcher.listeners.append(lambda: problems.append(watcher.latest.tables.cluster))
        (first,) = eventually(collectors)
        first.kill()
        eventually(
            lambda: (
                problems
                and "not_attached" in problems[-1].problem_codes
                and first not in collectors()
            )
        )
        assert any(
            "collector_ended" in x.problem_codes and "signal 9" in x.problem for x in problems
        )


def test_a_closed_monitor_says_what_to_do():
    with ipyray.watch() as monitor:
        assert repr(monitor) == "<Monitor, watching>"
    monitor.close()
    assert repr(monitor) == "<Monitor, closed>" and not collectors()
    with pytest.raises(ipyray.IpyrayError, match=r"closed\. Call ipyray\.watch"):
        monitor.snapshot()
    with pytest.raises(ipyray.IpyrayError, match="Did you mean 'resources'"):
        monitor.history("resource")


def test_a_forgotten_monitor_stops():
    monitor = ipyray.watch()
    eventually(collectors)
    del monitor
    gc.collect()
    eventually(lambda: not collectors(), 20)


def test_views_share_a_collector_that_ends_with_the_last_of_them():
    views = [ipyray.dashboard() for _ in range(19)] + [ipyray.BundleMap()]
    (only,) = eventually(collectors)
    for view in views[1:]:
        view.close()
    assert collectors() == [only]
    views[0].close()
    assert not collectors()


def test_the_token_is_in_no_command_line_or_environment():
    with ipyray.watch(f"127.0.0.1:{free_ports(1)[0]}", token="s3cr3t") as monitor:
        assert monitor._watcher.supervisor.request.target.token == "s3cr3t"
        (process,) = eventually(collectors)
        assert "s3cr3t" not in repr((process.cmdline(), process.environ()))


@pytest.mark.parametrize("entry", ["{}", "", ".", "{}/"])
def test_files_beside_the_notebook_do_not_stand_in_for_libraries(tmp_path, monkeypatch, entry):
    for name in ("yaml", "pydantic", "runpy", "pkgutil", "queue"):
        (tmp_path / f"{name}.py").write_text(f"raise SystemExit('the wrong {name}')")
    ipyray.watch().close()  # this process imports the real ones first
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry.format(tmp_path), *sys.path])
    with pytest.raises(ipyray.IpyrayError, match="not attached"):
        ipyray.snapshot()


def test_the_collector_outlives_a_fork_and_ends_with_its_parent():
    script = """
import ipyray, os, sys, warnings
warnings.simplefilter("ignore")
monitor = ipyray.watch()
monitor._watcher.settled()
if os.fork() == 0:
    monitor.close()
    print(flush=True)
sys.stdin.read()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        parent.stdout.readline()
        (collector,) = collectors(parent.pid)
        assert os.getsid(collector.pid) == collector.pid  # out of reach of an interrupt
        parent.kill()  # its fork lives on, and holds the collector's pipe open
        eventually(lambda: not collector.is_running() or collector.status() == psutil.STATUS_ZOMBIE)


def test_status_with_no_cluster_fails_with_one_line():
    command = [sys.executable, "-c", "from ipyray._cli import main; main()", "status"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert (
        done.stderr.startswith("ipyray: No Ray cluster was found") and done.stderr.count("\n") == 1
    )
