"""What is replayed equals what was watched, and a file is never lost."""

import gzip
import json
import subprocess
import sys
from datetime import datetime, timedelta, timezone
from pathlib import Path
from unittest import mock

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import ipyray
from ipyray._cli import commands
from ipyray._cli.recording import seconds_of
from ipyray.backends.core.changes import as_json, parse_json
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.monitor import kept_segments, recorder
from ipyray.backends.recording import writing
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource
from ipyray.backends.subjects.registry import FRAMES, RECORDED
from ipyray.backends.subjects.registry import WITH_HISTORY as HISTORIES
from ipyray.backends.subjects.resources.schema import Resource
from tests.support import staged
from tests.support.frames import one, rows
from tests.support.recordings import KEPT, START, Stepped, counting, stepped

ROWS = [
    *staged.named("é\n\u2028</script>"),
    *staged.troubled_runs(),
    *staged.processors(),
    *(staged.resource("GPU", 8, used / 3) for used in range(9)),
]
NEED_OTHER_ROWS = Cluster, Bundle, BundleResource
steps = st.tuples(
    st.lists(st.sampled_from([x for x in ROWS if not isinstance(x, NEED_OTHER_ROWS)]), max_size=30),
    st.sampled_from([0.25, 1, 1, 100]),
    st.sampled_from(["one"] * 5 + ["two"]),
    st.sampled_from([None] * 5 + ["No answer."]),
)


def same(a, b):
    return a.time == b.time and all(a._tables[x] == b._tables[x] for x in RECORDED.values())


@given(st.lists(steps, min_size=1, max_size=12), st.sampled_from([0, 2**19]))
def test_replayed_frames_equal_the_live_ones(tmp_path_factory, moments, segment):
    folder, seen, time = tmp_path_factory.mktemp("run"), {}, START
    with mock.patch.object(writing, "SEGMENT_BYTES", segment):
        with stepped(folder / "recorded") as (monitor, show):
            for some, pause, session, problem in moments:
                show(some, time := time + pause, session, problem if seen else None)
                seen[time] = monitor.snapshot()
        monitor.save(folder / "saved")
    for replay in map(ipyray.replay, folder.iterdir()):
        assert all(same(replay.snapshot(at=when), live) for when, live in seen.items())
        assert all(replay._samples(name) == monitor._samples(name) for name in HISTORIES)
    name = sorted(FRAMES)[len(str(moments)) % len(FRAMES)]
    pd.testing.assert_frame_equal(getattr(replay.snapshot(), name), getattr(seen[time], name))


source_changes = st.dictionaries(
    st.sampled_from(["resources", "nodes", "actors"]),
    st.sampled_from(["read"] * 5 + ["failed", "gone"]),
)


@given(st.lists(source_changes, min_size=2, max_size=25), st.integers(0, 6))
def test_skipping_readings_or_tables_changes_no_row(tmp_path_factory, changes, step):
    """Tables are polled at different times, so a line does not always replace the one before."""
    chunks, sources, written = [writing.header(1)], {}, {}
    writer = writing.RecordingWriter(1, lambda member, _: chunks.append(member))
    for second, changed in enumerate(changes):
        time = START + second
        for name, change in changed.items():
            fields = {"via": "gcs", "complete": True, "problem": None, "stale": change == "failed"}
            sources[name] = None if change == "gone" else Source(table=name, as_of=time, **fields)
        written[time] = Tables.of(
            [staged.resource("CPU", 99, second), *filter(None, sources.values())]
        )
        writer.add(Reading(written[time], time, time))
    writer.flush()
    (path := tmp_path_factory.mktemp("run") / "run").write_bytes(b"".join(chunks))
    part = ipyray.replay(path)._recorded()
    for tables, time, *_ in part.readings(step):
        assert all(tables[x] == written[time][x] for x in (Source, Resource))
    for tables, as_of, time, _ in part.readings(only="resources"):
        assert tables[Resource] == written[time][Resource]
        source, expected = (x[Source].get(("resources",)) for x in (tables, written[time]))
        assert (source and source.replace(as_of=as_of)) == expected


