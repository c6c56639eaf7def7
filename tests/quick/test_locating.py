import os
import sys
import traceback
import warnings
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ipyray
from ipyray._cli import main
from ipyray.backends.core.address import parse_address
from ipyray.backends.monitor import tokens
from ipyray.backends.monitor.locate import locate
from ipyray.backends.monitor.options import Options

SECRET = "s3cr3t-0123456789"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" head:6379\n", "head:6379"),
        ("HEAD", "head"),
        ("http://head:8265/#/cluster", "http://head:8265"),
        (f"https://hub/user/a/proxy/8265/?token={SECRET}", "https://hub/user/a/proxy/8265"),
        ("ray://10.0.0.1:10001", "ray://10.0.0.1:10001"),
        ("[::1]:6379", "[::1]:6379"),
        ("fe80::1", "[fe80::1]"),
        ("'head:6379'", "head:6379"),
        ("https://hub/user/a@b.org/proxy/8265", "https://hub/user/a@b.org/proxy/8265"),
        ("https://hub:8000/user/a@b.org/proxy/8265", "https://hub:8000/user/a@b.org/proxy/8265"),
        ("http://head:8265/#/jobs?user=a@b.org", "http://head:8265"),
        ("hub:8000/proxy/8265/#/jobs", "http://hub:8000/proxy/8265"),
    ],
)
def test_addresses_as_people_paste_them(typed, meant):
    assert str(parse_address(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    ["", "a b", "head:port", "head:99999", "ftp://head", "ray://head:1/x", "x" * 10**6],
    ids=len,
)
def test_what_is_no_address_is_refused_with_the_forms_that_are(typed):
    with pytest.raises(ipyray.IpyrayError, match='Use "head:6379"'):
        ipyray.watch(typed)


@given(st.text(alphabet="ah1:/.[]@?#% \n", max_size=14))
def test_any_text_is_an_address_or_a_clear_error(text):
    try:
        address = parse_address(text)
    except ipyray.IpyrayError as error:
        assert "Use" in str(error) or "Pass" in str(error)
    else:
        assert parse_address(str(address)) == address


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"intervall": 1}, "Did you mean 'interval'"),
        ({"interval": 0}, "from 0.1 to 3600"),
        ({"interval": float("nan")}, "from 0.1 to 3600"),
        ({"interval": "1"}, "number of seconds"),
        ({"token": f"{SECRET}\nmore"}, "one word"),
        ({"token": SECRET * 1000}, "token= is too long for a token .the limit is 16 KiB"),
        ({"token": SECRET.encode()}, "one word"),
        ({"headers": {"Cookie": f"{SECRET}\r\nHost: x"}}, "one line"),
        ({"verify": "no-such-file"}, "path of a CA file"),
        ({"dashboard_url": "ray://head"}, "must be a URL"),
        ({"dashboard_url": f"http://me:{SECRET}@head"}, "credentials"),
    ],
)
@pytest.mark.parametrize("name", ["watch", "dashboard", "NodeTypes"])
def test_a_bad_option_names_the_fix_and_no_secret(name, arguments, message):
    with pytest.raises(ipyray.IpyrayError, match=message) as caught:
        getattr(ipyray, name)(**arguments)
    assert SECRET not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "wrong", "right"),
    [
        ("snapshot", "tokn", "token"),
        ("snapshot", "adress", "address"),
        ("watch", "adress", "address"),
        ("dashboard", "clutser", "cluster"),
        ("dashboard", "address", "cluster"),
        ("dashboard", "adress", "cluster"),
        ("watch", "cluster", "address"),
        ("demo", "quite", "quiet"),
    ],
)
def test_a_misspelt_keyword(name, wrong, right):
    with pytest.raises(
        ipyray.IpyrayError, match=f"{name}.. has no keyword '{wrong}'.*mean '{right}'"
    ):
        getattr(ipyray, name)(**{wrong: "x"})


