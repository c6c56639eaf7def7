"""Problem codes, the log, and telling our own bugs from Ray's faults."""

import ast
import json
import logging
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import ipyray
from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import messages
from ipyray.backends.clients.http.state import listing
from ipyray.backends.collector.cluster_reader import ClusterReader
from ipyray.backends.collector.collector import Collector
from ipyray.backends.collector.connect import Connection
from ipyray.backends.collector.poller import Poller
from ipyray.backends.core import log
from ipyray.backends.core.address import parse_address
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import (
    SENTENCES,
    Problem,
    codes_of,
    problem_columns,
    problems_in,
    text_of,
)
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.target import Target
from ipyray.backends.messages import Request
from ipyray.backends.monitor.packing_applier import PackingApplier
from ipyray.backends.recording.redaction import Redactor
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.resources.schema import Resource
from tests.support import staged
from tests.support.recordings import START, stepped

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def fresh_log(caplog):
    log._error_counts.clear()
    caplog.set_level(logging.DEBUG, "ipyray")


def tracebacks(caplog):
    return [x.getMessage() for x in caplog.records if "Traceback" in x.getMessage()]


def polled(poller):
    poller.start(now=True)
    poller.wait(time.monotonic() + 60)
    return poller


def bug(*_):
    return {}["no such key"]


def test_every_problem_in_the_source_has_a_sentence_and_all_its_values():
    sources = (ast.parse(path.read_text()) for path in (ROOT / "backends").rglob("*.py"))
    calls = [
        node
        for source in sources
        for node in ast.walk(source)
        if isinstance(node, ast.Call)
        and re.fullmatch(r"(Problem|\w+Error)\.of", ast.unparse(node.func))
    ]
    with_codes = [call for call in calls if isinstance(call.args[0], ast.Constant)]
    assert len(with_codes) > 50
    for call in with_codes:
        needed = set(re.findall(r"\{(\w+)", SENTENCES[call.args[0].value]))
        assert needed == {keyword.arg for keyword in call.keywords}, ast.unparse(call)


def test_the_documented_codes_exist():
    section = (ROOT / "docs/connecting.md").read_text().partition("## Problem codes")[2]
    cells = re.findall(r"^\| (`.*?) \|", section.partition("\n## ")[0], re.MULTILINE)
    assert cells and set(re.findall(r"`(\w+)`", " ".join(cells))) <= set(SENTENCES)


def test_a_row_keeps_each_code_with_its_sentence():
    problems = [Problem.of("physical_use_unknown"), Problem.of("no_dashboard")]
    row = Cluster(**problem_columns(problems * 2))
    assert row.problem == "Physical use is unknown. The cluster runs no dashboard."
    assert problems_in(row) == problems


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Something else.", ("other",)),
        (
            "Physical use is unknown. No answer from acme:1: the connection was refused. Check it.",
            ("physical_use_unknown", "connection_refused"),
        ),
        (
            "1 of 2 nodes could not be understood. 1 of 9 actors could not be understood.",
            ("rows_skipped", "rows_skipped"),
        ),
    ],
)
def test_the_first_releases_sentences_get_codes(text, codes):
    problems = problems_in(row := Cluster(problem=text))
    assert (codes_of(problems), text_of(problems)) == (codes, text)
    redacted = Redactor().tables(Tables.of([row])).cluster
    assert set(redacted.problem_codes) == set(codes) and "acme" not in repr(redacted)


def test_redaction_keeps_a_problems_code_and_none_of_its_values():
    tables = Tables().stale(Target(token="t", token_origin="/home/acme").refusal("acme:6379"))
    redacted = Redactor().tables(tables).cluster
    assert redacted.problem_codes == ("token_refused",) and "acme" not in repr(redacted)
    assert redacted.problem.startswith("… refused the token from ….")


def test_a_bug_in_a_poller_is_called_ours_and_does_not_flood_the_log(caplog):
    poller = Poller("its nodes", bug)
    for _ in range(99):
        (problem,) = polled(poller).problems
    assert (problem.code, problem.values["error"]) == ("internal_error", "KeyError")
    assert "bug in ipyray" in problem.sentence and log.LOG_VARIABLE in problem.sentence
    assert len(caplog.records) == 3
    assert ["in bug" in text for text in tracebacks(caplog)] == [True, True]


def test_a_failure_and_the_recovery_are_each_logged_once(caplog):
    outcomes = [None, None, *[SourceError.of("no_dashboard")] * 3]

    def read(_):
        if error := outcomes.pop():
            raise error

    poller = Poller("its nodes", read)
    assert [codes_of(polled(poller).problems) for _ in range(5)][2:4] == [("no_dashboard",), ()]
    assert [x.levelname for x in caplog.records] == ["WARNING", "INFO"]