@pytest.mark.parametrize(("start", "end"), [(None, None), (0, 20), (7, None), (7.5, 31.5)])
def test_a_copy_of_several_segments_has_the_same_readings(tmp_path, monkeypatch, start, end):
    monkeypatch.setattr(writing, "SEGMENT_BYTES", 5000)
    original = ipyray.replay(counting(tmp_path / "run", 40), start=start, end=end)
    copy = ipyray.replay(original.save(tmp_path / "copy"))
    readings, copied = (list(x._recorded().readings()) for x in (original, copy))
    assert [x[1:] for x in copied] == [x[1:] for x in readings]
    assert [x.tables[Resource] for x in copied] == [x.tables[Resource] for x in readings]


def test_half_of_a_surrogate_pair_is_parsed():
    assert parse_json(as_json(["\ud800"])) == ["\ud800"]


@pytest.fixture(scope="module")
def minute(tmp_path_factory):
    return counting(tmp_path_factory.mktemp("run") / "run.ipyray", 60)


def used(snap):
    return one(snap.resources, "used")


@pytest.mark.parametrize(
    ("at", "second"),
    [
        (None, 59),
        (0, 0),
        (10.9, 10),
        (-9, 50),
        (timedelta(seconds=7), 7),
        (START + 3, 3),
        (datetime.fromtimestamp(START + 4, timezone.utc), 4),
        (pd.Timestamp(START + 5, unit="s", tz="Asia/Tokyo"), 5),
        (" 2027-01-15 09:00:06+01:00", 6),
        ("2027-01-15 08:00:08 UTC", 8),
        ("2027-01-15T08:00:09Z", 9),
        ("2027-01-15T09:00:10.5+0100", 10),
        ("2027-01-15 08:00:11.123456789+00", 11),
        ("2027-01-15 03:00:12 -05:00", 12),
        ("20270115T080013Z", 13),
        ("2027-01-15 09:00+01:00", 0),
        ("Replay\n2027-01-15\xa013:45:14.000 +05:45\n· run.ipyray\n", 14),
    ],
)
def test_the_ways_to_name_a_time(minute, at, second):
    assert used(ipyray.replay(minute).snapshot(at=at)) == second


@pytest.mark.parametrize(
    ("at", "message"),
    [
        ("2027-01-15 08:00:06", "no time zone"),
        ("3 am", "not a date and time"),
        ("", "not a date and time"),
        ("2027-01-15 08:00:06+99:00", "not a date and time"),
        ("9999-12-31 24:00Z", "not a date and time"),
        (61, r"outside the recording, which runs from 2027-01-15 08:00:00\+00:00"),
        (float("nan"), "outside"),
        (10**400, "outside"),
        (pd.NaT, "cannot be"),
        (True, "cannot be a bool"),
    ],
)
def test_a_time_that_cannot_be_used(minute, at, message):
    with pytest.raises(ipyray.IpyrayError, match=message):
        ipyray.replay(minute).snapshot(at=at)


def test_a_part_of_a_recording(minute, tmp_path):
    part = ipyray.replay(minute, start=10.5, end=20)
    for replay in (part, ipyray.replay(part.save(tmp_path / "part"))):
        assert list(replay.history().used) == list(range(10, 21))
        assert used(replay.snapshot()) == 20


def test_a_recording_can_be_used_wherever_a_monitor_can(minute):
    for cluster in (ipyray.replay(minute), minute, str(minute)):
        assert used(ipyray.snapshot(cluster)) == 59 and ipyray.explain(cluster).empty
        view = ipyray.ResourceUsage(cluster)
        assert one(view.frame, "used") == 59
        view._channel.at = START + 5  # as the scrubber sets it
        assert one(view.frame, "used") == 5 == view.figure().data[0].y[-1]
        view.close()
    assert "59/60 CPUs" in CliRunner().invoke(commands, ["status", str(minute)]).output
    with pytest.raises(ipyray.IpyrayError, match="cannot be watched"):
        ipyray.watch(str(minute))


def test_it_is_json_lines_that_gzip_reads(minute):
    head, first, second, *_ = map(json.loads, gzip.decompress(minute.read_bytes()).splitlines())
    assert (head["format"], head["version"], first["full"]) == ("ipyray recording", 1, True)
    assert second["put"]["resources"] == [{"resource": "CPU", "used": 1, "free": 59}]


def test_a_clock_that_jumps_back_loses_nothing(tmp_path):
    with stepped(tmp_path / "run") as (_, show):
        for count, time in enumerate([START, START - 50, START - 49, START + 1]):
            show([staged.resource("CPU", 9, count)], time)
    readings = ipyray.replay(tmp_path / "run")._recorded().readings()
    assert [x.time - START for x in readings] == [0, -50, -49, 1]


