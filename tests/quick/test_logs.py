"""Tails, masking, names and requests, on files and constructed rows."""

import functools
import json
import os
import queue
import re
import time
from datetime import timedelta
from types import SimpleNamespace
from unittest import mock

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ipyray
from ipyray._cli.logs import news
from ipyray.backends.clients.gcs.protocol import messages
from ipyray.backends.clients.logs import lookups, tails
from ipyray.backends.clients.logs.folders import LocalFolder
from ipyray.backends.clients.logs.tails import tail_of, tail_on_disk
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.limits import (
    MAX_FAILURE_LOG_CHARS,
    MAX_FAILURE_LOGS,
    MAX_LOG_BYTES,
    MAX_LOG_LINE_CHARS,
)
from ipyray.backends.core.problems import codes_of
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.failures.schema import Failure
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.logs import keeper
from ipyray.backends.subjects.logs.lines import CUT_MARK, cut, masked_lines, without_markers
from ipyray.backends.subjects.logs.owners import find_owner
from ipyray.backends.subjects.logs.reading import LogReading
from ipyray.backends.subjects.logs.request import Log, LogRequest, joined
from ipyray.backends.subjects.logs.schema import FailureLog
from ipyray.backends.subjects.tasks.schema import TaskGroup
from ipyray.backends.subjects.train.schema import TrainRun, TrainWorker
from ipyray.widgets.transport.live import LiveChannel
from tests.support import staged, staged_logs, staged_tasks
from tests.support.frames import one
from tests.support.problems import raises_problem
from tests.support.waiting import eventually


def shown(data, secrets=()):
    return [cut(line) for line in masked_lines(tail_of([data]).lines, secrets)]


@given(st.lists(st.text("ab\r\n").map(str.encode)))
def test_it_does_not_matter_where_the_chunks_end(chunks):
    assert tail_of(chunks) == tail_of([b"".join(chunks)])


@given(st.lists(st.text("ab", max_size=9).map(str.encode)), st.integers(1, 9))
def test_the_last_lines_on_disk(tmp_path_factory, lines, count):
    path = tmp_path_factory.getbasetemp() / "lines.log"
    path.write_bytes(b"".join(line + b"\n" for line in lines))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tails, "_BLOCK", 4)
        assert [line.start for line in tail_on_disk(path, count).lines] == lines[-count:]


def test_a_huge_log_is_bounded_and_never_begins_inside_a_line(tmp_path, monkeypatch):
    tail = tail_of([b"x" * 999 + b"\n"] * 20_000)
    assert tail.is_too_large and len(tail.lines) == MAX_LOG_BYTES // 1000
    monkeypatch.setattr(tails, "MAX_SCANNED_BYTES", 2**17)
    (path := tmp_path / "log").write_bytes(b"token=" + b"s" * 2**20 + b"\nlast\n")
    tail = tail_on_disk(path, 5)
    assert tail.is_too_large and [line.start for line in tail.lines] == [b"last"]


def test_no_cut_leaves_half_of_a_secret():
    secret = "0123456789abcdef" * 4
    (line,) = shown(b"x" * (MAX_LOG_LINE_CHARS - 30) + secret.encode() + b"y" * 99, (secret,))
    assert "0123" not in line and line.endswith(CUT_MARK)
    # Masking shortens this line so much that the end of what was read would be shown.
    (line,) = shown(secret.encode() * 200, (secret,))
    assert "0123" not in line and line.endswith(CUT_MARK)
    (line,) = shown(b"cloning https://bob:" + b"Zq8" * 5000 + b"@host/repo")
    assert line == f"cloning https://{CUT_MARK}"
    assert shown(b"api_key=\x1b[1mhunter22\x1b[0m") == ["api_key=***"]
    assert "hunter22" not in str(shown(b"Running entrypoint for job a: wandb login hunter22"))
    key = b"-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0B\n-----END PRIVATE KEY-----"
    assert "MIIE" not in str(shown(key))


def test_an_actor_does_not_get_the_lines_of_its_processs_earlier_tasks():
    own = [":actor_name:A", "made", ":actor_name:A", "called"]
    for before in ([":job_id:01", ":task_name:f", "a task"], ["a task"], []):
        assert without_markers([*before, *own], is_actor=True) == ["made", "called"]
    assert without_markers(own[1:], is_actor=True) == ["made", "called"]


