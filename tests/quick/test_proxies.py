"""Which proxy is chosen, and what happens on the way through one. Every server is on loopback."""

import contextlib
import socket
from urllib.parse import parse_qs, urlsplit

import pytest
import requests.utils
import trustme

import ipyray
from ipyray.backends.clients.http import client, log_route
from ipyray.backends.clients.logs.files import RemoteLog
from ipyray.backends.collector.connect import _dashboard
from ipyray.backends.core.address import parse_address
from ipyray.backends.core.errors import CutShortError
from ipyray.backends.core.proxies import grpc_proxy, http_proxy, proxy_variables
from ipyray.backends.monitor.locate import locate
from ipyray.backends.monitor.options import Options
from tests.support.fronts import OutwardProxy, Proxy

PROXY = "http://proxy:3128"
ROUTES = [
    ("10.0.0.0/8", "https://10.1.2.3:8265", False),
    ("10.0.0.0/8", "https://11.1.2.3:8265", True),
    ("localhost, 10.1.2.3/24", "http://10.1.2.200", False),
    ("10.1.2.3", "http://10.1.2.30", True),
    ("10.1.2.3:8265", "http://10.1.2.3:8265", False),
    ("10.1.2.3:80", "http://10.1.2.3:8265", True),
    ("fd00::/8", "https://[fd12::1]:8265", False),
    ("fd00::/8,[::1],::1", "https://10.1.2.3", True),
    ("10.0.0.0/8", "https://[fd12::1]", True),
    ("[fd12::1]", "https://[fd12:0::1]:8265", False),
    ("[fd12::1]:8265", "https://[fd12::1]:8265", False),
    ("fd12::1", "https://[fd12::1]", False),
    (".svc,.Corp.org", "http://head.corp.org:8265", False),
    ("corp.org", "http://corp.org", False),
    ("corp.org", "http://evilcorp.org", True),
    ("*.corp.org", "http://a.b.corp.org", False),
    ("head:443", "https://head", False),
    ("*", "http://head", False),
    ("/,[,::::,1/99,a:b,.", "http://head", True),
    ("", "http://localhost:8265", False),
    ("", "http://[::1]:8265", False),
]


@pytest.mark.parametrize("name", ["no_proxy", "NO_PROXY"])
@pytest.mark.parametrize(("no_proxy", "url", "proxied"), ROUTES)
def test_no_proxy_decides_the_route_for_both_protocols(monkeypatch, name, no_proxy, url, proxied):
    monkeypatch.setenv(name, no_proxy)
    variables = proxy_variables() | {"ALL_PROXY": PROXY, "grpc_proxy": PROXY}
    assert bool(http_proxy(parse_address(url), variables)) == proxied
    assert grpc_proxy(parse_address(url), variables) is None
    variables["RAY_grpc_enable_http_proxy"] = "1"
    assert bool(grpc_proxy(parse_address(url), variables)) == proxied
    assert not (proxied and requests.utils.should_bypass_proxies(url, None))


def test_the_order_of_the_variables():
    def origin(choose, **variables):
        proxy = choose(
            parse_address("https://head"), {"RAY_grpc_enable_http_proxy": "1"} | variables
        )
        return proxy and proxy.origin

    assert origin(http_proxy, http_proxy=PROXY) is None
    assert origin(http_proxy, HTTPS_PROXY=PROXY, all_proxy=PROXY) == "HTTPS_PROXY"
    assert origin(http_proxy, HTTPS_PROXY=PROXY, https_proxy="proxy:1") == "https_proxy"
    assert origin(http_proxy, HTTPS_PROXY=PROXY, https_proxy="") is None
    assert origin(grpc_proxy, http_proxy=PROXY, https_proxy=PROXY) == "https_proxy"
    assert origin(grpc_proxy, grpc_proxy=PROXY, https_proxy=PROXY) == "grpc_proxy"
    assert origin(grpc_proxy, grpc_proxy=PROXY, no_grpc_proxy="head") is None
    assert origin(grpc_proxy, https_proxy="socks5://proxy") is None


