"""`watch(notify=...)` and `ipyray check` on staged clusters, with a local server as receiver."""

import contextvars
import gc
import gzip
import json
import logging
import subprocess
import sys
import threading
import time
import traceback
from dataclasses import replace
from pathlib import Path

import apprise
import pytest

import ipyray
from ipyray._cli import checking, main
from ipyray._demo.machines import free_ports
from ipyray.backends.core.problems import Problem, problem_columns
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.monitor.notifications import delivery, notifier, receivers, tracker
from ipyray.backends.monitor.notifications.apprise_process import as_text
from ipyray.backends.monitor.replay import SAMPLE
from ipyray.backends.monitor.supervisor import Supervisor
from ipyray.backends.subjects.failures.schema import FailureGroup
from tests.quick import test_alerts
from tests.quick.test_alerts import START, cluster_at, group
from tests.support import staged
from tests.support.frames import rows
from tests.support.problems import problem_codes
from tests.support.waiting import eventually
from tests.support.webhook import SECRET, webhook

ROOT = Path(__file__).parents[2]
BUSY = [Cluster(session="s", autoscaler="none"), *test_alerts.BUSY]
HUGE = [*BUSY, *group("huge", (None, 8, 0))]
PINGS = "<!channel> @everyone <@U123> !here> <b>x</b> *y* ``` [z](http://w)"


@pytest.fixture
def stage(monkeypatch):
    """The rows of whichever cluster is watched. Every wait is made short."""
    shown = []

    def shared(options):
        supervisor = staged.StagedSupervisor(replace(options, interval=0.1))
        supervisor.rows = shown
        return supervisor

    monkeypatch.setattr(Supervisor, "shared", shared)
    monkeypatch.setattr(tracker, "CLEAR_AFTER", 0.1)
    monkeypatch.setattr(delivery, "RETRY_AFTER", (0, 0, 0))
    monkeypatch.setattr(notifier, "RECORDS_LAG", 0)
    monkeypatch.setattr(checking, "RECORDS_LAG", 0)
    yield shown
    eventually(lambda: not [x for x in threading.enumerate() if "ipyray-notif" in x.name])


def watch(notify, **options):
    return ipyray.watch("staged:1", notify=notify, **options)


def failure(name, **fields):
    times = {"first_time": time.time(), "last_time": time.time()}
    fields = {"kind": "task", "cause": "exception", "num_lost": 1, **times, **fields}
    return FailureGroup(failure_id=name, name=name, **fields)


