"""Files that are not as ipyray wrote them."""

import gzip
import json
import os
import pickle
import warnings
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ipyray
from ipyray.backends.recording import writing
from tests.support.recordings import START, counting, seconds_in

SECONDS = 90


@pytest.fixture(scope="module")
def intact(tmp_path_factory):
    with mock.patch.object(writing, "SEGMENT_BYTES", 30_000):
        return counting(tmp_path_factory.mktemp("run") / "run.ipyray", SECONDS).read_bytes()


def edited(data, edit):
    lines = [json.loads(line) for line in gzip.decompress(data).splitlines()]
    edit(lines)
    return "".join(f"{json.dumps(line)}\n" for line in lines).encode()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"a,b\n1,2\n", "not an ipyray recording. Make one"),
        (gzip.compress(b'{"format": "other", "version": 1}\n'), "not an ipyray recording"),
        (b"PK\x03\x04...", "a zip archive"),
        (b"<!DOCTYPE html>", "a web page"),
        (b"# note\n" + gzip.decompress(writing.header(1)), "first line must be the header"),
        (b'{"time":1,"full":true}\n', "first line must be the header"),
        (pickle.dumps(os.getpid), "a pickle"),
        (b"[" * 100_000, "not an ipyray recording"),
        (gzip.compress(b'{"format":"ipyray recording","version":99}\n'), "version 99.*Upgrade"),
        (writing.header(1), "holds no reading"),
        (writing.header(1)[:30], "is damaged"),
    ],
    ids=range(12),
)
def test_the_error_says_what_the_file_is(opened, data, message):
    with pytest.raises(ipyray.IpyrayError, match=f"run.ipyray .*{message}"):
        opened(data)


def test_paths_that_are_no_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, message in [("pipe", "not a file"), ("", "not a file"), ("no", "does not exist")]:
        with pytest.raises(ipyray.IpyrayError, match=message):
            ipyray.replay(tmp_path / name)


@pytest.mark.parametrize(
    "save",
    [
        gzip.decompress,
        lambda data: gzip.compress(gzip.decompress(data)),
        lambda data: gzip.decompress(data).decode().replace("\n", "\r\n").encode("utf-16"),
        lambda data: gzip.decompress(data).decode().replace("\n", "\n\n").encode("utf-8-sig"),
        lambda data: edited(data, lambda lines: lines[1]["put"].update(later=[{"a": 1}])),
        lambda data: edited(data, lambda lines: lines[1]["put"]["resources"][0].update(later=1)),
    ],
    ids=["unpacked", "packed again", "PowerShell", "an editor", "a new table", "a new column"],
)
@pytest.mark.filterwarnings("error")
def test_it_reads_alike_however_it_was_saved(opened, intact, save):
    assert seconds_in(opened(save(intact))) == list(range(SECONDS))


@given(st.data())
def test_a_file_that_is_cut_anywhere_keeps_all_before_the_cut(opened, intact, data):
    cut = data.draw(st.integers(1500, len(intact) - 1))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        found = seconds_in(opened(intact[:cut]))
    assert found == list(range(len(found))) and len(found) > SECONDS * cut / len(intact) - 8


@given(st.data())
def test_damage_anywhere_costs_one_stretch_and_gives_no_wrong_value(opened, intact, data):
    at, damaged = data.draw(st.integers(3, len(intact) - 1)), bytearray(intact)
    damaged[at] ^= data.draw(st.integers(1, 255))
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        found = seconds_in(opened(bytes(damaged)))
    assert len(found) > SECONDS - 35
    assert len(found) == SECONDS or "damaged or cut short" in str(caught[0].message)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda line: line["put"]["resources"][0].update(used="many"),
        lambda line: line["put"]["resources"][0].update(used=float("nan")),
        lambda line: line["put"]["sources"][0].update(as_of=99_999_999_999),
        lambda line: line.update(put=[]),
        lambda line: line.update(time=1e300),
        lambda line: line.update(time=START),
    ],
)
def test_an_invalid_line_is_a_gap_that_is_marked_stale(opened, intact, spoil):
    replay = opened(edited(intact, lambda lines: spoil(lines[11])))
    with pytest.warns(UserWarning, match="damaged"):
        lost = replay.snapshot(at=10.5)
    assert lost.summary() == f"9/{SECONDS} CPUs, 0/0 GPUs; stale"
    assert replay.snapshot(at=9).summary() == f"9/{SECONDS} CPUs, 0/0 GPUs"
    found = seconds_in(replay)
    assert found[:10] == list(range(10)) and 10 not in found and found[-1] == SECONDS - 1


def test_an_invalid_row_is_also_a_gap_in_a_copy(opened, intact, tmp_path):
    data = edited(intact, lambda lines: lines[11]["put"]["resources"][0].update(used="many"))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        original = opened(data)
        copy = ipyray.replay(original.save(tmp_path / "copy"))
        assert seconds_in(copy) == seconds_in(original) and 10 not in seconds_in(copy)
        assert copy.snapshot(at=10.5).sources.stale.all()


@pytest.mark.parametrize(
    "bomb",
    [
        lambda: gzip.compress(b"x" * 2**26),
        lambda: writing.header(1) + gzip.compress(bytes(2**26)),
        lambda: writing.header(1) + gzip.compress(b" " * 2**24) * 20,
        lambda: gzip.compress(gzip.decompress(writing.header(1)) + (b" " * 2**20 + b"\n") * 99),
    ],
)
def test_a_file_that_expands_too_far_is_refused(opened, bomb):
    with pytest.raises(ipyray.IpyrayError, match=r"expands past the limit of \d+ MiB"):
        opened(bomb())


def test_a_lost_end_is_named_and_stays_visible_in_a_copy(opened, intact, tmp_path):
    with pytest.warns(UserWarning, match=r"after 2027-01-15 08:01:2\d"):
        cut = opened(intact[:-30])
    for replay in (cut, ipyray.replay(cut.save(tmp_path / "copy"))):
        assert replay.snapshot().sources.problem_codes[0] == ("recording_damaged",)


def test_a_newer_file_is_refused_also_behind_an_older_one(opened, intact):
    with pytest.raises(ipyray.IpyrayError, match="version 2"):
        opened(intact + gzip.compress(b'{"format":"ipyray recording","version":2}\n'))
