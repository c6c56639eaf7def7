"""One real cluster with a token, reached in every way."""

import contextlib
import json
import socket
import sys
import time
from pathlib import Path

import pytest
import trustme

import ipyray
from ipyray._cli.printing import frames_of
from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import messages
from ipyray.backends.clients.http import log_route
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.core.address import parse_address
from ipyray.backends.core.errors import ReplacedError
from ipyray.backends.core.target import Target
from ipyray.backends.monitor import supervisor
from tests.support.busy import TOKEN, busy_cluster, comparable, read_alike
from tests.support.frames import one, rows
from tests.support.fronts import ASIDE, OutwardProxy, Proxy, altered_gcs, forward, port_of
from tests.support.problems import problem_codes, raises_problem
from tests.support.waiting import eventually, soon

PREFIX = "/user/a/proxy/8265"
REASONS = {
    "large": "never_fits",
    "late": "busy",
    "squeezed": "bundle_full",
    "<lambda>": "needs_node",
}


@pytest.fixture(scope="module")
def cluster():
    with pytest.MonkeyPatch.context() as patch, busy_cluster() as running:
        patch.setenv("RAY_AUTH_TOKEN", TOKEN)
        yield running


def via(snap):
    return one(snap.sources, "via", table="bundles")


def reads(address, **options):
    snap = ipyray.snapshot(address, **options)
    assert one(snap.placement_groups, "state", name="pool") == "CREATED"
    return snap


def refused(code, address, **options):
    """Checks that reading fails with this problem, and gives the message."""
    with raises_problem(code) as caught:
        ipyray.snapshot(address, **options)
    assert "s3cr3t" not in str(caught.value)
    return str(caught.value)


def test_the_dashboard_alone_gives_the_frames_of_the_gcs(cluster, monitor):
    with forward(cluster.dashboard_url) as place, ipyray.watch(f"http://{place}") as remote:

        @soon(remote)
        def snap(snap):
            ours, truth = (comparable(frames_of(x)) for x in (snap, monitor.snapshot()))
            assert rows(snap.train_attempts, "status") == ["ERRORED", "FINISHED"]
            for name, table in truth.items():
                assert table and ours[name] == table, name
            assert dict(rows(ipyray.explain(snap), "name", "reason")) == REASONS
            assert one(snap.placement_groups, "strategy", name="large") == "STRICT_PACK"
            assert "gcs" not in "".join(snap.sources.via)
            assert one(snap.placement_groups, "strategy", name="pool") is None
            assert one(snap.actors, "world_rank", name="half") == 7 and one(
                snap.actors, "gpu_ids", name="half"
            )
            assert "dashboard_only" in problem_codes(snap, "resources")
            assert not one(snap.sources, "complete", table="llm_processors")
            assert "boom, with token=***" in snap.train_attempts.detail[0]

    assert "s3cr3t" not in json.dumps(frames_of(snap))
    with forward(cluster.dashboard_url) as place:
        once = comparable(frames_of(ipyray.snapshot(f"http://{place}")))
    assert once["train_phases"] == comparable(frames_of(snap))["train_phases"]
    assert rows(snap.jobs, "job_id", "state") == rows(monitor.snapshot().jobs, "job_id", "state")


def test_the_oldest_ray_reads_the_same(cluster, environments):
    old = environments.old_ray()
    with forward(cluster.dashboard_url) as place:
        eventually(lambda: read_alike(sys.executable, old, cluster.address, f"http://{place}"))


def test_the_gcs_alone(cluster):
    with forward(cluster.address) as place:
        snap = reads(place)
    assert snap.nodes.cpu_percent.isna().all()
    assert "physical_use_unknown" in problem_codes(snap, "nodes")


def test_a_gcs_that_becomes_reachable_is_taken(cluster):
    port = int(cluster.address.rpartition(":")[2])
    with forward(cluster.dashboard_url) as place, ipyray.watch(place) as monitor:
        assert via(monitor.snapshot()) == "http"
        with forward(cluster.address, port=port):
            eventually(lambda: via(monitor.snapshot()) == "gcs")
        eventually(lambda: via(s := monitor.snapshot()) == "http" and not s.sources.stale.any())


def test_ray_client_addresses(cluster):
    """Ray Client's port tells nothing of the others, so it need not be open here."""
    client = f"ray://{ASIDE}:10001"
    with forward(cluster.dashboard_url) as place:
        assert via(reads(client, dashboard_url=place)) == "http"
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(forward(cluster.address, port=6379))
        except OSError:
            pytest.skip("Ray's default port is taken on this machine")
        assert via(reads(client)) == "gcs"


def test_ipv6(cluster):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    with forward(cluster.address, "::1") as gcs, forward(cluster.dashboard_url, "::1") as web:
        assert [via(reads(x)) for x in (gcs, f" http://{web}/#/overview ")] == ["gcs", "http"]