@pytest.mark.parametrize("place", ["memory", "disk", "full disk"])
def test_a_monitor_keeps_only_so_much_and_says_so(tmp_path, monkeypatch, place):
    if place != "memory":
        monkeypatch.setattr(kept_segments, "MAX_IN_MEMORY", 600)
    if place == "full disk":
        full = mock.Mock(TemporaryFile=lambda: Path("/dev/full").open("r+b"))  # noqa: SIM115
        monkeypatch.setattr(kept_segments, "tempfile", full)
    monkeypatch.setattr(writing, "SEGMENT_BYTES", 0)
    monkeypatch.setattr(recorder, "MAX_KEPT", 2000)
    with stepped() as (monitor, show):
        for second in range(100):
            show([staged.resource("CPU", 100, second)], START + second)
    with pytest.warns(UserWarning, match="earliest readings are left out"):
        kept = list(ipyray.replay(monitor.save(tmp_path / "run")).history().used)
    assert 1 < len(kept) < 50 and kept == list(range(100))[-len(kept) :]
    assert bool(monitor._recorder._kept._on_disk) == (place == "disk")


def test_what_is_kept_survives_a_disk_that_was_full_for_a_while(monkeypatch):
    monkeypatch.setattr(kept_segments, "MAX_IN_MEMORY", 5)
    kept = kept_segments.KeptSegments(100)
    for number in range(200):
        with monkeypatch.context() as patch:
            if number < 150:
                patch.setattr(kept_segments, "_SegmentsOnDisk", mock.Mock(side_effect=OSError))
            kept.add(bytes([number]), True)
        contents = b"".join(kept.contents())
        assert bytes(range(number + 1)).endswith(contents) and len(contents) >= min(number, 95)


def record(_, path, **flags):
    with mock.patch("ipyray.backends.monitor.public.Watcher", Stepped):
        monitor = ipyray.watch("staged:1", record=path, **flags)
    with monitor:
        monitor._watcher.show([], START)