def test_no_link_or_pipe_in_the_folder_is_read(tmp_path):
    (folder := tmp_path / "logs").mkdir()
    (tmp_path / "private").write_text("private\n")
    (folder / "link").symlink_to(tmp_path / "private")
    (folder / "up").symlink_to(tmp_path)
    os.mkfifo(folder / "pipe")
    for name in ("link", "up/private", "../private", str(tmp_path / "private")):
        with raises_problem("not_a_log_name"):
            LocalFolder(folder).tail(name, 1)
    for name in ("pipe", "x" * 4000):
        with raises_problem("log_gone"):
            LocalFolder(folder).tail(name, 1)


def test_what_a_name_means():
    def actor(key, name, state):
        return Actor(actor_id=key, name=name, class_name="Embedder", state=state)

    def job(key, submission_id):
        times = {"start_time": int(key), "end_time": None}
        return Job(job_id=key, submission_id=submission_id, state="RUNNING", **times)

    tables = Tables.of(
        [
            *(actor("a1", "again", "DEAD"), actor("a2", "again", "ALIVE")),
            *(job("01", "nightly"), job("02", "nightly")),
            staged_tasks.task("t1", "Embedder.once", "failed"),
            staged_tasks.task("t1", "Embedder.once", "running", attempt=1),
            staged_tasks.task("t2", "often", "running"),
            TaskGroup(job_id="01", function="often", running=1, finished=20_000),
        ]
    )
    assert find_owner(tables, "actor", "again") == find_owner(tables, "actor", "Embedder") == "a2"
    assert find_owner(tables, "actor", "a1") == "a1"
    assert find_owner(tables, "job", "nightly") == "02"
    assert find_owner(tables, "task", "once") == "t1"
    with raises_problem("log_name_ambiguous"):
        find_owner(tables, "task", "often")
    with raises_problem("log_name_unknown"):
        find_owner(tables, "job", "mine")


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"actor": "a", "task": "b"},
        {"actor": 7},
        {"actor": ""},
        {"actor": "\udc80"},
        {"actor": "a" * 5000},
        {"actor": "a", "file": "raylet.out"},
        {"actor": "a", "stream": "err"},
        {"actor": "a", "grep": 1},
        {"actor": "a", "tail": 1},
        *({"actor": "a", "lines": lines} for lines in (0, -1, 1.5, True, "9", 10**6)),
    ],
)
def test_a_bad_argument_is_refused(arguments):
    with staged.staged([]) as monitor, pytest.raises(ipyray.IpyrayError) as caught:
        monitor.logs(**arguments)
    assert isinstance(caught.value, ValueError)


def test_a_recording_has_the_kept_lines_and_redaction_removes_them(tmp_path):
    with staged.staged(staged_logs.rows(kept="loading\nlast words\n")) as monitor:
        replay = ipyray.replay(monitor.save(tmp_path / "run.ipyray"))
        redacted = ipyray.replay(monitor.save(tmp_path / "redacted.ipyray", redact=True))
    with pytest.warns(UserWarning, match="kept"):
        assert replay.logs(task="embed", grep="words") == "last words\n"
    with pytest.warns(UserWarning, match="kept"):
        assert "words" not in redacted.logs(task=staged_logs.TASK)
    with raises_problem("log_not_recorded"):
        replay.logs(node="gpu-1")


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("", "a", "a"),
        ("aa", "aaa", "a"),
        ("abcd", "abcd", ""),
        ("abcd", "cdef", "ef"),
        ("abcd", "wxyz", "!wxyz"),
        ("", "wxyz", "!wxyz"),
    ],
)
def test_following_prints_each_line_once_or_tells_of_a_gap(before, after, expected):
    logs = [Log(text=joined(list(letters)), owner_id="a") for letters in (before, after)]
    assert "".join(x if isinstance(x, str) else "!" for x in news(*logs, 4)) == expected


def test_the_browser_chooses_no_file_and_each_ticket_is_answered_once(tmp_path):
    (tmp_path / "stdout").write_text("text\n")
    with staged_logs.logging_to(tmp_path) as monitor:
        channel, replies = LiveChannel(monitor._watcher), queue.SimpleQueue()
        channel.send = lambda reply, *_: "received" in reply or replies.put(reply)

        def ask(**content):
            for route in ("control", "shell"):
                channel._receive(route, content)
            reply = replies.get(timeout=60)
            assert reply["ticket"] == content["ticket"]
            return reply

        for content in (None, [], {"ticket": {}}, {"ticket": "x" * 999, "want": "report"}):
            channel._receive("control", content)
        good = {"want": "log", "kind": "node", "name": "gpu-1", "stream": "stdout"}
        first = ask(ticket="1", file="../private", lines=10**9, **good)
        assert first["text"] == "text\n"
        assert ask(ticket="2", digest=first["digest"], **good)["text"] is None
        for bad in ({"want": "exec"}, {"kind": []}, {"name": {}}, {"stream": 1}, {"attempt": "x"}):
            assert ask(ticket=str(bad), **good | bad)["problem_codes"] == ("request_unknown",)
        channel.close()
    asked = (tmp_path / "asked").read_text()
    assert len(asked.splitlines()) == 2 and "private" not in asked and "1000000000" not in asked


