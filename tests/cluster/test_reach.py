"""One real cluster with a token, reached in every way."""

import contextlib
import json
import socket
import time

import pytest
import trustme

import ipyray
from ipyray._cli.printing import frames_of
from ipyray.backends.errors import ReplacedError
from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.gcs.protocol import messages
from ipyray.backends.model.address import parse_address
from ipyray.backends.model.request import Target
from tests.support.busy import TOKEN, busy_cluster, comparable
from tests.support.frames import one, rows
from tests.support.fronts import ASIDE, Proxy, altered_gcs, forward
from tests.support.waiting import eventually, soon

PREFIX = "/user/a/proxy/8265"
REASONS = {"large": "never_fits", "late": "busy", "squeezed": "bundle_full", None: "needs_node"}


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


def refusal(address, **options):
    with pytest.raises(ipyray.IpyrayError) as caught:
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
            assert dict(rows(snap.placement_groups, "name", "strategy"))["large"] == "STRICT_PACK"

    assert "gcs" not in "".join(snap.sources.via)
    assert one(snap.placement_groups, "strategy", name="pool") is None
    assert one(snap.actors, "world_rank", name="half") == 7 and one(
        snap.actors, "gpu_ids", name="half"
    )

    assert "Only the dashboard is read" in one(snap.sources, "problem", table="resources")
    assert not one(snap.sources, "complete", table="llm_processors")
    assert "boom, with token=***" in snap.train_attempts.detail[0]
    assert "s3cr3t" not in json.dumps(frames_of(snap))
    with forward(cluster.dashboard_url) as place:
        once = comparable(frames_of(ipyray.snapshot(f"http://{place}")))
    assert once["train_phases"] == comparable(frames_of(snap))["train_phases"]
    assert rows(snap.jobs, "job_id", "state") == rows(monitor.snapshot().jobs, "job_id", "state")


def test_the_gcs_alone(cluster):
    with forward(cluster.address) as place:
        snap = reads(place)
    assert snap.nodes.cpu_percent.isna().all()
    assert "Physical use is unknown" in one(snap.sources, "problem", table="nodes")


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
        assert "certificate is not trusted. Pass a CA file" in refusal(proxy.url)
        assert via(reads(f"{proxy.url}/#/cluster", verify=pem)) == "http"
        proxy.answer = lambda x: x.headers["Cookie"] != "a=b" and x.reply(b"<html>Log in</html>")
        assert "perhaps a login page" in refusal(proxy.url, verify=pem)
        reads(proxy.url, verify=pem, headers={"Cookie": "a=b"})


def test_case_36_a_proxy_that_takes_the_authorization_header(cluster, monkeypatch, tmp_path):
    with Proxy(cluster.dashboard_url, takes=["Authorization"]) as proxy:
        reads(proxy.url)
        proxy.answer = lambda x: x.headers["Authorization"] != "Bearer k8s" and x.reply(b"", 401)
        proxy.seen.clear()
        assert "it is not Ray that asks" in refusal(proxy.url) and TOKEN not in str(proxy.seen)
        own = {"headers": {"Authorization": "Bearer k8s"}}
        reads(proxy.url, **own)
        assert "refused the token from token=" in refusal(proxy.url, token="s3cr3t", **own)
        monkeypatch.delenv("RAY_AUTH_TOKEN")
        assert "needs a token, and ~/.ray/auth_token holds none" in refusal(proxy.url, **own)
        (tmp_path / "token").write_text(f"{TOKEN}\r\n")
        monkeypatch.setenv("RAY_AUTH_TOKEN_PATH", str(tmp_path / "token"))
        reads(proxy.url, **own)


def test_a_cluster_with_no_token_that_takes_the_address_is_sent_none(cluster):
    def other(request):
        return request.reply(b'{"authentication_mode": "disabled", "session_name": "other"}')

    with Proxy(cluster.dashboard_url) as proxy, ipyray.watch(proxy.url, interval=3600) as monitor:
        monitor.snapshot()
        proxy.seen, proxy.answer = [], other
        monitor._watcher._ask(again=True)
        eventually(lambda: len(proxy.seen) > 3)
        assert TOKEN not in str(proxy.seen)


def test_a_redirect_is_not_followed(cluster):
    with Proxy(cluster.dashboard_url) as other, Proxy(cluster.dashboard_url) as proxy:
        proxy.answer = lambda x: (
            "Authorization" in x.headers and x.reply(b"", 302, Location=other.url)
        )
        assert "redirects, perhaps to a login page" in refusal(proxy.url) and not other.seen


def test_a_call_that_is_meant_for_another_cluster_is_refused(cluster):
    client = GcsClient(parse_address(cluster.address), Target(token=TOKEN))
    client.open()
    client._metadata = (client._metadata[0], ("ray_cluster_id", "ab" * 28))
    with contextlib.closing(client), pytest.raises(ReplacedError):
        client.call("ActorInfoGcsService", "GetAllActorInfo")


@pytest.mark.parametrize("reply", [None, b"\xff\xff"], ids=["gone", "garbled"])
@pytest.mark.parametrize("method", ["GetAllActorInfo", "GetClusterId"])
def test_http_takes_over_if_the_private_protocol_changes(cluster, method, reply):
    with altered_gcs(cluster.address, lambda name, real: reply if name == method else real) as gcs:
        snap = reads(gcs, **{"dashboard_url": cluster.dashboard_url} if "Id" in method else {})
    assert via(snap) == "http" and one(snap.actors, "state", name="half") == "ALIVE"
    assert "ipyray" in one(snap.sources, "problem", table="actors")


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
    assert not complete and problem.startswith("1 of ") and "could not be understood" in problem
    assert set(ipyray.explain(snap).reason) == {"unknown"}


def endless(request):
    request.reply(b"[", Content_Length=2**40)
    while True:
        request.wfile.write(b" " * 2**20)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda x: time.sleep(8), "has not answered a request for its placement groups"),
        (lambda x: x.reply(b'{"data": ', Content_Length=999), "cut short"),
        (lambda x: x.reply(b'{"data": '), "cut short or garbled"),
        (lambda x: x.reply(b"Bad Gateway"), "other than Ray's JSON"),
        (lambda x: x.reply(b"[" * 10**6), "garbled"),
        (lambda x: x.reply(b'{"data": 3}'), "not understood"),
        (endless, "over the limit of 256 MiB"),
    ],
    ids=["slow", "cut", "half", "text", "deep", "other", "huge"],
)
def test_a_faulty_reply_makes_its_table_stale_and_no_other(cluster, fault, words):
    with Proxy(cluster.dashboard_url) as proxy, ipyray.watch(proxy.url, interval=0.2) as monitor:
        monitor.snapshot()
        proxy.answer = lambda x: "placement_groups" in x.path and fault(x)

        @soon(monitor)
        def snap(snap):
            assert words in (one(snap.sources, "problem", table="bundles") or "")
            assert [one(snap.sources, "stale", table=x) for x in ("bundles", "jobs")] == [1, 0]

        assert one(snap.placement_groups, "state", name="pool") == "CREATED"
        proxy.answer = lambda x: False
        eventually(lambda: not monitor.snapshot().sources.stale.any())