WRITERS = {
    "save": lambda source, path, **flags: ipyray.replay(source).save(path, **flags),
    "report": ipyray.report,
    "record": record,
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_file_is_overwritten_only_when_asked(minute, tmp_path, write):
    (path := tmp_path / "precious").write_text("precious")
    for target, flags, message in [
        (path, {}, "exists already. .*overwrite=True"),
        (path, {"overwrite": "no"}, "must be True or False"),
        (tmp_path, {"overwrite": True}, "is a folder"),
        (tmp_path / "no" / "file", {}, "No such file or directory"),
        (3, {}, "must be the path of a file"),
    ]:
        with pytest.raises(ipyray.IpyrayError, match=message):
            write(minute, target, **flags)
    assert path.read_text() == "precious"
    path.chmod(0o600)
    write(minute, path, overwrite=True)
    assert path.stat().st_mode & 0o777 == 0o600
    assert list(tmp_path.iterdir()) == [path] and b"precious" not in path.read_bytes()


def test_no_overwriting_costs_a_recording(tmp_path):
    path = counting(tmp_path / "run.ipyray", 9)
    ipyray.watch("127.0.0.1:1", record=path, overwrite=True).close()
    with pytest.raises(ipyray.IpyrayError, match="the recording itself"):
        ipyray.report(path, path, overwrite=True)
    assert list(tmp_path.iterdir()) == [path] and len(ipyray.replay(path).history()) == 9
    with stepped(live := tmp_path / "a") as (monitor, show):
        show([], START)
        with pytest.raises(ipyray.IpyrayError, match="is recording to"):
            monitor.save(live, overwrite=True)
        live.unlink()
        with pytest.warns(UserWarning, match="deleted"):
            monitor.close()


def test_a_time_when_nothing_was_recorded_is_stale(tmp_path):
    with stepped(tmp_path / "run") as (_, show):
        for time in (START, START + 3600):
            show([], time)
    replay = ipyray.replay(tmp_path / "run")
    assert [replay.snapshot(at=x).sources.stale.all() for x in (1, 1800, 3600)] == [0, 1, 0]


def test_a_brief_outage_is_not_thinned_away(tmp_path):
    with stepped(tmp_path / "run") as (_, show):
        for second in range(100):
            show([], START + second, problem="No answer." * (second == 42) or None)
    readings = ipyray.replay(tmp_path / "run")._recorded().readings(30)
    assert [x.produced_at - START for x in readings] == [0, 30, 42, 43, 60, 90, 99]


def test_a_recording_can_be_saved_onto_itself(tmp_path):
    path = counting(tmp_path / "run", 9)
    ipyray.replay(path, start=5).save(path, overwrite=True)
    assert list(ipyray.replay(path).history().used) == [5, 6, 7, 8]


FULL_DISK = """
import resource, sys, warnings, pathlib, ipyray
from tests.support import staged
from tests.support.recordings import START, stepped
from tests.support.waiting import eventually

def limit(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

warnings.simplefilter("ignore")
path, seconds = pathlib.Path(sys.argv[1]), iter(range(10**6))
with stepped(path) as (monitor, show):
    def tick():
        show([staged.resource("CPU", 10**6, second := next(seconds))], START + second)
        return monitor.snapshot().sources.query("table == 'recording'").problem.tolist()
    limit(3000)
    print(*eventually(lambda: [tick() for _ in range(10)][-1]))
    print(len(ipyray.replay(path).history()) > 3)
    limit(100)
    try:
        monitor.save(path.with_name("copy"))
    except ipyray.IpyrayError as error:
        print(error)
    limit(resource.RLIM_INFINITY)
    eventually(lambda: not tick())
print(list(ipyray.replay(path).history().used) == list(range(next(seconds))))
"""


def test_a_full_disk_is_reported_and_the_file_catches_up(tmp_path):
    # Without -B, the limit on file sizes would cut short any .pyc file that Python writes.
    command = [sys.executable, "-B", "-c", FULL_DISK, tmp_path / "run"]
    problem, opens, refusal, whole = subprocess.check_output(command, text=True).splitlines()
    assert "could not be written: File too large. Watching goes on" in problem
    assert "could not be written" in refusal and (opens, whole) == ("True", "True")
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


@pytest.mark.parametrize(
    ("text", "seconds"), [("90", 90), ("1h30m", 5400), (" 2 Minutes ", 120), ("1.5h", 5400)]
)
def test_durations(text, seconds):
    assert seconds_of(text) == seconds


@pytest.mark.parametrize("text", ["", "0", "-5", "soon", "1:30", "5ms", "1.2.3"])
def test_a_duration_that_cannot_be_used(text):
    with pytest.raises(ipyray.IpyrayError, match="not a length of time"):
        seconds_of(text)


@pytest.mark.parametrize("kind", ["", "-constructed"])
@pytest.mark.parametrize("version", range(1, writing.VERSION + 1))
def test_a_recording_of_each_format_version_opens_whole(version, kind):
    """Every value of every line arrives, and a column that was added since has its default."""
    path, expected = KEPT / f"v{version}{kind}.ipyray", {}
    _, *lines = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    replay = ipyray.replay(path)
    readings = replay._recorded().readings()
    for line in lines:
        expected = {} if line.get("full") else expected
        for name, keys in line.get("drop", {}).items():
            [expected.pop((name, *key)) for key in keys]
        for name, entries in line.get("put", {}).items():
            for entry in entries:
                key = name, *(entry[column] for column in RECORDED[name].key_columns)
                expected[key] = expected.get(key, {}) | entry
        if not line.get("more"):
            tables = next(readings).tables.by_name
            assert sum(map(len, tables.values())) == len(expected)
            for (name, *key), values in expected.items():
                assert json.loads(as_json(tables[name][tuple(key)])).items() >= values.items()
    assert next(readings, None) is None and "ERRORED" in set(
        replay.snapshot().train_attempts.status
    )


def test_the_recording_that_comes_with_ipyray_has_something_for_every_tab():
    replay = ipyray.replay()
    snap = replay.snapshot()
    assert replay.history().query("resource == 'GPU'").total.nunique() > 1
    assert one(snap.node_types, "failed_launches", node_type="l4") > 0
    assert one(ipyray.explain(snap), "reason", name="critic") == "never_fits"
    assert set(rows(ipyray.unused(snap), "reason", name="sweep")) == {"possibly_leaked"}
    assert rows(snap.train_attempts, "status") == ["ERRORED", "FINISHED"]
    assert len(snap.llm_processors) == 3 and repr(replay) == "<Replay: demo.ipyray>"