def test_a_monitor_has_its_frames_and_its_past():
    with staged.staged([staged.resource("CPU", 8, 1)], interval=0.05) as monitor:
        first = monitor.snapshot()
        pd.testing.assert_frame_equal(monitor.resources, first.resources)
        staged.restage(monitor, [staged.resource("CPU", 8, 2)])
        eventually(lambda: one(monitor.resources, "used") == 2)
    for at in (0, timedelta(0), first.time):
        assert one(monitor.snapshot(at=at).resources, "used") == 1
    assert one(monitor.snapshot(at=-1e-4).resources, "total") == 8
    for at in (-3600, time.time() + 3600):
        with pytest.raises(ipyray.IpyrayError):
            monitor.snapshot(at=at)
    assert ipyray.replay().nodes.equals(ipyray.replay().snapshot().nodes)


def test_a_storm_of_failures_costs_few_readings_and_bounded_memory(monkeypatch):
    def failure(number, pid=1):
        texts = dict.fromkeys(["name", "cause", "message", "title", "count_text"], "x")
        where = {"actor_id": "a", "last_node_id": "n", "pid": pid}
        times = {"first_time": 0, "last_time": number + 1}
        return Failure(failure_id=str(number), kind="actor", **texts, **where, **times)

    class Reading:
        def __init__(self, *_):
            pass

        def read_process(self, node_id, pid):
            read.append(pid)
            if pid == 3:
                raise SourceError.of("log_node_dead", node=node_id)
            return Log(text=("x" * 999 + "\n") * 40, owner_id="a", node_id=node_id, pid=pid)

    read, now, failures = [], 0, [failure(n) for n in range(1000, 0, -1)]
    monkeypatch.setattr(keeper, "LogReading", Reading)
    monkeypatch.setattr(keeper, "failure_rows", lambda _: failures)
    monkeypatch.setattr(keeper, "time", SimpleNamespace(monotonic=lambda: now))
    renewed = functools.partial(keeper.LogKeeper(None).renewed, Tables())
    assert len(renewed()[FailureLog]) == keeper.FAILURES_PER_ROUND == len(read) / 2
    for _ in range(100):
        kept = renewed()[FailureLog]
    assert len(kept) == MAX_FAILURE_LOGS == len(read) / 2
    assert {len(row.stdout) for row in kept.values()} == {MAX_FAILURE_LOG_CHARS}

    failures[0] = failure(1000, pid=2)
    assert renewed()[FailureLog]["1000",].pid == 1
    now += keeper.RENEW_PERIOD
    assert renewed()[FailureLog]["1000",].pid == 2
    failures[0] = failure(1000, pid=3)
    for _ in range(10):
        now += keeper.RENEW_PERIOD
        assert renewed()[FailureLog]["1000",].pid == 2
    assert read.count(3) == keeper.MAX_TRIES


def test_a_tail_that_begins_inside_a_private_key_leaves_that_key_out():
    key = ["-----BEGIN PRIVATE KEY-----", *["MIIEvQIBADANBgkq" * 4] * 25, "MIIE=="]
    key += ["-----END PRIVATE KEY-----"]
    for prefix in ("", "INFO 12:00:00 "):
        for start in range(len(key)):
            lines = shown(joined([prefix + x for x in [*key[start:], *key, "last"]]).encode())
            assert "MIIE" not in str(lines) and lines[-1] == f"{prefix}last"
    ordinary = ["starting", "loading", "No line with -----END PRIVATE KEY-----"]
    assert shown(joined(ordinary).encode()) == ordinary


def test_the_reset_code_of_tput_does_not_hide_a_secret_from_masking():
    assert shown(b"\x1b[1mapi_key:\x1b(B\x1b[m hunter22x") == ["api_key: ***"]


def test_a_methods_short_name_is_ambiguous_even_if_only_one_call_is_listed():
    task = staged_tasks.task("t1234567", "Embedder.often", "running")
    group = TaskGroup(job_id=task.job_id, function=task.function, running=1, finished=20_000)
    tables = Tables.of([task, group])
    with raises_problem("log_name_ambiguous"):
        find_owner(tables, "task", "often")
    assert find_owner(tables, "task", "t12345") == task.task_id


