import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ipyray
from ipyray.backends.model.address import parse_address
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
    assert locate(Options("auto")).problem.startswith("RAY_ADDRESS: ")


def test_only_auto_looks_for_a_cluster_on_this_machine(monkeypatch, tmp_path):
    monkeypatch.setenv("RAY_TMPDIR", str(tmp_path))
    assert "No Ray cluster was found" in locate(Options("auto")).problem
    (tmp_path / "ray").mkdir()
    (tmp_path / "ray" / "ray_current_cluster").write_text("10.0.0.1:6379\n")
    assert locate(Options("auto")).address == "10.0.0.1:6379"
    assert "not attached" in locate(Options()).problem


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["{}", "{}\n", "{}\r\n\r\n", "  {}\t"])
def test_a_token_file_as_people_save_it(monkeypatch, tmp_path, encoding, form):
    (tmp_path / "token").write_bytes(form.format(SECRET).encode(encoding))
    monkeypatch.setenv("RAY_AUTH_TOKEN_PATH", str(tmp_path / "token"))
    target = locate(Options("head"))
    assert target.token == SECRET and SECRET not in repr(target)


@pytest.mark.parametrize(
    "content",
    [b"", b"two\nlines", b"\xff\x00\xfe", b"x" * 10**6, None],
    ids=["empty", "two lines", "binary", "huge", "pipe"],
)
def test_a_file_that_holds_no_token_is_named(monkeypatch, tmp_path, content):
    path = tmp_path / "token"
    os.mkfifo(path) if content is None else path.write_bytes(content)
    monkeypatch.setenv("RAY_AUTH_TOKEN_PATH", str(path))
    assert f"{path} (RAY_AUTH_TOKEN_PATH) holds none" in locate(Options("head")).refusal("head")


def test_the_order_in_which_tokens_are_taken(monkeypatch):
    monkeypatch.setenv("RAY_AUTH_TOKEN", "variable")
    monkeypatch.setenv("RAY_AUTH_TOKEN_PATH", "elsewhere")
    assert locate(Options("head", token="given")).token == "given"
    assert locate(Options("head")).token == "variable"
