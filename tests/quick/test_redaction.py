import base64
import gzip
import re
import typing
from collections import Counter

import pytest

import ipyray
from ipyray.backends.core.tables import Tables
from ipyray.backends.recording import redaction
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.registry import RECORDED, ROW_TYPES
from ipyray.backends.subjects.train.schema import TrainAttempt
from tests.support import staged, staged_sweeps
from tests.support.frames import rows
from tests.support.recordings import START, stepped
from tests.support.worlds import Sketch

SECRET = "acme-7"


def filled(kind):
    """A row with the secret in every column of text that is not one of Ray's ids or words."""

    def value(annotation, text):
        origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
        if origin is dict:
            return {text: value(arguments[1], text)}
        if origin is tuple:
            return (value(arguments[0], text),)
        return value(arguments[0], text) if origin else text if annotation is str else 1

    texts = [SECRET if x.text_kind and x.text_kind.stand_in else "x" for x in kind.columns]
    return kind(
        **{x.name: value(x.annotation, text) for x, text in zip(kind.columns, texts, strict=True)}
    )


@pytest.mark.parametrize("kind", RECORDED.values(), ids=RECORDED)
def test_no_column_lets_text_through(kind):
    assert "acme" not in repr(redaction.Redactor().tables(Tables.of([filled(kind)])))


def text_of(path):
    if path.suffix != ".html":
        return gzip.decompress(path.read_bytes()).decode()
    tape = re.search(r'"main"\), "(.*)"', page := path.read_text())[1]
    return re.sub(r"base64,\S*", "", page).replace(
        tape, gzip.decompress(base64.b64decode(tape)).decode()
    )


def test_the_demos_story_is_the_same_without_its_names(tmp_path):
    real = ipyray.replay()
    hidden = ipyray.replay(saved := real.save(tmp_path / "public.ipyray", redact=True))
    page = ipyray.report(real, tmp_path / "public.html", redact=True)
    words = "127.0.0.1 critic policy finetune simulator h100 Llama NaN /tmp demo story Embedder"
    words += " preprocess indexer accuracy Captioner captions photos Classifier learning_rate"
    assert all(word in text_of(real.save(tmp_path / word.strip("/"))) for word in words.split()[:2])
    for path in (saved, page):
        text = text_of(path).replace("backpressure_policy", "")
        assert [word for word in words.split() if word in text] == []
    for at in (0, 30, 60, -1):
        before, after = real.snapshot(at=at), hidden.snapshot(at=at)
        assert before.resources.used.sum() == after.resources.used.sum()
        for ask in (ipyray.explain, ipyray.unused):
            assert sorted(ask(before).reason) == sorted(ask(after).reason)
    assert after.train_attempts.detail[0].splitlines()[-1].startswith("RuntimeError: (redacted")
    assert set(after.nodes.node_type) <= set(after.node_types.node_type)


def test_selectors_and_addresses_still_name_the_same_nodes(tmp_path):
    sketch = Sketch(
        {"a": {"CPU": 1}, "b": {"CPU": 1}}, labels={"a": {"zone": "x"}, "b": {"zone": "y"}}
    )
    rules = {"one": "x", "not": "!in(x,y)", "other": "z", "both": "in(z,y)"}
    for name, rule in rules.items():
        _, bundle, _ = sketch.group(name, [{"CPU": 1}]).held[name][2]
        sketch.held[name][2][1] = bundle.replace(label_selector={"zone": rule})
    sketch.group("here", [{"node:10.0.0.2": 0.1}]).group("gone", [{"node:10.0.0.9": 0.1}])
    with stepped(tmp_path / "run", redact=True) as (monitor, show):
        show(sketch.all_rows(), START)
        live = rows(ipyray.explain(monitor), "placement_group_id", "reason")
    assert rows(ipyray.explain(tmp_path / "run"), "placement_group_id", "reason") == live
    assert {name for name, reason in live if reason == "never_fits"} == {"not", "other", "gone"}
    assert "10.0.0" not in text_of(tmp_path / "run")


def test_a_job_that_goes_by_its_submission_id_is_renamed():
    jobs = [
        Job(job_id=key, state="RUNNING", start_time=1, end_time=None)
        for key in ("01000000", SECRET)
    ]
    assert list(redaction.Redactor().tables(Tables.of(jobs))[Job]) == [("01000000",), ("job1",)]


STATES = ["kind", "state", "status", "severity", "reason", "cause", "recovery", "tab"]


def meanings(tables):
    """Each row's numbers and states, and which of its other columns have a value."""

    def meaning(name, value):
        return value if name in STATES or isinstance(value, int | float) else bool(value)

    return {
        name: Counter(
            tuple((x.name, meaning(x.name, getattr(row, x.name))) for x in kind.columns)
            for row in tables[kind].values()
        )
        for name, kind in ROW_TYPES.items()
        if name != "cluster"
    }


def assert_same_meanings(readings):
    redactor, real, hidden = redaction.Redactor(), InsightBuilder(), InsightBuilder()
    for reading in readings:
        tables, time = reading.tables, reading.time
        assert meanings(hidden.added(redactor.tables(tables), time)) == meanings(
            real.added(tables, time)
        )


def test_all_that_is_worked_out_from_the_demo_is_the_same_when_it_is_redacted():
    assert_same_meanings(ipyray.replay()._recorded().readings(10))


def test_so_are_failed_replicas_and_a_run_whose_worker_died():
    died = "[Rank 1]:\nray.exceptions.ActorDiedError: The actor died unexpectedly."
    with stepped() as (monitor, show):
        staged_sweeps.play(show, staged.run("sft", "ERRORED", ["ERRORED"], died))
        assert_same_meanings(monitor._recorded().readings(60))


def test_a_traceback_keeps_its_form_and_none_of_its_text():
    error = (
        "acme failed:\n[Rank 0,2 Error Snippet]:\nTraceback (most recent call last):\n"
        '  File "/acme/train.py", line 7, in acme_step\n    acme()\n'
        "acme.AcmeError: acme\n[Rank 1 acme]"
    )
    attempt = TrainAttempt(run_id="r", attempt=1, status="ERRORED", start_time=1, detail=error)
    (hidden,) = redaction.Redactor().tables(Tables.of([attempt]))[TrainAttempt].values()
    assert hidden.detail.splitlines() == [
        "[Rank 0,2 Error Snippet]",
        '  File "path1", line 7, in function1',
        "error_type1: (redacted1)",
    ]


@pytest.mark.parametrize("redact", [False, True])
def test_a_recording_and_its_copies_tell_whether_they_are_redacted(tmp_path, redact):
    with stepped(tmp_path / "run", redact=redact) as (_, show):
        show(staged.node("a"), START)
    copy = ipyray.replay(tmp_path / "run").save(tmp_path / "copy")
    assert ipyray.replay(copy)._recorded().recording.at(START).tables.cluster.is_redacted is redact
    html = (view := ipyray.dashboard(copy))._repr_mimebundle_()[0]["text/html"]
    view.close()
    assert ("redacted" in html) is redact