def test_an_explicit_address_wins_and_a_variable_says_that_it_was_used(monkeypatch):
    monkeypatch.setenv("RAY_ADDRESS", "http://other:8265/")
    assert locate(Options("head:1")).address == "head:1"
    target = locate(Options())
    assert (target.address, target.origin) == ("http://other:8265", "RAY_ADDRESS")
    monkeypatch.setenv("RAY_ADDRESS", "not an address")
    assert locate(Options("auto")).problem.sentence.startswith("RAY_ADDRESS: ")


def test_a_process_in_the_middle_of_ray_init_is_not_yet_attached(monkeypatch):
    class Node:
        @property
        def gcs_address(self):
            raise AssertionError("Gcs address is not set")

    worker = SimpleNamespace(global_worker=SimpleNamespace(connected=True, node=Node()))
    monkeypatch.setitem(sys.modules, "ray._private.worker", worker)
    assert locate(Options()).address is None


def test_only_auto_looks_for_a_cluster_on_this_machine(monkeypatch, tmp_path):
    monkeypatch.setenv("RAY_TMPDIR", str(tmp_path))
    assert locate(Options("auto")).problem.code == "no_local_cluster"
    (tmp_path / "ray").mkdir()
    (tmp_path / "ray" / "ray_current_cluster").write_text("10.0.0.1:6379\n")
    assert locate(Options("auto")).address == "10.0.0.1:6379"
    assert locate(Options()).problem.code == "not_attached"


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["{}", "{}\n", "{}\r\n\r\n", "  {}\t", "\n{}\n# a note"])
def test_a_token_file_as_people_save_it(monkeypatch, tmp_path, encoding, form):
    (tmp_path / "token").write_bytes(form.format(SECRET).encode(encoding))
    monkeypatch.setenv("RAY_AUTH_TOKEN_PATH", str(tmp_path / "token"))
    target = locate(Options("head"))
    assert target.token == SECRET and SECRET not in repr(target)


@pytest.mark.parametrize(
    "content",
    [b"", b"two words", b"\xff\x00\xfe", None],
    ids=["empty", "two words", "binary", "pipe"],
)
def test_a_file_that_holds_no_token_is_named(monkeypatch, tmp_path, content):
    path = tmp_path / "token"
    os.mkfifo(path) if content is None else path.write_bytes(content)
    monkeypatch.setenv("RAY_AUTH_TOKEN_PATH", str(path))
    assert (
        f"{path} (RAY_AUTH_TOKEN_PATH) holds none"
        in locate(Options("head")).refusal("head").sentence
    )


def test_the_order_in_which_tokens_are_taken(monkeypatch):
    monkeypatch.setenv("RAY_AUTH_TOKEN", "variable")
    monkeypatch.setenv("RAY_AUTH_TOKEN_PATH", "elsewhere")
    assert locate(Options("head", token="given")).token == "given"
    assert locate(Options("head")).token == "variable"


def test_a_token_that_is_too_long_is_named_as_such(monkeypatch, tmp_path):
    (tmp_path / "token").write_bytes(b"x" * 10**6)
    monkeypatch.setenv("RAY_AUTH_TOKEN_PATH", str(tmp_path / "token"))
    assert "(RAY_AUTH_TOKEN_PATH) is too long" in locate(Options("head")).refusal("head").sentence
    monkeypatch.setenv("RAY_AUTH_TOKEN", "x" * 20_000)
    assert "RAY_AUTH_TOKEN is too long" in locate(Options("head")).refusal("head").sentence


def test_a_pods_token_is_found_as_ray_finds_it(monkeypatch, tmp_path):
    def token():
        return locate(Options("head")).token

    (pods := tmp_path / "pod").write_text("first\n")
    monkeypatch.setattr(tokens, "SERVICE_ACCOUNT_TOKEN", str(pods))
    monkeypatch.setenv("HOME", str(tmp_path))
    assert token() is None
    assert "set RAY_ENABLE_K8S_TOKEN_AUTH=true" in locate(Options("head")).refusal("head").sentence
    (tmp_path / ".ray").mkdir()
    (tmp_path / ".ray" / "auth_token").write_text("home")
    assert token() == "home"
    monkeypatch.setenv("RAY_ENABLE_K8S_TOKEN_AUTH", "True")
    assert token() == "first"
    pods.write_text("rotated")
    assert token() == "rotated"
    with monkeypatch.context() as patch:
        patch.setenv("RAY_AUTH_TOKEN", "variable")
        assert token() == "variable"
    pods.unlink()
    assert token() == "home"