def test_a_url_and_a_callable_hear_of_the_start_and_the_end(stage, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    got, stage[:] = [], HUGE
    with webhook() as server, watch([server.url, got.append], record=tmp_path / "run") as monitor:
        eventually(lambda: got and server.posts)
        stage[:] = BUSY
        eventually(lambda: len(got) == len(server.posts) == 2)
        shown = repr([monitor, vars(monitor._watcher), monitor._watcher.supervisor.request, got])
    assert [(x.kind, x.name, x.cleared) for x in got] == [
        ("never_fits", "huge", False),
        ("never_fits", "huge", True),
    ]
    assert [x["type"] for x in server.posts] == ["failure", "info"]
    assert got[0].fix and [f"{x['title']}\n{x['message']}" for x in server.posts] == [
        *map(str, got)
    ]
    assert SECRET not in shown + caplog.text + str(gzip.decompress((tmp_path / "run").read_bytes()))


def test_a_monitor_that_nothing_refers_to_goes_on(stage):
    got = []
    watcher = watch(got.append)._watcher
    gc.collect()
    stage[:] = HUGE
    eventually(lambda: got)
    watcher.close()


@pytest.mark.parametrize("receiver", ["got.append", "tell", "lambda x: tell(x)"])
def test_a_cell_that_is_run_again_does_not_double_the_messages(stage, receiver):
    cell = f"def tell(x): got.append(x)\ncluster = watch({receiver})"
    names, watchers = {"got": [], "watch": watch}, []
    for _ in range(3):
        exec(cell, names)  # noqa: S102
        watchers.append(names["cluster"]._watcher)
    stage[:] = HUGE
    names["cluster"].close()
    assert len(names["got"]) == 1
    eventually(lambda: not any(x._is_polling for x in watchers))


def test_a_later_watch_takes_only_the_same_receiver_of_the_same_cluster_and_job(stage):
    got = []
    shared, own = (lambda _, name=name: got.append(name) for name in ("shared", "own"))
    with watch([shared, own]), watch(shared, notify_job="02"), ipyray.watch("b:1", notify=shared):
        with pytest.warns(UserWarning, match="replaces") as caught:
            latest = watch(shared, notify_severity="error")
        stage[:] = [failure("last")]
        latest.close()
    assert sorted(got) == ["own", "shared", "shared", "shared"]
    assert [x.filename for x in caught] == [__file__]


def test_a_callable_runs_in_the_context_by_which_ipykernel_knows_the_cell(stage):
    got, cell, stage[:] = [], contextvars.ContextVar("cell", default=None), HUGE
    cell.set("watching")
    with watch(lambda _: got.append(cell.get())):
        cell.set("later")
        eventually(lambda: got)
    assert got == ["watching"]


def test_a_thousand_failures_give_one_message(stage):
    for failures in ([failure("same", count=1000)], [failure(f"f{x}") for x in range(1000)]):
        got, stage[:] = [], failures
        with watch(got.append):
            eventually(lambda: got)
        assert [len(x.alerts or [x]) for x in got] == [len(failures)]


def test_a_failure_that_is_put_down_to_another_has_not_ended(stage):
    got, stage[:] = [], [failure("victim")]
    with watch(got.append):
        eventually(lambda: got)
        stage[:] = [failure("cause"), failure("victim", caused_by="cause")]
    assert [(x.name, x.cleared) for x in got] == [("victim", False), ("cause", False)]


def test_closing_sends_what_has_only_just_happened(stage):
    got = []
    with watch(got.append) as monitor:
        monitor.snapshot()
        stage[:] = [failure("last")]
    assert [x.name for x in got] == ["last"]


def test_the_end_of_the_process_does_so_too():
    script = """
import ipyray, sys, time
from tests.support.staged import FailureGroup, Supervisor, staged
supervisor = staged([], 0.1)._watcher.supervisor
Supervisor.shared = lambda options: supervisor
ipyray.watch("staged:1", notify=sys.argv[1]).snapshot()
fields = dict(kind="task", cause="exception", first_time=time.time(), last_time=time.time())
supervisor.rows = [FailureGroup(failure_id="last", name="last", **fields)]
"""
    with webhook() as server:
        subprocess.run([sys.executable, "-c", script, server.url], check=True, cwd=ROOT)
    assert ["last" in x["title"] for x in server.posts] == [True]


def test_a_receiver_may_close_the_monitor(stage):
    monitor = watch(lambda _: monitor.close())
    stage[:] = HUGE
    eventually(lambda: monitor._watcher.closed)


def test_a_failing_receiver_is_tried_again_and_then_shown_without_its_url(stage, recwarn):
    def flaky(alert):
        tries.append(alert)
        assert len(tries) > 1

    def broken(_):
        raise ValueError(SECRET)

    tries, stage[:] = [], HUGE
    with webhook(500) as down, watch([down.url, flaky, broken]) as monitor:
        eventually(lambda: len([x for x in recwarn if x.category is UserWarning]) == 2)
    assert (len(down.posts), len(tries)) == (4, 2)
    assert problem_codes(monitor.snapshot(), "notifications") == {"notify_failed"}
    (problem,) = rows(monitor.sources, "problem", table="notifications")
    assert "1 (json://)" in problem and "receiver 2" not in problem and "ValueError" in problem
    assert SECRET not in problem + "".join(str(x.message) for x in recwarn)


def test_a_hanging_receiver_delays_nothing_else(stage, monkeypatch, recwarn):
    got, free = [], threading.Event()
    monkeypatch.setattr(notifier, "CLOSING_WAIT", 1)
    with webhook(None) as silent:
        with watch([silent.url, lambda _: free.wait(), got.append]) as monitor:
            stage[:] = HUGE
            eventually(lambda: got and silent.posts)
            monkeypatch.setattr(receivers, "TIMEOUT", 0.1)
            stage[:] = BUSY
            eventually(lambda: len(got) == 2)
            eventually(lambda: "notifications" in set(monitor.sources.table))
            eventually(lambda: "notify_hanging" in problem_codes(monitor, "notifications"))
        assert problem_codes(monitor, "notifications") == {"notify_failed"}
        assert len([x for x in recwarn if x.category is UserWarning]) >= 2
        free.set()
        eventually(lambda: not [x for x in threading.enumerate() if "delivery" in x.name], 20)
        # The process of a service that never answers ends by itself.
        assert receivers.Receiver("", silent.url).send(got[0])


async def later(_):
    pass


def test_a_callable_that_hides_a_coroutine_does_not_count_as_told():
    assert receivers.Receiver("", lambda x: later(x)).send(None)


@pytest.mark.parametrize(
    "options",
    [
        *({"notify": x} for x in (f"slak://{SECRET}", f"slack://{SECRET}", SECRET, "", 3, later)),
        {"notify": [print, f"https://127.0.0.1/{SECRET}"]},
        {"notify": f"json://127.0.0.1/{SECRET} json://127.0.0.1/b"},
        {"notify": lambda: None},
        {"notify": [print] * 21},
        {"notify": print, "notify_kind": "failures"},
        {"notify": print, "notify_kind": []},
        {"notify": print, "notify_severity": "fatal"},
        {"notify": print, "notify_job": 1},
        {"notify_severity": "error"},
        {"waiting_after": 0},
        {"idle_after": "5m"},
    ],
)
def test_bad_arguments_are_refused_before_the_file_is_touched(options, tmp_path):
    (path := tmp_path / "run").write_text("kept")
    with pytest.raises(ipyray.IpyrayError) as caught:
        ipyray.watch("staged:1", record=path, overwrite=True, **options)
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    assert path.read_text() == "kept"


def test_without_apprise_a_url_names_the_extra(stage, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    with pytest.raises(ipyray.IpyrayError, match=r"\[notify\]"):
        watch("json://127.0.0.1/")
    watch(print).close()


@pytest.mark.parametrize(
    ("url", "is_fenced"),
    [
        ("slack://TMADEUP01/BMADEUP02/madeupmadeupmadeupmadeup", True),
        (f"discord://{'1' * 24}/{'t' * 64}", True),
        ("mmost://127.0.0.1/3ccdd113474722377935511fc85d3dd4", True),
        ("mailto://user:pass@example.com?format=html", False),
        (f"tgram://123456789:{'a' * 35}/100", False),
    ],
)
def test_names_neither_ping_nor_format(url, is_fenced, monkeypatch):
    """The service's `send` is replaced, so nothing is sent."""
    service, calls = apprise.Apprise.instantiate(url), []
    monkeypatch.setattr(service, "send", lambda **given: calls.append(given) or True)
    assert apprise.Apprise(service).notify(**as_text(service, PINGS, f"{PINGS}\n@ray.remote"))
    ((title, text),) = [(x["title"], x["body"]) for x in calls]
    assert not [x for x in ("<!c", "@everyone", "@U123", "!here") if x in title + text]
    assert "@ray.remote" in text and title in ("", "ipyray")
    if is_fenced:
        assert text.count("```") == 2 and text.rstrip().endswith("```") and "*y*" in text
    else:
        assert "&lt;b&gt;x" in text and "<b>x" not in text


def test_thresholds_move_the_alerts_of_a_snapshot():
    given = [*BUSY, *group("small", (None, 1, 0)), *staged.node("b", 2, 0, 2)]
    given += group("empty", ("b", 2, 0), idle_since=START)
    snap = ipyray.Snapshot(cluster_at(100, *given), START + 100)
    assert list(ipyray.alerts(snap).kind) == ["waiting"]
    assert list(ipyray.alerts(snap, waiting_after=200, idle_after=50).kind) == ["idle_gpu"]


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["ipyray", *map(str, arguments)])
        monkeypatch.setattr("warnings.formatwarning", None)  # `main` sets it
        with pytest.raises(SystemExit) as caught:
            main()
        out, err = capsys.readouterr()
        return caught.value.code, out, f"{err}{caught.value}"

    return run


def test_check_exits_with_1_only_while_an_error_stands(stage, run):
    stage[:] = [failure("retried", num_lost=0, num_recovered=1)]
    code, out, _ = run("check", "staged:1", "--json")
    assert (code, [x["severity"] for x in json.loads(out)]) == (0, ["warning"])
    stage[:] = [failure("old"), *(failure(str(x), num_lost=0, num_recovered=1) for x in range(30))]
    assert run("check", "staged:1")[0] == 1
    assert run("check", "staged:1", "--kind=stalled", "--json")[:2] == (0, "[]\n")
    code, out, _ = run("check", SAMPLE, "--json")
    assert (code, [x["kind"] for x in json.loads(out)]) == (1, list(ipyray.alerts(SAMPLE).kind))


def test_check_waits_for_task_records_and_is_not_content_without_them(stage, run, monkeypatch):
    columns = problem_columns([Problem.of("still_reading")])
    unread = Source(table="failures", via="gcs", as_of=None, complete=False, stale=False, **columns)
    stage[:] = [unread]
    threading.Timer(1, stage.__setitem__, [slice(None), [failure("late")]]).start()
    assert run("check", "staged:1")[0] == 1
    monkeypatch.setattr(checking, "MAX_WAIT", 0)
    stage[:] = [unread]
    assert run("check", "staged:1")[:2] == (2, "")
    stage[:] = [unread, *HUGE]
    assert run("check", "staged:1")[0] == 1


def test_check_exits_with_2_for_whatever_else_goes_wrong(run, monkeypatch):
    wrong = ["--kind=nope"], ["--job=nope"], ["--nope"], ["--idle-after=-1"]
    for arguments in ([f"127.0.0.1:{free_ports(1)[0]}"], ["a b"], *([SAMPLE, *x] for x in wrong)):
        assert run("check", *arguments)[:2] == (2, "")
    monkeypatch.setattr(checking, "_print", None)
    assert run("check", SAMPLE)[0] == 2


def test_a_url_in_the_wrong_place_is_not_repeated(run, tmp_path):
    url, start = f"slack://a/b/{SECRET}?x=1", ["record", "-o", tmp_path / "run"]
    for arguments in (
        [*start, url],
        [*start, "a:1", url],
        [*start, "--duration", url + "0" * 60],
        ["check", url],
    ):
        code, out, err = run(*arguments)
        assert code and "slack://" in err and SECRET not in out + err
    code, out, err = run(*start, "a:1", "--notify", url, f"https://127.0.0.1/{SECRET}")
    assert code and "https://" in err and SECRET not in out + err


@pytest.mark.parametrize(
    ("flag", "named"), [("--notify-kind=failures", "failure"), ("--notify-job=a", "IPYRAY_NOTIFY")]
)
def test_record_refuses_a_wrong_choice_before_it_asks_the_cluster(run, tmp_path, flag, named):
    assert named in run("record", "not an address", "-o", tmp_path / "run", flag)[0]
