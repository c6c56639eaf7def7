"""Recordings that were joined with `cat`, compressed again, or put in an archive."""

import bz2
import gzip
import io
import lzma
import tarfile
import warnings
import zipfile
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ipyray
from ipyray.backends.recording import writing
from tests.support import staged
from tests.support.recordings import START, seconds_in, stepped


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """Gives the bytes of a recording of some seconds. The CPUs in use tell which second it is."""

    def run(seconds, session="s"):
        path = tmp_path_factory.mktemp("run") / "run.ipyray"
        with mock.patch.object(writing, "SEGMENT_BYTES", 0), stepped(path) as (_, show):
            for second in seconds:
                show([staged.resource("CPU", 9999, second)], START + second, session)
        return path.read_bytes()

    return run


@pytest.mark.parametrize(
    "join",
    [
        lambda data: data * 2,
        lambda data: data * 3,
        lambda data: gzip.decompress(data) * 2,
        lambda data: gzip.decompress(data).decode().encode("utf-8-sig") * 2,
        lambda data: gzip.decompress(data) + gzip.decompress(data).partition(b"\n")[2],
    ],
    ids=["twice", "three times", "unpacked", "with byte order marks", "with one header"],
)
def test_a_recording_joined_to_itself_is_read_once_with_a_warning(recorded, opened, join):
    with pytest.warns(UserWarning, match=r"more than once.*08:00:00\+00:00 to .*08:00:19") as given:
        replay = opened(join(recorded(range(20))))
    assert seconds_in(replay) == list(range(20))
    assert len(given) == 1 and "damaged" not in str(given[0].message)


spans = st.builds(lambda a, n: range(a, a + n), st.integers(0, 20), st.integers(1, 12))


@settings(max_examples=25)
@given(st.lists(spans, min_size=2, max_size=3))
def test_joined_recordings_give_each_second_once_in_any_order(recorded, opened, parts):
    expected = sorted({second for part in parts for second in part})
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        replay = opened(b"".join(map(recorded, parts)))
    assert bool(caught) == (len(expected) < sum(map(len, parts)))
    assert seconds_in(replay) == expected
    assert [x.produced_at - START for x in replay._recorded().readings()] == expected
    assert [replay._recorded().recording.at(START + x).time - START for x in expected] == expected
    assert replay.end.timestamp() - START == expected[-1]


def test_two_clusters_recorded_at_the_same_time_are_not_mixed(recorded, opened):
    with pytest.warns(UserWarning, match="more than once"):
        replay = opened(recorded(range(5, 30), "b") + recorded(range(20), "a"))
    sessions = [x.tables.cluster.session for x in replay._recorded().readings()]
    assert sessions == ["a"] * 20 + ["b"] * 10


def test_a_whole_copy_completes_one_that_was_cut_short(recorded, opened):
    whole = recorded(range(20))
    with pytest.warns(UserWarning, match="more than once"):
        assert seconds_in(opened(whole[: len(whole) // 2] + whole)) == list(range(20))


@pytest.mark.parametrize("save", [bytes, gzip.decompress])
@pytest.mark.filterwarnings("error")
def test_the_time_between_joined_recordings_is_stale(recorded, opened, save, tmp_path):
    joined = opened(save(recorded(range(3600, 3605)) + recorded(range(5))))
    for replay in (joined, ipyray.replay(joined.save(tmp_path / "copy"))):
        stale = [replay.snapshot(at=x).sources.stale.all() for x in (4, 1800, 3600)]
        assert stale == [False, True, False]
        assert replay.snapshot(at=1800).sources.problem_codes[0] == ("not_recorded",)
        assert seconds_in(replay) == [*range(5), *range(3600, 3605)]


def gzipped(data, times):
    return gzipped(gzip.compress(data), times - 1) if times else data


@pytest.mark.parametrize("times", [1, 2, 3])
@pytest.mark.filterwarnings("error")
def test_a_recording_that_was_gzipped_again_opens(recorded, opened, times):
    assert seconds_in(opened(gzipped(recorded(range(20)), times))) == list(range(20))


def test_one_that_was_gzipped_again_and_cut_keeps_its_start(recorded, opened):
    data = gzip.compress(recorded(range(60)), 0)
    with pytest.warns(UserWarning, match="cut short"):
        found = seconds_in(opened(data[: len(data) // 2]))
    assert len(found) > 20 and found == list(range(len(found)))


def test_layers_of_gzip_do_not_multiply_the_limit_on_size(opened):
    bomb = writing.header(1) + gzip.compress(b" " * 2**24) * 2000
    for data in (gzipped(bomb, 2), gzipped(writing.header(1) + bytes(2**27), 2)):
        with pytest.raises(ipyray.IpyrayError, match="expands past the limit"):
            opened(data)


def in_a_tar(data, mode):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode=mode) as archive:
        (entry := tarfile.TarInfo("run.ipyray")).size = len(data)
        archive.addfile(entry, io.BytesIO(data))
    return file.getvalue()


def in_a_zip(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("run.ipyray", data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("wrap", "message"),
    [
        (lambda data: in_a_tar(data, "w"), "a tar archive: unpack it"),
        (lambda data: in_a_tar(data, "w:gz"), "a tar archive: unpack it"),
        (lambda data: gzip.compress(in_a_tar(data, "w:gz")), "a tar archive: unpack it"),
        (lambda data: in_a_tar(data, "w:xz"), "compressed with xz"),
        (in_a_zip, "a zip archive: unpack it"),
        (lambda data: gzip.compress(in_a_zip(data)), "a zip archive: unpack it"),
        (bz2.compress, "compressed with bzip2"),
        (lzma.compress, "compressed with xz"),
        (lambda data: b"\x28\xb5\x2f\xfd" + data, "compressed with zstd"),
        (lambda data: b"7z\xbc\xaf\x27\x1c" + data, "a 7-Zip archive"),
        (lambda data: gzipped(data, 9), "compressed with gzip again and again"),
    ],
)
def test_an_archive_is_named(recorded, opened, wrap, message):
    with pytest.raises(ipyray.IpyrayError, match=f"run.ipyray .*{message}"):
        opened(wrap(recorded(range(3))))