@pytest.mark.parametrize("reply", [None, {"data": 3}, {"data": {"result": {"result": []}}}])
def test_a_reply_in_an_unknown_form_is_rays(reply):
    dashboard = SimpleNamespace(json=lambda *_, **__: reply)
    poller = polled(Poller("its nodes", lambda _: listing(dashboard, "nodes")))
    assert codes_of(poller.problems) == ("not_understood",)


@pytest.mark.parametrize(
    ("reply", "via", "codes"),
    [
        (lambda: messages("gcs_service_pb2").GetClusterIdReply(), "http", ()),
        (lambda: None, "gcs", ("internal_error",)),
    ],
    ids=["a missing field", "our own AttributeError"],
)
def test_only_a_changed_protocol_makes_the_dashboard_take_over(reply, via, codes, caplog):
    address = parse_address("127.0.0.1:1")
    connection = Connection(Target(), address, "session")
    connection.gcs = gcs = GcsClient(address, Target())  # it connects to nothing before a call
    gcs.call, connection.dashboard = lambda *_: reply(), lambda: None
    reader = ClusterReader(connection)
    reader._http_reader = SimpleNamespace(nodes=lambda _: {})
    assert (codes_of(polled(reader.nodes).problems), reader.via) == (codes, via)
    assert codes_of(connection.gcs_problems) == (() if codes else ("protocol_changed",))
    assert "node_info_list" in tracebacks(caplog)[0]
    gcs.close()


def test_frames_still_arrive_if_an_insight_has_a_bug(monkeypatch, caplog):
    tables = Tables.of([Cluster(session="s"), staged.resource("CPU", 4, 1)])
    monkeypatch.setattr(Collector, "_read", lambda *_: tables)
    collector, request = Collector(), Request(serial=1, target=Target(), interval=1, insights=True)
    with monkeypatch.context() as patch:
        patch.setattr(InsightBuilder, "added", bug)
        for _ in range(5):
            read = collector.read(request)
    assert read[Resource] == tables[Resource] and read.cluster.problem is None
    assert read[Source]["internal",].problem_codes == ("internal_error",)
    assert len(tracebacks(caplog)) == 1
    assert ("internal",) not in collector.read(request)[Source]


def test_a_listeners_bug_is_logged(caplog):
    with stepped() as (monitor, show):
        monitor._watcher.listeners.append(bug)
        show([], START)
    assert len(tracebacks(caplog)) == 1


def test_a_bug_in_the_kernels_thread_is_called_ours(monkeypatch, caplog):
    monkeypatch.setattr(PackingApplier, "add", bug)
    with pytest.raises(SourceError) as raised:
        ipyray.snapshot()
    assert codes_of(raised.value.problems) == ("internal_error",) and tracebacks(caplog)


def run(code, **variables):
    command = [sys.executable, "-c", code]
    options = {"capture_output": True, "text": True, "timeout": 120}
    return subprocess.run(command, env=os.environ | variables, check=True, **options)


def test_both_processes_append_to_the_file_and_hide_every_secret(tmp_path):
    """A start-up hook gives both processes a bug whose message quotes the credentials."""
    options = {"token": "plainword", "headers": {"Cookie": "a=crumb", "X-Login": "b0b:opensesame"}}
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "def leak(*_):\n"
        "    text = ' '.join(['plain' 'word', 'a=cr' 'umb', 'b0b:open' 'sesame', '--api-key'])\n"
        "    raise KeyError(text + ' hunter' '22')\n"
        "if 'ipyray.backends.collector' in sys.argv:\n"
        "    from ipyray.backends.collector import collector\n"
        "    collector.connect = leak\n"
    )
    (path := tmp_path / "log").write_text("earlier\n")
    done = run(
        "import ipyray, sitecustomize, threading\n"
        f"with ipyray.watch('staged:1', **{json.dumps(options)}) as monitor:\n"
        "    twice = threading.Semaphore(0)\n"
        "    monitor._watcher.listeners += [sitecustomize.leak, twice.release]\n"
        "    twice.acquire(), twice.acquire()\n",
        IPYRAY_LOG=str(path),
        PYTHONPATH=str(tmp_path),
    )
    text = path.read_text()
    assert done.stdout == done.stderr == "" and text.startswith("earlier\n")
    assert len(set(re.findall(r"ERROR \[pid (\d+)\]", text))) == 2
    assert text.count("KeyError: '*** *** *** --api-key ***") >= 2
    assert not re.search("plainword|crumb|opensesame|hunter22", text)


def test_nothing_is_printed_by_default():
    done = run("from ipyray.backends.core import log; log.report_error(KeyError(), 'testing')")
    assert done.stdout == done.stderr == ""


def test_a_log_file_that_cannot_be_written_gives_a_warning(monkeypatch, tmp_path):
    monkeypatch.setenv(log.LOG_VARIABLE, str(tmp_path / "no" / "folder"))
    with pytest.warns(UserWarning, match=log.LOG_VARIABLE):
        log.open_log_file()