@pytest.mark.parametrize("port", ["gcs", "dashboard"])
@pytest.mark.parametrize(("kind", "name"), [("job", "nightly"), ("task", staged_logs.TASK)])
def test_a_log_does_not_quote_a_secret_of_its_runtime_env(tmp_path, monkeypatch, port, kind, name):
    node_id, file = "ab" * 28, "job-driver-nightly.log"
    (tmp_path / file).write_text("RuntimeError: opensesame was refused by eu-west-1\n")
    env = {"env_vars": {"DB_PASSWORD": "opensesame", "REGION": "eu-west-1"}}
    info, part = {"serialized_runtime_env": json.dumps(env)}, {"stdout_file": file}
    job = {"submission_id": "nightly", "driver_node_id": node_id}
    if port == "gcs":
        updates = {"node_id": bytes.fromhex(node_id), "task_log_info": part}
        record = {"state_updates": updates, "task_info": {"runtime_env_info": info}}
        reply = messages("gcs_service_pb2").GetTaskEventsReply(events_by_task=[record])
        source = SimpleNamespace(
            secrets=(),
            value=lambda *_: json.dumps(job | {"runtime_env": env}),
            call=lambda *_, **__: reply,
        )
    else:
        source = mock.Mock(spec=lookups.DashboardClient, secrets=())
        source.json.return_value = [job | {"runtime_env": env}]
        row = {"attempt_number": 0, "state": "FAILED", "node_id": node_id}
        row |= {"task_log_info": part, "runtime_env_info": info}
        monkeypatch.setattr(lookups, "listing", lambda *_: SimpleNamespace(rows=[row]))
    monkeypatch.setattr(LogReading, "_folder", lambda *_: LocalFolder(tmp_path))
    reader = SimpleNamespace(client=lambda: source)
    times = {"start_time": 1, "end_time": None}
    tables = Tables.of([Job(job_id="01", submission_id="nightly", state="RUNNING", **times)])
    log = LogReading(reader, tables, LogRequest(kind, name)).read()
    assert log.text == "RuntimeError: *** was refused by eu-west-1\n"


@pytest.mark.parametrize(
    ("restarts", "options", "codes"),
    [
        (1, {"stream": "stderr"}, ("log_after_restart",)),
        (1, {"stream": "stderr", "grep": "CUDA"}, ("log_after_restart",)),
        (1, {}, ()),
        (1, {"grep": "CUDA"}, ()),
        (0, {"stream": "stderr"}, ()),
    ],
)
def test_an_empty_log_says_that_its_actor_was_restarted(
    tmp_path, monkeypatch, restarts, options, codes
):
    (tmp_path / "worker-ab-01-7.out").write_text(":actor_name:A\nalive again\n")
    (tmp_path / "worker-ab-01-7.err").write_text(":actor_name:A\n")
    monkeypatch.setattr(LogReading, "_folder", lambda *_: LocalFolder(tmp_path))
    reader = mock.Mock(**{"actors.value": (), "client.return_value.secrets": ()})
    monkeypatch.setattr(f"{LogReading.__module__}.actor_runtime_env", lambda *_: None)
    actor = Actor(
        actor_id="a1", class_name="A", state="ALIVE", node_id="n", pid=7, num_restarts=restarts
    )
    log = LogReading(reader, Tables.of([actor]), LogRequest("actor", "A", **options)).read()
    assert codes_of(log.notes) == codes


def test_ambiguous_actors_are_listed_with_their_ranks():
    actor = functools.partial(Actor, class_name="Worker", state="ALIVE")
    ranks = {"world_rank": 7, "local_rank": 0, "node_rank": 0}
    tables = Tables.of(
        [
            actor(actor_id="aa"),
            TrainRun(run_id="r", name="resnet", status="RUNNING", start_time=1),
            TrainWorker(run_id="r", attempt=2, actor_id="aa", **ranks),
            actor(actor_id="bb", world_rank=0, rank_source="inferred", pool="rollout"),
            actor(actor_id="cc"),
        ]
    )
    with raises_problem("log_name_ambiguous") as caught:
        find_owner(tables, "actor", "Worker")
    about = dict(re.findall(r"(\w+) \((.*?)\)", str(caught.value)))
    assert "rank 7" in about["aa"] and "resnet" in about["aa"]
    assert "inferred rank 0" in about["bb"] and "rollout" in about["bb"]
    assert "rank" not in about["cc"]