def test_the_ca_file_of_rays_http_client_is_trusted_unless_verify_is_given(monkeypatch, tmp_path):
    (bundle := tmp_path / "ca.pem").touch()
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(bundle))
    assert locate(Options("head")).verify == str(bundle)
    assert [locate(Options("head", verify=x)).verify for x in (False, "own")] == [False, "own"]


PASSWORDS = ["zq", "zq/123", "123/zq", "zq#1", "1#zq", "zq?a=1", "1?zq", "/zq", "z@zq", "z://zq"]
PASSWORDS += ["zq:1", "[zq]", "zq%40", "zq'", "z\\zq", "zq/a@b/c", "z\u00e9zq"]
LOGINS = ["https://bob:{}@host:8265", "ray://bob:{}@[::1]", "bob:{}@host", "http://:{}@host/a"]


def everything_in(error):
    """Also the errors that Python keeps as context and does not print."""
    said = "".join(traceback.format_exception(error))
    while error is not None:
        said, error = said + repr(error), error.__cause__ or error.__context__
    return said


@pytest.mark.parametrize("login", LOGINS)
@pytest.mark.parametrize("password", [*PASSWORDS, "a zq", 'a"zq'])
def test_a_password_in_an_address_is_never_repeated(monkeypatch, login, password):
    address = login.format(password)
    for call in (
        lambda: ipyray.snapshot(address),
        lambda: ipyray.watch(f" '{address}' "),
        lambda: ipyray.snapshot("head", dashboard_url=address),
    ):
        with pytest.raises(ipyray.IpyrayError, match="holds credentials") as caught:
            call()
        assert "zq" not in everything_in(caught.value)
    assert "zq" not in repr(Options(address)) + locate(Options(address)).model_dump_json()
    for name in ("RAY_API_SERVER_ADDRESS", "RAY_ADDRESS"):
        monkeypatch.setenv(name, address)
        target = locate(Options())
        assert (
            target.problem.sentence.startswith(f"{name}: ") and "zq" not in target.model_dump_json()
        )


@pytest.mark.parametrize(
    "address",
    ["https://bob:zq", "bob:zq%40host:1", "https://bob:zq\uff20host", "https:/bob:zq@host"],
)
def test_a_password_in_a_mistyped_address_is_never_repeated(address):
    with pytest.raises(ipyray.IpyrayError) as caught:
        parse_address(address)
    assert "zq" not in everything_in(caught.value)


@pytest.mark.parametrize("password", PASSWORDS)
def test_a_password_in_a_url_that_is_given_for_a_file_is_never_repeated(password):
    url = f"https://bob:{password}@host/run.ipyray"
    for call in (
        lambda: ipyray.replay(url),
        lambda: ipyray.read_spec(url),
        lambda: ipyray.snapshot("head", verify=url),
        lambda: ipyray.snapshot(url.removeprefix("https://")),
    ):
        with pytest.raises(ipyray.IpyrayError) as caught:
            call()
        assert "zq" not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    "command", ["status {}", "why a {}", "{}", "record -o x --interval {}", "report {} -o x"]
)
def test_the_command_line_never_repeats_a_password(monkeypatch, capsys, command):
    arguments = command.format("https://bob:1/zq#@host:8265").split()
    monkeypatch.setattr(sys, "argv", ["ipyray", *arguments])
    monkeypatch.setattr(warnings, "formatwarning", warnings.formatwarning)  # main() replaces it
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # and Typer this
    with pytest.raises(SystemExit) as caught:
        main()
    said = f"{caught.value.code}{capsys.readouterr()}"
    assert caught.value.code and "zq" not in said