@pytest.mark.parametrize("form", ["address", "dashboard_url"])
def test_case_37_the_variable_is_named_and_an_argument_wins(cluster, monkeypatch, form):
    monkeypatch.setenv("RAY_ADDRESS", address := getattr(cluster, form))
    used = reads(None)._tables.cluster
    assert (used.address, used.origin) == (address, "RAY_ADDRESS")
    monkeypatch.setenv("RAY_ADDRESS", "127.0.0.1:1")
    assert reads(address)._tables.cluster.origin is None


def test_case_35_https_under_a_prefix(cluster, tmp_path):
    (authority := trustme.CA()).cert_pem.write_to_path(pem := tmp_path / "ca.pem")
    with Proxy(cluster.dashboard_url, PREFIX, authority.issue_cert(ASIDE)) as proxy:
        assert "verify=" in refused("untrusted_certificate", proxy.url)
        assert via(reads(f"{proxy.url}/#/cluster", verify=pem)) == "http"
        proxy.answer = lambda x: x.headers["Cookie"] != "a=b" and x.reply(b"<html>Log in</html>")
        refused("not_json", proxy.url, verify=pem)
        reads(proxy.url, verify=pem, headers={"Cookie": "a=b"})


def test_case_36_a_proxy_that_takes_the_authorization_header(cluster, monkeypatch, tmp_path):
    with Proxy(cluster.dashboard_url, takes=["Authorization"]) as proxy:
        reads(proxy.url)
        proxy.answer = lambda x: x.headers["Authorization"] != "Bearer k8s" and x.reply(b"", 401)
        proxy.seen.clear()
        refused("login_refused", proxy.url)
        assert TOKEN not in str(proxy.seen)
        own = {"headers": {"Authorization": "Bearer k8s"}}
        reads(proxy.url, **own)
        message = refused("token_refused", proxy.url, token="s3cr3t", **own)
        assert "from token=" in message and "Have the proxy empty that header" in message
        monkeypatch.delenv("RAY_AUTH_TOKEN")
        assert "~/.ray/auth_token holds none" in refused("token_needed", proxy.url, **own)
        (tmp_path / "token").write_text(f"{TOKEN}\r\n")
        monkeypatch.setenv("RAY_AUTH_TOKEN_PATH", str(tmp_path / "token"))
        reads(proxy.url, **own)


def test_both_ports_are_read_through_a_proxy_when_ray_is_told_to_use_one(cluster, monkeypatch):
    ports = [port_of(cluster.address), port_of(cluster.dashboard_url)]
    with OutwardProxy(b"bob:s3cr3t#1") as proxy:
        monkeypatch.setenv("RAY_grpc_enable_http_proxy", "1")
        monkeypatch.setenv("no_proxy", "10.0.0.0/8,fd00::/8,[::1]")
        monkeypatch.setenv("http_proxy", f"http://bob:wrong-s3cr3t@{proxy.place}")
        with pytest.raises(ipyray.IpyrayError, match=f"http://{proxy.place}") as caught:
            ipyray.snapshot(f"head.localhost:{ports[0]}")
        assert "s3cr3t" not in str(caught.value)
        with ipyray.watch(f"http://head.localhost:{ports[1]}", interval=0.2) as monitor:
            with raises_problem("proxy_login"):
                monitor.snapshot()
            monkeypatch.setenv("http_proxy", f"http://bob:s3cr3t#1@{proxy.place}")
            snap = monitor.snapshot()
        assert via(snap) == "gcs" and "s3cr3t" not in json.dumps(frames_of(snap))
        assert set(proxy.asked) == {f"head.localhost:{port}" for port in ports}


@pytest.mark.parametrize("form", ["address", "dashboard_url"])
def test_a_token_that_is_too_long_for_the_cluster_is_named_as_such(cluster, form):
    message = refused("token_too_long", getattr(cluster, form), token="x" * 2**14)
    assert "token=" in message and "16,384" in message


def test_a_log_download_that_ray_cuts_is_noticed(cluster, monitor, monkeypatch):
    logs = Path(cluster.environment["RAY_TMPDIR"], "ray/session_latest/logs")
    (logs / "long.log").write_bytes(b"0123456789abcde\n" * 2**22)
    head = one(monitor.snapshot().nodes, "node_id", is_head=True)
    dashboard = DashboardClient(parse_address(cluster.dashboard_url), Target(token=TOKEN))
    with contextlib.closing(dashboard):
        dashboard.open()
        assert sum(map(len, log_route.fetch_log(dashboard, head, "long.log", -1))) == 2**26
        # Ray is given one second, and the reader stalls until Ray has given up.
        monkeypatch.setattr(log_route, "_MARGIN", 1 - int(log_route.WHOLE_FILE_DEADLINE))
        chunks = log_route.fetch_log(dashboard, head, "long.log", -1)
        next(chunks)
        time.sleep(2)
        with raises_problem("download_cut") as caught:
            sum(map(len, chunks))
        assert "long.log" in str(caught.value)
    (logs / "long.log").unlink()


def test_a_cluster_with_no_token_that_takes_the_address_is_sent_none(cluster):
    def other(request):
        return request.reply(b'{"authentication_mode": "disabled", "session_name": "other"}')

    with Proxy(cluster.dashboard_url) as proxy, ipyray.watch(proxy.url, interval=3600) as monitor:
        monitor.snapshot()
        proxy.seen, proxy.answer = [], other
        monitor._watcher.supervisor.update_request(force=True)
        eventually(lambda: len(proxy.seen) > 3)
        assert TOKEN not in str(proxy.seen)