@pytest.mark.parametrize("value", ["socks4://bob:s3cr3t@proxy", "http://bob:s3cr3t", "http://"])
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(value):
    with pytest.raises(ipyray.IpyrayError, match=r"^all_proxy names no proxy") as caught:
        http_proxy(parse_address("http://head"), {"all_proxy": value})
    assert "s3cr3t" not in str(caught.value) and caught.value.__context__ is None


@contextlib.contextmanager
def dashboard(certificate=None):
    with Proxy("http://127.0.0.1:1", certificate=certificate) as server:
        server.answer = lambda request: request.reply(b'{"session_name": "one"}')
        yield server


def opened(url, **options):
    return contextlib.closing(_dashboard(parse_address(url), locate(Options(url, **options)))())


def session_at(url, **options):
    with opened(url, **options) as reader:
        return reader.open()


@pytest.mark.parametrize("host", ["aside.invalid", "[fd00::1]"])
@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_dashboard_is_read_through_an_http_proxy(monkeypatch, tmp_path, scheme, host):
    (authority := trustme.CA()).cert_pem.write_to_path(pem := tmp_path / "ca.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(pem))
    certificate = authority.issue_cert(host.strip("[]")) if scheme == "https" else None
    with dashboard(certificate) as server, OutwardProxy(b"bob:s3cr3t/#?@") as proxy:
        place = f"{host}:{server.server_port}"
        monkeypatch.setenv("no_proxy", "10.0.0.0/8,fe80::/10,[::1]")
        monkeypatch.setenv(f"{scheme}_proxy", f"bob:wrong-s3cr3t@{proxy.place}")
        with pytest.raises(ipyray.IpyrayError, match="needs another user name") as caught:
            session_at(f"{scheme}://{place}")
        assert "s3cr3t" not in f"{caught.value} {locate(Options(place))!r}"
        for password in ("s3cr3t/#?@", "s3cr3t%2F%23%3F%40"):
            monkeypatch.setenv(f"{scheme}_proxy", f"http://bob:{password}@{proxy.place}")
            assert session_at(f"{scheme}://{place}") == "one"
        assert set(proxy.asked) == {place}


def test_a_dashboard_is_read_through_a_socks_proxy(monkeypatch):
    pytest.importorskip("socksio")
    with OutwardProxy() as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks5h://{proxy.place}")
        with dashboard() as server:
            url = f"http://aside.invalid:{server.server_port}"
            assert session_at(url) == "one"
        with pytest.raises(ipyray.IpyrayError, match=r"through the proxy socks5h.*did not connect"):
            session_at(url)
    monkeypatch.setattr(client, "CONNECT_DEADLINE", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(ipyray.IpyrayError, match="through the proxy socks5"):
            session_at(url)


def test_a_proxy_that_is_down_is_blamed_and_one_that_is_not_needed_is_ignored(monkeypatch):
    with OutwardProxy() as proxy:
        monkeypatch.setenv("http_proxy", proxy.place)
    with pytest.raises(ipyray.IpyrayError, match=r"\(http_proxy\): the connection was refused"):
        session_at("http://aside.invalid")
    monkeypatch.setenv("all_proxy", "socks4://unusable")
    with dashboard() as server:
        assert session_at(server.url) == "one"


def test_a_log_download_gives_ray_more_time_than_it_takes_itself():
    def cut(request):
        queries.append(parse_qs(urlsplit(request.path).query))
        return request.reply(b"a\n", Content_Length=99)

    queries = []
    with dashboard() as server, opened(server.url) as reader:
        server.answer = cut
        with pytest.raises(CutShortError, match=r"download of a\.log did not finish.*cut short"):
            list(log_route.fetch_log(reader, "node", "a.log", -1))
    assert int(queries[0]["timeout"][0]) > log_route.WHOLE_FILE_DEADLINE


def test_a_log_whose_download_is_always_cut_is_followed_by_its_tail():
    lines = [b"line %d" % number for number in range(500)]

    def fetch(count):
        yield b"\n".join(lines[:100] if count < 0 else lines[-count:]) + b"\n"
        if count < 0:
            yield b"half a li"
            raise CutShortError

    log, given = RemoteLog(fetch), []
    for _ in range(log.MAX_CUTS):
        with pytest.raises(CutShortError):
            given.extend(log.new_lines())
    assert [*given, *log.new_lines()] == lines and not log.broken