def test_a_redirect_is_not_followed(cluster):
    with Proxy(cluster.dashboard_url) as other, Proxy(cluster.dashboard_url) as proxy:
        proxy.answer = lambda x: (
            "Authorization" in x.headers and x.reply(b"", 302, Location=other.url)
        )
        refused("redirected", proxy.url)
        assert not other.seen


def test_a_call_that_is_meant_for_another_cluster_is_refused(cluster):
    client = GcsClient(parse_address(cluster.address), Target(token=TOKEN))
    client.open()
    client._metadata = (client._metadata[0], ("ray_cluster_id", "ab" * 28))
    with contextlib.closing(client), pytest.raises(ReplacedError):
        client.call("ActorInfoGcsService", "GetAllActorInfo")


@pytest.mark.parametrize("reply", [None, b"\xff\xff"], ids=["gone", "garbled"])
@pytest.mark.parametrize("method", ["GetAllActorInfo", "GetClusterId"])
def test_http_takes_over_if_the_private_protocol_changes(
    cluster, method, reply, monkeypatch, tmp_path
):
    monkeypatch.setenv("IPYRAY_LOG", str(log := tmp_path / "log"))
    monkeypatch.setattr(supervisor, "open_log_file", lambda: None)  # only the collector writes
    with altered_gcs(cluster.address, lambda name, real: reply if name == method else real) as gcs:
        snap = reads(gcs, **{"dashboard_url": cluster.dashboard_url} if "Id" in method else {})
    assert via(snap) == "http" and one(snap.actors, "state", name="half") == "ALIVE"
    logged = log.read_text()
    assert (
        "Connected to" in logged
        and "from the GCS to the dashboard" in logged
        and TOKEN not in logged
    )
    assert "protocol_changed" in problem_codes(snap, "actors")


def test_unknown_states_pass_and_a_bad_row_costs_that_row_from_the_gcs(cluster):
    def alter(method, real):
        if method != "GetAllActorInfo":
            return real + b"\xf8\x7f\x01"  # a field that we do not know
        reply = messages("gcs_service_pb2").GetAllActorInfoReply.FromString(real)
        actors = {actor.name: actor for actor in reply.actor_table_data}
        actors["half"].state, actors["loose"].required_resources["GPU"] = 17, float("nan")
        return reply.SerializeToString()

    with altered_gcs(cluster.address, alter) as gcs:
        assert_one_bad_actor(reads(gcs), "17")


def test_unknown_states_pass_and_a_bad_row_costs_that_row_over_http(cluster):
    def alter(request):
        if "/v0/actors" in request.path and (real := request.real()).status_code == 200:
            body = real.json()
            actors = {x["name"]: x for x in body["data"]["result"]["result"]}
            actors["half"] |= {"state": "DOZING", "later": {"a": 1}}
            actors["loose"]["pid"] = "many"
            return request.reply(json.dumps(body).encode())
        return False

    with Proxy(cluster.dashboard_url) as proxy:
        proxy.answer = alter
        assert_one_bad_actor(reads(proxy.url), "DOZING")


def assert_one_bad_actor(snap, state):
    assert one(snap.actors, "state", name="half") == state and "loose" not in set(snap.actors.name)
    complete, problem = one(snap.sources, "complete", "problem", table="actors")
    assert not complete and problem.startswith("1 of ")
    assert one(snap.sources, "problem_codes", table="actors") == ("rows_skipped",)
    assert set(ipyray.explain(snap).reason) == {"unknown"}


def endless(request):
    request.reply(b"[", Content_Length=2**40)
    while True:
        request.wfile.write(b" " * 2**20)


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        (lambda x: time.sleep(8), "unanswered"),
        (lambda x: x.reply(b'{"data": ', Content_Length=999), "reply_cut"),
        (lambda x: x.reply(b'{"data": '), "reply_garbled"),
        (lambda x: x.reply(b"Bad Gateway"), "not_json"),
        (lambda x: x.reply(b"[" * 10**6), "reply_garbled"),
        (lambda x: x.reply(b'{"data": 3}'), "not_understood"),
        (endless, "reply_too_large"),
    ],
    ids=["slow", "cut", "half", "text", "deep", "other", "huge"],
)
def test_a_faulty_reply_makes_its_table_stale_and_no_other(cluster, fault, code):
    with Proxy(cluster.dashboard_url) as proxy, ipyray.watch(proxy.url, interval=0.2) as monitor:
        monitor.snapshot()
        proxy.answer = lambda x: "placement_groups" in x.path and fault(x)

        @soon(monitor)
        def snap(snap):
            assert code in problem_codes(snap, "bundles")
            assert [one(snap.sources, "stale", table=x) for x in ("bundles", "jobs")] == [1, 0]

        assert one(snap.placement_groups, "state", name="pool") == "CREATED"
        proxy.answer = lambda x: False
        eventually(lambda: not monitor.snapshot().sources.stale.any())
